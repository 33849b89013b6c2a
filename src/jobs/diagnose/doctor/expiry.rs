//! Credentials and certificates that are about to expire.

use std::time::Duration;

use super::symptom::Symptom;
use crate::client::{Connection, Credential, Validity};
use crate::error::Result;
use crate::jobs::diagnose::measures::between;
use crate::jobs::diagnose::{Finding, Severity};
use crate::output::units;
use crate::protocol::api::Time;

const DAY: u64 = 24 * 60 * 60;
const SOON: Duration = Duration::from_secs(30 * DAY);
const VERY_SOON: Duration = Duration::from_secs(7 * DAY);
pub const RENEW_ON_SERVER: &str =
    "renew it, and send nats-server SIGHUP to load it, or restart natsy serve";

pub fn expiring(id: &'static str, what: &str, validity: Validity) -> Option<Symptom> {
    let (now, Validity { from, until }) = (Time::now(), validity);
    let left = between(now, until);
    let severity = match left {
        Duration::ZERO => Severity::Critical,
        // One that is made to last hours or days is in good order for the first half of them.
        _ if left < VERY_SOON && left < between(from, now) => Severity::Problem,
        _ if left < SOON => Severity::Advice,
        _ => return None,
    };
    let verb = if left.is_zero() { "expired" } else { "expires" };
    Some(Symptom::new(id, severity, format!("{what} {verb} at {}", units::time(until))))
}

/// Adds those that the connection itself rests on.
pub fn add_own(connection: &Connection, findings: &mut Vec<Finding>) -> Result<()> {
    let server = connection.server().server_name;
    for (credential, validity) in connection.expiries()? {
        let (what, hint) = match credential {
            Credential::UserJwt => ("This user's JWT", "get new credentials"),
            Credential::ClientCertificate => ("The --tlscert certificate", "get a new one"),
            Credential::Authority => ("The --tlsca certificate", "renew the authority"),
            Credential::ServerCertificate => (&*certificate_of(&server, "server"), RENEW_ON_SERVER),
        };
        let is_jwt = credential == Credential::UserJwt;
        let id = if is_jwt { "credentials_expiring" } else { "certificate_expiring" };
        let Some(mut symptom) = expiring(id, what, validity) else { continue };
        if credential == Credential::ServerCertificate {
            symptom = symptom.on_server(&server);
        }
        // A server tells a system user of the same certificate, but not when its life began.
        findings.retain(|it| it.message != symptom.finding.message);
        findings.push(symptom.hint(hint).finding);
    }
    Ok(())
}

pub fn certificate_of(server: &str, port: &str) -> String {
    format!("The {port} certificate of {server}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::api::SECOND;

    #[test]
    fn a_short_life_is_no_alarm_until_half_of_it_is_over() {
        let in_hours = |hours: i64| Time(Time::now().0 + hours * 3600 * SECOND);
        for (from, until, severity) in [
            (-9000, 800, None),
            (-9000, 700, Some(Severity::Advice)),
            (-9000, 160, Some(Severity::Problem)),
            (-1, 23, Some(Severity::Advice)),
            (-13, 11, Some(Severity::Problem)),
            (-13, -1, Some(Severity::Critical)),
        ] {
            let validity = Validity { from: in_hours(from), until: in_hours(until) };
            assert_eq!(expiring("", "", validity).and_then(|it| it.finding.severity), severity);
        }
    }
}
