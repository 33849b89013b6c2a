//! Runs the pytest recipes of `docs/testing.md` as they are written.

use std::process::Command;

use super::set_path;
use crate::support::{Outcome, Running, World, eventually};

const PAGE: &str = include_str!("../../../docs/testing.md");

/// The page's Python files, each of which begins with its name.
fn project() -> World {
    let world = World::local();
    for block in PAGE.split("```python\n# ").skip(1) {
        let (name, text) = block.split("```").next().unwrap().split_once('\n').unwrap();
        world.write(name, text);
    }
    world
}

/// Runs a line of the page.
fn run(world: &World, line: &str) -> Outcome {
    assert!(
        PAGE.lines().any(|shown| shown.split(" #").next().unwrap().trim_end() == line),
        "{line}"
    );
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]).env_clear().env("HOME", world.path("")).current_dir(world.path(""));
    set_path(&mut shell);
    Running::start(shell).finish()
}

#[test]
#[ignore = "needs nats-py and pytest"]
fn chaos_catches_a_handler_that_is_not_idempotent() {
    let world = project();
    run(&world, "natsy run -- pytest test_billing.py").exits(0);
    let line = "natsy run --chaos redeliver -- pytest test_billing.py";
    let outcome = run(&world, line).exits(1).says("offered again");
    assert!(
        outcome.stdout.contains("FAILED test_billing.py::test_each_order_is_charged_once[naive]")
    );
    assert!(outcome.stdout.contains("1 failed, 1 passed"), "{}", outcome.stdout);
}

#[test]
#[ignore = "needs nats-py and pytest"]
fn a_day_of_retries_takes_under_a_second() {
    let (world, line) = (project(), "natsy run -- pytest test_retries.py --durations 1");
    // Other tests share the machine, so the best run counts.
    eventually(|| {
        let printed = run(&world, line).exits(0).stdout;
        let timing = printed.lines().find(|line| line.contains("::test_")).unwrap();
        let seconds: f64 = timing.split_once('s').unwrap().0.parse().unwrap();
        (seconds < 1.0).then_some(()).ok_or(timing.into())
    });
}
