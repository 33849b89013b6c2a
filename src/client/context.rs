//! Reads the `nats` CLI's context files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use regex::{Captures, Regex};
use serde_json::{Value, json};

use super::profile::FILE_KEYS;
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

/// As in `nats`, `name` may also be the path of a context file.
pub(super) fn load(name: &str) -> Result<Profile> {
    if name.ends_with(".json") && Path::new(name).is_file() {
        return Context::read(name.as_ref()).and_then(|it| profile(&it)).map_err(|it| it.at(name));
    }
    let contexts = Contexts::locate()?;
    let path = contexts.path(name)?;
    profile(&contexts.get(name)?).map_err(|error| error.at(path.display()))
}

/// A file's location in a context, with `$NAME` and `${NAME}` filled in as `nats` does.
pub(super) fn expand(location: &str) -> String {
    let location = location.strip_prefix("file://").unwrap_or(location);
    if !location.contains('$') {
        return location.into();
    }
    let variable = Regex::new(r"(?-u)\$\{(\w+)\}|\$(\w+)").expect("the pattern is valid");
    let value = |found: &Captures| std::env::var(found.extract::<1>().1[0]).unwrap_or_default();
    variable.replace_all(location, value).into()
}

pub(super) fn is_unset(value: &Value) -> bool {
    [json!(null), json!(""), json!(false), json!([])].contains(value)
}

/// Errors name keys, never values, which may be secrets.
pub(super) fn profile(Context(fields): &Context) -> Result<Profile> {
    let mut profile = Profile::default();
    let is_reference = |text: &str| SECRET_REFERENCES.iter().any(|it| text.starts_with(it));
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
            (Some(slot), Some(text))
                if FILE_KEYS.contains(&key.as_str())
                    && (text.starts_with("file://") || !is_reference(text)) =>
            {
                *slot = expand(text);
                continue;
            }
            (Some(_), Some(text)) if is_reference(text) => {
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
