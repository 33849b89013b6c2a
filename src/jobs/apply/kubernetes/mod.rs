//! Reads the Kubernetes resources of NACK, the JetStream controller, with its defaults.

mod fields;
mod resources;

use std::collections::{BTreeMap, BTreeSet};

use resources::Resource;
use serde_json::{Map, Value, json};

use super::manifest::{Entry, Guard, Manifest};
use crate::error::{Error, Result, quoted};
use crate::jobs::settings;

const GROUP: &str = "jetstream.nats.io/";
const KINDS: [&str; 6] =
    ["Stream", "Consumer", "KeyValue", "ObjectStore", "Account", "StreamTemplate"];
const VERSION: &str = "v1beta2";
/// Other kinds nest deeply, and are read before they are passed over.
const MAX_DEPTH: usize = 48;
/// They say how the controller reaches its server.
const CONNECTION_FIELDS: [&str; 7] =
    ["account", "creds", "jsDomain", "nkey", "servers", "tls", "tlsFirst"];

/// One document of a YAML file.
struct Document<'a> {
    text: &'a str,
    lines_before: usize,
}

/// In YAML, `---` at the start of a line begins a document wherever it stands.
fn documents(text: &str) -> Vec<Document<'_>> {
    let text = text.trim_start_matches('\u{feff}');
    let (mut starts, mut offset) = (vec![(0, 0)], 0);
    for (number, line) in text.split_inclusive('\n').enumerate() {
        if line
            .strip_prefix("---")
            .is_some_and(|it| it.chars().next().is_none_or(char::is_whitespace))
        {
            starts.push((offset, number));
        }
        offset += line.len();
    }
    let ends = starts.iter().skip(1).map(|(offset, _)| *offset).chain([text.len()]);
    let all = starts.iter().zip(ends);
    all.map(|(&(start, lines_before), end)| Document { text: &text[start..end], lines_before })
        .filter(|document| !document.is_blank())
        .collect()
}

impl Document<'_> {
    fn is_blank(&self) -> bool {
        self.text
            .lines()
            .map(|line| line.trim_start_matches("---").trim())
            .all(|line| line.is_empty() || line == "..." || line.starts_with(['#', '%']))
    }

    fn parse(&self, parse: fn(&str, usize) -> Result<Value>) -> Result<Value> {
        // Read again in its place, so that the error has the line in the file.
        parse(self.text, MAX_DEPTH)
            .or_else(|_| parse(&("\n".repeat(self.lines_before) + self.text), MAX_DEPTH))
    }

    /// Puts in front of `error` the line of the field that it begins with, or else the document's.
    fn place(&self, error: Error) -> Error {
        let path = error.message.split('"').nth(1).filter(|_| error.message.starts_with('"'));
        let (mut lines, mut found) = (self.text.lines().enumerate(), 0);
        for key in ["spec"].into_iter().chain(path.into_iter().flat_map(|path| path.split('.'))) {
            let declares = |line: &str| {
                let rest = line.trim_start_matches([' ', '-', '"']).strip_prefix(key);
                rest.is_some_and(|rest| rest.trim_start_matches(['"', ' ']).starts_with(':'))
            };
            found = lines.find(|(_, line)| declares(line)).map_or(found, |(number, _)| number);
        }
        error.at(format!("line {}", self.lines_before + found + 1))
    }
}

/// Whether the file has Kubernetes resources, and so is not one of natsy's own.
pub fn has_resources(text: &str) -> bool {
    let is_resource = |document: &Document| match document.parse(settings::parse) {
        Ok(fields) => fields.get("apiVersion").is_some(),
        Err(_) => document.text.lines().any(|line| line.starts_with("apiVersion")),
    };
    text.contains("apiVersion") && documents(text).iter().any(is_resource)
}

/// Gathers resources from any number of files, in which a consumer may come before its stream.
#[derive(Default)]
pub struct Reader {
    streams: Vec<Entry>,
    consumers: BTreeMap<String, BTreeMap<String, Value>>,
    guards: BTreeMap<(String, Option<String>), Guard>,
    /// How many there were of each kind that is passed over.
    other_kinds: BTreeMap<String, usize>,
    connection_fields: BTreeSet<&'static str>,
    notes: Vec<String>,
}

