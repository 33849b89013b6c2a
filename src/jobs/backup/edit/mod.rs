//! Copying a backup with some of its messages left out.

mod filters;

use std::path::Path;

pub use filters::Filters;
use foldhash::HashMap;
use serde_json::{Value, json};

use super::Backup;
use super::folder::{Draft, Format};
use super::survey::Totals;
use crate::error::{Error, Kind, Result};
use crate::jobs::bucket::entry::Operation;
use crate::jobs::settings;
use crate::output::{Ui, units};
use crate::protocol::api::{StreamState, Time};
use crate::protocol::archive::{Encoder, Entry, SavedMessage};
use crate::protocol::wire::headers;

const WRITE_SIZE: usize = 256 << 10;

pub struct Edit {
    pub filters: Filters,
    pub newest: Option<Newest>,
    /// Number the messages from 1. Consumers are then left out, since their positions would be wrong.
    pub renumber: bool,
    pub shows_progress: bool,
}

/// What to keep of each subject, among the messages that pass the filters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Newest {
    Messages(u64),
    /// A key's last value, unless the key was deleted.
    Value,
}

/// What an edit kept of a backup.
#[derive(Default)]
pub struct Outcome {
    pub source: StreamState,
    pub source_messages: u64,
    pub kept: Totals,
    pub consumers_kept: u64,
    /// Messages that a restore would remove at once.
    too_old: u64,
    /// Marks of deleted keys that a filter on headers or body left out.
    lost_deletions: u64,
}

/// For each subject, how many of its messages come before those to keep.
type Surplus = HashMap<Vec<u8>, u64>;

impl Edit {
    /// Writes the edited backup to `target`. Without one, it only counts.
    pub async fn run(&self, backup: &Backup, target: Option<&Path>, ui: &Ui) -> Result<Outcome> {
        if self.newest == Some(Newest::Value) && !backup.name().starts_with("KV_") {
            let name = backup.name();
            return Err(Error::usage(format!(
                "--kv-compact is for a bucket, and stream {name} is none"
            ))
            .hint("--last-per-subject 1 keeps the newest message of each subject"));
        }
        if let Some(target) = target.filter(|it| Format::found_in(it).is_some()) {
            let message = format!("{} holds a backup already", target.display());
            return Err(Error::new(Kind::Conflict, message).hint("name a new folder"));
        }
        let mut draft = target.map(|target| Draft::create(target, backup.name())).transpose()?;
        let outcome = self.copy(backup, &mut draft, ui).await?;
        if let Some(draft) = draft {
            draft.keep(Format::Archive, &self.describe(backup, &outcome))?;
        }
        if outcome.too_old > 0 {
            let messages = units::counted(outcome.too_old, "message");
            ui.note(format!("A restore will remove {messages} older than the stream's age limit"));
        }
        if outcome.lost_deletions > 0 {
            let marks = units::counted(outcome.lost_deletions, "mark");
            ui.note(format!(
                "The filters leave out {marks} of deleted keys, so old values may come back"
            ));
        }
        Ok(outcome)
    }

    async fn copy(&self, backup: &Backup, draft: &mut Option<Draft>, ui: &Ui) -> Result<Outcome> {
        let mut surplus = self.find_surplus(backup, ui).await?;
        let max_age = backup.config()["max_age"].as_i64().filter(|age| *age > 0);
        let oldest = max_age.map_or(i64::MIN, |age| Time::now().0.saturating_sub(age));
        let (mut outcome, mut encoder) = (Outcome::default(), None);
        let visit = |entry: Entry| {
            match entry {
                Entry::State(state) => {
                    encoder = draft.is_some().then(|| Encoder::new(&self.opening_state(&state)));
                    outcome.source = *state;
                }
                Entry::Consumer(_) if self.renumber => {}
                Entry::Consumer(consumer) => {
                    outcome.consumers_kept += 1;
                    encoder.iter_mut().for_each(|encoder| encoder.add_consumer(&consumer));
                }
                Entry::Message(mut message) if self.keeps(&message, &mut surplus, &mut outcome) => {
                    message.seq =
                        if self.renumber { outcome.kept.messages + 1 } else { message.seq };
                    outcome.kept.add(&message);
                    outcome.too_old += u64::from(message.time < oldest);
                    encoder.iter_mut().for_each(|encoder| encoder.add_message(&message));
                }
                Entry::Message(_) => {}
            }
            write_chunks(&mut encoder, draft)
        };
        backup.read(ui, self.shows_progress, visit).await?;
        encoder.iter_mut().for_each(Encoder::finish);
        write_chunks(&mut encoder, draft).map(|()| outcome)
    }

