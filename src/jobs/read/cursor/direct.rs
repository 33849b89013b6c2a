//! Reading a stream with direct gets, a batch at a time. It needs no consumer.

use tokio::time::sleep;

use super::Cursor;
use super::gets::POLL_PAUSE;
use crate::client::Connection;
use crate::error::{Error, Kind, Result, shell_word};
use crate::jobs::read::Received;
use crate::protocol::api::StreamInfo;
use crate::protocol::subject;

const MAX_BATCH: u64 = 1000;

impl Cursor {
    pub fn use_direct_gets(&mut self, connection: &Connection, stream: &StreamInfo) -> Result<()> {
        connection.require(11, "reading by direct gets")?;
        if !stream.config.allow_direct {
            let name = shell_word(&self.stream);
            return Err(Error::new(
                Kind::Conflict,
                format!("stream {name} does not allow direct gets"),
            )
            .hint(format!("leave out --direct, or `natsy stream edit {name} --allow-direct`")));
        }
        self.is_direct = true;
        Ok(())
    }

    /// Gives whether the end was reached.
    pub(super) async fn get_batch(&mut self, connection: &Connection, wanted: u64) -> Result<bool> {
        if self.stop_at_end && self.next_seq > self.end {
            return Ok(true);
        }
        let (filter, count) = match &self.filters[..] {
            [only] => (&**only, wanted.min(MAX_BATCH)),
            _ => (">", MAX_BATCH),
        };
        let batch = connection.direct_batch(&self.stream, filter, self.next_seq, count).await?;
        let Some(last) = batch.last() else {
            // The replica that answered may be behind, so the end is the leader's to tell.
            if self.stop_at_end
                && self.is_replicated
                && let Some(message) = self.next_stored(connection).await?
            {
                self.next_seq = message.seq().saturating_add(1);
                self.ready.push_back(Received { message, ack: None });
                return Ok(false);
            }
            if !self.stop_at_end {
                sleep(POLL_PAUSE).await;
            }
            return Ok(true);
        };
        self.next_seq = last.seq().saturating_add(1);
        let is_chosen =
            |name: &str| self.filters.len() == 1 || subject::selects(&self.filters, name);
        let chosen = batch.into_iter().filter(|message| is_chosen(&message.subject));
        self.ready.extend(chosen.map(|message| Received { message, ack: None }));
        Ok(false)
    }
}
