//! The servers that a command was given, and connecting to one of them.

use std::fmt;

use async_nats::ServerAddr;
use rand::seq::SliceRandom;
use tokio::sync::watch;

use super::connect_failure::ConnectFailure;
use super::login::{Login, credentials_in};
use super::tls::Tls;
use super::transport::{Dial, Health, Traffic, Transport};
use super::{Profile, Target};
use crate::error::{Error, Result};

#[derive(Clone)]
pub struct Remote {
    pub(super) servers: Vec<ServerAddr>,
    pub(super) context: Option<String>,
    pub(super) profile: Profile,
}

impl Remote {
    pub(super) fn new(mut profile: Profile, context: Option<String>) -> Result<Self> {
        if !profile.socks_proxy.is_empty() {
            return Err(Error::usage("natsy cannot connect through a SOCKS proxy")
                .hint("leave out --socks-proxy, NATS_SOCKS_PROXY and the context's socks_proxy"));
        }
        // A context without a URL means this machine, as in `nats`.
        let urls = if profile.url.is_empty() { "127.0.0.1" } else { &profile.url };
        let servers: Vec<_> = urls.split(',').map(parse_url).collect::<Result<_>>()?;
        // Credentials that every URL has are the profile's, so that they reach a worker's jobs.
        let first = credentials_in(&servers[0]);
        if !first.0.is_empty() && servers.iter().all(|server| credentials_in(server) == first) {
            (profile.user, profile.password) = first;
        }
        Ok(Self { servers, context, profile })
    }

    /// The addresses, without their credentials.
    pub fn urls(&self) -> String {
        let urls = self.servers.iter().map(|server| {
            let url = server.clone().into_inner();
            format!("{}://{}:{}", server.scheme(), url.host_str().unwrap_or(""), server.port())
        });
        urls.collect::<Vec<_>>().join(",")
    }

    /// Reads the files that the settings name.
    pub(super) fn load_credentials(&self) -> Result<(Login, Tls)> {
        Ok((Login::new(&self.profile)?, Tls::new(&self.profile, &self.servers)?))
    }

    /// Tries the servers in a random order, and then the `peers` that their cluster told of. The
    /// outer error is one that trying again will not mend.
    pub(super) async fn connect(
        &self,
        target: &Target,
        traffic: Traffic,
        peers: &[ServerAddr],
    ) -> Result<Result<(Transport, watch::Sender<Health>)>> {
        let (login, tls) = self.load_credentials()?;
        let mut given: Vec<_> = self.servers.iter().map(|it| (it, it.host(), it)).collect();
        given.shuffle(&mut rand::rng());
        // A peer is mostly known by its IP address, and its certificate by the name that was given.
        let is_ip = |host: &str| host.parse::<std::net::IpAddr>().is_ok();
        let name = self.servers.iter().map(ServerAddr::host).find(|host| !is_ip(host));
        let peers = peers.iter().map(|peer| {
            (peer, name.filter(|_| is_ip(peer.host())).unwrap_or(peer.host()), &self.servers[0])
        });
        let mut worst = (ConnectFailure::Refused, login.clone());
        for (server, tls_name, with_credentials) in given.into_iter().chain(peers) {
            let dial = Dial {
                login: login.at(with_credentials),
                tls: Some(&tls),
                tls_name,
                ..target.dial(server)
            };
            match Transport::connect(&dial, traffic).await {
                Ok(connected) => return Ok(Ok(connected)),
                // A server that is merely down says the least.
                Err(ConnectFailure::Refused) => {}
                Err(failure) => worst = (failure, dial.login),
            }
        }
        let error = self.explain(&worst.0, &worst.1);
        if worst.0 == ConnectFailure::LoginRejected { Err(error) } else { Ok(Err(error)) }
    }
}

/// `None` if the text is not a list of URLs, since any part of it may then be a secret.
pub fn urls_without_credentials(urls: &str) -> Option<String> {
    Remote::new(Profile { url: urls.into(), ..Profile::default() }, None).ok().map(|it| it.urls())
}

impl fmt::Display for Remote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.urls())?;
        self.context.as_ref().map_or(Ok(()), |name| write!(f, " (context {name})"))
    }
}

/// The error leaves the URL out, since it may hold a password.
fn parse_url(url: &str) -> Result<ServerAddr> {
    let invalid = |cause: &str| {
        Error::usage(format!("the server URL is not valid: {cause}"))
            .hint("write HOST, HOST:PORT or nats://HOST:PORT, and percent-encode a password")
    };
    let server: ServerAddr = url.trim().parse().map_err(|error: std::io::Error| {
        invalid(error.to_string().trim_start_matches("NATS server URL is invalid: "))
    })?;
    let parsed = server.clone().into_inner();
    // A `/`, `?` or `#` in a secret ends the host early, and the secret would be shown as one.
    let rest = [parsed.path(), parsed.query().unwrap_or(""), parsed.fragment().unwrap_or("")];
    if server.host().is_empty() || rest.iter().any(|part| part.contains('@')) {
        return Err(invalid("it has no host"));
    }
    Ok(server)
}
