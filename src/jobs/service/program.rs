//! Runs the user's command for a request. The request reaches it only as stdin and variables.

use std::io;
use std::process::Stdio;

use bytes::Bytes;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;

use crate::jobs::variables;
use crate::protocol::message::Message;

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
    variables::inherited_headers().fold(&mut shell, Command::env_remove);
    shell.envs(variables::of_request(request));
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
