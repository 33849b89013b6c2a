//! Subject filters over names in byte order. Subjects that share their first tokens are
//! neighbours, so the order serves as a tree: a scan seeks past every branch that cannot match.

use std::ops::ControlFlow;

use super::{Files, Found};
use crate::protocol::subject;
use crate::store::work;

/// The byte after the dot. `a/` is the first name past all those that begin with `a.`.
const PAST_DOT: u8 = b'.' + 1;
/// Sifting this many names costs about as much as one step of a scan.
const SIFTED_PER_STEP: usize = 8;

/// A place among names in order.
pub trait Ordered {
    /// Nothing, past the last name.
    fn name(&self) -> Option<&[u8]>;
    fn advance(&mut self, files: &mut Files) -> Found<()>;
    /// Advances, and may go on past a few hundred names that `sieve` drops.
    fn skim(&mut self, files: &mut Files, _sieve: &mut Sieve) -> Found<()> {
        self.advance(files)
    }
    /// Moves to the first name at or after `target`.
    fn seek(&mut self, files: &mut Files, target: &[u8]) -> Found<()>;
}

/// A quick test that every selected name passes. Where branches are small, seeking saves nothing,
/// and this spares most names the comparison by tokens.
pub struct Sieve<'a> {
    /// The filter's last literal tokens after a wildcard, with their dots. It may be empty.
    part: &'a [u8],
    is_ending: bool,
    dropped: usize,
}

impl<'a> Sieve<'a> {
    /// `text` is a filter from its first wildcard on.
    fn new(text: &'a str) -> Self {
        let (mut part, mut start, mut at) = (0..0, 0, 0);
        for token in text.split('.') {
            at += token.len();
            match token {
                "*" | ">" => start = at,
                _ => part = start..text.len().min(at + 1),
            }
            at += 1;
        }
        Self { is_ending: part.end == text.len(), part: &text.as_bytes()[part], dropped: 0 }
    }

    #[inline]
    pub fn drops(&mut self, name: &[u8]) -> bool {
        let is_kept = match self.is_ending {
            true => {
                name.len() >= self.part.len()
                    && name.iter().rev().zip(self.part.iter().rev()).all(|(a, b)| a == b)
            }
            false => self.part.is_empty() || memchr::memmem::find(name, self.part).is_some(),
        };
        self.dropped += usize::from(!is_kept);
        !is_kept
    }

    fn take_steps(&mut self) -> usize {
        let steps = self.dropped / SIFTED_PER_STEP;
        self.dropped %= SIFTED_PER_STEP;
        steps
    }
}

pub struct Filter<'a> {
    pub text: &'a str,
    /// What comes before the first wildcard.
    prefix: &'a str,
    /// Filters earlier in the list that may select the same names.
    rivals: Vec<&'a str>,
}

/// A list of filters, arranged so that no name is selected twice.
pub struct Filters<'a>(pub Vec<Filter<'a>>);

impl<'a> Filters<'a> {
    /// No filter at all selects everything.
    pub fn new(filters: &'a [String]) -> Self {
        let texts = filters.iter().map(String::as_str).chain(filters.is_empty().then_some(">"));
        let mut all: Vec<_> = texts.map(Filter::new).collect();
        all.sort_unstable_by_key(|filter| (filter.prefix, filter.text));
        all.dedup_by_key(|filter| filter.text);
        // Two filters can only overlap if the prefix of one begins that of the other.
        let mut enclosing: Vec<(&str, &str)> = Vec::new();
        for filter in &mut all {
            enclosing.retain(|(prefix, _)| filter.prefix.starts_with(prefix));
            let texts = enclosing.iter().map(|(_, text)| *text);
            filter.rivals = texts.filter(|text| subject::overlap(text, filter.text)).collect();
            if !filter.is_literal() {
                enclosing.push((filter.prefix, filter.text));
            }
        }
        all.retain(|filter| !filter.is_literal() || filter.rivals.is_empty());
        Self(all)
    }
}

enum Step {
    Match,
    Advance,
    Seek,
    End,
}

impl<'a> Filter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, prefix: subject::literal_prefix(text), rivals: Vec::new() }
    }

    pub fn is_literal(&self) -> bool {
        self.prefix.len() == self.text.len()
    }

    /// Visits the selected names from `start` on. It breaks when `visit` does, or when it has used
    /// up `steps`.
    pub fn scan<C: Ordered>(
        &self,
        (cursor, files): (&mut C, &mut Files),
        start: &[u8],
        steps: &mut usize,
        mut visit: impl FnMut(&C) -> ControlFlow<()>,
    ) -> Found<ControlFlow<()>> {
        let (mut target, sieve) = (Vec::new(), &mut Sieve::new(&self.text[self.prefix.len()..]));
        cursor.seek(files, start.max(self.prefix.as_bytes()))?;
        while let Some(name) = cursor.name() {
            let Some(left) = steps.checked_sub(1) else { return Ok(ControlFlow::Break(())) };
            *steps = left;
            work::count(1);
            match self.step(name, &mut target) {
                Step::Match if !self.is_taken(name) && visit(cursor).is_break() => {
                    return Ok(ControlFlow::Break(()));
                }
                Step::Match | Step::Advance => cursor.skim(files, sieve)?,
                Step::Seek => {
                    // Where most branches hold one name, the next one is the place already.
                    cursor.skim(files, sieve)?;
                    if cursor.name().is_some_and(|name| *name < *target) {
                        cursor.seek(files, &target)?;
                    }
                }
                Step::End => break,
            }
            let sifted = sieve.take_steps();
            *steps = steps.saturating_sub(sifted);
            work::count(sifted);
        }
        Ok(ControlFlow::Continue(()))
    }

    fn is_taken(&self, name: &[u8]) -> bool {
        let selects =
            |rival: &&str| str::from_utf8(name).is_ok_and(|it| subject::matches(rival, it));
        self.rivals.iter().any(selects)
    }

    /// What to do at `name`. For a seek, `target` becomes the next name that could match.
    fn step(&self, name: &[u8], target: &mut Vec<u8>) -> Step {
        if !name.starts_with(self.prefix.as_bytes()) {
            return Step::End;
        }
        if self.is_literal() {
            return if name.len() == self.text.len() { Step::Match } else { Step::End };
        }
        let mut seek = |parts: &[&[u8]]| {
            target.clear();
            parts.iter().for_each(|part| target.extend_from_slice(part));
            Step::Seek
        };
        let mut at = self.prefix.len();
        let mut tokens = self.text.as_bytes()[at..].split(|byte| *byte == b'.').peekable();
        while let Some(wanted) = tokens.next().filter(|wanted| *wanted != b">") {
            let (rest, is_last) = (&name[at..], tokens.peek().is_none());
            let dot = rest.iter().position(|byte| *byte == b'.');
            let own = &rest[..dot.unwrap_or(rest.len())];
            let fits = wanted == b"*" || wanted == own;
            if fits && dot.is_none() == is_last {
                at += own.len() + 1;
            } else if wanted == b"*" && is_last {
                return seek(&[&name[..at + own.len()], &[PAST_DOT]]);
            } else if wanted == b"*" {
                return Step::Advance;
            } else {
                let ending: &[u8] = if is_last { b"" } else { b"." };
                return match rest.iter().lt(wanted.iter().chain(ending)) {
                    true => seek(&[&name[..at], wanted, ending]),
                    false => seek(&[&name[..at - 1], &[PAST_DOT]]),
                };
            }
        }
        Step::Match
    }
}
