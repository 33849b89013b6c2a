//! What a handler is given: the terminal, and the two ways to reach the broker.

use std::cell::OnceCell;
use std::sync::Arc;

use bytes::Bytes;

use super::flags::globals::Globals;
use crate::client::{Connection, Place, Target};
use crate::error::{Error, Kind, Result};
use crate::jobs::publish::input;
use crate::local::{self, Access};
use crate::output::{Report, Ui, prompt};
use crate::protocol::api::Time;

pub struct App {
    pub ui: Ui,
    pub globals: Globals,
    target: OnceCell<Target>,
}

/// What a change would destroy.
pub struct Loss {
    /// Completes "this would ...".
    pub action: String,
    /// When the stream or consumer was created, which tells it from a later one of the same name.
    pub created: Time,
}

impl App {
    pub fn new(globals: Globals) -> Self {
        Self { ui: Ui::new(globals.json), globals, target: OnceCell::new() }
    }

    pub fn target(&self) -> Result<&Target> {
        if let Some(target) = self.target.get() {
            return Ok(target);
        }
        let target = Target::resolve(self.globals.selection()?)?;
        Ok(self.target.get_or_init(|| target))
    }

    pub async fn connect(&self, target: &Target, access: Access) -> Result<Connection> {
        // A slip in the path would otherwise look like a store that has lost its streams.
        let new_store = self.globals.store.as_ref().filter(|store| {
            matches!(&target.place, Place::Local { store: meant, .. } if meant == *store)
                && !local::is_store(store)
        });
        let ui = self.ui.clone();
        let connection =
            Connection::open(target, access, Arc::new(move |note| ui.note(note))).await?;
        if let Some(store) = new_store {
            self.ui.note(format!("There was no store in {}, so it is a new one", store.display()));
        }
        Ok(connection)
    }

    /// A connection for a command that waits or streams.
    pub async fn waiting(&self) -> Result<Connection> {
        self.connect(self.target()?, Access::Waiting).await
    }

    /// Runs `work`, which may hold the local store and so must not read stdin, ask or print. Its
    /// notes are shown afterwards.
    pub async fn bounded<T>(
        &self,
        work: impl AsyncFnOnce(&mut Connection) -> Result<T>,
    ) -> Result<T> {
        self.ui.hold_notes();
        let outcome = async {
            let mut connection = self.connect(self.target()?, Access::Bounded).await?;
            let done = work(&mut connection).await;
            let closed = connection.close().await;
            done.and_then(|value| closed.map(|()| value))
        };
        let outcome = outcome.await;
        self.ui.release_notes();
        outcome
    }

    /// Runs `change`, once the user has agreed to any loss that `assess` foresees. The store is
    /// not held during the question, so the loss is assessed again afterwards.
    pub async fn destructive<T>(
        &self,
        force: bool,
        assess: impl AsyncFn(&Connection) -> Result<Option<Loss>>,
        change: impl AsyncFn(&Connection) -> Result<T>,
    ) -> Result<T> {
        let mut agreed = None;
        loop {
            let attempt = self.bounded(async |connection| {
                let loss = if force { None } else { assess(connection).await? };
                match loss.filter(|loss| agreed != Some(loss.created)) {
                    Some(loss) => Ok(Err(loss)),
                    None => change(connection).await.map(Ok),
                }
            });
            let loss = match attempt.await? {
                Ok(done) => return Ok(done),
                Err(loss) => loss,
            };
            let action = format!("{} {}", loss.action, self.target()?.within());
            if agreed.is_some() {
                return Err(Error::new(
                    Kind::Conflict,
                    "it was replaced meanwhile; nothing was changed",
                ));
            }
            self.confirm(&action)?;
            agreed = Some(loss.created);
        }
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

    /// Says that a list is empty, and where.
    pub fn note_none(&self, what: impl std::fmt::Display) -> Result<()> {
        let target = self.target()?;
        let hint = target.localhost_hint().map(|hint| format!("; {hint}")).unwrap_or_default();
        self.ui.note(format!("{what} {}{hint}", target.within()));
        Ok(())
    }
}
