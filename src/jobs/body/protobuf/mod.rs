//! Protocol Buffers, by a message type that is known only at run time.

mod files;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use jaq_json::{Num, Rc, Val};
use prost_reflect::prost::Message;
use prost_reflect::{
    Cardinality, DynamicMessage, Kind, MessageDescriptor, ReflectMessage, SerializeOptions, Value,
};

use super::{Fault, MAX_DEPTH, MAX_SIZE, json, values};
use crate::error::{Error, Result, quoted};

/// A filter should find each field by its name in the file, and compare it with a number.
const AS_JSON: SerializeOptions = SerializeOptions::new()
    .use_proto_field_name(true)
    .skip_default_fields(false)
    .stringify_64_bit_integers(false);
const ANY: &str = "google.protobuf.Any";
const TYPES_IN_HINT: usize = 10;

/// The fields that a body has and its type lacks, each as the type's name and the field's number.
pub type UnknownFields = BTreeSet<(String, u32)>;

#[derive(Clone)]
pub struct Schema(MessageDescriptor);

impl Schema {
    /// `file` is a `.proto` source, whose imports may be under `roots`, or a descriptor set.
    pub fn load(file: &Path, roots: &[PathBuf], name: Option<&str>) -> Result<Self> {
        let pool = files::load(file, roots)?;
        if let Some(found) =
            name.and_then(|it| pool.get_message_by_name(it.trim_start_matches('.')))
        {
            return Ok(Self(found));
        }
        let own = pool
            .all_messages()
            .filter(|it| !it.is_map_entry() && !it.full_name().starts_with("google.protobuf."));
        let names = Vec::from_iter(own.map(|it| it.full_name().to_owned()));
        let more = if names.len() > TYPES_IN_HINT { " and more" } else { "" };
        let listed = match &names[..names.len().min(TYPES_IN_HINT)] {
            [] => "it has none".into(),
            first => format!("it has {}{more}", first.join(", ")),
        };
        let file = file.display();
        Err(match name {
            None => Error::usage(format!("--proto-type must name a message type of {file}"))
                .hint(listed),
            Some(name) => Error::usage(format!("{file} has no message type {}", quoted(name)))
                .hint(listed)
                .suggest(name, names.iter().map(String::as_str)),
        })
    }

    pub fn name(&self) -> &str {
        self.0.full_name()
    }

    pub(super) fn decode(&self, bytes: &[u8], unknown: &mut UnknownFields) -> Result<Val, Fault> {
        let message = DynamicMessage::decode(self.0.clone(), bytes).map_err(|it| it.to_string())?;
        check_fields(&message, unknown)?;
        let mut text = Bounded(Vec::new());
        let mut serializer = serde_json::Serializer::with_formatter(&mut text, Depth(0));
        message.serialize_with_options(&mut serializer, &AS_JSON).map_err(|error| {
            let is_any = error.to_string().ends_with("' not found");
            format!(
                "{error}{}",
                if is_any { ": an Any holds a type that --proto does not import" } else { "" }
            )
        })?;
        let mut value = json::decode_leniently(&text.0)?;
        sort_maps(&mut value, &self.0);
        Ok(value)
    }

    pub(super) fn encode(&self, value: &Val) -> Result<Vec<u8>, Fault> {
        let mut track = serde_path_to_error::Track::new();
        let message = DynamicMessage::deserialize(
            self.0.clone(),
            serde_path_to_error::Deserializer::new(for_serde(value)?, &mut track),
        );
        let message = message
            .map_err(|error| serde_path_to_error::Error::new(track.path(), error).to_string())?;
        check_fields(&message, &mut UnknownFields::new())?;
        Ok(message.encode_to_vec())
    }
}

