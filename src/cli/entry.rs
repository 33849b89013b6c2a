//! From the process's arguments to its exit code.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use super::app::App;
use super::help::partial::Partial;
use super::help::usage;
use super::prompts::picker;
use super::{Cli, Command, help};
use crate::error::{Error, Result};
use crate::jobs::diagnose::probe::Status;
use crate::protocol::api::Time;

/// Runs the command on the process's command line.
pub fn run() -> ExitCode {
    run_words(std::env::args_os().collect())
}

fn run_words(words: Vec<OsString>) -> ExitCode {
    let Cli { command, mut globals } = match parse(&words) {
        Ok(cli) => cli,
        Err(refusal) => return answer_refusal(refusal, words),
    };
    let is_serve = matches!(command, Command::Serve(_));
    let settled = if is_serve { globals.add_serve_variables() } else { Ok(()) };
    let app = App::new(globals);
    let outcome = settled.and_then(|()| block_on(command.run(&app)));
    app.ui.flush_log();
    match outcome.and_then(|report| app.ui.report(&report)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(&app, &error),
    }
}

fn parse(words: &[OsString]) -> Result<Cli, clap::Error> {
    let cli = Cli::try_parse_from(words)?;
    let Some(lead) = cli.globals.clock_lead() else { return Ok(cli) };
    // A value such as `--since 1h` becomes a time as it is read.
    Time::set_lead(lead);
    Cli::try_parse_from(words)
}

fn fail(app: &App, error: &Error) -> ExitCode {
    app.ui.error(error);
    error.kind.code_and_name().0.into()
}

fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    // One thread starts sooner than a pool, and one connection needs no more.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| Error::failed(format!("cannot start: {error}")))?;
    let outcome = runtime.block_on(work);
    // A write to a full pipe may never end, so it is not waited for.
    runtime.shutdown_background();
    outcome
}

/// Help and the picker parse the words a second time, so that they cost other commands nothing.
fn answer_refusal(refusal: clap::Error, words: Vec<OsString>) -> ExitCode {
    if let ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =
        refusal.kind()
    {
        return usage::explain(help::tree().try_get_matches_from(words).err().unwrap_or(refusal));
    }
    let partial = Partial::read(&words);
    let path = partial.as_ref().and_then(|(partial, _)| partial.path.first_chunk());
    // To a monitoring system, the usual code for bad usage would mean that the broker is failing.
    if refusal.use_stderr() && path.is_some_and(|path| *path == ["server", "check"]) {
        usage::explain(refusal);
        return (Status::Unknown as u8).into();
    }
    if picker::lacks_only_names(&refusal)
        && let Some((partial, globals)) = partial
    {
        let app = App::new(globals);
        return match block_on(picker::fill_in(&app, &partial, words)) {
            Ok(words) => run_words(words),
            Err(error) => fail(&app, &error),
        };
    }
    usage::explain(refusal)
}
