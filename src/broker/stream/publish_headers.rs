//! The headers that tell a stream what to do with a message.

use crate::broker::errors::ApiResult;
use crate::broker::go_duration;
use crate::broker::limits::SECOND;
use crate::protocol::api::ApiError;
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
    /// The name of a header for a feature that this broker lacks.
    pub unsupported: Option<&'a [u8]>,
    pub rollup: Option<&'a [u8]>,
    ttl: Option<&'a [u8]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ttl {
    Seconds(i64),
    /// It outlives even the stream's age limit.
    Never,
}

/// Which earlier messages a message replaces.
#[derive(Debug, Clone, Copy)]
pub enum Rollup {
    Subject,
    All,
}

impl<'a> PublishHeaders<'a> {
    #[inline]
    pub fn read(block: &'a [u8]) -> Self {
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
                b"Incr" | b"Batch-Id" | b"Schedule" | b"Schedule-Next" | b"Scheduler" => {
                    (&mut found.unsupported, name)
                }
                _ => continue,
            };
            *field = field.or(Some(value).filter(|value| !value.is_empty()));
        }
        found
    }

    pub fn ttl(&self) -> ApiResult<Option<Ttl>> {
        let Some(text) = self.ttl.map(String::from_utf8_lossy) else { return Ok(None) };
        if text.eq_ignore_ascii_case("never") {
            return Ok(Some(Ttl::Never));
        }
        let seconds = match go_duration::parse(&text) {
            Some(duration) => (duration >= SECOND).then_some(duration / SECOND),
            None => text.parse().ok().filter(|seconds| *seconds >= 0),
        };
        let seconds = seconds.ok_or_else(|| {
            ApiError::of(ApiError::MESSAGE_TTL_INVALID, "invalid per-message TTL")
        })?;
        Ok((seconds > 0).then_some(Ttl::Seconds(seconds)))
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
