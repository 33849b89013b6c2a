//! Clusters and leaf nodes: replicas, elections, and the system account's reports.

use std::collections::BTreeSet;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{
    Cluster, Server, SlowLink, World, eventually, eventually_equal, free_port, numbers,
};

/// Gives the leader, once both other replicas are current.
fn settled_leader(world: &World, stream: &str) -> String {
    eventually(|| {
        let info = world.run(&format!("stream info {stream} --json")).stdout;
        let cluster = serde_json::from_str::<Value>(&info).unwrap_or_default()["cluster"].take();
        let replicas = cluster["replicas"].as_array().into_iter().flatten();
        let is_settled = replicas.filter(|replica| replica["current"] == true).count() == 2
            && cluster["desired"].is_null();
        cluster["leader"].as_str().filter(|_| is_settled).map(String::from).ok_or(info)
    })
}

fn use_servers(world: &World, addresses: &str) {
    world.ok(&format!("context add cluster -s {addresses} --select"));
}

fn start() -> (World, Cluster) {
    let world = World::local();
    let cluster = Cluster::start(&world);
    use_servers(&world, &cluster.addresses());
    (world, cluster)
}

#[test]
#[ignore = "needs nats-server"]
fn next_takes_no_more_than_it_prints_from_a_replicated_consumer() {
    let (world, _cluster) = start();
    world.ok("stream add JOBS --subjects jobs --replicas 3");
    world.ok("pub jobs x --count 100 -J");
    world.ok("consumer add JOBS worker --ack-wait 1h");
    for _ in 0..30 {
        world.ok("consumer next JOBS worker --no-ack");
    }
    eventually_equal(json!(30), || {
        world.json("consumer info JOBS worker")["delivered"]["consumer_seq"].take()
    });
}

#[test]
#[ignore = "needs nats-server"]
fn a_subject_that_a_server_has_yet_to_hear_of_is_tried_again() {
    let (world, cluster) = start();
    world.ok("--local kv add K --history 5");
    world.ok("--local kv put K key old");
    world.ok("--local backup stream KV_K saved");
    let late = |prefix| SlowLink::unheard_once(cluster.address("n1"), prefix);
    let link = late("$JS.SNAPSHOT.RESTORE");
    world.ok(&format!("backup restore stream saved -s {}", link.address));
    let link = late("$KV");
    world.ok(&format!("kv put K key new -s {}", link.address));
    assert_eq!(world.ok("stream view KV_K --raw"), "old\nnew\n");
}

#[test]
#[ignore = "needs nats-server"]
fn with_ids_each_line_is_stored_once_through_an_election() {
    let (world, mut cluster) = start();
    world.ok("stream add JOBS --subjects jobs --replicas 3 --dedupe-window 10m");
    world.ok("consumer add JOBS worker --ack-wait 3s");
    let leader = settled_leader(&world, "JOBS");
    if world.json("consumer info JOBS worker")["cluster"]["leader"] != leader {
        eventually(|| {
            let line = format!("consumer cluster step-down JOBS worker --preferred {leader}");
            Some(world.run(&line))
                .filter(|it| it.code != Some(0))
                .map_or(Ok(()), |it| Err(it.stderr))
        });
    }
    // The one server that they are given is the one that dies, so they must find the others.
    let doomed = cluster.address(&leader).to_owned();
    let reader = world.subscriber(&format!("sub jobs --durable worker --ack --raw -s {doomed}"));
    let mut publisher =
        world.spawn(&format!("pub jobs -J --lines --id job-{{{{Count}}}} -s {doomed}"));
    publisher.feed(numbers(1..=5_000).as_bytes());
    reader.wait_for_stdout("\n5000\n");
    publisher.feed(numbers(5_001..=12_000).as_bytes());
    cluster.kill(&leader);
    publisher.feed(numbers(12_001..=20_000).as_bytes());
    publisher.wait_for_stderr("again, with the same ids");
    assert!(publisher.finish().exits(0).stdout.starts_with("Stored 20,000 messages"));

    let sorted = |text: String| {
        let mut lines: Vec<u64> = text.lines().filter_map(|line| line.parse().ok()).collect();
        lines.sort();
        lines
    };
    let all: Vec<u64> = (1..=20_000).collect();
    eventually_equal(20_000, || BTreeSet::from_iter(sorted(reader.stdout())).len());
    eventually_equal(json!(20_000), || {
        let info = world.run("consumer info JOBS worker --json").stdout;
        serde_json::from_str::<Value>(&info).unwrap_or_default()["ack_floor"]["stream_seq"].take()
    });
    reader.stop(Signal::TERM).exits(143);
    assert_eq!(world.messages_in("JOBS"), 20_000);
    assert!(sorted(world.ok("sub jobs --all --raw -T")) == all);
    assert!(world.ok("stream report").contains(&format!("{leader} (o")));
}

#[test]
#[ignore = "needs nats-server"]
fn without_ids_nothing_is_sent_twice_and_the_unconfirmed_are_named() {
    let (world, mut cluster) = start();
    world.ok("stream add JOBS --subjects jobs --replicas 3");
    let leader = settled_leader(&world, "JOBS");
    let other = if leader == "n1" { "n2" } else { "n1" };
    let mut publisher =
        world.spawn(&format!("pub jobs -J --lines --json -s {}", cluster.address(other)));
    publisher.feed(numbers(1..=100).as_bytes());
    publisher.wait_for_stdout("\"seq\":100}");
    cluster.kill(&leader);
    publisher.feed(numbers(101..=110).as_bytes());
    let outcome = publisher.finish().exits(4).says("100 messages confirmed");
    assert!(!outcome.says("lines 101-110 were not confirmed").stderr.contains("again, with"));
    eventually_equal(numbers(1..=100), || world.run("sub jobs --all --raw -T --timeout 2s").stdout);
}

