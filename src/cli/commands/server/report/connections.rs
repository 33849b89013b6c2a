use serde_json::json;

use super::Scope;
use crate::cli::app::App;
use crate::cli::commands::server::figures::{self, count, number, size, text};
use crate::cli::flags::values;
use crate::error::Result;
use crate::output::Report;

/// The flag's word, the server's word, and the field.
const SORT_KEYS: [(&str, &str, &str); 7] = [
    ("subs", "subs", "/subscriptions"),
    ("in-bytes", "bytes_from", "/in_bytes"),
    ("out-bytes", "bytes_to", "/out_bytes"),
    ("in-msgs", "msgs_from", "/in_msgs"),
    ("out-msgs", "msgs_to", "/out_msgs"),
    ("uptime", "start", "/start"),
    ("cid", "cid", "/cid"),
];
/// In the order of the server's numbers for them.
const STATES: [&str; 3] = ["open", "closed", "all"];

/// List the clients of all the servers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server report connections --sort out-bytes --top 10
  natsy server report connections --state closed --closed-reason slow")]
pub struct Args {
    #[command(flatten)]
    scope: Scope,
    /// The order
    #[arg(long, default_value = "subs", value_parser = SORT_KEYS.map(|(word, ..)| word))]
    sort: String,
    /// How many to show
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    top: u32,
    /// Only those subscribed to this subject
    #[arg(long, value_parser = values::filter, requires = "account")]
    subject: Option<String>,
    /// Only this user's
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    username: Option<String>,
    /// Which connections
    #[arg(long, default_value = "open", value_parser = STATES)]
    state: String,
    /// Only the closed ones whose reason has this text
    #[arg(long, value_name = "TEXT", value_parser = values::not_empty)]
    closed_reason: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (_, order, field) =
            SORT_KEYS.into_iter().find(|(word, ..)| *word == self.sort).unwrap_or(SORT_KEYS[0]);
        let reason = self.closed_reason.as_ref().map(|reason| reason.to_lowercase());
        let state = if reason.is_some() { "closed" } else { &self.state };
        // A server remembers 10,000 closed connections, and cannot choose them by reason.
        let limit = if reason.is_some() { 10_000 } else { self.top };
        let request = json!({
            "sort": order, "limit": limit, "auth": true,
            "state": STATES.iter().position(|known| *known == state),
            "user": self.username, "filter_subject": self.subject,
        });
        let (mut clients, mut total) = (Vec::new(), 0);
        for mut answer in self.scope.ask(app, "CONNZ", "acc", request).await? {
            let (name, mut data) = (answer["server"]["name"].take(), answer["data"].take());
            total += number(&data["total"]);
            for client in data["connections"].as_array_mut().into_iter().flatten() {
                let Some(fields) = client.as_object_mut() else { continue };
                fields.insert("server".into(), name.clone());
                clients.push(client.take());
            }
        }
        if let Some(reason) = &reason {
            clients.retain(|client| text(&client["reason"]).to_lowercase().contains(reason));
            total = clients.len() as u64;
        }
        figures::sort(&mut clients, field, false);
        if order == "cid" {
            clients.reverse();
        }
        clients.truncate(self.top as usize);
        if self.scope.reverse {
            clients.reverse();
        }
        if clients.is_empty() {
            app.note_none("No connection fits")?;
        } else if clients.len() == self.top as usize && total > self.top.into() {
            app.ui.note(format!("Showing {} of {total}; --top shows more", self.top));
        }
        let rows = clients.iter().map(|client| {
            vec![
                format!("{} #{}", text(&client["server"]), client["cid"]),
                text(&client["name"]),
                client["name_tag"].as_str().map_or(text(&client["account"]), String::from),
                format!("{}:{}", text(&client["ip"]), client["port"]),
                client["reason"].as_str().map_or(text(&client["uptime"]), String::from),
                count(&client["subscriptions"]),
                format!("{}, {}", count(&client["in_msgs"]), size(&client["in_bytes"])),
                format!("{}, {}", count(&client["out_msgs"]), size(&client["out_bytes"])),
            ]
        });
        let header =
            ["Connection", "Name", "Account", "Address", "Uptime or end", "Subs", "In", "Out"];
        Ok(Report::new(json!(clients)).table(&header, rows.collect()))
    }
}
