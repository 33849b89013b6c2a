//! `pub --atomic`.

use serde_json::{Value, json};

use crate::support::{World, numbers};

on_both_brokers! {
    fn a_batch_is_stored_whole(world) {
        world.ok("stream add S --subjects s.> --allow-batch");
        let summary = world.pipe(numbers(1..=1000), "pub s.a --atomic --send-on newline").exits(0).stdout;
        assert!(summary.starts_with("Stored 1,000 messages in Stream: S Last Sequence: 1000 Batch: "), "{summary}");
        assert_eq!(world.ok("sub s.a --all -T --raw"), numbers(1..=1000));

        let ack = world.json("pub s.{{Count}} x --atomic --count 3");
        assert_eq!((&ack["seq"], &ack["count"]), (&json!(1003), &json!(3)));
        assert_eq!(world.json("stream get S 1001")["headers"]["Nats-Batch-Id"][0], ack["batch"]);
        assert_eq!(world.json("pub s.a alone --atomic")["count"], 1);
        world.pipe("", "pub s.a --atomic --lines").exits(0).says("Published 0 messages");
    }

    fn a_batch_that_fails_says_that_nothing_was_stored(world) {
        world.ok("stream add S --subjects s.> --allow-batch --max-msg-size 1KB");
        world.ok("stream add T --subjects t");
        let line = |subject: &str| format!("{}\n", json!({ "subject": subject }));
        let stale = format!("{}\n", json!({"subject": "s.b", "headers": {"Nats-Expected-Last-Subject-Sequence": "9"}}));
        let failures = [
            (numbers(1..=1001), "s.a --lines", 1, "too large"),
            (format!("a\n{}\nc\n", "x".repeat(2000)), "s.a --lines", 1, "line 2: the stream refused"),
            (numbers(1..=2), "t --lines", 1, "natsy stream edit T --allow-batch"),
            (line("s.a") + "nonsense\n", "--jsonl", 2, "line 2"),
            (line("s.a") + &line("other") + &line("s.a"), "--jsonl", 3, "line 2: no stream captures other"),
            (line("s.a") + &line("other"), "--jsonl", 3, "no stream captures other"),
            (line("s.a") + &stale, "--jsonl", 6, "wrong last sequence"),
            (String::new(), "s.a x --count 1000000000", 2, "at most 100,000 messages"),
        ];
        for (input, arguments, code, cause) in failures {
            world.pipe(input, &format!("pub --atomic {arguments}")).exits(code).says(cause).says("nothing was stored");
        }
        assert_eq!((world.messages_in("S"), world.messages_in("T")), (0, 0));

        world.ok("pub s.a x --atomic --count 2 --id {{Count}}");
        world.run("pub s.a x --atomic --count 3 --id {{Count}}").exits(6).says("nothing was stored");
        assert_eq!(world.messages_in("S"), 2);
    }

    fn the_messages_of_a_stored_batch_can_be_published_again(world) {
        world.ok("stream add S --subjects s --allow-batch");
        world.ok("pub s {{Count}} --atomic --count 2");
        let stored = world.ok("stream view S --json");
        world.pipe(&stored, "pub -J --jsonl").exits(0);
        let ack: Value = serde_json::from_str(&world.pipe(&stored, "pub --atomic --jsonl --json").exits(0).stdout).unwrap();
        assert_eq!(ack["seq"], 6);
    }
}

#[test]
#[ignore = "needs nats-server-2.9"]
fn a_server_that_would_ignore_the_headers_is_sent_nothing() {
    let world = World::with_oldest_server();
    world.ok("stream add S --subjects s.>");
    for line in [
        "pub s.a x --atomic",
        "pub s.a x --schedule-after 1s --schedule-dest s.b",
        "counter incr s.a",
    ] {
        world.run(line).exits(1).says("needs nats-server 2.12");
    }
    assert_eq!(world.messages_in("S"), 0);
}
