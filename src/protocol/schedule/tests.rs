//! The expected times are what nats-server 2.15.3 computes.

use proptest::prelude::*;

use super::*;

fn time(text: &str) -> Time {
    text.parse().unwrap()
}

fn next(pattern: &str, zone: Option<&str>, previous: &str, now: &str) -> Option<String> {
    let timing = Timing::parse(pattern, zone).ok()?;
    timing.next(time(previous), time(now)).map(|next| timing.spell(next))
}

#[track_caller]
fn check(rows: &[(&str, &str, &str, &str)]) {
    for (pattern, zone, after, expected) in rows {
        let found = next(pattern, Some(zone), after, after);
        assert_eq!(found.as_deref(), Some(*expected), "{pattern} in {zone} after {after}");
    }
}

#[test]
#[rustfmt::skip]
fn cron_fields_mean_what_they_do_on_a_server() {
    check(&[
        ("0 0 0 13 * fri", "UTC", "2027-01-09T00:00:00Z", "2027-01-13T00:00:00Z"),
        ("0 0 0 */2 * FRI", "UTC", "2027-01-07T00:00:00Z", "2027-01-08T00:00:00Z"),
        ("0 0 0 */1 * 5", "UTC", "2027-01-09T00:00:00Z", "2027-01-15T00:00:00Z"),
        ("5/20 +1,,3 ? * jan-mar/2 *", "Asia/Kolkata", "2027-01-31T20:00:00Z", "2027-03-01T00:01:05+05:30"),
        ("0 0 0 29 2 *", "UTC", "2028-03-01T00:00:00Z", "2032-02-29T00:00:00Z"),
        ("@weekly", "Europe/London", "2027-01-03T00:00:00Z", "2027-01-10T00:00:00Z"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_change_of_the_clocks_skips_and_repeats_as_on_a_server() {
    check(&[
        ("0 30 2 * * *", "Europe/Paris", "2024-03-30T12:00:00Z", "2024-04-01T02:30:00+02:00"),
        ("0 30 2 * * *", "Europe/Paris", "2024-10-26T12:00:00Z", "2024-10-27T02:30:00+02:00"),
        ("0 30 2 * * *", "Europe/Paris", "2024-10-27T00:30:00Z", "2024-10-27T02:30:00+01:00"),
        ("0 30 1 * * *", "America/New_York", "2024-11-03T05:30:00Z", "2024-11-03T01:30:00-05:00"),
        ("0 0 0 * * *", "America/Havana", "2024-03-09T12:00:00Z", "2024-03-11T00:00:00-04:00"),
        // A change at midnight, or by half an hour, costs a server a time that does exist.
        ("0 0 12 * * mon", "America/Santiago", "2024-09-06T12:00:00Z", "2024-09-16T12:00:00-03:00"),
        ("0 0 9 * * *", "Australia/Lord_Howe", "2024-10-05T12:00:00Z", "2024-10-07T09:00:00+11:00"),
    ]);
}

#[test]
fn repeats_that_were_missed_are_skipped() {
    let (due, late) = ("2027-01-01T00:00:00.6Z", "2027-01-01T05:00:10.2Z");
    assert_eq!(next("@every 1m", None, due, due).unwrap(), "2027-01-01T00:01:01Z");
    assert_eq!(next("@every 1.5s", None, due, late).unwrap(), "2027-01-01T05:00:11.5Z");
    assert_eq!(next("@hourly", None, due, late).unwrap(), "2027-01-01T06:00:00Z");
    assert_eq!(
        next("@at 2020-01-01T01:00:00+01:00", None, due, late).unwrap(),
        "2020-01-01T00:00:00Z"
    );
}

#[test]
fn what_a_server_refuses_has_no_next_time() {
    let now = "2027-01-01T00:00:00Z";
    let patterns = [
        "* * * * *",
        "* * * * * * *",
        "60 * * * * *",
        "* * * * * 7",
        "*/0 * * * * *",
        "3-2 * * * * *",
        "1-2-3 * * * * *",
        ", * * * * *",
        "0 0 0 L * *",
        "0 0 0 30 2 *",
        "@every 999ms",
        "@every 1d",
        "@at 2027-01-01 00:00:00Z",
        "@at 2027-01-01T00:00:00",
        "@Daily",
    ];
    for pattern in patterns {
        assert_eq!(next(pattern, None, now, now), None, "{pattern}");
    }
    assert_eq!(next("@every 1s", Some("UTC"), now, now), None);
    for zone in ["", "europe/paris", "Mars/Olympus", "../UTC", "Etc/Unknown"] {
        assert_eq!(Timing::parse("@daily", Some(zone)).err(), Some(Invalid::Zone), "{zone}");
    }
}

proptest! {
    #[test]
    fn the_next_time_is_later(pattern in "([-*/,0-9]{1,3} |\\* |0 ){6}", now in 0..i64::MAX) {
        if let Ok(timing) = Timing::parse(&pattern, Some("America/Santiago")) {
            prop_assert!(timing.next(Time(now), Time(now)).is_none_or(|next| next.0 > now));
        }
    }
}
