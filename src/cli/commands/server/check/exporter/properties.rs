//! From the properties of a check in the exporter's file to the flags of that check.

use serde_json::{Map, Value};

use crate::error::{Error, Result, quoted};

#[derive(Clone, Copy)]
enum Form {
    Plain,
    /// A number of seconds.
    Seconds,
    Switch,
    /// Its flag is given unless it is true.
    Unless,
    /// Names with their values.
    Pairs,
}

use Form::{Pairs, Plain, Seconds, Switch, Unless};

pub struct Kind {
    pub name: &'static str,
    /// Each with its flag.
    properties: &'static [(&'static str, &'static str, Form)],
    /// In the file a threshold that is left out is none, so these lift the flags' defaults.
    lifted: &'static [&'static str],
}

#[rustfmt::skip]
const KINDS: &[Kind] = &[
    Kind { name: "connection", properties: &[
        ("connect_time_warning", "connect-warn", Seconds), ("connect_time_critical", "connect-critical", Seconds),
        ("server_rtt_warning", "rtt-warn", Seconds), ("server_rtt_critical", "rtt-critical", Seconds),
        ("request_rtt_warning", "req-warn", Seconds), ("request_rtt_critical", "req-critical", Seconds),
    ], lifted: &[
        "--connect-warn=0s", "--connect-critical=0s", "--rtt-warn=0s", "--rtt-critical=0s",
        "--req-warn=0s", "--req-critical=0s",
    ] },
    Kind { name: "stream", properties: &[
        ("stream_name", "stream", Plain),
        ("sources_lag_critical", "lag-critical", Plain), ("sources_seen_critical", "seen-critical", Seconds),
        ("min_sources", "min-sources", Plain), ("max_sources", "max-sources", Plain),
        ("cluster_expected_peers", "peer-expect", Plain), ("cluster_lag_critical", "peer-lag-critical", Plain),
        ("cluster_seen_critical", "peer-seen-critical", Seconds),
        ("messages_warn", "msgs-warn", Plain), ("messages_critical", "msgs-critical", Plain),
        ("subjects_warn", "subjects-warn", Plain), ("subjects_critical", "subjects-critical", Plain),
    ], lifted: &[] },
    Kind { name: "consumer", properties: &[
        ("stream_name", "stream", Plain), ("consumer_name", "consumer", Plain),
        ("ack_outstanding_critical", "outstanding-ack-critical", Plain), ("waiting_critical", "waiting-critical", Plain),
        ("unprocessed_critical", "unprocessed-critical", Plain), ("redelivery_critical", "redelivery-critical", Plain),
        ("last_delivery_critical", "last-delivery-critical", Seconds), ("last_ack_critical", "last-ack-critical", Seconds),
        ("pinned", "pinned", Switch),
    ], lifted: &[] },
    Kind { name: "message", properties: &[
        ("stream_name", "stream", Plain), ("subject", "subject", Plain),
        ("age_warning", "age-warn", Seconds), ("age_critical", "age-critical", Seconds),
        ("content_regex", "content", Plain), ("body_as_timestamp", "body-timestamp", Switch),
    ], lifted: &["--content="] },
    Kind { name: "meta", properties: &[
        ("expect_servers", "expect", Plain), ("lag_critical", "lag-critical", Plain),
        ("seen_critical", "seen-critical", Seconds),
    ], lifted: &[] },
    Kind { name: "request", properties: &[
        ("subject", "subject", Plain), ("payload", "payload", Plain), ("header", "headers", Pairs),
        ("response_match", "match-payload", Plain), ("headers", "match-headers", Pairs),
        ("response_time_warn", "response-warn", Seconds), ("response_time_crit", "response-critical", Seconds),
    ], lifted: &[] },
    Kind { name: "jetstream", properties: &[
        ("memory_warning", "mem-warn", Plain), ("memory_critical", "mem-critical", Plain),
        ("file_warning", "store-warn", Plain), ("file_critical", "store-critical", Plain),
        ("stream_warning", "streams-warn", Plain), ("stream_critical", "streams-critical", Plain),
        ("consumers_warning", "consumers-warn", Plain), ("consumers_critical", "consumers-critical", Plain),
        ("check_replicas", "no-replicas", Unless), ("replica_seen_critical", "replica-seen-critical", Seconds),
        ("replica_lag_critical", "replica-lag-critical", Plain),
    ], lifted: &[
        "--mem-warn=-1", "--mem-critical=-1", "--store-warn=-1", "--store-critical=-1",
        "--replica-seen-critical=0s", "--replica-lag-critical=-1",
    ] },
    Kind { name: "server", properties: &[
        ("name", "name", Plain), ("cpu_warning", "cpu-warn", Plain), ("cpu_critical", "cpu-critical", Plain),
        ("memory_warning", "mem-warn", Plain), ("memory_critical", "mem-critical", Plain),
        ("connections_warning", "conn-warn", Plain), ("connections_critical", "conn-critical", Plain),
        ("subscriptions_warning", "subs-warn", Plain), ("subscriptions_critical", "subs-critical", Plain),
        ("uptime_warning", "uptime-warn", Seconds), ("uptime_critical", "uptime-critical", Seconds),
        ("authentication_required", "auth-required", Switch), ("tls_required", "tls-required", Switch),
        ("tls_expire_warning", "tls-cert-warn", Plain), ("tls_expire_critical", "tls-cert-crit", Plain),
        ("jet_stream_required", "js-required", Switch),
    ], lifted: &[] },
    Kind { name: "kv", properties: &[
        ("bucket", "bucket", Plain), ("key", "key", Plain),
        ("values_warning", "values-warn", Plain), ("values_critical", "values-critical", Plain),
    ], lifted: &[] },
    Kind { name: "credential", properties: &[
        ("file", "credential", Plain), ("requires_expiry", "no-require-expiry", Unless),
        ("validity_warning", "validity-warn", Seconds), ("validity_critical", "validity-critical", Seconds),
    ], lifted: &[] },
];

