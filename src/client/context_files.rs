//! Lists and changes the `nats` CLI's context files, keeping the fields that natsy does not know.

use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::profile::FILE_KEYS;
use super::remote::{Remote, urls_without_credentials};
use super::{Profile, context};
use crate::error::{Error, Kind, Result, comment_line, quoted};

const SELECTED: &str = "context.txt";
const PREVIOUS: &str = "previous-context.txt";
/// The keys that can be shown as they are. Any other may hold a secret.
const PUBLIC_KEYS: [&str; 8] = [
    "name",
    "description",
    "color_scheme",
    "tls_first",
    "jetstream_domain",
    "jetstream_api_prefix",
    "jetstream_event_prefix",
    "inbox_prefix",
];
const HIDDEN: &str = "(hidden)";

/// A context file's fields. No `Debug`, since it holds secrets.
#[derive(Clone, Default)]
pub struct Context(pub(super) Map<String, Value>);

impl Context {
    /// Errors name places, never values, which may be secrets.
    fn parse(text: &str) -> Result<Self> {
        match serde_json::from_str(text) {
            Ok(Value::Object(fields)) => Ok(Self(fields)),
            Ok(_) => Err(Error::usage("the context is not a JSON object")),
            Err(error) => Err(Error::usage(match comment_line(text, &["//", "/*", "#"]) {
                Some(line) => format!("line {line}: a context is JSON, which has no comments"),
                None => format!("the context is not JSON: {error}"),
            })),
        }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&context::read(path)?.unwrap_or_default())
    }

    /// The file's text, secrets included.
    fn file_text(&self) -> String {
        format!("{:#}\n", json!(self.0))
    }

    /// Takes the settings that `profile` has, and keeps the rest.
    pub fn update(&mut self, mut profile: Profile, description: Option<&str>) -> Result<()> {
        self.0.extend(description.map(|text| ("description".into(), json!(text))));
        self.0.extend(profile.tls_first.map(|first| ("tls_first".into(), json!(first))));
        for (key, text) in profile.texts() {
            if text.is_empty() {
                self.0.entry(key).or_insert(json!(""));
            } else if FILE_KEYS.contains(&key) && !text.starts_with(['~', '$']) {
                // The context will be used from other folders.
                let whole = std::path::absolute(&*text).map_err(|error| {
                    Error::usage(format!("cannot find the {key} file: {error}"))
                })?;
                self.0.insert(key.into(), json!(whole.to_string_lossy()));
            } else {
                self.0.insert(key.into(), json!(text));
            }
        }
        Ok(())
    }

    /// Checks the settings, and that the files they name can be used.
    pub fn check(&self) -> Result<()> {
        let profile = context::profile(self)?;
        super::target::prefixes(&profile)?;
        Remote::new(profile, None)?.load_credentials().map(drop)
    }

    /// The fields that are set, with every secret hidden.
    pub fn shown(&self) -> Map<String, Value> {
        let has_password = self.0.get("password").is_some_and(|it| !context::is_unset(it));
        let set = self.0.iter().filter(|(_, value)| !context::is_unset(value));
        let shown = set.map(|(key, value)| {
            let value = match (key.as_str(), value.as_str()) {
                (key, _) if PUBLIC_KEYS.contains(&key) => value.clone(),
                ("url", Some(url)) => json!(urls_without_credentials(url).unwrap_or(HIDDEN.into())),
                // A user without a password is a token.
                ("user", _) if has_password => value.clone(),
                // What is not a file may be the secret itself.
                (key, Some(text))
                    if FILE_KEYS.contains(&key)
                        && super::profile::path(&context::expand(text)).exists() =>
                {
                    value.clone()
                }
                _ => json!(HIDDEN),
            };
            (key.clone(), value)
        });
        shown.collect()
    }
}

/// The folder of context files.
pub struct Contexts {
    root: PathBuf,
}

