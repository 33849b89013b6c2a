//! The wall clock, made safe to set back.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::protocol::api::Time;

/// The clock is looked at this often at least, since a sleep does not count a suspended machine's time.
const LONGEST_SLEEP: Duration = Duration::from_secs(10);

pub struct Clock {
    last: Cell<(i64, Instant)>,
}

impl Clock {
    pub fn new() -> Self {
        Self { last: Cell::new((Time::on_machine().0, Instant::now())) }
    }

    /// Nanoseconds since 1970.
    pub fn now(&self) -> i64 {
        self.read(Time::on_machine().0, Instant::now())
    }

    /// If the wall clock is behind, time goes on from where it was, so no wait is lengthened.
    fn read(&self, wall: i64, instant: Instant) -> i64 {
        let (last, last_instant) = self.last.get();
        let now =
            if wall >= last { wall } else { last + (instant - last_instant).as_nanos() as i64 };
        self.last.set((now, instant));
        now
    }

    pub async fn sleep_until(&self, deadline: Option<i64>) {
        let wait = deadline.unwrap_or(i64::MAX).saturating_sub(self.now());
        if wait > 0 {
            tokio::time::sleep(Duration::from_nanos(wait as u64).min(LONGEST_SLEEP)).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_keeps_its_pace_when_the_wall_clock_is_set_back() {
        let start = Instant::now();
        let clock = Clock { last: Cell::new((10_000, start)) };
        let at = |nanoseconds| start + Duration::from_nanos(nanoseconds);
        assert_eq!(clock.read(10_100, at(100)), 10_100);
        assert_eq!(clock.read(200, at(200)), 10_200);
        assert_eq!(clock.read(500, at(500)), 10_500);
        assert_eq!(clock.read(20_000, at(600)), 20_000);
    }
}