#[test]
#[ignore = "needs nats-server"]
fn replicas_are_raised_shown_and_moved() {
    let (world, cluster) = start();
    world.fill(3);
    world.run("stream cluster step-down S").exits(2).says("one copy");
    assert!(world.ok("stream edit S --replicas 3").contains("Replicas"));
    let leader = settled_leader(&world, "S");
    assert_eq!(world.ok("sub s.a --all --raw -T"), numbers(1..=3));
    let info = world.ok("stream info S");
    assert!(info.lines().any(|line| line.contains("Leader:") && line.ends_with(&leader)), "{info}");
    assert_eq!(info.matches("current, lag 0").count(), 2, "{info}");
    assert!(world.ok("stream report --leaders").contains(&format!("{leader} (leader), ")));
    assert_eq!(world.json(&format!("stream find --leader {leader} --cluster ^c$")), json!(["S"]));

    let elected = world.json("stream cluster step-down S");
    assert!(elected["previous_leader"] == leader && elected["leader"] != leader, "{elected}");
    world.ok("consumer add S c");
    let elected = world.json("consumer cluster step-down S c");
    assert_eq!(world.json("consumer state S c")["cluster"]["leader"], elected["leader"]);

    world.ok("stream add PAIR --subjects pair --replicas 2");
    let peers = || {
        let text = world.run("stream report --subject pair").stdout;
        ["n1", "n2", "n3"].into_iter().filter(|name| text.contains(name)).collect::<Vec<_>>()
    };
    let gone = world.json("stream info PAIR")["cluster"]["replicas"][0]["name"].take();
    let gone = gone.as_str().unwrap();
    world.run("stream cluster peer-remove PAIR n9 -f").exits(3).says("its copies are on");
    world.run(&format!("stream cluster peer-remove PAIR {gone}")).exits(2).says("--force");
    world.ok(&format!("stream cluster peer-remove PAIR {gone} -f"));
    eventually_equal(["n1", "n2", "n3"].into_iter().filter(|it| *it != gone).collect(), peers);

    world.ok("stream backup PAIR saved");
    world.ok("stream rm PAIR -f");
    assert_eq!(world.json("stream restore saved --replicas 3")["config"]["num_replicas"], 3);
    settled_leader(&world, "PAIR");

    let system = |line: &str| format!("server {line} -s sys:sys@{}", cluster.address("n2"));
    let listed = world.json(&system("ls --sort name -R"));
    let names: Vec<_> = listed.as_array().unwrap().iter().map(|it| &it["server"]["name"]).collect();
    assert_eq!(names, ["n3", "n2", "n1"]);
    assert_eq!(world.json(&system("ping 3")).as_array().unwrap().len(), 3);
    world.run(&system("ping 4 --timeout 2s")).exits(4).says("only 3 of 4");
    assert_eq!(world.json(&system("info"))["server_name"], "n2");
    assert!(world.ok(&system("info n3")).starts_with("Server n3"));
    world.run(&system("info n9")).exits(3);
    let report = world.json(&system("report jetstream --account APP --host n1"));
    assert!(report[0]["data"]["messages"] == 3 && report[1].is_null(), "{report}");
    let _reader = world.subscriber("sub a b c --connection-name busy");
    let busiest = world.json(&system("report connections --top 1 --account APP"));
    assert!(busiest[0]["name"] == "busy" && busiest[1].is_null(), "{busiest}");
    for line in ["server ls", "server report connections"] {
        world.run(line).exits(5).says("system account");
    }
    assert_eq!(world.json("account info")["account"], "APP");
    assert_eq!(world.json("rtt 2").as_array().unwrap().len(), 3);
}

#[test]
#[ignore = "needs nats-server"]
fn a_mirror_and_a_source_cross_domains_over_a_leaf_node() {
    let address = format!("127.0.0.1:{}", free_port());
    let hub = Server::start(&format!(
        "server_name: hub\njetstream {{ domain: hub }}\nleafnodes {{ listen: \"{address}\" }}"
    ));
    let world = World::with_server(&format!(
        "jetstream {{ domain: edge }}\nleafnodes {{ remotes: [{{url: \"nats://{address}\"}}] }}"
    ));
    eventually_equal(Some(0), || world.run("stream add S --subjects s --js-domain hub").code);
    world.ok(&format!("pub s {{{{Count}}}} -J --count 3 -s {}", hub.address));
    world.ok("stream add M --mirror '{name: S, domain: hub}'");
    world.ok(r#"stream add ALL --source '{"name": "S", "external": {"api": "$JS.hub.API"}}'"#);
    for stream in ["M", "ALL"] {
        eventually_equal(numbers(1..=3), || world.ok(&format!("stream view {stream} --raw")));
    }
    assert_eq!(world.json("stream ls"), json!(["ALL", "M"]));
    assert_eq!(world.json("stream ls --js-domain hub"), json!(["S"]));
    for line in ["stream info M", "stream report"] {
        let text = world.ok(line);
        assert!(text.contains("S at $JS.hub.API") && text.contains("up to date"), "{text}");
    }
    world.run("stream add M --mirror '{name: S, domain: hub}'").exits(0).says("unchanged");
}
