//! The syntax of nats-server's configuration file. This module knows no setting by name.
//!
//! A file holds secrets, so no error shows a value.

mod parse;
mod print;
mod scalar;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

pub use parse::load;

/// A line of a file.
#[derive(Debug, Clone)]
pub struct Position {
    pub file: Arc<Path>,
    /// 0 for the file as a whole.
    pub line: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            0 => write!(f, "{}", self.file.display()),
            line => write!(f, "{}:{line}", self.file.display()),
        }
    }
}

impl Position {
    pub fn error(&self, cause: impl fmt::Display) -> Error {
        Error { at: self.clone(), cause: cause.to_string(), hint: None }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{at}: {cause}")]
pub struct Error {
    at: Position,
    cause: String,
    pub hint: Option<String>,
}

impl Error {
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}

#[derive(Debug, Clone)]
pub enum Value {
    Text(String),
    Integer(i64),
    Float(f64),
    Bool(bool),
    /// Such as `2026-08-10T09:30:00Z`.
    Time(String),
    List(Vec<Item>),
    Map(Map),
}

#[derive(Debug, Clone)]
pub struct Item {
    pub value: Value,
    pub at: Position,
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub key: String,
    pub item: Item,
    /// `$key` is used somewhere, so the key need not be a setting.
    pub is_variable: bool,
}

impl Entry {
    pub fn is_named(&self, name: &str) -> bool {
        self.key.eq_ignore_ascii_case(name)
    }
}

/// In the order of the file. A key that is repeated has its last value.
#[derive(Debug, Clone, Default)]
pub struct Map {
    pub entries: Vec<Entry>,
}

impl Map {
    fn position(&self, names: &[&str]) -> Option<usize> {
        self.entries.iter().rposition(|entry| names.iter().any(|name| entry.is_named(name)))
    }

    /// What is set under any of `names`, in any case.
    pub fn get(&self, names: &[&str]) -> Option<&Item> {
        Some(&self.entries[self.position(names)?].item)
    }

    pub fn get_mut(&mut self, names: &[&str]) -> Option<&mut Item> {
        self.position(names).map(|at| &mut self.entries[at].item)
    }

    pub fn remove(&mut self, names: &[&str]) -> Option<Item> {
        let removed = self.get(names).cloned();
        self.entries.retain(|entry| !names.iter().any(|name| entry.is_named(name)));
        removed
    }

    pub fn set(&mut self, key: &str, value: Value) {
        let nowhere = || Position { file: Path::new("").into(), line: 0 };
        let at = self.remove(&[key]).map_or_else(nowhere, |old| old.at);
        self.entries.push(Entry { key: key.into(), item: Item { value, at }, is_variable: false });
    }
}
