//! Fetches messages, groups them into jobs, and keeps a number of jobs running.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, sleep, sleep_until};

use super::held::Held;
use super::{Handler, Policy};
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::read::{AckKind, Durable, Reader};

/// How often an idle worker with `-T` asks whether anything is left.
const END_POLL: Duration = Duration::from_millis(50);
/// How many messages a filter can report as in progress in a second, and still get on with them.
const REPORTS_PER_SECOND: f64 = 8000.0;

/// How messages become jobs.
#[derive(Clone, Copy)]
pub struct Grouping {
    /// How many run at once.
    pub jobs: usize,
    /// The most messages in one.
    pub size: usize,
    /// A job starts once its messages are this large.
    pub bytes: usize,
    /// How long the first message waits for the rest.
    pub wait: Duration,
    /// How many messages may be fetched while no job can start.
    pub ahead: usize,
}

impl Grouping {
    /// A job takes all that came while the last ones ran, so that one sync covers many messages. With
    /// three, one stores its results while the others decode and acknowledge.
    pub const FOR_FILTER: Self =
        Self { jobs: 3, size: 5000, bytes: 4 << 20, wait: Duration::ZERO, ahead: 5000 };

    pub fn for_command(jobs: usize, size: usize, wait: Duration) -> Self {
        Self { jobs, size, bytes: 64 << 20, wait, ahead: 0 }
    }

    /// Holds no more than can be reported as in progress within a short ack wait. The rest would come
    /// again while they are still held, and make yet more to report.
    pub fn within_ack_wait(self, policy: &Policy) -> Self {
        let most_held = policy.progress_period().as_secs_f64() * REPORTS_PER_SECOND;
        let size = self.size.min(most_held as usize / (self.jobs + 1));
        Self { size, ahead: self.ahead.min(size), ..self }
    }

    pub fn most_held(self) -> usize {
        self.jobs * self.size + self.ahead
    }
}

/// The messages that are in no job yet.
struct Gathered {
    grouping: Grouping,
    messages: Vec<Held>,
    bytes: usize,
    /// When they start a job, however few they are.
    due: Instant,
    progress_due: Instant,
}

impl Gathered {
    /// How many more to ask for, with `free` jobs to start.
    fn room(&self, free: usize) -> usize {
        let Grouping { size, bytes, ahead, .. } = self.grouping;
        if self.bytes >= bytes {
            0
        } else {
            (free * size + ahead).saturating_sub(self.messages.len())
        }
    }

    /// The next job's messages, if it is time. With `is_all`, no more are on their way.
    fn take(&mut self, is_all: bool) -> Option<Vec<Held>> {
        let (Grouping { size, bytes, .. }, count) = (self.grouping, self.messages.len());
        if count == 0
            || !(is_all || count >= size || self.bytes >= bytes || self.due <= Instant::now())
        {
            return None;
        }
        let group = Vec::from_iter(self.messages.drain(..count.min(size)));
        self.bytes -= group.iter().map(|held| held.message.size()).sum::<usize>();
        Some(group)
    }
}

fn put_back(reader: &mut Durable, messages: impl IntoIterator<Item = Held>) {
    reader.ready().extend(messages.into_iter().map(Held::into));
    reader.ready().make_contiguous().sort_by_key(|it| it.message.seq());
}

pub struct Pool<'a> {
    pub handler: &'a Handler<'a>,
    pub grouping: Grouping,
    /// End after taking this many messages.
    pub count: Option<u64>,
    pub stop_at_end: bool,
}

