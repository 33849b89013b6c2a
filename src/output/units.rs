//! Sizes, durations and counts as people write them, and as the `nats` CLI reads them.

use std::time::Duration;

use crate::error::quoted;
use crate::protocol::api::Time;

const SECOND: u64 = 1_000_000_000;
const DAY: u64 = 86_400 * SECOND;
const SIZE_PREFIXES: [&str; 7] = ["", "K", "M", "G", "T", "P", "E"];

/// Splits off a leading decimal number.
fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len()))
}

/// `number` times `unit`, without the rounding of a float. Saturates, for the caller to refuse.
fn scale(number: &str, unit: u64) -> Option<u128> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if fraction.contains('.') || whole.len() + fraction.len() == 0 {
        return None;
    }
    let value = |digits: &str| {
        digits
            .bytes()
            .fold(0u128, |sum, d| sum.saturating_mul(10).saturating_add((d - b'0').into()))
    };
    let fraction = &fraction[..fraction.len().min(18)];
    let part = value(fraction) * u128::from(unit) / 10u128.pow(fraction.len() as u32);
    Some(value(whole).saturating_mul(unit.into()).saturating_add(part))
}

fn fit(value: u128, text: &str) -> Result<i64, String> {
    value.try_into().map_err(|_| format!("{} is too large", quoted(text)))
}

/// Bytes. Every spelling of a unit is a power of 1024.
pub fn parse_size(text: &str) -> Result<i64, String> {
    let (number, unit) = split_number(text.trim());
    let unit = unit.trim_start().to_ascii_uppercase();
    let power = SIZE_PREFIXES.iter().position(|prefix| {
        let rest = unit.strip_prefix(prefix);
        matches!(rest, Some("" | "B")) || (!prefix.is_empty() && matches!(rest, Some("I" | "IB")))
    });
    match power.and_then(|power| scale(number, 1 << (10 * power))) {
        Some(bytes) if power != Some(0) || !number.contains('.') => fit(bytes, text),
        _ => Err(format!("{} is not a size, such as 512, 64KB or 1.5GB", quoted(text))),
    }
}

/// Nanoseconds in one of `unit`. A month and a year are whole days, unlike humantime's.
fn time_unit(unit: &str) -> Option<u64> {
    match unit {
        "M" | "month" | "months" => Some(30 * DAY),
        "y" | "Y" | "year" | "years" => Some(365 * DAY),
        "D" => Some(DAY),
        "W" => Some(7 * DAY),
        _ => humantime::parse_duration(&format!("1{unit}")).ok()?.as_nanos().try_into().ok(),
    }
}

/// Nanoseconds.
pub fn parse_nanos(text: &str) -> Result<i64, String> {
    let invalid = || format!("{} is not a duration, such as 500ms, 5m or 1d12h", quoted(text));
    let mut rest = text.trim();
    if rest == "0" {
        return Ok(0);
    }
    if split_number(rest).1.is_empty() && scale(rest, 1).is_some() {
        return Err(format!(
            "{rest} has no unit: write {rest}s for seconds, or {rest}m for minutes"
        ));
    }
    let mut total = 0u128;
    loop {
        let (number, tail) = split_number(rest);
        let tail = tail.trim_start();
        let end = tail.find(|c: char| !c.is_alphabetic()).unwrap_or(tail.len());
        let part = time_unit(&tail[..end]).and_then(|unit| scale(number, unit));
        total = total.saturating_add(part.ok_or_else(invalid)?);
        rest = tail[end..].trim_start();
        if rest.is_empty() {
            return fit(total, text);
        }
    }
}

pub fn parse_duration(text: &str) -> Result<Duration, String> {
    parse_nanos(text).map(|nanos| Duration::from_nanos(nanos.unsigned_abs()))
}

/// A whole number, with or without separators between its thousands.
pub fn parse_count(text: &str) -> Result<i64, String> {
    let groups: Vec<&str> = text.trim().split([',', '_']).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    match scale(&groups.concat().replace(|c: char| !c.is_ascii_digit(), ""), 1) {
        Some(count) if groups.iter().all(is_digits) && is_grouped => fit(count, text),
        _ => Err(format!("{} is not a whole number", quoted(text))),
    }
}

/// RFC 3339, or a date with or without a time of day, in UTC.
pub fn parse_time(text: &str) -> Result<Time, String> {
    let spelled = text.trim().replacen(' ', "T", 1);
    let completed = ["", "Z", ":00Z", "T00:00:00Z"].map(|rest| format!("{spelled}{rest}"));
    let time = completed.iter().find_map(|full| full.parse().ok());
    time.ok_or_else(|| format!("{} is not a time, such as 2026-08-10T09:30:00Z", quoted(text)))
}

