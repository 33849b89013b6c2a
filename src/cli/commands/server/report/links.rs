//! One table for routes, gateways and leaf nodes: each is a connection to another server.

use serde::Serialize;

use crate::cli::app::App;
use crate::cli::commands::server::survey;
use crate::error::Result;
use crate::output::Report;
use crate::output::columns::{Cell, Columns};
use crate::protocol::monitor::{ServerId, Transfer};

#[derive(Serialize)]
pub struct Link {
    pub server: ServerId,
    /// The server or cluster at the other end.
    pub remote: String,
    /// `out` if this server made the connection. Empty for a route, which works both ways.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub direction: &'static str,
    /// Empty unless it serves one account alone.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub account: String,
    pub address: String,
    /// As the server writes it.
    #[serde(serialize_with = "as_nanos")]
    pub rtt: String,
    pub subscriptions: u64,
    #[serde(flatten)]
    pub transfer: Transfer,
}

fn as_nanos<S: serde::Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    crate::output::units::parse_nanos(&text.replace('µ', "u")).ok().serialize(serializer)
}

pub const COLUMNS: Columns<Link> = Columns(&[
    ("Server", "server", |it| Cell::text(&it.server.name)),
    ("", "cluster", |it| Cell::text(&it.server.cluster)),
    ("Remote", "name", |it| Cell::text(&it.remote)),
    ("Way", "", |it| Cell::text(it.direction)),
    ("Account", "account", |it| Cell::text(&it.account)),
    ("Address", "", |it| Cell::text(&it.address)),
    ("RTT", "", |it| Cell::text(&it.rtt)),
    ("Subs", "subs", |it| Cell::Count(it.subscriptions)),
    ("In", "in-bytes", |it| Cell::Traffic(it.transfer.received())),
    ("Out", "out-bytes", |it| Cell::Traffic(it.transfer.sent())),
    ("", "in-msgs", |it| Cell::Count(it.transfer.in_msgs)),
    ("", "out-msgs", |it| Cell::Count(it.transfer.out_msgs)),
]);

#[derive(clap::Args)]
pub struct LinkOrder {
    /// The order
    #[arg(long, default_value = "server", value_parser = COLUMNS.sort_words())]
    sort: String,
}

impl LinkOrder {
    pub fn report(
        &self,
        app: &App,
        noun: &str,
        mut links: Vec<Link>,
        offline: &[String],
        reverse: bool,
    ) -> Result<Report> {
        if links.is_empty() {
            app.note_none(format!("There are no {noun}"))?;
        }
        links.sort_by(|a, b| (&a.server.name, &a.remote).cmp(&(&b.server.name, &b.remote)));
        COLUMNS.sort(&mut links, &self.sort, reverse);
        let documents = links.iter().map(|link| serde_json::json!(link));
        Ok(COLUMNS.table(Report::new(survey::with_offline(documents, offline)), &links, offline))
    }
}
