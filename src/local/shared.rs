//! The shared broker: this same program, detached, for commands that wait or stream.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use tokio::io::AsyncReadExt;
use tokio::process::{Child, Command};

use super::Error;
use super::backoff::Backoff;
use super::host::Hosted;
use super::lock::StoreFolder;
use crate::server::Role;

/// The hidden subcommand that calls [`run_shared_broker`] with the store as its argument.
pub const SHARED_BROKER_COMMAND: &str = "shared-broker";
/// How long it waits for a command that has the lock. Whoever started it starts another if need be.
const LOCK_WAIT: Duration = Duration::from_secs(2);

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
    let mut backoff = Backoff::new(LOCK_WAIT);
    loop {
        if let Some(lock) = folder.try_lock()? {
            return Hosted::open(lock, Role::Shared, None)?.run(stop).await;
        }
        if folder.address().is_some() || backoff.wait(&folder).await.is_err() {
            return Ok(());
        }
    }
}
