//! Names that a user on a terminal may leave out, and pick from a list.
//!
//! Commands declare their stream and consumer as required. When those are all that a command line
//! lacks, the picked names are added to it and it is parsed again.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::cli::app::App;
use crate::cli::help::partial::Partial;
use crate::error::{Error, Kind, Result, shell_word};
use crate::jobs::bucket::BucketKind;
use crate::output::prompt;

pub fn lacks_only_names(refusal: &clap::Error) -> bool {
    let Some(ContextValue::Strings(missing)) = refusal.get(ContextKind::InvalidArg) else {
        return false;
    };
    refusal.kind() == ErrorKind::MissingRequiredArgument
        && missing
            .iter()
            .all(|name| matches!(name.trim_end_matches('.'), "<STREAM>" | "<CONSUMER>"))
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
    let fits = |name: &String| before_program.is_none() || !name.starts_with('-');
    let mut picked = Vec::new();
    let stream = match partial.values("stream").next() {
        Some(stream) => stream.to_owned(),
        None => {
            let stream = choose_stream(app, fits).await?;
            picked.push(stream.clone());
            stream
        }
    };
    let needs_consumer = positionals().any(|it| it.get_id() == "consumer" && it.is_required_set());
    if needs_consumer && partial.values("pattern").next().is_none() {
        let hint = format!("`natsy consumer ls {}` lists them", shell_word(&stream));
        check_may_choose(app, "consumer").map_err(|error| error.hint(hint))?;
        let mut names = app.bounded(async |it| it.consumer_names(&stream).await).await?;
        names.retain(fits);
        picked.push(choose_stored(app, "consumer", names)?);
    }
    if dashes.is_none() {
        words.push("--".into());
    }
    let place = before_program.unwrap_or(words.len());
    words.splice(place..place, picked.into_iter().map(OsString::from));
    Ok(words)
}

pub async fn choose_stream(app: &App, fits: impl Fn(&String) -> bool) -> Result<String> {
    check_may_choose(app, "stream")?;
    let mut names = app.bounded(async |it| it.stream_names(None).await).await?;
    names.sort_by_key(|name| BucketKind::of_stream(name).is_some());
    choose_stored(app, "stream", names.into_iter().filter(fits).collect())
}

/// Like [`choose`], and says which broker has none.
fn choose_stored(app: &App, noun: &str, names: Vec<String>) -> Result<String> {
    match choose(app, noun, names) {
        Err(error) if error.kind == Kind::NotFound => {
            Err(app.target()?.not_found(error.clone(), error))
        }
        chosen => chosen,
    }
}

fn check_may_choose(app: &App, noun: &str) -> Result<()> {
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
    Ok(names.swap_remove(prompt::search(&format!("Which {noun}"), &names)?))
}
