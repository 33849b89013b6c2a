//! Sends `pub`'s messages, keeps count, and says exactly how far it got.

use std::time::Duration;

use serde_json::json;

use super::Args;
use crate::cli::app::App;
use crate::cli::signals::Signals;
use crate::client::Connection;
use crate::error::{Kind, Result};
use crate::jobs::publish::Publisher;
use crate::jobs::publish::atomic::{self, Batch};
use crate::jobs::publish::draft::{Bodies, MessageTemplate, Outgoing};
use crate::output::progress::Progress;
use crate::output::units;
use crate::protocol::api::PubAck;

/// How long stdin may be quiet before what was sent is confirmed and reported.
const IDLE: Duration = Duration::from_millis(5);

/// What has been confirmed so far.
#[derive(Default)]
pub struct Confirmed {
    pub messages: u64,
    pub duplicates: u64,
    /// The last acknowledgement of each stream.
    pub last: Vec<PubAck>,
    /// With `--json`, the acknowledgements not yet printed.
    unprinted: Vec<u8>,
}

pub struct Job<'a> {
    pub args: &'a Args,
    pub app: &'a App,
    pub signals: &'a mut Signals,
    pub confirmed: &'a mut Confirmed,
    /// False while the local store may be held.
    pub may_print: bool,
}

impl Job<'_> {
    pub async fn run(
        &mut self,
        connection: &mut Connection,
        draft: MessageTemplate,
        bodies: Bodies,
    ) -> Result<()> {
        self.args.schedule.check_server(connection)?;
        if self.args.atomic {
            return self.run_atomic(connection, draft, bodies).await;
        }
        let mut publisher = Publisher::new(connection, self.args.to_stream()).await?;
        let mut outgoing = Outgoing::new(draft, bodies, publisher.max_payload());
        let sent = self.send_all(&mut publisher, &mut outgoing).await;
        // After a failure or a signal too: the answers say what was stored.
        let answered = self.signals.finish(publisher.await_answers()).await;
        self.collect(&mut publisher);
        let unsent = sent.is_err().then_some(publisher.last_sent + 1);
        let Err(error) = sent.and(answered) else { return Ok(()) };

        let unit = match (self.args.reads_lines(), self.args.count()) {
            (true, _) => "line",
            (false, 1) => return Err(error),
            (false, _) => "message",
        };
        let mut message = format!("{} confirmed", units::counted(publisher.confirmed, "message"));
        match publisher.unconfirmed().as_slice() {
            [] => {}
            [only] => message += &format!("; {unit} {only} was not confirmed"),
            many => message += &format!("; {unit}s {} were not confirmed", units::ranges(many)),
        }
        message.extend(unsent.map(|first| format!("; nothing from {unit} {first} on was sent")));
        Err(error.with_outcome(message))
    }

    async fn run_atomic(
        &mut self,
        connection: &mut Connection,
        draft: MessageTemplate,
        bodies: Bodies,
    ) -> Result<()> {
        connection.require(12, "--atomic")?;
        let mut batch = Batch::new(if self.args.reads_lines() { "line" } else { "message" });
        let mut outgoing = Outgoing::new(draft, bodies, connection.max_payload());
        let staging = async {
            while outgoing.wait().await {
                for next in outgoing.by_ref() {
                    let (position, message) = next?;
                    batch.add(position, message)?;
                }
            }
            if connection.is_lost() {
                connection.reconnect().await?;
            }
            batch.stage(connection).await
        };
        let staged = self.signals.unless_signalled(staging).await;
        let Some(commit) = staged.map_err(atomic::before_commit)? else { return Ok(()) };
        let ack = tokio::select! {
            biased;
            ack = commit.send(connection) => ack?,
            signal = self.signals.next_after_grace() => return Err(atomic::unconfirmed(signal)),
        };
        self.confirmed.messages = ack.count;
        self.record(ack);
        Ok(())
    }

    async fn send_all(
        &mut self,
        publisher: &mut Publisher<'_>,
        outgoing: &mut Outgoing,
    ) -> Result<()> {
        let args = self.args;
        let mut progress = Progress::new(&self.app.ui, args.count, self.may_print && !args.quiet);
        loop {
            let step = async {
                let wanted = if args.pauses() { 1 } else { 512 };
                if !publisher.is_all_answered()
                    && tokio::time::timeout(IDLE, outgoing.wait()).await.is_err()
                {
                    return publisher.await_answers().await.map(|()| true);
                }
                if !outgoing.wait().await {
                    return Ok(false);
                }
                if args.pauses() && publisher.last_sent > 0 {
                    let jitter = args.jitter.unwrap_or_default().mul_f64(rand::random());
                    tokio::time::sleep(args.sleep.unwrap_or_default() + jitter).await;
                }
                for next in outgoing.by_ref().take(wanted) {
                    let (position, message) = next?;
                    publisher.send(position, message).await?;
                }
                if args.pauses() {
                    publisher.await_answers().await?;
                }
                Ok(true)
            };
            if !self.signals.unless_signalled(step).await? {
                return Ok(());
            }
            self.collect(publisher);
            progress.set(publisher.confirmed);
            if self.may_print {
                self.print_acks().await?;
            }
        }
    }

    fn collect(&mut self, publisher: &mut Publisher<'_>) {
        self.confirmed.messages = publisher.confirmed;
        publisher.acks.drain(..).for_each(|ack| self.record(ack));
    }

    fn record(&mut self, ack: PubAck) {
        let confirmed = &mut *self.confirmed;
        if self.app.ui.is_json() {
            confirmed.unprinted.extend(format!("{}\n", json!(ack)).as_bytes());
        }
        confirmed.duplicates += u64::from(ack.duplicate);
        match confirmed.last.iter_mut().find(|last| last.stream == ack.stream) {
            Some(last) if last.seq < ack.seq => *last = ack,
            Some(_) => {}
            None => confirmed.last.push(ack),
        }
    }

    pub async fn print_acks(&mut self) -> Result<()> {
        if self.confirmed.unprinted.is_empty() {
            return Ok(());
        }
        let write = self.app.ui.write(std::mem::take(&mut self.confirmed.unprinted));
        match self.signals.finish(write).await {
            // Exit 0 means that everything was published, so a closed stdout does not stop it.
            Err(error) if error.kind == Kind::OutputClosed => Ok(()),
            written => written,
        }
    }
}
