//! Whether the servers are ready, asked of their monitoring ports, which need no login.

use std::net::Ipv4Addr;
use std::time::Duration;

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::Node;

const LONGEST_ANSWER: Duration = Duration::from_secs(2);
/// Where a server reports its free space. No copy is placed on one that has not reported yet.
const REPORTS: &str = "$SYS.SERVER.*.STATSZ";

/// Follows a cluster until a stream can have a copy on each of its servers.
#[derive(Default)]
pub(super) struct Readiness {
    /// How many reports each server had sent when a route was last seen missing. A peer forgets
    /// them when the first route of its pool comes up.
    forgotten_reports: Vec<u64>,
}

/// How one server stands with its peers.
struct Links {
    has_all_routes: bool,
    /// The reports that every peer has been sent.
    reports: u64,
}

impl Readiness {
    pub async fn check(&mut self, nodes: &[Node]) -> bool {
        let mut links = Vec::new();
        for node in nodes {
            let (Some(varz), Some(routez)) =
                (get(node, "/varz").await, get(node, "/routez?subs=detail").await)
            else {
                return false;
            };
            links.push(Links::read(&varz, &routez, nodes.len() - 1));
        }
        (nodes.len() == 1 || self.is_linked(&links)) && is_healthy_and_led(nodes).await
    }

    fn is_linked(&mut self, links: &[Links]) -> bool {
        if links.iter().any(|it| !it.has_all_routes) {
            self.forgotten_reports = links.iter().map(|it| it.reports).collect();
        }
        self.forgotten_reports.resize(links.len(), 0);
        links.iter().zip(&self.forgotten_reports).all(|(it, forgotten)| it.reports > *forgotten)
    }
}

impl Links {
    /// Two servers that dial each other at once may both drop a route as a duplicate, and try again
    /// only after a second. Meanwhile they are healthy and led, but requests between them are lost.
    fn read(varz: &Value, routez: &Value, peers: usize) -> Self {
        // Since 2.10, each peer has a pool of routes, and one more for the system account.
        let per_peer = varz["cluster"]["pool_size"].as_u64().map_or(1, |pool| pool + 1);
        let routes = routez["routes"].as_array().map_or(&[][..], Vec::as_slice);
        let subscriptions =
            routes.iter().filter_map(|it| it["subscriptions_list_detail"].as_array());
        let to_reports = subscriptions.flatten().filter(|it| it["subject"] == REPORTS);
        let sent = Vec::from_iter(to_reports.filter_map(|it| it["msgs"].as_u64()));
        Self {
            has_all_routes: routes.len() >= per_peer as usize * peers,
            reports: sent.iter().min().filter(|_| sent.len() >= peers).map_or(0, |least| *least),
        }
    }
}

/// Every server is healthy, and the leader has heard from all.
async fn is_healthy_and_led(nodes: &[Node]) -> bool {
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// A server of three with this many routes, which has sent each peer this many reports.
    fn links(pool_size: Option<u64>, routes: usize, reports: &[u64]) -> Links {
        let route = |at| {
            let detail = reports.get(at).map(|msgs| json!({"subject": REPORTS, "msgs": msgs}));
            json!({"subscriptions_list_detail": [{"subject": "other", "msgs": 9}, detail]})
        };
        let routez = json!({"routes": Vec::from_iter((0..routes).map(route))});
        Links::read(&json!({"cluster": {"pool_size": pool_size}}), &routez, 2)
    }

    #[test]
    fn a_server_needs_every_route_and_must_have_reported_to_each_peer() {
        let is_linked = |links| Readiness::default().is_linked(&[links]);
        assert!(is_linked(links(Some(3), 8, &[1, 2])));
        assert!(is_linked(links(None, 2, &[1, 1])));
        assert!(!is_linked(links(Some(3), 7, &[1, 1])));
        assert!(!is_linked(links(Some(3), 8, &[1, 0])));
        assert!(!is_linked(links(Some(3), 8, &[1])));
    }

    #[test]
    fn reports_from_before_the_last_route_do_not_count() {
        let mut readiness = Readiness::default();
        let polls =
            [links(Some(3), 5, &[2, 2]), links(Some(3), 8, &[2, 2]), links(Some(3), 8, &[3, 3])];
        assert_eq!(polls.map(|links| readiness.is_linked(&[links])), [false, false, true]);
    }
}
