//! What reading a backup through finds in it.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;

use serde::Serialize;

use super::Backup;
use crate::error::{Error, Result};
use crate::output::Ui;
use crate::protocol::api::{self, ConsumerConfig, StreamConfig, StreamState, Time};
use crate::protocol::archive::{Entry, SavedMessage};

/// The messages that an archive holds. The names are those of `nats backup info --json`.
#[derive(Default, Serialize)]
pub struct Totals {
    pub messages: u64,
    /// As a file stream counts them.
    pub bytes: u64,
    pub first_seq: u64,
    pub last_seq: u64,
    pub first_time: Time,
    pub last_time: Time,
}

impl Totals {
    pub(super) fn add(&mut self, message: &SavedMessage) {
        if self.messages == 0 {
            (self.first_seq, self.first_time) = (message.seq, Time(message.time));
        }
        (self.last_seq, self.last_time) = (message.seq, Time(message.time));
        self.messages += 1;
        self.bytes += message.stored_size();
    }
}

/// How much to find out about subjects. Memory grows with their number, unless they are ignored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subjects {
    Ignored,
    Counted,
    Listed,
}

#[derive(Default)]
pub struct Survey {
    /// What the stream said of itself when the backup began.
    pub declared: StreamState,
    pub consumers: Vec<String>,
    pub totals: Totals,
    pub subject_count: u64,
    /// Each with its number of messages.
    pub subjects: BTreeMap<String, u64>,
}

impl Survey {
    /// Fails unless the archive is whole, and all settings can be read.
    pub async fn of(
        backup: &Backup,
        subjects: Subjects,
        ui: &Ui,
        shows_progress: bool,
    ) -> Result<Self> {
        let unreadable = |whose: &str, error| {
            Error::usage(format!("the settings of {whose} cannot be read: {error}"))
        };
        api::from_value::<StreamConfig>(backup.config().clone())
            .map_err(|error| unreadable("the stream", error))?;
        let (mut survey, mut hashes) = (Self::default(), HashSet::new());
        let hasher = foldhash::quality::RandomState::default();
        let visit = |entry: Entry| {
            match entry {
                Entry::State(state) => survey.declared = *state,
                Entry::Consumer(consumer) => {
                    api::from_value::<ConsumerConfig>(consumer.config.into()).map_err(|error| {
                        unreadable(&format!("consumer {}", consumer.name), error)
                    })?;
                    survey.consumers.push(consumer.name);
                }
                Entry::Message(message) => {
                    survey.totals.add(&message);
                    if subjects != Subjects::Ignored {
                        hashes.insert(hasher.hash_one(message.subject));
                    }
                    if subjects == Subjects::Listed {
                        let subject = String::from_utf8_lossy(message.subject).into_owned();
                        *survey.subjects.entry(subject).or_default() += 1;
                    }
                }
            }
            Ok(())
        };
        backup.read(ui, shows_progress, visit).await?;
        Ok(Self { subject_count: hashes.len() as u64, ..survey })
    }
}
