//! The commands of the `nats` CLI that natsy does not have, and what to use instead.

use crate::error::Error;

const JWTS: &str = "`nsc`, or the `nats` CLI itself, manages operators, accounts and users";
const REPLICAS: &str = "`natsy doctor` finds the replicas that are offline or behind";

/// The noun, the command's name and aliases, and the advice.
const MISSING: &[(&str, &str, &str)] = &[
    (
        "",
        "audit",
        "`natsy doctor` checks a deployment, and `natsy server request` saves its documents",
    ),
    ("", "schema", "the `nats` CLI itself has the schemas; `natsy request` sends any API request"),
    ("", "plugins", "run the plugin's own program; `natsy run` gives it a broker"),
    ("", "traffic", "`natsy sub '>' --report-subjects` counts the messages on each subject"),
    ("", "cheat", "each command's --help ends with examples"),
    ("auth", "operator o op", JWTS),
    ("auth", "account a acct act", JWTS),
    ("auth", "user u usr users", JWTS),
    ("auth", "nuid", "{{ID}} in the arguments of `natsy pub` is a unique id"),
    ("bench", "oldjs", "`natsy bench js` measures streams and consumers"),
    ("errors", "edit vi add new", "edit nats-server's errors.json with the `nats` CLI itself"),
    ("errors", "validate", "check nats-server's errors.json with the `nats` CLI itself"),
    ("server", "generate gen", "the `nats` CLI itself writes server configurations"),
    ("server", "graph", "`natsy server watch servers` shows the load as it changes"),
    ("server", "stream-check", REPLICAS),
    ("server", "consumer-check", REPLICAS),
    (
        "server cluster",
        "rescue",
        "use the `nats` CLI itself for a cluster that has lost its quorum",
    ),
    (
        "server report",
        "downgrade",
        "`natsy stream find --api-level N` and `consumer find` name what needs a newer server",
    ),
];

/// The error for `typed` after the words of `noun`, if that is such a command.
pub fn explain(noun: &[String], typed: &str) -> Option<Error> {
    let noun = noun.join(" ");
    let (_, names, advice) = MISSING
        .iter()
        .find(|(of, names, _)| *of == noun && names.split(' ').any(|it| it == typed))?;
    let command = format!("{noun} {}", names.split(' ').next()?);
    Some(
        Error::usage(format!("natsy has no `{}`, which is a command of `nats`", command.trim()))
            .hint(*advice),
    )
}
