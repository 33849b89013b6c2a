//! Holds each module to the modules that it may use.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: &[(&str, &str)] = &[
    ("subject", ""),
    ("error", ""),
    ("expression", "error"),
    ("wire", "subject"),
    ("api", "subject"),
    ("store", "subject"),
    ("broker", "subject wire api store"),
    ("server", "subject wire api store broker"),
    ("local", "subject server store"),
    ("message", "error api"),
    ("client", "error message api wire subject local"),
    ("output", "error message api"),
    ("variables", "message"),
    ("settings", "error api subject client output"),
    ("reader", "error message api subject client"),
    ("publisher", "error message api subject client"),
    ("bucket", "error message api subject client output settings reader publisher"),
    ("service", "error message variables api subject client output settings reader publisher"),
    ("bench", "error message api subject client output settings reader publisher bucket"),
    ("worker", "error message variables api subject client output settings reader publisher"),
    ("diagnosis", "error api subject client output"),
    ("rewind", "error api subject client settings reader"),
    ("dashboard", "error message api client output diagnosis"),
    ("transfer", "error message api subject client output settings reader publisher"),
    ("backup", "error message api subject client output settings reader publisher"),
    ("plan", "error message api subject client output settings reader publisher bucket"),
    (
        "cli",
        "error message api subject local client output settings reader publisher bucket service bench worker diagnosis rewind transfer plan backup expression dashboard",
    ),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn modules_use_only_the_layers_below_and_only_output_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(&root) {
        let top = path.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let module = top.trim_end_matches(".rs");
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let (_, allowed) =
            LAYERS.iter().find(|(name, _)| *name == module).expect("a layer for each module");
        let text = fs::read_to_string(&path).unwrap();
        for rest in text.split("crate::").skip(1) {
            let used = match rest.strip_prefix('{') {
                Some(group) => group.split('}').next().unwrap().split(',').map(str::trim).collect(),
                None => vec![rest],
            };
            for name in
                used.iter().filter_map(|path| path.split(|c: char| !c.is_alphanumeric()).next())
            {
                assert!(
                    name == module || allowed.split(' ').any(|it| it == name),
                    "{} uses {name}",
                    path.display()
                );
            }
        }
        for forbidden in ["print!(", "println!(", "process::exit"] {
            assert!(
                module == "output" || !text.contains(forbidden),
                "{} has {forbidden}",
                path.display()
            );
        }
    }
}
