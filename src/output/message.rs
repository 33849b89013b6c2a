//! Messages as they are printed: described, raw or as JSON Lines.

use std::io::{self, IsTerminal, Write};

use std::time::Instant;

use serde_json::json;

use super::terminal::{escape, escape_json, escape_lines};
use super::{Report, Ui};
use crate::protocol::api::Time;
use crate::protocol::message::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Described,
    Raw,
    Json,
}

pub struct MessageFormat {
    style: Style,
    terminal: bool,
    part: Part,
    stamps: bool,
    /// When reading began, if each message is to say how much later it came.
    began: Option<Instant>,
}

/// How much of each message is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    Headers,
    Subject,
}

impl MessageFormat {
    pub fn new(ui: &Ui, raw: bool) -> Self {
        let text = if raw { Style::Raw } else { Style::Described };
        Self {
            style: if ui.is_json() { Style::Json } else { text },
            terminal: io::stdout().is_terminal(),
            part: Part::Whole,
            stamps: false,
            began: None,
        }
    }

    pub fn only(self, part: Part) -> Self {
        Self { part, ..self }
    }

    /// Says when each message came: by the clock, and as time since now.
    pub fn timed(self, by_clock: bool, since_now: bool) -> Self {
        Self { stamps: by_clock, began: since_now.then(Instant::now), ..self }
    }

    /// Appends `message` to `out`. A core message is numbered by `count`.
    pub fn append(&self, out: &mut Vec<u8>, message: &Message, count: u64) {
        match self.style {
            Style::Json => {
                let line = self.json_line(message);
                out.extend(if self.terminal { escape_json(&line) } else { line }.as_bytes());
            }
            Style::Raw if self.part == Part::Subject => {
                out.extend(escape(&message.subject).bytes())
            }
            Style::Raw => append_data(out, &message.data, self.terminal),
            Style::Described => {
                self.describe(out, message, count).expect("a vector takes any write")
            }
        }
        out.push(b'\n');
    }

    fn json_line(&self, message: &Message) -> String {
        if self.part == Part::Whole && !self.stamps && self.began.is_none() {
            return serde_json::to_string(message).expect("a message's keys are strings");
        }
        let mut line = json!(message);
        let dropped: &[&str] = match self.part {
            Part::Whole => &[],
            Part::Headers => &["data", "data_base64"],
            Part::Subject => &["data", "data_base64", "headers", "headers_base64"],
        };
        if let Some(fields) = line.as_object_mut() {
            fields.retain(|key, _| !dropped.contains(&key.as_str()));
            fields.extend(self.stamps.then(|| ("received".into(), json!(Time::now()))));
            let elapsed = self.began.map(|began| began.elapsed().as_nanos() as u64);
            fields.extend(elapsed.map(|nanos| ("elapsed".into(), json!(nanos))));
        }
        line.to_string()
    }

    fn describe(&self, out: &mut Vec<u8>, message: &Message, count: u64) -> io::Result<()> {
        write_heading(out, message, count)?;
        if self.stamps {
            write!(out, " @ {}", Time::now())?;
        }
        if let Some(began) = self.began {
            write!(out, " +{:.3}s", began.elapsed().as_secs_f64())?;
        }
        if self.part == Part::Subject {
            return Ok(());
        }
        writeln!(out)?;
        for line in message.headers.lines() {
            writeln!(out, "{}", escape(&line))?;
        }
        if self.part == Part::Headers {
            return Ok(());
        }
        if !message.headers.is_empty() {
            writeln!(out)?;
        }
        append_data(out, &message.data, self.terminal);
        writeln!(out)
    }

    /// Prints one message as a command's whole result.
    pub fn print(&self, ui: &Ui, message: &Message) -> crate::error::Result<Report> {
        let mut out = Vec::new();
        self.append(&mut out, message, 1);
        ui.print(&out).map(|()| Report::nothing())
    }
}

/// Appends a line of someone else's bytes, which are escaped on a terminal.
pub fn append_line(out: &mut Vec<u8>, data: &[u8]) {
    append_data(out, data, io::stdout().is_terminal());
    out.push(b'\n');
}

fn append_data(out: &mut Vec<u8>, data: &[u8], is_for_terminal: bool) {
    if is_for_terminal {
        out.extend(escape_lines(&String::from_utf8_lossy(data)).as_bytes());
    } else {
        out.extend_from_slice(data);
    }
}

fn write_heading(out: &mut Vec<u8>, message: &Message, count: u64) -> io::Result<()> {
    let number = message.stored.as_ref().map_or(count, |stored| stored.seq);
    write!(out, "[#{number}] Received on \"{}\"", escape(&message.subject))?;
    if let Some(reply) = &message.reply {
        write!(out, " with reply \"{}\"", escape(reply))?;
    }
    if let Some(stored) = &message.stored {
        write!(out, " in {} at {}", escape(&stored.stream), super::units::time(stored.time))?;
        if let Some(delivery) = stored.delivery.as_ref().filter(|it| it.deliveries > 1) {
            write!(out, " (delivery {})", delivery.deliveries)?;
        }
    }
    Ok(())
}
