//! What a consumer's readers send: pulls, acknowledgements and answers to flow control.

use super::Request;
use crate::broker::Broker;
use crate::protocol::api::AckSubject;
use crate::protocol::wire::headers::Builder;

pub fn pull(broker: &mut Broker, request: Request) -> bool {
    let Ok((stream, cx)) = broker.named_stream(request) else { return false };
    let Ok((consumer, log)) = stream.consumer(request.consumer) else { return false };
    if request.check_api_level().is_err() {
        cx.send_status(request.message.reply, Builder::status("412 Required Api Level"));
    } else {
        consumer.take_pull(&request.message, request.caller.client, log, cx);
    }
    true
}

pub fn acknowledge(broker: &mut Broker, request: Request) -> bool {
    // This broker hands out only the short form, where the stream comes first.
    let ack = AckSubject::parse(request.message.subject).filter(|ack| ack.stream == request.stream);
    ack.zip(broker.named_stream(request).ok()).is_some_and(|(ack, (stream, cx))| {
        stream.acknowledge(&ack, &request.message, request.caller.client, cx)
    })
}

pub fn answer_flow_request(broker: &mut Broker, request: Request) -> bool {
    let Ok((stream, cx)) = broker.named_stream(request) else { return false };
    stream.answer_flow_request(request.consumer, &request.message, cx)
}
