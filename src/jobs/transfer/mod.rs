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
