//! Direct get, which answers with the messages themselves and with statuses instead of JSON.

use super::Request;
use super::last_of_each::LastOfEach;
use crate::broker::Broker;
use crate::broker::context::Context;
use crate::broker::limits::MAX_DIRECT_BATCH;
use crate::broker::pending_replies::{Condition, OnFailure};
use crate::broker::stream::{Stream, describe};
use crate::broker::tasks::Task;
use crate::protocol::api::{self, GetMessageRequest};
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;
use crate::store::Log;

const NOT_FOUND: &str = "404 Message Not Found";
const NO_RESULTS: &str = "404 No Results";
const TOO_MANY: &str = "413 Too Many Results";

/// False if no stream allows it.
pub fn get(broker: &mut Broker, request: Request) -> bool {
    let allows =
        |key: &_| broker.streams.get(*key).is_some_and(|stream| stream.config().allow_direct);
    let key =
        request.found.filter(allows).or_else(|| broker.streams.direct_mirror_of(request.stream));
    let Some((key, Ok((stream, cx)))) = key.map(|key| (key, broker.stream(key))) else {
        return false;
    };
    let reply = request.message.reply;
    let batch =
        parse(request).and_then(|wanted| match wanted.batch > 0 || !wanted.multi_last.is_empty() {
            true => Batch::start(wanted, &mut stream.log).map(Some),
            false => {
                let seq = wanted.find(&mut stream.log).ok_or(NOT_FOUND)?;
                send_message(stream, seq, &wanted, None, reply, cx).map(|_| None).ok_or(NOT_FOUND)
            }
        });
    match batch {
        Ok(None) => {}
        Err(status) => send_status(stream, Builder::status(status), reply, cx),
        Ok(Some(mut batch)) => {
            let condition = Condition { stream: Some(stream.id()), on_failure: OnFailure::Status };
            let to = reply.to_owned();
            let step = Box::new(move |broker: &mut Broker| {
                broker.stream(key).map_or(true, |(stream, cx)| batch.send_slice(stream, &to, cx))
            });
            broker.start_task(Task {
                client: Some(request.caller.client),
                reply: reply.into(),
                condition,
                step,
            });
        }
    }
    true
}

pub(super) fn parse(request: Request) -> Result<GetMessageRequest, &'static str> {
    if request.check_api_level().is_err() {
        return Err("412 Required Api Level");
    }
    let mut wanted = match request.message.body {
        [] => GetMessageRequest::default(),
        body => api::parse_request(body).map_err(|_| "408 Malformed Request")?,
    };
    let (is_multi, is_last) = (!wanted.multi_last.is_empty(), !wanted.last_by_subj.is_empty());
    let is_blank = wanted.is_blank() && !is_multi;
    if !request.consumer.is_empty() {
        // What follows the stream's name is a subject.
        let dot = if request.rest.is_empty() { "" } else { "." };
        wanted.last_by_subj = [request.consumer, dot, request.rest].concat();
        let is_bare =
            is_blank && wanted.batch == 0 && wanted.up_to_seq == 0 && wanted.up_to_time.is_none();
        return if is_bare { Ok(wanted) } else { Err("408 Bad Request") };
    }
    let conflicts = wanted.is_contradictory()
        || (is_last && (wanted.batch > 0 || is_multi))
        || (is_multi && !wanted.next_by_subj.is_empty())
        || (wanted.up_to_seq > 0 && wanted.up_to_time.is_some());
    match (is_blank, conflicts) {
        (true, _) => Err("408 Empty Request"),
        (_, true) => Err("408 Bad Request"),
        _ => Ok(wanted),
    }
}

/// Where a batch stands, which each of its messages and its end say.
#[derive(Clone, Copy)]
struct BatchProgress {
    pending: u64,
    previous: u64,
}

impl BatchProgress {
    fn add_to(self, headers: Builder) -> Builder {
        headers.with("Nats-Num-Pending", self.pending).with("Nats-Last-Sequence", self.previous)
    }
}

enum Selection {
    From { seq: u64, filters: Vec<String> },
    Searching(LastOfEach),
    Found(LastOfEach),
}

struct Batch {
    wanted: GetMessageRequest,
    rest: Selection,
    progress: BatchProgress,
    messages: i64,
    bytes: usize,
}

