use serde_json::{Value, json};

use crate::support::{World, eventually_equal};

/// The exit code, and the findings' ids.
fn causes(world: &World) -> (i32, String) {
    let outcome = world.run("consumer explain S c --json");
    let report: Value = serde_json::from_str(&outcome.stdout).expect(&outcome.stderr);
    assert_eq!(report["ok"], outcome.code == Some(0));
    let findings = report["findings"].as_array().unwrap();
    assert!(findings.iter().all(|it| it["ok"] == true || it["hint"].is_string()));
    let ids: Vec<_> = findings.iter().map(|it| it["id"].as_str().unwrap()).collect();
    (outcome.code.unwrap(), ids.join(" "))
}

#[track_caller]
fn is_wrong(world: &World, ids: &str) {
    eventually_equal((7, ids.into()), || causes(world));
}

on_both_brokers! {
    fn caught_up(world) {
        world.fill(2);
        world.ok("consumer add S c");
        world.ok("consumer next S c --count 2");
        assert_eq!(causes(world), (0, "caught_up".into()));
        world.run("consumer explain S d").exits(3);
    }

    fn paused(world) {
        world.fill(1);
        world.write("c.json", json!({"pause_until": "2200-01-01T00:00:00Z", "deliver_policy": "new"}).to_string());
        world.ok("consumer add S c --config c.json");
        is_wrong(world, "paused");
    }

    fn at_max_pending_acks(world) {
        world.fill(3);
        world.ok("consumer add S c --max-pending 2 --ack-wait 1h");
        world.ok("consumer next S c --count 2 --no-ack");
        is_wrong(world, "max_ack_pending");
    }

    fn waiting_out_an_ack_wait(world) {
        world.fill(1);
        world.ok("consumer add S c --ack-wait 1h");
        world.ok("consumer next S c --no-ack");
        is_wrong(world, "ack_wait");
    }

    fn nobody_pulling_and_nothing_changed(world) {
        world.fill(2);
        world.ok("consumer add S c");
        is_wrong(world, "nobody_pulling");
        assert!(world.run("consumer explain S c").exits(7).stdout.contains("natsy consumer next S c"));
        assert_eq!(world.json("consumer info S c")["delivered"]["consumer_seq"], 0);
    }

    fn no_subscriber_on_the_push_subject(world) {
        world.fill(1);
        world.ok("consumer add S c --target out");
        is_wrong(world, "no_subscriber");
        let _reader = world.spawn("sub --durable c --ack");
        eventually_equal((0, "caught_up".into()), || causes(world));
    }

    fn a_filter_that_matches_nothing(world) {
        world.fill(1);
        world.ok("consumer add S c --filter s.typo");
        is_wrong(world, "filter_matches_nothing");
        assert!(world.run("consumer explain S c").stdout.contains("such as s.a"));
    }

    fn deliveries_used_up(world) {
        world.fill(1);
        for limit in [3, 2, 1] {
            world.ok(&format!("consumer add S c --max-deliver {limit} --ack-wait 200ms"));
            (0..limit).for_each(|_| drop(world.ok("consumer next S c --no-ack")));
            is_wrong(world, "deliveries_used_up");
            world.ok("consumer rm S c -f");
        }
    }

    fn removed_by_limits_before_they_were_read(world) {
        world.ok("stream add S --subjects s --max-msgs 2");
        world.ok("consumer add S c");
        world.ok("pub s x -J --count 5");
        is_wrong(world, "removed_by_limits nobody_pulling");
        assert!(world.run("consumer explain S c").stdout.contains("3 messages"));
        world.ok("consumer rm S c -f");
        world.ok("consumer add S c");
        is_wrong(world, "nobody_pulling");
    }
}

/// The bundled broker has no cluster, so it always has its leader.
#[test]
#[ignore = "needs nats-server"]
fn no_leader() {
    let silent_peer = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let route = silent_peer.local_addr().unwrap();
    let cluster =
        format!("cluster {{ name: c, listen: \"127.0.0.1:-1\", routes: [\"nats://{route}\"] }}");
    assert_eq!(causes(&World::with_server(&cluster)), (7, "no_leader".into()));
}
