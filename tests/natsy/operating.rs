//! An operator's everyday commands: locally, and on the newest and the oldest server supported.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::{World, numbers};

fn streams_are_inspected_and_trimmed(world: &World) {
    world.fill(6);
    world.ok("pub s.b 7 -J");
    world.ok("stream copy S EMPTY --subjects e --max-msgs 5");
    world.run("stream copy S CLASH").exits(6).says("overlaps");
    world.ok("stream add KV_hidden --subjects k");
    assert_eq!(world.json("stream ls"), json!(["EMPTY", "S"]));
    assert_eq!(world.json("stream -a ls"), json!(["EMPTY", "KV_hidden", "S"]));
    assert_eq!(world.json("stream report --messages")[0]["config"]["name"], "S");
    assert_eq!(world.json("stream find --empty"), json!(["EMPTY"]));
    assert_eq!(world.json("stream find --empty --invert"), json!(["S"]));
    assert_eq!(world.json("stream find --expression 'config.max_msgs == 5'"), json!(["EMPTY"]));
    assert_eq!(world.json("stream find --idle 1h"), json!([]));
    assert_eq!(world.json("stream subjects S"), json!({"s.a": 6, "s.b": 1}));
    assert_eq!(world.ok("stream subjects S -R --names"), "s.b\ns.a\n");

    world.run("stream rmm S 2").exits(2).says("--force");
    [2, 3, 5].iter().for_each(|seq| drop(world.ok(&format!("stream rmm S {seq} -f"))));
    world.run("stream rmm S 2 -f").exits(3);
    let gaps = json!([{"first": 2, "last": 3}, {"first": 5, "last": 5}]);
    assert_eq!(world.json("stream gaps S"), json!({"gaps": gaps, "deleted": 3}));
    assert_eq!(world.ok("stream view S --subject s.a --since 1h --raw"), "1\n4\n6\n");
    let counts = [
        ("", 4),
        ("--keep 1", 3),
        ("--subject s.a", 3),
        ("--seq 6", 2),
        ("--subject s.a --seq 5", 2),
    ];
    for (flags, count) in counts {
        let outcome = world.run(&format!("stream purge S {flags} --dry-run")).exits(7);
        assert_eq!(outcome.stdout, format!("Would purge {count} of 4 messages\n"), "{flags}");
    }
    assert_eq!(world.json("stream purge S --subject s.c --dry-run")["would_purge"], 0);
    assert_eq!(world.json("stream purge S --subject s.a --seq 5 -f"), json!({"purged": 2}));
    assert_eq!(world.json("stream state S")["state"]["messages"], 2);
    world.run("stream state").exits(2).says("no stream is named");

    world.ok("stream edit S --max-age 1d");
    world.run("stream seal S").exits(2).says("for good");
    assert_eq!(world.json("stream seal S -f")["config"]["sealed"], true);
    world.run("pub s.a 8 -J").exits(1).says("sealed");
    assert_eq!(world.json("account info")["jetstream"]["streams"], 3);
    assert!(world.json("rtt 3")[0]["average"].as_u64().unwrap() > 0);
}

fn consumers_are_copied_edited_and_found(world: &World) {
    world.fill(3);
    world.ok("consumer add S worker --max-deliver 4");
    assert_eq!(world.ok("sub s.> --durable worker --ack --raw --count 2"), numbers(1..=2));
    assert_eq!(world.json("consumer copy S worker twin --wait 1m")["config"]["max_deliver"], 4);
    world.ok("consumer copy S worker pusher --target out");
    assert_eq!(world.json("consumer edit S twin --max-deliver 5")["config"]["max_deliver"], 5);
    assert_eq!(world.json("consumer find S --pending 1"), json!(["worker"]));
    assert_eq!(world.ok("consumer find S --push"), "pusher\n");
    assert_eq!(
        world.json("consumer find S --pull --expression 'state.num_pending > 2'"),
        json!(["twin"])
    );
    assert_eq!(world.json("consumer report S")[2]["num_pending"], 1);
    assert!(world.ok("consumer state S worker").contains("everything up to sequence 2"));
    assert_eq!(world.ok("consumer next S twin --raw"), "1\n");
    world.ok("consumer rm S twin -f");
    world.ok("stream rm S -f");
}

