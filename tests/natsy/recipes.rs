//! Runs `docs/recipes.md` as it is written.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::support::{Cluster, Running, World};

/// The `sh` block under a heading, and the `text` block that shows what it prints, if there is one.
fn recipe(title: &str) -> (&'static str, Option<&'static str>) {
    let mut sections = include_str!("../../docs/recipes.md").split("\n## ");
    let section = sections.find(|section| section.starts_with(title)).unwrap();
    let block = |fence: &str| section.split_once(fence)?.1.split("```").next();
    (block("```sh\n").unwrap(), block("```text\n"))
}

#[track_caller]
fn run(world: &World, title: &str) {
    let (script, ending) = recipe(title);
    let folder = Path::new(env!("CARGO_BIN_EXE_natsy")).parent().unwrap();
    let mut shell = Command::new("/bin/sh");
    shell.args(["-ec", script]).env_clear().current_dir(world.path(""));
    shell.envs(world.command("").get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.env("PATH", format!("{}:/usr/bin:/bin", folder.display()));
    let printed = Running::start(shell).finish().exits(0).stdout;
    assert!(printed.ends_with(ending.unwrap_or("")), "{printed}");
}

on_both_brokers! {
    fn a_job_queue(world) {
        run(world, "A job queue");
        assert_eq!((world.messages_in("JOBS"), world.messages_in("DEAD")), (0, 0));
    }

    fn delayed_jobs(world) {
        run(world, "Delayed jobs");
        assert_eq!(world.messages_in("JOBS"), 0);
    }

    fn a_filter_from_one_stream_to_another(world) {
        run(world, "A filter from one stream to another");
        assert_eq!((world.messages_in("LARGE"), world.messages_in("DEAD")), (2, 1));
    }

    fn a_ci_smoke_check(world) {
        run(world, "A CI smoke check");
    }

    fn copy_production_to_a_laptop(world) {
        let (laptop, serving) = (World::local(), world.server.is_none().then(|| world.spawn("serve --port 0")));
        serving.iter().for_each(|serving| serving.wait_for_stdout("\n"));
        let url = serving.as_ref().map_or_else(|| world.server.as_ref().unwrap().url(), |it| it.stdout().trim().into());
        laptop.write(".config/nats/context/prod.json", json!({ "url": url }).to_string());
        world.ok("stream add ORDERS --subjects orders.>");
        world.ok("consumer add ORDERS billing");
        world.ok("pub orders.created 'order {{Count}}' -J --count 50");
        run(&laptop, "Copy production to a laptop");
        assert_eq!(laptop.json("--store laptop consumer info ORDERS billing")["num_pending"], 50);
    }

    fn replay_yesterday(world) {
        world.ok("stream add ORDERS --subjects orders.>");
        world.ok("pub orders.created 'order {{Count}}' -J --count 3");
        world.ok("sub orders.> --durable billing --ack -T");
        run(world, "Replay yesterday");
        assert_eq!(world.json("consumer info ORDERS billing")["num_pending"], 3);
        assert_eq!(world.ok("--store scratch stream view ORDERS --raw"), "order 1\norder 2\norder 3\n");
    }
}

#[test]
#[ignore = "needs nats-server and sqlite3"]
fn a_stream_into_sqlite() {
    for world in [World::local(), World::with_server("")] {
        run(&world, "A stream into SQLite");
        assert_eq!(world.json("dlq ls DEAD")[0]["origin"]["seq"], 1001);
        assert_eq!(world.messages_in("DEAD"), 1);
    }
}

#[test]
#[ignore = "needs nats-server"]
fn outgrow_one_machine() {
    let world = World::local();
    let cluster = Cluster::start(&world);
    world.write(".config/nats/context/prod.json", json!({"url": cluster.addresses()}).to_string());
    run(&world, "Outgrow one machine");
    let info = world.json(&format!("stream info ORDERS -s {}", cluster.addresses()));
    assert_eq!(info["cluster"]["replicas"].as_array().unwrap().len(), 2);
}