impl Contexts {
    pub fn locate() -> Result<Self> {
        let root = context::folder();
        Ok(Self {
            root: root.ok_or_else(|| Error::usage("there is no home folder with contexts"))?,
        })
    }

    pub fn path(&self, name: &str) -> Result<PathBuf> {
        let is_odd = name.contains(['/', '\\']) || name.contains(char::is_control);
        if is_odd || name.contains("..") || name.is_empty() || name.trim() != name {
            return Err(Error::usage(format!("{} is not a context name", quoted(name))));
        }
        Ok(self.root.join("context").join(format!("{name}.json")))
    }

    pub fn names(&self) -> Result<Vec<String>> {
        let folder = self.root.join("context");
        let files = match fs::read_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            listed => listed.map_err(|error| cannot("read", &folder, error))?,
        };
        let files = files.flatten().filter_map(|file| file.file_name().into_string().ok());
        let mut names: Vec<String> =
            files.filter_map(|file| Some(file.strip_suffix(".json")?.into())).collect();
        names.sort();
        Ok(names)
    }

    /// The text of a context's file, whatever state it is in.
    pub fn text(&self, name: &str) -> Result<String> {
        context::read(&self.path(name)?)?.ok_or_else(|| {
            let folder = self.root.join("context");
            let message = format!("there is no context {} in {}", quoted(name), folder.display());
            Error::new(Kind::NotFound, message)
                .hint("`natsy context ls` lists them; -s names a server, and --local needs none")
                .suggest(name, self.names().iter().flatten().map(String::as_str))
        })
    }

    pub fn get(&self, name: &str) -> Result<Context> {
        let path = self.path(name)?;
        Context::parse(&self.text(name)?).map_err(|error| error.at(path.display()))
    }

    pub fn has(&self, name: &str) -> Result<bool> {
        Ok(self.path(name)?.exists())
    }

    pub fn save(&self, name: &str, context: &Context) -> Result<()> {
        let mut context = context.clone();
        if let Some(own_name) = context.0.get_mut("name") {
            *own_name = json!(name);
        }
        replace(&self.path(name)?, &context.file_text())
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        let path = self.path(name)?;
        fs::remove_file(&path).map_err(|error| cannot("remove", &path, error))?;
        for marker in [SELECTED, PREVIOUS] {
            if self.marked(marker)?.as_deref() == Some(name) {
                self.unmark(marker)?;
            }
        }
        Ok(())
    }

    pub fn selected(&self) -> Result<Option<String>> {
        self.marked(SELECTED)
    }

    pub fn previous(&self) -> Result<Option<String>> {
        self.marked(PREVIOUS)
    }

    /// Selects a context, or none, and remembers the one before.
    pub fn select(&self, name: Option<&str>) -> Result<()> {
        name.map(|name| self.get(name)).transpose()?;
        if let Some(before) = self.selected()?.filter(|before| Some(before.as_str()) != name) {
            replace(&self.root.join(PREVIOUS), &before)?;
        }
        name.map_or_else(|| self.unmark(SELECTED), |name| replace(&self.root.join(SELECTED), name))
    }

    fn marked(&self, marker: &str) -> Result<Option<String>> {
        Ok(context::read(&self.root.join(marker))?.filter(|name| !name.is_empty()))
    }

    fn unmark(&self, marker: &str) -> Result<()> {
        let path = self.root.join(marker);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed.map_err(|error| cannot("remove", &path, error)),
        }
    }
}

/// Writes a file that only its owner can read, whole or not at all.
fn replace(path: &Path, text: &str) -> Result<()> {
    // A context that is a link into a dotfiles folder stays one.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let write = || {
        let folder = path.parent().unwrap_or(Path::new("."));
        DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| cannot("write", path, error))
}

fn cannot(verb: &str, path: &Path, error: io::Error) -> Error {
    Error::failed(format!("cannot {verb} {}: {error}", path.display()))
}
