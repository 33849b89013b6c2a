//! Filling a new stream from an archive, a slice at a time.
//!
//! The client sends the chunks as requests, and then an empty one, which is answered once the stream
//! is on disk. Until then the stream is staged: nobody sees it, and a crash or a failure deletes it.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{BYTES_PER_STEP, ID_LENGTH, STEPS_PER_CONSUMER};
use crate::broker::context::{Context, StreamLabel};
use crate::broker::errors::{ApiResult, bad_request_if, invalid_json, refuse_if};
use crate::broker::events::Event;
use crate::broker::handlers::stream_info::describe;
use crate::broker::handlers::{Request, import, streams};
use crate::broker::keys::{ClientId, StreamKey};
use crate::broker::limits::{BACKUP_STALL, MAX_SEQUENCE, STEPS_PER_TURN};
use crate::broker::pending_replies::{Condition, OnFailure};
use crate::broker::stream::{IngestKind, Stream};
use crate::broker::tasks::Task;
use crate::broker::{Broker, consumer};
use crate::protocol::api::{
    self, ApiError, ConsumerConfig, RestoreRequest, StreamConfig, StreamState, Time,
};
use crate::protocol::archive::{Copied, Decoder, Entry, SavedConsumer, SavedMessage, Unreadable};
use crate::protocol::wire::Message;
use crate::store::SourcePosition;

pub struct Restore {
    client: ClientId,
    pub(super) deadline: i64,
    stream: StreamLabel,
    started: i64,
    bytes: usize,
    /// A failure is kept until the deadline, to answer the client's next chunk with.
    filling: ApiResult<Box<Filling>>,
}

struct Filling {
    key: StreamKey,
    /// What the stream gets once it is filled.
    config: Option<StreamConfig>,
    decoder: Decoder,
    state: StreamState,
    /// They come first in the archive, but their positions need the messages.
    consumers: VecDeque<SavedConsumer>,
    copied: Copied,
}

pub fn start(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    bad_request_if(request.is_empty())?;
    let RestoreRequest { mut config, .. } = request.parse()?;
    if config.name.is_empty() {
        config.name = request.stream.into();
    }
    streams::check_name(request, &config)?;
    streams::complete(broker, request, &mut config)?;
    refuse_if(
        broker.streams.find(&config.name).is_some(),
        ApiError::STREAM_NAME_EXIST_RESTORE_FAILED,
        "stream name already in use, cannot restore",
    )?;
    streams::check_reservation(broker, &config, None)?;
    streams::check_overlap(broker, &config)?;
    broker.backups.check_room(ApiError::STREAM_RESTORE)?;
    let client = request.caller.client;
    let key = broker.streams.create(&without_limits(&config), Some(client), &mut broker.context)?;
    let (stream, cx) = broker.stream(key)?;
    let (id, stream, now) = (cx.random_name(ID_LENGTH), stream.label().clone(), cx.clock.real_now);
    cx.announce(Event::RESTORE_CREATED, &stream, None, json!({}));
    let response = json!({"deliver_subject": format!("$JS.SNAPSHOT.RESTORE.{}.{id}", config.name)});
    let copied = Copied::new(&config.sources);
    let (decoder, state, consumers) = Default::default();
    let filling =
        Ok(Filling { key, config: Some(config), decoder, state, consumers, copied }.into());
    let deadline = now + BACKUP_STALL;
    let restore = Restore { client, deadline, stream, started: now, bytes: 0, filling };
    broker.backups.restores.insert(id, restore);
    Ok(response)
}

/// `config` for a stream that takes every message of the archive.
fn without_limits(config: &StreamConfig) -> StreamConfig {
    StreamConfig {
        sealed: false,
        first_seq: 0,
        max_msgs: -1,
        max_bytes: -1,
        max_msgs_per_subject: -1,
        ..config.clone()
    }
}

fn failed(why: impl std::fmt::Display) -> ApiError {
    ApiError::of(ApiError::STREAM_RESTORE, format_args!("restore failed: {why}"))
}

fn unreadable(why: Unreadable) -> String {
    format!("cannot read the archive: {why}")
}

