//! `server check`, by itself and beside that of `nats`.

use nkeys::KeyPair;
use serde_json::{Value, json};

use crate::support::{Cluster, Running, World, eventually, eventually_equal, free_port, sign_jwt};

const STATUSES: [&str; 4] = ["OK", "WARNING", "CRITICAL", "UNKNOWN"];

#[track_caller]
fn exits(world: &World, line: &str, code: i32) -> String {
    let outcome = world.run(&format!("server check {line}"));
    let is_right =
        outcome.code == Some(code) && outcome.stdout.starts_with(STATUSES[code as usize]);
    assert!(is_right && outcome.stdout.lines().count() == 1, "{line}: {outcome:?}");
    outcome.stdout
}

/// The status, the names, and each figure's name, unit and thresholds must be those of `nats`.
#[track_caller]
fn agrees_with_nats(world: &World, url: &str, line: &str, code: i32) {
    let summary = |outcome: crate::support::Outcome| {
        let result: Value = serde_json::from_str(&outcome.stdout).expect(&outcome.stderr);
        let figures = result["perf_data"].as_array().unwrap().iter();
        let figures =
            figures.map(|it| json!([it["name"], it["unit"], it["warning"], it["critical"]]));
        json!([
            outcome.code,
            result["status"],
            result["check_suite"],
            result["check_name"],
            Vec::from_iter(figures)
        ])
    };
    let line = format!("server check {line} --format json");
    let ours = summary(world.run(&format!("{line} -s {url}")));
    assert_eq!(ours[0], code, "{line}: {ours}");
    // `nats` stops gathering answers after 300 ms of silence, which a busy machine can cause.
    eventually(|| {
        let theirs = summary(Running::start(world.nats_command(url, &line)).finish());
        (theirs == ours).then_some(()).ok_or(format!("{line}: {ours} against {theirs}"))
    });
}

fn prepare(world: &World) -> Running {
    world.fill(3);
    world.ok("pub s.b 1000000000 -J");
    world.ok("consumer add S c --ack-wait 1h");
    world.ok("consumer next S c --no-ack");
    world.ok("stream add M --mirror S");
    world.ok("stream add SUM --source S");
    world.ok("stream add ORPHAN --mirror GONE");
    ["kv add B", "kv put B a 1", "kv put B b 2", "kv del B b -f"]
        .iter()
        .for_each(|it| drop(world.ok(it)));
    ["M", "SUM"].iter().for_each(|copy| eventually_equal(4, || world.messages_in(copy)));
    let service = world.spawn("reply ping pong -H Version:2");
    eventually_equal(Some(0), || world.run("request ping x").code);
    service
}

const SLOW: &str = "--connect-warn 1m --connect-critical 2m --rtt-warn 1m --rtt-critical 2m";

/// What `nats` answers in the same way.
const AS_IN_NATS: &[(&str, i32)] = &[
    ("conn SLOW --req-warn 1m --req-critical 2m", 0),
    ("connection SLOW --req-warn 1ns --req-critical 0s", 1),
    ("connection --rtt-critical 1ns", 2),
    ("stream --stream NONE", 2),
    ("stream --stream S --msgs-warn 3 --msgs-critical 2", 0),
    ("stream --stream S --msgs-warn 4 --msgs-critical 2", 1),
    ("stream --stream S --msgs-critical 4", 2),
    ("stream --stream S --subjects-warn 2 --subjects-critical 3", 1),
    ("stream --stream S --subjects-warn 5 --subjects-critical 2", 2),
    ("stream --stream S --peer-expect 3", 2),
    ("stream --stream S --lag-critical 5", 2),
    ("stream --stream M --lag-critical 5 --seen-critical 1m", 0),
    ("stream --stream SUM --min-sources 1 --max-sources 1 --lag-critical 5", 0),
    ("stream --stream SUM --min-sources 2", 2),
    (
        "consumer --stream S --consumer c --unprocessed-critical 4 --last-delivery-critical 1h --waiting-critical 1",
        0,
    ),
    ("consumer --stream S --consumer c --unprocessed-critical 3", 2),
    ("consumer --stream S --consumer c --outstanding-ack-critical 1 --redelivery-critical 1", 2),
    ("consumer --stream S --consumer c --last-ack-critical 1h", 2),
    ("consumer --stream S --consumer c --pinned", 2),
    ("message --stream S --subject s.a --content ^3$ --age-warn 1h", 0),
    ("message --stream S --subject s.a --content 4", 2),
    ("message --stream S --subject s.b --body-timestamp --age-warn 1h", 1),
    ("message --stream S --subject s.none", 2),
    ("req --subject ping --payload x --headers A=b --match-payload po+ng --response-warn 1m", 0),
    ("request --subject ping --match-payload ping", 2),
    ("request --subject ping --response-warn 1ns", 1),
    ("request --subject nobody", 2),
    ("js", 0),
    ("jetstream --no-replicas --mem-warn 95", 2),
    ("kv --bucket B --key a --values-warn 3 --values-critical 4", 0),
    ("kv --bucket B --key b", 2),
    ("kv --bucket B --values-warn 2 --values-critical 1", 1),
    ("kv --bucket B --values-critical 2", 2),
    ("kv --bucket NONE", 2),
];

