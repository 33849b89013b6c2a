//! Messages as they are printed: described, raw or as JSON Lines.

use std::io::{self, IsTerminal, Write};

use std::time::Instant;

use bytes::Bytes;
use serde_json::json;

use super::Ui;
use super::body::{self, Body};
use super::terminal::{escape, escape_json, escape_lines};
use crate::protocol::api::Time;
use crate::protocol::message::{MSG_ID, Message};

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
    /// What follows a raw body.
    delimiter: Bytes,
    /// Whether the command has `--decode`, which a binary body then suggests.
    offers_decoding: bool,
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
            delimiter: "\n".into(),
            offers_decoding: false,
        }
    }

    /// For a command that has the flags for decoding and delimiting bodies.
    pub fn for_bodies(self, delimiter: Bytes) -> Self {
        Self { delimiter, offers_decoding: true, ..self }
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
        self.append_as(out, message, None, count);
    }

    /// Appends `message` once with each of the bodies that were made of it.
    pub fn append_results(
        &self,
        out: &mut Vec<u8>,
        message: &Message,
        bodies: &[Body],
        count: u64,
    ) {
        for (body, number) in bodies.iter().zip(1u64..) {
            let is_further_line = number > 1 && matches!(self.style, Style::Json);
            match is_further_line.then(|| message.header(MSG_ID)).flatten() {
                // The lines may be published again, and a stream would keep only one for each id.
                Some(id) => {
                    let mut renamed = message.clone();
                    renamed.headers.remove(|name| name == MSG_ID);
                    renamed.headers.push(MSG_ID, format!("{id}:{number}"));
                    self.append_as(out, &renamed, Some(body), count);
                }
                None => self.append_as(out, message, Some(body), count),
            }
        }
    }

    /// Appends `message` with its own body, or with one that was made of it.
    fn append_as(&self, out: &mut Vec<u8>, message: &Message, body: Option<&Body>, count: u64) {
        let data = body.map_or(&message.data, |body| &body.data);
        match (self.style, body) {
            (Style::Json, None) => self.append_json(out, &self.json_line(message)),
            (Style::Json, Some(body)) => {
                self.append_json(out, &body.in_message(message, |it| self.json_line(it)))
            }
            (Style::Raw, _) if self.part == Part::Subject => {
                self.append_body(out, escape(&message.subject).as_bytes())
            }
            (Style::Raw, _) => self.append_body(out, data),
            (Style::Described, _) => {
                self.describe(out, message, data, count).expect("a vector takes any write");
                out.push(b'\n');
            }
        }
    }

    pub fn append_json(&self, out: &mut Vec<u8>, line: &str) {
        match self.terminal {
            true => out.extend(escape_json(line).as_bytes()),
            false => out.extend(line.as_bytes()),
        }
        out.push(b'\n');
    }

    /// Appends a body and its delimiter: exactly, unless it is for a terminal.
    pub fn append_body(&self, out: &mut Vec<u8>, data: &[u8]) {
        match self.terminal {
            true => out.extend(body::for_terminal(data, self.offers_decoding).as_bytes()),
            false => out.extend_from_slice(data),
        }
        out.extend_from_slice(&self.delimiter);
    }

    /// Appends a heading and a body on one line. On a terminal, a binary body goes below it.
    pub fn append_labelled(&self, out: &mut Vec<u8>, label: &str, data: &[u8]) {
        out.extend(escape(label).as_bytes());
        out.extend((self.terminal && body::is_binary(data)).then_some(b'\n'));
        self.append_body(out, data);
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

    fn describe(
        &self,
        out: &mut Vec<u8>,
        message: &Message,
        data: &[u8],
        count: u64,
    ) -> io::Result<()> {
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
        self.append_body(out, data);
        Ok(())
    }
}

/// Appends a line of someone else's text, which is escaped on a terminal.
pub fn append_line(out: &mut Vec<u8>, line: &str) {
    match io::stdout().is_terminal() {
        true => out.extend(escape_lines(line).as_bytes()),
        false => out.extend(line.as_bytes()),
    }
    out.push(b'\n');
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