/// Takes `$JS.SNAPSHOT.RESTORE.STREAM.ID`. The client's later frames wait until the chunk is stored.
pub fn take_chunk(broker: &mut Broker, request: Request) -> bool {
    let Request { caller, message: Message { reply, body, .. }, consumer: id, .. } = request;
    let found = broker.backups.restores.get_mut(id).filter(|it| it.client == caller.client);
    let Some(restore) = found else { return false };
    restore.bytes += body.len();
    restore.filling.iter_mut().for_each(|filling| filling.decoder.push(body));
    let (id, to, is_last) = (id.to_owned(), reply.to_owned(), body.is_empty());
    let stream = Some(restore.stream.id);
    let condition = Condition { stream, on_failure: OnFailure::ApiError };
    let step = Box::new(move |broker: &mut Broker| {
        let outcome = advance(broker, &id, is_last);
        match outcome.transpose() {
            None => return false,
            // It promises nothing, so it need not wait for the disk.
            Some(Ok(Value::Null)) => {
                broker.context.router.send(&to, &Message::new(&to, &[], &[]));
            }
            Some(answer) => broker.answer(caller, &to, condition, "stream_create", answer),
        }
        true
    });
    broker.start_task(Task { client: Some(caller.client), reply: reply.into(), condition, step });
    true
}

/// Does a slice of a chunk's work, and gives its answer once there is one: null, or the stream's info.
fn advance(broker: &mut Broker, id: &str, is_last: bool) -> ApiResult<Option<Value>> {
    let mut restore = broker.backups.restores.remove(id).ok_or_else(|| failed("it is over"))?;
    restore.deadline = broker.context.clock.real_now + BACKUP_STALL;
    let outcome = match &mut restore.filling {
        Err(error) => Err(error.clone()),
        Ok(filling) if is_last => filling.finish(broker).map_err(failed),
        Ok(filling) => filling
            .store_entries(broker)
            .map(|is_done| is_done.then_some(Value::Null))
            .map_err(failed),
    };
    match &outcome {
        Err(error) => restore.fail(broker, error.clone()),
        Ok(Some(_)) if is_last => {
            restore.announce_end(&mut broker.context);
            return outcome;
        }
        Ok(_) => {}
    }
    broker.backups.restores.insert(id.into(), restore);
    outcome
}

pub(super) fn end_stalled(broker: &mut Broker) {
    let now = broker.context.clock.real_now;
    // One whose chunk is still being worked on is not waiting for its client.
    let due = broker.backups.restores.iter().filter(|(_, it)| it.deadline <= now);
    for (id, client) in Vec::from_iter(due.map(|(id, it)| (id.clone(), it.client))) {
        let Some(mut restore) = broker.backups.restores.remove(&id) else { continue };
        if broker.is_busy_for(client) {
            restore.deadline = now + BACKUP_STALL;
            broker.backups.restores.insert(id, restore);
        } else {
            restore.fail(broker, failed("no chunk came"));
        }
    }
}

pub(super) fn fail_one_of(broker: &mut Broker, stream: u64, error: &ApiError) {
    let restores = &mut broker.backups.restores;
    let id = restores.iter().find(|(_, it)| it.stream.id == stream).map(|(id, _)| id.clone());
    if let Some((id, mut restore)) = id.and_then(|id| restores.remove_entry(&id)) {
        restore.fail(broker, failed(error));
        broker.backups.restores.insert(id, restore);
    }
}

impl Restore {
    pub(super) fn has_failed(&self) -> bool {
        self.filling.is_err()
    }

    /// Deletes the stream, unless it has gone already or is whole.
    fn fail(&mut self, broker: &mut Broker, error: ApiError) {
        let Ok(filling) = &self.filling else { return };
        if broker.streams.is_staged(filling.key) {
            // Nothing can be waiting for a stream that nobody sees.
            broker.streams.abandon(filling.key, &mut broker.context);
        }
        self.filling = Err(error);
        self.announce_end(&mut broker.context);
    }

    fn announce_end(&self, cx: &mut Context) {
        let details = json!({"start": Time(self.started), "end": Time(cx.clock.real_now), "bytes": self.bytes});
        cx.announce(Event::RESTORE_COMPLETED, &self.stream, None, details);
    }
}

