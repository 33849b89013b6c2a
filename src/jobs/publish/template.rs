//! The `{{...}}` placeholders in the arguments of `pub`, `request` and `reply`.

use rand::distr::{Alphanumeric, Distribution};

use crate::error::{Error, Result};
use crate::protocol::api::{SECOND, Time};
use crate::protocol::message::Message;
use crate::protocol::subject::unique_id;

/// The default limit on a whole message.
const MAX_RANDOM_LENGTH: usize = 1 << 20;

#[derive(Clone)]
enum Part {
    Text(String),
    Count,
    TimeStamp,
    Unix,
    UnixNano,
    Time,
    Id,
    Random(usize, usize),
    /// The body of the request that is being answered.
    Request,
    /// A token of its subject, counted from 0.
    Token(usize),
}

/// Which placeholders a text has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placeholders {
    None,
    OfMessage,
    OfReply,
    /// Those of a reply, and the tokens of the request's subject.
    OfCommand,
}

pub struct Template(Vec<Part>);

impl Template {
    /// Braces that hold no known placeholder stay as typed.
    pub fn parse(text: &str, known: Placeholders) -> Result<Self> {
        let mut parts = Vec::new();
        for piece in text.split_inclusive("}}") {
            let split = piece.strip_suffix("}}").and_then(|open| open.rsplit_once("{{"));
            match split.and_then(|(before, name)| Some((before, placeholder(name, known)?))) {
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

    /// It stops once it is past `limit` bytes, which is enough to be refused as too large.
    pub fn expand(&self, count: u64, request: Option<&Message>, limit: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        for part in &self.0 {
            match part {
                _ if bytes.len() > limit => break,
                Part::Text(literal) => bytes.extend_from_slice(literal.as_bytes()),
                Part::Count => {
                    bytes.extend_from_slice(itoa::Buffer::new().format(count).as_bytes())
                }
                Part::TimeStamp => {
                    bytes.extend(Time(Time::now().0 / SECOND * SECOND).to_string().bytes())
                }
                Part::Unix => bytes.extend((Time::now().0 / SECOND).to_string().bytes()),
                Part::UnixNano => bytes.extend(Time::now().0.to_string().bytes()),
                Part::Time => bytes.extend(clock_time(Time::now()).bytes()),
                Part::Id => bytes.extend(unique_id().bytes()),
                Part::Random(min, max) => bytes.extend(
                    Alphanumeric.sample_iter(rand::rng()).take(rand::random_range(*min..=*max)),
                ),
                Part::Request => bytes.extend_from_slice(request.map_or(&[], |it| &it.data)),
                Part::Token(index) => {
                    let subject = request.map_or(&[][..], |it| it.subject.as_bytes());
                    bytes.extend_from_slice(
                        subject.split(|byte| *byte == b'.').nth(*index).unwrap_or_default(),
                    );
                }
            }
        }
        bytes
    }

    /// Its plain texts and its placeholders, in order.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.0.iter().map(|part| match part {
            Part::Text(text) => Piece::Text(text),
            other => Piece::Placeholder(Self(vec![other.clone()])),
        })
    }
}

pub enum Piece<'a> {
    Text(&'a str),
    Placeholder(Template),
}

fn placeholder(inside: &str, known: Placeholders) -> Option<Part> {
    // `nats` also takes the names with a dot, as fields of a Go template.
    let inside = inside.trim();
    let words: Vec<_> = inside.strip_prefix('.').unwrap_or(inside).split_whitespace().collect();
    Some(match words.as_slice() {
        _ if known == Placeholders::None => return None,
        ["Request"] if known != Placeholders::OfMessage => Part::Request,
        ["Count" | "Cnt"] => Part::Count,
        ["TimeStamp"] => Part::TimeStamp,
        ["Unix"] => Part::Unix,
        ["UnixNano"] => Part::UnixNano,
        ["Time"] => Part::Time,
        ["ID"] => Part::Id,
        ["Random", min, max] => Part::Random(min.parse().ok()?, max.parse().ok()?),
        [index] if known == Placeholders::OfCommand => Part::Token(index.parse().ok()?),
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
        let parse = |text| Template::parse(text, Placeholders::OfMessage);
        let template =
            parse(r#"{"a":{"n":{{Count}}}} {{ Count }} {{name}} {{.Request}} {{1}} {{"#).unwrap();
        assert_eq!(
            template.expand(7, None, 99),
            br#"{"a":{"n":7}} 7 {{name}} {{.Request}} {{1}} {{"#
        );
        assert_eq!(parse("{{Random 5 5}}").unwrap().expand(1, None, 99).len(), 5);
        assert!(parse("{{Random 5 99999999999}}").is_err());
    }

    #[test]
    fn the_clock_has_twelve_hours() {
        assert_eq!(clock_time(Time(5 * 60 * SECOND)), "12:05AM");
        assert_eq!(clock_time(Time((15 * 60 + 4) * 60 * SECOND)), "3:04PM");
    }
}
