//! Carries a plan out, and makes sure that it took.

use serde_json::{Value, json};

use super::step::{Action, Step};
use super::{Manifest, Plan};
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::manage::{consumers, streams, warnings};
use crate::jobs::settings;
use crate::protocol::api::ApiError;

impl Plan {
    /// After a failure, a note names each step that was done.
    pub async fn execute(&self, connection: &Connection, manifest: &Manifest) -> Result<()> {
        self.check_allowed()?;
        let mut done = Vec::new();
        let outcome = self.run_steps(connection, &mut done).await;
        if outcome.is_err() {
            done.iter().for_each(|step| connection.note(format!("Done: {step}")));
        }
        outcome?;
        if self.is_empty() {
            return Ok(());
        }
        match Self::new(connection, manifest, false).await?.steps.first() {
            None => Ok(()),
            Some(left) => {
                let keys: Vec<_> = left.fields.iter().map(|it| it.field).collect();
                Err(connection.did_not_take(&keys).at(format!("cannot {left}")))
            }
        }
    }

    async fn run_steps<'a>(
        &'a self,
        connection: &Connection,
        done: &mut Vec<&'a Step>,
    ) -> Result<()> {
        let mut steps: std::collections::VecDeque<_> = self.steps.iter().collect();
        let mut put_off = 0;
        while let Some(step) = steps.pop_front() {
            let outcome = match step.is_consumer() {
                true => change_consumer(connection, step).await,
                false => change_stream(connection, step).await,
            };
            match outcome {
                Ok(()) => {
                    done.push(step);
                    put_off = 0;
                }
                // A later step may give up the subject that this one takes.
                Err(error) if error.code == Some(ApiError::SUBJECTS_OVERLAP) => {
                    let streams = steps.iter().take_while(|it| !it.is_consumer()).count();
                    if put_off >= streams {
                        return Err(error.at(format!("cannot {step}")));
                    }
                    steps.insert(streams, step);
                    put_off += 1;
                }
                Err(error) => return Err(error.at(format!("cannot {step}"))),
            }
        }
        Ok(())
    }
}

async fn change_stream(connection: &Connection, step: &Step) -> Result<()> {
    let Step { action, stream: name, config, .. } = step;
    match action {
        Action::Delete => return connection.delete_stream(name).await,
        Action::Update => return connection.update_stream(name, config).await.map(drop),
        // A step that was put off has deleted it already.
        Action::Recreate if connection.stream_if_exists(name).await?.is_some() => {
            connection.delete_stream(name).await?
        }
        _ => {}
    }
    // A stream cannot be created sealed.
    let mut open = config.clone();
    settings::set(&mut open, "sealed", Value::Null);
    let created = streams::create(connection, name, &open).await?;
    if config["sealed"] == true {
        connection.update_stream(name, config).await?;
    }
    warnings::note_one_copy(connection, &created.config);
    Ok(())
}

async fn change_consumer(connection: &Connection, step: &Step) -> Result<()> {
    let Step { action, stream, name, config, fields, .. } = step;
    if *action == Action::Update {
        if fields.iter().any(|it| it.field == "pause_until") {
            let until = json!({"pause_until": config["pause_until"]});
            connection.api(&format!("CONSUMER.PAUSE.{stream}.{name}"), &until).await?;
        }
        return connection.update_consumer(stream, name, config).await.map(drop);
    }
    if *action != Action::Create {
        connection.delete_consumer(stream, name).await?;
    }
    if *action == Action::Delete {
        return Ok(());
    }
    consumers::create(connection, stream, name, config).await.map(drop)
}
