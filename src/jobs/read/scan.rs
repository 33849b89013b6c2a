//! Reads a stream to its end, through restarts and elections.

use super::{Cursor, Start};
use crate::client::{Connection, Outage};
use crate::error::Result;
use crate::protocol::api::StreamInfo;
use crate::protocol::message::Message;

/// Without `bodies`, a message may have its size in a header instead.
pub async fn scan(
    connection: &Connection,
    stream: &StreamInfo,
    filter: &str,
    start: Start,
    bodies: bool,
    mut visit: impl FnMut(Message),
) -> Result<()> {
    let mut cursor = Cursor::open(connection, stream, &[filter.into()], start, true).await?;
    cursor.headers_only = !bodies;
    let mut outage = Outage::default();
    loop {
        match cursor.advance(connection, u64::MAX).await {
            Ok(true) => break,
            Ok(false) if cursor.ready.is_empty() => {}
            Ok(false) => {
                cursor.ready.drain(..).for_each(|received| visit(received.message));
                outage = Outage::default();
            }
            Err(error) => {
                outage.wait(connection, error).await?;
                cursor.forget_consumer();
            }
        }
    }
    cursor.delete_consumer(connection).await;
    Ok(())
}
