use std::time::Duration;

use serde_json::json;

use super::figures::{self, age, count, number, size, text};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::client::offline_servers;
use crate::error::Result;
use crate::output::{Report, units};

const SORT_KEYS: &[(&str, &str)] = &[
    ("name", "/server/name"),
    ("cluster", "/server/cluster"),
    ("conns", "/statsz/connections"),
    ("subs", "/statsz/subscriptions"),
    ("routes", "/statsz/routes"),
    ("gws", "/statsz/gateways"),
    ("mem", "/statsz/mem"),
    ("cpu", "/statsz/cpu"),
    ("slow", "/statsz/slow_consumers"),
    ("uptime", "/statsz/start"),
    ("rtt", "/rtt"),
];

/// List the servers
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy server ls\n  natsy server ls 3 --sort conns")]
pub struct Args {
    /// How many servers there should be; fewer is exit 4
    #[arg(value_parser = values::positive)]
    expect: Option<u64>,
    /// The order
    #[arg(long, default_value = "name", value_parser = values::one_of(SORT_KEYS))]
    sort: &'static str,
    /// Turn the order round
    #[arg(short = 'R', long)]
    reverse: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let answers = super::ask(app, "", &json!({}), self.expect).await?;
        let offline = offline_servers(&answers)
            .into_iter()
            .filter(|_| self.expect.is_none_or(|it| it > answers.len() as u64));
        let offline: Vec<_> =
            offline.map(|name| json!({"server": {"name": name}, "offline": true})).collect();
        let answered = answers.len();
        let timed = answers.into_iter().map(|mut answer| {
            answer.json["rtt"] = json!(answer.round_trip.as_nanos() as u64);
            answer.json
        });
        let mut servers: Vec<_> = timed.collect();
        figures::sort(&mut servers, self.sort, self.reverse);
        servers.extend(offline);
        let rows = servers.iter().map(|answer| {
            let (server, stats) = (&answer["server"], &answer["statsz"]);
            if answer["offline"] == true {
                return [text(&server["name"]), "offline".into()]
                    .into_iter()
                    .chain(["?"; 9].map(String::from))
                    .collect();
            }
            vec![
                text(&server["name"]),
                text(&server["cluster"]),
                text(&server["ver"]),
                if server["jetstream"] == true { "yes" } else { "no" }.into(),
                count(&stats["connections"]),
                count(&stats["subscriptions"]),
                size(&stats["mem"]),
                format!("{:.0}%", stats["cpu"].as_f64().unwrap_or(0.0)),
                count(&stats["slow_consumers"]),
                age(&stats["start"]),
                units::milliseconds(Duration::from_nanos(number(&answer["rtt"]))),
            ]
        });
        let header = [
            "Name", "Cluster", "Version", "JS", "Conns", "Subs", "Memory", "CPU", "Slow",
            "Started", "RTT",
        ];
        let report = Report::new(json!(servers)).table(&header, rows.collect());
        super::judge(app, report, answered, self.expect)
    }
}
