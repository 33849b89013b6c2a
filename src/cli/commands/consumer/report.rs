use super::info;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::replicas;
use crate::error::Result;
use crate::output::{Report, units};

/// Compare a stream's consumers: backlog, redeliveries and replicas
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy consumer report ORDERS\n  natsy consumer report ORDERS --json"
)]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Show plain numbers
    #[arg(short, long)]
    raw: bool,
    /// Also show how many consumers each server leads
    #[arg(short, long)]
    leaders: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let consumers = super::ls::fetch(app, &self.stream).await?;
        app.note_offline(&consumers);
        let count = |number: u64| if self.raw { number.to_string() } else { units::count(number) };
        let rows = consumers.iter().map(|consumer| {
            let cells = vec![
                consumer.name.clone(),
                info::kind(consumer) + if consumer.paused { ", paused" } else { "" },
                count(consumer.num_pending),
                count(consumer.num_ack_pending),
                count(consumer.num_redelivered),
                consumer.ack_floor.stream_seq.to_string(),
            ];
            (replicas::row(consumer, 2, cells), &consumer.cluster)
        });
        let header = ["Consumer", "Kind", "Unread", "Unacked", "Redelivered", "Acked to"];
        let report = Report::new(consumers.iter().map(|consumer| consumer.json.clone()).collect());
        let led = consumers.iter().filter(|_| self.leaders).map(|consumer| &consumer.cluster);
        Ok(replicas::with_leaders(replicas::table(report, &header, rows), led))
    }
}
