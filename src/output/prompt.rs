//! Questions on a terminal. Callers check [`super::Ui::is_interactive`] first.

use std::io;

use dialoguer::console::{Term, measure_text_width};
use dialoguer::{Confirm, FuzzySelect, Input, Password, Select};
use tokio::signal::unix::{SignalKind, signal};

use super::terminal::escape;
use crate::error::{Error, Kind, Result};

pub fn confirm(question: &str) -> Result<bool> {
    let (terminal, mut question) = (Term::stderr(), escape(question));
    // dialoguer redraws one line, so a question that would wrap is written before it.
    if measure_text_width(&question) + " [y/N] ".len() >= terminal.size().1.into() {
        let _ = terminal.write_line(&std::mem::replace(&mut question, "Go ahead?".into()));
    }
    ask(|| Confirm::new().with_prompt(question).default(false).interact())
}

/// Asks until `parse` accepts the answer. An empty answer stands for `default`, if there is one.
pub fn text<T>(
    question: &str,
    default: Option<&str>,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<T> {
    let mut input = Input::<String>::new().with_prompt(escape(question));
    if let Some(default) = default {
        input = input.default(escape(default));
    }
    let check = |answer: &String| parse(answer.trim()).map(drop).map_err(|why| escape(&why));
    let answer = ask(|| input.validate_with(check).interact_text())?;
    parse(answer.trim()).map_err(Error::usage)
}

/// Asks twice, without showing what is typed.
pub fn new_password() -> Result<String> {
    let question = Password::new().with_prompt("Password");
    ask(|| question.with_confirmation("Again", "The two differ").interact())
}

/// Gives the index of the chosen item, from a few that are all in view.
pub fn choose(question: &str, items: &[String]) -> Result<usize> {
    let items = items.iter().map(|item| escape(item));
    ask(|| Select::new().with_prompt(escape(question)).items(items).default(0).interact())
}

/// Like [`choose`], from a list that typing narrows.
pub fn search(question: &str, items: &[String]) -> Result<usize> {
    let items = items.iter().map(|item| escape(item));
    ask(|| FuzzySelect::new().with_prompt(escape(question)).items(items).default(0).interact())
}

fn ask<T>(question: impl FnOnce() -> dialoguer::Result<T>) -> Result<T> {
    // Ctrl-C must not kill the process while the cursor is hidden; the prompt reports it instead.
    let _handler = signal(SignalKind::interrupt());
    question().map_err(|dialoguer::Error::IO(error)| {
        let terminal = Term::stderr();
        let _ = terminal.show_cursor().and_then(|()| terminal.write_line(""));
        match error.kind() {
            io::ErrorKind::Interrupted => Error::silent(Kind::Interrupted),
            _ => Error::failed(format!("cannot read the terminal: {error}")),
        }
    })
}
