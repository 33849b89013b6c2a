//! Slips that a new user makes, and what must then be said.

use std::io::Read;

use crate::support::{Running, World, eventually};

fn close_stdout_after_a_byte(world: &World, line: &str) -> Running {
    let (running, mut stdout) = Running::start_unread(world.command(line));
    stdout.read_exact(&mut [0]).unwrap();
    running
}

on_both_brokers! {
    fn a_closed_pipe_ends_an_idle_reader(world) {
        world.fill(1);
        close_stdout_after_a_byte(world, "sub s.a --all").finish().exits(0);
        close_stdout_after_a_byte(world, "sub s.a --durable d --ack").finish().exits(1).says("stdout was closed");
    }

    fn a_closed_pipe_costs_a_worker_no_jobs(world) {
        world.ok("stream add J --subjects j --retention workqueue");
        world.ok("pub j job -J --count 3");
        let worker = close_stdout_after_a_byte(world, "work J w --attempts 1 -T -- /usr/bin/yes");
        worker.finish().exits(1).says("their messages are given back");
        assert_eq!(world.messages_in("J"), 3);
    }

    fn a_closed_pipe_ends_an_idle_watcher_of_events_or_requests(world) {
        world.fill(1);
        world.ok("stream add DEAD --subjects dead");
        world.ok("consumer add S c");
        for (line, ready) in [("events", "Subscribing"), ("reply q a", "Listening"), ("dlq collect S c --to dead", "Collecting")] {
            let (running, stdout) = Running::start_unread(world.command(line));
            running.wait_for_stderr(ready);
            drop(stdout);
            running.finish().exits(0);
        }
    }

    fn a_wrong_subject_gets_the_one_that_was_meant(world) {
        world.ok("stream add ORDERS --subjects orders.>");
        for line in ["pub ORDERS x -J", "sub ORDERS --all"] {
            world.run(line).exits(3).says("ORDERS is a stream, not a subject: it captures orders.>");
        }
        for line in ["pub oders.eu.new x -J", "sub oders.eu.new --all"] {
            world.run(line).exits(3).says("did you mean orders.eu.new?");
        }
        world.run("pub payments.new x -J").exits(3).says("create one");
    }

    fn a_reader_that_leaves_after_everything_was_written_is_a_failure(world) {
        world.fill(5);
        // natsy looks for only a moment, which a busy machine may miss.
        let mut names = 0..;
        eventually(|| {
            let line = format!("sub s.a --durable d{} --ack -T --raw", names.next().unwrap());
            let outcome = close_stdout_after_a_byte(world, &line).finish();
            outcome.stderr.contains("stdout was closed").then_some(outcome).ok_or("it ended first".into())
        }).exits(1);
    }

    fn settings_that_would_keep_nothing_get_a_note(world) {
        world.ok("stream add ORDERS --subjects orders");
        for (flags, note) in [
            ("A --subjects a --max-bytes 10", "only 10 B"),
            ("B --subjects b --max-age 604ms", "after only 604ms"),
            ("C --subjects c --retention interest", "until it has a consumer"),
            ("D --subjects d*", "d* is plain text"),
            ("E --mirror ORDRES", "did you mean ORDERS?"),
        ] {
            world.run(&format!("stream add {flags}")).exits(0).says(note);
        }
        assert_eq!(world.run("stream add F --source ORDERS --max-bytes 1M").exits(0).stderr.lines().count(), 1);
    }

    fn a_reader_at_the_end_is_told_what_is_unacknowledged(world) {
        world.fill(2);
        world.ok("sub s.a --durable d -T");
        world.run("sub s.a --durable d --ack -T").exits(0).says("awaits acknowledgements for 2");
        world.ok("consumer add S once --max-deliver 1");
        world.run("sub --durable once -T").exits(0).says("only once");
    }

    fn the_other_kind_of_bucket_is_recognised(world) {
        world.ok("object add files");
        world.run("kv put files a b").exits(3).says("files is a bucket for `natsy object`");
        world.run("stream rm OBJ_files").exits(2).says("(the object bucket files)");
    }

    fn swapped_names_are_pointed_out(world) {
        world.fill(1);
        world.run("consumer info worker S").exits(3).says("the stream comes first: S worker");
    }

    fn an_empty_stdin_is_pointed_out(world) {
        world.ok("kv add B");
        world.pipe("", "kv put B k").exits(0).says("Nothing came on stdin");
        world.pipe("", "pub s").exits(0).says("Nothing came on stdin");
    }

    fn discarding_old_messages_asks_once_a_stream_is_over_its_limit(world) {
        world.fill(3);
        world.ok("stream edit S --discard new");
        world.ok("stream edit S --max-msgs 2 --force");
        world.ok("stream edit S --description unrelated");
        world.run("stream edit S --discard old").exits(2).says("discard the messages past max_msgs");
    }

    fn a_counted_worker_fails_if_a_job_still_does(world) {
        world.fill(1);
        world.run("work S w --count 1 -- /bin/false").exits(1).says("1 message failed and not yet retried");
    }

    fn a_consumer_that_will_get_nothing_says_so(world) {
        world.fill(5);
        world.run("consumer add S typo --filter t.>").exits(0).says("matches nothing");
        world.run("consumer add S far --deliver 60").exits(0).says("waits for sequence 60");
        assert!(world.run("consumer explain S far --json").exits(7).stdout.contains("starts_past_end"));
    }
}

