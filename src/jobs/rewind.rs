//! Moving a consumer: where to, at what cost, and whether the server can do it in place.

use std::io::Write;
use std::path::PathBuf;

use serde_json::Value;

use crate::client::{Connection, Document, user_folder};
use crate::error::{Error, Kind, Result, shell_word};
use crate::jobs::read::Start;
use crate::jobs::settings;
use crate::protocol::api::{ConsumerInfo, DeliverPolicy, Retention, StreamInfo};

pub struct Rewind {
    stream: Document<StreamInfo>,
    pub consumer: Document<ConsumerInfo>,
    /// False for a bare reset, which goes back to the first unacknowledged message.
    is_move: bool,
    pub seq: u64,
    pub recreates: bool,
}

pub struct Cost {
    pub repeated: u64,
    /// Messages never delivered.
    pub skipped: u64,
    /// At most this many unacknowledged ones are passed over too.
    pub abandoned: u64,
}

impl Rewind {
    /// Refuses a move that only dropping messages could make.
    pub async fn plan(
        connection: &Connection,
        stream: &str,
        name: &str,
        to: Option<Start>,
    ) -> Result<Self> {
        let consumer = connection.consumer(stream, name).await?;
        let stream = connection.stream(stream).await?;
        let (first, end) = (stream.state.first_seq.max(1), stream.state.last_seq.saturating_add(1));
        let config = &consumer.config;
        let began = match (config.deliver_policy, config.opt_start_time) {
            (DeliverPolicy::ByStartSequence, _) => config.opt_start_seq,
            (_, Some(time)) => connection.sequence_at(&stream, time).await?,
            (DeliverPolicy::New, _) => connection.sequence_at(&stream, consumer.created).await?,
            _ => 1,
        };
        let seq = match to {
            Some(Start::Sequence(seq)) if seq > end => {
                let message = format!("sequence {seq} is past the stream's end, {}", end - 1);
                return Err(Error::usage(message).hint("--to end skips all that is stored"));
            }
            Some(Start::Sequence(seq)) => seq,
            Some(Start::Time(time)) => connection.sequence_at(&stream, time).await?,
            Some(Start::New) => end,
            Some(_) => first,
            None if consumer.num_ack_pending == 0 => consumer.delivered.stream_seq + 1,
            None => began.max(consumer.ack_floor.stream_seq + 1),
        };
        let is_allowed = match config.deliver_policy {
            _ if to.is_none() => true,
            DeliverPolicy::All | DeliverPolicy::ByStartSequence | DeliverPolicy::ByStartTime => {
                seq >= began
            }
            _ => false,
        };
        // natsy's broker has consumer reset, though release 0.1.0 gives its version as 2.11.
        let can_reset = connection.is_bundled() || connection.is_at_least(14);
        let recreates = !(can_reset && is_allowed);
        let rewind = Self { stream, consumer, is_move: to.is_some(), seq, recreates };
        if recreates {
            rewind.check_recreation()?;
        }
        Ok(rewind)
    }

    fn starts_at_first(&self) -> bool {
        self.seq <= self.stream.state.first_seq.max(1)
    }

    fn check_recreation(&self) -> Result<()> {
        let objection = match self.stream.config.retention {
            Retention::Interest => "deleting it would drop the messages that only it awaits",
            Retention::WorkQueue if self.is_move && !self.starts_at_first() => {
                "a work queue's consumer can only be created at the start"
            }
            _ => return Ok(()),
        };
        let name = &self.consumer.name;
        let message = format!("the server cannot move consumer {name} there, and {objection}");
        Err(Error::new(Kind::Conflict, message).hint(
            "nats-server 2.14 and later move a consumer in place, if it began with all messages",
        ))
    }

    pub async fn cost(&self, connection: &Connection) -> Result<Cost> {
        let consumer = &self.consumer;
        let resumes_at = consumer.delivered.stream_seq + 1;
        let between = self.count(connection, self.seq.min(resumes_at), self.seq.max(resumes_at));
        let between = between.await?;
        let (repeated, skipped) = if self.seq < resumes_at { (between, 0) } else { (0, between) };
        let passed = self.seq.saturating_sub(consumer.ack_floor.stream_seq + 1);
        let abandoned = if self.is_move { consumer.num_ack_pending.min(passed) } else { 0 };
        Ok(Cost { repeated, skipped, abandoned })
    }

    /// The consumer's messages from `from` up to but not including `to`.
    async fn count(&self, connection: &Connection, from: u64, to: u64) -> Result<u64> {
        let (state, filters) = (&self.stream.state, self.consumer.config.filters());
        let (name, next) = (&self.stream.config.name, from.max(state.first_seq));
        if next >= to || (filters.is_empty() && state.num_deleted == 0) {
            return Ok(to.saturating_sub(next));
        }
        if let Some(before) = connection.count_from(&self.stream, filters, next).await
            && let Some(after) = connection.count_from(&self.stream, filters, to).await
        {
            return Ok(before.saturating_sub(after));
        }
        connection.count_one_by_one(name, filters, next..to).await
    }

    pub async fn run(&self, connection: &Connection) -> Result<Document<ConsumerInfo>> {
        let (stream, name) = (&self.stream.config.name, &self.consumer.name);
        if !self.recreates {
            return connection.reset_consumer(stream, name, self.is_move.then_some(self.seq)).await;
        }
        let mut config = self.consumer.json["config"].clone();
        for key in ["opt_start_seq", "opt_start_time"] {
            settings::set(&mut config, key, Value::Null);
        }
        let is_queue = self.stream.config.retention == Retention::WorkQueue;
        let start =
            if is_queue || self.starts_at_first() { Start::All } else { Start::Sequence(self.seq) };
        crate::protocol::api::merge(&mut config, start.settings());
        let saved = save(&config).map_err(|error| {
            Error::failed(format!(
                "cannot save the consumer's settings, so it is unchanged: {error}"
            ))
        })?;
        let saved = saved.display();
        connection.note(format!("Recreating consumer {name}; its settings are saved in {saved}"));
        connection.delete_consumer(stream, name).await?;
        connection.create_consumer(stream, name, &config).await.map_err(|error| {
            let hint = format!(
                "natsy consumer add {stream} --config {saved}",
                stream = shell_word(stream)
            );
            error.at(format!("consumer {name} was deleted and not created again")).hint(hint)
        })
    }
}

/// Writes the settings where they outlive a crash between the delete and the create.
fn save(config: &Value) -> std::io::Result<PathBuf> {
    let state = user_folder("XDG_STATE_HOME", ".local/state");
    let folder = state.unwrap_or_else(std::env::temp_dir).join("natsy");
    std::fs::create_dir_all(&folder)?;
    let mut file =
        tempfile::Builder::new().prefix("consumer-").suffix(".json").tempfile_in(folder)?;
    writeln!(file, "{config:#}")?;
    file.as_file().sync_all()?;
    Ok(file.keep()?.1)
}
