use serde_json::{Value, json};

use super::ConsumerRef;
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::diagnose::measures::between;
use crate::jobs::diagnose::pending::{Entry, Pending, State};
use crate::output::Report;
use crate::output::units::{self, counted};
use crate::protocol::api::{Time, merge};

/// Show the messages that hold up a consumer's ack floor, oldest first
///
/// The bundled broker knows each one, how often it was delivered and when it comes again.
/// nats-server tells less, so a message after the first may be marked "unknown". It changes nothing.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy consumer pending ORDERS worker
  natsy consumer pending ORDERS worker --count 1 --json")]
pub struct Args {
    #[command(flatten)]
    named: ConsumerRef,
    /// Show no more than this many
    #[arg(long, value_name = "N", default_value = "20", value_parser = values::positive)]
    count: u64,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let (ConsumerRef { stream, consumer }, most) = (&self.named, self.count as usize);
        let fetched = app
            .lengthy_with_messages()
            .run(async |it| Pending::fetch(it, stream, consumer, most).await);
        let pending = fetched.await?;
        let (info, entries) = (&pending.consumer, &pending.entries);
        let (floor, unacknowledged) = (info.ack_floor.stream_seq, info.num_ack_pending);
        app.ui.note(format!(
            "The ack floor is at sequence {floor}, with {} awaiting acknowledgement",
            counted(unacknowledged, "message")
        ));
        if !pending.is_exact() {
            app.ui.note(
                "nats-server does not tell which they are: one marked unknown may be acknowledged",
            );
        } else if !pending.is_listed && !entries.is_empty() {
            app.ui.note(
                "nats-server does not tell how often each was delivered, or when it comes again",
            );
        }
        if pending.has_more {
            app.ui.note(format!("These are the first {most}; --count shows more"));
        }
        let document = json!({
            "stream": stream, "consumer": consumer, "ack_floor": floor, "unacknowledged": unacknowledged,
            "exact": pending.is_exact(), "more": pending.has_more,
            "messages": Value::from_iter(entries.iter().map(entry_json)),
        });
        let header = ["Sequence", "Subject", "Stored", "State", "Deliveries"];
        let header = &header[..if pending.is_listed { 5 } else { 4 }];
        Ok(Report::new(document).table(header, entries.iter().map(row).collect()))
    }
}

fn state_name(state: State) -> &'static str {
    match state {
        State::Unacknowledged => "unacknowledged",
        State::Exhausted => "exhausted",
        State::Unknown => "unknown",
    }
}

fn entry_json(Entry { seq, state, stored, delivery }: &Entry) -> Value {
    let mut json = json!({"seq": seq, "state": state_name(*state)});
    merge(
        &mut json,
        json!(stored.as_ref().map(|(subject, time)| json!({"subject": subject, "time": time}))),
    );
    merge(&mut json, json!(delivery));
    json
}

fn row(Entry { seq, state, stored, delivery }: &Entry) -> Vec<String> {
    let (subject, age) = match stored {
        Some((subject, time)) => (subject.clone(), units::since(*time)),
        None => ("?".into(), "removed".into()),
    };
    let state = match delivery.as_ref().and_then(|it| it.due).map(|due| between(Time::now(), due)) {
        Some(left) if left.is_zero() => "due again".into(),
        Some(left) => format!(
            "due in {}",
            units::duration(std::time::Duration::from_secs(left.as_secs() + 1))
        ),
        None => state_name(*state).into(),
    };
    let deliveries = delivery.as_ref().map(|it| units::count(it.deliveries));
    [seq.to_string(), subject, age, state].into_iter().chain(deliveries).collect()
}
