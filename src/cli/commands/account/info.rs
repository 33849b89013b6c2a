use serde_json::{Value, json};

use crate::cli::app::App;
use crate::client::Connection;
use crate::error::Result;
use crate::output::{Report, units};
use crate::protocol::message::Message;

/// Show the connection, and the account's JetStream use and limits
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy account info\n  natsy account info --json")]
pub struct Args {}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let asked = app.bounded(async |connection| {
            let jetstream = match connection.api("INFO", &Value::Null).await {
                Ok(mut info) => {
                    info.as_object_mut().map(|fields| fields.shift_remove("type"));
                    info
                }
                Err(error) if connection.means_no_jetstream(&error) => Value::Null,
                Err(error) => return Err(error),
            };
            Ok((connection.server(), account(connection).await, jetstream))
        });
        let ((server, account, jetstream), target) = (asked.await?, app.target()?.to_string());
        let document = json!({
            "target": target, "account": account, "server_name": server.server_name,
            "version": server.version, "cluster": server.cluster, "max_payload": server.max_payload,
            "jetstream": jetstream,
        });
        let facts = [
            ("Connected to", Some(target)),
            ("Account", account),
            ("Server", Some(format!("{}, version {}", server.server_name, server.version))),
            ("Cluster", server.cluster),
            ("Largest message", Some(units::size(server.max_payload as u64))),
            ("JetStream", jetstream.is_null().then(|| "not enabled".into())),
            ("JetStream domain", jetstream["domain"].as_str().map(Into::into)),
            ("API level", jetstream["api"]["level"].as_u64().map(|level| level.to_string())),
        ];
        let facts = facts.into_iter().filter_map(|(label, value)| Some((label, value?)));
        let mut report = Report::new(document).facts("Connection", facts.collect());
        match jetstream["tiers"].as_object() {
            Some(tiers) => {
                for (name, tier) in tiers {
                    report = report.facts(&format!("JetStream tier {name}"), usage(tier));
                }
            }
            None if jetstream.is_null() => {}
            None => report = report.facts("JetStream", usage(&jetstream)),
        }
        Ok(report)
    }
}

/// The account's name, if the server tells it and this user may ask.
async fn account(connection: &Connection) -> Option<String> {
    if connection.target.is_local() || !connection.is_at_least(10) {
        return None;
    }
    // Not through `call`: the answer names the user, which may be a token, and --trace would show it.
    let reply = connection.request(Message::new("$SYS.REQ.USER.INFO", "")).await.ok()?;
    let user = serde_json::from_slice::<Value>(&reply.data).ok()?;
    user["data"]["account"].as_str().map(Into::into)
}

fn usage(tier: &Value) -> Vec<(&'static str, String)> {
    let of = |used: &str, limit: &str, show: fn(u64) -> String| {
        let used = show(tier[used].as_u64().unwrap_or(0));
        let limit = tier["limits"][limit].as_u64();
        limit.map_or(format!("{used}, with no limit"), |limit| format!("{used} of {}", show(limit)))
    };
    vec![
        ("File storage", of("storage", "max_storage", units::size)),
        ("Memory storage", of("memory", "max_memory", units::size)),
        ("Streams", of("streams", "max_streams", units::count)),
        ("Consumers", units::count(tier["consumers"].as_u64().unwrap_or(0))),
    ]
}
