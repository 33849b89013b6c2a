//! Reading keys and the files that they work on. No error repeats what a key file holds.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use nkeys::{KeyPair, XKey};

use crate::error::{Error, Result};

/// Signing and sealing need the whole file in memory.
const MAX_FILE: u64 = 1 << 30;
const MAX_KEY_FILE: u64 = 1 << 20;

/// At most `limit` bytes. `what` stands for the path, which may be a key that was typed in its place.
pub fn read_up_to(what: &str, path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut contents = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut contents));
    read.map(|_| contents).map_err(|error| Error::usage(format!("cannot read {what}: {error}")))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let contents = read_up_to("the file", path, MAX_FILE + 1)?;
    if contents.len() as u64 > MAX_FILE {
        return Err(Error::usage("the file is over 1 GiB"));
    }
    Ok(contents)
}

/// The first line that `parse` takes, so a credentials file works too.
fn find<Key>(path: &Path, wanted: &str, parse: impl Fn(&str) -> Option<Key>) -> Result<Key> {
    let contents = read_up_to("the key file", path, MAX_KEY_FILE)?;
    let found = String::from_utf8_lossy(&contents).lines().find_map(|line| parse(line.trim()));
    found.ok_or_else(|| Error::usage(format!("the key file holds no {wanted}")))
}

fn signer_in(line: &str) -> Option<KeyPair> {
    KeyPair::from_seed(line).ok().filter(|_| !line.starts_with("SX"))
}

pub fn signer(path: &Path) -> Result<KeyPair> {
    find(path, "seed that can sign", signer_in)
}

pub fn verifier(path: &Path) -> Result<KeyPair> {
    find(path, "seed or public key", |line| signer_in(line).or(KeyPair::from_public_key(line).ok()))
}

pub fn curve(path: &Path) -> Result<XKey> {
    find(path, "seed of a curve key", |line| XKey::from_seed(line).ok())
}

pub fn public_key(path: &Path) -> Result<String> {
    find(path, "seed", |line| {
        let curve = XKey::from_seed(line).ok().map(|key| key.public_key());
        curve.or(signer_in(line).map(|key| key.public_key()))
    })
}

/// The other side's key, from an argument.
pub fn public_curve(text: &str) -> Result<XKey> {
    XKey::from_public_key(text).map_err(|_| {
        Error::usage("the other side's key is not a public curve key, which starts with X")
    })
}
