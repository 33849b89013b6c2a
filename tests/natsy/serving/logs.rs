//! The log of `natsy serve`, and the variables that stand for its flags.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use regex::Regex;
use rustix::process::Signal;
use serde_json::{Value, json};

use super::socket::{Served, Socket};
use crate::support::{Process, Running, World};

const FORGED: &str = "x\n2026-01-01T00:00:00.000Z INFO  forged \x1b[2J\u{9b}\u{202e} user=\"root\"";

/// The log of a server that refuses a login, denies a publish, drops a client and cuts off another.
fn eventful_log(flags: &str) -> String {
    let world = World::local();
    let served = Served::start(&world, &format!("--token s3cret {flags}"));
    let connect = |token: &str, name: &str| {
        let mut client = Socket::open(&served.address);
        client.write(&format!(
            "CONNECT {}",
            json!({"verbose": false, "auth_token": token, "name": name})
        ));
        client
    };
    assert_eq!(
        connect("s3cret-guess", "stranger").line().unwrap(),
        "-ERR 'Authorization Violation'"
    );
    let (mut stalled, mut client) = (connect("s3cret", "stalled"), connect("s3cret", FORGED));
    client.publish("$NRG.\x1b[2J", "", "", "");
    stalled.write("SUB flood 1");
    stalled.flush();
    (0..60).for_each(|_| assert!(client.publish("flood", "", "", &"x".repeat(1_000_000))));
    served.running.wait_for_stderr("slow consumer");
    client.write("HELLO s3cret");
    while client.line().is_some() {}
    let log = served.running.stop(Signal::TERM).exits(0).stderr;
    assert!(
        !log.contains("s3cret") && log.chars().all(|c| c == '\n' || matches!(c, ' '..='~')),
        "{log}"
    );
    log
}

