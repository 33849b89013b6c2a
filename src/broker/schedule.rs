//! Which streams or consumers have something to do, so that nothing loops over all of them.

use std::collections::{BTreeSet, VecDeque};

/// The first of some deadlines.
pub fn earliest(deadlines: impl IntoIterator<Item = Option<i64>>) -> Option<i64> {
    deadlines.into_iter().flatten().min()
}

/// A queue that holds each key at most once.
pub struct KeyQueue<K> {
    order: VecDeque<K>,
    is_queued: Vec<bool>,
}

impl<K> Default for KeyQueue<K> {
    fn default() -> Self {
        Self { order: VecDeque::new(), is_queued: Vec::new() }
    }
}

impl<K: Copy + Into<usize>> KeyQueue<K> {
    #[inline]
    pub fn push(&mut self, key: K) {
        if !std::mem::replace(entry(&mut self.is_queued, key), true) {
            self.order.push_back(key);
        }
    }

    pub fn pop(&mut self) -> Option<K> {
        crate::store::work::count(1);
        self.order.pop_front().inspect(|key| *entry(&mut self.is_queued, *key) = false)
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = K> {
        self.order.iter().copied()
    }
}

fn entry<T: Default>(table: &mut Vec<T>, key: impl Into<usize>) -> &mut T {
    let at = key.into();
    if at >= table.len() {
        table.resize_with(at + 1, T::default);
    }
    &mut table[at]
}

/// The keys that need a poll now, and when each of the others will.
///
/// A key may come up early, or after its owner has gone. A needless poll does no harm.
pub struct Schedule<K> {
    ready: KeyQueue<K>,
    deadlines: BTreeSet<(i64, K)>,
    deadline_of: Vec<Option<i64>>,
}

impl<K> Default for Schedule<K> {
    fn default() -> Self {
        Self { ready: KeyQueue::default(), deadlines: BTreeSet::new(), deadline_of: Vec::new() }
    }
}

impl<K: Copy + Ord + Into<usize>> Schedule<K> {
    pub fn wake(&mut self, key: K) {
        self.ready.push(key);
    }

    /// Makes sure that `key` comes up by `deadline`. An earlier deadline stays, which spares a busy
    /// key from moving in the queue at every poll.
    pub fn wake_by(&mut self, key: K, deadline: Option<i64>) {
        let known = entry(&mut self.deadline_of, key);
        if let Some(deadline) = deadline.filter(|new| known.is_none_or(|known| *new < known)) {
            if let Some(later) = known.replace(deadline) {
                self.deadlines.remove(&(later, key));
            }
            self.deadlines.insert((deadline, key));
        }
    }

    /// Wakes the keys whose deadline has come, and gives how many are ready.
    pub fn wake_due(&mut self, now: i64) -> usize {
        while let Some(&(_, key)) = self.deadlines.first().filter(|(due, _)| *due <= now) {
            self.deadlines.pop_first();
            *entry(&mut self.deadline_of, key) = None;
            self.ready.push(key);
        }
        self.ready.len()
    }

    pub fn next_ready(&mut self) -> Option<K> {
        self.ready.pop()
    }

    pub fn deadline(&self, now: i64) -> Option<i64> {
        if self.ready.len() > 0 { Some(now) } else { self.deadlines.first().map(|(due, _)| *due) }
    }
}
