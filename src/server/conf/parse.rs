//! The structure of a file: keys, maps, lists, variables and includes.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::scalar::{Cursor, Scalar};
use super::{Entry, Error, Item, Map, Position, Value};

/// Of all the files together.
const MAX_SIZE: usize = 8 << 20;
/// Memory for the values, once each use of a variable is a copy.
const MAX_EXPANDED_SIZE: usize = 256 << 20;
/// Maps, lists, includes and environment variables inside each other. Parsing recurses.
const MAX_DEPTH: usize = 64;
const MAX_INCLUDES: usize = 1000;

/// Reads a file, with its includes and variables resolved.
pub fn load(path: &Path) -> Result<Map, Error> {
    let whole = Position { file: path.into(), line: 0 };
    Reading::default().file(path, &whole, 0)
}

#[cfg(test)]
pub(super) fn parse(text: &str) -> Result<Map, Error> {
    Reading::default().text(text, Position { file: Path::new("test").into(), line: 1 }, 0)
}

/// What one file shares with the files that it includes.
#[derive(Default)]
struct Reading {
    size: usize,
    expanded_size: usize,
    includes: usize,
    open_files: Vec<PathBuf>,
    open_variables: Vec<String>,
}

impl Reading {
    /// `from` is where the file is named.
    fn file(&mut self, path: &Path, from: &Position, depth: usize) -> Result<Map, Error> {
        let name = if from.line == 0 { "it".into() } else { path.display().to_string() };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| from.error(format_args!("cannot read {name}: {error}")))?;
        let identity = path.canonicalize().unwrap_or_else(|_| path.into());
        if self.open_files.contains(&identity) {
            return Err(from.error(format_args!("{name} includes itself")));
        }
        self.count_size(bytes.len(), from)?;
        let start = Position { file: path.into(), line: 1 };
        let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let text = &valid[..valid.find('\0').unwrap_or(valid.len())];
        if text.len() < bytes.len() {
            let at = Position { line: 1 + text.matches('\n').count(), ..start };
            return Err(at.error("this is not UTF-8 text").hint("save the file as UTF-8"));
        }
        self.open_files.push(identity);
        let map =
            self.text(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n"), start, depth);
        self.open_files.pop();
        map
    }

    fn text(&mut self, text: &str, start: Position, depth: usize) -> Result<Map, Error> {
        let cursor = Cursor::new(text, start);
        let mut parser = Parser { cursor, reading: self, scopes: Vec::new(), depth };
        parser.nested(Parser::document)
    }

    fn count_size(&mut self, bytes: usize, at: &Position) -> Result<(), Error> {
        self.size += bytes;
        match self.size > MAX_SIZE {
            true => Err(at.error(format_args!("the configuration is over {} MiB", MAX_SIZE >> 20))),
            false => Ok(()),
        }
    }
}

/// A map that is being read. Its keys are the variables of what follows in it.
#[derive(Default)]
struct Scope {
    map: Map,
    places: HashMap<String, usize>,
}

impl Scope {
    fn insert(&mut self, entry: Entry) {
        let entries = &mut self.map.entries;
        match *self.places.entry(entry.key.clone()).or_insert(entries.len()) {
            place if place < entries.len() => entries[place] = entry,
            _ => entries.push(entry),
        }
    }

    fn find(&mut self, key: &str) -> Option<&mut Entry> {
        Some(&mut self.map.entries[*self.places.get(key)?])
    }
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    reading: &'a mut Reading,
    scopes: Vec<Scope>,
    depth: usize,
}

fn too_deep(at: &Position) -> Error {
    at.error(format_args!("this is nested more than {MAX_DEPTH} deep"))
}

