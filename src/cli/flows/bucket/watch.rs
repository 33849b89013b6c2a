//! Following a bucket of either flavour.

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::body::Decoder;
use crate::jobs::bucket::Bucket;
use crate::jobs::bucket::entry::Operation;
use crate::jobs::read::{Reader, Replay, Start};
use crate::output::Report;
use crate::output::body::Body;
use crate::protocol::message::Message;

#[derive(clap::Args)]
pub struct Watch {
    /// End after this many changes
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
}

/// A filter can make much of a few values, so they are not all held until the last is decoded.
const WRITE_SIZE: usize = 256 << 10;

/// A bucket's changes, and the signals that end the wait for them.
pub struct Changes(Replay, Signals);

impl Watch {
    pub async fn open(
        app: &App,
        connection: Connection,
        bucket: &Bucket,
        filter: String,
        start: Start,
    ) -> Result<Changes> {
        let replay = Replay::open(connection, &bucket.stream, &[filter], start, false).await?;
        let signals = Signals::listen()?;
        app.note_done(format!("Watching bucket {}", bucket.name)).map(|()| Changes(replay, signals))
    }

    /// Prints what `append` makes of each change, or of each body that `decoder` makes of its value.
    /// `append` says whether it made anything.
    pub async fn run(
        &self,
        app: &App,
        mut changes: Changes,
        decoder: Option<&Decoder>,
        append: impl Fn(&mut Vec<u8>, &Message, Option<&Body>) -> bool,
    ) -> Result<Report> {
        let printed = self.print_all(app, &mut changes, decoder, append).await;
        let Changes(replay, mut signals) = changes;
        let finished = signals.finish(replay.finish()).await;
        printed.and(finished).map(|()| Report::nothing())
    }

    async fn print_all(
        &self,
        app: &App,
        Changes(replay, signals): &mut Changes,
        decoder: Option<&Decoder>,
        append: impl Fn(&mut Vec<u8>, &Message, Option<&Body>) -> bool,
    ) -> Result<()> {
        let has_value =
            |message: &Message| Operation::of(|name| message.header(name)) == Operation::Put;
        let (mut left, mut out) = (self.count.unwrap_or(u64::MAX), Vec::new());
        while left > 0 {
            signals.while_read(&app.ui, replay.fill(u64::MAX)).await?;
            let messages = Vec::from_iter(replay.ready().drain(..).map(|it| it.message));
            let mut decoded =
                decoder.map(|it| (it, it.decode_all(messages.iter().filter(|it| has_value(it)))));
            for message in &messages {
                let is_printed = match decoded.as_mut().filter(|_| has_value(message)) {
                    None => append(&mut out, message, None),
                    Some((decoder, decoding)) => {
                        if out.len() > WRITE_SIZE || !matches!(decoding.ready.front(), Some(Ok(_)))
                        {
                            signals.finish(app.ui.write(std::mem::take(&mut out))).await?;
                        }
                        let outcome =
                            signals.unless_signalled(async { Ok(decoding.next().await) }).await?;
                        let bodies = decoder.admit(message, outcome)?;
                        bodies.iter().filter(|body| append(&mut out, message, Some(body))).count()
                            > 0
                    }
                };
                left -= u64::from(is_printed);
                if left == 0 {
                    break;
                }
            }
            signals.finish(app.ui.write(std::mem::take(&mut out))).await?;
        }
        Ok(())
    }
}
