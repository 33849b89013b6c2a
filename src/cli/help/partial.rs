//! What can be understood of a command line that is not complete.

use std::ffi::OsString;

use clap::{ArgMatches, Command, CommandFactory, FromArgMatches};

use crate::cli::Cli;
use crate::cli::flags::globals::Globals;

pub struct Partial {
    /// The command's words, without aliases: `["stream", "info"]`.
    pub path: Vec<String>,
    pub command: Command,
    matches: ArgMatches,
}

impl Partial {
    pub fn read(words: &[OsString]) -> Option<(Self, Globals)> {
        let mut command = Cli::command().ignore_errors(true);
        let mut matches = command.try_get_matches_from_mut(words).ok()?;
        let globals = Globals::from_arg_matches(&matches).ok()?;
        let mut path = Vec::new();
        while let Some((name, inner)) = matches.remove_subcommand() {
            (command, matches) = (command.find_subcommand(&name)?.clone(), inner);
            path.push(name);
        }
        Some((Self { path, command, matches }, globals))
    }

    /// What was typed for the argument `id`.
    pub fn values(&self, id: &str) -> impl Iterator<Item = &str> + use<'_> {
        let typed = self.matches.try_get_raw(id).ok().flatten();
        typed.into_iter().flatten().filter_map(|value| value.to_str())
    }
}
