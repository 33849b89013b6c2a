//! A stream's info, with its subjects and its deleted sequences if they are asked for.

use serde_json::{Map, Value, json};

use super::{Request, Slices};
use crate::broker::Broker;
use crate::broker::errors::{ApiResult, refuse_if};
use crate::broker::keys::StreamKey;
use crate::broker::levels;
use crate::broker::limits::{MAX_DELETED_LISTED, SLICE, SUBJECTS_PER_PAGE};
use crate::protocol::api::{ApiError, StreamInfo, StreamInfoRequest, Time, merge};
use crate::store::Log;

pub fn describe(broker: &mut Broker, key: StreamKey) -> ApiResult<StreamInfo> {
    let (stream, cx) = broker.stream(key)?;
    let (created, mut config, state) =
        (Time(stream.id() as i64), stream.config().clone(), stream.state());
    cx.turn.spend(16 + config.sources.len());
    let required = levels::of_stream(&config);
    levels::add_server_metadata(&mut config.metadata, required);
    let Broker { streams, context: cx, .. } = broker;
    let mirror = config.mirror.as_ref().map(|mirror| streams.source_info(key, mirror, cx));
    let sources =
        config.sources.iter().map(|source| streams.source_info(key, source, cx)).collect();
    let domain = cx.host.domain.clone().unwrap_or_default();
    Ok(StreamInfo {
        config,
        created,
        state,
        domain,
        cluster: None,
        mirror,
        sources,
        ts: Time(cx.now),
    })
}

pub fn info(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    let StreamInfoRequest { offset, deleted_details, subjects_filter } =
        request.parse_or_default()?;
    let key = request.key()?;
    let mut info = describe(broker, key)?;
    let wanted = if deleted_details { info.state.num_deleted } else { 0 };
    let why = format_args!("more than {MAX_DELETED_LISTED} deleted messages cannot be listed");
    refuse_if(wanted > MAX_DELETED_LISTED as u64, ApiError::BAD_REQUEST, why)?;
    let mut deleted = DeletedSearch {
        from: info.state.first_seq,
        last: info.state.last_seq,
        wanted,
        found: Vec::new(),
    };
    let offset = offset.max(0) as usize;
    let mut subjects = SubjectPage {
        next: (!subjects_filter.is_empty()).then(Vec::new),
        filter: subjects_filter,
        offset,
        ..SubjectPage::default()
    };
    Ok(Box::new(move |broker| {
        let (stream, cx) = broker.stream(key)?;
        while !(deleted.search_slice(&mut stream.log) && subjects.list_slice(&mut stream.log)) {
            cx.turn.spend(SLICE);
            if cx.turn.is_over() {
                return Ok(None);
            }
        }
        info.state.deleted = std::mem::take(&mut deleted.found);
        let mut response = json!({"total": 0, "offset": 0, "limit": 0});
        if subjects.total > 0 {
            response =
                json!({"total": subjects.total, "offset": offset, "limit": SUBJECTS_PER_PAGE});
        }
        merge(&mut response, json!(info));
        if !subjects.shown.is_empty() {
            response["state"]["subjects"] = std::mem::take(&mut subjects.shown).into();
        }
        Ok(Some(response))
    }))
}

struct DeletedSearch {
    from: u64,
    last: u64,
    wanted: u64,
    found: Vec<u64>,
}

impl DeletedSearch {
    /// True once it is done.
    fn search_slice(&mut self, log: &mut Log) -> bool {
        for _ in 0..SLICE {
            let missing = self.wanted - self.found.len() as u64;
            if missing == 0 || self.from > self.last {
                return true;
            }
            let next =
                log.next(self.from, &[]).map_or(self.last + 1, |next| next.min(self.last + 1));
            self.found.extend((self.from..next).take(missing as usize));
            self.from = next + 1;
        }
        false
    }
}

#[derive(Default)]
struct SubjectPage {
    filter: String,
    offset: usize,
    /// Where the next slice starts, until it is done.
    next: Option<Vec<u8>>,
    total: usize,
    shown: Map<String, Value>,
}

impl SubjectPage {
    /// True once it is done.
    fn list_slice(&mut self, log: &mut Log) -> bool {
        if let Some(start) = &self.next {
            let slice = log.list_slice(&self.filter, start, SLICE);
            self.next = slice.next;
            for (name, state) in slice.subjects {
                if self.total >= self.offset && self.shown.len() < SUBJECTS_PER_PAGE {
                    self.shown.insert(name.to_string(), state.messages.into());
                }
                self.total += 1;
            }
        }
        self.next.is_none()
    }
}
