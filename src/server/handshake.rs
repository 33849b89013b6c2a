//! The start and the end of a connection: the greeting, TLS, credentials, and the last frames.

use std::io;
use std::rc::Rc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};

use super::Shared;
use super::connection::{Connection, End, SMALLEST_READ, refusal};
use super::listener::Listener;
use crate::broker::Privilege;
use crate::protocol::wire::{self, ClientOp, Connect};

/// For TLS and credentials together.
const HANDSHAKE_TIME: Duration = Duration::from_secs(3);
/// How long a client that is being dropped has to read why.
const LINGER: Duration = Duration::from_millis(250);

pub(super) fn start(server: Rc<Shared>, listener: Rc<Listener>, socket: TcpStream) {
    server.connections.send_modify(|count| *count += 1);
    server.total_connections.set(server.total_connections.get() + 1);
    server.last_read.set(Instant::now());
    tokio::task::spawn_local(async move {
        // However it ends, there is nobody left to tell.
        let _ = greet(&server, &listener, socket).await;
        server.connections.send_modify(|count| *count -= 1);
    });
}

async fn greet(server: &Shared, listener: &Listener, mut socket: TcpStream) -> io::Result<()> {
    let deadline = Instant::now() + HANDSHAKE_TIME;
    socket.set_nodelay(true)?;
    let mut info = listener.describe(server);
    info["client_id"] = server.total_connections.get().into();
    info["client_ip"] = socket.peer_addr()?.ip().to_string().into();
    socket.write_all(format!("INFO {info}\r\n").as_bytes()).await?;
    if *server.connections.borrow() > server.max_connections {
        return socket.write_all(b"-ERR 'maximum connections exceeded'\r\n").await;
    }
    match &listener.tls {
        Some(tls) => {
            serve_client(
                server,
                listener,
                timeout_at(deadline, tls.accept(socket)).await??,
                deadline,
            )
            .await
        }
        None => serve_client(server, listener, socket, deadline).await,
    }
}

async fn serve_client(
    server: &Shared,
    listener: &Listener,
    mut socket: impl AsyncRead + AsyncWrite + Unpin,
    deadline: Instant,
) -> io::Result<()> {
    let (mut input, mut unsent) = (Vec::with_capacity(SMALLEST_READ), Vec::new());
    let connecting = read_connect(listener, &mut socket, &mut input);
    let options = match listener.credentials.are_required() {
        false => connecting.await,
        true => timeout_at(deadline, connecting)
            .await
            .unwrap_or_else(|_| Err(refusal("Authentication Timeout"))),
    };
    let End(reason) = match options {
        Ok((options, privilege)) => {
            let mut connection = Connection::join(server, options, privilege, input);
            let Err(end) = connection.run(&mut socket).await;
            unsent = connection.leave();
            end
        }
        Err(end) => end,
    };
    reason.iter().for_each(|text| wire::write_error(&mut unsent, text));
    let closing = async {
        socket.write_all(&unsent).await?;
        socket.shutdown().await?;
        // Closing with unread input resets the connection, and the client could lose the last frames.
        tokio::io::copy(&mut socket, &mut tokio::io::sink()).await
    };
    timeout(LINGER, closing).await?.map(drop)
}

/// Reads up to the client's first frame, which stays in `input`, and gives its options.
async fn read_connect(
    listener: &Listener,
    socket: &mut (impl AsyncRead + Unpin),
    input: &mut Vec<u8>,
) -> Result<(Connect, Privilege), End> {
    loop {
        // No payload is allowed yet, so a stranger can make the broker hold one control line at most.
        let options = match wire::parse(input, |_| 0) {
            Ok(None) => None,
            Ok(Some((ClientOp::Connect(options), _))) => Some(*options),
            _ => Some(Connect::default()),
        };
        let Some(options) = options else {
            if socket.read_buf(input).await? == 0 {
                return Err(End(None));
            }
            continue;
        };
        let privilege = listener
            .credentials
            .authenticate(&options)
            .ok_or_else(|| refusal("Authorization Violation"))?;
        if options.no_responders == Some(true) && options.headers != Some(true) {
            return Err(refusal("no responders requires headers support"));
        }
        return Ok((options, privilege));
    }
}
