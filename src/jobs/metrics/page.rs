//! Serves the metrics over HTTP, measured anew for each request.

use std::io;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;

use crate::error::Result;
use crate::output::escape;
use crate::protocol::http::{LONGEST_REQUEST, REQUEST_TIME, RESPONSE_TIME, Request};
use crate::protocol::metrics::{CONTENT_TYPE, Gauges};

const MOST_AT_ONCE: usize = 16;
const ACCEPT_PAUSE: Duration = Duration::from_millis(20);

/// Runs until it is dropped.
pub async fn serve(
    listener: TcpListener,
    tls: Option<TlsAcceptor>,
    measure: impl AsyncFn() -> Result<Gauges>,
) {
    // One at a time, so that many scrapers cannot multiply the load on the broker.
    let measure = Mutex::new(measure);
    let accepted = stream::repeat(()).then(|()| listener.accept());
    let answer = async |accepted: io::Result<(TcpStream, _)>| match accepted {
        // A scraper that goes away is its own concern.
        Ok((socket, _)) => match &tls {
            None => drop(answer(socket, &measure).await),
            Some(tls) => {
                if let Ok(Ok(socket)) = timeout(REQUEST_TIME, tls.accept(socket)).await {
                    drop(answer(socket, &measure).await);
                }
            }
        },
        // Out of descriptors, or a client that left already.
        Err(_) => sleep(ACCEPT_PAUSE).await,
    };
    accepted.for_each_concurrent(MOST_AT_ONCE, answer).await;
}

async fn answer(
    mut socket: impl AsyncRead + AsyncWrite + Unpin,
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
            Ok(gauges) => (200, gauges.text()),
            Err(error) => (503, escape(&error.message) + "\n"),
        },
        _ => (404, "natsy answers GET /metrics\n".into()),
    };
    let (head, body) = request.response(status, CONTENT_TYPE, &body);
    let write = async {
        socket.write_all((head + body).as_bytes()).await?;
        socket.shutdown().await
    };
    timeout(RESPONSE_TIME, write).await?
}
