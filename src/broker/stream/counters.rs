//! Counters (ADR-49). A publisher sends an increment, and the stream stores the subject's new total.

use std::borrow::Cow;
use std::collections::BTreeMap;

use num_bigint::BigInt;
use serde::Deserialize;

use super::Stream;
use super::checks::Accepted;
use super::publish_headers::PublishHeaders;
use crate::broker::context::Context;
use crate::broker::errors::{ApiResult, refuse_if};
use crate::protocol::api::ApiError;
use crate::protocol::wire::headers::{self, Builder};

const SOURCES_HEADER: &str = "Nats-Counter-Sources";

/// The last total heard from each source of a counter, by stream and subject.
type Sources = BTreeMap<String, BTreeMap<String, String>>;

/// An integer of any size. Nearly all fit in a word, and then cost no allocation.
enum Integer {
    Small(i64),
    Large(BigInt),
}

impl Integer {
    /// Decimal digits, after an optional sign.
    fn parse(text: &[u8]) -> Option<Self> {
        if let Ok(small) = str::from_utf8(text).ok()?.parse() {
            return Some(Self::Small(small));
        }
        is_integer(text).then(|| BigInt::parse_bytes(text, 10)).flatten().map(Self::Large)
    }

    fn large(self) -> BigInt {
        match self {
            Self::Small(small) => small.into(),
            Self::Large(large) => large,
        }
    }

    /// The body of the message that holds the sum.
    fn body_after_adding(self, other: Self) -> Vec<u8> {
        let body = |digits: &str| [b"{\"val\":\"", digits.as_bytes(), b"\"}"].concat();
        if let (Self::Small(a), Self::Small(b)) = (&self, &other)
            && let Some(sum) = a.checked_add(*b)
        {
            return body(itoa::Buffer::new().format(sum));
        }
        body(&(self.large() + other.large()).to_string())
    }
}

fn is_integer(text: &[u8]) -> bool {
    let digits = text.strip_prefix(b"+").or_else(|| text.strip_prefix(b"-")).unwrap_or(text);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

fn invalid_increment() -> ApiError {
    ApiError::of(ApiError::COUNTER_INCREMENT_INVALID, "message counter increment is invalid")
}

fn broken() -> ApiError {
    ApiError::of(ApiError::COUNTER_BROKEN, "message counter is broken")
}

fn total_in(body: &[u8]) -> ApiResult<Integer> {
    #[derive(Deserialize)]
    struct Body<'a> {
        #[serde(borrow)]
        val: Cow<'a, str>,
    }
    let body = serde_json::from_slice::<Body>(body).ok();
    body.and_then(|body| Integer::parse(body.val.as_bytes())).ok_or_else(broken)
}

/// What a counter's last message says.
fn read_counter(block: &[u8], body: &[u8]) -> ApiResult<(Integer, Sources)> {
    let sources = headers::get(block, SOURCES_HEADER).filter(|json| !json.is_empty());
    let sources = sources.map(serde_json::from_slice).transpose().map_err(|_| broken())?;
    Ok((total_in(body)?, sources.unwrap_or_default()))
}

fn set_header(message: &mut Accepted, name: &str, value: &str) {
    message.headers = match headers::get(&message.headers, name) {
        Some(_) => headers::replacing(&message.headers, name, value).into(),
        None => Builder::extending(&message.headers).with(name, value).finish().into(),
    };
}

/// A source sends its own total. This notes that, and gives how much it has changed.
fn change_of_source(
    message: &mut Accepted,
    source_header: &[u8],
    sources: &mut Sources,
) -> ApiResult<Integer> {
    let header = String::from_utf8_lossy(source_header);
    let mut fields = header.split(' ');
    let (stream, subject) =
        (fields.next().unwrap_or_default(), fields.nth(3).unwrap_or(&message.subject));
    let total = total_in(&message.body)?.large();
    let before =
        sources.entry(stream.into()).or_default().insert(subject.into(), total.to_string());
    let before = before.map_or(Some(Integer::Small(0)), |text| Integer::parse(text.as_bytes()));
    let change = total - before.ok_or_else(broken)?.large();
    set_header(message, "Nats-Incr", &change.to_string());
    Ok(Integer::Large(change))
}

impl Stream {
    /// Checks a publisher's increment, if the message has one.
    pub(super) fn check_increment(&self, found: &PublishHeaders, body: &[u8]) -> ApiResult<()> {
        let Some(increment) = found.increment else { return Ok(()) };
        if !is_integer(increment) {
            return Err(invalid_increment());
        }
        let is_off = !self.config.allow_msg_counter;
        refuse_if(is_off, ApiError::COUNTERS_DISABLED, "message counters is disabled")?;
        refuse_if(!body.is_empty(), ApiError::COUNTER_HAS_PAYLOAD, "message counter has payload")?;
        let conflicting = [
            found.rollup,
            found.expected_stream,
            found.expected_last_id,
            found.expected_last_seq,
            found.expected_last_subject_seq,
            found.expected_subject,
        ];
        if conflicting.iter().any(Option::is_some) { Err(invalid_increment()) } else { Ok(()) }
    }

    /// Makes the message hold its counter's new total. `in_batch` is the counter's last message,
    /// if that is in the same batch and so not stored yet.
    pub(super) fn add_increment(
        &mut self,
        message: &mut Accepted,
        found: &PublishHeaders,
        in_batch: Option<&Accepted>,
        cx: &mut Context,
    ) -> ApiResult<()> {
        let increment = found.increment.ok_or_else(|| {
            ApiError::of(
                ApiError::COUNTER_INCREMENT_MISSING,
                "message counter increment is missing",
            )
        })?;
        let (total, mut sources) = match (in_batch, self.log.subject_state(&message.subject)) {
            (Some(last), _) => read_counter(&last.headers, &last.body)?,
            (None, Some(state)) => {
                let last = self.log.read(state.last).ok_or_else(broken)?;
                read_counter(last.headers, last.body)?
            }
            (None, None) => (Integer::Small(0), Sources::new()),
        };
        let change = match found.source {
            Some(source) => change_of_source(message, source, &mut sources)?,
            None => Integer::parse(increment).ok_or_else(invalid_increment)?,
        };
        message.body = total.body_after_adding(change).into();
        if !sources.is_empty() {
            let json = serde_json::to_string(&sources).map_err(|_| broken())?;
            set_header(message, SOURCES_HEADER, &json);
        }
        // Reading and writing a long number in decimal costs far more than copying it.
        cx.turn.spend(1 + message.body.len() / 16);
        self.check_size(message)
    }
}
