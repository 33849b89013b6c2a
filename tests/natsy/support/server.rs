//! A real nats-server on a free loopback port.

use std::path::Path;
use std::process::Command;

use rustix::process::Signal;

use super::{Running, free_port};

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
        // Reserved, so that no other test is given it while this server is down.
        let (running, address) = launch(program, flags, folder.path(), &free_port().to_string());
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

    /// The server reads it at its next start, or on SIGHUP.
    pub fn edit_config(&self, edit: impl FnOnce(&str) -> String) {
        let path = self.folder.path().join("config");
        std::fs::write(&path, edit(&std::fs::read_to_string(&path).unwrap())).unwrap();
    }

    /// Stops the server and starts it again, with the same port and data.
    pub fn restart(self) -> Self {
        self.restart_after(|| {})
    }

    pub fn restart_after(self, meanwhile: impl FnOnce()) -> Self {
        self.running.stop(Signal::INT);
        meanwhile();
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
