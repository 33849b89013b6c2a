//! A real nats-server on a free loopback port.

use std::path::Path;
use std::process::Command;

use rustix::process::Signal;

use super::Running;

pub const JETSTREAM: &[&str] = &["-js", "-sd", "."];

pub struct Server {
    program: &'static str,
    flags: &'static [&'static str],
    running: Running,
    pub address: String,
    folder: tempfile::TempDir,
}

impl Server {
    pub fn start(config: &str) -> Self {
        Self::start_program("nats-server", JETSTREAM, config)
    }

    pub fn start_program(
        program: &'static str,
        flags: &'static [&'static str],
        config: &str,
    ) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("config"), format!("server_name: test\n{config}\n"))
            .unwrap();
        let (running, address) = launch(program, flags, folder.path(), "-1");
        Self { program, flags, running, address, folder }
    }

    pub fn url(&self) -> String {
        format!("nats://{}", self.address)
    }

    pub fn log(&self) -> String {
        self.running.stderr()
    }

    pub fn signal(&self, signal: Signal) {
        self.running.signal(signal);
    }

    pub fn stop(self) {
        self.running.stop(Signal::INT);
    }

    /// Stops the server and starts it again, with the same port and data.
    pub fn restart(self) -> Self {
        self.running.stop(Signal::INT);
        let (running, address) = launch(
            self.program,
            self.flags,
            self.folder.path(),
            self.address.rsplit(':').next().unwrap(),
        );
        Self { running, address, ..self }
    }
}

fn launch(program: &str, flags: &[&str], folder: &Path, port: &str) -> (Running, String) {
    let mut command = Command::new(program);
    command.args(["-a", "127.0.0.1", "-p", port, "-c", "config"]).args(flags).current_dir(folder);
    let running = Running::start(command);
    running.wait_for_stderr("Server is ready");
    let log = running.stderr();
    let address =
        log.lines().find_map(|line| line.split_once("client connections on ")).unwrap().1.into();
    (running, address)
}
