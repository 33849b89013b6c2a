//! Creating, changing and binding to a consumer.

use serde_json::{Value, json};

use super::defaults::ConsumerDefaults;
use super::{Added, check_made, exists_otherwise, undo_if_dropped};
use crate::client::{Connection, Document, blame_settings};
use crate::error::{Error, Kind, Result, shell_word};
use crate::jobs::diagnose;
use crate::jobs::read::{Start, check_covers, find_stream};
use crate::jobs::settings::consumer::{SETTINGS, edited, new_config};
use crate::jobs::settings::{self, Patch};
use crate::protocol::api::{ApiError, ConsumerInfo, SECOND, Time};

/// How far the server's clock may be from ours, for a start that is given as a while ago.
const CLOCK_SLACK: u64 = 60 * SECOND as u64;

/// Sets where a consumer starts, clearing any other start.
pub fn push_start(patch: &mut Patch, start: Start) {
    let settings = start.settings();
    for key in ["deliver_policy", "opt_start_seq", "opt_start_time"] {
        patch.push(key, settings[key].clone());
    }
}

/// The sequence from which new deliveries go on.
pub fn resume_point(consumer: &ConsumerInfo) -> u64 {
    consumer.delivered.stream_seq.saturating_add(1)
}

/// Creates a consumer that does not exist, with all of `config` or not at all.
pub async fn create(
    connection: &Connection,
    stream: &str,
    name: &str,
    config: &Value,
) -> Result<Document<ConsumerInfo>> {
    connection.require_settings(&settings::keys_set(SETTINGS, config))?;
    let consumer = connection.create_consumer(stream, name, config).await.map_err(explain)?;
    let configs = [config, &consumer.json["config"]];
    undo_if_dropped(connection, SETTINGS, configs, connection.delete_consumer(stream, name))
        .await?;
    Ok(consumer)
}

/// Notes the settings of a new consumer that are probably not what was meant.
async fn note_warnings(connection: &Connection, consumer: &ConsumerInfo) {
    // Making a consumer needs no permission to look at its stream.
    if let Ok(stream) = connection.stream(&consumer.stream_name).await {
        for warning in diagnose::warnings((*stream).clone(), consumer.clone()) {
            connection.note(format!("Consumer {}: {}", consumer.name, warning.message));
        }
    }
    if connection.is_bundled() && consumer.config.num_replicas > 1 {
        connection.note("The local store keeps one copy: replicas are recorded for a cluster");
    }
}

/// Creates the consumer, unless it exists with these settings. `starts_ago` is its start, if that
/// was given as a duration.
pub async fn ensure(
    connection: &Connection,
    stream: &str,
    name: &str,
    mut config: Value,
    starts_ago: Option<i64>,
) -> Result<(Document<ConsumerInfo>, Added)> {
    let Some(existing) = connection.consumer_if_exists(stream, name).await? else {
        let consumer = create(connection, stream, name, &config).await?;
        note_warnings(connection, &consumer).await;
        return Ok((consumer, Added::Created));
    };
    // "An hour ago" is the same setting as it was when the consumer was created.
    if let Some((ago, Time(start))) = starts_ago.zip(existing.config.opt_start_time)
        && (existing.created.0 - start).abs_diff(ago) < CLOCK_SLACK.min(ago.unsigned_abs() / 10)
    {
        config["opt_start_time"] = json!(Time(start));
    }
    let stream_config = match connection.stream(stream).await {
        Err(error) if error.kind == Kind::Denied => Default::default(),
        found => found?.config.clone(),
    };
    let mut defaults = ConsumerDefaults::new(connection, &stream_config);
    let [found, wanted] = defaults.complete(&existing, &config).await?;
    let differences = settings::changes(SETTINGS, &found, &wanted);
    if differences.is_empty() {
        return Ok((existing, Added::Unchanged));
    }
    Err(exists_otherwise(connection, &format!("consumer {name}"), &differences).hint(format!(
        "change it with `natsy consumer edit {stream} {name}`, or use another name",
        stream = shell_word(stream),
        name = shell_word(name)
    )))
}

