//! Opens a socket over TCP, TLS or WebSocket, and logs in.

use std::io;
use std::sync::Arc;

use async_nats::ServerInfo;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use bytes::{Bytes, BytesMut};
use futures_util::{SinkExt, StreamExt, TryStreamExt, future};
use serde_json::json;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpStream, lookup_host};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_util::io::{SinkWriter, StreamReader};

use super::Dial;
use crate::client::connect_failure::ConnectFailure;
use crate::protocol::wire::client_side::{ServerOp, take_server_op};

pub trait Socket: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Socket for T {}

/// The chain that the server showed, its own first.
pub type Certificates = Vec<CertificateDer<'static>>;

/// A connection on which the server has accepted the login.
pub struct Session {
    pub socket: Box<dyn Socket>,
    /// What has been read and not yet parsed.
    pub input: BytesMut,
    pub server: ServerInfo,
    pub has_tls: bool,
    pub certificates: Certificates,
}

pub async fn open(dial: &Dial<'_>) -> Result<Session, ConnectFailure> {
    let (address, mut input) = (dial.server, BytesMut::new());
    let mut socket: Box<dyn Socket> = Box::new(connect(dial).await?);
    let wants_tls = dial.tls.is_some_and(|tls| tls.is_required_by(address));
    let mut has_tls =
        wants_tls && (address.is_websocket() || dial.tls.is_some_and(|tls| tls.is_first));
    let mut certificates = Vec::new();
    if has_tls {
        (socket, certificates) = with_tls(socket, dial).await?;
    }
    if address.is_websocket() {
        socket = with_websocket(socket, dial).await?;
    }
    let mut server = match read(&mut socket, &mut input).await? {
        ServerOp::Info(json) => parse_info(&json)?,
        _ => return Err(ConnectFailure::Other("it did not greet as a NATS server does".into())),
    };
    if !has_tls && !address.is_websocket() && (wants_tls || server.tls_required) {
        if !server.tls_required && !server.tls_available {
            return Err(ConnectFailure::NoTls);
        }
        // Anyone on the way could have written what came before TLS.
        server.connect_urls.clear();
        input.clear();
        ((socket, certificates), has_tls) = (with_tls(socket, dial).await?, true);
    }
    socket.write_all(login_lines(dial, &server, has_tls)?.as_bytes()).await?;
    socket.flush().await?;
    loop {
        match read(&mut socket, &mut input).await? {
            ServerOp::Pong => return Ok(Session { socket, input, server, has_tls, certificates }),
            ServerOp::Info(json) => server = parse_info(&json)?,
            ServerOp::Error(text) => return Err(ConnectFailure::from_text(text)),
            _ => {}
        }
    }
}

fn parse_info(json: &[u8]) -> Result<ServerInfo, ConnectFailure> {
    serde_json::from_slice(json)
        .map_err(|error| ConnectFailure::Other(format!("its greeting is not valid: {error}")))
}

async fn connect(dial: &Dial<'_>) -> Result<TcpStream, ConnectFailure> {
    let found = lookup_host((dial.server.host(), dial.server.port())).await;
    let addresses: Vec<_> = found.map_err(|it| ConnectFailure::Dns(it.to_string()))?.collect();
    let socket = TcpStream::connect(addresses.as_slice()).await?;
    socket.set_nodelay(true)?;
    Ok(socket)
}

async fn with_tls(
    socket: Box<dyn Socket>,
    dial: &Dial<'_>,
) -> io::Result<(Box<dyn Socket>, Certificates)> {
    let tls = dial.tls.ok_or_else(|| io::Error::other("it demands TLS"))?;
    let name = dial.tls_name.to_owned().try_into().map_err(io::Error::other)?;
    let socket = TlsConnector::from(Arc::new(tls.config.clone())).connect(name, socket).await?;
    let certificates = socket.get_ref().1.peer_certificates().unwrap_or_default().to_vec();
    Ok((Box::new(socket), certificates))
}

async fn with_websocket(socket: Box<dyn Socket>, dial: &Dial<'_>) -> io::Result<Box<dyn Socket>> {
    let builder = tokio_websockets::ClientBuilder::new().uri(dial.server.as_url_str());
    let builder = builder.map_err(io::Error::other)?.limits(tokio_websockets::Limits::unlimited());
    let (frames, _) = builder.connect_on(socket).await.map_err(io::Error::other)?;
    let (sink, stream) = frames.split();
    let data = stream.try_filter(|frame| future::ready(frame.is_binary() || frame.is_text()));
    let reader = data.map_ok(|frame| Bytes::from(frame.into_payload())).map_err(io::Error::other);
    let writer = sink.sink_map_err(io::Error::other).with(|bytes: Bytes| {
        future::ready(io::Result::Ok(tokio_websockets::Message::binary(bytes)))
    });
    let writer = SinkWriter::new(tokio_util::io::CopyToBytes::new(writer));
    Ok(Box::new(tokio::io::join(StreamReader::new(reader), writer)))
}

async fn read(socket: &mut Box<dyn Socket>, input: &mut BytesMut) -> io::Result<ServerOp> {
    loop {
        if let Some(op) = take_server_op(input).map_err(io::Error::other)? {
            return Ok(op);
        }
        input.reserve(4096);
        if socket.read_buf(input).await? == 0 {
            return Err(io::Error::other("the server closed the connection"));
        }
    }
}

/// The CONNECT, and a PING whose answer says that it was accepted.
fn login_lines(dial: &Dial, server: &ServerInfo, has_tls: bool) -> io::Result<String> {
    let auth = dial.login.answer(server.nonce.as_bytes()).map_err(io::Error::other)?;
    let options = json!({
        "verbose": false, "pedantic": false, "protocol": 1, "echo": true, "headers": true,
        "no_responders": true, "tls_required": has_tls, "name": dial.connection_name,
        "lang": "rust", "version": env!("CARGO_PKG_VERSION"),
        "user": auth.username, "pass": auth.password, "auth_token": auth.token,
        "jwt": auth.jwt, "nkey": auth.nkey,
        "sig": auth.signature.map(|signature| BASE64_URL_SAFE_NO_PAD.encode(signature)),
    });
    Ok(format!("CONNECT {options}\r\nPING\r\n"))
}
