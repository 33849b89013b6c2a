//! A command in the background, which is killed if the test ends first.

use std::io::{Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use rustix::process::{Pid, Signal, kill_process};

use super::eventually;

/// What a pipe has given so far.
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    pub fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let sink = bytes.clone();
        let reader = std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                sink.lock().unwrap().extend_from_slice(&buffer[..length]);
            }
        });
        Self { bytes, reader }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.bytes.lock().unwrap().clone()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into()
    }

    fn tail(&self) -> String {
        let bytes = self.bytes.lock().unwrap();
        String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(2000)..]).into()
    }

    #[track_caller]
    pub fn wait_for(&self, wanted: &str) {
        eventually(|| match self.text() {
            text if text.contains(wanted) => Ok(()),
            text => Err(format!("no {wanted:?} in {text:?}")),
        });
    }

    pub fn whole(&self) -> String {
        eventually(|| {
            self.reader.is_finished().then(|| self.text()).ok_or("the pipe stays open".into())
        })
    }
}

pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    /// The exit code, or `None` if a signal killed it.
    #[track_caller]
    pub fn wait(&mut self) -> Option<i32> {
        self.wait_showing(String::new)
    }

    #[track_caller]
    fn wait_showing(&mut self, output: impl Fn() -> String) -> Option<i32> {
        let complaint = || format!("the process does not end\n{}", output());
        eventually(|| self.0.try_wait().unwrap().ok_or_else(complaint)).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Running {
    process: Process,
    stdout: Capture,
    stderr: Capture,
}

impl Running {
    pub fn start(command: Command) -> Self {
        let (running, stdout) = Self::start_unread(command);
        running.reading(stdout)
    }

    /// Leaves stdout to the test, to be read slowly or closed.
    pub fn start_unread(mut command: Command) -> (Self, ChildStdout) {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let (stdout, stderr) =
            (child.stdout.take().unwrap(), Capture::start(child.stderr.take().unwrap()));
        (Self { process: Process(child), stdout: Capture::start(std::io::empty()), stderr }, stdout)
    }

    pub fn reading(self, stdout: ChildStdout) -> Self {
        Self { stdout: Capture::start(stdout), ..self }
    }

    pub fn feed(&mut self, input: &[u8]) {
        // A command that refuses its input closes the pipe early.
        let _ = self.process.0.stdin.as_mut().unwrap().write_all(input);
    }

    #[track_caller]
    pub fn wait_for_stdout(&self, text: &str) {
        self.stdout.wait_for(text);
    }

    #[track_caller]
    pub fn wait_for_stderr(&self, text: &str) {
        self.stderr.wait_for(text);
    }

    pub fn stderr(&self) -> String {
        self.stderr.text()
    }

    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn stdout(&self) -> String {
        self.stdout.text()
    }

    pub fn signal(&self, signal: Signal) {
        self.process.signal(signal);
    }

    #[track_caller]
    pub fn stop(self, signal: Signal) -> Outcome {
        self.signal(signal);
        self.finish()
    }

    /// Closes stdin and waits for the end.
    #[track_caller]
    pub fn finish(mut self) -> Outcome {
        drop(self.process.0.stdin.take());
        let code = self.process.wait_showing(|| self.stdout.tail() + &self.stderr.tail());
        Outcome { code, stdout: self.stdout.whole(), stderr: self.stderr.whole() }
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "stderr: {}\nstdout: {:.2000}", self.stderr, self.stdout);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no {text:?} in stderr: {}", self.stderr);
        self
    }
}
