//! Removing several streams, consumers or keys at once.

use serde_json::json;

use crate::support::{Cluster, Terminal, World, eventually};

fn add_streams(world: &World, names: &str) {
    names.split(' ').for_each(|name| _ = world.ok(&format!("stream add {name} --subjects {name}")));
}

/// Bucket B, with these keys.
fn add_keys(world: &World, keys: &str) {
    world.ok("kv add B --history 5");
    keys.split(' ').for_each(|key| _ = world.ok(&format!("kv put B {key} value")));
}

on_both_brokers! {
    fn streams_go_by_name_or_by_pattern(world) {
        add_streams(world, "T_1 T_2 T_33 NOT_1 t_4 A B");
        add_keys(world, "a");
        world.run("stream rm A B C --force").exits(3).says("there is no stream C");
        let listed = world.run("stream rm --match T_? --dry-run").exits(7).stdout;
        assert_eq!(listed, "delete stream T_1 (0 messages, 0 consumers)\ndelete stream T_2 (0 messages, 0 consumers)\n");
        assert_eq!(world.run("stream rm --match T_?").exits(2).says("delete 2 streams").says("--force").stdout, listed);
        let planned = world.run("stream rm A --dry-run --force --json").exits(7).stdout;
        let change = json!({"action": "delete", "kind": "stream", "name": "A", "fields": []});
        assert_eq!(serde_json::from_str::<serde_json::Value>(&planned).unwrap(), json!({"changes": [change]}));

        assert_eq!(world.json("stream rm --match T_* --force"), json!({"deleted": ["T_1", "T_2", "T_33"]}));
        assert_eq!(world.json("stream rm --match T_*"), json!({"deleted": []}));
        assert_eq!(world.json("stream rm --match T_* --dry-run"), json!({"changes": []}));
        assert_eq!(world.json("stream rm B A B --force"), json!({"deleted": ["A", "B"]}));
        world.run("stream rm --match * --force").exits(0).says("2 streams were deleted").says("Passing over 1 stream");
        assert_eq!(world.json("stream rm --match KV_* --force"), json!({"deleted": ["KV_B"]}));
    }

    fn consumers_go_by_name_or_by_pattern(world) {
        let consumers: Vec<_> = (0..300).map(|number| json!({"name": format!("c{number}")})).collect();
        world.write("nats.json", json!({"streams": [{"name": "S", "consumers": consumers}]}).to_string());
        world.ok("apply nats.json");
        world.run("consumer rm S c1 other --force").exits(3).says("no consumer other");
        world.run("consumer rm NONE --match * --force").exits(3);
        let listed = world.run("consumer rm S --match c29? --dry-run").exits(7).stdout;
        assert!(listed.starts_with("delete consumer c290 (0 unread, 0 unacknowledged)\n") && listed.lines().count() == 10);
        world.run("consumer rm S c1 c2").exits(2).says("delete 2 consumers of stream S");
        assert_eq!(world.json("consumer rm S c1 c2 --force"), json!({"deleted": ["c1", "c2"]}));
        world.run("consumer rm S --match c??* --force").exits(0).says("290 consumers of stream S were deleted");
        assert_eq!(world.json("consumer ls S"), json!(["c0", "c3", "c4", "c5", "c6", "c7", "c8", "c9"]));
    }

    fn keys_go_by_pattern(world) {
        add_keys(world, "a.1 a.1 a.2 a.3.x b");
        let listed = world.run("kv del B --match a.* --dry-run").exits(7).stdout;
        assert_eq!(listed, "delete key a.1 (revision 2)\ndelete key a.2 (revision 3)\n");
        world.run("kv del B --match a.*").exits(2).says("delete 2 keys of bucket B");
        for line in ["del B b", "del B", "purge B b", "purge B --match >"] {
            world.run(&format!("kv {line} --dry-run --force")).exits(7);
        }
        world.run("kv del B none --dry-run").exits(3);

        assert_eq!(world.json("kv del B --match a.* --force"), json!({"deleted": ["a.1", "a.2"]}));
        assert_eq!(world.json("kv del B --match a.* --force"), json!({"deleted": []}));
        assert_eq!((world.ok("kv ls B"), world.ok("kv get B a.1 --revision 1 --raw")), ("a.3.x\nb\n".into(), "value".into()));
        assert_eq!(world.json("kv purge B --match a.> --force"), json!({"purged": 6, "keys": ["a.1", "a.2", "a.3.x"]}));
        assert_eq!(world.json("kv purge B --match a.> --force"), json!({"purged": 0, "keys": []}));
        assert_eq!((world.ok("kv ls B"), world.messages_in("KV_B")), ("b\n".into(), 4));
    }

    fn what_changes_during_the_question_is_kept(world) {
        add_keys(world, "a b");
        add_streams(world, "T1 T2");
        let mut terminal = Terminal::start(world.command("kv del B --match >"));
        terminal.wait_for("Really delete 2 keys");
        world.ok("kv put B a newer");
        world.ok("kv put B c new");
        terminal.answer("Really delete", "y");
        assert!(terminal.exits(6).contains("1 of 2 were deleted, but not a"));
        assert_eq!(world.ok("kv ls B"), "a\nc\n");

        let mut terminal = Terminal::start(world.command("stream rm --match T*"));
        terminal.answer("Really delete 2 streams", "n");
        terminal.exits(1);
        let mut terminal = Terminal::start(world.command("stream rm --match T*"));
        terminal.wait_for("Really delete 2 streams");
        world.ok("stream rm T2 --force");
        add_streams(world, "T2 T3");
        terminal.answer("Really delete", "y");
        terminal.exits(6);
        assert_eq!(world.json("stream ls"), json!(["T2", "T3"]));
    }
}

