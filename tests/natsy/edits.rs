//! An edit changes what it names, and nothing else.

use serde_json::{Value, json};

use crate::support::{Terminal, World};

const EVERY_STREAM_OPTION: &str = "--subjects s.> --description d --source ORIGIN --discard new \
    --max-age 1h --max-bytes 1M --max-msgs 90 --max-msgs-per-subject 9 --max-msg-size 1K \
    --max-consumers 5 --dupe-window 1m --discard-per-subject --compression s2 --no-ack \
    --first-sequence 7 --allow-direct --allow-rollup --deny-delete --allow-msg-ttl \
    --subject-del-markers-ttl 5m --transform-source s.> --transform-destination t.> \
    --republish-source t.> --republish-destination r.> --republish-headers \
    --limit-consumer-inactive 1h --limit-consumer-max-pending 50 --metadata a=b --tag fast";
const EVERY_CONSUMER_OPTION: &str = "--description d --deliver 2 --ack all --replay original \
    --filter s.a --filter s.b --backoff linear --backoff-steps 3 --max-deliver 9 --max-pending 7 \
    --headers-only --sample 50 --inactive-threshold 1h --memory --replicas 1 --metadata a=b --pause 1h";

/// The configuration, less the server's own notes.
fn config(world: &World, what: &str) -> Value {
    let (noun, names) = what.split_once(' ').unwrap();
    let mut config = world.json(&format!("{noun} info {names}"))["config"].take();
    config["metadata"].as_object_mut().unwrap().retain(|key, _| !key.starts_with("_nats."));
    config
}

/// Edits with `flags`, and checks that just `changes` came of it. Null is a removal.
#[track_caller]
fn changes_only(world: &World, what: &str, flags: &str, changes: Value) {
    let mut expected = config(world, what);
    world.ok(&format!("{} {flags} -f", what.replacen(' ', " edit ", 1)));
    let mut found = config(world, what);
    expected.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    for config in [&mut expected, &mut found] {
        config.as_object_mut().unwrap().retain(|_, value| !value.is_null() && *value != false);
    }
    assert_eq!(found, expected, "{flags}");
}

