//! Publishes JSON Lines into one stream, in order.

use serde::Serialize;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};

use crate::client::Connection;
use crate::error::{Error, Kind, Result, quoted, shell_word};
use crate::jobs::publish::{Publisher, drop_spent_headers, json_line};
use crate::output::progress::Progress;
use crate::output::units;
use crate::protocol::api::StreamConfig;
use crate::protocol::message::Message;
use crate::protocol::subject;

const READ_SIZE: usize = 256 << 10;

#[derive(Default, Serialize)]
pub struct Imported {
    pub imported: u64,
    /// Messages whose id the stream had seen within its dedupe window.
    pub duplicates: u64,
}

impl Imported {
    fn count(&mut self, publisher: &mut Publisher) {
        for ack in publisher.acks.drain(..) {
            *(if ack.duplicate { &mut self.duplicates } else { &mut self.imported }) += 1;
        }
    }
}

/// Stops at the first line that is bad or refused, or when `signal` ends, and says where.
pub async fn import(
    connection: &mut Connection,
    stream: &str,
    input: impl AsyncRead + Unpin,
    mut progress: Progress,
    signal: impl Future<Output = Error>,
) -> Result<Imported> {
    let stream = connection.stream(stream).await?;
    let (mut publisher, mut counts) =
        (Publisher::new(connection, true).await?, Imported::default());
    let longest = json_line::longest(publisher.max_payload()) as u64;
    let sending = async {
        let (mut input, mut line) = (BufReader::with_capacity(READ_SIZE, input), Vec::new());
        for number in 1.. {
            line.clear();
            let read = (&mut input).take(longest).read_until(b'\n', &mut line).await;
            let at_line = |error: Error| error.at(format!("line {number}"));
            match read.map_err(|error| Error::usage(format!("cannot read the input: {error}")))? {
                0 => break,
                length if length as u64 == longest => {
                    return Err(at_line(Error::usage(format!("it is over {longest} bytes long"))));
                }
                _ => {}
            }
            if let Some(parsed) = json_line::parse(&line) {
                let message = for_stream(parsed, &stream.config).map_err(at_line)?;
                publisher.send(number, message).await.map_err(|error| match error.kind {
                    Kind::Usage => at_line(error),
                    _ => error,
                })?;
                counts.count(&mut publisher);
                progress.set(counts.imported);
            }
        }
        Ok(())
    };
    let sent = tokio::select! {
        sent = sending => sent,
        signal = signal => Err(signal.reworded("stopped by a signal")),
    };
    let answered = publisher.await_answers().await;
    counts.count(&mut publisher);
    let Err(error) = sent.and(answered) else { return Ok(counts) };
    let state = match (publisher.last_sent, publisher.unconfirmed().as_slice()) {
        (0, _) => "nothing was imported".into(),
        (last, []) => format!("lines up to {last} were imported"),
        (last, lost) => format!("lines up to {last} were imported, except {}", units::ranges(lost)),
    };
    let message = format!("{error}; {state}");
    Err(error.reworded(message))
}

fn for_stream(parsed: Result<Message>, stream: &StreamConfig) -> Result<Message> {
    let mut message = parsed.map_err(|error| match &error.hint {
        Some(hint) if hint.contains("--lines") => {
            error.hint("`natsy stream export` shows the shape")
        }
        _ => error,
    })?;
    drop_spent_headers(&mut message.headers);
    if message.subject.is_empty() {
        return Err(Error::usage("the message has no subject"));
    }
    let name = &stream.name;
    if stream.allow_msg_counter && !message.data.is_empty() {
        return Err(Error::failed(format!(
            "stream {name} holds counters, which take no message with a body"
        ))
        .hint("`natsy backup stream` moves counters with their values"));
    }
    // Another stream might capture it, and would store it without a word.
    if !stream.subjects.iter().any(|taken| subject::matches(taken, &message.subject)) {
        let what = format!("stream {name} does not capture {}", quoted(&message.subject));
        return Err(Error::new(Kind::NotFound, what).hint(format!(
            "`natsy stream edit {name} --subjects` changes what it captures",
            name = shell_word(name)
        )));
    }
    Ok(message)
}
