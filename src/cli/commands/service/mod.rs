mod info;
mod ls;
mod ping;
mod request;
mod serve;
mod stats;

use serde_json::Value;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Kind, Result};
use crate::jobs::service::discovery::{Instance, discover};
use crate::output::Report;

/// Find, inspect and call the services that are running
///
/// These are programs written with a NATS client's service (or "micro") API.
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Examples:\n  natsy service ls\n  natsy service stats prices")]
pub enum Command {
    #[command(aliases = ["list", "l"])]
    Ls(ls::Args),
    #[command(alias = "i")]
    Info(info::Args),
    Stats(stats::Args),
    Ping(ping::Args),
    #[command(alias = "req")]
    Request(Box<request::Args>),
    Serve(serve::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> Result<Report> {
        match self {
            Self::Ls(args) => args.run(app).await,
            Self::Info(args) => args.run(app).await,
            Self::Stats(args) => args.run(app).await,
            Self::Ping(args) => args.run(app).await,
            Self::Request(args) => args.run(app).await,
            Self::Serve(args) => args.run(app).await,
        }
    }
}

#[derive(clap::Args)]
struct ServiceRef {
    /// The service's name
    #[arg(value_parser = values::name)]
    service: String,
    /// Only the instance with this id
    #[arg(value_parser = values::name)]
    id: Option<String>,
}

impl ServiceRef {
    /// There is at least one.
    async fn ask(&self, app: &App, verb: &str) -> Result<Vec<Instance>> {
        let names: Vec<_> =
            [Some(self.service.as_str()), self.id.as_deref()].into_iter().flatten().collect();
        let instances = discover(&app.waiting().await?, verb, &names).await?;
        if instances.is_empty() {
            let error = Error::silent(Kind::NotFound).hint("`natsy service ls` lists them");
            return Err(app
                .target()?
                .not_found(error, format!("no service {} is running", names.join(" "))));
        }
        Ok(instances)
    }
}

fn answers(instances: &[Instance]) -> Report {
    Report::new(instances.iter().map(|instance| instance.answer.clone()).collect())
}

fn endpoints(answer: &Value) -> impl Iterator<Item = &Value> {
    answer["endpoints"].as_array().into_iter().flatten()
}

/// A field of a service's answer, which may hold anything.
fn text(document: &Value, key: &str) -> String {
    match &document[key] {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        Value::Object(fields) if fields.is_empty() => String::new(),
        other => other.to_string(),
    }
}
