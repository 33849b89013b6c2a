//! The real binary on a real disk: kills, damage, a full disk, and stores from earlier versions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::{Signal, kill_process};
use serde_json::{Value, json};

use crate::local_mode::{broker_process, shell};
use crate::serving::socket::{Served, Socket};
use crate::support::{World, numbers};

/// What the broker had confirmed by the time that it was killed.
#[derive(Default)]
struct Confirmed {
    stored: BTreeMap<u64, String>,
    acked: BTreeSet<u64>,
}

/// Publishes and consumes in a pipeline until the connection breaks.
fn work(mut socket: Socket, round: u64, confirmed: &mut Confirmed, start_killer: impl FnOnce()) {
    let (mut start_killer, mut sent) = (Some(start_killer), 0);
    let mut publish = |socket: &mut Socket| {
        sent += 1;
        socket.publish("s.a", &format!("stored.{round}-{sent}"), "", &format!("{round}-{sent}"))
    };
    for subject in ["stored.*", "acked.*", "pull"] {
        socket.write(&format!("SUB {subject} {}", subject.trim_end_matches(".*")));
    }
    socket.publish("$JS.API.CONSUMER.MSG.NEXT.S.reader", "pull", "", "1000000");
    (0..200).for_each(|_| assert!(publish(&mut socket)));
    while let Some(message) = socket.next() {
        let name = message.subject.split_once('.').unwrap_or_default().1;
        if message.sid == "stored" {
            let seq =
                serde_json::from_str::<Value>(&message.body).unwrap()["seq"].as_u64().unwrap();
            assert_eq!(
                confirmed.stored.insert(seq, name.into()),
                None,
                "sequence {seq} was reused"
            );
            publish(&mut socket);
        } else if message.sid == "acked" {
            confirmed.acked.insert(name.parse().unwrap());
            start_killer.take().into_iter().for_each(|start| start());
        } else if let Some(seq) = message.reply.split('.').nth(5) {
            assert!(
                !confirmed.acked.contains(&seq.parse().unwrap()),
                "the confirmed ack of {seq} was forgotten"
            );
            socket.publish(&message.reply, &format!("acked.{seq}"), "", "");
        }
    }
}

/// `NATSY_KILL_ROUNDS=200 cargo test --release killed` is the long run.
#[test]
fn a_killed_broker_loses_nothing_that_it_confirmed() {
    let rounds = std::env::var("NATSY_KILL_ROUNDS").map_or(3, |rounds| rounds.parse().unwrap());
    for is_served in [true, false] {
        let (world, mut confirmed) = (World::local(), Confirmed::default());
        world.ok("stream add S --subjects s.>");
        world.ok("consumer add S reader --ack-wait 100ms");
        for round in 0..rounds {
            let (_running, socket) = if is_served {
                let Served { running, address } = Served::start(&world, "");
                (running, Socket::connect(&address))
            } else {
                (
                    world.subscriber("sub keeps.it.running"),
                    Socket::as_owner(&world.path(".local/share/natsy")),
                )
            };
            let (broker, first_new) =
                (broker_process(&world), confirmed.stored.keys().last().map_or(1, |last| last + 1));
            std::thread::scope(|scope| {
                work(socket, round, &mut confirmed, || {
                    scope.spawn(move || {
                        std::thread::sleep(Duration::from_millis(round * 7 % 40 + 5));
                        kill_process(broker, Signal::KILL).unwrap();
                    });
                });
            });
            let held = world.ok(&format!("sub s.a --start-sequence {first_new} -T --raw"));
            let held: Vec<&str> = held.lines().collect();
            for (seq, body) in confirmed.stored.range(first_new..) {
                assert_eq!(
                    held.get((seq - first_new) as usize),
                    Some(&body.as_str()),
                    "round {round}"
                );
            }
        }
        let info = world.json("stream info S");
        assert_eq!(info["state"]["messages"], info["state"]["last_seq"]);
        world.ok("store verify --timeout 30s");
    }
}

