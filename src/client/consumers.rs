//! The API's operations on consumers.

use serde_json::{Value, json};

use super::{Connection, Document};
use crate::error::Result;
use crate::protocol::api::{ApiError, ConsumerInfo};

impl Connection {
    /// Calls an operation on a consumer, and explains a missing one.
    pub async fn consumer_api(
        &self,
        verb: &str,
        stream: &str,
        name: &str,
        body: &Value,
    ) -> Result<Value> {
        match self.api(&format!("CONSUMER.{verb}.{stream}.{name}"), body).await {
            Err(error) => Err(self.explain_missing(error, stream, name).await),
            answer => answer,
        }
    }

    pub async fn consumer(&self, stream: &str, name: &str) -> Result<Document<ConsumerInfo>> {
        Document::new(self.consumer_api("INFO", stream, name, &Value::Null).await?)
    }

    pub async fn consumer_if_exists(
        &self,
        stream: &str,
        name: &str,
    ) -> Result<Option<Document<ConsumerInfo>>> {
        match self.api(&format!("CONSUMER.INFO.{stream}.{name}"), &Value::Null).await {
            Ok(answer) => Document::new(answer).map(Some),
            Err(error) if error.code == Some(ApiError::CONSUMER_NOT_FOUND) => Ok(None),
            Err(error) => Err(self.explain_missing(error, stream, name).await),
        }
    }

    pub async fn create_consumer(
        &self,
        stream: &str,
        name: &str,
        config: &Value,
    ) -> Result<Document<ConsumerInfo>> {
        self.put_consumer(stream, name, config, "create").await
    }

    pub async fn update_consumer(
        &self,
        stream: &str,
        name: &str,
        config: &Value,
    ) -> Result<Document<ConsumerInfo>> {
        self.put_consumer(stream, name, config, "update").await
    }

    async fn put_consumer(
        &self,
        stream: &str,
        name: &str,
        config: &Value,
        action: &str,
    ) -> Result<Document<ConsumerInfo>> {
        // The filter is repeated in the subject, where a server's permissions can see it.
        let name = match config["filter_subject"].as_str().filter(|it| !it.is_empty()) {
            Some(filter) => format!("{name}.{filter}"),
            None => name.into(),
        };
        let request = json!({"stream_name": stream, "config": config, "action": action});
        Document::new(self.consumer_api("CREATE", stream, &name, &request).await?)
    }

    pub async fn delete_consumer(&self, stream: &str, name: &str) -> Result<()> {
        self.consumer_api("DELETE", stream, name, &Value::Null).await.map(drop)
    }

    /// Makes `seq` the next message, or without one, the first that is not acknowledged.
    pub async fn reset_consumer(
        &self,
        stream: &str,
        name: &str,
        seq: Option<u64>,
    ) -> Result<Document<ConsumerInfo>> {
        self.require(14, "resetting a consumer")?;
        let request = seq.map_or(Value::Null, |seq| json!({ "seq": seq }));
        Document::new(self.consumer_api("RESET", stream, name, &request).await?)
    }
}
