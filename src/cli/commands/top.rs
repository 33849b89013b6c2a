use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use crate::cli::app::App;
use crate::cli::flags::bodies::DecodeFlags;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::client::{Connection, Traffic};
use crate::error::{Error, Result};
use crate::jobs::dashboard::{self, Board, Order, Pace, View};
use crate::local::Access;
use crate::output::Report;

const ORDERS: &[(&str, Order)] = &[
    ("name", Order::Name),
    ("rate", Order::Rate),
    ("messages", Order::Messages),
    ("size", Order::Size),
];

/// Watch streams, consumers, connections and subjects live
///
/// Enter opens a stream's consumers and newest messages, or says why a consumer is stuck. It changes
/// nothing. With --json it prints a line for each sample.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy top
  natsy top --consumers --sort messages --filter orders
  natsy top --connections
  natsy top --subjects 'orders.>'
  natsy top --json --interval 10s --count 6")]
pub struct Args {
    /// Start with every stream's consumers
    #[arg(long)]
    consumers: bool,
    /// Start with the clients: the bytes that wait for each, its rates and its round trip
    #[arg(long, conflicts_with = "consumers")]
    connections: bool,
    /// Start with the busiest subjects. It subscribes to them, or to all, to count their messages
    #[arg(long, value_name = "SUBJECT", num_args = 0..=1, default_missing_value = ">", value_parser = values::filter, conflicts_with_all = ["consumers", "connections"])]
    subjects: Option<String>,
    /// Sort by this [default: name, but size for connections and rate for subjects]
    ///
    /// A consumer's messages are its unread ones, and its size its unacknowledged. A connection's
    /// rate is what it is sent, its messages what it sends, and its size its pending bytes.
    #[arg(long, value_name = "COLUMN", value_parser = values::one_of(ORDERS))]
    sort: Option<Order>,
    /// Only the names that contain this, in any case
    #[arg(long, value_name = "TEXT", value_parser = values::not_empty)]
    filter: Option<String>,
    #[command(flatten)]
    sampling: Sampling,
    #[command(flatten)]
    decode: DecodeFlags,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        if self.decode.is_given() && app.ui.is_json() {
            return Err(Error::usage(
                "top --json prints no messages, so there is nothing to decode",
            ));
        }
        let view = match self.subjects {
            Some(filter) => View::Subjects(filter),
            None if self.connections => View::Connections,
            None if self.consumers => View::Consumers,
            None => View::Streams,
        };
        self.sampling
            .run(
                app,
                Board::new(view, self.sort, self.filter.unwrap_or_default()),
                Some(&self.decode),
            )
            .await
    }
}

#[derive(clap::Args)]
pub struct Sampling {
    /// The time between samples
    #[arg(short = 'd', long, value_name = "DURATION", default_value = "1s", value_parser = values::positive_duration)]
    interval: Duration,
    /// End after this many samples
    #[arg(long, value_name = "N", value_parser = values::positive)]
    count: Option<u64>,
}

impl Sampling {
    /// Opens the dashboard on one stream or consumer.
    pub async fn graph(self, app: &App, view: View) -> Result<Report> {
        self.run(app, Board::new(view, None, String::new()), None).await
    }

    async fn run(
        self,
        app: &App,
        mut board: Board,
        decode: Option<&DecodeFlags>,
    ) -> Result<Report> {
        board.target_flags = app.ui.target_flags.clone();
        let pace = Pace { interval: self.interval, count: self.count };
        let watch = async {
            if app.ui.is_json() {
                return dashboard::print(app.waiting().await?, board, pace, &app.ui).await;
            }
            if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
                return Err(Error::usage("the dashboard needs a terminal")
                    .hint("--json prints its figures, and `natsy stream report` a table"));
            }
            // A note on stderr would land in the middle of the picture.
            let (latest, notes) = watch::channel(String::new());
            let notify = Arc::new(move |note| drop(latest.send_replace(note)));
            let decoder = match decode {
                Some(flags) => flags.start(flags.steps()?, notify.clone())?,
                None => None,
            };
            let connection =
                Connection::open(app.target()?, Access::Waiting, Traffic::Messages, notify).await?;
            dashboard::show(connection, board, pace, decoder.as_ref(), notes).await
        };
        Signals::listen()?.unless_signalled(watch).await.map(|()| Report::nothing())
    }
}
