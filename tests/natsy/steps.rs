//! `work --publish`, `--jq` and `--batch`.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{Cluster, World, eventually, eventually_equal, numbers};

fn streams(world: &World, count: u64) {
    world.fill(count);
    world.ok("stream add OUT --subjects out.> --dupe-window 10m");
    world.ok("stream add DEAD --subjects dead");
}

fn outputs(world: &World) -> String {
    world.ok("stream view OUT --raw")
}

fn sorted(text: &str) -> Vec<i64> {
    let mut numbers = Vec::from_iter(text.split_whitespace().map(|it| it.parse().unwrap()));
    numbers.sort();
    numbers
}

fn dead(world: &World) -> Vec<Value> {
    world
        .json("dlq ls DEAD")
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["origin"]["seq"].clone())
        .collect()
}

/// Kills the step each time that it has stored something more, and then lets it finish.
fn kill_repeatedly(world: &World, step: &str, inputs: u64, results: impl Fn(i64) -> Vec<i64>) {
    const ROUNDS: u64 = 10;
    world.ok("stream add S --subjects s.>");
    world.ok("stream add OUT --subjects out.> --dupe-window 10m");
    world.ok("consumer add S w --ack-wait 500ms --max-pending 20000");
    for round in 0..ROUNDS {
        let before = world.messages_in("OUT");
        world
            .pipe(numbers(round * inputs + 1..=(round + 1) * inputs), "pub s.a --lines -J")
            .exits(0);
        let worker = world.spawn(&format!("work S w --publish out.a {step}"));
        eventually(|| {
            (world.messages_in("OUT") > before).then_some(()).ok_or_else(|| worker.stderr())
        });
        std::thread::sleep(Duration::from_millis(round * 2));
        assert_eq!(worker.stop(Signal::KILL).code, None);
    }
    world.ok(&format!("work S w --publish out.a -T {step}"));
    let mut expected = Vec::from_iter((1..=(ROUNDS * inputs) as i64).flat_map(results));
    expected.sort();
    assert!(
        sorted(&outputs(world)) == expected,
        "{} results, not {}",
        world.messages_in("OUT"),
        expected.len()
    );
    let deliveries = world.json("consumer info S w")["delivered"]["consumer_seq"].as_u64().unwrap();
    assert!(deliveries > ROUNDS * inputs, "no kill came while a message was held");
}

