//! A progress bar on stderr, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Ui;

/// Work that ends sooner than this shows no bar, so that quick commands do not flicker.
const QUIET_START: Duration = Duration::from_millis(300);

/// Clears itself when dropped.
pub struct Progress {
    due: Option<Instant>,
    total: Option<u64>,
    counts_bytes: bool,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(ui: &Ui, total: Option<u64>, wanted: bool) -> Self {
        let shown = wanted && !ui.is_json() && io::stderr().is_terminal();
        Self {
            due: shown.then(|| Instant::now() + QUIET_START),
            total,
            counts_bytes: false,
            bar: None,
        }
    }

    /// Counts bytes in place of messages.
    pub fn in_bytes(self) -> Self {
        Self { counts_bytes: true, ..self }
    }

    pub fn set(&mut self, messages: u64) {
        if self.due.take_if(|due| *due <= Instant::now()).is_some() {
            let (bar, template) = match self.total {
                Some(total) if self.counts_bytes => {
                    (ProgressBar::new(total), "{wide_bar} {bytes}/{total_bytes}, {eta} left")
                }
                None if self.counts_bytes => {
                    (ProgressBar::no_length(), "{spinner} {bytes} at {bytes_per_sec}")
                }
                Some(total) => (
                    ProgressBar::new(total),
                    "{wide_bar} {human_pos}/{human_len} messages, {eta} left",
                ),
                None => (ProgressBar::no_length(), "{spinner} {human_pos} messages in {elapsed}"),
            };
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            self.bar = Some(bar.with_style(style).with_finish(ProgressFinish::AndClear));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(messages);
        }
    }
}
