use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::switches::ProgressChoice;
use crate::cli::flags::values;
use crate::client::{Connection, Document};
use crate::error::Result;
use crate::jobs::read::{Reader, Replay, Start};
use crate::output::progress::Progress;
use crate::output::{Report, units};
use crate::protocol::api::StreamInfo;

/// The server lists each deleted sequence in one answer, so beyond this the stream is read instead.
const MAX_LISTED: u64 = 100_000;

/// Find the runs of deleted messages between a stream's first and last
///
/// With over 100,000 deleted, it reads the whole stream, and asks first.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy stream gaps ORDERS\n  natsy stream gaps ORDERS --json")]
pub struct Args {
    /// The stream's name
    #[arg(value_parser = values::name)]
    stream: String,
    /// Do not ask
    #[arg(short, long)]
    force: bool,
    #[command(flatten)]
    progress: ProgressChoice,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let name = &self.stream;
        let stream =
            app.lengthy().run(async |connection| with_deleted(connection, name).await).await?;
        let state = &stream.state;
        let gaps = if state.num_deleted > MAX_LISTED && state.deleted.is_empty() {
            self.scan(app, &stream).await?
        } else {
            let runs = state.deleted.chunk_by(|a, b| a + 1 == *b);
            runs.map(|run| (run[0], run[run.len() - 1])).collect()
        };
        if gaps.is_empty() {
            app.note_done(format!("Stream {name} has no gaps"))?;
        }
        let size = |(first, last): &(u64, u64)| last - first + 1;
        let listed: Vec<_> =
            gaps.iter().map(|gap| json!({"first": gap.0, "last": gap.1})).collect();
        let report = json!({"gaps": listed, "deleted": gaps.iter().map(size).sum::<u64>()});
        let rows = gaps
            .iter()
            .map(|gap| vec![gap.0.to_string(), gap.1.to_string(), units::count(size(gap))]);
        Ok(Report::new(report).table(&["First", "Last", "Messages"], rows.collect()))
    }

    async fn scan(&self, app: &App, stream: &StreamInfo) -> Result<Vec<(u64, u64)>> {
        let state = &stream.state;
        if !self.force {
            app.confirm(&format!(
                "read all {} of stream {}",
                units::size(state.bytes),
                self.stream
            ))?;
        }
        let mut progress = Progress::new(&app.ui, Some(state.messages), self.progress.is_wanted());
        let mut reader = Replay::open(app.waiting().await?, stream, &[], Start::All, true).await?;
        let (mut gaps, mut next, mut read) = (Vec::new(), state.first_seq, 0);
        while next <= state.last_seq && reader.fill(u64::MAX).await? {
            for stored in reader.ready().drain(..).filter_map(|it| it.message.stored) {
                gaps.extend((stored.seq > next).then(|| (next, stored.seq - 1)));
                (next, read) = (stored.seq.saturating_add(1), read + 1);
            }
            progress.set(read);
        }
        gaps.extend((next <= state.last_seq).then_some((next, state.last_seq)));
        reader.finish().await.map(|()| gaps)
    }
}

async fn with_deleted(connection: &Connection, name: &str) -> Result<Document<StreamInfo>> {
    let stream = connection.stream(name).await?;
    if stream.state.num_deleted > MAX_LISTED {
        return Ok(stream);
    }
    let request = json!({"deleted_details": true});
    Document::new(connection.stream_api("STREAM.INFO", name, &request).await?)
}
