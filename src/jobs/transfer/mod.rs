//! Moves messages between streams, files and brokers.

mod copy;
mod destination;
mod import;
mod links;
mod selection;
mod sequence_map;
mod sync;

pub use import::{Imported, import};
pub use links::Links;
pub use selection::{Criteria, Selected};
pub use sync::Sync;

use crate::protocol::message::Message;

/// Headers that were between a publisher and the first server, or that only a server may write.
const SPENT: [&str; 3] = ["Nats-Expected-", "Nats-Batch-", "Nats-Stream-Source"];

fn drop_spent_headers(message: &mut Message) {
    message.headers.remove(|name| SPENT.iter().any(|spent| name.starts_with(spent)));
}
