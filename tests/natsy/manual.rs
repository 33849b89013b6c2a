//! `man/` and `completions/` are made from the command tree. To make them again, run
//! `NATSY_REGENERATE=1 cargo test manual`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::World;

fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    entries
        .map(|file| {
            (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
        })
        .collect()
}

fn check_fresh(world: &World, name: &str) {
    let (fresh, kept) =
        (files(&world.path(name)), Path::new(env!("CARGO_MANIFEST_DIR")).join(name));
    if std::env::var_os("NATSY_REGENERATE").is_some() {
        fs::create_dir_all(&kept).unwrap();
        files(&kept).keys().for_each(|file| fs::remove_file(kept.join(file)).unwrap());
        fresh.iter().for_each(|(file, text)| fs::write(kept.join(file), text).unwrap());
    }
    assert!(files(&kept) == fresh, "{name}/ is stale: run NATSY_REGENERATE=1 cargo test manual");
}

#[test]
fn the_man_pages_are_fresh_and_have_examples() {
    let world = World::local();
    world.ok("man --dir man");
    for (name, page) in files(&world.path("man")) {
        assert!(page.contains(".SH EXAMPLES\n.nf\nnatsy "), "{name} has no example");
    }
    check_fresh(&world, "man");
}

#[test]
fn the_completions_are_fresh() {
    let world = World::local();
    for (shell, file) in [("bash", "natsy.bash"), ("zsh", "_natsy"), ("fish", "natsy.fish")] {
        world.write(&format!("completions/{file}"), world.ok(&format!("completions {shell}")));
    }
    check_fresh(&world, "completions");
}

#[test]
fn global_options_are_listed_once_and_help_ends_with_examples() {
    let world = World::local();
    for line in ["--help", "context add --help", "man"] {
        assert!(world.ok(line).contains("tlscert"), "{line}");
    }
    for line in ["stream rm --help", "help stream rm", "-s localhost stream rm S -j -h"] {
        let help = world.ok(line);
        assert!(help.contains("--force") && help.contains("`natsy --help` lists"), "{help}");
        assert!(!help.contains("--timeout") && !help.contains("tlscert"), "{help}");
        assert!(help.ends_with("natsy stream rm --match 'TEST_*' --dry-run\n"), "{help}");
    }
    assert!(!world.ok("man stream rm").contains("tlscert"));
}
