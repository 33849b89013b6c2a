//! Latencies in fixed memory, each kept to within about 3%.

/// Each doubling is split into this many powers of two of buckets.
const PRECISION: u32 = 5;
const BUCKETS: usize = ((u64::BITS - PRECISION + 1) << PRECISION) as usize;

/// All values are nanoseconds.
pub struct Latencies {
    counts: Vec<u64>,
    pub samples: u64,
    pub max: u64,
}

impl Default for Latencies {
    fn default() -> Self {
        Self { counts: vec![0; BUCKETS], samples: 0, max: 0 }
    }
}

fn bucket(nanos: u64) -> usize {
    let shift = nanos.max(1).ilog2().saturating_sub(PRECISION);
    ((u64::from(shift) << PRECISION) + (nanos >> shift)) as usize
}

fn largest_in(bucket: usize) -> u64 {
    let shift = (bucket >> PRECISION).saturating_sub(1);
    (((bucket - (shift << PRECISION)) as u64) << shift) + ((1 << shift) - 1)
}

impl Latencies {
    pub fn record(&mut self, nanos: u64, times: u64) {
        self.counts[bucket(nanos)] += times;
        self.samples += times;
        self.max = self.max.max(nanos);
    }

    fn filled(&self) -> impl Iterator<Item = (u64, u64)> {
        let counts = self.counts.iter().enumerate().filter(|(_, count)| **count > 0);
        counts.map(|(bucket, count)| (largest_in(bucket).min(self.max), *count))
    }

    /// The latency that `fraction` of the samples do not exceed.
    pub fn percentile(&self, fraction: f64) -> u64 {
        let (rank, mut seen) = ((self.samples as f64 * fraction).ceil() as u64, 0);
        let reached = self.filled().find(|(_, count)| {
            seen += count;
            seen >= rank
        });
        reached.map_or(self.max, |(nanos, _)| nanos)
    }

    /// Upper bounds of 1, 2, 5, 10, 20... microseconds with their counts, without empty ends.
    pub fn histogram(&self) -> Vec<(u64, u64)> {
        let bounds = (3..19).flat_map(|power| [1, 2, 5].map(|step| step * 10u64.pow(power)));
        let mut rows: Vec<_> = bounds.map(|bound| (bound, 0)).collect();
        for (nanos, count) in self.filled() {
            let row = rows.partition_point(|(bound, _)| *bound < nanos).min(rows.len() - 1);
            rows[row].1 += count;
        }
        rows.truncate(rows.iter().rposition(|(_, count)| *count > 0).map_or(0, |last| last + 1));
        rows.into_iter().skip_while(|(_, count)| *count == 0).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn percentiles_and_rows_weigh_each_sample() {
        let mut latencies = Latencies::default();
        latencies.record(1500, 98);
        latencies.record(7000, 2);
        assert!((1500..1550).contains(&latencies.percentile(0.98)));
        assert_eq!(latencies.percentile(0.99), 7000);
        assert_eq!(latencies.histogram(), [(2000, 98), (5000, 0), (10_000, 2)]);
    }

    proptest! {
        #[test]
        fn a_bucket_ends_just_above_its_values(bits: u64, shift in 0..64u32) {
            let nanos = bits >> shift;
            prop_assert!(bucket(nanos) < BUCKETS);
            prop_assert!(largest_in(bucket(nanos)) - nanos <= nanos >> PRECISION);
        }
    }
}