#[test]
fn a_misplaced_url_is_not_echoed_with_its_password() {
    for flag in ["", "--json"] {
        let refused =
            World::local().run(&format!("stream ls nats://bob:hunter2@127.0.0.1:1 {flag}"));
        assert!(!refused.exits(2).says("unexpected argument").stderr.contains("hunter2"));
    }
}

#[test]
fn an_unquoted_wildcard_gets_a_hint() {
    for line in
        ["sub orders.", "stream add S --subjects s. memory", "stream add S --subjects=s. -j"]
    {
        World::local().run(line).exits(2).says("if a subject ends in .>, quote it");
    }
}

#[test]
fn a_byte_order_mark_is_not_part_of_the_first_line() {
    let world = World::local();
    world.ok("stream add S --subjects s");
    world.pipe("\u{feff}a\r\nb\r\n", "pub s -J --lines").exits(0);
    assert_eq!(world.ok("sub s --all -T --raw"), "a\nb\n");
}

#[test]
fn a_setting_that_cannot_change_says_so() {
    for line in ["stream edit S --storage memory", "consumer edit S c --flow-control"] {
        World::local().run(line).exits(2).says("it is fixed at creation");
    }
}

#[test]
fn a_mistyped_command_gets_one_suggestion() {
    World::local().run("strem ls").exits(2).says("a similar subcommand exists: 'stream'");
}

#[test]
fn a_store_that_is_new_says_so_once() {
    let world = World::local();
    world.run("stream ls --store typo").exits(0).says("There was no store in typo");
    assert!(!world.run("stream ls --store typo").exits(0).stderr.contains("There was no store"));
}

#[test]
fn a_live_subscription_to_a_streams_name_gets_a_note() {
    let world = World::local();
    world.fill(1);
    world.run("sub S --wait 10ms").exits(0).says("`sub --stream S` reads it");
}

#[test]
fn a_comment_that_a_format_lacks_is_named_with_its_line() {
    let world = World::local();
    let commented = "{\n  // exported\n  \"name\": \"S\"\n}\n";
    world.write("s.json", commented);
    for line in ["stream add --config s.json", "apply s.json"] {
        world.run(line).exits(2).says("line 2: a comment must begin with #");
    }
    world.write("s.json", "{\"name\": \"S\", \"metadata\": { // ours\n \"a\": \"b\"}}");
    world.run("stream add --config s.json").exits(2).says("line 1: a comment");
    world.write("s.json", r#"{"name": "S", "description": "a \" // b"}"#);
    assert_eq!(world.json("stream add --config s.json")["config"]["description"], "a \" // b");
    world.write("s.yaml", "{name: T, description: 'a // b'}");
    assert_eq!(world.json("stream add --config s.yaml")["config"]["description"], "a // b");
    world.write(".config/nats/context/c.json", commented);
    world
        .run("stream ls --context c")
        .exits(2)
        .says("line 2: a context is JSON, which has no comments");
    world
        .pipe("# exported\n", "pub --jsonl")
        .exits(2)
        .says("line 1: not a JSON object: JSON Lines has no comments");
}

#[test]
fn a_folder_with_a_lock_of_its_own_is_no_store() {
    for names in [&["lock"][..], &["lock", "address"], &["lock", "streams/1/notes"]] {
        let world = World::local();
        names.iter().for_each(|name| world.write(&format!("mine/{name}"), "keep\n"));
        world.run("stream ls --store mine").exits(1).says("it is not a store");
        for name in names {
            assert_eq!(std::fs::read(world.path(&format!("mine/{name}"))).unwrap(), b"keep\n");
        }
    }
}

#[test]
fn a_suspended_job_is_pointed_out() {
    let world = World::local();
    world.fill(1);
    let worker = world.spawn("work S w --count 1 --job-timeout 3s -- /bin/sh -c 'kill -STOP $$'");
    worker.finish().exits(1).says("is suspended");
}

#[test]
fn a_probe_of_a_mistyped_store_fails_and_makes_none() {
    let world = World::local();
    for line in ["doctor", "metrics", "server check connection"] {
        let outcome = world.run(&format!("{line} --store typo")).exits(3);
        assert!((outcome.stdout + &outcome.stderr).contains("there is no store in typo"), "{line}");
    }
    assert!(!world.path("typo").exists());
}

#[test]
fn hints_name_the_dashes_and_the_settings_that_are_missing() {
    let world = World::local();
    world.run("run pytest").exits(2).says("put -- before");
    world.run("work S c ./job.sh").exits(2).says("put -- before");
    world.run("counter increment a").exits(3).says("stream add NAME --allow-counter");
    world.run("pub a x --schedule-after 1h --schedule-dest b").exits(3).says("--allow-schedules");
}
