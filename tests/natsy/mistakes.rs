//! Slips that a new user makes, and what must then be said.

use std::io::Read;

use crate::support::{Running, World};

fn close_stdout_after_a_byte(world: &World, line: &str) -> Running {
    let (running, mut stdout) = Running::start_unread(world.command(line));
    stdout.read_exact(&mut [0]).unwrap();
    running
}

on_both_brokers! {
    fn a_closed_pipe_ends_an_idle_reader(world) {
        world.fill(1);
        close_stdout_after_a_byte(world, "sub s.a --all").finish().exits(0);
        close_stdout_after_a_byte(world, "sub s.a --durable d --ack").finish().exits(1).says("stdout was closed");
    }

    fn a_closed_pipe_costs_a_worker_no_jobs(world) {
        world.ok("stream add J --subjects j --retention workqueue");
        world.ok("pub j job -J --count 3");
        let worker = close_stdout_after_a_byte(world, "work J w --attempts 1 -T -- /usr/bin/yes");
        worker.finish().exits(1).says("their messages are given back");
        assert_eq!(world.messages_in("J"), 3);
    }

    fn a_counted_worker_fails_if_a_job_still_does(world) {
        world.fill(1);
        world.run("work S w --count 1 -- /bin/false").exits(1).says("1 message failed and not yet retried");
    }

    fn a_consumer_that_will_get_nothing_says_so(world) {
        world.fill(5);
        world.run("consumer add S typo --filter t.>").exits(0).says("matches nothing");
        world.run("consumer add S far --deliver 60").exits(0).says("waits for sequence 60");
        assert!(world.run("consumer explain S far --json").exits(7).stdout.contains("starts_past_end"));
    }
}

#[test]
fn a_misplaced_url_is_not_echoed_with_its_password() {
    for flag in ["", "--json"] {
        let refused =
            World::local().run(&format!("stream ls nats://bob:hunter2@127.0.0.1:1 {flag}"));
        assert!(!refused.exits(2).says("unexpected argument").stderr.contains("hunter2"));
    }
}

#[test]
fn an_unquoted_wildcard_gets_a_hint() {
    World::local().run("sub orders.").exits(2).says("if you typed orders.>, quote it");
}

#[test]
fn a_byte_order_mark_is_not_part_of_the_first_line() {
    let world = World::local();
    world.ok("stream add S --subjects s");
    world.pipe("\u{feff}a\r\nb\r\n", "pub s -J --lines").exits(0);
    assert_eq!(world.ok("sub s --all -T --raw"), "a\nb\n");
}
