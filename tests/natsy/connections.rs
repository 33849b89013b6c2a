//! Servers that refuse, stall or restart, and the habits of async-nats that natsy works around.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use rustix::process::Signal;

use crate::support::{World, eventually_equal, numbers};

#[test]
fn an_unreachable_server_is_exit_5_and_shows_no_secret() {
    let world = World::local();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap().to_string();
    let line = format!("stream ls -s nats://me:hunter2@{address} --timeout 200ms");
    assert!(!world.run(&line).exits(5).says(&address).says("timed out").stderr.contains("hunter2"));
    let line = format!("stream ls -s nats://me:hun/ter2@{address}");
    assert!(!world.run(&line).exits(2).stderr.contains("ter2"));
    assert!(!world.path(".local").exists());
}

#[test]
#[ignore = "needs nats-server"]
fn credentials_are_sent_and_denials_are_exit_5() {
    let users = r#"[{user: me, password: "p@ss", permissions: {publish: {deny: secret}, subscribe: {deny: secret}}}]"#;
    let world = World::with_server(&format!("authorization {{ users: {users} }}"));
    let url = format!("-s me:p%40ss@{}", world.server.as_ref().unwrap().address);
    world.ok(&format!("pub open x {url}"));
    world.ok("pub open x --user me --password p@ss");
    world.run("pub open x --user me --password wrong").exits(5).says("authorization");
    for line in ["pub secret x", "pub secret x -J", "sub secret"] {
        let outcome = world.run(&format!("{line} {url}")).exits(5).says("Permissions Violation");
        assert!(!outcome.stderr.contains("Subscribing"));
    }
}

#[test]
#[ignore = "needs nats-server"]
fn a_plain_pub_fails_if_the_server_has_not_read_it() {
    let world = World::with_server("");
    let listener = world.subscriber("sub s");
    let mut publisher = world.spawn("pub s --lines --timeout 1s");
    publisher.feed(b"first\n");
    listener.wait_for_stdout("first");
    std::thread::sleep(std::time::Duration::from_millis(300));
    world.server.as_ref().unwrap().signal(Signal::STOP);
    std::thread::sleep(std::time::Duration::from_millis(100));
    publisher.feed(b"second\n");
    publisher.finish().exits(4).says("line 2 was not confirmed");
}

#[test]
fn a_plain_pub_is_not_confirmed_by_keep_alives() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let line = format!("pub s x -s {} --timeout 1s", listener.local_addr().unwrap());
    // A server that stops reading at the message, and then sends only frames of its own.
    let server = std::thread::spawn(move || {
        let mut socket = listener.accept().unwrap().0;
        socket.write_all(b"INFO {\"max_payload\":1024}\r\n").unwrap();
        let lines = BufReader::new(socket.try_clone().unwrap()).lines().map(Result::unwrap);
        for line in lines.take_while(|line| !line.starts_with("PUB")) {
            if line == "PING" {
                socket.write_all(b"PONG\r\n").unwrap();
            }
        }
        socket.write_all(b"PING\r\n").unwrap();
        socket
    });
    World::local().run(&line).exits(4).says("did not answer");
    server.join().unwrap();
}

#[test]
#[ignore = "needs nats-server"]
fn waiting_commands_survive_a_restart() {
    let mut world = World::with_server("");
    world.fill(1);
    let mut publisher = world.spawn("pub s.a -J --lines --json");
    publisher.feed(b"2\n");
    publisher.wait_for_stdout("\"seq\":2");
    let readers = ["--all", "--durable c --ack"]
        .map(|flags| world.subscriber(&format!("sub s.> {flags} --raw --count 3")));
    let unstarted = world.subscriber("sub s.> --new --raw --count 1");
    let live = world.subscriber("sub s.> --raw --count 1");
    readers.iter().for_each(|reader| reader.wait_for_stdout("2\n"));
    eventually_equal(2.into(), || {
        world.json("consumer info S c")["ack_floor"]["stream_seq"].take()
    });
    world.server = world.server.take().map(|server| server.restart());
    live.wait_for_stderr("gap");
    publisher.feed(b"3\n");
    publisher.finish().exits(0);
    for reader in readers {
        assert_eq!(reader.finish().exits(0).stdout, numbers(1..=3));
    }
    assert_eq!([unstarted, live].map(|reader| reader.finish().exits(0).stdout), ["3\n", "3\n"]);
}

#[test]
#[ignore = "needs nats-server"]
fn a_domain_is_shown_and_a_url_is_no_api_prefix() {
    let world = World::with_server("jetstream { domain: mynats }");
    world.ok("stream add S --subjects s --domain mynats");
    assert_eq!(world.ok("pub s x -J"), "Stored in Stream: S Sequence: 1 Domain: \"mynats\"\n");
    world.run("stream ls --js-domain other").exits(4);
    world.write("m.yaml", "name: M\nmirror: {name: S, external: {api: \"nats://127.0.0.1:1\"}}");
    world.run("stream add --config m.yaml").exits(2).says("subject prefix");
}

#[test]
#[ignore = "needs nats-server"]
fn a_message_is_not_sent_again_once_its_id_may_be_forgotten() {
    let mut world = World::with_server("");
    world.ok("stream add S --subjects s --dedupe-window 500ms");
    let mut publisher = world.spawn("pub s --lines --id {{Count}} --json");
    publisher.feed(b"1\n");
    publisher.wait_for_stdout("\"seq\":1");
    world.server.as_ref().unwrap().signal(Signal::STOP);
    std::thread::sleep(std::time::Duration::from_millis(100));
    publisher.feed(b"2\n");
    std::thread::sleep(std::time::Duration::from_secs(2));
    world.server.as_ref().unwrap().signal(Signal::KILL);
    world.server = world.server.take().map(|server| server.restart());
    publisher.finish().exits(5).says("forgotten the id").says("line 2 was not confirmed");
    assert_eq!(world.messages_in("S"), 1);
}