/// Creates the consumer that a reader gets when it names one that does not exist.
pub async fn create_durable(
    connection: &Connection,
    stream: &str,
    name: &str,
    filters: &[String],
    start: Start,
    max_ack_pending: Option<usize>,
) -> Result<ConsumerInfo> {
    let mut patch = Patch::default();
    push_start(&mut patch, start);
    if let Some(most) = max_ack_pending {
        patch.push("max_ack_pending", json!(most));
    }
    if !filters.is_empty() {
        patch.push("filter_subjects", json!(filters));
    }
    let created = create(connection, stream, name, &new_config(name, true, &patch)).await?;
    note_warnings(connection, &created).await;
    Ok((*created).clone())
}

/// The consumer that `sub --durable` reads, which is created if it does not exist.
pub async fn bind(
    connection: &Connection,
    stream: Option<&str>,
    name: &str,
    subjects: &[String],
    start: Option<Start>,
) -> Result<ConsumerInfo> {
    // A user who may only read one consumer need not be allowed to look at its stream.
    let found = match stream.filter(|_| subjects.is_empty()) {
        Some(_) => None,
        None => Some(find_stream(connection, stream, subjects, Some(name)).await?),
    };
    let stream = found.as_ref().map(|it| it.config.name.as_str()).or(stream).unwrap_or_default();
    let existing = match connection.consumer_if_exists(stream, name).await? {
        Some(existing) => existing,
        None => {
            match create_durable(
                connection,
                stream,
                name,
                subjects,
                start.unwrap_or(Start::All),
                None,
            )
            .await
            {
                Ok(created) => {
                    connection.note(format!("Created consumer {name}"));
                    return Ok(created);
                }
                // Another reader got there first.
                Err(error) if error.code == Some(ApiError::CONSUMER_EXISTS) => {
                    connection.consumer(stream, name).await?
                }
                Err(error) => return Err(error),
            }
        }
    };
    found.iter().try_for_each(|stream| check_covers(subjects, &stream.config, &existing))?;
    if existing.push_bound && existing.config.deliver_group.is_empty() {
        return Err(Error::new(
            Kind::Conflict,
            format!("push consumer {name} already has a reader"),
        )
        .hint("several readers need a pull consumer, or one with --deliver-group"));
    }
    if start.is_some() {
        connection.note(format!(
            "Consumer {name} exists, so it resumes at sequence {}; to rewind it: \
             natsy consumer reset {stream} {name} --to start",
            resume_point(&existing),
            stream = shell_word(stream),
            name = shell_word(name)
        ));
    }
    Ok((*existing).clone())
}

/// `old` with `patch`. A name in a file does not rename the consumer.
pub fn patched(old: &Value, patch: &Patch) -> Result<Value> {
    let mut config = edited(old, patch)?;
    for key in ["name", "durable_name"] {
        settings::set(&mut config, key, old[key].clone());
    }
    Ok(config)
}

/// Gives the consumer as it is afterwards, or `None` if `patch` changes nothing.
pub async fn edit(
    connection: &Connection,
    consumer: &Document<ConsumerInfo>,
    patch: &Patch,
) -> Result<Option<Document<ConsumerInfo>>> {
    let (stream, name, old) = (&consumer.stream_name, &consumer.name, &consumer.json["config"]);
    let wanted = patched(old, patch)?;
    if settings::changes(SETTINGS, old, &wanted).is_empty() {
        return Ok(None);
    }
    connection.require_settings(&settings::keys_set(SETTINGS, &wanted))?;
    let after = connection.update_consumer(stream, name, &wanted).await.map_err(explain)?;
    // Having dropped a list of filters, say, it would deliver everything.
    let undo = async { connection.update_consumer(stream, name, old).await.map(drop) };
    undo_if_dropped(connection, SETTINGS, [&wanted, &after.json["config"]], undo).await?;
    check_made(connection, SETTINGS, [old, &wanted, &after.json["config"]])?;
    Ok(Some(after))
}

/// Adds what the server's refusal of a consumer's settings leaves out.
fn explain(error: Error) -> Error {
    match error.code {
        Some(ApiError::QUEUE_HAS_UNFILTERED_CONSUMER | ApiError::QUEUE_FILTERS_OVERLAP) => error.hint(
            "a work queue gives each subject to one consumer: share the one that `natsy consumer ls` shows, or use another --filter",
        ),
        _ => blame_settings(error),
    }
}
