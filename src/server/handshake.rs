//! The start and the end of a connection: the greeting, TLS, credentials, and the last frames.

use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};
use tokio_rustls::server::TlsStream;

use super::Shared;
use super::auth::Attempt;
use super::connection::{Connection, End, SMALLEST_READ, refusal};
use super::listener::Listener;
use super::tls::{CertificateNames, Tls, TlsStart};
use super::websocket::{Frames, Upgrade};
use crate::broker::{Login, Privilege};
use crate::protocol::subject::random_token;
use crate::protocol::wire::{self, ClientOp, Connect};

/// For each of TLS, the WebSocket upgrade and credentials, unless the configuration says otherwise.
const STEP_TIME: Duration = Duration::from_secs(3);
/// How long a client that is being dropped has to read why.
const LINGER: Duration = Duration::from_millis(250);
/// The first byte of a TLS handshake.
const TLS_RECORD: u8 = 0x16;

trait Socket: AsyncRead + AsyncWrite + Unpin {}
impl<T: AsyncRead + AsyncWrite + Unpin> Socket for T {}

/// The other end of a connection.
pub(super) struct Peer {
    pub address: SocketAddr,
    pub is_tls: bool,
    pub is_websocket: bool,
    pub client_id: u64,
    /// From being accepted to its first frame. Zero until then.
    pub connect_time: Duration,
}

/// A connection on its way in.
struct Handshake<'a> {
    server: &'a Shared,
    listener: &'a Listener,
    peer: Peer,
    accepted: Instant,
    /// For it to sign, if some user has an nkey.
    nonce: String,
    certificate: Option<CertificateNames>,
    /// The credentials in its HTTP request.
    cookies: Connect,
    /// What has been read, from its first frame on.
    input: Vec<u8>,
}

pub(super) fn start(server: Rc<Shared>, listener: Rc<Listener>, socket: TcpStream) {
    server.connections.send_modify(|count| *count += 1);
    server.total_connections.set(server.total_connections.get() + 1);
    server.last_read.set(Instant::now());
    let (client_id, public) = (server.total_connections.get(), u64::from(!listener.is_for_owner()));
    server.public_connections.update(|count| count + public);
    let has_room = *server.connections.borrow() <= server.max_sockets
        && (listener.is_for_owner() || server.public_connections.get() <= server.max_connections);
    tokio::task::spawn_local(async move {
        // However it ends, there is nobody left to tell.
        let _ = greet(&server, &listener, socket, client_id, has_room).await;
        server.public_connections.update(|count| count - public);
        server.connections.send_modify(|count| *count -= 1);
    });
}

async fn greet(
    server: &Shared,
    listener: &Listener,
    mut socket: TcpStream,
    client_id: u64,
    has_room: bool,
) -> io::Result<()> {
    socket.set_nodelay(true)?;
    let (address, is_websocket) = (socket.peer_addr()?, listener.websocket.is_some());
    let mut handshake = Handshake {
        server,
        listener,
        peer: Peer {
            address,
            is_tls: false,
            is_websocket,
            client_id,
            connect_time: Duration::ZERO,
        },
        accepted: Instant::now(),
        nonce: if listener.credentials.need_nonce() { random_token(16) } else { String::new() },
        certificate: None,
        cookies: Connect::default(),
        input: Vec::with_capacity(SMALLEST_READ),
    };
    // Plain connections need not carry the state of the other kinds.
    match (&listener.websocket, &listener.tls) {
        (Some(upgrade), _) => Box::pin(handshake.over_websocket(upgrade, socket, has_room)).await,
        (None, Some(tls)) => Box::pin(handshake.over_tls(tls, socket, has_room)).await,
        (None, None) => {
            handshake.send_info(&mut socket, has_room).await?;
            let admission = handshake.admit(&mut socket).await;
            handshake.serve(socket, admission).await
        }
    }
}

