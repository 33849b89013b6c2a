use std::process::Command;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{Running, Terminal, World, eventually_equal};

fn operations(world: &World, place: &str) -> Vec<Value> {
    let history = world.json(&format!("kv history {place}"));
    history.as_array().unwrap().iter().map(|entry| entry["operation"].clone()).collect()
}

/// Runs a program that finds natsy in `$NATSY`, and the world's broker as natsy does.
pub fn beside(world: &World, program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).env_clear().current_dir(world.path(""));
    command.envs(world.command("").get_envs().filter_map(|(name, value)| Some((name, value?))));
    command
        .env("PATH", std::env::var_os("PATH").unwrap())
        .env("NATSY", env!("CARGO_BIN_EXE_natsy"));
    command
}

on_both_brokers! {
    fn no_key_is_lost_between_two_pulls(world) {
        world.ok("kv add B --history 2");
        world.ok("pub $KV.B.{{Count}} '{{Random 500 500}}' -J --count 4000");
        assert_eq!(world.ok("kv ls B").lines().count(), 4000);
        assert_eq!(world.ok("sub $KV.B.> --last-per-subject -T --raw").lines().count(), 4000);
    }

    fn buckets_are_added_edited_listed_and_deleted(world) {
        assert_eq!(world.ok("kv ls"), "");
        let add = "kv add B --history 3 --ttl 1h --max-value-size 1K --max-bucket-size 1M --metadata a=b";
        world.run(add).exits(0).says("created");
        world.run(add).exits(0).says("unchanged");
        world.run("kv add B --history 4").exits(6).says("history: 3 -> 4");
        world.run("kv add C --history 65").exits(2).says("64");
        world.run("kv add a.b").exits(2);
        world.fill(1);
        assert_eq!((world.json("kv ls"), world.ok("kv ls -n")), (json!(["B"]), "B\n".into()));
        world.pipe([b'x'; 1025], "kv put B k").exits(1).says("exceeds");
        world.ok("kv put B k 1");
        world.ok("kv put B k 2");
        assert!(world.ok("kv edit B --history 2 --ttl 1m").contains("History"));
        world.run("kv edit B --history 1").exits(2).says("--force");
        world.ok("kv edit B --history 1 --ttl unlimited -f");
        let info = world.json("kv info B");
        assert_eq!((&info["messages"], &info["config"]["ttl"]), (&json!(1), &json!(0)));
        assert_eq!(info["config"]["max_value_size"], 1024);
        world.run("kv info b").exits(3).says("did you mean B?");
        world.run("kv del B '' -f").exits(2);
        world.run("kv del B").exits(2);
        assert_eq!(world.json("kv del B -f"), json!({"deleted": "B"}));
        world.run("kv get B k").exits(3).says("no bucket B");
    }

    fn values_come_back_exactly(world) {
        world.ok("kv add B");
        assert_eq!(world.ok("kv put B a.b -5"), "1\n");
        assert_eq!(world.ok("kv get B a.b --raw"), "-5");
        assert!(world.ok("kv get B a.b").starts_with("B > a.b revision: 1 "));
        world.ok("kv put B empty ''");
        assert_eq!(world.json("kv get B empty")["value"], "");
        world.pipe([0xff, 0, b'\n'], "kv put B binary").exits(0);
        assert_eq!(world.json("kv get B binary")["value_base64"], "/wAK");
        assert_eq!(world.command("kv get B binary --raw").output().unwrap().stdout, [0xff, 0, b'\n']);
        assert_eq!(world.ok("kv ls B"), "a.b\nbinary\nempty\n");
        assert_eq!(world.json("kv ls B a.* -v")[0]["size"], 2);
        assert_eq!(world.json("kv ls B a.* --display-value")[0]["value"], "-5");
        world.pipe(vec![0; 2 << 20], "kv put B big").exits(2).says("limit");
        for key in ["a..b", "'a b'", "a.*", "é", "''"] {
            world.run(&format!("kv put B {key} 1")).exits(2);
        }
        world.pipe("\x1b[2J", "kv put B escape").exits(0);
        assert!(!Terminal::start(world.command("kv get B escape --raw")).exits(0).contains('\x1b'));
    }

    fn a_lost_compare_and_swap_names_the_revision(world) {
        world.ok("kv add B");
        assert_eq!(world.ok("kv create B k 1"), "1\n");
        world.run("kv create B k 2").exits(6).says("revision 1");
        assert_eq!(world.ok("kv update B k 2 1"), "2\n");
        world.run("kv update B k 3 1").exits(6).says("at revision 2");
        assert_eq!(world.pipe("piped", "kv update B k 2").exits(0).stdout, "3\n");
        assert_eq!(world.ok("kv get B k --raw"), "piped");
        world.ok("kv del B k -f");
        for command in ["get B k", "get B other", "update B k 4 3", "del B k -f", "purge B other -f", "history B other"] {
            world.run(&format!("kv {command}")).exits(3);
        }
        assert_eq!(world.ok("kv create B k again"), "5\n");
    }

    fn history_is_reverted_purged_and_compacted(world) {
        world.ok("kv add B --history 5");
        for command in ["put B k one", "put B k two", "put B other x", "del B k -f"] {
            world.ok(&format!("kv {command}"));
        }
        assert_eq!(operations(world, "B k"), ["put", "put", "delete"]);
        assert_eq!(world.ok("kv ls B"), "other\n");
        assert_eq!(world.ok("kv get B k --revision 2 --raw"), "two");
        world.run("kv revert B k 3 -f").exits(3);
        assert_eq!(world.ok("kv revert B k 1 --force"), "5\n");
        assert_eq!(world.ok("kv get B k --raw"), "one");
        assert_eq!(world.json("kv purge B k -f")["purged"], 4);
        assert_eq!(operations(world, "B k"), ["purge"]);
        world.ok("kv put B kept 1");
        world.ok("kv del B other -f");
        assert_eq!(world.json("kv compact B -f")["purged"], 1);
        assert_eq!(operations(world, "B other"), ["delete"]);
        assert_eq!(world.json("kv compact B -f --keep-markers 0")["purged"], 2);
        assert_eq!((world.messages_in("KV_B"), world.ok("kv ls B")), (1, "kept\n".into()));
    }

    fn keys_expire_with_the_bucket_or_by_themselves(world) {
        world.ok("kv add short --ttl 1s");
        world.run("kv create short k v --ttl 1s").exits(2).says("--marker-ttl");
        world.ok("kv put short k v");
        world.ok("kv add B --marker-ttl 1m");
        world.ok("kv put B stays v");
        let watcher = world.spawn("kv watch B lock --count 2");
        watcher.wait_for_stderr("Watching");
        world.ok("kv create B lock me --ttl 2s");
        watcher.wait_for_stdout("PURGE B > lock");
        assert_eq!(world.ok("kv ls B"), "stays\n");
        world.ok("kv create B lock again");
        eventually_equal(Some(3), || world.run("kv get short k").code);
    }

    fn a_watch_starts_where_asked_and_follows(world) {
        world.ok("kv add B --history 5");
        for command in ["put B a 1", "put B a 2", "put B b 3", "del B b -f"] {
            world.ok(&format!("kv {command}"));
        }
        let cases = [("", vec![2, 4, 5]), ("--history", vec![1, 2, 3, 4, 5]), ("--updates", vec![5]), ("--no-deletes", vec![2, 5]), ("a --revision 2", vec![2, 5])];
        let watchers = cases.map(|(flags, revisions)| {
            let watcher = world.spawn(&format!("kv watch B {flags} --json --count {}", revisions.len()));
            watcher.wait_for_stderr("Watching");
            if let [.., before, _] = revisions[..] {
                watcher.wait_for_stdout(&format!("\"revision\":{before}"));
            }
            (watcher, revisions)
        });
        world.ok("kv put B a 5");
        for (watcher, revisions) in watchers {
            let lines = watcher.finish().exits(0).stdout;
            let seen = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["revision"].clone());
            assert_eq!(seen.collect::<Vec<_>>(), revisions);
        }
        let watcher = world.spawn("kv watch B a");
        watcher.wait_for_stdout("PUT B > a: 5\n");
        watcher.stop(Signal::INT).exits(130);
    }

    fn mirrors_and_sources_hold_their_origins_keys(world) {
        world.ok("kv add B");
        world.ok("kv put B a 1");
        for add in ["kv add copy --mirror B", "kv add sum --source B"] {
            world.ok(add);
            world.run(add).exits(0).says("unchanged");
        }
        world.ok("kv put copy b 2");
        assert_eq!(world.ok("kv get B b --raw"), "2");
        for bucket in ["copy", "sum"] {
            eventually_equal("a\nb\n".into(), || world.ok(&format!("kv ls {bucket}")));
            assert_eq!(world.ok(&format!("kv get {bucket} a --raw")), "1");
        }
    }

    fn more_keys_than_one_pull_are_listed_whole(world) {
        world.ok("kv add B");
        world.ok("pub $KV.B.k{{Count}} v -J --count 20000 --timeout 20s");
        let mut expected: Vec<_> = (1..=20_000).map(|number| format!("k{number}\n")).collect();
        expected.sort();
        assert!(world.ok("kv ls B --timeout 20s") == expected.concat());
    }
}

