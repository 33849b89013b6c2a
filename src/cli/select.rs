//! Names that a user on a terminal may leave out, and pick from a list.

use super::app::App;
use super::values;
use crate::error::{Error, Kind, Result};
use crate::output::prompt;

#[derive(clap::Args)]
pub struct StreamChoice {
    /// The stream's name; on a terminal, chosen from a list if left out
    #[arg(value_parser = values::name)]
    stream: Option<String>,
    /// Never offer a list
    #[arg(long, hide_short_help = true)]
    no_select: bool,
}

impl StreamChoice {
    pub async fn name(&self, app: &App) -> Result<String> {
        if let Some(name) = &self.stream {
            return Ok(name.clone());
        }
        self.check_may_ask(app, "stream")?;
        choose(app, "stream", app.bounded(async |it| it.stream_names(None).await).await?)
    }

    fn check_may_ask(&self, app: &App, noun: &str) -> Result<()> {
        if self.no_select || !app.ui.is_interactive() { Err(unnamed(noun)) } else { Ok(()) }
    }
}

#[derive(clap::Args)]
pub struct ConsumerChoice {
    #[command(flatten)]
    stream: StreamChoice,
    /// The consumer's name; likewise
    #[arg(value_parser = values::name)]
    consumer: Option<String>,
}

impl ConsumerChoice {
    /// The stream's name and the consumer's.
    pub async fn names(&self, app: &App) -> Result<(String, String)> {
        let stream = self.stream.name(app).await?;
        if let Some(name) = &self.consumer {
            return Ok((stream, name.clone()));
        }
        self.stream.check_may_ask(app, "consumer")?;
        let consumers = app.bounded(async |it| it.consumers(&stream).await).await?;
        Ok((stream, choose(app, "consumer", consumers.iter().map(|it| it.name.clone()).collect())?))
    }
}

fn unnamed(noun: &str) -> Error {
    Error::usage(format!("no {noun} is named")).hint(format!("`natsy {noun} ls` lists them"))
}

pub fn choose(app: &App, noun: &str, mut names: Vec<String>) -> Result<String> {
    if !app.ui.is_interactive() {
        return Err(unnamed(noun));
    }
    if names.is_empty() {
        return Err(Error::new(Kind::NotFound, format!("there is no {noun} to choose"))
            .hint(format!("create one with `natsy {noun} add`")));
    }
    Ok(names.swap_remove(prompt::choose(&format!("Which {noun}"), &names, 0)?))
}
