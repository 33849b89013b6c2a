//! Ctrl-C and SIGTERM, for commands that have something to finish first.

use std::time::Duration;

use tokio::signal::unix::{Signal, SignalKind, signal};

use crate::error::{Error, Kind, Result};
use crate::output::Ui;

/// How long, after a signal, a blocked write may still finish.
const GRACE: Duration = Duration::from_secs(1);

pub struct Signals {
    /// A signal that came during a write which then finished.
    deferred: Option<Error>,
    interrupt: Signal,
    terminate: Signal,
}

impl Signals {
    /// From here on the signals no longer end the process, so every wait must watch for them.
    pub fn listen() -> Result<Self> {
        let listen = |kind| {
            signal(kind).map_err(|error| Error::failed(format!("cannot handle signals: {error}")))
        };
        Ok(Self {
            deferred: None,
            interrupt: listen(SignalKind::interrupt())?,
            terminate: listen(SignalKind::terminate())?,
        })
    }

    /// The next signal, as the error that gives its exit code.
    pub async fn next(&mut self) -> Error {
        if let Some(signal) = self.deferred.take() {
            return signal;
        }
        Error::silent(tokio::select! {
            _ = self.interrupt.recv() => Kind::Interrupted,
            _ = self.terminate.recv() => Kind::Terminated,
        })
    }

    /// Like [`Self::next`], but lets the message in hand finish. If it is cancelled after the
    /// signal came, the next wait gets that signal.
    pub async fn next_after_grace(&mut self) -> Error {
        self.deferred = Some(self.next().await);
        tokio::time::sleep(GRACE).await;
        self.next().await
    }

    /// Runs the last step of a command, which a signal cuts short only if it is stuck.
    pub async fn finish(&mut self, work: impl Future<Output = Result<()>>) -> Result<()> {
        tokio::select! {
            biased;
            done = work => done.and(self.deferred.take().map_or(Ok(()), Err)),
            signal = self.next_after_grace() => Err(signal),
        }
    }

    /// Waits for something to print, until a signal comes or nobody is left to read it.
    pub async fn while_read<T>(
        &mut self,
        ui: &Ui,
        wait: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        tokio::select! {
            biased;
            done = self.unless_signalled(wait) => done,
            closed = ui.stdout_closed() => Err(closed),
        }
    }

    /// Runs `work` until a signal comes.
    pub async fn unless_signalled<T>(
        &mut self,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        tokio::select! {
            biased;
            signal = self.next() => Err(signal),
            done = work => done,
        }
    }
}
