//! Reads what a bucket holds now. It waits for nothing new, so it may hold the local store.

use futures_util::StreamExt;
use serde_json::json;

use super::Bucket;
use crate::client::{Connection, arrived};
use crate::error::{Error, Result};
use crate::jobs::read::{Start, from_wire};
use crate::protocol::api::AckSubject;
use crate::protocol::message::{Message, Stored};
use crate::protocol::subject::unique_id;

const MAX_BATCH: usize = 8192;
/// Bounds the memory of one pull, even if every message is as large as it can be.
const MAX_BATCH_BYTES: usize = 32 << 20;

impl Bucket {
    /// Without `bodies`, each message has its size in a header instead.
    pub(super) async fn scan(
        &self,
        connection: &Connection,
        filter: &str,
        start: Start,
        bodies: bool,
        mut visit: impl FnMut(Message),
    ) -> Result<()> {
        let (stream, name, mut config) = (self.stream_name(), unique_id(), start.settings());
        let throw_away = json!({
            "name": name, "filter_subject": filter, "headers_only": !bodies,
            "ack_policy": "none", "mem_storage": true, "num_replicas": 1,
        });
        crate::protocol::api::merge(&mut config, throw_away);
        connection.create_consumer(stream, &name, &config).await?;
        let batch =
            MAX_BATCH_BYTES / if bodies { connection.client.max_payload().max(1) } else { 1 };
        let read = read_all(
            connection,
            &format!("{stream}.{name}"),
            batch.clamp(1, MAX_BATCH),
            &mut visit,
        )
        .await;
        // If this fails, the consumer goes away by itself.
        let _ = connection.delete_consumer(stream, &name).await;
        read
    }
}

async fn read_all(
    connection: &Connection,
    consumer: &str,
    batch: usize,
    visit: &mut impl FnMut(Message),
) -> Result<()> {
    let next = connection.api_subject(&format!("CONSUMER.MSG.NEXT.{consumer}"));
    let inbox = connection.client.new_inbox();
    let mut deliveries = connection.subscribe(&inbox, None).await?;
    let pull = json!({"batch": batch, "no_wait": true}).to_string();
    for received in 0.. {
        if received % batch == 0 {
            connection.send(&next, Some(&inbox), pull.clone().into()).await?;
        }
        let wire = match arrived(&mut deliveries) {
            Some(wire) => wire,
            None => connection
                .guard_briefly(deliveries.next())
                .await?
                .ok_or_else(|| connection.lost())?,
        };
        let ack = match (wire.reply.as_deref().and_then(AckSubject::parse), wire.status) {
            (Some(ack), _) if ack.consumer_seq == received as u64 + 1 => ack,
            (None, Some(status)) if [404, 408].contains(&status.as_u16()) => break,
            _ => return Err(Error::failed("the bucket could not be read whole").hint("try again")),
        };
        let stored = Stored {
            stream: ack.stream.into(),
            seq: ack.stream_seq,
            time: ack.time,
            delivery: None,
        };
        visit(Message { stored: Some(stored), ..from_wire(wire) });
    }
    Ok(())
}
