use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{Running, World, eventually, eventually_equal, numbers};

fn exported(world: &World, line: &str, keys: &[&str]) -> Vec<Value> {
    let messages = world.ok(&format!("stream export {line}"));
    let messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    messages.map(|message| keys.iter().map(|key| message[key].clone()).collect()).collect()
}

/// The flag that makes `world` the destination of a sync.
fn to(world: &World) -> String {
    match &world.server {
        Some(server) => format!("--to-server {}", server.url()),
        None => format!("--to-store {}", world.path(".local/share/natsy").display()),
    }
}

fn held(world: &World, stream: &str) -> u64 {
    let info = world.run(&format!("stream info {stream} --json")).stdout;
    serde_json::from_str::<Value>(&info).map_or(0, |it| it["state"]["messages"].as_u64().unwrap())
}

fn serve(world: &World, flags: &str) -> Running {
    let serving = world.spawn(&format!("serve {flags}"));
    serving.wait_for_stdout("\n");
    serving
}

on_both_brokers! {
    fn search_filters_and_never_consumes(world) {
        world.ok("stream add S --subjects s.> --retention workqueue");
        world.ok("pub s.a order-{{Count}} -J --count 12");
        world.ok("pub s.b ORDER-1 -J -H Region:eu-west");
        let time = world.json("stream get S 12")["time"].as_str().unwrap().to_owned();
        for (flags, found) in [
            ("-- -1[01]$".into(), "order-10\norder-11\n"),
            ("-i ^order-1$".into(), "order-1\nORDER-1\n"),
            ("1 --subject s.b".into(), "ORDER-1\n"),
            ("'' --header region:^eu".into(), "ORDER-1\n"),
            ("order --start-sequence 3 --end-sequence 4".into(), "order-3\norder-4\n"),
            (format!("2 --since {time}"), "order-12\n"),
            (format!("2 --until {time}"), "order-2\n"),
            ("order --count 1".into(), "order-1\n"),
        ] {
            let flags: String = flags;
            assert_eq!(world.ok(&format!("stream search S --raw {flags}")), found, "{flags}");
        }
        assert_eq!(world.json("stream search S ORDER")["seq"], 13);
        world.run("stream search S -F .").exits(3).says("no message matches");
        world.run("stream search S (").exits(2).says("-F");
        assert_eq!(world.messages_in("S"), 13);
    }

    fn an_export_imports_with_nothing_lost(world) {
        world.fill(3000);
        world.pipe([0, 0xff, b'\n'], "pub s.binary -J -H A:1 -H A:2").exits(0);
        let (file, keys) = (world.ok("stream export S"), ["subject", "data", "data_base64", "headers"]);
        let before = exported(world, "S", &keys);
        world.ok("stream purge S -f");
        world.write("s.jsonl", format!("\u{feff}{}", file.replace('\n', "\r\n\r\n")));
        assert_eq!(world.json("stream import S s.jsonl"), json!({"imported": 3001, "duplicates": 0}));
        assert!(exported(world, "S", &keys) == before);
    }

    fn an_import_stops_at_a_bad_line_and_says_what_was_stored(world) {
        world.fill(1);
        world.ok("stream add OTHER --subjects other");
        let good = r#"{"subject":"s.a","headers":{"Nats-Stream-Source":"X 1"}}"#;
        world.pipe(format!("{good}\n{{oops\n{good}"), "stream import S").exits(2).says("line 2").says("up to 1 were");
        world.pipe(r#"{"subject":"other"}"#, "stream import S").exits(3).says("does not capture");
        assert_eq!((world.messages_in("S"), world.messages_in("OTHER")), (2, 0));
    }

    fn sync_copies_settings_and_messages_both_ways(world) {
        let (laptop, keys) = (World::local(), ["subject", "data"]);
        world.ok("stream add S --subjects s.> --max-age 7d --max-msgs-per-subject 50");
        world.ok("pub s.a {{Count}} -J --count 60");
        assert_eq!(world.json(&format!("stream sync S {} --as T", to(&laptop)))["copied"], 50);
        assert_eq!(laptop.json("stream info T")["config"]["max_msgs_per_subject"], 50);
        assert_eq!(exported(&laptop, "T", &keys), exported(world, "S", &keys));
        world.run(&format!("stream sync S {}", to(world))).exits(6).says("origin itself");

        laptop.ok("pub s.mine x -J");
        world.ok("pub s.b late -J");
        assert_eq!(world.json(&format!("stream sync S {} --as T", to(&laptop)))["copied"], 1);
        world.ok("stream rm S -f");
        assert_eq!(laptop.json(&format!("stream sync T {} --as S", to(world)))["copied"], 52);
        world.run(&format!("stream sync S {} --as T", to(&laptop))).exits(6).says("another stream");
    }

    fn a_killed_sync_neither_skips_nor_repeats(world) {
        let origin = World::local();
        origin.ok("stream add S --subjects s.> --dedupe-window 100ms");
        let mut total = 0;
        for _ in 0..4 {
            origin.pipe(numbers(total + 1..=total + 6000), "pub s.a --lines -J").exits(0);
            total += 6000;
            let (before, sync) = (held(world, "S"), origin.spawn(&format!("stream sync S --follow {}", to(world))));
            eventually(|| (held(world, "S") > before).then_some(()).ok_or(sync.stderr()));
            sync.stop(Signal::KILL);
            std::thread::sleep(Duration::from_millis(200));
        }
        origin.ok(&format!("stream sync S {}", to(world)));
        assert!(world.ok("stream view S --raw") == numbers(1..=total));
    }

    fn sync_keeps_its_place_when_the_copy_is_consumed(world) {
        let origin = World::local();
        origin.ok("stream add Q --subjects q --retention workqueue");
        origin.ok("pub q {{Count}} -J --count 3");
        let sync = origin.spawn(&format!("stream sync Q --follow {}", to(world)));
        eventually_equal(3, || held(world, "Q"));
        origin.ok("pub q 4 -J");
        eventually_equal(4, || held(world, "Q"));
        sync.stop(Signal::KILL);
        assert_eq!(world.ok("sub q --durable w --ack --raw -T"), numbers(1..=4));
        for next in ["5", "6"] {
            origin.ok(&format!("pub q {next} -J"));
            origin.ok(&format!("stream sync Q {}", to(world)));
            world.ok("pub q foreign -J");
            assert_eq!(world.ok("sub q --durable w --ack --raw -T"), format!("{next}\nforeign\n"));
        }
    }

    fn sync_copies_repeated_ids_and_sourced_messages(world) {
        let origin = World::local();
        origin.ok("stream add S --subjects s.> --dedupe-window 100ms");
        for number in 1..=3 {
            origin.ok(&format!("pub s.a {number} --id same"));
            std::thread::sleep(Duration::from_millis(250));
        }
        origin.ok("stream add ALL --source S --dedupe-window 100ms");
        world.ok("stream add S --subjects s.> --dedupe-window 1h");
        origin.ok(&format!("stream sync S {}", to(world)));
        assert_eq!(world.ok("stream view S --raw"), numbers(1..=3));
        world.ok("stream rm S -f");
        origin.ok("pub s.b last -J");
        origin.ok(&format!("stream sync ALL {}", to(world)));
        assert_eq!(exported(world, "ALL", &["subject", "data"]), exported(&origin, "ALL", &["subject", "data"]));
    }

    fn sync_copies_buckets(world) {
        let (laptop, content) = (World::local(), numbers(1..=100_000));
        world.write("file", &content);
        for line in ["kv add B", "kv put B a 1", "kv put B a 2", "kv put B b 3", "kv purge B b -f", "object add O", "object put O file"] {
            world.ok(line);
        }
        for stream in ["KV_B", "OBJ_O"] {
            world.ok(&format!("stream sync {stream} {}", to(&laptop)));
        }
        assert_eq!(laptop.json("kv get B a")["value"], "2");
        laptop.run("kv get B b").exits(3);
        laptop.ok("object get O file");
        assert!(std::fs::read_to_string(laptop.path("file")).unwrap() == content);
        laptop.pipe(world.ok("dump"), "apply - --dry-run --prune").exits(0);
    }

    fn a_url_mirror_follows_while_the_store_is_served(world) {
        let serving_origin = world.server.is_none().then(|| serve(world, "--port 0"));
        let url = serving_origin.as_ref().map_or_else(|| world.server.as_ref().unwrap().url(), |it| it.stdout().trim().into());
        let (laptop, keys) = (World::local(), ["seq", "time", "subject", "data", "headers"]);
        world.ok("stream add S --subjects s.> --max-msgs 3000");
        world.ok("pub s.a {{Count}} -H A:b -J --count 3005");
        laptop.write("m.yaml", format!("name: M\nmirror: {{name: S, external: {{api: \"{url}\"}}}}"));
        laptop.run("stream add --config m.yaml").exits(0).says("serve");
        laptop.run("check stream M --max-lag 0").exits(7);
        for total in [3000, 3001] {
            let serving = serve(&laptop, "--port 0");
            laptop.ok(&format!("check stream M --min-messages {total} --max-lag 0 --wait 25s"));
            assert!(exported(&laptop, "M", &keys).ends_with(&exported(world, "S", &keys)));
            serving.stop(Signal::KILL);
            world.ok("pub s.b more -J");
        }

        let serving = serve(&laptop, "--port 0");
        let source = format!(r#"'{{"name":"S","filter_subject":"s.b","external":{{"api":"{url}"}}}}'"#);
        laptop.ok(&format!("stream add B --source {source}"));
        laptop.ok("check stream B --min-messages 2 --max-lag 0 --wait 25s");
        assert_eq!(laptop.messages_in("B"), 2);
        eventually_equal(3002, || laptop.messages_in("M"));
        let stranger = laptop.run(&format!("-s {} stream add X --source {source}", serving.stdout()));
        assert_ne!(stranger.code, Some(0));
        world.ok("stream rm S -f");
        serving.wait_for_stderr("cannot follow");
        eventually_equal(true, || laptop.json("stream info M")["mirror"]["error"].to_string().contains("no stream S"));
    }
}

#[test]
fn a_second_server_gets_credentials_only_from_its_context() {
    let (origin, laptop) = (World::local(), World::local());
    let serving = serve(&origin, "--port 0 --token s3cret");
    let url = serving.stdout().trim().to_owned();
    laptop.fill(2);
    let mut sync = laptop.command(&format!("--local stream sync S --to-server {url}"));
    sync.env("NATS_TOKEN", "s3cret");
    Running::start(sync).finish().exits(5);

    laptop.ok(&format!(r#"stream add M --mirror '{{"name":"S","external":{{"api":"{url}"}}}}'"#));
    let mirroring = serve(&laptop, "--port 0");
    mirroring.wait_for_stderr("cannot follow");
    laptop.write(
        ".config/nats/context/prod.json",
        json!({"url": url, "token": "s3cret"}).to_string(),
    );
    laptop.ok("stream sync S --to-context prod");
    laptop.ok("check stream M --min-messages 2 --wait 25s");
    assert!(!(laptop.ok("stream info M --json") + &mirroring.stderr()).contains("s3cret"));
}
