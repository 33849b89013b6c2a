mod connection;
mod consumer;
mod kv;
mod output;
mod roundtrip;
mod stream;

use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::client::Connection;
use crate::error::{Kind, Result};
use crate::jobs::diagnose::{Finding, all_ok};
use crate::output::{Report, units};
pub use output::Output;

const RETRY_PAUSE: Duration = Duration::from_millis(100);

/// Smoke checks for CI: a line for each, and exit 7 if one fails
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "\
Examples:
  natsy check connection --wait 30s
  natsy check stream ORDERS --min-messages 1 --max-age 5m
  natsy check consumer ORDERS worker --max-unread 0 --wait 1m
  natsy check stream ORDERS --replicas 3 --format junit > nats.xml"
)]
pub enum Command {
    #[command(alias = "conn")]
    Connection(connection::Args),
    Stream(stream::Args),
    Consumer(consumer::Args),
    Kv(kv::Args),
    Roundtrip(roundtrip::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Connection(args) => args.run(app).await,
            Self::Stream(args) => args.run(app).await,
            Self::Consumer(args) => args.run(app).await,
            Self::Kv(args) => args.run(app).await,
            Self::Roundtrip(args) => args.run(app).await,
        }
    }
}

#[derive(clap::Args)]
struct Retry {
    /// Try again until every check holds, for this long
    #[arg(long, value_name = "DURATION", value_parser = values::positive_duration)]
    wait: Option<Duration>,
    #[command(flatten)]
    output: Output,
}

impl Retry {
    /// Each try connects anew, so the store is free in between and a server may still be starting.
    /// `labels` say which check this is.
    async fn check(
        &self,
        app: &App,
        labels: &[(&'static str, &str)],
        look: impl AsyncFn(&mut Connection) -> Result<Vec<Finding>>,
    ) -> Result<Report> {
        // An unknown context is a mistake in the command, not a failed check.
        app.target()?;
        self.output.check(app)?;
        let start = Instant::now();
        loop {
            let findings = match app.with_messages().run(&look).await {
                Ok(findings) => findings,
                Err(error) if error.kind == Kind::Usage => return Err(error),
                Err(error) => vec![Finding::of_error(error.kind.code_and_name().1, error)],
            };
            if all_ok(&findings) || start.elapsed() >= self.wait.unwrap_or_default() {
                let labels = labels.iter().map(|(label, name)| (*label, name.to_string()));
                return self.output.conclude(app, &labels.collect(), &findings, usize::MAX);
            }
            sleep(RETRY_PAUSE).await;
        }
    }
}

/// A threshold, for which zero means zero.
fn threshold(text: &str) -> Result<u64, String> {
    u64::try_from(units::parse_count(text)?).map_err(|_| "it cannot be negative".into())
}
