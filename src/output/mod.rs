//! Everything that is printed: results on stdout; notes, errors, progress and prompts on stderr.

pub mod body;
pub mod columns;
pub mod event;
pub mod file;
pub mod log;
pub mod message;
pub mod progress;
pub mod prompt;
mod report;
pub mod screen;
mod suggestion;
mod terminal;
pub mod units;

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{FileType, fstat};
use serde_json::{Value, json};

use crate::error::{Error, Kind, Result};
use crate::protocol::log::{Entry, Level};
use log::{Format, Log};
pub use report::Report;
pub use suggestion::TargetFlags;
pub use terminal::escape;

const BOLD: &str = "\x1b[1m";
const BOLD_RED: &str = "\x1b[1;31m";
const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";
const PLAIN: &str = "\x1b[0m";

#[derive(Clone)]
pub struct Ui {
    json: bool,
    pub target_flags: TargetFlags,
    /// Notes that wait for the store to be released, since stderr may block.
    held: Arc<Mutex<Option<Vec<String>>>>,
    log: Arc<OnceLock<Log>>,
}

impl Ui {
    pub fn new(json: bool) -> Self {
        Self {
            json,
            target_flags: TargetFlags::default(),
            held: Arc::default(),
            log: Arc::default(),
        }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Whether questions can be asked. With `--json`, stderr is for programs.
    pub fn is_interactive(&self) -> bool {
        !self.json && io::stdin().is_terminal() && io::stderr().is_terminal()
    }

    fn held(&self) -> MutexGuard<'_, Option<Vec<String>>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps notes back until [`Self::release_notes`].
    pub fn hold_notes(&self) {
        *self.held() = Some(Vec::new());
    }

    pub fn release_notes(&self) {
        let notes = self.held().take();
        notes.into_iter().flatten().for_each(|note| self.relay(note));
    }

    /// From here on stderr is a log, in which a note is a warning.
    pub fn start_log(&self, format: Format, level: Level) -> Result<()> {
        let log = Log::start(if self.json { Format::JsonNotes } else { format }, level);
        let log = log.map_err(|error| Error::failed(format!("cannot start the log: {error}")))?;
        self.log.get_or_init(|| log);
        Ok(())
    }

    /// A command that has started no log shows a warning as a note, and nothing of the rest.
    pub fn log(&self, entry: Entry) {
        match self.log.get() {
            Some(log) => log.write(entry),
            None if entry.level >= Level::Warn => self.relay(log::sentence(entry)),
            None => {}
        }
    }

    pub fn flush_log(&self) {
        self.log.get().into_iter().for_each(Log::flush);
    }

    pub fn note(&self, text: impl Into<String>) {
        self.relay(self.target_flags.add_to(&text.into()));
    }

    /// A note that stays word for word, such as a job's output.
    pub fn relay(&self, text: impl Into<String>) {
        let text = text.into();
        if let Some(log) = self.log.get() {
            log.write(Entry::warn("note", text));
        } else if let Some(held) = self.held().as_mut() {
            held.push(text);
        } else if self.json {
            to_stderr(&json!({ "note": text }).to_string());
        } else {
            to_stderr(&terminal::escape_lines(&text));
        }
    }

    pub fn error(&self, error: &Error) {
        if error.message.is_empty() {
            return;
        }
        let hint = error.hint.as_deref().map(|hint| self.target_flags.add_to(hint));
        if let Some(log) = self.log.get().filter(|log| log.format == Format::Json) {
            log.write(Entry::new(Level::Error, "failed", &error.message).with("hint", hint));
            return log.flush();
        }
        if self.json {
            let mut fields =
                json!({"kind": error.kind.code_and_name().1, "message": error.message});
            if let Some(hint) = &hint {
                fields["hint"] = json!(hint);
            }
            if let Some(code) = error.code {
                fields["code"] = json!(code);
            }
            return to_stderr(&json!({ "error": fields }).to_string());
        }
        let mut text =
            format!("{BOLD_RED}error:{PLAIN} {}", terminal::escape_lines(&error.message));
        if let Some(hint) = &hint {
            text += &format!("\n{BOLD}hint:{PLAIN} {}", terminal::escape_lines(hint));
        }
        to_stderr(&text);
    }

    pub fn report(&self, report: &Report) -> Result<()> {
        match &report.json {
            None => Ok(()),
            Some(document) if self.json => self.print(&json_document(document)),
            Some(_) => self.print(report.text().as_bytes()),
        }
    }

    /// Prints one of a series of reports: over the last on a terminal, and as a line of JSON.
    pub async fn frame(&self, report: &Report) -> Result<()> {
        let text = match &report.json {
            Some(document) if self.json => event::as_json_line(document),
            _ if io::stdout().is_terminal() => CLEAR_SCREEN.to_owned() + &report.text(),
            _ => report.text() + "\n",
        };
        self.write(text.into_bytes()).await
    }

    /// Whether the reader of stdout has gone, which a write would find out too late.
    pub fn is_stdout_closed(&self) -> bool {
        stdout_closes_within(Timespec::default())
    }

    /// After the last write, whether the pipe's reader leaves without waiting for the end, as
    /// `head` does. Writes that fit in the pipe succeed all the same.
    pub fn does_reader_leave_early(&self) -> bool {
        let is_pipe =
            fstat(io::stdout()).is_ok_and(|it| FileType::from_raw_mode(it.st_mode).is_fifo());
        is_pipe && stdout_closes_within(Timespec { tv_sec: 0, tv_nsec: 50_000_000 })
    }

    /// Ends when the reader of stdout has gone, for a command that may have nothing to write.
    pub async fn stdout_closed(&self) -> Error {
        loop {
            tokio::time::sleep(std::time::Duration::from_millis(250)).await;
            if self.is_stdout_closed() {
                return Error::silent(Kind::OutputClosed);
            }
        }
    }

    /// Writes to stdout and flushes.
    pub fn print(&self, bytes: &[u8]) -> Result<()> {
        to_stdout(bytes)
    }

    /// Like [`Self::print`], on another thread, so that a full pipe does not stall the connection.
    pub async fn write(&self, bytes: Vec<u8>) -> Result<()> {
        let written = tokio::task::spawn_blocking(move || to_stdout(&bytes)).await;
        written.map_err(|error| Error::failed(format!("cannot write to stdout: {error}")))?
    }

    /// Prints help or the version. Its colours are dropped unless stdout is a terminal.
    pub fn help(&self, styled: &str) {
        let _ = anstream::stdout().write_all(styled.as_bytes());
    }

    /// Prints a usage error that is already worded and styled.
    pub fn usage_error(&self, styled: &str) {
        to_stderr(styled.trim_end_matches('\n'));
    }
}

fn stdout_closes_within(time: Timespec) -> bool {
    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
    poll(&mut watched, Some(&time)).is_ok()
        && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

fn json_document(document: &Value) -> Vec<u8> {
    let text = format!("{document:#}\n");
    if io::stdout().is_terminal() { terminal::escape_json(&text) } else { text }.into_bytes()
}

fn to_stdout(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Error::silent(Kind::OutputClosed),
        _ => Error::failed(format!("cannot write to stdout: {error}")),
    })
}

fn to_stderr(line: &str) {
    // There is nowhere left to report a failure of stderr.
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}
