//! The objects of a bucket: each is a description, and chunks on a subject of their own.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Bucket, BucketKind, EXPECTED_REVISION, ROLLUP};
use crate::client::{Connection, Purge};
use crate::error::{Error, Kind, Result, quoted};
use crate::jobs::read::{Start, scan};
use crate::protocol::api::{self, OtherFields, Time};
use crate::protocol::message::{Headers, Message};
use crate::protocol::subject;

/// Encoded, a name is part of a subject.
const MAX_NAME_LENGTH: usize = 2000;

/// An object's description, as every client stores it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub headers: BTreeMap<String, Value>,
    #[serde(skip_serializing_if = "Value::is_null")]
    pub options: Value,
    pub bucket: String,
    /// Names the subject of the chunks.
    pub nuid: String,
    pub size: u64,
    /// Clients differ on what they store here, so it is read from the message instead.
    #[serde(skip_deserializing)]
    pub mtime: Time,
    pub chunks: u64,
    pub digest: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    #[serde(flatten)]
    pub other: OtherFields,
    /// The sequence of the description.
    #[serde(skip)]
    pub revision: u64,
}

impl Object {
    /// `None` for a message that describes no object, such as the marker of an expired one.
    pub fn read(message: &Message) -> Option<Self> {
        let (mut object, stored) =
            (api::from_json::<Self>(&message.data).ok()?, message.stored.as_ref()?);
        object.other.shift_remove("mtime");
        Some(Self { mtime: stored.time, revision: stored.seq, ..object })
    }

    /// `None` if the id is not one token: with a wildcard, it would select other objects' chunks.
    pub(super) fn chunk_subject(&self, bucket: &Bucket) -> Option<String> {
        subject::check_name(&self.nuid).ok().map(|()| format!("$O.{}.C.{}", bucket.name, self.nuid))
    }
}

pub fn check_name(name: &str) -> Result<String, String> {
    match name.len() {
        1..=MAX_NAME_LENGTH => Ok(name.into()),
        _ => Err(format!("an object's name has 1 to {MAX_NAME_LENGTH} bytes")),
    }
}

pub(super) fn digest_text(hash: ring::digest::Context) -> String {
    format!("SHA-256={}", BASE64_URL_SAFE.encode(hash.finish()))
}

pub struct Objects {
    pub bucket: Bucket,
}

impl Objects {
    pub async fn open(connection: &Connection, name: &str) -> Result<Self> {
        Ok(Self { bucket: Bucket::open(connection, BucketKind::Object, name).await? })
    }

    /// The filter for every description.
    pub fn descriptions(&self) -> String {
        format!("$O.{}.M.>", self.bucket.name)
    }

    fn description_subject(&self, name: &str) -> String {
        format!("$O.{}.M.{}", self.bucket.name, BASE64_URL_SAFE.encode(name))
    }

    /// The sequence of the name's last message or 0, and the object if there is one.
    pub(super) async fn last(
        &self,
        connection: &Connection,
        name: &str,
    ) -> Result<(u64, Option<Object>)> {
        let last = connection
            .last_message(self.bucket.stream_name(), &self.description_subject(name))
            .await?;
        let revision = last.as_ref().map_or(0, Message::seq);
        Ok((revision, last.as_ref().and_then(Object::read).filter(|object| !object.deleted)))
    }

    pub async fn find(&self, connection: &Connection, name: &str) -> Result<Option<Object>> {
        Ok(self.last(connection, name).await?.1)
    }

    pub async fn get(&self, connection: &Connection, name: &str) -> Result<Object> {
        let found = self.find(connection, name).await?;
        found.ok_or_else(|| self.bucket.not_found(connection, format!("object {}", quoted(name))))
    }

    /// The object with the data of `name`, which may be a link, and the bucket that it is in.
    pub async fn resolve(self, connection: &Connection, name: &str) -> Result<(Self, Object)> {
        let object = self.get(connection, name).await?;
        let link = &object.options["link"];
        if link.is_null() {
            return Ok((self, object));
        }
        let bucket = link["bucket"].as_str().and_then(|bucket| super::check_name(bucket).ok());
        let target = link["name"].as_str().and_then(|name| check_name(name).ok());
        if let Some((bucket, target)) = bucket.zip(target) {
            let objects = Self::open(connection, &bucket).await?;
            let object = objects.get(connection, &target).await?;
            if object.options["link"].is_null() {
                return Ok((objects, object));
            }
        }
        Err(Error::failed(format!("{} is a link to {link}, which holds no data", quoted(name))))
    }

    /// By name.
    pub async fn list(&self, connection: &Connection) -> Result<Vec<Object>> {
        let mut objects = BTreeMap::new();
        let keep = |message: Message| {
            let object = Object::read(&message).filter(|object| !object.deleted);
            objects.insert(message.subject, object);
        };
        scan(
            connection,
            &self.bucket.stream,
            &self.descriptions(),
            Start::LastPerSubject,
            true,
            keep,
        )
        .await?;
        let mut objects: Vec<_> = objects.into_values().flatten().collect();
        objects.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(objects)
    }

    /// Stores the description, if the name's last one is still at `revision`.
    pub(super) async fn describe(
        &self,
        connection: &Connection,
        object: &Object,
        revision: u64,
    ) -> Result<u64> {
        let mut headers = Headers::default();
        headers.push(ROLLUP, "sub");
        headers.push(EXPECTED_REVISION, revision.to_string());
        let (subject, body) = (self.description_subject(&object.name), json!(object).to_string());
        self.bucket.store(connection, subject, headers, body.into()).await
    }

    pub(super) async fn remove_chunks(
        &self,
        connection: &Connection,
        object: &Object,
    ) -> Result<()> {
        let Some(subject) = object.chunk_subject(&self.bucket) else { return Ok(()) };
        let (stream, purge) =
            (self.bucket.stream_name(), Purge { filter: Some(&subject), seq: None, keep: None });
        connection.purge_stream(stream, &purge).await.map(drop).map_err(|error| {
            error
                .at(format!("unused chunks of {} are left", quoted(&object.name)))
                .hint(format!("remove them: natsy stream purge {stream} --subject '{subject}'"))
        })
    }

    pub async fn delete(&self, connection: &Connection, name: &str) -> Result<()> {
        let object = self.get(connection, name).await?;
        let (size, chunks, digest) = Default::default();
        let marker = Object {
            name: name.into(),
            deleted: true,
            size,
            chunks,
            digest,
            mtime: Time::now(),
            ..object
        };
        match self.describe(connection, &marker, marker.revision).await {
            Err(error) if error.kind == Kind::Conflict => {
                Err(error.reworded(format!("{} was replaced meanwhile, and is kept", quoted(name))))
            }
            // A full bucket has room for the marker only once the chunks are gone.
            Err(error) if error.code == Some(api::ApiError::STORE_FAILED) => {
                self.remove_chunks(connection, &marker).await?;
                self.describe(connection, &marker, marker.revision).await.map(drop)
            }
            Err(error) => Err(error),
            Ok(_) => self.remove_chunks(connection, &marker).await,
        }
    }
}
