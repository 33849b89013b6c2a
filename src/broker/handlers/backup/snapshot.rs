//! Sending a stream as it was when the request came, a slice at a time.
//!
//! The chunks go to a subject that the client names. It answers each, and only a window of them may
//! be unanswered. An empty message ends them, with a status that says whether they are complete.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{BYTES_PER_STEP, ID_LENGTH, STEPS_PER_CONSUMER};
use crate::broker::Broker;
use crate::broker::context::{Context, StreamLabel};
use crate::broker::errors::{ApiResult, bad_request_if, refuse_if};
use crate::broker::events::Event;
use crate::broker::handlers::Request;
use crate::broker::keys::{ClientId, StreamKey};
use crate::broker::limits::{BACKUP_STALL, MAX_QUEUED_PER_CLIENT, SECOND, STEPS_PER_TURN};
use crate::broker::reserved::is_reserved_destination;
use crate::protocol::api::{
    ApiError, ConsumerConfig, ConsumerPosition, SnapshotRequest, StreamState, Time,
};
use crate::protocol::archive::{Encoder, SavedConsumer, SavedMessage};
use crate::protocol::subject;
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::{FrozenError, FrozenLog};

// These are nats-server's.
const DEFAULT_CHUNK: usize = 128 << 10;
const DEFAULT_WINDOW: usize = 8 << 20;
/// How long the first chunk waits for a subscription to exactly its subject. The `nats` CLI makes
/// one only once it has the answer, and until then has a wildcard that would swallow the chunks.
const WAIT_FOR_INTEREST: i64 = 2 * SECOND;

pub struct Snapshot {
    id: String,
    key: StreamKey,
    stream: StreamLabel,
    client: ClientId,
    deliver_subject: String,
    chunk_size: usize,
    /// Counted in chunks, as are the next two.
    window: usize,
    sent: usize,
    unanswered: usize,
    started: i64,
    pub(super) deadline: i64,
    consumers: std::vec::IntoIter<(ConsumerConfig, ConsumerPosition)>,
    messages: FrozenLog,
    encoder: Encoder,
}

/// A status code and its description.
type Failure = (u16, String);

pub fn start(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    bad_request_if(request.is_empty())?;
    let key = request.key()?;
    let SnapshotRequest { deliver_subject, no_consumers, chunk_size, window_size, jsck } =
        request.parse()?;
    refuse_if(
        subject::check_literal(&deliver_subject).is_err()
            || is_reserved_destination(&deliver_subject),
        ApiError::SNAPSHOT_DELIVER_SUBJECT_INVALID,
        "deliver subject not valid",
    )?;
    broker.backups.check_room(ApiError::STREAM_SNAPSHOT)?;
    let (stream, cx) = broker.stream(key)?;
    if let Some(damage) = stream.log.damage().first().filter(|_| jsck) {
        return Err(failed(damage));
    }
    if let Some(name) = stream.consumers.unreadable.keys().next().filter(|_| !no_consumers) {
        return Err(failed(format_args!("the settings of consumer {name} cannot be read")));
    }
    let consumers = stream.consumers.iter().filter(|_| !no_consumers);
    let consumers = Vec::from_iter(consumers.map(|it| (it.config().clone(), it.position())));
    let state =
        StreamState { lost: None, consumer_count: consumers.len() as u64, ..stream.state() };
    let size = |asked: i64, default: usize, most: usize| match asked {
        0 => default,
        _ => asked.clamp(1024, most as i64) as usize,
    };
    let chunk_size = size(chunk_size, DEFAULT_CHUNK, 1 << 20);
    let snapshot = Snapshot {
        id: cx.random_name(ID_LENGTH),
        key,
        stream: stream.label().clone(),
        client: request.caller.client,
        deliver_subject,
        chunk_size,
        window: (size(window_size, DEFAULT_WINDOW, MAX_QUEUED_PER_CLIENT / 2) / chunk_size).max(1),
        sent: 0,
        unanswered: 0,
        started: cx.clock.real_now,
        deadline: cx.clock.real_now + WAIT_FOR_INTEREST,
        consumers: consumers.into_iter(),
        messages: stream.log.freeze(),
        encoder: Encoder::new(&state),
    };
    cx.announce(Event::SNAPSHOT_CREATED, stream.label(), None, json!({"state": state}));
    let response = json!({"config": stream.config(), "state": state});
    broker.backups.snapshots.push_back(snapshot);
    Ok(response)
}

fn failed(why: impl std::fmt::Display) -> ApiError {
    ApiError::of(ApiError::STREAM_SNAPSHOT, format_args!("snapshot failed: {why}"))
}

/// Takes `$JS.SNAPSHOT.ACK.STREAM.ID.SIZE.NUMBER`, a client's answer to a chunk.
pub fn take_answer(broker: &mut Broker, request: Request) -> bool {
    let found = broker.backups.snapshots.iter_mut().find(|it| it.id == request.consumer);
    let Some(snapshot) = found else { return false };
    snapshot.unanswered = snapshot.unanswered.saturating_sub(1);
    snapshot.deadline = broker.context.clock.real_now + BACKUP_STALL;
    true
}

