use super::{Check, count};
use crate::cli::app::App;
use crate::error::Result;
use crate::jobs::bucket::{self, Keys};
use crate::jobs::diagnose::probe::{Figure, Probe, Status, Thresholds};

/// Check that a key-value bucket exists, how many values it has, and that a key is set
///
/// Its values are its stored revisions, deletions included. A warning threshold that is alone or
/// above the critical one makes too few the fault, instead of too many. A threshold of -1 is none.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  natsy server check kv --bucket config --key feature.search"
)]
pub struct Args {
    /// The bucket's name
    #[arg(long, value_parser = bucket::check_name)]
    bucket: String,
    /// Warn at this many values
    #[arg(long, value_name = "N", default_value = "-1", value_parser = count)]
    values_warn: i64,
    /// Critical at this many values
    #[arg(long, value_name = "N", default_value = "-1", value_parser = count)]
    values_critical: i64,
    /// Critical unless this key has a value
    #[arg(long, value_parser = bucket::entry::check_key)]
    key: Option<String>,
}

impl Check for Args {
    fn probe(&self) -> Probe {
        Probe::new("kv", &self.bucket)
    }

    async fn run(&self, app: &App, probe: &mut Probe) -> Result<()> {
        let checked = app.with_messages().run(async |connection| {
            let keys = Keys::open(connection, &self.bucket).await?;
            let (config, state) = (&keys.bucket.stream.config, &keys.bucket.stream.state);
            let thresholds = Thresholds::counts_from_zero(self.values_warn, self.values_critical);
            let values = state.messages as f64;
            probe.say(Status::Ok, format!("bucket {}", self.bucket));
            super::stream::outage(probe, &keys.bucket.stream);
            probe.record(Figure("values", "", "The values that it holds"), values, thresholds);
            probe.record(
                Figure("bytes", "B", "The bytes that it holds"),
                state.bytes as f64,
                Thresholds::NONE,
            );
            probe.record(
                Figure("replicas", "", "The replicas that it asks for"),
                config.num_replicas as f64,
                Thresholds::NONE,
            );
            if thresholds.is_set() {
                probe.say(thresholds.either_way(values), format!("{values} values"));
            }
            if let Some(key) = &self.key {
                keys.get(key).await?;
                probe.say(Status::Ok, format!("key {key} found"));
            }
            Ok(())
        });
        checked.await
    }
}
