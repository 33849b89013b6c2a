//! The `{{...}}` placeholders of `pub`'s arguments.

use rand::distr::{Alphanumeric, SampleString};

use crate::error::{Error, Result};
use crate::protocol::api::{SECOND, Time};
use crate::protocol::subject::unique_id;

/// The default limit on a whole message.
const MAX_RANDOM_LENGTH: usize = 1 << 20;

enum Part {
    Text(String),
    Count,
    TimeStamp,
    Unix,
    UnixNano,
    Time,
    Id,
    Random(usize, usize),
}

pub struct Template(Vec<Part>);

impl Template {
    pub fn literal(text: &str) -> Self {
        Self(vec![Part::Text(text.into())])
    }

    /// Braces that hold no known placeholder stay as typed.
    pub fn parse(text: &str) -> Result<Self> {
        let mut parts = Vec::new();
        for piece in text.split_inclusive("}}") {
            let split = piece.strip_suffix("}}").and_then(|open| open.rsplit_once("{{"));
            match split.and_then(|(before, name)| Some((before, placeholder(name)?))) {
                Some((_, Part::Random(min, max))) if min > max || max > MAX_RANDOM_LENGTH => {
                    return Err(Error::usage(format!(
                        "Random needs a minimum up to its maximum, and a maximum up to {MAX_RANDOM_LENGTH}"
                    )));
                }
                Some((before, part)) => parts.extend([Part::Text(before.into()), part]),
                None => parts.push(Part::Text(piece.into())),
            }
        }
        Ok(Self(parts))
    }

    /// Whether messages sent within one second get different texts.
    pub fn varies(&self) -> bool {
        self.0
            .iter()
            .any(|part| matches!(part, Part::Count | Part::UnixNano | Part::Id | Part::Random(..)))
    }

    pub fn expand(&self, count: u64) -> String {
        let mut text = String::new();
        for part in &self.0 {
            match part {
                Part::Text(literal) => text += literal,
                Part::Count => text += itoa::Buffer::new().format(count),
                Part::TimeStamp => text += &Time(Time::now().0 / SECOND * SECOND).to_string(),
                Part::Unix => text += &(Time::now().0 / SECOND).to_string(),
                Part::UnixNano => text += &Time::now().0.to_string(),
                Part::Time => text += &clock_time(Time::now()),
                Part::Id => text += &unique_id(),
                Part::Random(min, max) => {
                    Alphanumeric.append_string(
                        &mut rand::rng(),
                        &mut text,
                        rand::random_range(*min..=*max),
                    );
                }
            }
        }
        text
    }
}

fn placeholder(inside: &str) -> Option<Part> {
    // `nats` also takes the names with a dot, as fields of a Go template.
    let inside = inside.trim();
    let words: Vec<_> = inside.strip_prefix('.').unwrap_or(inside).split_whitespace().collect();
    Some(match words.as_slice() {
        ["Count"] => Part::Count,
        ["TimeStamp"] => Part::TimeStamp,
        ["Unix"] => Part::Unix,
        ["UnixNano"] => Part::UnixNano,
        ["Time"] => Part::Time,
        ["ID"] => Part::Id,
        ["Random", min, max] => Part::Random(min.parse().ok()?, max.parse().ok()?),
        _ => return None,
    })
}

/// "3:04PM", in UTC.
fn clock_time(time: Time) -> String {
    let minutes = time.0 / SECOND / 60;
    let hour = minutes / 60 % 24;
    format!("{}:{:02}{}", (hour + 11) % 12 + 1, minutes % 60, if hour < 12 { "AM" } else { "PM" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_placeholders_expand() {
        let template = Template::parse(r#"{"a":{"n":{{Count}}}} {{ Count }} {{name}} {{"#).unwrap();
        assert_eq!(template.expand(7), r#"{"a":{"n":7}} 7 {{name}} {{"#);
        assert_eq!(Template::parse("{{Random 5 5}}").unwrap().expand(1).len(), 5);
        assert!(Template::parse("{{Random 5 99999999999}}").is_err());
    }

    #[test]
    fn the_clock_has_twelve_hours() {
        assert_eq!(clock_time(Time(5 * 60 * SECOND)), "12:05AM");
        assert_eq!(clock_time(Time((15 * 60 + 4) * 60 * SECOND)), "3:04PM");
    }
}
