//! The headers that tell a stream what to do with a message.

use std::borrow::Cow;

use crate::broker::errors::{ApiResult, refuse_if};
use crate::broker::limits::SECOND;
use crate::protocol::api::ApiError;
use crate::protocol::go_duration;
use crate::protocol::wire::headers;

/// The first value of each that is not empty.
#[derive(Default)]
pub struct PublishHeaders<'a> {
    pub id: Option<&'a [u8]>,
    pub expected_stream: Option<&'a [u8]>,
    pub expected_last_seq: Option<&'a [u8]>,
    pub expected_last_subject_seq: Option<&'a [u8]>,
    /// The filter that `expected_last_subject_seq` is about, if not the message's own subject.
    pub expected_subject: Option<&'a [u8]>,
    pub expected_last_id: Option<&'a [u8]>,
    pub source: Option<&'a [u8]>,
    pub increment: Option<&'a [u8]>,
    pub batch_id: Option<&'a [u8]>,
    pub batch_seq: Option<&'a [u8]>,
    pub batch_commit: Option<&'a [u8]>,
    pub required_level: Option<&'a [u8]>,
    /// It has a header that is meant for the server, and is not stored as it is.
    pub needs_cleaning: bool,
    /// All the headers, if any is about a schedule.
    pub scheduling: Option<&'a [u8]>,
    pub rollup: Option<&'a [u8]>,
    ttl: Option<&'a [u8]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ttl {
    Seconds(i64),
    /// It outlives even the stream's age limit.
    Never,
}

impl Ttl {
    /// Zero seconds is no time to live.
    pub fn parse(value: &[u8]) -> ApiResult<Option<Self>> {
        let text = String::from_utf8_lossy(value);
        if text.eq_ignore_ascii_case("never") {
            return Ok(Some(Self::Never));
        }
        let seconds = match go_duration::parse(&text) {
            Some(duration) => (duration >= SECOND).then_some(duration / SECOND),
            None => text.parse().ok().filter(|seconds| *seconds >= 0),
        };
        let seconds = seconds.ok_or_else(|| {
            ApiError::of(ApiError::MESSAGE_TTL_INVALID, "invalid per-message TTL")
        })?;
        Ok((seconds > 0).then_some(Self::Seconds(seconds)))
    }
}

/// Which earlier messages a message replaces.
#[derive(Debug, Clone, Copy)]
pub enum Rollup {
    Subject,
    All,
}

/// Decimal digits, with no sign.
pub fn parse_count(digits: &[u8]) -> Option<u64> {
    let count = digits.iter().try_fold(0_u64, |count, digit| {
        count.checked_mul(10)?.checked_add(char::from(*digit).to_digit(10)?.into())
    });
    count.filter(|_| !digits.is_empty())
}

impl<'a> PublishHeaders<'a> {
    #[inline]
    pub fn read(block: &'a [u8]) -> Self {
        if block.is_empty() { Self::default() } else { Self::parse(block) }
    }

    fn parse(block: &'a [u8]) -> Self {
        let mut found = Self::default();
        for (name, value) in headers::strict_fields(block) {
            let (field, value) = match name.strip_prefix(b"Nats-").unwrap_or_default() {
                b"Msg-Id" => (&mut found.id, value),
                b"Expected-Stream" => (&mut found.expected_stream, value),
                b"Expected-Last-Sequence" => (&mut found.expected_last_seq, value),
                b"Expected-Last-Subject-Sequence" => (&mut found.expected_last_subject_seq, value),
                b"Expected-Last-Subject-Sequence-Subject" => (&mut found.expected_subject, value),
                b"Expected-Last-Msg-Id" => (&mut found.expected_last_id, value),
                b"Rollup" => (&mut found.rollup, value),
                b"TTL" => (&mut found.ttl, value),
                b"Stream-Source" => (&mut found.source, value),
                b"Incr" => (&mut found.increment, value),
                b"Batch-Id" => (&mut found.batch_id, value),
                b"Batch-Sequence" => (&mut found.batch_seq, value),
                b"Required-Api-Level" => (&mut found.required_level, value),
                b"Schedule" | b"Schedule-Time-Zone" | b"Schedule-Next" | b"Scheduler" => {
                    (&mut found.scheduling, block)
                }
                b"Batch-Commit" => {
                    // Even an empty one counts, and is refused.
                    found.batch_commit.get_or_insert(value);
                    continue;
                }
                b"Request-Info" | b"Trace-Dest" => {
                    found.needs_cleaning = true;
                    continue;
                }
                _ => continue,
            };
            *field = field.or(Some(value).filter(|value| !value.is_empty()));
        }
        found
    }

    /// Only the broker may say that a message came from a source.
    pub fn refuse_source(&self) -> ApiResult<()> {
        let why = "message stream source header is not allowed";
        refuse_if(self.source.is_some(), ApiError::MESSAGE_SOURCE_HDR_NOT_ALLOWED, why)
    }

    /// What `expected_last_subject_seq` is about, for a message on `subject`.
    pub fn expected_filter(&self, subject: &'a str) -> Cow<'a, str> {
        self.expected_subject.map_or(subject.into(), String::from_utf8_lossy)
    }

    pub fn ttl(&self) -> ApiResult<Option<Ttl>> {
        self.ttl.map_or(Ok(None), Ttl::parse)
    }

    pub fn rollup(&self) -> ApiResult<Option<Rollup>> {
        match self.rollup {
            None => Ok(None),
            Some(value) if value.eq_ignore_ascii_case(b"sub") => Ok(Some(Rollup::Subject)),
            Some(value) if value.eq_ignore_ascii_case(b"all") => Ok(Some(Rollup::All)),
            Some(other) => {
                let why = format!("rollup value invalid: {:?}", String::from_utf8_lossy(other));
                Err(ApiError::of(ApiError::STREAM_ROLLUP_FAILED, why))
            }
        }
    }
}
