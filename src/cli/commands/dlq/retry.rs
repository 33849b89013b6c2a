use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::work::dlq::DeadLetters;
use crate::output::{Report, units};

/// Send dead letters back to their subjects
///
/// Each is published as a new message, which every consumer of that subject gets, and its letter is
/// then deleted.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy dlq retry DEAD\n  natsy dlq retry DEAD --seq 4")]
pub struct Args {
    /// The stream that holds the letters, or the one that they came from
    #[arg(value_parser = values::name)]
    stream: String,
    /// Only the letter that `dlq ls` shows with this sequence
    #[arg(long, value_name = "N", value_parser = values::positive)]
    seq: Option<u64>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let mut retried = 0;
        let outcome = app.lengthy_with_messages().run(async |connection| {
            let mut letters = DeadLetters::open(connection, &self.stream).await?;
            if let Some(seq) = self.seq {
                let letter = letters.get(connection, seq).await?;
                return letters.retry(connection, &letter).await.map(|()| retried += 1);
            }
            while let Some(letter) = letters.next(connection).await? {
                letters.retry(connection, &letter).await?;
                retried += 1;
            }
            Ok(())
        });
        let outcome = outcome.await;
        if outcome.is_ok() || retried > 0 {
            app.note_done(format!("Sent {} back", units::counted(retried, "dead letter")))?;
        }
        outcome.map(|()| Report::new(json!({ "retried": retried })))
    }
}
