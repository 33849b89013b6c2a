//! Three nats-servers in a JetStream cluster, named and tagged n1 to n3, with a system user `sys`.

use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::fd::OwnedFd;

use rustix::process::Signal;

use super::{Server, World, eventually, eventually_equal};

/// For a port that must be in a configuration before the server starts, or that nobody listens on.
pub fn free_port() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    // Closing a connection from this end leaves the port in TIME_WAIT. For a minute the kernel gives
    // it to no other test, but a server can still bind it by number.
    let _peer = TcpStream::connect(address).unwrap();
    // A process that another test is starting has copies of these sockets, so dropping is too little.
    listener.accept().unwrap().0.shutdown(Shutdown::Both).unwrap();
    let _ = TcpStream::from(OwnedFd::from(listener)).shutdown(Shutdown::Both);
    address.port()
}

/// A pool of three to each of the two peers, and one for the system account.
const ROUTES_PER_SERVER: usize = 8;

pub struct Cluster {
    servers: Vec<(String, Server)>,
    /// As a configuration lists them.
    pub routes: String,
}

impl Cluster {
    /// Returns once the cluster has a leader, and every member is current and has all its routes.
    pub fn start(world: &World) -> Self {
        let accounts = "accounts {
              APP { jetstream: enabled, users: [{user: app, password: app}] }
              SYS { users: [{user: sys, password: sys}] }
            }
            system_account: SYS
            no_auth_user: app";
        Self::start_with(world, |_| accounts.into(), "--user sys --password sys")
    }

    /// With the lines that `config` gives for each server's name, and a system user's `login` flags.
    pub fn start_with(world: &World, config: impl Fn(&str) -> String, login: &str) -> Self {
        let ports = [free_port(), free_port(), free_port()];
        let routes = ports.map(|port| format!("\"nats://127.0.0.1:{port}\"")).join(",");
        let servers = ports.iter().zip(["n1", "n2", "n3"]).map(|(port, name)| {
            let config = format!(
                "server_name: {name}
                 server_tags: [{name}]
                 cluster {{ name: c, listen: \"127.0.0.1:{port}\", routes: [{routes}] }}
                 {}",
                config(name)
            );
            (name.into(), Server::start(&config))
        });
        let cluster = Self { servers: servers.collect(), routes };
        let line = format!("server report jetstream -s {} {login}", cluster.address("n1"));
        eventually(|| {
            let report = world.run(&line).stdout;
            (report.matches("current, lag 0").count() == 2).then_some(()).ok_or(report)
        });
        // A route that both ends dropped as a duplicate loses requests until it is dialled again.
        let line = format!("server ls -s {} {login} --json", cluster.address("n1"));
        eventually(|| {
            let list = world.run(&line).stdout;
            (list.matches("\"rid\"").count() == 3 * ROUTES_PER_SERVER).then_some(()).ok_or(list)
        });
        // A peer's free space is forgotten when its first route comes up, and no replica is placed
        // there until it reports again. A ping with no reply makes all report now.
        world.ok(&format!("pub $SYS.REQ.SERVER.PING '' -s {} {login}", cluster.address("n1")));
        world.ok(&line);
        cluster
    }

    fn index(&self, name: &str) -> usize {
        self.servers.iter().position(|(own, _)| own == name).unwrap()
    }

    pub fn address(&self, name: &str) -> &str {
        &self.servers[self.index(name)].1.address
    }

    /// The addresses of the servers that are left, for `-s`.
    pub fn addresses(&self) -> String {
        self.servers.iter().map(|(_, server)| &*server.address).collect::<Vec<_>>().join(",")
    }

    pub fn signal(&self, name: &str, signal: Signal) {
        self.servers[self.index(name)].1.signal(signal);
    }

    /// Returns once the server has read its configuration again. It may refuse a login meanwhile.
    pub fn reload(&self, name: &str) {
        let server = &self.servers[self.index(name)].1;
        let reloads = || server.log().matches("Reloaded server configuration").count();
        let before = reloads();
        server.signal(Signal::HUP);
        eventually_equal(before + 1, reloads);
    }

    /// Stops a server in good order, so that the others know at once.
    pub fn stop(&mut self, name: &str) {
        self.servers.remove(self.index(name)).1.stop();
    }

    /// Sets what the server's routes may carry, in place of any earlier `permissions`.
    /// It takes effect when the server restarts: a reload leaves what routes already carry.
    pub fn restrict_routes(&self, name: &str, permissions: &str) {
        self.servers[self.index(name)].1.edit_config(|config| {
            let (before, rest) = config.split_once("cluster { ").unwrap();
            let after = rest.split_once("name: c,").unwrap().1;
            format!("{before}cluster {{ permissions {{ {permissions} }}, name: c,{after}")
        });
    }

    pub fn restart(&mut self, name: &str) {
        self.restart_after(name, || {});
    }

    pub fn restart_after(&mut self, name: &str, meanwhile: impl FnOnce()) {
        let (name, server) = self.servers.remove(self.index(name));
        self.servers.push((name, server.restart_after(meanwhile)));
    }

    pub fn kill(&mut self, name: &str) {
        self.servers.retain(|(own, _)| own != name);
    }
}
