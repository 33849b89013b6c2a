//! Reads the `nats` CLI's context files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Profile;
use crate::error::{Error, Kind, Result, quoted};

/// A context is a few hundred bytes, so anything this long is another kind of file.
const MAX_FILE_SIZE: u64 = 1 << 20;
/// Keys that do not affect a connection or a request.
const DESCRIPTIVE: [&str; 4] = ["name", "description", "color_scheme", "jetstream_event_prefix"];
/// How the `nats` CLI refers to a secret kept elsewhere.
const SECRET_REFERENCES: [&str; 5] = ["op://", "env://", "nsc://", "file://", "data:"];

/// The folder that an XDG variable names, or its default under the home folder.
pub(super) fn user_folder(variable: &str, default: &str) -> Option<PathBuf> {
    let named = std::env::var_os(variable).filter(|folder| !folder.is_empty());
    named.map(Into::into).or_else(|| Some(std::env::home_dir()?.join(default)))
}

fn folder() -> Option<PathBuf> {
    Some(user_folder("XDG_CONFIG_HOME", ".config")?.join("nats"))
}

fn read(path: &Path) -> Result<Option<String>> {
    match File::open(path).and_then(|file| io::read_to_string(file.take(MAX_FILE_SIZE))) {
        Ok(text) => Ok(Some(text.trim_start_matches('\u{feff}').trim_end().into())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::usage(format!("cannot read {}: {error}", path.display()))),
    }
}

pub(super) fn selected() -> Result<Option<String>> {
    let Some(folder) = folder() else { return Ok(None) };
    Ok(read(&folder.join("context.txt"))?.filter(|name| !name.is_empty()))
}

pub(super) fn load(name: &str) -> Result<Profile> {
    if name.contains(['/', '\\']) || name.contains("..") {
        return Err(Error::usage(format!("{} is not a context name", quoted(name))));
    }
    let folder = folder().ok_or_else(|| Error::usage("there is no home folder with contexts"))?;
    let folder = folder.join("context");
    let path = folder.join(format!("{name}.json"));
    let Some(text) = read(&path)? else {
        let files = fs::read_dir(&folder).into_iter().flatten().flatten();
        let files: Vec<_> = files.filter_map(|file| file.file_name().into_string().ok()).collect();
        let message = format!("there is no context {} in {}", quoted(name), folder.display());
        return Err(Error::new(Kind::NotFound, message)
            .hint("name a server with -s, or use the local store with --local")
            .suggest(name, files.iter().filter_map(|file| file.strip_suffix(".json"))));
    };
    parse(&text).map_err(|error| error.at(path.display()))
}

/// Errors name keys and places, never values, which may be secrets.
fn parse(text: &str) -> Result<Profile> {
    let document: Value = serde_json::from_str(text)
        .map_err(|error| Error::usage(format!("the context is not JSON: {error}")))?;
    let fields =
        document.as_object().ok_or_else(|| Error::usage("the context is not a JSON object"))?;
    let mut profile = Profile::default();
    for (key, value) in fields {
        let is_unset = [json!(null), json!(""), json!(false), json!([])].contains(value);
        if is_unset || DESCRIPTIVE.contains(&key.as_str()) {
            continue;
        }
        if key == "tls_first" && value == true {
            profile.tls_first = Some(true);
            continue;
        }
        let slot = profile.texts().into_iter().find(|(name, _)| name == key).map(|(_, slot)| slot);
        let problem = match (slot, value.as_str()) {
            (Some(_), Some(text)) if SECRET_REFERENCES.iter().any(|it| text.starts_with(it)) => {
                "refers to a secret kept elsewhere, which natsy cannot fetch"
            }
            (Some(slot), Some(text)) => {
                *slot = text.into();
                continue;
            }
            (Some(_), None) => "must be a string",
            (None, _) if key == "tls_first" => "must be true or false",
            (None, _) => "is not one that natsy can honour",
        };
        return Err(Error::usage(format!("the setting {} {problem}", quoted(key)))
            .hint("change the context, or name the server with -s"));
    }
    Ok(profile)
}
