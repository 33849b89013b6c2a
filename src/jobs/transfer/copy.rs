//! The receiving end of a sync: a stream that knows how far it has got.
//!
//! Each message names the sequence that it expects to follow. So after a refusal nothing later is
//! stored, and what a killed sync still had on its way cannot be stored twice.

use serde_json::{Value, json};

use super::destination;
use super::sequence_map::SequenceMap;
use crate::client::{Connection, Document};
use crate::error::{Error, Kind, Result};
use crate::jobs::publish::{Publisher, drop_spent_headers};
use crate::jobs::settings::SYNC_METADATA;
use crate::protocol::api::{ApiError, StreamInfo};
use crate::protocol::message::{MSG_ID, Message};
use crate::protocol::{schedule, subject};

const ORIGIN_HEADER: &str = "Natsy-Origin";
/// The most that the two headers of a copy take, beside the first's name and the origin.
const MARKS_ROOM: usize = 90;
/// How many messages of other publishers may follow the last copied one.
const MAX_FOREIGN: u64 = 100_000;
/// How often in a row another writer may get in first.
const MAX_RACES: usize = 20;

pub struct Copy {
    connection: Connection,
    stream: Document<StreamInfo>,
    /// The origin's name and time of creation.
    origin: String,
    last_seq: u64,
    /// The last origin sequence that it has.
    pub position: u64,
    pub copied: u64,
}

impl Copy {
    pub async fn open(
        connection: Connection,
        origin: &Document<StreamInfo>,
        name: &str,
    ) -> Result<Self> {
        let stream = destination::ensure(&connection, origin, name).await?;
        let origin = format!("{} {}", origin.config.name, origin.created.0);
        let mut copy = Self { connection, stream, origin, last_seq: 0, position: 0, copied: 0 };
        copy.locate().await.map(|()| copy)
    }

    fn name(&self) -> &str {
        &self.stream.config.name
    }

    fn sequence_map(&self) -> Option<SequenceMap> {
        serde_json::from_str(self.stream.config.metadata.get(SYNC_METADATA)?).ok()
    }

    fn conflict(&self, what: &str) -> Error {
        let message = format!("stream {} {} {what}", self.name(), self.connection.target.within());
        Error::new(Kind::Conflict, message).hint("delete it to start over, or copy with --as NAME")
    }

    /// Reads how far the copy has got from the copy itself.
    async fn locate(&mut self) -> Result<()> {
        const OF_ANOTHER: &str = "is a copy of another stream, or of an earlier one of that name";
        self.stream = self.connection.stream(self.name()).await?;
        self.last_seq = self.stream.state.last_seq;
        let sequence_map = self.sequence_map();
        if sequence_map.as_ref().is_some_and(|sequence_map| sequence_map.origin != self.origin) {
            return Err(self.conflict(OF_ANOTHER));
        }
        let newest =
            sequence_map.as_ref().and_then(|it| it.end).unwrap_or(u64::MAX).min(self.last_seq);
        for seq in (newest.saturating_sub(MAX_FOREIGN)..=newest).rev() {
            let message =
                if seq > 0 { self.connection.message(self.name(), seq).await? } else { None };
            let Some(message) = message else {
                self.position = match &sequence_map {
                    Some(sequence_map) => sequence_map.position_at(seq),
                    None if self.last_seq <= self.stream.config.first_seq.saturating_sub(1) => 0,
                    None => break,
                };
                return Ok(());
            };
            match message.header(ORIGIN_HEADER).and_then(|mark| mark.rsplit_once(' ')) {
                Some((origin, seq)) if origin == self.origin => {
                    self.position = seq.parse().map_err(|_| self.conflict(OF_ANOTHER))?;
                    return Ok(());
                }
                Some(_) => return Err(self.conflict(OF_ANOTHER)),
                None => {
                    let marks = ORIGIN_HEADER.len() + self.origin.len() + MARKS_ROOM;
                    let had_no_room = message.size() + marks > self.connection.max_payload();
                    if let Some(sequence_map) = sequence_map.as_ref().filter(|_| had_no_room) {
                        self.position = sequence_map.position_at(seq);
                        return Ok(());
                    }
                }
            }
        }
        Err(self.conflict("has had other messages, and none that says how far a sync got"))
    }

    /// Stores those of `messages` that it does not have yet.
    pub async fn store(&mut self, messages: &mut [Message]) -> Result<()> {
        let (mut window, mut races) = (messages.len(), 0);
        loop {
            let done = messages.partition_point(|message| message.seq() <= self.position);
            let end = messages.len().min(done.saturating_add(window));
            if done == end {
                return Ok(());
            }
            let before = self.position;
            match self.send(&messages[done..end]).await {
                Ok(None) => window = window.saturating_mul(2),
                // The origin stored both, further apart than they are being copied.
                Ok(Some(duplicate)) => {
                    let headers = &mut messages[done + duplicate].headers;
                    headers.prefix_names("Natsy-Original-", |name| name == MSG_ID);
                    window = 1;
                }
                Err(error) => {
                    races = if self.position > before { 0 } else { races + 1 };
                    let (confirmed, was_refused) = (self.position, error.code.is_some());
                    self.recover(error, races).await?;
                    // Messages whose answers were lost may have been stored all the same.
                    let found = confirmed + 1..=self.position;
                    let found = messages[done..end].iter().filter(|it| found.contains(&it.seq()));
                    self.copied += if was_refused { 0 } else { found.count() as u64 };
                }
            }
        }
    }