impl Filling {
    /// True once the chunks so far are used up.
    fn store_entries(&mut self, broker: &mut Broker) -> Result<bool, String> {
        if broker.is_backlogged() && broker.streams.is_committing() {
            return Ok(false);
        }
        broker.streams.check_room(broker.context.now).map_err(|error| error.description)?;
        let (stream, cx) = broker.stream(self.key).map_err(|error| error.description)?;
        // It does a turn's worth, whatever others have spent, so that a busy broker cannot starve it.
        let mut steps = 0;
        while steps < STEPS_PER_TURN {
            let Some(entry) = self.decoder.next_entry().map_err(unreadable)? else { break };
            steps += match entry {
                Entry::Message(message) => {
                    store(stream, &message, cx)
                        .map_err(|why| format!("message {}: {why}", message.seq))?;
                    self.copied.note(&message);
                    1 + message.stored_size() as usize / BYTES_PER_STEP
                }
                Entry::State(state) => {
                    self.state = *state;
                    1
                }
                Entry::Consumer(consumer) => {
                    let steps = STEPS_PER_CONSUMER + consumer.pending_count();
                    self.consumers.extend(Some(*consumer).filter(|it| !it.is_internal()));
                    steps
                }
            };
        }
        cx.turn.spend(steps);
        Ok(steps < STEPS_PER_TURN)
    }

    /// Does the next part of what follows the last chunk. Gives the stream's info once all is done.
    fn finish(&mut self, broker: &mut Broker) -> Result<Option<Value>, String> {
        self.decoder.finish().map_err(unreadable)?;
        if self.state.last_seq > MAX_SEQUENCE || self.state.last_ts.0 >= import::LATEST_TIME {
            return Err("the stream's last sequence or time is out of range".into());
        }
        self.settle(broker).map_err(|error| error.description)
    }

    fn settle(&mut self, broker: &mut Broker) -> ApiResult<Option<Value>> {
        if let Some(config) = &self.config {
            let (stream, cx) = broker.stream(self.key)?;
            if self.state.last_seq > stream.log.totals().last_seq {
                stream.log.skip_to(self.state.last_seq, self.state.last_ts.0, &[]);
            }
            for source in &config.sources {
                if let Some(seq) = self.copied.last_from(source).filter(|seq| *seq <= MAX_SEQUENCE)
                {
                    stream.log.set_position(&source.key(), SourcePosition { origin: 0, seq });
                }
            }
            while let Some(saved) = self.consumers.pop_front() {
                add_consumer(stream, config, &saved, cx).map_err(|error| ApiError {
                    description: format!("consumer {}: {error}", saved.name),
                    ..error
                })?;
                if cx.turn.is_over() {
                    return Ok(None);
                }
            }
            // As in nats-server, an interest stream that comes without consumers keeps its messages.
            if !stream.consumers.is_empty() {
                stream.queue_release((0, Vec::new()));
            }
        }
        let Broker { streams, context: cx, .. } = broker;
        if let Some(config) = self.config.take() {
            streams.update(self.key, config, cx)?;
        }
        if streams.is_staged(self.key) {
            if streams.is_committing()
                || streams.get(self.key).is_some_and(Stream::has_unsynced_records)
            {
                return Ok(None);
            }
            streams.keep(self.key, cx)?;
        }
        // The answer shows what is left once the stream's limits have been applied.
        match streams.get(self.key).is_some_and(|it| it.is_opening() || it.last_cleanup().is_some())
        {
            true => Ok(None),
            false => Ok(Some(json!(describe(broker, self.key)?))),
        }
    }
}

fn store(stream: &mut Stream, message: &SavedMessage, cx: &mut Context) -> ApiResult<()> {
    let SavedMessage { seq, time, subject, headers, body } = *message;
    let subject = str::from_utf8(subject).map_err(|_| {
        ApiError::of(ApiError::BAD_REQUEST, "the subject is not UTF-8, which this broker demands")
    })?;
    import::check_stored(seq, time, subject)?;
    stream.ingest(&Message::new(subject, headers, body), IngestKind::Restored { seq, time }, cx)?;
    Ok(())
}

fn add_consumer(
    stream: &mut Stream,
    stream_config: &StreamConfig,
    saved: &SavedConsumer,
    cx: &mut Context,
) -> ApiResult<()> {
    let mut config: ConsumerConfig =
        api::from_value(saved.config.clone().into()).map_err(invalid_json)?;
    let is_misnamed = config.is_durable() && config.durable_name != saved.name;
    let is_repeated = stream.consumers.find(&saved.name).is_some();
    let why = "the archive has it twice, or under another name";
    refuse_if(is_misnamed || is_repeated, ApiError::BAD_REQUEST, why)?;
    config.name = saved.name.clone();
    consumer::config::complete(&mut config, stream_config, false)?;
    cx.host.account.limits.check_consumer(&mut config, true)?;
    let position = saved.position(cx.now);
    cx.turn.spend(STEPS_PER_CONSUMER + position.unacked.len());
    stream.add_consumer(config, cx);
    let (consumer, log) = stream.consumer(&saved.name)?;
    consumer.set_position(position, log, cx.now)
}
