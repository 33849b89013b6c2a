//! The one error that commands return: what failed, its kind, and what to type next.

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The classes of failure that a script can tell apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Failed,
    Usage,
    NotFound,
    Timeout,
    Connection,
    /// The user's permissions do not allow it.
    Denied,
    Conflict,
    /// A check failed, or a dry run found changes.
    Check,
    /// The exit status of a command that natsy ran.
    Child(u8),
    /// The status of a `server check`, as monitoring plugins give it.
    Monitoring(u8),
    Interrupted,
    Terminated,
    /// The reader of stdout went away, which is how `| head` ends a command.
    OutputClosed,
}

impl Kind {
    /// The exit code, and the name that `--json` gives it.
    pub fn code_and_name(self) -> (u8, &'static str) {
        match self {
            Self::OutputClosed => (0, "output_closed"),
            Self::Failed => (1, "failed"),
            Self::Usage => (2, "usage"),
            Self::NotFound => (3, "not_found"),
            Self::Timeout => (4, "timeout"),
            Self::Connection | Self::Denied => (5, "connection"),
            Self::Conflict => (6, "conflict"),
            Self::Check => (7, "check"),
            Self::Child(code) | Self::Monitoring(code) => (code, "failed"),
            Self::Interrupted => (130, "interrupted"),
            Self::Terminated => (143, "terminated"),
        }
    }
}

#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: Kind,
    /// Empty when the exit code says it all.
    pub message: String,
    pub hint: Option<String>,
    /// JetStream's error number, when the server refused the request.
    pub code: Option<u16>,
}

/// For `map_err`, where the system has refused `what`.
pub fn cannot(what: &'static str) -> impl Fn(std::io::Error) -> Error {
    move |error| Error::failed(format!("cannot {what}: {error}"))
}

impl Error {
    pub fn new(kind: Kind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), hint: None, code: None }
    }

    pub fn silent(kind: Kind) -> Self {
        Self::new(kind, "")
    }

    pub fn failed(message: impl Into<String>) -> Self {
        Self::new(Kind::Failed, message)
    }

    pub fn usage(message: impl Into<String>) -> Self {
        Self::new(Kind::Usage, message)
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Puts where or while doing what in front of the cause.
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// Rewords the error, keeping the server's number.
    pub fn reworded(self, message: impl Into<String>) -> Self {
        Self { message: message.into(), ..self }
    }

    /// Adds a line that says how far the command got.
    pub fn with_outcome(self, outcome: impl std::fmt::Display) -> Self {
        let cause = if self.message.is_empty() { "stopped by a signal" } else { &self.message };
        Self { message: format!("{cause}\n{outcome}"), ..self }
    }

    /// Hints at the known name that `typed` most resembles, if any does.
    pub fn suggest<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(typed, known) {
            Some(name) => self.hint(format!("did you mean {name}?")),
            None => self,
        }
    }
}

pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let scored =
        known.into_iter().map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name));
    scored
        .filter(|(score, _)| *score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// The number of the first line on which a word outside quotes begins with one of `openers`,
/// which other formats have for comments.
pub fn comment_line(text: &str, openers: &[&str]) -> Option<usize> {
    let has_comment = |line: &str| {
        let line = line.replace(r"\\", "").replace("\\\"", "");
        let unquoted = line.split('"').step_by(2).flat_map(|part| part.split('\'').step_by(2));
        let mut words = unquoted.flat_map(str::split_whitespace);
        words.any(|word| openers.iter().any(|opener| word.starts_with(opener)))
    };
    text.lines().position(has_comment).map(|index| index + 1)
}

/// Quotes a user's text for an error, cut short so that a huge value cannot flood the terminal.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// `word` as a suggested command must spell it, so that a shell takes it as one word of plain text.
/// shell-words would leave `{a,b}` and `!` unquoted.
pub fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_=./:,@+".contains(c);
    match !word.is_empty() && word.chars().all(is_plain) {
        true => word.into(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
