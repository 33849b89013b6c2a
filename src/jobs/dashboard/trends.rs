//! Each item's recent figures, and the rates between its samples.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use super::sample::{Item, Sample, View};
use crate::protocol::api::Time;

/// As many as a wide terminal has columns.
const POINTS: usize = 300;
/// After this many intervals out of sight, an item's points no longer join up with new ones.
const INTERVALS_KEPT: u32 = 30;

#[derive(Clone, Copy)]
pub struct Point {
    /// Messages a second. The first sample has none.
    pub rate: Option<f64>,
    /// The same of the item's `side_total`.
    pub side_rate: Option<f64>,
    pub messages: u64,
    pub size: u64,
}

struct Trend {
    created: Time,
    totals: [u64; 2],
    taken: Instant,
    points: VecDeque<Point>,
}

#[derive(Default)]
pub struct Trends(HashMap<View, Trend>);

impl Trends {
    pub fn record(&mut self, sample: &Sample, interval: Duration) {
        let taken = sample.taken;
        for item in sample.opened.iter().chain(&sample.listed) {
            // Its zeros would make a wild rate when it is back.
            if item.offline.is_some() {
                self.0.remove(&item.view);
                continue;
            }
            let totals = [item.total, item.side_total];
            let point = |[rate, side_rate]: [Option<f64>; 2]| Point {
                rate,
                side_rate,
                messages: item.messages,
                size: item.size,
            };
            match self.0.get_mut(&item.view).filter(|trend| trend.created == item.created) {
                // Opening a view samples early, and so short a time gives a wild rate.
                Some(trend) if taken - trend.taken < interval => {}
                Some(trend) => {
                    let seconds = (taken - trend.taken).as_secs_f64();
                    let rates = [0, 1].map(|at| {
                        Some(totals[at].saturating_sub(trend.totals[at]) as f64 / seconds)
                    });
                    trend.points.truncate(POINTS - 1);
                    trend.points.push_front(point(rates));
                    (trend.totals, trend.taken) = (totals, taken);
                }
                None => {
                    let (created, points) = (item.created, [point([None; 2])].into());
                    self.0.insert(item.view.clone(), Trend { created, totals, taken, points });
                }
            }
        }
        self.0.retain(|_, trend| taken - trend.taken < interval.saturating_mul(INTERVALS_KEPT));
    }

    /// Newest first.
    pub fn points(&self, item: &Item) -> impl Iterator<Item = Point> {
        self.0.get(&item.view).into_iter().flat_map(|trend| trend.points.iter().copied())
    }

    pub fn side_rate(&self, item: &Item) -> Option<f64> {
        self.points(item).next()?.side_rate
    }

    pub fn rate(&self, item: &Item) -> Option<f64> {
        self.points(item).next()?.rate
    }
}
