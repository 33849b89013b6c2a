//! Whether the servers are ready, asked of their monitoring ports, which need no login.

use std::net::Ipv4Addr;
use std::time::Duration;

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::Node;

const LONGEST_ANSWER: Duration = Duration::from_secs(2);

/// Every server is healthy and has all its routes, and the leader has heard from all, so a stream can
/// have a copy on each.
pub(super) async fn is_ready(nodes: &[Node]) -> bool {
    let mut is_led = nodes.len() == 1;
    for node in nodes {
        let (Some(_), Some(jetstream)) = (get(node, "/healthz").await, get(node, "/jsz").await)
        else {
            return false;
        };
        if !get(node, "/varz").await.is_some_and(|varz| has_all_routes(&varz, nodes.len() - 1)) {
            return false;
        }
        let meta = &jetstream["meta_cluster"];
        let peers = meta["replicas"].as_array().into_iter().flatten();
        let is_known = |peer: &&Value| nodes.iter().any(|node| peer["name"] == *node.name);
        let current = peers.filter(is_known).filter(|peer| peer["current"] == true).count();
        is_led |= meta["leader"] == *node.name && current == nodes.len() - 1;
    }
    is_led
}

/// Two servers that dial each other at once may both drop a route as a duplicate, and try again only
/// after a second. Meanwhile they are healthy and led, but requests between them are lost.
fn has_all_routes(varz: &Value, peers: usize) -> bool {
    // Since 2.10, each peer has a pool of routes, and one more for the system account.
    let per_peer = varz["cluster"]["pool_size"].as_u64().map_or(1, |pool| pool + 1);
    varz["routes"].as_u64().is_some_and(|routes| routes >= per_peer * peers as u64)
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn one_missing_route_of_a_pool_is_noticed() {
        let pooled = |routes: u64| json!({"routes": routes, "cluster": {"pool_size": 3}});
        assert_eq!([7, 8].map(|routes| has_all_routes(&pooled(routes), 2)), [false, true]);
        let older = |routes: u64| json!({"routes": routes, "cluster": {}});
        assert_eq!([1, 2].map(|routes| has_all_routes(&older(routes), 2)), [false, true]);
        assert!(has_all_routes(&older(0), 0));
    }
}
