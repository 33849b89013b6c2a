//! What a file does to the start: its folder, its ports, the flags beside it, and its refusal.

use rustix::process::Signal;

use super::*;
use crate::support::free_port;

#[test]
fn the_file_names_the_port_and_the_store_and_flags_override_it() {
    let (world, port) = (World::local(), free_port());
    world.write("server.conf", format!(
        "listen: localhost:{port}\nmax_payload: 2KB\njetstream {{ store_dir: data, domain: hub }}\nauthorization {{ token: old }}"
    ));
    let served = Served::ready(world.spawn("serve -c server.conf"));
    assert_eq!(served.address, format!("127.0.0.1:{port}"));
    assert_eq!(Socket::open(&served.address).info["domain"], "hub");
    world.ok(&format!("stream add S --subjects s -s {} --token old", served.address));
    assert_eq!(world.json("stream ls --store data"), json!(["S"]));

    let other = Served::start(
        &world,
        "-c server.conf --store other --max-payload 4KiB --domain edge --token new",
    );
    let info = Socket::open(&other.address).info;
    assert_eq!((&info["domain"], &info["max_payload"]), (&json!("edge"), &json!(4096)));
    assert_eq!(world.json(&format!("stream ls -s {} --token new", other.address)), json!([]));
    world.run(&format!("stream ls -s {} --token old", other.address)).exits(5);
    other.running.stop(Signal::TERM).says("its users and tokens (the flags replace them)");
}

