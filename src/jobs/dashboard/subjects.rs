//! Counts messages by subject. No broker keeps such counts, so natsy subscribes while the view is open.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::StreamExt;
use tokio::task::AbortHandle;

use super::sample::{Item, View};
use crate::client::Connection;
use crate::error::Result;
use crate::protocol::api::Time;
use crate::protocol::message::Message;

/// Beyond this many, subjects share one row until quiet ones have made room.
const MOST_SUBJECTS: usize = 1000;
/// No subject has a space.
const THE_REST: &str = "(other subjects)";
/// Every reply has a subject of its own.
const REPLIES: &str = "_INBOX.>";

#[derive(Default)]
struct Count {
    since: Time,
    messages: u64,
    bytes: u64,
    /// Its messages at the last sample.
    sampled: u64,
}

#[derive(Default)]
struct Counts(HashMap<String, Count>);

impl Counts {
    fn add(&mut self, message: &Message) {
        let name = match &*message.subject {
            subject if subject.starts_with("_INBOX.") => REPLIES,
            subject if self.0.len() < MOST_SUBJECTS || self.0.contains_key(subject) => subject,
            _ => THE_REST,
        };
        let count = self
            .0
            .entry(name.into())
            .or_insert_with(|| Count { since: Time::now(), ..Count::default() });
        count.messages += 1;
        count.bytes += message.size() as u64;
    }

    fn sample(&mut self) -> Vec<Item> {
        let items = self.0.iter().map(|(name, count)| Item {
            created: count.since,
            total: count.messages,
            side_total: count.bytes,
            messages: count.messages,
            size: count.bytes,
            ..Item::new(View::Subject(name.clone()), name.clone())
        });
        let items = items.collect();
        if self.0.len() >= MOST_SUBJECTS {
            self.0.retain(|_, count| count.messages - count.sampled > 1);
        }
        self.0.values_mut().for_each(|count| count.sampled = count.messages);
        items
    }
}

/// It unsubscribes when it is dropped.
pub struct SubjectCounter {
    counts: Arc<Mutex<Counts>>,
    task: AbortHandle,
}

impl SubjectCounter {
    pub async fn start(connection: &Connection, filter: &str) -> Result<Self> {
        let mut messages = connection.subscribe(filter, None).await?;
        connection.confirm_subscribed().await?;
        let counts = Arc::<Mutex<Counts>>::default();
        let shared = counts.clone();
        let task = tokio::spawn(async move {
            while let Some(message) = messages.next().await {
                locked(&shared).add(&message);
            }
        });
        Ok(Self { counts, task: task.abort_handle() })
    }

    /// It ends with its connection.
    pub fn is_counting(&self) -> bool {
        !self.task.is_finished()
    }

    pub fn sample(&self) -> Vec<Item> {
        locked(&self.counts).sample()
    }
}

impl Drop for SubjectCounter {
    fn drop(&mut self) {
        self.task.abort();
    }
}

fn locked(counts: &Mutex<Counts>) -> MutexGuard<'_, Counts> {
    counts.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hot_subject_gets_a_row_among_any_number_of_rare_ones() {
        let mut counts = Counts::default();
        let mut sample_after = |subjects: &mut dyn Iterator<Item = String>| {
            subjects.for_each(|subject| counts.add(&Message::new(subject, "")));
            let items = counts.sample();
            assert!(items.len() <= MOST_SUBJECTS + 1);
            ["hot", THE_REST]
                .map(|name| items.iter().find(|it| it.name == name).map(|it| it.messages))
        };
        let mut crowd = (0..5000).map(|n| format!("rare.{n}")).chain(["hot".into()]);
        assert_eq!(sample_after(&mut crowd), [None, Some(4001)]);
        for round in 1..3 {
            let mut mixed = (0..5000).flat_map(|n| [format!("rare.{round}.{n}"), "hot".into()]);
            assert_eq!(sample_after(&mut mixed)[0], Some(5000 * round));
        }
    }
}
