//! Prints a reader's messages as they come, and tells it of each only once it is written.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::message_pipeline::MessagePipeline;
use crate::cli::signals::Signals;
use crate::error::{Error, Kind, Result};
use crate::jobs::body::{Decoder, Decoding};
use crate::jobs::read::{Reader, Received};
use crate::output::message::MessageFormat;
use crate::output::{Report, Ui, units};

/// Large writes keep the cost per message low.
const WRITE_SIZE: usize = 256 << 10;
/// A pipe takes a write of this size whole or not at all, so no message is left written but
/// unacknowledged.
const ATOMIC_WRITE_SIZE: usize = 4096;
/// How many messages go to the decoder at once.
const DECODE_BATCH: usize = 4096;

/// What one write prints.
#[derive(Default)]
struct Batch {
    text: Vec<u8>,
    /// Those that are passed over too, since they also count as handled.
    messages: Vec<Received>,
    printed: u64,
}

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
    /// Gives the number of messages that it printed.
    pub async fn run(
        &self,
        mut reader: impl Reader,
        pipeline: &MessagePipeline,
        signals: &mut Signals,
    ) -> Result<u64> {
        let printed = self.print_all(&mut reader, pipeline, signals).await;
        let finished = signals.finish(reader.finish()).await;
        match printed {
            Err(error) if !error.message.is_empty() => Err(error),
            _ => finished.and(printed),
        }
    }

    pub async fn run_through(
        &self,
        reader: impl Reader,
        pipeline: &MessagePipeline,
        signals: &mut Signals,
    ) -> Result<Report> {
        self.run(reader, pipeline, signals).await.map(|_| Report::nothing())
    }

    async fn print_all<R: Reader>(
        &self,
        reader: &mut R,
        pipeline: &MessagePipeline,
        signals: &mut Signals,
    ) -> Result<u64> {
        let (mut printed, limit) = (0, self.count.unwrap_or(u64::MAX));
        // Its outcomes are those of the reader's first messages.
        let mut decoding: Option<Decoding> = None;
        while printed < limit {
            let deadline = self.wait.map(|wait| Instant::now() + wait);
            let wanted = match &pipeline.decoder {
                Some(_) if R::MAY_READ_AHEAD => u64::MAX,
                // One that does not decode would cost a delivery to all that were fetched behind it.
                Some(decoder) if !decoder.skips && reader.has_delivery_limit() => 1,
                _ => limit - printed,
            };
            tokio::select! {
                biased;
                signal = signals.next() => return Err(signal),
                more = reader.fill(wanted) => if !more? { return self.check_all_read(printed).map(|()| printed) },
                Some(()) = async { sleep_until(deadline?).await; Some(()) } => return self.check_count(printed).and_then(|()| self.check_all_read(printed)).map(|()| printed),
                closed = self.ui.stdout_closed() => return Err(self.explain_failed_write(closed, printed)),
            }
            if !pipeline.ignored.is_empty() {
                reader.ready().retain(|received| !pipeline.ignores(&received.message));
            }
            if let Some(decoder) = &pipeline.decoder {
                decoding.take_if(|it| it.is_finished());
                let messages = reader.ready().iter().take(DECODE_BATCH).map(|it| &it.message);
                let decoding = decoding.get_or_insert_with(|| decoder.decode_all(messages));
                tokio::select! {
                    biased;
                    () = decoding.wait() => {}
                    error = reader.hold(&[]) => return Err(error),
                    signal = signals.next() => return Err(signal),
                    closed = self.ui.stdout_closed() => return Err(self.explain_failed_write(closed, printed)),
                }
            }
            let last = if pipeline.is_slow() { printed + 1 } else { limit };
            let decoded = pipeline.decoder.as_ref().zip(decoding.as_mut());
            let batch = self.take_batch(reader, decoded, printed, last)?;
            let write = async {
                let text = match batch.messages.first().filter(|_| pipeline.is_slow()) {
                    Some(only) => pipeline.apply(&self.format, &only.message, last).await?,
                    None => batch.text,
                };
                if text.is_empty() { Ok(()) } else { self.ui.write(text).await }
            };
            let written = tokio::select! {
                biased;
                written = write => written,
                error = reader.hold(&batch.messages) => Err(error),
                signal = signals.next_after_grace() => Err(signal),
            };
            if let Err(error) = written {
                batch
                    .messages
                    .into_iter()
                    .rev()
                    .for_each(|unwritten| reader.ready().push_front(unwritten));
                return Err(self.explain_failed_write(error, printed));
            }
            printed += batch.printed;
            reader.handled(batch.messages).await?;
        }
        Ok(printed)
    }

    /// A message that does not decode is an error only once those before it are written.
    fn take_batch(
        &self,
        reader: &mut impl Reader,
        mut decoded: Option<(&Decoder, &mut Decoding)>,
        printed: u64,
        limit: u64,
    ) -> Result<Batch> {
        let size = if self.acknowledges { ATOMIC_WRITE_SIZE } else { WRITE_SIZE };
        let mut batch = Batch::default();
        while printed + batch.printed < limit {
            let Some(Received { message, .. }) = reader.ready().front() else { break };
            let (end, number) = (batch.text.len(), printed + batch.printed + 1);
            let is_printed = match decoded.as_ref().map(|(decoder, it)| (decoder, it.ready.front()))
            {
                None => {
                    self.format.append(&mut batch.text, message, number);
                    true
                }
                Some((_, Some(Ok(bodies)))) => {
                    self.format.append_results(&mut batch.text, message, bodies, number);
                    !bodies.is_empty()
                }
                Some((decoder, Some(Err(fault)))) if decoder.skips || batch.messages.is_empty() => {
                    decoder.pass_over(message, fault)?;
                    false
                }
                Some(_) => break,
            };
            if is_printed && batch.text.len() > size && end > 0 {
                batch.text.truncate(end);
                break;
            }
            if let Some((_, decoding)) = &mut decoded {
                decoding.ready.pop_front();
            }
            batch.messages.extend(reader.ready().pop_front());
            batch.printed += u64::from(is_printed);
        }
        Ok(batch)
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
