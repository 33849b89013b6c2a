//! Local mode: finds or starts the one broker of a store.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How a command uses the store, which decides where its broker runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Works without waiting on a terminal, a pipe or a clock, so it may hold the store itself.
    Bounded,
    /// Waits or streams, so it needs a broker that other commands can reach.
    Waiting,
}

/// Where a store's broker listens.
#[derive(Clone)]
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
}

/// A command's hold on a broker.
pub struct Lease {}

impl Lease {
    /// Stops the broker and unlocks the store, if this process runs it.
    pub async fn release(self) -> Result<(), Error> {
        Ok(())
    }
}

/// Reaches the store's broker, starting one if need be. `connect` gives `None` when the endpoint
/// does not complete a handshake, and is then called again with a newer one.
pub async fn attach<C>(
    store: &Path,
    _access: Access,
    _timeout: Duration,
    _connect: impl AsyncFn(&Endpoint) -> Option<C>,
) -> Result<(C, Lease), Error> {
    Err(Error::Unusable { store: store.into(), reason: "this build has no bundled broker".into() })
}
