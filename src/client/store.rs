//! The requests that only the bundled broker answers, and only for the store's owner.

use serde_json::{Value, json};

use super::Connection;
use super::jetstream::decode;
use crate::error::Result;
use crate::protocol::api::{VerifyRequest, VerifyStep};

impl Connection {
    /// Calls an operation under `$NATSY.STORE`.
    pub async fn store_api(&self, operation: &str, body: &Value) -> Result<Value> {
        self.call(format!("$NATSY.STORE.{operation}"), body).await
    }

    /// Reads all of a stream's files, and gives the last step, which has the results.
    pub async fn verify_stream(&self, name: &str, repair: bool) -> Result<VerifyStep> {
        let mut request = VerifyRequest { from: 0, repair };
        loop {
            let step: VerifyStep =
                decode(&self.store_api(&format!("VERIFY.{name}"), &json!(request)).await?)?;
            match step.next {
                Some(next) => request.from = next,
                None => return Ok(step),
            }
        }
    }
}