#[test]
fn each_line_of_text_has_a_time_and_a_level() {
    let (log, client) = (eventful_log(""), r"cid=\d+ address=127\.0\.0\.1:\d+");
    let expected = [
        r"INFO  Serving the local store /\S+ url=nats://127\.0\.0\.1:\d+ version=\S+ pid=\d+"
            .into(),
        format!(r#"WARN  Refused a login {client} reason="Authorization Violation""#),
        format!(
            r#"WARN  Denied a permission {client} name="x\\n.*\\"root\\"" reason="Permissions Violation .*"#
        ),
        format!(r#"WARN  Cut off a slow consumer {client} name=stalled reason="Slow Consumer .*"#),
        format!(r#"WARN  Dropped a client {client} name=".*" reason="Unknown Protocol Operation""#),
        "INFO  Stopping on a signal".into(),
        "INFO  Stopped, with everything on disk".into(),
    ];
    assert_eq!(log.lines().count(), expected.len(), "{log}");
    for (line, expected) in log.lines().zip(expected) {
        let pattern = format!(r"^\d{{4}}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{{3}}Z {expected}$");
        assert!(Regex::new(&pattern).unwrap().is_match(line), "{line}");
    }
}

fn entries(log: &str) -> Vec<Value> {
    log.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

fn events(entries: &[Value]) -> String {
    Vec::from_iter(entries.iter().map(|it| it["event"].as_str().unwrap())).join(" ")
}

#[test]
fn json_lines_name_their_events_from_the_level_asked_for() {
    let warnings = entries(&eventful_log("--log-format json --log-level warn"));
    assert_eq!(events(&warnings), "login_refused permission_denied slow_consumer client_dropped");
    assert_eq!(warnings[1]["name"], FORGED);
    assert!(warnings.iter().all(|it| it["level"] == "warn" && it["time"].is_string()));
    let all = entries(&eventful_log("--json --log-level debug"));
    assert!(events(&all).starts_with("started login_refused connected connected"), "{all:?}");
    assert!(all.iter().all(|it| it["note"].is_string()));

    let world = World::local();
    let failed = world.run("serve --log-format json --apply none.yaml").exits(2).stderr;
    assert_eq!(entries(&failed)[0]["level"], "error");
    world.run("serve --log-format text --json").exits(2).says("does not go with --json");
}

fn deny(address: &str, count: u64) {
    let mut client = Socket::connect(address);
    (0..count)
        .for_each(|_| assert!(client.publish(&format!("$NRG.{}", "x".repeat(1000)), "", "", "")));
    assert_eq!(client.flush().len() as u64, count);
}

#[test]
fn a_flood_is_counted_and_not_written() {
    let world = World::local();
    let served = Served::start(&world, "--log-format json --log-level warn");
    deny(&served.address, 5000);
    let entries = entries(&served.running.stop(Signal::TERM).exits(0).stderr);
    let (counts, written): (Vec<_>, Vec<_>) =
        entries.iter().partition(|it| it["event"] == "log_overflow");
    let left_out: u64 = counts.iter().map(|it| it["count"].as_u64().unwrap()).sum();
    assert!(
        left_out > 0 && left_out + written.len() as u64 == 5000,
        "{left_out} {}",
        written.len()
    );
    assert!(written[0]["reason"].as_str().unwrap().len() < 600);
}

#[test]
fn a_log_that_nobody_reads_stops_no_client() {
    let world = World::local();
    let mut command = world.command("serve --port 0 --log-level debug");
    let mut process =
        Process(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let mut url = String::new();
    BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut url).unwrap();
    // Far more than a pipe holds.
    for _ in 0..300 {
        let mut client = Socket::open(url.trim().trim_start_matches("nats://"));
        client.write(&format!("CONNECT {}", json!({"name": "x".repeat(500)})));
        client.flush();
    }
    process.signal(Signal::TERM);
    assert_eq!(process.wait(), Some(0));
}

fn serve_with(world: &World, flags: &str, variables: &[(&str, &str)]) -> Running {
    let mut command = world.command(&format!("serve {flags}"));
    command.envs(variables.iter().map(|(name, value)| (format!("NATSY_SERVE_{name}"), value)));
    Running::start(command)
}

/// The global options that say nothing about a server that is being started.
const NOT_SETTINGS: [&str; 5] = ["help", "version", "local", "no-context", "no-select"];

#[test]
fn every_flag_has_a_variable() {
    let world = World::local();
    let flag = Regex::new(r"(?m)^  (?:-\w,|   ) --([a-z-]+)( <)?").unwrap();
    let help = world.ok("serve --help") + &world.ok("--help");
    let mut checked = Vec::new();
    for found in flag.captures_iter(&help).filter(|it| !NOT_SETTINGS.contains(&&it[1])) {
        let (name, takes_value) = (&found[1], found.get(2).is_some());
        let variable = name.to_uppercase().replace('-', "_");
        // No setting may be empty, so each refusal shows that the variable was read.
        let fails_later = if name == "apply" { "--port 0" } else { "--apply none.yaml" };
        let stderr = serve_with(&world, fails_later, &[(&variable, "")]).finish().exits(2).stderr;
        if stderr.contains("is not a setting") {
            let value = if takes_value { "x" } else { "" };
            world
                .run(&format!("serve --apply none.yaml --{name} {value}"))
                .exits(2)
                .says("is for connecting");
        } else {
            assert!(stderr.contains(&format!("NATSY_SERVE_{variable}")), "{name}: {stderr}");
            checked.push(name.to_owned());
        }
    }
    for name in ["addr", "no-auth", "log-level", "store", "token", "js-domain"] {
        assert!(checked.iter().any(|it| it == name), "{name} is not among {checked:?}");
    }
}

#[test]
fn variables_set_up_a_server_and_flags_outrank_them() {
    let world = World::local();
    world.write("nats.yaml", "streams: [{name: S, subjects: [s]}]");
    let variables = [
        ("PORT", "0"),
        ("NO_AUTH", "1"),
        ("STORE", "data"),
        ("DOMAIN", "hub"),
        ("MAX_PAYLOAD", "2KiB"),
        ("APPLY", "nats.yaml"),
        ("LOG_FORMAT", "json"),
        ("TOKN", "s3cret"),
    ];
    for (flags, domain, max_payload) in
        [("", "hub", 2048), ("--domain edge --max-payload 4KiB", "edge", 4096)]
    {
        let served = Served::ready(serve_with(&world, flags, &variables));
        let info = Socket::open(&served.address).info;
        assert_eq!((&info["domain"], &info["max_payload"]), (&json!(domain), &json!(max_payload)));
        assert_eq!(world.ok("stream ls --names --store data"), "S\n");
        let log = served.running.stop(Signal::TERM).says("did you mean NATSY_SERVE_TOKEN?").stderr;
        assert!(
            events(&entries(&log)).starts_with("note started") && !log.contains("s3cret"),
            "{log}"
        );
    }
    serve_with(&world, "", &[("PORT", "high")])
        .finish()
        .exits(2)
        .says("NATSY_SERVE_PORT: invalid value 'high'");
}

#[test]
fn the_recipes_for_systemd_and_containers_start_a_healthy_server() {
    let (world, page) = (World::local(), include_str!("../../../docs/service.md"));
    for (language, starts) in [
        ("ini", "ExecStart=/usr/local/bin/natsy serve"),
        ("dockerfile", r#"CMD ["natsy", "serve"]"#),
    ] {
        let recipe =
            page.split_once(&format!("```{language}")).unwrap().1.split("```").next().unwrap();
        assert!(recipe.lines().any(|line| line == starts));
        // Only the places are this test's own.
        let recipe = recipe.replace("/var/lib/natsy", "data").replace("/data", "data");
        let recipe = recipe.replace("0.0.0.0", "127.0.0.1").replace("8222", "0");
        let variables =
            recipe.lines().filter_map(|line| line.split_once("NATSY_SERVE_")?.1.split_once('='));
        let variables = Vec::from_iter(variables.chain([("TOKEN", "s3cret")]));
        let served = Served::ready(serve_with(&world, "--port 0", &variables));
        world.ok(&format!("server report health -s {} --token s3cret", served.address));
        for check in recipe.lines().filter_map(|line| line.strip_prefix("HEALTHCHECK CMD ")) {
            world.ok(&serde_json::from_str::<Vec<String>>(check).unwrap()[1..].join(" "));
        }
        served.running.wait_for_stderr("http://127.0.0.1:");
        assert!(!served.running.stop(Signal::TERM).exits(0).stderr.contains("not a setting"));
    }
}

#[test]
fn a_secret_in_the_wrong_variable_is_not_shown_and_a_flag_outranks_another_login() {
    let world = World::local();
    let key = [("TLSCERT", "server.pem"), ("TLSKEY", "-----BEGIN PRIVATE KEY-----\ns3cret")];
    for variables in [&key[..], &[("ADDR", "nats://user:s3cret@127.0.0.1")]] {
        let stderr = serve_with(&world, "--port 0", variables).finish().exits(2).stderr;
        assert!(!stderr.contains("s3cret"), "{stderr}");
    }
    let running = serve_with(&world, "--port 0 --user a --password b", &[("TOKEN", "old")]);
    let served = Served::ready(running);
    world.ok(&format!("rtt -s {} --user a --password b", served.address));
    world.run(&format!("rtt -s {} --token old", served.address)).exits(5);
}