on_both_brokers! {
    fn a_killed_filter_stores_each_result_once(world) {
        kill_repeatedly(world, "--jq 'select(. % 3 > 0) | ., -.'", 2000, |n| if n % 3 > 0 { vec![n, -n] } else { vec![] });
    }

    fn a_filter_holds_no_more_than_it_can_keep_from_coming_again(world) {
        streams(world, 5000);
        world.ok("consumer add S w --ack-wait 2s --max-pending 20000");
        let worker = world.spawn("work S w --jq 'until(false; .)' --publish out.a");
        let held = || world.json("consumer info S w")["num_ack_pending"].as_u64().unwrap();
        eventually(|| (held() >= 1000).then_some(()).ok_or_else(|| worker.stderr()));
        std::thread::sleep(Duration::from_millis(500));
        assert!(held() <= 4000, "{}", held());
    }

    fn a_killed_command_stores_each_result_once(world) {
        kill_repeatedly(world, "--jobs 4 -- /bin/sh -c 'sleep 0.02; cat'", 20, |n| vec![n]);
    }

    fn a_killed_batch_stores_each_result_once(world) {
        kill_repeatedly(world, "--jobs 2 --batch 17 --batch-wait 10ms -- /bin/sh -c 'sleep 0.02; sed p'", 150, |n| vec![n, n]);
    }

    fn a_filter_keeps_the_order_and_a_second_run_repeats_nothing(world) {
        streams(world, 9000);
        let summary = world.json("work S w --jq 'select(. <= 8000)' --publish out.a -T");
        assert_eq!(summary, json!({"done": 9000, "retried": 0, "dead_lettered": 0, "given_up": 0, "published": 8000, "duplicates": 0}));
        assert!(outputs(world) == numbers(1..=8000));
        world.ok("consumer rm S w -f");
        world.run("work S w --jq . --publish out.a --count 8001").exits(0).says("1 result stored, and 8,000 dropped");
        // Another step's results are not taken for repeats.
        world.run("work S other --jq . --publish out.a --count 5").exits(0).says("5 results stored");
    }

    fn a_commands_output_is_stored_only_if_it_succeeds(world) {
        streams(world, 4);
        let script = "case $(cat) in 1) printf one;; 2) ;; 3) echo half; exit 1;; 4) yes;; esac";
        let outcome = world.run(&format!("work S w -T --publish out.a --attempts 1 --dead-letter dead -- /bin/sh -c '{script}'"));
        assert_eq!(outcome.exits(0).says("2 done").says("printed more than 1 MiB").stdout, "");
        assert_eq!((outputs(world), dead(world)), ("one\n".into(), vec![json!(3), json!(4)]));

        let filtered = world.ok("work S piped -T --jq 'select(. > 2) | {n: .}' -- /bin/cat");
        assert_eq!(filtered, "{\"n\":3}\n{\"n\":4}\n");
    }

    fn an_input_stays_until_its_results_are_stored(world) {
        streams(world, 5);
        world.ok("stream edit OUT --max-msgs 3 --discard new -f");
        world.run("work S w --jq . --publish out.a -T").exits(1).says("3 done").says("results were not stored");
        world.ok("stream edit OUT --max-msgs 9 -f");
        world.run("work S w --jq . --publish out.a -T").exits(0).says("2 done");
        assert_eq!(sorted(&outputs(world)), [1, 2, 3, 4, 5]);
    }

    fn a_step_that_stops_uses_up_one_delivery_and_says_if_it_was_the_last(world) {
        streams(world, 5);
        world.ok("stream edit OUT --max-msgs 1 --discard new -f");
        world.ok("consumer add S w --max-deliver 2");
        world.ok("consumer add S once --max-deliver 1");
        world.run("work S w --jq . --publish out.a -T").exits(1).says("1 done");
        world.run("work S once --jq . --publish out.a -T").exits(1).says("delivery limit").says("--to 1");
        world.ok("stream edit OUT --max-msgs 9 -f");
        world.run("work S w --jq . --publish out.a -T").exits(0).says("4 done");
        assert_eq!(outputs(world), numbers(1..=5));
    }

    fn a_message_that_a_filter_fails_on_stops_the_step_or_is_set_aside(world) {
        streams(world, 4);
        let filter = "--jq 'if . == 2 then ., error(\"bad\") end' --publish out.a -T";
        world.run(&format!("work S w {filter}")).exits(1).says("message 2 of stream S failed in --jq").says("--dead-letter");
        assert_eq!(outputs(world), "1\n");
        world.run(&format!("work S w {filter} --dead-letter dead")).exits(0).says("2 done, 0 retried, 1 dead-lettered");
        assert_eq!((sorted(&outputs(world)), dead(world)), (vec![1, 3, 4], vec![json!(2)]));
        assert_eq!(world.json(&format!("work S skips {filter} --skip-undecodable"))["undecodable"], 1);

        world.ok("stream edit OUT --max-msg-size 200 -f");
        world.run("work S large --jq '., \"x\" * 200' --publish out.a -T").exits(1).says("over the limit of 200");
        assert_eq!(world.messages_in("OUT"), 6);
    }

    fn a_subject_that_is_lost_or_feeds_the_step_is_refused(world) {
        world.ok("stream add FIRST --subjects first.> --transform-source first.> --transform-destination moved.>");
        world.ok("stream add SECOND --source FIRST");
        world.ok("stream add S --subjects s.> --source SECOND");
        world.ok("stream add ECHO --subjects echo.> --republish-source echo.> --republish-destination s.>");
        world.run("work S w --jq . --publish nowhere").exits(3).says("nowhere");
        for flags in ["--publish s.out", "--publish first.a", "--publish first.a --filter moved.a", "--publish echo.a"] {
            world.run(&format!("work S w --jq . {flags}")).exits(6).says("its own results");
        }
        for flags in ["--publish s.out", "--jq .", "--jq . --publish s.out --batch 2", "--batch-wait 1s -- /bin/cat"] {
            world.run(&format!("work S w {flags}")).exits(2);
        }
        assert_eq!(world.json("consumer ls S"), json!([]));
        world.ok("pub s.in 1 -J");
        world.run("work S w --jq . --publish s.out --filter s.in -T").exits(0).says("1 result stored");
    }

    fn a_batch_is_json_lines_and_waits_for_more_only_so_long(world) {
        streams(world, 2500);
        let sizes = world.ok("work S w --batch 1200 --batch-wait 1h -T -- /bin/sh -c 'echo $NATS_BATCH_SIZE $(wc -l)'");
        assert_eq!(sizes, "1200 1200\n1200 1200\n100 100\n");

        // The messages are kept in progress for longer than their ack wait.
        world.ok("consumer add S slow --deliver new --ack-wait 2s");
        let worker = world.spawn("work S slow --batch 10 --batch-wait 3s --decode json -- /bin/cat");
        world.pipe("[1]\n[2]", "pub s.b --lines -J").exits(0);
        eventually_equal(2, || worker.stdout().lines().count());
        let lines = worker.stop(Signal::TERM).exits(143).says("2 done").stdout;
        let first: Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
        assert_eq!((&first["data"], &first["seq"]), (&json!([1]), &json!(2501)));
        assert_eq!(world.json("consumer info S slow")["delivered"]["consumer_seq"], 2);
    }

    fn one_bad_message_in_a_batch_becomes_one_dead_letter(world) {
        streams(world, 64);
        world.write("job.sh", "cat > batch; echo run >> runs; ! grep -q '\"seq\":37,' batch && cut -d '\"' -f 8 batch >> done");
        let flags = "--batch 64 --batch-wait 500ms --backoff 10ms --dead-letter dead -T";
        world.run(&format!("work S w {flags} -- /bin/sh job.sh")).exits(0).says("63 done").says("1 dead-lettered");
        let read = |name| std::fs::read_to_string(world.path(name)).unwrap();
        assert_eq!(sorted(&read("done")), Vec::from_iter((1..=64).filter(|seq| *seq != 37)));
        assert_eq!(dead(world), [37]);
        assert!(read("runs").lines().count() < 30, "{}", read("runs"));
    }

    fn a_result_of_a_batch_must_name_its_input(world) {
        streams(world, 3);
        world.run("work S w --batch 3 --publish out.a -T -- /bin/echo {\"data\":1}").exits(2).says("no seq");
        assert_eq!((world.messages_in("OUT"), &world.json("consumer info S w")["num_ack_pending"]), (0, &json!(3)));
    }
}