impl Reader {
    pub fn read(&mut self, text: &str) -> Result<()> {
        for document in documents(text) {
            let mut fields = document.parse(settings::parse)?;
            if document.text.contains(GROUP) && (is_ours(&fields) || fields["items"].is_array()) {
                fields = document.parse(settings::parse_as_typed)?;
            }
            // `kubectl get -o yaml` wraps what it prints in a list.
            let is_list = fields["kind"].as_str().is_some_and(|kind| kind.ends_with("List"));
            match fields["items"].as_array().filter(|_| is_list) {
                None => self.add(&fields).map_err(|error| document.place(error))?,
                Some(items) => {
                    for (item, number) in items.iter().zip(1..) {
                        self.add(item).map_err(|error| error.at(format!("item {number}")))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, fields: &Value) -> Result<()> {
        let kind = fields["kind"].as_str().unwrap_or("of no kind");
        let Some(read) = resources::reader_of(kind).filter(|_| is_ours(fields)) else {
            // Passed over, a mistyped kind would have `--prune` delete what it describes.
            if is_ours(fields) && !KINDS.contains(&kind) {
                return Err(
                    Error::usage(format!("NACK has no kind {}", quoted(kind))).suggest(kind, KINDS)
                );
            }
            *self.other_kinds.entry(kind.into()).or_default() += 1;
            return Ok(());
        };
        if fields["apiVersion"] != format!("{GROUP}{VERSION}") {
            return Err(Error::usage(format!(
                "the apiVersion of a {kind} must be {GROUP}{VERSION}"
            )));
        }
        let spec = fields["spec"].as_object();
        let mut spec = spec.ok_or_else(|| Error::usage(format!("the {kind} has no spec")))?.clone();
        for name in CONNECTION_FIELDS {
            let blanks = [Value::Null, "".into(), false.into(), json!([]), json!({})];
            let given = spec.shift_remove(name).filter(|value| !blanks.contains(value));
            self.connection_fields.extend(given.map(|_| name));
        }
        let guard = Guard {
            prevents_update: take_switch(&mut spec, "preventUpdate")?,
            prevents_delete: take_switch(&mut spec, "preventDelete")?,
        };
        let (key, title) = match read(spec, &mut self.notes)? {
            Resource::Stream(entry) => {
                let name = entry.name.clone();
                self.streams.push(entry);
                ((name.clone(), None), format!("stream {name}"))
            }
            Resource::Consumer { stream, name, config } => {
                self.consumers.entry(stream.clone()).or_default().insert(name.clone(), config);
                let title = format!("consumer {name} of stream {stream}");
                ((stream, Some(name)), title)
            }
        };
        match self.guards.insert(key, guard) {
            None => Ok(()),
            Some(_) => Err(Error::usage(format!("{title} is listed twice"))
                .hint("natsy applies everything to one account, whatever its namespace")),
        }
    }

    /// Adds all that was read to what natsy's own files list.
    pub fn finish(mut self, manifest: &mut Manifest) -> Result<()> {
        self.streams.into_iter().try_for_each(|entry| manifest.add(entry))?;
        for entry in &mut manifest.streams {
            for (name, config) in self.consumers.remove(&entry.name).unwrap_or_default() {
                if entry.consumers.insert(name.clone(), config).is_some() {
                    let twice = format!("consumer {name} of stream {} is listed twice", entry.name);
                    return Err(Error::usage(twice));
                }
            }
        }
        (manifest.lone_consumers, manifest.guards) = (self.consumers, self.guards);
        if !self.other_kinds.is_empty() {
            let kinds = self.other_kinds.iter().map(|(kind, count)| format!("{count} {kind}"));
            let kinds = Vec::from_iter(kinds).join(", ");
            manifest.notes.push(format!("Passing over other Kubernetes resources: {kinds}"));
        }
        if !self.connection_fields.is_empty() {
            let names = Vec::from_iter(self.connection_fields).join(", ");
            manifest.notes.push(format!("All goes to one target, so these are not used: {names}"));
        }
        manifest.notes.append(&mut self.notes);
        Ok(())
    }
}

fn is_ours(fields: &Value) -> bool {
    fields["apiVersion"].as_str().is_some_and(|version| version.starts_with(GROUP))
}

fn take_switch(spec: &mut Map<String, Value>, name: &str) -> Result<bool> {
    let given = spec.shift_remove(name).filter(|value| !value.is_null());
    let is_on = given.map_or(Some(false), |value| fields::switch(&value));
    is_on.ok_or_else(|| Error::usage(format!("{}: expected true or false", quoted(name))))
}
