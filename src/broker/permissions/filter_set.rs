//! Whether any of a user's filters matches a subject. Every message asks, so this must cost little
//! beside routing it.

use crate::protocol::subject::{self, Tree};

/// Up to this many filters, trying each is quicker than a tree's hashing of every token.
const MOST_TRIED: usize = 32;

pub enum FilterSet {
    Few(Vec<Filter>),
    Many(Tree<()>),
}

pub struct Filter {
    text: String,
    /// The bytes before its first wildcard, and up to eight of them as a number with its mask.
    prefix: usize,
    head: u64,
    mask: u64,
}

#[inline]
fn head_of(bytes: &[u8]) -> u64 {
    match bytes.first_chunk() {
        Some(head) => u64::from_le_bytes(*head),
        None => bytes.iter().rev().fold(0, |head, byte| head << 8 | u64::from(*byte)),
    }
}

impl Filter {
    fn new(text: &str) -> Self {
        let prefix = subject::literal_prefix(text).len();
        let (head, mask) =
            (head_of(&text.as_bytes()[..prefix]), head_of(&[0xff; 8][..prefix.min(8)]));
        Self { text: text.into(), prefix, head, mask }
    }

    /// For a subject that is known to have its head.
    #[inline]
    fn matches(&self, subject: &str) -> bool {
        let (prefix, wildcards) = self.text.as_bytes().split_at(self.prefix);
        let Some((start, rest)) = subject.as_bytes().split_at_checked(self.prefix) else {
            return false;
        };
        (self.prefix <= 8 || start == prefix)
            && match wildcards {
                b"" => rest.is_empty(),
                b">" => !rest.is_empty(),
                b"*" => !rest.is_empty() && rest.iter().all(|byte| *byte != b'.'),
                _ => subject::matches(&self.text, subject),
            }
    }
}

impl FilterSet {
    pub fn new<'a>(filters: impl ExactSizeIterator<Item = &'a str>) -> Self {
        if filters.len() <= MOST_TRIED {
            return Self::Few(filters.map(Filter::new).collect());
        }
        let mut tree = Tree::default();
        filters.for_each(|filter| tree.insert(filter, ()));
        Self::Many(tree)
    }

    #[inline]
    pub fn matches(&self, subject: &str) -> bool {
        match self {
            Self::Few(filters) => {
                let head = head_of(subject.as_bytes());
                filters.iter().any(|it| head & it.mask == it.head && it.matches(subject))
            }
            Self::Many(tree) => {
                let mut is_found = false;
                tree.visit(subject, &mut |_| is_found = true);
                is_found
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_set_matches_what_one_of_its_filters_does(
            filters in prop::collection::vec(r"((a|b|longtoken|longtokens|\*)\.){0,3}(a|b|longtoken|\*|>)", 0..4),
            subject in r"((a|b|ab|longtoken|longtokens)\.){0,3}(a|b|longtoken|\*)",
            padding in prop::sample::select(&[0, MOST_TRIED + 1][..]),
        ) {
            let all = [filters.clone(), vec!["other".into(); padding]].concat();
            let expected = filters.iter().any(|filter| subject::matches(filter, &subject));
            prop_assert_eq!(FilterSet::new(all.iter().map(String::as_str)).matches(&subject), expected);
        }
    }
}
