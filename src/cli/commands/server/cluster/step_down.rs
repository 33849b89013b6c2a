use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::commands::server::survey;
use crate::cli::flags::{election, values};
use crate::error::Result;
use crate::jobs::cluster::Meta;
use crate::output::Report;

/// Have another server lead the JetStream cluster, and wait until it does
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server cluster step-down --host n2")]
pub struct Args {
    /// Hand over to a server of this cluster
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    cluster: Option<String>,
    /// Hand over to a server with this tag [repeatable]
    #[arg(long, value_name = "TAG", value_parser = values::not_empty)]
    tags: Vec<String>,
    /// Hand over to this server
    #[arg(long, value_name = "SERVER", value_parser = values::not_empty)]
    host: Option<String>,
    /// Go ahead even if no leader is known
    #[arg(short, long)]
    force: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (connection, servers) = survey::all(app, None).await?;
        let meta = Meta::find(&connection, &servers)?;
        if !self.force {
            meta.require_leader()?;
        }
        let mut placement = Value::Null;
        if let Some(cluster) = self.cluster {
            placement["cluster"] = json!(cluster);
        }
        if !self.tags.is_empty() {
            meta.member.require(11, "--tags")?;
            placement["tags"] = json!(self.tags);
        }
        if let Some(host) = self.host {
            meta.member.require(11, "--host")?;
            placement["preferred"] = json!(host);
        }
        Ok(election::report("the JetStream cluster", meta.elect(placement).await?))
    }
}
