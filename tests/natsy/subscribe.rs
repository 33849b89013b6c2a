use std::io::Read;
use std::time::Duration;

use rustix::process::Signal;

use crate::support::{Running, World, eventually_equal, numbers};

/// Fills stream S with far more than a pipe holds.
fn overfill(world: &World) {
    world.ok("stream add S --subjects s");
    world.ok("pub s '{{Count}} {{Random 1000 1000}}' -J --count 300");
}

fn leading_numbers(output: &str) -> String {
    output.lines().map(|line| format!("{}\n", line.split(' ').next().unwrap())).collect()
}

on_both_brokers! {
    fn start_flags_choose_the_first_message(world) {
        for (stream, retention) in [("L", "limits"), ("W", "workqueue")] {
            world.ok(&format!("stream add {stream} --subjects {stream}.* --retention {retention}"));
            for (subject, body) in [("a", 1), ("b", 2), ("a", 3), ("c", 4)] {
                world.ok(&format!("pub {stream}.{subject} {body} -J"));
            }
            let third = world.json(&format!("stream get {stream} 3"))["time"].to_string().replace('"', "");
            let cases = [
                ("--all", "1234"), ("--new", ""), ("--last", "4"), ("--last-per-subject", "234"), ("--since 1h", "1234"),
                (&format!("--since {third}"), "34"), ("--start-sequence 2", "234"), ("--start-sequence 9", ""),
            ];
            for (flag, expected) in cases {
                assert_eq!(world.ok(&format!("sub {stream}.* {flag} --raw -T")).replace('\n', ""), expected, "{stream} {flag}");
            }
            assert_eq!(world.ok(&format!("sub {stream}.b {stream}.c --all --raw -T")), "2\n4\n");
            assert_eq!(world.ok(&format!("consumer ls {stream}")), "");
        }
    }

    fn count_takes_exactly_that_many(world) {
        world.fill(1500);
        assert_eq!(world.ok("sub s.> --durable c --ack --raw --count 700"), numbers(1..=700));
        assert_eq!(world.json("consumer info S c")["delivered"]["consumer_seq"], 700);
        let rest = world.run("sub s.> --durable c --all --ack --raw -T").exits(0).says("resumes at sequence 701");
        assert_eq!(rest.stdout, numbers(701..=1500));
        world.run("sub s.> --durable c --count 1 --wait 100ms").exits(4);
        assert_eq!(world.ok("sub s.> --wait 100ms"), "");
    }

    fn a_subject_must_cover_its_consumer(world) {
        world.fill(1);
        world.ok("consumer add S c");
        world.run("sub s.a --durable c -T").exits(6).says("delivers s.>");
        assert_eq!(world.ok("sub > --durable c --raw -T"), "1\n");
    }

    fn a_blocked_stdout_keeps_messages_in_progress(world) {
        overfill(world);
        world.ok("consumer add S c --ack-wait 2s");
        let (reader, stdout) = Running::start_unread(world.command("sub s --durable c --ack --raw -T"));
        eventually_equal(true, || world.json("consumer info S c")["ack_floor"]["stream_seq"] != 0);
        std::thread::sleep(Duration::from_secs(3));
        // A second reader gets only what the first has not yet asked for.
        let rest = world.ok("sub s --durable c --ack --raw -T");
        let held = reader.reading(stdout).finish().exits(0).stdout;
        assert_eq!(leading_numbers(&held) + &leading_numbers(&rest), numbers(1..=300));
    }

    fn a_signal_leaves_unwritten_messages_to_the_next_reader(world) {
        overfill(world);
        world.ok("consumer add S c");
        let (reader, mut stdout) = Running::start_unread(world.command("sub s --durable c --ack --raw"));
        eventually_equal(true, || world.json("consumer info S c")["ack_floor"]["stream_seq"] != 0);
        reader.stop(Signal::TERM).exits(143);
        let mut output = String::new();
        stdout.read_to_string(&mut output).unwrap();
        output += &world.ok("sub s --durable c --ack --raw -T");
        assert_eq!(leading_numbers(&output), numbers(1..=300));
    }

    fn a_closed_pipe_fails_only_after_an_acknowledgement(world) {
        overfill(world);
        for (flags, code) in [("--all", 0), ("--durable c --ack", 1)] {
            let (reader, mut stdout) = Running::start_unread(world.command(&format!("sub s {flags}")));
            stdout.read_exact(&mut [0]).unwrap();
            drop(stdout);
            reader.finish().exits(code);
        }
    }

    fn messages_that_go_during_a_read_of_last_messages_do_not_end_it(world) {
        world.ok("stream add S --subjects s.* --max-msgs-per-subject 2");
        world.ok(&format!("pub s.{{{{Count}}}} '{{{{Count}}}} {}' -J --count 200", "x".repeat(30_000)));
        let (reader, mut stdout) = Running::start_unread(world.command("sub s.* --last-per-subject --raw -T"));
        stdout.read_exact(&mut [0]).unwrap();
        for seq in [150, 151] {
            world.ok(&format!("stream rmm S {seq} -f"));
        }
        // The last two subjects move past where the stream ended.
        for subject in [199, 200] {
            world.ok(&format!("pub s.{subject} '{subject} again' -J --count 2"));
        }
        let rest = reader.reading(stdout).finish().exits(0).stdout;
        let mut found = Vec::from_iter(leading_numbers(&format!("1{rest}")).lines().map(|it| format!("{it}\n")));
        found.dedup();
        assert_eq!(found.concat(), numbers(1..=149) + &numbers(152..=200));
    }

    fn dropped_core_messages_are_an_error(world) {
        let (reader, _unread) = Running::start_unread(world.command("sub s"));
        reader.wait_for_stderr("Subscribing");
        world.ok("pub s x --count 90000");
        reader.finish().exits(1).says("dropped");
    }

    fn deleting_the_consumer_ends_its_reader(world) {
        world.fill(1);
        let reader = world.subscriber("sub s.> --durable c --ack");
        reader.wait_for_stdout("[#1]");
        world.ok("consumer rm S c -f");
        reader.finish().exits(3);
    }

    fn reports_count_each_message_once(world) {
        let last = |running: crate::support::Running| -> serde_json::Value {
            running.finish().exits(0).stdout.lines().last().unwrap().parse().unwrap()
        };
        let row = |subject, messages: u64| serde_json::json!({"subject": subject, "messages": messages, "bytes": 2 * messages});
        let subjects = world.subscriber("sub a.> --report-subjects --report-top 1 -I a.no --count 4 --json");
        let overlapping = world.subscriber("sub a.* *.x --report-subscriptions -I a.no --count 7 --json");
        for line in ["pub a.no 12 --count 5", "pub a.x 12 --count 3", "pub a.y 12"] {
            world.ok(line);
        }
        let report = last(subjects);
        assert!(report["messages"] == 4 && report["subjects"] == serde_json::json!([row("a.x", 3)]), "{report}");
        assert_eq!(last(overlapping)["subjects"], serde_json::json!([row("a.*", 4), row("*.x", 3)]));
        world.fill(3);
        assert!(world.ok("sub s.> --all -T --report-subjects").contains("3 messages, 3 B, on 1 subject"));
        world.subscriber("sub a --graph").wait_for_stdout("0 messages");
        world.run("sub a --report-top 3").exits(2);
    }

    fn a_request_is_printed_with_its_reply(world) {
        let watcher = world.subscriber("sub ask.* --match-replies --raw --count 4 --timeout 2s");
        let repliers = ["ask.a", "other"].map(|it| world.spawn(&format!("reply {it} re-{it}")));
        repliers.iter().for_each(|it| it.wait_for_stderr("Listening"));
        for line in ["request other x", "pub ask.b plain", "request ask.a answered", "pub ask.b unanswered --reply _INBOX.nobody"] {
            world.ok(line);
        }
        assert_eq!(watcher.finish().exits(0).stdout, "plain\nanswered\nre-ask.a\nunanswered\n");
    }

    fn direct_gets_read_and_follow_a_stream_without_a_consumer(world) {
        world.fill(2500);
        world.ok("pub s.b last -J -H Mine:1");
        assert_eq!(world.ok("sub s.a --direct -T --raw"), crate::support::numbers(1..=2500));
        assert_eq!(world.json("sub s.b s.c --direct -T"), world.json("stream get S 2501"));
        let follower = world.subscriber("sub s.> --direct --last --count 2 --raw");
        follower.wait_for_stdout("last");
        assert_eq!(world.json("consumer ls S"), serde_json::json!([]));
        world.ok("pub s.a new -J");
        assert_eq!(follower.finish().exits(0).stdout, "last\nnew\n");
        world.ok("stream add T --subjects t --no-allow-direct");
        world.run("sub t --direct").exits(6).says("--allow-direct");
    }
}
