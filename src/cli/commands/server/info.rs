use serde_json::{Value, json};

use super::figures::{age, count, size, text};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::replicas;
use crate::error::{Error, Kind, Result, quoted};
use crate::output::Report;
use crate::protocol::api::{self, Cluster};

/// Show one server's settings and load
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy server info\n  natsy server info n2 --json")]
pub struct Args {
    /// The server's name or id [default: the one connected to]
    #[arg(id = "name", value_name = "SERVER", value_parser = values::not_empty)]
    name: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let servers = super::ask(app, "", &json!({}), None).await?;
        let answer = app.bounded(async |connection| {
            let wanted = self.name.unwrap_or_else(|| connection.server().server_id);
            let all = servers.iter().map(|answer| &answer.json["server"]);
            let found = all.clone().find(|it| it["name"] == wanted || it["id"] == wanted);
            let id = found.map(|it| text(&it["id"])).ok_or_else(|| {
                Error::new(Kind::NotFound, format!("no server {} answered", quoted(&wanted)))
                    .hint("`natsy server ls` lists them")
                    .suggest(&wanted, all.filter_map(|it| it["name"].as_str()))
            })?;
            connection
                .call(format!("$SYS.REQ.SERVER.{id}.VARZ"), &Value::Null, connection.target.timeout)
                .await
        });
        let server = answer.await?["data"].take();
        let traffic = |messages: &str, bytes: &str| {
            format!("{} messages, {}", count(&server[messages]), size(&server[bytes]))
        };
        let process = vec![
            ("Id", text(&server["server_id"])),
            ("Version", text(&server["version"])),
            ("Address", format!("{}:{}", text(&server["host"]), server["port"])),
            ("Started", age(&server["start"])),
            ("Memory", size(&server["mem"])),
            ("CPU", format!("{}% of {} cores", server["cpu"], count(&server["cores"]))),
            (
                "Connections",
                format!(
                    "{} of {}",
                    count(&server["connections"]),
                    count(&server["max_connections"])
                ),
            ),
            ("Subscriptions", count(&server["subscriptions"])),
            ("Slow consumers", count(&server["slow_consumers"])),
            ("Received", traffic("in_msgs", "in_bytes")),
            ("Sent", traffic("out_msgs", "out_bytes")),
            ("Largest message", size(&server["max_payload"])),
            ("Routes", count(&server["routes"])),
            ("Leaf nodes", count(&server["leafnodes"])),
        ];
        let meta = api::from_value::<Cluster>(server["jetstream"]["meta"].clone());
        // Only the leader knows how the others stand.
        let meta = meta.ok().map(|cluster| match server["server_name"] == cluster.leader {
            true => cluster,
            false => Cluster { replicas: Vec::new(), ..cluster },
        });
        Ok(Report::new(server.clone())
            .facts(&format!("Server {}", text(&server["server_name"])), process)
            .facts("JetStream", jetstream(&server["jetstream"]))
            .facts("Cluster", replicas::facts(&meta)))
    }
}

fn jetstream(jetstream: &Value) -> Vec<(&'static str, String)> {
    let (config, stats) = (&jetstream["config"], &jetstream["stats"]);
    if config.is_null() {
        return Vec::new();
    }
    let of =
        |used: &str, limit: &str| format!("{} of {}", size(&stats[used]), size(&config[limit]));
    let mut facts = vec![
        ("Folder", text(&config["store_dir"])),
        ("File storage", of("storage", "max_storage")),
        ("Memory storage", of("memory", "max_memory")),
        ("API requests", count(&stats["api"]["total"])),
        ("API errors", count(&stats["api"]["errors"])),
    ];
    facts.extend(config["domain"].as_str().map(|domain| ("Domain", domain.into())));
    facts
}
