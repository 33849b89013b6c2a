use std::io;
use std::path::PathBuf;

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use serde_json::json;

use crate::cli::help;
use crate::error::{Error, Result, quoted};
use crate::output::Report;

/// Print a command's manual page, or write them all to a folder
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy man stream add | man -l -
  natsy man --dir ~/.local/share/man/man1")]
pub struct Args {
    /// The command, such as `stream add`
    #[arg(value_name = "COMMAND", conflicts_with = "dir")]
    words: Vec<String>,
    /// Write every page into this folder
    #[arg(long)]
    dir: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Report> {
        let root = help::whole_tree(crate::cli::Cli::command().disable_help_subcommand(true));
        if let Some(dir) = &self.dir {
            let mut files = Vec::new();
            std::fs::create_dir_all(dir)
                .and_then(|()| write_pages(&root, dir, &mut files))
                .map_err(|error| {
                    Error::failed(format!("cannot write to {}: {error}", dir.display()))
                })?;
            return Ok(files.iter().fold(Report::new(json!({ "files": files })), Report::line));
        }
        let command = self.words.iter().try_fold(&root, |parent, word| {
            let known = parent.get_subcommands().map(Command::get_name);
            let unknown = || {
                Error::usage(format!("there is no command {}", quoted(word))).suggest(word, known)
            };
            parent.find_subcommand(word).ok_or_else(unknown)
        })?;
        let page = page(command).map_err(|error| Error::failed(error.to_string()))?;
        Ok(Report::new(json!({ "page": page })).verbatim(page))
    }
}

fn write_pages(
    command: &Command,
    dir: &std::path::Path,
    files: &mut Vec<String>,
) -> io::Result<()> {
    let name = Man::new(command.clone()).get_filename();
    std::fs::write(dir.join(&name), page(command)?)?;
    files.push(name);
    let mut shown = command.get_subcommands().filter(|command| !command.is_hide_set());
    shown.try_for_each(|command| write_pages(command, dir, files))
}

fn page(command: &Command) -> io::Result<String> {
    // The global options are described once, on the first page.
    let is_root = command.get_name() == "natsy";
    let own = command.clone().after_help(None);
    let own = if is_root { own } else { help::hide_globals(own) };
    let mut roff = Vec::new();
    Man::new(own).source("natsy").render(&mut roff)?;
    let mut page = String::from_utf8_lossy(&roff).into_owned();
    page += ".SH EXAMPLES\n.nf\n";
    for example in
        command.get_after_help().map(ToString::to_string).unwrap_or_default().lines().skip(1)
    {
        page += &(example.trim().replace('-', r"\-").replace('\'', r"\(aq") + "\n");
    }
    Ok(page
        + if is_root { ".fi\n" } else { ".fi\n.SH SEE ALSO\nnatsy(1), for the global options\n" })
}