#[test]
#[ignore = "needs nats-server"]
fn a_step_goes_on_when_the_leader_of_its_output_is_killed() {
    let world = World::local();
    let mut cluster = Cluster::start(&world);
    let on = format!("-s {}", cluster.addresses());
    world.ok(&format!("{on} stream add S --subjects s --replicas 3"));
    world.ok(&format!("{on} stream add OUT --subjects out --replicas 3 --dupe-window 10m"));
    world.ok(&format!("{on} consumer add S w --ack-wait 3s"));
    world.ok(&format!("{on} pub s {{{{Count}}}} -J --count 20000"));
    let worker = world.spawn(&format!("{on} work S w --jq . --publish out -T"));
    let leader = eventually(|| {
        let info = world.json(&format!("{on} stream info OUT"));
        (info["state"]["messages"] != 0)
            .then(|| info["cluster"]["leader"].as_str().unwrap().to_owned())
            .ok_or_else(|| worker.stderr())
    });
    cluster.kill(&leader);
    worker.finish().exits(0);
    eventually_equal(Some(0), || world.run(&format!("{on} stream info OUT")).code);
    assert!(sorted(&world.ok(&format!("{on} stream view OUT --raw"))) == Vec::from_iter(1..=20000));
}

#[test]
fn a_step_stops_when_a_mapping_leads_its_results_back() {
    let world = World::local();
    world.write("server.conf", "mappings { out: in }");
    let natsy = env!("CARGO_BIN_EXE_natsy");
    let script = format!(
        "{natsy} stream add IN --subjects in; {natsy} stream add OUT --subjects out; {natsy} pub in 1 -J
        {natsy} work IN w --jq . --publish out --count 500"
    );
    world.write("script", script);
    world.run("run -c server.conf -- /bin/sh script").exits(6).says("went to stream IN, not OUT");
}
