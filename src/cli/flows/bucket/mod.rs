//! The handlers that act on a whole bucket, which `kv` and `object` share.

pub mod flags;
mod watch;

use serde_json::{Value, json};

use super::replicas;
use crate::cli::app::App;
use crate::cli::session::Loss;
use crate::client::Connection;
use crate::error::{Error, Result};
use crate::jobs::bucket::{Bucket, BucketKind};
use crate::jobs::settings::{self, Patch};
use crate::output::{Report, units};
pub use watch::Watch;

pub fn document(bucket: &Bucket) -> Value {
    let (stream, state) = (&bucket.stream, &bucket.stream.state);
    json!({
        "bucket": bucket.name, "stream": stream.config.name, "config": bucket.settings(),
        "sealed": stream.config.sealed, "messages": state.messages, "bytes": state.bytes,
        "created": stream.created,
    })
}

fn with_settings(bucket: &Bucket) -> Report {
    let facts = settings::describe(bucket.bucket_kind.table(), &bucket.settings());
    Report::new(document(bucket)).facts(&format!("Bucket {}", bucket.name), facts)
}

/// What is stored of an object bucket is chunks, whose number tells its user nothing.
fn revisions(bucket: &Bucket) -> Option<String> {
    (bucket.bucket_kind == BucketKind::KeyValue).then(|| units::count(bucket.stream.state.messages))
}

pub fn loss(bucket: &Bucket, action: String) -> Option<Loss> {
    Some(Loss { action, created: bucket.stream.created })
}

pub async fn add(app: &App, bucket_kind: BucketKind, name: &str, patch: &Patch) -> Result<Report> {
    let ensure =
        app.bounded(async |connection| Bucket::ensure(connection, bucket_kind, name, patch).await);
    let (bucket, added) = ensure.await?;
    app.note_done(format!("Bucket {name} {}", added.words()))?;
    Ok(with_settings(&bucket))
}

pub async fn edit(
    app: &App,
    bucket_kind: BucketKind,
    name: &str,
    patch: &Patch,
    force: bool,
) -> Result<Report> {
    if patch.is_empty() {
        return Err(Error::usage("no setting is named").hint("for example: --ttl 7d"));
    }
    let assess = async |connection: &Connection| {
        let bucket = Bucket::open(connection, bucket_kind, name).await?;
        let limit = bucket.lossy_limit(connection, patch).await?;
        Ok(limit.and_then(|it| {
            loss(&bucket, format!("discard what is past the new {it} from bucket {name}"))
        }))
    };
    let change = async |connection: &Connection| {
        let before = Bucket::open(connection, bucket_kind, name).await?;
        Ok((before.edit(connection, patch).await?, before))
    };
    let (after, before) = app.lengthy().destructive(force, assess, change).await?;
    let made = settings::changes(bucket_kind.table(), &before.settings(), &after.settings());
    let outcome = if made.is_empty() { "is unchanged" } else { "was changed" };
    app.note_done(format!("Bucket {name} {outcome}"))?;
    let rows = made.into_iter().map(|it| vec![it.label.into(), it.from, it.to]).collect();
    Ok(Report::new(document(&after)).table(&["Setting", "Was", "Now"], rows))
}

pub async fn info(app: &App, bucket_kind: BucketKind, name: &str) -> Result<Report> {
    let bucket =
        app.bounded(async |connection| Bucket::open(connection, bucket_kind, name).await).await?;
    let (stream, state) = (&bucket.stream, &bucket.stream.state);
    let mut facts = Vec::from_iter(revisions(&bucket).map(|count| ("Revisions", count)));
    facts.extend([
        ("Size", units::size(state.bytes)),
        ("Last write", units::since(state.last_ts)),
        ("Created", units::time(stream.created)),
        ("Stream", stream.config.name.clone()),
    ]);
    facts.extend(stream.config.sealed.then(|| ("Sealed", "yes".into())));
    facts.extend(stream.mirror.iter().map(|it| ("Mirror lag", units::count(it.lag))));
    Ok(with_settings(&bucket).facts("State", facts))
}

pub async fn list(app: &App, bucket_kind: BucketKind, only_names: bool) -> Result<Report> {
    let buckets =
        app.bounded(async |connection| Bucket::list(connection, bucket_kind).await).await?;
    if buckets.is_empty() {
        app.note_none("No buckets")?;
    }
    app.note_offline(buckets.iter().map(|bucket| &bucket.stream));
    let report = Report::new(buckets.iter().map(|bucket| bucket.name.as_str()).collect());
    if only_names {
        return Ok(buckets.iter().map(|bucket| &bucket.name).fold(report, Report::line));
    }
    let rows = buckets.iter().map(|bucket| {
        let (config, state) = (&bucket.stream.config, &bucket.stream.state);
        let (size, written) = (units::size(state.bytes), units::since(state.last_ts));
        let cells = [bucket.name.clone(), config.description.clone(), size, written];
        replicas::row(&bucket.stream, 2, cells.into_iter().chain(revisions(bucket)).collect())
    });
    let mut header = vec!["Bucket", "Description", "Size", "Last write"];
    header.extend((bucket_kind == BucketKind::KeyValue).then_some("Revisions"));
    Ok(report.table(&header, rows.collect()))
}

pub async fn delete(app: &App, bucket_kind: BucketKind, name: &str, force: bool) -> Result<Report> {
    let assess = async |connection: &Connection| {
        let bucket = Bucket::open(connection, bucket_kind, name).await?;
        let size = units::size(bucket.stream.state.bytes);
        Ok(loss(&bucket, format!("delete bucket {name} and the {size} in it")))
    };
    let change = async |connection: &Connection| {
        connection
            .delete_stream(Bucket::open(connection, bucket_kind, name).await?.stream_name())
            .await
    };
    app.destructive(force, assess, change).await?;
    app.note_done(format!("Bucket {name} was deleted"))?;
    Ok(Report::new(json!({ "deleted": name })))
}
