//! Local mode: finds or starts the one broker of a store.
//!
//! Every way in is the same loop: take the lock if it is free, else use its holder's address, else
//! back off. Nothing blocks on the lock, and the lock file is never removed.

mod backoff;
mod host;
mod lock;
mod scratch;
mod shared;
mod takeover;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use backoff::Backoff;
pub use host::{Lease, serve};
use lock::StoreFolder;
pub use lock::{is_served, is_store};
pub use scratch::clock_lead;
pub use shared::{SHARED_BROKER_COMMAND, run_shared_broker};

use crate::server::ListenError;
pub use crate::server::{Chaos, Fault, FaultCounts};
pub use crate::server::{
    Config as Serving, Credentials, LARGEST_PAYLOAD, Listen, Settings, conf, is_hash, load_tls,
};

/// How a command uses the store, which decides where its broker runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Works without waiting on a terminal, a pipe or a clock, so it may hold the store itself.
    Bounded,
    /// Waits or streams, so it needs a broker that other commands can reach.
    Waiting,
}

/// Where a store's broker listens.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Endpoint {
    pub address: SocketAddr,
    /// The broker's INFO carries this. Whatever else answers on the port must not get the token.
    pub nonce: String,
    pub token: String,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot use the store {}: {reason}", store.display())]
    Unusable { store: PathBuf, reason: String },
    #[error("the store {} is held by process {pid}, which does not answer", store.display())]
    Held { store: PathBuf, pid: u32 },
    #[error("the store {} is already served at {url}, by process {pid}", store.display())]
    Served { store: PathBuf, url: String, pid: u32 },
    #[error("{} holds nats-server's own data, which natsy neither reads nor writes over", store.display())]
    Foreign { store: PathBuf },
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: SocketAddr, cause: std::io::Error },
}

impl From<ListenError> for Error {
    fn from(ListenError { address, cause }: ListenError) -> Self {
        Self::Listen { address, cause }
    }
}

/// Reaches the store's broker, starting one if need be. `connect` gives `None` when the endpoint
/// does not complete a handshake, and is then called again with a newer one.
pub async fn attach<C>(
    store: &Path,
    access: Access,
    timeout: Duration,
    connect: impl AsyncFn(&Endpoint) -> Option<C>,
) -> Result<(C, Lease), Error> {
    let folder = StoreFolder::open(store)?;
    let mut backoff = Backoff::new(timeout);
    let mut starting: Option<shared::Starting> = None;
    loop {
        if let Some(child) = &mut starting
            && child.has_ended(&folder).await?
        {
            starting = None;
        }
        // Taking the lock now would only get in the way of the broker that is starting.
        let lock = if starting.is_some() { None } else { folder.try_lock()? };
        match (lock, access) {
            (Some(lock), Access::Bounded) => {
                let (endpoint, lease) = host::run_for_command(lock)?;
                if let Some(client) = connect(&endpoint).await {
                    return Ok((client, lease));
                }
                lease.release().await?;
            }
            (Some(lock), Access::Waiting) => {
                drop(lock);
                starting = Some(shared::Starting::spawn(&folder)?);
            }
            (None, _) => {
                if let Some(address) = folder.address()
                    && let Ok(Some(client)) =
                        tokio::time::timeout(timeout, connect(&address.endpoint)).await
                {
                    return Ok((client, Lease::default()));
                }
            }
        }
        backoff.wait(&folder).await?;
    }
}
