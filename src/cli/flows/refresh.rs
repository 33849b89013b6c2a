//! Showing a report again and again, as its figures change.

use std::time::Duration;

use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, sleep_until};

use crate::cli::app::App;
use crate::cli::signals::Signals;
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::dashboard::Pace;
use crate::jobs::read::Reader;
use crate::output::{Report, units};
use crate::protocol::message::Message;

/// Shows what `sample` gives, at every interval. It outlasts a server's restart.
pub async fn poll(
    app: &App,
    mut connection: Connection,
    pace: Pace,
    sample: impl AsyncFn(&Connection) -> Result<Report>,
) -> Result<Report> {
    let show_all = async {
        let mut shown = 0;
        loop {
            // A note must come after the report, which wipes the screen.
            app.ui.hold_notes();
            let (started, sampled) = (Instant::now(), sample(&connection).await);
            let outcome = async { app.ui.frame(&sampled?).await }.await;
            app.ui.release_notes();
            match outcome {
                Ok(()) => shown += 1,
                Err(error) if shown == 0 => return Err(error),
                Err(error) => drop(connection.recover(error).await?),
            }
            if pace.count == Some(shown) {
                return Ok(Report::nothing());
            }
            sleep(pace.interval.saturating_sub(started.elapsed())).await;
        }
    };
    Signals::listen()?.while_read(&app.ui, show_all).await
}

/// Figures that are gathered from messages.
pub trait Summary {
    /// Gives whether the message counted.
    fn add(&mut self, message: &Message) -> bool;

    fn report(&mut self) -> Report;
}

/// Shows `summary` every second, and once more at the end, which comes after `count` messages or
/// after `wait` without one.
pub async fn summarize(
    app: &App,
    mut reader: impl Reader,
    mut summary: impl Summary,
    (count, wait): (Option<u64>, Option<Duration>),
    signals: &mut Signals,
) -> Result<Report> {
    let read_all = async {
        let second = Duration::from_secs(1);
        let mut ticks = interval_at(Instant::now() + second, second);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut seen, limit, mut last) = (0, count.unwrap_or(u64::MAX), Instant::now());
        while seen < limit {
            let silence = async {
                sleep_until(last.checked_add(wait?)?).await;
                wait
            };
            tokio::select! {
                biased;
                _ = ticks.tick() => app.ui.frame(&summary.report()).await?,
                more = reader.fill(u64::MAX) => if !more? { break },
                Some(wait) = silence => {
                    let Some(count) = count else { break };
                    let wait = units::duration(wait);
                    let message = format!("only {seen} of {count} messages came, then none for {wait}");
                    return Err(Error::new(Kind::Timeout, message));
                }
            }
            while seen < limit
                && let Some(received) = reader.ready().pop_front()
            {
                seen += u64::from(summary.add(&received.message));
                last = Instant::now();
            }
        }
        Ok(())
    };
    let outcome = signals.while_read(&app.ui, read_all).await;
    let end = async { app.ui.frame(&summary.report()).await.and(reader.finish().await) };
    outcome.and(signals.finish(end).await).map(|()| Report::nothing())
}
