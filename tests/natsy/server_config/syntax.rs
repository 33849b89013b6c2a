//! Which files are valid, as `nats-server -t` judges them, and what is said of the others.

use std::process::Command;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::support::{Outcome, Running};

const VARIABLES: [(&str, &str); 4] =
    [("SIZE", "2KB"), ("NAME", "'from env'"), ("INDIRECT", "$SIZE"), ("CYCLE", "$CYCLE")];

const VALID: &[&str] = &[
    "port 4222; host = localhost, max_payload: 1MB // comment",
    "{\n  \"port\": 4222,\n  \"jetstream\": {\"max_mem\": \"1G\"}\n}\n",
    "PORT: -1\nServer_Name: 'a'",
    "jetstream\n{\n  domain:\n    hub,\n}",
    "jetstream: enabled",
    "limit: 10\nmax_connections: $limit",
    "max_payload: $SIZE, max_pending: $INDIRECT",
    "authorization { token: $NAME }",
    "authorization { token: (\n  text\n)\n}",
    "authorization { P: { publish: > }, users: [{ user: a, permissions: $P }, ] }",
    "authorization { user: a, password: \"\\x41\\\"\", timeout: 0.5 }",
    "include part.conf\nmax_connections: $shared",
    "authorization { include 'folder/users.conf' }",
    "ping_interval: '20s', write_deadline: 10s, lame_duck_duration: \"2m\"",
    "server_tags: [a, b\n c]",
    "mappings { 'a.*': 'b.{{partition(3,1)}}', c: { dest: d, weight: 10% } }",
    "accounts: ['$SYS']",
    "websocket { allowed_origins: 'https://example.com' }",
    "leafnodes { port: 7422 }\nlog_file: \"/tmp/nats.log\"",
];

/// With the line and the cause that natsy gives.
const INVALID: &[(&str, &str)] = &[
    ("# only a comment", "server.conf: it has no settings"),
    ("ping_interval: 20", "1: ping_interval is a number of seconds"),
    ("authorization { timeout: 1m }", "1: timeout is over a minute"),
    ("port: 4222\nprot: 1", "2: unknown setting \"prot\""),
    ("jetstream {\n  max_fil: 1G\n}", "2: unknown setting \"max_fil\" in jetstream"),
    ("port: \"4222\"", "1: port must be a whole number"),
    ("debug: 1", "1: debug must be true or false"),
    ("listen: localhost", "1: listen must be a port, or HOST:PORT"),
    ("server_name: a b", "1: expected a new line after the value"),
    ("server_name: 'a b'", "1: server_name cannot contain spaces"),
    ("\nserver_name: \"a\n\n", "2: this quote is never closed"),
    ("jetstream {\n  domain: a\n", "1: this { is never closed"),
    ("jetstream{\n  domain: a\n}", "1: a key needs a space, : or = before its bracket"),
    ("server_tags: [a,,b]", "1: expected a value before this comma"),
    ("port:\n4222", "1: this key has no value"),
    ("port", "1: this key has no value"),
    ("store_dir: ./data", "1: a value cannot begin with a dot"),
    ("store_dir: \"C:\\data\"", "1: the only escapes are"),
    ("max_payload: 1.5MB", "1: expected a new line after the value"),
    ("max_payload: 99999999999999999999", "1: this number is too large"),
    ("max_payload: 2MB\nmax_pending: 1MB", "2: max_pending cannot be less than max_payload"),
    ("lame_duck_duration: 2m", "1: lame_duck_duration must be a duration in quotes"),
    ("port: $UNSET", "1: the variable $UNSET is not set"),
    ("port: $CYCLE", "the variable $CYCLE refers to itself"),
    ("\ninclude missing.conf", "2: cannot read missing.conf"),
    ("outer: 1\ninclude uses-outer.conf", "uses-outer.conf:1: the variable $outer is not set"),
    ("authorization { token: t, user: u }", "1: authorization cannot have both a token and a user"),
    ("authorization { token: t, users: [{ user: u }] }", "beside a list of users"),
    ("authorization { users: [{ user: u }\n{ user: u }] }", "2: the user \"u\" is defined twice"),
    (
        "authorization { users: [{ password: s3cret }] }",
        "1: users has an entry with no user or nkey",
    ),
    ("authorization { users: [{ nkey: s3cret }] }", "1: nkey must be a user's public key"),
    ("authorization { user: u, password: $s3cret }", "1: the variable in password is not set"),
    ("authorization { user: u, password: 1234 }", "1: password must be text"),
    ("authorization { user: u, password: a s3cret }", "1: expected a comma, a new line or }"),
    (
        "authorization { users: [{ user: u, permissions: { pub: 'a..b' } }] }",
        "1: the subject \"a..b\" has an empty token",
    ),
    (
        "authorization { users: [{ user: u, permissions: { pub: 'a q' } }] }",
        "1: the subject \"a q\" contains ' '",
    ),
    ("no_auth_user: nobody", "1: no_auth_user \"nobody\" is not among the users"),
    ("mappings { 'a.*': 'b.$2' }", "1: a.* cannot be mapped to \"b.$2\""),
    ("mappings { a: [{ dest: b, weight: 60 }, { dest: c, weight: 60 }] }", "add up to over 100%"),
    ("jetstream { domain: 'a.b' }", "1: domain contains '.'"),
    ("store_dir: a\njetstream { store_dir: b }", "2: store_dir is also set at server.conf:1"),
    (
        "tls { cert_file: missing.pem, key_file: missing.key }",
        "1: cannot read the certificate missing.pem",
    ),
    ("websocket { port: 8080 }", "1: websocket needs a tls block, or no_tls: true"),
    ("websocket { port: 8080, no_tls: true, origins: example.com }", "1: origins must be URLs"),
];

