//! Three nats-servers in a JetStream cluster, named and tagged n1 to n3, with a system user `sys`.

use std::net::TcpListener;

use rustix::process::Signal;

use super::{Server, World, eventually};

/// For a port that must be in a configuration before the server starts.
pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub struct Cluster {
    servers: Vec<(String, Server)>,
}

impl Cluster {
    /// Returns once the cluster has a leader and every member is current.
    pub fn start(world: &World) -> Self {
        let ports = [free_port(), free_port(), free_port()];
        let routes = ports.map(|port| format!("\"nats://127.0.0.1:{port}\"")).join(",");
        let servers = ports.iter().zip(1..).map(|(port, number)| {
            let config = format!(
                "server_name: n{number}
                 server_tags: [n{number}]
                 cluster {{ name: c, listen: \"127.0.0.1:{port}\", routes: [{routes}] }}
                 accounts {{
                   APP {{ jetstream: enabled, users: [{{user: app, password: app}}] }}
                   SYS {{ users: [{{user: sys, password: sys}}] }}
                 }}
                 system_account: SYS
                 no_auth_user: app"
            );
            (format!("n{number}"), Server::start(&config))
        });
        let cluster = Self { servers: servers.collect() };
        let line = format!("server report jetstream -s sys:sys@{}", cluster.address("n1"));
        eventually(|| {
            let report = world.run(&line).stdout;
            (report.matches("current, lag 0").count() == 2).then_some(()).ok_or(report)
        });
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

    /// Stops a server in good order, so that the others know at once.
    pub fn stop(&mut self, name: &str) {
        self.servers.remove(self.index(name)).1.stop();
    }

    pub fn restart(&mut self, name: &str) {
        let (name, server) = self.servers.remove(self.index(name));
        self.servers.push((name, server.restart()));
    }

    pub fn kill(&mut self, name: &str) {
        self.servers.retain(|(own, _)| own != name);
    }
}
