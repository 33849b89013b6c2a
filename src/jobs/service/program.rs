//! Runs the user's command for a request. The request reaches it only as stdin and variables.

use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStringExt;
use std::process::Stdio;

use bytes::Bytes;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;

use crate::error::{Error, Result};
use crate::jobs::publish::template::{Piece, Template};
use crate::jobs::variables;
use crate::protocol::message::Message;

/// What one variable can hold.
const MAX_VALUE: usize = variables::MAX_VARIABLE_SIZE;

/// A shell command. Each placeholder in it has become a reference to a variable, so what a request
/// puts there is one argument, or part of one, and never code.
pub struct Program {
    script: String,
    placeholders: Vec<Template>,
}

fn variable(index: usize) -> String {
    format!("NATSY_PLACEHOLDER_{index}")
}

/// The quotes, substitutions and comments that are open at a place in a script, by their first character.
#[derive(Default)]
struct Nesting {
    open: Vec<char>,
    /// A here-document has begun, whose quoting is not followed here.
    has_here_document: bool,
}

impl Nesting {
    fn read(&mut self, text: &str, is_start: bool) {
        let mut characters = text.chars().peekable();
        let mut previous = if is_start { ' ' } else { '$' };
        while let Some(character) = characters.next() {
            let begins_word = std::mem::replace(&mut previous, character).is_whitespace();
            match (self.open.last(), character) {
                (Some('#'), '\n') => _ = self.open.pop(),
                (Some('#'), _) => {}
                (Some('\''), '\'') | (Some('"'), '"') | (Some('`'), '`') | (Some('('), ')') => {
                    _ = self.open.pop()
                }
                (Some('\''), _) => {}
                (_, '\\') => _ = characters.next(),
                (_, '$') => self.open.extend(characters.next_if_eq(&'(')),
                (Some('"'), '\'' | '(') => {}
                (Some('"'), '#' | '<') => {}
                (_, '#') if begins_word => self.open.push(character),
                (_, '<') => self.has_here_document |= characters.next_if_eq(&'<').is_some(),
                (_, '\'' | '"' | '`' | '(') => self.open.push(character),
                _ => {}
            }
        }
    }

    /// How to put a variable's value here, unsplit and unexpanded.
    fn reference(&self, name: &str) -> String {
        match self.open.last() {
            Some('\'') => format!(r#"'"${{{name}}}"'"#),
            Some('"') => format!("${{{name}}}"),
            _ => format!(r#""${{{name}}}""#),
        }
    }
}

impl Program {
    pub fn new(command: &Template) -> Result<Self> {
        let (mut script, mut placeholders, mut nesting) =
            (String::new(), Vec::new(), Nesting::default());
        for piece in command.pieces() {
            match piece {
                Piece::Text(text) => {
                    nesting.read(text, script.is_empty());
                    script += text;
                }
                Piece::Placeholder(_) if nesting.has_here_document => {
                    return Err(Error::usage("--command cannot have a placeholder after <<")
                        .hint("put it in a variable first, as in name={{1}}; cat <<END"));
                }
                Piece::Placeholder(placeholder) => {
                    script += &nesting.reference(&variable(placeholders.len()));
                    placeholders.push(placeholder);
                }
            }
        }
        Ok(Self { script, placeholders })
    }

    /// Gives the command's stdout, and why it failed if it did. Cancelling it kills the shell.
    pub async fn run(
        &self,
        request: &Message,
        count: u64,
        max_output: usize,
    ) -> (Bytes, Option<String>) {
        let ran = async { run(self.shell(request, count)?, request, max_output).await };
        ran.await.unwrap_or_else(|error| {
            (Bytes::new(), Some(format!("cannot run the command: {error}")))
        })
    }

    fn shell(&self, request: &Message, count: u64) -> io::Result<Command> {
        let mut shell = Command::new("/bin/sh");
        shell
            .arg("-c")
            .arg(&self.script)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true);
        variables::inherited_headers().fold(&mut shell, Command::env_remove);
        shell.envs(variables::of_request(request));
        for (index, placeholder) in self.placeholders.iter().enumerate() {
            let value = placeholder.expand(count, Some(request), MAX_VALUE);
            if value.len() > MAX_VALUE || value.contains(&0) {
                return Err(io::Error::other(
                    "the request is too long for an argument, or has a NUL; it is on stdin too",
                ));
            }
            shell.env(variable(index), OsString::from_vec(value));
        }
        Ok(shell)
    }
}

async fn run(
    mut shell: Command,
    request: &Message,
    max_output: usize,
) -> io::Result<(Bytes, Option<String>)> {
    let mut child = shell.spawn()?;
    let (mut stdin, stdout) =
        child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
    let (mut stdout, mut output) = (stdout.take(max_output as u64 + 1), Vec::new());
    // The command may leave its input unread.
    let body = request.data.clone();
    let feeder = tokio::spawn(async move { stdin.write_all(&body).await });
    stdout.read_to_end(&mut output).await?;
    let outcome = if output.len() > max_output {
        (Bytes::new(), Some(format!("the command printed more than {max_output} bytes")))
    } else {
        let status = child.wait().await?;
        (output.into(), (!status.success()).then(|| format!("the command ended with {status}")))
    };
    feeder.abort();
    Ok(outcome)
}
