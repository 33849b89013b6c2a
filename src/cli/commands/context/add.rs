use super::{info, select};
use crate::cli::app::App;
use crate::client::{Context, Contexts};
use crate::error::{Error, Result};
use crate::output::Report;

/// Save a server and its credentials under a name
///
/// It takes the global connection options, such as -s, --creds and --tlsca, and not the NATS_*
/// variables. On a context that exists, it changes only what is named.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  natsy context add dev -s localhost --select
  natsy context add prod -s tls://a.example.com,tls://b.example.com --creds prod.creds")]
pub struct Args {
    /// The context's name
    name: String,
    #[command(flatten)]
    saving: SaveFlags,
}

/// What `add` and `copy` share.
#[derive(clap::Args)]
pub struct SaveFlags {
    /// What the context is for
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
    /// Use it from now on
    #[arg(long)]
    select: bool,
    // Taken only to be refused with the reason.
    #[arg(long, hide = true)]
    nsc: Option<String>,
}

impl Args {
    pub fn run(self, app: &App) -> Result<Report> {
        let contexts = Contexts::locate()?;
        // As in `nats`, --context names one for a new context to start from.
        let base = match app.globals.selection()?.context {
            Some(other) if other != self.name && contexts.has(&self.name)? => {
                app.ui.note(format!(
                    "Context {} exists, so nothing is taken from {other}",
                    self.name
                ));
                contexts.get(&self.name)?
            }
            Some(other) => contexts.get(&other)?,
            None if contexts.has(&self.name)? => contexts.get(&self.name)?,
            None => Context::default(),
        };
        self.saving.save(app, &contexts, &self.name, base)
    }
}

impl SaveFlags {
    pub fn save(
        &self,
        app: &App,
        contexts: &Contexts,
        name: &str,
        mut context: Context,
    ) -> Result<Report> {
        let selection = app.globals.selection()?;
        if selection.local || selection.store.is_some() {
            return Err(Error::usage("a context names a server, not a local store")
                .hint("NATSY_STORE names a store for a whole shell"));
        }
        if self.nsc.is_some() || !selection.profile.socks_proxy.is_empty() {
            return Err(Error::usage("natsy cannot use nsc or a SOCKS proxy")
                .hint("give the server with -s and the credentials file with --creds"));
        }
        let was_usable = context.check().is_ok();
        context.update(selection.profile, self.description.as_deref())?;
        match context.check() {
            Err(error) if was_usable => return Err(error.at("the context was not saved")),
            // It may serve the `nats` CLI, which shares the file.
            Err(error) => app.ui.note(format!("natsy cannot use this context: {error}")),
            Ok(()) => {}
        }
        contexts.save(name, &context)?;
        app.ui.note(format!("Context {name} was saved"));
        if self.select {
            select::switch(app, contexts, name)?;
        }
        info::describe(contexts, name, None)
    }
}
