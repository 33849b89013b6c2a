//! `natsy run --cluster`.

use rustix::process::{Pid, Signal, test_kill_process};

use super::{run, start};
use crate::support::{World, eventually_equal};

const STREAM: &str = "streams: [{name: S, subjects: [s], num_replicas: 3}]";

fn is_running(id: &str) -> bool {
    // A killed process whose parent has gone may stay a zombie in a container.
    let is_zombie =
        std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|it| it.contains(") Z"));
    test_kill_process(Pid::from_raw(id.parse().unwrap()).unwrap()).is_ok() && !is_zombie
}

/// How many of the servers with these `ids`, and of their folders, are left.
fn leftovers(world: &World, ids: &str) -> usize {
    let names = std::fs::read_dir(world.path("")).unwrap().map(|it| it.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().starts_with("natsy-")).count()
        + ids.split_whitespace().filter(|id| is_running(id)).count()
}

#[test]
#[ignore = "needs nats-server"]
fn a_replicated_stream_outlives_a_node() {
    let world = World::local();
    world.write("nats.yaml", STREAM);
    let script = "echo $NATSY_CLUSTER_PIDS ${NATSY_STORE:-}
        natsy check stream S --replicas 3 --wait 30s >&2; natsy pub s one -J >&2
        natsy clock advance 1h || echo $?
        while kill ${NATSY_CLUSTER_PIDS%% *} 2>&-; do sleep 0.5; done
        until natsy -s $NATSY_CLUSTER_URLS pub s two --id 2 >&2; do sleep 0.1; done
        until natsy -s $NATSY_CLUSTER_URLS sub s --all -T --raw > read; do sleep 0.1; done
        cat read; exit 9";
    let printed = run(&world, "--cluster 3 --apply nats.yaml", script).exits(9).stdout;
    let (ids, rest) = printed.split_once('\n').unwrap();
    assert_eq!((ids.split(' ').count(), rest, leftovers(&world, ids)), (3, "2\none\ntwo\n", 0));
}

#[test]
#[ignore = "needs nats-server"]
fn nothing_is_left_after_any_signal() {
    for signal in [Signal::TERM, Signal::KILL] {
        let world = World::local();
        let running = start(&world, "--cluster 2", "echo $NATSY_CLUSTER_PIDS; exec cat");
        running.wait_for_stdout("\n");
        let ids = running.stdout();
        assert_eq!(leftovers(&world, &ids), 3);
        running.signal(signal);
        eventually_equal(0, || leftovers(&world, &ids));
    }
}

#[test]
#[ignore = "needs nats-server"]
fn the_servers_get_a_teams_accounts_and_limits_but_not_its_places() {
    let world = World::local();
    world.write("nats.yaml", STREAM);
    world.write("team.conf", r#"
        SECRET: "p\"w"
        port: 1
        pid_file: real.pid
        max_payload: 2KB
        jetstream { store_dir: real, unique_tag: "az:" }
        cluster { name: prod, port: 2 }
        websocket { port: 3, no_tls: true }
        accounts {
          A { jetstream: { max_streams: 1 }, users: [{user: a, password: $SECRET, permissions: {publish: {deny: hidden}}}] }
          B { users: [{user: b, password: b}] }
        }"#);
    let script = r#"natsy stream ls || echo $?
        natsy --user b --password b stream ls || echo no JetStream
        export NATS_USER=a NATS_PASSWORD='p"w'
        natsy -s $NATS_WEBSOCKET_URL stream ls --names
        natsy stream add T --subjects t || echo one stream
        natsy pub hidden x || echo $?
        head -c 3000 /dev/zero | natsy pub s || echo $?"#;
    let outcome = run(&world, "--cluster 3 -c team.conf --apply nats.yaml", script).exits(0);
    assert_eq!(
        outcome.says("pid_file, jetstream.unique_tag").stdout,
        "5\nno JetStream\nS\none stream\n5\n2\n"
    );
    assert!(!world.path("real").exists() && !world.path("real.pid").exists());
}

#[test]
#[ignore = "needs nats-server"]
fn flags_set_the_servers_up_or_name_a_login() {
    let world = World::local();
    world.write("nats.yaml", "streams: [{name: S}]");
    let script = "natsy --domain hub stream ls --names; NATS_TOKEN= natsy stream ls || echo $?";
    let flags = "--cluster 1 --apply nats.yaml";
    assert_eq!(
        run(&world, &format!("{flags} --token s3cret --domain hub"), script).exits(0).stdout,
        "S\n5\n"
    );

    let account = |name| {
        format!("{name} {{ jetstream: enabled, users: [{{user: {name}, password: pw}}] }}\n")
    };
    world.write("two.conf", format!("accounts {{\n{}{}}}", account("a"), account("b")));
    run(&world, &format!("{flags} -c two.conf"), "")
        .exits(2)
        .says("several accounts")
        .says("--user");
    let script = "natsy stream ls --names; natsy --user a stream ls --json";
    let outcome = run(&world, &format!("{flags} -c two.conf --user b --password pw"), script);
    assert_eq!(outcome.exits(0).stdout, "S\n[]\n");

    world.write("bad.conf", "max_paylod: 1MB");
    run(&world, "--cluster 3 -c bad.conf", "").exits(1).says("max_paylod");
    world.write("nats.yaml", "streams: [{name: S, num_replicas: 3}]");
    run(&world, flags, "").exits(2).says("replicas need a cluster");
    assert_eq!(leftovers(&world, ""), 0);
}

#[test]
fn without_nats_server_it_says_how_to_install_it() {
    let world = World::local();
    let mut command = world.command("run --cluster 3 -- true");
    command.env("PATH", world.path("nowhere")).env("TMPDIR", world.path(""));
    crate::support::Running::start(command)
        .finish()
        .exits(2)
        .says("not on PATH")
        .says("apt install nats-server");
    assert_eq!(leftovers(&world, ""), 0);
    for flags in [
        "--cluster 0",
        "--cluster 10",
        "--cluster 3 --chaos delay",
        "--cluster 3 -s localhost",
        "--cluster 3 --creds x",
    ] {
        run(&world, flags, "").exits(2);
    }
}
