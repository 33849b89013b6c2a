//! Holds natsy's commands and flags, and the page on what it lacks, to the `nats` CLI itself.

use std::collections::BTreeSet;

use clap::{Command, CommandFactory, Parser};
use serde_json::Value;

use super::{missing, whole_tree};
use crate::cli::Cli;

const PAGE: &str = include_str!("../../../docs/nats-cli.md");

fn nats(arguments: &[&str]) -> String {
    let home = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new("nats");
    let output = command.args(arguments).env("XDG_CONFIG_HOME", home.path()).output().unwrap();
    assert!(output.status.success(), "nats {arguments:?} failed");
    String::from_utf8(output.stdout).unwrap()
}

fn items<'a>(value: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    value[key].as_array().into_iter().flatten()
}

fn name(value: &Value) -> &str {
    value["name"].as_str().unwrap()
}

#[derive(Default)]
struct Gaps {
    /// The topmost commands that natsy lacks, as their words.
    commands: BTreeSet<Vec<String>>,
    /// Of the commands that both have. A noun's flag counts once for each verb.
    flags: usize,
    missing_flags: Vec<(String, String)>,
    /// Aliases and short flags that natsy lacks, of commands and flags that it has.
    spellings: Vec<String>,
}

impl Gaps {
    fn find() -> Self {
        let (theirs, mut gaps) = (nats(&["--fisk-introspect"]).parse().unwrap(), Self::default());
        gaps.compare(&[(&theirs, &whole_tree(Cli::command()))]);
        gaps
    }

    /// `path` leads from the root to a command that both have.
    fn compare(&mut self, path: &[(&Value, &Command)]) {
        let (theirs, ours) = path[path.len() - 1];
        let words = Vec::from_iter(path[1..].iter().map(|(it, _)| name(it).to_owned()));
        let place = words.join(" ");
        for inner in items(theirs, "commands") {
            let Some(own) = ours.find_subcommand(name(inner)) else {
                self.commands.insert([&words[..], &[name(inner).into()]].concat());
                continue;
            };
            let aliases = items(inner, "aliases").filter_map(Value::as_str);
            let lacking = aliases.filter(|it| ours.find_subcommand(it).is_none());
            self.spellings.extend(lacking.map(|alias| format!("{place} {alias}")));
            self.compare(&[path, &[(inner, own)]].concat());
        }
        let declared = match (path.len(), items(theirs, "commands").count()) {
            (1, _) => path,
            (_, 0) => &path[1..],
            _ => return,
        };
        for (owner, own_owner) in declared {
            for flag in items(owner, "flags").filter(|it| it["hidden"] != true) {
                let is_it = |it: &&clap::Arg| {
                    it.get_long()
                        .into_iter()
                        .chain(it.get_all_aliases().unwrap_or_default())
                        .any(|long| long == name(flag))
                };
                let own = ours.get_arguments().chain(own_owner.get_arguments()).find(is_it);
                self.flags += 1;
                let Some(own) = own else {
                    self.missing_flags.push((place.clone(), format!("--{}", name(flag))));
                    continue;
                };
                let short = flag["short"].as_u64().and_then(|it| char::from_u32(it as u32));
                let mut shorts = own
                    .get_short()
                    .into_iter()
                    .chain(own.get_all_short_aliases().unwrap_or_default());
                if let Some(short) = short.filter(|short| !shorts.any(|it| it == *short)) {
                    self.spellings.push(format!("{place} -{short}"));
                }
            }
        }
    }
}

/// What is in backquotes in the first column of the table under `heading`.
fn listed(heading: &str) -> BTreeSet<String> {
    let section = PAGE.split_once(heading).unwrap().1.split("\n## ").next().unwrap();
    let cells = section.lines().filter_map(|line| line.strip_prefix('|')?.split('|').next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(String::from).collect()
}

#[test]
#[ignore = "needs nats"]
fn every_missing_command_is_on_the_page_and_says_what_to_use() {
    let commands = Gaps::find().commands;
    let names = BTreeSet::from_iter(commands.iter().map(|words| words.join(" ")));
    assert_eq!(names, listed("## Commands that natsy lacks"));
    for words in &commands {
        let (typed, noun) = words.split_last().unwrap();
        assert!(missing::explain(noun, typed).is_some(), "{words:?} has no advice");
    }
}

#[test]
#[ignore = "needs nats"]
fn shared_commands_take_nearly_every_flag_and_the_page_has_the_rest() {
    let Gaps { flags, missing_flags, spellings, .. } = Gaps::find();
    let summary = format!("{} of {flags} are missing: {missing_flags:?}", missing_flags.len());
    assert!(flags > 1000 && missing_flags.len() * 20 <= flags, "{summary}");
    let names = BTreeSet::from_iter(missing_flags.into_iter().map(|(_, flag)| flag));
    assert_eq!((names, spellings), (listed("## Flags that natsy lacks"), vec![]), "{summary}");
}

/// Only parses them: their hosts and paths are not this machine's.
#[test]
#[ignore = "needs nats"]
fn most_lines_of_the_cheat_sheets_are_understood() {
    let index = nats(&["cheat"]);
    let sheets =
        index.lines().filter(|line| line.starts_with([' ', '\t']) && !line.trim().is_empty());
    let text: String = sheets.map(|sheet| nats(&["cheat", sheet.trim()])).collect();
    let placeholder = regex::Regex::new(r" \[[a-z ]+\]|\$\(date[^)]*\)").unwrap();
    let command = regex::Regex::new(r"^(?:[^#|]*\| ?|\w+=\S+ )?nats (.*)").unwrap();
    let lines = text.lines().filter_map(|line| Some(command.captures(line)?.get(1)?.as_str()));
    let (understood, refused): (Vec<_>, Vec<_>) = lines.partition(|line| {
        let line = format!("natsy {}", placeholder.replace_all(line, ""));
        let is_understood = |words: &Vec<String>| match Cli::try_parse_from(words) {
            Ok(_) => true,
            Err(refusal) => crate::cli::prompts::picker::lacks_only_names(&refusal),
        };
        shell_words::split(&line).is_ok()
            && super::tests::natsy_commands(&line).iter().all(is_understood)
    });
    assert!(understood.len() >= 125, "only {}, and not {refused:#?}", understood.len());
}
