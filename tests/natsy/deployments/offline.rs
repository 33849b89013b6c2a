//! What is on a node that is down is named, and never taken for nothing.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{clustered, leader_of};
use crate::support::{eventually, eventually_equal};

#[test]
#[ignore = "needs nats-server"]
fn every_stream_and_consumer_is_listed_and_what_needs_them_all_fails() {
    let (world, mut cluster) = clustered();
    let stream = |number| {
        let node = if number % 100 == 7 { "n3" } else { "n1" };
        format!(
            "- {{name: S{number:03}, subjects: [s{number}], storage: memory, placement: {{tags: [{node}]}}}}\n"
        )
    };
    let streams: String = (0..262).map(stream).collect();
    world.write(
        "nats.yaml",
        format!("streams:\n{streams}- {{name: R, subjects: [r], num_replicas: 3}}"),
    );
    world.ok("apply nats.yaml --timeout 20s");
    let lone = (0..).map(|number| format!("c{number}")).take(60).find(|name| {
        world.json(&format!("consumer add R {name} --replicas 1"))["cluster"]["leader"] == "n3"
    });
    let lone = lone.unwrap();
    cluster.stop("n3");
    leader_of(&world, "stream info R");

    let listed = eventually(|| {
        let listed = world.run("stream ls --json");
        listed
            .stderr
            .contains("S207 is offline on n3")
            .then_some(listed)
            .ok_or("not noticed".into())
    });
    assert_eq!(serde_json::from_str::<Vec<String>>(&listed.stdout).unwrap().len(), 263);
    let report = world.json("stream report --name");
    let offline: Vec<_> =
        report.as_array().unwrap().iter().filter(|it| it["offline"] == true).collect();
    assert_eq!(
        offline.iter().map(|it| &it["config"]["name"]).collect::<Vec<_>>(),
        ["S007", "S107", "S207"]
    );
    assert!(offline.iter().all(|it| it.get("state").is_none()));
    let found = world.run("stream find --empty --names").exits(4).says("S107 is offline");
    assert!(found.stdout.contains("S106") && !found.stdout.contains("S107"));

    for line in ["consumer ls R", "consumer report R"] {
        let table = world.ok(line);
        assert!(
            table.lines().any(|row| row.contains(&lone) && row.contains("offline on n3")),
            "{table}"
        );
    }
    let top: Value = world.json("stream graph R --count 1");
    assert!(
        top["consumers"]
            .as_array()
            .unwrap()
            .contains(&json!({"stream": "R", "name": lone, "offline": true}))
    );
    assert!(
        world.run(&format!("consumer explain R {lone}")).exits(7).stdout.contains("offline on n3")
    );

    for line in ["dump", "apply nats.yaml --prune -f", "apply nats.yaml --dry-run"] {
        assert_eq!(world.run(line).exits(4).says("S007 is offline on n3").stdout, "");
    }
    world.run("stream backup R saved").exits(4).says(&format!("{lone} of stream R is offline"));
    world.run("pub s7 x -J").exits(4).says("S007 captures s7 and is not answering");
    world.run("pub nowhere x -J").exits(3);
    world.run("consumer ls NONE").exits(3);
}

#[test]
#[ignore = "needs nats-server"]
fn a_restore_ends_once_its_consumers_are_there() {
    let (world, _cluster) = clustered();
    world.ok("stream add S --subjects s --replicas 3");
    ["a", "b", "c"].iter().for_each(|name| drop(world.ok(&format!("consumer add S {name}"))));
    world.ok("stream backup S saved");
    world.ok("stream rm S -f");
    world.ok("stream restore saved");
    assert_eq!(world.json("consumer report S").as_array().unwrap().len(), 3);
}

#[test]
#[ignore = "needs nats-server"]
fn a_worker_waits_for_its_consumers_election() {
    let (world, mut cluster) = clustered();
    world.ok("stream add J --subjects j --replicas 3");
    world.ok("consumer add J w --ack-wait 5s");
    world.ok("pub j {{Count}} -J --count 3");
    let leader = leader_of(&world, "consumer info J w");
    let other = cluster.address(if leader == "n1" { "n2" } else { "n1" }).to_owned();
    let worker =
        world.spawn(&format!("work J w -T -s {other} -- /bin/sh -c 'echo started; sleep 1'"));
    worker.wait_for_stdout("started");
    cluster.kill(&leader);
    worker.finish().exits(0);
    eventually_equal(json!(3), || {
        world.json("consumer info J w --timeout 30s")["ack_floor"]["stream_seq"].take()
    });
}

#[test]
#[ignore = "needs nats-server"]
fn acknowledgements_on_a_push_target_wait_for_an_election() {
    let (world, mut cluster) = clustered();
    world.ok("stream add S --subjects s --replicas 3");
    world.ok("consumer add S c --target to.me --ack-wait 1h");
    world.ok("pub s x -J");
    let leader = leader_of(&world, "consumer info S c");
    let other = cluster.address(if leader == "n1" { "n2" } else { "n1" }).to_owned();
    let slowly = "--translate '/bin/sh -c \": > started; sleep 1\"'";
    let reader = world.spawn(&format!("sub to.me --ack --count 1 -s {other} {slowly}"));
    eventually(|| world.path("started").exists().then_some(()).ok_or("nothing came".into()));
    cluster.kill(&leader);
    reader.finish().exits(0).says("trying again");
    assert_eq!(world.json("consumer info S c --timeout 30s")["ack_floor"]["stream_seq"], 1);
}

#[test]
#[ignore = "needs nats-server"]
fn server_ls_names_what_is_down_and_forgets_what_came_back() {
    let (world, mut cluster) = clustered();
    let line = format!("server ls -s sys:sys@{}", cluster.address("n1"));
    cluster.signal("n3", Signal::KILL);
    cluster.restart("n3");
    let listed = eventually(|| {
        Some(world.run(&line))
            .filter(|it| it.stdout.matches("yes").count() == 3)
            .ok_or("n3 is not back".into())
    });
    assert_eq!(listed.exits(0).stderr, "");
    cluster.stop("n2");
    let listed = eventually(|| {
        Some(world.run(&line))
            .filter(|it| it.stdout.contains("offline"))
            .ok_or("no leader names n2".into())
    });
    listed.exits(0).says("Only 2 of 3 servers answered; offline: n2");
}
