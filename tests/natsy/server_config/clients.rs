//! One team's file, and the clients that the team uses, on both servers.

use std::path::Path;
use std::process::Command;

use super::*;
use crate::support::{Running, free_port};

fn team_config(page_port: u16) -> String {
    let hash = cheap_hash();
    format!(
        r#"
        SHOP = {{
          publish: {{ allow: ["orders.>", "$JS.API.CONSUMER.>", "$JS.ACK.>"], deny: "orders.refunds" }}
          subscribe: ["orders.*", "_INBOX.>"]
          allow_responses: true
        }}
        authorization {{
          timeout: 30
          users: [
            {{ user: admin, password: "{hash}" }}
            {{ user: shop, password: shop, permissions: $SHOP }}
          ]
        }}
        mappings {{ "legacy.*": "orders.{{{{wildcard(1)}}}}" }}
        websocket {{
          listen: "127.0.0.1:-1"
          no_tls: true
          allowed_origins: ["http://127.0.0.1:{page_port}"]
        }}
        "#
    )
}

fn prints_on_both(interpreter: &str, program: &str, expected: &str) {
    let page_port = free_port();
    for start in [Configured::nats_server, Configured::natsy] {
        let server = start(&team_config(page_port));
        let mut command = Command::new(interpreter);
        command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/clients").join(program));
        command.env("NATS_URL", format!("nats://{}", server.address));
        command
            .env("NATS_WEBSOCKET_URL", server.websocket_url())
            .env("PAGE_PORT", page_port.to_string());
        assert_eq!(Running::start(command).finish().exits(0).stdout, expected);
    }
}

#[test]
#[ignore = "needs nats-server and nats-py"]
fn python_sees_the_same() {
    let expected = "\
wrong password: nats: 'Authorization Violation'
stored: ORDERS 1
heard: orders.created first
fetched: orders.created first
acknowledged up to: 1
response: in stock
error: nats: permissions violation for publish to \"orders.refunds\"
error: nats: permissions violation for subscription to \"payroll\"
";
    prints_on_both("python3", "team.py", expected);
}

#[test]
#[ignore = "needs nats-server, chromium, and npm install in tests/clients"]
fn javascript_in_a_browser_sees_the_same() {
    let expected = "\
wrong password: AuthorizationError
stored: ORDERS 1
heard: orders.created first
fetched: orders.created first
acknowledged: true
response: 500000 bytes
denied: publish orders.refunds
denied: subscription payroll
another origin: refused
";
    prints_on_both("node", "team-browser.mjs", expected);
}

#[test]
#[ignore = "needs nats-server and the nats CLI"]
fn the_nats_cli_sees_the_same_on_both_ports() {
    let (admin, shop) = ("--user admin --password hashed", "--user shop --password shop");
    for start in [Configured::nats_server, Configured::natsy] {
        let server = start(&team_config(1));
        for url in [server.address.clone(), server.websocket_url()] {
            for (user, line, code, expected) in [
                ("", "pub orders.a x", 1, "Authorization Violation"),
                ("--user admin --password shop", "pub orders.a x", 1, "Authorization Violation"),
                (
                    admin,
                    "stream add ORDERS --subjects orders.> --defaults",
                    0,
                    "Stream ORDERS was created",
                ),
                (admin, "consumer add ORDERS c --pull --defaults", 0, "Unprocessed Messages: 0"),
                (shop, "pub legacy.created first -J", 0, "Stored in Stream: ORDERS Sequence: 1"),
                (
                    shop,
                    "pub orders.refunds x",
                    1,
                    r#"Permissions Violation for Publish to "orders.refunds""#,
                ),
                (
                    shop,
                    "sub payroll --count 1",
                    1,
                    r#"Permissions Violation for Subscription to "payroll""#,
                ),
                (shop, "consumer next ORDERS c", 0, "subj: orders.created"),
                (admin, "stream info ORDERS --json", 0, r#""messages": 1,"#),
                (admin, "stream rm ORDERS -f", 0, ""),
            ] {
                // When a server hangs up on it, `nats` sometimes tells of its own write instead.
                let outcome = eventually(|| {
                    let command = server.world.nats_command(&url, &format!("{line} {user}"));
                    let outcome = Running::start(command).finish().exits(code);
                    let cuts = ["broken pipe", "connection reset"];
                    match cuts.iter().any(|cut| outcome.stderr.contains(cut)) {
                        true => Err(outcome.stderr),
                        false => Ok(outcome),
                    }
                });
                assert!(
                    (outcome.stdout.clone() + &outcome.stderr).contains(expected),
                    "nats {line}: {outcome:?}"
                );
            }
        }
    }
}
