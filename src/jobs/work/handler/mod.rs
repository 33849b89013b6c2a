//! What is done with the messages of one job, up to telling the consumer how each fared.

mod command;
mod failure;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::time::Duration;

use bytes::Bytes;
use serde::Serialize;
use tokio::sync::{Mutex, watch};

use super::held::Held;
use super::shared_connection::SharedConnection;
use super::{Policy, Program};
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::body::{Decoder, Decoding};
use crate::jobs::read::AckKind;
use crate::output::Ui;

/// How long a filter may go without finishing a message, once the worker is stopping.
const FILTER_GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Default, Serialize)]
pub struct JobCounts {
    pub done: u64,
    /// Failures after which the message comes again.
    pub retried: u64,
    pub dead_lettered: u64,
    /// Messages that used up their attempts, with nowhere to be kept.
    pub given_up: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub published: Option<u64>,
    /// Results that an earlier run had stored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duplicates: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undecodable: Option<u64>,
}

pub enum Task {
    /// The results of decoding and filtering are all there is to store.
    Filter(Decoder),
    Command {
        program: Program,
        decoder: Option<Decoder>,
        timeout: Option<Duration>,
        takes_batches: bool,
    },
}

pub struct Handler<'a> {
    pub(super) ui: &'a Ui,
    task: Task,
    pub(super) policy: Policy,
    pub(super) reporting: SharedConnection,
    counts: Cell<JobCounts>,
    /// If it is asked for, the messages whose last run here failed.
    awaiting_retry: Option<RefCell<BTreeSet<u64>>>,
    is_stopping: watch::Sender<bool>,
    /// Keeps a filter's results in their inputs' order. It is false after an error, so that no later
    /// job overtakes the message that caused it.
    turn: Mutex<bool>,
}

impl<'a> Handler<'a> {
    pub fn new(
        ui: &'a Ui,
        task: Task,
        policy: Policy,
        reporting: Connection,
        tracks_retries: bool,
    ) -> Self {
        Self {
            ui,
            task,
            policy,
            reporting: SharedConnection::new(reporting),
            counts: Cell::default(),
            awaiting_retry: tracks_retries.then(RefCell::default),
            is_stopping: watch::Sender::new(false),
            turn: Mutex::new(true),
        }
    }

    pub fn awaiting_retry(&self) -> u64 {
        self.awaiting_retry.as_ref().map_or(0, |it| it.borrow().len() as u64)
    }

    pub fn into_counts(self) -> JobCounts {
        let results = self.policy.results.as_ref();
        JobCounts {
            published: results.map(|it| it.stored.get()),
            duplicates: results.map(|it| it.duplicates.get()),
            undecodable: self.decoder().filter(|it| it.skips).map(|it| it.skipped.get()),
            ..self.counts.get()
        }
    }

    fn decoder(&self) -> Option<&Decoder> {
        match &self.task {
            Task::Filter(decoder) => Some(decoder),
            Task::Command { decoder, .. } => decoder.as_ref(),
        }
    }

    /// From now on no batch is narrowed down further, and a filter that is stuck is given up.
    pub(super) fn stop_soon(&self) {
        self.is_stopping.send_replace(true);
    }

    /// Also gives the messages that were cut short, such as one whose letter could not be stored.
    pub(super) async fn handle(&self, mut group: Vec<Held>) -> (Result<()>, Vec<Held>) {
        if let Some(awaiting_retry) = &self.awaiting_retry {
            group
                .iter()
                .for_each(|held| _ = awaiting_retry.borrow_mut().remove(&held.message.seq()));
        }
        let work = async {
            match &self.task {
                Task::Filter(decoder) => self.filter(decoder, &group).await,
                Task::Command { program, timeout, takes_batches, .. } => {
                    command::Runs {
                        handler: self,
                        program,
                        timeout: *timeout,
                        takes_batches: *takes_batches,
                    }
                    .run(&group)
                    .await
                }
            }
        };
        let worked = tokio::select! {
            worked = work => worked,
            never = self.reporting.keep_alive(&group, self.policy.progress_period()) => match never {},
        };
        let acknowledged = self.reporting.acknowledge(&self.policy.consumer, &group).await;
        group.retain(|held| !held.is_decided());
        (worked.and(acknowledged), group)
    }

    async fn filter(&self, decoder: &Decoder, group: &[Held]) -> Result<()> {
        // It decodes while the job before this one stores.
        let mut decoding = decoder.decode_all(group.iter().map(|held| &held.message));
        let (mut may_go_on, mut group) = (self.turn.lock().await, group.iter());
        while *may_go_on && !decoding.is_finished() {
            let mut outputs = Vec::new();
            let decoded = async {
                self.wait_for(&mut decoding).await?;
                for (outcome, held) in decoding.ready.drain(..).zip(&mut group) {
                    match outcome {
                        Ok(bodies) => outputs.extend(
                            self.prepare(held, bodies.into_iter().map(|it| it.data).collect())
                                .await?,
                        ),
                        Err(fault) => self.reject(decoder, held, fault).await?,
                    }
                }
                Ok(())
            };
            let decoded = decoded.await;
            self.store(outputs).await.and(decoded).inspect_err(|_| *may_go_on = false)?;
        }
        Ok(())
    }

    async fn wait_for(&self, decoding: &mut Decoding) -> Result<()> {
        let overdue = async {
            _ = self.is_stopping.subscribe().wait_for(|is_stopping| *is_stopping).await;
            tokio::time::sleep(FILTER_GRACE).await;
        };
        tokio::select! {
            biased;
            () = decoding.wait() => Ok(()),
            () = overdue => Err(Error::silent(Kind::Interrupted)),
        }
    }

    /// Makes messages of an input's results. If the stream would refuse one, the input has failed.
    async fn prepare<'h>(&self, held: &'h Held, bodies: Vec<Bytes>) -> Result<Option<Output<'h>>> {
        let Some(results) = &self.policy.results else { return Ok(Some((held, Vec::new()))) };
        match results.messages(&held.message, &self.policy.consumer.name, bodies) {
            Ok(messages) => Ok(Some((held, messages))),
            Err(why) => self.refuse_result(held, why).await.map(|()| None),
        }
    }

    /// An input is done once all its results are stored.
    async fn store(&self, outputs: Vec<Output<'_>>) -> Result<()> {
        let (inputs, messages): (Vec<_>, Vec<_>) = outputs.into_iter().unzip();
        let (stored, outcome) = match &self.policy.results {
            Some(results) => results.store(messages).await,
            None => (vec![true; inputs.len()], Ok(())),
        };
        inputs
            .into_iter()
            .zip(stored)
            .filter(|(_, is_stored)| *is_stored)
            .for_each(|(held, _)| self.finish(held));
        outcome
    }

    fn finish(&self, held: &Held) {
        held.decide(AckKind::Ack.body());
        self.counts.update(|it| JobCounts { done: it.done + 1, ..it });
    }
}

/// An input, and the messages that hold its results.
type Output<'h> = (&'h Held, Vec<crate::protocol::message::Message>);
