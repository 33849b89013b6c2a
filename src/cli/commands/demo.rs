use std::path::Path;
use std::process::Stdio;

use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::cli::app::App;
use crate::cli::prompts::wizard::command_line;
use crate::cli::signals::Signals;
use crate::error::{Error, Result};
use crate::output::Report;

const SUBJECT: &str = "app.test.debug";
const READ: &[&str] = &["sub", SUBJECT, "--durable", "reader", "--ack", "-T"];

/// See natsy at work, in a scratch store
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  natsy demo")]
pub struct Args {}

impl Args {
    pub async fn run(self, app: &App) -> Result<Report> {
        let named = app.globals.selection()?;
        if !named.profile.url.is_empty() || named.context.is_some() || named.store.is_some() {
            return Err(Error::usage("the demo only runs in a scratch store of its own"));
        }
        let store = tempfile::Builder::new().prefix("natsy-demo-").tempdir().map_err(cannot_run)?;
        Signals::listen()?.unless_signalled(Demo { app, store: store.path() }.play()).await?;
        Ok(Report::nothing())
    }
}

struct Demo<'a> {
    app: &'a App,
    store: &'a Path,
}

impl Demo<'_> {
    async fn play(&self) -> Result<()> {
        self.say("A stream stores what is published on its subjects. No server is running.")?;
        self.run(&["stream", "add", "events", "--subjects", SUBJECT]).await?;
        self.run(&["pub", SUBJECT, "hello"]).await?;
        self.say("A plain subscription sees only what is published while it listens.")?;
        let live = ["sub", SUBJECT, "--count", "1"];
        let mut listener = self.spawn(&live)?;
        let mut notes = BufReader::new(listener.stderr.take().expect("stderr is piped"));
        let mut subscribing = String::new();
        notes.read_line(&mut subscribing).await.map_err(cannot_run)?;
        self.show(&(command_line(&live) + " &"), &subscribing)?;
        self.run(&["pub", SUBJECT, "hello again", "-J"]).await?;
        self.show("wait", &finish(listener).await?)?;
        notes.read_to_string(&mut subscribing).await.map_err(cannot_run)?;
        self.say("The stream has both. -T stops at its end, instead of following it.")?;
        self.run(&["sub", SUBJECT, "--all", "-T"]).await?;
        self.say("A durable consumer remembers what was acknowledged.")?;
        self.run(&["consumer", "add", "events", "reader", "--filter", SUBJECT]).await?;
        self.run(READ).await?;
        self.say("The reader has stopped. Four more messages arrive without it.")?;
        self.run(&["pub", SUBJECT, "missed {{Count}}", "--count", "4", "-J"]).await?;
        self.say("It comes back, and gets just those four.")?;
        self.run(READ).await?;
        self.run(&["consumer", "ls", "events"]).await
    }

    fn say(&self, text: &str) -> Result<()> {
        if self.app.ui.is_json() {
            return Ok(());
        }
        self.app.ui.print(format!("# {text}\n").as_bytes())
    }

    fn show(&self, command: &str, output: &str) -> Result<()> {
        let text = match self.app.ui.is_json() {
            true => format!("{}\n", json!({"command": command, "output": output})),
            false => format!("$ {command}\n{}\n\n", output.trim_end()),
        };
        self.app.ui.print(text.as_bytes())
    }

    fn spawn(&self, arguments: &[&str]) -> Result<Child> {
        let mut command = Command::new(std::env::current_exe().map_err(cannot_run)?);
        command.args(arguments).env("NATSY_STORE", self.store).kill_on_drop(true);
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(cannot_run)
    }

    async fn run(&self, arguments: &[&str]) -> Result<()> {
        let command = command_line(arguments);
        let output = finish(self.spawn(arguments)?).await.map_err(|error| error.at(&command))?;
        self.show(&command, &output)
    }
}

/// What the command printed: its notes, then its results.
async fn finish(child: Child) -> Result<String> {
    let output = child.wait_with_output().await.map_err(cannot_run)?;
    let text = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
    if output.status.success() { Ok(text) } else { Err(Error::failed(text.trim_end())) }
}

fn cannot_run(error: std::io::Error) -> Error {
    Error::failed(format!("cannot run the demo: {error}"))
}
