//! One socket to a broker, through async-nats or through natsy's own reader of the protocol.
//!
//! async-nats drops its connection when a message has headers or a subject that it cannot parse,
//! and it cannot send such a message either. So whatever meets other programs' messages goes
//! through `wire`. Neither ever reconnects: it would send queued messages to the next broker unasked.

mod handshake;
mod health;
mod library;
mod library_round_trip;
mod wire;

use std::pin::Pin;
use std::sync::atomic::Ordering;
use std::task::{Context, Poll};
use std::time::Duration;

use async_nats::{ServerAddr, ServerInfo};
use futures_util::{Stream, StreamExt};
pub use health::Health;
use tokio::sync::watch;
use tokio_rustls::rustls::pki_types::CertificateDer;

use super::connect_failure::ConnectFailure;
use super::login::Login;
use super::tls::Tls;
use crate::protocol::message::Message;

/// What a connection will carry, which decides what reads it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Traffic {
    /// The server's own answers, and messages without headers.
    Api,
    /// Messages or replies that other programs wrote, and headers that must keep their bytes.
    Messages,
}

/// Everything that it takes to connect to one server.
pub struct Dial<'a> {
    pub server: &'a ServerAddr,
    pub login: Login,
    pub tls: Option<&'a Tls>,
    /// The name that the server's certificate must have.
    pub tls_name: &'a str,
    pub connection_name: &'a str,
    pub inbox_prefix: &'a str,
    pub timeout: Duration,
}

/// The connection has ended.
#[derive(Debug)]
pub struct Closed;

pub enum Transport {
    Library(library::Client),
    Wire(wire::Client),
}

impl Transport {
    pub async fn connect(
        dial: &Dial<'_>,
        traffic: Traffic,
    ) -> Result<(Self, watch::Sender<Health>), ConnectFailure> {
        if traffic == Traffic::Api {
            let health = watch::Sender::default();
            match library::Client::connect(dial, &health).await {
                // async-nats gives up on one unreadable folder of certificates, even an unused one.
                Err(ConnectFailure::SystemCertificates) => {}
                connected => return connected.map(|client| (Self::Library(client), health)),
            }
        }
        let health = watch::Sender::default();
        Ok((Self::Wire(wire::Client::connect(dial, &health).await?), health))
    }

    pub fn server(&self) -> ServerInfo {
        match self {
            Self::Library(client) => client.inner.server_info(),
            Self::Wire(client) => client.server(),
        }
    }

    /// The chain that the server showed. async-nats does not tell it.
    pub fn server_certificates(&self) -> &[CertificateDer<'static>] {
        match self {
            Self::Library(_) => &[],
            Self::Wire(client) => &client.certificates,
        }
    }

    pub fn max_payload(&self) -> usize {
        match self {
            Self::Library(client) => client.inner.max_payload(),
            Self::Wire(client) => client.max_payload(),
        }
    }

    /// A number that grows whenever bytes arrive, even a part of a message.
    pub fn activity(&self) -> u64 {
        match self {
            Self::Library(client) => client.inner.statistics().in_bytes.load(Ordering::Relaxed),
            Self::Wire(client) => client.reads(),
        }
    }

    /// Queues a message, first waiting for room. If it is cancelled, nothing was queued.
    pub async fn publish(&self, message: Message) -> Result<(), Closed> {
        match self {
            Self::Library(client) => client.publish(message).await,
            Self::Wire(client) => client.publish(&message).await,
        }
    }

    /// Gives the first reply, which may be the server's "no responders".
    pub async fn request(&self, message: Message) -> Result<Message, Closed> {
        match self {
            Self::Library(client) => client.request(message).await,
            Self::Wire(client) => client.request(message).await,
        }
    }

    pub async fn subscribe(
        &self,
        subject: &str,
        queue: Option<&str>,
    ) -> Result<Subscription, Closed> {
        Ok(match self {
            Self::Library(client) => Subscription::Library(client.subscribe(subject, queue).await?),
            Self::Wire(client) => Subscription::Wire(client.subscribe(subject, queue)),
        })
    }

    /// Returns once the server has read all that was sent. `message_is_proof` says that a message
    /// which arrives meanwhile shows as much.
    pub async fn round_trip(&self, message_is_proof: bool) -> Result<(), Closed> {
        match self {
            Self::Library(client) => client.round_trip(message_is_proof).await,
            Self::Wire(client) => client.round_trip().await,
        }
    }
}

/// The messages of one subscription, which ends when this is dropped.
pub enum Subscription {
    Library(async_nats::Subscriber),
    Wire(wire::Subscription),
}

impl Subscription {
    /// Unsubscribes. The messages that are on their way still come, and then the stream ends.
    pub async fn drain(&mut self) -> Result<(), Closed> {
        match self {
            Self::Library(subscriber) => subscriber.drain().await.map_err(|_| Closed),
            Self::Wire(subscription) => subscription.drain().await,
        }
    }

    /// Has the server send no more than `count` messages in all.
    pub async fn limit_to(&mut self, count: u64) -> Result<(), Closed> {
        match self {
            Self::Library(it) => it.unsubscribe_after(count).await.map_err(|_| Closed),
            Self::Wire(subscription) => {
                subscription.limit_to(count);
                Ok(())
            }
        }
    }
}

impl Stream for Subscription {
    type Item = Message;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Message>> {
        match self.get_mut() {
            Self::Library(it) => it.poll_next_unpin(context).map(|it| it.map(library::received)),
            Self::Wire(subscription) => subscription.poll_next(context),
        }
    }
}
