//! Tab completion. clap's script completes commands and flags, and a few lines added to it ask
//! natsy for the names that exist now.

mod names;

use std::time::Duration;

use clap::CommandFactory;
use clap_complete::Shell;
use serde_json::json;

use crate::output::Report;

/// Longer than this, and a shell feels stuck.
const MAX_WAIT: Duration = Duration::from_millis(300);

/// Print a shell's tab-completion script
///
/// In bash, zsh and fish it also completes the names of streams, consumers, subjects, buckets, keys,
/// objects and contexts.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy completions bash > ~/.local/share/bash-completion/completions/natsy
  natsy completions zsh > ~/.zfunc/_natsy
  natsy completions fish > ~/.config/fish/completions/natsy.fish")]
pub struct Args {
    /// The shell to complete in
    #[arg(required_unless_present = "names_for")]
    shell: Option<Shell>,
    /// Print the names that can finish this command line
    #[arg(long, hide = true, value_name = "LINE", conflicts_with = "shell")]
    names_for: Option<String>,
}

impl Args {
    pub async fn run(self) -> Report {
        if let Some(shell) = self.shell {
            let script = script(shell);
            return Report::new(json!({"shell": shell.to_string(), "script": script}))
                .verbatim(script);
        }
        let line = self.names_for.unwrap_or_default();
        let names = tokio::time::timeout(MAX_WAIT, names::finishing(&line)).await;
        let names = names.ok().flatten().unwrap_or_default();
        names.iter().fold(Report::new(json!(names)), Report::line)
    }
}

fn script(shell: Shell) -> String {
    let mut root = crate::cli::Cli::command().disable_help_subcommand(true);
    if shell == Shell::Fish {
        root = root.mut_args(|argument| argument.global(false));
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "natsy", &mut script);
    let script = String::from_utf8_lossy(&script).into_owned();
    match shell {
        Shell::Bash => {
            script.replace("complete -F _natsy ", "complete -F _natsy_names ")
                + include_str!("names.bash")
        }
        // zsh calls the function that has the file's name, so the names are tried at its start.
        Shell::Zsh => {
            script.replacen("_natsy() {\n", concat!("_natsy() {\n", include_str!("names.zsh")), 1)
        }
        Shell::Fish => {
            script.split_inclusive('\n').map(offer_anywhere).collect::<String>()
                + include_str!("names.fish")
        }
        _ => script,
    }
}

/// Lifts the condition from a fish rule for a global option. A rule for each command would make
/// the script slow to load.
fn offer_anywhere(rule: &str) -> String {
    let is_global =
        rule.contains(" -l ") && !rule.contains(" -l help ") && !rule.contains(" -l version ");
    if is_global { rule.replace(r#" -n "__fish_natsy_needs_command""#, "") } else { rule.into() }
}
