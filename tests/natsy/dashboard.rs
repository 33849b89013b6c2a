//! `top`, `stream graph` and `consumer graph`.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{Terminal, World, eventually, eventually_equal};

fn start(world: &World, line: &str) -> Terminal {
    Terminal::start(world.command(&format!("{line} --interval 50ms")))
}

/// The words of the row that is selected.
fn selected(picture: &str) -> Vec<&str> {
    let row = picture.lines().find_map(|line| line.strip_prefix("│> "));
    row.unwrap_or_default().trim_end_matches('│').split_whitespace().collect()
}

on_both_brokers! {
    fn top_sorts_filters_and_opens_without_consuming(world) {
        world.ok("stream add ALPHA --subjects a");
        world.ok("stream add JOBS --subjects j --retention workqueue --max-msgs 4");
        world.ok("consumer add JOBS mailer");
        world.ok("pub j first -J");
        world.ok("pub j \x1b]0;title\x07 -J");
        let mut top = start(world, "top");
        top.shows_that(|it| it.contains("Streams: 2") && selected(it).first() == Some(&"ALPHA"));
        top.press("ss");
        top.shows_that(|it| matches!(selected(it)[..], ["JOBS", _, "2", _, "B", "50%", "1"]));
        top.press("/alp\r");
        top.shows_that(|it| it.contains("Streams with \"alp\": 1") && !it.contains("JOBS"));
        top.press("\x1b");
        top.shows("Streams: 2");
        top.press("\r");
        for text in ["Newest messages", "mailer", "first", r"\u{1b}]0;title", "Messages 2 of 4"] {
            top.shows(text);
        }
        world.ok("pub j third -J");
        top.shows("third");
        top.press("\r");
        top.shows("Consumer JOBS > mailer");
        world.ok("consumer pause JOBS mailer 1h");
        top.shows("FAIL It is paused");
        top.press("\t");
        top.shows("Streams: 2");
        top.press("\t");
        top.shows_that(|it| matches!(selected(it)[..], ["JOBS", ">", "mailer", _, "3", "0", ..]));
        top.press("q");
        assert!(!top.exits_restored(0).contains("\x1b]0;"));
        assert_eq!(world.json("consumer info JOBS mailer")["delivered"]["consumer_seq"], 0);
        assert_eq!(world.messages_in("JOBS"), 3);
    }

    fn graphs_open_on_one_item_and_outlive_it(world) {
        world.fill(3);
        world.ok("consumer add S reader");
        let mut graph = start(world, "consumer graph S reader");
        graph.shows("Unread 3");
        world.ok("consumer next S reader --no-ack");
        graph.shows("Unacked 1");
        world.ok("consumer rm S reader -f");
        graph.shows("has no consumer reader");
        graph.press("\x1b");
        graph.shows("Consumers: 0");
        graph.press("\x03");
        graph.exits_restored(130);
        let graph = start(world, "stream graph S");
        graph.shows("Messages 3, no limit");
        graph.signal(Signal::TERM);
        graph.exits_restored(143);
        assert!(start(world, "consumer graph S reader").exits_restored(3).contains("no consumer"));
    }

    fn hot_subjects_are_counted_only_while_they_are_shown(world) {
        let mut top = start(world, "top");
        top.shows("Streams: 0");
        top.press("h");
        top.shows("Subjects: 0");
        world.ok("pub cold x");
        world.ok("pub hot\x1b[31m xy --count 50");
        top.press("s");
        top.shows_that(|it| matches!(selected(it)[..], [r"hot\u{1b}[31m", _, "50", "100", "B", ..]));
        top.press("\r\t");
        top.shows("Streams: 0");
        eventually_equal(true, || world.run("request nobody x --timeout 200ms").stderr.contains("respond"));
        top.press("q");
        assert!(!top.exits_restored(0).contains("hot\x1b"));

        let top = world.spawn("top --subjects a.* --json -d 50ms");
        top.wait_for_stdout("\n");
        world.ok("pub b.b x");
        world.ok("pub a.b x --count 3");
        top.wait_for_stdout(r#"[{"subject":"a.b","rate":0.0,"byte_rate":0.0,"messages":3,"bytes":3}]"#);
    }

    fn a_slow_client_shows_before_it_is_cut_off(world) {
        let mut top = start(world, "top");
        top.shows("Streams: 0");
        top.press("c");
        top.shows("Connections: 1");
        let reader = world.subscriber("sub flood --connection-name stalled");
        let json = world.spawn("top --connections --json -d 50ms");
        json.wait_for_stdout("stalled");
        reader.signal(Signal::STOP);
        world.pipe(vec![b'x'; 1_000_000], "pub flood --count 15 --timeout 50s").exits(0);
        top.shows_that(|it| matches!(selected(it)[..], ["stalled", _, _, "MiB", ..]));
        eventually(|| {
            let lines = json.stdout();
            let samples = lines.lines().filter_map(|it| serde_json::from_str::<Value>(it).ok());
            let mut worst = samples.map(|mut it| it["connections"][0].take());
            let is_seen = worst.any(|it| {
                it["pending_bytes"].as_u64() > Some(1 << 20)
                    && it["out_rate"].as_f64() > Some(0.0)
                    && it["rtt"].is_u64()
            });
            if is_seen { Ok(()) } else { Err(lines) }
        });
    }

    fn json_has_a_line_for_each_sample_with_rates(world) {
        world.fill(3);
        world.run("top").exits(2).says("needs a terminal");
        assert_eq!(world.ok("top --json -d 10ms --count 3").lines().count(), 3);
        let top = world.spawn("stream graph S --json -d 100ms");
        top.wait_for_stdout("\n");
        world.ok("pub s.a x -J --count 5");
        top.wait_for_stdout(r#""rate":0.0,"messages":8"#);
        let lines = top.stop(Signal::INT).exits(130).stdout;
        let samples: Vec<Value> = lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        let first = &samples[0]["streams"][0];
        assert_eq!((&first["messages"], &first["rate"]), (&json!(3), &Value::Null));
        let rates = samples.iter().filter_map(|it| it["streams"][0]["rate"].as_f64());
        let highest = rates.fold(0.0, f64::max);
        assert!(highest > 0.0 && highest <= 50.0, "{lines}");
    }
}

#[test]
fn top_follows_the_size_of_the_terminal() {
    let world = World::local();
    world.fill(1);
    let mut top = start(&world, "top");
    top.shows("Streams: 1");
    for (columns, rows) in [(120, 40), (40, 12), (80, 24)] {
        top.resize(20, 3);
        top.shows("The terminal is too");
        top.resize(columns, rows);
        top.shows_that(|picture| {
            let lines: Vec<_> = picture.lines().collect();
            picture.contains(&format!("└{}┘", "─".repeat(usize::from(columns) - 2)))
                && lines.last().is_some_and(|line| line.contains("q quit"))
        });
    }
    top.press("q");
    top.exits_restored(0);
}

#[test]
fn top_goes_on_when_the_local_broker_is_killed() {
    let world = World::local();
    world.fill(1);
    let serve = world.spawn("serve --port 0");
    serve.wait_for_stderr("Serving");
    let mut top = start(&world, "stream graph S");
    top.shows("Messages 1,");
    serve.stop(Signal::KILL);
    world.ok("pub s.a afterwards -J");
    top.shows("afterwards");
    top.press("q");
    top.exits_restored(0);
}

#[test]
#[ignore = "needs nats-server"]
fn top_reconnects_to_a_server_and_can_be_left_meanwhile() {
    let mut world = World::with_server("");
    world.fill(1);
    let mut top = start(&world, "stream graph S");
    top.shows("Messages 1,");
    world.server = world.server.take().map(|server| server.restart());
    world.ok("pub s.a afterwards -J");
    top.shows("afterwards");
    world.server = None;
    top.shows("Connection lost; reconnecting");
    top.press("q");
    top.exits_restored(0);
}
