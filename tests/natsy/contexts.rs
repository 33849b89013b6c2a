//! The `context` commands, on files shared with the `nats` CLI.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::support::{Terminal, World};

fn saved(world: &World, name: &str) -> Value {
    let path = world.path(&format!(".config/nats/context/{name}.json"));
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn contexts_are_saved_selected_and_removed_without_showing_secrets() {
    let world = World::local();
    assert_eq!(world.json("context ls"), json!([]));
    world.run("context previous").exits(3);
    let mut shown = world.ok("context add a -s me:hunter2@127.0.0.1:1 --token hunter2 --select");
    world.ok("context copy a b --js-domain edge --description second --select");
    world.run("context copy a b").exits(6);
    for line in ["ls", "ls --json", "info", "info a --json", "validate"] {
        shown += &world.ok(&format!("context {line}"));
    }
    assert!(shown.contains("nats://127.0.0.1:1") && !shown.contains("hunter2"), "{shown}");
    let copy = saved(&world, "b");
    assert!(copy["token"] == "hunter2" && copy["jetstream_domain"] == "edge");
    assert_eq!(world.json("context previous"), json!({"selected": "a"}));
    assert_eq!(world.json("context -"), json!({"selected": "b"}));
    world.run("stream ls").exits(5).says("context b");
    world.run("context select c").exits(3);
    world.ok("context unselect");
    world.run("context info").exits(3);
    world.ok("context select a");
    world.run("context rm a").exits(2).says("--force");
    world.run("context rm a -f").exits(0).says("local store");
    assert_eq!(world.ok("context ls --names"), "b\n");
    world.ok("stream ls");
}

#[test]
fn unknown_fields_are_kept_and_what_cannot_work_is_refused() {
    let world = World::local();
    let text =
        "\u{feff}{\"url\": \"127.0.0.1:1\", \"future\": {\"x\": 1}, \"color_scheme\": \"red\"}\r\n";
    world.write(".config/nats/context/old.json", text);
    world.run("context add old --description new").exits(0).says("\"future\"");
    world.ok("context copy old twin");
    for context in ["old", "twin"].map(|name| saved(&world, name)) {
        assert!(context["future"]["x"] == 1 && context["color_scheme"] == "red", "{context}");
    }
    let report = world.run("context validate old --json").exits(7).stdout;
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["findings"][0]["ok"], false);
    for flags in
        ["--socks-proxy 127.0.0.1:1", "--nsc x", "--creds absent", "--tlsca absent", "--local"]
    {
        world.run(&format!("context add new {flags}")).exits(2);
    }
    world.run("context add ../new").exits(2);
    assert_eq!(world.json("context ls --names"), json!(["old", "twin"]));
}

#[test]
fn a_context_is_edited_and_a_broken_edit_changes_nothing() {
    let world = World::local();
    world.ok("context add a -s 127.0.0.1:1");
    world.run("context edit a").exits(2).says("terminal");
    let edit = |contents: &str| {
        world.write("next", contents);
        let mut command = world.command("context edit a");
        command.env("EDITOR", "/bin/cp next");
        Terminal::start(command)
    };
    edit(r#"{"url": "127.0.0.1:2"}"#).exits(0);
    let mut terminal = edit("{");
    terminal.answer("Edit it again?", "n");
    terminal.exits(2);
    assert_eq!(saved(&world, "a")["url"], "127.0.0.1:2");
}

#[test]
#[ignore = "needs nats-server and nats"]
fn each_tool_uses_the_contexts_of_the_other() {
    let user = nkeys::KeyPair::new_user();
    let users = format!("[{{user: me, password: p}}, {{nkey: {}}}]", user.public_key());
    let mut world = World::with_server(&format!("authorization {{ users: {users} }}"));
    let server = world.server.take().unwrap();
    let url = server.url();
    world.write("user.nk", user.seed().unwrap());
    let seed_file = world.path("user.nk");
    world.nats(&url, &format!("context add theirs --nkey {}", seed_file.display()));
    world.nats(&url, "context select theirs");
    world.ok("stream add S --subjects s");
    world.ok(&format!("context add ours -s {url} --user me --password p --select"));
    assert_eq!(world.nats(&url, "stream ls --names"), "S\n");
    world.nats(&url, "context previous");
    assert_eq!(world.json("context info --connect")["name"], "theirs");
    assert_eq!(world.json("context validate --connect")["ok"], true);
}
