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
            ("js pub atomic --batch 40", 301), ("js pub fast --batch 10 --max-outstanding-acks 2", 301),
            ("js fetch --acks none --batch 30", 301), ("js consume --acks all --batch 30", 301),
            ("js fetch --doubleack --sleep 1ms", 301), ("js get sync", 301), ("js get batch --batch 30", 301),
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

    fn a_named_stream_or_bucket_stays_and_holds_what_was_asked(world) {
        world.write("body", "12345");
        let publish = "bench js pub async load --multisubject --multisubjectmax 4 --msgs 20";
        world.run(&format!("{publish} --stream benchstream")).exits(3);
        world.ok(&format!("{publish} --create --payload body -H A:b --dedup --dedupwindow 1m --maxbytes 1M --csv out.csv"));
        let (stream, last) = (world.json("stream info benchstream"), world.json("stream get benchstream 20"));
        let found = json!([stream["state"]["num_subjects"], stream["config"]["max_bytes"], stream["config"]["duplicate_window"], last["data"], last["headers"]["A"]]);
        assert_eq!(found, json!([4, 1 << 20, 60_000_000_000u64, "12345", ["b"]]));
        assert!(last["headers"]["Nats-Msg-Id"].is_array());
        assert!(std::fs::read_to_string(world.path("out.csv")).unwrap().contains("\"js pub async\",1,20,100,"));
        for reader in ["ordered", "consume", "get batch"] {
            assert_eq!(world.json(&format!("bench js {reader} --filter load.1 --msgs 5 --size 5"))["bytes"], 25);
        }
        assert_eq!(world.json("consumer ls benchstream"), json!([]));
        world.run("bench js fetch --stream benchstream --msgs 5 --size 6").exits(1).says("--size says 6");
        world.run(&format!("{publish} --stream benchstream --storage memory")).exits(6);
        world.ok(&format!("{publish} --purge --multisubjectrandomize"));
        assert_eq!(world.messages_in("benchstream"), 20);

        world.ok("stream add JOBS --subjects jobs --retention work");
        world.ok("bench js pub sync jobs --stream JOBS --msgs 3");
        world.run("bench js pub sync jobs --stream JOBS --purge").exits(2).says("--force");
        world.run("bench js pub sync jobs --stream JOBS --create --maxbytes 1").exits(6);
        world.run("bench js consume --stream JOBS --msgs 3").exits(6).says("would remove");
        assert_eq!(world.messages_in("JOBS"), 3);
        world.ok("consumer add JOBS worker");
        world.ok("bench js consume --stream JOBS --consumer worker --msgs 3");
        eventually_equal(0, || world.messages_in("JOBS"));

        world.ok("bench kv put --bucket B --msgs 12 --history 3");
        assert_eq!(world.json("kv get B 11")["revision"], 12);
        assert_eq!(world.json("bench kv get --bucket B --msgs 30 --randomize 12")["bytes"], 30 * 128);
    }

    fn a_paced_run_takes_its_time_and_a_service_answers_it(world) {
        let service = world.spawn("bench service serve echo --clients 2 --msgs 40 --sleep 50us --json");
        service.wait_for_stderr("Listening");
        for run in ["service request echo --throughput 200 --duration 200ms --clients 2", "pub --sleep 5ms --msgs 40"] {
            let result = world.json(&format!("bench {run} --timeout 20s"));
            assert!(result["messages"] == 40 && result["duration"].as_u64() >= Some(190_000_000), "{result}");
        }
        assert!(service.finish().exits(0).stdout.contains("\"messages\": 40"));
    }
}
