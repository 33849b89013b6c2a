//! Listing, creating and changing buckets.

use serde_json::Value;

use super::{Bucket, Flavour};
use crate::client::Connection;
use crate::error::{Error, Kind, Result};
use crate::jobs::settings::{self, Patch, stream};

impl Bucket {
    pub async fn list(connection: &Connection, flavour: Flavour) -> Result<Vec<Self>> {
        let buckets = connection.streams(None).await?.into_iter().filter_map(|stream| {
            let name = flavour.bucket_name(&stream.config.name)?.into();
            Some(Self { flavour, name, stream })
        });
        Ok(buckets.collect())
    }

    pub fn settings(&self) -> Value {
        self.flavour.settings(&self.stream.json["config"])
    }

    /// Creates the bucket unless it exists with the same settings. Gives whether it is new.
    pub async fn ensure(
        connection: &Connection,
        flavour: Flavour,
        name: &str,
        patch: &Patch,
    ) -> Result<(Self, bool)> {
        let (stream_name, config) = (flavour.stream_name(name), flavour.new_config(name, patch)?);
        if let Some(stream) = connection.stream_if_exists(&stream_name).await? {
            let bucket = Self { flavour, name: name.into(), stream };
            let differences =
                settings::changes(flavour.table(), &bucket.settings(), &flavour.settings(&config));
            let lines: String = differences.iter().map(|change| format!("\n  {change}")).collect();
            if lines.is_empty() {
                return Ok((bucket, false));
            }
            let place = connection.target.within();
            let message = format!("bucket {name} exists {place} with other settings:{lines}");
            let hint = format!("change it with `natsy {} edit {name}`", flavour.noun());
            return Err(Error::new(Kind::Conflict, message).hint(hint));
        }
        let stream = connection.create_stream(&stream_name, &config).await?;
        let bucket = Self { flavour, name: name.into(), stream };
        if let Err(error) = bucket.check_taken(connection, &config) {
            connection.delete_stream(&stream_name).await?;
            return Err(error);
        }
        Ok((bucket, true))
    }

    fn edited_config(&self, patch: &Patch) -> Result<Value> {
        self.flavour.edited_config(&self.name, &self.stream.json["config"], patch)
    }

    /// Gives the bucket as it is afterwards.
    pub async fn edit(&self, connection: &Connection, patch: &Patch) -> Result<Self> {
        let config = self.edited_config(patch)?;
        let edited = self.update(connection, &config).await?;
        edited.check_taken(connection, &config)?;
        let changed = |to: &Value| -> Vec<_> {
            let changes = settings::changes(self.flavour.table(), &self.settings(), to);
            changes.iter().map(|change| change.key).collect()
        };
        let (mut ignored, made) =
            (changed(&self.flavour.settings(&config)), changed(&edited.settings()));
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
        let stream = connection.update_stream(self.stream_name(), config).await?;
        Ok(Self { stream, name: self.name.clone(), ..*self })
    }

    fn check_taken(&self, connection: &Connection, asked: &Value) -> Result<()> {
        let dropped = settings::dropped(stream::SETTINGS, asked, &self.stream.json["config"]);
        let copies = |config: &Value| config["sources"][0]["subject_transforms"].is_array();
        if !dropped.is_empty() {
            return Err(connection.did_not_take(&dropped));
        } else if copies(asked) && !copies(&self.stream.json["config"]) {
            return Err(connection.did_not_take(&["sources"]));
        }
        settings::note_local_limits(connection, &self.stream.config);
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
