use std::time::UNIX_EPOCH;

use serde_json::{Value, json};

use crate::support::{World, eventually_equal};

const STREAM: &str = "stream add S --subjects s.> --allow-schedules --allow-msg-ttl";

/// The first `count` messages on `subject`, waited for.
fn fired(world: &World, subject: &str, count: usize) -> Vec<Value> {
    let lines = world.ok(&format!("sub {subject} --all --count {count} --wait 30s --json"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn pending(world: &World) -> Vec<String> {
    let listed = world.json("schedule ls S");
    listed.as_array().unwrap().iter().map(|it| it["subject"].as_str().unwrap().into()).collect()
}

on_both_brokers! {
    fn a_delayed_message_is_fired_once_with_the_servers_headers(world) {
        world.ok(STREAM);
        world.ok("pub s.later hello -H Own:1 --id a --schedule-after 100ms --schedule-dest s.out --schedule-ttl 1d");
        let message = &fired(world, "s.out", 1)[0];
        assert_eq!(message["data"], "hello");
        assert_eq!(
            message["headers"].to_string(),
            r#"{"Own":["1"],"Nats-Scheduler":["s.later"],"Nats-Schedule-Next":["purge"],"Nats-TTL":["24h0m0s"]}"#
        );
        eventually_equal(1, || world.messages_in("S"));
    }

    fn a_repeating_schedule_samples_its_source(world) {
        world.ok(STREAM);
        world.ok("pub s.sensor 21 -J");
        world.ok("pub s.every own --schedule-every 1s --schedule-dest s.sample --schedule-source s.sensor");
        world.ok("pub s.cron own --schedule-cron '* * * * * *' --schedule-zone Asia/Kolkata --schedule-dest s.tick --schedule-source s.none");
        assert!(fired(world, "s.sample", 2).iter().all(|message| message["data"] == "21"));
        let tick = &fired(world, "s.tick", 1)[0];
        assert_eq!(tick["data"], "own");
        assert!(tick["headers"]["Nats-Schedule-Next"][0].as_str().unwrap().ends_with("+05:30"), "{tick}");

        // What was fired can be copied and published again, and fires nothing there.
        world.ok("stream sync S --to-store copy");
        assert_eq!(world.json("--store copy schedule ls S"), json!([]));
        world.pipe(tick.to_string(), "pub -J --jsonl").exits(0);
    }

    fn schedules_are_listed_soonest_first_and_cancelled(world) {
        world.ok(STREAM);
        world.ok("pub s.plain x -J");
        world.ok("pub s.at old --schedule-after 1d --schedule-dest s.out");
        world.ok("pub s.at new --schedule-at 2200-01-01 --schedule-dest s.out --schedule-rollup");
        // A zone whose New Year cannot come within the ten minutes below.
        let utc_hour = UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
        let (zone, midnight) = if utc_hour == 22 { ("Asia/Tokyo", 15) } else { ("Europe/Paris", 23) };
        world.ok(&format!("pub s.cron x --schedule-cron @yearly --schedule-zone {zone} --schedule-dest s.out"));
        world.ok("pub s.many.{{Count}} x --count 2 --schedule-every 10m --schedule-dest s.out.{{Count}}");
        assert_eq!(pending(world), ["s.many.1", "s.many.2", "s.cron", "s.at"]);
        let listed = world.json("schedule ls S");
        assert_eq!((&listed[1]["destination"], &listed[3]["next"]), (&json!("s.out.2"), &json!("2200-01-01T00:00:00Z")));
        assert!(listed[2]["next"].as_str().unwrap().ends_with(&format!("-12-31T{midnight}:00:00Z")));
        assert!(world.ok("schedule ls S s.cron").contains(&format!("@yearly in {zone}")));
        world.run("schedule ls S --count 1").exits(0).says("the first 1 of 4");

        world.run("schedule rm S s.at").exits(2).says("cancel 1 schedule");
        world.run("schedule rm S s.plain -f").exits(3);
        assert_eq!(world.json("schedule rm S s.many.* -f")["cancelled"], 2);
        world.ok("pub s.cron 'no longer a schedule' -J");
        assert_eq!(pending(world), ["s.at"]);
        assert_eq!(world.json("schedule rm S > -f")["cancelled"], 1);
        assert_eq!(world.messages_in("S"), 3);
    }

    fn a_schedule_stays_pending_when_another_fires_on_its_subject(world) {
        world.ok(STREAM);
        world.ok("pub s.every x --schedule-every 1s --schedule-dest s.out");
        world.ok("pub s.later x --schedule-after 1d --schedule-dest s.out");
        world.ok("pub s.cancelled x --schedule-after 1d --schedule-dest s.out");
        world.ok("pub s.cancelled 'no longer a schedule' -J");
        for (subject, count) in [("every", 2), ("later", 2), ("cancelled", 3)] {
            world.ok(&format!("pub s.to.{subject} x --schedule-after 1ms --schedule-dest s.{subject}"));
            fired(world, &format!("s.{subject}"), count);
        }
        eventually_equal(json!(["s.every", "s.later"]), || json!(pending(world)));
        assert_eq!(world.json("schedule ls S s.later")[0]["subject"], "s.later");
        // The broker agrees: the interval goes on firing.
        world.ok("sub s.out --new --count 2 --wait 30s");
        assert_eq!(world.json("schedule rm S s.later -f")["cancelled"], 1);
        assert_eq!(pending(world), ["s.every"]);
    }

    fn a_restored_schedule_is_pending_again(world) {
        world.ok(STREAM);
        world.ok("pub s.every x --schedule-every 1s --schedule-dest s.out");
        world.ok("pub s.once x --schedule-after 1d --schedule-dest s.out");
        world.ok("stream backup S saved");
        world.ok("stream rm S -f");
        world.ok("stream restore saved");
        assert_eq!(pending(world), ["s.every", "s.once"]);
        let count = world.messages_in("S") as usize;
        assert_eq!(fired(world, "s.out", count - 1).len(), count - 1);
    }

    fn mistakes_in_a_schedule_are_explained(world) {
        world.ok("stream add S --subjects s.> --allow-schedules");
        world.ok("stream add PLAIN --subjects plain.>");
        let mistakes = [
            ("s.a x --schedule-after 1s", 2, "no destination"),
            ("s.a x --schedule-dest s.b", 2, "no time"),
            ("s.a x --schedule-dest s.b --schedule-after 1s --schedule-every 1s", 2, "cannot be used with"),
            ("s.a x --schedule-dest s.b --schedule-every 10ms", 2, "at least 1s"),
            ("s.a x --schedule-dest s.b --schedule-cron '0 9 * * *'", 2, "six fields"),
            ("s.a x --schedule-dest s.b --schedule-cron '0 0 0 30 2 *'", 2, "matches no time"),
            ("s.a x --schedule-dest s.b --schedule-every 1s --schedule-zone UTC", 2, "only goes with"),
            ("s.a x --schedule-dest s.b --schedule-after 1s --count 2", 2, "would replace"),
            ("s.a x --schedule-dest s.b --schedule-cron @daily --schedule-zone Paris", 1, "Europe/Paris"),
            ("s.a x --schedule-dest plain.b --schedule-after 1s", 1, "another subject of stream S"),
            ("s.a x --schedule-dest s.b --schedule-after 1s --schedule-ttl 1h", 1, "--allow-msg-ttl"),
            ("plain.a x --schedule-dest plain.b --schedule-after 1s", 1, "natsy stream edit PLAIN --allow-schedules"),
        ];
        for (arguments, code, cause) in mistakes {
            world.run(&format!("pub {arguments}")).exits(code).says(cause);
        }
        assert_eq!(world.messages_in("S"), 0);
    }
}
