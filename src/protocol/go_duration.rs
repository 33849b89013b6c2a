//! Durations as Go spells them, which is how they travel in headers, acks and status lines.

use super::api::SECOND;

const MILLISECOND: i64 = SECOND / 1000;
const UNITS: [(&str, i64); 8] = [
    ("ns", 1),
    ("us", 1000),
    ("µs", 1000),
    ("μs", 1000),
    ("ms", MILLISECOND),
    ("s", SECOND),
    ("m", 60 * SECOND),
    ("h", 3600 * SECOND),
];

/// Reads `1h30m` or `1.5s` as nanoseconds.
pub fn parse(text: &str) -> Option<i64> {
    let (sign, mut rest) = text
        .strip_prefix('-')
        .map_or((1, text.strip_prefix('+').unwrap_or(text)), |rest| (-1, rest));
    if rest == "0" {
        return Some(0);
    }
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut total = 0_i64;
    loop {
        let (number, after) = rest.split_at(rest.find(|c| !is_numeric(c))?);
        let (unit, after) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
        let (_, scale) = UNITS.iter().find(|(name, _)| *name == unit)?;
        let nanoseconds = number.parse::<f64>().ok()? * *scale as f64;
        total = total
            .checked_add((nanoseconds < i64::MAX as f64).then_some(nanoseconds.round() as i64)?)?;
        rest = after;
        if rest.is_empty() {
            return Some(sign * total);
        }
    }
}

/// Writes a positive number of nanoseconds as `1m30s` or `250ms`.
pub fn format(nanoseconds: i64) -> String {
    let scaled = |amount: i64, scale: i64| amount as f64 / scale as f64;
    let (hours, minutes) = (nanoseconds / (3600 * SECOND), nanoseconds / (60 * SECOND) % 60);
    let seconds = scaled(nanoseconds % (60 * SECOND), SECOND);
    match nanoseconds {
        ..1000 => format!("{nanoseconds}ns"),
        1000..MILLISECOND => format!("{}µs", scaled(nanoseconds, 1000)),
        MILLISECOND..SECOND => format!("{}ms", scaled(nanoseconds, MILLISECOND)),
        _ if hours > 0 => format!("{hours}h{minutes}m{seconds}s"),
        _ if minutes > 0 => format!("{minutes}m{seconds}s"),
        _ => format!("{seconds}s"),
    }
}
