//! The names that can stand at the end of a half-typed command line.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::sync::Arc;

use crate::cli::flags::values;
use crate::cli::help::partial::Partial;
use crate::client::{Connection, Contexts, Location, Target, Traffic};
use crate::error::{Error, Result};
use crate::jobs::bucket::{Bucket, BucketKind, Keys, Objects};
use crate::local::{self, Access};

/// Stands in for the word at the cursor, so that clap says which argument that is. It passes for
/// any kind of name.
const CURSOR: &str = "natsy-cursor";

enum Wanted {
    Contexts,
    NameKind(NameKind),
}

/// Names that a broker has.
enum NameKind {
    Streams,
    Consumers,
    Subjects { wildcards: bool },
    Buckets(BucketKind),
    Keys,
    Objects,
}

/// Any failure is `None`: there is no room for an error in the middle of a command line.
pub async fn finishing(line: &str) -> Option<BTreeSet<String>> {
    let (words, typed) = split(line)?;
    let (partial, globals) = Partial::read(&words)?;
    let names = match wanted(&partial)? {
        Wanted::Contexts => Contexts::locate().and_then(|it| it.names()).ok()?,
        Wanted::NameKind(kind) => {
            let target = globals.selection().and_then(Target::resolve).ok()?;
            if matches!(&target.location, Location::Local { store, .. } if !local::is_store(store))
            {
                return None;
            }
            let connection =
                Connection::open(&target, Access::Bounded, Traffic::Messages, Arc::new(drop))
                    .await
                    .ok()?;
            let names = fetch(&connection, kind, &partial, &typed).await;
            connection.close().await.and(names).ok()?
        }
    };
    Some(names.into_iter().filter(|name| name.starts_with(&typed) && is_plain(name)).collect())
}

/// Whether a name is only text to every shell, even within quotes, and no flag to natsy.
fn is_plain(name: &str) -> bool {
    !name.starts_with('-') && name.chars().all(|c| c.is_alphanumeric() || "-_./=+*>".contains(c))
}

/// The words, with [`CURSOR`] for the last one's value, and that value as typed so far.
fn split(line: &str) -> Option<(Vec<OsString>, String)> {
    let closed = |quote: &&str| shell_words::split(&format!("{line}{CURSOR}{quote}")).ok();
    let mut words = ["", "'", "\""].iter().find_map(closed)?;
    let last = words.pop()?;
    let last = last.strip_suffix(CURSOR)?;
    let value_start = if last.starts_with('-') { last.find('=')? + 1 } else { 0 };
    let (flag, typed) = last.split_at(value_start);
    words.push(format!("{flag}{CURSOR}"));
    // The shell has not expanded `--store ~/work` yet.
    let expand = |word: String| match (word.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest).into(),
        _ => word.into(),
    };
    Some((words.into_iter().map(expand).collect(), typed.into()))
}

fn wanted(partial: &Partial) -> Option<Wanted> {
    let mut arguments = partial.command.get_arguments();
    let argument =
        arguments.find(|it| partial.values(it.get_id().as_str()).any(|it| it == CURSOR))?;
    let name = argument.get_long().unwrap_or(argument.get_id().as_str());
    let noun = partial.path.first().map_or("", String::as_str);
    let verb = partial.path.get(1).map_or("", String::as_str);
    Some(Wanted::NameKind(match (noun, verb, name) {
        // These name something new.
        ("stream", "add", "stream")
        | ("stream", _, "subjects")
        | ("consumer", "add", "consumer")
        | (_, "add", "bucket")
        | ("context", "add" | "copy", "name") => return None,
        (_, _, "context" | "to-context") | ("context", _, "name" | "source") => {
            return Some(Wanted::Contexts);
        }
        (_, _, "stream") | ("stream", _, "original" | "mirror" | "source") => NameKind::Streams,
        (_, _, "consumer" | "durable") | ("consumer", "copy", "source") => NameKind::Consumers,
        ("object", _, "bucket") => NameKind::Buckets(BucketKind::Object),
        (_, _, "bucket") | ("kv", _, "mirror" | "source") => {
            NameKind::Buckets(BucketKind::KeyValue)
        }
        ("kv", _, "key" | "keys") => NameKind::Keys,
        ("object", "get" | "info" | "del", "name") => NameKind::Objects,
        ("pub" | "request" | "counter", _, "subject") => NameKind::Subjects { wildcards: false },
        (_, _, "subject" | "subjects" | "last-for")
        | ("stream" | "consumer" | "work", _, "filter") => NameKind::Subjects { wildcards: true },
        _ => return None,
    }))
}

async fn fetch(
    connection: &Connection,
    kind: NameKind,
    partial: &Partial,
    typed: &str,
) -> Result<Vec<String>> {
    let given = |id| partial.values(id).find(|value| *value != CURSOR);
    // Only what lies under the tokens that are already whole is asked for.
    let pattern = format!("{}>", &typed[..typed.rfind('.').map_or(0, |dot| dot + 1)]);
    let pattern = values::filter(&pattern).map_err(Error::usage)?;
    let streams = async |subject| match given("stream") {
        Some(stream) => Ok(vec![stream.to_owned()]),
        None => connection.stream_names(subject).await,
    };
    let mut names = Vec::new();
    match (kind, given("bucket")) {
        (NameKind::Streams, _) => names = connection.stream_names(None).await?,
        (NameKind::Consumers, _) => {
            for stream in streams(given("subjects")).await? {
                names.extend(connection.consumer_names(&stream).await?);
            }
        }
        (NameKind::Subjects { wildcards }, _) => {
            for stream in streams(Some(&pattern)).await? {
                let captured = connection.stream(&stream).await?.config.subjects.clone();
                // A bucket's subjects start with `$`: they are many, and are never offered.
                if captured.is_empty() || captured.iter().any(|it| !it.starts_with('$')) {
                    names.extend(connection.subject_counts(&stream, &pattern).await?.into_keys());
                }
                names.extend(
                    captured.into_iter().filter(|it| wildcards || !it.contains(['*', '>'])),
                );
            }
        }
        (NameKind::Buckets(bucket_kind), _) => {
            names
                .extend(Bucket::list(connection, bucket_kind).await?.into_iter().map(|it| it.name));
        }
        (NameKind::Keys, Some(bucket)) => {
            let entries = Keys::open(connection, bucket).await?.latest(&pattern, false).await?;
            names.extend(entries.into_iter().filter(|it| it.is_live()).map(|it| it.key));
        }
        (NameKind::Objects, Some(bucket)) => {
            let objects = Objects::open(connection, bucket).await?.list(connection).await?;
            names.extend(objects.into_iter().filter(|it| !it.deleted).map(|it| it.name));
        }
        (NameKind::Keys | NameKind::Objects, None) => {}
    }
    Ok(names)
}
