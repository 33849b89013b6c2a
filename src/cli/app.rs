//! What a handler is given: the terminal, and the ways to reach the broker.

use std::cell::OnceCell;
use std::sync::Arc;

use bytes::Bytes;

use super::flags::globals::Globals;
use super::session::{Loss, Session};
use crate::client::{Connection, Document, Listed, Location, Target, Traffic, name_offline};
use crate::error::{Error, Kind, Result, shell_word};
use crate::jobs::publish::input;
use crate::local::{self, Access};
use crate::output::{Report, TargetFlags, Ui, prompt};

pub struct App {
    pub ui: Ui,
    pub globals: Globals,
    target: OnceCell<Target>,
}

impl App {
    pub fn new(globals: Globals) -> Self {
        let mut ui = Ui::new(globals.json);
        let words: Vec<_> = globals.target_flags().iter().map(|word| shell_word(word)).collect();
        ui.target_flags = TargetFlags(words.join(" "));
        Self { ui, globals, target: OnceCell::new() }
    }

    /// The same terminal, with the server of another context, or with its own if `name` is empty.
    pub fn in_context(&self, name: &str) -> Self {
        Self {
            ui: self.ui.clone(),
            globals: self.globals.in_context(name),
            target: OnceCell::new(),
        }
    }

    pub fn target(&self) -> Result<&Target> {
        if let Some(target) = self.target.get() {
            return Ok(target);
        }
        let target = Target::resolve(self.globals.selection()?)?;
        Ok(self.target.get_or_init(|| target))
    }

    /// The target, for a command whose "all is well" would mislead if a slip in `--store` made a new one.
    pub fn existing_target(&self) -> Result<&Target> {
        let target = self.target()?;
        match self.missing_store(target) {
            Some(store) => {
                Err(Error::new(Kind::NotFound, format!("there is no store in {}", store.display())))
            }
            None => Ok(target),
        }
    }

    /// The folder of `--store`, if that is the target and holds no store yet.
    fn missing_store(&self, target: &Target) -> Option<&std::path::PathBuf> {
        self.globals.store.as_ref().filter(|store| {
            matches!(&target.location, Location::Local { store: meant, .. } if meant == *store)
                && !local::is_store(store)
        })
    }

    pub async fn connect(
        &self,
        target: &Target,
        access: Access,
        traffic: Traffic,
    ) -> Result<Connection> {
        // A slip in the path would otherwise look like a store that has lost its streams.
        let new_store = self.missing_store(target);
        let ui = self.ui.clone();
        let connection =
            Connection::open(target, access, traffic, Arc::new(move |note| ui.note(note))).await?;
        if let Some(store) = new_store {
            self.ui.note(format!("There was no store in {}, so it is a new one", store.display()));
        }
        Ok(connection)
    }

    /// A connection for a command that waits or streams.
    pub async fn waiting(&self) -> Result<Connection> {
        self.connect(self.target()?, Access::Waiting, Traffic::Messages).await
    }

    /// For a few requests that publish or receive messages.
    pub fn with_messages(&self) -> Session<'_> {
        Session { app: self, access: Access::Bounded, traffic: Traffic::Messages }
    }

    /// For API requests whose work grows with the data, which must not keep others out of the local store.
    pub fn lengthy(&self) -> Session<'_> {
        Session { access: Access::Waiting, ..self.with_api() }
    }

    /// Like [`Self::lengthy`], for work that publishes or receives messages.
    pub fn lengthy_with_messages(&self) -> Session<'_> {
        Session { access: Access::Waiting, ..self.with_messages() }
    }

    fn with_api(&self) -> Session<'_> {
        Session { traffic: Traffic::Api, ..self.with_messages() }
    }

    /// Runs a few requests to the JetStream API. See [`Session::run`].
    pub async fn bounded<T>(
        &self,
        work: impl AsyncFnOnce(&mut Connection) -> Result<T>,
    ) -> Result<T> {
        self.with_api().run(work).await
    }

    /// Like [`Self::bounded`], for a change that may destroy data. See [`Session::destructive`].
    pub async fn destructive<T>(
        &self,
        force: bool,
        assess: impl AsyncFn(&Connection) -> Result<Option<Loss>>,
        change: impl AsyncFn(&Connection) -> Result<T>,
    ) -> Result<T> {
        self.with_api().destructive(force, assess, change).await
    }

    /// All of stdin, as the body of one message.
    pub fn body_from_stdin(&self) -> Result<Bytes> {
        let body = input::whole()?;
        if body.is_empty() {
            self.ui.note("Nothing came on stdin, so what is sent is empty");
        }
        Ok(body)
    }

    /// Fails unless the user agrees to `action`, which completes "this would ...".
    pub fn confirm(&self, action: &str) -> Result<()> {
        if !self.ui.is_interactive() {
            return Err(Error::usage(format!(
                "this would {action}, and there is no terminal to ask on"
            ))
            .hint("add --force to go ahead"));
        }
        let agrees = prompt::confirm(&format!("Really {action}?"))?;
        if agrees { Ok(()) } else { Err(Error::failed("nothing was changed")) }
    }

    /// Prints the findings of a command that is about to fail, which a closed stdout must not hide.
    pub fn report_before_failing(&self, report: &Report) -> Result<()> {
        self.ui
            .report(report)
            .or_else(|error| if error.kind == Kind::OutputClosed { Ok(()) } else { Err(error) })
    }

    /// Says what was done, and where.
    pub fn note_done(&self, what: impl std::fmt::Display) -> Result<()> {
        self.ui.note(format!("{what} {}", self.target()?.within()));
        Ok(())
    }

    /// Says which items of a list are offline.
    pub fn note_offline<'a, T: Listed + 'a>(
        &self,
        items: impl IntoIterator<Item = &'a Document<T>>,
    ) {
        if let Some(offline) = name_offline(items) {
            self.ui.note(format!("Some counts are unknown: {offline}"));
        }
    }

    /// Ends a search, which fails after its results if some `items` could not be judged.
    pub fn found_among<T: Listed>(&self, report: Report, items: &[Document<T>]) -> Result<Report> {
        let Some(offline) = name_offline(items) else { return Ok(report) };
        self.report_before_failing(&report)?;
        Err(Error::new(Kind::Timeout, format!("the search is not complete: {offline}")))
    }

    /// Says that a list is empty, and where.
    pub fn note_none(&self, what: impl std::fmt::Display) -> Result<()> {
        let target = self.target()?;
        let hint = target.localhost_hint().map(|hint| format!("; {hint}")).unwrap_or_default();
        self.ui.note(format!("{what} {}{hint}", target.within()));
        Ok(())
    }
}