/// The library gives a map's entries in a random order. A step that is run again must make the same
/// results in the same order, since their ids are their places.
fn sort_maps(value: &mut Val, kind: &MessageDescriptor) {
    let fields = match value {
        Val::Arr(items) => {
            return Rc::make_mut(items).iter_mut().for_each(|it| sort_maps(it, kind));
        }
        Val::Obj(fields) => Rc::make_mut(fields),
        _ => return,
    };
    let text = |value: &Val| {
        if let Val::TStr(it) = value { String::from_utf8_lossy(it).into() } else { String::new() }
    };
    if kind.is_map_entry() {
        fields.sort_keys();
        let inner = kind.map_entry_value_field().kind();
        if let Some(inner) = inner.as_message() {
            fields.values_mut().for_each(|it| sort_maps(it, inner));
        }
        return;
    }
    let url = fields.first().filter(|_| kind.full_name() == ANY).map(|(_, url)| text(url));
    let held = url.and_then(|url| kind.parent_pool().get_message_by_name(url.rsplit('/').next()?));
    let kind = held.as_ref().unwrap_or(kind);
    for (name, item) in fields {
        let name = text(name);
        let field = kind.get_field_by_name(&name).map(|field| field.kind());
        match field.or_else(|| Some(kind.get_extension_by_json_name(&name)?.kind())) {
            _ if kind.full_name() == ANY => sort_maps(item, kind),
            Some(Kind::Message(inner)) => sort_maps(item, &inner),
            _ => {}
        }
    }
}

/// The library neither demands a required field nor mentions an unknown one.
fn check_fields(message: &DynamicMessage, unknown: &mut UnknownFields) -> Result<(), Fault> {
    let kind = message.descriptor();
    unknown.extend(message.unknown_fields().map(|it| (kind.full_name().into(), it.number())));
    let mut required = kind.fields().filter(|it| it.cardinality() == Cardinality::Required);
    if let Some(missing) = required.find(|field| !message.has_field(field)) {
        return Err(format!("it lacks the required field {}", missing.full_name()));
    }
    for (_, value) in message.fields() {
        let listed = value.as_list().into_iter().flatten();
        let mapped = value.as_map().into_iter().flat_map(|map| map.values());
        for inner in [value].into_iter().chain(listed).chain(mapped).filter_map(Value::as_message) {
            check_fields(inner, unknown)?;
        }
    }
    Ok(())
}

/// serde_json's own parser may miss a float's last bit.
fn for_serde(value: &Val) -> Result<serde_json::Value, Fault> {
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ok(match value {
        Val::Null => serde_json::Value::Null,
        Val::Bool(truth) => (*truth).into(),
        Val::Num(Num::Int(integer)) => (*integer).into(),
        // Any numeric field takes a string, and none rounds it to fit an integer.
        Val::Num(Num::BigInt(big)) => {
            u64::try_from(&**big).map_or_else(|_| big.to_string().into(), Into::into)
        }
        Val::Num(Num::Float(float)) => (*float).into(),
        Val::Num(Num::Dec(decimal)) => values::parse_decimal(decimal)?.into(),
        Val::TStr(bytes) | Val::BStr(bytes) => text(bytes).into(),
        Val::Arr(items) => items.iter().map(for_serde).collect::<Result<_, _>>()?,
        Val::Obj(fields) => {
            let named = fields.iter().filter_map(|(key, item)| match key {
                Val::TStr(name) => Some(for_serde(item).map(|item| (text(name), item))),
                _ => None,
            });
            named.collect::<Result<_, _>>()?
        }
    })
}

/// An `Any` is decoded only as it is written, and each one starts the library's own count anew.
struct Depth(usize);

impl serde_json::ser::Formatter for Depth {
    fn begin_object<W: ?Sized + io::Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.0 += 1;
        if self.0 > MAX_DEPTH {
            Err(io::Error::other(super::too_deep()))
        } else {
            out.write_all(b"{")
        }
    }

    fn end_object<W: ?Sized + io::Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.0 -= 1;
        out.write_all(b"}")
    }
}

/// Two bytes can stand for a message with hundreds of default fields.
struct Bounded(Vec<u8>);

impl io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() > MAX_SIZE {
            Err(io::Error::other(super::too_large()))
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
