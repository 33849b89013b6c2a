use super::survey;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::replicas;
use crate::error::Result;
use crate::output::Report;
use crate::output::units::{self, count, size};
use crate::protocol::monitor::{JetStreamVarz, VarzRequest, Volume};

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
        let (connection, servers) = survey::all(app, None).await?;
        survey::note_missing(app, &servers);
        let wanted = self.name.unwrap_or_else(|| connection.server().server_id);
        let id = &servers.named(&wanted)?.server.id;
        let mut answer = connection.ask_server(id, &VarzRequest {}).await?;
        let server = answer.data;
        let traffic = |it: Volume| format!("{} messages, {}", count(it.msgs), size(it.bytes));
        let max_connections = count(server.max_connections.max(0) as u64);
        let process = vec![
            ("Id", server.server_id),
            ("Version", server.version),
            ("Address", format!("{}:{}", server.host, server.port)),
            ("Started", units::since(server.start)),
            ("Memory", size(server.mem)),
            ("CPU", format!("{}% of {} cores", server.cpu, server.cores)),
            ("Connections", format!("{} of {max_connections}", count(server.connections))),
            ("Subscriptions", count(server.subscriptions)),
            ("Slow consumers", count(server.slow_consumers)),
            ("Received", traffic(server.transfer.received())),
            ("Sent", traffic(server.transfer.sent())),
            ("Largest message", size(server.max_payload.max(0) as u64)),
            ("Routes", count(server.routes)),
            ("Leaf nodes", count(server.leafnodes)),
        ];
        let mut meta = server.jetstream.meta.as_ref().map(|meta| meta.cluster());
        // Only the leader knows how the others stand.
        if let Some(cluster) = meta.as_mut().filter(|it| it.leader != server.server_name) {
            cluster.replicas.clear();
        }
        Ok(Report::new(answer.json["data"].take())
            .facts(&format!("Server {}", server.server_name), process)
            .facts("JetStream", jetstream(server.jetstream))
            .facts("Cluster", replicas::facts(&meta)))
    }
}

fn jetstream(JetStreamVarz { config, stats, .. }: JetStreamVarz) -> Vec<(&'static str, String)> {
    let Some(config) = config else { return Vec::new() };
    let of = |used: u64, limit: i64| match u64::try_from(limit) {
        Ok(limit) => format!("{} of {}", size(used), size(limit)),
        Err(_) => format!("{}, with no limit", size(used)),
    };
    let mut facts = vec![
        ("Folder", config.store_dir),
        ("File storage", of(stats.storage, config.max_storage)),
        ("Memory storage", of(stats.memory, config.max_memory)),
        ("API requests", count(stats.api.total)),
        ("API errors", count(stats.api.errors)),
    ];
    facts.extend((!config.domain.is_empty()).then_some(("Domain", config.domain)));
    facts
}
