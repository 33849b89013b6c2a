use super::ConsumerRef;
use crate::cli::app::App;
use crate::cli::flows::replicas;
use crate::client::Document;
use crate::error::Result;
use crate::jobs::manage::consumers::resume_point;
use crate::jobs::settings;
use crate::jobs::settings::consumer::SETTINGS;
use crate::output::{Report, units};
use crate::protocol::api::{AckPolicy, ConsumerInfo};

/// Show a consumer's settings and where it stands
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy consumer info ORDERS worker\n  natsy consumer info ORDERS worker --json"
)]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        show(app, &self.named, true).await
    }
}

pub(super) async fn show(app: &App, named: &ConsumerRef, with_settings: bool) -> Result<Report> {
    let ConsumerRef { stream, consumer: name } = named;
    let consumer = app.bounded(async |connection| connection.consumer(stream, name).await).await?;
    let report = Report::new(consumer.json.clone());
    let report = if with_settings { settings(report, &consumer) } else { report };
    Ok(report
        .facts("Position", position(&consumer))
        .facts("Cluster", replicas::facts(&consumer.cluster)))
}

pub fn kind(consumer: &ConsumerInfo) -> String {
    let life = if consumer.config.is_durable() { "durable" } else { "ephemeral" };
    format!("{life} {}", if consumer.config.is_push() { "push" } else { "pull" })
}

pub fn settings(report: Report, consumer: &Document<ConsumerInfo>) -> Report {
    let mut facts = vec![("Kind", kind(consumer))];
    facts.extend(settings::describe(SETTINGS, &consumer.json["config"]));
    report.facts(&format!("Consumer {} of stream {}", consumer.name, consumer.stream_name), facts)
}

pub fn position(consumer: &ConsumerInfo) -> Vec<(&'static str, String)> {
    let (delivered, outstanding, unread) =
        (&consumer.delivered, consumer.num_ack_pending, consumer.num_pending);
    let config = &consumer.config;
    let mut facts = vec![(
        "Delivered",
        match delivered.consumer_seq {
            0 => "nothing yet".into(),
            count => format!(
                "{}, repeats included, up to sequence {}",
                units::counted(count, "message"),
                delivered.stream_seq
            ),
        },
    )];
    if config.ack_policy != AckPolicy::None {
        facts.push((
            "Acknowledged",
            match consumer.ack_floor.stream_seq {
                0 if delivered.consumer_seq > outstanding => "not the first message yet".into(),
                0 => "nothing yet".into(),
                seq => format!("everything up to sequence {seq}"),
            },
        ));
        facts.push((
            "Outstanding",
            match outstanding {
                0 => "none".into(),
                _ if config.max_deliver == 1 => {
                    format!("{}, with no second delivery", units::counted(outstanding, "message"))
                }
                _ => format!(
                    "{}, to come again unless acknowledged within {}",
                    units::counted(outstanding, "message"),
                    units::nanos(config.ack_wait)
                ),
            },
        ));
    }
    if consumer.num_redelivered > 0 {
        facts.push(("Redelivered", units::counted(consumer.num_redelivered, "message")));
    }
    facts.push((
        "Unread",
        match unread {
            0 => "none: it is caught up".into(),
            _ => format!(
                "{}, from sequence {} on",
                units::counted(unread, "message"),
                resume_point(consumer)
            ),
        },
    ));
    if consumer.paused {
        facts.push((
            "Held back",
            format!("it is paused until {}", units::time(config.pause_until.unwrap_or_default())),
        ));
    } else if unread > 0
        && config.max_ack_pending > 0
        && outstanding >= config.max_ack_pending.unsigned_abs()
    {
        facts
            .push(("Held back", "nothing new is delivered until something is acknowledged".into()));
    }
    facts.push((
        "Readers",
        match (config.is_push(), consumer.push_bound, consumer.num_waiting) {
            (true, true, _) => "subscribed".into(),
            (true, false, _) | (false, _, 0) => "none waiting".into(),
            (false, _, pulls) => format!("{} waiting", units::counted(pulls, "pull")),
        },
    ));
    let pinned = consumer.priority_groups.iter().filter(|it| !it.pinned_client_id.is_empty());
    facts.extend(
        pinned.map(|it| ("Pinned", format!("{} in group {}", it.pinned_client_id, it.group))),
    );
    facts
}
