//! Backing streams up and restoring them.

mod accounts;
mod crossing;
mod editing;

use serde_json::{Value, json};

use crate::support::{World, numbers};

/// Stream S with 2, 4 and 5 of six messages, and a consumer that has acknowledged one of them.
fn prepare(world: &World) {
    world.fill(4);
    world.pipe([0xff, 0, b'\n'], "pub s.b --id five -H A:1 -H A:2").exits(0);
    world.ok("pub s.a 6 -J");
    [1, 3, 6].iter().for_each(|seq| drop(world.ok(&format!("stream rmm S {seq} -f"))));
    world.ok("consumer add S c --ack-wait 1h");
    world.ok("consumer next S c");
    world.ok("consumer next S c --no-ack");
}

fn contents(world: &World) -> (String, [Value; 5]) {
    let (stream, consumer) = (world.json("stream info S"), world.json("consumer info S c"));
    let figures = [
        &stream["config"]["subjects"],
        &stream["state"]["last_seq"],
        &consumer["delivered"]["stream_seq"],
        &consumer["num_ack_pending"],
        &consumer["num_pending"],
    ];
    (world.ok("stream view S --json"), figures.map(Value::clone))
}

on_both_brokers! {
    fn sequences_times_and_positions_come_back(world) {
        prepare(world);
        let before = contents(world);
        world.ok("stream backup S saved --no-consumers");
        assert_eq!(world.json("stream backup S saved --check")["messages"], 3);
        world.run("stream restore saved").exits(6).says("exists");
        world.ok("stream rm S -f");
        assert_eq!(world.ok("stream restore saved"), "Restored 3 messages and 1 consumer\n");
        assert_eq!(contents(world), before);
        assert_eq!(world.json("pub s.a 7 -J")["seq"], 7);
        assert_eq!(world.json("pub s.b x --id five")["duplicate"], true);
    }

    fn a_good_backup_survives_a_failed_one_and_a_damaged_one_restores_nothing(world) {
        // Several of the archive's blocks, so that some come before the damage.
        world.fill(2000);
        world.ok("pub s.large '{{Random 100000 100000}}' -J --count 30");
        let before = world.ok("stream view S --raw");
        world.ok("stream backup S saved");
        let files = || {
            let paths = std::fs::read_dir(world.path("saved")).unwrap().map(|it| it.unwrap().path());
            paths.map(|path| (path.clone(), std::fs::read(path).unwrap())).collect::<std::collections::BTreeMap<_, _>>()
        };
        let good = files();
        // A limit on the size of files fails the write midway, as a full disk would.
        let mut limited = std::process::Command::new("/bin/sh");
        let natsy = world.command("stream backup S saved");
        limited.args(["-c", r#"trap '' XFSZ; ulimit -f 2; exec "$@""#, "sh"]).arg(natsy.get_program()).args(natsy.get_args());
        limited.env_clear().envs(natsy.get_envs().filter_map(|(name, value)| Some((name, value?)))).current_dir(world.path(""));
        // The broker is started outside that limit.
        let _keeper = world.subscriber("sub other");
        crate::support::Running::start(limited).finish().exits(1).says("cannot write");
        world.ok("stream add T --subjects t");
        world.run("stream backup T saved").exits(6).says("backup of stream \"S\"");
        assert!(files() == good);

        world.ok("stream rm S -f");
        let (path, bytes) = good.iter().max_by_key(|(_, bytes)| bytes.len()).unwrap();
        let mut flipped = bytes.clone();
        flipped[bytes.len() / 2] ^= 1;
        for (damaged, cause) in [(&flipped[..], "a block"), (&bytes[..bytes.len() / 2], "it is cut short")] {
            std::fs::write(path, damaged).unwrap();
            world.run("stream restore saved").exits(2).says("stream.arc.s2: after message").says(cause);
            world.run("backup validate saved").exits(7).says(cause);
            world.run("backup edit saved edited").exits(2).says(cause);
            assert!(world.json("stream ls") == json!(["T"]) && !world.path("edited").exists());
        }
        std::fs::write(path, bytes).unwrap();
        world.ok("stream restore saved");
        assert!(world.ok("stream view S --raw") == before);
    }

    fn a_restore_that_the_broker_refuses_midway_leaves_no_stream(world) {
        world.fill(3);
        world.ok("consumer add S c --inactive-threshold 1h");
        world.ok("stream backup S saved");
        world.ok("stream rm S -f");
        world.write("strict.yaml", "consumer_limits: {inactive_threshold: 1s}");
        world.run("stream restore saved --config strict.yaml").exits(1).says("inactive threshold");
        assert_eq!(world.json("stream ls"), json!([]));
        world.write("renamed.yaml", "name: T");
        world.ok("stream restore saved --config renamed.yaml");
        assert_eq!(world.ok("consumer next T c --count 3 --raw"), numbers(1..=3));
    }

    fn an_interest_stream_without_its_consumers_keeps_its_messages(world) {
        world.ok("stream add S --subjects s --retention interest");
        world.ok("consumer add S c");
        world.ok("pub s 1 -J --count 3");
        world.ok("stream backup S saved --no-consumers");
        world.ok("stream rm S -f");
        assert_eq!(world.ok("stream restore saved"), "Restored 3 messages and 0 consumers\n");
    }

    fn the_files_of_earlier_releases_are_restored(world) {
        world.write("1/stream.natsy", include_bytes!("../../backups/version-1/stream.natsy"));
        assert_eq!(world.ok("stream restore 1"), "Restored 2 messages and 1 consumer\n");
        let next = world.json("consumer next S c");
        assert_eq!(json!([next["seq"], next["data"], next["headers"]]), json!([3, "3", {"A": ["b"]}]));
        assert_eq!(next["time"], "2026-12-26T09:11:05.430197877Z");
        world.ok("stream rm S -f");

        let version_2 = include_str!("../../backups/version-2/stream.natsy");
        world.write("2/stream.natsy", version_2.replace("b2Rk", "b2Rr"));
        world.run("stream restore 2").exits(2).says("damaged at line 5");
        world.write("2/stream.natsy", version_2);
        assert_eq!(world.ok("stream restore 2"), "Restored 4 messages and 1 consumer\n");
        assert_eq!(contents(world).1, [json!(["s.>"]), json!(7), json!(4), json!(1), json!(2)]);
        let odd = world.json("stream get S 6");
        assert_eq!(odd["headers_base64"], "TkFUUy8xLjANCk5hbWU6IEpvc+kNCm5vIGNvbG9uDQoNCg==");
        world.ok("stream backup S 2");
        assert!(world.path("2/stream.arc.s2").exists() && !world.path("2/stream.natsy").exists());
    }
}

#[test]
#[ignore = "needs nats-server, nats-server-2.9 and nats"]
fn an_older_servers_backup_is_restored_only_to_a_server() {
    let (world, newer) = (World::with_oldest_server(), World::with_server(""));
    let url = world.server.as_ref().unwrap().url();
    prepare(&world);
    let before = contents(&world);
    world.ok("stream backup S ours");
    world.nats(&url, "stream backup S theirs --no-progress");
    world.ok("stream rm S -f");
    world.nats(&url, "stream restore ours --no-progress");
    assert_eq!(contents(&world), before);
    world.ok("stream rm S -f");
    world.ok("stream restore theirs");
    assert_eq!(contents(&world), before);
    newer.ok(&format!("stream restore {}", world.path("ours").display()));
    assert_eq!(contents(&newer), before);

    for line in ["stream restore ours --local", "backup info ours", "backup validate ours"] {
        world.run(line).exits(2).says("older than 2.15").says("stream sync");
    }
    world.ok("stream add L --subjects l --local");
    world.ok("stream backup L mine --local");
    world.run("stream restore mine").exits(1).says("needs nats-server 2.15").says("stream sync");
}

#[test]
#[ignore = "needs nats-server"]
fn through_an_imported_api_a_backup_needs_imports_of_its_own_and_says_so() {
    let world = World::with_server(
        r#"no_auth_user: owner
        accounts {
          OWNER {
            jetstream: enabled, users: [{user: owner, password: p}]
            exports: [{service: "$JS.API.>"}, {service: "$JS.SNAPSHOT.>"}, {stream: "backups.>"}]
          }
          GUEST {
            users: [{user: guest, password: p}]
            imports: [{service: {account: OWNER, subject: "$JS.API.>"}, to: "X.API.>"}]
          }
          KEEPER {
            users: [{user: keeper, password: p}]
            imports: [
              {service: {account: OWNER, subject: "$JS.API.>"}, to: "X.API.>"}
              {service: {account: OWNER, subject: "$JS.SNAPSHOT.>"}}
              {stream: {account: OWNER, subject: "backups.>"}}
            ]
          }
        }"#,
    );
    let [guest, keeper] = ["guest", "keeper --inbox-prefix backups"]
        .map(|user| format!("--js-api-prefix X.API --password p --user {user}"));
    world.ok("stream add S --subjects s.>");
    world.ok("pub s.a '{{Random 1000 1000}}' -J --count 50");
    world.run(&format!("stream backup S saved {guest}")).exits(4).says("own account");
    assert!(!world.path("saved").exists());
    world.ok(&format!(
        "stream backup S saved --chunk-size 1K --window-size 2K --timeout 60s {keeper}"
    ));
    world.ok("stream rm S -f");
    for (user, code) in [(guest, 4), (keeper, 1)] {
        world
            .run(&format!("stream restore saved {user}"))
            .exits(code)
            .says("cannot restore through another account");
    }
    assert_eq!(world.json("stream restore saved")["state"]["messages"], 50);
}
