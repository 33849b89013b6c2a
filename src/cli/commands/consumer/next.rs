use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::ConsumerRef;
use crate::cli::app::App;
use crate::cli::flags::bodies::{DecodeFlags, DelimiterFlag};
use crate::cli::flags::values;
use crate::cli::flows::message_pipeline::MessagePipeline;
use crate::cli::signals::Signals;
use crate::error::{Error, Kind, Result, shell_word};
use crate::jobs::read::{AckKind, Durable, Reader};
use crate::output::message::MessageFormat;
use crate::output::{Report, units};
use crate::protocol::api::AckPolicy;

/// Take a pull consumer's next message, print it and acknowledge it
///
/// It waits for a message for as long as --timeout says. One that --jq passes over is acknowledged
/// like the rest, and does not count. With --nak it does count, since it comes straight back.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("verdict"), after_help = "\
Examples:
  natsy consumer next ORDERS worker
  natsy consumer next ORDERS worker --count 10 --raw
  natsy consumer next ORDERS worker --nak --timeout 1m")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    /// Acknowledge the message (the default)
    #[arg(long, group = "verdict")]
    ack: bool,
    /// Leave it unacknowledged, to come again after the ack wait
    #[arg(long, conflicts_with_all = ["ack", "wait"])]
    no_ack: bool,
    /// Have it delivered again at once
    #[arg(long, group = "verdict")]
    nak: bool,
    /// Have it never delivered again
    #[arg(long, group = "verdict")]
    term: bool,
    /// Delay the acknowledgement
    #[arg(long, value_name = "DURATION", value_parser = units::parse_duration)]
    wait: Option<Duration>,
    /// Take this many, one at a time
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::positive)]
    count: u64,
    /// Print only the body
    #[arg(short, long)]
    raw: bool,
    #[command(flatten)]
    decode: DecodeFlags,
    #[command(flatten)]
    delimiter: DelimiterFlag,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let format = self.delimiter.format(&app.ui, self.raw)?;
        let pipeline = MessagePipeline::new(self.decode.decoder(&app.ui)?, None);
        let signals = &mut Signals::listen()?;
        let mut reader = signals.unless_signalled(self.open(app)).await?;
        let taken = self.take(app, &mut reader, &format, &pipeline, signals).await;
        let finished = signals.finish(reader.finish()).await;
        taken.and(finished).map(|()| Report::nothing())
    }

    fn ack_kind(&self) -> Option<AckKind> {
        let named = self.nak.then_some(AckKind::Nak).or(self.term.then_some(AckKind::Term));
        named.or((!self.no_ack).then_some(AckKind::Ack))
    }

    async fn open(&self, app: &App) -> Result<Durable> {
        let ConsumerRef { stream, consumer: name } = &self.named;
        let connection = app.waiting().await?;
        let consumer = connection.consumer(stream, name).await?;
        if consumer.config.is_push() {
            return Err(Error::usage(format!(
                "consumer {name} pushes its messages, so they cannot be pulled"
            ))
            .hint(format!(
                "natsy sub --stream {stream} --durable {name} --ack",
                stream = shell_word(stream),
                name = shell_word(name)
            )));
        }
        if consumer.config.ack_policy == AckPolicy::None
            && (self.nak || self.term || self.wait.is_some())
        {
            return Err(Error::usage(format!("consumer {name} takes no acknowledgements")));
        }
        Durable::open(connection, consumer.clone(), self.ack_kind(), false).await
    }

    async fn take(
        &self,
        app: &App,
        reader: &mut Durable,
        format: &MessageFormat,
        pipeline: &MessagePipeline,
        signals: &mut Signals,
    ) -> Result<()> {
        let max_wait = app.target()?.timeout;
        let mut taken = 0;
        while taken < self.count {
            let filled = async { timeout(max_wait, reader.fill(1)).await.unwrap_or(Ok(false)) };
            let received =
                signals.unless_signalled(filled).await?.then(|| reader.ready().pop_front());
            let Some(received) = received.flatten() else {
                let message = format!("no message came within {}", units::duration(max_wait));
                let ConsumerRef { stream, consumer } = &self.named;
                return Err(Error::new(Kind::Timeout, message).hint(format!("--timeout waits longer, and `natsy consumer explain {stream} {consumer}` says why", stream = shell_word(stream), consumer = shell_word(consumer))));
            };
            let in_hand = vec![received];
            let write = async {
                let text = pipeline.apply(format, &in_hand[0].message, taken + 1).await?;
                let is_passed_over = text.is_empty() && pipeline.decoder.is_some();
                if is_passed_over && self.nak {
                    let seq = in_hand[0].message.seq();
                    app.ui.note(format!("Message {seq} is passed over, and --nak keeps it first in line; --no-ack looks further"));
                }
                app.ui.write(text).await.map(|()| !is_passed_over || self.nak)
            };
            let written = tokio::select! {
                biased;
                written = write => written,
                error = reader.hold(&in_hand) => Err(error),
                signal = signals.next_after_grace() => Err(signal),
            };
            taken += u64::from(matches!(written, Ok(true)));
            if let Err(error) = written {
                reader.ready().extend(in_hand);
                return Err(match error.kind {
                    Kind::OutputClosed
                        if taken > 0 && self.ack_kind().is_some_and(|it| it != AckKind::Nak) =>
                    {
                        Error::failed(format!(
                            "stdout was closed after {taken} had been acknowledged"
                        ))
                    }
                    _ => error,
                });
            }
            let delay = async {
                if let Some(wait) = self.wait {
                    sleep(wait).await;
                }
                Ok(())
            };
            let delayed = signals.unless_signalled(delay).await;
            reader.handled(in_hand).await?;
            delayed?;
            // The next pull must find a refused message already back in line.
            signals.unless_signalled(reader.confirm()).await?;
        }
        Ok(())
    }
}
