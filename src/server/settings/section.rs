//! Reading one map of a file by its keys, so that no key goes unnoticed.

use std::cell::RefCell;
use std::time::Duration;

use crate::protocol::go_duration;
use crate::server::conf::{Entry, Error, Item, Map, Value};

pub type Result<T> = std::result::Result<T, Error>;

/// What there is to say of a file that can be used.
#[derive(Default)]
pub struct Remarks {
    /// The keys that have no effect here.
    pub unused: Vec<String>,
    pub warnings: Vec<Error>,
}

/// A value, and the key that it is under.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub key: &'a str,
    pub item: &'a Item,
    remarks: &'a RefCell<Remarks>,
}

/// The keys of a map that have not been read yet. A list of names is separated by spaces, and
/// holds the spellings of one setting.
pub struct Section<'a> {
    parent: &'a str,
    rest: Vec<&'a Entry>,
    known: Vec<&'static str>,
    remarks: &'a RefCell<Remarks>,
}

impl<'a> Section<'a> {
    pub fn top(map: &'a Map, remarks: &'a RefCell<Remarks>) -> Self {
        Self { parent: "", rest: map.entries.iter().collect(), known: Vec::new(), remarks }
    }

    fn take_all(&mut self, names: &'static str) -> Vec<Field<'a>> {
        self.known.push(names);
        let is_wanted = |entry: &mut &Entry| names.split_whitespace().any(|it| entry.is_named(it));
        let (found, remarks) = (self.rest.extract_if(.., is_wanted), self.remarks);
        found.map(|entry| Field { key: &entry.key, item: &entry.item, remarks }).collect()
    }

    pub fn take(&mut self, names: &'static str) -> Result<Option<Field<'a>>> {
        match self.take_all(names)[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            // nats-server would pick one of them at random.
            [first, second, ..] => {
                let cause =
                    format_args!("is the same setting as {}, at {}", first.key, first.item.at);
                Err(second.error(cause).hint("keep one of the two"))
            }
        }
    }

    pub fn read<T>(
        &mut self,
        names: &'static str,
        convert: impl FnOnce(Field<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.take(names)?.map(convert).transpose()
    }

    pub fn flag(&mut self, names: &'static str) -> Result<bool> {
        Ok(self.read(names, Field::flag)?.unwrap_or(false))
    }

    /// Empty if it is not set.
    pub fn text(&mut self, names: &'static str) -> Result<&'a str> {
        Ok(self.read(names, Field::text)?.unwrap_or_default())
    }

    /// `None` if it is not set, or is 0 or less.
    pub fn limit(&mut self, names: &'static str) -> Result<Option<u64>> {
        let number = self.read(names, Field::integer)?;
        Ok(number.filter(|number| *number > 0).map(|number| number as u64))
    }

    /// Checks the type of settings that mean nothing here, and has them named in the note.
    pub fn skip<T>(
        &mut self,
        names: &'static str,
        check: fn(Field<'a>) -> Result<T>,
    ) -> Result<()> {
        self.take_all(names).into_iter().try_for_each(|field| {
            field.note_unused(self.parent);
            check(field).map(drop)
        })
    }

    /// Stops at a setting that protects something, and that this broker lacks, unless it is off.
    pub fn refuse(&mut self, names: &'static str, what: &str) -> Result<()> {
        let is_on = |field: &Field| match &field.item.value {
            Value::Bool(false) | Value::Integer(0) => false,
            Value::Text(text) => !text.is_empty(),
            Value::List(items) => !items.is_empty(),
            _ => true,
        };
        self.take_all(names).into_iter().find(is_on).map_or(Ok(()), |it| Err(it.lacking(what)))
    }

    /// Whatever is left must be a variable.
    pub fn finish(self) -> Result<()> {
        let Some(unknown) = self.rest.iter().find(|entry| !entry.is_variable) else {
            return Ok(());
        };
        let place =
            if self.parent.is_empty() { String::new() } else { format!(" in {}", self.parent) };
        let key = unknown.key.to_lowercase();
        let error =
            unknown.item.at.error(format_args!("unknown setting {:.80?}{place}", unknown.key));
        let known = self.known.iter().flat_map(|names| names.split_whitespace());
        let known = known.filter(|name| name.len().abs_diff(key.len()) <= 2);
        Err(match known.map(|name| (strsim::osa_distance(&key, name), name)).min() {
            Some((0..=2, name)) => error.hint(format!("did you mean {name}?")),
            _ => error,
        })
    }
}

impl<'a> Field<'a> {
    pub fn error(self, cause: impl std::fmt::Display) -> Error {
        self.item.at.error(format_args!("{} {cause}", self.key))
    }

    /// Says that it asks for `what`, which this broker cannot do.
    pub fn lacking(self, what: &str) -> Error {
        self.error(format_args!("needs {what}, which natsy's broker does not have"))
            .hint("use nats-server for this file; `natsy run --cluster 3 -c FILE -- COMMAND` starts it for a test")
    }

    pub fn renamed(self, key: &'a str) -> Self {
        Self { key, ..self }
    }

    pub fn note_unused(self, parent: &str) {
        let dot = if parent.is_empty() { "" } else { "." };
        self.remarks.borrow_mut().unused.push(format!("{parent}{dot}{}", self.key));
    }

    pub fn warn(self, cause: &str) {
        self.remarks.borrow_mut().warnings.push(self.error(cause));
    }

    pub fn expected(self, what: &str) -> Error {
        self.error(format_args!("must be {what}"))
    }

    pub fn anything(self) -> Result<()> {
        Ok(())
    }

    pub fn text(self) -> Result<&'a str> {
        match &self.item.value {
            Value::Text(text) => Ok(text),
            Value::List(_) | Value::Map(_) => Err(self.expected("text")),
            _ => Err(self.expected("text").hint("put the value in quotes")),
        }
    }

    pub fn flag(self) -> Result<bool> {
        match self.item.value {
            Value::Bool(flag) => Ok(flag),
            _ => Err(self.expected("true or false, without quotes")),
        }
    }

    pub fn integer(self) -> Result<i64> {
        match self.item.value {
            Value::Integer(number) => Ok(number),
            _ => Err(self.expected("a whole number without quotes, such as 100 or 8MB")),
        }
    }

    /// In nanoseconds.
    pub fn duration_text(self) -> Result<i64> {
        let nanoseconds = self.text().ok().and_then(go_duration::parse);
        nanoseconds.ok_or_else(|| self.expected(r#"a duration in quotes, such as "30s" or "2m""#))
    }

    /// A duration, or whole seconds. `None` stands for the default.
    pub fn duration(self) -> Result<Option<Duration>> {
        let seconds = match self.item.value {
            Value::Integer(seconds) => seconds as f64,
            _ => self.duration_text()? as f64 / 1e9,
        };
        Ok(positive(seconds))
    }

    /// The same, where nats-server warns of bare seconds.
    pub fn interval(self) -> Result<Option<Duration>> {
        if self.integer().is_ok() {
            self.warn(
                r#"is a number of seconds, and should be a duration in quotes, such as "2m""#,
            );
        }
        self.duration()
    }

    /// A duration, or seconds that may have a fraction.
    pub fn timeout(self) -> Result<Option<Duration>> {
        match self.item.value {
            Value::Float(seconds) => Ok(positive(seconds)),
            _ => self.duration(),
        }
    }

    pub fn list(self) -> Result<impl Iterator<Item = Field<'a>>> {
        match &self.item.value {
            Value::List(items) => Ok(items.iter().map(move |item| Field { item, ..self })),
            _ => Err(self.expected("a list in [ ]")),
        }
    }

    /// The values of a list, or else the one value.
    pub fn one_or_many(self) -> Vec<Field<'a>> {
        self.list().map_or(vec![self], Iterator::collect)
    }

    pub fn texts(self) -> Result<Vec<&'a str>> {
        self.one_or_many().into_iter().map(Field::text).collect()
    }

    pub fn is_map(self) -> bool {
        matches!(self.item.value, Value::Map(_))
    }

    fn map(self) -> Result<&'a Map> {
        match &self.item.value {
            Value::Map(map) => Ok(map),
            _ => Err(self.expected("a map in { }")),
        }
    }

    pub fn section(self) -> Result<Section<'a>> {
        Ok(Section { parent: self.key, ..Section::top(self.map()?, self.remarks) })
    }

    /// The entries of a map whose keys are the user's own, less its variables.
    pub fn entries(self) -> Result<impl Iterator<Item = Field<'a>>> {
        let entries = self.map()?.entries.iter().filter(|entry| !entry.is_variable);
        Ok(entries.map(move |entry| Field { key: &entry.key, item: &entry.item, ..self }))
    }
}

/// A wait of ten years stands for any longer one, so that adding it to the time cannot overflow.
fn positive(seconds: f64) -> Option<Duration> {
    let duration = Duration::try_from_secs_f64(seconds.min(3650.0 * 86_400.0));
    duration.ok().filter(|duration| !duration.is_zero())
}