on_both_brokers! {
    fn streams(world) {
        streams_are_inspected_and_trimmed(world);
    }

    fn consumers(world) {
        consumers_are_copied_edited_and_found(world);
    }

    fn a_consumer_is_paused_resumed_and_unpinned(world) {
        world.fill(2);
        world.ok("consumer add S c --pinned-groups g");
        assert_eq!(world.json("consumer pause S c 1h")["paused"], true);
        world.run("consumer next S c --timeout 1s").exits(4);
        world.run("consumer pause S c 2020-01-01").exits(2).says("has passed");
        world.ok("consumer resume S c");
        let pinned = world.subscriber("sub --stream S --durable c --ack");
        pinned.wait_for_stdout("[#2]");
        assert_eq!(world.json("consumer find S --pinned"), json!(["c"]));
        world.run("consumer unpin S c other").exits(3);
        assert_eq!(world.json("consumer unpin S c"), json!({"unpinned": "g"}));
        assert_eq!(world.json("consumer find S --pinned"), json!([]));
    }

    fn sub_leaves_out_rewrites_and_dumps(world) {
        world.fill(2);
        world.ok("pub s.b body -J -H K:v");
        let sub = |flags: &str| world.ok(&format!("sub s.> --all -T {flags}"));
        assert_eq!(sub("-I s.a --raw --count 1"), "body\n");
        assert_eq!(sub("--subjects-only --raw"), "s.a\ns.a\ns.b\n");
        let headers = sub("--headers-only --timestamp -I s.a");
        assert!(headers.contains(" @ 2") && headers.ends_with("\nK: v\n\n"), "{headers}");
        let line: Value = serde_json::from_str(&sub("--headers-only -t -I s.a --json")).unwrap();
        assert!(line["data"].is_null() && line["received"].is_string(), "{line}");
        assert_eq!(sub("--raw --translate '/usr/bin/tr 1o xO'"), "x\n2\nbOdy\n");
        world.ok("pub s.$(id);x 4 -J");
        assert_eq!(world.ok("stream get S 4 --raw --translate '/bin/echo {{Stream}} {{Subject}}'"), "S s.$(id);x\n\n");
        world.run("sub s.> --durable c --ack --translate /usr/bin/false").exits(1).says("ended with");
        assert_eq!(world.json("consumer info S c")["ack_floor"]["stream_seq"], 0);
        assert_eq!(sub("--dump out") + &sub("--dump out"), "");
        let dumped = std::fs::read_to_string(world.path("out/3.json")).unwrap();
        assert_eq!(dumped, world.ok("stream get S 3 --json"));
        assert_eq!(std::fs::read_dir(world.path("out")).unwrap().count(), 8);
        assert_eq!(sub("--dump -").matches("}\0").count(), 4);
    }

    fn a_queue_group_shares_messages(world) {
        let readers = [0, 1].map(|_| world.subscriber("sub q --queue g --raw --wait 3s"));
        world.ok("pub q {{Count}} --count 100");
        let counts = readers.map(|reader| reader.finish().exits(0).stdout.lines().count());
        assert_eq!(counts[0] + counts[1], 100);
    }

    fn events_tell_of_a_message_given_up_on(world) {
        world.fill(1);
        world.ok("consumer add S c --max-deliver 1");
        let watchers = ["--json", "--short"].map(|form| world.subscriber(&format!("events {form} --filter terminated --count 1")));
        world.ok("consumer next S c --term");
        let [json, short] = watchers.map(|watcher| watcher.finish().exits(0).stdout);
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["stream_seq"], 1);
        assert!(short.contains("] terminated ") && short.contains(" consumer=c"), "{short}");
    }

    fn long_lists_are_whole(world) {
        const COUNT: usize = 1100;
        let mut served = None;
        let address = match &world.server {
            Some(server) => server.address.clone(),
            None => {
                let port = crate::support::free_port();
                served.insert(world.spawn(&format!("serve --port {port}"))).wait_for_stdout(&port.to_string());
                format!("127.0.0.1:{port}")
            }
        };
        let mut socket = TcpStream::connect(address).unwrap();
        socket.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        socket.write_all(b"CONNECT {\"verbose\":false}\r\nSUB reply 1\r\n").unwrap();
        let mut lines = BufReader::new(socket.try_clone().unwrap()).lines().map(Result::unwrap);
        let mut call = |operation: String, body: Value| {
            let body = body.to_string();
            socket.write_all(format!("PUB $JS.API.{operation} reply {}\r\n{body}\r\n", body.len()).as_bytes()).unwrap();
            let answer = lines.find(|line| line.starts_with('{')).unwrap();
            assert!(!answer.contains("\"error\""), "{answer}");
        };
        let names: Vec<_> = (0..COUNT).map(|number| format!("N{number:04}")).collect();
        for name in &names {
            call(format!("STREAM.CREATE.{name}"), json!({"name": name, "storage": "memory", "max_consumers": COUNT}));
            let config = json!({"durable_name": name, "ack_policy": "explicit"});
            call(format!("CONSUMER.CREATE.N0000.{name}"), json!({"stream_name": "N0000", "config": config}));
        }
        for line in ["stream ls", "stream find", "consumer ls N0000"] {
            assert!(world.json(line) == json!(names), "{line}");
        }
        for line in ["stream report", "consumer report N0000"] {
            assert_eq!(world.json(line).as_array().unwrap().len(), COUNT, "{line}");
        }
        world.run("stream info N1099x").exits(3).says("did you mean N1099?");
    }
}

