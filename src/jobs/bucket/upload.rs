//! Stores an object: first its chunks, on a new subject, and last the description that makes them
//! the object. So until the end, readers see the old one.

use std::io::Read;

use bytes::Bytes;
use ring::digest::{Context, SHA256};
use tokio::sync::mpsc;

use super::object::{Object, Objects, digest_text};
use crate::client::Connection;
use crate::error::{Error, Kind, Result, quoted};
use crate::jobs::publish::Publisher;
use crate::protocol::api::Time;
use crate::protocol::message::{Message, Subject};
use crate::protocol::subject::unique_id;

/// As in other clients.
pub const DEFAULT_CHUNK_SIZE: usize = 128 << 10;
/// How far reading and hashing may be ahead of sending.
const READ_AHEAD_BYTES: usize = 2 << 20;

enum Piece {
    Chunk(Bytes),
    End { digest: String },
}

/// Reads and hashes on a thread of its own, since a read of stdin cannot be cancelled.
fn read_pieces(
    mut input: impl Read + Send + 'static,
    size: usize,
) -> mpsc::Receiver<std::io::Result<Piece>> {
    let (sender, receiver) = mpsc::channel((READ_AHEAD_BYTES / size).clamp(1, 256));
    std::thread::spawn(move || {
        let mut hash = Context::new(&SHA256);
        let end = loop {
            let mut chunk = Vec::with_capacity(size);
            match input.by_ref().take(size as u64).read_to_end(&mut chunk) {
                Ok(0) => break Ok(Piece::End { digest: digest_text(hash) }),
                Ok(_) => hash.update(&chunk),
                Err(error) => break Err(error),
            }
            if sender.blocking_send(Ok(Piece::Chunk(chunk.into()))).is_err() {
                return;
            }
        };
        let _ = sender.blocking_send(end);
    });
    receiver
}

pub struct Upload<'a> {
    objects: &'a Objects,
    object: Object,
    chunk_size: usize,
}

impl<'a> Upload<'a> {
    /// `object` has what the user chose: the name, and perhaps a description and headers.
    pub fn new(objects: &'a Objects, object: Object, chunk_size: usize) -> Self {
        let (bucket, options) =
            (objects.bucket.name.clone(), serde_json::json!({"max_chunk_size": chunk_size}));
        Self {
            objects,
            object: Object { bucket, options, nuid: unique_id(), ..object },
            chunk_size,
        }
    }

    /// Sends all of `input`, unless `stop` ends first. After an error, no chunk is left.
    pub async fn send(
        &mut self,
        connection: &mut Connection,
        input: impl Read + Send + 'static,
        progress: impl FnMut(u64),
        stop: impl Future<Output = Error>,
    ) -> Result<()> {
        let mut publisher = Publisher::new(connection, true).await?;
        let sent = tokio::select! {
            biased;
            error = stop => Err(error),
            sent = self.send_chunks(&mut publisher, input, progress) => sent,
        };
        if sent.is_err() {
            // A purge could overtake the chunks that are still on their way.
            let _ = publisher.await_answers().await;
            self.discard(connection).await;
        }
        // Chunks are never sent again, since one could then be stored after those that follow it.
        sent.map_err(|error| {
            if error.kind == Kind::Timeout {
                error.hint("nothing was replaced; put it again once the bucket answers")
            } else {
                error
            }
        })
    }

    async fn send_chunks(
        &mut self,
        publisher: &mut Publisher<'_>,
        input: impl Read + Send + 'static,
        mut progress: impl FnMut(u64),
    ) -> Result<()> {
        let object = &mut self.object;
        let subject = Subject::from(object.chunk_subject(&self.objects.bucket).unwrap_or_default());
        let mut pieces = read_pieces(input, self.chunk_size);
        loop {
            let piece =
                pieces.recv().await.unwrap_or(Err(std::io::ErrorKind::UnexpectedEof.into()));
            match piece.map_err(|error| Error::failed(format!("cannot read the data: {error}")))? {
                Piece::Chunk(payload) => {
                    object.chunks += 1;
                    object.size += payload.len() as u64;
                    let chunk = Message::new(subject.clone(), payload);
                    publisher.send(object.chunks, chunk).await?;
                    publisher.acks.clear();
                    progress(object.chunks);
                }
                Piece::End { digest } => {
                    object.digest = digest;
                    // Ctrl-C also ends a pipe's writer, and that must not pass for the data's end.
                    tokio::time::sleep(std::time::Duration::from_millis(1)).await;
                    return publisher.await_answers().await;
                }
            }
        }
    }

    /// Makes the chunks the object, and removes those of the one that it replaces.
    pub async fn commit(
        mut self,
        connection: &Connection,
        may_replace: impl Fn(&Object) -> bool,
    ) -> Result<Object> {
        let (objects, name) = (self.objects, self.object.name.clone());
        let mut lost_at = None;
        let error = loop {
            let (revision, old) = match objects.last(connection, &name).await {
                Ok((_, Some(old))) if !may_replace(&old) => {
                    let message = format!("someone else stored {} meanwhile", quoted(&name));
                    break Error::new(Kind::Conflict, message).hint("--force replaces it");
                }
                Ok(last) => last,
                Err(error) => break error,
            };
            self.object.mtime = Time::now();
            match objects.describe(connection, &self.object, revision).await {
                Ok(_) => {
                    if let Some(old) = old {
                        objects.remove_chunks(connection, &old).await?;
                    }
                    return Ok(self.object);
                }
                Err(error) if error.kind == Kind::Conflict && lost_at != Some(revision) => {
                    lost_at = Some(revision)
                }
                Err(error) if error.code.is_some() || error.kind == Kind::Usage => break error,
                // With no answer the description may be stored, and then it needs its chunks.
                Err(error) => return Err(error.at("the object may or may not be stored")),
            }
        };
        self.discard(connection).await;
        Err(error)
    }

    async fn discard(&self, connection: &Connection) {
        if let Err(error) = self.objects.remove_chunks(connection, &self.object).await {
            connection.note(format!("{error}\n{}", error.hint.as_deref().unwrap_or_default()));
        }
    }
}
