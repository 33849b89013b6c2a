//! What the broker is told about the process and the machine that it runs in.

use super::account::Account;

/// Who the broker runs for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// One command, in whose process it runs.
    Command,
    /// Whichever commands attach to it, until they are gone or `serve` takes over.
    Shared,
    /// `natsy serve`. What is kept in memory lasts only as long as it does, as on a server.
    Serve,
}

pub struct Host {
    pub role: Role,
    /// The server's name.
    pub name: String,
    pub account: Account,
    /// The JetStream domain.
    pub domain: Option<String>,
    /// Names this boot of the machine. Memory streams from any other boot are emptied.
    pub boot: Vec<u8>,
    /// Who is serving, for `store info`.
    pub identity: serde_json::Value,
    /// Every random choice of the broker follows from this.
    pub seed: u64,
}

impl Host {
    /// Names the span of time that a consumer in memory lasts for.
    pub fn lifetime(&self) -> String {
        match self.role {
            Role::Serve => format!("serve {:x}", self.seed),
            Role::Command | Role::Shared => self.boot_name(),
        }
    }

    /// Whether a consumer in memory, made in that [`Self::lifetime`], is still there.
    pub fn is_current(&self, lifetime: &str) -> bool {
        lifetime == self.lifetime() || lifetime == self.boot_name()
    }

    fn boot_name(&self) -> String {
        String::from_utf8_lossy(&self.boot).into()
    }
}
