//! Choosing, sorting and listing the clients of several servers.

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::client::ServerAnswer;
use crate::error::Result;
use crate::jobs::expression::Expression;
use crate::output::Report;
use crate::output::columns::{Cell, Columns};
use crate::protocol::monitor::{ConnInfo, ConnState, Connz, ConnzRequest};

/// A limit that no server reaches.
pub const ALL_CLIENTS: u64 = 100_000_000;
pub const STATES: &[(&str, ConnState)] =
    &[("open", ConnState::Open), ("closed", ConnState::Closed), ("all", ConnState::All)];

struct Client {
    server: String,
    info: ConnInfo,
    json: Value,
}

const COLUMNS: Columns<Client> = Columns(&[
    ("Connection", "", |it| Cell::Text(format!("{} #{}", it.server, it.info.cid))),
    ("Name", "", |it| Cell::text(&it.info.name)),
    ("Account", "", |it| Cell::text(it.info.account_name())),
    ("Address", "", |it| Cell::Text(format!("{}:{}", it.info.ip, it.info.port))),
    ("Uptime or end", "", |Client { info, .. }| {
        Cell::text(if info.reason.is_empty() { &info.uptime } else { &info.reason })
    }),
    ("Subs", "subs", |it| Cell::Count(it.info.subscriptions)),
    ("In", "in-bytes", |it| Cell::Traffic(it.info.transfer.received())),
    ("Out", "out-bytes", |it| Cell::Traffic(it.info.transfer.sent())),
    ("", "in-msgs", |it| Cell::Count(it.info.transfer.in_msgs)),
    ("", "out-msgs", |it| Cell::Count(it.info.transfer.out_msgs)),
    ("", "uptime", |it| Cell::Since(it.info.start)),
    ("", "cid", |it| Cell::Id(it.info.cid)),
]);

#[derive(clap::Args)]
pub struct ClientFlags {
    /// The order
    #[arg(long, default_value = "subs", value_parser = COLUMNS.sort_words())]
    sort: String,
    /// How many to show
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    top: u64,
    /// Only those subscribed to this subject
    #[arg(long, value_parser = values::filter)]
    subject: Option<String>,
    /// Only this user's
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    username: Option<String>,
    /// Which connections
    #[arg(long, default_value = "open", value_parser = values::one_of(STATES))]
    state: ConnState,
    /// Only the closed ones whose reason has this text
    #[arg(long, value_name = "TEXT", value_parser = values::not_empty)]
    closed_reason: Option<String>,
    /// Only those for which this holds, over conn and server as `--json` shows them
    #[arg(long, value_name = "EXPRESSION", value_parser = |text: &str| Expression::parse_over(text, &["conn", "conns", "server"]))]
    filter: Option<Expression>,
}

impl ClientFlags {
    /// Whether there are criteria that a server cannot apply.
    fn chooses_here(&self) -> bool {
        self.closed_reason.is_some() || self.filter.is_some()
    }

    pub fn request(&self, account: String) -> ConnzRequest {
        let sort = match &*self.sort {
            "in-bytes" => "bytes_from",
            "out-bytes" => "bytes_to",
            "in-msgs" => "msgs_from",
            "out-msgs" => "msgs_to",
            "uptime" => "start",
            same => same,
        };
        let state = if self.closed_reason.is_some() { ConnState::Closed } else { self.state };
        let limit = if self.chooses_here() { ALL_CLIENTS } else { self.top };
        ConnzRequest {
            sort: sort.into(),
            auth: true,
            limit,
            state,
            account,
            user: self.username.clone().unwrap_or_default(),
            filter_subject: self.subject.clone().unwrap_or_default(),
            ..Default::default()
        }
    }

    pub fn report(
        &self,
        app: &App,
        answers: Vec<ServerAnswer<Connz>>,
        reverse: bool,
    ) -> Result<Report> {
        let (mut clients, mut total) = (Vec::new(), 0);
        let reason = self.closed_reason.as_deref().unwrap_or_default().to_lowercase();
        for ServerAnswer { server, data, json: mut answer, .. } in answers {
            total += data.total;
            let about_server = answer["server"].take();
            let documents = answer["data"]["connections"].as_array_mut().into_iter().flatten();
            for (info, json) in data.connections.into_iter().zip(documents) {
                let holds = |filter: &Expression| {
                    filter.holds(&json!({"conn": json, "conns": json, "server": about_server}))
                };
                if self.filter.as_ref().map_or(Ok(true), holds)?
                    && info.reason.to_lowercase().contains(&reason)
                {
                    json["server"] = server.name.clone().into();
                    clients.push(Client { server: server.name.clone(), info, json: json.take() });
                }
            }
        }
        if self.chooses_here() {
            total = clients.len() as u64;
        }
        COLUMNS.sort(&mut clients, &self.sort, false);
        clients.truncate(self.top as usize);
        if reverse {
            clients.reverse();
        }
        if clients.is_empty() {
            app.note_none("No connection fits")?;
        } else if clients.len() as u64 == self.top && total > self.top {
            app.ui.note(format!("Showing {} of {total}; --top shows more", self.top));
        }
        let report = Report::new(clients.iter_mut().map(|it| it.json.take()).collect());
        Ok(COLUMNS.table(report, &clients, &[]))
    }
}
