//! The handles by which the broker's parts refer to clients, streams and consumers.

/// Never given to a second connection, so it is safe to keep after the client has left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientId {
    pub(super) slot: usize,
    pub(super) serial: u64,
}

/// What a client may do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Privilege {
    /// It is in the system account, which has subjects of its own, and no JetStream.
    System,
    Application,
    /// It came in with the store's token, so it may also manage the store itself.
    Owner,
}

/// The client that sent a message.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub client: ClientId,
    pub privilege: Privilege,
}

/// A stream's slot in the registry. A later stream may reuse it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct StreamKey(pub(super) usize);

/// A consumer's slot in its stream. A later consumer may reuse it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConsumerKey(pub(super) usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConsumerAddress {
    pub stream: StreamKey,
    pub consumer: ConsumerKey,
}

impl From<StreamKey> for usize {
    fn from(key: StreamKey) -> Self {
        key.0
    }
}

impl From<ConsumerKey> for usize {
    fn from(key: ConsumerKey) -> Self {
        key.0
    }
}
