//! Names in memory, each with a value. They are found by hash, and put in order only when asked.

use std::collections::{BTreeMap, btree_map};
use std::ops::Bound;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Files, Found, Ordered};

#[derive(Default)]
pub struct NameMap<V> {
    ids: HashMap<Arc<str>, u32>,
    /// By id, which is the order of arrival.
    pub entries: Vec<(Arc<str>, V)>,
    /// The first `order.len()` entries, by name.
    order: BTreeMap<Arc<[u8]>, u32>,
}

impl<V> NameMap<V> {
    #[inline]
    pub fn id(&self, name: &str) -> Option<usize> {
        self.ids.get(name).map(|id| *id as usize)
    }

    pub fn get(&self, name: &str) -> Option<&V> {
        self.id(name).map(|id| &self.entries[id].1)
    }

    /// Adds a name that is not there yet, and gives its id.
    pub fn insert(&mut self, name: Arc<str>, value: V) -> usize {
        self.ids.insert(name.clone(), self.entries.len() as u32);
        self.entries.push((name, value));
        self.entries.len() - 1
    }

    /// Every id, in order of name.
    pub fn sorted_ids(&self) -> Vec<usize> {
        // Most comparisons are settled by these bytes, without following a pointer.
        let shared = self.shared_prefix();
        let head = |name: &str| {
            let (rest, mut head) = (&name.as_bytes()[shared..], [0; 16]);
            let length = rest.len().min(16);
            head[..length].copy_from_slice(&rest[..length]);
            u128::from_be_bytes(head)
        };
        let mut keys: Vec<_> =
            self.entries.iter().map(|(name, _)| head(name)).zip(0_u32..).collect();
        let name = |id: u32| &self.entries[id as usize].0;
        keys.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| name(a.1).cmp(name(b.1))));
        keys.into_iter().map(|(_, id)| id as usize).collect()
    }

    /// How many bytes all the names begin with.
    fn shared_prefix(&self) -> usize {
        let Some((first, _)) = self.entries.first() else { return 0 };
        self.entries.iter().fold(first.len(), |shared, (name, _)| {
            first.bytes().zip(name.bytes()).take(shared).take_while(|(a, b)| a == b).count()
        })
    }

    /// Brings the order up to date, for [`Self::cursor`].
    pub fn put_in_order(&mut self) {
        let keyed = |id: usize| (self.entries[id].0.clone().into(), id as u32);
        if self.order.is_empty() {
            self.order = self.sorted_ids().into_iter().map(keyed).collect();
        } else {
            self.order.extend((self.order.len()..self.entries.len()).map(keyed));
        }
    }

    pub fn cursor(&self) -> NameCursor<'_, V> {
        debug_assert_eq!(self.order.len(), self.entries.len());
        NameCursor { map: self, rest: btree_map::Range::default(), current: None }
    }
}

/// Goes through the names in order, from the first [`Ordered::seek`].
pub struct NameCursor<'a, V> {
    map: &'a NameMap<V>,
    rest: btree_map::Range<'a, Arc<[u8]>, u32>,
    current: Option<&'a (Arc<str>, V)>,
}

impl<'a, V> NameCursor<'a, V> {
    pub fn value(&self) -> Option<&'a V> {
        self.current.map(|(_, value)| value)
    }
}

impl<V> Ordered for NameCursor<'_, V> {
    fn name(&self) -> Option<&[u8]> {
        self.current.map(|(name, _)| name.as_bytes())
    }

    fn advance(&mut self, _: &mut Files) -> Found<()> {
        self.current = self.rest.next().map(|(_, id)| &self.map.entries[*id as usize]);
        Ok(())
    }

    fn seek(&mut self, files: &mut Files, target: &[u8]) -> Found<()> {
        self.rest = self.map.order.range::<[u8], _>((Bound::Included(target), Bound::Unbounded));
        self.advance(files)
    }
}
