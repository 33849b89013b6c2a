//! The command tree as help shows it: the global options are listed once, at the root.

mod groups;
mod missing;
#[cfg(test)]
mod nats_parity;
pub mod partial;
pub mod usage;

use clap::{Command, CommandFactory};

const POINTER: &str =
    "`natsy --help` lists the global options, such as -s URL, --store DIR and --json.";
/// These save the connection options, which are therefore their own.
const SAVE_GLOBALS: [&str; 2] = ["context add", "context copy"];

/// Every command with its arguments. A parse builds only those that it meets, to start sooner.
pub fn whole_tree(mut root: Command) -> Command {
    root.build();
    root
}

pub fn tree() -> Command {
    groups::list_by_job(whole_tree(super::Cli::command()).mut_subcommands(|it| focus(it, "")))
}

fn focus(command: Command, parent: &str) -> Command {
    let path = format!("{parent} {}", command.get_name());
    let command = command.mut_subcommands(|it| focus(it, &path));
    let examples = command.get_after_help().filter(|_| !SAVE_GLOBALS.contains(&path.trim_start()));
    let Some(ending) = examples.map(|examples| format!("{POINTER}\n\n{examples}")) else {
        return command;
    };
    hide_globals(command).after_help(ending)
}

pub fn hide_globals(command: Command) -> Command {
    command.mut_args(|argument| {
        let hidden = argument.is_hide_set() || argument.is_global_set();
        argument.hide(hidden)
    })
}

#[cfg(test)]
mod tests {
    use clap::error::{ContextKind, ContextValue, ErrorKind};
    use clap::{Arg, Parser, value_parser};

    use super::*;
    use crate::cli::Cli;

    /// The words of each natsy command in a line of shell.
    pub fn natsy_commands(line: &str) -> Vec<Vec<String>> {
        // Quoted text, a redirection, or an operator or comment that ends a command.
        let syntax =
            regex::Regex::new(r#"('[^']*'|"[^"]*")|( \d?[<>]+ ?\S+)|[|&;()]| #.*"#).unwrap();
        let commands = syntax.replace_all(line, |found: &regex::Captures| match found.get(1) {
            Some(quoted) => quoted.as_str().to_owned(),
            None if found.get(2).is_some() => String::new(),
            None => "\n".into(),
        });
        let commands = commands.lines().map(|command| shell_words::split(command).expect(line));
        let from_natsy =
            |words: Vec<String>| Some(words[words.iter().position(|it| it == "natsy")?..].to_vec());
        commands.filter_map(from_natsy).collect()
    }

    fn check_examples(command: &Command, path: &[&str], faults: &mut Vec<String>) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let examples = help.strip_prefix("Examples:\n").unwrap_or_default().replace("\\\n", " ");
        let mut shows_itself = false;
        for words in examples.lines().flat_map(natsy_commands) {
            if let Err(refusal) = Cli::try_parse_from(&words) {
                faults.push(format!("{words:?}: {refusal}"));
            }
            let words: Vec<_> = words.into_iter().map(Into::into).collect();
            let parsed = crate::cli::help::partial::Partial::read(&words);
            shows_itself |= parsed.is_some_and(|(it, _)| it.path.iter().take(path.len()).eq(path));
        }
        let abouts = Vec::from_iter(command.get_subcommands().map(Command::get_about));
        if abouts.iter().enumerate().any(|(at, about)| abouts[..at].contains(about)) {
            faults.push(format!("two commands under {path:?} have the same description"));
        }
        if !shows_itself {
            faults.push(format!("{path:?} has no example of itself"));
        }
        for inner in command.get_subcommands().filter(|it| !it.is_hide_set()) {
            check_examples(inner, &[path, &[inner.get_name()]].concat(), faults);
        }
    }

    #[test]
    fn every_command_has_examples_and_each_of_them_parses() {
        let mut faults = Vec::new();
        check_examples(&whole_tree(Cli::command().disable_help_subcommand(true)), &[], &mut faults);
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn examples_are_found_in_pipelines() {
        let found = natsy_commands("A=1 natsy sub '>' < in | jq . | natsy pub 'a|b' > out # note");
        assert_eq!(found, [["natsy", "sub", ">"], ["natsy", "pub", "a|b"]]);
    }

    /// The names of what clap finds missing, or `None` if it finds another fault.
    fn missing(command: &Command, words: &[String]) -> Option<Vec<String>> {
        let Err(refusal) = command.clone().no_binary_name(true).try_get_matches_from(words) else {
            return Some(Vec::new());
        };
        match (refusal.kind(), refusal.get(ContextKind::InvalidArg)) {
            (ErrorKind::MissingRequiredArgument, Some(ContextValue::Strings(names))) => {
                Some(names.clone())
            }
            _ => None,
        }
    }

    /// clap forgets that a flag requires another when a third conflicts with that one.
    fn find_waived(command: &Command, faults: &mut Vec<String>) -> usize {
        let inner: usize = command.get_subcommands().map(|it| find_waived(it, faults)).sum();
        let takes_anything = |it: Arg| {
            if it.get_action().takes_values() { it.value_parser(value_parser!(String)) } else { it }
        };
        let own = command
            .get_arguments()
            .filter(|it| !it.is_global_set() && it.get_id() != "help" && it.get_id() != "version");
        let command = command.clone().mut_args(takes_anything);
        let flags: Vec<_> = own
            .filter_map(|it| {
                Some(format!(
                    "--{}{}",
                    it.get_long()?,
                    if it.get_action().takes_values() { "=x" } else { "" }
                ))
            })
            .collect();
        let names = (0..4)
            .map(|count| vec!["x".to_owned(); count])
            .find(|names| missing(&command, names) == Some(Vec::new()));
        let Some(names) = names else { return inner };
        let with = |flags: &[&String]| {
            missing(
                &command,
                &[&names[..], &flags.iter().map(|it| (*it).clone()).collect::<Vec<_>>()].concat(),
            )
        };
        let needy: Vec<_> = flags
            .iter()
            .filter_map(|flag| Some((flag, with(&[flag]).filter(|it| !it.is_empty())?)))
            .collect();
        for (flag, needed) in &needy {
            let is_needed = |other: &String| {
                // A group of which one is needed reads `<--a <A>|--b>`.
                let mut names = needed.iter().flat_map(|it| it.trim_start_matches('<').split('|'));
                names.any(|it| it.split([' ', '>']).next() == other.split('=').next())
            };
            let waiving = flags
                .iter()
                .filter(|other| !is_needed(other) && with(&[flag, other]) == Some(Vec::new()));
            faults.extend(
                waiving
                    .map(|other| format!("{command} {flag} {other} is taken without {needed:?}")),
            );
        }
        inner + needy.len()
    }

    #[test]
    fn no_flag_is_taken_without_the_one_that_it_requires() {
        let mut faults = Vec::new();
        let checked =
            find_waived(&whole_tree(Cli::command().disable_help_subcommand(true)), &mut faults);
        assert!(checked >= 10, "only {checked} flags require another");
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn every_command_is_consistent() {
        Cli::command().debug_assert();
    }
}
