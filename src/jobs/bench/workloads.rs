//! What each benchmark sets up, times and removes.

use std::cell::Cell;
use std::pin::Pin;

use futures_util::StreamExt;
use futures_util::future::{try_join, try_join_all};
use serde_json::json;

use super::exchange::{Exchange, echo};
use super::fan_out::{self, FanOut};
use super::meter::Meter;
use super::pull::{OPEN_PULLS, Pull};
use super::{Bench, Load, Measurement, Work};
use crate::client::{Connection, Subscription};
use crate::error::{Error, Result};
use crate::jobs::bucket::BucketKind;
use crate::jobs::settings::{Patch, stream};

/// Longer than a run, so that nothing is delivered twice or removed as idle.
const HOUR: i64 = 3_600_000_000_000;

/// Runs a client on each connection, until all are done or one has trouble.
async fn each<'a, F: Future<Output = Result<()>>>(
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
        self.create_stream().await?;
        let load = &Load::new(&self.stem(), plan.subjects, plan.size);
        match plan.work {
            Work::Publish { .. } => self.publish(load).await,
            Work::Subscribe => self.count().await,
            Work::Request { .. } => self.request(load).await,
            Work::StreamPublish | Work::Put => self.exchange(load, true).await,
            Work::Consume { .. } => self.consume(load).await,
            Work::Ordered { one_subject } => self.replay(load, one_subject).await,
            Work::Get => {
                self.fill(load, plan.subjects).await?;
                let get = format!("DIRECT.GET.{}.{}", self.stream(), self.stem());
                let gets = Load::new(&self.control().api_subject(&get), plan.subjects, 0);
                self.exchange(&gets, false).await
            }
        }
    }

    /// It gets a new connection, since a run that failed may have broken its own.
    pub async fn clean_up(&self, connect: impl Future<Output = Result<Connection>>) -> Result<()> {
        if !self.stores() {
            return Ok(());
        }
        let stream = self.stream();
        let removal = async {
            let control = connect.await?;
            match control.stream_if_exists(&stream).await? {
                Some(_) => control.delete_stream(&stream).await,
                None => Ok(()),
            }
        };
        removal.await.map_err(|error| error.at(format!("stream {stream} may be left behind")))
    }

    /// For what is not timed. An idle connection more would keep a broker from seeing a lone client.
    pub fn control(&self) -> &Connection {
        &self.connections[0]
    }

    fn stores(&self) -> bool {
        !matches!(self.plan.work, Work::Publish { .. } | Work::Subscribe | Work::Request { .. })
    }

    fn is_bucket(&self) -> bool {
        matches!(self.plan.work, Work::Put | Work::Get)
    }

    fn stream(&self) -> String {
        let name = &self.plan.name;
        if self.is_bucket() { BucketKind::KeyValue.stream_name(name) } else { name.clone() }
    }

    fn stem(&self) -> String {
        let plan = self.plan;
        if self.is_bucket() { format!("$KV.{}.key", plan.name) } else { plan.subject.clone() }
    }

    fn filter(&self) -> String {
        self.stem() + if self.plan.subjects > 1 { ".*" } else { "" }
    }

    fn clients(&self) -> &[Connection] {
        &self.connections[..self.plan.clients as usize]
    }

    /// The connections of the run's own subscribers or responder.
    fn listeners(&self) -> &[Connection] {
        &self.connections[self.plan.clients as usize..]
    }

    async fn create_stream(&self) -> Result<()> {
        if !self.stores() {
            return Ok(());
        }
        let mut patch = Patch::default();
        patch.push("storage", json!(self.plan.storage));
        patch.push("num_replicas", json!(self.plan.replicas));
        if matches!(self.plan.work, Work::Consume { work_queue: true }) {
            patch.push("retention", json!("workqueue"));
        }
        let config = if self.is_bucket() {
            BucketKind::KeyValue.new_config(&self.plan.name, &patch)?
        } else {
            patch.push("subjects", json!([self.filter()]));
            stream::new_config(&self.plan.name, &patch)
        };
        self.control().create_stream(&self.stream(), &config).await.map(drop)
    }

    async fn fill(&self, load: &Load, messages: u64) -> Result<()> {
        let meter = &Meter::default();
        let exchange = Exchange { load, window: self.plan.roomy_batch(), is_stored: true, meter };
        let fill =
            each(&self.connections[..1], |_, connection| exchange.run(connection, 0..messages));
        meter.time(self, messages, fill).await.map(drop)
    }

    async fn exchange(&self, load: &Load, is_stored: bool) -> Result<Measurement> {
        let (plan, meter) = (self.plan, &Meter::default());
        let exchange = Exchange { load, window: plan.batch(), is_stored, meter };
        let work = each(self.clients(), |index, client| exchange.run(client, plan.share(index)));
        meter.time(self, plan.messages, work).await
    }

    async fn request(&self, load: &Load) -> Result<Measurement> {
        let [responder] = self.listeners() else { return self.exchange(load, false).await };
        let requests = subscribe(responder, &self.filter()).await?;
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
        let fan_out = &FanOut::new(load, meter, plan.batch(), subscriptions.len());
        let listeners = self.listeners().iter().zip(subscriptions).enumerate();
        let receivers = listeners.map(|(index, (connection, messages))| async move {
            connection.guard(fan_out.receive(index, connection, messages, plan.messages)).await?
        });
        let senders =
            each(self.clients(), |index, client| fan_out.publish(client, plan.share(index)));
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
        self.control().note(format!("Subscribing to {}", plan.subject));
        self.connections[0].guard(Pin::new(&mut subscriptions[0]).peek()).await?;
        let counters =
            self.clients().iter().zip(subscriptions).map(|(client, messages)| async move {
                client.guard(fan_out::count(client, messages, plan.messages, meter)).await?
            });
        meter.time(self, plan.messages.saturating_mul(plan.clients), try_join_all(counters)).await
    }

    async fn consume(&self, load: &Load) -> Result<Measurement> {
        let (plan, meter, stream) = (self.plan, &Meter::default(), self.stream());
        self.fill(load, plan.messages).await?;
        let config = json!({
            "durable_name": "bench", "ack_policy": "explicit", "ack_wait": HOUR,
            // Room for the open pulls, and as much again for acknowledgements on their way.
            "max_ack_pending": 2 * OPEN_PULLS * plan.batch() * plan.clients,
            "max_waiting": 2 * OPEN_PULLS * plan.clients,
        });
        self.control().create_consumer(&stream, "bench", &config).await?;
        let pull = Pull {
            consumer: format!("{stream}.bench"),
            unclaimed: Cell::new(plan.messages),
            batch: plan.batch(),
            acknowledges: true,
            meter,
        };
        let work = each(self.clients(), |_, client| pull.run(client));
        let measured = meter.time(self, plan.messages, work).await?;
        let consumer = self.control().consumer(&stream, "bench").await?;
        match consumer.json["num_ack_pending"].as_u64() {
            Some(0) => Ok(measured),
            _ => Err(Error::failed("the broker did not take every acknowledgement")),
        }
    }

    async fn replay(&self, load: &Load, one_subject: bool) -> Result<Measurement> {
        let (plan, meter, stream) = (self.plan, &Meter::default(), self.stream());
        self.fill(load, plan.messages).await?;
        let wanted = plan.messages.div_ceil(if one_subject { plan.subjects } else { 1 });
        let read = async |index: usize, client: &Connection| {
            let name = format!("bench-{index}");
            let mut config = json!({
                "name": name, "ack_policy": "none", "mem_storage": true, "num_replicas": 1,
                "inactive_threshold": HOUR,
            });
            if one_subject {
                config["filter_subject"] = json!(load.subject(0));
            }
            client.create_consumer(&stream, &name, &config).await?;
            let (consumer, unclaimed) = (format!("{stream}.{name}"), Cell::new(wanted));
            Pull { consumer, unclaimed, batch: plan.batch(), acknowledges: false, meter }
                .run(client)
                .await
        };
        let work = each(self.clients(), read);
        meter.time(self, wanted.saturating_mul(plan.clients), work).await
    }
}
