use regex::Regex;

use super::listing::Listing;
use super::ls;
use crate::cli::app::App;
use crate::cli::flags::criteria::{Candidate, Criteria};
use crate::client::Document;
use crate::error::Result;
use crate::output::Report;
use crate::protocol::api::StreamInfo;
use crate::protocol::subject;

/// List the streams that meet every criterion
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream find --empty --created 7d --names
  natsy stream find --replicas 1
  natsy stream find --expression 'state.messages > 1000 && config.max_age == 0'")]
pub struct Args {
    #[command(flatten)]
    pub choice: Choice,
    /// Print only the names
    #[arg(short, long)]
    names: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let streams = self.choice.candidates(app).await?;
        app.found_among(ls::list(&self.choice.among(app, &streams)?, self.names), &streams)
    }
}

#[derive(clap::Args)]
pub struct Choice {
    #[command(flatten)]
    pub listing: Listing,
    /// With no messages
    #[arg(long)]
    empty: bool,
    /// With at most this many consumers
    #[arg(long, value_name = "N")]
    consumers: Option<u64>,
    /// With sources
    #[arg(long)]
    sourced: bool,
    /// That are mirrors
    #[arg(long)]
    mirrored: bool,
    /// With a copy on a server whose name matches
    #[arg(long, value_name = "REGEX")]
    server_name: Option<Regex>,
    /// In a cluster whose name matches
    #[arg(long, value_name = "REGEX")]
    cluster: Option<Regex>,
    #[command(flatten)]
    criteria: Criteria,
}

impl Choice {
    pub async fn candidates(&self, app: &App) -> Result<Vec<Document<StreamInfo>>> {
        Listing { subject: None, ..self.listing }.streams(app).await
    }

    pub fn among<'a>(
        &self,
        app: &App,
        streams: &'a [Document<StreamInfo>],
    ) -> Result<Vec<&'a Document<StreamInfo>>> {
        let mut found = Vec::new();
        for stream in streams.iter().filter(|it| !it.is_offline) {
            if self.admits(stream)? {
                found.push(stream);
            }
        }
        if found.is_empty() {
            app.note_none("No stream fits")?;
        }
        Ok(found)
    }

    fn admits(&self, stream: &Document<StreamInfo>) -> Result<bool> {
        let (config, cluster) = (&stream.config, stream.cluster.clone().unwrap_or_default());
        let mut servers = cluster.replicas.iter().map(|it| &it.name).chain([&cluster.leader]);
        let own = [
            self.listing
                .subject
                .as_ref()
                .map(|wanted| config.subjects.iter().any(|it| subject::overlap(it, wanted))),
            self.empty.then_some(stream.state.messages == 0),
            self.consumers.map(|most| stream.state.consumer_count <= most),
            self.sourced.then_some(!config.sources.is_empty()),
            self.mirrored.then_some(config.mirror.is_some()),
            self.server_name.as_ref().map(|pattern| servers.any(|name| pattern.is_match(name))),
            self.cluster.as_ref().map(|pattern| pattern.is_match(&cluster.name)),
        ];
        let candidate = Candidate {
            json: &stream.json,
            created: stream.created,
            last_active: stream.state.last_ts,
            cluster: &stream.cluster,
            replicas: config.num_replicas,
            metadata: &config.metadata,
        };
        self.criteria.admit(&candidate, &own)
    }
}
