//! A nats-server's snapshot of a stream, in the files that the `nats` CLI writes and reads.

use std::fs::File;
use std::io::{Read, Write};
use std::time::Duration;

use bytes::Bytes;
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::folder::{DESCRIPTION, Folder};
use super::{Backup, Options, Summary};
use crate::client::{self, Connection, Document};
use crate::error::{Error, Kind, Result};
use crate::output::progress::Progress;
use crate::protocol::api::StreamInfo;
use crate::protocol::message::{Message, Status};

/// What servers write since 2.15, and before it.
const DATA: &str = "stream.arc.s2";
const OLDER_DATA: &str = "stream.tar.s2";
const RESTORE_CHUNK: usize = 128 << 10;
const CONSUMER_POLL: Duration = Duration::from_millis(50);
/// A server checks or unpacks a whole stream before it answers, at no less than this rate.
const SLOWEST_BYTES_PER_SECOND: u64 = 1 << 20;

/// `--timeout`, and time for the server to go through `bytes`.
fn max_wait(connection: &Connection, bytes: u64) -> Duration {
    connection.target.timeout.saturating_add(Duration::from_secs(bytes / SLOWEST_BYTES_PER_SECOND))
}

async fn request(
    connection: &Connection,
    subject: &str,
    body: Bytes,
    max_wait: Duration,
) -> Result<Bytes> {
    let reply = connection.request_within(max_wait, Message::new(subject, body)).await?;
    if reply.is_no_responders() {
        return Err(Error::new(
            Kind::Timeout,
            format!("nothing answers {subject} {}", connection.target.within()),
        ));
    }
    Ok(reply.data)
}

pub async fn save(
    connection: &Connection,
    stream: &StreamInfo,
    folder: &Folder,
    options: &Options,
    mut progress: Progress,
) -> Result<Summary> {
    if options.with_consumers {
        match connection.consumers(&stream.config.name).await {
            // Taking a snapshot needs no permission to list them.
            Err(error) if error.kind == Kind::Denied => {}
            listed => connection.check_online(&listed?)?,
        }
    }
    let mut draft = folder.draft()?;
    let inbox = connection.new_inbox();
    let mut chunks = connection.subscribe(&inbox, None).await?;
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
    let answer = connection.call(subject, &body, max_wait).await?;
    let (mut received, mut is_newer) = (0, connection.is_at_least(15));
    loop {
        let chunk =
            connection.guard_briefly(chunks.next()).await?.ok_or_else(|| connection.lost())?;
        if let Some(Status { code, description }) = chunk.status().filter(|it| it.code >= 300) {
            return Err(Error::failed(format!(
                "the server broke off the backup: {code} {description}"
            )));
        }
        if chunk.data.is_empty() {
            break;
        }
        draft.write_all(&chunk.data).map_err(|error| folder.unwritable(error))?;
        if let Some(reply) = &chunk.reply {
            connection.send(reply.clone(), None, Bytes::new()).await?;
        }
        received += chunk.data.len() as u64;
        progress.set(received);
    }
    if received == 0 || connection.has_dropped() {
        return Err(Error::failed("part of the backup was lost on the way"));
    }
    // Through a leaf node, the stream's own server may be of another version.
    if let Some(version) = answer["config"]["metadata"]["_nats.ver"].as_str() {
        is_newer = client::is_at_least(version, 15);
    }
    let mut description = folder.draft()?;
    writeln!(description, "{:#}", json!({"config": answer["config"], "state": answer["state"]}))
        .map_err(|error| folder.unwritable(error))?;
    let (data, stale) = if is_newer { (DATA, OLDER_DATA) } else { (OLDER_DATA, DATA) };
    let bytes = folder.keep(vec![(draft, data), (description, DESCRIPTION)])?;
    if folder.path.join(stale).exists() {
        std::fs::remove_file(folder.path.join(stale)).map_err(|error| folder.unwritable(error))?;
    }
    Ok(Summary { messages: answer["state"]["messages"].as_u64().unwrap_or(0), bytes })
}

pub async fn restore(
    connection: &Connection,
    backup: &Backup,
    name: &str,
    config: &Value,
    progress: impl FnOnce(u64) -> Progress,
) -> Result<Document<StreamInfo>> {
    let (folder, state) = (&backup.folder, &backup.description["state"]);
    if backup.description["config"]["name"] != name {
        return Err(Error::usage("a nats-server cannot restore a stream under another name"));
    }
    let data = if folder.path.join(OLDER_DATA).exists() && !folder.path.join(DATA).exists() {
        OLDER_DATA
    } else {
        DATA
    };
    let unreadable = |error| folder.unreadable(data, error);
    let mut file = File::open(folder.path.join(data)).map_err(unreadable)?;
    if data == DATA {
        connection.require(15, "restoring a backup from nats-server 2.15")?;
    }
    let size = file.metadata().map_err(unreadable)?.len();
    let mut progress = progress(size).in_bytes();
    let body = json!({"config": config, "state": state});
    let answer = connection.api(&format!("STREAM.RESTORE.{name}"), &body).await?;
    let subject = answer["deliver_subject"].as_str().unwrap_or_default();
    let max_wait = max_wait(connection, state["bytes"].as_u64().unwrap_or(0).max(size));
    let (mut chunk, mut sent) = (vec![0; RESTORE_CHUNK.min(connection.max_payload())], 0);
    loop {
        // An empty chunk says that there is no more.
        let length = file.read(&mut chunk).map_err(unreadable)?;
        let reply =
            request(connection, subject, Bytes::copy_from_slice(&chunk[..length]), max_wait)
                .await?;
        if length == 0 {
            let stream = Document::new(client::answer(&reply)?)?;
            return await_consumers(connection, &stream).await.map(|()| stream);
        }
        if !reply.is_empty() {
            let text =
                Error::failed(format!("the restore failed: {}", String::from_utf8_lossy(&reply)));
            return Err(client::answer(&reply)
                .err()
                .filter(|it| it.code.is_some())
                .unwrap_or(text));
        }
        sent += length as u64;
        progress.set(sent);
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
