//! The steps from what a target has to what the file lists.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::conflicts;
use super::manifest::{Entry, Manifest};
use super::step::{Action, Field, Step};
use crate::client::{Connection, Document};
use crate::error::{Error, Kind, Result};
use crate::jobs::bucket::BucketKind;
use crate::jobs::manage::defaults::{self, ConsumerDefaults};
use crate::jobs::settings::{self, SYNC_METADATA, Table, consumer, stream, without_bookkeeping};
use crate::output::Report;
use crate::protocol::api::{ConsumerInfo, StreamInfo, Time};

/// Stream settings that can be turned on, but never off.
const ONE_WAY: [&str; 6] = [
    "sealed",
    "deny_delete",
    "deny_purge",
    "allow_msg_ttl",
    "allow_msg_counter",
    "allow_msg_schedules",
];

pub struct Plan {
    pub(super) steps: Vec<Step>,
    prunes: bool,
    /// What the target has beyond the file, and keeps.
    pub unlisted: Vec<String>,
}

impl Plan {
    pub async fn new(connection: &Connection, manifest: &Manifest, prunes: bool) -> Result<Self> {
        let streams = connection.streams(None).await?;
        connection.check_online(&streams)?;
        let mut found: BTreeMap<_, _> =
            streams.into_iter().map(|it| (it.config.name.clone(), it)).collect();
        let mut plan = Self { steps: Vec::new(), prunes, unlisted: Vec::new() };
        for entry in &manifest.streams {
            let existing = found.remove(&entry.name);
            let step = match &existing {
                Some(_) if manifest.guard(&entry.name, None).prevents_update => None,
                Some(existing) => change_stream(connection, entry, existing).await?,
                None => Some(stream_step(Action::Create, entry, entry.config.clone())),
            };
            let is_kept = step.as_ref().is_none_or(|step| step.action == Action::Update);
            plan.steps.extend(step);
            let consumers = if is_kept {
                durable_consumers(connection, &entry.name).await?
            } else {
                Vec::new()
            };
            plan.add_consumers(connection, manifest, entry, consumers).await?;
        }
        for (name, consumers) in &manifest.lone_consumers {
            let Some(stream) = found.get(name) else {
                let missing =
                    format!("consumers name stream {name}, which is neither in the files nor");
                return Err(connection.target.not_found(Error::silent(Kind::NotFound), missing));
            };
            let (config, consumers) = (stream.json["config"].clone(), consumers.clone());
            let entry = Entry { bucket_kind: None, name: name.clone(), config, consumers };
            // The stream's other consumers are its owner's business.
            let mut existing = durable_consumers(connection, name).await?;
            existing.retain(|it| entry.consumers.contains_key(&it.name));
            plan.add_consumers(connection, manifest, &entry, existing).await?;
        }
        let has_consumers = |name: &String| manifest.lone_consumers.contains_key(name);
        conflicts::check(
            connection,
            manifest,
            found.iter().filter(|(name, _)| !prunes || has_consumers(name)).map(|it| &it.1.config),
        )?;
        for (name, extra) in found.into_iter().filter(|(name, _)| !has_consumers(name)) {
            let bucket_kind = BucketKind::of_stream(&name).map(|(bucket_kind, _)| bucket_kind);
            let entry =
                Entry { bucket_kind, name, config: Value::Null, consumers: BTreeMap::new() };
            plan.add_extra(stream_step(Action::Delete, &entry, Value::Null), extra.created);
        }
        plan.steps.sort_by_key(|step| (step.is_consumer(), step.action));
        plan.check_guards(manifest).map(|()| plan)
    }

    fn check_guards(&self, manifest: &Manifest) -> Result<()> {
        let is_forbidden = |step: &&Step| {
            // A stream takes its consumers with it.
            let mut guards = manifest.guards.iter().filter(|((stream, consumer), _)| {
                *stream == step.stream
                    && (!step.is_consumer() || consumer.as_ref() == Some(&step.name))
            });
            step.action == Action::Recreate && guards.any(|(_, guard)| guard.prevents_delete)
        };
        self.steps.iter().find(is_forbidden).map_or(Ok(()), |step| {
            let message = format!("it would have to {step}, which preventDelete forbids");
            Err(Error::new(Kind::Conflict, message))
        })
    }