fn first_log(store: &Path) -> PathBuf {
    std::fs::read_dir(store.join("streams"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path()
        .join("00000000-0.log")
}

#[test]
fn a_flipped_bit_is_reported_and_set_aside() {
    let world = World::local();
    world.ok("stream add S --subjects s.>");
    world.pipe("first\nsecond\nthird\n", "pub s.a -J --lines").exits(0);
    Served::start(&world, "").running.stop(Signal::INT);
    let log = first_log(&world.path(".local/share/natsy"));
    let mut bytes = std::fs::read(&log).unwrap();
    let at = bytes.windows(6).position(|window| window == b"second").unwrap();
    bytes[at] ^= 1;
    std::fs::write(&log, &bytes).unwrap();

    world.run("stream get S 2").exits(1).says("lost sequences 2");
    assert_eq!(world.ok("sub s.a --all -T --raw"), "first\nthird\n");
    assert_eq!(world.json("stream info S")["state"]["lost"]["msgs"], json!([2]));
    world.run("stream export S").exits(0).says("has lost messages to damage");
    world.run("check stream S").exits(7);
    let verdict: Value =
        serde_json::from_str(&world.run("store verify --json").exits(7).stdout).unwrap();
    assert_eq!(
        (&verdict["ok"], &verdict["findings"][0]["lost"]),
        (&json!(false), &json!([[2, 2]]))
    );
    assert_eq!(
        world.ok("store repair"),
        "S: 00000000-0.log is damaged: lost sequences 2 (set aside)\n"
    );
    assert_eq!(std::fs::read(log.parent().unwrap().join("damaged/00000000-0.log")).unwrap(), bytes);
    assert_eq!(world.ok("store verify"), "S: 2 messages intact\n");
}

#[test]
fn store_info_says_who_serves_and_never_makes_a_store() {
    let world = World::local();
    world.run("store verify --store typo").exits(3).says("there is no store in typo");
    assert!(!world.path("typo").exists());
    world.fill(1);
    let served = Served::start(&world, "");
    let info = world.json("store info");
    assert_eq!(
        [&info["format"], &info["streams"], &info["served_by"]["pid"]],
        [2, 1, served.running.id()]
    );
    served.running.stop(Signal::INT).exits(0);
    assert_eq!(world.json("store info")["served_by"], Value::Null);
}

#[test]
fn a_write_that_the_system_refuses_is_an_error_and_the_store_goes_on() {
    let world = World::local();
    world.fill(2);
    Served::start(&world, "").running.stop(Signal::INT);
    // A limit on file size makes writes fail as a full disk does.
    let publish = "trap '' XFSZ; ulimit -f 100; head -c 200000 /dev/zero | natsy pub s.a -J";
    shell(&world, publish).finish().exits(1).says("the store's disk failed");
    assert_eq!(world.json("pub s.a 3 -J")["seq"], 3);
    assert_eq!(world.ok("sub s.a --all -T --raw"), numbers(1..=3));
}

#[test]
fn names_reach_no_path_and_do_not_collide_by_case() {
    let world = World::local();
    for (name, subject) in [("orders", "a"), ("ORDERS", "b"), ("CON", "c"), ("é:~", "d")] {
        world.ok(&format!("stream add {name} --subjects {subject}"));
        world.ok(&format!("consumer add {name} {name}"));
    }
    for entry in std::fs::read_dir(world.path(".local/share/natsy/streams")).unwrap() {
        assert!(u64::from_str_radix(entry.unwrap().file_name().to_str().unwrap(), 16).is_ok());
    }
    assert_eq!(world.json("stream ls").as_array().unwrap().len(), 4);
}

/// `tests/stores/format-1` must open in every later version, so it is never made again.
#[test]
fn a_store_of_format_1_opens_whole() {
    let world = World::local();
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stores/format-1");
    shell(&world, &format!("mkdir -p .local/share; cp -R '{}' .local/share/natsy", kept.display()))
        .finish()
        .exits(0);
    assert_eq!(
        world.ok("store verify"),
        "ARCHIVE: 13 messages intact\nJOBS: 2 messages intact\nORDERS: 11 messages intact\n"
    );
    assert_eq!(world.ok("sub orders.> --all -T --raw"), numbers(1..=3) + &numbers(5..=12));
    let message = world.json("stream get ORDERS 2");
    assert_eq!(
        (&message["subject"], &message["headers"]["Nats-Msg-Id"][0]),
        (&json!("orders.new"), &json!("order-2"))
    );
    assert_eq!(
        world.json("pub orders.new again --id order-2"),
        json!({"stream": "ORDERS", "seq": 2, "duplicate": true})
    );
    let reader = world.json("consumer info ORDERS reader");
    assert_eq!(
        [&reader["ack_floor"]["stream_seq"], &reader["num_ack_pending"], &reader["num_pending"]],
        [2, 2, 7]
    );
    assert_eq!(world.ok("consumer next ORDERS reader --raw"), "6\n");
    assert_eq!(world.json("consumer next JOBS worker")["deliveries"], 2);
    assert_eq!(world.json("pub orders.new 14 -J")["seq"], 14);
    assert_eq!(world.messages_in("ARCHIVE"), 14);
}
