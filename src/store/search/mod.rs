//! What indexes and the subject table are made of: files that are searched in place, names in
//! order, and filters over those. Everything in these files can be made again from the logs.

mod blocks;
mod filters;
mod names;
mod sorted;

pub use blocks::{Block, BlockFile, Files, Found, Kind, ReadError, Retired};
pub use filters::{Filter, Filters, Ordered, Sieve};
pub use names::{NameCursor, NameMap};
pub use sorted::{SortedBlock, SortedCursor, SortedWriter};

/// The first of `range` that is not before the place sought, where asking may fail.
pub fn partition_point(
    range: std::ops::Range<usize>,
    mut is_before: impl FnMut(usize) -> Found<bool>,
) -> Found<usize> {
    let (mut low, mut high) = (range.start, range.end);
    while low < high {
        let middle = low.midpoint(high);
        if is_before(middle)? { low = middle + 1 } else { high = middle }
    }
    Ok(low)
}
