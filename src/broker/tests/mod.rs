//! The broker under a simulated clock, on a simulated disk.

mod backups;
mod batches;
mod clock;
mod cost;
mod counters;
mod crash;
mod crash_batches;
mod damage;
mod departures;
mod disk_errors;
mod following;
mod fuzz;
mod importing;
mod liveness;
mod persistence;
mod rig;
mod schedule_crash;
mod schedules;
mod slicing;
mod source_consumers;
mod timers;

/// How many seeds to run: `usual`, or the number in `variable` for a long run.
fn seeds(variable: &str, usual: u64) -> std::ops::Range<u64> {
    0..std::env::var(variable).map_or(usual, |count| count.parse().unwrap())
}
