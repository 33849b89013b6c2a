//! `natsy serve` and `natsy run`, seen through the bare protocol.

mod conformance;
mod levels;
mod logs;
mod monitoring;
pub mod socket;
mod tracing;

use std::io::{Read, Write};
use std::net::TcpStream;

use rustix::process::Signal;
use serde_json::Value;
use socket::{Served, Socket};

use crate::local_mode::shell;
use crate::support::{Server, World, eventually_equal};

/// What a client sees of core NATS, as lines.
fn core_conversation(address: &str) -> Vec<String> {
    let mut client = Socket::open(address);
    for line in [
        r#"CONNECT {"verbose":true,"pedantic":true,"headers":true,"no_responders":true}"#,
        "sub\ta.*  1",
        "SUB b.> 2",
        "SUB q workers 3",
        "SUB q workers 3",
        "SUB a..b 4",
        "SUB reply 5",
        "UNSUB 1 2",
        "PUB a.x 2\r\nhi",
        "PUB a.x.y 0\r\n",
        "HPUB a.y reply 18 20\r\nNATS/1.0\r\nA: b\r\n\r\nhi",
        "PUB a.z 2\r\nno",
        "PUB b 2\r\nno",
        "PUB b.c.d 4\r\n\r\n\r\n",
        "PUB q 1\r\nq",
        "PUB nobody reply 0\r\n",
    ] {
        client.write(line);
    }
    let mut lines = client.flush();
    lines.extend(client.unclaimed.iter().map(|message| format!("{message:?}")));
    lines
}

#[test]
#[ignore = "needs nats-server"]
fn core_nats_reads_as_on_nats_server() {
    let world = World::local();
    let (served, server) = (Served::start(&world, ""), Server::start(""));
    assert_eq!(core_conversation(&served.address), core_conversation(&server.address));
}

