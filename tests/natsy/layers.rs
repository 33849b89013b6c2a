//! Holds each module at the top of `src/` to the modules and crates that it may use.

use std::fs;
use std::path::{Path, PathBuf};

/// A module, the modules that it may use, and the crates that it may not.
const LAYERS: &[(&str, &str, &str)] = &[
    ("error", "", "tokio async_nats clap"),
    ("protocol", "", "tokio async_nats clap"),
    ("store", "protocol::subject", "tokio async_nats clap serde_json"),
    ("broker", "protocol store", "tokio async_nats clap"),
    ("server", "protocol store broker", "async_nats clap"),
    ("local", "protocol::subject server store", "async_nats clap"),
    ("client", "error protocol local", "clap"),
    ("output", "error protocol", "async_nats clap"),
    ("jobs", "error protocol client output", "async_nats clap"),
    ("cli", "error protocol local client output jobs", "async_nats"),
];

/// A file under `src/`, with the module at the top that it belongs to.
struct Source {
    path: PathBuf,
    module: String,
    text: String,
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let sources = files(&root).into_iter().map(|path| {
        let top = path.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let module = top.trim_end_matches(".rs").to_owned();
        Source { module, text: fs::read_to_string(&path).unwrap(), path }
    });
    sources.filter(|source| !["lib", "main"].contains(&source.module.as_str())).collect()
}

fn layer(module: &str) -> (Vec<&'static str>, Vec<&'static str>) {
    let (_, modules, crates) =
        LAYERS.iter().find(|(name, ..)| *name == module).expect("a layer for each module");
    (modules.split_whitespace().collect(), crates.split_whitespace().collect())
}

/// What follows each `crate::`, with a group in braces spelled out.
fn paths_in_crate(text: &str) -> Vec<&str> {
    let paths = text.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').map(str::trim).collect(),
        None => vec![rest.lines().next().unwrap()],
    });
    paths.filter(|path| !path.is_empty()).collect()
}

#[test]
fn modules_use_only_the_layers_below() {
    for Source { path, module, text } in sources() {
        let (allowed, _) = layer(&module);
        for used in paths_in_crate(&text) {
            let is_allowed = allowed.iter().chain([&&*module]).any(|it| used.starts_with(it));
            assert!(is_allowed, "{} uses {used}", path.display());
        }
    }
}

#[test]
fn modules_keep_away_from_the_crates_of_other_layers() {
    for Source { path, module, text } in sources() {
        for name in layer(&module).1 {
            assert!(!text.contains(&format!("{name}::")), "{} uses {name}", path.display());
        }
    }
}

#[test]
fn only_output_prints_and_nothing_exits() {
    for Source { path, module, text } in sources() {
        assert!(!text.contains("process::exit"), "{} exits", path.display());
        let prints = text.contains("print!(") || text.contains("println!(");
        assert!(module == "output" || !prints, "{} prints", path.display());
    }
}

/// A failure of the simulated broker must replay from its seed.
#[test]
fn the_broker_has_no_clock_thread_or_randomness_of_its_own() {
    let outside = [
        "SystemTime",
        "Instant",
        "Time::now",
        "std::thread",
        "std::fs",
        "std::net",
        "std::env",
        "std::process",
        "rand::rng(",
        "rand::random",
        "rand::make_rng",
        "SysRng",
        "random_token",
        "unique_id",
    ];
    // The order of a hash map changes from run to run. The subject tree has one, and sorts what it lists.
    let unordered = ["HashMap", "HashSet"];
    let mut checked = 0;
    for Source { path, module, text } in sources() {
        let is_broker = module == "broker" && !path.iter().any(|part| part == "tests");
        let is_transform = path.ends_with("subject/transform.rs");
        let names = match is_broker || is_transform {
            true => [&outside[..], &unordered].concat(),
            false if path.ends_with("subject/tree.rs") => outside.into(),
            false => continue,
        };
        for name in names {
            assert!(!text.contains(name), "{} uses {name}", path.display());
        }
        checked += 1;
    }
    assert!(checked > 20, "only {checked} files were checked");
}
