//! Every subscription, found by the subjects that it matches.

use std::ops::{Index, IndexMut};

use slab::Slab;

use crate::broker::keys::ClientId;
use crate::protocol::subject::Tree;

#[derive(Debug, Clone, Copy)]
pub struct SubscriptionKey(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupKey(usize);

pub struct Subscription {
    pub client: ClientId,
    pub sid: Box<str>,
    pub delivered: u64,
    /// It ends once it has had this many messages.
    pub limit: Option<u64>,
    group: GroupKey,
    place_in_group: usize,
}

/// The subscriptions with one subject and one queue name. Choosing one of them, adding one and
/// removing one cost the same however many there are.
pub struct Group {
    pub subject: Box<str>,
    /// Empty for plain subscriptions, which all get each message.
    pub queue: Box<str>,
    pub members: Vec<SubscriptionKey>,
    in_system: bool,
}

#[derive(Default)]
pub struct Subscriptions {
    all: Slab<Subscription>,
    groups: Slab<Group>,
    /// Those of the application account, and those of the system account.
    by_subject: [Tree<GroupKey>; 2],
    /// What [`Self::only_match`] was last asked, and its answer until the subscriptions change.
    last_asked: String,
    last_answer: Option<Option<SubscriptionKey>>,
}

impl Subscriptions {
    pub fn insert(
        &mut self,
        client: ClientId,
        in_system: bool,
        subject: &str,
        queue: &str,
        sid: &str,
    ) -> SubscriptionKey {
        self.last_answer = None;
        let group = self.find_group_in(in_system, subject, queue).unwrap_or_else(|| {
            let group = Group {
                subject: subject.into(),
                queue: queue.into(),
                members: Vec::new(),
                in_system,
            };
            let key = GroupKey(self.groups.insert(group));
            self.by_subject[usize::from(in_system)].insert(subject, key);
            key
        });
        let members = &mut self.groups[group.0].members;
        let subscription = Subscription {
            client,
            sid: sid.into(),
            delivered: 0,
            limit: None,
            group,
            place_in_group: members.len(),
        };
        let key = SubscriptionKey(self.all.insert(subscription));
        members.push(key);
        key
    }

    pub fn remove(&mut self, key: SubscriptionKey) -> Subscription {
        self.last_answer = None;
        let removed = self.all.remove(key.0);
        let members = &mut self.groups[removed.group.0].members;
        members.swap_remove(removed.place_in_group);
        if let Some(moved) = members.get(removed.place_in_group) {
            self.all[moved.0].place_in_group = removed.place_in_group;
        } else if members.is_empty() {
            let group = self.groups.remove(removed.group.0);
            self.by_subject[usize::from(group.in_system)].remove(&group.subject, removed.group);
        }
        removed
    }

    pub fn group_of(&self, key: SubscriptionKey) -> &Group {
        &self[self[key].group]
    }

    /// The application account's group that subscribes to exactly `subject`, in `queue`.
    pub fn find_group(&self, subject: &str, queue: &str) -> Option<GroupKey> {
        self.find_group_in(false, subject, queue)
    }

    fn find_group_in(&self, in_system: bool, subject: &str, queue: &str) -> Option<GroupKey> {
        // Comparing two empty strings is slow in some C libraries, and this is once for every message.
        let is_named = |own: &str| if queue.is_empty() { own.is_empty() } else { own == queue };
        self.by_subject[usize::from(in_system)]
            .get(subject)
            .iter()
            .copied()
            .find(|key| is_named(&self[*key].queue))
    }

    /// Those of the application account.
    pub fn visit_groups(&self, subject: &str, found: impl FnMut(GroupKey)) {
        self.visit_groups_in(false, subject, found);
    }

    #[inline]
    pub fn visit_groups_in(&self, in_system: bool, subject: &str, mut found: impl FnMut(GroupKey)) {
        self.by_subject[usize::from(in_system)].visit(subject, &mut found);
    }

    /// The subscription that `subject` matches, if there is exactly one. That is the rule for a
    /// reader's inbox, which a consumer asks about twice for each delivery.
    #[inline]
    pub fn only_match(&mut self, subject: &str) -> Option<SubscriptionKey> {
        self.last_answer
            .filter(|_| self.last_asked == subject)
            .unwrap_or_else(|| self.search_only_match(subject))
    }

    fn search_only_match(&mut self, subject: &str) -> Option<SubscriptionKey> {
        let (mut count, mut found) = (0, None);
        self.visit_groups(subject, |group| {
            let members = &self[group].members;
            (count, found) = (count + members.len(), members.first().copied());
        });
        subject.clone_into(&mut self.last_asked);
        *self.last_answer.insert(found.filter(|_| count == 1))
    }

    pub fn clients_in(&self, group: GroupKey) -> impl Iterator<Item = ClientId> {
        self[group].members.iter().map(|key| self[*key].client)
    }
}

impl Index<GroupKey> for Subscriptions {
    type Output = Group;

    fn index(&self, key: GroupKey) -> &Group {
        &self.groups[key.0]
    }
}

impl Index<SubscriptionKey> for Subscriptions {
    type Output = Subscription;

    fn index(&self, key: SubscriptionKey) -> &Subscription {
        crate::store::work::count(1);
        &self.all[key.0]
    }
}

impl IndexMut<SubscriptionKey> for Subscriptions {
    fn index_mut(&mut self, key: SubscriptionKey) -> &mut Subscription {
        &mut self.all[key.0]
    }
}
