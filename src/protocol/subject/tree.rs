//! Values filed under filters, found by the subjects that the filters select.
//!
//! Nothing here recurses, since a filter can have thousands of tokens.

use foldhash::HashMap;
use slab::Slab;

use super::split_first;

const ROOT: usize = 0;

struct Node<T> {
    /// The values of filters that end here, in order.
    exact: Vec<T>,
    /// The same, for filters that end here with `>`.
    tail: Vec<T>,
    /// The child for `*`.
    any: Option<usize>,
    named: Children,
}

/// A node's children by token. Most nodes have so few that comparing is quicker than hashing.
#[derive(Default)]
struct Children {
    first: Vec<(Box<str>, usize)>,
    rest: HashMap<Box<str>, usize>,
}

impl Children {
    const MOST_COMPARED: usize = 4;

    fn get(&self, token: &str) -> Option<usize> {
        self.follow(token).map(|(child, _)| child)
    }

    /// The child for the first token of `subject`, and what follows that token's dot.
    #[inline(always)]
    fn follow<'a>(&self, subject: &'a str) -> Option<(usize, Option<&'a str>)> {
        let bytes = subject.as_bytes();
        for (name, child) in &self.first {
            // Most subjects are ruled out without a comparison, or a search for their dot.
            let may_be_it = bytes.first() == name.as_bytes().first()
                && bytes.get(name.len()).is_none_or(|after| *after == b'.');
            if may_be_it && bytes.starts_with(name.as_bytes()) {
                return Some((*child, subject.get(name.len() + 1..)));
            }
        }
        if self.rest.is_empty() { None } else { self.follow_by_hash(subject) }
    }

    #[inline(never)]
    fn follow_by_hash<'a>(&self, subject: &'a str) -> Option<(usize, Option<&'a str>)> {
        let (token, rest) = split_first(subject);
        Some((*self.rest.get(token)?, rest))
    }

    /// `token` must be new.
    fn insert(&mut self, token: &str, child: usize) {
        if self.first.len() < Self::MOST_COMPARED {
            self.first.reserve_exact(1);
            self.first.push((token.into(), child));
        } else {
            self.rest.insert(token.into(), child);
        }
    }

    fn remove(&mut self, token: &str) {
        self.first.retain(|(name, _)| **name != *token);
        self.rest.remove(token);
    }

    fn is_empty(&self) -> bool {
        self.first.is_empty() && self.rest.is_empty()
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        self.first.iter().map(|(_, child)| *child).chain(self.rest.values().copied())
    }
}

impl<T> Default for Node<T> {
    fn default() -> Self {
        Self { exact: Vec::new(), tail: Vec::new(), any: None, named: Children::default() }
    }
}

impl<T> Node<T> {
    fn child(&self, token: &str) -> Option<usize> {
        if token == "*" { self.any } else { self.named.get(token) }
    }

    /// False only if no filter from here on selects `rest`.
    #[inline(always)]
    fn may_select(&self, rest: &str) -> bool {
        let starts_alike =
            |(name, _): &(Box<str>, _)| name.as_bytes().first() == rest.as_bytes().first();
        self.any.is_some()
            || !self.tail.is_empty()
            || !self.named.rest.is_empty()
            || self.named.first.iter().any(starts_alike)
    }

    fn children(&self) -> impl Iterator<Item = usize> {
        self.named.iter().chain(self.any)
    }

    fn values(&mut self, is_tail: bool) -> &mut Vec<T> {
        if is_tail { &mut self.tail } else { &mut self.exact }
    }
}

pub struct Tree<T> {
    /// Empty until the first value is added.
    nodes: Slab<Node<T>>,
}

impl<T> Default for Tree<T> {
    fn default() -> Self {
        Self { nodes: Slab::new() }
    }
}

/// The tokens before a final `>`, and whether there is one.
fn path(filter: &str) -> (impl Iterator<Item = &str>, bool) {
    let stem = filter.strip_suffix(".>");
    let tokens = super::split(stem.unwrap_or(filter)).skip((filter == ">").into());
    (tokens, stem.is_some() || filter == ">")
}

