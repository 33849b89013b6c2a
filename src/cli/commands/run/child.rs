//! The command that `run` runs: its signals, and its exit status.

use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::task::Poll;

use rustix::process::{Pid, Signal, getpgrp, kill_process};
use tokio::process::Command;
use tokio::signal::unix::{SignalKind, signal};

use crate::client::Profile;
use crate::error::{Error, Kind, Result, cannot};

const FORWARDED: [Signal; 6] =
    [Signal::INT, Signal::QUIT, Signal::TERM, Signal::HUP, Signal::USR1, Signal::USR2];

pub struct Child {
    pub command: Command,
    signals: Vec<(Signal, tokio::signal::unix::Signal)>,
}

impl Child {
    /// From here on, signals no longer end this process. The command gets no other server's settings.
    pub fn prepare(words: &[OsString]) -> Result<Self> {
        let mut command = Command::new(&words[0]);
        Profile::variables().fold(&mut command, Command::env_remove).args(&words[1..]);
        let listen = |kind: Signal| Ok((kind, signal(SignalKind::from_raw(kind.as_raw()))?));
        let signals = FORWARDED.into_iter().map(listen).collect::<std::io::Result<_>>();
        Ok(Self { command, signals: signals.map_err(cannot("handle signals"))? })
    }

    async fn next_signal(&mut self) -> Signal {
        std::future::poll_fn(|context| {
            let mut signals = self.signals.iter_mut();
            let arrived =
                signals.find_map(|(kind, it)| it.poll_recv(context).is_ready().then_some(*kind));
            arrived.map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    /// For what comes before the command. A signal ends it, with the status of one that was killed.
    pub async fn unless_signalled<T>(
        &mut self,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        tokio::select! {
            done = work => done,
            signal = self.next_signal() => Err(Error::silent(Kind::Child(128 + signal.as_raw() as u8))),
        }
    }

    /// Fails with the command's exit status, unless that is 0.
    pub async fn run(mut self) -> Result<()> {
        let mut process = self.command.spawn().map_err(|error| {
            // As in a shell.
            let code = if error.kind() == std::io::ErrorKind::NotFound { 127 } else { 126 };
            let program = self.command.as_std().get_program().display();
            Error::new(Kind::Child(code), format!("cannot run {program}: {error}"))
        })?;
        let status = loop {
            let signal = tokio::select! {
                status = process.wait() => break status.map_err(cannot("wait for the command"))?,
                signal = self.next_signal() => signal,
            };
            let pid = process.id().and_then(|id| Pid::from_raw(id as i32));
            if let Some(pid) = pid.filter(|_| !came_from_keyboard(signal)) {
                kill_process(pid, signal)
                    .map_err(|error| cannot("pass a signal on")(error.into()))?;
            }
        };
        match status.code().or(status.signal().map(|signal| 128 + signal)) {
            Some(code @ 1..) => Err(Error::silent(Kind::Child(code as u8))),
            _ => Ok(()),
        }
    }
}

/// A terminal sends Ctrl-C to the command too, and many programs take a second one as "stop now".
fn came_from_keyboard(signal: Signal) -> bool {
    let foreground = || rustix::termios::tcgetpgrp(std::fs::File::open("/dev/tty").ok()?).ok();
    [Signal::INT, Signal::QUIT].contains(&signal) && foreground() == Some(getpgrp())
}
