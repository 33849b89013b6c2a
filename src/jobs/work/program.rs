//! The worker's command, and how it is started for one message or for a batch.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use rustix::fs::{Access, access};
use tokio::process::{Child, Command};

use super::dead_letter::ORIGINAL;
use crate::client::Target;
use crate::error::{Error, Result};
use crate::jobs::variables;
use crate::protocol::message::Message;

const NOT_EXECUTABLE: &str = "it is not executable";
/// As much of a file as the kernel reads to decide how to run it.
const HEAD_LENGTH: u64 = 256;
/// Not every job has these, and a worker that is itself a job must not pass its own on.
const OWN_VARIABLES: [&str; 4] =
    ["NATS_SUBJECT", "NATS_SEQUENCE", "NATS_DELIVERIES", "NATS_BATCH_SIZE"];

pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    /// `None` unsets.
    variables: Vec<(OsString, Option<OsString>)>,
    captures_stdout: bool,
}

impl Program {
    /// Refuses a command that cannot start, before any message is delivered for it.
    pub fn new(command: &[OsString], target: &Target, captures_stdout: bool) -> Result<Self> {
        let (name, arguments) =
            command.split_first().ok_or_else(|| Error::usage("there is no command to run"))?;
        check_runnable(Path::new(name)).map_err(|why| {
            let hint = if why == NOT_EXECUTABLE {
                "`chmod +x` lets it run"
            } else {
                "no shell is involved; for one, write -- sh -c 'COMMAND'"
            };
            Error::usage(format!("cannot run {}: {why}", name.display())).hint(hint)
        })?;
        let mut variables: Vec<_> =
            variables::inherited_headers().map(|name| (name, None)).collect();
        variables.extend(OWN_VARIABLES.map(|name| (name.into(), None)));
        variables.extend(target.variables().into_iter().map(|(name, value)| (name.into(), value)));
        Ok(Self { name: name.clone(), arguments: arguments.into(), variables, captures_stdout })
    }

    pub fn name(&self) -> impl std::fmt::Display {
        self.name.display()
    }

    /// Starts it in a process group of its own, which Ctrl-C does not reach.
    pub(super) fn start(
        &self,
        input: &[u8],
        variables: &variables::Variables,
    ) -> io::Result<Child> {
        // A pipe would end early if the worker were killed, and half a body would pass for all.
        let mut body = tempfile::tempfile()?;
        body.write_all(input)?;
        body.rewind()?;
        let mut command = Command::new(&self.name);
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.args(&self.arguments).envs(variables).process_group(0);
        let stdout = if self.captures_stdout { Stdio::piped() } else { Stdio::inherit() };
        command.stdin(body).stdout(stdout).stderr(Stdio::piped()).spawn()
    }
}

pub(super) fn describe_batch(stream: &str, size: usize) -> variables::Variables {
    [("NATS_STREAM".into(), stream.into()), ("NATS_BATCH_SIZE".into(), size.to_string().into())]
        .into()
}

pub(super) fn describe(message: &Message) -> variables::Variables {
    let mut variables = variables::of_message(message);
    if let Some(stored) = &message.stored {
        variables.insert("NATS_STREAM".into(), stored.stream.clone().into());
        variables.insert("NATS_SEQUENCE".into(), stored.seq.to_string().into());
        let deliveries = stored.delivery.as_ref().map_or(1, |it| it.deliveries);
        variables.insert("NATS_DELIVERIES".into(), deliveries.to_string().into());
    }
    // A retried dead letter shows the job the id that it was first published with.
    for (name, _) in message.headers.fields() {
        if let Some(original) = name.strip_prefix(ORIGINAL)
            && let Some(value) = variables.get(&variables::of_header(&name)).cloned()
        {
            variables.insert(variables::of_header(original), value);
        }
    }
    variables
}

fn is_executable(path: &Path) -> bool {
    path.is_file() && access(path, Access::EXEC_OK).is_ok()
}

fn locate(name: &Path) -> Result<PathBuf, String> {
    if name.as_os_str().as_bytes().contains(&b'/') {
        name.metadata().map_err(|error| error.to_string())?;
        return is_executable(name).then(|| name.into()).ok_or(NOT_EXECUTABLE.into());
    }
    let folders = std::env::var_os("PATH").unwrap_or_else(|| "/bin:/usr/bin".into());
    let mut candidates = std::env::split_paths(&folders).map(|folder| folder.join(name));
    candidates.find(|path| is_executable(path)).ok_or("it is not on PATH".into())
}

fn check_runnable(name: &Path) -> Result<(), String> {
    let (path, mut head) = (locate(name)?, Vec::new());
    // A program may be executable without being readable.
    if File::open(path).and_then(|file| file.take(HEAD_LENGTH).read_to_end(&mut head)).is_err() {
        return Ok(());
    }
    let Some(line) = head.strip_prefix(b"#!") else {
        return head.contains(&0).then_some(()).ok_or("it is a script without a #! line".into());
    };
    let line = String::from_utf8_lossy(line);
    let line = line.split('\n').next().unwrap_or_default();
    if line.ends_with('\r') {
        return Err("its #! line ends in CRLF".into());
    }
    let interpreter = line.split_whitespace().next().unwrap_or_default();
    let missing = || format!("its interpreter {interpreter} is missing");
    is_executable(Path::new(interpreter)).then_some(()).ok_or_else(missing)
}