    fn add_extra(&mut self, step: Step, created: Time) {
        match self.prunes {
            true => self.steps.push(Step { destroys: Some(created), ..step }),
            false => self.unlisted.push(step.to_string().replacen("delete ", "", 1)),
        }
    }

    async fn add_consumers(
        &mut self,
        connection: &Connection,
        manifest: &Manifest,
        entry: &Entry,
        found: Vec<Document<ConsumerInfo>>,
    ) -> Result<()> {
        let stream_config = serde_json::from_value(entry.config.clone()).unwrap_or_default();
        let mut defaults = ConsumerDefaults::new(connection, &stream_config);
        let by_name: BTreeMap<_, _> = found.iter().map(|it| (&it.name, it)).collect();
        let step = |action, name: &str, config: &Value| {
            let (name, stream, config) = (name.into(), entry.name.clone(), config.clone());
            Step {
                action,
                kind: "consumer",
                name,
                stream,
                fields: Vec::new(),
                config,
                destroys: None,
            }
        };
        for (name, config) in &entry.consumers {
            let Some(existing) = by_name.get(name) else {
                self.steps.push(step(Action::Create, name, config));
                continue;
            };
            if manifest.guard(&entry.name, Some(name)).prevents_update {
                continue;
            }
            // A pause is an operator's doing, which only a file that names one overrules.
            let mut update = config.clone();
            keep_unless_named(&mut update, &existing.json["config"], "pause_until");
            let [old, new] = defaults.complete(existing, &update).await?;
            let fields = fields(consumer::SETTINGS, &old, &new);
            let is_push = |config: &Value| config["deliver_subject"].is_string();
            if has_fixed(consumer::SETTINGS, &fields) || is_push(&old) != is_push(&new) {
                let destroys = Some(existing.created);
                self.steps.push(Step { fields, destroys, ..step(Action::Recreate, name, config) });
            } else if !fields.is_empty() {
                self.steps.push(Step { fields, ..step(Action::Update, name, &update) });
            }
        }
        for extra in found.iter().filter(|it| !entry.consumers.contains_key(&it.name)) {
            self.add_extra(step(Action::Delete, &extra.name, &Value::Null), extra.created);
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Refuses a plan that recreates something without leave to.
    pub fn check_allowed(&self) -> Result<()> {
        let mut recreated = self.steps.iter().filter(|step| step.action == Action::Recreate);
        let Some(step) = recreated.next().filter(|_| !self.prunes) else { return Ok(()) };
        let table = if step.is_consumer() { consumer::SETTINGS } else { stream::SETTINGS };
        let is_fixed = |field: &&Field| has_fixed(table, std::slice::from_ref(field));
        let causes =
            step.fields.iter().filter(|it| is_fixed(it) || !has_fixed(table, &step.fields));
        let fields: Vec<_> = causes.map(|it| it.field).collect();
        let message =
            format!("to change {} it must {step}; nothing was changed", fields.join(", "));
        Err(Error::new(Kind::Conflict, message)
            .hint("`natsy apply --prune` allows that, and what it holds is lost"))
    }

    /// What it would destroy, in words, and a value that changes if any of that is replaced.
    pub fn loss(&self) -> Option<(String, Time)> {
        let lossy: Vec<_> = self.steps.iter().filter_map(|it| Some((it, it.destroys?))).collect();
        let words: Vec<_> = lossy.iter().map(|(step, _)| step.to_string()).collect();
        let mark = lossy.iter().fold(0, |mark: i64, (_, created)| mark.wrapping_add(created.0));
        (!lossy.is_empty()).then(|| (words.join("; "), Time(mark)))
    }

    pub fn report(&self) -> Report {
        self.steps.iter().fold(Report::new(json!({ "changes": self.steps })), |report, step| {
            let lines =
                step.fields.iter().map(|it| format!("  {}: {} -> {}", it.field, it.from, it.to));
            lines.fold(report.line(step.to_string()), Report::line)
        })
    }
}

/// An ephemeral consumer is some running reader's, and goes by itself. A sourcing one is made by
/// the server, for a stream that copies this one.
pub(super) async fn durable_consumers(
    connection: &Connection,
    stream: &str,
) -> Result<Vec<Document<ConsumerInfo>>> {
    let mut consumers = connection.consumers(stream).await?;
    // Of one that did not answer, even the settings may be unknown.
    consumers.retain(|it| it.config.is_durable() || it.json["config"].is_null());
    consumers.retain(|it| it.json["config"]["sourcing"] != true);
    connection.check_online(&consumers).map(|()| consumers)
}

fn stream_step(action: Action, entry: &Entry, config: Value) -> Step {
    let kind = match entry.bucket_kind {
        None => "stream",
        Some(BucketKind::KeyValue) => "kv",
        Some(BucketKind::Object) => "object",
    };
    let name = entry.bucket_kind.and_then(|it| it.bucket_name(&entry.name)).unwrap_or(&entry.name);
    let (name, stream) = (name.into(), entry.name.clone());
    Step { action, kind, name, stream, fields: Vec::new(), config, destroys: None }
}

fn fields(table: Table, old: &Value, new: &Value) -> Vec<Field> {
    let changes = settings::changes(table, old, new).into_iter();
    changes.map(|change| Field { field: change.key, from: change.from, to: change.to }).collect()
}

fn has_fixed(table: Table, fields: &[Field]) -> bool {
    table.iter().any(|it| !it.editable && fields.iter().any(|field| field.field == it.key))
}

fn keep_unless_named(new: &mut Value, old: &Value, key: &str) {
    if settings::get(new, key).is_null() {
        settings::set(new, key, settings::get(old, key).clone());
    }
}

/// `config` with what a server would fill in, which depends on more than the file.
pub(super) fn completed(config: &Value, old: &Value) -> Value {
    let mut new = config.clone();
    if !new["mirror"].is_null() || !new["sources"].is_null() {
        let max_age = new["max_age"].as_i64().filter(|age| *age > 0).unwrap_or(i64::MAX);
        if old["duplicate_window"].as_i64() <= Some(max_age) {
            keep_unless_named(&mut new, old, "duplicate_window");
        }
    }
    if !new["mirror"].is_null() {
        keep_unless_named(&mut new, old, "mirror_direct");
    }
    for key in ["republish", "subject_transform"] {
        if !new[key].is_null() && old[key]["src"] == ">" {
            keep_unless_named(&mut new, old, &format!("{key}.src"));
        }
    }
    if new["subject_delete_marker_ttl"].as_i64() > Some(0) {
        ["allow_msg_ttl", "allow_rollup_hdrs"]
            .into_iter()
            .for_each(|key| keep_unless_named(&mut new, old, key));
    }
    if new["sealed"] == true {
        let sealed = json!({
            "max_age": 0, "discard": "new", "deny_delete": true, "deny_purge": true, "allow_rollup_hdrs": false,
        });
        crate::protocol::api::merge(&mut new, sealed);
    }
    new
}

async fn change_stream(
    connection: &Connection,
    entry: &Entry,
    existing: &Document<StreamInfo>,
) -> Result<Option<Step>> {
    let old = without_bookkeeping(&existing.json["config"]);
    let mut new = completed(&entry.config, &old);
    let whole = defaults::complete_stream(connection, &new, existing).await?;
    let changed = fields(stream::SETTINGS, &old, &whole);
    // A bucket is compared as a bucket, since clients differ on the stream behind one.
    let fields = match entry.bucket_kind {
        Some(it) => fields(it.table(), &it.settings(&old), &it.settings(&new)),
        None => fields(stream::SETTINGS, &old, &whole),
    };
    if fields.is_empty() {
        return Ok(None);
    }
    if entry.bucket_kind.is_some() && old["allow_msg_ttl"] == true {
        new["allow_msg_ttl"] = json!(true);
    }
    let is_queue = |config: &Value| config["retention"] == "workqueue";
    if has_fixed(stream::SETTINGS, &changed)
        || is_queue(&old) != is_queue(&new)
        || ONE_WAY.iter().any(|key| old[key] == true && new[key] != true)
        || (!new["mirror"].is_null() && changed.iter().any(|it| it.field == "mirror"))
    {
        let step = stream_step(Action::Recreate, entry, entry.config.clone());
        return Ok(Some(Step { fields, destroys: Some(existing.created), ..step }));
    }
    if let Some(place) = existing.config.metadata.get(SYNC_METADATA) {
        new["metadata"][SYNC_METADATA] = json!(place);
    }
    let seals = new["sealed"] == true && !existing.config.sealed;
    let is_lossy = seals || settings::lossy_setting(connection, existing, &new).await?.is_some();
    let destroys = is_lossy.then_some(existing.created);
    Ok(Some(Step { fields, destroys, ..stream_step(Action::Update, entry, new) }))
}