#[test]
fn an_empty_or_mistaken_pattern_removes_nothing() {
    let world = World::local();
    world.fill(1);
    world.ok("consumer add S c");
    add_keys(&world, "a");
    for command in ["stream rm", "consumer rm S", "kv del B", "kv purge B"] {
        for rest in ["--match ''", "--match ' '", "--match", "--match .*", "a --match *", "a ''"] {
            world.run(&format!("{command} --force {rest}")).exits(2);
        }
    }
    assert_eq!((world.json("consumer ls S"), world.ok("kv ls B")), (json!(["c"]), "a\n".into()));
}

#[test]
#[ignore = "needs nats-server"]
fn with_a_node_down_only_what_is_all_online_is_removed() {
    let world = World::local();
    let mut cluster = Cluster::start(&world);
    let at = format!("-s {}", cluster.address("n1"));
    for line in [
        "stream add T_DOWN --subjects down --tag n3",
        "stream add T_UP --subjects up --replicas 3",
        "kv add B --replicas 3",
    ] {
        world.ok(&format!("{line} {at}"));
    }
    ["a", "b"].iter().for_each(|name| _ = world.ok(&format!("consumer add T_UP {name} {at}")));
    world.ok(&format!("pub $KV.B.{{{{Count}}}} x -J --count 1000 {at}"));
    cluster.stop("n3");
    eventually(|| {
        let outcome = world.run(&format!("stream rm --match T_* --dry-run {at}"));
        // T_UP is offline too until it has a new leader.
        let is_alone =
            outcome.stderr.contains("T_DOWN is offline") && !outcome.stderr.contains("T_UP");
        (outcome.code == Some(4) && is_alone).then_some(()).ok_or(outcome.stderr)
    });
    world.run(&format!("stream rm --match T_* --force {at}")).exits(4).says("T_DOWN is offline");
    assert_eq!(
        world.json(&format!("kv del B --match > --force {at} --timeout 20s"))["deleted"]
            .as_array()
            .unwrap()
            .len(),
        1000
    );
    // Each consumer has an election of its own.
    let deleted = eventually(|| {
        let outcome = world.run(&format!("consumer rm T_UP --match * --force {at}"));
        if outcome.code == Some(0) { Ok(outcome.stdout) } else { Err(outcome.stderr) }
    });
    assert_eq!(deleted.lines().count(), 2);
    assert_eq!(
        world.json(&format!("stream rm --match T_U* --force {at}")),
        json!({"deleted": ["T_UP"]})
    );
}
