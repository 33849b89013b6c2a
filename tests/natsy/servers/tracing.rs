use rustix::process::Signal;

use super::{start, start_leaf};
use crate::support::{World, eventually};

#[test]
#[ignore = "needs nats-server"]
fn a_trace_crosses_servers_accounts_and_streams_and_delivers_nothing() {
    let (world, cluster) = start();
    let leaf = start_leaf(&world);
    let (n2, n3) = (cluster.address("n2"), cluster.address("n3"));
    world.ok("stream add NEW --subjects new.> --tag n3");
    let _auditor =
        world.subscriber("sub app.> --user audit --password audit --connection-name auditor");
    let edge =
        format!("sub new.* --queue q --count 1 --raw --connection-name far -s {}", leaf.address);
    let edge = world.subscriber(&edge);
    let tree = eventually(|| {
        let tree = world.ok("trace old.a probe");
        if tree.contains("far") && tree.contains("NEW") { Ok(tree) } else { Err(tree) }
    });
    let without_ids = regex::Regex::new(r" #\d+").unwrap().replace_all(&tree, "");
    let lines: Vec<_> = without_ids
        .lines()
        .map(|line| {
            let text = line.trim_start_matches([' ', '│', '├', '└', '─']);
            ((line.chars().count() - text.chars().count()) / 3, text)
        })
        .collect();
    let branches: [&[(usize, &str)]; 4] = [
        &[(0, "n1 of cluster c: old.a in account APP"), (1, "mapped to new.a")],
        &[(1, "exported to account AUDIT as app.new.a"), (2, "client auditor, on new.>")],
        &[
            (1, "route to n3"),
            (2, "n3 of cluster c: new.a in account APP"),
            (3, "stream NEW as new.a"),
        ],
        &[
            (3, "leaf node to edge"),
            (4, "edge: new.a in account $G"),
            (5, "client far, on new.* in queue group q"),
        ],
    ];
    for branch in branches {
        assert!(lines.windows(branch.len()).any(|it| it == branch), "{branch:?}\n{tree}");
    }
    assert_eq!(world.messages_in("NEW"), 0);
    assert!(world.ok("trace nowhere").contains("no subscriber or stream takes it"));

    let trace = world.json("trace new.b real --deliver");
    let links = trace["events"].as_array().unwrap().iter().filter(|it| it["link"].is_object());
    assert_eq!(links.count(), 2, "{trace}");
    assert_eq!((edge.finish().exits(0).stdout, world.messages_in("NEW")), ("real\n".into(), 1));

    let line = format!(
        "latency --server-b {n2} --duration 200ms --rate 250 --histogram out --timeout 20s"
    );
    let latency = world.json(&line);
    assert!(
        latency["received"][0] == 50 && latency["duration"].as_u64() >= Some(196_000_000),
        "{latency}"
    );
    assert!(
        std::fs::read_to_string(world.path("out.histogram"))
            .unwrap()
            .contains("1.000000           50")
    );
    world
        .run(&format!("latency --server-b audit:audit@{n3} --timeout 1s"))
        .exits(4)
        .says("reaches");

    cluster.signal("n3", Signal::STOP);
    let partial = world.run("trace new.c --timeout 1s").exits(4).says("no report came from n3");
    assert!(partial.stdout.contains("auditor"), "{}", partial.stdout);
}

#[test]
#[ignore = "needs nats-server-2.9"]
fn a_server_that_cannot_trace_is_sent_nothing() {
    let world = World::with_oldest_server();
    world.fill(1);
    world.run("trace s.a").exits(1).says("needs nats-server 2.11");
    assert_eq!(world.messages_in("S"), 1);
}

#[test]
fn the_local_broker_traces() {
    let world = World::local();
    world.fill(1);
    for (line, stored) in [("trace s.a", 1), ("trace s.a --deliver", 2)] {
        assert!(world.ok(line).contains("stream S"));
        assert_eq!(world.messages_in("S"), stored);
    }
}
