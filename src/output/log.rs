//! A broker's log on stderr. A thread of its own writes it, so that a slow reader stalls no client.

use std::collections::BTreeMap;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde_json::{Value, json};

use super::terminal::{escape, escape_json};
use crate::protocol::log::{Entry, Level};

/// Entries that may wait for stderr. Later ones are counted and left out.
const MOST_WAITING: usize = 4096;
/// A client can cause these without end, so each has only so many lines in a `WINDOW`.
const LIMITED_EVENTS: [&str; 3] = ["login_refused", "permission_denied", "client_dropped"];
const MOST_PER_WINDOW: u32 = 100;
const WINDOW: Duration = Duration::from_secs(1);
/// In characters.
const LONGEST_FIELD: usize = 512;
/// How long a process that is ending waits for stderr.
const FLUSH_TIME: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
    /// JSON with the message as `note` too, which `--json` promises of stderr.
    JsonNotes,
}

enum Order {
    Write(Timestamp, Entry),
    Flush(Sender<()>),
}

#[derive(Default)]
struct Counts {
    waiting: usize,
    in_window: BTreeMap<&'static str, u32>,
    left_out: BTreeMap<&'static str, u64>,
}

#[derive(Clone, Default)]
struct SharedCounts(Arc<Mutex<Counts>>);

impl SharedCounts {
    fn lock(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Log {
    pub format: Format,
    level: Level,
    orders: Sender<Order>,
    counts: SharedCounts,
}

impl Log {
    /// Entries below `level` are dropped.
    pub fn start(format: Format, level: Level) -> io::Result<Self> {
        let ((orders, received), counts) = (mpsc::channel(), SharedCounts::default());
        let shared = counts.clone();
        std::thread::Builder::new().spawn(move || write_all(&received, &shared, format))?;
        Ok(Self { format, level, orders, counts })
    }

    pub fn write(&self, entry: Entry) {
        if entry.level < self.level {
            return;
        }
        let counts = &mut *self.counts.lock();
        let so_far = counts.in_window.entry(entry.event).or_default();
        *so_far = so_far.saturating_add(1);
        let is_flood = *so_far > MOST_PER_WINDOW && LIMITED_EVENTS.contains(&entry.event);
        if is_flood || counts.waiting >= MOST_WAITING {
            *counts.left_out.entry(entry.event).or_default() += 1;
        } else if self.orders.send(Order::Write(Timestamp::now(), entry)).is_ok() {
            counts.waiting += 1;
        }
    }

    pub fn flush(&self) {
        let (done, flushed) = mpsc::channel();
        if self.orders.send(Order::Flush(done)).is_ok() {
            let _ = flushed.recv_timeout(FLUSH_TIME);
        }
    }
}

fn write_all(orders: &Receiver<Order>, counts: &SharedCounts, format: Format) {
    let report_left_out = || {
        let left_out = std::mem::take(&mut counts.lock().left_out);
        for (event, count) in left_out {
            let entry = Entry::warn("log_overflow", "Some entries came too fast to be logged");
            let entry = entry.with("of", event).with("count", count);
            super::to_stderr(&line(format, Timestamp::now(), entry));
        }
    };
    let mut window = Instant::now();
    loop {
        match orders.recv_timeout(WINDOW.saturating_sub(window.elapsed())) {
            Ok(Order::Write(time, entry)) => {
                super::to_stderr(&line(format, time, entry));
                counts.lock().waiting -= 1;
            }
            Ok(Order::Flush(done)) => {
                report_left_out();
                let _ = done.send(());
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if window.elapsed() >= WINDOW {
            window = Instant::now();
            counts.lock().in_window.clear();
            report_left_out();
        }
    }
}

fn line(format: Format, time: Timestamp, entry: Entry) -> String {
    let (time, level) = (format!("{time:.3}"), entry.level.name());
    if format == Format::Text {
        return format!("{time} {:<5} {}", level.to_uppercase(), sentence(entry));
    }
    let Entry { event, message, fields, .. } = entry;
    let mut line = json!({"time": time, "level": level, "event": event, "message": message});
    fields.into_iter().for_each(|(name, value)| line[name] = shortened(value));
    if format == Format::JsonNotes {
        line["note"] = message.into();
    }
    escape_json(&line.to_string())
}

/// The message and the fields, on one line.
pub(super) fn sentence(Entry { message, fields, .. }: Entry) -> String {
    let fields = fields.into_iter().map(|(name, it)| format!(" {name}={}", word(&shortened(it))));
    escape(&message) + &fields.collect::<String>()
}

fn shortened(value: Value) -> Value {
    let cut = value.as_str().and_then(|text| {
        let (end, _) = text.char_indices().nth(LONGEST_FIELD)?;
        Some(format!("{}...", &text[..end]))
    });
    cut.map_or(value, Value::from)
}

/// Text that could pass for further fields is quoted as in JSON.
fn word(value: &Value) -> String {
    let is_plain = |c: char| c.is_ascii_graphic() && !matches!(c, '"' | '=' | '\\');
    match value.as_str() {
        Some(text) if text.chars().all(is_plain) => text.into(),
        _ => escape_json(&value.to_string()),
    }
}
