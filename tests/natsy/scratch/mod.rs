//! What only `natsy run` has: a clock that jumps, chaos, and a cluster of real servers.

mod chaos;
mod clock;
mod cluster;
mod recipes;

use std::path::Path;
use std::process::Command;

use crate::support::{Outcome, Running, World};

/// Lets what `command` starts find this natsy, and the tools that the tests were given.
fn set_path(command: &mut Command) {
    let folder = Path::new(env!("CARGO_BIN_EXE_natsy")).parent().unwrap();
    command.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
}

/// `natsy run FLAGS` around a shell script, which stops at its first failure.
fn start(world: &World, flags: &str, script: &str) -> Running {
    let mut command = world.command(&format!("run {flags} -- /bin/sh -ec"));
    set_path(command.arg(script).env("TMPDIR", world.path("")));
    Running::start(command)
}

#[track_caller]
fn run(world: &World, flags: &str, script: &str) -> Outcome {
    start(world, flags, script).finish()
}

fn python_program(name: &str) -> String {
    format!("python3 '{}/tests/clients/{name}'", env!("CARGO_MANIFEST_DIR"))
}
