//! Direct get, which answers with the messages themselves and with statuses instead of JSON.

use super::lacks_api_level;
use crate::broker::Broker;
use crate::broker::bus::Bus;
use crate::broker::held::OnFailure;
use crate::broker::limits::{MAX_DIRECT_BATCH, MAX_DIRECT_SUBJECTS};
use crate::broker::stream::{Stream, describe};
use crate::protocol::api::{self, GetMessageRequest};
use crate::protocol::wire::Message;
use crate::protocol::wire::headers::Builder;

const NOT_FOUND: &str = "404 Message Not Found";
const NO_RESULTS: &str = "404 No Results";

impl Broker {
    /// `names` is the stream, and perhaps a subject. False if no stream allows it.
    pub(super) fn direct_get(&mut self, names: &str, message: &Message) -> bool {
        let (name, subject) = names.split_once('.').unwrap_or((names, ""));
        let slots = &self.catalogue.slots;
        let own = self.catalogue.key(name).ok().filter(|key| slots[*key].config.allow_direct);
        let mirror = || {
            let mut mirrors = slots.iter().filter(|(_, slot)| slot.config.mirror_direct);
            mirrors
                .find(|(_, slot)| {
                    slot.config.mirror.as_ref().is_some_and(|mirror| mirror.name == name)
                })
                .map(|(key, _)| key)
        };
        let Some(Ok((stream, bus))) = own.or_else(mirror).map(|key| self.stream(key)) else {
            return false;
        };
        let mut answer = Answer { stream, bus, reply: message.reply, previous: 0, bytes: 0 };
        if let Err(status) = parse(subject, message).and_then(|request| answer.send(&request)) {
            answer.end(Builder::status(status));
        }
        true
    }
}

fn parse(subject: &str, message: &Message) -> Result<GetMessageRequest, &'static str> {
    if lacks_api_level(message) {
        return Err("412 Required Api Level");
    }
    let mut request = match message.body {
        [] => GetMessageRequest::default(),
        body => api::from_json(body).map_err(|_| "408 Malformed Request")?,
    };
    let (is_multi, is_last) = (!request.multi_last.is_empty(), !request.last_by_subj.is_empty());
    let is_blank = request.is_blank() && !is_multi;
    if !subject.is_empty() {
        request.last_by_subj = subject.into();
        let is_bare = is_blank
            && request.batch == 0
            && request.up_to_seq == 0
            && request.up_to_time.is_none();
        return if is_bare { Ok(request) } else { Err("408 Bad Request") };
    }
    let conflicts = request.is_contradictory()
        || (is_last && (request.batch > 0 || is_multi))
        || (is_multi && !request.next_by_subj.is_empty())
        || (request.up_to_seq > 0 && request.up_to_time.is_some());
    match (is_blank, conflicts) {
        (true, _) => Err("408 Empty Request"),
        (_, true) => Err("408 Bad Request"),
        _ => Ok(request),
    }
}

struct Answer<'a> {
    stream: &'a mut Stream,
    bus: &'a mut Bus,
    reply: &'a str,
    /// The sequence sent last, and the bytes sent so far.
    previous: u64,
    bytes: usize,
}

impl Answer<'_> {
    fn send(&mut self, request: &GetMessageRequest) -> Result<(), &'static str> {
        if !request.multi_last.is_empty() {
            return self.send_last_of_each(request);
        }
        let log = &mut self.stream.log;
        if request.batch <= 0 {
            let seq = request.find(log).ok_or(NOT_FOUND)?;
            return self.send_message(seq, None, request).ok_or(NOT_FOUND);
        }
        let filters =
            Vec::from_iter(Some(request.next_by_subj.clone()).filter(|filter| !filter.is_empty()));
        let mut from = request.start(log);
        let mut pending = log.count_from(from, &filters);
        for _ in 0..request.batch {
            let Some(seq) = self.stream.log.next(from, &filters).filter(|_| !self.is_full(request))
            else {
                break;
            };
            (from, pending) = (seq + 1, pending.saturating_sub(1));
            self.send_message(seq, Some(pending), request);
        }
        if self.previous == 0 {
            return Err(NOT_FOUND);
        }
        self.end(self.end_of_batch(pending));
        Ok(())
    }

    fn send_last_of_each(&mut self, request: &GetMessageRequest) -> Result<(), &'static str> {
        let log = &mut self.stream.log;
        let limit = match (request.up_to_time, request.up_to_seq) {
            (Some(time), _) => log.seq_at_time(time.0) - 1,
            (None, 0) => log.totals().last_seq,
            (None, seq) if seq > log.totals().last_seq => return Err(NO_RESULTS),
            (None, seq) => seq,
        };
        let seqs = log.last_per_subject(&request.multi_last, limit);
        match seqs.len() {
            0 => return Err(NO_RESULTS),
            count if count > MAX_DIRECT_SUBJECTS => return Err("413 Too Many Results"),
            _ => {}
        }
        let wanted = &seqs[seqs.partition_point(|seq| *seq < request.seq)..];
        let mut pending = wanted.len() as u64;
        for seq in
            wanted.iter().take(if request.batch > 0 { request.batch as usize } else { usize::MAX })
        {
            if !self.is_full(request) {
                pending -= 1;
                self.send_message(*seq, Some(pending), request);
            }
        }
        self.end(self.end_of_batch(pending).with("Nats-UpTo-Sequence", limit));
        Ok(())
    }

    fn is_full(&self, request: &GetMessageRequest) -> bool {
        self.bytes >= MAX_DIRECT_BATCH
            || (request.max_bytes > 0 && self.bytes as i64 >= request.max_bytes)
    }

    /// `pending` is given for a message of a batch.
    fn send_message(
        &mut self,
        seq: u64,
        pending: Option<u64>,
        request: &GetMessageRequest,
    ) -> Option<()> {
        let stored = self.stream.log.read(seq)?;
        let mut headers = describe(&self.stream.config.name, &stored);
        if let Some(pending) = pending {
            headers =
                headers.with("Nats-Num-Pending", pending).with("Nats-Last-Sequence", self.previous);
        }
        let headers = if request.no_hdr { Vec::new() } else { headers.finish() };
        self.bus.after_commit(
            self.stream.id,
            OnFailure::Status,
            &Message::new(self.reply, &headers, stored.body),
        );
        self.bytes += stored.subject.len() + stored.headers.len() + stored.body.len();
        self.previous = seq;
        Some(())
    }

    fn end_of_batch(&self, pending: u64) -> Builder {
        Builder::status("204 EOB")
            .with("Nats-Num-Pending", pending)
            .with("Nats-Last-Sequence", self.previous)
    }

    fn end(&mut self, status: Builder) {
        self.bus.after_commit(
            self.stream.id,
            OnFailure::Status,
            &Message::new(self.reply, &status.finish(), &[]),
        );
    }
}
