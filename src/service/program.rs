//! Runs the user's command for a request. The request reaches it only as stdin and variables.

use std::io;
use std::process::Stdio;

use bytes::Bytes;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;

use crate::message::Message;

const HEADER_PREFIX: &str = "NATS_HEADER_";

/// Gives the command's stdout, and why it failed if it did. Cancelling it kills the shell.
pub async fn run(command: &str, request: &Message, max_output: usize) -> (Bytes, Option<String>) {
    try_run(command, request, max_output)
        .await
        .unwrap_or_else(|error| (Bytes::new(), Some(format!("cannot run the command: {error}"))))
}

async fn try_run(
    command: &str,
    request: &Message,
    max_output: usize,
) -> io::Result<(Bytes, Option<String>)> {
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(command).stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
    // An inherited one would pass for a header of this request.
    for (name, _) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(HEADER_PREFIX.as_bytes()) {
            shell.env_remove(name);
        }
    }
    // The second name is the `nats` CLI's.
    shell.env("NATS_SUBJECT", &request.subject).env("NATS_REQUEST_SUBJECT", &request.subject);
    for header in request.headers.chunk_by(|a, b| a.0 == b.0) {
        let name =
            header[0].0.to_ascii_uppercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let values: Vec<_> = header.iter().map(|(_, value)| value.as_str()).collect();
        shell.env(format!("{HEADER_PREFIX}{name}"), values.join(", "));
    }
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
