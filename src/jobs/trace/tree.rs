//! A trace as the lines of a tree.

use super::Trace;
use crate::protocol::monitor::{TraceEvent, TraceReport, TraceStep};

struct Node {
    text: String,
    children: Vec<Node>,
}

impl Node {
    fn leaf(text: impl Into<String>) -> Self {
        Self { text: text.into(), children: Vec::new() }
    }

    fn draw(&self, (own, below): (&str, &str), lines: &mut Vec<String>) {
        lines.push(format!("{own}{}", self.text));
        for (index, child) in self.children.iter().enumerate() {
            let is_last = index + 1 == self.children.len();
            let (branch, stem) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            child.draw((&format!("{below}{branch}"), &format!("{below}{stem}")), lines);
        }
    }
}

/// `before` and then `value`, or nothing if there is no value.
fn with(before: &str, value: &str) -> String {
    if value.is_empty() { String::new() } else { format!("{before}{value}") }
}

fn describe(event: &TraceEvent) -> String {
    let TraceEvent { account, to, stream, name, cid, .. } = event;
    let kind = event.connection_kind();
    let text = match event.step {
        TraceStep::Ingress => format!("{} in account {account}", event.subject_in),
        TraceStep::Mapping => format!("mapped to {to}"),
        TraceStep::StreamExport => format!("exported to account {account} as {to}"),
        TraceStep::ServiceImport => format!("to the service of account {account} as {to}"),
        TraceStep::JetStream if event.nointerest => {
            format!("stream {stream}, which has no consumer for it")
        }
        TraceStep::JetStream => format!("stream {stream}{}", with(" as ", &event.subject)),
        TraceStep::Egress if event.subscription.is_empty() => {
            format!("{kind}{}", with(" to ", name))
        }
        TraceStep::Egress => {
            let (name, queue) = (with(" ", name), with(" in queue group ", &event.queue));
            format!("{kind}{name} #{cid}, on {}{queue}", event.subscription)
        }
        TraceStep::Unknown => "a step that this version does not know".into(),
    };
    text + &with("; error: ", &event.error)
}

impl Trace {
    pub fn tree(&self, has_times: bool) -> Vec<String> {
        let mut lines = Vec::new();
        self.server(&self.0[""], has_times).draw(("", ""), &mut lines);
        lines
    }

    fn server(&self, report: &TraceReport, has_times: bool) -> Node {
        let line = |event: &TraceEvent| match has_times {
            true => format!("{} @ {}", describe(event), event.ts),
            false => describe(event),
        };
        let ingress = report.events.iter().find(|it| it.step == TraceStep::Ingress);
        let (name, cluster) = (&report.server.name, &report.server.cluster);
        // A lone leaf node calls its cluster after itself.
        let cluster = if cluster == name { String::new() } else { with(" of cluster ", cluster) };
        let mut server =
            Node::leaf(format!("{name}{cluster}: {}", ingress.map(line).unwrap_or_default()));
        // The accounts that the message crossed into, and their places among the children.
        let mut crossings: Vec<(&str, usize)> = Vec::new();
        for event in report.events.iter().filter(|it| it.step != TraceStep::Ingress) {
            let mut node = Node::leaf(line(event));
            match self.beyond(report, event) {
                Some(next) => node.children.push(self.server(next, has_times)),
                None if !event.hop.is_empty() && event.error.is_empty() => {
                    node.children.push(Node::leaf("no report came from there"));
                }
                None => {}
            }
            let crossing = crossings.iter().rfind(|(account, _)| *account == event.account);
            match (event.step, crossing) {
                (TraceStep::Egress, Some(&(_, place))) => {
                    server.children[place].children.push(node)
                }
                (TraceStep::StreamExport | TraceStep::ServiceImport, _) => {
                    crossings.push((&event.account, server.children.len()));
                    server.children.push(node);
                }
                _ => server.children.push(node),
            }
        }
        let is_end = |it: &TraceEvent| matches!(it.step, TraceStep::Egress | TraceStep::JetStream);
        if !report.events.iter().any(|it| is_end(it) || !it.error.is_empty()) {
            server.children.push(Node::leaf("no subscriber or stream takes it"));
        }
        server
    }
}