impl<T: Copy + Ord> Tree<T> {
    pub fn insert(&mut self, filter: &str, value: T) {
        if self.nodes.is_empty() {
            self.nodes.insert(Node::default());
        }
        let ((tokens, is_tail), mut at) = (path(filter), ROOT);
        for token in tokens {
            at = self.nodes[at].child(token).unwrap_or_else(|| {
                let child = self.nodes.insert(Node::default());
                match token {
                    "*" => self.nodes[at].any = Some(child),
                    _ => self.nodes[at].named.insert(token, child),
                }
                child
            });
        }
        let values = self.nodes[at].values(is_tail);
        if let Err(place) = values.binary_search(&value) {
            values.insert(place, value);
        }
    }

    pub fn remove(&mut self, filter: &str, value: T) {
        let ((tokens, is_tail), mut at, mut parents) = (path(filter), ROOT, Vec::new());
        for token in tokens {
            parents.push((at, token));
            let Some(child) = self.nodes.get(at).and_then(|node| node.child(token)) else { return };
            at = child;
        }
        let Some(values) = self.nodes.get_mut(at).map(|node| node.values(is_tail)) else { return };
        if let Ok(place) = values.binary_search(&value) {
            values.remove(place);
        }
        for (parent, token) in parents.into_iter().rev() {
            let Node { exact, tail, any, named } = &self.nodes[at];
            if !(exact.is_empty() && tail.is_empty() && any.is_none() && named.is_empty()) {
                return;
            }
            self.nodes.remove(at);
            match token {
                "*" => self.nodes[parent].any = None,
                _ => self.nodes[parent].named.remove(token),
            }
            at = parent;
        }
    }

    /// The values filed under exactly this filter.
    pub fn get(&self, filter: &str) -> &[T] {
        let (mut tokens, is_tail) = path(filter);
        let node = self.nodes.get(ROOT).and_then(|root| {
            tokens.try_fold(root, |node, token| Some(&self.nodes[node.child(token)?]))
        });
        node.map_or(&[], |node| if is_tail { &node.tail } else { &node.exact })
    }

    /// Calls `found` with every value whose filter selects `subject`.
    #[inline(always)]
    pub fn visit(&self, subject: &str, found: &mut impl FnMut(T)) {
        // Each message is looked up in several trees, and most of them have nothing for it.
        if let Some(root) = self.nodes.get(ROOT).filter(|root| root.may_select(subject)) {
            self.visit_from(root, subject, found);
        }
    }

    fn visit_from(&self, root: &Node<T>, subject: &str, found: &mut impl FnMut(T)) {
        let (mut node, mut rest, mut branches) = (root, Some(subject), Vec::new());
        loop {
            let values = if rest.is_some() { &node.tail } else { &node.exact };
            values.iter().copied().for_each(&mut *found);
            let next = rest.and_then(|rest| {
                let named = node.named.follow(rest);
                let Some(any) = node.any else { return named };
                let Some((_, after)) = named else { return Some((any, split_first(rest).1)) };
                branches.push((any, after));
                named
            });
            let Some((child, after)) = next.or_else(|| branches.pop()) else { return };
            (node, rest) = (&self.nodes[child], after);
        }
    }

    /// In order, and each once, the values whose filter overlaps `filter`.
    pub fn overlapping(&self, filter: &str) -> Vec<T> {
        let mut found = Vec::new();
        // With each node comes the rest of the filter, and whether the filter may end there.
        let mut branches =
            Vec::from_iter(self.nodes.contains(ROOT).then_some((ROOT, Some(filter), false)));
        while let Some((at, rest, may_end)) = branches.pop() {
            let node = &self.nodes[at];
            if may_end {
                found.extend(&node.exact);
            }
            let Some((token, rest)) = rest.map(split_first) else { continue };
            found.extend(&node.tail);
            let below = |child| (child, rest, rest.is_none());
            match token {
                ">" => branches.extend(node.children().map(|child| (child, Some(">"), true))),
                "*" => branches.extend(node.children().map(below)),
                _ => branches.extend(node.child(token).into_iter().chain(node.any).map(below)),
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
