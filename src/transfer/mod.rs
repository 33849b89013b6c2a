//! Moves messages between streams, files and brokers.

mod copy;
mod import;
mod ledger;
mod links;
mod outbound;
mod selection;
mod sync;

pub use import::{Imported, import};
pub use links::Links;
pub use selection::{Criteria, Selected};
pub use sync::Sync;

use crate::message::Message;

/// A stored message's sequence.
fn seq(message: &Message) -> u64 {
    message.stored.as_ref().map_or(0, |stored| stored.seq)
}
