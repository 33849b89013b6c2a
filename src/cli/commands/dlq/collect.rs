use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::{Error, Result};
use crate::jobs::read::{Live, Reader};
use crate::jobs::work::dlq::Collector;
use crate::output::{Report, units};

/// Keep the messages that another program's consumer gives up on
///
/// It stores each message that uses up its deliveries or is terminated, for as long as it runs. The
/// server announces these only once, so start it before the consumer's program.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy dlq collect ORDERS billing --to dead.billing")]
pub struct Args {
    /// The consumer's stream
    #[arg(value_parser = values::name)]
    stream: String,
    /// The consumer's name
    #[arg(value_parser = values::name)]
    consumer: String,
    /// Store the dead letters on this subject
    #[arg(long, value_name = "SUBJECT", value_parser = values::literal_subject)]
    to: String,
    /// End after this many messages
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let Self { stream, consumer, to, count } = &self;
        let collector = Collector::open(app.waiting().await?, stream, consumer, to).await?;
        let mut live =
            Live::open(app.waiting().await?, collector.advisory_subjects(), None).await?;
        let (mut signals, mut seen, mut missed) = (Signals::listen()?, 0, 0);
        app.note_done(format!("Collecting for consumer {consumer} of stream {stream}"))?;
        while seen < count.unwrap_or(u64::MAX) {
            signals.while_read(&app.ui, live.fill(1)).await?;
            let Some(advisory) = live.ready().pop_front() else { continue };
            seen += 1;
            let collected = async {
                let (seq, origin) = collector.collect(&advisory.message).await?;
                let Some(origin) = origin else {
                    missed += 1;
                    app.ui.note(format!(
                        "Message {seq} left stream {stream} before it could be kept"
                    ));
                    return Ok(());
                };
                let line = format!("Message {seq} ({}) is stored on {to}", origin.status);
                let json = json!({"subject": to, "origin": origin});
                match app.ui.is_json() {
                    true => app.ui.write(format!("{json}\n").into()).await,
                    false => app.ui.report(&Report::new(json).line(line)),
                }
            };
            signals.finish(collected).await?;
        }
        live.finish().await?;
        if missed > 0 {
            return Err(Error::failed(format!(
                "{} could not be kept",
                units::counted(missed, "message")
            ))
            .hint("a work queue or an interest stream removes a message as it is terminated"));
        }
        Ok(Report::nothing())
    }
}
