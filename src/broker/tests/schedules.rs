//! Schedules, under the simulated clock.

use serde_json::{Value, json};

use super::cost::{EVERYDAY, check_cost, new_rig};
use super::rig::{Rig, START};
use crate::broker::Role;
use crate::broker::limits::{SECOND, STEPS_PER_TURN};
use crate::protocol::api::{Time, merge};
use crate::protocol::wire::headers;
use crate::store::simulated::Faults;
use crate::store::{Disk, work};

const HOUR: i64 = 3600 * SECOND;

pub fn rig_with(settings: Value) -> Rig {
    let mut config = json!({"name": "S", "subjects": ["s.>"], "allow_msg_schedules": true});
    merge(&mut config, settings);
    let mut rig = Rig::new();
    rig.add_stream(config);
    rig
}

pub fn at(time: i64) -> String {
    format!("@at {}", Time(time))
}

/// Its body is its subject, and it fires on `s.out`.
fn send_schedule(rig: &mut Rig, subject: &str, pattern: &str, more: &[(&str, &str)]) {
    let fields = [more, &[("Nats-Schedule", pattern), ("Nats-Schedule-Target", "s.out")]].concat();
    rig.send(subject, "", &fields, subject);
}

fn schedule(rig: &mut Rig, subject: &str, pattern: &str, more: &[(&str, &str)]) {
    send_schedule(rig, subject, pattern, more);
    rig.run();
}

/// The body of each fired message in a stream, and the second after `START` at which it was stored.
fn fired(rig: &mut Rig, stream: &str) -> Vec<(String, i64)> {
    rig.state(stream);
    let contents = rig.contents(stream);
    let is_fired = |(seq, body)| {
        let message = rig.log(stream).read(seq)?;
        headers::get(message.headers, "Nats-Scheduler")
            .map(|_| (body, (message.time - START) / SECOND))
    };
    contents.into_iter().filter_map(is_fired).collect()
}

#[track_caller]
fn assert_fired(rig: &mut Rig, expected: &[(&str, i64)]) {
    let found = fired(rig, "S");
    assert_eq!(Vec::from_iter(found.iter().map(|(body, time)| (body.as_str(), *time))), expected);
}

#[test]
fn each_kind_fires_on_time() {
    let mut rig = rig_with(json!({}));
    schedule(&mut rig, "s.once", &at(START + 5 * SECOND), &[]);
    schedule(&mut rig, "s.every", "@every 4s", &[]);
    // `START` is 08:00 in UTC, which is 13:45 there.
    schedule(&mut rig, "s.cron", "7 45 13 * * *", &[("Nats-Schedule-Time-Zone", "Asia/Kathmandu")]);
    rig.wait(9 * SECOND);
    assert_fired(&mut rig, &[("s.every", 4), ("s.once", 5), ("s.cron", 7), ("s.every", 8)]);
    let log = rig.log("S");
    assert!(!log.contains(1));
    assert_eq!(
        String::from_utf8_lossy(log.read(6).unwrap().headers),
        "NATS/1.0\r\nNats-Scheduler: s.cron\r\nNats-Schedule-Next: 2027-01-16T13:45:07+05:45\r\n\r\n"
    );
}

#[test]
fn what_fell_due_while_nothing_ran_fires_once_before_the_first_answer() {
    let mut rig = rig_with(json!({}));
    schedule(&mut rig, "s.every", "@every 1m", &[]);
    schedule(&mut rig, "s.once", &at(START + HOUR), &[]);
    schedule(&mut rig, "s.later", &at(START + 3 * HOUR), &[]);
    let mut rig = rig.restart_after(2 * HOUR + 10 * SECOND);
    assert_eq!(rig.state("S")["last_seq"], 5);
    let mut rig = rig.restart_after(SECOND);
    rig.state("S");
    rig.wait(61 * SECOND);
    assert_fired(&mut rig, &[("s.every", 7210), ("s.once", 7210), ("s.every", 7270)]);
}

#[test]
fn a_command_does_not_wait_for_all_of_a_long_backlog() {
    let mut rig = new_rig(json!({"allow_msg_schedules": true}));
    fill(&mut rig, 3000, |_| at(START + HOUR));
    let mut rig = rig.restart_after(HOUR);
    rig.send("$JS.API.STREAM.INFO.S", "inbox.info", &[], "");
    rig.broker.poll();
    rig.now += 3 * SECOND;
    rig.broker.start_turn(rig.now);
    let answer = rig.run().into_iter().find(|it| it.subject == "inbox.info").unwrap().json();
    assert!((3001..6000).contains(&answer["state"]["last_seq"].as_u64().unwrap()), "{answer}");
    assert!(rig.broker.take_log()[0].contains("more schedules are due"));
    assert_eq!(rig.state("S")["last_seq"], 6000);
}

