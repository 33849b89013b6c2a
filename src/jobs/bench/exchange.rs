//! Messages that each get one answer: requests, stream publishes, puts and gets.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Instant;

use futures_util::StreamExt;

use super::meter::Meter;
use super::{Load, Pacer, send};
use crate::client::{Connection, Subscription, api_error, arrived};
use crate::error::{Error, Kind, Result};
use crate::protocol::api::PubAck;
use crate::protocol::message::{Message, Subject};

pub struct Exchange<'a> {
    pub load: &'a Load,
    /// How many may be unanswered.
    pub window: u64,
    /// Whether the answers are a stream's acknowledgements.
    pub is_stored: bool,
    pub meter: &'a Meter,
}

impl Exchange<'_> {
    /// Answers are taken to come in order, so one reply subject serves them all.
    pub async fn run(
        &self,
        connection: &Connection,
        mut unsent: Range<u64>,
        mut pacer: Pacer,
    ) -> Result<()> {
        let inbox = Subject::from(connection.new_inbox());
        let mut answers = connection.subscribe(&inbox, None).await?;
        let mut bursts: VecDeque<(Instant, u64)> = VecDeque::new();
        let mut unanswered = 0;
        while unanswered > 0 || !unsent.is_empty() {
            let room = (self.window - unanswered).min(unsent.end - unsent.start);
            let burst = if unanswered == 0 { pacer.wait(room).await } else { pacer.take(room) };
            if burst > 0 {
                bursts.push_back((Instant::now(), burst));
                unanswered += burst;
            }
            for number in unsent.by_ref().take(burst as usize) {
                connection
                    .publish_unchecked(self.load.message(number, Some(inbox.clone())))
                    .await?;
            }
            let mut answer = Some(answers.next().await.ok_or_else(|| connection.lost())?);
            let (mut answered, mut bytes) = (0, 0);
            while let Some(message) = answer {
                check(&message, self.load, self.is_stored)?;
                answered += 1;
                // A get carries its data in the answer.
                bytes += match self.load.body.len() {
                    0 if !self.is_stored => message.data.len(),
                    sent => sent,
                } as u64;
                answer = if answered < unanswered { arrived(&mut answers) } else { None };
            }
            self.meter.count(answered, bytes);
            unanswered -= answered;
            let now = Instant::now();
            while let Some((sent, waiting)) = bursts.front_mut().filter(|_| answered > 0) {
                let settled = answered.min(*waiting);
                self.meter.record(now - *sent, settled);
                (answered, *waiting) = (answered - settled, *waiting - settled);
                if *waiting == 0 {
                    bursts.pop_front();
                }
            }
        }
        Ok(())
    }
}

/// Fails unless `answer` is a reply, or with `is_stored`, a stream's acknowledgement.
pub fn check(answer: &Message, load: &Load, is_stored: bool) -> Result<()> {
    if answer.is_no_responders() {
        return Err(Error::new(Kind::Timeout, format!("nothing answers {}", load.subject(0))));
    }
    if answer.status().is_some() {
        return Err(refusal(answer));
    }
    // Brokers put an error first, so only a refusal needs parsing.
    if !is_stored || answer.data.starts_with(br#"{"stream""#) {
        return Ok(());
    }
    match serde_json::from_slice(&answer.data) {
        Ok(PubAck { error: Some(error), .. }) => {
            Err(api_error(error).at("the stream refused a message"))
        }
        Ok(ack) if ack.seq > 0 => Ok(()),
        _ => Err(Error::failed("something other than the stream answered a message")),
    }
}

/// The error for a status where a message was due.
pub fn refusal(answer: &Message) -> Error {
    let (code, description) =
        answer.status().map(|it| (it.code, it.description)).unwrap_or_default();
    Error::failed(format!("the broker answered {code} {description}"))
}

/// Sends each request's body back. It only ever ends in an error.
pub async fn echo(connection: &Connection, mut requests: Subscription) -> Result<()> {
    while let Some(request) = requests.next().await {
        if let Some(reply) = request.reply {
            send(connection, reply, None, request.data).await?;
        }
    }
    Err(connection.lost())
}
