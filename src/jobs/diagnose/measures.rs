//! The measurements that `doctor`, `check`, `server check` and `metrics` have in common.

use std::time::Duration;

use crate::protocol::api::{AccountInfo, AccountTier, Replica, Time};
use crate::protocol::monitor::Varz;

/// How much of something is used.
#[derive(Clone, Copy)]
pub struct Usage {
    pub used: u64,
    pub limit: Option<u64>,
}

impl Usage {
    /// `limit` is as a server gives it, where only a positive one is a limit.
    pub fn new(used: u64, limit: i64) -> Self {
        Self { used, limit: u64::try_from(limit).ok().filter(|limit| *limit > 0) }
    }

    /// Rounded down, and zero without a limit.
    pub fn percent(self) -> u64 {
        let exact = |limit| u128::from(self.used) * 100 / u128::from(limit);
        self.limit.map_or(0, |limit| exact(limit).try_into().unwrap_or(u64::MAX))
    }
}

/// An account's use of one set of limits.
pub struct TierUsage {
    /// Such as `R3`. Empty if the account has one set for all its streams.
    pub tier: String,
    pub memory: Usage,
    pub storage: Usage,
    pub streams: Usage,
    /// All of them, against a limit that a server applies to each stream.
    pub consumers: Usage,
}

pub fn account_usage(account: &AccountInfo) -> Vec<TierUsage> {
    let measure = |name: &str, tier: &AccountTier| {
        // A tier's limits are for one copy, and its use counts them all.
        let copies = name.strip_prefix('R').and_then(|it| it.parse().ok()).unwrap_or(1);
        TierUsage {
            tier: name.into(),
            memory: Usage::new(tier.memory, tier.limits.max_memory.saturating_mul(copies)),
            storage: Usage::new(tier.storage, tier.limits.max_storage.saturating_mul(copies)),
            streams: Usage::new(tier.streams, tier.limits.max_streams),
            consumers: Usage::new(tier.consumers, tier.limits.max_consumers),
        }
    };
    match account.tiers.is_empty() {
        true => vec![measure("", &account.whole)],
        false => account.tiers.iter().map(|(name, tier)| measure(name, tier)).collect(),
    }
}

/// How far behind its leader a replica may be. `None` allows anything.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// Operations of the group's log.
    pub lag: Option<u64>,
    pub silence: Option<Duration>,
}

impl Tolerance {
    /// A leader hears from its replicas every second.
    pub const USUAL: Self = Self { lag: Some(200), silence: Some(Duration::from_secs(5)) };

    /// From thresholds, where zero or less is none.
    pub fn new(lag: Option<i64>, silence: Option<Duration>) -> Self {
        let lag = lag.filter(|it| *it > 0).map(i64::unsigned_abs);
        Self { lag, silence: silence.filter(|it| !it.is_zero()) }
    }

    /// How many are offline, how many are lagging, and how many are silent.
    pub fn count_faults(self, replicas: &[Replica]) -> [usize; 3] {
        let count = |has_fault: &dyn Fn(&Replica) -> bool| {
            replicas.iter().filter(|it| has_fault(it)).count()
        };
        [count(&|it| it.offline), count(&|it| self.is_lagging(it)), count(&|it| self.is_silent(it))]
    }

    pub fn is_lagging(self, replica: &Replica) -> bool {
        self.lag.is_some_and(|most| replica.lag > most)
    }

    pub fn is_silent(self, replica: &Replica) -> bool {
        self.silence.is_some_and(|most| duration(replica.active) > most)
    }
}

/// When the certificate of each of a server's ports expires. Older servers do not tell.
pub fn certificate_expiries(varz: &Varz) -> impl Iterator<Item = (&'static str, Time)> {
    let ports = [
        ("server", varz.tls_cert_not_after),
        ("cluster", varz.cluster.tls_cert_not_after),
        ("gateway", varz.gateway.tls_cert_not_after),
        ("leafnode", varz.leaf.tls_cert_not_after),
        ("mqtt", varz.mqtt.tls_cert_not_after),
        ("websocket", varz.websocket.tls_cert_not_after),
    ];
    ports.into_iter().filter(|(_, expiry)| !expiry.is_never())
}

/// Nanoseconds as a server gives them, where less than zero is none.
pub fn duration(nanos: i64) -> Duration {
    Duration::from_nanos(nanos.max(0).unsigned_abs())
}

/// Zero if `to` is the earlier.
pub fn between(from: Time, to: Time) -> Duration {
    duration(to.0.saturating_sub(from.0))
}

/// The time of an info document by its server's clock, or by ours if an old server leaves it out.
pub fn or_now(stamp: Time) -> Time {
    if stamp.is_never() { Time::now() } else { stamp }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::protocol::api::from_value;

    #[test]
    fn a_tier_allows_its_limit_for_each_replica() {
        let tier = json!({"storage": 150, "limits": {"max_storage": 100, "max_memory": -1}});
        let account = from_value(json!({"storage": 300, "tiers": {"R1": tier, "R3": tier}}));
        let tiers = account_usage(&account.unwrap());
        let percents = tiers.iter().map(|it| (it.storage.percent(), it.memory.percent()));
        assert_eq!(Vec::from_iter(percents), [(150, 0), (50, 0)]);
    }
}
