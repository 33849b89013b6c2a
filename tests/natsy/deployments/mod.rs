//! The everyday commands on deployments that are not one healthy server with no limits.

mod everyday;
mod offline;
mod restricted;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use everyday::Everyday;
use rustix::process::Signal;

use crate::support::{Cluster, Server, SlowLink, World, eventually, free_port};

const LIMITS: &str =
    "jetstream { limits { max_request_batch: 100, max_ack_pending: 200, duplicate_window: 30s } }";

fn use_server(world: &World, flags: &str) {
    world.ok(&format!("context add deployment {flags} --select"));
}

fn clustered() -> (World, Cluster) {
    let world = World::local();
    let cluster = Cluster::start(&world);
    use_server(&world, &format!("-s {}", cluster.addresses()));
    (world, cluster)
}

fn leader_of(world: &World, what: &str) -> String {
    eventually(|| {
        let info = world.run(&format!("{what} --json")).stdout;
        let leader = serde_json::from_str::<serde_json::Value>(&info)
            .ok()
            .and_then(|it| it["cluster"]["leader"].as_str().map(String::from));
        leader.ok_or(info)
    })
}

/// A hub with the domain `hub`, and a leaf node of it with the domain `leaf`.
fn hub_and_leaf(world: &World) -> (Server, Server) {
    let port = free_port();
    let hub = Server::start(&format!(
        "server_name: hub\njetstream {{ domain: hub }}\nleafnodes {{ listen: \"127.0.0.1:{port}\" }}"
    ));
    let leaf = Server::start(&format!(
        "server_name: leaf\njetstream {{ domain: leaf }}\nleafnodes {{ remotes: [{{url: \"nats://127.0.0.1:{port}\"}}] }}"
    ));
    eventually(|| {
        let listed = world.run(&format!("stream ls -s {} --js-domain hub", leaf.address));
        (listed.code == Some(0)).then_some(()).ok_or(listed.stderr)
    });
    (hub, leaf)
}

/// OWNER has JetStream, and GUEST imports its API, its events and the subjects of its data.
fn with_imported_api() -> Server {
    Server::start(
        r#"accounts {
          OWNER {
            jetstream: enabled, users: [{user: owner, password: p}]
            exports: [
              {service: "$JS.API.>", response_type: stream}, {service: "$JS.ACK.>"}, {service: "$KV.>"}
              {service: "$O.>"}, {service: "s.>"}, {service: "dead"}, {stream: "$JS.EVENT.>"}
            ]
          }
          GUEST {
            users: [{user: guest, password: p}]
            imports: [
              {service: {account: OWNER, subject: "$JS.API.>"}, to: "X.API.>"}
              {service: {account: OWNER, subject: "$KV.>"}, to: "Y.$KV.>"}
              {service: {account: OWNER, subject: "$JS.ACK.>"}}
              {service: {account: OWNER, subject: "$O.>"}}
              {service: {account: OWNER, subject: "s.>"}}
              {service: {account: OWNER, subject: "dead"}}
              {stream: {account: OWNER, subject: "$JS.EVENT.>"}, to: "X.EVENT.>"}
            ]
            mappings: {"X.API.$KV.>": "Y.$KV.>"}
          }
        }"#,
    )
}

#[test]
#[ignore = "needs nats-server"]
fn with_a_node_down() {
    let (world, mut cluster) = clustered();
    let everyday = Everyday::prepare(&world, 3);
    cluster.kill(&leader_of(&world, "stream info S"));
    for what in ["stream info S", "stream info KV_B", "stream info OBJ_O", "stream info DEAD"] {
        leader_of(&world, what);
    }
    everyday.patient().check();
}

