//! A command's result, in both of its forms, so that no command can forget `--json`.

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table, Width, presets};
use serde_json::Value;

use super::terminal::{escape, escape_json, stdout_has_colour};
use super::{BOLD, PLAIN};

/// A longer word in a table may be split over lines.
const LONGEST_WHOLE_WORD: usize = 28;

#[derive(Default)]
pub struct Report {
    pub(super) json: Option<Value>,
    blocks: Vec<Block>,
}

enum Block {
    Line(String),
    Verbatim(String),
    Facts(String, Vec<(String, String)>),
    Table(Vec<String>, Vec<Vec<String>>),
}

impl Report {
    pub fn new(json: Value) -> Self {
        Self { json: Some(json), blocks: Vec::new() }
    }

    /// For a command that has printed its flow of messages as they came.
    pub fn nothing() -> Self {
        Self::default()
    }

    /// For text in a format that was asked for by name, which `--json` does not go with.
    pub fn only_text(text: String) -> Self {
        Self::new(Value::Null).verbatim(text)
    }

    /// A document that is JSON with or without `--json`.
    pub fn only_json(json: Value) -> Self {
        let text = escape_json(&format!("{json:#}\n"));
        Self::new(json).verbatim(text)
    }

    fn with(mut self, block: Block) -> Self {
        self.blocks.push(block);
        self
    }

    pub fn line(self, text: impl Into<String>) -> Self {
        self.with(Block::Line(text.into()))
    }

    /// Text of natsy's own making, which needs no escaping.
    pub fn verbatim(self, text: String) -> Self {
        self.with(Block::Verbatim(text))
    }

    /// A titled list of labels and values, left out when empty.
    pub fn facts<L: Into<String>>(self, title: &str, facts: Vec<(L, String)>) -> Self {
        if facts.is_empty() {
            return self;
        }
        let facts = facts.into_iter().map(|(label, value)| (label.into(), value));
        self.with(Block::Facts(title.into(), facts.collect()))
    }

    /// A table, left out when it has no rows. Columns of numbers are aligned right.
    pub fn table(self, header: &[&str], rows: Vec<Vec<String>>) -> Self {
        if rows.is_empty() {
            return self;
        }
        self.with(Block::Table(header.iter().map(ToString::to_string).collect(), rows))
    }

    pub fn text(&self) -> String {
        let (bold, plain) = if stdout_has_colour() { (BOLD, PLAIN) } else { ("", "") };
        let mut text = String::new();
        for block in &self.blocks {
            let gap = if text.is_empty() { "" } else { "\n" };
            text += &match block {
                Block::Line(line) => escape(line) + "\n",
                Block::Verbatim(verbatim) => verbatim.clone(),
                Block::Facts(title, facts) => {
                    format!("{gap}{bold}{}{plain}\n{}\n", escape(title), draw_facts(facts))
                }
                Block::Table(header, rows) => format!("{gap}{}\n", draw_table(header, rows)),
            };
        }
        text
    }
}

fn draw_facts(facts: &[(String, String)]) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
    table.add_rows(
        facts.iter().map(|(label, value)| [format!(" {}:", escape(label)), escape(value)]),
    );
    table.trim_fmt()
}

fn draw_table(header: &[String], rows: &[Vec<String>]) -> String {
    let mut table = Table::new();
    table.load_style(presets::UTF8_FULL_CONDENSED);
    table.set_content_arrangement(ContentArrangement::Dynamic).set_header(header);
    table.add_rows(rows.iter().map(|row| row.iter().map(|cell| escape(cell)).collect::<Vec<_>>()));
    let narrowest = |index: usize| {
        let cells = rows.iter().filter_map(|row| row.get(index)).chain(&header[index..=index]);
        let longest_word =
            cells.flat_map(|cell| cell.split(' ')).map(|word| word.chars().count()).max();
        longest_word.unwrap_or(0).min(LONGEST_WHOLE_WORD)
    };
    let narrowest: Vec<usize> = (0..header.len()).map(narrowest).collect();
    let room = table.width().map_or(usize::MAX, usize::from).saturating_sub(narrowest.iter().sum());
    // Ruled, a column takes a line and two spaces.
    let padding = if room > header.len() * 3 { (1, 1) } else { (0, 1) };
    if padding.0 == 0 {
        table.load_style(presets::NOTHING);
    }
    if room < header.len() {
        // Columns would split names, so each row becomes a list.
        let list = |row: &Vec<String>| {
            draw_facts(&Vec::from_iter(header.iter().cloned().zip(row.iter().cloned())))
        };
        return Vec::from_iter(rows.iter().map(list)).join("\n\n");
    }
    for (index, column) in table.column_iter_mut().enumerate() {
        let least = Width::Fixed(narrowest[index] as u16 + padding.0 + padding.1);
        column.set_padding(padding).set_constraint(ColumnConstraint::LowerBoundary(least));
        let is_number = |cell: &String| cell.starts_with(|c: char| c.is_ascii_digit());
        if index > 0 && rows.iter().all(|row| row.get(index).is_some_and(is_number)) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
