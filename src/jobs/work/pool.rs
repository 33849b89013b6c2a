//! Keeps a number of jobs running, and acknowledges or gives back each one's message.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::Serialize;
use serde_json::json;
use tokio::time::sleep;

use super::dead_letter::{Failure, Origin};
use super::shared_connection::SharedConnection;
use super::{Policy, Program, job};
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::read::{AckKind, Durable, Reader, Received};
use crate::output::{Ui, units};
use crate::protocol::message::Message;

/// How often an idle worker with `-T` asks whether anything is left.
const END_POLL: Duration = Duration::from_millis(50);
const START_PAUSE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Default, Serialize)]
pub struct JobCounts {
    pub done: u64,
    /// Failed runs after which the message comes again.
    pub retried: u64,
    pub dead_lettered: u64,
    /// Messages that used up their attempts, with nowhere to be kept.
    pub given_up: u64,
}

pub struct Pool<'a> {
    pub ui: &'a Ui,
    pub program: Program,
    pub policy: Policy,
    pub jobs: usize,
    pub job_timeout: Option<Duration>,
    /// End after starting this many jobs.
    pub count: Option<u64>,
    pub stop_at_end: bool,
    pub counts: Cell<JobCounts>,
    /// With a `count`, the messages whose last run here failed.
    pub awaiting_retry: RefCell<BTreeSet<u64>>,
}