#[test]
fn twenty_shells_count_to_five_hundred() {
    let world = World::local();
    world.ok("kv add B");
    world.ok("kv put B n 0");
    let script = r#"
        added=0
        while [ $added -lt 25 ]; do
            entry=$("$NATSY" kv get B n --timeout 1m) || exit
            set -- $entry
            "$NATSY" kv update B n $(($8 + 1)) $5 --timeout 1m >/dev/null 2>&1
            case $? in 0) added=$((added + 1));; 6) sleep 0.$(($$ % 9 + 1));; *) exit 1;; esac
        done"#;
    // Thousands of processes may outlast the usual patience, so `timeout` bounds each shell.
    let start = |_| beside(&world, "timeout", &["600", "sh", "-c", script]).spawn().unwrap();
    let shells: Vec<_> = (0..20).map(start).collect();
    let statuses: Vec<_> = shells.into_iter().map(|mut shell| shell.wait().unwrap()).collect();
    assert!(statuses.iter().all(|status| status.success()), "{statuses:?}");
    assert_eq!(world.ok("kv get B n --raw"), "500");
}

#[test]
#[ignore = "needs nats-server"]
fn writes_reach_a_bucket_in_a_domain() {
    let world = World::with_server("jetstream { domain: hub }");
    world.ok("kv add B --js-domain hub");
    world.ok("kv put B k v --js-domain hub");
    assert_eq!(world.ok("kv get B k --raw --js-domain hub"), "v");
}

const PYTHON_PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/clients/buckets.py");

#[test]
#[ignore = "needs python3 with nats-py"]
fn nats_py_shares_buckets_and_services_on_the_bundled_broker() {
    let (world, natsy) = (World::local(), env!("CARGO_BIN_EXE_natsy"));
    let command = beside(&world, natsy, &["run", "--", "python3", PYTHON_PROGRAM]);
    assert_eq!(Running::start(command).finish().exits(0).stdout, "keys\nobjects\nservices\n");
}

#[test]
#[ignore = "needs nats-server, and python3 with nats-py"]
fn nats_py_shares_buckets_and_services_on_a_server() {
    let world = World::with_server("");
    let command = beside(&world, "python3", &[PYTHON_PROGRAM]);
    assert_eq!(Running::start(command).finish().exits(0).stdout, "keys\nobjects\nservices\n");
}
