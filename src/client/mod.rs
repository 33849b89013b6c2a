//! Talking to a broker, local or remote. Nothing above this layer knows which it is.

mod connect_failure;
mod connection;
mod consumers;
mod context;
mod context_files;
mod environment;
mod error_codes;
mod inbox;
mod jetstream;
mod login;
mod message_gets;
mod messaging;
mod outage;
mod profile;
mod remote;
mod store;
mod streams;
mod system;
mod target;
mod tls;
mod transport;
mod versions;

pub use connection::Connection;
pub use context::user_folder;
pub use context_files::{Context, Contexts};
pub use error_codes::{ErrorCode, blame_settings};
pub use inbox::{Inbox, arrived};
pub use jetstream::{Document, answer, api_error};
pub use messaging::too_large;
pub use outage::Outage;
pub use profile::Profile;
pub use streams::{Purge, name_is_no_subject};
pub use system::{ServerAnswer, drop_jwts};
pub use target::{Place, Selection, Target};
pub use transport::{Subscription, Traffic};
pub use versions::is_at_least;