impl Pool<'_> {
    /// The first time that `signal` ends, no more is fetched; the second time, jobs are killed.
    pub async fn run(
        &self,
        fetching: Connection,
        reporting: Connection,
        mut signal: impl AsyncFnMut() -> Error,
    ) -> Result<()> {
        let (reporting, mut running) = (SharedConnection::new(reporting), FuturesUnordered::new());
        let consumer = self.policy.consumer.clone();
        // Jobs acknowledge on the other connection. This reader only naks what never started.
        let mut reader = Durable::open(fetching, consumer, Some(AckKind::Nak), false).await?;
        let (mut left, mut outcome) = (self.count.unwrap_or(u64::MAX), Ok(()));
        'fetching: while left > 0 {
            {
                let free = (self.jobs - running.len()) as u64;
                let mut filled = std::pin::pin!(reader.fill(free.min(left)));
                loop {
                    let stop = tokio::select! {
                        biased;
                        error = signal() => Err(error),
                        Some(acknowledged) = running.next() => match acknowledged {
                            Ok(()) if free == 0 => continue 'fetching,
                            Ok(()) => continue,
                            failed => failed,
                        },
                        more = &mut filled, if free > 0 => match more {
                            Ok(_) => break,
                            Err(error) => Err(error),
                        },
                        end = self.end(&reporting), if self.stop_at_end && running.is_empty() => end,
                    };
                    outcome = stop;
                    break 'fetching;
                }
            }
            while running.len() < self.jobs && left > 0 {
                let Some(received) = reader.ready().pop_front() else { break };
                running.push(self.handle(&reporting, received));
                left -= 1;
            }
        }
        let is_signal = |error: &Error| matches!(error.kind, Kind::Interrupted | Kind::Terminated);
        let mut signalled = false;
        let mut finished = std::pin::pin!(async {
            let acknowledged = running.fold(Ok(()), async |all: Result<()>, one| all.and(one));
            let (given_back, acknowledged) = tokio::join!(reader.finish(), acknowledged);
            acknowledged.and(given_back)
        });
        loop {
            if !signalled && outcome.as_ref().is_err_and(is_signal) {
                self.ui
                    .note("Stopping once running jobs have finished; a second Ctrl-C kills them");
                signalled = true;
            }
            tokio::select! {
                done = &mut finished => return outcome.and(done),
                error = signal() => match signalled {
                    true => return Err(error),
                    false => outcome = Err(error),
                },
            }
        }
    }

    /// Ends when the consumer has nothing unread, running or awaiting a retry.
    async fn end(&self, reporting: &SharedConnection) -> Result<()> {
        let (stream, name) = (&self.policy.consumer.stream_name, &self.policy.consumer.name);
        loop {
            sleep(END_POLL).await;
            let now = reporting.shared(async |it| it.consumer(stream, name).await).await?;
            if now.num_pending == 0 && now.num_ack_pending == 0 {
                return Ok(());
            }
        }
    }

    async fn handle(&self, reporting: &SharedConnection, received: Received) -> Result<()> {
        let Received { message, ack: Some(ack) } = received else { return Ok(()) };
        let ack_kind = tokio::select! {
            ack_kind = self.run_job(reporting, &message) => ack_kind,
            () = reporting.keep_alive(&ack, self.policy.progress_period()) => return Ok(()),
        };
        // A message whose letter could not be stored is given back, never terminated.
        let acknowledged = reporting
            .acknowledge(
                &self.policy.consumer,
                &ack,
                ack_kind.clone().unwrap_or_else(|_| "-NAK".into()),
            )
            .await;
        ack_kind.and(acknowledged)
    }

    /// Runs the job, and gives what to tell the consumer.
    async fn run_job(&self, reporting: &SharedConnection, message: &Message) -> Result<String> {
        let Policy { consumer, attempts, dead_letters, ends_by_itself, .. } = &self.policy;
        let stored = message.stored.as_ref();
        let attempt = stored.and_then(|it| it.delivery.as_ref()).map_or(1, |it| it.deliveries);
        self.awaiting_retry.borrow_mut().remove(&message.seq());
        let origin = |failure| Origin::new(message, &consumer.name, attempt, failure);
        // A worker was killed in the last attempt, or after storing the letter.
        if let Some(letters) = dead_letters.as_ref().filter(|_| attempt > *attempts) {
            let origin = origin(Failure { status: String::new(), stderr: String::new() });
            if reporting.shared(async |it| letters.has(it, &origin).await).await? {
                return Ok("+TERM".into());
            }
        }
        let Err(failure) = self.attempt(message).await else {
            self.counts.update(|it| JobCounts { done: it.done + 1, ..it });
            return Ok("+ACK".into());
        };
        if self.ui.is_stdout_closed() {
            // The job shares it, so the failure says nothing of the message.
            return Err(Error::failed(
                "stdout was closed, so jobs cannot print; their messages are given back",
            ));
        }
        let origin = origin(failure);
        let failed =
            format!("Message {} failed ({}) on attempt {attempt}", origin.seq, origin.status);
        if attempt < *attempts {
            let wait = self.policy.backoff(attempt);
            self.ui.note(format!("{failed}; trying again in {}", units::duration(wait)));
            self.awaiting_retry.borrow_mut().extend(self.count.and(Some(origin.seq)));
            self.counts.update(|it| JobCounts { retried: it.retried + 1, ..it });
            return Ok(format!("-NAK {}", json!({"delay": wait.as_nanos() as u64})));
        }
        let Some(letters) = dead_letters else {
            self.ui.note(format!("{failed}; giving up"));
            self.counts.update(|it| JobCounts { given_up: it.given_up + 1, ..it });
            return Ok(if *ends_by_itself { "-NAK" } else { "+TERM" }.into());
        };
        let kept = reporting.exclusive(async |it| letters.store(it, message, &origin).await).await;
        kept.map_err(|error| {
            error.at(format!("message {} stays in its stream, with no dead letter", origin.seq))
        })?;
        self.ui.note(format!("{failed}; stored on {}", letters.subject));
        self.counts.update(|it| JobCounts { dead_lettered: it.dead_lettered + 1, ..it });
        Ok("+TERM".into())
    }

    /// Holds the message while the command cannot start, since giving it back would cost an attempt.
    async fn attempt(&self, message: &Message) -> Result<(), Failure> {
        let mut is_told = false;
        loop {
            match self.program.start(message) {
                Ok(child) => return job::supervise(child, self.job_timeout, self.ui).await,
                Err(error) if !std::mem::replace(&mut is_told, true) => {
                    let name = self.program.name();
                    self.ui.note(format!("Cannot start {name}: {error}; waiting until it can"));
                }
                Err(_) => sleep(START_PAUSE).await,
            }
        }
    }
}
