//! Values filed under filters, found by the subjects that the filters select.

use foldhash::HashMap;

pub struct Tree<T> {
    /// Filters that end here.
    exact: Vec<T>,
    /// Filters that end here with `>`.
    tail: Vec<T>,
    any: Option<Box<Tree<T>>>,
    named: HashMap<Box<str>, Tree<T>>,
}

impl<T> Default for Tree<T> {
    fn default() -> Self {
        Self { exact: Vec::new(), tail: Vec::new(), any: None, named: HashMap::default() }
    }
}

/// The first token, and what follows its dot.
fn split(subject: &str) -> (&str, Option<&str>) {
    match subject.bytes().position(|byte| byte == b'.') {
        Some(dot) => (&subject[..dot], Some(&subject[dot + 1..])),
        None => (subject, None),
    }
}

impl<T: Copy + PartialEq> Tree<T> {
    /// `filter` must have passed [`super::check_filter`], which bounds the depth.
    pub fn insert(&mut self, filter: &str, value: T) {
        let mut node = self;
        for token in filter.split('.') {
            node = match token {
                ">" => return node.tail.push(value),
                "*" => node.any.get_or_insert_default(),
                _ => node.named.entry(token.into()).or_default(),
            };
        }
        node.exact.push(value);
    }

    pub fn remove(&mut self, filter: &str, value: T) {
        self.remove_below(Some(filter), value);
    }

    /// True if the node is left empty.
    fn remove_below(&mut self, filter: Option<&str>, value: T) -> bool {
        match filter.map(split) {
            None => self.exact.retain(|held| *held != value),
            Some((">", _)) => self.tail.retain(|held| *held != value),
            Some(("*", rest)) => drop(self.any.take_if(|child| child.remove_below(rest, value))),
            Some((token, rest)) => {
                if self.named.get_mut(token).is_some_and(|child| child.remove_below(rest, value)) {
                    self.named.remove(token);
                }
            }
        }
        self.exact.is_empty() && self.tail.is_empty() && self.any.is_none() && self.named.is_empty()
    }

    /// Calls `found` with every value whose filter selects `subject`.
    pub fn visit(&self, subject: &str, found: &mut impl FnMut(T)) {
        let (token, rest) = split(subject);
        self.tail.iter().copied().for_each(&mut *found);
        for child in self.named.get(token).into_iter().chain(self.any.as_deref()) {
            match rest {
                Some(rest) => child.visit(rest, found),
                None => child.exact.iter().copied().for_each(&mut *found),
            }
        }
    }
}
