//! Which broker a command picks. Each candidate fails in a way that names it.

use std::net::TcpListener;

use crate::support::{Running, World};

#[test]
fn flags_beat_variables_which_beat_the_selected_context() {
    let world = World::local();
    let silent = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let [flag, variable, context] =
        silent.each_ref().map(|it| it.local_addr().unwrap().to_string());
    world.write(
        ".config/nats/context/prod.json",
        format!("\u{feff}{{\"url\": \"{context}\", \"nsc\": \"\"}}\r\n"),
    );
    world.write(".config/nats/context.txt", "prod\r\n");
    // Files where the stores should be.
    world.write("scratch", "");
    world.write(".local/share/natsy", "");
    let (url, store) = (("NATS_URL", variable.as_str()), ("NATSY_STORE", "scratch"));
    let cases: [(&str, &[_], _, &str); 8] = [
        (&format!("-s {flag}"), &[url, store], 5, &flag),
        ("--context prod", &[url, store], 5, &context),
        ("--local", &[url], 1, ".local/share/natsy"),
        ("", &[url, store], 1, "scratch"),
        ("", &[url], 5, &variable),
        ("", &[], 5, &context),
        ("--no-context", &[], 1, ".local/share/natsy"),
        ("", &[("NATS_CONTEXT", "prd")], 3, "did you mean prod?"),
    ];
    for (flags, variables, code, named) in cases {
        let mut command = world.command(&format!("stream ls --timeout 100ms {flags}"));
        command.envs(variables.iter().copied());
        Running::start(command).finish().exits(code).says(named);
    }
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    let world = World::local();
    world.write(
        ".config/nats/context/socks.json",
        r#"{"url": "127.0.0.1:1", "socks_proxy": "127.0.0.1:1"}"#,
    );
    world.write(".config/nats/context/nsc.json", r#"{"url": "127.0.0.1:1", "nsc": "nsc://a/b"}"#);
    let cases = [
        ("--context socks", "SOCKS"),
        ("--context nsc", "\"nsc\" is not one"),
        ("--context ../nsc", "not a context name"),
        ("--context nsc --local", "do not go with"),
        ("--token t", "is for a server"),
        ("-s ''", "empty"),
    ];
    for (flags, cause) in cases {
        world.run(&format!("stream ls {flags}")).exits(2).says(cause);
    }
}

#[test]
fn the_default_local_store_is_not_mistaken_for_a_server() {
    let world = World::local();
    world.run("stream ls").exits(0).says("-s localhost");
    world.run("stream info S").exits(3).says("-s localhost");
    world.run("stream add S --subjects s").exits(0).says("local");
    world.run("pub s x -J").exits(0).says("local");
}
