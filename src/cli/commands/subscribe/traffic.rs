//! Counting messages instead of printing them.

use std::collections::{HashMap, VecDeque};

use serde_json::json;

use crate::cli::flags::values;
use crate::cli::flows::message_pipeline::MessagePipeline;
use crate::cli::flows::refresh::Summary;
use crate::error::{Error, Result};
use crate::jobs::read::Tally;
use crate::output::{Report, units};
use crate::protocol::message::Message;
use crate::protocol::subject;

const GRAPH_SECONDS: usize = 30;
const LEVELS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The flags that are about printing or acknowledging each message.
const FOR_MESSAGES: [&str; 13] = [
    "durable",
    "ack",
    "raw",
    "delimiter",
    "headers_only",
    "subjects_only",
    "timestamp",
    "delta_time",
    "translate",
    "decoding",
    "dump",
    "inbox",
    "match_replies",
];

#[derive(clap::Args)]
pub struct TrafficFlags {
    /// Count the messages on each subject, and show the busiest every second
    #[arg(long, conflicts_with_all = FOR_MESSAGES)]
    report_subjects: bool,
    /// Count the messages for each of the subjects as you gave them
    #[arg(long, conflicts_with_all = FOR_MESSAGES, conflicts_with = "report_subjects")]
    report_subscriptions: bool,
    /// How many rows a report has [default: 10]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    report_top: Option<u64>,
    /// Draw the rate of messages beside each row of a report
    #[arg(long, conflicts_with_all = FOR_MESSAGES)]
    graph: bool,
}

impl TrafficFlags {
    /// Nothing, if the messages are to be printed.
    pub fn summary<'a>(
        &self,
        subjects: &[String],
        pipeline: &'a MessagePipeline,
        is_live: bool,
    ) -> Result<Option<Traffic<'a>>> {
        if !self.report_subjects && !self.report_subscriptions && !self.graph {
            let error = Error::usage("--report-top needs a report").hint("add --report-subjects");
            return self.report_top.map_or(Ok(None), |_| Err(error));
        }
        Ok(Some(Traffic {
            subscriptions: subject::spelled_out(subjects),
            pipeline,
            is_live,
            by_subject: self.report_subjects,
            top: self.report_top.unwrap_or(10) as usize,
            tally: Tally::default(),
            total: (0.0, 0.0),
            history: self.graph.then(HashMap::new),
        }))
    }
}

pub struct Traffic<'a> {
    subscriptions: Vec<String>,
    pipeline: &'a MessagePipeline,
    is_live: bool,
    by_subject: bool,
    top: usize,
    tally: Tally,
    total: (f64, f64),
    /// Each row's count at the last few reports, if they are drawn.
    history: Option<HashMap<String, VecDeque<u64>>>,
}

fn graph(counts: &VecDeque<u64>) -> String {
    let steps = counts.iter().zip(counts.iter().skip(1)).map(|(a, b)| b.saturating_sub(*a));
    let most = steps.clone().max().unwrap_or(0).max(1);
    steps.map(|step| LEVELS[(step * 7).div_ceil(most) as usize]).collect()
}

impl Summary for Traffic<'_> {
    fn add(&mut self, message: &Message) -> bool {
        if self.pipeline.ignores(message) {
            return false;
        }
        let matching =
            self.subscriptions.iter().filter(|it| subject::matches(it, &message.subject));
        // A live message comes once for each subscription that it matches.
        let share = if self.is_live { 1.0 / matching.clone().count().max(1) as f64 } else { 1.0 };
        let bytes = share * message.data.len() as f64;
        self.total = (self.total.0 + share, self.total.1 + bytes);
        match self.by_subject {
            true => self.tally.add(&message.subject, share, bytes),
            false => matching.for_each(|subscription| self.tally.add(subscription, share, bytes)),
        }
        true
    }

    fn report(&mut self) -> Report {
        let busiest = self.tally.busiest(self.top);
        let mut header =
            vec![if self.by_subject { "Subject" } else { "Subscription" }, "Messages", "Size"];
        let cells = |&(name, messages, bytes): &(&str, _, _)| {
            vec![name.into(), units::count(messages), units::size(bytes)]
        };
        let mut rows: Vec<_> = busiest.iter().map(cells).collect();
        if let Some(history) = &mut self.history {
            let mut before = std::mem::take(history);
            header.push("Each second");
            for (row, &(name, messages, _)) in rows.iter_mut().zip(&busiest) {
                let mut counts = before.remove(name).unwrap_or_default();
                counts.drain(..counts.len().saturating_sub(GRAPH_SECONDS));
                counts.push_back(messages);
                row.push(graph(&counts));
                history.insert(name.into(), counts);
            }
        }
        let (messages, bytes) = (self.total.0.round() as u64, self.total.1.round() as u64);
        let documents = busiest.iter().map(|(name, messages, bytes)| json!({"subject": name, "messages": messages, "bytes": bytes}));
        let is_exact = !self.tally.has_forgotten;
        let document = json!({"messages": messages, "bytes": bytes, "exact": is_exact, "subjects": Vec::from_iter(documents)});
        let names = match is_exact {
            true => units::counted(self.tally.names() as u64, &header[0].to_lowercase()),
            false => "more subjects than can be kept, so a row's count may be too low".into(),
        };
        let line =
            format!("{}, {}, on {names}", units::counted(messages, "message"), units::size(bytes));
        Report::new(document).line(line).table(&header, rows)
    }
}
