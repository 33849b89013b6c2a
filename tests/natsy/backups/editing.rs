//! `backup info`, `validate` and `edit`.

use serde_json::{Value, json};

use crate::support::World;

/// A backup in `saved` of six messages and a consumer.
fn with_backup() -> World {
    let world = World::local();
    world.ok("stream add S --subjects s.>");
    for line in [
        "a one",
        "a two -H Region:eu",
        "b three -H Region:us",
        "b four",
        "c five -H Test:1",
        "a six",
    ] {
        world.ok(&format!("pub s.{line} -J"));
    }
    world.ok("consumer add S c");
    world.ok("backup stream S saved");
    world
}

/// Filters, and the sequences that they keep.
fn edits(world: &World) -> Vec<(String, Vec<u64>)> {
    let third = world.json("stream get S 3")["time"].as_str().unwrap().to_owned();
    let edits: [(&str, &[u64]); 13] = [
        ("--subject s.a --subject s.c", &[1, 2, 5, 6]),
        ("--subject s.* --exclude-subject s.a", &[3, 4, 5]),
        (&format!("--after {third}"), &[3, 4, 5, 6]),
        (&format!("--before {third}"), &[1, 2]),
        ("--first-seq 2 --last-seq 4", &[2, 3, 4]),
        ("--header region", &[2, 3]),
        ("--header Region:eu --header Test", &[2, 5]),
        ("--exclude-header Region", &[1, 4, 5, 6]),
        ("--payload-match ^t --payload-match x --exclude-payload-match ee", &[2, 6]),
        ("--last-per-subject 1", &[4, 5, 6]),
        ("--last-per-subject 1 --last-seq 3", &[2, 3]),
        ("--subject none", &[]),
        ("--subject s.b --renumber", &[1, 2]),
    ];
    edits.map(|(filters, kept)| (filters.into(), kept.into())).into()
}

/// Restores a backup in place of S, and gives its messages.
fn restored(world: &World, folder: &str) -> Vec<Value> {
    world.ok("stream rm S -f");
    world.ok(&format!("backup restore stream {folder}"));
    world.ok("stream export S").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_filter_keeps_what_it_says() {
    let world = with_backup();
    for (number, (filters, kept)) in edits(&world).into_iter().enumerate() {
        let report = world.json(&format!("backup edit saved {number} {filters}"));
        assert_eq!(
            [&report["messages"], &report["messages_dropped"]],
            [kept.len(), 6 - kept.len()]
        );
        let messages = restored(&world, &number.to_string());
        assert!(messages.iter().map(|it| &it["seq"]).eq(&kept), "{filters}: {messages:?}");
        let state = world.json("stream info S")["state"].take();
        let expected = if filters.contains("--renumber") { [2, 0] } else { [6, 1] };
        assert_eq!([&state["last_seq"], &state["consumer_count"]], expected, "{filters}");
    }
}

#[test]
#[ignore = "needs nats-server and nats"]
fn edits_and_info_agree_with_the_official_clis() {
    let (world, server) = (with_backup(), World::with_server(""));
    let url = server.server.as_ref().unwrap().url();
    server.ok("stream add S --subjects s.>");
    let figures = |info: Value| {
        ["messages", "bytes", "first_seq", "last_seq", "first_time", "num_subjects"]
            .map(|it| info[it].clone())
    };
    for (number, (filters, kept)) in edits(&world).into_iter().enumerate() {
        world.ok(&format!("backup edit saved ours-{number} {filters}"));
        world.nats(&url, &format!("backup edit saved theirs-{number} {filters} --no-progress"));
        let theirs = world.nats(&url, &format!("backup info ours-{number} --json"));
        let ours = world.json(&format!("backup info theirs-{number}"));
        assert_eq!(figures(ours), figures(serde_json::from_str(&theirs).unwrap()), "{filters}");
        let on_server = restored(&server, world.path(&format!("ours-{number}")).to_str().unwrap());
        assert_eq!(on_server.len(), kept.len());
        assert_eq!(on_server, restored(&world, &format!("theirs-{number}")), "{filters}");
    }
}

#[test]
fn a_bucket_is_compacted_to_its_values() {
    let world = World::local();
    world.ok("kv add B --history 5");
    for line in ["put B a 1", "put B a 2", "put B gone 1", "del B gone -f", "put B b 1"] {
        world.ok(&format!("kv {line}"));
    }
    world.ok("backup stream KV_B saved");
    world.ok("backup edit saved small --kv-compact");
    let info = world.json("backup info small --subjects");
    assert_eq!(
        json!([info["subjects"], info["first_seq"]]),
        json!([{"$KV.B.a": 1, "$KV.B.b": 1}, 2])
    );
    assert!(world.ok("backup info small").contains("kv-compact"));
    world.run("backup edit saved risky --payload-match 1").exits(0).says("1 mark of deleted keys");
}

#[test]
fn an_edit_that_is_refused_or_dry_writes_nothing() {
    let world = with_backup();
    let dry = world.ok("backup edit saved new --first-seq 5 --dry-run");
    assert_eq!(dry, "Would keep 2 of 6 messages and 1 of 1 consumer in new\n");
    for (flags, cause) in [
        ("--obfuscate", "no --obfuscate"),
        ("--kv-compact", "is for a bucket"),
        ("--after 1h --before 2h", "earlier than"),
        ("--first-seq 3 --last-seq 2", "above"),
        ("--payload-match (", "unclosed group"),
        ("--subject ''", "is empty"),
    ] {
        world.run(&format!("backup edit saved new {flags}")).exits(2).says(cause);
    }
    world.run("backup edit saved saved").exits(6).says("holds a backup");
    assert!(!world.path("new").exists());
    assert_eq!(
        world.ok("backup validate saved"),
        "OK: the backup of stream S holds 6 messages and 1 consumer\n"
    );
}

#[test]
fn a_description_that_cannot_be_used_is_refused_with_its_cause() {
    let world = with_backup();
    let good = std::fs::read_to_string(world.path("saved/backup.json")).unwrap();
    for (text, cause) in [
        (good.replace(r#""name": "S""#, r#""name": "../S""#), "the stream's name contains '.'"),
        (good[..good.len() / 2].into(), "EOF while parsing"),
        ("[]".into(), "the stream's name is empty"),
    ] {
        world.write("saved/backup.json", text);
        for line in ["backup info saved", "backup restore stream saved", "backup edit saved new"] {
            world.run(line).exits(2).says("backup.json").says(cause);
        }
    }
    world.write("saved/backup.json", format!("\u{feff}{}", good.replace('\n', "\r\n")));
    assert_eq!(world.json("backup info saved")["messages"], 6);
}
