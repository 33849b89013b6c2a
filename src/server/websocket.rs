//! The NATS protocol over WebSocket: the HTTP upgrade, and frames as a stream of bytes.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bytes::{Buf, Bytes};
use futures_util::{SinkExt, StreamExt};
use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio_websockets::{Limits, Message, ServerBuilder, WebSocketStream};

use super::config::LARGEST_PAYLOAD;
use crate::protocol::wire::Connect;

/// A browser sends all of a site's cookies.
const LONGEST_REQUEST: usize = 64 << 10;
const MOST_HEADERS: usize = 128;
/// A frame is read whole, so a stranger may send only a small one.
const LARGEST_FRAME_BEFORE_LOGIN: usize = 256 << 10;
/// A client puts all that it has queued in one frame.
const LARGEST_FRAME: usize = 2 * LARGEST_PAYLOAD;
const LARGEST_WRITE: usize = 64 << 10;
/// RFC 6455 has it appended to the client's key.
const KEY_SUFFIX: &str = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

/// The scheme, host and port of a web page.
#[derive(Clone, PartialEq, Eq)]
pub struct Origin(url::Origin);

impl Origin {
    pub fn parse(text: &str) -> Option<Self> {
        let url = url::Url::parse(text).ok()?;
        matches!(url.scheme(), "http" | "https").then(|| Self(url.origin()))
    }
}

/// How a port turns an HTTP request into a WebSocket.
#[derive(Clone)]
pub struct Upgrade {
    /// If there are any, only their pages may connect.
    pub origins: Vec<Origin>,
    pub is_same_origin_only: bool,
    pub timeout: Option<Duration>,
    /// In place of the server's.
    pub auth_timeout: Option<Duration>,
    /// Lines to add to the response.
    pub headers: String,
    /// The names of the cookies that can hold credentials, or nothing.
    pub user_cookie: String,
    pub password_cookie: String,
    pub token_cookie: String,
}

/// An HTTP status, and why.
type Refusal = (&'static str, &'static str);

const BAD_REQUEST: Refusal = ("400 Bad Request", "this port takes WebSocket connections");

impl Upgrade {
    /// Answers the client's request. Gives the credentials in its cookies, or why it was refused.
    pub(super) async fn answer(
        &self,
        socket: &mut (impl AsyncRead + AsyncWrite + Unpin),
        is_tls: bool,
    ) -> io::Result<Result<Connect, &'static str>> {
        let (mut input, mut searched) = (Vec::with_capacity(1024), 0);
        while input.len() <= LONGEST_REQUEST
            && memchr::memmem::find(&input[searched..], b"\r\n\r\n").is_none()
        {
            searched = input.len().saturating_sub(3);
            if socket.read_buf(&mut input).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let (response, outcome) = match self.check(&input, is_tls) {
            Ok((accept, cookies)) => {
                let fields = format!(
                    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: {accept}"
                );
                (
                    format!("HTTP/1.1 101 Switching Protocols\r\n{fields}\r\n{}\r\n", self.headers),
                    Ok(cookies),
                )
            }
            Err((status, why)) => {
                let fields = format!(
                    "Sec-WebSocket-Version: 13\r\nConnection: close\r\nContent-Length: {}",
                    why.len()
                );
                (format!("HTTP/1.1 {status}\r\n{fields}\r\n\r\n{why}"), Err(why))
            }
        };
        socket.write_all(response.as_bytes()).await?;
        socket.flush().await?;
        Ok(outcome)
    }

