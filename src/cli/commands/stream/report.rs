use std::cmp::Reverse;
use std::path::PathBuf;

use serde_json::json;

use super::info;
use super::listing::Listing;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::replicas;
use crate::client::Document;
use crate::error::{Error, Result};
use crate::output::{Report, units};
use crate::protocol::api::StreamInfo;

/// Compare streams: size, replicas, and how far mirrors and sources lag
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy stream report
  natsy stream report --messages --leaders")]
pub struct Args {
    #[command(flatten)]
    pub listing: Listing,
    /// Only the streams in this cluster
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    cluster: Option<String>,
    /// Sort by the number of consumers [default: by size]
    #[arg(short = 'o', long, group = "order")]
    consumers: bool,
    /// Sort by the number of messages
    #[arg(short, long, group = "order")]
    messages: bool,
    /// Sort by name
    #[arg(short, long, group = "order")]
    name: bool,
    /// Sort by the kind of storage
    #[arg(short = 't', long, group = "order")]
    storage: bool,
    /// Show plain numbers
    #[arg(short, long)]
    raw: bool,
    /// Also show how many streams each server leads
    #[arg(short, long)]
    leaders: bool,
    /// Write which stream copies which, for Graphviz
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut streams = self.listing.streams(app).await?;
        if let Some(name) = &self.cluster {
            streams.retain(|it| it.cluster.as_ref().is_some_and(|cluster| cluster.name == *name));
        }
        if streams.is_empty() {
            app.note_none("No streams to report")?;
        }
        app.note_offline(&streams);
        streams.sort_by_key(|stream| Reverse(self.weight(stream)));
        if let Some(path) = &self.dot {
            std::fs::write(path, graph(&streams)).map_err(|error| {
                Error::failed(format!("cannot write {}: {error}", path.display()))
            })?;
        }
        let count = |number: u64| if self.raw { number.to_string() } else { units::count(number) };
        let rows = streams.iter().map(|stream| {
            let state = &stream.state;
            let cells = vec![
                stream.config.name.clone(),
                stream.json["config"]["storage"].as_str().unwrap_or_default().into(),
                count(state.consumer_count),
                count(state.messages),
                if self.raw { state.bytes.to_string() } else { units::size(state.bytes) },
                count(state.num_deleted),
            ];
            (replicas::row(stream, 2, cells), &stream.cluster)
        });
        let origins = streams.iter().flat_map(|stream| {
            let mirror = stream.mirror.iter().map(|origin| ("mirror", origin));
            let origins = mirror.chain(stream.sources.iter().map(|origin| ("source", origin)));
            origins.map(|(kind, origin)| {
                let (name, from) = (stream.config.name.clone(), info::origin_name(origin));
                vec![name, kind.into(), from, count(origin.lag), info::describe_state(origin)]
            })
        });
        let header = ["Stream", "Storage", "Consumers", "Messages", "Size", "Deleted"];
        let report = Report::new(streams.iter().map(|stream| stream.json.clone()).collect());
        let report = replicas::table(report, &header, rows)
            .table(&["Stream", "Kind", "Copies from", "Lag", "State"], origins.collect());
        let led = streams.iter().filter(|_| self.leaders).map(|stream| &stream.cluster);
        Ok(replicas::with_leaders(report, led))
    }

    /// The heaviest comes first, and equals stay in order of name.
    fn weight(&self, stream: &StreamInfo) -> u64 {
        match self {
            Self { name: true, .. } => 0,
            Self { consumers: true, .. } => stream.state.consumer_count,
            Self { messages: true, .. } => stream.state.messages,
            Self { storage: true, .. } => stream.config.storage as u64,
            _ => stream.state.bytes,
        }
    }
}

fn graph(streams: &[Document<StreamInfo>]) -> String {
    let mut text = String::from("digraph streams {\n");
    for stream in streams {
        let name = json!(stream.config.name);
        text += &format!("  {name};\n");
        let kind = if stream.config.mirror.is_some() { "mirror" } else { "source" };
        for origin in stream.config.origins() {
            text += &format!("  {} -> {name} [label={kind}];\n", json!(origin.name));
        }
    }
    text + "}\n"
}
