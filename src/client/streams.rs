//! The API's operations on streams.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;
use serde_json::{Value, json};

use super::jetstream::decode;
use super::{Connection, Document};
use crate::error::{Result, shell_word};
use crate::protocol::api::{AccountInfo, ApiError, Retention, StreamInfo};
use crate::protocol::subject;

/// What to purge. Nothing set means everything.
#[derive(Serialize)]
pub struct Purge<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filter: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seq: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<u64>,
}

impl Connection {
    pub async fn account_info(&self) -> Result<AccountInfo> {
        decode(&self.api("INFO", &Value::Null).await?)
    }

    pub async fn stream(&self, name: &str) -> Result<Document<StreamInfo>> {
        let stream: Document<StreamInfo> =
            Document::new(self.stream_api("STREAM.INFO", name, &Value::Null).await?)?;
        let has_lost = stream.state.lost.as_ref().is_some_and(|lost| !lost.msgs.is_empty());
        if has_lost && !self.has_noted_loss.replace(true) {
            self.note(format!(
                "Stream {name} has lost messages to damage; `natsy stream info {name}` lists them",
                name = shell_word(name)
            ));
        }
        Ok(stream)
    }

    pub async fn stream_if_exists(&self, name: &str) -> Result<Option<Document<StreamInfo>>> {
        match self.api(&format!("STREAM.INFO.{name}"), &Value::Null).await {
            Err(error) if error.code == Some(ApiError::STREAM_NOT_FOUND) => Ok(None),
            answer => Document::new(answer?).map(Some),
        }
    }

    pub async fn create_stream(&self, name: &str, config: &Value) -> Result<Document<StreamInfo>> {
        Document::new(self.api(&format!("STREAM.CREATE.{name}"), config).await?)
    }

    pub async fn update_stream(&self, name: &str, config: &Value) -> Result<Document<StreamInfo>> {
        Document::new(self.stream_api("STREAM.UPDATE", name, config).await?)
    }

    pub async fn delete_stream(&self, name: &str) -> Result<()> {
        self.stream_api("STREAM.DELETE", name, &Value::Null).await.map(drop)
    }

    /// Gives the number of messages removed.
    pub async fn purge_stream(&self, name: &str, purge: &Purge<'_>) -> Result<u64> {
        let answer = self.stream_api("STREAM.PURGE", name, &json!(purge)).await?;
        Ok(answer["purged"].as_u64().unwrap_or(0))
    }

    /// How many messages a purge would remove now.
    pub async fn purge_count(&self, stream: &StreamInfo, purge: &Purge<'_>) -> Result<u64> {
        let (name, state) = (&stream.config.name, &stream.state);
        let selected = match purge.filter {
            Some(filter) => self.subject_counts(name, filter).await?.values().sum(),
            None => state.messages,
        };
        let Some(end) = purge.seq.filter(|seq| *seq <= state.last_seq && selected > 0) else {
            return Ok(selected.saturating_sub(purge.keep.unwrap_or(0)));
        };
        if selected == state.messages && state.num_deleted == 0 {
            return Ok(end.saturating_sub(state.first_seq));
        }
        let filters = Vec::from_iter(purge.filter.map(String::from));
        match self.count_from(stream, &filters, end).await {
            Some(spared) => Ok(selected.saturating_sub(spared)),
            None => self.count_one_by_one(name, &filters, 1..end).await,
        }
    }

    /// Counts messages with a request for each, for where [`Self::count_from`] cannot.
    pub async fn count_one_by_one(
        &self,
        stream: &str,
        filters: &[String],
        mut rest: Range<u64>,
    ) -> Result<u64> {
        let (filter, mut count) = (if let [only] = filters { only } else { ">" }, 0);
        while let Some(found) = self.next_message(stream, filter, rest.start).await?
            && rest.contains(&found.seq())
        {
            count += u64::from(subject::selects(filters, &found.subject));
            rest.start = found.seq() + 1;
        }
        Ok(count)
    }

    /// Counts messages by making a consumer of them, if one is allowed and would remove none.
    pub async fn count_from(
        &self,
        stream: &StreamInfo,
        filters: &[String],
        seq: u64,
    ) -> Option<u64> {
        if stream.config.retention != Retention::Limits {
            return None;
        }
        if seq > stream.state.last_seq {
            return Some(0);
        }
        let (stream, name) = (&stream.config.name, subject::unique_id());
        let mut config = json!({
            "name": name, "deliver_policy": "by_start_sequence", "opt_start_seq": seq,
            "ack_policy": "none", "mem_storage": true,
        });
        match filters {
            [] => {}
            [only] => config["filter_subject"] = json!(only),
            many => config["filter_subjects"] = json!(many),
        }
        let count = self.create_consumer(stream, &name, &config).await.ok()?.num_pending;
        // Failing that, it goes away by itself.
        let _ = self.delete_consumer(stream, &name).await;
        Some(count)
    }

    /// How many messages each subject under `filter` holds.
    pub async fn subject_counts(&self, name: &str, filter: &str) -> Result<BTreeMap<String, u64>> {
        let mut counts = BTreeMap::new();
        loop {
            let before = counts.len();
            let request = json!({"subjects_filter": filter, "offset": before});
            let answer = self.stream_api("STREAM.INFO", name, &request).await?;
            counts.extend(decode::<StreamInfo>(&answer)?.state.subjects);
            if counts.len() == before
                || counts.len() as u64 >= answer["total"].as_u64().unwrap_or(0)
            {
                return Ok(counts);
            }
        }
    }
}