impl Kind {
    pub fn named(name: &str) -> Result<&'static Self> {
        KINDS.iter().find(|kind| kind.name == name).ok_or_else(|| {
            Error::usage(format!("there is no check of kind {}", quoted(name)))
                .suggest(name, KINDS.iter().map(|kind| kind.name))
        })
    }

    pub fn flags(&self, given: &Map<String, Value>) -> Result<Vec<String>> {
        let known = || self.properties.iter().map(|(name, ..)| *name);
        if let Some(name) = given.keys().find(|name| known().all(|it| it != *name)) {
            let error = Error::usage(format!("there is no property {}", quoted(name)));
            return Err(error.suggest(name, known()));
        }
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let mut flags = Vec::new();
        for &(name, flag, form) in self.properties {
            let value = given.get(name).unwrap_or(&Value::Null);
            let wrong = |expected| Err(Error::usage(format!("{name} must be {expected}")));
            match (form, value) {
                (Switch, Value::Bool(true)) | (Unless, Value::Bool(false) | Value::Null) => {
                    flags.push(format!("--{flag}"));
                }
                (_, Value::Null) | (Switch | Unless, Value::Bool(_)) => {}
                (Switch | Unless, _) => return wrong("true or false"),
                (Pairs, Value::Object(pairs)) => {
                    flags.extend(
                        pairs.iter().map(|(key, it)| format!("--{flag}={key}={}", text(it))),
                    );
                }
                (Pairs, _) => return wrong("names with their values"),
                (_, Value::Object(_) | Value::Array(_)) => return wrong("one value"),
                (Seconds, _) if text(value).parse::<f64>().is_ok() => {
                    flags.push(format!("--{flag}={}s", text(value)));
                }
                (Plain | Seconds, _) => flags.push(format!("--{flag}={}", text(value))),
            }
        }
        let name = |flag: &str| flag.split('=').next().map(String::from);
        let lifted = self.lifted.iter().filter(|it| flags.iter().all(|set| name(set) != name(it)));
        let lifted = Vec::from_iter(lifted.map(ToString::to_string));
        Ok([flags, lifted].concat())
    }

    /// Puts the file's names in place of the flags in what clap says of them.
    pub fn reword(&self, refusal: &str) -> String {
        let reword = |word: &str| {
            let flag = word.trim_start_matches('\'').strip_prefix("--")?;
            let (name, ..) = self.properties.iter().find(|(_, own, _)| *own == flag)?;
            Some(word.replace(&format!("--{flag}"), name))
        };
        let words = refusal.split_whitespace().map(|word| reword(word).unwrap_or(word.into()));
        Vec::from_iter(words).join(" ")
    }
}

#[cfg(test)]
mod tests {
    use clap::Subcommand;

    use super::*;

    #[test]
    fn every_property_has_a_flag_of_its_check() {
        let checks = super::super::super::Command::augment_subcommands(clap::Command::new("check"));
        let checks = crate::cli::help::whole_tree(checks);
        for kind in KINDS {
            let flags = checks.find_subcommand(kind.name).unwrap().get_arguments();
            let flags = Vec::from_iter(flags.filter_map(|it| it.get_long()));
            for (name, flag, _) in kind.properties {
                assert!(flags.contains(flag), "{name} of {}", kind.name);
            }
        }
    }
}
