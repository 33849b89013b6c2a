//! `consumer pending`.

use serde_json::json;

use crate::support::{World, eventually_equal};

/// The sequences, with `?` after one that is in doubt and `!` after one that is exhausted.
fn pending(world: &World, flags: &str) -> String {
    let report = world.json(&format!("consumer pending S c {flags}"));
    let marks = report["messages"].as_array().unwrap().iter().map(|it| {
        let mark = match it["state"].as_str().unwrap() {
            "unknown" => "?",
            "exhausted" => "!",
            _ => "",
        };
        format!("{}{mark}", it["seq"])
    });
    let marks = Vec::from_iter(marks).join(" ");
    assert_eq!(report["exact"], !marks.contains('?'));
    marks + if report["more"] == true { " ..." } else { "" }
}

fn on_each<'a>(world: &World, bundled: &'a str, server: &'a str) -> &'a str {
    if world.server.is_some() { server } else { bundled }
}

/// Takes a message for each letter, and acknowledges those with an `a`.
fn take(world: &World, fates: &str) {
    for fate in fates.chars() {
        world.ok(&format!("consumer next S c {}", if fate == 'a' { "" } else { "--no-ack" }));
    }
}

fn what_holds_up_the_floor(world: &World) {
    world.fill(6);
    world.ok("consumer add S c --ack-wait 1h");
    assert_eq!(pending(world, ""), "");
    take(world, "a--");
    assert_eq!(pending(world, ""), "2 3");
    assert_eq!(pending(world, "--count 1"), "2 ...");
    take(world, "a-");
    assert_eq!(pending(world, ""), on_each(world, "2 3 5", "2 3? 4? 5?"));
    let shown = world.run("consumer pending S c").exits(0).says("at sequence 1, with 3 messages");
    assert_eq!(shown.stderr.contains("does not tell which"), world.server.is_some());
    assert!(
        shown.stdout.contains("s.a") && shown.stdout.lines().all(|it| it.chars().count() <= 80)
    );
    assert_eq!(world.json("consumer info S c")["delivered"]["consumer_seq"], 5);
    world.run("consumer pending S none").exits(3);
}

#[test]
#[ignore = "needs nats-server-2.9"]
fn on_the_oldest_server() {
    what_holds_up_the_floor(&World::with_oldest_server());
}

on_both_brokers! {
    fn acknowledged_messages_are_left_out_or_in_doubt(world) {
        what_holds_up_the_floor(world);
    }

    fn only_what_the_consumer_was_given_is_listed(world) {
        world.fill(2);
        world.ok("consumer add S c --deliver new --filter s.a --ack-wait 1h");
        ["s.a", "s.b", "s.a", "s.a"].iter().for_each(|it| drop(world.ok(&format!("pub {it} x -J"))));
        take(world, "--");
        assert_eq!(pending(world, ""), "3 5");
    }

    fn a_work_queue_is_always_exact(world) {
        world.ok("stream add S --subjects s --retention workqueue");
        world.ok("consumer add S c --ack-wait 1h");
        world.ok("pub s x -J --count 4");
        take(world, "-a-");
        eventually_equal("1 3".to_owned(), || pending(world, ""));
    }
}

#[test]
fn the_bundled_broker_tells_any_client_of_deliveries_and_pages_a_long_list() {
    let world = World::local();
    world.fill(700);
    world.ok("consumer add S c --max-deliver 2 --ack-wait 1h");
    (0..3).for_each(|_| drop(world.ok("consumer next S c --nak")));
    world.ok("consumer next S c --no-ack --count 699");
    let serve = world.spawn("serve --port 0");
    serve.wait_for_stdout("\n");
    let url = format!("-s {}", serve.stdout().trim());
    assert_eq!(pending(&world, &format!("--count 3 {url}")), "1! 2 3 ...");
    let all = world.json(&format!("consumer pending S c --count 1000 {url}"))["messages"].take();
    assert_eq!(all.as_array().unwrap().len(), 700);
    assert_eq!(
        json!([all[1]["deliveries"], all[699]["deliveries"], all[699]["seq"]]),
        json!([2, 1, 700])
    );
    assert!(world.ok("consumer pending S c").contains("due in "));
}
