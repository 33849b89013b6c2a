//! A backup that either CLI takes of either broker is restored by either CLI to either broker.

use serde_json::{Value, json};

use crate::support::{BareClient, RawMessage, Server, World, eventually_equal};

/// Gaps at the start, the middle and the end; odd bytes; and a consumer with a message in each state.
fn prepare(world: &World, url: &str) {
    let run = |line: &str| world.ok(&format!("{line} -s {url}"));
    run("stream add S --subjects s.> --dedupe-window 1h");
    run("pub s.a {{Count}} -J --count 6");
    let mut bare = BareClient::connect(url.trim_start_matches("nats://"));
    bare.publish(&RawMessage::new(
        "s.b",
        b"NATS/1.0\r\nName: Jos\xe9\r\nno colon\r\n\r\n",
        [0xff, 0],
    ));
    bare.send(b"PING\r\n");
    bare.line_starting("PONG");
    run("pub s.c '{{Random 300000 300000}}' -J --count 5");
    run("pub s.d kept --id once");
    run("pub s.a gone -J");
    [1, 3, 14].iter().for_each(|seq| drop(run(&format!("stream rmm S {seq} -f"))));
    run("consumer add S c --ack-wait 1h --filter s.a");
    for answer in ["--ack", "--nak", "--no-ack", "--ack"] {
        run(&format!("consumer next S c {answer}"));
    }
    run("consumer add S later --deliver new");
}

fn contents(world: &World, url: &str) -> (String, Value) {
    let json = |line: &str| world.json(&format!("{line} -s {url}"));
    let consumers = ["c", "later"].map(|name| {
        let info = json(&format!("consumer info S {name}"));
        let places = ["delivered", "ack_floor"]
            .map(|it| [&info[it]["stream_seq"], &info[it]["consumer_seq"]]);
        json!([
            places[0],
            places[1][1],
            info["num_ack_pending"],
            info["num_redelivered"],
            info["num_pending"]
        ])
    });
    let state = json("stream info S")["state"].take();
    let counts = ["messages", "bytes", "first_seq", "last_seq", "num_deleted"].map(|it| &state[it]);
    (world.ok(&format!("stream export S -s {url}")), json!([counts, consumers]))
}

#[test]
#[ignore = "needs nats-server and nats"]
fn each_backup_crosses_in_all_four_directions() {
    let (world, server) = (World::local(), Server::start(""));
    let serving = world.spawn("serve --port 0");
    serving.wait_for_stdout("\n");
    let urls = [serving.stdout().trim().to_owned(), server.url()];
    let run = |cli: &str, url: &str, line: &str| match cli {
        "nats" => world.nats(url, &format!("{line} --no-progress")),
        _ => world.ok(&format!("{line} -s {url}")),
    };
    let mut backups = Vec::new();
    for (origin, url) in ["bundled", "server"].iter().zip(&urls) {
        prepare(&world, url);
        for cli in ["natsy", "nats"] {
            let folder = format!("{cli}-of-{origin}");
            run(cli, url, &format!("backup stream S {folder}"));
            run("nats", url, &format!("backup validate {folder}"));
            backups.push((folder, contents(&world, url)));
        }
    }
    for (folder, (messages, figures)) in &backups {
        for (url, cli) in urls.iter().flat_map(|url| [(url, "natsy"), (url, "nats")]) {
            run("natsy", url, "stream rm S -f");
            run(cli, url, &format!("backup restore stream {folder}"));
            let found = contents(&world, url);
            assert_eq!(found.1, *figures, "{folder}, restored by {cli} to {url}");
            assert!(found.0 == *messages, "{folder}, restored by {cli} to {url}");
            assert_eq!(run("natsy", url, "consumer next S c --raw"), "6\n");
            assert!(
                run("natsy", url, "pub s.d again --id once").contains("Sequence: 13 Duplicate")
            );
        }
    }
}

const KINDS: [&str; 13] = [
    "BATCHED",
    "COUNTED",
    "EMPTY",
    "INTEREST",
    "KV_B",
    "MEMORY",
    "MIRROR",
    "PURGED",
    "QUEUE",
    "S",
    "SCHEDULED",
    "SEALED",
    "SOURCED",
];