on_both_brokers! {
    fn each_check_gives_its_status(world) {
        let _service = prepare(world);
        // Where `nats` does not do what its help says.
        let corrected = [
            ("stream --stream ORPHAN --lag-critical 5", 2),
            ("stream --stream S --subjects-critical 9", 0),
            ("message --stream S", 0),
            ("request --subject ping --match-headers Version=2", 0),
            ("request --subject ping --match-headers Version=3", 2),
        ];
        for (line, code) in AS_IN_NATS.iter().chain(&corrected) {
            exits(world, &line.replace("SLOW", SLOW), *code);
        }
        world.ok("consumer edit S c --metadata io.nats.monitor.unprocessed-critical=2");
        exits(world, "consumer --stream S --consumer c", 2);
        exits(world, "consumer --stream S --consumer c --unprocessed-critical -1", 0);
        world.ok("stream edit S --metadata io.nats.monitor.msgs-warn=many");
        assert!(exits(world, "stream --stream S", 2).contains("io.nats.monitor.msgs-warn"));
        exits(world, "stream --stream S --msgs-warn 9", 1);
    }
}

#[test]
#[ignore = "needs nats-server and nats"]
fn the_checks_agree_with_nats() {
    let world = World::with_server("");
    let (_service, url) = (prepare(&world), world.server.as_ref().unwrap().url());
    for (line, code) in AS_IN_NATS {
        agrees_with_nats(&world, &url, &line.replace("SLOW", SLOW), *code);
    }
}

#[test]
#[ignore = "needs nats-server and nats"]
fn the_checks_of_a_cluster_agree_with_nats() {
    let world = World::local();
    let mut cluster = Cluster::start(&world);
    let (app, system) =
        (cluster.address("n1").to_owned(), format!("sys:sys@{}", cluster.address("n1")));
    world.ok(&format!("stream add R --subjects r --replicas 3 -s {app}"));
    let meta = "meta --expect 3 --lag-critical 10 --seen-critical 1m";
    let stream = "stream --stream R --peer-expect 3 --peer-lag-critical 10 --peer-seen-critical 1m";
    let settles = |line: &str, url: &str, code| {
        eventually_equal(Some(code), || world.run(&format!("server check {line} -s {url}")).code);
    };
    settles(meta, &system, 0);
    for (url, line, code) in [
        (&system, meta, 0),
        (&system, "raft --expect 5 --lag-critical 10 --seen-critical 1m", 2),
        (&app, meta, 2),
        (&app, stream, 0),
        (&app, "stream --stream R --peer-expect 3 --peer-seen-critical 1ns", 2),
        (&app, "jetstream --replica-seen-critical 1m", 0),
        (&system, "server --name n2 --js-required --cpu-warn 9000 --cpu-critical 9001", 0),
        (&system, "server --name n2 --tls-required", 2),
        (&system, "server --name n2 --uptime-warn 1h --uptime-critical 1ms", 1),
        (&system, "server --name n2 --mem-warn 1 --mem-critical 2", 2),
        (&system, "server --name n2 --subs-warn 99999 --subs-critical 1", 1),
        (&system, "server --name n1 --conn-warn 1 --conn-critical 99", 1),
    ] {
        agrees_with_nats(&world, url, line, code);
    }
    exits(&world, &format!("stream --stream R -s {app}"), 0);
    exits(&world, &format!("server --name n2 --tls-cert-warn 1d -s {system}"), 2);
    cluster.stop("n3");
    settles("server --name n3", &system, 2);
    for (url, line, wanted) in [
        (&system, meta, "1 offline"),
        (&app, stream, "1 replicas offline"),
        (&app, "js", "1 unhealthy"),
    ] {
        eventually_equal(true, || {
            world.run(&format!("server check {line} -s {url}")).stdout.contains(wanted)
        });
        agrees_with_nats(&world, url, line, 2);
    }
}

