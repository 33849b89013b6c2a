//! Feeds the local mirrors and sources whose origin is a URL, for as long as the store is served.
//!
//! The broker never dials out. This is a client of the store's owner, and only the owner can give a
//! stream such an origin.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::{AbortHandle, abortable};
use futures_util::stream::FuturesUnordered;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout_at};

use crate::client::{Connection, Target};
use crate::error::{Error, Kind, Result};
use crate::jobs::read::{Reader, Replay, Start};
use crate::output::Ui;
use crate::protocol::api::{Link, LinkReport};
use crate::protocol::message::Message;
use crate::protocol::subject;

/// How often an origin is asked how it is, and how long a failed link rests.
const PULSE: Duration = Duration::from_secs(1);
const BATCH_MESSAGES: u64 = 2000;

pub struct Links<'a, C> {
    pub store: &'a Target,
    /// Opens a connection to the store or to an origin.
    pub connect: C,
    pub ui: &'a Ui,
}

impl<C: AsyncFn(&Target) -> Result<Connection>> Links<'_, C> {
    pub async fn run(&self) -> Infallible {
        loop {
            let Err(error) = self.watch().await;
            // The broker is in this process, and cuts connections only under chaos.
            if error.kind != Kind::Connection {
                self.ui.note(format!("Cannot look for streams that follow other servers: {error}"));
            }
            sleep(PULSE).await;
        }
    }

    /// Starts and stops links as streams come, change and go. It asks only on the owner's subjects,
    /// which a subscriber to `>` does not see.
    async fn watch(&self) -> Result<Infallible> {
        let store = (self.connect)(self.store).await?;
        let mut advisories = store.subscribe("$JS.EVENT.ADVISORY.STREAM.*.*", None).await?;
        let linked = store.links(None).await?.into_iter().map(|link| link.stream);
        let mut changed = BTreeSet::from_iter(linked);
        let mut started = HashMap::<String, (Vec<Link>, Vec<AbortHandle>)>::new();
        let mut running = FuturesUnordered::new();
        loop {
            while let Some(name) = changed.pop_first() {
                let links = store.links(Some(&name)).await?;
                if started.get(&name).map_or(links.is_empty(), |(old, _)| *old == links) {
                    continue;
                }
                started.remove(&name).iter().flat_map(|(_, it)| it).for_each(AbortHandle::abort);
                let tasks = links.iter().map(|link| abortable(self.keep(link.clone())));
                let (tasks, handles): (Vec<_>, Vec<_>) = tasks.unzip();
                running.extend(tasks);
                started.insert(name, (links, handles));
            }
            tokio::select! {
                Some(_) = running.next() => {}
                advisory = store.guard(advisories.next()) => {
                    let advisory = advisory?.ok_or_else(|| store.lost())?;
                    changed.extend(advisory.subject.rsplit('.').next().map(String::from));
                }
            }
        }
    }

    async fn keep(&self, link: Link) {
        let mut told = None;
        loop {
            let mut lag = 0;
            let Err(error) = self.follow(&link, &mut lag, &mut told).await;
            if told.replace(error.message.clone()).as_ref() != Some(&error.message) {
                self.ui.note(format!("Stream {} cannot follow {}: {error}", link.stream, link.url));
            }
            if let Ok(store) = (self.connect)(self.store).await {
                let report = LinkReport { origin_created: None, lag, error: Some(error.message) };
                let _ = link.report(&store, report).await;
            }
            sleep(PULSE).await;
        }
    }

    async fn follow(
        &self,
        link: &Link,
        lag: &mut u64,
        told: &mut Option<String>,
    ) -> Result<Infallible> {
        let (target, name) = (self.store.at_known_server(&link.url)?, &link.source.name);
        let (store, asking) = ((self.connect)(self.store).await?, (self.connect)(&target).await?);
        let origin = asking.stream(name).await?;
        let origin_created = Some(origin.created);
        let healthy = |lag| LinkReport { origin_created, lag, error: None };
        // The position is not known yet, and a lag of zero would claim too much.
        let mut position = link.report(&store, healthy(origin.state.messages)).await?;
        let start = match (position, link.source.opt_start_time) {
            (0, Some(time)) => asking.sequence_at(&origin, time).await?,
            _ => link.source.opt_start_seq.max(position + 1),
        };
        let filters = subject::spelled_out(&link.source.filters());
        let reading = (self.connect)(&target).await?;
        let mut replay =
            Replay::open(reading, &origin, &filters, Start::Sequence(start), false).await?;

        position = start - 1;
        loop {
            let now = asking.stream(name).await?;
            if now.created != origin.created {
                return Err(Error::failed(format!("stream {name} was replaced there")));
            }
            *lag = 0;
            for filter in filters.iter().filter(|_| now.state.last_seq > position) {
                if let Some(next) = asking.next_message(name, filter, position + 1).await? {
                    *lag = (now.state.last_seq + 1).saturating_sub(next.seq()).max(*lag);
                }
            }
            link.report(&store, healthy(*lag)).await?;
            let due = Instant::now() + PULSE;
            while let Ok(filled) = timeout_at(due, replay.fill(BATCH_MESSAGES)).await {
                filled?;
                // These may be from a later stream of the origin's name.
                if asking.stream(name).await?.created != origin.created {
                    break;
                }
                let batch: Vec<_> = replay.ready().drain(..).map(|it| it.message).collect();
                position = batch.last().map_or(position, Message::seq);
                store.bring_in(&format!("COPY.{}.{}", link.stream, link.number), &batch).await?;
                if Instant::now() >= due {
                    break;
                }
            }
            if told.take().is_some() {
                self.ui.note(format!("Stream {} follows {} again", link.stream, link.url));
            }
        }
    }
}

impl Link {
    /// Gives the last origin sequence that the stream has.
    async fn report(&self, store: &Connection, report: LinkReport) -> Result<u64> {
        let operation = format!("LINK.{}.{}", self.stream, self.number);
        Ok(store.store_api(&operation, &json!(report)).await?["seq"].as_u64().unwrap_or(0))
    }
}
