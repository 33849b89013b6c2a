//! Requests about all the streams: the account's totals, and the lists.

use serde_json::json;

use super::{Listed, Request, Slices, page, stream_info};
use crate::broker::errors::ApiResult;
use crate::broker::keys::{Caller, Privilege};
use crate::broker::limits::{INFOS_PER_PAGE, NAMES_PER_PAGE};
use crate::broker::{API_LEVEL, Broker};
use crate::protocol::api::{ListRequest, Storage};
use crate::protocol::monitor;

#[derive(Default, Clone, Copy)]
struct Counts {
    total: u64,
    errors: u64,
}

/// `natsy serve` makes requests of its own as the owner, so applications are shown only theirs.
#[derive(Default)]
pub struct ApiUsage {
    everyone: Counts,
    applications: Counts,
}

impl ApiUsage {
    pub(super) fn count(&mut self, caller: Caller, is_error: bool) {
        let applications =
            (caller.privilege == Privilege::Application).then_some(&mut self.applications);
        for counts in applications.into_iter().chain([&mut self.everyone]) {
            counts.total += 1;
            counts.errors += u64::from(is_error);
        }
    }

    pub fn of_applications(&self) -> monitor::ApiUsage {
        let Counts { total, errors } = self.applications;
        monitor::ApiUsage { total, errors, ..Default::default() }
    }

    fn seen_by(&self, caller: Caller) -> Counts {
        if caller.privilege == Privilege::Owner { self.everyone } else { self.applications }
    }
}

#[derive(Default)]
struct Usage {
    used: u64,
    reserved: i64,
}

pub fn info(broker: &mut Broker, Request { caller, .. }: Request) -> ApiResult<Slices> {
    let mut rest: Vec<String> =
        broker.streams.listed().map(|key| broker.streams.name(key).into()).collect();
    let (mut memory, mut file, mut streams, mut consumers) =
        (Usage::default(), Usage::default(), 0, 0);
    Ok(Box::new(move |broker| {
        while let Some(name) = rest.last() {
            if let Some(key) = broker.streams.find(name) {
                let (stream, cx) = broker.stream(key)?;
                if stream.is_opening() {
                    return Ok(None);
                }
                let usage =
                    if stream.config().storage == Storage::File { &mut file } else { &mut memory };
                usage.used += stream.log.totals().bytes;
                usage.reserved = usage.reserved.saturating_add(stream.config().max_bytes.max(0));
                (streams, consumers) = (streams + 1, consumers + stream.consumers.len());
                cx.turn.spend(1);
            }
            rest.pop();
            if !rest.is_empty() && broker.is_turn_over() {
                return Ok(None);
            }
        }
        let Counts { total, errors } = broker.api_usage.seen_by(caller);
        let mut info = json!({
            "memory": memory.used,
            "storage": file.used,
            "reserved_memory": memory.reserved,
            "reserved_storage": file.reserved,
            "streams": streams,
            "consumers": consumers,
            "limits": broker.context.host.account.limits.describe(),
            "api": {"level": API_LEVEL, "total": total, "errors": errors},
        });
        if let Some(domain) = &broker.context.host.domain {
            info["domain"] = domain.as_str().into();
        }
        Ok(Some(info))
    }))
}

/// A page of the streams that the request's subject overlaps.
fn stream_page(
    broker: &Broker,
    request: Request,
    limit: usize,
    describe: fn(&mut Broker, &str) -> ApiResult<Listed>,
) -> ApiResult<Slices> {
    let ListRequest { offset, subject } = request.parse_or_default()?;
    let streams = &broker.streams;
    let mut keys =
        if subject.is_empty() { streams.listed().collect() } else { streams.overlapping(&subject) };
    keys.retain(|key| !streams.is_staged(*key));
    page(
        "streams",
        (keys.iter().map(|key| streams.name(*key)), keys.len()),
        (offset, limit),
        describe,
    )
}

pub fn stream_names(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    stream_page(broker, request, NAMES_PER_PAGE, |_, name| Ok(Listed::Item(name.into())))
}

pub fn stream_list(broker: &mut Broker, request: Request) -> ApiResult<Slices> {
    stream_page(broker, request, INFOS_PER_PAGE, |broker, name| {
        let Some(key) = broker.streams.find(name) else { return Ok(Listed::Gone) };
        if broker.stream(key)?.0.is_opening() {
            return Ok(Listed::NotYet);
        }
        Ok(Listed::Item(json!(stream_info::describe(broker, key)?)))
    })
}
