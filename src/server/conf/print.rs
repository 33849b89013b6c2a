//! Writing a file that nats-server reads back as the same values.

use std::fmt::{Display, Formatter, Result, Write};

use super::{Map, Value};

impl Display for Map {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (variables, others): (Vec<_>, Vec<_>) =
            self.entries.iter().partition(|entry| entry.is_variable);
        for entry in &variables {
            writeln!(f, "{}: {}", Key(&entry.key), entry.item.value)?;
        }
        // nats-server refuses a key that is neither a setting nor a variable in use. So each
        // variable is given to another key, which then gets its own value.
        if let Some(other) = others.first() {
            for entry in &variables {
                writeln!(f, "{}: ${}", Key(&other.key), entry.key)?;
            }
        }
        others.iter().try_for_each(|entry| writeln!(f, "{}: {}", Key(&entry.key), entry.item.value))
    }
}

/// A key has no escapes. One that holds both quotes was written in neither.
struct Key<'a>(&'a str);

impl Display for Key<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let quote = ["\"", "'"].into_iter().find(|it| !self.0.contains(it)).unwrap_or_default();
        write!(f, "{quote}{}{quote}", self.0)
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Text(text) => {
                f.write_char('"')?;
                text.chars().try_for_each(|c| match c {
                    '"' | '\\' | '\0'..' ' => write!(f, "\\x{:02x}", c as u8),
                    _ => f.write_char(c),
                })?;
                f.write_char('"')
            }
            Self::Integer(number) => write!(f, "{number}"),
            Self::Float(number) if number.fract() == 0.0 => write!(f, "{number:.1}"),
            Self::Float(number) => write!(f, "{number}"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Time(time) => f.write_str(time),
            Self::List(items) => {
                f.write_str("[\n")?;
                items.iter().try_for_each(|item| writeln!(f, "{}", item.value))?;
                f.write_char(']')
            }
            Self::Map(map) => write!(f, "{{\n{map}}}"),
        }
    }
}
