//! Asks for settings on a terminal, with the checks of their flags.

use serde_json::{Value, json};

use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::{Result, shell_word};
use crate::jobs::settings::{Patch, Table};
use crate::output::prompt;

pub struct Wizard<'a> {
    app: &'a App,
    table: Table,
    /// What the config file says, which is not asked again.
    file: &'a Patch,
    /// The flags given, then the answers.
    pub flags: Patch,
}

impl<'a> Wizard<'a> {
    pub fn new(app: &'a App, table: Table, file: &'a Patch, flags: Patch) -> Self {
        Self { app, table, file, flags }
    }

    pub fn knows(&self, key: &str) -> bool {
        self.file.get(key).or(self.flags.get(key)).is_some()
    }

    /// Asks for a setting, unless it is known.
    pub fn ask(&mut self, key: &'static str, explanation: &str, default: &str) -> Result<()> {
        self.ask_checked(key, explanation, default, |_| Ok(()))
    }

    /// Like [`Self::ask`], for an answer that must also fit what the broker has.
    pub fn ask_checked(
        &mut self,
        key: &'static str,
        explanation: &str,
        default: &str,
        check: impl Fn(&Value) -> Result<(), String>,
    ) -> Result<()> {
        let setting = self.table.iter().find(|setting| setting.key == key && !self.knows(key));
        let Some(setting) = setting else { return Ok(()) };
        self.app.ui.note(format!("\n{explanation}"));
        let answer = prompt::text(setting.label, Some(default), |text| {
            setting.kind.parse(text).and_then(|answer| check(&answer).map(|()| answer))
        })?;
        // No limit and no filter are the defaults, and need no flag.
        if setting.kind.show(&answer) != "unlimited"
            && (key, &answer) != ("filter_subjects", &json!([">"]))
        {
            self.flags.push(key, answer);
        }
        Ok(())
    }

    /// Offers words with their meanings, unless the setting is known. The first is the default.
    pub fn choose(
        &mut self,
        key: &'static str,
        question: &str,
        choices: &[(&str, &str)],
    ) -> Result<()> {
        if !self.knows(key) {
            let items: Vec<_> =
                choices.iter().map(|(word, meaning)| format!("{word}: {meaning}")).collect();
            self.app.ui.note("");
            let chosen = prompt::choose(question, &items)?;
            if chosen > 0 {
                self.flags.push(key, Value::from(choices[chosen].0));
            }
        }
        Ok(())
    }

    /// Prints the command that does the same: `words`, the settings and the target.
    pub fn finish(self, mut words: Vec<String>) -> Result<Patch> {
        words.extend(self.flags.as_flags(self.table));
        words.extend(self.app.globals.target_flags());
        self.app.ui.relay(format!("\nThe same in one line:\n  {}\n", command_line(&words)));
        Ok(self.flags)
    }
}

/// Asks for a name that none of the `taken` has.
pub fn ask_new_name(question: &str, taken: &[&str]) -> Result<String> {
    prompt::text(question, None, |text| match taken.contains(&text) {
        true => Err(format!("{text} exists: choose another name, or change it with `edit`")),
        false => values::name(text),
    })
}

/// `natsy` and its arguments, as they would be typed in a shell.
pub fn command_line(arguments: &[impl AsRef<str>]) -> String {
    arguments
        .iter()
        .fold("natsy".into(), |line, word| format!("{line} {}", shell_word(word.as_ref())))
}
