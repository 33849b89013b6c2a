//! The functions on which jaq builds `test`, `capture`, `sub` and the like. Its own know only
//! ASCII, and compile their pattern for every message.

use std::cell::RefCell;

use jaq_core::Native;
use jaq_core::box_iter::box_once;
use jaq_core::native::{Fun, v};
use jaq_json::{Error, Val, ValX};
use regex::{Captures, Regex, RegexBuilder};

use super::Types;
use super::limits::Budget;
use crate::jobs::body::values;

const MOST_KEPT: usize = 32;

pub fn functions() -> [Fun<Types>; 4] {
    fn native<const GAPS: bool, const MATCHES: bool>() -> Native<Types> {
        Native::<Types>::new(|(mut context, text)| {
            let (flags, pattern) = (context.pop_var(), context.pop_var());
            box_once(with_regex(&text, &pattern, &flags, |regex, text, flags| {
                search::<GAPS, MATCHES>(regex, text, flags, &context.data().budget)
            }))
        })
    }
    let test = Native::<Types>::new(|(mut context, text)| {
        let (flags, pattern) = (context.pop_var(), context.pop_var());
        box_once(with_regex(&text, &pattern, &flags, |regex, text, flags| {
            Ok(regex.find_iter(text).any(|it| !(flags.contains('n') && it.is_empty())).into())
        }))
    });
    [
        ("_test", v(2), test),
        ("matches", v(2), native::<false, true>()),
        ("split_matches", v(2), native::<true, true>()),
        ("split_", v(2), native::<true, false>()),
    ]
}

fn text_of(value: &Val) -> Result<&str, Error> {
    match value {
        Val::TStr(bytes) => str::from_utf8(bytes).map_err(Error::str),
        _ => Err(Error::str(format!("{value} is not a string, so it cannot be matched"))),
    }
}

fn compile(pattern: &str, flags: &str) -> Result<Regex, Error> {
    if let Some(unknown) = flags.chars().find(|flag| !"gnimslxp".contains(*flag)) {
        return Err(Error::str(format!("{unknown} is not a flag of regular expressions")));
    }
    let built = RegexBuilder::new(pattern)
        .case_insensitive(flags.contains('i'))
        .multi_line(flags.contains(['m', 'p']))
        .dot_matches_new_line(flags.contains(['s', 'p']))
        .swap_greed(flags.contains('l'))
        .ignore_whitespace(flags.contains('x'))
        .build();
    built.map_err(|error| {
        // The lines before the last draw the pattern.
        let cause =
            error.to_string().rsplit("error: ").next().map(String::from).unwrap_or_default();
        Error::str(format!("in the regular expression {pattern}: {cause}"))
    })
}

/// Gives `apply` the compiled pattern, the text and the flags.
fn with_regex<'a>(
    text: &Val,
    pattern: &Val,
    flags: &Val,
    apply: impl FnOnce(&Regex, &str, &str) -> ValX<'a>,
) -> ValX<'a> {
    thread_local!(static KEPT: RefCell<Vec<(String, String, Regex)>> = RefCell::default());
    let flags = if *flags == Val::Null { "" } else { text_of(flags)? };
    let (text, pattern) = (text_of(text)?, text_of(pattern)?);
    KEPT.with_borrow_mut(|kept| {
        let known = kept.iter().position(|it| (&*it.0, &*it.1) == (pattern, flags));
        if known.is_none() {
            kept.insert(0, (pattern.into(), flags.into(), compile(pattern, flags)?));
            kept.truncate(MOST_KEPT);
        }
        apply(&kept[known.unwrap_or(0)].2, text, flags)
    })
}

/// In order, the text between the matches, and for each match a list of its groups.
fn search<'a, const GAPS: bool, const MATCHES: bool>(
    regex: &Regex,
    text: &str,
    flags: &str,
    budget: &Budget,
) -> ValX<'a> {
    let found = regex.captures_iter(text).filter(|it| !(flags.contains('n') && it[0].is_empty()));
    let (mut parts, mut end, mut characters) = (Vec::new(), 0, 0);
    for captures in found.take(if flags.contains('g') { usize::MAX } else { 1 }) {
        let whole = budget.check(0, captures.get_match())?;
        let gap = &text[end..whole.start()];
        characters += gap.chars().count();
        parts.extend(GAPS.then(|| gap.to_owned().into()));
        parts.extend(MATCHES.then(|| groups(regex, &captures, characters)));
        (end, characters) = (whole.end(), characters + whole.as_str().chars().count());
    }
    parts.extend(GAPS.then(|| text[end..].to_owned().into()));
    Ok(parts.into_iter().collect())
}

/// Offsets and lengths count characters. `offset` is that of the whole match.
fn groups(regex: &Regex, captures: &Captures, offset: usize) -> Val {
    let (whole, count) = (captures.get_match(), |count: usize| values::integer(count as i128));
    let groups = captures.iter().zip(regex.capture_names()).map(|(group, name)| {
        let name = name.map_or(Val::Null, |name| name.to_owned().into());
        let (offset, length, text) = match group {
            Some(group) => {
                let before = &whole.as_str()[..group.start() - whole.start()];
                let (before, text) = (before.chars().count(), group.as_str());
                (count(offset + before), count(text.chars().count()), text.to_owned().into())
            }
            None => (values::integer(-1), count(0), Val::Null),
        };
        values::object([("offset", offset), ("length", length), ("string", text), ("name", name)])
    });
    groups.collect()
}
