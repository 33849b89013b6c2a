//! A scratch home, a broker, and commands run in them. Every wait is bounded.

mod bare;
mod cluster;
mod jwt;
mod process;
mod pty;
mod server;
mod slow_link;

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

pub use bare::{BareClient, RawMessage};
pub use cluster::{Cluster, free_port};
pub use jwt::sign_jwt;
pub use process::{Outcome, Process, Running};
pub use pty::Terminal;
use server::JETSTREAM;
pub use server::Server;
pub use slow_link::SlowLink;

const PATIENCE: Duration = Duration::from_secs(120);

/// Runs each scenario as `NAME::local` and as `NAME::server`.
macro_rules! on_both_brokers {
    ($(fn $name:ident($world:ident) $body:block)*) => {$(
        mod $name {
            use super::*;

            fn scenario($world: &World) $body

            #[test]
            fn local() {
                scenario(&World::local());
            }

            #[test]
            #[ignore = "needs nats-server"]
            fn server() {
                scenario(&World::with_server(""));
            }
        }
    )*};
}

pub struct World {
    pub server: Option<Server>,
    home: tempfile::TempDir,
}

impl World {
    pub fn local() -> Self {
        Self { server: None, home: tempfile::tempdir().unwrap() }
    }

    /// With a nats-server that has JetStream and the lines of `config`.
    pub fn with_server(config: &str) -> Self {
        Self { server: Some(Server::start(config)), ..Self::local() }
    }

    /// With the oldest nats-server that natsy supports.
    pub fn with_oldest_server() -> Self {
        Self {
            server: Some(Server::start_program("nats-server-2.9", JETSTREAM, "")),
            ..Self::local()
        }
    }

    /// The stdout of the official `nats` CLI, run in this home against `url`, which must succeed.
    #[track_caller]
    pub fn nats(&self, url: &str, line: &str) -> String {
        Running::start(self.nats_command(url, line)).finish().exits(0).stdout
    }

    pub fn nats_command(&self, url: &str, line: &str) -> Command {
        let mut command = Command::new("nats");
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.args(["-s", url]).args(words(line)).env("HOME", self.home.path());
        // It takes its home from the user database, so only this keeps it out of the real one.
        command.env("XDG_CONFIG_HOME", self.path(".config")).current_dir(&self.home);
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// `natsy` with the words of `line`, where single quotes group.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_natsy"));
        command.args(words(line)).env_clear().env("HOME", self.home.path()).current_dir(&self.home);
        command.envs(self.server.iter().map(|server| ("NATS_URL", server.url())));
        command
    }

    pub fn spawn(&self, line: &str) -> Running {
        Running::start(self.command(line))
    }

    /// Starts a `sub` command, and waits until it is subscribed.
    pub fn subscriber(&self, line: &str) -> Running {
        let running = self.spawn(line);
        running.wait_for_stderr("Subscribing");
        running
    }

    pub fn run(&self, line: &str) -> Outcome {
        self.spawn(line).finish()
    }

    pub fn pipe(&self, input: impl AsRef<[u8]>, line: &str) -> Outcome {
        let mut running = self.spawn(line);
        running.feed(input.as_ref());
        running.finish()
    }

    /// The stdout of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        self.run(line).exits(0).stdout
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> serde_json::Value {
        serde_json::from_str(&self.ok(&format!("{line} --json"))).unwrap()
    }

    /// Creates stream S on `s.>`, with the messages 1 to `count` on `s.a`.
    pub fn fill(&self, count: u64) {
        self.ok("stream add S --subjects s.>");
        self.ok(&format!("pub s.a {{{{Count}}}} -J --count {count}"));
    }

    #[track_caller]
    pub fn messages_in(&self, stream: &str) -> u64 {
        self.json(&format!("stream info {stream}"))["state"]["messages"].as_u64().unwrap()
    }
}

pub fn words(line: &str) -> Vec<&str> {
    let parts = line.split('\'').enumerate();
    parts
        .flat_map(
            |(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

/// A line for each number.
pub fn numbers(range: std::ops::RangeInclusive<u64>) -> String {
    range.map(|number| format!("{number}\n")).collect()
}

/// Waits for `attempt` to succeed, and fails with its last complaint.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(complaint) => assert!(Instant::now() < deadline, "gave up waiting: {complaint}"),
        }
        std::thread::sleep(Duration::from_millis(3));
    }
}

#[track_caller]
pub fn eventually_equal<T: PartialEq + std::fmt::Debug>(expected: T, read: impl Fn() -> T) {
    eventually(|| {
        Some(read())
            .filter(|found| *found != expected)
            .map_or(Ok(()), |found| Err(format!("{found:?}")))
    });
}
