//! Reads a stream in order without consuming it, across restarts and elections.

use std::collections::VecDeque;

use super::{Cursor, Reader, Received, Start};
use crate::client::{Connection, Outage, is_passing};
use crate::error::Result;
use crate::protocol::api::StreamInfo;

pub struct Replay {
    connection: Connection,
    cursor: Cursor,
}

impl Replay {
    /// No `filters` means every subject.
    pub async fn open(
        connection: Connection,
        stream: &StreamInfo,
        filters: &[String],
        start: Start,
        stop_at_end: bool,
    ) -> Result<Self> {
        let cursor = Cursor::open(&connection, stream, filters, start, stop_at_end).await?;
        Ok(Self { connection, cursor })
    }

    pub fn use_direct_gets(&mut self, stream: &StreamInfo) -> Result<()> {
        self.cursor.use_direct_gets(&self.connection, stream)
    }
}

impl Reader for Replay {
    const MAY_READ_AHEAD: bool = true;

    fn ready(&mut self) -> &mut VecDeque<Received> {
        &mut self.cursor.ready
    }

    async fn fill(&mut self, wanted: u64) -> Result<bool> {
        let (Self { connection, cursor }, mut outage) = (self, Outage::default());
        while cursor.ready.is_empty() {
            match cursor.advance(connection, wanted).await {
                Ok(true) if cursor.stop_at_end => return Ok(false),
                Ok(_) => {}
                Err(mut error) => {
                    // Only a reader that follows the stream waits for it without end.
                    if cursor.stop_at_end && is_passing(&error) {
                        error = outage.admit(&connection.target, error)?;
                    }
                    connection.recover(error).await?;
                    cursor.forget_consumer();
                }
            }
        }
        Ok(true)
    }

    async fn finish(mut self) -> Result<()> {
        self.cursor.delete_consumer(&self.connection).await;
        self.connection.close().await
    }
}