/// A time, or a duration that counts back from now.
pub fn parse_past(text: &str) -> Result<Time, String> {
    if text.contains(':') || text.matches('-').count() == 2 {
        return parse_time(text);
    }
    parse_nanos(text).map(|nanos| Time((Time::now().0 - nanos).max(1)))
}

pub fn size(bytes: u64) -> String {
    let power = (bytes.max(1).ilog2() / 10) as usize;
    if power == 0 {
        return format!("{bytes} B");
    }
    let number = format!("{:.2}", bytes as f64 / (1u64 << (10 * power)) as f64);
    format!("{} {}iB", number.trim_end_matches('0').trim_end_matches('.'), SIZE_PREFIXES[power])
}

/// Exact, and readable by [`parse_duration`].
pub fn duration(duration: Duration) -> String {
    let units = [
        ("d", DAY),
        ("h", 3600 * SECOND),
        ("m", 60 * SECOND),
        ("s", SECOND),
        ("ms", 1_000_000),
        ("us", 1000),
        ("ns", 1),
    ];
    let mut rest = duration.as_nanos();
    let mut text = String::new();
    for (name, unit) in units.map(|(name, unit)| (name, u128::from(unit))) {
        if rest >= unit {
            text += &format!("{}{name}", rest / unit);
            rest %= unit;
        }
    }
    if text.is_empty() { "0s".into() } else { text }
}

/// A latency, to the microsecond.
pub fn milliseconds(time: Duration) -> String {
    format!("{:.3}ms", time.as_secs_f64() * 1000.0)
}

/// A duration as the server gives it.
pub fn nanos(nanos: i64) -> String {
    duration(Duration::from_nanos(nanos.max(0).unsigned_abs()))
}

/// To the second, in UTC.
pub fn time(time: Time) -> String {
    Time(time.0 - time.0 % SECOND as i64).to_string()
}

/// How long before now.
pub fn since(time: Time) -> String {
    if time.is_never() {
        return "never".into();
    }
    ago(Duration::from_nanos((Time::now().0 - time.0).max(0).unsigned_abs()))
}

pub fn ago(age: Duration) -> String {
    if age.as_secs() == 0 { "just now".into() } else { format!("{} ago", roughly(age)) }
}

/// To the two units that matter.
pub fn roughly(span: Duration) -> String {
    let step = match span.as_secs() {
        0..3600 => 1,
        3600..86_400 => 60,
        _ => 3600,
    };
    duration(Duration::from_secs(span.as_secs() / step * step))
}

/// A quantity with thousands separators. Never for sequence numbers.
pub fn count(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

/// "1 message", "2,000 messages".
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

/// "3, 7-9" for 3, 7, 8 and 9.
pub fn ranges(numbers: &[u64]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_spelling_of_a_size_is_binary() {
        for text in ["1G", "1GB", "1GiB", "1g", "1 GB", "1024mb", "1073741824"] {
            assert_eq!(parse_size(text), Ok(1 << 30), "{text}");
        }
        assert_eq!(parse_size("1.5G"), Ok(3 << 29));
        for text in ["", "G", "1.5", "1X", "-5", "1.2.3G", "8E", "1iB", "1,5G"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }

    #[test]
    fn months_and_years_are_whole_days() {
        let hours = [("1d12h", 36), ("1.5d", 36), ("1w", 168), ("1M", 720), ("1y", 8760)];
        for (text, hours) in hours {
            assert_eq!(parse_duration(text), Ok(Duration::from_secs(hours * 3600)), "{text}");
        }
        assert!(parse_duration("60").unwrap_err().contains("60s"));
        for text in ["", "s", "1h30", "-1s", "300y", "5 parsecs"] {
            assert!(parse_duration(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_comma_only_separates_thousands() {
        assert_eq!(parse_count("1,000,000"), Ok(1_000_000));
        for text in ["1,5", "1.5", "", "9223372036854775808"] {
            assert!(parse_count(text).is_err(), "{text}");
        }
    }

    proptest! {
        #[test]
        fn a_printed_duration_reads_back(nanos in 0..i64::MAX) {
            prop_assert_eq!(parse_nanos(&duration(Duration::from_nanos(nanos as u64))), Ok(nanos));
        }

        #[test]
        fn no_text_parses_as_negative(text in "[-0-9.,a-zµG ]{0,50}") {
            for parse in [parse_size, parse_nanos, parse_count] {
                prop_assert!(parse(&text).unwrap_or(0) >= 0);
            }
        }
    }
}