#[test]
#[ignore = "needs nats-server"]
fn during_elections() {
    let (world, cluster) = clustered();
    let everyday = Everyday::prepare(&world, 3).patient();
    let step_down = || {
        for what in [
            "stream cluster step-down S",
            "stream cluster step-down KV_B",
            "consumer cluster step-down S c",
        ] {
            world.run(what);
        }
        world.run(&format!(
            "request $JS.API.META.LEADER.STEPDOWN '' -s sys:sys@{}",
            cluster.address("n1")
        ));
        std::thread::sleep(Duration::from_millis(500));
    };
    beside(step_down, || everyday.check());
}

#[test]
#[ignore = "needs nats-server"]
fn on_a_busy_machine() {
    let (world, cluster) = clustered();
    let everyday = Everyday::prepare(&world, 3);
    // Each server in turn gets no CPU for a moment.
    let starve = || {
        for name in ["n1", "n2", "n3"] {
            cluster.signal(name, Signal::STOP);
            std::thread::sleep(Duration::from_millis(40));
            cluster.signal(name, Signal::CONT);
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    beside(starve, || {
        everyday.check();
        (0..15).for_each(|_| everyday.check_bucket_lists());
    });
}

/// Repeats `disturb` for as long as `work` runs.
fn beside(disturb: impl Fn() + Sync, work: impl FnOnce()) {
    struct Done<'a>(&'a AtomicBool);
    impl Drop for Done<'_> {
        fn drop(&mut self) {
            self.0.store(true, Ordering::Relaxed);
        }
    }
    let is_done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                disturb();
            }
        });
        let _done = Done(&is_done);
        work();
    });
}

#[test]
#[ignore = "needs nats-server"]
fn under_server_limits() {
    Everyday::prepare(&World::with_server(LIMITS), 1).check();
}

#[test]
#[ignore = "needs nats-server-2.9"]
fn under_the_oldest_servers_limits() {
    let world = World::local();
    let server = Server::start_program("nats-server-2.9", &["-js", "-sd", "."], LIMITS);
    use_server(&world, &format!("-s {}", server.address));
    Everyday::prepare(&world, 1).check();
}

#[test]
#[ignore = "needs nats-server"]
fn under_account_limits() {
    let world = World::with_server(
        "accounts { A {
           jetstream { max_ack_pending: 50, max_consumers: 4, max_streams: 6 }
           limits { max_connections: 3, max_payload: 8192 }
           users: [{user: a, password: a}]
         } }
         no_auth_user: a",
    );
    Everyday::prepare(&world, 1).check();
}

#[test]
#[ignore = "needs nats-server"]
fn as_a_user_who_may_not_list_names_pull_from_buckets_or_ask_a_leader_for_messages() {
    let denied = r#"["$SYS.>", "$JS.API.STREAM.MSG.GET.>", "$JS.API.CONSUMER.CREATE.KV_B.>", "$JS.API.CONSUMER.MSG.NEXT.OBJ_O.>", "$JS.API.CONSUMER.NAMES.>"]"#;
    let world = World::with_server(&format!(
        "authorization {{ users: [{{user: u, password: p, permissions: {{publish: {{deny: {denied}}}}}}}] }}\nno_auth_user: u"
    ));
    Everyday::prepare(&world, 1).check();
}

#[test]
#[ignore = "needs nats-server"]
fn through_a_leaf_node() {
    let world = World::local();
    let (_hub, leaf) = hub_and_leaf(&world);
    use_server(&world, &format!("-s {} --js-domain hub", leaf.address));
    Everyday::prepare(&world, 1).patient().check();
}

#[test]
#[ignore = "needs nats-server"]
fn through_an_imported_api() {
    let (world, server) = (World::local(), with_imported_api());
    use_server(&world, &format!("-s guest:p@{} --js-api-prefix X.API", server.address));
    Everyday::prepare(&world, 1).check();
}

#[test]
#[ignore = "needs nats-server"]
fn over_a_slow_link() {
    let (world, server) = (World::local(), Server::start(""));
    let link = SlowLink::to(&server.address, Duration::from_millis(30));
    use_server(&world, &format!("-s {}", link.address));
    Everyday::prepare(&world, 1).check();
}
