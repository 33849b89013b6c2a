//! The async-nats client, with what it tells only through callbacks kept in a [`Health`].

use std::cell::Cell;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_nats::client::traits::Publisher;
use async_nats::message::OutboundMessage;
use async_nats::{
    AuthError, ConnectError, ConnectErrorKind, ConnectOptions, Event, ReconnectToServer,
    RequestErrorKind, Server, ServerError, Subscriber,
};
use tokio::sync::watch;

use super::{Closed, Dial, Health};
use crate::client::connect_failure::ConnectFailure;
use crate::protocol::message::{Headers, Message};
use crate::protocol::wire::headers::Builder;

pub struct Client {
    pub(super) inner: async_nats::Client,
    pub(super) unanswered_pings: Cell<u64>,
}

impl Client {
    pub async fn connect(
        dial: &Dial<'_>,
        health: &watch::Sender<Health>,
    ) -> Result<Self, ConnectFailure> {
        let (recorder, peer_recorder) = (health.clone(), health.clone());
        let tried = AtomicBool::new(false);
        let choose_server = move |pool: Vec<Server>, _| {
            let is_reconnect = tried.swap(true, Ordering::Relaxed);
            if is_reconnect {
                let peers = pool.iter().filter(|server| server.is_discovered);
                let peers = peers.map(|server| server.addr.clone()).collect();
                peer_recorder.send_modify(|health| health.peers = peers);
            }
            async move {
                if is_reconnect {
                    std::future::pending::<()>().await;
                }
                // Naming the server skips a timer, which costs a millisecond even when zero.
                let addr = pool.first()?.addr.clone();
                Some(ReconnectToServer { addr, delay: Some(Duration::ZERO) })
            }
        };
        let connected = options(dial)
            .reconnect_to_server_callback(choose_server)
            .event_callback(move |event| {
                recorder.send_modify(|health| record(health, event));
                async {}
            })
            .connect(dial.server)
            .await;
        Ok(Self { inner: connected.map_err(failure)?, unanswered_pings: Cell::new(0) })
    }

    pub async fn publish(&self, message: Message) -> Result<(), Closed> {
        let (subject, payload) = (String::from(&*message.subject).into(), message.data);
        let reply = message.reply.map(|reply| String::from(&*reply).into());
        let message = OutboundMessage { subject, reply, payload, headers: None };
        self.inner.publish_message(message).await.map_err(|_| Closed)
    }

    pub async fn request(&self, message: Message) -> Result<Message, Closed> {
        match self.inner.request(message.subject.to_string(), message.data).await {
            Ok(reply) => Ok(received(reply)),
            Err(error) if error.kind() == RequestErrorKind::NoResponders => {
                let headers = Headers::from_block(Builder::status("503").finish());
                Ok(Message { headers, ..Message::default() })
            }
            Err(_) => Err(Closed),
        }
    }

    pub async fn subscribe(
        &self,
        subject: &str,
        queue: Option<&str>,
    ) -> Result<Subscriber, Closed> {
        let subscribed = match queue {
            Some(queue) => self.inner.queue_subscribe(subject.to_owned(), queue.into()).await,
            None => self.inner.subscribe(subject.to_owned()).await,
        };
        subscribed.map_err(|_| Closed)
    }
}

/// Of the headers only the status is kept, since no other matters in [`super::Traffic::Api`].
pub fn received(message: async_nats::Message) -> Message {
    let status = message.status.map(|code| {
        Builder::status(&format!("{code} {}", message.description.unwrap_or_default())).finish()
    });
    Message {
        subject: message.subject.as_str().into(),
        data: message.payload,
        headers: status.map(Headers::from_block).unwrap_or_default(),
        reply: message.reply.map(|reply| reply.as_str().into()),
        stored: None,
    }
}

fn options(dial: &Dial) -> ConnectOptions {
    let login = dial.login.clone();
    let options = ConnectOptions::with_auth_callback(move |nonce| {
        let auth = login.answer(&nonce).map_err(AuthError::new);
        async { auth }
    });
    let options = options
        .name(dial.connection_name)
        .custom_inbox_prefix(dial.inbox_prefix)
        .connection_timeout(dial.timeout)
        .request_timeout(None)
        // It would refuse white space such as U+3000, which servers take.
        .skip_subject_validation(true);
    let Some(tls) = dial.tls else { return options };
    let options = options.tls_client_config(tls.config.clone()).tls_server_name(dial.tls_name);
    match (tls.is_first, tls.is_required_by(dial.server)) {
        (true, _) => options.tls_first(),
        (false, true) => options,
        (false, false) => options.tls_optional(),
    }
}

fn record(health: &mut Health, event: Event) {
    match event {
        Event::Disconnected | Event::Closed => health.lost = true,
        Event::SlowConsumer(_) => health.dropped = true,
        Event::ServerError(ServerError::Other(text)) => health.record_error(text),
        Event::ServerError(error) => health.record_error(error.to_string()),
        _ => {}
    }
}

fn failure(error: ConnectError) -> ConnectFailure {
    let source = std::error::Error::source(&error);
    let cause = source.map_or(error.to_string(), |it| it.to_string());
    let cause = cause.trim_start_matches("nats: ").to_owned();
    let io_kind = source.and_then(|it| it.downcast_ref::<io::Error>()).map(io::Error::kind);
    match error.kind() {
        ConnectErrorKind::AuthorizationViolation => ConnectFailure::LoginRejected,
        ConnectErrorKind::TimedOut => ConnectFailure::TimedOut,
        ConnectErrorKind::Dns => ConnectFailure::Dns(cause),
        _ if io_kind == Some(io::ErrorKind::ConnectionRefused) => ConnectFailure::Refused,
        _ if cause.contains("could not load platform certs") => ConnectFailure::SystemCertificates,
        _ if cause.contains("does not offer it") => ConnectFailure::NoTls,
        _ => ConnectFailure::from_text(cause),
    }
}