#[test]
fn run_takes_free_ports_and_a_store_of_its_own() {
    let (world, taken) = (World::local(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port();
    world.write(
        "server.conf",
        format!(
        "listen: nats.invalid:{port}, http_port: {port}, websocket {{ port: {port}, no_tls: true }}
         jetstream {{ store_dir: data }}, authorization {{ token: s3cret }}"
    ),
    );
    let variables = world.ok("run -c server.conf -- /usr/bin/env");
    for start in [
        "NATS_URL=nats://127.0.0.1:",
        "NATS_MONITOR_URL=http://127.0.0.1:",
        "NATS_WEBSOCKET_URL=ws://127.0.0.1:",
        "NATS_TOKEN=s3cret",
    ] {
        assert!(variables.lines().any(|line| line.starts_with(start)), "{start} in {variables}");
    }
    assert!(!world.path("data").exists());
}

#[test]
fn unused_settings_are_named_in_one_note_and_testing_starts_nothing() {
    let world = World::local();
    world.write("server.conf", "debug: true\ncluster { name: c, port: 6222 }\njetstream { store_dir: data, sync: always }\nport: 1");
    let outcome = world.run("serve -c server.conf --test").exits(0);
    assert_eq!(outcome.stdout, "server.conf is valid\n");
    assert_eq!(outcome.stderr.lines().count(), 1);
    outcome.says(
        "These settings of server.conf have no effect here: cluster, debug, jetstream.sync\n",
    );
    assert!(!world.path("data").exists());
    world.run("serve --test").exits(2).says("--config");
    // As in nats-server, what fails a test only as a warning does not stop a start.
    world.write("server.conf", "ping_interval: 20");
    Served::start(&world, "-c server.conf")
        .running
        .stop(Signal::TERM)
        .exits(0)
        .says("server.conf:1: ping_interval");
}

#[test]
fn what_restricts_and_is_lacking_stops_the_start() {
    let world = World::local();
    let user = |name| format!("users: [{{ user: {name}, password: p }}]");
    for (config, cause) in [
        (
            format!("accounts {{ A {{ {} }}, B {{ {} }} }}", user("a"), user("b")),
            "B needs a second application account beside A",
        ),
        (
            format!("accounts {{ A {{ {} }} }}, authorization {{ {} }}", user("a"), user("b")),
            "beside the global one",
        ),
        (
            format!("accounts {{ A {{ {}, imports: [{{}}] }} }}", user("a")),
            "imports between accounts",
        ),
        ("operator: operator.jwt".into(), "an operator"),
        ("resolver: MEMORY".into(), "an operator"),
        ("authorization { auth_callout { issuer: A } }".into(), "an auth callout"),
        ("authorization { users: [{ user: a, proxy_required: true }] }".into(), "proxies"),
        ("jetstream { key: s3cret }".into(), "encryption"),
        ("tls { ocsp_peer: true }".into(), "OCSP"),
    ] {
        world.write("server.conf", format!("\n{config}"));
        for line in [
            "serve --port 0 -c server.conf",
            "serve -t -c server.conf",
            "run -c server.conf -- /bin/true",
        ] {
            world
                .run(line)
                .exits(2)
                .says("server.conf:2: ")
                .says(cause)
                .says("run --cluster")
                .says("nats-server");
        }
    }
}

/// `--test` shows what the start would refuse, so no such address is ever opened here.
#[test]
fn strangers_get_no_outside_address_unasked() {
    let world = World::local();
    crate::security::write_authority(&world, "own");
    let tls = "tls { cert_file: own-server.pem, key_file: own-server.key, ca_file: own-ca.pem, verify: true }";
    let guest = |permissions| {
        format!(
            "no_auth_user: g, authorization {{ users: [{{ user: g, permissions: {permissions} }}] }}"
        )
    };
    let websocket = "websocket { listen: '0.0.0.0:-1', no_tls: true }";
    for (config, is_exposed) in [
        ("host: 0.0.0.0".into(), true),
        ("listen: '[::]:4222'".into(), true),
        ("http: '0.0.0.0:-1'".into(), true),
        (websocket.into(), true),
        (format!("{tls}, {websocket}"), true),
        (format!("host: 0.0.0.0, {tls}, allow_non_tls: true"), true),
        ("host: 0.0.0.0, accounts { $SYS { users: [{ user: s, password: p }] } }".into(), true),
        (format!("host: 0.0.0.0, {}", guest("{ publish: { deny: a } }")), true),
        (format!("host: 0.0.0.0, {}", guest("{ publish: a }")), false),
        (format!("host: 0.0.0.0, {tls}"), false),
        (format!("host: 0.0.0.0, authorization {{ token: t }}, {websocket}"), false),
        ("port: 4222".into(), false),
    ] {
        world.write("server.conf", &config);
        let warns = |flags| {
            world
                .run(&format!("serve -c server.conf --test {flags}"))
                .exits(0)
                .stderr
                .contains("--no-auth")
        };
        assert_eq!(warns(""), is_exposed, "{config}");
        if is_exposed {
            assert!(!warns("--no-auth") && !warns("--addr 127.0.0.1"), "{config}");
            // A store that cannot be opened ends the start before any port is bound, should the guard fail.
            world
                .run("serve -c server.conf --store server.conf")
                .exits(2)
                .says("anyone on the network");
        }
    }
}

#[test]
#[ignore = "needs nats-server"]
fn nats_servers_data_is_left_alone_and_comes_across_in_a_backup() {
    let world = World::local();
    let data = world.path("data");
    let config = format!("jetstream {{ store_dir: {data:?} }}");
    let server = Server::start_program("nats-server", &[], &config);
    world.ok(&format!("stream add S --subjects s -s {}", server.address));
    world.ok(&format!("pub s kept -J -s {}", server.address));
    world.ok(&format!("-s {} backup account BACKUP", server.address));
    server.stop();
    world.write("server.conf", config);
    for line in [
        "serve -p 0 -c server.conf",
        "stream ls --store data/jetstream",
        "stream ls --store data/jetstream/$G",
    ] {
        world
            .run(line)
            .exits(1)
            .says("holds nats-server's own data")
            .says("backup restore account");
    }
    assert_eq!(std::fs::read_dir(&data).unwrap().count(), 1);
    world.ok("--store NEW_FOLDER backup restore account BACKUP");
    let served = Served::start(&world, "-c server.conf --store NEW_FOLDER");
    assert_eq!(world.ok(&format!("sub s --last --raw -T -s {}", served.address)), "kept\n");
}
