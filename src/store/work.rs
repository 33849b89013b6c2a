//! Counts steps of work in tests, which compare costs without a clock.

#[cfg(test)]
thread_local!(static STEPS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });

/// A step is about what visiting one subject, message or consumer costs.
#[inline]
pub fn count(_steps: usize) {
    #[cfg(test)]
    STEPS.set(STEPS.get() + _steps as u64);
}

/// The steps of this thread since the last call.
#[cfg(test)]
pub fn take() -> u64 {
    STEPS.take()
}
