//! `--translate`: a command of the user's that rewrites each body.

use std::process::Stdio;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};

use crate::error::{Error, Result, quoted};
use crate::protocol::message::Message;

/// The largest message that a server can be set to allow.
const MAX_OUTPUT: u64 = 64 << 20;
const MAX_COMPLAINT: u64 = 4 << 10;

#[derive(Clone)]
pub struct Translator {
    program: String,
    arguments: Vec<String>,
}

impl Translator {
    /// The line is split before any subject is put in, and no shell sees it.
    pub fn parse(line: &str) -> Result<Self, String> {
        let mut words = shell_words::split(line).map_err(|error| error.to_string())?.into_iter();
        Ok(Self {
            program: words.next().ok_or("the command is empty")?,
            arguments: words.collect(),
        })
    }

    pub async fn translate(&self, message: &Message) -> Result<Vec<u8>> {
        let fault = |why: String| {
            let (program, subject) = (quoted(&self.program), &message.subject);
            Error::failed(format!("--translate {program}, for a message on {subject}, {why}"))
        };
        let stream = message.stored.as_ref().map_or("", |stored| &stored.stream);
        let arguments = self.arguments.iter().map(|word| {
            word.replace("{{Stream}}", stream).replace("{{Subject}}", &message.subject)
        });
        let mut child = tokio::process::Command::new(&self.program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .map_err(|error| fault(format!("cannot be run: {error}")))?;
        let (stdin, stdout, stderr) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let feed = async move {
            if let Some(mut stdin) = stdin {
                // A command may well answer without reading it all.
                let _ = stdin.write_all(&message.data).await;
            }
        };
        let ((), output, complaint) = tokio::join!(
            feed,
            read_up_to(stdout, MAX_OUTPUT + 1),
            read_up_to(stderr, MAX_COMPLAINT)
        );
        let unreadable = |error| fault(format!("cannot be read: {error}"));
        let output = output.map_err(unreadable)?;
        if output.len() as u64 > MAX_OUTPUT {
            return Err(fault("wrote more than 64 MiB".into()));
        }
        let status = child.wait().await.map_err(unreadable)?;
        if status.success() {
            return Ok(output);
        }
        let complaint = String::from_utf8_lossy(&complaint.unwrap_or_default()).into_owned();
        Err(fault(format!("ended with {status}\n{complaint}").trim_end().into()))
    }
}

/// Keeps the first `limit` bytes and drops some more, and then closes the pipe to end a flood.
async fn read_up_to(pipe: Option<impl AsyncRead + Unpin>, limit: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if let Some(mut pipe) = pipe {
        (&mut pipe).take(limit).read_to_end(&mut bytes).await?;
        tokio::io::copy(&mut pipe.take(MAX_OUTPUT), &mut tokio::io::sink()).await?;
    }
    Ok(bytes)
}
