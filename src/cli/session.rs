//! One visit to the broker: connect, work, disconnect, and only then print or ask.

use super::app::App;
use crate::client::{Connection, Traffic};
use crate::error::{Error, Kind, Result};
use crate::local::Access;
use crate::protocol::api::Time;

/// What a change would destroy.
pub struct Loss {
    /// Completes "this would ...".
    pub action: String,
    /// When the stream or consumer was created, which tells it from a later one of the same name.
    pub created: Time,
}

#[derive(Clone, Copy)]
pub struct Session<'a> {
    pub app: &'a App,
    pub access: Access,
    pub traffic: Traffic,
}

impl Session<'_> {
    pub async fn connect(self) -> Result<Connection> {
        self.app.connect(self.app.target()?, self.access, self.traffic).await
    }

    /// Runs `work`, which may hold the local store and so must not read stdin, ask or print. Its
    /// notes are shown afterwards.
    pub async fn run<T>(self, work: impl AsyncFnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        let app = self.app;
        if app.target()?.is_local() {
            app.ui.hold_notes();
        }
        let outcome = async {
            let mut connection = self.connect().await?;
            let done = work(&mut connection).await;
            let closed = connection.close().await;
            done.and_then(|value| closed.map(|()| value))
        };
        let outcome = outcome.await;
        app.ui.release_notes();
        outcome
    }

    /// Runs `change`, once the user has agreed to any loss that `assess` foresees. The store is
    /// not held during the question, so the loss is assessed again afterwards.
    pub async fn destructive<T>(
        self,
        force: bool,
        assess: impl AsyncFn(&Connection) -> Result<Option<Loss>>,
        change: impl AsyncFn(&Connection) -> Result<T>,
    ) -> Result<T> {
        let mut agreed = None;
        loop {
            let attempt = self.run(async |connection| {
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
            let action = format!("{} {}", loss.action, self.app.target()?.within());
            if agreed.is_some() {
                return Err(Error::new(
                    Kind::Conflict,
                    "it was replaced meanwhile; nothing was changed",
                ));
            }
            self.app.confirm(&action)?;
            agreed = Some(loss.created);
        }
    }
}