impl Pool<'_> {
    /// The first time that `signal` ends, no more is fetched; the second time, jobs are killed.
    pub async fn run(
        &self,
        fetching: Connection,
        mut signal: impl AsyncFnMut() -> Error,
    ) -> Result<()> {
        let (handler, grouping, mut running) =
            (self.handler, self.grouping, FuturesUnordered::new());
        let (consumer, period) =
            (handler.policy.consumer.clone(), handler.policy.progress_period());
        // Jobs acknowledge on another connection. This reader only naks what has no verdict.
        let mut reader = Durable::open(fetching, consumer, Some(AckKind::Nak), false).await?;
        reader.allow_batches_of(grouping.size as u64);
        let (mut left, now) = (self.count.unwrap_or(u64::MAX), Instant::now());
        let mut gathered =
            Gathered { grouping, messages: Vec::new(), bytes: 0, due: now, progress_due: now };
        // They are given back only once fetching has stopped, or they would come straight back here.
        let mut unfinished = Vec::new();
        let mut outcome = 'fetching: loop {
            {
                let wanted = left.min(gathered.room(grouping.jobs - running.len()) as u64);
                // It is kept until it ends, since it may be in the middle of reconnecting.
                let mut filled = std::pin::pin!(reader.fill(wanted));
                loop {
                    let is_all = left == 0
                        || self.stop_at_end
                            && gathered.messages.last().is_some_and(Held::is_newest);
                    while running.len() < grouping.jobs
                        && let Some(group) = gathered.take(is_all)
                    {
                        running.push(handler.handle(group));
                    }
                    let (free, is_holding) =
                        (grouping.jobs - running.len(), !gathered.messages.is_empty());
                    if left == 0 && !is_holding {
                        break 'fetching Ok(());
                    } else if wanted == 0 && left > 0 && gathered.room(free) > 0 {
                        continue 'fetching;
                    }
                    tokio::select! {
                        biased;
                        error = signal() => break 'fetching Err(error),
                        Some((handled, cut_short)) = running.next() => {
                            unfinished.extend(cut_short);
                            if handled.is_err() { break 'fetching handled }
                        }
                        () = async {
                            sleep_until(gathered.progress_due).await;
                            handler.reporting.report_progress(&gathered.messages).await;
                        }, if is_holding => gathered.progress_due = Instant::now() + period,
                        more = &mut filled, if wanted > 0 => match more {
                            Ok(_) => break,
                            Err(error) => break 'fetching Err(error),
                        },
                        () = sleep_until(gathered.due), if is_holding && free > 0 => {}
                        end = self.end(), if self.stop_at_end && running.is_empty() && !is_holding => break 'fetching end,
                    }
                }
            }
            if gathered.messages.is_empty() {
                let now = Instant::now();
                (gathered.due, gathered.progress_due) = (now + grouping.wait, now + period);
            }
            while left > 0
                && let Some(received) = reader.ready().pop_front()
            {
                gathered.bytes += received.message.size();
                gathered.messages.push(received.into());
                left -= 1;
            }
        };
        unfinished.append(&mut gathered.messages);
        put_back(&mut reader, unfinished);
        let is_signal = |error: &Error| matches!(error.kind, Kind::Interrupted | Kind::Terminated);
        let mut signalled = false;
        let mut finished = std::pin::pin!(async {
            // A command may run for long yet. A filter ends at once, and its messages must keep their order.
            let early =
                async { if grouping.ahead == 0 { reader.give_back().await } else { Ok(()) } };
            let (given_back, ended) = tokio::join!(early, running.collect::<Vec<_>>());
            let (handled, cut_short): (Vec<_>, Vec<_>) = ended.into_iter().unzip();
            put_back(&mut reader, cut_short.into_iter().flatten());
            let finished = if given_back.is_ok() { reader.finish().await } else { given_back };
            handled.into_iter().collect::<Result<()>>().and(finished)
        });
        loop {
            if outcome.is_err() {
                handler.stop_soon();
            }
            if !signalled && outcome.as_ref().is_err_and(is_signal) {
                handler
                    .ui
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
    async fn end(&self) -> Result<()> {
        let Handler { policy, reporting, .. } = self.handler;
        let (stream, name) = (&policy.consumer.stream_name, &policy.consumer.name);
        loop {
            sleep(END_POLL).await;
            let now = reporting.shared(async |it| it.consumer(stream, name).await).await?;
            if now.num_pending == 0 && now.num_ack_pending == 0 {
                return Ok(());
            }
        }
    }
}
