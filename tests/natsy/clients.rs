//! Other people's clients against `natsy serve`. The programs also run against nats-server, which
//! shows that what they expect is right.

use std::path::Path;
use std::process::Command;

use crate::serving::socket::Served;
use crate::support::{Running, Server, World, words};

fn run_on_both(interpreter: &str, program: &str) {
    let world = World::local();
    let (served, server) = (Served::start(&world, ""), Server::start(""));
    for address in [&server.address, &served.address] {
        let mut command = Command::new(interpreter);
        command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/clients").join(program));
        command.env("NATS_URL", format!("nats://{address}"));
        assert_eq!(Running::start(command).finish().exits(0).stdout, "done\n");
    }
}

#[test]
#[ignore = "needs nats-server and nats-py"]
fn a_python_application_runs() {
    run_on_both("python3", "application.py");
}

#[test]
#[ignore = "needs nats-server, and npm install in tests/clients"]
fn a_javascript_application_runs() {
    run_on_both("node", "application.mjs");
}

#[test]
#[ignore = "needs nats-server and nats-py"]
fn python_uses_the_newer_features() {
    run_on_both("python3", "features.py");
}

#[test]
#[ignore = "needs nats-server, and npm install in tests/clients"]
fn javascript_uses_the_newer_features() {
    run_on_both("node", "features.mjs");
}

#[test]
#[ignore = "needs the nats CLI"]
fn the_official_cli_works() {
    let world = World::local();
    let served = Served::start(&world, "");
    world.write("report.txt", "x".repeat(500_000));
    for (line, expected) in [
        ("account info", "Streams: 0"),
        ("stream add S --subjects s.> --max-age 1h --defaults", "Stream S was created"),
        ("stream add M --mirror S --defaults", "Mirror Information"),
        ("pub s.a '{{Count}}' --count 5 -J", "Stored in Stream: S Sequence: 5"),
        ("stream edit S --max-msgs 100 -f", "Stream S was updated"),
        ("stream ls", "│ M "),
        ("stream report", "Replication Report"),
        ("stream info S", "Last Sequence: 5"),
        ("stream subjects S", "s.a"),
        ("trace s.a", "JetStream action:\"stored\" stream:\"S\" subject:\"s.a\""),
        ("stream get S 2", "Item: S#2"),
        ("stream rmm S 2 -f", ""),
        ("stream gaps S -f", "2"),
        ("stream copy S T --subjects t.>", "Stream T was created"),
        ("consumer add S c --pull --defaults", "Unprocessed Messages: 4"),
        ("consumer next S c --count 2", "str seq: 3"),
        ("consumer edit S c --max-deliver 9 -f", "Maximum Deliveries: 9"),
        ("consumer pause S c 1h -f", "Paused S > c"),
        ("consumer resume S c -f", "resumed"),
        ("consumer report S", "Explicit"),
        ("consumer info S c", "Unprocessed Messages: 2"),
        ("sub s.a --all --count 4 --raw", "1\n3\n4\n5\n"),
        ("consumer rm S c -f", ""),
        ("stream purge S -f", "First Sequence: 6"),
        ("stream rm S -f", ""),
        ("kv add B --history 5 --marker-ttl 1m", "History Kept: 5"),
        ("kv create B k one", "one"),
        ("kv update B k two 1", "two"),
        ("kv get B k --raw", "two"),
        ("kv history B k", "one"),
        ("kv ls B", "k"),
        ("kv del B k -f", ""),
        ("kv compact B -f", ""),
        ("kv ls", "│ B "),
        ("object add F", "Bucket Name: F"),
        ("object put F report.txt --no-progress", "Chunks: 4"),
        ("object ls F", "report.txt"),
        ("object get F report.txt -O copy.txt --no-progress", "Wrote: 488 KiB"),
        ("object del F report.txt -f", "Removed"),
        ("stream add C --subjects c.* --allow-counter --defaults", "Stream C was created"),
        ("counter increment c.a 41", "41"),
        ("counter get c.a", "41"),
        ("bench pub bench --msgs 1000 --no-progress", "msgs/sec"),
        ("bench js pub async bench --msgs 1000 --no-progress --create", "msgs/sec"),
        ("bench js pub atomic bench --msgs 1000 --no-progress", "msgs/sec"),
        ("bench js pub fast bench --msgs 1000 --no-progress", "msgs/sec"),
        ("bench js pub sync bench --msgs 50 --no-progress", "msgs/sec"),
        ("bench js consume --msgs 1000 --no-progress", "msgs/sec"),
        ("bench js ordered --msgs 1000 --no-progress", "msgs/sec"),
        ("bench kv put --msgs 50 --no-progress", "msgs/sec"),
        ("bench kv get --msgs 50 --no-progress", "msgs/sec"),
    ] {
        let mut command = Command::new("nats");
        command.args(["-s", &served.address, "--no-context"]).args(words(line));
        command
            .env("HOME", world.path(""))
            .env("XDG_CONFIG_HOME", world.path(""))
            .current_dir(world.path(""));
        let outcome = Running::start(command).finish();
        let said = outcome.stdout + &outcome.stderr;
        assert!(outcome.code == Some(0) && said.contains(expected), "nats {line}: {said}");
    }
}
