//! What `server report health` and `server request jetstream-health` ask.

use super::survey;
use crate::cli::flags::values;
use crate::client::{Connection, Servers};
use crate::error::Result;
use crate::protocol::monitor::HealthzRequest;

#[derive(clap::Args)]
pub struct HealthFlags {
    /// Check only that JetStream is running where it is configured
    #[arg(short = 'J', long, conflicts_with_all = ["account", "stream", "consumer"])]
    js_enabled: bool,
    #[arg(long, hide = true, conflicts_with = "js_enabled")]
    no_js_enabled: bool,
    /// Leave out the streams and consumers
    #[arg(short = 'S', long, conflicts_with_all = ["account", "stream", "consumer"])]
    server_only: bool,
    #[arg(long, hide = true, conflicts_with = "server_only")]
    no_server_only: bool,
    /// Check only this account
    #[arg(long, value_name = "NAME", value_parser = values::not_empty)]
    account: Option<String>,
    /// Check only this stream
    #[arg(long, value_name = "NAME", value_parser = values::name, requires = "account")]
    stream: Option<String>,
    /// Check only this consumer
    #[arg(long, value_name = "NAME", value_parser = values::name, requires = "stream")]
    consumer: Option<String>,
}

impl HealthFlags {
    pub async fn request(
        &self,
        connection: &Connection,
        servers: &Servers,
    ) -> Result<HealthzRequest> {
        if self.account.is_some() || self.js_enabled || self.server_only {
            servers.require(10, "narrowing a health check")?;
        }
        Ok(HealthzRequest {
            js_enabled_only: self.js_enabled,
            js_server_only: self.server_only,
            account: survey::account_id(connection, servers, &self.account).await?,
            stream: self.stream.clone().unwrap_or_default(),
            consumer: self.consumer.clone().unwrap_or_default(),
            details: true,
            ..HealthzRequest::default()
        })
    }
}
