//! What a user may publish and subscribe to. Each rule is read as nats-server reads it.

use serde_json::{Value, json};

use super::filter_set::FilterSet;
use crate::protocol::subject::{self, Tree};

#[derive(Debug, Default)]
pub struct Rules {
    /// `None` allows whatever is not denied. For subscribing, a queue group may follow a subject,
    /// after a space.
    pub allow: Option<Vec<String>>,
    pub deny: Vec<String>,
}

/// Lets a user publish to the reply subject of a message that it has been sent.
#[derive(Debug, Clone, Copy)]
pub struct Responses {
    pub max: Option<u64>,
    /// In nanoseconds.
    pub ttl: Option<i64>,
}

pub struct Permissions {
    pub publish: Rules,
    pub subscribe: Rules,
    pub responses: Option<Responses>,
    allowed_publishes: Option<FilterSet>,
    denied_publishes: FilterSet,
    /// What is denied to some subscription, whatever its queue group.
    doubtful_deliveries: FilterSet,
    /// These two hold places in the lists of `subscribe`.
    allowed_subscriptions: Tree<usize>,
    denied_subscriptions: Tree<usize>,
}

fn subject_and_queue(rule: &str) -> (&str, Option<&str>) {
    rule.split_once(' ').map_or((rule, None), |(subject, queue)| (subject, Some(queue)))
}

fn index(rules: &[String]) -> Tree<usize> {
    let mut tree = Tree::default();
    rules.iter().enumerate().for_each(|(at, rule)| tree.insert(subject_and_queue(rule).0, at));
    tree
}

/// What the rules of one list say of a subject and a queue group.
#[derive(Default)]
struct Matches {
    /// A rule without a queue group matches.
    plain: bool,
    /// Whether one names this queue group, if any that match name a group.
    queue: Option<bool>,
}

impl Matches {
    fn find(tree: &Tree<usize>, rules: &[String], subject: &str, queue: &str) -> Self {
        let mut found = Self::default();
        tree.visit(subject, &mut |at| match subject_and_queue(&rules[at]).1 {
            None => found.plain = true,
            Some(_) if queue.is_empty() => {}
            Some(named) => *found.queue.get_or_insert(false) |= subject::covers(named, queue),
        });
        found
    }
}

impl Permissions {
    /// As a user's info shows them.
    pub fn describe(&self) -> Value {
        let side = |rules: &Rules| {
            let lists = [("allow", rules.allow.as_ref()), ("deny", Some(&rules.deny))];
            let given = lists.into_iter().filter(|(_, list)| list.is_some_and(|it| !it.is_empty()));
            let side = Value::from_iter(given.map(|(key, list)| (key, json!(list))));
            Some(side).filter(|side| *side != json!({}))
        };
        let mut all = json!({"publish": side(&self.publish), "subscribe": side(&self.subscribe)});
        if let Some(Responses { max, ttl }) = self.responses {
            all["responses"] =
                json!({"max": max.map_or(-1, u64::cast_signed), "ttl": ttl.unwrap_or(-1)});
        }
        all
    }

    pub fn new(mut publish: Rules, subscribe: Rules, responses: Option<Responses>) -> Self {
        if responses.is_some() {
            publish.allow.get_or_insert_default();
        }
        let set_of = |rules: &Vec<String>| {
            FilterSet::new(rules.iter().map(|rule| subject_and_queue(rule).0))
        };
        let (allowed_publishes, denied_publishes) =
            (publish.allow.as_ref().map(set_of), set_of(&publish.deny));
        let doubtful_deliveries = set_of(&subscribe.deny);
        let allowed_subscriptions = index(subscribe.allow.as_deref().unwrap_or_default());
        let denied_subscriptions = index(&subscribe.deny);
        Self {
            publish,
            subscribe,
            responses,
            allowed_publishes,
            denied_publishes,
            doubtful_deliveries,
            allowed_subscriptions,
            denied_subscriptions,
        }
    }

    pub fn allow_deleting_streams(&self) -> bool {
        self.allow_publish("$JS.API.STREAM.DELETE.*")
    }

    #[inline]
    pub(super) fn allow_publish(&self, subject: &str) -> bool {
        self.allowed_publishes.as_ref().is_none_or(|allowed| allowed.matches(subject))
            && !self.denied_publishes.matches(subject)
    }

    /// A wildcard in `subject` is matched as if it were plain text. What that lets through of the
    /// denied subjects is held back at delivery.
    pub(super) fn allow_subscription(&self, subject: &str, queue: &str) -> bool {
        let is_allowed = self.subscribe.allow.as_ref().is_none_or(|rules| {
            let found = Matches::find(&self.allowed_subscriptions, rules, subject, queue);
            found.queue.unwrap_or(found.plain)
        });
        is_allowed && !self.deny_delivery(subject, queue)
    }

    #[inline]
    pub(super) fn deny_delivery(&self, subject: &str, queue: &str) -> bool {
        if !self.doubtful_deliveries.matches(subject) {
            return false;
        }
        let found = Matches::find(&self.denied_subscriptions, &self.subscribe.deny, subject, queue);
        found.plain || found.queue == Some(true)
    }

    pub(super) fn deny_part_of(&self, filter: &str) -> bool {
        !self.denied_subscriptions.overlapping(filter).is_empty()
    }
}
