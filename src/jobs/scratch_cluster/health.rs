//! Whether the servers are ready, asked of their monitoring ports, which need no login.

use std::net::Ipv4Addr;
use std::time::Duration;

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::Node;

const LONGEST_ANSWER: Duration = Duration::from_secs(2);

/// Every server is healthy, and the leader has heard from all, so a stream can have a copy on each.
pub(super) async fn is_ready(nodes: &[Node]) -> bool {
    let mut is_led = nodes.len() == 1;
    for node in nodes {
        let (Some(_), Some(jetstream)) = (get(node, "/healthz").await, get(node, "/jsz").await)
        else {
            return false;
        };
        let meta = &jetstream["meta_cluster"];
        let peers = meta["replicas"].as_array().into_iter().flatten();
        let is_known = |peer: &&Value| nodes.iter().any(|node| peer["name"] == *node.name);
        let current = peers.filter(is_known).filter(|peer| peer["current"] == true).count();
        is_led |= meta["leader"] == *node.name && current == nodes.len() - 1;
    }
    is_led
}

/// `None` unless the status is 200.
async fn get(node: &Node, path: &str) -> Option<Value> {
    let exchange = async {
        let mut socket = TcpStream::connect((Ipv4Addr::LOCALHOST, node.monitor_port)).await?;
        socket.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await?;
        let mut answer = String::new();
        socket.read_to_string(&mut answer).await.map(|_| answer)
    };
    let answer = timeout(LONGEST_ANSWER, exchange).await.ok()?.ok()?;
    let (head, body) = answer.split_once("\r\n\r\n")?;
    serde_json::from_str(body).ok().filter(|_| head.split(' ').nth(1) == Some("200"))
}
