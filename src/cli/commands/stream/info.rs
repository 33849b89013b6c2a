use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::replicas;
use crate::client::Document;
use crate::error::Result;
use crate::jobs::settings;
use crate::jobs::settings::stream::SETTINGS;
use crate::output::{Report, units};
use crate::protocol::api::{SourceInfo, StreamInfo, Time};

/// Show a stream's settings and what it holds
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy stream info ORDERS\n  natsy stream info ORDERS --json > orders.json"
)]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Leave the settings out of the text
    #[arg(long)]
    state: bool,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        show(app, &self.stream, !self.state).await
    }
}

pub async fn show(app: &App, name: &str, with_settings: bool) -> Result<Report> {
    let stream = app.bounded(async |connection| connection.stream(name).await).await?;
    let report = Report::new(stream.json.clone());
    let report = if with_settings { settings(report, &stream) } else { report };
    let origins = stream.mirror.iter().chain(&stream.sources);
    Ok(report
        .facts("State", state(&stream))
        .facts("Cluster", replicas::facts(&stream.cluster))
        .facts("Copying from", origins.map(|it| (origin_name(it), describe_state(it))).collect()))
}

pub fn settings(report: Report, stream: &Document<StreamInfo>) -> Report {
    report.facts(
        &format!("Stream {}", stream.config.name),
        settings::describe(SETTINGS, &stream.json["config"]),
    )
}

fn state(stream: &StreamInfo) -> Vec<(&'static str, String)> {
    let state = &stream.state;
    let place = |seq: u64, time: Time| match time.is_never() {
        true => seq.to_string(),
        false => format!("{seq}, stored {}", units::since(time)),
    };
    let mut facts =
        vec![("Messages", units::count(state.messages)), ("Size", units::size(state.bytes))];
    if state.messages > 0 {
        facts.push(("First sequence", place(state.first_seq, state.first_ts)));
    }
    facts.push(("Last sequence", place(state.last_seq, state.last_ts)));
    if state.num_deleted > 0 {
        facts.push(("Deleted", units::count(state.num_deleted)));
    }
    if let Some(lost) = &state.lost {
        let (size, sequences) = (units::size(lost.bytes), units::ranges(&lost.msgs));
        facts.push((
            "Lost to damage",
            if lost.msgs.is_empty() { size } else { format!("sequences {sequences} ({size})") },
        ));
    }
    facts.push(("Subjects in use", units::count(state.num_subjects)));
    facts.push(("Consumers", units::count(state.consumer_count)));
    facts.push(("Created", units::time(stream.created)));
    facts
}

/// With its API prefix if it is elsewhere, less the login that a URL there may hold.
pub fn origin_name(origin: &SourceInfo) -> String {
    match &origin.external {
        Some(external) => {
            format!("{} at {}", origin.name, external.api.rsplit('@').next().unwrap_or_default())
        }
        None => origin.name.clone(),
    }
}

pub fn describe_state(origin: &SourceInfo) -> String {
    let silence = std::time::Duration::from_nanos(origin.active.unsigned_abs());
    let seen = format!("seen {}", units::ago(silence));
    match (&origin.error, origin.lag) {
        (Some(error), _) => error.to_string(),
        (None, _) if origin.active < 0 => "no contact yet".into(),
        (None, 0) => format!("up to date, {seen}"),
        (None, lag) => format!("{} behind, {seen}", units::counted(lag, "message")),
    }
}
