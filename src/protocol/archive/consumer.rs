//! A consumer in an archive: its settings, and its position in nats-server's terms.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::protocol::api::{ConsumerPosition, OtherFields, SequenceInfo, Time, UnackedMessage};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedConsumer {
    /// From the entry's name.
    #[serde(skip)]
    pub name: String,
    pub config: OtherFields,
    state: State,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct State {
    delivered: SequenceInfo,
    ack_floor: SequenceInfo,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pending: BTreeMap<u64, Pending>,
    /// How often a message's ack wait has run out. One that is not pending has used up its deliveries.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    redelivered: BTreeMap<u64, u64>,
    /// These two are natsy's own. nats-server ignores them, and may then deliver more, never less.
    natsy_next_seq: u64,
    natsy_snapshot_seq: u64,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Pending {
    /// The consumer's sequence.
    sequence: u64,
    /// The message is offered again one ack wait after this. A nak with a delay moves it.
    timestamp: i64,
}

impl SavedConsumer {
    pub fn new(name: String, config: OtherFields, position: ConsumerPosition) -> Self {
        let ConsumerPosition { next_seq, snapshot_seq, delivered, ack_floor, unacked } = position;
        let state = State {
            delivered,
            ack_floor,
            natsy_next_seq: next_seq,
            natsy_snapshot_seq: snapshot_seq,
            ..State::default()
        };
        let mut saved = Self { name, config, state };
        let (ack_wait, state) = (saved.setting("ack_wait"), &mut saved.state);
        for UnackedMessage { seq, consumer_seq, deliveries, since, delay, exhausted } in unacked {
            let repeats = deliveries.saturating_sub((!exhausted).into());
            state.redelivered.extend((repeats > 0).then_some((seq, repeats)));
            if !exhausted {
                let shift = delay.map_or(0, |delay| delay.saturating_sub(ack_wait));
                let timestamp = since.0.saturating_add(shift);
                state.pending.insert(seq, Pending { sequence: consumer_seq, timestamp });
            }
        }
        saved
    }

    fn setting(&self, name: &str) -> i64 {
        self.config.get(name).and_then(Value::as_i64).unwrap_or(0)
    }

    pub fn pending_count(&self) -> usize {
        self.state.pending.len()
    }

    /// Whether a server made it to feed a mirror or a source, and makes it again when it is needed.
    pub fn is_internal(&self) -> bool {
        ["direct", "sourcing"].iter().any(|key| self.config.get(*key).is_some_and(|it| *it == true))
    }

    pub fn position(&self, now: i64) -> ConsumerPosition {
        let (state, ack_wait) = (&self.state, self.setting("ack_wait"));
        let pending =
            state.pending.iter().map(|(&seq, &Pending { sequence, timestamp })| UnackedMessage {
                seq,
                consumer_seq: sequence,
                deliveries: state.redelivered.get(&seq).map_or(1, |it| it.saturating_add(1)),
                since: Time(timestamp.min(now)),
                delay: (timestamp > now).then(|| (timestamp - now).saturating_add(ack_wait)),
                exhausted: false,
            });
        let has_limit = self.setting("max_deliver") > 0;
        let exhausted = state
            .redelivered
            .iter()
            .filter(|(seq, _)| has_limit && !state.pending.contains_key(seq));
        let exhausted = exhausted.map(|(&seq, &deliveries)| UnackedMessage {
            seq,
            deliveries,
            exhausted: true,
            ..UnackedMessage::default()
        });
        ConsumerPosition {
            next_seq: state.natsy_next_seq.max(state.delivered.stream_seq.saturating_add(1)),
            snapshot_seq: state.natsy_snapshot_seq,
            delivered: state.delivered.clone(),
            ack_floor: state.ack_floor.clone(),
            unacked: pending.chain(exhausted).collect(),
        }
    }
}
