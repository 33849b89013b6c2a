//! One connection to a broker, and what has gone wrong on it.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::login::Login;
use super::transport::{Dial, Health, Traffic, Transport};
use super::{Location, Target};
use crate::error::{Error, Kind, Result};
use crate::local::{self, Access, Endpoint, Lease};
use crate::protocol::api::NOTICE_SUBJECT;

/// A stopping server refuses requests for a moment before it closes its connections.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(1);
const RETRY_PAUSE: Duration = Duration::from_millis(250);

/// Takes a line that the user should see.
pub type Notify = Arc<dyn Fn(String) + Send + Sync>;

pub struct Connection {
    pub(super) transport: Transport,
    pub(super) traffic: Traffic,
    pub target: Target,
    notify: Notify,
    pub(super) health: watch::Sender<Health>,
    lease: Option<Lease>,
    is_bundled: bool,
    pub(super) has_noted_loss: Cell<bool>,
}

impl Connection {
    pub async fn open(
        target: &Target,
        access: Access,
        traffic: Traffic,
        notify: Notify,
    ) -> Result<Self> {
        let ((transport, health), lease) = match &target.location {
            Location::Remote(remote) => (remote.connect(target, traffic, &[]).await??, None),
            Location::Local { store, .. } => {
                let connect = async |endpoint: &Endpoint| {
                    let address = endpoint.address.to_string().parse().ok()?;
                    let dial = Dial { login: Login::local(endpoint), ..target.dial(&address) };
                    Transport::connect(&dial, traffic).await.ok()
                };
                let (connected, lease) =
                    local::attach(store, access, target.timeout, connect).await?;
                (connected, Some(lease))
            }
        };
        let connection = Self {
            is_bundled: transport.server().go.starts_with("natsy"),
            transport,
            traffic,
            target: target.clone(),
            notify,
            health,
            lease,
            has_noted_loss: Cell::new(false),
        };
        if target.is_local()
            && let Ok(notices) = connection.subscribe(NOTICE_SUBJECT, None).await
        {
            let notify = connection.notify.clone();
            tokio::spawn(notices.for_each(move |notice| {
                notify(String::from_utf8_lossy(&notice.data).into());
                async {}
            }));
        }
        Ok(connection)
    }

    /// Releases the store, if this process holds it.
    pub async fn close(self) -> Result<()> {
        // Lets a notice that came with the last reply through.
        tokio::task::yield_now().await;
        drop(self.transport);
        match self.lease {
            Some(lease) => Ok(lease.release().await?),
            None => Ok(()),
        }
    }

    pub fn note(&self, text: impl Into<String>) {
        (self.notify)(text.into());
    }

    /// Shows a line of API traffic, with `--trace`.
    pub(super) fn trace(&self, line: impl FnOnce() -> String) {
        if self.target.trace {
            self.note(line());
        }
    }

    /// Whether the other end is natsy's own broker, even if it was reached by a URL.
    pub fn is_bundled(&self) -> bool {
        self.is_bundled
    }

    /// What the server says of itself.
    pub fn server(&self) -> async_nats::ServerInfo {
        self.transport.server()
    }

    pub fn is_lost(&self) -> bool {
        self.health.borrow().lost
    }

    /// Whether a subscription has overflowed, here or in the server.
    pub fn has_dropped(&self) -> bool {
        self.health.borrow().dropped
    }

    /// Ends when the connection is lost or the server refuses something.
    async fn failure(&self) -> Error {
        let mut health = self.health.subscribe();
        // The sender is in `self`, so the channel cannot close.
        let _ = health.wait_for(|health| health.lost || health.refusal.is_some()).await;
        self.take_refusal().unwrap_or_else(|| self.lost())
    }

    pub(super) fn take_refusal(&self) -> Option<Error> {
        let mut refusal = None;
        self.health.send_if_modified(|health| {
            refusal = health.refusal.take();
            false
        });
        refusal.map(|refusal| self.explain_refusal(&refusal))
    }

