//! A second natsy process, which cleans up even if the first is killed.
//!
//! It makes the servers' folder and prints its path. Each line on its stdin then lists the servers
//! that are running. When its stdin closes, it kills those and removes the folder.

use std::io::{self, BufRead};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};

use crate::error::{Error, Result};
use crate::output::Ui;

/// The hidden subcommand that calls [`run`].
pub const COMMAND: &str = "cluster-janitor";
/// A server that has just been killed may still be finishing a write.
const REMOVAL_PAUSE: Duration = Duration::from_millis(50);
const REMOVAL_ATTEMPTS: usize = 40;

pub(super) struct Janitor {
    process: Child,
    pub folder: PathBuf,
}

impl Janitor {
    pub async fn spawn() -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped()).process_group(0);
        let (mut process, mut path) = (command.spawn()?, Vec::new());
        if let Some(stdout) = process.stdout.take() {
            BufReader::new(stdout).read_until(0, &mut path).await?;
        }
        let path = path.strip_suffix(&[0]).ok_or_else(|| io::Error::other("its process ended"))?;
        Ok(Self { process, folder: std::ffi::OsStr::from_bytes(path).into() })
    }

    /// From now on it is these `servers` that it kills.
    pub async fn watch(&mut self, servers: &[Child]) -> io::Result<()> {
        let ids: String = servers.iter().filter_map(Child::id).map(|id| format!("{id} ")).collect();
        let stdin = self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        stdin.write_all((ids + "\n").as_bytes()).await
    }

    pub async fn finish(mut self) {
        // Waiting closes its stdin.
        let _ = self.process.wait().await;
        // In case it was killed first.
        let _ = std::fs::remove_dir_all(&self.folder);
    }
}

pub fn run(ui: &Ui) -> Result<()> {
    // The servers' configurations hold secrets.
    let private = std::fs::Permissions::from_mode(0o700);
    let folder = tempfile::Builder::new().prefix("natsy-cluster-").permissions(private).tempdir();
    let folder = folder.map_err(|error| Error::failed(error.to_string()))?;
    ui.print(&[folder.path().as_os_str().as_bytes(), &[0]].concat())?;
    let last = io::stdin().lock().lines().map_while(io::Result::ok).last().unwrap_or_default();
    let ids = last.split_whitespace().filter_map(|id| id.parse().ok()).filter(|id| *id > 1);
    ids.filter_map(Pid::from_raw).for_each(|server| _ = kill_process(server, Signal::KILL));
    for _ in 0..REMOVAL_ATTEMPTS {
        if std::fs::remove_dir_all(&folder).is_ok() {
            break;
        }
        std::thread::sleep(REMOVAL_PAUSE);
    }
    Ok(())
}
