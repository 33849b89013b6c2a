//! Subject mappings, which change a message's subject as soon as a client has published it.

use rand::{Rng, RngExt};

use crate::protocol::subject::{Transform, Tree};

#[derive(Default)]
pub struct Mappings {
    all: Vec<Mapping>,
    by_source: Tree<usize>,
}

struct Mapping {
    /// Each with its share of the messages, in percent.
    destinations: Vec<(u8, Transform)>,
    /// Otherwise the messages that are in no share keep their subject.
    loses_the_rest: bool,
}

impl Mappings {
    /// Where sources overlap, the one that was added first applies.
    pub fn add(&mut self, source: &str, destinations: Vec<(u8, Transform)>, loses_the_rest: bool) {
        self.by_source.insert(source, self.all.len());
        self.all.push(Mapping { destinations, loses_the_rest });
    }

    /// The new subject, if a mapping applies. It is empty if the message is to be lost.
    pub(super) fn apply(&self, subject: &str, rng: &mut impl Rng) -> Option<String> {
        let mut first = usize::MAX;
        self.by_source.visit(subject, &mut |at| first = first.min(at));
        let mapping = self.all.get(first)?;
        let mut draw = rng.random_range(..100_u8);
        for (share, transform) in &mapping.destinations {
            match draw.checked_sub(*share) {
                Some(rest) => draw = rest,
                None => return transform.apply(subject, rng),
            }
        }
        mapping.loses_the_rest.then(String::new)
    }
}
