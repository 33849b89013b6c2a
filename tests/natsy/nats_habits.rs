//! Command lines and files that the `nats` CLI takes, and that must mean the same here.

use serde_json::json;

use crate::support::{World, eventually_equal, numbers};

on_both_brokers! {
    fn sub_acknowledges_on_a_push_consumers_target(world) {
        world.fill(3);
        for (name, settings, flags) in [("lone", "--flow-control", ""), ("shared", "--deliver-group G", "--queue G")] {
            world.ok(&format!("consumer add S {name} --target to.{name} {settings}"));
            assert_eq!(world.ok(&format!("sub to.{name} {flags} --ack --raw --count 2")), numbers(1..=2));
            assert_eq!(world.json(&format!("consumer info S {name}"))["ack_floor"]["stream_seq"], 2);
            assert_eq!(world.json(&format!("sub to.{name} {flags} --ack --count 1"))["seq"], 3);
            eventually_equal(json!(0), || world.json(&format!("consumer info S {name}"))["num_ack_pending"].take());
        }
        world.ok("consumer add S unacked --target to.unacked --ack none");
        assert_eq!(world.ok("sub to.unacked --ack --raw --count 3"), numbers(1..=3));
        world.run("sub s.a --all --ack").exits(2).says("--durable");
    }

    fn the_manuals_consumers_are_created(world) {
        world.fill(1);
        assert_eq!(world.json("consumer add S all --pull --filter '' --defaults")["num_pending"], 1);
        world.run("consumer add S all").exits(0).says("is unchanged");
        world.run("consumer edit S all --filter ''").exits(2);
        let line = "consumer add S slow --wait 30s --max-deliver 5 --backoff linear --backoff-steps 3";
        world.run(line).exits(0).says("backoff sets the ack wait, so it is 1m and not 30s");
        world.run(line).exits(0).says("is unchanged");
    }

    fn a_reply_may_hold_the_request_and_a_token_is_one_argument(world) {
        let ask = |arguments: &[&str], subject: &str, body: &str| {
            let mut command = world.command("reply a.* --count 1");
            command.args(arguments);
            let responder = crate::support::Running::start(command);
            responder.wait_for_stderr("Listening");
            let reply = world.pipe(body, &format!("request {subject} --raw")).exits(0).stdout;
            responder.finish().exits(0);
            reply
        };
        assert_eq!(ask(&["got {{.Request}}"], "a.b", "{{Count}}"), "got {{Count}}\n");
        assert_eq!(ask(&["--command", "printf %s \"$NATS_REQUEST_BODY\""], "a.b", "x y"), "x y\n");
        assert_eq!(ask(&["--command", "# it's a comment\nprintf %s a#{{1}}"], "a.b", ""), "a#b\n");
        world.run("reply a --command 'cat <<END {{1}}'").exits(2).says("after <<");
        let command = r#"printf '[%s]' {{1}} 'a {{1}}' "b {{.Request}}" "$(printf '<%s>' {{Request}})""#;
        assert_eq!(
            ask(&["--command", command], "a.$(id);\"`id`", "* '"),
            "[$(id);\"`id`][a $(id);\"`id`][b * '][<* '>]\n"
        );
    }

    fn values_are_spelled_as_in_the_manual(world) {
        let stream = world.json("stream add S --subjects s.> --storage m --dupe-window=0s");
        assert_eq!([&stream["config"]["storage"], &stream["config"]["duplicate_window"]], [&json!("memory"), &json!(120_000_000_000_u64)]);
        ["a", "a", "b", "c"].iter().for_each(|token| drop(world.ok(&format!("pub s.{token} {token}{{{{.Cnt}}}} -J"))));
        assert_eq!(world.ok("sub s.> --all -T --raw -I s.a,s.b"), "c1\n");
        assert_eq!(world.json("consumer add S c --deliver subject --deliver-group ''")["num_pending"], 3);
        world.ok("consumer next S c --no-ack --term");
        assert_eq!(world.json("consumer info S c")["num_ack_pending"], 0);
        world.ok("kv add K");
        assert_eq!(world.json("kv add M --source KV_K")["config"]["sources"], json!(["K"]));
        assert_eq!(world.json("errors ls '^THERE.*no such stream$'")[0]["code"], 10059);
    }

    fn a_republish_or_transform_needs_a_destination(world) {
        world.fill(1);
        for line in ["stream edit S --republish-headers", "stream add T --subjects t --transform-source t", "kv add K --republish-source >"] {
            world.run(line).exits(2).says("destination");
        }
        assert_eq!(world.json("stream ls --all"), json!(["S"]));
    }

    fn invert_turns_the_subject_round_too(world) {
        world.fill(1);
        world.ok("stream add T --subjects t");
        assert_eq!(world.json("stream find --subject s.a"), json!(["S"]));
        assert_eq!(world.json("stream find --subject s.a --invert"), json!(["T"]));
    }

    fn a_stream_with_sources_drops_duplicates_on_its_own_subjects(world) {
        world.fill(1);
        for _ in 0..2 {
            world.ok("stream add A --source S --subjects a");
            world.ok("pub a x --id same");
        }
        assert_eq!(world.json("pub a x --id same")["duplicate"], true);
    }

    fn taking_all_replies_waits_out_the_timeout(world) {
        let responders = ["--queue a quick", "--queue b --command 'sleep 1.5; echo slow'"].map(|it| world.spawn(&format!("reply q {it}")));
        responders.iter().for_each(|it| it.wait_for_stderr("Listening"));
        assert_eq!(world.ok("request q x --replies 0 --timeout 3s --raw --translate '/usr/bin/tr a-z A-Z'"), "QUICK\nSLOW\n\n");
    }

    fn a_lifetime_that_the_bucket_lengthens_gets_a_note(world) {
        world.ok("kv add B --history 2 --marker-ttl 5s");
        world.run("kv create B k v --ttl 1s").exits(0).says("It will last 5s");
        assert!(!world.run("kv create B l v --ttl 5s").exits(0).stderr.contains("will last"));
    }

    fn consumer_sub_acknowledges_what_it_prints(world) {
        world.fill(2);
        world.ok("consumer add S c");
        let reader = world.subscriber("consumer sub S c --raw");
        eventually_equal(json!(2), || world.json("consumer info S c")["ack_floor"]["stream_seq"].take());
        assert_eq!(reader.stop(rustix::process::Signal::INT).exits(130).stdout, numbers(1..=2));
        world.run("consumer sub S c --deliver-group G").exits(6);
    }
}

