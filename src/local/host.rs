//! Running a store's broker in this process: for one command, or as `natsy serve`.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tokio::sync::oneshot;
use tokio_rustls::TlsAcceptor;

use super::backoff::Patience;
use super::lock::{Address, Lock, StoreFolder};
use super::{Endpoint, Error, shared};
use crate::protocol::subject;
use crate::server::{Credentials, Door, Role, Server, Setup};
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

/// What `natsy serve` adds to a broker.
pub struct Serving {
    pub address: SocketAddr,
    pub credentials: Credentials,
    pub tls: Option<TlsAcceptor>,
    pub http_port: Option<u16>,
    pub domain: String,
    pub max_payload: Option<usize>,
    pub log: Box<dyn Fn(&str) + Send>,
}

/// A broker that holds its store's lock and is ready to run.
pub struct Hosted {
    server: Server,
    lock: Lock,
    endpoint: Endpoint,
}

impl Hosted {
    /// `public` is the door for clients other than the store's owner.
    pub(super) fn open(lock: Lock, mut setup: Setup, public: Option<Door>) -> Result<Self, Error> {
        let unusable = |error| lock.folder.unusable(error);
        let store = Store::open(Arc::new(OsDisk), &lock.folder.path).map_err(unusable)?;
        let (token, nonce) = (subject::random_token(32), subject::random_token(16));
        let owner = Credentials::Owner { token: token.clone(), nonce: nonce.clone() };
        let private = Door::open((Ipv4Addr::LOCALHOST, 0).into(), owner, None).map_err(unusable)?;
        let endpoint = Endpoint { address: private.address(), nonce, token };
        let address =
            Address { endpoint, pid: std::process::id(), url: public.as_ref().map(Door::url) };
        if setup.role != Role::Command {
            let retry = |error: io::Error| match store::is_out_of_room(&error) {
                true => store.spend_reserve().and_then(|()| lock.publish(&address)),
                false => Err(error),
            };
            lock.publish(&address).or_else(retry).map_err(unusable)?;
        }
        setup.boot = boot_id();
        setup.identity = json!({"role": setup.role, "pid": address.pid, "url": address.url});
        let server = Server::open(store, setup, public.into_iter().chain([private]).collect())
            .map_err(unusable)?;
        Ok(Self { server, lock, endpoint: address.endpoint })
    }

    pub fn url(&self) -> String {
        self.server.url()
    }

    pub fn monitor_address(&self) -> Option<SocketAddr> {
        self.server.monitor_address()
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
    let hosted = Hosted::open(lock, Setup::new(Role::Command), None)?;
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
pub async fn serve(store: &Path, serving: Serving, timeout: Duration) -> Result<Hosted, Error> {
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
    let listen = |address| move |cause| Error::Listen { address, cause };
    let public = Door::open(serving.address, serving.credentials, serving.tls)
        .map_err(listen(serving.address))?;
    let monitor = serving.http_port.map(|port| SocketAddr::new(serving.address.ip(), port));
    let monitor =
        monitor.map(|address| TcpListener::bind(address).map_err(listen(address))).transpose()?;
    let mut patience = Patience::new(timeout);
    let lock = loop {
        if let Some(lock) = lock {
            break lock;
        }
        match served_already(folder.address())? {
            Some(address) => {
                lock = tokio::time::timeout(timeout, shared::take_over(&folder, &address.endpoint))
                    .await
                    .unwrap_or(Ok(None))?
            }
            None => lock = folder.try_lock()?,
        }
        if lock.is_none() {
            patience.back_off(&folder).await?;
        }
    };
    let defaults = Setup::new(Role::Serve);
    let max_payload = serving.max_payload.unwrap_or(defaults.max_payload);
    Hosted::open(
        lock,
        Setup { domain: serving.domain, max_payload, monitor, log: serving.log, ..defaults },
        Some(public),
    )
}
