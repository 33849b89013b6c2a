use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::criteria::{Candidate, Criteria};
use crate::cli::flags::values;
use crate::client::Document;
use crate::error::Result;
use crate::output::Report;
use crate::protocol::api::{ConsumerInfo, PriorityPolicy};

/// Name the consumers of a stream that meet every criterion
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer find ORDERS --idle 7d
  natsy consumer find ORDERS --pending 1000 --invert
  natsy consumer find ORDERS --expression 'state.num_redelivered > 0'")]
pub struct Args {
    #[command(flatten)]
    choice: Choice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let consumers = super::ls::fetch(app, &self.choice.stream).await?;
        let names: Vec<_> = self.choice.among(app, &consumers)?.iter().map(|it| &it.name).collect();
        app.found_among(
            names.iter().copied().fold(Report::new(json!(names)), Report::line),
            &consumers,
        )
    }
}

#[derive(clap::Args)]
pub struct Choice {
    /// The stream's name
    #[arg(value_parser = values::name)]
    pub stream: String,
    /// That wait for pulls
    #[arg(long, conflicts_with = "push")]
    pull: bool,
    /// That push
    #[arg(long)]
    push: bool,
    /// With a reader now
    #[arg(long)]
    bound: bool,
    /// With at most this many waiting pulls
    #[arg(long, value_name = "N")]
    waiting: Option<u64>,
    /// With at most this many unacknowledged messages
    #[arg(long, value_name = "N")]
    ack_pending: Option<u64>,
    /// With at most this many unread messages
    #[arg(long, value_name = "N")]
    pending: Option<u64>,
    /// With a pinned reader in every priority group
    #[arg(long)]
    pinned: bool,
    #[command(flatten)]
    criteria: Criteria,
}

impl Choice {
    pub fn among<'a>(
        &self,
        app: &App,
        consumers: &'a [Document<ConsumerInfo>],
    ) -> Result<Vec<&'a Document<ConsumerInfo>>> {
        let mut found = Vec::new();
        for consumer in consumers.iter().filter(|it| !it.is_offline) {
            if self.admits(consumer)? {
                found.push(consumer);
            }
        }
        if found.is_empty() {
            app.note_none("No consumer fits")?;
        }
        Ok(found)
    }

    fn admits(&self, consumer: &Document<ConsumerInfo>) -> Result<bool> {
        let (config, groups) = (&consumer.config, &consumer.priority_groups);
        let is_pinned = config.priority_policy == PriorityPolicy::PinnedClient
            && !groups.is_empty()
            && groups.iter().all(|group| !group.pinned_client_id.is_empty());
        let own = [
            self.pull.then_some(!config.is_push()),
            self.push.then_some(config.is_push()),
            self.bound.then_some(consumer.push_bound || consumer.num_waiting > 0),
            self.waiting.map(|most| consumer.num_waiting <= most),
            self.ack_pending.map(|most| consumer.num_ack_pending <= most),
            self.pending.map(|most| consumer.num_pending <= most),
            self.pinned.then_some(is_pinned),
        ];
        let candidate = Candidate {
            json: &consumer.json,
            created: consumer.created,
            last_active: consumer.delivered.last_active.unwrap_or_default(),
            cluster: &consumer.cluster,
            replicas: consumer.cluster.as_ref().map_or(0, |it| it.replicas.len() as i64) + 1,
            metadata: &config.metadata,
        };
        self.criteria.admit(&candidate, &own)
    }
}
