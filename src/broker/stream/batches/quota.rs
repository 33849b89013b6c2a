//! The bounds that the open batches of all streams share.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::broker::limits::{MAX_ATOMIC_BATCHES, MAX_ATOMIC_BYTES, MAX_FAST_BATCHES};

#[derive(Default)]
pub struct BatchQuotas {
    pub(super) atomic_batches: Quota<MAX_ATOMIC_BATCHES>,
    pub(super) atomic_bytes: Quota<MAX_ATOMIC_BYTES>,
    pub(super) fast_batches: Quota<MAX_FAST_BATCHES>,
}

#[derive(Default)]
pub(super) struct Quota<const MOST: usize> {
    used: Arc<AtomicUsize>,
}

/// A share of a quota. Dropping it gives the share back, however its batch or its stream ends.
pub(super) struct Claim<const MOST: usize> {
    used: Arc<AtomicUsize>,
    amount: usize,
}

impl<const MOST: usize> Quota<MOST> {
    pub fn claim(&self, amount: usize) -> Option<Claim<MOST>> {
        let mut claim = Claim { used: self.used.clone(), amount: 0 };
        claim.grow(amount).then_some(claim)
    }
}

impl<const MOST: usize> Claim<MOST> {
    pub fn amount(&self) -> usize {
        self.amount
    }

    /// False if the quota does not have that much more.
    pub fn grow(&mut self, more: usize) -> bool {
        let fits = self.used.load(Relaxed) + more <= MOST;
        if fits {
            self.used.fetch_add(more, Relaxed);
            self.amount += more;
        }
        fits
    }
}

impl<const MOST: usize> Drop for Claim<MOST> {
    fn drop(&mut self) {
        self.used.fetch_sub(self.amount, Relaxed);
    }
}