#[test]
#[ignore = "needs nats-server and nats"]
fn an_account_near_its_limits() {
    let world = World::with_server(
        "accounts { A { jetstream { max_file: 1000, max_streams: 2 }, users: [{user: a, password: a}] } }
         no_auth_user: a",
    );
    world.fill(24);
    for (line, code) in [
        ("js", 1),
        ("js --store-warn 10 --store-critical 50", 2),
        ("js --store-warn 89 --streams-warn 40 --streams-critical 60", 1),
    ] {
        agrees_with_nats(&world, &world.server.as_ref().unwrap().url(), line, code);
    }
}

#[test]
fn a_broker_that_is_away_is_critical_and_a_mistake_is_unknown() {
    let (world, away) = (World::local(), format!("-s 127.0.0.1:{}", free_port()));
    for line in ["connection", "js", "kv --bucket B", "server --name a", "request --subject a"] {
        exits(&world, &format!("{line} {away}"), 2);
    }
    exits(&world, "connection --context none", 3);
    exits(&world, "server --name a", 3);
    for line in [
        "stream",
        "connection --rtt-warn soon",
        "nonsense",
        "js --format text -j",
        "exporter --port 1",
        "js --outfile .",
    ] {
        assert_eq!(world.run(&format!("server check {line}")).exits(3).stdout, "");
    }
    world.ok("server check js --help");
}

const EXPORTED: &str = "
checks:
  - {name: link, kind: connection, properties: {connect_time_critical: 60.5}}
  - {name: orders, kind: stream, properties: {stream_name: S, messages_warn: 5}}
  - name: billing
    kind: consumer
    properties: {stream_name: S, consumer_name: c, unprocessed_critical: 2}
  - {name: newest, kind: message, properties: {stream_name: S, subject: s.a, age_critical: 3600}}
  - {name: account, kind: jetstream, reuse_connection: true, properties: {check_replicas: true}}
  - {name: away, kind: kv, context: gone.json, properties: {bucket: B}}
";

/// The exporter of `checks.yaml`, and its address.
fn exporter(world: &World, flags: &str) -> (Running, String) {
    let running = world.spawn(&format!(
        "server check exporter --config checks.yaml --addr 127.0.0.1 --port 0 {flags}"
    ));
    running.wait_for_stderr("/metrics\n");
    let address = running.stderr().split_once("://").unwrap().1.replace("/metrics\n", "");
    (running, address)
}

on_both_brokers! {
    fn the_exporter_runs_every_check_at_each_request(world) {
        world.fill(1);
        world.ok("consumer add S c");
        world.write("checks.yaml", EXPORTED);
        world.write("gone.json", json!({"url": format!("127.0.0.1:{}", free_port())}).to_string());
        let (running, address) = exporter(world, "--namespace x");
        crate::metrics::has_lines(&crate::metrics::get(&address, "/metrics"), &[
            r#"x_connection_status_code{item="link",status="OK"} 0"#,
            r#"x_stream_status_code{item="orders",status="WARNING"} 1"#,
            r#"x_stream_messages{item="orders"} 1"#,
            r#"x_consumer_status_code{item="billing",status="OK"} 0"#,
            r#"x_message_status_code{item="newest",status="OK"} 0"#,
            r#"x_jetstream_status_code{item="account",status="OK"} 0"#,
            r#"x_kv_status_code{item="away",status="CRITICAL"} 2"#,
        ]);
        world.ok("pub s.a x -J --count 9");
        crate::metrics::has_lines(&crate::metrics::get(&address, "/metrics"), &[
            r#"x_stream_status_code{item="orders",status="OK"} 0"#,
            r#"x_consumer_status_code{item="billing",status="CRITICAL"} 2"#,
        ]);
        running.stop(rustix::process::Signal::TERM).exits(143).says("reuse_connection has no effect");
    }
}

