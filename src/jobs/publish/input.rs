//! Reads stdin, whole or by lines, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use bytes::Bytes;
use tokio::sync::mpsc;

use crate::error::{Error, Result};

/// The most that any NATS server can be set to take in one message.
const MAX_BODY: usize = 64 << 20;
const READ_SIZE: usize = 64 << 10;

fn unreadable(error: io::Error) -> Error {
    Error::usage(format!("cannot read stdin: {error}"))
}

pub fn whole() -> Result<Bytes> {
    let mut body = Vec::new();
    io::stdin().take(MAX_BODY as u64 + 1).read_to_end(&mut body).map_err(unreadable)?;
    if body.len() > MAX_BODY {
        return Err(Error::usage("stdin is over 64 MiB, which no broker takes as one message")
            .hint("--lines sends a message per line"));
    }
    Ok(body.into())
}

/// Stdin's lines without their endings, in the batches in which they arrive. An error is the last.
pub fn lines(max_length: usize) -> mpsc::Receiver<Result<Vec<Bytes>>> {
    let (sender, receiver) = mpsc::channel(2);
    // A thread of its own, since a read of stdin cannot be cancelled.
    std::thread::spawn(move || {
        let mut stdin = BufReader::with_capacity(READ_SIZE, io::stdin());
        while let Some(batch) = read_batch(&mut stdin, max_length).transpose() {
            let is_last = batch.is_err();
            if sender.blocking_send(batch).is_err() || is_last {
                break;
            }
        }
    });
    receiver
}

/// One line, waited for, and the whole lines that came with it.
fn read_batch(input: &mut BufReader<impl Read>, max_length: usize) -> Result<Option<Vec<Bytes>>> {
    let mut text = Vec::new();
    let limit = max_length + b"\r\n".len();
    input.take(limit as u64).read_until(b'\n', &mut text).map_err(unreadable)?;
    if text.is_empty() {
        return Ok(None);
    }
    if text.len() == limit && !text.ends_with(b"\n") {
        return Err(Error::usage(format!("a line is longer than the limit of {max_length} bytes")));
    }
    let whole = memchr::memrchr(b'\n', input.buffer()).map_or(0, |at| at + 1);
    text.extend_from_slice(&input.buffer()[..whole]);
    input.consume(whole);
    let text = Bytes::from(text);
    let lines = text.split_inclusive(|byte| *byte == b'\n').map(|line| {
        text.slice_ref(line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line))
    });
    Ok(Some(lines.collect()))
}
