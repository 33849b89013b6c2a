use serde_json::json;

use super::{column, settled, start, system};
use crate::support::{Terminal, World, eventually, eventually_equal};

const SERVERS: [&str; 3] = ["n1", "n2", "n3"];

/// Has n1 lead each of the streams or consumers, and then balances them.
fn pile_up_and_balance(world: &World, noun: &str, names: [&str; 3], balance: &str) {
    let leader = |name: &str| settled(world, &format!("{noun} info {name}"))["leader"].to_string();
    for name in names {
        eventually(|| match &*leader(name) {
            r#""n1""# => Ok(()),
            _ => Err(world.run(&format!("{noun} cluster step-down {name} --preferred n1")).stderr),
        });
    }
    assert_eq!(world.json(&format!("{balance} --leader n2")), json!([]));
    assert_eq!(column(&world.json(balance), "/previous_leader"), "n1 n1");
    let mut leaders = names.map(leader);
    leaders.sort();
    assert_eq!(leaders.join("").replace('"', ""), "n1n2n3");
    assert_eq!(world.json(balance), json!([]));
}

#[test]
#[ignore = "needs nats-server"]
fn leaders_and_copies_move_between_servers() {
    let (world, _cluster) = start();
    for name in ["A", "B", "C"] {
        world.ok(&format!("stream add {name} --subjects {name} --replicas 3"));
        world.ok(&format!("consumer add A {name}"));
    }
    pile_up_and_balance(&world, "stream", ["A", "B", "C"], "stream cluster balance");
    pile_up_and_balance(&world, "consumer", ["A A", "A B", "A C"], "consumer cluster balance A");

    world.ok("stream add LONE --subjects LONE");
    world.ok("pub LONE x -J --count 5");
    world.ok("consumer add A lone --replicas 1");
    for (noun, name) in [("stream", "LONE"), ("consumer", "A lone")] {
        let from = settled(&world, &format!("{noun} info {name}"))["leader"].take();
        let evacuate = format!("{noun} cluster evacuate {name} {}", from.as_str().unwrap());
        world.run(&evacuate).exits(2).says("--force");
        let peers = world.json(&format!("{evacuate} -f"))["peers"].take();
        let to = settled(&world, &format!("{noun} info {name}"))["leader"].take();
        assert!(to != from && peers == json!([to]), "{from} {to} {peers}");
        world.run(&format!("{evacuate} -f")).exits(3).says("no copy on");
    }
    assert_eq!(world.messages_in("LONE"), 5);
    world.run("stream cluster evacuate A n1 -f").exits(1).says("no other server can take");
    assert_eq!(world.json("bench js consume --msgs 20 --clients 2 --timeout 20s")["messages"], 20);
    world.run("stream cluster cancel-move LONE -f").exits(1).says("not moving");
}

#[test]
#[ignore = "needs nats-server"]
fn a_server_is_drained_and_removed_and_an_account_purged() {
    let (world, mut cluster) = start();
    let leader = || world.json(&system("info n1"))["jetstream"]["meta"]["leader"].take();
    let before = leader();
    let wanted = SERVERS.into_iter().find(|name| before != *name).unwrap();
    let elected = world.json(&system(&format!("cluster step-down --host {wanted}")));
    assert_eq!(elected, json!({"previous_leader": before, "leader": wanted}));
    eventually_equal(json!(wanted), leader);

    let loaded = || world.json(&system("info n2"))["config_load_time"].take();
    let at_start = loaded();
    world.run(&system("config reload n2")).exits(2).says("--force");
    assert_eq!(loaded(), at_start);
    world.ok(&system("config reload n2 -f"));
    assert_ne!(loaded(), at_start);

    let readers = [(); 6].map(|()| world.subscriber("sub a"));
    let balance = system("cluster balance 0s --account APP");
    world.run(&balance).exits(2).says("close 4 connections");
    assert_eq!(world.json(&format!("{balance} --idle 1h"))["closed"], json!([]));
    assert_eq!(column(&world.json(&format!("{balance} -f"))["closed"], "/server"), "n1 n1 n1 n1");
    eventually_equal(4, || readers.iter().filter(|it| it.stderr().contains("Reconnected")).count());

    for name in ["A", "B", "C"] {
        world.ok(&format!("stream add {name} --subjects {name}"));
        world.ok(&format!("pub {name} x -J --count 5"));
    }
    world.ok("stream add WIDE --subjects WIDE --replicas 3");
    settled(&world, "stream info WIDE");
    let holder = settled(&world, "stream info A")["leader"].take();
    let evacuate = system(&format!("cluster evacuate {}", holder.as_str().unwrap()));
    world.run(&evacuate).exits(2).says("--force");
    assert_eq!(world.json(&format!("{evacuate} -f"))["short_of_replicas"], json!(["APP/WIDE"]));
    assert_ne!(settled(&world, "stream info A")["leader"], holder);
    assert_eq!(world.messages_in("A"), 5);

    world.ok("stream add KEPT --subjects KEPT --replicas 3 --user audit --password audit");
    let mut declined = Terminal::start(world.command(&system("account purge APP")));
    declined.answer("Go ahead?", "n");
    assert!(declined.exits(1).contains("in 4 streams"));
    world.run(&system("account purge APPS -f")).exits(3);
    assert_eq!(world.json("stream ls"), json!(["A", "B", "C", "WIDE"]));
    world.ok(&system("account purge APP -f"));
    assert_eq!(world.json("stream ls"), json!([]));
    assert_eq!(world.json("stream ls --user audit --password audit"), json!(["KEPT"]));

    // A move to a server that is down cannot end, so there is time to cancel it.
    world.ok("stream add STUCK --subjects STUCK --tag n1");
    world.ok("pub STUCK x -J");
    cluster.signal("n3", rustix::process::Signal::STOP);
    eventually(|| {
        world.run("stream edit STUCK --tag n3");
        let outcome = world.run("stream cluster cancel-move STUCK -f");
        (outcome.code == Some(0)).then_some(()).ok_or(outcome.stderr)
    });
    assert_eq!(settled(&world, "stream info STUCK")["leader"], "n1");
    cluster.signal("n3", rustix::process::Signal::CONT);

    cluster.stop("n3");
    eventually_equal(true, || {
        world.run(&system("cluster peer-remove n3")).stderr.contains("offline server n3")
    });
    world.run(&system("cluster peer-remove n9 -f")).exits(3).says("it has n");
    world.ok(&system("cluster peer-remove n3 -f"));
    eventually_equal("n1 n2".into(), || column(&world.json(&system("ls")), "/server/name"));
}
