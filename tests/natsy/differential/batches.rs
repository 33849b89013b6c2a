//! Random atomic and fast batches, some of them with a fault.

use rand::RngExt;

use super::script::{Operation, SUBJECTS, Script};

#[derive(Debug)]
pub struct Part {
    pub subject: &'static str,
    pub reply: String,
    pub headers: String,
    pub body: String,
}

impl Script {
    pub fn batch(&mut self, step: usize) -> (&'static str, Operation) {
        let id = if self.rng.random_bool(0.02) { "x".repeat(65) } else { format!("b{step}") };
        let (mut parts, mut kind) = (Vec::new(), "batch");
        for _ in 0..self.rng.random_range(1..6) {
            let (own_kind, headers, body) = self.message();
            // The excuses for nats-server's faults go by whether anything was removed.
            kind = if own_kind == "rollup" { own_kind } else { kind };
            parts.push(Part { subject: self.pick(&SUBJECTS), reply: String::new(), headers, body });
        }
        // On nats-server a reader races with a later message that pushes an earlier one out.
        let may_remove =
            kind == "rollup" || self.was_edited || self.stream.to_string().contains("max_");
        if may_remove && self.has_eager_reader() {
            parts.drain(..parts.len() - 1);
        }
        // On a stream that sends no acknowledgements, nats-server still sends some for a fast batch.
        let may_be_silent = self.stream["no_ack"] == true || self.was_edited;
        if may_be_silent || self.rng.random() {
            self.make_atomic(&id, &mut parts);
        } else {
            self.make_fast(&id, &mut parts);
        }
        (kind, Operation::Batch(parts))
    }

    /// Usually `seq`, but now and then one of `wrong`.
    fn mostly(&mut self, seq: usize, wrong: &[usize]) -> usize {
        if self.rng.random_bool(0.05) { self.pick(wrong) } else { seq }
    }

    fn make_atomic(&mut self, id: &str, parts: &mut [Part]) {
        let count = parts.len();
        for (at, part) in parts.iter_mut().enumerate() {
            let seq = self.mostly(at + 1, &[0, at + 2, 1001]);
            let mut lines =
                vec![format!("Nats-Batch-Id: {id}"), format!("Nats-Batch-Sequence: {seq}")];
            lines.extend(match self.rng.random_range(0..50) {
                0 => Some("Nats-Required-Api-Level: 2".into()),
                1 => Some("Nats-Required-Api-Level: 6".into()),
                2 => Some("Nats-Expected-Last-Msg-Id: 1".into()),
                _ => None,
            });
            if at + 1 == count {
                let commit = self.pick(&["1", "1", "1", "1", "1", "eob", "eob", "eob", "yes"]);
                lines.push(format!("Nats-Batch-Commit: {commit}"));
            }
            lines.push(std::mem::take(&mut part.headers));
            part.headers = lines.join("\r\n").trim_end().into();
            if at + 1 == count || self.rng.random() {
                part.reply = format!("inbox.batch.{at}");
            }
        }
    }

    fn make_fast(&mut self, id: &str, parts: &mut [Part]) {
        let (flow, gaps) = (self.pick(&[0, 1, 2, 1000]), self.pick(&["ok", "fail"]));
        let (count, mut seq) = (parts.len(), 0);
        for (at, part) in parts.iter_mut().enumerate() {
            let operation = match at {
                _ if at + 1 == count => self.pick(&[2, 3]),
                0 => 0,
                _ => self.pick(&[1, 1, 1, 1, 4]),
            };
            let next = seq + usize::from(operation != 4);
            // After a refusal that it went past, nats-server never answers a step back.
            let back = if gaps == "ok" { next } else { seq };
            seq = self.mostly(next, &[next + 1, next + 5, back]);
            part.reply = format!("inbox.batch.{id}.{flow}.{gaps}.{seq}.{operation}.$FI");
        }
    }
}