on_both_brokers! {
    fn a_stream_keeps_every_other_option(world) {
        world.ok("stream add ORIGIN --subjects o");
        let batches = if world.server.is_some() { "--allow-batch --allow-fast" } else { "" };
        world.ok(&format!("stream add S {EVERY_STREAM_OPTION} {batches}"));
        changes_only(world, "stream S", "--max-msgs 91", json!({"max_msgs": 91}));
        world.write("one.yaml", "description: e");
        changes_only(world, "stream S", "--config one.yaml", json!({"description": "e"}));
        changes_only(world, "stream S", "--ack", json!({"no_ack": null}));
        changes_only(world, "stream S", "--no-ack", json!({"no_ack": true}));
        changes_only(world, "stream S", "--subject-del-markers-ttl 0", json!({"subject_delete_marker_ttl": null}));
        let removals = [
            ("republish", "republish"), ("transform", "subject_transform"),
            ("discard-per-subject", "discard_new_per_subject"), ("allow-direct", "allow_direct"),
            ("allow-rollup", "allow_rollup_hdrs"), ("allow-batch", "allow_atomic"), ("allow-fast", "allow_batched"),
        ];
        for (flag, key) in removals.into_iter().take(if batches.is_empty() { 5 } else { 7 }) {
            assert!(![json!(null), json!(false)].contains(&config(world, "stream S")[key]), "{key}");
            changes_only(world, "stream S", &format!("--no-{flag}"), json!({ key: null }));
        }
        // What no server lets go of is refused, not reported as done.
        world.ok("stream edit S --deny-purge");
        world.run("stream edit S --no-deny-delete").exits(2);
        world.run("stream edit S --no-deny-purge").exits(2);
        world.ok("stream add LATER --subjects later --allow-schedules");
        world.run("stream edit LATER --no-allow-schedules").exits(2);
        world.ok("stream add ORPHAN --mirror ABSENT --allow-mirror-direct");
        changes_only(world, "stream ORPHAN", "--no-allow-mirror-direct", json!({"mirror_direct": null}));
        world.ok("stream add M --mirror ORIGIN --allow-mirror-direct");
        world.ok("stream edit M --no-mirror --subjects m");
        assert_eq!(config(world, "stream M")["mirror"], Value::Null);
        assert_eq!(world.json("pub m x -J")["stream"], "M");
    }

    fn a_consumer_keeps_every_other_option_and_its_place(world) {
        world.fill(3);
        let kinds = [
            ("pull", "--max-waiting 5 --max-pull-batch 6 --max-pull-expire 1m --max-pull-bytes 1M --pinned-groups g --pinned-ttl 1m"),
            ("push", "--target out --deliver-group g --flow-control --heartbeat 9s --bps 8000"),
        ];
        for (name, flags) in kinds {
            let what = &format!("consumer S {name}");
            world.ok(&format!("consumer add S {name} {EVERY_CONSUMER_OPTION} {flags}"));
            changes_only(world, what, "--max-pending 8", json!({"max_ack_pending": 8}));
            changes_only(world, what, "--no-headers-only", json!({"headers_only": null}));
            changes_only(world, what, "--sample 0", json!({"sample_freq": null}));
            world.run(&format!("consumer edit S {name} --wait 5s")).exits(2).says("backoff");
            changes_only(world, what, "--backoff none", json!({"backoff": null}));
            changes_only(world, what, "--filter s.c", json!({"filter_subjects": null, "filter_subject": "s.c"}));
        }
        world.ok("consumer add S c");
        world.ok("consumer next S c");
        world.ok("consumer edit S c --wait 1m");
        assert_eq!(world.ok("consumer next S c --raw"), "2\n");
        world.write("fixed.yaml", "ack_policy: all");
        world.run("consumer edit S c --config fixed.yaml").exits(2).says("ack policy");
        world.run("consumer add S d --heartbeat 10s").exits(2);
    }

    fn dry_runs_and_rehearsals_change_nothing(world) {
        world.fill(3);
        world.ok("consumer add S c");
        let outcome = world.run("stream edit S --max-msgs 1 --dry-run --json").exits(7).says("discard");
        let field = json!({"field": "max_msgs", "from": -1, "to": 1});
        let change = json!({"action": "update", "kind": "stream", "name": "S", "fields": [field]});
        assert_eq!(serde_json::from_str::<Value>(&outcome.stdout).unwrap(), json!({"changes": [change]}));
        assert!(world.run("consumer edit S c --wait 1m --dry-run").exits(7).stdout.contains("30s"));
        assert_eq!(world.json("consumer edit S c --wait 30s --dry-run"), json!({"changes": []}));
        assert_eq!(world.json("consumer add S d --wait 1s --validate")["ack_wait"], 1_000_000_000);
        world.ok("stream add T --subjects t --max-age 1d --output t.json");
        assert_eq!((world.messages_in("S"), world.json("stream ls")), (3, json!(["S"])));
        assert_eq!(world.json("consumer ls S"), json!(["c"]));
        assert_eq!(world.json("stream add --config t.json")["config"]["max_age"], 86_400_000_000_000_u64);
    }

    fn an_editor_changes_and_removes_settings(world) {
        world.ok("stream add ORIGIN --subjects o");
        world.ok(&format!("stream add S {EVERY_STREAM_OPTION}"));
        let edit = |line: &str, script: &str| {
            world.write("editor.sh", format!("sed '{script}' \"$1\" > edited && cat edited > \"$1\""));
            let mut command = world.command(line);
            command.env("EDITOR", "/bin/sh editor.sh").env("PATH", "/usr/bin:/bin");
            Terminal::start(command).exits(0)
        };
        let mut expected = config(world, "stream S");
        assert!(edit("stream edit S -i", "").contains("unchanged"));
        edit("stream edit S -i", "s/^max_age: 1h/max_age: 2h/; /^republish/d");
        expected["max_age"] = json!(7_200_000_000_000_u64);
        expected.as_object_mut().unwrap().shift_remove("republish");
        assert_eq!(config(world, "stream S"), expected);
        world.ok("consumer add S c --filter t.a");
        edit("consumer edit S c -i", "s/^# description:/description: new/; s/t.a/t.b/");
        let consumer = config(world, "consumer S c");
        assert!(consumer["description"] == "new" && consumer["filter_subject"] == "t.b", "{consumer}");
        world.run("stream edit S -i").exits(2).says("terminal");
    }
}
