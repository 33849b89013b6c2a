//! Names that a user on a terminal may leave out, and pick from a list.
//!
//! Commands declare their stream and consumer as required. When those are all that a command line
//! lacks, the picked names are added to it and it is parsed again.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::app::App;
use super::partial::Partial;
use crate::error::{Error, Kind, Result};
use crate::output::prompt;

pub fn lacks_only_names(refusal: &clap::Error) -> bool {
    let Some(ContextValue::Strings(missing)) = refusal.get(ContextKind::InvalidArg) else {
        return false;
    };
    refusal.kind() == ErrorKind::MissingRequiredArgument
        && missing.iter().all(|name| name == "<STREAM>" || name == "<CONSUMER>")
}

/// Asks for the names that `words` lack, and gives the whole command line.
pub async fn fill_in(
    app: &App,
    partial: &Partial,
    mut words: Vec<OsString>,
) -> Result<Vec<OsString>> {
    let positionals = || partial.command.get_positionals();
    let dashes = words.iter().position(|word| word == "--");
    // A name must never be read as a flag. It goes after `--`, unless a program to run is there.
    let before_program = dashes.filter(|_| positionals().any(clap::Arg::is_last_set));
    let pick = |noun, mut names: Vec<String>| {
        names.retain(|name| before_program.is_none() || !name.starts_with('-'));
        choose(app, noun, names)
    };
    let mut picked = Vec::new();
    let stream = match partial.values("stream").next() {
        Some(stream) => stream.to_owned(),
        None => {
            check_may_choose(app, "stream")?;
            let stream =
                pick("stream", app.bounded(async |it| it.stream_names(None).await).await?)?;
            picked.push(stream.clone());
            stream
        }
    };
    if positionals().any(|it| it.get_id() == "consumer" && it.is_required_set()) {
        check_may_choose(app, "consumer")?;
        let consumers = app.bounded(async |it| it.consumers(&stream).await).await?;
        picked.push(pick("consumer", consumers.iter().map(|it| it.name.clone()).collect())?);
    }
    if dashes.is_none() {
        words.push("--".into());
    }
    let place = before_program.unwrap_or(words.len());
    words.splice(place..place, picked.into_iter().map(OsString::from));
    Ok(words)
}

pub fn check_may_choose(app: &App, noun: &str) -> Result<()> {
    if app.ui.is_interactive() && !app.globals.no_select {
        return Ok(());
    }
    Err(Error::usage(format!("no {noun} is named")).hint(format!("`natsy {noun} ls` lists them")))
}

pub fn choose(app: &App, noun: &str, mut names: Vec<String>) -> Result<String> {
    check_may_choose(app, noun)?;
    if names.is_empty() {
        return Err(Error::new(Kind::NotFound, format!("there is no {noun} to choose"))
            .hint(format!("create one with `natsy {noun} add`")));
    }
    Ok(names.swap_remove(prompt::choose(&format!("Which {noun}"), &names, 0)?))
}
