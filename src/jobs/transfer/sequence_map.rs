//! Which of the origin's messages each sequence of a copy holds.
//!
//! Each copied message says that in a header. This map is for when the newest one has been
//! consumed or has expired: it lives in the copy's metadata, and is written before the messages
//! that it describes.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SequenceMap {
    /// The origin's name and time of creation.
    pub origin: String,
    /// From each pair of (copy, origin) sequences on, the two advance together.
    pub runs: Vec<(u64, u64)>,
    /// The copy's last sequence when a sync ended in good order. What follows is someone else's.
    pub end: Option<u64>,
}

impl SequenceMap {
    /// The origin sequence that the copy had reached at its own `seq`.
    pub fn position_at(&self, seq: u64) -> u64 {
        match self.runs.iter().rev().find(|(start, _)| *start <= seq) {
            Some((start, origin)) => origin + (seq - start),
            None => self.runs.first().map_or(0, |(_, origin)| *origin),
        }
    }

    /// Whether it already says that `origins` go to the sequences after `last_seq`.
    pub fn predicts(&self, last_seq: u64, origins: &[u64]) -> bool {
        let mut places = (last_seq + 1..).zip(origins);
        self.end.is_none() && places.all(|(seq, origin)| self.position_at(seq) == *origin)
    }

    pub fn predicting(origin: &str, last_seq: u64, position: u64, origins: &[u64]) -> Self {
        let mut sequence_map =
            Self { origin: origin.into(), runs: vec![(last_seq, position)], end: None };
        for (seq, origin) in (last_seq + 1..).zip(origins) {
            if sequence_map.position_at(seq) != *origin {
                sequence_map.runs.push((seq, *origin));
            }
        }
        sequence_map
    }
}

#[cfg(test)]
mod tests {
    use super::SequenceMap;

    #[test]
    fn only_gaps_in_the_origin_take_up_room() {
        let sequence_map = SequenceMap::predicting("S", 10, 20, &[21, 22, 30, 31]);
        assert_eq!(sequence_map.runs, [(10, 20), (13, 30)]);
        let positions = [9, 10, 12, 13, 14].map(|seq| sequence_map.position_at(seq));
        assert_eq!(positions, [20, 20, 22, 30, 31]);
        assert!(sequence_map.predicts(14, &[32, 33]));
        assert!(!sequence_map.predicts(14, &[33]));
    }
}