    async fn recover(&mut self, mut error: Error, races: usize) -> Result<()> {
        loop {
            match error.code {
                Some(ApiError::WRONG_LAST_SEQUENCE) if races > MAX_RACES => {
                    return Err(self.conflict("is being written to by something else"));
                }
                Some(ApiError::WRONG_LAST_SEQUENCE) => {}
                _ if error.kind == Kind::Timeout && races > MAX_RACES => return Err(error),
                _ => drop(self.connection.recover(error).await?),
            }
            match self.locate().await {
                Err(next) if self.connection.is_lost() => error = next,
                located => return located,
            }
        }
    }

    /// Gives the index of the first message that was taken for a duplicate.
    async fn send(&mut self, messages: &[Message]) -> Result<Option<usize>> {
        self.capture(messages).await?;
        let origins: Vec<_> = messages.iter().map(Message::seq).collect();
        if !self
            .sequence_map()
            .is_some_and(|sequence_map| sequence_map.predicts(self.last_seq, &origins))
        {
            self.record(SequenceMap::predicting(
                &self.origin,
                self.last_seq,
                self.position,
                &origins,
            ))
            .await?;
        }
        let has_sequence_map = self.sequence_map().is_some();
        let mut publisher = Publisher::new(&mut self.connection, true).await?;
        let sending = async {
            for (message, follows) in messages.iter().zip(self.last_seq..) {
                let (mut bare, seq) = (message.clone(), message.seq());
                drop_spent_headers(&mut bare.headers);
                // The copy gets what a schedule fires from the origin, and must not fire it too.
                bare.headers
                    .prefix_names("Natsy-Original-", |name| name.starts_with(schedule::PATTERN));
                bare.headers.remove(|name| name == ORIGIN_HEADER);
                let mut marked = bare.clone();
                marked.headers.push(ORIGIN_HEADER, format!("{} {seq}", self.origin));
                marked.headers.push("Nats-Expected-Last-Sequence", follows.to_string());
                if marked.size() <= publisher.max_payload() || !has_sequence_map {
                    publisher.send(seq, marked).await?;
                    continue;
                }
                // With no room for those headers, it goes once all before it are stored.
                publisher.await_answers().await?;
                if publisher.acks.iter().any(|ack| ack.duplicate) {
                    break;
                }
                publisher.send(seq, bare).await?;
            }
            Ok(())
        };
        let sent: Result<()> = sending.await;
        let outcome = publisher.await_answers().await.and(sent);
        // After a refusal, a later message may still be answered as a duplicate.
        let refused = publisher.unconfirmed().first().map_or(u64::MAX, |seq| *seq);
        let answered = publisher.acks.iter().zip(&origins).take_while(|(_, seq)| **seq < refused);
        for (index, (ack, origin)) in answered.enumerate() {
            if ack.duplicate {
                return Ok(Some(index));
            }
            (self.last_seq, self.position) = (ack.seq, *origin);
            self.copied += 1;
        }
        let next = origins.iter().find(|seq| **seq > self.position).unwrap_or(&0);
        outcome.map(|()| None).map_err(|error| error.at(format!("message {next}")))
    }

    /// Widens the copy's subjects, since an origin may hold what it sourced, mirrored or rewrote.
    async fn capture(&mut self, messages: &[Message]) -> Result<()> {
        for Message { subject: held, .. } in messages {
            let mut subjects = self.stream.config.subjects.clone();
            if subjects.iter().any(|taken| subject::matches(taken, held)) {
                continue;
            }
            // A system subject such as $KV.bucket.key is shared up to its second token.
            let kept = if held.starts_with('$') { 2 } else { 1 };
            let wide = match held.match_indices('.').nth(kept - 1) {
                Some((at, _)) => format!("{}.>", &held[..at]),
                None => held.to_string(),
            };
            subjects.retain(|taken| !subject::covers(&wide, taken));
            let overlaps = subjects.iter().any(|taken| subject::overlap(&wide, taken));
            let added = if overlaps { &**held } else { &wide };
            subjects.push(added.into());
            self.edit(|config| config["subjects"] = json!(subjects)).await?;
            self.connection.note(format!("Stream {} now also captures {added}", self.name()));
        }
        Ok(())
    }

    async fn record(&mut self, sequence_map: SequenceMap) -> Result<()> {
        // Older servers have no metadata.
        if !self.connection.is_at_least(10) {
            return Ok(());
        }
        self.edit(|config| {
            config["metadata"][SYNC_METADATA] = json!(json!(sequence_map).to_string())
        })
        .await
    }

    async fn edit(&mut self, change: impl FnOnce(&mut Value)) -> Result<()> {
        let mut config = self.connection.stream(self.name()).await?.json["config"].take();
        change(&mut config);
        self.stream = self.connection.update_stream(self.name(), &config).await?;
        Ok(())
    }

    /// Marks the end of what was copied. Nothing may be on its way.
    pub async fn close(&mut self) -> Result<()> {
        if self.sequence_map().is_none_or(|sequence_map| sequence_map.end.is_some()) {
            return Ok(());
        }
        if self.connection.is_lost() {
            self.connection.reconnect().await?;
        }
        let sequence_map = SequenceMap::predicting(&self.origin, self.last_seq, self.position, &[]);
        self.record(SequenceMap { end: Some(self.last_seq), ..sequence_map }).await
    }
}
