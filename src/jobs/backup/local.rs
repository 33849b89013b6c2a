//! Backs a local stream up and restores it, with its sequences, times and consumer positions.

use std::collections::HashMap;
use std::io::BufWriter;

use serde_json::{Value, json};

use super::archive::{self, Archive};
use super::folder::{ARCHIVE, Folder};
use super::{Backup, Options, Summary};
use crate::client::{Connection, Document};
use crate::error::{Error, Kind, Result};
use crate::jobs::read::{Reader, Replay, Start};
use crate::jobs::settings;
use crate::output::progress::Progress;
use crate::protocol::api::{self, StreamInfo};
use crate::protocol::message::Message;
use crate::protocol::subject;

/// How much one sync of the store covers.
const BATCH_MESSAGES: usize = 4096;
const BATCH_BYTES: usize = 8 << 20;

pub async fn save(
    connection: Connection,
    name: &str,
    folder: &Folder,
    options: &Options,
    mut progress: Progress,
) -> Result<Summary> {
    if options.chunk_size.or(options.window_size).is_some() {
        return Err(Error::usage("--chunk-size and --window-size are for a nats-server"));
    }
    if options.check && !connection.verify_stream(name, false).await?.damage.is_empty() {
        return Err(Error::new(
            Kind::Check,
            format!("stream {name} is damaged, so it was not backed up"),
        )
        .hint("`natsy store verify` shows the damage"));
    }
    // Positions come first: one that is older than the messages repeats some, and skips none.
    let mut consumers = Vec::new();
    if options.with_consumers {
        for consumer in connection.consumers(name).await?.iter().filter(|it| it.config.is_durable())
        {
            let operation = format!("CURSOR.{name}.{}", consumer.name);
            let mut position = connection.store_api(&operation, &Value::Null).await?;
            settings::set(&mut position, "type", Value::Null);
            consumers.push(json!({"config": consumer.json["config"], "position": position}));
        }
    }
    let stream = connection.stream(name).await?;
    let (config, state) = (&stream.json["config"], &stream.json["state"]);
    let draft = folder.draft()?;
    let (mut out, mut messages) = (BufWriter::new(draft.as_file()), 0);
    let unwritable = |error| folder.unwritable(error);
    archive::write_start(
        &mut out,
        json!({"config": config, "state": state, "consumers": consumers}),
    )
    .map_err(unwritable)?;
    let mut reader = Replay::open(connection, &stream, &[], Start::All, true).await?;
    'reading: while reader.fill(u64::MAX).await? {
        while let Some(mut received) = reader.ready().pop_front() {
            let stored =
                received.message.stored.take().filter(|it| it.seq <= stream.state.last_seq);
            let Some(stored) = stored else { break 'reading };
            archive::write_message(&mut out, received.message, &stored).map_err(unwritable)?;
            messages += 1;
        }
        progress.set(messages);
    }
    reader.finish().await?;
    archive::write_end(&mut out, messages).map_err(unwritable)?;
    drop(out);
    Ok(Summary { messages, bytes: folder.keep(vec![(draft, ARCHIVE)])? })
}

pub async fn restore(
    connection: &Connection,
    backup: &Backup,
    name: &str,
    config: &Value,
    progress: impl FnOnce(u64) -> Progress,
) -> Result<Document<StreamInfo>> {
    let open = || Archive::open(&backup.folder.path.join(ARCHIVE)).map(|(archive, _)| archive);
    let survey = Survey::of(open()?)?;
    let config = survey.resuming(config);
    // A staged stream goes away with this connection, unless it has been kept.
    connection.store_api(&format!("STAGE.{name}"), &open_to_messages(&config)).await?;
    let filled = async {
        import(connection, name, open()?, progress(survey.messages)).await?;
        let state = &backup.description["state"];
        let end = json!({"seq": state["last_seq"], "time": state["last_ts"]});
        connection.store_api(&format!("SKIP.{name}"), &end).await?;
        let mut unsealed = config.clone();
        unsealed["sealed"] = json!(false);
        restore_consumers(connection, name, &backup.description["consumers"]).await?;
        connection.update_stream(name, &unsealed).await?;
        connection.update_stream(name, &config).await
    };
    filled.await.map_err(|error| error.at("nothing was restored"))?;
    Document::new(connection.store_api(&format!("KEEP.{name}"), &Value::Null).await?)
}

/// `config` for a stream that takes the backup, and drops none of it for want of a consumer.
fn open_to_messages(config: &Value) -> Value {
    let mut config = config.clone();
    settings::set(&mut config, "sealed", Value::Null);
    if config["retention"] == "interest" {
        config["retention"] = json!("limits");
    }
    config
}

/// What a first reading of the archive finds, which also proves it whole.
#[derive(Default)]
struct Survey {
    messages: u64,

    /// The last sequence copied from each source, by [`api::Source::key`].
    copied: HashMap<String, u64>,
}

impl Survey {
    fn of(mut archive: Archive) -> Result<Self> {
        let mut survey = Self::default();
        while let Some(message) = archive.next_message()? {
            survey.messages += 1;

            let origin = message.header("Nats-Stream-Source").unwrap_or_default();
            let words: Vec<_> = origin.split(' ').collect();
            if let [stream, seq, filters, destinations, ..] = words[..] {
                let key = format!("{stream} {filters} {destinations}");
                survey.copied.extend(seq.parse().ok().map(|seq| (key, seq)));
            }
        }
        Ok(survey)
    }

    /// `config` with each source starting after what the backup already has of it.
    fn resuming(&self, config: &Value) -> Value {
        let mut config = config.clone();
        for source in config.get_mut("sources").and_then(Value::as_array_mut).into_iter().flatten()
        {
            let key = api::from_value::<api::Source>(source.clone()).map(|it| it.key());
            if let Some(seq) = key.ok().and_then(|key| self.copied.get(&key)) {
                source["opt_start_seq"] = json!(seq.saturating_add(1));
                settings::set(source, "opt_start_time", Value::Null);
            }
        }
        config
    }
}

async fn import(
    connection: &Connection,
    name: &str,
    mut archive: Archive,
    mut progress: Progress,
) -> Result<()> {
    let (mut batch, mut bytes, mut stored) = (Vec::new(), 0, 0);
    loop {
        let next = archive.next_message()?;
        let is_last = next.is_none();
        bytes += next.as_ref().map_or(0, Message::size);
        batch.extend(next);
        if is_last || batch.len() >= BATCH_MESSAGES || bytes >= BATCH_BYTES {
            connection.bring_in(&format!("IMPORT.{name}"), &batch).await?;
            stored += batch.drain(..).count() as u64;
            bytes = 0;
            progress.set(stored);
        }
        if is_last {
            return Ok(());
        }
    }
}

async fn restore_consumers(connection: &Connection, stream: &str, consumers: &Value) -> Result<()> {
    for consumer in consumers.as_array().into_iter().flatten() {
        let name = consumer["config"]["durable_name"].as_str().unwrap_or_default();
        subject::check_name(name)
            .map_err(|why| Error::usage(format!("a consumer's name {why}")))?;
        connection.create_consumer(stream, name, &consumer["config"]).await?;
        connection.store_api(&format!("CURSOR.{stream}.{name}"), &consumer["position"]).await?;
    }
    Ok(())
}
