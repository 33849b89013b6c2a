//! `stream backup` and `stream restore`.

use serde_json::{Value, json};

use crate::support::{World, eventually_equal, numbers};

/// Stream S with 2, 4 and 5 of six messages, and a consumer that has acknowledged one of them.
fn prepare(world: &World) {
    world.fill(4);
    world.pipe([0xff, 0, b'\n'], "pub s.b --id five -H A:1 -H A:2").exits(0);
    world.ok("pub s.a 6 -J");
    [1, 3, 6].iter().for_each(|seq| drop(world.ok(&format!("stream rmm S {seq} -f"))));
    world.ok("consumer add S c --ack-wait 1h");
    world.ok("consumer next S c");
    world.ok("consumer next S c --no-ack");
}

fn contents(world: &World) -> (String, [Value; 5]) {
    let (stream, consumer) = (world.json("stream info S"), world.json("consumer info S c"));
    let figures = [
        &stream["config"]["subjects"],
        &stream["state"]["last_seq"],
        &consumer["delivered"]["stream_seq"],
        &consumer["num_ack_pending"],
        &consumer["num_pending"],
    ];
    (world.ok("stream view S --json"), figures.map(Value::clone))
}

on_both_brokers! {
    fn sequences_times_and_positions_come_back(world) {
        prepare(world);
        let before = contents(world);
        world.ok("stream backup S saved --no-consumers");
        assert_eq!(world.json("stream backup S saved --check")["messages"], 3);
        world.run("stream restore saved").exits(6).says("exists");
        world.ok("stream rm S -f");
        assert_eq!(world.ok("stream restore saved"), "Restored 3 messages and 1 consumer\n");
        assert_eq!(contents(world), before);
        assert_eq!(world.json("pub s.a 7 -J")["seq"], 7);
        assert_eq!(world.json("pub s.b x --id five")["duplicate"], true);
    }

    fn a_good_backup_survives_a_failed_one_and_a_damaged_one_restores_nothing(world) {
        world.fill(2000);
        world.ok("stream backup S saved");
        let files = || {
            let paths = std::fs::read_dir(world.path("saved")).unwrap().map(|it| it.unwrap().path());
            paths.map(|path| (path.clone(), std::fs::read(path).unwrap())).collect::<std::collections::BTreeMap<_, _>>()
        };
        let good = files();
        // A limit on the size of files fails the write midway, as a full disk would.
        let mut limited = std::process::Command::new("/bin/sh");
        let natsy = world.command("stream backup S saved");
        limited.args(["-c", r#"trap '' XFSZ; ulimit -f 2; exec "$@""#, "sh"]).arg(natsy.get_program()).args(natsy.get_args());
        limited.env_clear().envs(natsy.get_envs().filter_map(|(name, value)| Some((name, value?)))).current_dir(world.path(""));
        // The broker is started outside that limit.
        let _keeper = world.subscriber("sub other");
        crate::support::Running::start(limited).finish().exits(1).says("cannot write");
        world.ok("stream add T --subjects t");
        world.run("stream backup T saved").exits(6).says("backup of stream \"S\"");
        assert!(files() == good);

        world.ok("stream rm S -f");
        let (path, bytes) = good.iter().max_by_key(|(_, bytes)| bytes.len()).unwrap();
        let mut flipped = bytes.clone();
        flipped[bytes.len() / 2] ^= 1;
        for damaged in [&flipped[..], &bytes[..bytes.len() / 2]] {
            std::fs::write(path, damaged).unwrap();
            assert_ne!(world.run("stream restore saved").code, Some(0));
            assert_eq!(world.json("stream ls"), json!(["T"]));
        }
        std::fs::write(path, bytes).unwrap();
        world.ok("stream restore saved");
        assert_eq!(world.ok("stream view S --raw"), numbers(1..=2000));
    }
}

#[test]
fn every_kind_of_local_stream_comes_back() {
    let (old, new) = (World::local(), World::local());
    old.ok("stream add INTEREST --subjects i --retention interest");
    old.ok("stream add QUEUE --subjects q --retention work");
    for (stream, subject) in [("INTEREST", "i"), ("QUEUE", "q")] {
        old.ok(&format!("consumer add {stream} c"));
        old.ok(&format!("pub {subject} {{{{Count}}}} -J --count 3"));
        old.ok(&format!("consumer next {stream} c"));
    }
    old.fill(3);
    old.ok("stream add MIRROR --mirror S");
    old.ok("stream add SOURCED --source S");
    old.ok("stream add SEALED --subjects z --first-sequence 10");
    old.ok("pub z 1 -J");
    old.ok("stream seal SEALED -f");
    for stream in ["INTEREST", "QUEUE", "S", "MIRROR", "SOURCED", "SEALED"] {
        old.ok(&format!("stream backup {stream} {stream}"));
        new.ok(&format!("stream restore {}", old.path(stream).display()));
        let view = format!("stream view {stream} --json");
        assert_eq!(new.ok(&view), old.ok(&view), "{stream}");
        let config = |world: &World| {
            let mut config = world.json(&format!("stream info {stream}"))["config"].take();
            config["sources"] = config["sources"][0]["name"].clone();
            config
        };
        assert_eq!(config(&new), config(&old));
    }
    new.ok("pub s.a 4 -J");
    for stream in ["MIRROR", "SOURCED"] {
        eventually_equal(numbers(1..=4), || new.ok(&format!("stream view {stream} --raw")));
    }
    for stream in ["INTEREST", "QUEUE"] {
        assert_eq!(new.ok(&format!("consumer next {stream} c --raw")), "2\n");
        assert_eq!(new.messages_in(stream), 1);
    }
}

#[test]
#[ignore = "needs nats-server, nats-server-2.9 and nats"]
fn a_servers_backup_is_interchangeable_with_the_official_clis() {
    for world in [World::with_server(""), World::with_oldest_server()] {
        let url = world.server.as_ref().unwrap().url();
        prepare(&world);
        let before = contents(&world);
        world.ok("stream backup S ours");
        world.nats(&url, "stream backup S theirs --no-progress");
        world.ok("stream rm S -f");
        world.nats(&url, "stream restore ours --no-progress");
        assert_eq!(contents(&world), before);
        world.ok("stream rm S -f");
        world.ok("stream restore theirs");
        assert_eq!(contents(&world), before);

        world.run("stream restore ours --local").exits(2).says("nats-server's backup");
        world.ok("stream add L --subjects l --local");
        world.ok("stream backup L mine --local");
        world.run("stream restore mine").exits(2).says("backup of a local stream");
    }
}

#[test]
fn a_backup_of_release_0_1_0_is_restored() {
    let world = World::local();
    world.write("saved/stream.natsy", include_bytes!("../backups/version-1/stream.natsy"));
    assert_eq!(world.ok("stream restore saved"), "Restored 2 messages and 1 consumer\n");
    let next = world.json("consumer next S c");
    assert_eq!(
        [&next["seq"], &next["data"], &next["headers"]],
        [&json!(3), &json!("3"), &json!({"A": ["b"]})]
    );
    assert_eq!(next["time"], "2026-12-26T09:11:05.430197877Z");
}
