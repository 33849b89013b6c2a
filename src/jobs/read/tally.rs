//! Counting messages and bytes by a name, such as their subject, in bounded memory.

use std::collections::HashMap;

/// Names can be new without end, as inboxes are. Past this many, the quieter half is forgotten.
const MAX_NAMES: usize = 200_000;

#[derive(Default)]
pub struct Tally {
    /// Messages and bytes. A message may count as a fraction.
    counts: HashMap<String, (f64, f64)>,
    /// Whether a name was forgotten, so that a count may be too low.
    pub has_forgotten: bool,
}

impl Tally {
    pub fn add(&mut self, name: &str, messages: f64, bytes: f64) {
        if let Some(counts) = self.counts.get_mut(name) {
            *counts = (counts.0 + messages, counts.1 + bytes);
            return;
        }
        if self.counts.len() == MAX_NAMES {
            let mut all = Vec::from_iter(self.counts.drain());
            all.select_nth_unstable_by(MAX_NAMES / 2, |a, b| b.1.0.total_cmp(&a.1.0));
            self.counts.extend(all.into_iter().take(MAX_NAMES / 2));
            self.has_forgotten = true;
        }
        self.counts.insert(name.into(), (messages, bytes));
    }

    pub fn names(&self) -> usize {
        self.counts.len()
    }

    /// The `count` names with the most messages, each with its messages and bytes.
    pub fn busiest(&self, count: usize) -> Vec<(&str, u64, u64)> {
        let rows = self.counts.iter();
        let mut rows = Vec::from_iter(
            rows.map(|(name, it)| (&**name, it.0.round() as u64, it.1.round() as u64)),
        );
        let order = |a: &(&str, u64, u64), b: &(&str, u64, u64)| b.1.cmp(&a.1).then(a.0.cmp(b.0));
        if count < rows.len() {
            rows.select_nth_unstable_by(count, order);
            rows.truncate(count);
        }
        rows.sort_unstable_by(order);
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_name_outlasts_any_number_of_quiet_ones() {
        let mut tally = Tally::default();
        tally.add("busy", 2.0, 10.0);
        (0..MAX_NAMES + 10).for_each(|number| tally.add(&number.to_string(), 1.0, 1.0));
        tally.add("late", 3.0, 3.0);
        assert_eq!(tally.busiest(2), [("late", 3, 3), ("busy", 2, 10)]);
        assert!(tally.has_forgotten && tally.names() < MAX_NAMES);
    }
}
