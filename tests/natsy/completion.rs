//! Tab completion of live names: what natsy offers, and what each shell makes of it.

use std::net::TcpListener;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::support::{Running, Terminal, World, eventually, eventually_equal};

fn offered(world: &World, line: &str) -> String {
    let mut command = world.command("completions");
    command.arg(format!("--names-for=natsy {line}"));
    let outcome = Running::start(command).finish().exits(0);
    assert_eq!(outcome.stderr, "");
    outcome.stdout.lines().collect::<Vec<_>>().join(" ")
}

fn furnish(world: &World) {
    world.ok("stream add ORDERS --subjects orders.>");
    world.ok("stream add O$(touch${IFS}pwned) --subjects other");
    world.ok("consumer add ORDERS worker");
    world.ok("pub orders.created 1 -J");
}

on_both_brokers! {
    fn each_kind_of_name_is_offered_where_it_fits(world) {
        furnish(world);
        for line in ["kv add CONFIG", "kv put CONFIG db.host x", "kv put CONFIG db.old x", "kv del CONFIG db.old -f", "object add FILES", "context add prod -s nats://127.0.0.1:1"] {
            world.ok(line);
        }
        world.write("report.txt", "x");
        world.ok("object put FILES report.txt");
        for (line, names) in [
            ("stream info OR", "ORDERS"),
            ("s view --json 'OR", "ORDERS"),
            ("stream add COPY --mirror OR", "ORDERS"),
            ("sub --stream=OR", "ORDERS"),
            ("consumer next ORDERS ", "worker"),
            ("sub orders.created --durable ", "worker"),
            ("pub ord", "orders.created"),
            ("sub orders.", "orders.> orders.created"),
            ("consumer add ORDERS new --filter orders.c", "orders.created"),
            ("kv get ", "CONFIG"),
            ("kv get CONFIG db.", "db.host"),
            ("kv watch CONFIG ", "db.host"),
            ("object ls ", "FILES"),
            ("object get FILES ", "report.txt"),
            ("context select ", "prod"),
            ("stream ls --context p", "prod"),
            ("--context p", "prod"),
            ("stream sync ORDERS --to-context ", "prod"),
            ("stream rm O", "OBJ_FILES ORDERS"),
        ] {
            // A slow machine may make it give up now and then.
            eventually(|| match offered(world, line) {
                found if found == names => Ok(()),
                found => Err(format!("{line}: {found}")),
            });
        }
        for line in ["", "stream ", "stream add O", "stream info --", "pub orders.created ", "consumer info NONE ", "sub .. \\"] {
            assert_eq!(offered(world, line), "", "{line}");
        }
    }
}

#[test]
fn the_line_chooses_the_store_and_none_is_created() {
    let world = World::local();
    assert_eq!(offered(&world, "stream info "), "");
    assert_eq!(offered(&world, "--store new kv get "), "");
    assert_eq!(std::fs::read_dir(world.path("")).unwrap().count(), 0);
    world.ok("stream add THERE --subjects t --store other");
    eventually_equal("THERE".to_owned(), || offered(&world, "--store ~/other stream info "));
}

#[test]
fn a_silent_server_is_given_up_on() {
    let (world, silent) = (World::local(), TcpListener::bind("127.0.0.1:0").unwrap());
    let line = format!("-s {} --timeout 50s stream info ", silent.local_addr().unwrap());
    eventually(|| {
        let start = Instant::now();
        assert_eq!(offered(&world, &line), "");
        let taken = start.elapsed();
        assert!(taken >= Duration::from_millis(300), "it never tried");
        if taken < Duration::from_secs(1) { Ok(()) } else { Err(format!("{taken:?}")) }
    });
}

fn shell(world: &World, program: &str, arguments: &[&str]) -> Command {
    world.write("_natsy", world.ok(&format!("completions {program}")));
    let folder = Path::new(env!("CARGO_BIN_EXE_natsy")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut command = Command::new(program);
    command.args(arguments).env_clear().env("PATH", path).env("HOME", world.path(""));
    command.current_dir(world.path(""));
    command
}

/// Types each line and a Tab into a real shell.
fn check_tab_key(program: &str, arguments: &[&str], setup: &str) {
    let world = World::local();
    furnish(&world);
    let mut terminal = Terminal::start(shell(&world, program, arguments));
    terminal.answer("", &format!("{setup}; PS1=ready$((1 + 1)):\n"));
    terminal.wait_for("ready2:");
    for (typed, completed) in [
        ("natsy stream vi", "natsy stream view"),
        ("natsy stream info O", "natsy stream info ORDERS"),
        ("natsy sub --stream=O", "natsy sub --stream=ORDERS"),
        ("natsy sub 'orders.c", "natsy sub 'orders.created'"),
        (r"natsy sub orders.\>", r"natsy sub orders.\> end"),
    ] {
        eventually(|| {
            // Ctrl-U and Ctrl-L clear the line and the screen; the last word shows that Tab is done.
            terminal.press("\x15\x0c");
            terminal.shows_that(|picture| !picture.contains("end"));
            terminal.press(&format!("{typed}\tend"));
            let picture = terminal.shows("end");
            if picture.contains(completed) { Ok(()) } else { Err(picture) }
        });
    }
    assert!(!world.path("pwned").exists());
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_commands_and_names() {
    check_tab_key("bash", &["--norc", "-i"], "source ./_natsy");
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes_commands_and_names() {
    check_tab_key("zsh", &["-f", "-i"], "fpath=($PWD $fpath); autoload compinit; compinit -u -D");
}

#[test]
#[ignore = "needs fish"]
fn fish_completes_commands_and_names() {
    let world = World::local();
    furnish(&world);
    for (typed, completed) in [
        ("natsy stream vi", "view"),
        ("natsy stream info O", "ORDERS"),
        ("natsy stream info --cre", "--creds"),
        ("natsy sub --stream O", "ORDERS"),
        ("natsy consumer next ORDERS ", "worker"),
    ] {
        let script = format!("source ./_natsy; complete -C '{typed}' | cut -f1");
        eventually_equal(format!("{completed}\n"), || {
            Running::start(shell(&world, "fish", &["--no-config", "-c", &script]))
                .finish()
                .exits(0)
                .stdout
        });
    }
}
