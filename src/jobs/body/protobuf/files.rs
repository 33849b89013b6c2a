//! Reads message types from `.proto` sources or from a descriptor set.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use prost_reflect::DescriptorPool;
use protox::file::{File, FileResolver, GoogleFileResolver};

use super::MAX_SIZE;
use crate::error::{Error, Result};

pub fn load(file: &Path, roots: &[PathBuf]) -> Result<DescriptorPool> {
    let unreadable =
        |path: &Path, error| Error::usage(format!("cannot read {}: {error}", path.display()));
    if file.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("proto")) {
        if !roots.is_empty() {
            return Err(Error::usage(
                "--proto-path is for .proto files; a descriptor set holds its imports",
            ));
        }
        let bytes = read(file).map_err(|error| unreadable(file, error))?;
        // This pool has the well-known types, which a set may leave out.
        let mut pool = DescriptorPool::global();
        pool.decode_file_descriptor_set(&bytes[..]).map_err(|error| {
            Error::usage(format!("{} is not a whole descriptor set: {error}", file.display()))
                .hint("a source file's name must end in .proto, and a set needs `protoc --include_imports`")
        })?;
        return Ok(pool);
    }
    for root in roots {
        root.read_dir().map_err(|error| unreadable(root, error))?;
    }
    let whole_path = file.canonicalize().map_err(|error| unreadable(file, error))?;
    let above = whole_path.ancestors().skip(1).map(PathBuf::from);
    let roots = roots.iter().cloned().chain(above).chain([".".into()]).collect();
    let mut compiler = protox::Compiler::with_file_resolver(Sources { main: file.into(), roots });
    compiler.open_file(file).map_err(|error| {
        // Only the debug form has the file and line.
        let refusal =
            Error::usage(error.file().map_or(error.to_string(), |_| format!("{error:?}")));
        match error.is_file_not_found() {
            true => refusal.hint("--proto-path DIR says where imports are"),
            false if refusal.message.contains("'edition'") => {
                refusal.hint("natsy reads proto2 and proto3, and no editions")
            }
            false => refusal,
        }
    })?;
    Ok(compiler.descriptor_pool())
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_SIZE {
        Err(io::Error::other(super::super::too_large()))
    } else {
        Ok(bytes)
    }
}

/// protox's own resolver refuses a byte order mark, and a file outside its roots.
struct Sources {
    main: PathBuf,
    roots: Vec<PathBuf>,
}

impl FileResolver for Sources {
    fn resolve_path(&self, path: &Path) -> Option<String> {
        Some(path.display().to_string())
    }

    fn open_file(&self, name: &str) -> Result<File, protox::Error> {
        let main = Some(self.main.clone()).filter(|main| main.display().to_string() == name);
        let mut imports = self.roots.iter().map(|root| root.join(name));
        let Some(path) = main.or_else(|| imports.find(|path| path.is_file())) else {
            return GoogleFileResolver::new().open_file(name);
        };
        let text = read(&path)
            .and_then(|bytes| {
                String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8 text"))
            })
            .map_err(|error| {
                protox::Error::new(
                    Error::usage(format!("cannot read {}: {error}", path.display())).message,
                )
            })?;
        File::from_source(name, text.trim_start_matches('\u{feff}'))
    }
}
