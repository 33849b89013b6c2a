use std::collections::BTreeSet;
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{World, eventually, eventually_equal, numbers};

const NATSY: &str = env!("CARGO_BIN_EXE_natsy");

fn script(world: &World, name: &str, text: &str) {
    world.write(name, text);
    std::fs::set_permissions(world.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

fn read(world: &World, name: &str) -> String {
    std::fs::read_to_string(world.path(name)).unwrap_or_default()
}

fn letters(world: &World) -> Vec<Value> {
    let exported = world.ok("stream export DEAD");
    exported.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

on_both_brokers! {
    fn a_job_gets_the_message_and_reaches_the_same_broker(world) {
        world.ok("stream add S --subjects s.>");
        world.ok("pub s.in '$(touch bad); é' -J -H Trace-Id:t1 -H Trace-Id:t2");
        world.ok("pub s.other x -J");
        script(world, "job", &format!(
            "#!/bin/sh\ncat\necho \" $NATS_SUBJECT $NATS_STREAM $NATS_SEQUENCE $NATS_DELIVERIES $NATS_HEADER_TRACE_ID\"\n\
             cd / && HOME=/nowhere {NATSY} pub s.out done -J >/dev/null\n"
        ));
        let outcome = world.run("work S w --filter s.in -T -- ./job").exits(0).says("1 done");
        assert_eq!(outcome.stdout, "$(touch bad); é s.in S 1 1 t1, t2\n");
        assert_eq!(world.messages_in("S"), 3);
        assert_eq!(world.json("consumer info S w")["num_ack_pending"], 0);
        world.run("work S w --filter s.other -T -- ./job").exits(6).says("--filter");
    }

    fn a_failure_is_retried_after_the_backoff_and_then_dead_lettered(world) {
        world.fill(3);
        world.ok("stream add DEAD --subjects dead.>");
        script(world, "job", "#!/bin/sh\n[ $(cat) != 2 ] && exit\necho noise\necho first >&2\necho last >&2\nexit 9\n");
        let start = Instant::now();
        let outcome = world.run("--json work S w -T --backoff 300ms,600ms --dead-letter dead.s -- ./job").exits(0);
        assert!(start.elapsed() > Duration::from_millis(900));
        let summary: Value = serde_json::from_str(&outcome.stdout).unwrap();
        assert_eq!(summary, json!({"done": 2, "retried": 2, "dead_lettered": 1, "given_up": 0}));
        assert!(outcome.stderr.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
        let [letter] = &letters(world)[..] else { panic!("not one letter") };
        assert_eq!(letter["data"], "2");
        for (name, value) in [("Subject", "s.a"), ("Sequence", "2"), ("Attempts", "3"), ("Status", "exit 9"), ("Stderr", "first\\nlast")] {
            assert_eq!(letter["headers"][format!("Natsy-Dead-{name}")][0], value);
        }
        world.run("work S again -T --attempts 1 -- ./job").exits(1).says("1 given up");
    }

    fn a_long_job_is_kept_alive_and_no_more_is_fetched_than_can_start(world) {
        world.fill(5);
        world.ok("consumer add S w --ack-wait 2s");
        script(world, "job", "#!/bin/sh\necho $NATS_SEQUENCE.$NATS_DELIVERIES >> log\nwhile [ ! -e go ]; do sleep 0.05; done\n");
        let worker = world.spawn("work S w --jobs 2 --count 4 -- ./job");
        eventually_equal(2, || read(world, "log").lines().count());
        std::thread::sleep(Duration::from_secs(3));
        assert_eq!(world.json("consumer info S w")["delivered"]["consumer_seq"], 2);
        world.write("go", "");
        worker.finish().exits(0).says("4 done");
        assert_eq!(world.json("consumer info S w")["delivered"]["consumer_seq"], 4);
        assert_eq!(world.ok("consumer next S w --raw"), "5\n");
    }

    fn an_overdue_job_is_stopped(world) {
        world.fill(1);
        world.ok("stream add DEAD --subjects dead");
        world.ok("work S w -T --attempts 1 --job-timeout 200ms --dead-letter dead -- /bin/sleep 60");
        assert_eq!(letters(world)[0]["headers"]["Natsy-Dead-Status"][0], "timed out after 200ms");
    }

    fn what_cannot_work_is_refused_before_any_delivery(world) {
        world.fill(1);
        world.run("work S w --dead-letter dead -- /bin/cat").exits(3).says("no stream captures dead");
        world.run("work S w --dead-letter s.dead -- /bin/cat").exits(6).says("own dead letters");
        script(world, "orphan", "#!/no/such/shell\n");
        script(world, "bare", "echo hello\n");
        world.write("plain", "#!/bin/sh\n");
        for (command, why) in [("no-such-command", "PATH"), ("./orphan", "interpreter"), ("./bare", "#!"), ("./plain", "executable")] {
            world.run(&format!("work S w -- {command}")).exits(2).says(why);
        }
        assert_eq!(world.json("consumer ls S"), json!([]));
        world.ok("consumer add S few --max-deliver 2");
        world.run("work S few --attempts 3 -- /bin/cat").exits(6).says("delivery limit of 2");
        assert_eq!(world.ok("work S w -T --filter s.a --dead-letter s.dead -- /bin/cat"), "1");
    }

    fn a_command_that_goes_missing_uses_up_no_attempts(world) {
        world.ok("stream add S --subjects s");
        script(world, "job", "#!/bin/sh\necho $NATS_DELIVERIES\n");
        let worker = world.spawn("work S w --attempts 1 --count 1 -- ./job");
        worker.wait_for_stderr("Working");
        std::fs::rename(world.path("job"), world.path("away")).unwrap();
        world.ok("pub s x -J");
        worker.wait_for_stderr("Cannot start");
        std::fs::rename(world.path("away"), world.path("job")).unwrap();
        assert_eq!(worker.finish().exits(0).stdout, "1\n");
    }

    fn the_first_interrupt_lets_jobs_finish_and_the_second_does_not(world) {
        world.fill(3);
        script(world, "job", "#!/bin/sh\necho started\nwhile [ ! -e go$NATS_SEQUENCE ]; do sleep 0.05; done\n");
        for (first, summary) in [(true, "1 done"), (false, "0 done")] {
            let worker = world.spawn("work S w -- ./job");
            worker.wait_for_stdout("started");
            worker.signal(Signal::INT);
            worker.wait_for_stderr("Stopping");
            if first { world.write("go1", "") } else { worker.signal(Signal::INT) }
            worker.finish().exits(130).says(summary);
        }
        let info = world.json("consumer info S w");
        assert_eq!((&info["ack_floor"]["stream_seq"], &info["num_pending"]), (&json!(1), &json!(1)));
    }

    fn a_letter_is_stored_once_even_after_the_dedupe_window(world) {
        world.fill(1);
        world.ok("stream add DEAD --subjects dead --dedupe-window 100ms");
        let work = "work S w -T --attempts 1 --dead-letter dead -- /bin/sh -c 'exit 1'";
        world.run(work).exits(0).says("1 dead-lettered");
        std::thread::sleep(Duration::from_millis(600));
        // As if the worker had been killed between storing the letter and terminating the message.
        world.ok("consumer reset S w --to start -f");
        world.ok("consumer next S w --nak");
        world.run(work).exits(0).says("0 dead-lettered");
        assert_eq!(world.messages_in("DEAD"), 1);
    }

    fn two_thousand_jobs_survive_workers_that_are_killed_at_random(world) {
        world.ok("stream add JOBS --subjects jobs --retention workqueue");
        world.ok("stream add DEAD --subjects dead");
        world.ok("consumer add JOBS w --ack-wait 2s");
        world.pipe(numbers(1..=2000), "pub jobs --lines -J").exits(0);
        // A tenth always fail, and another tenth fail the first time.
        script(world, "job", "#!/bin/sh\nread n\ncase $n.$NATS_DELIVERIES in *0.*|*5.1) exit 1;; esac\necho $n >> done\n");
        let start = || world.spawn("work JOBS w --jobs 4 --backoff 20ms --dead-letter dead -- ./job");
        let mut workers = [start(), start(), start()];
        let mut done = 0;
        while done < 1700 {
            let goal = (done + rand::random_range(20..150)).min(1700);
            done = eventually(|| Some(read(world, "done").lines().count()).filter(|now| *now >= goal).ok_or("stuck".into()));
            workers[rand::random_range(..3_usize)] = start();
        }
        eventually_equal(0, || world.messages_in("JOBS"));
        let done: BTreeSet<u64> = read(world, "done").lines().map(|line| line.parse().unwrap()).collect();
        let mut dead: Vec<u64> = letters(world).iter().map(|it| it["data"].as_str().unwrap().parse().unwrap()).collect();
        dead.sort();
        assert_eq!(dead, (1..=200).map(|n| n * 10).collect::<Vec<_>>());
        assert_eq!(done, (1..=2000).filter(|n| n % 10 != 0).collect());
    }
}

#[test]
#[ignore = "needs nats-server"]
fn a_worker_outlives_a_restart_of_the_server() {
    let mut world = World::with_server("");
    world.fill(2);
    script(&world, "job", "#!/bin/sh\necho started\nwhile [ ! -e go ]; do sleep 0.05; done\n");
    let worker = world.spawn("work S w --count 2 -- ./job");
    worker.wait_for_stdout("started");
    world.server = world.server.take().map(|server| server.restart());
    world.write("go", "");
    worker.finish().exits(0).says("2 done");
    assert_eq!(world.json("consumer info S w")["ack_floor"]["stream_seq"], 2);
}