impl Handshake<'_> {
    fn fail(&self, why: &str) -> io::Error {
        self.server.note_refusal(&self.peer, "", why);
        io::ErrorKind::PermissionDenied.into()
    }

    async fn send_info(&self, socket: &mut impl Socket, has_room: bool) -> io::Result<()> {
        let mut info = self.listener.describe(self.server);
        info["client_id"] = self.peer.client_id.into();
        info["client_ip"] = self.peer.address.ip().to_string().into();
        if !self.nonce.is_empty() {
            info["nonce"] = self.nonce.as_str().into();
        }
        socket.write_all(format!("INFO {info}\r\n").as_bytes()).await?;
        if !has_room {
            let why = "maximum connections exceeded";
            let error = self.fail(why);
            return close(socket, Vec::new(), refusal(why)).await.and(Err(error));
        }
        socket.flush().await
    }

    async fn over_tls(
        mut self,
        tls: &Tls,
        mut socket: TcpStream,
        has_room: bool,
    ) -> io::Result<()> {
        let mut first_byte = [0];
        let is_first = match tls.rules.start {
            TlsStart::AfterInfo => false,
            TlsStart::First => true,
            TlsStart::FirstWithin(delay) => {
                timeout(delay, socket.peek(&mut first_byte)).await.is_ok()
            }
        };
        if !is_first {
            self.send_info(&mut socket, has_room).await?;
            if tls.rules.is_optional {
                // One that says nothing is left to the time limit on credentials.
                let wait = tls.rules.timeout.unwrap_or(STEP_TIME);
                let _ = timeout(wait, socket.peek(&mut first_byte)).await;
                if first_byte != [TLS_RECORD] {
                    let admission = self.admit(&mut socket).await;
                    return self.serve(socket, admission).await;
                }
            }
        }
        let mut socket = self.accept_tls(tls, socket).await?;
        if is_first {
            self.send_info(&mut socket, has_room).await?;
        }
        let admission = self.admit(&mut socket).await;
        self.serve(socket, admission).await
    }

    async fn over_websocket(
        mut self,
        upgrade: &Upgrade,
        socket: TcpStream,
        has_room: bool,
    ) -> io::Result<()> {
        let mut socket: Box<dyn Socket> = match &self.listener.tls {
            Some(tls) => Box::new(self.accept_tls(tls, socket).await?),
            None => Box::new(socket),
        };
        let answering = upgrade.answer(&mut socket, self.peer.is_tls);
        let answer = timeout(upgrade.timeout.unwrap_or(STEP_TIME), answering).await??;
        self.cookies = answer.map_err(|why| self.fail(why))?;
        let mut socket = Frames::new(socket);
        self.send_info(&mut socket, has_room).await?;
        let admission = self.admit(&mut socket).await;
        if admission.is_ok() {
            socket.allow_large_frames();
        }
        self.serve(socket, admission).await
    }

    async fn accept_tls(
        &mut self,
        tls: &Tls,
        socket: TcpStream,
    ) -> io::Result<TlsStream<TcpStream>> {
        let accepting =
            timeout(tls.rules.timeout.unwrap_or(STEP_TIME), tls.acceptor.accept(socket));
        let socket = accepting.await?.map_err(|error| self.fail(&format!("TLS: {error}")))?;
        let certificate = socket.get_ref().1.peer_certificates().and_then(<[_]>::first);
        if !tls.rules.accept_key(certificate) {
            return Err(self.fail("TLS: its key is not among the pinned_certs"));
        }
        self.peer.is_tls = true;
        self.certificate =
            certificate.filter(|_| tls.rules.maps_users).and_then(CertificateNames::read);
        Ok(socket)
    }

    /// Gives the client's options, and what it is let in as.
    async fn admit(&mut self, socket: &mut impl Socket) -> Result<(Connect, Login), End> {
        let (server, listener) = (self.server, self.listener);
        let logging_in = self.log_in(socket);
        let outcome = match listener.credentials.are_required() {
            false => logging_in.await,
            true => timeout(listener.auth_timeout.unwrap_or(STEP_TIME), logging_in)
                .await
                .unwrap_or_else(|_| Err((String::new(), refusal("Authentication Timeout")))),
        };
        outcome.map_err(|(user, end)| {
            end.0.iter().for_each(|why| server.note_refusal(&self.peer, &user, why));
            end
        })
    }

    /// A refusal comes with the user's name, if there is such a user.
    async fn log_in(
        &mut self,
        socket: &mut impl Socket,
    ) -> Result<(Connect, Login), (String, End)> {
        let (server, listener) = (self.server, self.listener);
        let mut options = self.read_connect(socket).await.map_err(|end| (String::new(), end))?;
        self.peer.connect_time = self.accepted.elapsed();
        for (own, cookie) in [
            (&mut options.user, &mut self.cookies.user),
            (&mut options.pass, &mut self.cookies.pass),
            (&mut options.auth_token, &mut self.cookies.auth_token),
        ] {
            *own = own.take().filter(|own| !own.is_empty()).or(cookie.take());
        }
        // Where certificates name the users, a client without one is nobody.
        let (nobody, maps_users) = (
            CertificateNames::default(),
            listener.tls.as_ref().is_some_and(|it| it.rules.maps_users),
        );
        let attempt = Attempt {
            options: &options,
            nonce: &self.nonce,
            is_websocket: self.peer.is_websocket,
            certificate: maps_users.then(|| self.certificate.as_ref().unwrap_or(&nobody)),
        };
        let (user, login) = listener.credentials.authenticate(&attempt, &server.secrets).await;
        let is_full = |most| server.application_connections.get() >= most;
        let why = match login {
            None => "Authorization Violation",
            Some(Login { privilege: Privilege::Application, .. })
                if server.config.max_account_connections.is_some_and(is_full) =>
            {
                "maximum account active connections exceeded"
            }
            _ if options.no_responders == Some(true) && options.headers != Some(true) => {
                "no responders requires headers support"
            }
            Some(login) => {
                let user = Some(user).filter(|user| !user.is_empty()).map(Into::into);
                return Ok((options, Login { user, ..login }));
            }
        };
        Err((user.into(), refusal(why)))
    }

    /// Reads up to the client's first frame, which stays in `input`, and gives its options.
    async fn read_connect(&mut self, socket: &mut impl Socket) -> Result<Connect, End> {
        let longest = self.server.config.max_control_line.max(wire::MAX_CONTROL_LINE);
        loop {
            // No payload is allowed yet, so a stranger can make the broker hold one control line at most.
            match wire::parse(&self.input, longest, |_| 0) {
                Ok(None) => {}
                Ok(Some((ClientOp::Connect(options), _))) => return Ok(*options),
                _ => return Ok(Connect::default()),
            }
            if socket.read_buf(&mut self.input).await? == 0 {
                return Err(End(None));
            }
        }
    }

    async fn serve(
        self,
        mut socket: impl Socket,
        admission: Result<(Connect, Login), End>,
    ) -> io::Result<()> {
        let (options, login) = match admission {
            Ok(admitted) => admitted,
            Err(end) => return close(&mut socket, Vec::new(), end).await,
        };
        let (server, counted) =
            (self.server, usize::from(login.privilege == Privilege::Application));
        server.application_connections.update(|count| count + counted);
        let mut connection = Connection::join(server, options, login, self.input);
        let end = connection.run(&mut socket, &self.peer).await;
        server.application_connections.update(|count| count - counted);
        close(&mut socket, connection.leave(), end).await
    }
}

async fn close(socket: &mut impl Socket, mut unsent: Vec<u8>, End(reason): End) -> io::Result<()> {
    reason.iter().for_each(|text| wire::write_error(&mut unsent, text));
    let closing = async {
        socket.write_all(&unsent).await?;
        socket.shutdown().await?;
        // Closing with unread input resets the connection, and the client could lose the last frames.
        tokio::io::copy(socket, &mut tokio::io::sink()).await
    };
    timeout(LINGER, closing).await?.map(drop)
}
