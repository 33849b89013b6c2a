use tokio::net::TcpListener;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::error::{Error, Result};
use crate::jobs::metrics;
use crate::output::Report;

/// Print or serve figures of streams and consumers for Prometheus
///
/// They are the sizes and limits of streams, each consumer's unread, unacknowledged and redelivered
/// messages, and the lag of replicas, mirrors and sources. A user of the system account gets those
/// of every account.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy metrics
  natsy metrics --listen 127.0.0.1:7777 --context prod")]
pub struct Args {
    /// Serve them over HTTP at /metrics, to anyone who can reach this address
    #[arg(long, value_name = "HOST:PORT", value_parser = values::not_empty)]
    listen: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        app.existing_target()?;
        let session = app.lengthy_with_messages();
        let measure =
            async || session.run(async |connection| metrics::collect(connection).await).await;
        let Some(address) = self.listen else {
            let gauges = measure().await?;
            return Ok(if app.ui.is_json() {
                Report::new(gauges.json())
            } else {
                Report::only_text(gauges.text())
            });
        };
        let (target, mut signals) = (app.target()?, Signals::listen()?);
        let bound =
            async { TcpListener::bind(&address).await.and_then(|it| Ok((it.local_addr()?, it))) };
        let (bound, listener) = bound.await.map_err(|why| {
            let is_malformed = why.kind() == std::io::ErrorKind::InvalidInput;
            let error = if is_malformed { Error::usage } else { Error::failed };
            error(format!("cannot listen on {address}: {why}")).hint(
                "write HOST:PORT, such as 127.0.0.1:7777 or 0.0.0.0:7777; port 0 picks a free one",
            )
        })?;
        app.ui.note(format!("Serving the metrics of {target} at http://{bound}/metrics"));
        let measure = async || measure().await.inspect_err(|error| app.ui.error(error));
        let served = async {
            metrics::serve(listener, None, measure).await;
            Ok(Report::nothing())
        };
        signals.unless_signalled(served).await
    }
}
