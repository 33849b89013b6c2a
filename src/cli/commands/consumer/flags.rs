//! The consumer flags that set several of the server's fields at once.

use serde_json::{Value, json};

use super::backoff::Backoff;
use crate::cli::flags::values;
use crate::error::{Error, Result};
use crate::jobs::manage::consumers::push_start;
use crate::jobs::settings::Patch;
use crate::output::units;
use crate::protocol::api::Time;

#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct CompoundFlags {
    /// Where to start: all (the default), new, last, subject, a sequence, a time or a duration ago
    #[arg(long, value_name = "START", value_parser = |text: &str| values::start(text).map(|_| text.to_owned()))]
    pub deliver: Option<String>,
    /// Wait for readers to ask for messages (the default)
    #[arg(long, conflicts_with_all = ["deliver_subject", "deliver_group"])]
    pull: bool,
    #[command(flatten)]
    backoff: Backoff,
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

/// A time, or a duration that counts on from now.
pub fn future(text: &str) -> Result<Time, String> {
    if text.contains([':', '-']) {
        return units::parse_time(text);
    }
    units::parse_nanos(text).map(|nanos| Time(Time::now().0.saturating_add(nanos)))
}

impl CompoundFlags {
    pub fn patch(&self) -> Result<Patch> {
        let mut patch = self.backoff.patch()?;
        if let Some(text) = &self.deliver {
            push_start(&mut patch, values::start(text).map_err(Error::usage)?);
        }
        if self.pull {
            patch.push("deliver_subject", Value::Null);
            patch.push("deliver_group", Value::Null);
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

    /// The flags that say the same.
    pub fn as_flags(&self) -> Vec<String> {
        let simple = [
            ("deliver", self.deliver.clone()),
            ("pause", self.pause.map(|until| until.to_string())),
        ];
        let simple = simple
            .into_iter()
            .chain(self.backoff.given())
            .filter_map(|(flag, value)| Some([format!("--{flag}"), value?]));
        let groups = self
            .priorities()
            .map(|(policy, groups)| [format!("--{policy}-groups"), groups.join(",")]);
        simple.chain(groups).flatten().chain(self.pull.then(|| "--pull".into())).collect()
    }
}
