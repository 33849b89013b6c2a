//! Users who may do one thing, streams that are far away, and limits.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use super::{LIMITS, hub_and_leaf, use_server, with_imported_api};
use crate::support::{SlowLink, World, eventually, numbers};

/// A server whose user `u` may publish only on `allowed`. Without a login one may do anything.
fn allowing(allowed: &str) -> World {
    World::with_server(&format!(
        "authorization {{ users: [{{user: all, password: p}}, {{user: u, password: p, permissions: {{publish: {allowed}}}}}] }}\nno_auth_user: all"
    ))
}

#[test]
#[ignore = "needs nats-server"]
fn a_distant_user_who_may_only_publish_can() {
    let world = allowing("s.a");
    world.fill(1);
    let link = SlowLink::to(&world.server.as_ref().unwrap().address, Duration::from_millis(250));
    world.ok(&format!("pub s.a x -J --count 4 -s u:p@{}", link.address));
    assert_eq!(world.messages_in("S"), 5);
}

#[test]
#[ignore = "needs nats-server"]
fn a_user_who_may_only_get_one_key_can() {
    let world = allowing(r#"["$JS.API.STREAM.INFO.KV_B", "$JS.API.DIRECT.GET.KV_B.$KV.B.mine.*"]"#);
    world.ok("kv add B");
    world.ok("kv put B mine.k value");
    world.ok("kv put B theirs value");
    assert_eq!(world.ok("kv get B mine.k --raw --user u --password p"), "value");
    world.run("kv get B mine.none --user u --password p").exits(3);
    world.run("kv get B theirs --user u --password p").exits(5).says("permission denied");
}

#[test]
#[ignore = "needs nats-server"]
fn a_user_who_may_only_read_one_consumer_can() {
    let world =
        allowing(r#"["$JS.API.CONSUMER.INFO.S.c", "$JS.API.CONSUMER.MSG.NEXT.S.c", "$JS.ACK.>"]"#);
    world.fill(3);
    world.ok("consumer add S c");
    let login = "--user u --password p";
    assert_eq!(world.ok(&format!("consumer next S c --raw {login}")), "1\n");
    assert_eq!(world.ok(&format!("work S c --count 1 {login} -- /bin/cat")), "2");
    assert_eq!(world.ok(&format!("sub --stream S --durable c --ack --raw -T {login}")), "3\n");
}

#[test]
#[ignore = "needs nats-server"]
fn a_narrow_link_carries_each_message_once() {
    let world = World::with_server("");
    world.ok("stream add S --subjects s");
    world.pipe("x".repeat(50_000), "pub s -J --count 40").exits(0);
    world.pipe("x".repeat(1_000_000), "pub s -J").exits(0);
    let link = SlowLink::narrow(&world.server.as_ref().unwrap().address, Duration::ZERO, 500_000);
    for flags in ["--all", "--durable d --ack"] {
        let read = world
            .run(&format!("sub s {flags} -T --raw --timeout 1500ms -s {}", link.address))
            .exits(0);
        assert_eq!(read.stdout.lines().count(), 41);
        assert!(!read.stderr.contains("trying again"), "{}", read.stderr);
    }
}

#[test]
#[ignore = "needs nats-server"]
fn keys_are_listed_one_by_one_beside_a_faster_writer() {
    let world = allowing(
        r#"["$JS.API.STREAM.INFO.KV_B", "$JS.API.DIRECT.GET.KV_B", "$JS.API.DIRECT.GET.KV_B.>"]"#,
    );
    world.ok("kv add B");
    world.ok("kv put B calm 1");
    let _writer = world.spawn("pub $KV.B.busy x --count 1000000 --sleep 1ms");
    eventually(|| (world.messages_in("KV_B") == 2).then_some(()).ok_or("no write yet".into()));
    let link = SlowLink::to(&world.server.as_ref().unwrap().address, Duration::from_millis(20));
    assert_eq!(world.ok(&format!("kv ls B -s u:p@{}", link.address)), "busy\ncalm\n");
}

#[test]
#[ignore = "needs nats-server"]
fn a_slow_hub_is_not_a_missing_stream() {
    let world = World::local();
    let (hub, leaf) = hub_and_leaf(&world);
    use_server(&world, &format!("-s {}", leaf.address));
    world.ok("stream add S --subjects s --js-domain hub");
    eventually(|| {
        Some(()).filter(|()| world.run("pub s 1 -J").code == Some(0)).ok_or("no route yet".into())
    });
    hub.signal(Signal::STOP);
    world.run("pub s 2 -J --timeout 2s").exits(4);
    let publishing = world.spawn("pub s 3 -J --timeout 30s");
    std::thread::sleep(Duration::from_millis(800));
    hub.signal(Signal::CONT);
    assert_eq!(
        publishing.finish().exits(0).stdout,
        "Stored in Stream: S Sequence: 3 Domain: \"hub\"\n"
    );
    assert_eq!(world.ok("sub s --all --raw -T --js-domain hub"), numbers(1..=3));
}

#[test]
#[ignore = "needs nats-server"]
fn a_setting_left_out_goes_back_to_the_servers_own_default() {
    let world = World::with_server(LIMITS);
    world.ok("stream add S --subjects s --dedupe-window 10s");
    world.ok("consumer add S c --max-pending 7 --max-pull-batch 9");
    world.run("consumer add S c").exits(6).says("max_ack_pending");
    world.run("stream add S --subjects s").exits(6).says("duplicate_window");
    world.write("nats.yaml", "streams: [{name: S, subjects: [s], consumers: [{name: c}]}]");
    world.ok("apply nats.yaml");
    let config = world.json("consumer info S c")["config"].take();
    assert_eq!((&config["max_ack_pending"], &config["max_batch"]), (&json!(200), &json!(100)));
    assert_eq!(world.json("stream info S")["config"]["duplicate_window"], 30_000_000_000_u64);
    world.run("apply nats.yaml").exits(0).says("Nothing to change");
}

#[test]
#[ignore = "needs nats-server"]
fn dead_letters_are_collected_from_imported_events() {
    let (world, server) = (World::local(), with_imported_api());
    use_server(&world, &format!("-s guest:p@{} --js-api-prefix X.API", server.address));
    world.fill(1);
    world.ok("stream add DEAD --subjects dead");
    world.ok("consumer add S c");
    let collector = world.spawn("dlq collect S c --to dead --count 1 --js-event-prefix X.EVENT");
    collector.wait_for_stderr("Collecting");
    world.ok("consumer next S c --term");
    collector.finish().exits(0);
    assert_eq!(world.json("dlq ls DEAD")[0]["origin"]["status"], "terminated");
}

on_both_brokers! {
    fn workers_take_turns_at_a_consumer_that_lets_one_pull_wait(world) {
        world.ok("stream add S --subjects s");
        world.ok("consumer add S w --max-waiting 1");
        let workers = [(); 2].map(|()| world.spawn("work S w --count 1 -- /bin/cat"));
        workers.iter().for_each(|worker| worker.wait_for_stderr("Working"));
        std::thread::sleep(Duration::from_millis(300));
        world.ok("pub s x -J --count 2");
        assert_eq!(workers.map(|worker| worker.finish().exits(0).stdout), ["x", "x"]);
    }
}
