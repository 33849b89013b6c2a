//! A wildcard such as `orders.*.paid` can have a million subjects to look at. A request's search is
//! therefore first run in slices, for nothing. The log keeps what it finds, so that the request's
//! handler can then run it in one short step.

use super::routes::Route;
use super::{Request, direct};
use crate::broker::Broker;
use crate::broker::keys::ClientId;
use crate::broker::limits::STEPS_PER_TURN;
use crate::broker::pending_replies::{Condition, OnFailure, OwnedMessage};
use crate::broker::stream::{PublishHeaders, Stream};
use crate::broker::tasks::{Step, Task};
use crate::protocol::api::{CreateConsumerRequest, DeliverPolicy, GetMessageRequest, PurgeRequest};
use crate::protocol::wire::Message;
use crate::store::Log;

/// Runs a slice of the search that a request will need. False if that was not all of it. A request
/// that cannot be read needs none.
pub type Search = fn(&mut Stream, Request) -> bool;

impl Broker {
    /// True if the request must wait for its search, and will be handled after that.
    pub(super) fn search_first(&mut self, route: &'static Route, request: Request) -> bool {
        if route.search.is_none() || self.search_slice(route, request) {
            return false;
        }
        let (message, caller) = (OwnedMessage::new(&request.message), request.caller);
        let step = Box::new(move |broker: &mut Self| {
            let message = &message.borrow();
            let routed = broker.route(message, caller);
            let is_done = routed.is_none_or(|(route, request)| broker.search_slice(route, request));
            if is_done
                && !routed.is_some_and(|(route, request)| broker.defer_or_handle(route, request))
            {
                broker.send_no_responders(caller.client, message);
            }
            is_done
        });
        self.start_search(caller.client, step);
        true
    }

    /// The same for a published message that expects a wildcard's last sequence.
    pub(in crate::broker) fn search_before_storing(
        &mut self,
        message: &Message,
        from: ClientId,
    ) -> bool {
        if self.search_expected(message) {
            return false;
        }
        let message = OwnedMessage::new(message);
        let step = Box::new(move |broker: &mut Self| {
            let message = &message.borrow();
            let is_done = broker.search_expected(message);
            if is_done && !broker.capture_at_once(message, Some(from)) {
                broker.send_no_responders(from, message);
            }
            is_done
        });
        self.start_search(from, step);
        true
    }

    fn start_search(&mut self, client: ClientId, step: Step) {
        // If the stream fails or goes meanwhile, what follows the search says so.
        let condition = Condition { stream: None, on_failure: OnFailure::Nothing };
        self.start_task(Task { client: Some(client), reply: String::new(), condition, step });
    }

    fn search_expected(&mut self, message: &Message) -> bool {
        let key = has_wildcard_in(message.headers).then(|| self.streams.capturing(message.subject));
        let Some(Ok((stream, cx))) = key.flatten().map(|key| self.stream(key)) else { return true };
        let is_done = !stream.log.has_many_subjects() || {
            let filter = PublishHeaders::read(message.headers).expected_subject;
            run(stream, filter, |it, log| log.last_matching(&[String::from_utf8_lossy(it).into()]))
        };
        cx.turn.spend(if is_done { 0 } else { STEPS_PER_TURN });
        is_done
    }

    fn search_slice(&mut self, route: &Route, request: Request) -> bool {
        let (Some(search), Ok((stream, cx))) = (route.search, self.named_stream(request)) else {
            return true;
        };
        let is_done = !stream.log.has_many_subjects() || search(stream, request);
        cx.turn.spend(if is_done { 0 } else { STEPS_PER_TURN });
        is_done
    }
}

fn has_wildcard(Request { message, .. }: Request) -> bool {
    has_wildcard_in(message.subject.as_bytes()) || has_wildcard_in(message.body)
}

fn has_wildcard_in(text: &[u8]) -> bool {
    memchr::memchr2(b'*', b'>', text).is_some()
}

fn run<T, R>(
    stream: &mut Stream,
    wanted: Option<T>,
    search: impl FnOnce(T, &mut Log) -> R,
) -> bool {
    wanted.is_none_or(|wanted| stream.log.in_slice(|log| search(wanted, log)).is_some())
}

pub fn get(stream: &mut Stream, request: Request) -> bool {
    let wanted = has_wildcard(request).then(|| direct::parse(request).ok()).flatten();
    run(stream, wanted, |wanted: GetMessageRequest, log| {
        if wanted.batch > 0 && !wanted.next_by_subj.is_empty() {
            let start = wanted.start(log);
            Some(log.count_from(start, &[wanted.next_by_subj]))
        } else {
            wanted.find(log)
        }
    })
}

/// A purge that keeps some messages counts them first.
pub fn purge(stream: &mut Stream, request: Request) -> bool {
    let wanted = request.parse::<PurgeRequest>().ok();
    let wanted = wanted.filter(|wanted| wanted.keep > 0 && !wanted.filter.is_empty());
    run(stream, wanted, |wanted, log| log.count_from(0, &[wanted.filter]))
}

pub fn create_consumer(stream: &mut Stream, request: Request) -> bool {
    let wanted = has_wildcard(request).then(|| request.parse().ok()).flatten();
    run(stream, wanted, |CreateConsumerRequest { config, .. }, log| {
        let start = match config.deliver_policy {
            DeliverPolicy::New => return 0,
            DeliverPolicy::Last => log.last_matching(config.filters()).unwrap_or(0),
            DeliverPolicy::ByStartTime => {
                log.seq_at_time(config.opt_start_time.unwrap_or_default().0)
            }
            _ => config.opt_start_seq,
        };
        log.count_from(start, config.filters())
    })
}

pub fn count_unread(stream: &mut Stream, request: Request) -> bool {
    stream.consumer(request.consumer).map_or(true, |(consumer, log)| consumer.count_slice(log))
}
