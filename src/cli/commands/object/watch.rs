use serde_json::json;

use crate::cli::app::App;
use crate::cli::flows::bucket::Watch;
use crate::error::Result;
use crate::jobs::bucket::object::Object;
use crate::jobs::bucket::{Objects, check_name};
use crate::jobs::read::Start;
use crate::output::body::Body;
use crate::output::message::append_line;
use crate::output::{Report, units};
use crate::protocol::message::Message;

/// Print a line for each object, and then for every change
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy object watch backups\n  natsy object watch backups --updates --count 1 --json"
)]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    /// Start with the next change
    #[arg(long)]
    updates: bool,
    #[command(flatten)]
    watch: Watch,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let connection = app.waiting().await?;
        let objects = Objects::open(&connection, &self.bucket).await?;
        let append = |out: &mut Vec<u8>, message: &Message, _: Option<&Body>| {
            let Some(object) = Object::read(message) else { return false };
            let (time, bucket, name) = (units::time(object.mtime), &self.bucket, &object.name);
            let line = match (app.ui.is_json(), object.deleted) {
                (true, _) => json!(object).to_string(),
                (_, true) => format!("{time} DELETE {bucket} > {name:?}"),
                (_, false) => {
                    format!("{time} PUT {bucket} > {name:?}: {}", units::size(object.size))
                }
            };
            append_line(out, &line);
            true
        };
        let start = if self.updates { Start::New } else { Start::LastPerSubject };
        let replay =
            Watch::open(app, connection, &objects.bucket, objects.descriptions(), start).await?;
        self.watch.run(app, replay, None, append).await
    }
}
