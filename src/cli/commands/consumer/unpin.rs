use serde_json::json;

use super::ConsumerRef;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result};
use crate::output::Report;
use crate::protocol::api::{ConsumerConfig, PriorityPolicy};

/// Release a priority group's pinned reader, so that another takes over
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy consumer unpin ORDERS worker billing")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    /// The priority group [default: the only one]
    #[arg(value_parser = values::name)]
    group: Option<String>,
    /// Do not ask (the default)
    #[arg(short, long, hide_short_help = true)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let ConsumerRef { stream, consumer: name } = &self.named;
        let unpinned = app.bounded(async |connection| {
            connection.require(11, "unpinning a reader")?;
            let group = self.group_in(&connection.consumer(stream, name).await?.config)?;
            connection.consumer_api("UNPIN", stream, name, &json!({ "group": group })).await?;
            Ok(group)
        });
        let group = unpinned.await?;
        app.note_done(format!("Group {group} of consumer {name} was unpinned"))?;
        Ok(Report::new(json!({ "unpinned": group })))
    }

    fn group_in(&self, config: &ConsumerConfig) -> Result<String> {
        let (name, groups) = (&self.named.consumer, config.priority_groups.as_slice());
        if config.priority_policy != PriorityPolicy::PinnedClient {
            return Err(Error::usage(format!("consumer {name} does not pin its readers"))
                .hint("`consumer add --pinned-groups GROUP` makes one that does"));
        }
        let error = match (&self.group, groups) {
            (None, [only]) => return Ok(only.clone()),
            (Some(group), _) if groups.contains(group) => return Ok(group.clone()),
            (None, _) => Error::usage(format!("consumer {name} has several groups")),
            (Some(group), _) => {
                Error::new(Kind::NotFound, format!("consumer {name} has no group {group}"))
            }
        };
        Err(error.hint(format!("name one of {}", groups.join(", "))))
    }
}