fn add_every_kind(world: &World) {
    world.fill(3);
    for line in [
        "stream add MIRROR --mirror S",
        "stream add SOURCED --source S",
        "stream add EMPTY --subjects e",
        "stream add PURGED --subjects p",
        "pub p 1 -J --count 4",
        "stream purge PURGED -f",
        "stream add MEMORY --subjects m --storage memory",
        "pub m 1 -J",
        "stream add SEALED --subjects z --first-sequence 10",
        "pub z 1 -J",
        "stream seal SEALED -f",
        "kv add B --marker-ttl 1h",
        "kv put B k old",
        "kv put B k new",
        "kv create B brief value --ttl 1h",
        "stream add COUNTED --subjects n --allow-counter",
        "pub n '' -J -H Nats-Incr:+99999999999999999999",
        "stream add SCHEDULED --subjects t.* --allow-schedules",
        "pub t.later 1 --schedule-after 1d --schedule-dest t.out",
        "stream add BATCHED --subjects b --allow-batch",
        "pub b {{Count}} --atomic --count 2",
    ] {
        world.ok(line);
    }
    for (stream, subject, retention) in [("INTEREST", "i", "interest"), ("QUEUE", "q", "work")] {
        world.ok(&format!("stream add {stream} --subjects {subject} --retention {retention}"));
        world.ok(&format!("consumer add {stream} c"));
        world.ok(&format!("pub {subject} {{{{Count}}}} -J --count 3"));
        world.ok(&format!("consumer next {stream} c"));
        eventually_equal(2, || world.messages_in(stream));
    }
    for stream in ["MIRROR", "SOURCED"] {
        eventually_equal(3, || world.messages_in(stream));
    }
}

/// Each stream's settings, last sequence and messages.
fn describe(world: &World) -> Vec<Value> {
    assert_eq!(world.json("stream ls --all"), json!(KINDS));
    let describe = |name| {
        let mut info = world.json(&format!("stream info {name}"));
        info["config"]["metadata"].take();
        // On a nats-server, a source is given a starting sequence.
        info["config"]["sources"] = info["config"]["sources"][0]["name"].clone();
        json!([
            info["config"],
            info["state"]["last_seq"],
            world.ok(&format!("stream export {name}"))
        ])
    };
    KINDS.map(describe).into()
}

/// Moves every kind of stream from `old` to `new`, and uses each there.
fn move_every_kind(old: &World, new: &World) {
    add_every_kind(old);
    old.ok("backup account all");
    new.ok(&format!("backup restore account {}", old.path("all").display()));
    describe(old).iter().zip(describe(new)).for_each(|(old, new)| assert_eq!(new, *old));
    for stream in ["INTEREST", "QUEUE"] {
        assert_eq!(new.ok(&format!("consumer next {stream} c --raw")), "2\n");
        eventually_equal(1, || new.messages_in(stream));
    }
    new.ok("pub n '' -J -H Nats-Incr:+1");
    assert_eq!(new.json("stream get COUNTED 2")["data"], r#"{"val":"100000000000000000000"}"#);
    assert_eq!(new.json("schedule ls SCHEDULED"), old.json("schedule ls SCHEDULED"));
    new.ok("pub s.a 4 -J");
    for stream in ["MIRROR", "SOURCED"] {
        eventually_equal("1\n2\n3\n4\n".into(), || new.ok(&format!("stream view {stream} --raw")));
    }

    old.ok("pub t.often tick --schedule-every 1s --schedule-dest t.out");
    old.ok("backup stream SCHEDULED ticking");
    new.ok("stream rm SCHEDULED -f");
    new.ok(&format!("backup restore stream {}", old.path("ticking").display()));
    assert_eq!(new.ok("sub t.out --new --count 1 --raw"), "tick\n");
}

#[test]
fn every_kind_of_stream_moves_between_local_stores() {
    move_every_kind(&World::local(), &World::local());
}

#[test]
#[ignore = "needs nats-server"]
fn every_kind_of_stream_moves_to_a_server() {
    move_every_kind(&World::local(), &World::with_server(""));
}

#[test]
#[ignore = "needs nats-server"]
fn every_kind_of_stream_moves_from_a_server() {
    move_every_kind(&World::with_server(""), &World::local());
}