#[test]
fn serve_fires_in_a_stream_that_nobody_has_asked_for() {
    let mut rig = rig_with(json!({}));
    schedule(&mut rig, "s.once", &at(START + HOUR), &[]);
    let mut rig = rig.restart_as(Role::Serve);
    rig.wait(2 * HOUR);
    assert_fired(&mut rig, &[("s.once", 3600)]);
}

#[test]
fn a_schedule_that_is_replaced_or_cancelled_does_not_fire() {
    let mut rig = rig_with(json!({"allow_msg_ttl": true}));
    let subjects =
        ["s.deleted", "s.replaced", "s.purged", "s.cancelled", "s.overwritten", "s.kept"];
    subjects.iter().for_each(|subject| schedule(&mut rig, subject, &at(START + HOUR), &[]));
    schedule(&mut rig, "s.expired", &at(START + HOUR), &[("Nats-TTL", "1m")]);
    rig.api("STREAM.MSG.DELETE.S", json!({"seq": 1}));
    schedule(&mut rig, "s.replaced", &at(START + 2 * HOUR), &[]);
    rig.api("STREAM.PURGE.S", json!({"filter": "s.purged"}));
    let cancel = [("Nats-Schedule-Next", "purge"), ("Nats-Scheduler", "s.cancelled")];
    let notice = rig.ask("s.notice", &cancel, "")["seq"].take();
    // It stays cancelled when the message that did it is gone.
    let plain = rig.publish("s.overwritten", "plain");
    for seq in [notice, json!(plain)] {
        rig.api("STREAM.MSG.DELETE.S", json!({"seq": seq, "no_erase": true}));
    }
    let mut rig = rig.restart_as(Role::Shared);
    rig.wait(3 * HOUR);
    assert_fired(&mut rig, &[("s.kept", 3600), ("s.replaced", 7200)]);
}

#[test]
fn a_fired_message_has_its_sources_content_and_its_own_lifetime() {
    let mut rig = rig_with(json!({"allow_msg_ttl": true}));
    let more = [
        ("Nats-Schedule-Source", "s.in"),
        ("Nats-Schedule-TTL", "1m"),
        ("Nats-Schedule-Rollup", "sub"),
    ];
    schedule(&mut rig, "s.sample", "@every 1h", &more);
    rig.wait(HOUR);
    assert_fired(&mut rig, &[("s.sample", 3600)]);
    rig.ask("s.in", &[("Nats-Msg-Id", "a")], "reading");
    rig.publish("s.out", "rolled up");
    rig.wait(HOUR);
    assert_eq!(rig.bodies("S"), ["s.sample", "reading", "reading"]);
    rig.wait(61 * SECOND);
    assert_fired(&mut rig, &[]);
}

#[test]
fn a_follower_gets_every_fired_message_and_fires_none() {
    let mut rig = rig_with(json!({"max_msgs_per_subject": 1}));
    rig.add_stream(json!({"name": "COPY", "mirror": {"name": "S"}}));
    (0..50).for_each(|n| schedule(&mut rig, &format!("s.{n}"), &at(START + SECOND), &[]));
    rig.wait(HOUR);
    assert_eq!((fired(&mut rig, "S").len(), fired(&mut rig, "COPY").len()), (1, 50));

    // Once it is a stream of its own and allows schedules, those that it holds are pending.
    rig.api("STREAM.UPDATE.COPY", json!({"name": "COPY", "allow_msg_schedules": true}));
    assert_eq!(fired(&mut rig, "COPY").len(), 100);
}

#[test]
fn a_message_that_cannot_be_stored_is_fired_when_it_can() {
    let mut rig = rig_with(json!({}));
    schedule(&mut rig, "s.once", &at(START + SECOND), &[]);
    let config = |size: i64| json!({"name": "S", "subjects": ["s.>"], "allow_msg_schedules": true, "max_msg_size": size});
    rig.api("STREAM.UPDATE.S", config(10));
    rig.wait(30 * SECOND);
    assert!(rig.broker.take_log()[0].contains("the schedule s.once did not fire"));
    rig.api("STREAM.UPDATE.S", config(-1));
    rig.wait(HOUR);
    assert_fired(&mut rig, &[("s.once", 61)]);

    schedule(&mut rig, "s.full", &at(START + 2 * HOUR), &[]);
    rig.broker.streams.store().spend_reserve().unwrap();
    rig.disk.set_faults(Faults { capacity: Some(rig.disk.used() + 400), ..Faults::default() });
    let mut rig = rig.restart_after(HOUR);
    assert_eq!(fired(&mut rig, "S").len(), 1);
    rig.disk.set_faults(Faults::default());
    rig.wait(SECOND);
    assert_eq!(fired(&mut rig, "S").len(), 2);
}

