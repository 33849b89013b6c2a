use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Running, World};

fn foreseen(world: &World, flags: &str, code: i32) -> Value {
    let outcome = world.run(&format!("consumer reset S c --dry-run --json {flags}")).exits(code);
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    json!([report["repeated"], report["skipped"], report["abandoned"]])
}

fn every_policy_moves(world: &World, target: &str) {
    for (name, policy) in
        ["all", "new", "last", "subject --filter s.a", "4", "1h"].iter().enumerate()
    {
        world.ok(&format!(
            "{target} consumer add S c{name} --deliver {policy} --ack-wait 7m --max-deliver 9"
        ));
        for (to, next) in [("2", "2\n"), ("start", "1\n"), ("5", "5\n"), ("1d", "1\n")] {
            world.ok(&format!("{target} consumer reset S c{name} -f --to {to}"));
            assert_eq!(
                world.ok(&format!("{target} consumer next S c{name} --raw --no-ack")),
                next,
                "{policy} to {to}"
            );
        }
        world.ok(&format!("{target} consumer reset S c{name} -f"));
        assert_eq!(world.ok(&format!("{target} consumer next S c{name} --raw")), "1\n");
        let info = world.json(&format!("{target} consumer reset S c{name} -f --to end"));
        let kept =
            json!([info["num_pending"], info["config"]["ack_wait"], info["config"]["max_deliver"]]);
        assert_eq!(kept, json!([0, 420_000_000_000_i64, 9]));
    }
}

on_both_brokers! {
    fn every_deliver_policy_can_be_moved(world) {
        world.fill(5);
        every_policy_moves(world, "");
        world.run("consumer reset S c0 -f --to 7").exits(2).says("past the stream's end");
    }

    fn a_dry_run_counts_and_changes_nothing(world) {
        world.fill(4);
        world.ok("pub s.b other -J --count 3");
        world.ok("pub s.a late -J --count 2");
        world.ok("consumer add S c --filter s.a");
        world.ok("consumer next S c --count 2");
        assert_eq!(foreseen(world, "", 0), json!([0, 0, 0]));
        world.ok("consumer next S c --no-ack");
        assert_eq!(foreseen(world, "", 7), json!([1, 0, 0]));
        assert_eq!(foreseen(world, "--to start", 7), json!([3, 0, 0]));
        assert_eq!(foreseen(world, "--to 9", 7), json!([0, 2, 1]));
        assert_eq!(foreseen(world, "--to end", 7), json!([0, 3, 1]));
        world.run("consumer reset S c --to start").exits(2).says("repeating 3 messages");
        assert_eq!(world.json("consumer ls S"), json!(["c"]));
        assert_eq!(world.ok("consumer next S c --raw"), "4\n");
    }

    fn settings_are_saved_before_a_consumer_is_recreated(world) {
        world.fill(2);
        world.ok("consumer add S c --deliver new --description mine");
        let said = world.run("consumer reset S c -f --to start").exits(0).stderr;
        let saved = said.lines().find_map(|line| line.split_once("saved in ")).unwrap().1;
        world.ok("consumer rm S c -f");
        let restored = world.json(&format!("consumer add S --config {saved}"));
        assert_eq!(json!([restored["config"]["description"], restored["num_pending"]]), json!(["mine", 2]));
    }

    fn recreation_is_refused_where_it_would_drop_messages(world) {
        world.ok("stream add S --subjects s --retention interest");
        world.ok("consumer add S c --deliver new");
        world.ok("pub s x -J --count 2");
        world.run("consumer reset S c -f --to start").exits(6).says("would drop");
        assert_eq!(world.messages_in("S"), 2);
    }
}

#[test]
#[ignore = "needs nats-server-2.9"]
fn a_server_without_reset_has_its_consumers_recreated() {
    let (world, mut command) = (World::local(), Command::new("nats-server-2.9"));
    command.args(["-a", "127.0.0.1", "-p", "-1", "-js", "-sd"]).arg(world.path("old"));
    let server = Running::start(command);
    server.wait_for_stderr("Server is ready");
    let log = server.stderr();
    let address = log.lines().find_map(|line| line.split_once("client connections on ")).unwrap().1;
    world.fill(5);
    // Without metadata to keep its place in, a sync goes by the copied messages alone.
    for copied in [5, 0] {
        assert_eq!(world.json(&format!("stream sync S --to-server {address}"))["copied"], copied);
    }
    every_policy_moves(&world, &format!("-s {address}"));
}