impl Parser<'_> {
    /// Gives the entries that `read` adds, one level further in.
    fn nested(&mut self, read: fn(&mut Self) -> Result<(), Error>) -> Result<Map, Error> {
        self.descend()?;
        self.scopes.push(Scope::default());
        read(self)?;
        self.depth -= 1;
        Ok(self.scopes.pop().unwrap_or_default().map)
    }

    fn descend(&mut self) -> Result<(), Error> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(too_deep(&self.cursor.at)) } else { Ok(()) }
    }

    /// The entries of a file. They may stand in braces, as in JSON.
    fn document(&mut self) -> Result<(), Error> {
        let mut braces = 0_usize;
        loop {
            self.cursor.skip_to_content();
            match self.cursor.peek() {
                None => return Ok(()),
                Some('{') => braces += 1,
                // nats-server lets a last brace pass, with none to open it.
                Some('}') if braces > 0 || self.cursor.rest[1..].trim().is_empty() => {
                    braces = braces.saturating_sub(1)
                }
                Some('}') => return Err(self.cursor.error("this } closes nothing")),
                Some(_) => {
                    self.entry(false)?;
                    self.cursor.skip_rest_of_line();
                    match self.cursor.peek() {
                        None | Some('\n' | '\r' | ';' | ',') => {}
                        Some('}') => braces = braces.saturating_sub(1),
                        Some(_) => return Err(self.unfinished("a new line")),
                    }
                }
            }
            self.cursor.next();
        }
    }

    /// What follows a `{`.
    fn map(&mut self) -> Result<(), Error> {
        let start = self.cursor.at.clone();
        loop {
            self.cursor.skip_to_content();
            match self.cursor.peek() {
                None => return Err(start.error("this { is never closed")),
                Some('}') => break,
                Some(']') => return Err(self.cursor.error("expected a key or }, and found ]")),
                Some(_) => self.entry(true)?,
            }
            self.cursor.skip_rest_of_line();
            match self.cursor.peek() {
                Some('}') => break,
                None | Some('\n' | '\r' | ';' | ',') => self.cursor.next(),
                Some(_) => return Err(self.unfinished("a comma, a new line or }")),
            };
        }
        self.cursor.next();
        Ok(())
    }

    /// What follows a `[`.
    fn list(&mut self, key: &str) -> Result<Vec<Item>, Error> {
        let (start, mut items) = (self.cursor.at.clone(), Vec::new());
        self.descend()?;
        loop {
            self.cursor.skip_to_content();
            match self.cursor.peek() {
                None => return Err(start.error("this [ is never closed")),
                Some(']') => break,
                Some(',') => return Err(self.cursor.error("expected a value before this comma")),
                Some('/') => {
                    let error = self.cursor.error("a value in a list cannot begin with /");
                    return Err(error.hint("put it in quotes"));
                }
                Some('}') => return Err(self.cursor.error("expected a value or ], and found }")),
                Some(_) => items.push(self.value(key)?),
            }
            self.cursor.skip_rest_of_line();
            match self.cursor.peek() {
                Some(']') => break,
                None | Some('\n' | '\r' | ',') => self.cursor.next(),
                Some(_) => return Err(self.unfinished("a comma, a new line or ]")),
            };
        }
        self.cursor.next();
        self.depth -= 1;
        Ok(items)
    }

    fn unfinished(&self, expected: &str) -> Error {
        let error = self.cursor.error(format_args!("expected {expected} after the value"));
        error.hint("a value with spaces or punctuation needs straight quotes around it")
    }

    fn entry(&mut self, is_in_map: bool) -> Result<(), Error> {
        let at = self.cursor.at.clone();
        let (key, is_quoted) = self.cursor.key()?;
        if !is_quoted {
            let is_spaced = self.cursor.peek().is_some_and(char::is_whitespace);
            if is_spaced && key.eq_ignore_ascii_case("include") {
                return self.include();
            }
            if key.ends_with(['{', '[']) {
                return Err(at.error("a key needs a space, : or = before its bracket"));
            }
        }
        self.cursor.take_while(char::is_whitespace);
        let is_separated = self.cursor.eat(':') || self.cursor.eat('=');
        self.cursor.take_while(|c| matches!(c, ' ' | '\t') || (is_in_map && c.is_whitespace()));
        let is_missing = match self.cursor.peek() {
            None => is_in_map || !is_separated,
            Some(next) => matches!(next, '\n' | '\r') || (is_in_map && matches!(next, ',' | '}')),
        };
        if is_missing {
            return Err(at.error("this key has no value"));
        }
        let item = Item { value: self.value(key)?.value, at };
        self.add(Entry { key: key.into(), item, is_variable: false });
        Ok(())
    }

    fn add(&mut self, entry: Entry) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.insert(entry);
        }
    }

    /// The value of `key`, or one in its list.
    fn value(&mut self, key: &str) -> Result<Item, Error> {
        let at = self.cursor.at.clone();
        let value = if self.cursor.eat('{') {
            Value::Map(self.nested(Self::map)?)
        } else if self.cursor.eat('[') {
            Value::List(self.list(key)?)
        } else {
            match self.cursor.scalar()? {
                Scalar::Value(value) => value,
                Scalar::Variable(name) => self.variable(name, key, &at)?,
            }
        };
        self.count_expanded(size_of::<Entry>(), &at)?;
        Ok(Item { value, at })
    }

    fn count_expanded(&mut self, bytes: usize, at: &Position) -> Result<(), Error> {
        self.reading.expanded_size += bytes;
        match self.reading.expanded_size > MAX_EXPANDED_SIZE {
            true => Err(at.error("the configuration has too many values")),
            false => Ok(()),
        }
    }

    /// Looks in the maps around, from the inside out, and then in the environment.
    fn variable(&mut self, name: &str, key: &str, at: &Position) -> Result<Value, Error> {
        if let Some(entry) = self.scopes.iter_mut().rev().find_map(|scope| scope.find(name)) {
            entry.is_variable = true;
            let (value, (size, depth)) = (entry.item.value.clone(), measure(&entry.item.value));
            self.count_expanded(size, at)?;
            return if self.depth + depth > MAX_DEPTH { Err(too_deep(at)) } else { Ok(value) };
        }
        // A password that begins with $ and has no quotes is taken for a variable.
        let is_secret = ["pass", "password", "token"].iter().any(|it| key.eq_ignore_ascii_case(it));
        let is_plain_name = name.starts_with(|c: char| c.is_ascii_uppercase())
            && name.chars().all(|c| matches!(c, 'A'..='Z' | '0'..='9' | '_'));
        let shown = match is_secret && !is_plain_name {
            true => format!("the variable in {key}"),
            false => format!("the variable ${}", name.escape_debug()),
        };
        if self.reading.open_variables.iter().any(|open| open == name) {
            return Err(at.error(format_args!("{shown} refers to itself")));
        }
        let Some(text) = std::env::var_os(name) else {
            let error = at.error(format_args!("{shown} is not set above, or in the environment"));
            return Err(
                error.hint("set it; or, if it is text that begins with $, put quotes around it")
            );
        };
        let text = text.to_str().ok_or_else(|| at.error(format_args!("{shown} is not UTF-8")))?;
        self.reading.count_size(text.len(), at)?;
        self.reading.open_variables.push(name.into());
        // The key marks it as a secret, which it may be.
        let parsed = self.reading.text(&format!("token={text}"), at.clone(), self.depth);
        self.reading.open_variables.pop();
        let mut parsed = parsed.map_err(|error| {
            at.error(format_args!("in {shown}, from the environment: {}", error.cause)).hint(
                "it is read as a value in the file would be, so it may need quotes of its own",
            )
        })?;
        Ok(parsed.entries.swap_remove(0).item.value)
    }

    /// As in nats-server, the other file does not see this one's variables.
    fn include(&mut self) -> Result<(), Error> {
        let at = self.cursor.at.clone();
        let name = self.cursor.file_name()?;
        self.reading.includes += 1;
        if self.reading.includes > MAX_INCLUDES {
            return Err(at.error(format_args!("there are more than {MAX_INCLUDES} includes")));
        }
        // nats-server looks for even an absolute path under the including file's folder.
        let folder = at.file.parent().unwrap_or(Path::new(""));
        let path = folder.join(name.trim_start_matches('/'));
        let included = self.reading.file(&path, &at, self.depth)?;
        included.entries.into_iter().for_each(|entry| self.add(entry));
        Ok(())
    }
}

/// The memory that a copy takes, and how deep it is nested.
fn measure(value: &Value) -> (usize, usize) {
    let around = |(size, depth): (usize, usize), (key, inner): (usize, &Value)| {
        let (inner_size, inner_depth) = measure(inner);
        (size + size_of::<Entry>() + key + inner_size, depth.max(inner_depth + 1))
    };
    match value {
        Value::List(items) => items.iter().map(|item| (0, &item.value)).fold((0, 1), around),
        Value::Map(map) => {
            map.entries.iter().map(|it| (it.key.len(), &it.item.value)).fold((0, 1), around)
        }
        Value::Text(text) => (text.len(), 0),
        _ => (0, 0),
    }
}
