//! How the process's limit on open files is shared between clients and the store.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// As in nats-server.
const MAX_CONNECTIONS: u64 = 65_536;
/// For the process itself, and for the files that the store has in use at one moment.
const OWN_FILES: u64 = 20;
/// Enough to write to two thousand streams without opening a file.
const MAX_KEPT_FILES: u64 = 8192;
/// Up to this limit, which is a common one, the store keeps no file open and clients get them all.
const SMALL_LIMIT: u64 = 1024;

pub struct Descriptors {
    pub for_clients: u64,
    pub for_store: usize,
}

impl Descriptors {
    /// Raises the soft limit as far as it goes or is of use.
    pub fn claim() -> Self {
        let limit = getrlimit(Resource::Nofile);
        let most = MAX_CONNECTIONS + OWN_FILES + MAX_KEPT_FILES;
        let wanted = limit.maximum.unwrap_or(u64::MAX).min(most);
        let current = limit.current.unwrap_or(u64::MAX);
        let is_raised = current < wanted
            && setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit }).is_ok();
        let all = if is_raised { wanted } else { current };
        let kept = (all.saturating_sub(SMALL_LIMIT) / 4).min(MAX_KEPT_FILES);
        let for_clients = all.saturating_sub(OWN_FILES + kept).min(MAX_CONNECTIONS);
        Self { for_clients, for_store: kept as usize }
    }
}