#[test]
#[ignore = "needs openssl"]
fn the_exporter_serves_https() {
    let world = World::local();
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    world.write("cert.pem", made.cert.pem());
    world.write("key.pem", made.signing_key.serialize_pem());
    world.write("checks.yaml", "checks: [{name: link, kind: connection}]");
    let (_running, address) = exporter(&world, "--https-certificate cert.pem --https-key key.pem");
    let mut openssl = std::process::Command::new("openssl");
    openssl.args(["s_client", "-quiet", "-connect", &address]);
    let mut openssl = Running::start(openssl);
    openssl.feed(b"GET /metrics HTTP/1.1\r\n\r\n");
    openssl
        .wait_for_stdout(r#"nats_server_check_connection_status_code{item="link",status="OK"} 0"#);
}

#[test]
fn a_mistake_in_the_exporters_file_stops_its_start() {
    let world = World::local();
    for (checks, complaint) in [
        ("{name: a, kind: strem}", "did you mean stream?"),
        ("{name: a, kind: stream}", "stream_name"),
        ("{name: a, kind: kv, properties: {bucket: B, kye: k}}", "no property"),
        ("{name: a, kind: kv, properties: {bucket: B, values_warning: x}}", "'values_warning"),
        ("{name: a, kind: jetstream, properties: {check_replicas: 3}}", "true or false"),
        ("{name: a, kind: jetstream}, {name: a, kind: jetstream}", "is there twice"),
        ("{name: a, kind: jetstream, contex: b}", "unknown field `contex`"),
    ] {
        world.write("checks.yaml", format!("checks: [{checks}]"));
        let line = "server check exporter --config checks.yaml --addr 127.0.0.1 --port 0";
        world.run(line).exits(3).says("checks.yaml: ").says(complaint);
    }
}

#[test]
fn formats_and_files() {
    let world = World::local();
    world.ok("stream add a|\"b --subjects s");
    let line = "stream --stream a|\"b --msgs-warn 5";
    let nagios = "WARNING a\\u{7c}\"b Warn:0 messages OK:0 sources | messages=0;5 sources=0\n";
    assert_eq!(exits(&world, line, 1), nagios);
    let metrics = world.ok(&format!("server check --format prometheus {line} --namespace x"));
    assert!(
        metrics.contains("\nx_stream_status_code{item=\"a|\\\"b\",status=\"WARNING\"} 1\n"),
        "{metrics}"
    );
    assert!(metrics.contains("\nx_stream_messages{item=\"a|\\\"b\"} 0\n"), "{metrics}");
    let text = world.run(&format!("server check {line} --format text")).exits(1).stdout;
    assert!(
        text.starts_with("a|\"b: WARNING\n") && text.lines().all(|it| it.chars().count() <= 80),
        "{text}"
    );
    assert_eq!(
        world.run(&format!("server check {line} -j --outfile out.json")).exits(1).stdout,
        ""
    );
    let saved: Value =
        serde_json::from_slice(&std::fs::read(world.path("out.json")).unwrap()).unwrap();
    assert_eq!((&saved["status"], &saved["warning"]), (&json!("WARNING"), &json!(["0 messages"])));
}

#[test]
fn credentials_by_their_expiry() {
    let (world, now) = (World::local(), std::time::UNIX_EPOCH.elapsed().unwrap().as_secs());
    let jwt =
        |expires| sign_jwt(&KeyPair::new_account(), &KeyPair::new_user(), "me", expires, json!({}));
    let thresholds = "--validity-warn 30d --validity-critical 7d";
    for (jwt, flags, code) in [
        (jwt(now + 40 * 86_400), thresholds, 0),
        (jwt(now + 20 * 86_400), thresholds, 1),
        (jwt(now + 86_400), thresholds, 2),
        (jwt(now - 1), "", 2),
        (jwt(0), "--require-expiry", 2),
        (jwt(0), "--no-require-expiry --validity-warn 1d", 0),
        (jwt(0) + "A", "--no-require-expiry", 2),
    ] {
        world.write(
            "me.creds",
            format!("-----BEGIN NATS USER JWT-----\n{jwt}\n------END NATS USER JWT------\n"),
        );
        assert!(
            !exits(&world, &format!("credential --credential me.creds {flags}"), code)
                .contains(&jwt)
        );
    }
    exits(&world, "credential --credential missing.creds", 2);
}