#[test]
#[ignore = "needs nats-server-2.9"]
fn the_everyday_commands_work_on_the_oldest_server() {
    streams_are_inspected_and_trimmed(&World::with_oldest_server());
    consumers_are_copied_edited_and_found(&World::with_oldest_server());
}

#[test]
#[ignore = "needs nats-server-2.9"]
fn what_the_oldest_server_lacks_names_the_version_needed() {
    let world = World::with_oldest_server();
    world.fill(1);
    world.ok("consumer add S c --filter s.a");
    let cases = [
        ("stream add T --subjects t --compression s2", "2.10"),
        ("stream add T --source '{name: S, subject_transforms: [{src: s.a, dest: b}]}'", "2.10"),
        ("stream add T --subjects t --allow-batch", "2.12"),
        ("stream edit S --allow-msg-ttl --max-msgs 5", "2.11"),
        ("consumer add S d --filter s.a --filter s.b", "2.10"),
        ("consumer edit S c --filter s.a --filter s.b", "2.10"),
        ("consumer pause S c 1h", "2.11"),
        ("consumer unpin S c g", "2.11"),
    ];
    for (line, version) in cases {
        world.run(line).exits(1).says(&format!("needs nats-server {version}")).says("version 2.9");
    }
    assert_eq!(
        (world.json("stream ls"), world.json("consumer ls S")),
        (json!(["S"]), json!(["c"]))
    );
    assert_eq!(world.json("stream info S")["config"]["max_msgs"], -1);
    assert_eq!(world.json("consumer info S c")["config"]["filter_subject"], "s.a");
}

#[test]
fn a_stream_with_very_many_deletions_is_read_for_its_gaps() {
    let world = World::local();
    world.ok("stream add S --subjects s.* --max-msgs-per-subject 1");
    world.ok("pub s.first x -J");
    world.ok("pub s.busy x -J --count 100002");
    world.run("stream gaps S").exits(2).says("--force");
    assert_eq!(world.json("stream gaps S -f")["gaps"], json!([{"first": 2, "last": 100_002}]));
}

#[test]
fn error_numbers_are_explained_and_server_commands_need_a_server() {
    let world = World::local();
    assert_eq!(world.json("errors lookup 10059")["description"], "There is no such stream");
    world.run("errors lookup 9").exits(3);
    assert!(world.ok("errors ls 'work queue'").contains("10099"));
    world.run("server ls").exits(2).says("need a nats-server");
}
