//! Which streams `ls`, `report` and `find` look at.

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::client::Document;
use crate::error::Result;
use crate::jobs::manage::removal::INTERNAL_PREFIXES;
use crate::output::units;
use crate::protocol::api::StreamInfo;

#[derive(clap::Args)]
pub struct Listing {
    /// Only the streams that capture this subject
    #[arg(long, value_parser = values::filter)]
    pub subject: Option<String>,
    /// Also the streams behind buckets and MQTT
    #[arg(short, long)]
    pub all: bool,
}

impl Listing {
    pub async fn streams(&self, app: &App) -> Result<Vec<Document<StreamInfo>>> {
        let subject = self.subject.as_deref();
        let mut streams = app.bounded(async |connection| connection.streams(subject).await).await?;
        let total = streams.len();
        streams.retain(|stream| {
            self.all || !INTERNAL_PREFIXES.iter().any(|it| stream.config.name.starts_with(it))
        });
        if streams.len() < total {
            let hidden = units::counted((total - streams.len()) as u64, "stream");
            app.ui.note(format!("--all also shows {hidden} that only a bucket or the server uses"));
        }
        Ok(streams)
    }
}
