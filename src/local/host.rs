//! Running a store's broker in this process: for one command, or as `natsy serve`.

use std::io;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;

use super::backoff::Backoff;
use super::lock::{Address, Lock, StoreFolder};
use super::{Endpoint, Error, scratch, takeover};
use crate::protocol::subject;
use crate::server::{Chaos, Config, Credentials, Descriptors, Ports, Role, Server};
use crate::store::{self, OsDisk, Store};

/// A command's hold on a broker.
#[derive(Default)]
pub struct Lease {
    own_broker: Option<OwnBroker>,
}

struct OwnBroker {
    /// Dropping it stops the broker.
    stop: oneshot::Sender<()>,
    ended: oneshot::Receiver<Result<(), Error>>,
}

impl Lease {
    /// Stops the broker and unlocks the store, if this process runs it.
    pub async fn release(self) -> Result<(), Error> {
        let Some(OwnBroker { stop, ended }) = self.own_broker else { return Ok(()) };
        drop(stop);
        ended.await.unwrap_or(Ok(()))
    }
}

/// A broker that holds its store's lock and is ready to run.
pub struct Hosted {
    server: Server,
    lock: Lock,
    endpoint: Endpoint,
}

impl Hosted {
    /// `public` has the ports for clients other than the store's owner.
    pub(super) fn open(lock: Lock, role: Role, public: Option<Ports>) -> Result<Self, Error> {
        let unusable = |error| lock.folder.unusable(error);
        // One command is over too soon to gain by keeping files open.
        let kept_open = if role == Role::Command { 0 } else { Descriptors::claim().for_store };
        let store =
            Store::open(Arc::new(OsDisk::new(kept_open)), &lock.folder.path).map_err(unusable)?;
        let (token, nonce) = (subject::random_token(32), subject::random_token(16));
        let owner = Credentials::Owner { token: token.clone(), nonce: nonce.clone() };
        let url = public.as_ref().map(Ports::url);
        let (address, ports) = match public {
            Some(mut ports) => (ports.add(owner)?, ports),
            None => {
                Ports::bind(Config::on_loopback(owner)).map(|ports| (ports.address(), ports))?
            }
        };
        let address =
            Address { endpoint: Endpoint { address, nonce, token }, pid: std::process::id(), url };
        if role != Role::Command {
            let retry = |error: io::Error| match store::is_out_of_room(&error) {
                true => store.spend_reserve().and_then(|()| lock.publish(&address)),
                false => Err(error),
            };
            lock.publish(&address).or_else(retry).map_err(unusable)?;
        }
        let server = Server::open(ports, store, role, boot_id()).map_err(unusable)?;
        Ok(Self { server, lock, endpoint: address.endpoint })
    }

    /// For a store that is thrown away afterwards: its clock can be moved.
    pub fn make_scratch(&mut self, chaos: Option<Chaos>) {
        let store = self.lock.folder.path.clone();
        self.server.make_scratch(chaos, move |lead| scratch::save_clock_lead(&store, lead));
    }

    pub fn url(&self) -> String {
        self.server.ports.url()
    }

    pub fn websocket_url(&self) -> Option<String> {
        self.server.ports.websocket_url()
    }

    pub fn monitor_address(&self) -> Option<SocketAddr> {
        self.server.ports.monitor_address()
    }

    /// Ends in this order: stop accepting, answer what was read, sync, remove the address, unlock.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<(), Error> {
        self.server.run(stop).await.map_err(|error| self.lock.folder.unusable(error))
    }
}

/// Changes when the machine starts, which is when memory streams are emptied.
fn boot_id() -> Vec<u8> {
    if cfg!(target_os = "linux") {
        return std::fs::read("/proc/sys/kernel/random/boot_id")
            .unwrap_or_else(|_| b"unknown".into());
    }
    let name = if cfg!(target_os = "macos") { "kern.bootsessionuuid" } else { "kern.boottime" };
    let output = ["/usr/sbin/sysctl", "/sbin/sysctl"]
        .iter()
        .find_map(|sysctl| std::process::Command::new(sysctl).args(["-n", name]).output().ok());
    output.map_or_else(|| b"unknown".into(), |output| output.stdout)
}

/// Runs the broker on a thread of its own, unknown to other commands.
pub(super) fn run_for_command(lock: Lock) -> Result<(Endpoint, Lease), Error> {
    let folder = lock.folder.clone();
    let hosted = Hosted::open(lock, Role::Command, None)?;
    let endpoint = hosted.endpoint.clone();
    let ((stop, stopped), (report, ended)) = (oneshot::channel(), oneshot::channel());
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(|error| folder.unusable(error))?;
    let run =
        move || drop(report.send(runtime.block_on(hosted.run(async { drop(stopped.await) }))));
    std::thread::Builder::new().spawn(run).map_err(|error| folder.unusable(error))?;
    Ok((endpoint, Lease { own_broker: Some(OwnBroker { stop, ended }) }))
}

/// Takes the store, from a shared broker if one has it, and opens it to any client.
pub async fn serve(store: &Path, config: Config, timeout: Duration) -> Result<Hosted, Error> {
    let folder = StoreFolder::open(store)?;
    let served_already = |address: Option<Address>| match address {
        Some(Address { url: Some(url), pid, .. }) => {
            Err(Error::Served { store: folder.path.clone(), url, pid })
        }
        other => Ok(other),
    };
    let mut lock = folder.try_lock()?;
    if lock.is_none() {
        served_already(folder.address())?;
    }
    // The ports come first, so that a shared broker is not retired for nothing.
    let public = Ports::bind(config)?;
    let mut backoff = Backoff::new(timeout);
    let lock = loop {
        if let Some(lock) = lock {
            break lock;
        }
        match served_already(folder.address())? {
            Some(address) => {
                lock =
                    tokio::time::timeout(timeout, takeover::take_over(&folder, &address.endpoint))
                        .await
                        .unwrap_or(Ok(None))?
            }
            None => lock = folder.try_lock()?,
        }
        if lock.is_none() {
            backoff.wait(&folder).await?;
        }
    };
    Hosted::open(lock, Role::Serve, Some(public))
}
