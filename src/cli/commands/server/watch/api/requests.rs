use std::time::{Duration, Instant};

use regex::Regex;
use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::commands::server::survey;
use crate::cli::flags::values;
use crate::cli::flows::refresh::{self, Summary};
use crate::cli::signals::Signals;
use crate::error::Result;
use crate::jobs::read::{Live, Tally};
use crate::output::{Report, units};
use crate::protocol::message::Message;

const LONGEST_NAME: usize = 24;

/// Count the requests to the JetStream API, by kind, account, stream and consumer
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy server watch api requests --account APP --top 20")]
pub struct Args {
    /// Only the accounts whose name matches
    #[arg(long, value_name = "REGEX")]
    account: Option<Regex>,
    /// How many rows to show
    #[arg(short = 'n', long, value_name = "N", default_value_t = 10, value_parser = values::positive)]
    top: u64,
    /// Give the rates for this length of time
    #[arg(long, value_name = "DURATION", default_value = "1m", value_parser = values::positive_duration)]
    rate: Duration,
    /// Count a stream's consumers together
    #[arg(long)]
    no_record_consumer: bool,
    #[arg(long, hide = true, conflicts_with = "no_record_consumer")]
    record_consumer: bool,
    /// Do not cut long names short
    #[arg(long)]
    no_compact: bool,
    #[arg(long, hide = true, conflicts_with = "no_compact")]
    compact: bool,
    /// Turn the order round
    #[arg(short = 'R', long)]
    reverse: bool,
    /// End after this many requests
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let signals = &mut Signals::listen()?;
        // Only the system account sees every account's requests, and the ping proves it.
        let (connection, _) = signals.unless_signalled(survey::all(app, Some(1))).await?;
        let reader = Live::open(connection, vec!["$JS.API.>".into()], None).await?;
        app.note_done("Subscribing to the requests")?;
        let ends = (self.count, None);
        let requests = Requests { args: self, started: Instant::now(), counts: Tally::default() };
        refresh::summarize(app, reader, requests, ends, signals).await
    }
}

struct Requests {
    args: Args,
    started: Instant,
    /// By operation, stream and consumer, and account, with tabs between. No subject has a tab.
    counts: Tally,
}

/// Cuts `CONSUMER.MSG.NEXT.S.C` into its operation, its stream and its consumer.
fn split(subject: &str) -> (String, Vec<&str>) {
    let words: Vec<_> = subject.split('.').collect();
    let (length, names) = match words[..] {
        ["CONSUMER", "MSG" | "LEADER" | "PEER" | "DURABLE", _, ..] => (3, 2),
        ["STREAM", "MSG" | "LEADER" | "PEER", _, ..] => (3, 1),
        ["CONSUMER", _, ..] => (2, 2),
        ["STREAM" | "DIRECT", _, ..] => (2, 1),
        _ => (words.len(), 0),
    };
    (words[..length].join("."), words[length..].iter().copied().take(names).collect())
}

impl Summary for Requests {
    fn add(&mut self, message: &Message) -> bool {
        let client = message.header("Nats-Request-Info").and_then(|it| it.parse::<Value>().ok());
        let account = client.as_ref().and_then(|it| it["name_tag"].as_str().or(it["acc"].as_str()));
        let account = account.unwrap_or_default();
        if self.args.account.as_ref().is_some_and(|pattern| !pattern.is_match(account)) {
            return false;
        }
        let (operation, mut names) = split(message.subject.trim_start_matches("$JS.API."));
        names.truncate(if self.args.no_record_consumer { 1 } else { 2 });
        self.counts.add(&format!("{operation}\t{}\t{account}", names.join(" > ")), 1.0, 0.0);
        true
    }

    fn report(&mut self) -> Report {
        let busiest =
            self.counts.busiest(self.args.top as usize).into_iter().map(|(key, count, _)| {
                let mut parts = key.splitn(3, '\t');
                ([(); 3].map(|()| parts.next().unwrap_or_default()), count)
            });
        let mut rows = Vec::from_iter(busiest);
        if self.args.reverse {
            rows.reverse();
        }
        let periods = self.started.elapsed().div_duration_f64(self.args.rate);
        let rate = |count: u64| (count as f64 / periods).round() as u64;
        let documents = rows.iter().map(|([operation, asset, account], count)| {
            json!({"request": operation, "account": account, "asset": asset, "count": count, "rate": rate(*count)})
        });
        let cut = |name: &str| match name.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) if !self.args.no_compact => format!("{}…", &name[..end]),
            _ => name.into(),
        };
        let cells = rows.iter().map(|([operation, asset, account], count)| {
            vec![
                operation.to_string(),
                cut(account),
                cut(asset),
                units::count(*count),
                units::count(rate(*count)),
            ]
        });
        let per = format!("Per {}", units::duration(self.args.rate));
        Report::new(documents.collect())
            .table(&["Request", "Account", "About", "Count", &per], cells.collect())
    }
}
