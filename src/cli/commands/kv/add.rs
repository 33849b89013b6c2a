use serde_json::Value;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::cli::flows::bucket::{self, flags};
use crate::error::Result;
use crate::jobs::bucket::{BucketKind, check_name};
use crate::output::Report;

/// Create a key-value bucket
///
/// Repeating it with the same settings changes nothing.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy kv add config --history 10
  natsy kv add sessions --ttl 30m --max-value-size 4K
  natsy kv add config_copy --mirror config")]
pub struct Args {
    /// The bucket's name
    #[arg(value_parser = check_name)]
    bucket: String,
    #[command(flatten)]
    settings: flags::KeyValue,
    /// Where the values are kept [file, memory]
    #[arg(long, value_name = "CHOICE", value_parser = flags::setting("storage"))]
    storage: Option<Value>,
    /// Be a copy of this bucket
    #[arg(long, value_name = "BUCKET", value_parser = check_name, conflicts_with = "source")]
    mirror: Option<String>,
    /// The JetStream domain of the mirrored bucket
    #[arg(long, hide_short_help = true, value_name = "NAME", value_parser = values::name, requires = "mirror", conflicts_with = "source")]
    mirror_domain: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let fixed = flags::patch([
            ("storage", self.storage),
            ("mirror", self.mirror.map(Into::into)),
            ("mirror_domain", self.mirror_domain.map(Into::into)),
        ]);
        bucket::add(app, BucketKind::KeyValue, &self.bucket, &fixed.then(&self.settings.patch()))
            .await
    }
}
