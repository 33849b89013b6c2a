//! The commands in the top-level help, grouped by job. clap would make one list of them.

use std::fmt::Write;

use clap::Command;
use clap::builder::StyledStr;

const GROUPS: [(&str, &[&str]); 7] = [
    ("Send and receive", &["pub", "sub", "request", "reply", "service"]),
    ("Store", &["stream", "consumer", "kv", "object", "counter", "schedule"]),
    ("Process and move", &["work", "dlq", "apply", "dump", "backup"]),
    ("Find out what is wrong", &["doctor", "top", "check", "metrics", "events", "trace", "errors"]),
    ("Develop and test", &["demo", "run", "clock", "serve", "store"]),
    ("Work with servers", &["context", "account", "server", "auth", "bench", "rtt", "latency"]),
    ("Get help", &["help", "man", "completions"]),
];

/// `root` must be built.
pub fn list_by_job(root: Command) -> Command {
    let (header, literal) = (root.get_styles().get_header(), root.get_styles().get_literal());
    let mut template = StyledStr::from("{about-with-newline}\n{usage-heading} {usage}\n\n");
    for (heading, names) in GROUPS {
        let _ = writeln!(template, "{header}{heading}:{header:#}");
        for command in names.iter().filter_map(|name| root.find_subcommand(name)) {
            let about = match command.get_name() {
                "help" => "Explain a command, as its --help does".into(),
                _ => command.get_about().cloned().unwrap_or_default(),
            };
            let _ = writeln!(template, "  {literal}{:<13}{literal:#}{about}", command.get_name());
        }
        template.push_str("\n");
    }
    template.push_str("{all-args}{after-help}");
    let root = root.mut_subcommands(|command| command.hide(true));
    root.override_usage("natsy [OPTIONS] <COMMAND>").help_template(template)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use crate::cli::{Cli, help};

    #[test]
    fn every_command_is_listed_once_within_80_columns() {
        let text = help::tree().render_help().to_string();
        let root = help::whole_tree(Cli::command());
        for command in root.get_subcommands().filter(|it| !it.is_hide_set()) {
            let start = format!("  {command} ");
            let lines = Vec::from_iter(text.lines().filter(|line| line.starts_with(&start)));
            assert!(matches!(lines[..], [line] if line.len() <= 80), "{command}: {lines:?}");
        }
    }
}
