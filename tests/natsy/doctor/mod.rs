//! Each fault is planted alone, and `doctor` must find that one and no other.

mod cluster;

use serde_json::Value;

use crate::support::{World, eventually};

/// A finding as "SEVERITY ID STREAM CONSUMER SERVER", less what it does not have.
fn label(finding: &Value) -> String {
    let parts = ["severity", "id", "stream", "consumer", "server"].map(|key| finding[key].as_str());
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

/// The faults and the advice, once the exit code and the order are seen to agree with them.
fn findings(world: &World, login: &str) -> Vec<Value> {
    let outcome = world.run(&format!("doctor --json {login}"));
    let report: Value = serde_json::from_str(&outcome.stdout).expect(&outcome.stderr);
    let rank =
        |it: &Value| ["critical", "problem", "advice"].iter().position(|s| it["severity"] == *s);
    let mut found = report["findings"].as_array().unwrap().clone();
    assert_eq!(found.last().unwrap()["id"], "examined");
    found.retain(|it| rank(it).is_some());
    assert!(found.is_sorted_by_key(rank), "{report:#}");
    assert!(
        found.iter().all(|it| it["hint"].is_string() && it["ok"] == (rank(it) == Some(2))),
        "{report:#}"
    );
    let is_ok = found.iter().all(|it| it["ok"] == true);
    assert_eq!((outcome.code, &report["ok"]), (Some(if is_ok { 0 } else { 7 }), &is_ok.into()));
    found
}

pub fn labels(world: &World, login: &str) -> String {
    Vec::from_iter(findings(world, login).iter().map(label)).join("; ")
}

#[track_caller]
pub fn finds(world: &World, login: &str, expected: &str) {
    eventually(|| match labels(world, login) {
        found if found == expected => Ok(()),
        found => Err(format!("{found:?} instead of {expected:?}")),
    });
}

/// The flags of stream S, the commands that follow, and what must be found.
struct Fault(&'static str, &'static [&'static str], &'static str);

const ONE: &str = "pub s.a x -J";
const TEN: &str = "pub s.a x -J --count 10";
const HUNDRED: &str = "pub s.a x -J --count 100";
const TAKE: &str = "consumer next S c --no-ack";

#[rustfmt::skip]
const FAULTS: &[Fault] = &[
    Fault("", &["consumer add S c", "consumer pause S c 1h"], "problem paused S c"),
    Fault("", &["consumer add S c --filter other.a"], "problem filter_matches_nothing S c"),
    Fault("", &[ONE, "consumer add S c --filter s.rare"], "advice filter_matches_nothing S c"),
    Fault("", &["consumer add S c --deliver 100"], "problem starts_past_end S c"),
    Fault("", &[TEN, "consumer add S c --max-pending 1 --ack-wait 1h", TAKE], "problem max_ack_pending S c"),
    Fault("", &[ONE, "consumer add S c --ack-wait 1h", TAKE], "advice ack_wait S c"),
    Fault("", &[ONE, "consumer add S c --ack-wait 100ms", TAKE], "problem ack_wait S c"),
    Fault("", &[ONE, "consumer add S c --ack-wait 100ms --max-deliver 2", TAKE, TAKE], "problem deliveries_used_up S c"),
    Fault("--max-age 200ms", &["consumer add S c", ONE], "critical removed_by_limits S c"),
    Fault("", &["consumer add S c --target out"], "problem no_subscriber S c"),
    Fault("", &[ONE, "consumer add S c"], "problem nobody_pulling S c"),
    Fault("--max-msgs 100", &[HUNDRED, "consumer add S c --ack-wait 1h", TAKE], "problem about_to_drop S c"),
    Fault("--max-bytes 4200", &[HUNDRED, "consumer add S c --ack-wait 1h", TAKE], "advice about_to_drop S c"),
    Fault("--max-msgs 10 --discard new", &[TEN], "critical stream_full S"),
    Fault("--max-bytes 350 --discard new", &[TEN], "critical stream_full S"),
    Fault("--max-msgs 12 --discard new", &[TEN], "advice stream_nearly_full S"),
    Fault("", &["stream add COPY --mirror GONE"], "problem mirror_failing COPY"),
    Fault("", &["stream add COPY --source S --source GONE"], "problem source_failing COPY"),
    // Full, and all read: that is how a stream with a limit lives.
    Fault("--max-msgs 5", &[TEN, "consumer add S c", "consumer next S c --count 5", "stream add COPY --mirror S"], ""),
];

/// The faults whose suggested command needs no decision from the user.
const MENDED_BY_HINT: [&str; 4] = ["paused", "stream_full", "stream_nearly_full", "about_to_drop"];

impl Fault {
    /// Plants it with `login`, runs `also`, and takes it away again.
    fn check(&self, world: &World, login: &str, replicas: u8, also: impl Fn(&str)) {
        let Self(settings, steps, expected) = self;
        world.ok(&format!("stream add S --subjects s.> --replicas {replicas} {settings} {login}"));
        steps.iter().for_each(|step| drop(world.ok(&format!("{step} {login}"))));
        finds(world, login, expected);
        also(expected);
        if MENDED_BY_HINT.iter().any(|id| expected.contains(id)) {
            let hint = findings(world, login)[0]["hint"].as_str().unwrap().to_owned();
            world.ok(hint.lines().next().unwrap().split_once("natsy ").unwrap().1);
            finds(world, login, "");
        }
        for stream in world.ok(&format!("stream ls --names {login}")).lines() {
            world.ok(&format!("stream rm {stream} -f {login}"));
        }
    }
}

/// A worker that is always at its max pending acks, or between two pulls.
fn a_busy_worker_is_no_alarm(world: &World, login: &str, others: &[&str]) {
    world.ok(&format!("stream add JOBS --subjects jobs --retention workqueue {login}"));
    world.ok(&format!("consumer add JOBS w --max-pending 1 {login}"));
    world.ok(&format!("pub jobs x -J --count 5000 {login}"));
    let worker =
        world.spawn(&format!("work JOBS w {login} -- /bin/sh -c 'echo job; /bin/sleep 0.05'"));
    worker.wait_for_stdout("job\njob\n");
    for login in others.iter().chain([&login]) {
        world.ok(&format!("doctor {login}"));
    }
    drop(worker);
    world.ok(&format!("stream rm JOBS -f {login}"));
}

on_both_brokers! {
    fn each_fault_of_a_stream_or_consumer_is_found_alone(world) {
        FAULTS.iter().for_each(|fault| fault.check(world, "", 1, |_| {}));
        a_busy_worker_is_no_alarm(world, "", &[]);
    }

    fn the_worst_comes_first_and_nothing_is_changed(world) {
        let consumers = (0..12).map(|number| format!("{{name: c{number}}}"));
        let consumers = Vec::from_iter(consumers).join(", ");
        world.write("nats.yaml", format!("streams:
          - {{name: A, subjects: [a], max_msgs: 4, discard: new, consumers: [{consumers}]}}
          - {{name: Z, subjects: [z], max_msgs: 1, discard: new}}"));
        world.ok("apply nats.yaml");
        world.ok("pub a x -J --count 3");
        world.ok("pub z x -J");
        let outcome = world.run("doctor --trace").exits(7);
        let lines: Vec<_> = outcome.stdout.lines().collect();
        assert_eq!(lines[0], "FAIL Stream Z: It refuses publishers, at 1 of 1 (100%) for --max-msgs");
        assert_eq!(lines[2], "FAIL Consumer A > c0: Nobody is pulling, with 3 messages unread");
        assert_eq!(lines[22], "FAIL And 2 more of this kind; --all lists them");
        assert!(lines[23].starts_with("note Stream A: It will refuse publishers"));
        assert!(lines.last().unwrap().starts_with("FAIL Examined 2 streams and 12 consumers"));
        assert_eq!(world.run("doctor --all").stdout.matches("Nobody is pulling").count(), 12);
        // One list for the twelve consumers, and nothing but reads.
        let requests = outcome.stderr.lines().filter_map(|line| line.strip_prefix(">>> "));
        let mut requests: Vec<_> = requests.filter(|it| !it.contains(r#""repair":false"#)).collect();
        requests.sort();
        let subjects = requests.iter().map(|it| it.split(' ').next().unwrap());
        assert_eq!(Vec::from_iter(subjects), ["$JS.API.CONSUMER.LIST.A", "$JS.API.INFO", "$JS.API.STREAM.LIST"]);
    }
}

/// Flips a bit of `text` in each file under `folder` that has it.
fn damage(folder: &std::path::Path, text: &str) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            damage(&path, text);
        } else if let Ok(mut bytes) = std::fs::read(&path)
            && let Some(at) = bytes.windows(text.len()).position(|it| it == text.as_bytes())
        {
            bytes[at] ^= 1;
            std::fs::write(&path, bytes).unwrap();
        }
    }
}

#[test]
fn damage_that_nobody_has_read_yet_is_found_in_the_local_store() {
    let world = World::local();
    world.ok("stream add S --subjects s");
    world.pipe("first\nsecond\nthird\n", "pub s -J --lines").exits(0);
    let serve = world.spawn("serve --port 0");
    serve.wait_for_stderr("Serving");
    serve.stop(rustix::process::Signal::INT);
    damage(&world.path(".local/share/natsy"), "second");
    assert_eq!(labels(&world, ""), "critical damaged S");
    assert!(world.run("doctor").stdout.contains("natsy store repair"));
    assert!(world.run("server check stream --stream S").exits(2).stdout.contains("lost to damage"));
    let serve = world.spawn("serve --port 0");
    serve.wait_for_stdout("\n");
    assert_eq!(labels(&world, &format!("-s {}", serve.stdout().trim())), "critical damaged S");
    world.ok("store repair");
    assert_eq!(labels(&world, ""), "");
}

#[test]
#[ignore = "needs nats-server"]
fn it_says_what_it_may_not_see() {
    let world = World::with_server(
        r#"authorization { users: [
             {user: all, password: x},
             {user: some, password: x, permissions: {publish: ["$JS.API.STREAM.LIST"]}},
             {user: none, password: x, permissions: {publish: ["s.>"]}}] }"#,
    );
    world.ok("stream add S --subjects s.> --user all --password x");
    world.ok("consumer add S c --user all --password x");
    let seen = world.ok("doctor --user some --password x");
    for unseen in [
        "The servers and their",
        "The account's limits were not",
        "Stream S: Its consumers were not",
    ] {
        assert!(seen.contains(&format!("?    {unseen}")), "{seen}");
    }
    let blind = world.run("doctor --user none --password x").exits(7).stdout;
    assert!(blind.starts_with("FAIL No stream was examined: permission denied"), "{blind}");
    world.run("doctor --user none --password wrong").exits(5);
}

#[test]
#[ignore = "needs nats-server-2.9"]
fn the_oldest_server_is_examined_too() {
    let world = World::with_oldest_server();
    world.fill(1);
    assert_eq!(labels(&world, ""), "");
    world.ok("consumer add S c");
    assert_eq!(labels(&world, ""), "problem nobody_pulling S c");
}
