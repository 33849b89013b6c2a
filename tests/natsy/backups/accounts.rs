//! Backing up and restoring every stream at once.

use serde_json::json;

use crate::support::World;

on_both_brokers! {
    fn an_account_is_restored_only_if_all_of_it_can_be(world) {
        world.run("backup account all").exits(3).says("no streams");
        world.fill(2);
        world.ok("kv add B");
        world.ok("kv put B k v");
        let saved = world.json("account backup all -f");
        assert_eq!([&saved["streams"][1]["path"], &saved["streams"][1]["messages"]], [&json!("all/S"), &json!(2)]);
        world.ok("kv del B -f");
        world.run("backup account all").exits(0).says("all/KV_B holds an earlier backup");
        world.run("backup account all/S").exits(6).says("single stream");
        world.run("backup restore account all/S").exits(2).says("backup restore stream all/S");

        world.run("backup restore account all").exits(6).says("stream S exists");
        world.ok("stream rm S -f");
        let archive = std::fs::read(world.path("all/S/stream.arc.s2")).unwrap();
        world.write("all/S/stream.arc.s2", &archive[..20]);
        world.run("backup restore account all").exits(2).says("cut short");
        assert_eq!(world.json("stream ls --all"), json!([]));

        world.write("all/S/stream.arc.s2", archive);
        world.write("all/notes.txt", "not a backup");
        assert_eq!(world.json("account restore all")["streams"][0]["config"]["name"], "KV_B");
        assert_eq!((world.ok("kv get B k --raw").trim(), world.messages_in("S")), ("v", 2));
    }
}

#[test]
#[ignore = "needs nats-server-2.9"]
fn a_stream_that_cannot_be_backed_up_is_a_failure_and_the_others_are_still_saved() {
    let world = World::with_oldest_server();
    world.ok("stream add MEMORY --subjects m --storage memory");
    world.fill(1);
    world.run("backup account all").exits(1).says("1 of 2 streams were not backed up:\n  MEMORY");
    assert!(world.path("all/S/stream.tar.s2").exists() && !world.path("all/MEMORY").exists());
}
