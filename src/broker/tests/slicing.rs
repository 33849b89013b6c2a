//! A large request is done in slices, and other clients are served in between.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::cost::{fill, new_rig};
use super::rig::{Rig, START, new_disk};
use crate::broker::Role;
use crate::broker::limits::{SECOND, STEPS_PER_TURN};
use crate::protocol::wire::headers;
use crate::store::work;

const MANY: usize = 30_000;

/// Sends a request, and gives its answer. Fails unless it takes several turns, of which none changes
/// the stream by more than a turn's worth, and another client's request is answered meanwhile.
#[track_caller]
fn ask_in_slices(rig: &mut Rig, subject: &str, fields: &[(&str, &str)], body: &Value) -> Value {
    let (asker, mut held) = (rig.client, rig.log("S").totals().messages);
    rig.send(subject, "inbox.large", fields, &body.to_string());
    rig.connect();
    rig.send("$JS.API.STREAM.NAMES", "inbox.small", &[], "");
    let mut was_other_served = false;
    while rig.broker.is_busy_for(asker) {
        was_other_served |= rig.take().iter().any(|answer| answer.subject == "inbox.small");
        rig.broker.poll();
        if let Some(batch) = rig.broker.begin_commit() {
            rig.broker.end_commit(batch.run());
        }
        let before = std::mem::replace(&mut held, rig.log("S").totals().messages);
        assert!(
            before.abs_diff(held) <= STEPS_PER_TURN as u64,
            "{subject}: {before} became {held}"
        );
    }
    assert!(was_other_served, "{subject} kept another client waiting");
    rig.broker.disconnect(std::mem::replace(&mut rig.client, asker));
    rig.run().into_iter().rfind(|answer| answer.subject == "inbox.large").unwrap().json()
}

#[test]
fn large_removals_are_done_in_slices_and_answered_when_they_are_whole() {
    let config = |name: &str, value: Value| json!({"name": "S", "subjects": ["s.>"], name: value});
    let rollup = [("Nats-Rollup", "all")];
    for (subject, fields, body, left) in [
        ("$JS.API.STREAM.PURGE.S", &[][..], json!({"filter": "s.*", "keep": 7}), 7),
        ("$JS.API.STREAM.UPDATE.S", &[], config("max_msgs", json!(5)), 5),
        ("$JS.API.STREAM.UPDATE.S", &[], config("max_msgs_per_subject", json!(2)), 6),
        ("$JS.API.STREAM.UPDATE.S", &[], config("retention", json!("interest")), MANY / 3),
        ("s.0", &rollup, json!("all"), 1),
    ] {
        let mut rig = new_rig(json!({}));
        rig.add_consumer("S", "c", json!({"filter_subject": "s.0"}));
        fill(&mut rig, MANY, |n| format!("s.{}", n % 3));
        let answer = ask_in_slices(&mut rig, subject, fields, &body);
        assert!(
            answer["error"].is_null() && answer.get("purged").is_none_or(|n| *n == MANY - left),
            "{answer}"
        );
        assert_eq!(rig.log("S").totals().messages, left as u64, "{body}");
        let unread = rig.api("CONSUMER.INFO.S.c", Value::Null)["num_pending"].take();
        assert_eq!(unread, rig.log("S").count_from(0, &["s.0".into()]), "{body}");
    }
}

#[test]
fn long_answers_are_made_in_slices() {
    let mut rig = new_rig(json!({}));
    fill(&mut rig, MANY, |n| format!("s.{n:05}"));
    let info = ask_in_slices(
        &mut rig,
        "$JS.API.STREAM.INFO.S",
        &[],
        &json!({"subjects_filter": ">", "offset": 10}),
    );
    let subjects = info["state"]["subjects"].as_object().unwrap();
    assert_eq!((&info["total"], subjects.len()), (&json!(MANY), MANY - 10));
    assert_eq!(subjects.keys().next().unwrap(), "s.00010");
    ask_in_slices(&mut rig, "$JS.API.DIRECT.GET.S", &[], &json!({"seq": 1, "batch": MANY}));
}