    pub(super) fn explain_refusal(&self, refusal: &str) -> Error {
        let target = &self.target;
        let refused = |message: String| Error::new(Kind::Connection, message);
        match refusal.to_lowercase() {
            lower if lower.contains("permissions violation") => {
                let hint = match lower.contains("for subscription to") {
                    true => {
                        "the user's permissions must allow this subject; --inbox-prefix moves replies"
                    }
                    false => "the user's permissions must allow this subject",
                };
                Error::new(Kind::Denied, format!("permission denied on {target}: {refusal}"))
                    .hint(hint)
            }
            lower if lower.contains("authentication expired") => {
                refused(format!("the credentials for {target} have expired"))
                    .hint("get new credentials")
            }
            _ => refused(format!("{target} refused: {refusal}")),
        }
    }

    pub fn lost(&self) -> Error {
        Error::new(Kind::Connection, format!("lost the connection to {}", self.target))
    }

    pub(super) fn silence(&self) -> Error {
        let waited = humantime::format_duration(self.target.timeout);
        Error::new(Kind::Timeout, format!("{} did not answer within {waited}", self.target))
            .hint("--timeout allows longer")
    }

    /// Runs `work`, which on a lost connection might never end, until there is trouble.
    pub async fn guard<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        tokio::select! {
            biased;
            done = work => Ok(done),
            error = self.failure() => Err(error),
        }
    }

    /// Like [`Self::guard`], for no longer than `--timeout`.
    pub async fn guard_briefly<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        tokio::select! {
            biased;
            done = self.guard(work) => done,
            // In a block, so that the clock is not read when the work is done at once.
            () = async { sleep(self.target.timeout).await } => Err(self.silence()),
        }
    }

    /// After a failure, whether it came from a server that is going away.
    pub async fn is_lost_soon(&self) -> bool {
        let mut health = self.health.subscribe();
        timeout(SHUTDOWN_GRACE, health.wait_for(|health| health.lost)).await.is_ok()
    }

    /// Lets a waiting command go on after `error`, if the broker restarted or was briefly silent.
    /// Gives whether the client is a new one, which has none of the old subscriptions.
    pub async fn recover(&mut self, error: Error) -> Result<bool> {
        if self.is_lost_soon().await {
            self.reconnect().await.map(|()| true)
        } else if super::is_passing(&error) {
            self.note(format!("{error}; trying again"));
            Ok(false)
        } else {
            Err(error)
        }
    }

    /// Replaces a lost connection. The given servers and the rest of their cluster are tried
    /// until one is back or refuses us.
    pub async fn reconnect(&mut self) -> Result<()> {
        let Location::Remote(remote) = &self.target.location else {
            let fresh =
                Self::open(&self.target, Access::Waiting, self.traffic, self.notify.clone())
                    .await?;
            return std::mem::replace(self, fresh).close().await;
        };
        self.note(format!("Lost the connection to {}; reconnecting", self.target));
        let peers = self.health.borrow().peers.clone();
        (self.transport, self.health) = loop {
            match remote.connect(&self.target, self.traffic, &peers).await? {
                Ok(connected) => break connected,
                Err(_) => sleep(RETRY_PAUSE).await,
            }
        };
        self.note("Reconnected");
        Ok(())
    }
}

impl From<local::Error> for Error {
    fn from(error: local::Error) -> Self {
        match error {
            local::Error::Held { .. } => Self::new(Kind::Connection, error.to_string())
                .hint("resume or stop that process, or allow longer with --timeout"),
            local::Error::Served { .. } => Self::new(Kind::Conflict, error.to_string())
                .hint("--store DIR serves another folder"),
            local::Error::Listen { .. } => {
                Self::failed(error.to_string()).hint("--port 0 picks a free port for clients, and --http-port 0 for monitoring")
            }
            local::Error::Foreign { .. } => Self::failed(error.to_string()).hint(
                "to bring the streams across, start nats-server and run `natsy -s URL backup account BACKUP`, \
                 then `natsy --store NEW_FOLDER backup restore account BACKUP`, and serve with --store NEW_FOLDER",
            ),
            local::Error::Unusable { .. } => {
                Self::failed(error.to_string()).hint("--store DIR names another folder")
            }
        }
    }
}
