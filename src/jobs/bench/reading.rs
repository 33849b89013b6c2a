//! The benchmarks that read a stream: through a consumer, in order, or by direct gets.

use std::cell::Cell;
use std::time::Instant;

use serde_json::{Value, json};

use super::meter::Meter;
use super::pull::{OPEN_PULLS, Pull};
use super::workloads::each;
use super::{Bench, Consuming, Load, Measurement};
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::protocol::api::{AckPolicy, Retention};

/// Longer than a run, so that nothing is delivered twice or removed as idle.
const HOUR: i64 = 3_600_000_000_000;
/// What `nats bench` calls the consumer that it makes for a run.
const DEFAULT_CONSUMER: &str = "nats-bench";

fn with_filters(mut config: Value, filters: &[String]) -> Value {
    match filters {
        [] => {}
        [only] => config["filter_subject"] = json!(only),
        many => config["filter_subjects"] = json!(many),
    }
    config
}

impl Bench<'_> {
    /// Refuses what reading through a consumer of the run's own would get wrong, or destroy.
    async fn check_readable(&self) -> Result<()> {
        if self.plan.filters.len() > 1 {
            self.control().require(10, "more than one --filter")?;
        }
        let name = self.stream();
        if self.plan.kept.is_some()
            && self.control().stream(&name).await?.config.retention != Retention::Limits
        {
            return Err(Error::new(Kind::Conflict, format!("reading stream {name} would remove its messages"))
                .hint("`natsy bench js consume --consumer NAME` uses them up through a consumer that you name"));
        }
        Ok(())
    }

    /// Gives the name of the consumer to read through, and its policy.
    async fn consumer(&self, consuming: &Consuming) -> Result<(String, AckPolicy)> {
        let (plan, stream) = (self.plan, self.stream());
        if let Some(name) = consuming.consumer.as_ref().filter(|name| *name != DEFAULT_CONSUMER) {
            let policy = self.control().consumer(&stream, name).await?.config.ack_policy;
            if consuming.acks.is_some_and(|wanted| wanted != policy) || !plan.filters.is_empty() {
                return Err(Error::new(
                    Kind::Conflict,
                    format!("consumer {name} has its own ack policy and filter"),
                )
                .hint("leave out --acks and --filter"));
            }
            return Ok((name.clone(), policy));
        }
        self.check_readable().await?;
        let policy = consuming.acks.unwrap_or(AckPolicy::Explicit);
        let mut config = json!({
            "durable_name": plan.name, "ack_policy": policy, "max_waiting": 2 * OPEN_PULLS * plan.clients,
        });
        if policy != AckPolicy::None {
            config["ack_wait"] = json!(HOUR);
            // Room for the open pulls, and as much again for acknowledgements on their way.
            config["max_ack_pending"] = json!(2 * OPEN_PULLS * plan.batch() * plan.clients);
        }
        self.control()
            .create_consumer(&stream, &plan.name, &with_filters(config, &plan.filters))
            .await?;
        Ok((plan.name.clone(), policy))
    }

    pub(super) async fn consume(&self, load: &Load, consuming: &Consuming) -> Result<Measurement> {
        let (plan, meter, stream) = (self.plan, &Meter::default(), self.stream());
        self.fill(load, plan.messages).await?;
        let (name, acks) = self.consumer(consuming).await?;
        if consuming.confirms_each && acks == AckPolicy::None {
            return Err(Error::usage("--doubleack needs a consumer that takes acknowledgements"));
        }
        let pull = Pull {
            consumer: format!("{stream}.{name}"),
            unclaimed: Cell::new(plan.messages),
            batch: plan.batch(),
            open_pulls: if consuming.pulls_ahead { OPEN_PULLS } else { 1 },
            acks,
            confirms_each: consuming.confirms_each,
            is_private: false,
            meter,
        };
        let work = each(self.clients(), |_, client| pull.run(client, plan.pacer()));
        let measured = meter.time(self, plan.messages, work).await?;
        // A client whose last acknowledgement was not confirmed can end just before it is taken.
        let look = async || {
            Ok((self.control().consumer(&stream, &name).await?.num_ack_pending == 0).then_some(()))
        };
        if name == plan.name && look().await?.is_none() {
            let otherwise = "the broker did not take every acknowledgement".into();
            crate::jobs::cluster::wait_for(self.control(), 1, otherwise, look).await?;
        }
        Ok(measured)
    }

    pub(super) async fn replay(&self, load: &Load, one_subject: bool) -> Result<Measurement> {
        let (plan, meter, stream) = (self.plan, &Meter::default(), self.stream());
        self.fill(load, plan.messages).await?;
        self.check_readable().await?;
        let wanted = plan.messages.div_ceil(if one_subject { plan.subjects } else { 1 });
        let filters =
            if one_subject { vec![load.subject(0).to_string()] } else { plan.filters.clone() };
        let read = async |index: usize, client: &Connection| {
            let name = format!("{}-{index}", plan.name);
            let config = json!({
                "name": name, "ack_policy": "none", "mem_storage": true, "num_replicas": 1,
                "inactive_threshold": HOUR,
            });
            client.create_consumer(&stream, &name, &with_filters(config, &filters)).await?;
            let pull = Pull {
                consumer: format!("{stream}.{name}"),
                unclaimed: Cell::new(wanted),
                batch: plan.batch(),
                open_pulls: OPEN_PULLS,
                acks: AckPolicy::None,
                confirms_each: false,
                is_private: true,
                meter,
            };
            pull.run(client, plan.pacer()).await
        };
        let work = each(self.clients(), read);
        meter.time(self, wanted.saturating_mul(plan.clients), work).await
    }

    /// Each client gets its share of the messages, from the stream's start.
    pub(super) async fn get_directly(&self, load: &Load) -> Result<Measurement> {
        let (plan, meter, stream) = (self.plan, &Meter::default(), &self.stream());
        if plan.batch() > 1 {
            self.control().require(11, "getting a batch")?;
        }
        self.fill(load, plan.messages).await?;
        let filter = plan.filters.first().map_or(">", |it| it);
        let read = async |index: usize, client: &Connection| {
            let (share, mut pacer, mut seq) = (plan.share(index), plan.pacer(), 1);
            let mut left = share.end - share.start;
            while left > 0 {
                let (count, asked) = (pacer.wait(left.min(plan.batch())).await, Instant::now());
                let batch = match plan.batch() {
                    1 => Vec::from_iter(client.direct_message(stream, filter, seq).await?),
                    _ => client.direct_batch(stream, filter, seq, count).await?,
                };
                let last = batch.last().ok_or_else(|| {
                    Error::new(Kind::NotFound, format!("stream {stream} has too few messages"))
                        .hint("lower --msgs")
                })?;
                (seq, left) = (last.seq() + 1, left.saturating_sub(batch.len() as u64));
                meter.count(batch.len() as u64, batch.iter().map(|it| it.data.len() as u64).sum());
                meter.record(asked.elapsed(), 1);
            }
            Ok(())
        };
        meter.time(self, plan.messages, each(self.clients(), read)).await
    }
}
