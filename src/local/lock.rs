//! The two files by which processes share a store: its lock, and its broker's address.

use std::fmt::Display;
use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, FileExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Endpoint, Error};

const LOCK_FILE: &str = "lock";
const ADDRESS_FILE: &str = "address";

/// How to reach the broker that holds the lock. Only the store's owner can read it.
#[derive(Serialize, Deserialize)]
pub struct Address {
    pub endpoint: Endpoint,
    pub pid: u32,
    /// Where `natsy serve` takes other clients. A shared broker has none.
    pub url: Option<String>,
}

#[derive(Clone)]
pub struct StoreFolder {
    pub path: PathBuf,
}

/// Held until it is dropped, or the process dies.
pub struct Lock {
    pub folder: StoreFolder,
    _file: File,
}

fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true).mode(0o600);
    options
}

/// Whether natsy has ever used the folder.
pub fn is_store(path: &Path) -> bool {
    let lock = path.join(LOCK_FILE);
    let has_our_lock = || {
        lock.metadata().is_ok_and(|file| file.len() == holder_line(0).len() as u64)
            && fs::read_to_string(&lock).is_ok_and(|text| text.trim_end().parse::<u32>().is_ok())
    };
    ["format.a", "format.b"].iter().any(|name| path.join(name).exists()) || has_our_lock()
}

/// nats-server keeps a stream in `STORE_DIR/jetstream/ACCOUNT/streams/NAME`, with a `meta.inf`.
fn holds_nats_server_data(path: &Path) -> bool {
    let inside =
        |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    let accounts = inside(path.join("jetstream")).chain(inside(path.into())).chain([path.into()]);
    accounts
        .flat_map(|account| inside(account.join("streams")))
        .any(|it| it.join("meta.inf").exists())
}

/// Whether `natsy serve` has the store, or had it when it was killed.
pub fn is_served(path: &Path) -> bool {
    StoreFolder { path: path.into() }.address().is_some_and(|address| address.url.is_some())
}

/// Of one length, so that each holder overwrites the last whole.
fn holder_line(pid: u32) -> String {
    format!("{pid:<10}\n")
}

impl StoreFolder {
    /// Makes the folder if need be.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let given = Self { path: path.into() };
        let folder =
            Self { path: std::path::absolute(path).map_err(|error| given.unusable(error))? };
        if path.is_file() {
            return Err(folder.unusable("it is a file, and a store is a folder"));
        }
        if !is_store(path) && holds_nats_server_data(path) {
            return Err(Error::Foreign { store: folder.path });
        }
        DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(path)
            .map_err(|error| folder.unusable(error))?;
        // A first opening that met a full disk leaves an empty lock, and an empty folder of streams.
        let has = |name: &&str| match *name {
            LOCK_FILE => path.join(name).metadata().is_ok_and(|file| file.len() > 0),
            _ => fs::read_dir(path.join(name))
                .map_or(path.join(name).exists(), |mut it| it.next().is_some()),
        };
        match ["streams", "reserve", "memory-tag", ADDRESS_FILE, LOCK_FILE].into_iter().find(has) {
            Some(name) if !is_store(path) => Err(folder.unusable(format_args!(
                "it is not a store, and its `{name}` would be overwritten"
            ))),
            _ => Ok(folder),
        }
    }

    pub fn unusable(&self, reason: impl Display) -> Error {
        Error::Unusable { store: self.path.clone(), reason: reason.to_string() }
    }

    /// `None` if another process has it.
    pub fn try_lock(&self) -> Result<Option<Lock>, Error> {
        let file =
            private_file().open(self.path.join(LOCK_FILE)).map_err(|error| self.unusable(error))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(self.unusable(error)),
        }
        // The id only makes an error message better, so a full disk is no reason to stop.
        let _ = file.write_all_at(holder_line(std::process::id()).as_bytes(), 0);
        self.remove_address();
        Ok(Some(Lock { folder: self.clone(), _file: file }))
    }

    /// The process that took the lock last.
    pub fn holder(&self) -> u32 {
        fs::read_to_string(self.path.join(LOCK_FILE))
            .ok()
            .and_then(|text| text.trim().parse().ok())
            .unwrap_or(0)
    }

    /// A file that is half written reads as none.
    pub fn address(&self) -> Option<Address> {
        serde_json::from_slice(&fs::read(self.path.join(ADDRESS_FILE)).ok()?).ok()
    }

    fn remove_address(&self) {
        let _ = fs::remove_file(self.path.join(ADDRESS_FILE));
    }
}

impl Lock {
    pub fn publish(&self, address: &Address) -> io::Result<()> {
        private_file()
            .truncate(true)
            .open(self.folder.path.join(ADDRESS_FILE))?
            .write_all(&serde_json::to_vec(address)?)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.folder.remove_address();
    }
}
