//! Serves the metrics over HTTP, measured anew for each request.

use std::io;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use crate::error::Result;
use crate::output::escape;
use crate::output::prometheus::{CONTENT_TYPE, Gauges};
use crate::protocol::http::{LONGEST_REQUEST, REQUEST_TIME, Request};

const MOST_AT_ONCE: usize = 16;
/// A scraper that stops reading gives up its place after this long.
const RESPONSE_TIME: Duration = Duration::from_secs(30);
const ACCEPT_PAUSE: Duration = Duration::from_millis(20);

/// Runs until it is dropped.
pub async fn serve(listener: TcpListener, measure: impl AsyncFn() -> Result<Gauges>) {
    // One at a time, so that many scrapers cannot multiply the load on the broker.
    let measure = Mutex::new(measure);
    let accepted = stream::repeat(()).then(|()| listener.accept());
    let answer = async |accepted: io::Result<(TcpStream, _)>| match accepted {
        // A scraper that goes away is its own concern.
        Ok((socket, _)) => drop(answer(socket, &measure).await),
        // Out of descriptors, or a client that left already.
        Err(_) => sleep(ACCEPT_PAUSE).await,
    };
    accepted.for_each_concurrent(MOST_AT_ONCE, answer).await;
}

async fn answer(
    mut socket: TcpStream,
    measure: &Mutex<impl AsyncFn() -> Result<Gauges>>,
) -> io::Result<()> {
    let read = async {
        let mut lines = BufReader::new((&mut socket).take(LONGEST_REQUEST)).lines();
        let request = Request(lines.next_line().await?.unwrap_or_default());
        while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
        io::Result::Ok(request)
    };
    let request = timeout(REQUEST_TIME, read).await??;
    let (status, body) = match request.path() {
        Some("/" | "/metrics") => match (*measure.lock().await)().await {
            Ok(gauges) => ("200 OK", gauges.text()),
            Err(error) => ("503 Service Unavailable", escape(&error.message) + "\n"),
        },
        _ => ("404 Not Found", "natsy answers GET /metrics\n".into()),
    };
    let response = request.response(status, CONTENT_TYPE, &body);
    timeout(RESPONSE_TIME, socket.write_all(response.as_bytes())).await?
}
