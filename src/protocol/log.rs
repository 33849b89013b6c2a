//! What a running broker tells its operator.

use serde_json::Value;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Debug,
    Info,
    Warn,
    Error,
}

impl Level {
    pub fn name(self) -> &'static str {
        match self {
            Self::Debug => "debug",
            Self::Info => "info",
            Self::Warn => "warn",
            Self::Error => "error",
        }
    }
}

/// One line of a log. It must hold no secret.
#[derive(Debug, Clone)]
pub struct Entry {
    pub level: Level,
    /// Names the kind of entry for programs, such as `login_refused`.
    pub event: &'static str,
    pub message: String,
    /// What a client chose, such as its name, goes here, where it is quoted.
    pub fields: Vec<(&'static str, Value)>,
}

impl Entry {
    pub fn new(level: Level, event: &'static str, message: impl Into<String>) -> Self {
        Self { level, event, message: message.into(), fields: Vec::new() }
    }

    pub fn info(event: &'static str, message: impl Into<String>) -> Self {
        Self::new(Level::Info, event, message)
    }

    pub fn warn(event: &'static str, message: impl Into<String>) -> Self {
        Self::new(Level::Warn, event, message)
    }

    /// Adds a field, unless its value is null or empty.
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        let value = Some(value.into()).filter(|it| !it.is_null() && it != "");
        self.fields.extend(value.map(|value| (name, value)));
        self
    }
}
