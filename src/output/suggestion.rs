//! Keeps a suggested command on the broker that the user chose.

/// The commands that talk to a broker and are ever suggested.
const AIMED: [&str; 13] = [
    "stream", "consumer", "kv", "object", "pub", "sub", "work", "dlq", "apply", "dump", "store",
    "server", "service",
];

/// The flags that chose the target, as a shell takes them. Empty if none did.
#[derive(Clone, Default)]
pub struct TargetFlags(pub String);

impl TargetFlags {
    /// Puts the flags into each `natsy NOUN ...` of a text that natsy wrote.
    pub fn add_to(&self, text: &str) -> String {
        let mut parts = text.split("natsy ");
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |whole, rest| {
            let noun = rest.split([' ', '`']).next().unwrap_or_default();
            let is_command =
                AIMED.contains(&noun) && (whole.is_empty() || whole.ends_with([' ', '`', '\n']));
            match is_command && !self.0.is_empty() {
                true => format!("{whole}natsy {} {rest}", self.0),
                false => format!("{whole}natsy {rest}"),
            }
        })
    }
}