/// Gives each snapshot one slice, until the turn is over.
pub(super) fn poll(broker: &mut Broker) {
    for _ in 0..broker.backups.snapshots.len() {
        let Some(mut snapshot) = broker.backups.snapshots.pop_front() else { return };
        match snapshot.send_slice(broker) {
            Ok(false) => broker.backups.snapshots.push_back(snapshot),
            ended => snapshot.end(broker, ended.err()),
        }
        if broker.is_turn_over() {
            return;
        }
    }
}

pub(super) fn fail_all_of(broker: &mut Broker, stream: u64, error: &ApiError) {
    let snapshots = std::mem::take(&mut broker.backups.snapshots).into_iter();
    let (failed, others): (VecDeque<_>, _) = snapshots.partition(|it| it.stream.id == stream);
    broker.backups.snapshots = others;
    failed.into_iter().for_each(|it| it.end(broker, Some((500, error.to_string()))));
}

impl Snapshot {
    /// True once every chunk has been sent.
    fn send_slice(&mut self, broker: &mut Broker) -> Result<bool, Failure> {
        let now = broker.context.clock.real_now;
        let (router, subject) = (&broker.context.router, &self.deliver_subject);
        if self.sent == 0 && now < self.started + WAIT_FOR_INTEREST && !router.is_bound(subject, "")
        {
            self.deadline = self.started + WAIT_FOR_INTEREST;
            return Ok(false);
        } else if !router.has_interest(subject) {
            return Err((408, "No Interest".into()));
        }
        let is_synced =
            broker.streams.get(self.key).is_some_and(|it| self.messages.is_synced_in(&it.log));
        let cx = &mut broker.context;
        if !self.has_room(cx) && self.sent > 0 {
            let is_late = now >= self.deadline;
            return if is_late { Err((408, "No Flow Response".into())) } else { Ok(false) };
        }
        self.deadline = cx.clock.real_now + BACKUP_STALL;
        if !is_synced {
            return Ok(false);
        }
        self.send_chunks(cx).map_err(|error| (500, self.explain(error, broker)))
    }

    fn has_room(&self, cx: &Context) -> bool {
        self.unanswered < self.window
            && !cx.router.outbox(self.client).is_some_and(|outbox| outbox.is_congested())
    }

    /// Does a turn's worth, whatever others have spent, so that a busy broker cannot starve it.
    fn send_chunks(&mut self, cx: &mut Context) -> Result<bool, FrozenError> {
        let (mut steps, mut is_done) = (0, false);
        while steps < STEPS_PER_TURN && !is_done {
            if let Some(body) = self.encoder.next_chunk(self.chunk_size) {
                (self.sent, self.unanswered) = (self.sent + 1, self.unanswered + 1);
                let (name, id, size) = (&self.stream.name, &self.id, body.len());
                let reply = &format!("$JS.SNAPSHOT.ACK.{name}.{id}.{size}.{}", self.sent);
                let subject = &self.deliver_subject;
                cx.router.send(subject, &Message { subject, reply, headers: &[], body });
                steps += 1 + size / BYTES_PER_STEP / 4;
                if !self.has_room(cx) {
                    break;
                }
            } else if self.encoder.is_finished() {
                is_done = true;
            } else {
                steps += self.add_entry()?;
            }
        }
        cx.turn.spend(steps);
        Ok(is_done)
    }

    /// Gives how many steps that was.
    fn add_entry(&mut self) -> Result<usize, FrozenError> {
        if let Some((config, position)) = self.consumers.next() {
            let steps = STEPS_PER_CONSUMER + position.unacked.len();
            let Value::Object(fields) = json!(config) else { unreachable!("it is a struct") };
            self.encoder.add_consumer(&SavedConsumer::new(config.name, fields, position));
            return Ok(steps);
        }
        match self.messages.next_message()? {
            Some(message) => self.encoder.add_message(&SavedMessage {
                seq: message.seq,
                time: message.time,
                subject: message.subject.as_bytes(),
                headers: message.headers,
                body: message.body,
            }),
            None => self.encoder.finish(),
        }
        Ok(1 + self.messages.take_bytes_read() / BYTES_PER_STEP)
    }

    fn explain(&self, error: FrozenError, broker: &mut Broker) -> String {
        let file = match error {
            FrozenError::Disk(error) => return format!("the store's disk failed: {error}"),
            FrozenError::Unreadable(file) => file,
        };
        match broker.stream(self.key).is_ok_and(|(stream, _)| stream.log.confirm_damage(file)) {
            true => "the stream is damaged; another backup will hold the messages that are left",
            false => {
                "an erased message or a full disk took a file that was still needed; try again"
            }
        }
        .into()
    }

    fn end(self, broker: &mut Broker, failure: Option<Failure>) {
        if broker.streams.get(self.key).is_some_and(|stream| stream.id() == self.stream.id)
            && let Ok((stream, _)) = broker.stream(self.key)
        {
            stream.log.thaw(self.messages);
        }
        let cx = &mut broker.context;
        let mut details = json!({"start": Time(self.started), "end": Time(cx.clock.real_now)});
        let status = match failure {
            Some((code, why)) => {
                details["error"] = why.as_str().into();
                format!("{code} {why}")
            }
            None => "204".into(),
        };
        cx.send_status(&self.deliver_subject, Builder::status(&status));
        cx.announce(Event::SNAPSHOT_COMPLETED, &self.stream, None, details);
    }
}