#[test]
fn unquoted_yaml_is_text_as_typed_where_a_setting_is_text() {
    let world = World::local();
    let settings = "subjects: [s], description: 1.10, max_msgs: 1_000, max_bytes: 0x1000, metadata: {a: 0x1F, b: 1_000, c: +5, d: True, 0x2: 1e3}";
    world.write("s.yaml", format!("{{{settings}}}"));
    world.write("all.yaml", format!("streams: [{{name: S, {settings}}}]"));
    let config = world.json("stream add S --config s.yaml")["config"].take();
    for (key, text) in [("a", "0x1F"), ("b", "1_000"), ("c", "+5"), ("d", "True"), ("0x2", "1e3")] {
        assert_eq!(config["metadata"][key], text);
    }
    assert_eq!(
        [&config["description"], &config["max_msgs"], &config["max_bytes"]],
        [&json!("1.10"), &json!(1000), &json!(4096)]
    );
    world.run("apply all.yaml").exits(0).says("Nothing to change");
}

#[test]
fn flags_that_conflict_do_so_on_either_side_of_the_command() {
    let world = World::local();
    world.run("--no-context stream ls --context x").exits(2).says("cannot be used with");
    world.run("--tls-first stream ls -s x --no-tlsfirst").exits(2).says("cannot be used with");
}

#[test]
fn adding_to_a_context_never_replaces_it_with_another() {
    let world = World::local();
    world.ok("context add a -s one.test");
    world.ok("context add b -s two.test");
    world
        .run("context add b --context a --inbox-prefix mine")
        .exits(0)
        .says("nothing is taken from a");
    let shown = world.ok("context info b");
    assert!(shown.contains("two.test") && shown.contains("mine"), "{shown}");
}

#[test]
fn a_command_that_only_nats_has_says_what_to_use() {
    let world = World::local();
    world.run("auth op add x").exits(2).says("natsy has no `auth operator`").says("nsc");
    world.run("audit gather").exits(2).says("natsy doctor");
    world
        .run("srv raft rescue --json")
        .exits(2)
        .says(r#""kind":"usage""#)
        .says("server cluster rescue");
    assert_eq!(
        world.json("errors ls stream code -R")[0],
        *world.json("errors ls stream").as_array().unwrap().last().unwrap()
    );
}
