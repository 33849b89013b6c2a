//! `natsy serve -c` and `natsy run -c`. What a file should do is checked on nats-server too.

/// Runs each scenario as `NAME::natsy` and as `NAME::nats_server`.
macro_rules! on_both_servers {
    ($(fn $name:ident($start:ident) $body:block)*) => {$(
        mod $name {
            use super::*;

            fn scenario($start: fn(&str) -> Configured) $body

            #[test]
            fn natsy() {
                scenario(Configured::natsy);
            }

            #[test]
            #[ignore = "needs nats-server"]
            fn nats_server() {
                scenario(Configured::nats_server);
            }
        }
    )*};
}

mod clients;
mod limits;
mod logins;
mod permissions;
mod starting;
mod syntax;
mod websocket;

use serde_json::{Value, json};

use crate::serving::socket::{Served, Socket};
use crate::support::{Server, World, eventually};

/// The password `hashed`, at bcrypt's lowest cost.
fn cheap_hash() -> String {
    bcrypt::hash_with_result("hashed", 4).unwrap().format_for_version(bcrypt::Version::TwoA)
}

/// One of the two servers, started with a file.
struct Configured {
    address: String,
    served: Option<Served>,
    world: World,
}

impl Configured {
    fn natsy(config: &str) -> Self {
        let world = World::local();
        world.write("server.conf", config);
        let served = Served::start(&world, "-c server.conf --store store");
        Self { address: served.address.clone(), served: Some(served), world }
    }

    fn nats_server(config: &str) -> Self {
        let world = World::with_server(config);
        Self { address: world.server.as_ref().unwrap().address.clone(), served: None, world }
    }

    fn log(&self) -> String {
        match &self.served {
            Some(served) => served.running.stderr(),
            None => self.world.server.as_ref().unwrap().log(),
        }
    }

    fn websocket_url(&self) -> String {
        eventually(|| {
            let log = self.log();
            let mut words = log.split(|c: char| c.is_whitespace() || c == '=');
            let url = words.find(|word| word.starts_with("ws://") || word.starts_with("wss://"));
            url.map(String::from).ok_or(format!("no WebSocket in {log}"))
        })
    }

    /// A connection with these CONNECT options, or the server's refusal.
    fn log_in(&self, credentials: Value) -> Result<Socket, String> {
        log_in(Socket::open(&self.address), credentials)
    }

    /// As a user whose password is its name.
    #[track_caller]
    fn user(&self, name: &str) -> Socket {
        self.log_in(json!({"user": name, "pass": name})).unwrap()
    }

    /// The same, ready for `Socket::request`.
    #[track_caller]
    fn requester(&self, name: &str) -> Socket {
        let mut socket = self.user(name);
        assert_eq!(say(&mut socket, "SUB inbox.answer answer"), "");
        socket
    }
}

fn log_in(mut socket: Socket, mut options: Value) -> Result<Socket, String> {
    for (name, is_on) in
        [("verbose", false), ("pedantic", false), ("headers", true), ("no_responders", true)]
    {
        options[name] = is_on.into();
    }
    socket.write(&format!("CONNECT {options}\r\nPING"));
    match socket.line().unwrap_or_default() {
        pong if pong == "PONG" => Ok(socket),
        refusal => Err(refusal),
    }
}

/// The errors that the server has sent, one to a line.
fn errors(socket: &mut Socket) -> String {
    let lines = socket.flush();
    let errors = lines.iter().filter_map(|line| line.strip_prefix("-ERR "));
    errors.map(|text| text.trim_matches('\'')).collect::<Vec<_>>().join("\n")
}

/// Sends a line, and gives the errors.
fn say(socket: &mut Socket, line: &str) -> String {
    socket.write(line);
    errors(socket)
}

/// Publishes an empty message, and gives the errors.
fn publish(socket: &mut Socket, subject: &str) -> String {
    say(socket, &format!("PUB {subject} 0\r\n"))
}

/// The subjects of the messages that have come since the last call.
fn received(socket: &mut Socket) -> Vec<String> {
    socket.flush();
    socket.unclaimed.drain(..).map(|message| message.subject).collect()
}
