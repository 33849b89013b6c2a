use std::time::Duration;

use super::{Check, count, or_metadata};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::diagnose::measures::{between, or_now};
use crate::jobs::diagnose::probe::{Figure, Probe, Status, Thresholds};
use crate::output::units::{self, parse_duration};
use crate::protocol::api::{ConsumerInfo, PriorityPolicy};

/// Check a consumer's backlog, and when it last delivered and was acknowledged
///
/// A threshold that is left out is read from the consumer's metadata, under a key such as
/// io.nats.monitor.waiting-critical. A threshold of 0 is none.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    override_usage = "natsy server check consumer [OPTIONS] --stream <STREAM>\n       --consumer <CONSUMER>",
    after_help = "\
Examples:
  natsy server check consumer --stream ORDERS --consumer billing --unprocessed-critical 1000"
)]
pub struct Args {
    /// The stream's name
    #[arg(long, value_parser = values::name)]
    stream: String,
    /// The consumer's name
    #[arg(long, value_parser = values::name)]
    consumer: String,
    /// Critical with this many messages unacknowledged
    #[arg(long, value_name = "N", value_parser = count)]
    outstanding_ack_critical: Option<i64>,
    /// Critical with this many pulls waiting
    #[arg(long, value_name = "N", value_parser = count)]
    waiting_critical: Option<i64>,
    /// Critical with this many messages unread
    #[arg(long, value_name = "N", value_parser = count)]
    unprocessed_critical: Option<i64>,
    /// Critical with this many messages redelivered
    #[arg(long, value_name = "N", value_parser = count)]
    redelivery_critical: Option<i64>,
    /// Critical if nothing was delivered for this long
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    last_delivery_critical: Option<Duration>,
    /// Critical if nothing was acknowledged for this long
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    last_ack_critical: Option<Duration>,
    /// Critical unless each of its priority groups has a pinned client
    #[arg(long)]
    pinned: bool,
}

impl Check for Args {
    fn probe(&self) -> Probe {
        Probe::new("consumer", format!("{}_{}", self.stream, self.consumer))
    }

    async fn run(&self, app: &App, probe: &mut Probe) -> Result<()> {
        let found = app.bounded(async |it| it.consumer(&self.stream, &self.consumer).await);
        let consumer = found.await?;
        let is_leaderless = consumer.cluster.as_ref().is_some_and(|it| it.leader.is_empty());
        probe.complain(Status::critical_if(is_leaderless), "No leader");
        self.backlog(probe, &consumer)?;
        self.activity(probe, &consumer)?;
        self.pins(probe, &consumer)
    }
}

impl Args {
    fn backlog(&self, probe: &mut Probe, consumer: &ConsumerInfo) -> Result<()> {
        #[rustfmt::skip]
        let counts = [
            ("outstanding-ack-critical", self.outstanding_ack_critical, consumer.num_ack_pending, "ack_pending", "Unacknowledged messages"),
            ("waiting-critical", self.waiting_critical, consumer.num_waiting, "pull_waiting", "Waiting pulls"),
            ("unprocessed-critical", self.unprocessed_critical, consumer.num_pending, "pending", "Unread messages"),
            ("redelivery-critical", self.redelivery_critical, consumer.num_redelivered, "redelivered", "Redelivered messages"),
        ];
        for (key, flag, value, name, label) in counts {
            let critical = or_metadata(flag, &consumer.config.metadata, key, count)?;
            let thresholds = Thresholds::counts(None, critical);
            probe.record(Figure(name, "", label), value as f64, thresholds);
            if thresholds.is_set() {
                probe.say(thresholds.at_or_above(value as f64), format!("{label}: {value}"));
            }
        }
        Ok(())
    }

    fn activity(&self, probe: &mut Probe, consumer: &ConsumerInfo) -> Result<()> {
        let delivery = Figure("last_delivery", "s", "The time since the last delivery");
        let ack = Figure("last_ack", "s", "The time since the last acknowledgement");
        for (event, flag, progress, figure) in [
            ("delivery", self.last_delivery_critical, &consumer.delivered, delivery),
            ("ack", self.last_ack_critical, &consumer.ack_floor, ack),
        ] {
            let key = format!("last-{event}-critical");
            let critical = or_metadata(flag, &consumer.config.metadata, &key, parse_duration)?;
            let thresholds = Thresholds::times(None, critical);
            let Some(age) = progress.last_active.map(|it| between(it, or_now(consumer.ts))) else {
                probe.complain(
                    Status::critical_if(thresholds.is_set()),
                    format!("No {event} so far"),
                );
                continue;
            };
            probe.record(figure, age.as_secs_f64(), thresholds);
            if thresholds.is_set() {
                let remark = format!("Last {event} {}", units::ago(age));
                probe.say(thresholds.at_or_above(age.as_secs_f64()), remark);
            }
        }
        Ok(())
    }

    fn pins(&self, probe: &mut Probe, consumer: &ConsumerInfo) -> Result<()> {
        let config = &consumer.config;
        let parse = |text: &str| match text.to_lowercase().as_str() {
            "1" | "t" | "true" => Ok(true),
            "0" | "f" | "false" => Ok(false),
            _ => Err("it must be true or false".into()),
        };
        let is_demanded =
            or_metadata(self.pinned.then_some(true), &config.metadata, "pinned", parse)?
                == Some(true);
        if config.priority_policy != PriorityPolicy::PinnedClient {
            probe.complain(Status::critical_if(is_demanded), "It does not pin clients");
            return Ok(());
        }
        let pinned = consumer.priority_groups.iter().filter(|it| !it.pinned_client_id.is_empty());
        let (pinned, groups) = (pinned.count(), config.priority_groups.len());
        probe.record(
            Figure("pinned_groups", "", "The groups with a pinned client"),
            pinned as f64,
            Thresholds::NONE,
        );
        probe.record(Figure("groups", "", "The priority groups"), groups as f64, Thresholds::NONE);
        if is_demanded {
            probe.say(
                Status::critical_if(pinned != groups),
                format!("{pinned} / {groups} pinned clients"),
            );
        }
        Ok(())
    }
}
