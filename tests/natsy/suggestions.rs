//! What natsy tells the user to type next, and commands that must not be in the way.

use std::process::Command;

use crate::support::{Running, Terminal, World};

#[test]
fn a_suggested_command_can_be_pasted_and_keeps_its_target() {
    let world = World::local();
    let store = "--store 'my store'";
    world.ok(&format!("stream add S --subjects s {store}"));
    world.ok(&format!("consumer add S a;b --pause 1h {store}"));
    let explained = world.run(&format!("consumer explain S a;b {store}")).exits(7).stdout;
    let suggested = explained.lines().find_map(|line| line.trim().strip_prefix("natsy ")).unwrap();
    assert_eq!(suggested, "--store 'my store' consumer resume S 'a;b'");
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("\"$0\" {suggested}"), env!("CARGO_BIN_EXE_natsy")]);
    shell.env_clear().env("HOME", world.path("")).current_dir(world.path(""));
    Running::start(shell).finish().exits(0);
    assert_ne!(world.json(&format!("consumer info S a;b {store}"))["paused"], true);
    world
        .run(&format!("kv get NONE k {store} --json"))
        .exits(3)
        .says("`natsy --store 'my store' kv ls`");
}

#[test]
#[ignore = "needs nats-server"]
fn a_suggested_command_has_no_secret() {
    let world = World::with_server("authorization { user: me, password: hunter2 }");
    let address = &world.server.as_ref().unwrap().address;
    for (login, kept) in [
        (format!("-s me:hunter2@{address}"), format!("-s nats://{address}")),
        (
            "--user me --password hunter2 --inbox-prefix mine".into(),
            "--user me --inbox-prefix mine".into(),
        ),
    ] {
        let outcome = world.run(&format!("stream info NONE {login}")).exits(3);
        assert!(!outcome.says(&format!("`natsy {kept} stream ls`")).stderr.contains("hunter2"));
    }
}

#[test]
fn a_jobs_output_is_not_taken_for_a_suggestion() {
    let world = World::local();
    world.fill(1);
    world
        .run("work S w -T --local -- /bin/sh -c 'echo natsy stream ls >&2'")
        .exits(0)
        .says("\nnatsy stream ls\n");
}

#[test]
fn a_mistyped_command_is_never_corrected_to_a_hidden_alias() {
    let world = World::local();
    world.run("search").exits(2).says("'stream search'");
    world.run("stream lsit").exits(2).says("'ls'");
    world.run("strem ls").exits(2).says("'stream'");
    assert!(!world.run("audit").exits(2).stderr.contains("similar"));
}

#[test]
fn typing_narrows_the_picker() {
    let world = World::local();
    ["DEAD", "WIDGETS"]
        .iter()
        .for_each(|name| drop(world.ok(&format!("stream add {name} --subjects {name}"))));
    let mut info = Terminal::start(world.command("stream info"));
    info.answer("Which stream", "WI\r");
    assert!(info.exits_restored(0).contains("Stream WIDGETS"));
}

#[test]
fn a_template_that_would_be_gigabytes_is_refused() {
    let (world, huge) = (World::local(), "{{Random 1000000 1000000}}".repeat(4000));
    world.run(&format!("pub s '{huge}'")).exits(2).says("larger than");
    world.run(&format!("pub s x -H 'A:{huge}'")).exits(2).says("larger than");
    world.run(&format!("pub '{huge}' x")).exits(2).says("longer than");
}

#[test]
fn retrying_many_letters_keeps_nobody_out_of_the_store() {
    let world = World::local();
    world.ok("stream add S --subjects s");
    world.ok("stream add DEAD --subjects dead");
    let fields = [
        "Stream:S",
        "Consumer:c",
        "Subject:s",
        "Sequence:1",
        "Time:2026-01-01T00:00:00Z",
        "Attempts:1",
        "Status:failed",
    ];
    let headers: String = fields.iter().map(|field| format!(" -H Natsy-Dead-{field}")).collect();
    world.ok(&format!("pub dead x -J --count 1000{headers}"));
    let retrying = world.spawn("dlq retry DEAD");
    let seen = crate::support::eventually(|| {
        Some(world.messages_in("S")).filter(|it| *it > 0).ok_or("none yet".into())
    });
    assert!(seen < 1000, "the store was only free once all were retried");
    retrying.finish().exits(0);
    assert_eq!(world.messages_in("S"), 1000);
}
