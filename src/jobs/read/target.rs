//! A core subscription to the subject that a push consumer delivers to, which acknowledges.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::acks::{AckKind, Acks, explain_unheard};
use super::{Live, Reader, Received, flow_control_subject};
use crate::client::Outage;
use crate::error::{Error, Result};
use crate::protocol::api::AckPolicy;
use crate::protocol::message::Subject;

/// The consumer is not known here, and neither is its ack wait. Few are shorter than a second.
const PROGRESS_PERIOD: Duration = Duration::from_millis(300);

pub struct PushTarget {
    live: Live,
    acks: Acks,
    /// Which of `live`'s connections the acknowledgements go on.
    subscribed: u64,
    ready: VecDeque<Received>,
    /// Flow-control requests, answered only once the messages before them are taken.
    flow_control_replies: Vec<Subject>,
    has_noted_plain_message: bool,
    /// The stream and the consumer of the last message that was acknowledged.
    consumer: Option<(String, String)>,
    /// False once that consumer proves to take no acknowledgements.
    takes_acks: bool,
    /// Why the last acknowledgements did not go through, for `fill` to mend.
    pending_error: Option<Error>,
}

impl PushTarget {
    pub async fn new(live: Live) -> Result<Self> {
        let (acks, subscribed) = (Acks::new(&live.connection).await?, live.subscribed);
        let (ready, flow_control_replies) = Default::default();
        Ok(Self {
            live,
            acks,
            subscribed,
            ready,
            flow_control_replies,
            has_noted_plain_message: false,
            consumer: None,
            takes_acks: true,
            pending_error: None,
        })
    }

    fn gather(&mut self) {
        for Received { message, .. } in std::mem::take(self.live.ready()) {
            match Received::delivery(message) {
                Ok((delivery, _)) => self.ready.push_back(delivery),
                Err(other) if other.status().is_some_and(|status| status.code == 100) => {
                    self.flow_control_replies.extend(flow_control_subject(&other));
                }
                Err(message) => {
                    if !std::mem::replace(&mut self.has_noted_plain_message, true) {
                        self.live.connection.note(format!(
                            "A message on {} comes from no consumer, so there is nothing to acknowledge; --durable NAME reads through one",
                            message.subject
                        ));
                    }
                    self.ready.push_back(Received { message, ack: None });
                }
            }
        }
    }

    fn add_acks(&mut self, kind: AckKind, messages: Vec<Received>) {
        let last = messages.iter().rev().find_map(|it| it.message.stored.as_ref());
        if let Some((stored, delivery)) = last.and_then(|it| Some((it, it.delivery.as_ref()?))) {
            self.consumer = Some((stored.stream.clone(), delivery.consumer.clone()));
        }
        if self.takes_acks {
            self.acks.add(kind, messages.into_iter().filter_map(|it| it.ack).collect());
        }
    }

    async fn send_acks(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.subscribed, self.live.subscribed) != self.live.subscribed {
            self.acks.restart(&self.live.connection).await?;
        }
        match self.acks.send(&self.live.connection).await {
            // They are sent again on the next connection.
            Err(_) if self.live.connection.is_lost() => Ok(()),
            sent => sent,
        }
    }

    /// Nothing hears acknowledgements if the consumer is gone, takes none, or has no leader.
    async fn confirm_after(&mut self, mut error: Error) -> Result<()> {
        let (connection, mut outage) = (&self.live.connection, Outage::default());
        while let Some((stream, name)) = self.consumer.as_ref().filter(|_| !connection.is_lost()) {
            let cause = match connection.consumer(stream, name).await {
                Ok(consumer) if consumer.config.ack_policy == AckPolicy::None => {
                    self.takes_acks = false;
                    self.acks.forget();
                    return self.acks.restart(connection).await;
                }
                Ok(consumer) => explain_unheard(connection, &consumer, error).await,
                Err(cause) => cause,
            };
            outage.wait(connection, cause).await?;
            self.acks.restart(connection).await?;
            match self.acks.confirm(connection).await {
                Err(next) => error = next,
                done => return done,
            }
        }
        Err(error)
    }
}

impl Reader for PushTarget {
    fn ready(&mut self) -> &mut VecDeque<Received> {
        &mut self.ready
    }

    async fn fill(&mut self, wanted: u64) -> Result<bool> {
        if let Some(error) = self.pending_error.clone() {
            let confirmed = self.confirm_after(error).await;
            self.pending_error = None;
            // On the next connection they are sent again.
            confirmed.or_else(
                |error| if self.live.connection.is_lost() { Ok(()) } else { Err(error) },
            )?;
        }
        while self.ready.is_empty() {
            while let Some(request) = self.flow_control_replies.pop() {
                // A lost connection shows just below.
                let _ = self.live.connection.send(request, None, "").await;
            }
            self.live.fill(wanted).await?;
            self.gather();
        }
        Ok(true)
    }

    async fn hold(&mut self, in_hand: &[Received]) -> Error {
        loop {
            sleep(PROGRESS_PERIOD).await;
            if !self.live.connection.is_lost() {
                if let Ok(Err(error)) = timeout(Duration::ZERO, self.live.fill(u64::MAX)).await {
                    return error;
                }
                self.gather();
            }
            for subject in in_hand.iter().chain(&self.ready).filter_map(|it| it.ack.clone()) {
                let _ = self.live.connection.send(subject, None, AckKind::InProgress.body()).await;
            }
        }
    }

    async fn handled(&mut self, messages: Vec<Received>) -> Result<()> {
        self.add_acks(AckKind::Ack, messages);
        self.pending_error = self.send_acks().await.err();
        Ok(())
    }

    async fn finish(mut self) -> Result<()> {
        self.live.stop().await;
        self.gather();
        // The next reader gets these at once, instead of after the ack wait.
        let untaken = self.ready.drain(..).collect();
        self.add_acks(AckKind::Nak, untaken);
        let confirmed = async {
            self.pending_error.take().map_or(Ok(()), Err)?;
            self.send_acks().await?;
            self.acks.confirm(&self.live.connection).await
        };
        let confirmed = match confirmed.await {
            Err(error) => self.confirm_after(error).await,
            done => done,
        };
        confirmed.map_err(|error| error.at("the last acknowledgements are not confirmed"))?;
        self.live.finish().await
    }
}
