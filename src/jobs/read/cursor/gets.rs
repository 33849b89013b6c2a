//! Reading a stream with a request for each message.

use std::collections::HashSet;
use std::time::Duration;

use tokio::time::sleep;

use super::Cursor;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::read::Received;
use crate::protocol::message::{Message, Subject};

pub(super) const POLL_PAUSE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct ByGet {
    /// The subjects whose last message has been given, if only those are wanted.
    given: HashSet<Subject>,
    is_finished: bool,
}

impl Cursor {
    pub(super) async fn next_stored(&self, connection: &Connection) -> Result<Option<Message>> {
        let mut first: Option<Message> = None;
        for filter in &self.filters {
            let found = connection.next_message(&self.stream, filter, self.next_seq).await?;
            first = first.into_iter().chain(found).min_by_key(Message::seq);
        }
        Ok(first)
    }

    /// Gives whether the end was reached.
    pub(super) async fn get_one(&mut self, connection: &Connection) -> Result<bool> {
        if self.by_get.as_ref().is_some_and(|it| it.is_finished) {
            return Ok(true);
        }
        let Some(message) = self.next_stored(connection).await? else {
            if !self.stop_at_end {
                sleep(POLL_PAUSE).await;
            }
            return Ok(true);
        };
        let found = message.seq();
        // At this pace a busy publisher would never be caught up with.
        if self.stop_at_end && found > self.end {
            return self.finish_by_get(connection).await.map(|()| false);
        }
        let is_superseded = self.is_in_snapshot(found) && {
            let last = connection.last_message(&self.stream, &message.subject).await?;
            last.is_some_and(|last| last.subject == message.subject && last.seq() > found)
        };
        self.next_seq = found.saturating_add(1);
        if !is_superseded {
            if self.is_latest_only && self.stop_at_end {
                self.by_get.get_or_insert_default().given.insert(message.subject.clone());
            }
            self.ready.push_back(Received { message, ack: None });
        }
        Ok(false)
    }

    /// A subject that was written again meanwhile has its last message past the end.
    async fn finish_by_get(&mut self, connection: &Connection) -> Result<()> {
        let (by_get, mut late) = (self.by_get.get_or_insert_default(), Vec::new());
        for filter in self.filters.iter().filter(|_| self.is_latest_only) {
            for subject in connection.subject_counts(&self.stream, filter).await?.into_keys() {
                if !by_get.given.contains(&subject.as_str().into()) {
                    late.extend(connection.last_message(&self.stream, &subject).await?);
                }
            }
        }
        late.retain(|message| message.seq() >= self.next_seq);
        late.sort_by_key(Message::seq);
        late.dedup_by_key(|message| message.seq());
        self.ready.extend(late.into_iter().map(|message| Received { message, ack: None }));
        by_get.is_finished = true;
        Ok(())
    }
}
