use serde_json::json;

use super::{Scope, survey};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::replicas;
use crate::client::{Connection, ServerAnswer, Servers};
use crate::error::Result;
use crate::output::Report;
use crate::output::columns::{Cell, Columns};
use crate::protocol::api::{self, StreamState};
use crate::protocol::monitor::{Jsz, JszRequest};

const COLUMNS: Columns<ServerAnswer<Jsz>> = Columns(&[
    ("Server", "name", |it| Cell::text(&it.server.name)),
    ("Cluster", "cluster", |it| Cell::text(&it.server.cluster)),
    ("Streams", "streams", |it| Cell::Count(it.data.streams)),
    ("Consumers", "consumers", |it| Cell::Count(it.data.consumers)),
    ("Messages", "msgs", |it| Cell::Count(it.data.messages)),
    ("", "bytes mbytes", |it| Cell::Size(it.data.bytes)),
    ("Memory", "mem", |it| Cell::Size(it.data.usage.memory)),
    ("File", "file store", |it| Cell::Size(it.data.usage.storage)),
    ("API calls", "api", |it| Cell::Count(it.data.usage.api.total)),
    ("API errors", "err", |it| Cell::Count(it.data.usage.api.errors)),
]);

const LEADERS: Columns<ServerAnswer<Jsz>> = Columns(&[
    ("Server", "", |it| Cell::text(&it.server.name)),
    ("Streams led", "", |it| Cell::Count(it.data.streams_leader)),
    ("Consumers led", "", |it| Cell::Count(it.data.consumers_leader)),
]);

/// Show each server's JetStream load, and how the cluster's members stand
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server report jetstream
  natsy server report jetstream --account APP --sort file")]
pub struct Args {
    #[command(flatten)]
    scope: Scope,
    /// Only this account
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    account: Option<String>,
    /// The order
    #[arg(long, default_value = "name", value_parser = COLUMNS.sort_words())]
    sort: String,
    /// Also show how many streams and consumers each server leads
    #[arg(short, long, conflicts_with = "account")]
    leaders: bool,
    #[command(flatten)]
    compact: survey::CompactChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        self.scope
            .run(app, async |connection, servers| self.report(app, connection, servers).await)
            .await
    }

    async fn report(
        &self,
        app: &App,
        connection: &Connection,
        servers: &Servers,
    ) -> Result<Report> {
        let account = survey::account_id(connection, servers, &self.account).await?;
        let request = JszRequest {
            streams: self.account.is_some(),
            account,
            raft: self.leaders,
            ..Default::default()
        };
        if self.leaders {
            servers.require(12, "--leaders")?;
        }
        let all = survey::ask(app, connection, servers, &request).await?;
        let mut rows = all.answers;
        rows.retain(|answer| !answer.data.disabled);
        if self.account.is_some() {
            rows.iter_mut().for_each(narrow_to_account);
        }
        if rows.is_empty() {
            app.note_none("No server has JetStream")?;
        }
        COLUMNS.sort(&mut rows, &self.sort, self.scope.reverse);
        self.compact.shorten(&mut rows);
        let report = Report::new(rows.iter().map(|it| it.json.clone()).collect());
        let mut report = COLUMNS.table(report, &rows, &all.offline);
        if self.leaders {
            report = LEADERS.table(report, &rows, &all.offline);
        }
        let meta = servers.meta_group().map(|meta| meta.cluster());
        Ok(report.facts("JetStream cluster", replicas::facts(&meta)))
    }
}

/// Replaces the server's totals with those of the one account that was asked about.
fn narrow_to_account(ServerAnswer { data, json, .. }: &mut ServerAnswer<Jsz>) {
    let account = data.account_details.pop().unwrap_or_default();
    let total = |of: fn(&StreamState) -> u64| account.streams.iter().map(|it| of(&it.state)).sum();
    data.streams = account.streams.len() as u64;
    data.consumers = total(|state| state.consumer_count);
    data.messages = total(|state| state.messages);
    data.bytes = total(|state| state.bytes);
    data.usage = account.usage;
    let totals = json!({
        "streams": data.streams, "consumers": data.consumers,
        "messages": data.messages, "bytes": data.bytes,
        "memory": data.usage.memory, "storage": data.usage.storage,
        "api": json["data"]["account_details"][0]["api"],
    });
    api::merge(&mut json["data"], totals);
}
