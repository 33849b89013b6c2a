//! Creating a stream from a backup, on either broker.

use std::collections::HashMap;
use std::time::Duration;

use bytes::Bytes;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::folder::Format;
use super::reading::Chunks;
use super::{Backup, max_wait};
use crate::client::{self, Connection, Document};
use crate::error::{Error, Kind, Result, shell_word};
use crate::jobs::manage::{self, refusal, warnings};
use crate::jobs::settings::{self, stream::SETTINGS};
use crate::output::Ui;
use crate::protocol::api::{self, ApiError, Source, StreamInfo};
use crate::protocol::archive::{Copied, Entry};
use crate::protocol::message::Message;

/// A nats-server gives up if a chunk takes five seconds to come, so its chunks are small.
const SERVER_CHUNK: usize = 128 << 10;
const BUNDLED_CHUNK: usize = 512 << 10;
const CONSUMER_POLL: Duration = Duration::from_millis(50);

/// A backup, and the settings that its stream will have.
pub struct Restore {
    backup: Backup,
    config: Value,
    shows_progress: bool,
    /// It is known once the archive has been read through.
    copied: Option<Copied>,
}

impl Restore {
    pub fn new(backup: Backup, config: Value, shows_progress: bool) -> Self {
        Self { backup, config, shows_progress, copied: None }
    }

    pub fn name(&self) -> &str {
        self.config["name"].as_str().unwrap_or_default()
    }

    /// Refuses what cannot work, before anything is created.
    pub async fn check(&self, connection: &Connection) -> Result<()> {
        match self.backup.format {
            _ if connection.is_bundled() => self.backup.check_readable()?,
            Format::Tar if self.backup.name() != self.name() => {
                return Err(Error::usage(
                    "a backup from a nats-server older than 2.15 cannot be restored under another name",
                ));
            }
            Format::Tar => {}
            _ => connection.require(15, "restoring this backup").map_err(|error| {
                error.hint("restore it with --local; `natsy stream sync` then copies the stream to the server")
            })?,
        }
        connection.require_settings(&settings::keys_set(SETTINGS, &self.config))?;
        refusal::check_origins(connection, &self.config)?;
        let name = self.name();
        if connection.stream_if_exists(name).await?.is_none() {
            return Ok(());
        }
        let message = format!("stream {name} exists {}", connection.target.within());
        let hint =
            format!("a restore replaces nothing: first `natsy stream rm {}`", shell_word(name));
        Err(Error::new(Kind::Conflict, message).hint(hint))
    }

    /// Reads the archive through, unless only a nats-server can.
    async fn check_archive(&mut self, ui: &Ui) -> Result<()> {
        if self.backup.format == Format::Tar || self.copied.is_some() {
            return Ok(());
        }
        let mut copied = Copied::new(&self.sources());
        let visit = |entry: Entry| {
            if let Entry::Message(message) = entry {
                copied.note(&message);
            }
            Ok(())
        };
        self.backup.read(ui, self.shows_progress, visit).await?;
        self.copied = Some(copied);
        Ok(())
    }

    fn sources(&self) -> Vec<Source> {
        api::from_value(self.config["sources"].clone()).unwrap_or_default()
    }

    /// Checks streams that are restored together, before any is created.
    pub async fn prepare_all(all: &mut [Self], connection: &Connection, ui: &Ui) -> Result<()> {
        let end =
            |it: &Self| (it.name().to_owned(), it.backup.description["state"]["last_seq"].as_u64());
        let ends = HashMap::from_iter(all.iter().map(end));
        for restore in &*all {
            restore.check(connection).await?;
        }
        for restore in all {
            restore.check_archive(ui).await?;
            if !connection.is_bundled() {
                restore.resume_sources(&ends, ui);
            }
        }
        Ok(())
    }

    /// A nats-server takes a restored origin for a new stream, and would copy all of it again.
    /// `ends` has the last sequence of each stream that is being restored.
    fn resume_sources(&mut self, ends: &HashMap<String, Option<u64>>, ui: &Ui) {
        for (at, source) in self.sources().iter().enumerate().filter(|it| it.1.external.is_none()) {
            let copied = self.copied.as_ref().and_then(|copied| copied.last_from(source));
            let Some((copied, end)) = copied.zip(ends.get(&source.name).copied().flatten()) else {
                continue;
            };
            let (start, fields) =
                (copied.min(end).saturating_add(1), &mut self.config["sources"][at]);
            settings::set(fields, "opt_start_seq", start.into());
            settings::set(fields, "opt_start_time", Value::Null);
            let (name, origin) = (self.name(), &source.name);
            ui.note(format!("Stream {name} will copy from {origin} starting at sequence {start}, since it has the rest"));
        }
    }

