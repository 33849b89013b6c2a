//! An account that is near its limits.

use std::collections::BTreeMap;

use super::symptom::{Symptom, nearness, share};
use crate::error::Result;
use crate::jobs::diagnose::About;
use crate::jobs::diagnose::measures::{Usage, account_usage};
use crate::jobs::diagnose::survey::StreamSurvey;
use crate::output::units;
use crate::protocol::api::AccountInfo;
use crate::protocol::monitor::JetStreamUsage;

const RAISE: &str = "or raise the limit in the server's configuration or the account's JWT";

fn near_limit(what: &str, usage: Usage, show: fn(u64) -> String, remedy: &str) -> Option<Symptom> {
    let message = format!("The account is near its limit on {what}, at {}", share(usage, show));
    Some(
        Symptom::new("account_limit", nearness(usage)?, message).hint(format!("{remedy}\n{RAISE}")),
    )
}

pub fn examine_own(account: Result<AccountInfo>, streams: &[StreamSurvey]) -> Vec<Symptom> {
    let tiers = match account {
        Ok(account) => account_usage(&account),
        Err(error) => {
            let message = format!("The account's limits were not examined: {error}");
            return vec![Symptom::unseen("account_unseen", message)];
        }
    };
    let mut found = Vec::new();
    for usage in tiers {
        let tier = if usage.tier.is_empty() { "".into() } else { format!(" for {}", usage.tier) };
        let remedy = "purge or remove what is not needed: natsy stream report";
        found.extend(near_limit(
            &format!("file storage{tier}"),
            usage.storage,
            units::size,
            remedy,
        ));
        found.extend(near_limit(
            &format!("memory storage{tier}"),
            usage.memory,
            units::size,
            remedy,
        ));
        found.extend(near_limit(&format!("streams{tier}"), usage.streams, units::count, remedy));
        for survey in streams {
            let (config, state) = (&survey.stream.info.config, &survey.stream.info.state);
            if usage.tier.is_empty() || usage.tier == format!("R{}", config.num_replicas.max(1)) {
                let consumers = Usage { used: state.consumer_count, ..usage.consumers };
                let name = crate::error::shell_word(&config.name);
                let remedy =
                    format!("remove those that are not needed: natsy consumer report {name}");
                let symptom = near_limit("consumers of a stream", consumers, units::count, &remedy);
                found.extend(symptom.map(|it| it.about(&survey.about())));
            }
        }
    }
    found
}

/// Servers tell a system user of these two limits only, and not of a tier's.
pub fn examine_all(accounts: &BTreeMap<String, JetStreamUsage>) -> Vec<Symptom> {
    let mut found = Vec::new();
    for (name, usage) in accounts {
        let about = About { account: Some(name.clone()), ..About::default() };
        for (what, used, limit) in [
            ("file storage", usage.storage, usage.reserved_storage),
            ("memory storage", usage.memory, usage.reserved_memory),
        ] {
            // No limit is -1, which the server has cast to an unsigned number.
            let usage = Usage::new(used, limit.cast_signed());
            let symptom =
                near_limit(what, usage, units::size, "purge or remove some of its streams");
            found.extend(symptom.map(|it| it.about(&about)));
        }
    }
    found
}
