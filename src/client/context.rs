//! Reads the `nats` CLI's context files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Context, Contexts, Profile};
use crate::error::{Error, Result, quoted};

/// A context is a few hundred bytes, so anything this long is another kind of file.
const MAX_FILE_SIZE: u64 = 1 << 20;
/// Keys that do not affect a connection or a request.
const DESCRIPTIVE: [&str; 3] = ["name", "description", "color_scheme"];
/// How the `nats` CLI refers to a secret kept elsewhere.
const SECRET_REFERENCES: [&str; 5] = ["op://", "env://", "nsc://", "file://", "data:"];

/// The folder that an XDG variable names, or its default under the home folder.
pub fn user_folder(variable: &str, default: &str) -> Option<PathBuf> {
    let named = std::env::var_os(variable).filter(|folder| !folder.is_empty());
    named.map(Into::into).or_else(|| Some(std::env::home_dir()?.join(default)))
}

pub(super) fn folder() -> Option<PathBuf> {
    Some(user_folder("XDG_CONFIG_HOME", ".config")?.join("nats"))
}

pub(super) fn read(path: &Path) -> Result<Option<String>> {
    match File::open(path).and_then(|file| io::read_to_string(file.take(MAX_FILE_SIZE))) {
        Ok(text) => Ok(Some(text.trim_start_matches('\u{feff}').trim_end().into())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::usage(format!("cannot read {}: {error}", path.display()))),
    }
}

pub(super) fn selected() -> Result<Option<String>> {
    Contexts::locate().map_or(Ok(None), |contexts| contexts.selected())
}

pub(super) fn load(name: &str) -> Result<Profile> {
    let contexts = Contexts::locate()?;
    let path = contexts.path(name)?;
    profile(&contexts.get(name)?).map_err(|error| error.at(path.display()))
}

pub(super) fn is_unset(value: &Value) -> bool {
    [json!(null), json!(""), json!(false), json!([])].contains(value)
}

/// Errors name keys, never values, which may be secrets.
pub(super) fn profile(Context(fields): &Context) -> Result<Profile> {
    let mut profile = Profile::default();
    for (key, value) in fields {
        if is_unset(value) || DESCRIPTIVE.contains(&key.as_str()) {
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
