use std::fs;

use rustix::process::Signal;
use serde_json::json;

use crate::support::{World, eventually, eventually_equal};

/// Bytes with no short period, so that chunks out of order would show.
fn data(length: u32) -> Vec<u8> {
    (0..length).map(|at| (at.wrapping_mul(2_654_435_761) >> 24) as u8).collect()
}

fn files(world: &World, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(world.path(folder)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

on_both_brokers! {
    fn an_object_larger_than_the_windows_comes_back_identical(world) {
        let data = data(20_000_001);
        world.write("in/big.bin", &data);
        world.ok("object add B");
        let stored = world.json("object put B in/big.bin -H Type:a -H Type:b --description d --timeout 20s");
        assert_eq!((&stored["name"], &stored["chunks"]), (&json!("big.bin"), &json!(153)));
        assert_eq!(world.json("object info B big.bin")["headers"], json!({"Type": ["a", "b"]}));
        world.ok("object get B big.bin --timeout 20s");
        assert!(fs::read(world.path("big.bin")).unwrap() == data);
        world.run("object get B big.bin").exits(2).says("--force");
        assert!(world.command("object get B big.bin -O - --timeout 20s").output().unwrap().stdout == data);
    }

    fn objects_are_replaced_listed_watched_and_deleted(world) {
        world.run("object add B --ttl 1d").exits(0).says("created");
        world.run("object add B --ttl 1d").exits(0).says("unchanged");
        assert_eq!(world.json("object edit B --description files")["config"]["description"], "files");
        assert_eq!((world.json("object ls"), world.json("kv ls")), (json!(["B"]), json!([])));
        world.pipe("x", "object put B").exits(2).says("--name");
        world.pipe("", "object put B --name empty").exits(0);
        world.pipe("first", "object put B - --name a --chunk-size 2").exits(0);
        let watcher = world.spawn("object watch B --count 4");
        watcher.wait_for_stdout("PUT B > \"a\": 5 B");
        world.pipe("second", "object put B --name a").exits(2).says("--force");
        world.pipe("second", "object put B --name a -f").exits(0);
        watcher.wait_for_stdout("6 B");
        assert_eq!((world.ok("object get B a -O -"), world.ok("object get B empty -O -")), ("second".into(), "".into()));
        assert_eq!((world.ok("object ls B -n"), world.messages_in("OBJ_B")), ("a\nempty\n".into(), 3));
        world.ok("object del B a -f");
        assert!(watcher.finish().exits(0).stdout.ends_with("DELETE B > \"a\"\n"));
        assert_eq!((world.json("object ls B"), world.messages_in("OBJ_B")), (json!(["empty"]), 2));
        for command in ["get B a", "info B a", "del B a -f", "ls C"] {
            world.run(&format!("object {command}")).exits(3);
        }
        world.run("object seal B").exits(2);
        world.ok("object seal B -f");
        assert_eq!(world.json("object info B")["sealed"], true);
        world.pipe("x", "object put B --name b").exits(1).says("sealed");
        world.run("object del B empty -f").exits(1).says("sealed");
        world.ok("object del B -f");
        assert_eq!(world.json("stream ls --all"), json!([]));
    }

    fn a_name_cannot_lead_out_of_the_folder(world) {
        world.ok("object add B");
        world.write("outside", "kept");
        fs::create_dir(world.path("out")).unwrap();
        std::os::unix::fs::symlink(world.path("outside"), world.path("out/outside")).unwrap();
        for name in ["../outside", world.path("outside").to_str().unwrap()] {
            world.pipe("new", &format!("object put B --name {name}")).exits(0);
            world.ok(&format!("object get B {name} -O out -f"));
        }
        world.pipe("new", "object put B --name a/..").exits(0);
        world.run("object get B a/.. -O out -f").exits(2).says("-O FILE");
        assert_eq!(files(world, "out"), ["outside"]);
        let read = |name| fs::read_to_string(world.path(name)).unwrap();
        assert_eq!((read("outside"), read("out/outside")), ("kept".into(), "new".into()));
    }

    fn a_damaged_object_makes_no_file(world) {
        world.ok("object add B");
        fs::create_dir(world.path("out")).unwrap();
        let stored = world.pipe("aabb", "object put B --name a --chunk-size 2 --json").exits(0).stdout;
        let id = serde_json::from_str::<serde_json::Value>(&stored).unwrap()["nuid"].as_str().unwrap().to_owned();
        world.ok("stream purge OBJ_B --seq 2 -f");
        world.run("object get B a -O out").exits(1).says("only 1 of the 2 chunks");
        world.ok(&format!("pub $O.B.C.{id} aa -J"));
        world.run("object get B a -O out").exits(1).says("digest");
        assert_eq!(files(world, "out"), [""; 0]);
    }

    fn an_interrupted_or_refused_put_leaves_only_the_old_object(world) {
        world.ok("object add B --max-bucket-size 2M");
        world.pipe("old", "object put B --name a").exits(0);
        let mut put = world.spawn("object put B --name a -f");
        put.feed(&data(600_000));
        eventually(|| (world.messages_in("OBJ_B") > 2).then_some(()).ok_or("no chunks".into()));
        assert_eq!(world.ok("object get B a -O -"), "old");
        put.stop(Signal::INT).exits(130);
        assert_eq!(world.messages_in("OBJ_B"), 2);
        world.pipe(data(3_000_000), "object put B --name a -f").exits(1).says("maximum bytes");
        eventually_equal(2, || world.messages_in("OBJ_B"));
        assert_eq!(world.ok("object get B a -O -"), "old");
    }
}
