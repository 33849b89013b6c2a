use std::path::PathBuf;

use serde_json::json;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::signals::Signals;
use crate::client::{Target, Traffic};
use crate::error::Result;
use crate::jobs::transfer::Sync;
use crate::local::Access;
use crate::output::progress::Progress;
use crate::output::{Report, units};

/// Copy a stream's settings and messages to another server or store
///
/// Run again, even after being killed, it goes on from the last message that the copy has. The
/// origin is never consumed, and its credentials are not shown to the destination.
#[derive(clap::Args)]
#[command(
    override_usage = "natsy stream sync [OPTIONS] <STREAM>\n       <--to-server <URL>|--to-context <NAME>|--to-store <DIR>>",
    after_help = "\
Examples:
  natsy --context prod stream sync ORDERS --to-store ./laptop
  natsy stream sync ORDERS --to-server nats://staging:4222 --as ORDERS_COPY
  natsy --context prod stream sync ORDERS --to-context standby --follow"
)]
pub struct Args {
    /// The stream to copy
    #[arg(value_parser = values::name)]
    stream: String,
    #[command(flatten)]
    destination: Destination,
    /// The copy's name [default: the same]
    #[arg(long = "as", value_name = "NAME", value_parser = values::name)]
    name: Option<String>,
    /// Go on copying new messages until stopped
    #[arg(long)]
    follow: bool,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Destination {
    /// Copy to this server
    #[arg(long, value_name = "URL", value_parser = values::not_empty)]
    to_server: Option<String>,
    /// Copy to the server of this `nats` context
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    to_context: Option<String>,
    /// Copy to the local store in this folder
    #[arg(long, value_name = "DIR")]
    to_store: Option<PathBuf>,
}

impl Destination {
    fn target(self, origin: &Target) -> Result<Target> {
        match (self.to_server, self.to_context) {
            (Some(url), _) => origin.at_server(&url),
            (_, Some(name)) => origin.at_context(&name),
            _ => Ok(Target::of_store(self.to_store.unwrap_or_default(), origin.timeout)),
        }
    }
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let target = self.destination.target(app.target()?)?;
        let name = self.name.as_ref().unwrap_or(&self.stream);
        let connections = [app.waiting().await?, app.waiting().await?];
        let origin = connections[0].stream(&self.stream).await?;
        let destination = app.connect(&target, Access::Waiting, Traffic::Messages).await?;
        let mut sync = Sync::open(connections, origin, destination, name, self.follow).await?;
        let mut signals = Signals::listen()?;
        if self.follow {
            app.note_done(format!("Following stream {}", self.stream))?;
        }
        let outcome = sync.run(Progress::new(&app.ui, None, !self.follow), signals.next()).await;
        let (copied, seq) = sync.progress();
        let messages = units::counted(copied, "message");
        let line = format!("Copied {messages} to {name} {}, up to sequence {seq}", target.within());
        let report = Report::new(json!({"stream": name, "copied": copied, "origin_seq": seq}));
        app.report_before_failing(&report.line(line))?;
        outcome.and(sync.finish().await).map(|()| Report::nothing())
    }
}
