use serde_json::{Value, json};

use super::Scope;
use crate::cli::app::App;
use crate::cli::commands::server::figures::{self, count, number, size, text};
use crate::cli::flags::values;
use crate::cli::flows::replicas;
use crate::error::Result;
use crate::output::Report;
use crate::protocol::api::{self, Cluster};

const SORT_KEYS: &[(&str, &str)] = &[
    ("name", "/server/name"),
    ("cluster", "/server/cluster"),
    ("streams", "/data/streams"),
    ("consumers", "/data/consumers"),
    ("msgs", "/data/messages"),
    ("mbytes", "/data/bytes"),
    ("bytes", "/data/bytes"),
    ("mem", "/data/memory"),
    ("file", "/data/storage"),
    ("api", "/data/api/total"),
    ("err", "/data/api/errors"),
];

/// Show each server's JetStream load, and how the cluster's members stand
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server report jetstream
  natsy server report jetstream --account APP --sort file")]
pub struct Args {
    #[command(flatten)]
    scope: Scope,
    /// The order
    #[arg(long, default_value = "name", value_parser = values::one_of(SORT_KEYS))]
    sort: &'static str,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let account = self.scope.account.as_ref();
        let request = json!({ "streams": account.is_some()});
        let mut servers = self.scope.ask(app, "JSZ", "account", request).await?;
        servers.retain(|answer| answer["data"]["disabled"] != true);
        if account.is_some() {
            servers.iter_mut().for_each(|answer| narrow_to_account(&mut answer["data"]));
        }
        if servers.is_empty() {
            app.note_none("No server has JetStream")?;
        }
        figures::sort(&mut servers, self.sort, self.scope.reverse);
        let rows = servers.iter().map(|answer| {
            let (server, data) = (&answer["server"], &answer["data"]);
            vec![
                text(&server["name"]),
                text(&server["cluster"]),
                count(&data["streams"]),
                count(&data["consumers"]),
                count(&data["messages"]),
                size(&data["memory"]),
                size(&data["storage"]),
                count(&data["api"]["total"]),
                count(&data["api"]["errors"]),
            ]
        });
        let header = [
            "Server",
            "Cluster",
            "Streams",
            "Consumers",
            "Messages",
            "Memory",
            "File",
            "API calls",
            "API errors",
        ];
        // Only the leader knows how the others stand.
        let meta = servers.iter().find_map(|answer| {
            let view = &answer["data"]["meta_cluster"];
            let cluster = api::from_value::<Cluster>(view.clone()).ok()?;
            let is_leader = view["leader"] == answer["server"]["name"];
            (is_leader || cluster.leader.is_empty()).then_some(cluster)
        });
        Ok(Report::new(json!(servers))
            .table(&header, rows.collect())
            .facts("JetStream cluster", replicas::facts(&meta)))
    }
}

/// Replaces the server's totals with those of the one account that was asked about.
fn narrow_to_account(data: &mut Value) {
    let account = data["account_details"][0].clone();
    let streams = account["stream_detail"].as_array().map_or(&[][..], Vec::as_slice);
    let total = |key: &str| streams.iter().map(|it| number(&it["state"][key])).sum::<u64>();
    let totals = json!({
        "streams": streams.len(), "consumers": total("consumer_count"),
        "messages": total("messages"), "bytes": total("bytes"),
        "memory": number(&account["memory"]), "storage": number(&account["storage"]),
        "api": account["api"],
    });
    api::merge(data, totals);
}
