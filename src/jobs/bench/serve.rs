//! Answering the requests of a benchmark that runs elsewhere.

use std::pin::Pin;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::{select_all, try_join_all};
use futures_util::stream::Peekable;
use tokio::time::{Instant, sleep};

use super::meter::Meter;
use super::{Bench, Load, Measurement, send};
use crate::client::{Connection, Subscription};
use crate::error::Result;

/// The one that services use, so that this shares the work with `nats bench service serve`.
const QUEUE: &str = "q";
/// No timer is shorter, so shorter delays are added up.
const SHORTEST_SLEEP: Duration = Duration::from_millis(1);

impl Bench<'_> {
    /// The clock starts with the first request.
    pub(super) async fn serve(&self, load: &Load, delay: Duration) -> Result<Measurement> {
        let (plan, meter, mut all) = (self.plan, &Meter::default(), Vec::new());
        for client in self.clients() {
            all.push(client.subscribe(&plan.subject, Some(QUEUE)).await?.peekable());
            client.confirm_subscribed().await?;
        }
        self.control().note(format!("Listening on {}", plan.subject));
        self.control().guard(select_all(all.iter_mut().map(|it| Pin::new(it).peek()))).await?;
        let answer = async |client: &Connection, mut requests: Peekable<Subscription>| {
            let (mut owed, mut slept) = (Duration::ZERO, Duration::ZERO);
            while meter.messages() < plan.messages {
                let request = requests.next().await.ok_or_else(|| client.lost())?;
                owed = owed.saturating_add(delay);
                if owed >= slept + SHORTEST_SLEEP {
                    let started = Instant::now();
                    sleep(owed - slept).await;
                    slept += started.elapsed();
                }
                if let Some(reply) = request.reply {
                    send(client, reply, None, load.body.clone()).await?;
                }
                meter.count(1, request.data.len() as u64);
            }
            Ok(())
        };
        let clients = self.clients().iter().zip(all);
        let clients =
            clients.map(|(client, requests)| Box::pin(client.guard(answer(client, requests))));
        // The client that answers the last request ends the run.
        let work = async {
            let answered: Result<()> = select_all(clients).await.0?;
            answered
                .and(try_join_all(self.clients().iter().map(Connection::confirm_published)).await)
        };
        meter.time(self, plan.messages, work).await
    }
}