#[test]
fn a_queue_group_shares_messages_and_echo_can_be_off() {
    let world = World::local();
    let served = Served::start(&world, "");
    let [mut first, mut second] = [(); 2].map(|()| Socket::connect(&served.address));
    let mut publisher = Socket::open(&served.address);
    publisher.write(r#"CONNECT {"verbose":false,"echo":false}"#);
    for socket in [&mut first, &mut second, &mut publisher] {
        socket.write("SUB jobs.* workers 1");
        socket.flush();
    }
    (0..100).for_each(|_| assert!(publisher.publish("jobs.a", "", "", "")));
    let [own, first, second] =
        [publisher, first, second].map(|mut socket| (socket.flush(), socket.unclaimed.len()).1);
    assert!(own == 0 && first + second == 100 && first.min(second) > 10, "{own} {first} {second}");
}

#[test]
fn credentials_are_needed_off_loopback_and_checked() {
    let world = World::local();
    world.run("serve --addr 0.0.0.0 --port 0").exits(2).says("--no-auth");
    world.run("serve --port 0 --user me").exits(2).says("both --user and --password");
    world.run("serve --port 0 -s localhost").exits(2).says("--server is for connecting");
    for (flags, wrong) in [
        ("--token s3cret", "--token guess"),
        ("--user me --password s3cret", "--user me --password guess"),
    ] {
        let served = Served::start(&world, flags);
        world.ok(&format!("stream ls -s {} {flags}", served.address));
        world.run(&format!("stream ls -s {} {wrong}", served.address)).exits(5);
        let mut stranger = Socket::open(&served.address);
        stranger.publish("$JS.API.STREAM.CREATE.X", "", "", r#"{"name":"X"}"#);
        assert_eq!(
            (stranger.line(), stranger.line()),
            (Some("-ERR 'Authorization Violation'".into()), None)
        );
        assert_eq!(world.ok("stream ls --names"), "");
        assert!(!served.running.stop(Signal::INT).exits(0).stderr.contains("s3cret"));
    }
}

#[test]
fn a_silent_stranger_is_dropped_and_a_clients_variables_are_not_the_servers() {
    let world = World::local();
    let start = |variable: &str| {
        let mut command = world.command("serve --port 0");
        command.env(variable, "s3cret");
        Served::ready(crate::support::Running::start(command))
    };
    assert_eq!(Socket::open(&start("NATS_TOKEN").address).info["auth_required"], Value::Null);
    let served = start("NATSY_SERVE_TOKEN");
    assert_eq!(Socket::open(&served.address).line().unwrap(), "-ERR 'Authentication Timeout'");
}

#[test]
fn tls_is_served() {
    let world = World::local();
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    world.write("cert.pem", made.cert.pem());
    world.write("key.pem", made.signing_key.serialize_pem());
    world
        .run("serve --port 0 --tlscert cert.pem --tlskey cert.pem")
        .exits(2)
        .says("cannot read the key cert.pem");
    let served = Served::start(&world, "--tlscert cert.pem --tlskey key.pem");
    let remote = format!("-s {} --tlsca cert.pem", served.running.stdout().trim());
    assert!(remote.contains("tls://"));
    world.ok(&format!("stream add S --subjects s {remote}"));
    world.pipe(vec![b'x'; 900_000], &format!("pub s -J {remote}")).exits(0);
    assert_eq!(world.ok(&format!("sub s --all -T --raw {remote}")).len(), 900_001);
}

#[test]
fn a_domain_maps_onto_the_api_and_the_stores_own_api_is_for_its_owner() {
    let world = World::local();
    let served = Served::start(&world, "--domain hub");
    world.ok(&format!("stream add S --subjects s -s {} --js-domain hub", served.address));
    assert_eq!(world.ok("pub s one -J"), "Stored in Stream: S Sequence: 1 Domain: \"hub\"\n");
    world.ok("kv add B");
    world.ok(&format!("kv put B key value -s {} --js-domain hub", served.address));
    let mut client = Socket::connect(&served.address);
    for subject in ["$JS.other.API.INFO", "$NATSY.STORE.INFO", "$NATSY.COPY.S.0"] {
        assert!(
            client.request(subject, "", "").as_str().unwrap().starts_with("NATS/1.0 503"),
            "{subject}"
        );
    }
    let dials = r#"{"name":"M","mirror":{"name":"X","external":{"api":"nats://127.0.0.1:1"}}}"#;
    assert!(
        client
            .request("$JS.API.STREAM.CREATE.M", "", dials)
            .to_string()
            .contains("only the store's owner")
    );
}

#[test]
fn a_higher_api_level_is_refused_and_lists_are_paged() {
    let world = World::local();
    let served = Served::start(&world, "");
    let mut client = Socket::connect(&served.address);
    client.request("$JS.API.STREAM.CREATE.S", "", r#"{"name":"S","allow_later":false}"#);
    assert_eq!(
        client.request("$JS.API.INFO", "Nats-Required-Api-Level: 6", "")["error"]["err_code"],
        10185
    );
    for n in 0..1030 {
        client.publish(
            &format!("$JS.API.CONSUMER.CREATE.S.c{n}"),
            "",
            "",
            r#"{"stream_name":"S","config":{"inactive_threshold":600000000000}}"#,
        );
    }
    for (path, offset, length) in
        [("NAMES", 0, 1024), ("NAMES", 1024, 6), ("LIST", 0, 256), ("LIST", 2000, 0)]
    {
        let page = client.request(
            &format!("$JS.API.CONSUMER.{path}.S"),
            "",
            &format!(r#"{{"offset":{offset}}}"#),
        );
        assert_eq!(
            (page["consumers"].as_array().unwrap().len(), &page["total"]),
            (length, &1030.into())
        );
    }
}

#[test]
fn the_health_pages_answer() {
    let world = World::local();
    let running =
        world.spawn("run --http-port 0 -- /bin/sh -c 'echo $NATS_MONITOR_URL; read line'");
    let served = Served::ready(running);
    let get = |path: &str| {
        let (mut socket, mut page) = (TcpStream::connect(&served.address).unwrap(), String::new());
        write!(socket, "GET {path} HTTP/1.1\r\nHost: test\r\n\r\n").unwrap();
        socket.read_to_string(&mut page).unwrap();
        (
            page[9..12].to_owned(),
            serde_json::from_str::<Value>(page.split_once("\r\n\r\n").unwrap().1).unwrap(),
        )
    };
    assert_eq!(
        get("/healthz?js-enabled-only=true"),
        ("200".into(), serde_json::json!({"status": "ok"}))
    );
    assert_eq!(get("/varz").1["max_payload"], 1 << 20);
    assert_eq!(get("/other").0, "404");
}

#[test]
fn what_is_past_a_limit_is_refused_before_it_is_read() {
    let world = World::local();
    let served = Served::start(&world, "--max-payload 2KiB");
    for (line, error) in [
        ("PUB a 2049".into(), "Maximum Payload Violation"),
        ("PUB a 99999999999999999999999".into(), "Parser Error"),
        (format!("SUB {} 1", "a".repeat(5000)), "maximum control line exceeded"),
        (format!("PUB {} 0\r\n", "a".repeat(5000)), "maximum control line exceeded"),
        ("GET / HTTP/1.1".into(), "Unknown Protocol Operation"),
    ] {
        let mut client = Socket::connect(&served.address);
        client.write(&line);
        assert_eq!(client.line().unwrap(), format!("-ERR '{error}'"));
    }
    let mut client = Socket::connect(&served.address);
    assert_eq!(
        client.request("$JS.API.STREAM.CREATE.S", "", &"[".repeat(2000))["error"]["err_code"],
        10025
    );
    (0..100_000).for_each(|sid| assert!(client.write(&format!("SUB a {sid}"))));
    assert_eq!(client.flush(), ["-ERR 'maximum subscriptions exceeded'"]);
}

#[test]
fn a_client_that_stops_reading_is_cut_off_and_others_get_everything() {
    let world = World::local();
    let served = Served::start(&world, "");
    let [mut stuck, mut reader, mut publisher] = [(); 3].map(|()| Socket::connect(&served.address));
    for socket in [&mut stuck, &mut reader] {
        socket.write("SUB a 1");
        socket.flush();
    }
    let (count, round, body) = (600, 200, "x".repeat(100_000));
    // In rounds, since a reader that a busy machine holds up would rightly be cut off too.
    for _ in 0..count / round {
        std::thread::scope(|scope| {
            scope.spawn(|| (0..round).for_each(|_| assert!(publisher.publish("a", "", "", &body))));
            (0..round).for_each(|_| assert_eq!(reader.next().unwrap().body.len(), body.len()));
        });
    }
    served.running.wait_for_stderr("slow consumer");
    assert!(std::iter::from_fn(|| stuck.next()).count() < count);
}

#[test]
fn short_requests_for_long_answers_are_paced_and_not_piled_up() {
    let world = World::local();
    let served = Served::start(&world, "");
    let mut client = Socket::connect(&served.address);
    client.request("$JS.API.STREAM.CREATE.S", "", r#"{"name":"S","allow_direct":true}"#);
    client.request("S", "", &"x".repeat(1_000_000));
    client.write(&["PUB $JS.API.DIRECT.GET.S.S inbox.answer 0\r\n"; 200].join("\r\n"));
    // At most a few answers are made before the first is sent.
    assert_eq!(client.next().unwrap().body.len(), 1_000_000);
    if let Ok(status) = std::fs::read_to_string(format!("/proc/{}/status", served.running.id())) {
        let peak_kib: u64 = status
            .split("VmHWM:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse()
            .unwrap();
        assert!(peak_kib < 150_000, "{peak_kib} KiB");
    }
}

#[test]
fn a_thousand_connections_fit_an_ordinary_open_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.current.max(Some(4096)), ..limit })
        .unwrap();
    let world = World::local();
    let served = Served::ready(shell(&world, "ulimit -n 1024; exec natsy serve --port 0"));
    let mut clients: Vec<_> = (0..1003).map(|_| Socket::connect(&served.address)).collect();
    assert_eq!(
        Socket::open(&served.address).line().unwrap(),
        "-ERR 'maximum connections exceeded'"
    );
    assert_eq!(
        clients[1002].request("$JS.API.STREAM.CREATE.S", "", r#"{"name":"S"}"#)["error"],
        Value::Null
    );
    assert_eq!(clients[1002].request("S", "", "").to_string(), r#"{"stream":"S","seq":1}"#);
}

#[test]
fn run_gives_a_command_a_broker_and_leaves_nothing_behind() {
    let world = World::local();
    let script = "natsy stream add S --subjects s; natsy -s $NATS_URL pub s one -J >&2; echo $NATSY_STORE; exit 9";
    let ran =
        shell(&world, &format!("NATS_CONTEXT=production natsy run -- sh -c '{script}' | tail -1"))
            .finish();
    let store = std::path::Path::new(ran.stdout.trim());
    assert!(
        ran.stderr.contains("Stored in Stream: S") && store.is_absolute() && !store.exists(),
        "{ran:?}"
    );
    assert_eq!(std::fs::read_dir(world.path("")).unwrap().count(), 0);
    world.run("run -- /bin/sh -c 'exit 9'").exits(9);
    world.run("run -- no-such-program").exits(127).says("cannot run no-such-program");
    for (signal, code) in [(Signal::TERM, 143), (Signal::HUP, 129)] {
        let running = world.spawn("run -- /bin/sh -c 'echo $NATSY_STORE; exec sleep 60'");
        running.wait_for_stdout("\n");
        let store = running.stop(signal).exits(code).stdout;
        eventually_equal(false, || std::path::Path::new(store.trim()).exists());
    }
}
