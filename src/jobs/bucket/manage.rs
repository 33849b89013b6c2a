//! Listing, creating and changing buckets.

use serde_json::Value;

use super::{Bucket, BucketKind};
use crate::client::Connection;
use crate::error::Result;
use crate::jobs::manage::{self, Added, refusal, streams, warnings};
use crate::jobs::settings::{self, Patch, stream};

impl Bucket {
    pub async fn list(connection: &Connection, bucket_kind: BucketKind) -> Result<Vec<Self>> {
        let buckets = connection.streams(None).await?.into_iter().filter_map(|stream| {
            let name = bucket_kind.bucket_name(&stream.config.name)?.into();
            Some(Self { bucket_kind, name, stream })
        });
        Ok(buckets.collect())
    }

    pub fn settings(&self) -> Value {
        self.bucket_kind.settings(&self.stream.json["config"])
    }

    /// Creates the bucket unless it exists with the same settings.
    pub async fn ensure(
        connection: &Connection,
        bucket_kind: BucketKind,
        name: &str,
        patch: &Patch,
    ) -> Result<(Self, Added)> {
        let (stream_name, config) =
            (bucket_kind.stream_name(name), bucket_kind.new_config(name, patch)?);
        if let Some(stream) = connection.stream_if_exists(&stream_name).await? {
            let bucket = Self { bucket_kind, name: name.into(), stream };
            let differences = settings::changes(
                bucket_kind.table(),
                &bucket.settings(),
                &bucket_kind.settings(&config),
            );
            if differences.is_empty() {
                return Ok((bucket, Added::Unchanged));
            }
            let hint = format!(
                "to change it, give those flags to `natsy {} edit {name}`",
                bucket_kind.noun()
            );
            return Err(manage::exists_otherwise(
                connection,
                &format!("bucket {name}"),
                &differences,
            )
            .hint(hint));
        }
        let stream = streams::create(connection, &stream_name, &config).await?;
        warnings::note_one_copy(connection, &stream.config);
        Ok((Self { bucket_kind, name: name.into(), stream }, Added::Created))
    }

    fn edited_config(&self, patch: &Patch) -> Result<Value> {
        self.bucket_kind.edited_config(&self.name, &self.stream.json["config"], patch)
    }

    /// Gives the bucket as it is afterwards.
    pub async fn edit(&self, connection: &Connection, patch: &Patch) -> Result<Self> {
        let config = self.edited_config(patch)?;
        let edited = self.update(connection, &config).await?;
        edited.check_taken(connection, &config)?;
        let changed = |to: &Value| -> Vec<_> {
            let changes = settings::changes(self.bucket_kind.table(), &self.settings(), to);
            changes.iter().map(|change| change.key).collect()
        };
        let (mut ignored, made) =
            (changed(&self.bucket_kind.settings(&config)), changed(&edited.settings()));
        ignored.retain(|key| !made.contains(key));
        if ignored.is_empty() { Ok(edited) } else { Err(connection.did_not_take(&ignored)) }
    }

    /// The server also lifts the TTL, since nothing may leave a sealed stream.
    pub async fn seal(&self, connection: &Connection) -> Result<Self> {
        let mut config = self.stream.json["config"].clone();
        config["sealed"] = true.into();
        let bucket = self.update(connection, &config).await?;
        if bucket.stream.config.sealed {
            Ok(bucket)
        } else {
            Err(connection.did_not_take(&["sealed"]))
        }
    }

    async fn update(&self, connection: &Connection, config: &Value) -> Result<Self> {
        refusal::check_destinations(&self.stream.json["config"], config)?;
        let stream = connection.update_stream(self.stream_name(), config).await?;
        Ok(Self { stream, name: self.name.clone(), ..*self })
    }

    fn check_taken(&self, connection: &Connection, asked: &Value) -> Result<()> {
        let dropped = settings::dropped(stream::SETTINGS, asked, &self.stream.json["config"]);
        if !dropped.is_empty() {
            return Err(connection.did_not_take(&dropped));
        }
        warnings::note_one_copy(connection, &self.stream.config);
        Ok(())
    }

    /// The limit in `patch` that would discard some of what the bucket holds, if any would.
    pub async fn lossy_limit(
        &self,
        connection: &Connection,
        patch: &Patch,
    ) -> Result<Option<&'static str>> {
        let config = self.edited_config(patch)?;
        let lossy = settings::lossy_setting(connection, &self.stream, &config).await?;
        Ok(lossy.map(|key| match key {
            "max_age" => "TTL",
            "max_msgs_per_subject" => "history",
            _ => "size limit",
        }))
    }
}
