use super::key_ref::KeyRef;
use crate::cli::app::App;
use crate::error::Result;
use crate::output::Report;

/// Store a value, and print its revision
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  natsy kv put config log.level debug\n  natsy kv put config logo < logo.png"
)]
pub struct Args {
    #[command(flatten)]
    key_ref: KeyRef,
    /// The value; without it, stdin is
    #[arg(allow_negative_numbers = true)]
    value: Option<String>,
    // Taken only to be refused with the reason.
    #[arg(long, hide = true, value_parser = |_: &str| Err::<String, _>("only `kv create` gives a key a TTL"))]
    ttl: Option<String>,
}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let key = &self.key_ref.key;
        self.key_ref.write(app, self.value, async |keys, value| keys.put(key, value).await).await
    }
}