#[test]
fn a_wildcard_that_must_look_at_every_subject_does_so_in_slices() {
    const SUBJECTS: usize = 30_000;
    let consumer = |name: &str, policy: &str, filter: &str| {
        let config =
            json!({"durable_name": name, "deliver_policy": policy, "filter_subject": filter});
        json!({"stream_name": "S", "config": config})
    };
    let open =
        |disk| Rig::open_with_segment_size(Role::Command, disk, START, "boot", 32 << 10).unwrap();
    let mut rig = open(new_disk());
    rig.add_stream(json!({"name": "S", "subjects": ["s.>"], "allow_direct": true}));
    let kind = |n: usize| match n {
        100 => "early",
        n if n == SUBJECTS - 100 => "late",
        _ => ["placed", "paid"][n % 2],
    };
    for n in 1..=SUBJECTS {
        rig.send(&format!("s.{n}.{}", kind(n)), "", &[], "");
        if n % 100 == 0 {
            rig.run();
        }
    }
    work::take();
    assert_eq!(rig.log("S").count_from(0, &["s.*.none".into()]), 0);
    let at_once = work::take();
    let ask = |mut rig: Rig, subject: &str, fields: &[(&str, &str)], body: &Value| {
        // This forgets what earlier searches found.
        rig.broker.close().unwrap();
        rig = open(rig.disk);
        rig.state("S");
        work::take();
        rig.send(subject, "inbox.wide", fields, &body.to_string());
        let mut turns = vec![work::take()];
        while rig.broker.is_busy_for(rig.client) {
            rig.broker.poll();
            turns.push(work::take());
        }
        assert!(
            turns.iter().all(|it| *it < at_once / 2),
            "{subject} {body}: {turns:?} of {at_once}"
        );
        (rig.run(), rig)
    };
    let mut answers;
    let last_of_each = json!({"multi_last": ["s.*.late", "s.*.early"]});
    (answers, rig) = ask(rig, "$JS.API.DIRECT.GET.S", &[], &last_of_each);
    let seqs = answers.iter().map(|it| headers::get(it.headers.as_bytes(), "Nats-Sequence"));
    assert_eq!(Vec::from_iter(seqs), [Some(&b"100"[..]), Some(b"29900"), None]);
    for (expected, seq) in [("99", 0), ("100", SUBJECTS + 1)] {
        let fields = [
            ("Nats-Expected-Last-Subject-Sequence", expected),
            ("Nats-Expected-Last-Subject-Sequence-Subject", "s.*.early"),
        ];
        (answers, rig) = ask(rig, "s.1.other", &fields, &json!({}));
        assert_eq!(Vec::from_iter(answers.iter().map(|it| it.json()["seq"].take())), [seq]);
    }
    for (verb, request, field, expected) in [
        ("CONSUMER.CREATE.S.a", consumer("a", "all", "s.*.paid"), "/num_pending", SUBJECTS / 2),
        ("CONSUMER.CREATE.S.b", consumer("b", "last", "s.*.early"), "/delivered/stream_seq", 99),
        ("CONSUMER.INFO.S.a", json!({}), "/num_pending", SUBJECTS / 2),
        ("STREAM.MSG.GET.S", json!({"last_by_subj": "s.*.early"}), "/message/seq", 100),
        ("STREAM.MSG.GET.S", json!({"next_by_subj": "s.*.late"}), "/message/seq", SUBJECTS - 100),
        ("STREAM.INFO.S", json!({"subjects_filter": "s.*.late"}), "/total", 1),
        ("STREAM.PURGE.S", json!({"filter": "s.*.late"}), "/purged", 1),
        ("STREAM.PURGE.S", json!({"filter": "s.*.paid", "keep": SUBJECTS / 2 - 3}), "/purged", 3),
    ] {
        (answers, rig) = ask(rig, &format!("$JS.API.{verb}"), &[], &request);
        let answer = answers.pop().unwrap().json();
        assert_eq!(answer.pointer(field), Some(&json!(expected)), "{verb}: {answer}");
    }
}

#[test]
fn a_watcher_of_many_keys_with_history_starts_in_slices() {
    let mut rig = new_rig(json!({}));
    fill(&mut rig, MANY, |n| format!("s.{}.{}", n % 2, n % (MANY / 2)));
    let config = json!({"durable_name": "w", "deliver_policy": "last_per_subject", "filter_subjects": ["s.0.*", "s.1.*"]});
    let info = ask_in_slices(
        &mut rig,
        "$JS.API.CONSUMER.CREATE.S.w",
        &[],
        &json!({"stream_name": "S", "config": config}),
    );
    assert_eq!([&info["num_pending"], &info["delivered"]["stream_seq"]], [MANY / 2; 2]);
    rig.publish("s.0.14998", "newer");
    let mut rig = rig.restart_after(1);
    rig.pull("S.w", json!({"batch": MANY}));
    let seqs: Vec<_> =
        rig.run().iter().map(|it| it.delivery().unwrap().stream_seq as usize).collect();
    assert!(seqs.into_iter().eq(MANY / 2 + 1..=MANY + 1));
}