fn with_includes() -> World {
    let world = World::local();
    world.write("part.conf", "shared: 5");
    world.write("uses-outer.conf", "port: $outer");
    world.write("folder/users.conf", "include list.conf");
    world.write("folder/list.conf", "users: [{ user: a }]");
    world
}

fn check(world: &World, config: impl AsRef<[u8]>) -> Outcome {
    world.write("server.conf", config);
    let mut command = world.command("serve -t -c server.conf");
    command.envs(VARIABLES);
    Running::start(command).finish()
}

fn check_on_nats_server(world: &World, config: &str) -> Outcome {
    world.write("server.conf", config);
    let mut command = Command::new("nats-server");
    command.args(["-t", "-c", "server.conf"]).envs(VARIABLES).current_dir(world.path(""));
    Running::start(command).finish()
}

#[test]
fn an_error_names_the_file_the_line_and_the_cause_and_no_secret() {
    let world = with_includes();
    VALID.iter().for_each(|config| _ = check(&world, config).exits(0));
    for (config, expected) in INVALID {
        let outcome = check(&world, config).exits(2).says(".conf:").says(expected);
        assert!(!outcome.stderr.contains("s3cret"), "{outcome:?}");
    }
    check(&world, "prot: 1").says("did you mean port?");
}

#[test]
#[ignore = "needs nats-server"]
fn nats_server_agrees_on_which_are_valid() {
    let world = with_includes();
    let cases =
        VALID.iter().map(|config| (*config, true)).chain(INVALID.iter().map(|it| (it.0, false)));
    let differing = cases.filter(|(config, is_valid)| {
        (check_on_nats_server(&world, config).code == Some(0)) != *is_valid
    });
    assert_eq!(Vec::from_iter(differing), []);
}

/// natsy may be the stricter only where nats-server has lost track of a key or a bracket.
#[test]
#[ignore = "needs nats-server"]
fn nats_server_agrees_on_damaged_files() {
    let (world, mut rng) = (with_includes(), SmallRng::seed_from_u64(1));
    let rounds = std::env::var("NATSY_ROUNDS").map_or(200, |rounds| rounds.parse().unwrap());
    let (mut accepted, mut stricter) = (0, Vec::new());
    for _ in 0..rounds {
        let mut config = VALID.choose(&mut rng).unwrap().to_string();
        let at = rng.random_range(..config.len());
        let with = [
            "", "", " ", "\n", ",", ";", ":", "'", "\"", "{", "}", "[", "]", "#", "$", "\\", "1",
            ".",
        ];
        config.replace_range(at..at + rng.random_range(..2_usize), with.choose(&mut rng).unwrap());
        let (ours, theirs) = (check(&world, &config), check_on_nats_server(&world, &config));
        match (ours.code, theirs.code == Some(0)) {
            (Some(0), true) => accepted += 1,
            (Some(2), false) => {}
            // natsy does not look into a block that has no effect.
            (Some(0), false) if ours.stderr.contains("no effect here: leafnodes") => {}
            (Some(2), true) => stricter.push((config, ours.stderr)),
            _ => panic!("{config:?}: {ours:?} {theirs:?}"),
        }
    }
    assert!(
        accepted > rounds / 10 && stricter.len() < rounds / 25,
        "{accepted} accepted; {stricter:#?}"
    );
}

#[test]
fn a_file_from_windows_is_read_or_told_to_be_utf8() {
    let world = World::local();
    let config = "# café\nserver_name: (\n)\nserver_name: east\nmax_payload: 2KB";
    world.write("server.conf", format!("\u{feff}{}", config.replace('\n', "\r\n")));
    let info = Socket::open(&Served::start(&world, "-c server.conf").address).info;
    assert_eq!((&info["server_name"], &info["max_payload"]), (&json!("east"), &json!(2048)));
    let wide = Vec::from_iter(config.encode_utf16().flat_map(u16::to_le_bytes));
    check(&world, wide).exits(2).says("server.conf:1: this is not UTF-8");
    check(&world, b"port: 1\n# caf\xe9").exits(2).says("server.conf:2: this is not UTF-8");
}

#[test]
fn size_and_includes_are_bounded() {
    let world = World::local();
    check(&world, "include server.conf")
        .exits(2)
        .says("server.conf:1: server.conf includes itself");
    world.run("serve -t -c /dev/zero").exits(2).says("the configuration is over 8 MiB");
    (0..20)
        .for_each(|n| world.write(&format!("f{n}"), format!("include f{0}\ninclude f{0}", n + 1)));
    world.write("f20", "");
    check(&world, "include f0").exits(2).says("more than 1000 includes");
    check(&world, format!("a: {}", "[".repeat(1 << 20))).exits(2).says("nested more than 64 deep");
}
