//! Prints a reader's messages as they come, and tells it of each only once it is written.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::message_pipeline::MessagePipeline;
use crate::cli::signals::Signals;
use crate::error::{Error, Kind, Result};
use crate::jobs::read::{Reader, Received};
use crate::output::message::MessageFormat;
use crate::output::{Report, Ui, units};

/// Large writes keep the cost per message low.
const WRITE_SIZE: usize = 256 << 10;
/// A pipe takes a write of this size whole or not at all, so no message is left written but
/// unacknowledged.
const ATOMIC_WRITE_SIZE: usize = 4096;

pub struct PrintLoop<'a> {
    pub ui: &'a Ui,
    pub format: MessageFormat,
    pub count: Option<u64>,
    /// End after this long without a message.
    pub wait: Option<Duration>,
    /// Whether written messages are acknowledged.
    pub acknowledges: bool,
}

impl PrintLoop<'_> {
    pub async fn run(&self, reader: impl Reader, signals: &mut Signals) -> Result<Report> {
        self.run_through(reader, &MessagePipeline::default(), signals).await
    }

    pub async fn run_through(
        &self,
        mut reader: impl Reader,
        pipeline: &MessagePipeline,
        signals: &mut Signals,
    ) -> Result<Report> {
        let printed = self.print_all(&mut reader, pipeline, signals).await;
        let finished = signals.finish(reader.finish()).await;
        match printed {
            Err(error) if !error.message.is_empty() => Err(error),
            _ => finished.and(printed).map(|()| Report::nothing()),
        }
    }

    async fn print_all(
        &self,
        reader: &mut impl Reader,
        pipeline: &MessagePipeline,
        signals: &mut Signals,
    ) -> Result<()> {
        let (mut printed, limit) = (0, self.count.unwrap_or(u64::MAX));
        while printed < limit {
            let deadline = self.wait.map(|wait| Instant::now() + wait);
            tokio::select! {
                biased;
                signal = signals.next() => return Err(signal),
                more = reader.fill(limit - printed) => if !more? { return self.check_all_read(printed) },
                Some(()) = async { sleep_until(deadline?).await; Some(()) } => return self.check_count(printed).and_then(|()| self.check_all_read(printed)),
                closed = self.ui.stdout_closed() => return Err(self.explain_failed_write(closed, printed)),
            }
            if !pipeline.ignored.is_empty() {
                reader.ready().retain(|received| !pipeline.ignores(&received.message));
            }
            let last = if pipeline.is_slow() { printed + 1 } else { limit };
            let (text, batch) = self.take_batch(reader, printed, last);
            let write = async {
                let text = match batch.first().filter(|_| pipeline.is_slow()) {
                    Some(only) => pipeline.apply(&self.format, &only.message, last).await?,
                    None => text,
                };
                self.ui.write(text).await
            };
            let written = tokio::select! {
                biased;
                written = write => written,
                error = reader.hold(&batch) => Err(error),
                signal = signals.next_after_grace() => Err(signal),
            };
            if let Err(error) = written {
                batch.into_iter().rev().for_each(|unwritten| reader.ready().push_front(unwritten));
                return Err(self.explain_failed_write(error, printed));
            }
            printed += batch.len() as u64;
            reader.handled(batch).await?;
        }
        Ok(())
    }

    fn take_batch(
        &self,
        reader: &mut impl Reader,
        printed: u64,
        limit: u64,
    ) -> (Vec<u8>, Vec<Received>) {
        let size = if self.acknowledges { ATOMIC_WRITE_SIZE } else { WRITE_SIZE };
        let (mut text, mut batch) = (Vec::new(), Vec::new());
        for number in (printed..limit).map(|before| before + 1) {
            let Some(received) = reader.ready().pop_front() else { break };
            let end = text.len();
            self.format.append(&mut text, &received.message, number);
            if text.len() > size && end > 0 {
                text.truncate(end);
                reader.ready().push_front(received);
                break;
            }
            batch.push(received);
        }
        (text, batch)
    }

    fn check_all_read(&self, printed: u64) -> Result<()> {
        if self.acknowledges && printed > 1 && self.ui.does_reader_leave_early() {
            return Err(self.explain_failed_write(Error::silent(Kind::OutputClosed), printed));
        }
        Ok(())
    }

    fn check_count(&self, printed: u64) -> Result<()> {
        let (Some(count), Some(wait)) = (self.count, self.wait) else { return Ok(()) };
        let wait = units::duration(wait);
        Err(Error::new(
            Kind::Timeout,
            format!("only {printed} of {count} messages came, then none for {wait}"),
        ))
    }

    fn explain_failed_write(&self, error: Error, printed: u64) -> Error {
        if error.kind != Kind::OutputClosed || !self.acknowledges || printed == 0 {
            return error;
        }
        let acknowledged = units::counted(printed, "message");
        Error::failed(format!("stdout was closed after {acknowledged} had been acknowledged; its reader may not have handled them all"))
            .hint("--count N takes exactly N")
    }
}
