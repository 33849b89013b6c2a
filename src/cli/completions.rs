use clap::CommandFactory;
use clap_complete::Shell;
use serde_json::json;

use crate::output::Report;

/// Print a shell's tab-completion script
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy completions bash > ~/.local/share/bash-completion/completions/natsy
  natsy completions fish > ~/.config/fish/completions/natsy.fish")]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Report {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Cli::command(), "natsy", &mut script);
        let script = String::from_utf8_lossy(&script).into_owned();
        Report::new(json!({"shell": self.shell.to_string(), "script": script})).verbatim(script)
    }
}
