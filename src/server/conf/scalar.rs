//! The words of a file: keys, text, numbers and comments. What ends each one follows nats-server,
//! so that a file means the same to both.

use std::fmt::Display;

use super::{Error, Position, Value};

pub enum Scalar<'a> {
    Value(Value),
    /// Without its `$`.
    Variable(&'a str),
}

pub struct Cursor<'a> {
    pub rest: &'a str,
    pub at: Position,
}

const QUOTE_IT: &str = "if it is text, put it in quotes";

fn ends_number(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | '\r' | ';' | ',' | '}')
}

fn ends_bare_text(c: char) -> bool {
    ends_number(c) || matches!(c, ']' | '\'')
}

/// What follows the characters at the start of `text` that `accepts`.
fn after(text: &str, accepts: impl Fn(char) -> bool) -> &str {
    text.trim_start_matches(accepts)
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: Position) -> Self {
        Self { rest: text, at }
    }

    pub fn error(&self, cause: impl Display) -> Error {
        self.at.error(cause)
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    pub fn next(&mut self) -> Option<char> {
        self.peek().inspect(|next| _ = self.take(next.len_utf8()))
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        self.peek() == Some(wanted) && self.next().is_some()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.at.line += taken.matches('\n').count();
        taken
    }

    /// Takes all before `rest`, which is an end of the text.
    fn take_until(&mut self, rest: &str) -> &'a str {
        self.take(self.rest.len() - rest.len())
    }

    pub fn take_while(&mut self, accepts: impl Fn(char) -> bool) -> &'a str {
        self.take_until(after(self.rest, accepts))
    }

    fn skip_comment(&mut self) -> bool {
        let is_comment = self.rest.starts_with('#') || self.rest.starts_with("//");
        is_comment && !self.take_while(|c| !matches!(c, '\n' | '\r')).is_empty()
    }

    /// Skips blanks, line ends and comments.
    pub fn skip_to_content(&mut self) {
        while !self.take_while(char::is_whitespace).is_empty() || self.skip_comment() {}
    }

    /// Skips blanks and a comment, but not the line's end.
    pub fn skip_rest_of_line(&mut self) {
        self.take_while(|c| matches!(c, ' ' | '\t'));
        self.skip_comment();
    }

    /// Text between two of the same quote, with no escapes.
    fn verbatim(&mut self) -> Option<Result<&'a str, Error>> {
        let quote = self.peek().filter(|c| matches!(c, '"' | '\''))?;
        let Some(length) = self.rest[1..].find(quote) else {
            return Some(Err(self.error("this quote is never closed")));
        };
        Some(Ok(&self.take(length + 2)[1..=length]))
    }

    /// A key, and whether it was in quotes.
    pub fn key(&mut self) -> Result<(&'a str, bool), Error> {
        if let Some(quoted) = self.verbatim() {
            return Ok((quoted?, true));
        }
        match self.take_while(|c| !c.is_whitespace() && c != ':' && c != '=') {
            "" => Err(self.error("expected a key before this : or =")),
            key => Ok((key, false)),
        }
    }

    /// What follows `include`.
    pub fn file_name(&mut self) -> Result<&'a str, Error> {
        self.take_while(|c| matches!(c, ' ' | '\t'));
        if let Some(quoted) = self.verbatim() {
            return quoted;
        }
        let name = self.take_while(|c| c == ',' || !ends_number(c));
        match name.chars().next() {
            None | Some('[' | '{' | '(' | '-' | '\\' | '0'..='9') => {
                Err(self.error("expected a file's name after include").hint("put it in quotes"))
            }
            Some(_) => Ok(name),
        }
    }

    pub fn scalar(&mut self) -> Result<Scalar<'a>, Error> {
        let value = match self.peek() {
            Some('"') => Value::Text(self.double_quoted()?),
            Some('\'') => Value::Text(self.verbatim().transpose()?.unwrap_or_default().into()),
            Some('(') => Value::Text(self.block()?.into()),
            Some('.') => return Err(self.error("a value cannot begin with a dot").hint(QUOTE_IT)),
            Some('-' | '0'..='9') => match self.number()? {
                Some(value) => value,
                None => return self.bare_text(),
            },
            _ => return self.bare_text(),
        };
        Ok(Scalar::Value(value))
    }

    fn double_quoted(&mut self) -> Result<String, Error> {
        let start = self.at.clone();
        self.next();
        let text = self.escaped(|c| c == '"')?;
        if self.eat('"') { Ok(text) } else { Err(start.error("this quote is never closed")) }
    }

    /// Text with escapes, up to the character that `ends` it.
    fn escaped(&mut self, ends: fn(char) -> bool) -> Result<String, Error> {
        let mut bytes = Vec::new();
        loop {
            bytes.extend(self.take_while(|c| c != '\\' && !ends(c)).as_bytes());
            if !self.eat('\\') {
                let text = String::from_utf8(bytes);
                return text.map_err(|_| self.error(r"these \x escapes are not UTF-8"));
            }
            let hex = self.rest.get(1..3).filter(|it| it.bytes().all(|it| it.is_ascii_hexdigit()));
            let (byte, length) = match (self.peek(), hex.map(|it| u8::from_str_radix(it, 16))) {
                (Some('t'), _) => (b'\t', 1),
                (Some('n'), _) => (b'\n', 1),
                (Some('r'), _) => (b'\r', 1),
                (Some('"'), _) => (b'"', 1),
                (Some('\\'), _) => (b'\\', 1),
                (Some('x'), Some(Ok(byte))) => (byte, 3),
                _ => {
                    let error = self.error(r#"the only escapes are \t, \n, \r, \", \\ and \xFF"#);
                    return Err(error.hint("in single quotes, a backslash is plain text"));
                }
            };
            self.take(length);
            bytes.push(byte);
        }
    }

    /// Lines between `(` and a `)` that is on a line of its own.
    fn block(&mut self) -> Result<&'a str, Error> {
        let end = self.rest.find("\n)\n").or(self.rest.strip_suffix("\n)").map(str::len));
        let end = end.ok_or_else(|| self.error("this ( is never closed by a line of only )"))?;
        Ok(&self.take(end + 2)[1..=end])
    }

    fn bare_text(&mut self) -> Result<Scalar<'a>, Error> {
        let start = self.rest;
        let text = self.escaped(ends_bare_text)?;
        let typed = &start[..start.len() - self.rest.len()];
        if self.eat('\'') || typed.contains('\\') {
            return Ok(Scalar::Value(Value::Text(text)));
        }
        let value = match (typed.to_ascii_lowercase().as_str(), typed.strip_prefix('$')) {
            ("true" | "yes" | "on", _) => Value::Bool(true),
            ("false" | "no" | "off", _) => Value::Bool(false),
            // A bcrypt hash is not a variable.
            (_, Some(name)) if !name.starts_with("2a$") => return Ok(Scalar::Variable(name)),
            _ => Value::Text(text),
        };
        Ok(Scalar::Value(value))
    }

    /// A value that begins with a digit or a minus. `None` if it is text, such as `10s`.
    fn number(&mut self) -> Result<Option<Value>, Error> {
        let is_digit = |c: char| c.is_ascii_digit();
        let is_ended = |rest: &str| rest.chars().next().is_none_or(ends_number);
        let unsigned = self.rest.strip_prefix('-').unwrap_or(self.rest);
        let (is_negative, rest) = (unsigned.len() < self.rest.len(), after(unsigned, is_digit));
        let wrong = |cause| Err(self.error(cause).hint(QUOTE_IT));
        match rest.chars().next() {
            _ if rest.len() == unsigned.len() => wrong("expected a digit after the minus"),
            Some('.') if !rest[1..].starts_with(is_digit) => {
                wrong("expected a digit after the dot")
            }
            Some('.') => {
                let rest = after(&rest[1..], is_digit);
                if rest.starts_with('.') {
                    let address =
                        self.take_until(after(rest, |c| is_digit(c) || ".:-".contains(c)));
                    return Ok(Some(Value::Text(address.into())));
                }
                let number = self.take_until(rest).parse().ok().filter(|it: &f64| it.is_finite());
                number.map(|it| Some(Value::Float(it))).ok_or_else(|| self.too_large())
            }
            Some('-') if !is_negative => {
                let is_time = |text: &&str| {
                    let shape = text.replace(is_digit, "0");
                    shape == "0000-00-00T00:00:00Z" && text.parse::<jiff::Timestamp>().is_ok()
                };
                match self.rest.get(..20).filter(is_time) {
                    Some(_) => Ok(Some(Value::Time(self.take(20).into()))),
                    None => wrong("digits and a dash begin a time, such as 2026-08-10T09:30:00Z"),
                }
            }
            Some(letter) if "kmgtpe".contains(letter.to_ascii_lowercase()) => {
                let end = after(&rest[1..], |c| "bBiI".contains(c));
                if !is_ended(end) {
                    return Ok(None);
                }
                let Some(scale) = scale(&rest[..rest.len() - end.len()]) else {
                    return wrong("expected a unit such as K, KB, M, MB, G or GB");
                };
                let integer = self.integer(rest, scale);
                self.take_until(end);
                integer.map(Some)
            }
            _ if is_negative || is_ended(rest) => self.integer(rest, 1).map(Some),
            _ => Ok(None),
        }
    }

    fn integer(&mut self, rest: &str, scale: i64) -> Result<Value, Error> {
        let number = self.take_until(rest).parse::<i64>().ok().and_then(|it| it.checked_mul(scale));
        number.map(Value::Integer).ok_or_else(|| self.too_large())
    }

    fn too_large(&self) -> Error {
        self.error("this number is too large").hint(QUOTE_IT)
    }
}

/// `K` is 1,000, and `KB`, `Ki` and `KiB` are 1,024.
fn scale(unit: &str) -> Option<i64> {
    let unit = unit.to_ascii_lowercase();
    let (letter, rest) = unit.split_at(1);
    let power = "kmgtpe".find(letter)? as u32 + 1;
    match rest {
        "" => Some(1000_i64.pow(power)),
        "b" | "i" | "ib" => Some(1024_i64.pow(power)),
        _ => None,
    }
}
