//! Real nats-servers on loopback, for as long as one command runs.

mod health;
pub mod janitor;

use std::convert::Infallible;
use std::fs::{self, File};
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use health::Readiness;
use janitor::Janitor;
use tokio::process::{Child, Command};
use tokio::time::{Instant, sleep};

use crate::error::{Error, Kind, Result, cannot};

const PROGRAM: &str = "nats-server";
/// An election takes a second or two, and longer on a busy machine.
const LONGEST_START: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(25);
/// Another program may take a port between our finding it free and the server's binding it.
const ATTEMPTS: usize = 3;
const PORT_TAKEN: &str = "address already in use";

/// Where one server is to live.
pub struct Node {
    pub name: String,
    pub folder: PathBuf,
    pub client_port: u16,
    pub route_port: u16,
    pub monitor_port: u16,
    pub websocket_port: u16,
}

pub struct ScratchCluster {
    pub nodes: Vec<Node>,
    servers: Vec<Child>,
    janitor: Janitor,
}

impl ScratchCluster {
    /// It has no servers yet. Call [`Self::stop`] whatever happens next.
    pub async fn new() -> Result<Self> {
        let janitor = Janitor::spawn().await.map_err(cannot("make a folder for the servers"))?;
        Ok(Self { nodes: Vec::new(), servers: Vec::new(), janitor })
    }

    /// Starts `size` servers with the configurations that `configure` gives, and waits until they
    /// can place a stream. The first is monitored on `monitor_port`, unless that is 0.
    pub async fn start(
        &mut self,
        size: usize,
        monitor_port: u16,
        configure: impl Fn(&Node, &[Node]) -> Result<String>,
    ) -> Result<()> {
        let mut attempt = 1;
        loop {
            self.nodes = self.plan(size, attempt, monitor_port).map_err(cannot("find ports"))?;
            match self.launch(&configure).await {
                Err(error) if attempt < ATTEMPTS && error.message.contains(PORT_TAKEN) => {
                    self.kill_servers().await;
                    attempt += 1;
                }
                outcome => return outcome,
            }
        }
    }

    fn plan(&self, size: usize, attempt: usize, monitor_port: u16) -> io::Result<Vec<Node>> {
        // All are held until the last is chosen, so that no two are the same.
        let mut held = Vec::new();
        let mut port = |wanted: u16| {
            held.push(TcpListener::bind((Ipv4Addr::LOCALHOST, wanted))?);
            held[held.len() - 1].local_addr().map(|address| address.port())
        };
        let node = |number: usize| {
            Ok(Node {
                name: format!("n{number}"),
                folder: self.janitor.folder.join(format!("{attempt}/n{number}")),
                monitor_port: port(if number == 1 { monitor_port } else { 0 })?,
                client_port: port(0)?,
                route_port: port(0)?,
                websocket_port: port(0)?,
            })
        };
        (1..=size).map(node).collect()
    }

    async fn launch(&mut self, configure: impl Fn(&Node, &[Node]) -> Result<String>) -> Result<()> {
        for node in &self.nodes {
            fs::create_dir_all(&node.folder).map_err(cannot("make a server's folder"))?;
            let server = spawn(node, &configure(node, &self.nodes)?)?;
            self.servers.push(server);
            self.janitor.watch(&self.servers).await.map_err(cannot("arrange the clean-up"))?;
        }
        let deadline = Instant::now() + LONGEST_START;
        let mut readiness = Readiness::default();
        while !readiness.check(&self.nodes).await {
            for (server, node) in self.servers.iter_mut().zip(&self.nodes) {
                if server.try_wait().map_err(cannot("wait for nats-server"))?.is_some() {
                    return Err(Error::failed(format!(
                        "{PROGRAM} did not start: {}",
                        complaint(node)
                    )));
                }
            }
            if Instant::now() > deadline {
                let why = complaint(&self.nodes[0]);
                return Err(Error::new(
                    Kind::Timeout,
                    format!("JetStream has no leader after a minute: {why}"),
                ));
            }
            sleep(POLL).await;
        }
        Ok(())
    }

    pub fn process_ids(&self) -> impl Iterator<Item = u32> {
        self.servers.iter().filter_map(Child::id)
    }

    /// Collects the servers that a test kills, so that their process ids are seen to be gone.
    pub async fn reap(&mut self) -> Infallible {
        loop {
            sleep(POLL).await;
            let count = self.servers.len();
            self.servers.retain_mut(|server| !matches!(server.try_wait(), Ok(Some(_))));
            if self.servers.len() < count {
                let _ = self.janitor.watch(&self.servers).await;
            }
        }
    }

    /// Their data is thrown away, so there is nothing to gain from a slow and orderly end.
    async fn kill_servers(&mut self) {
        let mut servers = std::mem::take(&mut self.servers);
        servers.iter_mut().for_each(|server| _ = server.start_kill());
        // Before their ids are free for other processes.
        let _ = self.janitor.watch(&[]).await;
        for mut server in servers {
            let _ = server.wait().await;
        }
    }

    /// When it returns, the servers and their folders are gone.
    pub async fn stop(mut self) {
        self.kill_servers().await;
        self.janitor.finish().await;
    }
}

fn spawn(node: &Node, config: &str) -> Result<Child> {
    let file = node.folder.join("nats-server.conf");
    fs::write(&file, config).map_err(cannot("write a server's configuration"))?;
    let log = File::create(node.folder.join("log")).map_err(cannot("make a server's log"))?;
    let mut command = Command::new(PROGRAM);
    command.arg("-c").arg(file).stdin(Stdio::null()).stdout(Stdio::null()).stderr(log);
    // In a group of its own it is spared Ctrl-C, and is still there while the command tidies up.
    command.process_group(0).spawn().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Error::usage(format!("--cluster needs {PROGRAM}, which is not on PATH")).hint(
            "install it with your package manager (`apt install nats-server`, `brew install nats-server`),\n      or with `go install github.com/nats-io/nats-server/v2@latest`",
        ),
        _ => cannot("run nats-server")(error),
    })
}

/// The last thing that a server had to say, other than news and traces.
fn complaint(node: &Node) -> String {
    let log = fs::read(node.folder.join("log")).unwrap_or_default();
    let log = String::from_utf8_lossy(&log);
    let is_news = |line: &str| ["[INF]", "[DBG]", "[TRC]"].iter().any(|level| line.contains(level));
    let line = log.lines().rfind(|line| !is_news(line) && !line.trim().is_empty());
    let line = line.unwrap_or("it gave no reason").trim_start_matches("nats-server: ");
    // A place in the file that natsy wrote would mean nothing to the user.
    match line.split_once("nats-server.conf:").and_then(|(_, rest)| rest.split_once(": ")) {
        Some((_, cause)) => format!("in its configuration, {cause}"),
        None => line.split_once("] ").map_or(line, |(_, rest)| rest).into(),
    }
}
