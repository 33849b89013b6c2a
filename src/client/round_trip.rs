//! Proof that the server has read what was sent.
//!
//! async-nats's `flush` only empties a buffer, and a message to ourselves would be seen by every
//! wildcard subscriber and stream. Draining a subscription does send a PING, but does not wait for
//! the PONG, so this counts the bytes that come back.

use std::sync::atomic::Ordering;

use futures_util::StreamExt;

use super::Connection;
use crate::error::Result;

/// Ends the probe's subject. Not being allowed to subscribe to it does no harm.
pub(super) const PROBE_TOKEN: &str = "natsy-probe";
const PONG_LENGTH: u64 = b"PONG\r\n".len() as u64;
/// Two such frames can be keep-alives: the answer to the client's first, and the server's own.
const PONGS_NEEDED: u64 = 3;

impl Connection {
    /// Returns once the server has read everything published so far, with any refusal of it.
    pub async fn confirm_published(&self) -> Result<()> {
        self.round_trip(false).await
    }

    /// Returns once the server has the subscriptions just made, with any refusal of them.
    pub async fn confirm_subscribed(&self) -> Result<()> {
        self.round_trip(true).await
    }

    async fn round_trip(&self, message_is_proof: bool) -> Result<()> {
        let statistics = self.client.statistics();
        let bytes = || statistics.in_bytes.load(Ordering::Relaxed);
        let messages = || statistics.in_messages.load(Ordering::Relaxed);
        let subject = format!("{}.{PROBE_TOKEN}", self.client.new_inbox());
        // PONGs that an earlier round trip may have left on their way prove nothing now.
        let needed = self.unanswered_pings.get() + PONGS_NEEDED;
        let (mut pongs, mut pings_to_send, messages_before) = (0, needed, messages());
        let exchange = async {
            let mut probe = self.client.subscribe(subject).await.ok()?;
            let mut before = bytes();
            while pongs < needed && !(message_is_proof && messages() > messages_before) {
                for _ in 0..std::mem::take(&mut pings_to_send) {
                    probe.drain().await.ok()?;
                    self.unanswered_pings.update(|pings| pings + 1);
                }
                // The probe ends when the connection next reads, which is usually the PONGs.
                probe.next().await;
                while bytes() == before {
                    tokio::time::sleep(std::time::Duration::from_millis(1)).await;
                }
                let read = bytes() - before;
                before += read;
                let frames = read / PONG_LENGTH;
                if read.is_multiple_of(PONG_LENGTH)
                    && frames < self.unanswered_pings.get() + PONGS_NEEDED
                {
                    pongs += frames;
                    self.unanswered_pings.update(|pings| pings.saturating_sub(frames));
                } else {
                    // Something else came, and any PONGs with it cannot be counted.
                    pings_to_send = (needed - pongs).min(frames);
                }
            }
            Some(())
        };
        self.guard_briefly(exchange).await?.ok_or_else(|| self.lost())?;
        // A refusal came before the PONG, but reaches us through another task.
        tokio::task::yield_now().await;
        self.take_refusal().map_or(Ok(()), Err)
    }
}
