//! Creating and changing a stream.

use serde_json::Value;

use super::{Added, check_made, defaults, exists_otherwise, refusal, undo_if_dropped, warnings};
use crate::client::{Connection, Document};
use crate::error::{Error, Result, shell_word};
use crate::jobs::settings::stream::{SETTINGS, edited, with_window_for_own_subjects};
use crate::jobs::settings::{self, Patch};
use crate::protocol::api::{ApiError, StreamInfo};

/// Refuses what this broker is known not to take.
pub fn check(connection: &Connection, config: &Value) -> Result<()> {
    refusal::check_origins(connection, config)?;
    connection.require_settings(&settings::keys_set(SETTINGS, config))
}

/// Creates a stream that does not exist, with all of `config` or not at all.
pub async fn create(
    connection: &Connection,
    name: &str,
    config: &Value,
) -> Result<Document<StreamInfo>> {
    refusal::check_destinations(&Value::Null, config)?;
    let stream = match connection.create_stream(name, &with_window_for_own_subjects(config)).await {
        // The server allows only a shorter window.
        Err(error) if error.message.contains("duplicates window") => {
            connection.create_stream(name, config).await?
        }
        created => created?,
    };
    let configs = [config, &stream.json["config"]];
    undo_if_dropped(connection, SETTINGS, configs, connection.delete_stream(name)).await?;
    Ok(stream)
}

/// Creates the stream, unless it exists with these settings.
pub async fn ensure(
    connection: &Connection,
    name: &str,
    config: &Value,
) -> Result<(Document<StreamInfo>, Added)> {
    check(connection, config)?;
    let Some(existing) = connection.stream_if_exists(name).await? else {
        return match create(connection, name, config).await {
            Ok(stream) => {
                warnings::note(connection, &stream).await;
                Ok((stream, Added::Created))
            }
            Err(error) => Err(refusal::explain(connection, error, config).await),
        };
    };
    let wanted = defaults::complete_stream(connection, config, &existing).await?;
    let differences = settings::changes(SETTINGS, &existing.json["config"], &wanted);
    if differences.is_empty() {
        return Ok((existing, Added::Unchanged));
    }
    // Even with differences the server decides, since it fills in more defaults of its own.
    match connection.create_stream(name, config).await {
        Ok(stream) => Ok((stream, Added::Unchanged)),
        Err(Error { code: code @ Some(ApiError::STREAM_NAME_IN_USE), .. }) => {
            let error = exists_otherwise(connection, &format!("stream {name}"), &differences);
            Err(Error { code, ..error }.hint(format!(
                "to change it, give those flags to `natsy stream edit {name}`",
                name = shell_word(name)
            )))
        }
        Err(error) => Err(refusal::explain(connection, error, config).await),
    }
}

/// Gives the stream as it is afterwards, or `None` if `patch` changes nothing.
pub async fn edit(
    connection: &Connection,
    stream: &Document<StreamInfo>,
    patch: &Patch,
) -> Result<Option<Document<StreamInfo>>> {
    let old = &stream.json["config"];
    let wanted = edited(old, patch);
    check(connection, &wanted)?;
    refusal::check_destinations(old, &wanted)?;
    if settings::changes(SETTINGS, old, &wanted).is_empty() {
        return Ok(None);
    }
    let after = match connection.update_stream(&stream.config.name, &wanted).await {
        Ok(after) => after,
        Err(error) => return Err(refusal::explain(connection, error, &wanted).await),
    };
    check_made(connection, SETTINGS, [old, &wanted, &after.json["config"]])?;
    warnings::note(connection, &after).await;
    Ok(Some(after))
}
