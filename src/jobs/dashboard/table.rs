//! The columns of each list.

use super::board::Order;
use super::sample::{Item, View};
use super::trends::Trends;
use crate::output::units;

/// A column after the name.
pub struct Column {
    pub heading: &'static str,
    pub width: u16,
    /// The order that sorts by it.
    pub order: Option<Order>,
    pub show: fn(&Item, &Trends) -> String,
}

const fn column(
    heading: &'static str,
    width: u16,
    order: Option<Order>,
    show: fn(&Item, &Trends) -> String,
) -> Column {
    Column { heading, width, order, show }
}

pub fn rate(rate: Option<f64>) -> String {
    match rate {
        None => "-".into(),
        Some(rate) if rate > 0.0 && rate < 10.0 => format!("{rate:.1}"),
        Some(rate) => units::count(rate.round() as u64),
    }
}

pub fn byte_rate(rate: Option<f64>) -> String {
    rate.map_or("-".into(), |rate| units::size(rate as u64))
}

fn fullness(item: &Item, _: &Trends) -> String {
    item.fullness().map_or("-".into(), |share| format!("{:.0}%", share * 100.0))
}

const STREAMS: &[Column] = &[
    column("In/s", 8, Some(Order::Rate), |it, trends| rate(trends.rate(it))),
    column("Messages", 13, Some(Order::Messages), |it, _| units::count(it.messages)),
    column("Size", 11, Some(Order::Size), |it, _| units::size(it.size)),
    column("Limit", 5, None, fullness),
    column("Consumers", 11, None, |it, _| units::count(it.others)),
];

const CONSUMERS: &[Column] = &[
    column("Out/s", 8, Some(Order::Rate), |it, trends| rate(trends.rate(it))),
    column("Unread", 13, Some(Order::Messages), |it, _| units::count(it.messages)),
    column("Unacked", 11, Some(Order::Size), |it, _| units::count(it.size)),
    column("Limit", 5, None, fullness),
    column("Redelivered", 11, None, |it, _| units::count(it.others)),
];

const CONNECTIONS: &[Column] = &[
    column("Pending", 11, Some(Order::Size), |it, _| units::size(it.size)),
    column("Out/s", 9, Some(Order::Rate), |it, trends| rate(trends.rate(it))),
    column("In/s", 9, Some(Order::Messages), |it, trends| rate(trends.side_rate(it))),
    column("RTT", 10, None, |it, _| it.round_trip().map_or("-".into(), units::milliseconds)),
    column("Subs", 7, None, |it, _| units::count(it.others)),
];

const SUBJECTS: &[Column] = &[
    column("Msgs/s", 9, Some(Order::Rate), |it, trends| rate(trends.rate(it))),
    column("Messages", 13, Some(Order::Messages), |it, _| units::count(it.messages)),
    column("Size", 11, Some(Order::Size), |it, _| units::size(it.size)),
    column("Size/s", 11, None, |it, trends| byte_rate(trends.side_rate(it))),
];

/// The title of the list that `view` shows, and its columns.
pub fn of(view: &View) -> (&'static str, &'static [Column]) {
    match view {
        View::Streams => ("Streams", STREAMS),
        View::Connections => ("Connections", CONNECTIONS),
        View::Subjects(_) => ("Subjects", SUBJECTS),
        _ => ("Consumers", CONSUMERS),
    }
}
