//! Messages as they are printed: described, raw or as JSON Lines.

use std::io::{self, IsTerminal, Write};

use super::terminal::{escape, escape_json, escape_lines};
use super::{Report, Ui};
use crate::message::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Described,
    Raw,
    Json,
}

pub struct MessageFormat {
    style: Style,
    terminal: bool,
}

impl MessageFormat {
    pub fn new(ui: &Ui, raw: bool) -> Self {
        let text = if raw { Style::Raw } else { Style::Described };
        Self {
            style: if ui.is_json() { Style::Json } else { text },
            terminal: io::stdout().is_terminal(),
        }
    }

    /// Appends `message` to `out`. A core message is numbered by `count`.
    pub fn append(&self, out: &mut Vec<u8>, message: &Message, count: u64) {
        match self.style {
            Style::Json => {
                let line = serde_json::to_string(message).expect("a message's keys are strings");
                out.extend(if self.terminal { escape_json(&line) } else { line }.as_bytes());
            }
            Style::Raw => self.append_body(out, message),
            Style::Described => {
                describe(out, message, count).expect("a vector takes any write");
                self.append_body(out, message);
                out.push(b'\n');
            }
        }
        out.push(b'\n');
    }

    fn append_body(&self, out: &mut Vec<u8>, message: &Message) {
        if self.terminal {
            out.extend(escape_lines(&String::from_utf8_lossy(&message.data)).as_bytes());
        } else {
            out.extend_from_slice(&message.data);
        }
    }

    /// Prints one message as a command's whole result.
    pub fn print(&self, ui: &Ui, message: &Message) -> crate::error::Result<Report> {
        let mut out = Vec::new();
        self.append(&mut out, message, 1);
        ui.print(&out).map(|()| Report::nothing())
    }
}

fn describe(out: &mut Vec<u8>, message: &Message, count: u64) -> io::Result<()> {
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
    writeln!(out)?;
    for (name, value) in &message.headers {
        writeln!(out, "{}: {}", escape(name), escape(value))?;
    }
    if message.headers.is_empty() { Ok(()) } else { writeln!(out) }
}
