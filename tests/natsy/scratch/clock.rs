//! `natsy clock advance`.

use serde_json::Value;

use super::{python_program, run};
use crate::serving::socket::Served;
use crate::support::World;

#[track_caller]
fn prints(script: &str, expected: &str) {
    let count =
        "count() { natsy stream info $1 --json | grep '\"messages\"' | tr -dc '0-9\\n'; }\n";
    assert_eq!(run(&World::local(), "", &format!("{count}{script}")).exits(0).stdout, expected);
}

#[test]
fn each_wait_of_a_backoff_ends_on_time() {
    prints(
        r#"echo '{"backoff": ["1h", "5h"], "max_deliver": 3}' > c.json
        natsy stream add S --subjects s >&2; natsy consumer add S c --config c.json >&2; natsy pub s x -J >&2
        next() { natsy consumer next S c --no-ack --raw --timeout $1 || echo none; }
        after() { natsy clock advance $1 >&2; next $2; }
        next 20s; after 59m 300ms; after 1m 20s; after 4h58m 300ms; after 2m 20s; after 1y 300ms"#,
        "x\nnone\nx\nnone\nx\nnone\n",
    );
}

#[test]
fn age_limits_lifetimes_and_dedupe_windows_run_out() {
    prints(
        "natsy stream add S --subjects s --max-age 7d --dedupe-window 1d --allow-msg-ttl >&2
        natsy pub s long --id a; natsy pub s short -J -H Nats-TTL:1h
        natsy clock advance 59m >&2; count S
        natsy clock advance 1m >&2; count S; natsy pub s long --id a
        natsy clock advance 23h >&2; natsy pub s long --id a
        natsy clock advance 6d >&2; count S
        natsy clock advance 1d >&2; count S",
        "Stored in Stream: S Sequence: 1\nStored in Stream: S Sequence: 2\n2\n1\n\
         Stored in Stream: S Sequence: 1 Duplicate: true\nStored in Stream: S Sequence: 3\n1\n0\n",
    );
}

#[test]
fn other_commands_count_from_the_brokers_time() {
    prints(
        "natsy stream add S --subjects s.* --allow-schedules >&2; natsy consumer add S c --filter s.a >&2
        natsy pub s.a old -J >&2; natsy clock advance 30d >&2; natsy pub s.a new -J >&2
        natsy sub s.a --since 1h -T --raw
        natsy -s $NATS_URL consumer pause S c 1h >&2
        natsy pub s.later x --schedule-after 2h --schedule-dest s.b >&2
        next() { natsy consumer next S c --raw --timeout $1 || echo paused; }
        natsy clock advance 59m >&2; next 300ms
        natsy clock advance 1m >&2; next 20s; natsy stream get S --last-for s.b --raw || echo early
        natsy clock advance 1h >&2; natsy stream get S --last-for s.b --raw",
        "new\npaused\nold\nearly\nx\n",
    );
}

#[test]
fn schedules_fire_in_order_each_at_its_own_time() {
    let script = "natsy stream add S --subjects s.* --allow-schedules >&2
        natsy stream add COPY --source S >&2
        natsy pub s.1 often --schedule-every 7m --schedule-dest s.out >&2
        natsy pub s.2 seldom --schedule-every 61m --schedule-dest s.out >&2
        natsy clock advance 7h >&2; natsy sub s.out --stream COPY --all -T --json";
    let printed = run(&World::local(), "", script).exits(0).stdout;
    let fired: Vec<Value> = printed.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let mut expected: Vec<_> = (1..=60).map(|count| (count * 7, "often")).collect();
    expected.extend((1..=6).map(|count| (count * 61, "seldom")));
    expected.sort();
    let time = |it: &Value| it["time"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap();
    let minute = |it| 7 + (time(it).duration_since(time(&fired[0])).as_secs() + 30) / 60;
    let seen: Vec<_> = fired.iter().map(|it| (minute(it), it["data"].as_str().unwrap())).collect();
    assert_eq!(seen, expected);
}

#[test]
fn a_worker_makes_all_its_attempts_within_one_jump() {
    prints(
        "natsy stream add S --subjects s >&2; natsy stream add DEAD --subjects dead >&2; natsy pub s x -J >&2
        natsy work S w --attempts 4 --backoff 1h,6h,12h --dead-letter dead -- sh -c 'echo $NATS_DELIVERIES >> seen; false' &
        while [ ! -s seen ]; do sleep 0.01; done
        natsy clock advance 18h --reader-wait 20s >&2; cat seen; count DEAD
        natsy clock advance 2h --reader-wait 20s >&2; tail -1 seen; count DEAD
        kill $!; wait",
        "1\n2\n3\n0\n4\n1\n",
    );
}

#[test]
fn an_idle_consumer_goes_once_its_clients_have_left() {
    prints(
        "natsy stream add S --subjects s >&2
        natsy consumer add S left --inactive-threshold 1h >&2
        natsy consumer add S read --inactive-threshold 1h >&2
        natsy sub --stream S --durable read --ack --count 1 --raw 2> log &
        until grep -q Subscribing log; do sleep 0.01; done
        natsy clock advance 59m >&2; natsy consumer ls S --names
        natsy clock advance 30d >&2; natsy consumer ls S --names
        natsy pub s still -J >&2; wait $!",
        "left\nread\nread\nstill\n",
    );
}

#[test]
fn the_request_takes_a_duration_and_refuses_anything_else() {
    let bodies = ["1h30m", r#"{"by": "30m", "reader_wait": "0s"}"#, "0"];
    let bad = [
        "1d",
        "-1h",
        "",
        "{",
        r#"{"to": "1h"}"#,
        r#"{"by": 3600}"#,
        r#"{"by": "1s", "reader_wait": "1h"}"#,
    ];
    let ask = |body: &&str| {
        format!("natsy -s $NATS_URL request --raw -- '$NATSY.CLOCK.ADVANCE' '{body}'\n")
    };
    let script: String = bodies.iter().chain(&bad).map(ask).collect();
    let printed = run(&World::local(), "", &script).exits(0).stdout;
    let answers: Vec<Value> = printed.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let minutes = |answer: &Value| answer["ahead"].as_i64().map(|it| it / 60_000_000_000);
    let expected = [&[Some(90), Some(120), Some(120)][..], &[None; 7]].concat();
    assert_eq!(Vec::from_iter(answers.iter().map(minutes)), expected);
    assert!(answers[3..].iter().all(|answer| answer["error"]["code"] == 400), "{printed}");
    run(&World::local(), "", "natsy clock advance 60y; natsy clock advance 60y")
        .exits(2)
        .says("100 years");
}

on_both_brokers! {
    fn no_other_clock_moves(world) {
        world.run("clock advance 1h").exits(2).says("cannot be moved").says("natsy run");
    }
}

#[test]
fn the_clock_of_serve_does_not_move() {
    let world = World::local();
    let served = Served::start(&world, "");
    let _listener = world.subscriber("sub >");
    for flags in [String::new(), format!("-s {}", served.address)] {
        world.run(&format!("clock advance 1h {flags}")).exits(2).says("natsy run");
    }
}

#[test]
#[ignore = "needs nats-py"]
fn a_client_library_keeps_its_connection_and_its_consumers() {
    assert_eq!(run(&World::local(), "", &python_program("clock.py")).exits(0).stdout, "done\n");
}
