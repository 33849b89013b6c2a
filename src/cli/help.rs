//! The command tree as help shows it: the global options are listed once, at the root.

use clap::{Arg, Command, CommandFactory};

const POINTER: &str =
    "`natsy --help` lists the global options, such as -s URL, --store DIR and --json.";
/// These save the connection options, which are therefore their own.
const SAVE_GLOBALS: [&str; 2] = ["context add", "context copy"];

pub fn tree() -> Command {
    let root = super::Cli::command();
    let globals: Vec<Arg> = root.get_arguments().filter(|it| it.is_global_set()).cloned().collect();
    root.mut_args(|argument| argument.global(false)).mut_subcommands(|it| focus(it, "", &globals))
}

fn focus(command: Command, parent: &str, globals: &[Arg]) -> Command {
    let path = format!("{parent} {}", command.get_name());
    let mut command = command.mut_subcommands(|it| focus(it, &path, globals));
    let lists_globals = SAVE_GLOBALS.contains(&path.trim_start());
    for global in globals {
        if command.get_arguments().all(|own| own.get_id() != global.get_id()) {
            let hidden = global.is_hide_set() || !lists_globals;
            command = command.arg(global.clone().global(false).hide(hidden));
        }
    }
    match command.get_after_help().filter(|_| !lists_globals) {
        Some(examples) => {
            let ending = format!("{POINTER}\n\n{examples}");
            command.after_help(ending)
        }
        None => command,
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::Cli;

    /// The words of each natsy command in a line of shell.
    fn natsy_commands(line: &str) -> Vec<Vec<String>> {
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
            let parsed = crate::cli::partial::Partial::read(&words);
            shows_itself |= parsed.is_some_and(|(it, _)| it.path.iter().take(path.len()).eq(path));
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
        check_examples(&Cli::command(), &[], &mut faults);
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn examples_are_found_in_pipelines() {
        let found = natsy_commands("A=1 natsy sub '>' < in | jq . | natsy pub 'a|b' > out # note");
        assert_eq!(found, [["natsy", "sub", ">"], ["natsy", "pub", "a|b"]]);
    }

    #[test]
    fn the_tree_for_help_is_consistent() {
        tree().debug_assert();
    }
}
