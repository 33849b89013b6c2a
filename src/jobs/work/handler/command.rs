//! Runs the command for a message or a batch, and narrows down a batch that keeps failing.

use std::time::Duration;

use super::Handler;
use crate::error::{Error, Result};
use crate::jobs::body::MAX_SIZE;
use crate::jobs::read::AckKind;
use crate::jobs::work::dead_letter::Failure;
use crate::jobs::work::held::Held;
use crate::jobs::work::{Program, job, program, results};
use crate::output::body::Body;
use crate::output::units;
use crate::protocol::message::Message;

const START_PAUSE: Duration = Duration::from_millis(500);
/// A first failure is often the command's own, such as a database that is down, and narrowing would
/// then run it twice for every message.
const NARROWING_ATTEMPT: u64 = 2;
/// Of one batch. It leaves room for a command that makes more of its input.
const MAX_OUTPUT: usize = 4 * MAX_SIZE;

pub(super) struct Runs<'a> {
    pub handler: &'a Handler<'a>,
    pub program: &'a Program,
    pub timeout: Option<Duration>,
    pub takes_batches: bool,
}

impl Runs<'_> {
    pub async fn run(&self, group: &[Held]) -> Result<()> {
        let handler = self.handler;
        if !self.takes_batches && handler.has_letter(&group[0]).await? {
            group[0].decide(AckKind::Term.body());
            return Ok(());
        }
        // The last one runs next.
        let mut batches = vec![Vec::from_iter(group)];
        while let Some(waiting) = batches.pop() {
            let (input, batch, rest) = self.input(&waiting).await?;
            batches.extend(Some(rest).filter(|rest| !rest.is_empty()));
            if !batch.is_empty() {
                match self.attempt(&input, &batch).await {
                    Ok(output) => self.succeed(&batch, output).await?,
                    Err(failure) => batches.extend(self.fail(batch, failure).await?),
                }
            }
            if *handler.is_stopping.borrow() {
                break;
            } else if !batches.is_empty() {
                handler.reporting.acknowledge(&handler.policy.consumer, group).await?;
            }
        }
        Ok(())
    }

    /// The command's stdin, the messages that are in it, and those for which it had no room. The
    /// others were passed over or did not decode.
    async fn input<'h>(
        &self,
        waiting: &[&'h Held],
    ) -> Result<(Vec<u8>, Vec<&'h Held>, Vec<&'h Held>)> {
        let (handler, mut input, mut batch, mut waiting) =
            (self.handler, Vec::new(), Vec::new(), waiting.iter().copied());
        let mut decoded = handler
            .decoder()
            .map(|it| (it, it.decode_all(waiting.clone().map(|held| &held.message))));
        while input.len() < MAX_SIZE
            && let Some(held) = waiting.next()
        {
            let Some((decoder, decoding)) = &mut decoded else {
                self.append(&mut input, &held.message, None);
                batch.push(held);
                continue;
            };
            handler.wait_for(decoding).await?;
            match decoding.next().await {
                Err(fault) => handler.reject(decoder, held, fault).await?,
                Ok(bodies) if bodies.is_empty() => handler.finish(held),
                Ok(bodies) => {
                    bodies
                        .iter()
                        .for_each(|body| self.append(&mut input, &held.message, Some(body)));
                    batch.push(held);
                }
            }
        }
        Ok((input, batch, waiting.collect()))
    }

    fn append(&self, input: &mut Vec<u8>, message: &Message, body: Option<&Body>) {
        let line = |message: &Message| {
            serde_json::to_string(message).expect("a message's keys are strings")
        };
        match (self.takes_batches, body) {
            (true, Some(body)) => input.extend(body.in_message(message, line).as_bytes()),
            (true, None) => input.extend(line(message).as_bytes()),
            (false, _) => input.extend_from_slice(body.map_or(&message.data, |body| &body.data)),
        }
        if self.takes_batches || self.handler.decoder().is_some_and(|it| it.has_filter) {
            input.push(b'\n');
        }
    }

    /// Holds the messages while the command cannot start, since giving them back would cost an attempt.
    async fn attempt(&self, input: &[u8], batch: &[&Held]) -> Result<Vec<u8>, Failure> {
        let (Handler { ui, policy, .. }, mut is_told) = (self.handler, false);
        let variables = match self.takes_batches {
            true => program::describe_batch(&policy.consumer.stream_name, batch.len()),
            false => program::describe(&batch[0].message),
        };
        let max_output = policy
            .results
            .as_ref()
            .map(|it| if self.takes_batches { MAX_OUTPUT } else { it.max_size });
        loop {
            match self.program.start(input, &variables) {
                Ok(child) => return job::supervise(child, self.timeout, max_output, ui).await,
                Err(error) if !std::mem::replace(&mut is_told, true) => {
                    ui.note(format!(
                        "Cannot start {}: {error}; waiting until it can",
                        self.program.name()
                    ));
                }
                Err(_) => tokio::time::sleep(START_PAUSE).await,
            }
        }
    }

    async fn succeed(&self, batch: &[&Held], output: Vec<u8>) -> Result<()> {
        let results = match self.takes_batches {
            true => results::by_input(&output, batch)?,
            false => vec![Vec::from_iter((!output.is_empty()).then(|| output.into()))],
        };
        let mut outputs = Vec::new();
        for (held, bodies) in batch.iter().zip(results) {
            outputs.extend(self.handler.prepare(held, bodies).await?);
        }
        self.handler.store(outputs).await
    }

    /// Gives the halves to run next, if there are any, the first one last.
    async fn fail<'h>(
        &self,
        mut batch: Vec<&'h Held>,
        failure: Failure,
    ) -> Result<Vec<Vec<&'h Held>>> {
        let Handler { ui, policy, .. } = self.handler;
        if policy.results.is_none() && ui.is_stdout_closed() {
            // The job shares it, so the failure says nothing of the message.
            return Err(Error::failed(
                "stdout was closed, so jobs cannot print; their messages are given back",
            ));
        }
        if let [only] = batch[..] {
            return self.handler.fail(only, failure).await.map(|()| Vec::new());
        }
        let failed = format!("A batch of {} messages failed ({})", batch.len(), failure.status);
        let attempt = batch.iter().map(|held| held.attempt()).max().unwrap_or(1);
        if attempt < NARROWING_ATTEMPT.min(policy.attempts) {
            ui.note(format!(
                "{failed}; trying again in {}",
                units::duration(policy.backoff(attempt))
            ));
            batch.iter().for_each(|held| self.handler.retry(held, attempt));
            return Ok(Vec::new());
        }
        ui.note(format!("{failed}; trying each half"));
        Ok(vec![batch.split_off(batch.len() / 2), batch])
    }
}
