//! Asking a broker for a snapshot of a stream, and keeping it in a folder.

use std::path::Path;

use bytes::Bytes;
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::folder::{Draft, Format};
use super::max_wait;
use crate::client::{Connection, Subscription};
use crate::error::{Error, Kind, Result};
use crate::output::Ui;
use crate::output::progress::Progress;
use crate::protocol::api::StreamInfo;
use crate::protocol::archive::{Decoder, Entry, Unreadable};
use crate::protocol::message::{Message, Status};

/// A server sends the first chunk with its answer, so one that takes this share of `--timeout` is lost.
const FIRST_CHUNK_SHARE: u32 = 5;
const IMPORTS_HINT: &str = "connect as a user of that account, or import from it the service $JS.SNAPSHOT.ACK.> and the stream that --inbox-prefix names";

#[derive(Default)]
pub struct Options {
    pub with_consumers: bool,
    /// Have the broker verify every message first.
    pub check: bool,
    pub chunk_size: Option<i64>,
    pub window_size: Option<i64>,
    pub shows_progress: bool,
}

/// What a finished backup holds.
pub struct Summary {
    pub messages: u64,
    /// Of the files.
    pub bytes: u64,
}

pub async fn save(
    connection: &Connection,
    ui: &Ui,
    name: &str,
    path: &Path,
    options: &Options,
) -> Result<Summary> {
    let stream = connection.stream(name).await?;
    check_stream(connection, name, options).await?;
    let mut draft = Draft::create(path, name)?;
    let inbox = connection.new_inbox();
    let mut chunks = connection.subscribe(&inbox, None).await?;
    let answer = request_snapshot(connection, &stream, &inbox, options).await?;
    let declared = answer["state"]["messages"].as_u64().unwrap_or(0);
    let mut progress = Progress::new(ui, Some(declared), options.shows_progress);
    let (mut received, mut checker) = (0, Some(Checker::default()));
    while let Some(chunk) = next_chunk(connection, &mut chunks, received == 0).await? {
        draft.write(&chunk)?;
        received += chunk.len() as u64;
        match checker.as_mut().map(|checker| checker.read(&chunk)).transpose() {
            Ok(messages) => progress.set(messages.unwrap_or(received)),
            Err(Unreadable::OtherFormat) => {
                (checker, progress) =
                    (None, Progress::new(ui, None, options.shows_progress).in_bytes());
            }
            Err(why) => return Err(arrived_damaged(why)),
        }
    }
    if connection.has_dropped() {
        return Err(Error::failed("part of the backup was lost on the way"));
    }
    let (format, messages) = match checker {
        Some(Checker { decoder, messages }) => {
            decoder.finish().map_err(arrived_damaged)?;
            (Format::Archive, messages)
        }
        None => (Format::Tar, declared),
    };
    let description = json!({"config": answer["config"], "state": answer["state"]});
    Ok(Summary { messages, bytes: draft.keep(format, &description)? })
}

async fn check_stream(connection: &Connection, name: &str, options: &Options) -> Result<()> {
    if options.check
        && connection.target.is_local()
        && !connection.verify_stream(name, false).await?.damage.is_empty()
    {
        let message = format!("stream {name} is damaged, so it was not backed up");
        return Err(Error::new(Kind::Check, message).hint("`natsy store verify` shows the damage"));
    }
    if options.with_consumers && connection.may_be_cluster() {
        match connection.consumers(name).await {
            // Taking a snapshot needs no permission to list them.
            Err(error) if error.kind == Kind::Denied => {}
            listed => connection.check_online(&listed?)?,
        }
    }
    Ok(())
}

async fn request_snapshot(
    connection: &Connection,
    stream: &StreamInfo,
    inbox: &str,
    options: &Options,
) -> Result<Value> {
    let mut body = json!({
        "deliver_subject": inbox, "no_consumers": !options.with_consumers, "jsck": options.check,
        "chunk_size": options.chunk_size.unwrap_or(0),
    });
    if let Some(size) = options.window_size {
        connection.require(12, "--window-size")?;
        body["window_size"] = json!(size);
    }
    let subject = connection.api_subject(&format!("STREAM.SNAPSHOT.{}", stream.config.name));
    let max_wait = max_wait(connection, if options.check { stream.state.bytes } else { 0 });
    connection.call(subject, &body, max_wait).await
}

/// Tells the broker that the chunk came. `None` once there are no more.
async fn next_chunk(
    connection: &Connection,
    chunks: &mut Subscription,
    is_first: bool,
) -> Result<Option<Bytes>> {
    let (is_imported, next) =
        (connection.target.has_imported_api(), connection.guard_briefly(chunks.next()));
    let next = if is_first && is_imported {
        let why = "nats-server sends a backup only within the stream's own account, and none of it came through the imported API";
        let waited = timeout(connection.target.timeout / FIRST_CHUNK_SHARE, next).await;
        waited.map_err(|_| Error::new(Kind::Timeout, why).hint(IMPORTS_HINT))?
    } else {
        next.await
    };
    let chunk: Message = next?.ok_or_else(|| connection.lost())?;
    if let Some(Status { code, description }) = chunk.status().filter(|it| it.code >= 300) {
        let error = Error::failed(format!("the broker broke off the backup: {code} {description}"));
        return Err(if is_imported && code == 408 { error.hint(IMPORTS_HINT) } else { error });
    }
    if let Some(reply) = chunk.reply {
        connection.send(reply, None, Bytes::new()).await?;
    }
    Ok(Some(chunk.data).filter(|data| !data.is_empty()))
}

/// Reads an archive as it arrives, so that one which cannot be restored is never kept.
#[derive(Default)]
struct Checker {
    decoder: Decoder,
    messages: u64,
}

impl Checker {
    /// Gives how many messages there have been.
    fn read(&mut self, chunk: &[u8]) -> Result<u64, Unreadable> {
        self.decoder.push(chunk);
        while let Some(entry) = self.decoder.next_entry()? {
            self.messages += u64::from(matches!(entry, Entry::Message(_)));
        }
        Ok(self.messages)
    }
}

fn arrived_damaged(why: Unreadable) -> Error {
    Error::failed(format!("the backup that arrived cannot be read: {why}"))
}
