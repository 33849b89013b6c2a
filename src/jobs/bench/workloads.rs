//! What each benchmark times.

use std::pin::Pin;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::{try_join, try_join_all};
use tokio::time::timeout;

use super::batches::Batches;
use super::exchange::{Exchange, echo};
use super::fan_out::{self, FanOut};
use super::meter::Meter;
use super::{Bench, Load, Measurement, Pacer, Work};
use crate::client::{Connection, Subscription};
use crate::error::{Error, Kind, Result};

/// Runs a client on each connection, until all are done or one has trouble.
pub(super) async fn each<'a, F: Future<Output = Result<()>>>(
    connections: &'a [Connection],
    mut client: impl FnMut(usize, &'a Connection) -> F,
) -> Result<()> {
    let clients = connections.iter().enumerate().map(|(index, connection)| {
        let work = client(index, connection);
        async move { connection.guard(work).await? }
    });
    try_join_all(clients).await.map(drop)
}

async fn subscribe(connection: &Connection, filter: &str) -> Result<Subscription> {
    let subscription = connection.subscribe(filter, None).await?;
    connection.confirm_subscribed().await.map(|()| subscription)
}

impl Bench<'_> {
    /// [`Self::clean_up`] must follow, even if this fails or is cancelled.
    pub async fn run(&self) -> Result<Measurement> {
        let plan = self.plan;
        plan.check(self.control().max_payload())?;
        self.prepare_stream().await?;
        let load = &Load::new(plan, &self.stem());
        self.await_stream(load.subject(0)).await?;
        let measured = match &plan.work {
            Work::Publish { .. } => self.publish(load).await,
            Work::Subscribe => self.count().await,
            Work::Request { .. } => self.request(load).await,
            Work::Serve { delay } => self.serve(load, *delay).await,
            Work::StreamPublish | Work::Put => self.exchange(load, true).await,
            Work::Atomic | Work::Fast { .. } => self.publish_batches(load).await,
            Work::Consume(consuming) => self.consume(load, consuming).await,
            Work::Ordered { one_subject } => self.replay(load, *one_subject).await,
            Work::DirectGet => self.get_directly(load).await,
            Work::Get => {
                self.fill(load, plan.subjects).await?;
                let get = format!("DIRECT.GET.{}.{}", self.stream(), self.stem());
                let gets = Load::new(plan, &self.control().api_subject(&get));
                self.exchange(&Load { body: Default::default(), ..gets }, false).await
            }
        }?;
        match plan
            .expected_size
            .filter(|size| size.checked_mul(measured.messages) != Some(measured.bytes))
        {
            Some(size) => {
                let average = measured.bytes / measured.messages.max(1);
                Err(Error::failed(format!(
                    "the messages had {average} bytes on average, and --size says {size}"
                )))
            }
            None => Ok(measured),
        }
    }

    /// For what is not timed. An idle connection more would keep a broker from seeing a lone client.
    pub fn control(&self) -> &Connection {
        &self.connections[0]
    }

    pub(super) fn clients(&self) -> &[Connection] {
        &self.connections[..self.plan.clients as usize]
    }

    /// The connections of the run's own subscribers or responder.
    fn listeners(&self) -> &[Connection] {
        &self.connections[self.plan.clients as usize..]
    }

    /// Gives a stream of the run's own the messages that are to be read.
    pub(super) async fn fill(&self, load: &Load, messages: u64) -> Result<()> {
        if self.plan.kept.is_some() {
            return Ok(());
        }
        let (meter, load) = (&Meter::default(), &Load { is_random: false, ..load.clone() });
        let exchange = Exchange { load, window: self.plan.roomy_batch(), is_stored: true, meter };
        let fill = each(&self.connections[..1], |_, connection| {
            exchange.run(connection, 0..messages, Pacer::new(Duration::ZERO))
        });
        meter.time(self, messages, fill).await.map(drop)
    }

    async fn exchange(&self, load: &Load, is_stored: bool) -> Result<Measurement> {
        let (plan, meter) = (self.plan, &Meter::default());
        let exchange = Exchange { load, window: plan.batch(), is_stored, meter };
        let work = each(self.clients(), |index, client| {
            exchange.run(client, plan.share(index), plan.pacer())
        });
        meter.time(self, plan.messages, work).await
    }

    async fn publish_batches(&self, load: &Load) -> Result<Measurement> {
        let (plan, meter) = (self.plan, &Meter::default());
        let batches = &Batches { load, size: plan.batch(), meter };
        let work = each(self.clients(), async |index, client| {
            let (share, pacer) = (plan.share(index), plan.pacer());
            match plan.work {
                Work::Fast { outstanding_acks } => {
                    batches.fast(client, share, pacer, outstanding_acks).await
                }
                _ => batches.atomic(client, share, pacer).await,
            }
        });
        meter.time(self, plan.messages, work).await
    }

    /// Waits until the clients' server has heard of what a listener on another has subscribed to.
    async fn await_interest(&self) -> Result<()> {
        let client = self.control();
        let is_elsewhere = |it: &&Connection| it.server().server_id != client.server().server_id;
        for listener in self.listeners().iter().filter(is_elsewhere) {
            let subject = listener.new_inbox();
            let mut probes = subscribe(listener, &subject).await?;
            let arrival = async {
                while timeout(Duration::from_millis(20), probes.next()).await.is_err() {
                    client.send(&*subject, None, "").await?;
                }
                Ok(())
            };
            timeout(client.target.timeout, arrival).await.unwrap_or_else(|_| {
                Err(Error::new(
                    Kind::Timeout,
                    format!("no message from {} reaches {}", client.target, listener.target),
                )
                .hint("are they one cluster, and is the account the same?"))
            })?;
        }
        Ok(())
    }

    async fn request(&self, load: &Load) -> Result<Measurement> {
        let [responder] = self.listeners() else { return self.exchange(load, false).await };
        let requests = subscribe(responder, &self.filter()).await?;
        self.await_interest().await?;
        tokio::select! {
            measured = self.exchange(load, false) => measured,
            Err(error) = async { responder.guard(echo(responder, requests)).await? } => Err(error),
        }
    }

    async fn subscribe_all(&self, connections: &[Connection]) -> Result<Vec<Subscription>> {
        let filter = self.filter();
        try_join_all(connections.iter().map(|connection| subscribe(connection, &filter))).await
    }

    async fn publish(&self, load: &Load) -> Result<Measurement> {
        let (plan, meter) = (self.plan, &Meter::default());
        let subscriptions = self.subscribe_all(self.listeners()).await?;
        self.await_interest().await?;
        let fan_out = &FanOut::new(load, meter, plan.batch(), subscriptions.len());
        let listeners = self.listeners().iter().zip(subscriptions).enumerate();
        let receivers = listeners.map(|(index, (connection, messages))| async move {
            connection.guard(fan_out.receive(index, connection, messages, plan.messages)).await?
        });
        let senders = each(self.clients(), |index, client| {
            fan_out.publish(client, plan.share(index), plan.pacer())
        });
        let work = try_join(try_join_all(receivers), senders);
        let measured = meter.time(self, plan.messages, work).await?;
        Ok(Measurement { received: fan_out.received(), ..measured })
    }

    /// The clock starts with the first message, whenever that comes.
    async fn count(&self) -> Result<Measurement> {
        let (plan, meter) = (self.plan, &Meter::default());
        let subscriptions = self.subscribe_all(self.clients()).await?;
        let mut subscriptions: Vec<_> =
            subscriptions.into_iter().map(StreamExt::peekable).collect();
        self.control().note(format!("Subscribing to {}", self.filter()));
        self.connections[0].guard(Pin::new(&mut subscriptions[0]).peek()).await?;
        let counters =
            self.clients().iter().zip(subscriptions).map(|(client, messages)| async move {
                client.guard(fan_out::count(client, messages, plan.messages, meter)).await?
            });
        meter.time(self, plan.messages.saturating_mul(plan.clients), try_join_all(counters)).await
    }
}
