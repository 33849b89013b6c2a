//! Subject transforms, such as `orders.*` to `archive.{{wildcard(1)}}`.

use rand::{Rng, RngExt};

use super::{check_filter, check_stored, matches};

/// Why a transform is refused, in nats-server's words.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadTransform {
    #[error("invalid subject")]
    Subject,
    #[error("invalid mapping destination: {0} in {1}")]
    Token(&'static str, String),
}

#[derive(Debug, Clone)]
pub struct Transform {
    source: String,
    parts: Vec<Part>,
}

/// One token of the destination. The first number is the position of a token in the subject.
#[derive(Debug, Clone)]
enum Part {
    Literal(String),
    Wildcard(usize),
    Tail(usize),
    Partition(Vec<usize>, u32),
    Random(u32),
    Split(usize, String),
    Cut(usize, Cut, usize),
}

#[derive(Debug, Clone, Copy)]
enum Cut {
    SplitFromLeft,
    SplitFromRight,
    SliceFromLeft,
    SliceFromRight,
    Left,
    Right,
}

impl Transform {
    /// An empty source is `>`, and an empty destination leaves subjects as they are.
    pub fn new(source: &str, destination: &str) -> Result<Self, BadTransform> {
        let source = if source.is_empty() { ">" } else { source };
        check_stored(source).map_err(|_| BadTransform::Subject)?;
        if destination.is_empty() {
            return Ok(Self { source: source.into(), parts: vec![Part::Tail(0)] });
        }
        let position_of =
            |wanted| source.split('.').enumerate().filter(move |(_, token)| *token == wanted);
        let wildcards: Vec<usize> = position_of("*").map(|(at, _)| at).collect();
        let tail = position_of(">").next().map(|(at, _)| at);
        let mut parts = Vec::new();
        for token in destination.split('.') {
            if token.is_empty() || matches!(parts.last(), Some(Part::Tail(_))) {
                return Err(BadTransform::Token("invalid transform", token.into()));
            }
            parts.push(match token {
                "*" => return Err(BadTransform::Subject),
                ">" => Part::Tail(tail.ok_or(BadTransform::Subject)?),
                _ => Part::parse(token, &wildcards)
                    .map_err(|why| BadTransform::Token(why, token.into()))?,
            });
        }
        if tail.is_some() && !matches!(parts.last(), Some(Part::Tail(_))) {
            return Err(BadTransform::Subject);
        }
        Ok(Self { source: source.into(), parts })
    }

    /// The new subject, if the source selects this one.
    pub fn apply(&self, subject: &str, rng: &mut impl Rng) -> Option<String> {
        if !matches(&self.source, subject) {
            return None;
        }
        let tokens: Vec<&str> = subject.split('.').collect();
        let parts: Vec<String> = self.parts.iter().map(|part| part.render(&tokens, rng)).collect();
        Some(parts.join("."))
    }
}

impl Part {
    fn parse(token: &str, wildcards: &[usize]) -> Result<Self, &'static str> {
        const BAD_ARGUMENT: &str = "function argument is invalid or in the wrong format";
        let number = |text: &str| text.parse::<u32>().map_err(|_| BAD_ARGUMENT);
        let wildcard = |text: &str| {
            let nth = (number(text)? as usize).wrapping_sub(1);
            wildcards.get(nth).copied().ok_or("wildcard index out of range")
        };
        if let Some(nth) = token.strip_prefix('$').filter(|nth| number(nth).is_ok()) {
            return wildcard(nth).map(Self::Wildcard);
        }
        let Some(call) = token.strip_prefix("{{").and_then(|rest| rest.strip_suffix("}}")) else {
            return check_filter(token)
                .map(|()| Self::Literal(token.into()))
                .map_err(|_| "invalid transform");
        };
        let call = call.trim().strip_suffix(')').and_then(|call| call.split_once('('));
        let (name, arguments) = call.ok_or("unknown function")?;
        let arguments: Vec<&str> = arguments.split(',').map(str::trim).collect();
        let cut = match (name.trim().to_ascii_lowercase().as_str(), &arguments[..]) {
            ("wildcard", [nth]) => return wildcard(nth).map(Self::Wildcard),
            ("random", [count]) => return number(count).map(Self::Random),
            ("partition", [count, keys @ ..]) => {
                let keys = keys.iter().map(|nth| wildcard(nth)).collect::<Result<_, _>>()?;
                return Ok(Self::Partition(keys, number(count)?));
            }
            ("split", [nth, separator]) if check_filter(separator).is_ok() => {
                return Ok(Self::Split(wildcard(nth)?, (*separator).into()));
            }
            ("wildcard" | "random" | "split", _) => return Err(BAD_ARGUMENT),
            ("splitfromleft", _) => Cut::SplitFromLeft,
            ("splitfromright", _) => Cut::SplitFromRight,
            ("slicefromleft", _) => Cut::SliceFromLeft,
            ("slicefromright", _) => Cut::SliceFromRight,
            ("left", _) => Cut::Left,
            ("right", _) => Cut::Right,
            _ => return Err("unknown function"),
        };
        let [nth, width] = arguments[..] else { return Err(BAD_ARGUMENT) };
        Ok(Self::Cut(wildcard(nth)?, cut, number(width)? as usize))
    }

    fn render(&self, tokens: &[&str], rng: &mut impl Rng) -> String {
        match self {
            Self::Literal(text) => text.clone(),
            Self::Wildcard(at) => tokens[*at].into(),
            Self::Tail(at) => tokens[*at..].join("."),
            Self::Partition(keys, count) => {
                let key = if keys.is_empty() {
                    tokens.join(".")
                } else {
                    keys.iter().map(|at| tokens[*at]).collect()
                };
                // FNV-1a, so that a subject lands in the same partition as on nats-server.
                let hash = key.bytes().fold(0x811c_9dc5_u32, |hash, byte| {
                    (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
                });
                hash.checked_rem(*count).unwrap_or(0).to_string()
            }
            Self::Random(count) => rng.random::<u32>().checked_rem(*count).unwrap_or(0).to_string(),
            Self::Split(at, separator) => {
                let pieces: Vec<_> = tokens[*at]
                    .split(separator.as_str())
                    .filter(|piece| !piece.is_empty())
                    .collect();
                pieces.join(".")
            }
            Self::Cut(at, cut, width) => cut.apply(tokens[*at], *width),
        }
    }
}

impl Cut {
    fn apply(self, token: &str, width: usize) -> String {
        let letters: Vec<char> = token.chars().collect();
        let Some(rest) = letters.len().checked_sub(width).filter(|rest| *rest > 0 && width > 0)
        else {
            return token.into();
        };
        let pieces: Vec<&[char]> = match self {
            Self::SplitFromLeft => vec![&letters[..width], &letters[width..]],
            Self::SplitFromRight => vec![&letters[..rest], &letters[rest..]],
            Self::SliceFromLeft => letters.chunks(width).collect(),
            Self::SliceFromRight => letters.rchunks(width).rev().collect(),
            Self::Left => vec![&letters[..width]],
            Self::Right => vec![&letters[rest..]],
        };
        pieces.join(&'.').into_iter().collect()
    }
}
