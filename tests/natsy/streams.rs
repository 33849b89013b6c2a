use serde_json::json;

use crate::support::{World, numbers};

on_both_brokers! {
    fn add_is_safe_to_repeat(world) {
        world.ok("stream add S --subjects a,b --max-age 1m");
        world.run("stream add S --subjects b --subjects a --max-age 60s --max-msgs -1 --defaults").exits(0).says("unchanged");
        world.run("stream add S --subjects a,b --max-age 1d").exits(6).says("max_age: 1m -> 1d");
    }

    fn edit_changes_only_what_is_named(world) {
        let mut expected = world.json("stream add S --subjects a --description d --max-bytes 1M --deny-delete --metadata k=v")["config"].take();
        expected["max_age"] = json!(60_000_000_000_u64);
        expected["duplicate_window"] = json!(60_000_000_000_u64);
        expected["allow_direct"] = json!(false);
        assert_eq!(world.json("stream edit S --max-age 1m --no-allow-direct")["config"], expected);
        let shown = world.ok("stream edit S --max-bytes unlimited");
        assert!(shown.contains("1 MiB") && shown.contains("unlimited"), "{shown}");
        world.run("stream edit S --max-bytes 0").exits(0).says("unchanged");
    }

    fn losing_data_needs_force_without_a_terminal(world) {
        world.fill(10);
        world.ok("consumer add S c");
        let lossy = ["stream rm S", "stream purge S", "stream edit S --max-msgs 9", "stream edit S --max-msgs-per-subject 9", "consumer rm S c", "consumer reset S c"];
        for line in lossy {
            world.run(line).exits(2).says("--force");
        }
        world.ok("stream edit S --max-msgs 10 --max-age 1h");
        assert_eq!(world.messages_in("S"), 10);
        assert_eq!(world.json("consumer rm S c -f"), json!({"deleted": "c"}));
        assert_eq!(world.json("stream rm S -f"), json!({"deleted": "S"}));
        assert_eq!((world.ok("stream ls"), world.json("stream ls")), (String::new(), json!([])));
    }

    fn purge_takes_no_more_than_it_is_told(world) {
        world.fill(10);
        world.ok("pub s.b other -J");
        for (flags, purged) in [("--seq 1", 0), ("--subject s.b", 1), ("--seq 3", 2), ("--keep 3", 5)] {
            assert_eq!(world.json(&format!("stream purge S -f {flags}")), json!({ "purged": purged }), "{flags}");
        }
        assert_eq!(world.ok("stream view S --raw"), numbers(8..=10));
    }

    fn stored_messages_are_got_and_viewed(world) {
        world.fill(1200);
        assert!(world.ok("stream get S 1100").starts_with("[#1100] Received on \"s.a\""));
        assert_eq!(world.json("stream get S --last-for s.a")["data"], "1200");
        assert_eq!(world.ok("stream view S 3 --id 5 --raw"), numbers(5..=7));
        world.run("stream get S 1201").exits(3).says("no message 1201");
    }

    fn a_missing_stream_is_a_json_error_with_a_suggestion(world) {
        world.ok("stream add ORDERS --subjects a");
        let outcome = world.run("stream info ORDRES --json").exits(3).says("did you mean ORDERS?");
        let error = &serde_json::from_str::<serde_json::Value>(&outcome.stderr).unwrap()["error"];
        assert_eq!((&error["kind"], &error["code"], &*outcome.stdout), (&json!("not_found"), &json!(10059), ""));
    }
}

#[test]
fn bad_arguments_name_their_cause_and_create_nothing() {
    let world = World::local();
    let cases = [
        ("stream add a.b --subjects a", "contains '.'"),
        ("stream add S --subjects a..b", "empty token"),
        ("stream add S --subjects ''", "is empty"),
        ("stream add S --subjects a --max-age 60", "write 60s"),
        ("stream add S --subjects a --max-bytes 1X", "not a size"),
        ("stream add S --subjects a --max-msg-size 2G", "at most 2147483647"),
        ("stream add S --subjects a --replicas unlimited", "cannot be unlimited"),
        ("stream add S", "--subjects"),
        ("stream edit S", "no setting"),
        ("stream rm '' -f", "is empty"),
        ("stream purge S -f --subject ''", "is empty"),
        ("stream purge S -f --seq 0", "at least 1"),
        ("consumer add S", "a stream and a name"),
        ("consumer add S c --deliver soon", "expected all"),
        ("pub a.* x", "wildcard"),
        ("pub a x -H 'a b:c'", "not a header name"),
        ("pub a x -H 'a:b\r\nPUB'", "line break"),
        ("pub a x --id same --count 2", "template"),
        ("sub a -T", "no end"),
        ("sub a --all --new", "cannot be used"),
        ("stream ls --nonsense --json", r#"{"error":{"kind":"usage""#),
    ];
    for (line, cause) in cases {
        assert_eq!(world.run(line).exits(2).says(cause).stdout, "");
    }
    assert!(!world.path(".local").exists());
}
