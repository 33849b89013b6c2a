use serde_json::{Value, json};

use crate::support::World;

/// The ids of the checks that fail.
fn failing(world: &World, line: &str) -> String {
    let outcome = world.run(&format!("check {line} --json"));
    let report: Value = serde_json::from_str(&outcome.stdout).expect(&outcome.stderr);
    let failed = report["findings"].as_array().unwrap().iter().filter(|it| it["ok"] == false);
    let ids = failed.map(|it| it["id"].as_str().unwrap()).collect::<Vec<_>>().join(" ");
    assert_eq!(
        json!([outcome.code, report["ok"]]),
        if ids.is_empty() { json!([0, true]) } else { json!([7, false]) }
    );
    ids
}

on_both_brokers! {
    fn each_threshold_holds_or_fails(world) {
        world.fill(3);
        world.ok("consumer add S c");
        world.ok("consumer next S c --no-ack");
        world.write("kv.yaml", "kv: [{name: config}]");
        world.ok("apply kv.yaml");
        world.ok("pub $KV.config.a 1 -J");
        for (line, failed) in [
            ("connection --jetstream", ""),
            ("roundtrip smoke.test", ""),
            ("stream S --min-messages 3 --max-age 1h --replicas 1", ""),
            ("stream S --min-messages 4 --max-age 1ms --replicas 3 --max-lag 0", "min_messages max_age replicas max_lag"),
            ("stream T", "not_found"),
            ("consumer S c --max-unread 2 --max-unacked 1 --max-age 1h --replicas 1", ""),
            ("consumer S c --max-unread 1 --max-unacked 0 --max-age 1ms", "max_unread max_unacked max_age"),
            ("kv config --min-messages 1", ""),
            ("kv config --min-messages 2", "min_messages"),
            ("kv other", "not_found"),
        ] {
            assert_eq!(failing(world, line), failed, "{line}");
        }
        let text = world.run("check stream S --min-messages 4").exits(7).stdout;
        assert_eq!(text, "ok   Stream S exists\nFAIL It holds 3 messages (at least 4)\n");
    }

    fn wait_retries_until_the_checks_hold(world) {
        assert_eq!(failing(world, "stream COPY --wait 200ms"), "not_found");
        let check = world.spawn("check stream COPY --min-messages 2 --max-lag 0 --wait 25s");
        world.fill(2);
        world.ok("stream add COPY --mirror S");
        assert_eq!(check.finish().exits(0).stdout.lines().count(), 3);
    }
}

#[test]
fn a_server_that_does_not_answer_is_a_failed_check() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let line = format!("connection -s {} --timeout 200ms", silent.local_addr().unwrap());
    assert_eq!(failing(&World::local(), &line), "connection");
}
