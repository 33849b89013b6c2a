//! What becomes of a message that fails: another attempt, a dead letter, or the worker's end.

use serde_json::json;

use super::{Handler, JobCounts, Task};
use crate::error::{Error, Result};
use crate::jobs::body::Decoder;
use crate::jobs::read::AckKind;
use crate::jobs::work::Policy;
use crate::jobs::work::dead_letter::{Failure, Origin};
use crate::jobs::work::held::Held;
use crate::output::{escape, units};

impl Handler<'_> {
    /// For a message that does not decode. It never will, so it is not tried for ever.
    pub(super) async fn reject(&self, decoder: &Decoder, held: &Held, fault: String) -> Result<()> {
        if decoder.skips || self.policy.attempts == u64::MAX {
            decoder.pass_over(&held.message, &fault).map_err(|error| {
                error.hint("--dead-letter SUBJECT keeps such messages, and --skip-undecodable passes over them")
            })?;
            held.decide(AckKind::Ack.body());
            return Ok(());
        }
        self.ui.relay(escape(&format!("Message {} {fault}", held.message.seq())));
        self.fail(held, Failure { status: "undecodable".into(), stderr: fault }).await
    }

    /// For a message with a result that is too large. A command may do better next time.
    pub(super) async fn refuse_result(&self, held: &Held, why: String) -> Result<()> {
        if matches!(self.task, Task::Filter(_)) && self.policy.attempts == u64::MAX {
            return Err(Error::failed(why)
                .at(format!("message {}", held.message.seq()))
                .hint("--dead-letter SUBJECT keeps such messages"));
        }
        self.fail(held, Failure { status: why, stderr: String::new() }).await
    }

    pub(super) async fn fail(&self, held: &Held, failure: Failure) -> Result<()> {
        let Policy { consumer, attempts, dead_letters, ends_by_itself, .. } = &self.policy;
        let attempt = held.attempt();
        let origin = Origin::new(&held.message, &consumer.name, attempt, failure);
        let failed =
            format!("Message {} failed ({}) on attempt {attempt}", origin.seq, origin.status);
        if attempt < *attempts {
            self.ui.note(format!(
                "{failed}; trying again in {}",
                units::duration(self.policy.backoff(attempt))
            ));
            self.retry(held, attempt);
            return Ok(());
        }
        let Some(letters) = dead_letters else {
            self.ui.note(format!("{failed}; giving up"));
            self.counts.update(|it| JobCounts { given_up: it.given_up + 1, ..it });
            held.decide(if *ends_by_itself { AckKind::Nak } else { AckKind::Term }.body());
            return Ok(());
        };
        if !self.has_letter(held).await? {
            let kept = self
                .reporting
                .exclusive(async |it| letters.store(it, &held.message, &origin).await)
                .await;
            kept.map_err(|error| {
                error.at(format!("message {} stays in its stream, with no dead letter", origin.seq))
            })?;
            self.ui.note(format!("{failed}; stored on {}", letters.subject));
            self.counts.update(|it| JobCounts { dead_lettered: it.dead_lettered + 1, ..it });
        }
        held.decide(AckKind::Term.body());
        Ok(())
    }

    /// Has the message come again, after the wait that follows a failure of `attempt`.
    pub(super) fn retry(&self, held: &Held, attempt: u64) {
        self.awaiting_retry.iter().for_each(|it| _ = it.borrow_mut().insert(held.message.seq()));
        self.counts.update(|it| JobCounts { retried: it.retried + 1, ..it });
        held.decide(format!(
            "-NAK {}",
            json!({"delay": self.policy.backoff(attempt).as_nanos() as u64})
        ));
    }

    /// Whether a worker was killed after it had stored the message's dead letter.
    pub(super) async fn has_letter(&self, held: &Held) -> Result<bool> {
        let Policy { consumer, attempts, dead_letters, .. } = &self.policy;
        let Some(letters) = dead_letters.as_ref().filter(|_| held.attempt() > *attempts) else {
            return Ok(false);
        };
        let failure = Failure { status: String::new(), stderr: String::new() };
        let origin = Origin::new(&held.message, &consumer.name, held.attempt(), failure);
        self.reporting.shared(async |it| letters.has(it, &origin).await).await
    }
}
