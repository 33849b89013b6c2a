//! How `natsy serve` gets the store from a shared broker.

use std::io;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use super::lock::{Lock, StoreFolder};
use super::{Endpoint, Error};
use crate::server::RETIRE_SUBJECT;

const LONGEST_INFO: u64 = 8192;

/// Asks a shared broker to end, and tries for the lock before its clients can start another.
pub(super) async fn take_over(
    folder: &StoreFolder,
    endpoint: &Endpoint,
) -> Result<Option<Lock>, Error> {
    let _ = ask_to_retire(endpoint).await;
    loop {
        let lock = folder.try_lock()?;
        if lock.is_some()
            || folder.address().is_none_or(|address| address.endpoint.nonce != endpoint.nonce)
        {
            return if lock.is_some() { Ok(lock) } else { folder.try_lock() };
        }
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
}

async fn ask_to_retire(endpoint: &Endpoint) -> io::Result<()> {
    let mut socket = TcpStream::connect(endpoint.address).await?;
    let mut line = String::new();
    BufReader::new((&mut socket).take(LONGEST_INFO)).read_line(&mut line).await?;
    let info: Value = serde_json::from_str(line.trim_start_matches("INFO"))?;
    if info["nonce"] == *endpoint.nonce {
        let connect = json!({"verbose": false, "auth_token": endpoint.token});
        socket
            .write_all(format!("CONNECT {connect}\r\nPUB {RETIRE_SUBJECT} 0\r\n\r\n").as_bytes())
            .await?;
    }
    Ok(())
}
