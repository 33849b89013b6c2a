//! Finds what `apply` is to read: a file, stdin, or a folder of files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::kubernetes;
use super::manifest::{self, Manifest};
use crate::error::{Error, Result};

const MAX_FILE_SIZE: usize = 4 << 20;

impl Manifest {
    /// `-` is stdin.
    pub fn load(path: &Path) -> Result<Self> {
        let (mut manifest, mut resources) = (Self::default(), kubernetes::Reader::default());
        let is_folder = path.as_os_str() != "-" && path.is_dir();
        let (files, mut others) = if is_folder { list(path)? } else { (vec![path.into()], vec![]) };
        let mut has_own_file = false;
        for file in files {
            let text = read(&file)?;
            let outcome = if kubernetes::has_resources(&text) {
                resources.read(&text)
            } else if !is_folder || manifest::has_lists(&text) {
                has_own_file = true;
                manifest.read(&text)
            } else {
                others.push(file.clone());
                Ok(())
            };
            outcome.map_err(|error| error.at(file.display()))?;
        }
        resources.finish(&mut manifest).map_err(|error| error.at(path.display()))?;
        if !others.is_empty() {
            let names = Vec::from_iter(others.iter().map(|other| other.display().to_string()));
            manifest.notes.push(format!("Passing over {}", names.join(", ")));
        }
        // With --prune, a wrong path would otherwise ask for everything to be deleted.
        if !has_own_file && manifest.streams.is_empty() && manifest.lone_consumers.is_empty() {
            let error =
                Error::usage("it has no Stream, Consumer, KeyValue or ObjectStore of NACK's");
            let error = manifest.notes.iter().fold(error, Error::with_outcome);
            return Err(error.at(path.display()));
        }
        Ok(manifest)
    }
}

fn cannot_read(path: &Path, why: io::Error) -> Error {
    Error::usage(format!("cannot read {}: {why}", path.display()))
}

/// The folder's YAML and JSON files, and its folders. As in `kubectl apply -f`, those are not entered.
fn list(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let entries = fs::read_dir(folder).and_then(|all| all.map(|it| Ok(it?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|why| cannot_read(folder, why))?;
    paths
        .retain(|path| path.file_name().is_some_and(|it| !it.as_encoded_bytes().starts_with(b".")));
    paths.sort();
    let (folders, mut files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    files.retain(|file| {
        let extension = file.extension().unwrap_or_default();
        ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    });
    Ok((files, folders))
}

fn read(path: &Path) -> Result<String> {
    let source: io::Result<Box<dyn Read>> = match path.as_os_str() == "-" {
        true => Ok(Box::new(io::stdin())),
        false => File::open(path).map(|file| Box::new(file) as _),
    };
    let text = source.and_then(|it| io::read_to_string(it.take(MAX_FILE_SIZE as u64 + 1)));
    let text = text.map_err(|why| cannot_read(path, why))?;
    if text.len() > MAX_FILE_SIZE {
        return Err(Error::usage("the file is larger than the limit of 4 MiB").at(path.display()));
    }
    Ok(text)
}
