use serde_json::json;

use super::{ConsumerRef, info};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::manage::consumers::resume_point;
use crate::jobs::read::Start;
use crate::jobs::rewind::{Cost, Rewind};
use crate::output::{Report, units};

/// Offer a consumer's unacknowledged messages again, or move it
///
/// Where the server cannot move the consumer, it is recreated with the same settings, which are
/// first saved to a file. That is refused on an interest stream, where it would drop messages.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer reset ORDERS worker
  natsy consumer reset ORDERS worker --to start --force
  natsy consumer reset ORDERS worker --to 2h --dry-run")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    /// Move to start, end, a sequence, a time, or a duration ago
    #[arg(long, value_name = "PLACE", value_parser = place)]
    to: Option<Start>,
    /// Move to this sequence
    #[arg(long, value_parser = values::positive, conflicts_with = "to")]
    sequence: Option<u64>,
    /// Only say how many messages would be repeated or skipped; exit 7 if any would
    #[arg(long)]
    dry_run: bool,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
}

fn place(text: &str) -> Result<Start, String> {
    match values::start(text) {
        Err(why) if text.starts_with(|c: char| c.is_ascii_digit()) => Err(why),
        Ok(Start::Last | Start::LastPerSubject) | Err(_) => {
            Err("expected start, end, a sequence, a time or a duration".into())
        }
        place => place,
    }
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        if self.dry_run {
            return self.dry_run(app).await;
        }
        let assess = async |connection: &Connection| {
            let rewind = self.plan(connection).await?;
            let action = self.describe(&rewind, &rewind.cost(connection).await?);
            Ok(Some(Loss { action, created: rewind.consumer.created }))
        };
        let change =
            async |connection: &Connection| self.plan(connection).await?.run(connection).await;
        let consumer = app.lengthy().destructive(self.force, assess, change).await?;
        app.note_done(format!("Consumer {} was reset", self.named.consumer))?;
        Ok(Report::new(consumer.json.clone()).facts("Position", info::position(&consumer)))
    }

    async fn plan(&self, connection: &Connection) -> Result<Rewind> {
        let to = self.to.or(self.sequence.map(Start::Sequence));
        Rewind::plan(connection, &self.named.stream, &self.named.consumer, to).await
    }

    async fn dry_run(&self, app: &App) -> Result<Report> {
        let dry_run = app.lengthy().run(async |connection| {
            let rewind = self.plan(connection).await?;
            rewind.cost(connection).await.map(|cost| (rewind, cost))
        });
        let (rewind, cost) = dry_run.await?;
        let Cost { repeated, skipped, abandoned } = cost;
        let change = (repeated + skipped + abandoned > 0).then(|| {
            let from = resume_point(&rewind.consumer);
            json!({
                "action": if rewind.recreates { "recreate" } else { "reset" },
                "kind": "consumer",
                "name": self.named.consumer,
                "fields": [{"field": "next_sequence", "from": from, "to": rewind.seq}],
            })
        });
        let report = Report::new(json!({
            "changes": change.as_slice(), "repeated": repeated, "skipped": skipped, "abandoned": abandoned,
        }));
        app.report_before_failing(
            &report.line(format!("This would {}", self.describe(&rewind, &cost))),
        )?;
        change.map_or(Ok(Report::nothing()), |_| Err(Error::silent(Kind::Check)))
    }

    fn describe(&self, rewind: &Rewind, cost: &Cost) -> String {
        let ConsumerRef { stream, consumer } = &self.named;
        let verb = if rewind.recreates { "recreate" } else { "move" };
        let (repeated, skipped) =
            (units::counted(cost.repeated, "message"), units::count(cost.skipped));
        let abandoned = match cost.abandoned {
            0 => String::new(),
            count => format!(" and up to {} unacknowledged", units::count(count)),
        };
        let (place, seq) = (if rewind.recreates { "at" } else { "to" }, rewind.seq);
        format!(
            "{verb} consumer {consumer} of stream {stream} {place} sequence {seq} (repeating {repeated}, skipping {skipped}{abandoned})"
        )
    }
}