#[test]
fn an_ack_of_very_many_is_confirmed_only_once_all_of_it_is_on_disk() {
    let mut rig = new_rig(json!({}));
    rig.add_consumer("S", "c", json!({"ack_policy": "all", "max_ack_pending": -1}));
    fill(&mut rig, MANY, |_| "s.a".into());
    let reply = rig.fetch("S.c", MANY as u64).swap_remove(MANY - 3).reply;
    work::take();
    rig.send(&reply, "inbox.confirm", &[], "");
    assert!(work::take() < 2 * STEPS_PER_TURN as u64);
    while rig.take().is_empty() {
        rig.broker.poll();
        rig.broker.begin_commit().into_iter().for_each(|batch| rig.broker.end_commit(batch.run()));
    }
    let info = Rig::open(rig.disk, rig.now).unwrap().api("CONSUMER.INFO.S.c", Value::Null);
    assert_eq!([&info["num_ack_pending"], &info["ack_floor"]["stream_seq"]], [2, MANY - 2]);
}

#[test]
fn a_purge_in_slices_keeps_what_it_should_while_other_messages_go() {
    let mut rig = new_rig(json!({}));
    fill(&mut rig, MANY, |_| "s.a".into());
    rig.send("$JS.API.STREAM.PURGE.S", "", &[], r#"{"keep": 3}"#);
    rig.send("$JS.API.STREAM.MSG.DELETE.S", "", &[], r#"{"seq": 20000, "no_erase": true}"#);
    rig.send("s.a", "", &[], "new");
    rig.run();
    assert_eq!(rig.bodies("S"), ["body", "body", "body", "new"]);
}

#[test]
fn what_expired_while_closed_is_never_seen_however_much_it_is() {
    let mut rig = new_rig(json!({"max_age": 10 * SECOND}));
    fill(&mut rig, MANY, |_| "s.a".into());
    assert_eq!(rig.restart_after(11 * SECOND).state("S")["messages"], 0);
}

#[test]
fn a_crash_among_the_slices_leaves_an_interest_stream_nothing_that_nobody_wants() {
    let mut rig = new_rig(json!({"retention": "interest"}));
    rig.add_consumer("S", "gone", json!({}));
    rig.add_consumer("S", "other", json!({"filter_subject": "s.other"}));
    fill(&mut rig, MANY, |_| "s.a".into());
    rig.send("$JS.API.CONSUMER.DELETE.S.gone", "", &[], "");
    rig.broker.poll();
    let batch = rig.broker.begin_commit().unwrap();
    rig.broker.end_commit(batch.run());
    assert!(rig.log("S").totals().messages > 0);
    assert_eq!(Rig::open(rig.disk, rig.now).unwrap().state("S")["messages"], 0);
}

#[test]
fn the_last_of_each_subject_lacks_no_key_that_is_rewritten_meanwhile() {
    const KEYS: usize = 40;
    let mut rig = new_rig(json!({"allow_direct": true, "max_msgs_per_subject": 1}));
    // Large enough that sending takes several turns too.
    let value = "x".repeat(400_000);
    let write_all = |rig: &mut Rig| {
        (0..KEYS).for_each(|key| rig.send(&format!("s.{key}.a"), "", &[], &value));
    };
    write_all(&mut rig);
    rig.run();
    let (asker, filters) = (rig.client, Vec::from_iter((0..KEYS).map(|key| format!("s.{key}.*"))));
    rig.send(
        "$JS.API.DIRECT.GET.S",
        "inbox.last",
        &[],
        &json!({"multi_last": filters}).to_string(),
    );
    rig.connect();
    let mut turns = 0;
    while rig.broker.is_busy_for(asker) {
        write_all(&mut rig);
        rig.broker.poll();
        turns += 1;
    }
    rig.client = asker;
    let answers = rig.run();
    let subjects =
        answers.iter().filter_map(|it| headers::get(it.headers.as_bytes(), "Nats-Subject"));
    let subjects = Vec::from_iter(subjects);
    assert!(turns > 5, "{turns}");
    assert_eq!((subjects.len(), BTreeSet::from_iter(subjects).len()), (KEYS, KEYS));
}

#[test]
fn a_consumer_with_very_many_pending_is_freed_off_the_brokers_thread() {
    let mut rig = new_rig(json!({}));
    fill(&mut rig, MANY, |_| "s.a".into());
    for (pending, discarded) in [(10, 0), (MANY, 1)] {
        rig.add_consumer("S", "c", json!({"max_ack_pending": -1}));
        rig.fetch("S.c", pending as u64);
        rig.send("$JS.API.CONSUMER.DELETE.S.c", "", &[], "");
        assert_eq!(rig.broker.context.discarded.len(), discarded);
        rig.run();
        assert!(rig.broker.context.discarded.is_empty());
    }
}
