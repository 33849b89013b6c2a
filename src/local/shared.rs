//! The shared broker: this same program, detached, for commands that wait or stream.

use std::io;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use super::backoff::Patience;
use super::host::Hosted;
use super::lock::{Lock, StoreFolder};
use super::{Endpoint, Error};
use crate::server::{RETIRE_SUBJECT, Role, Setup};

/// The hidden subcommand that calls [`run_shared_broker`] with the store as its argument.
pub const SHARED_BROKER_COMMAND: &str = "shared-broker";
/// How long it waits for a command that has the lock. Whoever started it starts another if need be.
const LOCK_WAIT: Duration = Duration::from_secs(2);
const LONGEST_INFO: u64 = 8192;

/// A shared broker that this process has started.
pub(super) struct Starting(Child);

impl Starting {
    pub fn spawn(folder: &StoreFolder) -> Result<Self, Error> {
        // A pipe that the caller's shell left open would otherwise stay open for the broker's life.
        close_fds::set_fds_cloexec_threadsafe(3, &[]);
        let child = std::env::current_exe().and_then(|program| {
            let mut command = Command::new(program);
            command.arg(SHARED_BROKER_COMMAND).arg(&folder.path).env_clear().current_dir("/");
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()
        });
        child
            .map(Self)
            .map_err(|error| folder.unusable(format_args!("cannot start its broker: {error}")))
    }

    /// A broker that failed has said why on its stderr.
    pub async fn has_ended(&mut self, folder: &StoreFolder) -> Result<bool, Error> {
        let Some(status) = self.0.try_wait().map_err(|error| folder.unusable(error))? else {
            return Ok(false);
        };
        let mut reason = String::new();
        if let Some(mut stderr) = self.0.stderr.take() {
            let _ = stderr.read_to_string(&mut reason).await;
        }
        if status.success() || reason.is_empty() {
            Ok(true)
        } else {
            Err(folder.unusable(reason.trim()))
        }
    }
}

/// Serves the store until it has been idle for a moment. If another broker wins the race for the
/// lock, there is nothing to do.
pub async fn run_shared_broker(store: &Path, stop: impl Future<Output = ()>) -> Result<(), Error> {
    // In a session of its own, it is spared the Ctrl-C and Ctrl-Z meant for the command.
    let _ = rustix::process::setsid();
    let folder = StoreFolder::open(store)?;
    let mut patience = Patience::new(LOCK_WAIT);
    loop {
        if let Some(lock) = folder.try_lock()? {
            return Hosted::open(lock, Setup::new(Role::Shared), None)?.run(stop).await;
        }
        if folder.address().is_some() || patience.back_off(&folder).await.is_err() {
            return Ok(());
        }
    }
}

/// Asks a shared broker to end, and tries for the lock before its clients can start another.
pub(super) async fn take_over(
    folder: &StoreFolder,
    endpoint: &Endpoint,
) -> Result<Option<Lock>, Error> {
    let _ = ask_to_retire(endpoint).await;
    loop {
        let lock = folder.try_lock()?;
        if lock.is_some()
            || folder.address().is_none_or(|address| address.endpoint.nonce != endpoint.nonce)
        {
            return if lock.is_some() { Ok(lock) } else { folder.try_lock() };
        }
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
}

async fn ask_to_retire(endpoint: &Endpoint) -> io::Result<()> {
    let mut socket = TcpStream::connect(endpoint.address).await?;
    let mut line = String::new();
    BufReader::new((&mut socket).take(LONGEST_INFO)).read_line(&mut line).await?;
    let info: Value = serde_json::from_str(line.trim_start_matches("INFO"))?;
    if info["nonce"] == *endpoint.nonce {
        let connect = json!({"verbose": false, "auth_token": endpoint.token});
        socket
            .write_all(format!("CONNECT {connect}\r\nPUB {RETIRE_SUBJECT} 0\r\n\r\n").as_bytes())
            .await?;
    }
    Ok(())
}
