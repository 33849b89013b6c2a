//! The request that moves a throw-away broker's clock.

use serde_json::{Value, json};

use super::Request;
use crate::broker::Broker;
use crate::broker::clock::Advance;
use crate::broker::errors::{ApiResult, invalid_json, refuse_if};
use crate::broker::limits::{DEFAULT_READER_WAIT, MAX_READER_WAIT};
use crate::broker::pending_replies::OnFailure;
use crate::protocol::api::ApiError;
use crate::protocol::go_duration;

/// The answer comes when the jump has ended. The client's later frames do not wait for it, since a
/// reader that the jump waits for may share the connection.
pub fn advance(broker: &mut Broker, request: Request) -> bool {
    let cx = &mut broker.context;
    let why = "only the broker of `natsy run` has a clock that can be moved";
    let queued = refuse_if(!cx.clock.is_movable, ApiError::NO_MOVABLE_CLOCK, why)
        .and_then(|()| cx.clock.enqueue(parse(request)?));
    if let Err(error) = queued {
        cx.pending_replies.push_error(OnFailure::ApiError, request.message.reply, &error);
    }
    true
}

/// The body is a duration, or `{"by": DURATION, "reader_wait": DURATION}`.
fn parse(request: Request) -> ApiResult<Advance> {
    let body = request.message.body.trim_ascii();
    let fields = match body {
        [b'{', ..] => serde_json::from_slice(body).map_err(invalid_json)?,
        _ => json!({"by": String::from_utf8_lossy(body)}),
    };
    let mut keys = fields.as_object().into_iter().flat_map(|fields| fields.keys());
    let has_other_keys = keys.any(|key| key != "by" && key != "reader_wait");
    refuse_if(has_other_keys, ApiError::BAD_REQUEST, "the only keys are by and reader_wait")?;
    let reader_wait = match &fields["reader_wait"] {
        Value::Null => DEFAULT_READER_WAIT,
        given => duration(given)?,
    };
    let why = "the reader wait can be a minute at most";
    refuse_if(reader_wait > MAX_READER_WAIT, ApiError::BAD_REQUEST, why)?;
    Ok(Advance { by: duration(&fields["by"])?, reader_wait, reply: request.message.reply.into() })
}

fn duration(given: &Value) -> ApiResult<i64> {
    // A bare number could mean seconds or nanoseconds.
    let nanoseconds = given.as_str().and_then(go_duration::parse);
    let why = "expected a duration in h, m, s or ms that is not negative, such as 36h or 1m30s";
    nanoseconds.filter(|it| *it >= 0).ok_or_else(|| ApiError::of(ApiError::BAD_REQUEST, why))
}
