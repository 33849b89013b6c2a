//! What `natsy consumer pending` asks of the broker. nats-server has no such request.

use serde_json::{Value, json};

use super::Request;
use crate::broker::Broker;
use crate::broker::errors::ApiResult;
use crate::broker::limits::SLICE;
use crate::protocol::api::{PendingPage, PendingRequest};

pub fn list(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    let PendingRequest { from, limit } = request.parse()?;
    let (stream, _) = broker.named_stream(request)?;
    let (consumer, _) = stream.consumer(request.consumer)?;
    Ok(json!(PendingPage { messages: consumer.pending_from(from, limit.min(SLICE)) }))
}
