//! Reads an object's chunks in order, and checks them against its description.

use bytes::Bytes;
use ring::digest::{Context, SHA256};
use tokio::sync::mpsc;

use super::object::{Object, Objects, digest_text};
use crate::client::Connection;
use crate::error::{Error, Result, quoted};
use crate::jobs::read::{Reader, Replay, Start};

/// Besides the pull that is being handed over, at most this much waits to be written.
const WRITE_BEHIND_BYTES: u64 = 4 << 20;

/// Hands the data to `write`, which runs on another thread so that the next chunks come meanwhile.
/// Only if this succeeds was all that it got the object.
pub async fn download(
    connection: Connection,
    objects: &Objects,
    object: &Object,
    mut write: impl FnMut(&[u8]) -> Result<()> + Send + 'static,
    progress: impl FnMut(u64),
) -> Result<()> {
    let name = quoted(&object.name);
    let damaged = |why: &str| Error::failed(format!("the object {name} is damaged: {why}"));
    let subject =
        object.chunk_subject(&objects.bucket).ok_or_else(|| damaged("its id is not valid"))?;
    let chunk_size = (object.size / object.chunks.max(1)).max(1);
    let (sender, mut chunks) =
        mpsc::channel::<Bytes>((WRITE_BEHIND_BYTES / chunk_size).clamp(1, 256) as usize);
    let writer = tokio::task::spawn_blocking(move || {
        let (mut hash, mut size) = (Context::new(&SHA256), 0);
        while let Some(chunk) = chunks.blocking_recv() {
            hash.update(&chunk);
            size += chunk.len() as u64;
            write(&chunk)?;
        }
        Ok::<_, Error>((size, digest_text(hash)))
    });
    let mut replay =
        Replay::open(connection, &objects.bucket.stream, &[subject], Start::All, true).await?;
    let received = hand_over(&mut replay, object.chunks, sender, progress).await;
    let finished = replay.finish().await;
    let (size, digest) = writer.await.map_err(|error| Error::failed(error.to_string()))??;
    let (received, total) = (received?, object.chunks);
    if received < total {
        return Err(Error::failed(format!(
            "only {received} of the {total} chunks of {name} are there"
        ))
        .hint("it may have been replaced, deleted or have expired meanwhile"));
    }
    // Not every client pads base64.
    if size != object.size || digest.trim_end_matches('=') != object.digest.trim_end_matches('=') {
        return Err(damaged("its data does not match its digest"));
    }
    finished
}

/// Gives how many chunks there were. It ends early if the writer has failed.
async fn hand_over(
    replay: &mut Replay,
    total: u64,
    sender: mpsc::Sender<Bytes>,
    mut progress: impl FnMut(u64),
) -> Result<u64> {
    let mut received = 0;
    while received < total && replay.fill(total - received).await? {
        let Some(chunk) = replay.ready().pop_front() else { continue };
        if sender.send(chunk.message.data).await.is_err() {
            break;
        }
        received += 1;
        progress(received);
    }
    Ok(received)
}
