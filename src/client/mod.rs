//! Talking to a broker, local or remote. Nothing above this layer knows which it is.

mod connection;
mod consumers;
mod context;
mod environment;
mod inbox;
mod jetstream;
mod remote;
mod round_trip;
mod store;
mod streams;
mod target;

pub use connection::Connection;
pub use inbox::{Inbox, arrived};
pub use jetstream::{Document, api_error};
pub use remote::Profile;
pub use streams::Purge;
pub use target::{Place, Selection, Target};

/// Letters and digits that no other process will pick.
pub fn unique_id() -> String {
    use rand::distr::{Alphanumeric, SampleString};
    Alphanumeric.sample_string(&mut rand::rng(), 22)
}
