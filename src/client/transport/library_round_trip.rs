//! Proof, through async-nats, that the server has read what was sent.
//!
//! async-nats's `flush` only empties a buffer, and a message to ourselves would be seen by every
//! wildcard subscriber and stream. Draining a subscription does send a PING, but does not wait for
//! the PONG, so this counts the bytes that come back.

use std::sync::atomic::Ordering;

use futures_util::StreamExt;

use super::Closed;
use super::library::Client;

/// Ends the probe's subject. Not being allowed to subscribe to it does no harm.
pub(super) const PROBE_TOKEN: &str = "natsy-probe";
const PONG_LENGTH: u64 = b"PONG\r\n".len() as u64;
/// Two such frames can be keep-alives: the answer to the client's first, and the server's own.
const PONGS_NEEDED: u64 = 3;

impl Client {
    pub async fn round_trip(&self, message_is_proof: bool) -> Result<(), Closed> {
        let statistics = self.inner.statistics();
        let bytes = || statistics.in_bytes.load(Ordering::Relaxed);
        let messages = || statistics.in_messages.load(Ordering::Relaxed);
        let subject = format!("{}.{PROBE_TOKEN}", self.inner.new_inbox());
        // PONGs that an earlier round trip may have left on their way prove nothing now.
        let needed = self.unanswered_pings.get() + PONGS_NEEDED;
        let (mut pongs, mut pings_to_send, messages_before) = (0, needed, messages());
        let exchange = async {
            let mut probe = self.inner.subscribe(subject).await.ok()?;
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
        exchange.await.ok_or(Closed)?;
        // A refusal came before the PONG, but reaches us through another task.
        tokio::task::yield_now().await;
        Ok(())
    }
}
