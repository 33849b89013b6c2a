//! Many commands on one store, with nothing started first.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::Value;

use crate::serving::socket::{Served, Socket};
use crate::support::{Running, World, eventually, eventually_equal, numbers};

const STORE: &str = ".local/share/natsy";

fn address(world: &World) -> Option<Value> {
    serde_json::from_slice(&std::fs::read(world.path(STORE).join("address")).ok()?).ok()
}

pub fn broker_process(world: &World) -> Pid {
    let address = eventually(|| address(world).ok_or("no broker is running".into()));
    Pid::from_raw(address["pid"].as_i64().unwrap() as i32).unwrap()
}

/// Runs a shell script in which `natsy` is the program under test.
pub fn shell(world: &World, script: &str) -> Running {
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_natsy")).parent().unwrap();
    let mut command = Command::new("/bin/sh");
    command
        .args(["-ec", script])
        .env_clear()
        .env("HOME", world.path(""))
        .current_dir(world.path(""));
    command.env("PATH", format!("{}:/usr/bin:/bin", folder.display()));
    Running::start(command)
}

fn publish_at_once(world: &World) {
    let all =
        shell(world, "for n in $(seq 200); do natsy pub s.a $n -J --timeout 30s & done; wait");
    // On a busy machine all 200 take a while, so the time limit is on progress.
    (1..=200).for_each(|done| eventually_equal(true, || all.stdout().lines().count() >= done));
    let all = all.finish().exits(0);
    let mut seqs: Vec<u64> =
        all.stdout.lines().map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect();
    seqs.sort_unstable();
    assert_eq!(seqs, Vec::from_iter(1..=200));
}

#[test]
fn two_hundred_publishers_get_one_sequence_each() {
    let world = World::local();
    world.ok("stream add S --subjects s.>");
    publish_at_once(&world);
    assert_eq!(address(&world), None, "bounded commands need no shared broker");
}

#[test]
fn two_hundred_publishers_get_one_sequence_each_beside_a_subscriber() {
    let world = World::local();
    world.ok("stream add S --subjects s.>");
    let subscriber = world.subscriber("sub s.a --count 200 --raw");
    publish_at_once(&world);
    assert_eq!(subscriber.finish().exits(0).stdout.lines().count(), 200);
}

#[test]
fn killing_or_suspending_a_subscriber_disturbs_nobody() {
    let world = World::local();
    world.ok("stream add S --subjects s.>");
    let [first, second, third] = [(); 3].map(|()| world.subscriber("sub s.a --raw --count 2"));
    first.stop(Signal::KILL);
    second.signal(Signal::STOP);
    world.ok("pub s.a {{Count}} -J --count 2");
    assert_eq!(third.finish().exits(0).stdout, numbers(1..=2));
    assert_eq!(second.stop(Signal::CONT).exits(0).stdout, numbers(1..=2));
}

#[test]
fn no_process_is_left_and_a_publish_as_the_broker_exits_is_stored_once() {
    // The broker exits two seconds after its last client, so these straddle that moment.
    std::thread::scope(|scope| {
        for delay in (1970..2040).step_by(7) {
            scope.spawn(move || {
                let world = World::local();
                world.ok("stream add S --subjects s.>");
                world.ok("sub s.a --all -T");
                let broker = broker_process(&world);
                std::thread::sleep(Duration::from_millis(delay));
                assert_eq!(world.json("pub s.a one -J")["seq"], 1);
                eventually_equal(false, || is_running(broker));
                assert_eq!((address(&world), world.messages_in("S")), (None, 1));
            });
        }
    });
}

/// In a container, an orphan that has ended may never be reaped.
fn is_running(process: Pid) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.as_raw_nonzero()));
    test_kill_process(process).is_ok() && !status.is_ok_and(|status| status.contains("(zombie)"))
}

#[test]
fn a_suspended_lock_holder_is_named_and_nothing_changes() {
    let world = World::local();
    world.ok("stream add S --subjects s.>");
    let served = Served::start(&world, "");
    served.running.signal(Signal::STOP);
    for command in ["pub s.a one -J", "sub s.a"] {
        let refused = world.run(&format!("{command} --timeout 300ms")).exits(5);
        refused.says(&format!("is held by process {}", served.running.id()));
    }
    served.running.signal(Signal::CONT);
    assert_eq!(world.messages_in("S"), 0);
}

#[test]
fn a_command_can_run_inside_a_loop_over_anothers_output() {
    let world = World::local();
    world.ok("stream add S --subjects s.>");
    world.ok("stream add T --subjects t.>");
    world.pipe(format!("{}\n", "x".repeat(10_000)).repeat(20), "pub s.a -J --lines").exits(0);
    for reader in ["stream view S 20 --raw", "sub s.a --all --raw -T"] {
        shell(
            &world,
            &format!("natsy {reader} | while read line; do natsy pub t.a $line -J; done"),
        )
        .finish()
        .exits(0);
    }
    assert_eq!(world.messages_in("T"), 40);
}

