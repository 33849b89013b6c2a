use std::time::Duration;

use super::{Retry, threshold};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::diagnose::{self, Finding, thresholds};
use crate::output::Report;
use crate::protocol::api::ConsumerInfo;

/// Check that a consumer exists, and is within the thresholds given
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy check consumer ORDERS worker --max-unread 1000 --max-age 5m
  natsy check consumer ORDERS worker --max-unread 0 --max-unacked 0 --wait 1m")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// The consumer's name
    #[arg(value_parser = values::name)]
    consumer: String,
    /// At most this many messages may await their first delivery
    #[arg(long, value_name = "N", value_parser = threshold)]
    max_unread: Option<u64>,
    /// At most this many messages may await acknowledgement
    #[arg(long, value_name = "N", value_parser = threshold)]
    max_unacked: Option<u64>,
    /// Its oldest unread message, if it has one, must be no older than this
    #[arg(long, value_name = "DURATION", value_parser = values::positive_duration)]
    max_age: Option<Duration>,
    /// At least this many copies must be up to date
    #[arg(long, value_name = "N", value_parser = values::positive)]
    replicas: Option<u64>,
    #[command(flatten)]
    retry: Retry,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let what = format!("Consumer {} of stream {}", self.consumer, self.stream);
        let labels =
            [("check", "consumer"), ("stream", &self.stream), ("consumer", &self.consumer)];
        let checked = self.retry.check(app, &labels, async |connection| {
            let consumer = connection.consumer(&self.stream, &self.consumer).await?;
            let cluster = consumer.cluster.as_ref();
            let mut findings = vec![Finding::new("exists", true, format!("{what} exists"))];
            findings.extend(thresholds::leader(&what, cluster));
            findings.extend(self.max_unread.map(|most| thresholds::max_unread(&consumer, most)));
            findings.extend(self.max_unacked.map(|most| thresholds::max_unacked(&consumer, most)));
            if let Some(most) = self.max_age {
                findings.push(oldest_unread(connection, &consumer, most).await?);
            }
            findings.extend(self.replicas.map(|least| thresholds::replicas(cluster, least)));
            Ok(findings)
        });
        checked.await
    }
}

async fn oldest_unread(
    connection: &Connection,
    consumer: &ConsumerInfo,
    most: Duration,
) -> Result<Finding> {
    Ok(match diagnose::oldest_unread(connection, consumer).await? {
        None => Finding::new("max_age", true, "No message is unread"),
        Some(oldest) => thresholds::max_age("The oldest unread message", Some(oldest.time), most),
    })
}
