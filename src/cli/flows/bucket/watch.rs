//! Following a bucket of either flavour.

use bytes::Bytes;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::bucket::Bucket;
use crate::jobs::read::{Reader, Replay, Start};
use crate::output::Report;
use crate::output::message::append_line;
use crate::protocol::message::Message;

#[derive(clap::Args)]
pub struct Watch {
    /// End after this many lines
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
}

impl Watch {
    /// Prints the line that each message makes, if it makes one.
    pub async fn run(
        &self,
        app: &App,
        connection: Connection,
        bucket: &Bucket,
        filter: String,
        start: Start,
        line: impl Fn(&Message) -> Option<Bytes>,
    ) -> Result<Report> {
        let mut replay = Replay::open(connection, &bucket.stream, &[filter], start, false).await?;
        let mut signals = Signals::listen()?;
        app.note_done(format!("Watching bucket {}", bucket.name))?;
        let printed = self.print_all(app, &mut replay, &mut signals, line).await;
        let finished = signals.finish(replay.finish()).await;
        printed.and(finished).map(|()| Report::nothing())
    }

    async fn print_all(
        &self,
        app: &App,
        replay: &mut Replay,
        signals: &mut Signals,
        line: impl Fn(&Message) -> Option<Bytes>,
    ) -> Result<()> {
        let mut left = self.count.unwrap_or(u64::MAX);
        while left > 0 {
            signals.while_read(&app.ui, replay.fill(u64::MAX)).await?;
            let mut out = Vec::new();
            let lines = replay.ready().drain(..).filter_map(|received| line(&received.message));
            for line in lines.take(left.try_into().unwrap_or(usize::MAX)) {
                append_line(&mut out, &line);
                left -= 1;
            }
            signals.finish(app.ui.write(out)).await?;
        }
        Ok(())
    }
}
