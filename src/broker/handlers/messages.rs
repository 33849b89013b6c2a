//! Getting, deleting and purging stored messages.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::{Request, Slices, after_cleanup};
use crate::broker::Broker;
use crate::broker::consumer::Removal;
use crate::broker::errors::*;
use crate::broker::limits::MAX_SEQUENCE;
use crate::broker::stream::Purge;
use crate::protocol::api::{
    ApiError, DeleteMessageRequest, GetMessageRequest, PurgeRequest, StoredMessage, Time,
};
use crate::store::Log;

pub fn purge(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    let PurgeRequest { seq, filter, keep } = request.parse_or_default()?;
    bad_request_if((seq > 0 && keep > 0) || seq > MAX_SEQUENCE)?;
    let key = request.key()?;
    let (stream, cx) = broker.stream(key)?;
    refuse_if_sealed(stream.config())?;
    refuse_if(
        stream.config().deny_purge,
        ApiError::STREAM_PURGE_FAILED,
        "stream purge not permitted",
    )?;
    let [before, keep] = [seq, keep].map(|number| (number > 0).then_some(number));
    let started = stream
        .purge(Purge { filter: Some(&*filter).filter(|it| !it.is_empty()), before, keep }, cx);
    after_cleanup(key, started.err(), move |broker| {
        let (stream, _) = broker.stream(key)?;
        let purged = started.map_or_else(|cleanup| stream.take_purge_count(cleanup), Some);
        Ok(json!({"success": true, "purged": purged}))
    })
}

pub fn delete(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    bad_request_if(request.is_empty())?;
    let DeleteMessageRequest { seq, no_erase } = request.parse()?;
    let (stream, cx) = broker.named_stream(request)?;
    refuse_if_sealed(stream.config())?;
    let failed = |why: &str| Err(ApiError::of(ApiError::STREAM_MSG_DELETE_FAILED, why));
    if stream.config().deny_delete {
        return failed("message delete not permitted");
    }
    if !no_erase {
        stream.log.erase_on_removal(seq);
    }
    let totals = stream.log.totals();
    match stream.remove(seq, Removal::Single, cx) {
        true => Ok(json!({"success": true})),
        false if seq > totals.last_seq => failed("stream store EOF"),
        false if seq < totals.first_seq.max(1) => failed("no message found"),
        false => {
            Err(ApiError::of(ApiError::SEQUENCE_NOT_FOUND, format!("sequence {seq} not found")))
        }
    }
}

impl GetMessageRequest {
    pub(super) fn is_blank(&self) -> bool {
        self.seq == 0
            && self.last_by_subj.is_empty()
            && self.next_by_subj.is_empty()
            && self.start_time.is_none()
    }

    pub(super) fn is_contradictory(&self) -> bool {
        let (by_seq, by_time) = (self.seq > 0, self.start_time.is_some());
        (by_seq && by_time)
            || (!self.last_by_subj.is_empty()
                && (by_seq || by_time || !self.next_by_subj.is_empty()))
    }

    /// The sequence to look from.
    pub(super) fn start(&self, log: &mut Log) -> u64 {
        self.start_time.map_or(self.seq, |time| log.seq_at_time(time.0))
    }

    /// The one message that it asks for.
    pub(super) fn find(&self, log: &mut Log) -> Option<u64> {
        let start = self.start(log);
        if !self.next_by_subj.is_empty() {
            log.next(start, std::slice::from_ref(&self.next_by_subj))
        } else if !self.last_by_subj.is_empty() {
            log.last_matching(std::slice::from_ref(&self.last_by_subj))
        } else {
            Some(start)
        }
    }
}

pub fn get(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    bad_request_if(request.is_empty())?;
    let wanted: GetMessageRequest = request.parse()?;
    bad_request_if(
        wanted.batch > 0 || wanted.max_bytes > 0 || wanted.is_blank() || wanted.is_contradictory(),
    )?;
    let (stream, _) = broker.named_stream(request)?;
    let seq = wanted.find(&mut stream.log).unwrap_or(0);
    let Some(stored) = stream.log.read(seq) else {
        let mut lost = stream.log.damage().iter().flat_map(|damage| &damage.lost);
        return Err(match lost.any(|(first, last)| (*first..=*last).contains(&seq)) {
            true => store_failed(format_args!("message {seq} was lost to damage in the store")),
            false => ApiError::of(ApiError::MESSAGE_NOT_FOUND, "no message found"),
        });
    };
    let message = StoredMessage {
        subject: stored.subject.into(),
        seq,
        hdrs: STANDARD.encode(if wanted.no_hdr { &[] } else { stored.headers }),
        data: STANDARD.encode(stored.body),
        time: Time(stored.time),
    };
    Ok(json!({"message": message}))
}
