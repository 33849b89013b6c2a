use std::time::Instant;

use serde_json::{Value, json};

use crate::support::{World, numbers};

on_both_brokers! {
    fn stdin_is_the_body_byte_for_byte(world) {
        world.ok("stream add S --subjects s");
        world.pipe("{{Count}}\r\n", "pub s -J").exits(0);
        world.pipe([0xff, 0, 10], "pub s -J").exits(0);
        world.pipe("ignored", "pub s {{Count}} --no-templates -J").exits(0);
        assert_eq!(world.json("stream get S 1")["data"], "{{Count}}\r\n");
        assert_eq!(world.json("stream get S 2")["data_base64"], "/wAK");
        assert_eq!(world.json("stream get S 3")["data"], "{{Count}}");
    }

    fn lines_are_stored_in_order(world) {
        world.ok("stream add S --subjects s");
        let input = numbers(1..=20_000).replace("0\n", "0\r\n");
        let summary = world.pipe(input.trim_end(), "pub s -J --lines").exits(0).stdout;
        assert_eq!(summary, "Stored 20,000 messages in Stream: S Last Sequence: 20000\n");
        assert_eq!(world.ok("sub s --all --raw -T"), numbers(1..=20_000));
    }

    fn a_line_is_confirmed_while_stdin_stays_open(world) {
        world.ok("stream add S --subjects s");
        let mut publisher = world.spawn("pub s --id id-{{Count}} --send-on newline --json");
        publisher.feed(b"one\n");
        publisher.wait_for_stdout("{\"stream\":\"S\",\"seq\":1}\n");
        publisher.finish().exits(0);
    }

    fn a_failure_names_the_unconfirmed_lines(world) {
        world.ok("stream add S --subjects s --max-msg-size 5");
        world.pipe("a\ntoo long\ntoo long\nb\ntoo long\n", "pub s -J --lines").exits(1).says("lines 2-3, 5 were not confirmed");
        world.pipe("{\"subject\":\"s\"}\nnonsense\n{}\n", "pub -J --jsonl").exits(2).says("line 2: not a JSON object").says("1 message confirmed");
        world.pipe(vec![b'x'; 2 << 20], "pub s --lines").exits(2).says("longer than the limit");
        world.pipe(vec![b'x'; 2 << 20], "pub s").exits(2).says("larger than");
        assert_eq!(world.messages_in("S"), 3);
    }

    fn refusals_have_their_exit_codes(world) {
        world.fill(1);
        world.run("pub s.a x -J -H Nats-Expected-Last-Sequence:7").exits(6);
        world.run("pub other x -J").exits(3).says("no stream captures other");
        let _listener = world.subscriber("sub other");
        world.run("pub other x -J").exits(3);
    }

    fn json_lines_go_out_and_back_in_whole(world) {
        world.ok("stream add S --subjects s.>");
        let lines = [
            r#"{"subject":"s.a","data":{"n":1.10},"headers":{"A":["1","2"],"Nats-Expected-Stream":"OLD"},"seq":9}"#,
            "",
            r#"{"subject":"s.b","data_base64":"/w=="}"#,
        ];
        world.pipe(format!("\u{feff}{}", lines.join("\r\n")), "pub -J --jsonl").exits(0);
        world.pipe(world.ok("stream view S --json"), "pub -J --jsonl").exits(0);
        let copies = world.ok("sub s.> --start-sequence 3 -T --json");
        let copies: Vec<Value> = copies.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!((&copies[0]["data"], &copies[0]["headers"]), (&json!(r#"{"n":1.10}"#), &json!({"A": ["1", "2"]})));
        assert_eq!((&copies[1]["subject"], &copies[1]["data_base64"]), (&json!("s.b"), &json!("/w==")));
    }

    fn jitter_spreads_the_messages_out(world) {
        world.ok("stream add S --subjects s");
        let started = Instant::now();
        world.ok("pub s x -J --count 41 --sleep 1ms --jitter 30ms");
        // Forty pauses come to 640 ms on average, and to under 250 ms less than once in a billion.
        assert!(started.elapsed().as_millis() > 250);
        assert_eq!(world.messages_in("S"), 41);
    }

    fn confirming_a_plain_pub_publishes_nothing_else(world) {
        let everything = world.subscriber("sub > --count 2");
        world.ok("pub a 1 --reply back");
        world.ok("pub b 2");
        let expected = "[#1] Received on \"a\" with reply \"back\"\n1\n\n[#2] Received on \"b\"\n2\n\n";
        assert_eq!(everything.finish().exits(0).stdout, expected);
    }
}
