//! Values filed under filters, found by the subjects that the filters select.
//!
//! Nothing here recurses, since a filter can have thousands of tokens.

use foldhash::HashMap;
use slab::Slab;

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

    #[inline]
    fn get(&self, token: &str) -> Option<usize> {
        let is_token = |name: &str| name.len() == token.len() && name.bytes().eq(token.bytes());
        match self.first.iter().find(|(name, _)| is_token(name)) {
            Some((_, child)) => Some(*child),
            None if self.rest.is_empty() => None,
            None => self.rest.get(token).copied(),
        }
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

/// The first token, and what follows its dot.
#[inline]
fn split(subject: &str) -> (&str, Option<&str>) {
    match subject.bytes().position(|byte| byte == b'.') {
        Some(dot) => (&subject[..dot], Some(&subject[dot + 1..])),
        None => (subject, None),
    }
}

/// The tokens before a final `>`, and whether there is one.
fn path(filter: &str) -> (impl Iterator<Item = &str>, bool) {
    let is_tail = filter == ">" || filter.ends_with(".>");
    let mut tokens = filter.split('.');
    if is_tail {
        tokens.next_back();
    }
    (tokens, is_tail)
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
    pub fn visit(&self, subject: &str, found: &mut impl FnMut(T)) {
        let mut next = self.nodes.contains(ROOT).then_some((ROOT, Some(subject)));
        let mut branches = Vec::new();
        while let Some((at, rest)) = next.or_else(|| branches.pop()) {
            let node = &self.nodes[at];
            let values = if rest.is_some() { &node.tail } else { &node.exact };
            values.iter().copied().for_each(&mut *found);
            let Some((token, rest)) = rest.map(split) else {
                next = None;
                continue;
            };
            let named = node.named.get(token);
            if let Some(any) = named.and(node.any) {
                branches.push((any, rest));
            }
            next = named.or(node.any).map(|child| (child, rest));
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
            let Some((token, rest)) = rest.map(split) else { continue };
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
