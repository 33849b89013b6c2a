use crate::api::{SourceInfo, StreamInfo, Time};
use crate::cli::app::App;
use crate::cli::values;
use crate::client::Document;
use crate::error::Result;
use crate::output::{Report, units};
use crate::settings::{self, stream::SETTINGS};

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
        let stream = app.bounded(async |connection| connection.stream(&self.stream).await).await?;
        let report = Report::new(stream.json.clone());
        let report = if self.state { report } else { settings(report, &stream) };
        let origins = stream
            .mirror
            .iter()
            .chain(&stream.sources)
            .map(|origin| (&origin.name, standing(origin)));
        Ok(report.facts("State", state(&stream)).facts("Copying from", origins.collect()))
    }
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

fn standing(origin: &SourceInfo) -> String {
    match (&origin.error, origin.lag) {
        (Some(error), _) => error.to_string(),
        (None, _) if origin.active < 0 => "no contact yet".into(),
        (None, 0) => "up to date".into(),
        (None, lag) => format!("{} behind", units::counted(lag, "message")),
    }
}
