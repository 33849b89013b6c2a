//! The messages that hold up a consumer's ack floor.

use super::Consumer;
use super::redelivery::due;
use crate::protocol::api::{PendingMessage, Time};

impl Consumer {
    /// The first `limit` of them from sequence `from` on.
    pub fn pending_from(&self, from: u64, limit: usize) -> Vec<PendingMessage> {
        let awaited = self.cursor.pending().range(from..).map(|(&seq, unacked)| {
            let due = Some(Time(due(self.config(), unacked)));
            PendingMessage { seq, deliveries: unacked.deliveries, due }
        });
        let exhausted = self.cursor.exhausted().range(from..);
        let exhausted =
            exhausted.map(|(&seq, &deliveries)| PendingMessage { seq, deliveries, due: None });
        let mut messages: Vec<_> = awaited.take(limit).chain(exhausted.take(limit)).collect();
        messages.sort_by_key(|message| message.seq);
        messages.truncate(limit);
        messages
    }
}