#[test]
fn a_source_gets_every_message_of_an_origin_that_keeps_one() {
    let world = World::local();
    world.ok("stream add S --subjects s.> --max-msgs 1");
    world.ok("stream add ALL --source S");
    shell(&world, "for n in $(seq 20); do natsy pub s.a $n; done").finish().exits(0);
    assert_eq!(world.ok("sub --stream ALL --all --raw -T"), numbers(1..=20));
}

#[test]
fn serve_takes_over_from_a_shared_broker_and_readers_carry_on() {
    let world = World::local();
    world.fill(1);
    let (durable, live) =
        (world.spawn("sub s.a --durable d --ack --raw --count 3"), world.subscriber("sub s.b"));
    durable.wait_for_stdout("1\n");
    let served = Served::start(&world, "");
    assert_eq!(Socket::connect(&served.address).request("s.a", "", "2")["seq"], 2);
    durable.wait_for_stdout("2\n");
    world.run("serve --port 0").exits(6).says("is already served at nats://127.0.0.1:");
    served.running.stop(Signal::TERM).exits(0);
    world.ok("pub s.a 3 -J");
    let printed = durable.finish().exits(0).stdout;
    assert_eq!(printed, numbers(1..=3));
    live.wait_for_stderr("missed");
}

#[test]
fn a_killed_shared_broker_is_replaced() {
    let world = World::local();
    world.fill(1);
    let reader = world.spawn("sub s.a --all --raw --count 2");
    reader.wait_for_stdout("1\n");
    kill_process(broker_process(&world), Signal::KILL).unwrap();
    eventually_equal(true, || world.run("pub s.a 2 --id once").code == Some(0));
    assert_eq!(reader.finish().exits(0).stdout, numbers(1..=2));
}

#[test]
fn only_the_owner_can_reach_a_shared_broker() {
    let world = World::local();
    let _subscriber = world.subscriber("sub a");
    let mode = |name| {
        std::fs::metadata(world.path(STORE).join(name)).unwrap().permissions().mode() & 0o777
    };
    assert_eq!((mode(""), mode("address")), (0o700, 0o600));
    let mut stranger =
        Socket::connect(address(&world).unwrap()["endpoint"]["address"].as_str().unwrap());
    assert_eq!(stranger.line().unwrap(), "-ERR 'Authorization Violation'");
}

#[test]
fn the_token_never_goes_to_another_program_on_a_dead_brokers_port() {
    use std::io::{Read, Write};
    let world = World::local();
    world.ok("stream ls");
    let impostor = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = serde_json::json!({"address": impostor.local_addr().unwrap(), "nonce": "old", "token": "s3cret"});
    world.write(
        &format!("{STORE}/address"),
        serde_json::json!({"endpoint": endpoint, "pid": 1}).to_string(),
    );
    let lock = std::fs::File::open(world.path(STORE).join("lock")).unwrap();
    lock.lock().unwrap();
    let command = world.spawn("stream ls");
    let (mut socket, mut heard) = (impostor.accept().unwrap().0, String::new());
    socket.write_all(b"INFO {\"server_id\":\"x\",\"version\":\"2.11.0\",\"max_payload\":1024,\"auth_required\":true,\"nonce\":\"new\"}\r\n").unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(10))).unwrap();
    socket.read_to_string(&mut heard).unwrap();
    assert_eq!(heard, "");
    drop((impostor, lock));
    command.finish().exits(0);
}

#[test]
fn the_shared_broker_holds_none_of_the_callers_pipes() {
    let world = World::local();
    let script =
        "{ natsy sub a --wait 1ms 3>&1 >/dev/null; } | cat; test -e .local/share/natsy/address";
    shell(&world, script).finish().exits(0);
}

#[test]
fn an_unusable_store_is_named_and_left_as_it_was() {
    let world = World::local();
    world.write("file", "mine");
    world.write("project/streams/notes.tmp", "mine");
    for command in ["stream add S --subjects s", "sub a", "serve --port 0"] {
        world
            .run(&format!("{command} --store file"))
            .exits(1)
            .says("it is a file, and a store is a folder");
        world.run(&format!("{command} --store file/below")).exits(1).says("cannot use the store");
        world.run(&format!("{command} --store project")).exits(1).says("it is not a store");
    }
    assert_eq!(std::fs::read_dir(world.path("project")).unwrap().count(), 1);
    if cfg!(target_os = "linux") {
        // Unlike a folder without write permission, this stops root too.
        world.run("pub a b --store /proc/natsy").exits(1).says("cannot use the store /proc/natsy");
    }
}

#[test]
fn memory_streams_last_between_commands_and_end_with_serve() {
    for signal in [Signal::INT, Signal::KILL] {
        let world = World::local();
        world.ok("stream add CACHE --subjects c --storage memory");
        world.ok("pub c one -J");
        let served = Served::start(&world, "");
        assert_eq!(world.messages_in("CACHE"), 1);
        served.running.stop(signal);
        assert_eq!(world.messages_in("CACHE"), 0);
        assert_eq!(world.json("pub c two -J")["seq"], 2);
    }
}
