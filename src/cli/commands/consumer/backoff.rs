//! The flags that shape the waits before redeliveries.

use std::time::Duration;

use serde_json::Value;

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Error, Result};
use crate::jobs::settings::Patch;
use crate::output::units;

const MAX_BACKOFF_STEPS: i64 = 1000;

#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct Backoff {
    /// Wait longer before each redelivery
    #[arg(long, hide_short_help = true, value_name = "MODE", value_parser = ["none", "linear"])]
    backoff: Option<String>,
    /// How many different waits [default: 10]
    #[arg(long, hide_short_help = true, value_name = "N", requires = "backoff", value_parser = clap::value_parser!(u32).range(1..=MAX_BACKOFF_STEPS))]
    backoff_steps: Option<u32>,
    /// The first wait [default: 1m]
    #[arg(long, hide_short_help = true, value_name = "DURATION", requires = "backoff", value_parser = values::positive_duration)]
    backoff_min: Option<Duration>,
    /// What the waits grow towards [default: 20m]
    #[arg(long, hide_short_help = true, value_name = "DURATION", requires = "backoff", value_parser = values::positive_duration)]
    backoff_max: Option<Duration>,
}

impl Backoff {
    pub fn patch(&self) -> Result<Patch> {
        let mut patch = Patch::default();
        if let Some(mode) = &self.backoff {
            patch.push("backoff", self.waits(mode)?);
        }
        Ok(patch)
    }

    fn waits(&self, mode: &str) -> Result<Value> {
        let (min, max) = (self.backoff_min, self.backoff_max);
        if mode == "none" {
            let is_shaped = min.or(max).is_some() || self.backoff_steps.is_some();
            return if is_shaped {
                Err(Error::usage("--backoff none has no waits to shape"))
            } else {
                Ok(Value::Null)
            };
        }
        let (min, max) =
            (min.unwrap_or(Duration::from_secs(60)), max.unwrap_or(Duration::from_secs(1200)));
        let span = max
            .checked_sub(min)
            .ok_or_else(|| Error::usage("--backoff-min is longer than --backoff-max"))?;
        let steps = self.backoff_steps.unwrap_or(10);
        Ok((0..steps).map(|step| (min + span / steps * step).as_nanos() as u64).collect())
    }

    /// Each flag, and its value if it has one.
    pub fn given(&self) -> [(&'static str, Option<String>); 4] {
        [
            ("backoff", self.backoff.clone()),
            ("backoff-steps", self.backoff_steps.map(|steps| steps.to_string())),
            ("backoff-min", self.backoff_min.map(units::duration)),
            ("backoff-max", self.backoff_max.map(units::duration)),
        ]
    }
}

/// A server takes a backoff's first wait for the ack wait, whatever else is asked for.
pub fn without_overruled_wait(app: &App, mut patch: Patch) -> Patch {
    let first = patch.get("backoff").and_then(|waits| waits[0].as_i64());
    if let Some((first, wait)) = first.zip(patch.get("ack_wait").and_then(Value::as_i64))
        && first != wait
    {
        let [first_text, wait] = [first, wait].map(units::nanos);
        app.ui.note(format!("The backoff sets the ack wait, so it is {first_text} and not {wait}; --backoff-min changes it"));
        patch.push("ack_wait", first.into());
    }
    patch
}