    /// Gives the answer to the request's key, and the credentials in its cookies.
    fn check(&self, input: &[u8], is_tls: bool) -> Result<(String, Connect), Refusal> {
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        // A client must wait for the answer before it sends frames.
        if request.parse(input) != Ok(httparse::Status::Complete(input.len())) {
            return Err(BAD_REQUEST);
        }
        if ["/leafnode", "/mqtt"].iter().any(|end| request.path.is_some_and(|it| it.ends_with(end)))
        {
            return Err(("404 Not Found", "natsy's broker has no leaf nodes and no MQTT"));
        }
        if request.method != Some("GET") {
            return Err(("405 Method Not Allowed", "the method must be GET"));
        }
        let values = |name: &'static str| {
            let named = request.headers.iter().filter(move |it| it.name.eq_ignore_ascii_case(name));
            named.map(|header| String::from_utf8_lossy(header.value))
        };
        let lists = |name, wanted| {
            values(name)
                .any(|list| list.split(',').any(|it| it.trim().eq_ignore_ascii_case(wanted)))
        };
        let is_upgrade = lists("Upgrade", "websocket")
            && lists("Connection", "Upgrade")
            && lists("Sec-WebSocket-Version", "13");
        let is_key = |key: &str| BASE64_STANDARD.decode(key).is_ok_and(|key| key.len() == 16);
        let key = values("Sec-WebSocket-Key").find(|key| is_upgrade && is_key(key));
        let (key, host) = key.zip(values("Host").next()).ok_or(BAD_REQUEST)?;
        // Only browsers name an origin, and only they need to be held to one.
        if let Some(origin) = values("Origin").chain(values("Sec-WebSocket-Origin")).next() {
            let own = Origin::parse(&format!("http{}://{host}", if is_tls { "s" } else { "" }));
            let origin = Origin::parse(&origin);
            let is_listed =
                self.origins.is_empty() || origin.iter().any(|it| self.origins.contains(it));
            if !is_listed || (self.is_same_origin_only && (origin.is_none() || origin != own)) {
                return Err(("403 Forbidden", "origin not allowed"));
            }
        }
        let cookie = |wanted: &str| {
            values("Cookie").filter(|_| !wanted.is_empty()).find_map(|cookies| {
                let mut pairs = cookies.split(';').filter_map(|pair| pair.trim().split_once('='));
                pairs
                    .find(|(name, _)| *name == wanted)
                    .map(|(_, it)| it.trim_matches('"').to_owned())
            })
        };
        let cookies = Connect {
            user: cookie(&self.user_cookie),
            pass: cookie(&self.password_cookie),
            auth_token: cookie(&self.token_cookie),
            ..Connect::default()
        };
        let accept = digest(&SHA1_FOR_LEGACY_USE_ONLY, format!("{key}{KEY_SUFFIX}").as_bytes());
        Ok((BASE64_STANDARD.encode(accept), cookies))
    }
}

/// The bytes in a WebSocket's frames. Where one frame ends means nothing.
pub(super) struct Frames<S> {
    frames: WebSocketStream<S>,
    unread: Bytes,
    /// Nothing more is read until the pong is out, or pongs could pile up without bound.
    owes_pong: bool,
}

impl<S: AsyncRead + AsyncWrite + Unpin> Frames<S> {
    pub fn new(socket: S) -> Self {
        let limits = Limits::default().max_payload_len(Some(LARGEST_FRAME_BEFORE_LOGIN));
        let frames = ServerBuilder::new().limits(limits).serve(socket);
        Self { frames, unread: Bytes::new(), owes_pong: false }
    }

    pub fn allow_large_frames(&mut self) {
        self.frames.limits_mut().set_max_payload_len(Some(LARGEST_FRAME));
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> AsyncRead for Frames<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        while self.unread.is_empty() {
            if self.owes_pong {
                ready!(self.as_mut().poll_flush(context))?;
                self.owes_pong = false;
            }
            match ready!(self.frames.poll_next_unpin(context))
                .transpose()
                .map_err(io::Error::other)?
            {
                Some(data) if data.is_binary() || data.is_text() => {
                    self.unread = data.into_payload().into()
                }
                Some(control) => self.owes_pong = control.is_ping(),
                None => return Poll::Ready(Ok(())),
            }
        }
        let count = self.unread.len().min(buffer.remaining());
        buffer.put_slice(&self.unread[..count]);
        self.unread.advance(count);
        Poll::Ready(Ok(()))
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> AsyncWrite for Frames<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        ready!(self.frames.poll_ready_unpin(context)).map_err(io::Error::other)?;
        let part = &bytes[..bytes.len().min(LARGEST_WRITE)];
        let sent = self.frames.start_send_unpin(Message::binary(Bytes::copy_from_slice(part)));
        Poll::Ready(sent.map(|()| part.len()).map_err(io::Error::other))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.frames.poll_flush_unpin(context).map_err(io::Error::other)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.frames.poll_close_unpin(context).map_err(io::Error::other)
    }
}
