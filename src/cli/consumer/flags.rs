//! The consumer flags that set several of the server's fields at once.

use std::time::Duration;

use serde_json::{Value, json};

use crate::api::Time;
use crate::cli::values;
use crate::error::{Error, Result};
use crate::output::units;
use crate::reader::Start;
use crate::settings::Patch;

const MAX_BACKOFF_STEPS: i64 = 1000;

#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct Compound {
    /// Where to start: all (the default), new, last, subject, a sequence, a time or a duration ago
    #[arg(long, value_name = "START", value_parser = |text: &str| values::start(text).map(|_| text.to_owned()))]
    pub deliver: Option<String>,
    /// Wait for readers to ask for messages (the default)
    #[arg(long, conflicts_with_all = ["deliver_subject", "deliver_group"])]
    pull: bool,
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
    /// Deliver nothing for this long, or until this time
    #[arg(long, hide_short_help = true, value_name = "WHEN", value_parser = future)]
    pause: Option<Time>,
    /// Deliver to one pinned reader in these groups
    #[arg(long, hide_short_help = true, group = "priority", value_name = "GROUP", value_delimiter = ',', value_parser = values::name)]
    pinned_groups: Vec<String>,
    /// Let readers in these groups pull only when there is a backlog
    #[arg(long, hide_short_help = true, group = "priority", value_name = "GROUP", value_delimiter = ',', value_parser = values::name)]
    overflow_groups: Vec<String>,
    /// Serve readers in these groups by their priority
    #[arg(long, hide_short_help = true, group = "priority", value_name = "GROUP", value_delimiter = ',', value_parser = values::name)]
    prioritized_groups: Vec<String>,
}

fn future(text: &str) -> Result<Time, String> {
    if text.contains([':', '-']) {
        return units::parse_time(text);
    }
    units::parse_nanos(text).map(|nanos| Time(Time::now().0.saturating_add(nanos)))
}

/// Sets where a consumer starts, clearing any other start.
pub fn push_start(patch: &mut Patch, start: Start) {
    let settings = start.settings();
    for key in ["deliver_policy", "opt_start_seq", "opt_start_time"] {
        patch.push(key, settings[key].clone());
    }
}

impl Compound {
    pub fn patch(&self) -> Result<Patch> {
        let mut patch = Patch::default();
        if let Some(text) = &self.deliver {
            push_start(&mut patch, values::start(text).map_err(Error::usage)?);
        }
        if self.pull {
            patch.push("deliver_subject", Value::Null);
            patch.push("deliver_group", Value::Null);
        }
        if let Some(mode) = &self.backoff {
            patch.push("backoff", self.backoff_waits(mode)?);
        }
        if let Some(until) = self.pause {
            patch.push("pause_until", json!(until));
        }
        for (policy, groups) in self.priorities() {
            patch.push("priority_policy", json!(policy.replace("pinned", "pinned_client")));
            patch.push("priority_groups", json!(groups));
        }
        Ok(patch)
    }

    fn priorities(&self) -> impl Iterator<Item = (&str, &Vec<String>)> {
        let all = [
            ("pinned", &self.pinned_groups),
            ("overflow", &self.overflow_groups),
            ("prioritized", &self.prioritized_groups),
        ];
        all.into_iter().filter(|(_, groups)| !groups.is_empty())
    }

    fn backoff_waits(&self, mode: &str) -> Result<Value> {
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

    /// The flags that say the same.
    pub fn as_flags(&self) -> Vec<String> {
        let simple = [
            ("deliver", self.deliver.clone()),
            ("backoff", self.backoff.clone()),
            ("backoff-steps", self.backoff_steps.map(|steps| steps.to_string())),
            ("backoff-min", self.backoff_min.map(units::duration)),
            ("backoff-max", self.backoff_max.map(units::duration)),
            ("pause", self.pause.map(|until| until.to_string())),
        ];
        let simple =
            simple.into_iter().filter_map(|(flag, value)| Some([format!("--{flag}"), value?]));
        let groups = self
            .priorities()
            .map(|(policy, groups)| [format!("--{policy}-groups"), groups.join(",")]);
        simple.chain(groups).flatten().chain(self.pull.then(|| "--pull".into())).collect()
    }
}