fn timetable_files(rig: &Rig) -> Vec<(std::path::PathBuf, usize)> {
    let files = rig.disk.files().into_iter();
    files.filter(|(path, _)| path.extension().is_some_and(|it| it == "due")).collect()
}

#[test]
fn a_damaged_timetable_is_made_again() {
    let mut rig = rig_with(json!({}));
    (0..100)
        .for_each(|n| schedule(&mut rig, &format!("s.{n}"), &at(START + HOUR + n * SECOND), &[]));
    schedule(&mut rig, "s.every", "@every 50m", &[]);
    rig.wait(HOUR + 10 * SECOND);
    let mut rig = rig.restart_after(0);
    let files = timetable_files(&rig);
    assert!(!files.is_empty());
    files.iter().for_each(|(path, size)| rig.disk.write_at(path, *size as u64 - 1, b"?").unwrap());
    rig.state("S");
    rig.wait(HOUR);
    assert!(rig.broker.take_log().iter().any(|line| line.contains("timetable was damaged")));
    let once = (0..100).map(|n| (format!("s.{n}"), 3600 + n));
    let every = |time| [("s.every".to_owned(), time)].into_iter();
    assert_eq!(fired(&mut rig, "S"), Vec::from_iter(every(3000).chain(once).chain(every(6000))));
}

#[test]
fn schedules_that_were_replaced_take_no_room() {
    let mut rig = rig_with(json!({}));
    (0..3000)
        .for_each(|n| schedule(&mut rig, &format!("s.{}", n % 50), &at(START + HOUR + n), &[]));
    let size: usize = timetable_files(&rig).iter().map(|(_, size)| size).sum();
    assert!(size < 50 * 16 * 4, "{size} bytes");
    rig.wait(2 * HOUR);
    assert_eq!(fired(&mut rig, "S").len(), 50);
}

fn fill(rig: &mut Rig, count: usize, pattern: impl Fn(usize) -> String) {
    for n in 0..count {
        send_schedule(rig, &format!("s.later.{n}"), &pattern(n), &[]);
        if n % 3000 == 0 {
            rig.run();
        }
    }
    rig.run();
}

#[test]
fn pending_schedules_cost_others_nothing() {
    let setup =
        |rig: &mut Rig, count| fill(rig, count, |n| at(START + HOUR + (n * 7919 % 1000) as i64));
    let fire: fn(&mut Rig, usize) = |rig, _| schedule(rig, "s.later.now", &at(START), &[]);
    let reopen: fn(&mut Rig, usize) = |rig, _| {
        rig.broker.close().unwrap();
        *rig =
            Rig::open_with_segment_size(Role::Command, rig.disk.clone(), rig.now, "boot", 4 << 20)
                .unwrap();
        rig.publish("s.hot", "");
    };
    let operations = [&EVERYDAY[..], &[("fire one", fire), ("open and publish", reopen)]].concat();
    check_cost(&json!({"allow_msg_schedules": true}), 3000, setup, &operations);
}

#[test]
fn many_that_fall_due_at_once_are_fired_in_slices() {
    const MANY: u64 = 10_000;
    for pattern in [at(START + HOUR), "@every 1h".into()] {
        let mut rig = new_rig(json!({"allow_msg_schedules": true}));
        fill(&mut rig, MANY as usize, |_| pattern.clone());
        rig.now = START + HOUR;
        rig.broker.start_turn(rig.now);
        rig.send("$JS.API.STREAM.INFO.S", "inbox.info", &[], "");
        let mut seen = Vec::new();
        while rig.log("S").totals().last_seq < MANY * 2 {
            work::take();
            rig.broker.poll();
            let steps = work::take();
            assert!(steps < STEPS_PER_TURN as u64 * 3, "{steps} steps in one turn");
            if let Some(batch) = rig.broker.begin_commit() {
                rig.broker.end_commit(batch.run());
            }
            seen.extend(rig.take());
        }
        assert_eq!(seen[0].subject, "inbox.info");
        rig.wait(SECOND);
        assert_eq!(rig.state("S")["last_seq"], MANY * 2);
    }
}
