//! A table described once: each column's title, its value, and the words that sort by it.

use std::cmp::Ordering;
use std::time::Duration;

use super::{Report, units};
use crate::protocol::api::Time;
use crate::protocol::monitor::Volume;

pub enum Cell {
    Text(String),
    Id(u64),
    Count(u64),
    Size(u64),
    Percent(f64),
    Since(Time),
    Latency(Duration),
    Traffic(Volume),
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn yes_or_no(is_so: bool) -> Self {
        Self::text(if is_so { "yes" } else { "no" })
    }

    /// Names, ids and times rise, and amounts fall.
    fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Text(a), Self::Text(b)) => a.cmp(b),
            (Self::Id(a), Self::Id(b)) => a.cmp(b),
            (Self::Since(a), Self::Since(b)) => a.cmp(b),
            (Self::Count(a), Self::Count(b)) | (Self::Size(a), Self::Size(b)) => b.cmp(a),
            (Self::Percent(a), Self::Percent(b)) => b.total_cmp(a),
            (Self::Latency(a), Self::Latency(b)) => b.cmp(a),
            (Self::Traffic(a), Self::Traffic(b)) => b.bytes.cmp(&a.bytes),
            _ => Ordering::Equal,
        }
    }

    pub fn show(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Id(id) => id.to_string(),
            Self::Count(count) => units::count(count),
            Self::Size(bytes) => units::size(bytes),
            Self::Percent(percent) => format!("{percent:.0}%"),
            Self::Since(time) => units::since(time),
            Self::Latency(time) => units::milliseconds(time),
            Self::Traffic(it) => format!("{}, {}", units::count(it.msgs), units::size(it.bytes)),
        }
    }
}

/// The title, the words of `--sort` with spaces between, and the value. A column with no title is
/// only for sorting.
pub type Column<Row> = (&'static str, &'static str, fn(&Row) -> Cell);

pub struct Columns<Row: 'static>(pub &'static [Column<Row>]);

impl<Row> Columns<Row> {
    pub fn sort_words(&self) -> Vec<&'static str> {
        self.0.iter().flat_map(|(_, words, _)| words.split_whitespace()).collect()
    }

    /// Rows that are equal keep their order.
    pub fn sort(&self, rows: &mut [Row], word: &str, reverse: bool) {
        let column = self.0.iter().find(|(_, words, _)| words.split(' ').any(|it| it == word));
        if let Some((_, _, cell)) = column {
            rows.sort_by(|a, b| cell(a).order(&cell(b)));
        }
        if reverse {
            rows.reverse();
        }
    }

    /// Adds the table, with a last row for each name in `offline`. An empty column is left out.
    pub fn table(&self, report: Report, rows: &[Row], offline: &[String]) -> Report {
        let is_blank = |cell: Cell| matches!(cell, Cell::Text(text) if text.is_empty());
        let shown = self.0.iter().filter(|(title, _, cell)| {
            !title.is_empty() && (rows.is_empty() || !rows.iter().map(cell).all(is_blank))
        });
        let shown = Vec::from_iter(shown);
        let shown = shown.iter();
        let header: Vec<_> = shown.clone().map(|(title, ..)| *title).collect();
        let known = rows.iter().map(|row| shown.clone().map(|it| it.2(row).show()).collect());
        let unknown = offline.iter().map(|name| {
            let cells = [name, "offline"].into_iter().chain(std::iter::repeat("?"));
            cells.take(header.len()).map(String::from).collect()
        });
        report.table(&header, known.chain(unknown).collect())
    }
}

/// A bar for `value`, which is `width` long for the `most`.
pub fn bar(value: u64, most: u64, width: usize) -> String {
    "█".repeat((value as f64 / most.max(1) as f64 * width as f64).ceil() as usize)
}
