use std::time::Duration;

use super::{Retry, threshold};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::diagnose::{Finding, thresholds};
use crate::output::Report;
use crate::protocol::api::StreamInfo;

/// Check that a stream exists, and is within the thresholds given
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy check stream ORDERS --min-messages 1 --max-age 5m
  natsy check stream ORDERS_COPY --replicas 3 --max-lag 0 --wait 30s")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    #[command(flatten)]
    thresholds: StreamThresholds,
    #[command(flatten)]
    retry: Retry,
}

/// A bucket is a stream too.
#[derive(clap::Args)]
pub(super) struct StreamThresholds {
    /// It must hold at least this many messages
    #[arg(long, value_name = "N", value_parser = threshold)]
    min_messages: Option<u64>,
    /// Its newest message must be no older than this
    #[arg(long, value_name = "DURATION", value_parser = values::positive_duration)]
    max_age: Option<Duration>,
    /// At least this many copies must be up to date
    #[arg(long, value_name = "N", value_parser = values::positive)]
    replicas: Option<u64>,
    /// Its mirror, sources and replicas must be no more messages behind than this
    #[arg(long, value_name = "N", value_parser = threshold)]
    max_lag: Option<u64>,
}

impl StreamThresholds {
    pub(super) fn findings(&self, what: &str, stream: &StreamInfo) -> Vec<Finding> {
        let (state, cluster) = (&stream.state, stream.cluster.as_ref());
        let newest = Some(state.last_ts).filter(|_| state.messages > 0);
        let mut findings = vec![Finding::new("exists", true, format!("{what} exists"))];
        findings.extend(thresholds::leader(what, cluster));
        findings.extend(
            state
                .lost
                .as_ref()
                .map(|_| Finding::new("damaged", false, format!("{what} has lost data to damage"))),
        );
        findings
            .extend(self.min_messages.map(|least| thresholds::min_messages(state.messages, least)));
        findings.extend(
            self.max_age.map(|most| thresholds::max_age("The newest message", newest, most)),
        );
        findings.extend(self.replicas.map(|least| thresholds::replicas(cluster, least)));
        findings
            .extend(self.max_lag.into_iter().flat_map(|most| thresholds::max_lag(stream, most)));
        findings
    }
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let labels = [("check", "stream"), ("stream", &self.stream)];
        let checked = self.retry.check(app, &labels, async |connection| {
            let stream = connection.stream(&self.stream).await?;
            Ok(self.thresholds.findings(&format!("Stream {}", self.stream), &stream))
        });
        checked.await
    }
}
