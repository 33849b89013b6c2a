//! What clap has to say, as natsy says it.

use std::process::ExitCode;

use clap::Command;
use clap::error::{ContextKind, ContextValue};

use super::partial::Partial;
use crate::cli::flags::serve_variables;
use crate::error::{Error, closest};
use crate::output::Ui;
use crate::protocol::subject;

pub fn explain(mut message: clap::Error) -> ExitCode {
    let mut options = std::env::args_os().take_while(|argument| argument != "--");
    let ui = Ui::new(options.any(|argument| argument == "--json" || argument == "-j"));
    if let Some(error) = suggest_command(&mut message) {
        ui.error(&error);
        return 2.into();
    }
    suggest_quoting(&mut message);
    suggest_dashes(&mut message);
    if let Some(variable) = serve_variables::name_in_refusal(&message) {
        let text = message.to_string();
        let value = std::env::var(&variable).unwrap_or_default();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        ui.error(&Error::usage(without_secrets(cause.trim_end().into(), [value])).at(variable));
        return 2.into();
    }
    // clap repeats a word that it cannot place, and that may be a URL with a password.
    let text = message.to_string();
    let words = std::env::args_os().filter_map(|word| word.into_string().ok());
    let shown = without_secrets(text.clone(), words);
    if message.use_stderr() && (ui.is_json() || shown != text) {
        let text = shown;
        let (cause, rest) = text.split_once("\n\n").unwrap_or((&text, ""));
        let tip = rest.lines().find_map(|line| line.trim().strip_prefix("tip: "));
        let error = Error::usage(cause.trim_start_matches("error: ").trim_end());
        ui.error(&error.hint(tip.unwrap_or("--help shows the usage")));
    } else if message.use_stderr() {
        ui.usage_error(&message.render().ansi().to_string());
    } else {
        ui.help(&message.render().ansi().to_string());
    }
    if message.use_stderr() { 2.into() } else { ExitCode::SUCCESS }
}

/// Leaves out of `text` the credentials of any URL among `words`.
fn without_secrets(text: String, words: impl IntoIterator<Item = String>) -> String {
    let secret =
        |word: String| Some(word.split_once("://")?.1.rsplit_once('@')?.0.to_owned() + "@");
    words.into_iter().filter_map(secret).fold(text, |text, secret| text.replace(&secret, ""))
}

/// For `natsy run pytest`, and the same slip with `work`.
fn suggest_dashes(message: &mut clap::Error) {
    let words = Vec::from_iter(std::env::args_os());
    let Some(ContextValue::String(word)) = message.get(ContextKind::InvalidArg) else { return };
    let before = words.iter().position(|it| **it == **word).map(|at| &words[..at]);
    let takes_command =
        |(partial, _): (Partial, _)| partial.path == ["run"] || partial.path == ["work"];
    if !word.starts_with('-') && before.and_then(Partial::read).is_some_and(takes_command) {
        let tip = "put -- before the command to run";
        message.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
}

/// clap would list every alias that is at all alike, the hidden and the one-letter ones too. Gives
/// a better error for a command that only `nats` has.
fn suggest_command(message: &mut clap::Error) -> Option<Error> {
    let Some(ContextValue::String(typed)) = message.get(ContextKind::InvalidSubcommand).cloned()
    else {
        return None;
    };
    let before: Vec<_> = std::env::args_os().take_while(|word| *word != *typed).collect();
    let parent = Partial::read(&before).map(|(partial, _)| partial);
    if let Some(error) = parent.as_ref().and_then(|it| super::missing::explain(&it.path, &typed)) {
        return Some(error);
    }
    let parent = parent.map(|partial| super::whole_tree(partial.command));
    let commands =
        || parent.iter().flat_map(|it| it.get_subcommands()).filter(|it| !it.is_hide_set());
    let spellings = |command: &'_ Command| -> Vec<String> {
        [command.get_name()]
            .into_iter()
            .chain(command.get_all_aliases())
            .filter(|it| it.len() > 2 || *it == command.get_name())
            .map(Into::into)
            .collect()
    };
    let all: Vec<_> = commands().flat_map(spellings).collect();
    let alike = closest(&typed, all.iter().map(String::as_str));
    let alike = commands().find(|it| spellings(it).iter().any(|it| Some(&**it) == alike));
    // A verb without its noun, as in `natsy search`.
    let noun = commands().find(|noun| noun.get_subcommands().any(|verb| verb.get_name() == typed));
    match noun.map(|noun| format!("{noun} {typed}")).or(alike.map(|it| it.get_name().into())) {
        Some(name) => message.insert(ContextKind::SuggestedSubcommand, ContextValue::String(name)),
        None => message.remove(ContextKind::SuggestedSubcommand),
    };
    None
}

/// A shell takes an unquoted `>` for a redirection, and leaves the dot before it.
fn suggest_quoting(message: &mut clap::Error) {
    let is_cut = |word: &String| {
        let stem = word.strip_suffix('.').map(|stem| stem.rsplit('=').next().unwrap_or(stem));
        stem.is_some_and(|stem| subject::check_filter(stem).is_ok() && !stem.contains(['/', '@']))
    };
    let mut words = std::env::args_os().filter_map(|word| word.into_string().ok());
    if words.any(|word| is_cut(&word)) {
        let tip = "if a subject ends in .>, quote it, or the shell takes > for a redirection";
        message.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
}
