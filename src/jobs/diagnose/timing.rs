//! How long a broker takes to answer.

use std::time::{Duration, Instant};

use futures_util::StreamExt;

use crate::client::Connection;
use crate::error::Result;
use crate::protocol::subject::unique_id;

pub async fn ping(connection: &Connection) -> Result<Duration> {
    let start = Instant::now();
    connection.confirm_published().await.map(|()| start.elapsed())
}

/// Publishes a message on `subject`, and waits for it to come back.
pub async fn echo(connection: &Connection, subject: &str) -> Result<Duration> {
    let body = format!("natsy check {}", unique_id());
    let subscription = connection.subscribe(subject, None).await?;
    let start = Instant::now();
    connection.send(subject, None, body.clone()).await?;
    let heard = subscription.any(|it| std::future::ready(it.data == body));
    if connection.guard_briefly(heard).await? {
        Ok(start.elapsed())
    } else {
        Err(connection.lost())
    }
}
