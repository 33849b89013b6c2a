//! The store of `natsy run`. Beside it is a file that says how far its broker's clock is ahead, so
//! that to other commands "in an hour" means the broker's hour.

use std::fs;
use std::path::Path;

const LEAD_FILE: &str = "clock-lead";

pub(super) fn save_clock_lead(store: &Path, lead: i64) {
    let unfinished = store.join(LEAD_FILE).with_extension("tmp");
    // On a full disk the broker has worse to report.
    let _ = fs::write(&unfinished, lead.to_string())
        .and_then(|()| fs::rename(&unfinished, store.join(LEAD_FILE)));
}

/// In nanoseconds, if the clock has been moved.
pub fn clock_lead(store: &Path) -> Option<i64> {
    fs::read_to_string(store.join(LEAD_FILE)).ok()?.parse().ok().filter(|lead| *lead > 0)
}