impl Batch {
    fn start(wanted: GetMessageRequest, log: &mut Log) -> Result<Self, &'static str> {
        let (rest, pending) = if wanted.multi_last.is_empty() {
            let filters =
                Vec::from_iter(Some(wanted.next_by_subj.clone()).filter(|it| !it.is_empty()));
            let seq = wanted.start(log);
            let pending = log.count_from(seq, &filters);
            (Selection::From { seq, filters }, pending)
        } else {
            (Selection::Searching(last_of_each(&wanted, log)?), 0)
        };
        Ok(Self {
            wanted,
            rest,
            progress: BatchProgress { pending, previous: 0 },
            messages: 0,
            bytes: 0,
        })
    }

    fn next(&mut self, log: &mut Log) -> Option<u64> {
        let reaches = |amount: i64, limit: i64| limit > 0 && amount >= limit;
        let is_full =
            self.bytes >= MAX_DIRECT_BATCH || reaches(self.bytes as i64, self.wanted.max_bytes);
        match &mut self.rest {
            _ if is_full || reaches(self.messages, self.wanted.batch) => None,
            Selection::From { seq, filters } => {
                log.next(*seq, filters).inspect(|found| *seq = found + 1)
            }
            Selection::Searching(_) => None,
            Selection::Found(last) => last.take_first(log),
        }
    }

    /// True once it is known which messages to send.
    fn search_slice(&mut self, log: &mut Log, cx: &mut Context) -> Result<bool, &'static str> {
        let Selection::Searching(last) = &mut self.rest else { return Ok(true) };
        if !last.search(log, &self.wanted.multi_last, &mut cx.turn) {
            return Ok(false);
        }
        if last.found.is_empty() || last.has_too_many() {
            return Err(if last.found.is_empty() { NO_RESULTS } else { TOO_MANY });
        }
        last.found.retain(|seq, _| *seq >= self.wanted.seq);
        self.progress.pending = last.found.len() as u64;
        self.rest = Selection::Found(std::mem::take(last));
        Ok(true)
    }

    /// True once it has sent its end.
    fn send_slice(&mut self, stream: &mut Stream, reply: &str, cx: &mut Context) -> bool {
        match self.search_slice(&mut stream.log, cx) {
            Ok(true) => {}
            Ok(false) => return false,
            Err(status) => {
                send_status(stream, Builder::status(status), reply, cx);
                return true;
            }
        }
        while let Some(seq) = self.next(&mut stream.log) {
            (self.messages, self.progress.pending) =
                (self.messages + 1, self.progress.pending.saturating_sub(1));
            if let Some(size) =
                send_message(stream, seq, &self.wanted, Some(self.progress), reply, cx)
            {
                (self.bytes, self.progress.previous) = (self.bytes + size, seq);
            }
            if cx.turn.is_over() {
                return false;
            }
        }
        let end = self.progress.add_to(Builder::status("204 EOB"));
        let status = match &self.rest {
            Selection::Searching(last) | Selection::Found(last) => {
                end.with("Nats-UpTo-Sequence", last.up_to)
            }
            Selection::From { .. } if self.progress.previous == 0 => Builder::status(NOT_FOUND),
            Selection::From { .. } => end,
        };
        send_status(stream, status, reply, cx);
        true
    }
}

fn last_of_each(wanted: &GetMessageRequest, log: &mut Log) -> Result<LastOfEach, &'static str> {
    match (wanted.up_to_time, wanted.up_to_seq) {
        (Some(time), _) => Ok(LastOfEach::up_to(log.seq_at_time(time.0) - 1)),
        (None, 0) => Ok(LastOfEach::newest(log)),
        (None, seq) if seq > log.totals().last_seq => Err(NO_RESULTS),
        (None, seq) => Ok(LastOfEach::up_to(seq)),
    }
}

/// Gives the size of the message, if there is one.
fn send_message(
    stream: &mut Stream,
    seq: u64,
    wanted: &GetMessageRequest,
    progress: Option<BatchProgress>,
    reply: &str,
    cx: &mut Context,
) -> Option<usize> {
    let label = stream.label().clone();
    let stored = stream.log.read(seq)?;
    let headers = progress
        .into_iter()
        .fold(describe(&label.name, &stored), |headers, progress| progress.add_to(headers));
    let headers = if wanted.no_hdr { Vec::new() } else { headers.finish() };
    cx.turn.spend(2);
    cx.turn.spend_on_message(stored.body.len());
    cx.send_after_commit(
        Some(label.id),
        OnFailure::Status,
        &Message::new(reply, &headers, stored.body),
    );
    Some(stored.subject.len() + stored.headers.len() + stored.body.len())
}

fn send_status(stream: &Stream, status: Builder, reply: &str, cx: &mut Context) {
    cx.send_after_commit(
        Some(stream.id()),
        OnFailure::Status,
        &Message::new(reply, &status.finish(), &[]),
    );
}
