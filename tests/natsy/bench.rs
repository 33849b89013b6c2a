use rustix::process::Signal;
use serde_json::json;

use crate::support::{World, eventually_equal};

on_both_brokers! {
    fn every_benchmark_counts_its_messages_and_leaves_nothing(world) {
        world.fill(3);
        let runs = [
            ("pub --subscribers 2 --batch 7", 301), ("request", 301), ("js pub sync", 301),
            ("js pub async --batch 50", 301), ("js consume --batch 20", 301),
            ("js consume --workqueue --storage memory", 301), ("js ordered --batch 64", 903),
            ("js ordered --one-subject", 93), ("kv put --batch 5", 301), ("kv get", 301),
        ];
        for (run, messages) in runs {
            let result = world.json(&format!("bench {run} --msgs 301 --clients 3 --subjects 10 --size 20 --timeout 20s"));
            assert_eq!((&result["messages"], &result["bytes"]), (&json!(messages), &json!(messages * 20)), "{run}");
            assert!(result["latency"]["p50"].as_u64().unwrap() <= result["latency"]["max"].as_u64().unwrap());
        }
        assert_eq!(world.json("bench pub --subscribers 2 --msgs 50")["received"], json!([50, 50]));
        assert!(world.ok("bench js pub async --msgs 10").contains("Latency up to"));
        world.run("bench js pub sync s.a --msgs 1").exits(6);
        world.run("bench request nobody --msgs 1").exits(4);
        world.run("bench pub --size 2M").exits(2).says("limit");
        assert_eq!((world.json("stream ls --all"), world.messages_in("S")), (json!(["S"]), 3));
    }

    fn sub_counts_what_another_process_publishes(world) {
        let counter = world.subscriber("bench sub load.* --msgs 200 --clients 2 --json");
        world.ok("bench pub load --subjects 5 --msgs 200");
        assert!(counter.finish().exits(0).stdout.contains("\"messages\": 400"));
    }

    fn an_interrupted_benchmark_removes_its_stream(world) {
        let running = world.spawn("bench js pub sync --msgs 1,000,000,000");
        eventually_equal(1, || world.json("stream ls --all").as_array().unwrap().len());
        running.stop(Signal::INT).exits(130);
        assert_eq!(world.json("stream ls --all"), json!([]));
    }
}