    /// Reads the backup a first time, if only the newest of each subject are wanted.
    async fn find_surplus(&self, backup: &Backup, ui: &Ui) -> Result<Surplus> {
        let Some(newest) = self.newest else { return Ok(Surplus::default()) };
        // For each subject, how many messages it has, and how many of them to keep.
        let mut counts = HashMap::<Vec<u8>, (u64, u64)>::default();
        let visit = |entry: Entry| {
            if let Entry::Message(message) = entry
                && self.filters.is_in_range(&message)
                && self.filters.has_content(&message)
            {
                let (count, wanted) = counts.entry(message.subject.into()).or_default();
                *count += 1;
                *wanted = match newest {
                    Newest::Messages(most) => most,
                    Newest::Value => (!marks_deletion(&message)).into(),
                };
            }
            Ok(())
        };
        backup.read(ui, self.shows_progress, visit).await?;
        let crowded = counts.into_iter().filter(|(_, (count, wanted))| count > wanted);
        Ok(crowded.map(|(subject, (count, wanted))| (subject, count - wanted)).collect())
    }

    fn keeps(&self, message: &SavedMessage, surplus: &mut Surplus, outcome: &mut Outcome) -> bool {
        outcome.source_messages += 1;
        if !self.filters.is_in_range(message) {
            return false;
        }
        if !self.filters.has_content(message) {
            outcome.lost_deletions += u64::from(marks_deletion(message));
            return false;
        }
        let surplus = surplus.get_mut(message.subject).filter(|count| **count > 0);
        surplus.map(|count| *count -= 1).is_none()
    }

    /// The state that the new archive begins with, before its messages have been counted.
    fn opening_state(&self, source: &StreamState) -> StreamState {
        let StreamState { first_seq, last_seq, last_ts, consumer_count, .. } = *source;
        match self.renumber {
            true => StreamState { first_seq: 1, ..StreamState::default() },
            false => {
                StreamState { first_seq, last_seq, last_ts, consumer_count, ..Default::default() }
            }
        }
    }

    /// The new backup's description, which says that it is edited and how.
    fn describe(&self, backup: &Backup, Outcome { source, kept, .. }: &Outcome) -> Value {
        let opening = self.opening_state(source);
        let last_seq = opening.last_seq.max(kept.last_seq);
        let state = StreamState {
            messages: kept.messages,
            bytes: kept.bytes,
            first_seq: if kept.messages > 0 { kept.first_seq } else { last_seq.saturating_add(1) },
            first_ts: kept.first_time,
            last_seq,
            last_ts: opening.last_ts.max(kept.last_time),
            ..opening
        };
        let (mut config, mut options) = (backup.config().clone(), self.filters.describe());
        options.extend(self.newest.map(|newest| match newest {
            Newest::Messages(count) => format!("last-per-subject={count}"),
            Newest::Value => "kv-compact".into(),
        }));
        if self.renumber {
            options.push("renumber".into());
            settings::set(&mut config, "first_seq", Value::Null);
        }
        let earlier = backup.description["edit"]["options"].as_array().into_iter().flatten();
        let options = Vec::from_iter(earlier.cloned().chain(options.into_iter().map(Value::from)));
        let version = concat!("natsy ", env!("CARGO_PKG_VERSION"));
        json!({"config": config, "state": state, "edit": {"version": version, "options": options}})
    }
}

fn write_chunks(encoder: &mut Option<Encoder>, draft: &mut Option<Draft>) -> Result<()> {
    if let (Some(encoder), Some(draft)) = (encoder, draft) {
        while let Some(chunk) = encoder.next_chunk(WRITE_SIZE) {
            draft.write(chunk)?;
        }
    }
    Ok(())
}

fn marks_deletion(message: &SavedMessage) -> bool {
    Operation::of(|name| str::from_utf8(headers::get(message.headers, name)?).ok())
        != Operation::Put
}
