use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::World;

const FILE: &str = "\
streams:
  - name: ORDERS
    subjects: [orders.>]
    max_age: 30d
    max_bytes: 1GiB
    republish: {dest: seen.>}
    metadata: {team: '007'}
    consumers:
      - name: billing
        filter_subjects: [orders.paid]
        ack_wait: 1m
      - name: mail
        backoff: [1s, 90s]
        max_deliver: 5
        max_ack_pending: unlimited
  - name: COPY
    mirror: ORDERS
  - name: ALL
    sources: [ORDERS]
    allow_direct: false
kv:
  - name: config
    history: 5
    ttl: 1m
objects:
  - name: files
";

/// "action kind name" of each change.
fn changes(world: &World, flags: &str, code: i32) -> Vec<String> {
    let outcome = world.run(&format!("apply n.yaml --json {flags}")).exits(code);
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let words =
        |it: &Value| ["action", "kind", "name"].map(|key| it[key].as_str().unwrap()).join(" ");
    report["changes"].as_array().unwrap().iter().map(words).collect()
}

on_both_brokers! {
    fn a_consumer_that_the_server_made_for_a_mirror_is_neither_dumped_nor_pruned(world) {
        world.ok("stream add Q --subjects q --retention workqueue");
        world.ok("stream add M --mirror Q");
        world.ok("pub q x -J");
        crate::support::eventually_equal(1, || world.messages_in("M"));
        let dump = world.ok("dump");
        world.pipe(&dump, "apply - --prune --dry-run").exits(0);
        World::local().pipe(&dump, "apply -").exits(0);
    }

    fn a_file_is_applied_once_and_drift_is_mended(world) {
        world.write("n.yaml", FILE);
        assert_eq!(changes(world, "--dry-run", 7).len(), 7);
        assert_eq!(world.json("stream ls --all"), json!([]));
        assert_eq!(changes(world, "", 0).len(), 7);
        assert!(changes(world, "", 0).is_empty() && changes(world, "--dry-run --prune", 0).is_empty());
        assert_eq!(world.json("stream info KV_config")["config"]["max_msgs_per_subject"], 5);

        world.ok("stream edit ORDERS --max-age 1d --description by-hand");
        world.write("n.yaml", FILE.replace("ack_wait: 1m", "ack_wait: 2m").replace("history: 5", "history: 6"));
        let plan = world.run("apply n.yaml --dry-run").exits(7).stdout;
        assert!(plan.contains("max_age: 1d -> 30d") && plan.contains("history: 5 -> 6"), "{plan}");
        assert_eq!(changes(world, "", 0), ["update stream ORDERS", "update kv config", "update consumer billing"]);
        assert_eq!(world.json("consumer info ORDERS billing")["config"]["ack_wait"], 120_000_000_000_i64);
        assert!(changes(world, "--dry-run", 0).is_empty());
    }

    fn nothing_is_lost_without_prune_and_a_confirmation(world) {
        world.fill(3);
        world.ok("stream add OLD --subjects old");
        world.ok("consumer add S c");
        world.write("n.yaml", "streams: [{name: S, subjects: [s.>], max_msgs: 1}]");
        world.run("apply n.yaml").exits(2).says("a lossy update of stream S");
        world.write("n.yaml", "streams: [{name: S, subjects: [s.>]}]");
        world.run("apply n.yaml").exits(0).says("stream OLD");
        assert_eq!(changes(world, "--prune --dry-run", 7), ["delete stream OLD", "delete consumer c"]);
        world.write("n.yaml", "streams: [{name: NEW}, {name: S, subjects: [s.>], storage: memory}]");
        world.run("apply n.yaml --force").exits(6).says("recreate stream S");
        world.run("apply n.yaml --prune").exits(2).says("--force");
        assert_eq!((world.json("stream ls --all"), world.messages_in("S")), (json!(["OLD", "S"]), 3));
        assert_eq!(changes(world, "--prune -f", 0), ["delete stream OLD", "recreate stream S", "create stream NEW"]);
        assert_eq!(world.json("stream info S")["config"]["storage"], "memory");
    }

    fn a_subject_can_move_between_streams(world) {
        for file in ["[{name: A, subjects: [a]}, {name: B, subjects: [b, c]}]", "[{name: A, subjects: [a, c]}, {name: B, subjects: [b]}]"] {
            world.write("n.yaml", format!("streams: {file}"));
            assert_eq!(changes(world, "", 0).len(), 2);
        }
    }

    fn the_whole_file_is_checked_first(world) {
        for (from, to, code, why) in [
            ("max_deliver", "max_delivery", 2, "line 14: \"max_delivery\": there is no such setting"),
            ("ttl: 1m", "ttl: 60", 2, "line 24"),
            ("history: 5", "history: 500", 2, "line 22: the history"),
            ("objects:", "object:", 2, "did you mean objects"),
            ("name: mail", "name: billing", 2, "line 12: consumer billing is listed twice"),
            ("- name: files", "- ttl: 1h", 2, "line 26: it needs a name"),
            ("sources: [ORDERS]", "subjects: [orders.eu]", 6, "overlaps orders.> of stream ORDERS"),
            ("max_age: 30d", "retention: workqueue", 2, "shares subjects"),
            (FILE, "# nothing", 2, "lists nothing"),
        ] {
            world.write("n.yaml", FILE.replace(from, to));
            world.run("apply n.yaml").exits(code).says(why);
        }
        assert_eq!(world.json("stream ls --all"), json!([]));
    }

    fn a_dump_describes_the_target_exactly(world) {
        world.write("n.yaml", format!("\u{feff}{}", FILE.replace('\n', "\r\n")));
        world.ok("apply n.yaml");
        world.ok("stream add 007 --subjects no --max-bytes 1234567 --max-age 1s --storage memory --description 'a: #b'");
        world.ok("consumer add 007 push --target out --ack none --deliver 1h");
        let (dumped, copy) = (world.ok("dump"), World::local());
        assert!(dumped.contains("max_age: 30d") && !dumped.contains("discard"), "{dumped}");
        assert_eq!(world.json("dump")["kv"], json!([{"name": "config", "ttl": "1m", "history": 5}]));
        world.pipe(&dumped, "apply - --prune --dry-run").exits(0);
        world.pipe(world.ok("dump --json"), "apply - --prune --dry-run").exits(0);
        world.ok("stream edit ALL --description 'odd \u{1b}[1m \u{9b} \u{202e} é 👩\nlines '");
        let dumped = world.ok("dump");
        copy.pipe(&dumped, "apply -").exits(0);
        assert_eq!(copy.ok("dump"), dumped);
    }
}

#[test]
fn serve_and_run_load_the_file_before_they_are_ready() {
    let (world, natsy) = (World::local(), env!("CARGO_BIN_EXE_natsy"));
    world.write("n.yaml", FILE);
    assert_eq!(
        world.json(&format!("run --apply n.yaml -- {natsy} consumer ls ORDERS")),
        json!(["billing", "mail"])
    );
    let serving = world.spawn("serve --port 0 --apply n.yaml");
    serving.wait_for_stdout("\n");
    world.ok(&format!("-s {} check kv config", serving.stdout()));
    serving.stop(Signal::TERM).exits(0);
    world.write("n.yaml", FILE.replace("max_age: 30d", "storage: memory"));
    assert_eq!(world.run("serve --port 0 --apply n.yaml").exits(6).stdout, "");
}