    /// Creates the stream, unless `stop` ends first. A failure leaves no stream.
    pub async fn run(
        &mut self,
        connection: &Connection,
        ui: &Ui,
        stop: impl Future<Output = Error>,
    ) -> Result<Document<StreamInfo>> {
        let (name, mut subject) = (self.name().to_owned(), None);
        let outcome = tokio::select! {
            biased;
            signal = stop => {
                Err(signal.reworded(format!("stopped by a signal before stream {name} was restored")))
            }
            outcome = self.transfer(connection, ui, &mut subject) => outcome,
        };
        let stream = match (outcome, subject) {
            (Ok(stream), _) => stream,
            (Err(error), None) => {
                return Err(refusal::explain(connection, error, &self.config).await);
            }
            (Err(error), Some(subject)) => {
                return Err(self.clean_up(connection, ui, &subject, error).await);
            }
        };
        let configs = [self.backup.config(), &self.config, &stream.json["config"]];
        let checked = await_consumers(connection, &stream).await;
        checked
            .and_then(|()| manage::check_made(connection, SETTINGS, configs))
            .map_err(|error| error.at(format!("stream {name} was restored, but")))?;
        warnings::note_one_copy(connection, &stream.config);
        Ok(stream)
    }

    /// Sets `subject` to where the chunks go, once the broker has agreed to take them.
    async fn transfer(
        &mut self,
        connection: &Connection,
        ui: &Ui,
        subject: &mut Option<String>,
    ) -> Result<Document<StreamInfo>> {
        // A nats-server shows the stream while it fills, and keeps what came before any damage.
        if !connection.is_bundled() {
            self.check_archive(ui).await?;
        }
        let (mut chunks, state) =
            (self.backup.chunks(ui, self.shows_progress)?, &self.backup.description["state"]);
        let body = json!({"config": self.config, "state": state});
        let answer = connection.api(&format!("STREAM.RESTORE.{}", self.name()), &body).await?;
        let subject = subject.insert(answer["deliver_subject"].as_str().unwrap_or_default().into());
        let max_wait = max_wait(connection, state["bytes"].as_u64().unwrap_or(0).max(chunks.size));
        let sent = send_chunks(connection, subject, &mut chunks, max_wait).await;
        sent.map_err(|error| match connection.target.has_imported_api() {
            // An import adds a header to each chunk, which the server takes for data.
            true => error
                .at("nats-server cannot restore through another account's API")
                .hint("connect as a user of the account that is to hold the stream"),
            false => error,
        })
    }

    /// Removes what a restore that failed has left, and gives the best account of the failure.
    async fn clean_up(
        &mut self,
        connection: &Connection,
        ui: &Ui,
        subject: &str,
        error: Error,
    ) -> Error {
        if connection.is_bundled() {
            // It deletes the stream by itself. If the file is at fault, the error should name it.
            let is_refused = error.code == Some(ApiError::STREAM_RESTORE);
            let checked = if is_refused { self.check_archive(ui).await } else { Ok(()) };
            return checked.err().unwrap_or(error);
        }
        // Someone else has created it meanwhile.
        if error.code == Some(ApiError::STREAM_NAME_EXIST_RESTORE_FAILED) {
            return error;
        }
        // The empty chunk makes the server stop, whatever it answers.
        let _ = connection.request(Message::new(subject, Bytes::new())).await;
        match connection.api(&format!("STREAM.DELETE.{}", self.name()), &Value::Null).await {
            Err(left) if left.kind != Kind::NotFound => error.hint(format!(
                "part of the stream may be left ({left}); `natsy stream rm {}` removes it",
                shell_word(self.name())
            )),
            _ => error,
        }
    }
}

async fn send_chunks(
    connection: &Connection,
    subject: &str,
    chunks: &mut Chunks<'_>,
    max_wait: Duration,
) -> Result<Document<StreamInfo>> {
    let size = if connection.is_bundled() { BUNDLED_CHUNK } else { SERVER_CHUNK };
    loop {
        // An empty chunk says that there is no more.
        let chunk = chunks.read(size.min(connection.max_payload()))?;
        let is_last = chunk.is_empty();
        let reply = connection.request_until_heard(max_wait, Message::new(subject, chunk)).await?;
        if reply.is_no_responders() {
            let within = connection.target.within();
            return Err(Error::new(Kind::Timeout, format!("nothing answers {subject} {within}")));
        } else if is_last {
            return Document::new(client::answer(&reply.data)?);
        } else if !reply.data.is_empty() {
            let text = String::from_utf8_lossy(&reply.data);
            let refusal = client::answer(&reply.data).err().filter(|it| it.code.is_some());
            return Err(refusal.unwrap_or(Error::failed(format!("the restore failed: {text}"))));
        }
    }
}

/// A cluster answers a restore before it has assigned the stream's consumers.
async fn await_consumers(connection: &Connection, stream: &StreamInfo) -> Result<()> {
    let (name, count) = (&stream.config.name, stream.state.consumer_count);
    let started = Instant::now();
    while count > 0 && connection.may_be_cluster() {
        let running = match connection.consumers(name).await {
            Err(error) if error.kind == Kind::Denied => break,
            listed => listed?.iter().filter(|it| !it.is_offline).count() as u64,
        };
        if running >= count {
            break;
        } else if started.elapsed() > connection.target.timeout {
            // Ephemeral ones may have gone already, so this is no failure.
            connection
                .note(format!("So far {running} of the {count} consumers of {name} are running"));
            break;
        }
        sleep(CONSUMER_POLL).await;
    }
    Ok(())
}
