//! Decoding, filtering, encoding and delimiting bodies.

use std::path::Path;
use std::process::Command;

use rustix::process::Signal;
use serde_json::json;

use crate::support::{Running, Terminal, World, eventually_equal, numbers};

const SHOP: &str = "syntax = \"proto3\";\npackage shop;\n\
    message Order { uint64 id = 1; string item_name = 2; }\nmessage Receipt { uint64 number = 1; }\n";
const ORDER: &str = "--proto shop.proto --proto-type shop.Order";
const ENDLESS: &str = "--jq 'if . == 3 then until(false; .) end'";

/// Stores one message in stream S, and gives its sequence.
fn store(world: &World, body: impl AsRef<[u8]>, flags: &str) -> u64 {
    let ack = world.pipe(body, &format!("pub s.a -J --json {flags}")).exits(0).stdout;
    serde_json::from_str::<serde_json::Value>(&ack).unwrap()["seq"].as_u64().unwrap()
}

on_both_brokers! {
    fn every_reader_decodes_and_filters(world) {
        world.ok("stream add S --subjects s.>");
        world.pipe("{\"n\":1}\n{\"n\":2}\n{\"n\":3}", "pub s.a --lines -J --encode msgpack,gzip -H Region:eu").exits(0);
        world.ok("consumer add S next");
        let flags = "--raw --decode auto --jq 'select(.n == 2) | [.n, $subject, $headers.Region[0], $seq]'";
        for command in ["sub s.> --all -T", "sub s.> --all --count 1", "sub s.> --durable d --ack -T", "consumer next S next", "stream get S 2", "stream view S", "stream search S"] {
            assert_eq!(world.ok(&format!("{command} {flags}")), "[2,\"s.a\",\"eu\",2]\n", "{command}");
        }
        for (consumer, floor) in [("d", 3), ("next", 2)] {
            assert_eq!(world.json(&format!("consumer info S {consumer}"))["ack_floor"]["stream_seq"], floor);
        }
        assert_eq!(world.ok("stream search S '\"n\":[13]' --decode gzip,msgpack --jq '.n, -.n' --raw"), "1\n-1\n3\n-3\n");
        world.run("stream search S --decode auto --jq 'select(.n > 3)'").exits(3);
        assert!(world.ok("stream get S 1 --decode auto").ends_with("Region: eu\n\n{\"n\":1}\n\n"));

        let live = world.subscriber("sub live --count 1 --raw --jq 'select(. > 1) | [., $seq]'");
        world.ok("pub live {{Count}} --count 2");
        assert_eq!(live.finish().exits(0).stdout, "[2,null]\n");
    }

    fn a_decoded_export_can_be_imported_and_its_headers_are_true(world) {
        world.ok("stream add S --subjects s.>");
        let body = "{\"id\":123456789012345678901234567890}";
        store(world, body, "--encode cbor,gzip");
        store(world, "null", "--encode cbor");
        let exported = world.run("stream export S --decode auto --jq values").exits(0).says("Exported 1 message ").stdout;
        let start = format!(r#"{{"subject":"s.a","data":{body},"headers":{{"Content-Type":["application/json"]}},"stream":"S","seq":1,"#);
        assert!(exported.starts_with(&start), "{exported}");
        world.pipe(exported, "pub --jsonl -J").exits(0);
        assert_eq!(world.ok("stream get S 3 --decode auto --raw"), format!("{body}\n"));
    }

    fn values_and_dead_letters_are_decoded(world) {
        world.ok("kv add B");
        world.pipe(b"\xa1\x61n\x01", "kv put B a").exits(0);
        world.pipe(b"\xa1\x61n\x02", "kv put B b").exits(0);
        assert_eq!(world.ok("kv get B a --decode cbor --raw"), "{\"n\":1}");
        assert_eq!(world.ok("kv get B b --decode cbor --jq '.n, $seq' --raw --delimiter ,"), "2,2,");
        assert_eq!(world.json("kv get B a --decode cbor")["value"], json!({"n": 1}));
        world.run("kv get B a --decode json").exits(1).says("message 1 of stream KV_B does not decode as JSON");
        let watch = world.spawn("kv watch B --decode cbor --jq 'select(.n > 1)' --count 2");
        watch.wait_for_stdout("PUT B > b: {\"n\":2}\n");
        world.ok("kv del B a -f");
        let watched = watch.finish().exits(0).stdout;
        assert!(watched.ends_with("DELETE B > a\n") && watched.lines().count() == 2, "{watched}");
        assert_eq!(world.ok("kv watch B --decode cbor --jq .n --raw --count 1"), "2\n");
        assert_eq!(world.json("kv watch B b --decode cbor --count 1")["value"], json!({"n": 2}));

        world.ok("stream add S --subjects s.>");
        world.ok("stream add DEAD --subjects dead");
        world.pipe("[1]\n[2]", "pub s.a --lines -J --encode msgpack").exits(0);
        world.ok("work S w -T --attempts 1 --dead-letter dead -- /bin/false");
        assert!(world.ok("dlq ls DEAD").contains("(binary) 91 01"));
        let letters = world.json("dlq ls DEAD --decode auto --jq 'select(. == [2])'");
        assert_eq!((letters[0]["preview"].as_str(), letters.as_array().unwrap().len()), (Some("[2]"), 1));
    }

    fn a_request_is_encoded_and_its_reply_decoded(world) {
        world.write("shop.proto", SHOP);
        let responder = world.spawn("reply echo --echo");
        responder.wait_for_stderr("echo");
        let request = "request echo '{\"id\": 7, \"itemName\": \"pen\"}' --raw";
        assert_eq!(world.ok(&format!("{request} {ORDER}")), "{\"id\":7,\"item_name\":\"pen\"}\n");
        assert_eq!(world.ok(&format!("{request} {ORDER} --decode hex")), "0807120370656e\n");
        let other = world.run(&format!("{request} {ORDER} --reply-proto-type shop.Receipt")).exits(0);
        assert_eq!(other.says("field 2, which shop.Receipt does not have").stdout, "{\"number\":7}\n");
        assert_eq!(world.ok(&format!("{request} --encode cbor --decode cbor --jq .itemName --delimiter ''")), "pen");
        world.run(&format!("{request} --decode msgpack")).exits(1).says("does not decode as MessagePack");
    }

    fn a_body_that_does_not_decode_is_never_acknowledged_in_silence(world) {
        world.ok("stream add S --subjects s.>");
        world.pipe("1\n2\n{oops\n4\n\"five\"\n6", "pub s.a --lines -J").exits(0);
        let read = "sub s.> --durable d --ack -T --raw --jq '. + 1'";
        let stopped = world.run(read).exits(1).says("message 3 of stream S does not decode as JSON");
        assert_eq!(stopped.says("--skip-undecodable").stdout, "2\n3\n");
        world.run("consumer next S d --decode json").exits(1).says("message 3 of");
        // A server may not have delivered the last ones by the time the reader stopped.
        let info = world.json("consumer info S d");
        let left: u64 = ["num_ack_pending", "num_pending"].iter().map(|it| info[it].as_u64().unwrap()).sum();
        assert_eq!(left, 4);
        let rest = world.run(&format!("{read} --skip-undecodable")).exits(0);
        let rest = rest.says("Skipping message 3 of").says("message 5 of stream S, which failed in --jq");
        assert_eq!(rest.says("Skipped 2 undecodable messages").stdout, "5\n7\n");
        assert_eq!(world.json("consumer info S d")["num_ack_pending"], 0);
    }

    fn a_body_that_does_not_decode_uses_up_no_deliveries_of_those_behind_it(world) {
        world.ok("stream add S --subjects s");
        world.pipe("1\nbad\n3\n4", "pub s --lines -J").exits(0);
        world.ok("consumer add S c --max-deliver 2");
        let read = "sub --stream S --durable c --ack -T --raw --jq .";
        assert_eq!(world.run(read).exits(1).stdout, "1\n");
        world.run(read).exits(1).says("delivery limit with 1 message left unhandled, from sequence 2");
        assert_eq!(world.ok(read), "3\n4\n");

        world.ok("consumer add S n");
        world.run("consumer next S n --nak --jq empty").exits(0).says("Message 1 is passed over");
    }

    fn each_result_of_a_message_with_an_id_can_be_stored_again(world) {
        world.ok("stream add S --subjects s");
        world.ok("pub s [1,2,3] --id k");
        let lines = world.ok("stream export S --jq .[]");
        world.ok("stream rm S -f");
        world.ok("stream add S --subjects s");
        world.pipe(&lines, "stream import S").exits(0);
        world.pipe(&lines, "stream import S").exits(0);
        assert_eq!(world.ok("stream view S --raw"), numbers(1..=3));
    }

    fn ctrl_c_ends_an_endless_filter_and_its_message_comes_again(world) {
        world.fill(5);
        let reader = world.spawn(&format!("sub s.> --durable d --ack --raw {ENDLESS}"));
        reader.wait_for_stdout("1\n2\n");
        reader.stop(Signal::INT).exits(130);
        assert_eq!(world.ok("sub s.> --durable d --ack --raw -T"), numbers(3..=5));

        world.ok("stream add OUT --subjects out");
        let worker = world.spawn(&format!("work S w --publish out {ENDLESS}"));
        eventually_equal(2, || world.messages_in("OUT"));
        worker.stop(Signal::INT).exits(130).says("2 done");
    }

    fn a_delimiter_follows_each_raw_body(world) {
        world.fill(2);
        for command in ["sub s.> --all -T", "stream view S", "stream search S ."] {
            assert_eq!(world.ok(&format!(r"{command} --raw --delimiter '\0'")), "1\x002\x00");
        }
        assert_eq!(world.ok("stream get S 1 --raw --delimiter ''"), "1");
        world.ok("consumer add S c");
        assert_eq!(world.ok(r"consumer next S c --count 2 --raw --delimiter '--\n'"), "1--\n2--\n");
        for refused in ["--delimiter ,", r"--raw --delimiter \q", "--raw --delimiter , --json"] {
            world.run(&format!("stream get S 1 {refused}")).exits(2);
        }
    }

    fn a_terminal_shows_binary_bodies_as_hex_and_the_dashboard_decodes(world) {
        world.ok("stream add S --subjects s.>");
        store(world, format!("{{\"note\":\"{}\"}}", "x".repeat(200)), "--encode msgpack");
        store(world, "not that", "");
        let screen = Terminal::start(world.command("stream get S 1")).exits(0);
        assert!(screen.contains("0000  81 a4 6e 6f 74 65 d9 c8 78 78 78 78 78 78 78 78  ..note..xxxxxxxx"), "{screen}");
        assert!(screen.contains("64 B of 208 B; try --decode") && !screen.contains("0040"), "{screen}");

        let mut top = Terminal::start(world.command("top --decode msgpack --jq '{size: .note | length}'"));
        top.shows("Streams: 1");
        top.press("\r");
        top.shows("{\"size\":200}");
        top.shows("(does not decode as Mes");
        top.press("q");
        top.exits(0);
    }
}

#[test]
fn bad_bodies_are_refused_with_their_cause() {
    let world = &World::local();
    world.ok("stream add S --subjects s.>");
    world.write("shop.proto", SHOP);
    world.write("old.proto", "message Old { required int32 id = 1; }");
    let nested = |opener: u8| vec![opener; 100_000];
    let cases: [(&str, Vec<u8>, &str); 19] = [
        ("--decode json", b"".into(), "it is empty"),
        ("--decode json", b"{} {}".into(), "trailing characters"),
        ("--decode json", b"[NaN]".into(), "expected value"),
        ("--decode json", [nested(b'['), nested(b']')].concat(), "more than 128 levels"),
        ("--decode json", nested(b'7'), "more than 10,000 digits"),
        ("--decode msgpack", b"\x01\x02".into(), "1 byte after its value"),
        ("--decode msgpack", b"\xc1".into(), "never uses"),
        ("--decode msgpack", b"\xdd\xff\xff\xff\xff\x01".into(), "ends too soon"),
        ("--decode msgpack", b"\x82\x01\x01\xa11\x02".into(), "the key \"1\" twice"),
        ("--decode msgpack", nested(0x91), "more than 128 levels"),
        ("--decode msgpack", [vec![0x81; 60], vec![1; 61]].concat(), "a key of more than"),
        ("--decode cbor", b"\x01\x02\x03".into(), "2 bytes after its value"),
        ("--decode cbor", b"\x5b\xff\xff\xff\xff\xff\xff\xff\xff".into(), "ends too soon"),
        ("--decode cbor", b"\x61\xff".into(), "not UTF-8"),
        ("--decode cbor", nested(0xc6), "more than 128 levels"),
        ("--decode gzip", b"".into(), "does not decode as gzip"),
        ("--decode gzip", b"plain text, not gzip".into(), "does not decode as gzip"),
        (ORDER, b"\x12\x05ab".into(), "does not decode as shop.Order"),
        ("--proto old.proto --proto-type Old", b"".into(), "required field Old.id"),
    ];
    for (flags, body, cause) in cases {
        let seq = store(world, body, "");
        let refused = world.run(&format!("stream get S {seq} {flags}")).exits(1);
        assert_eq!(refused.says(&format!("message {seq} of")).says(cause).stdout, "");
    }
}

#[test]
fn decompression_stops_at_its_limit() {
    let world = &World::local();
    world.ok("stream add S --subjects s.>");
    store(world, vec![b' '; 1 << 20], "--encode gzip");
    let member = world.ok("stream get S 1 --decode hex --raw");
    let whole = store(world, member.repeat(64), "--encode hex");
    assert_eq!(
        world.ok(&format!("stream get S {whole} --decode gzip,text --jq utf8bytelength --raw")),
        "67108864\n"
    );
    let over = store(world, member.repeat(65), "--encode hex");
    world.run(&format!("stream get S {over} --decode gzip")).exits(1).says("more than 64 MiB");
}

#[test]
fn auto_goes_by_the_headers_and_never_guesses() {
    let world = &World::local();
    world.ok("stream add S --subjects s.>");
    world.write("shop.proto", SHOP);
    let shown = |seq: u64, flags: &str| {
        world.run(&format!("stream get S {seq} --raw --decode auto {flags}"))
    };
    assert_eq!(shown(store(world, "{ \"a\": 1 }", ""), "").stdout, "{ \"a\": 1 }\n");
    assert_eq!(
        shown(store(world, "{ \"a\": 1.10 }", "-H content-type:Application/Problem+JSON"), "")
            .stdout,
        "{\"a\":1.10}\n"
    );
    assert_eq!(
        shown(store(world, "12", "-H Content-Type:text/plain"), "--jq type").stdout,
        "string\n"
    );
    shown(store(world, "x", "-H Content-Encoding:br"), "").exits(1).says("\"br\"");
    let order = store(world, "{\"id\":1}", &format!("{ORDER} --encode gzip"));
    shown(order, "").exits(1).says("needs --proto");
    assert_eq!(shown(order, &format!("{ORDER} --jq .id")).stdout, "1\n");
    let labelled = store(world, "1", "--encode cbor -H content-type:application/senml+cbor");
    assert_eq!(
        world.json(&format!("stream get S {labelled}"))["headers"],
        json!({"content-type": ["application/senml+cbor"]})
    );
}

#[test]
fn a_filter_past_a_limit_fails_its_message_and_no_more() {
    let world = &World::local();
    world.fill(2);
    for (filter, cause) in [
        ("def f: 1 + f; f", "recurses too deeply"),
        ("def f: try f catch f; f", "recurses too deeply"),
        ("def f: .[f]; path(f)", "recurses too deeply"),
        ("def f: f; f |= 1", "may recurse without end"),
        ("def f: f; f", "may recurse without end"),
        ("def f: [.] | f; f", "may recurse without end"),
        ("repeat(1)", "more than 1,000,000 results"),
        ("\"x\" * 1000000 | repeat(.)", "more than 64 MiB"),
        ("\"x\" * 100000000000000", "repeated string"),
        ("{a: \"x\"} | .a *= 100000000000000", "repeated string"),
        ("[repeat(\"x\" * 1000000)]", "more than 256 MiB of memory"),
        ("reduce range(200) as $i (1; [.])", "more than 128 levels"),
        ("\"[\" * 1000000 | fromjson", "more than 128 levels"),
        ("null | setpath([range(2000) | 0]; 1)", "more than 1000 steps"),
        ("[range(100) | null] | .[][3999999] = 1", "more than 256 MiB of memory"),
        ("\"a\" * 5000000 | gsub(\"a\"; \"b\")", "more than 256 MiB of memory"),
        ("[1, 2] | .[:1] = null", "anything but an array"),
        ("[[1]] | @csv", "cannot hold an array"),
        ("halt_error", "halted"),
    ] {
        let outcome = world.run(&format!(
            "stream view S --raw --skip-undecodable --jq 'if . == 1 then {filter} end'"
        ));
        assert_eq!(outcome.exits(0).says(cause).says("Skipped 1 ").stdout, "2\n", "{filter}");
    }
}

#[test]
fn filters_give_what_jq_gives() {
    let world = &World::local();
    world.fill(1);
    for (filter, expected) in [
        (
            "def fact: if . < 2 then 1 else . * (. - 1 | fact) end; 25 | fact",
            "15511210043330985984000000",
        ),
        (
            "def first_of: .[0]; [[1, 2]] | (first_of | first_of) *= 5 | ., path(first_of)",
            "[[5,2]]\n[0]",
        ),
        (
            "[1, 2, 3, 4, 5] | del(.[0, 1]), del(.[-1], .[-2]), del(.[1:3], .[9])",
            "[3,4,5]\n[1,2,3]\n[1,4,5]",
        ),
        ("{a: 1, b: 2, c: {d: 3}} | del(.a, .x.y, .c.d)", r#"{"b":2,"c":{}}"#),
        ("{} | .a.b = . | .n.x += 2 | .l[1] |= 7", r#"{"a":{"b":{}},"n":{"x":2},"l":[null,7]}"#),
        (
            "[1, 2, 3, 4] | .[1:3] = [9], (.[:-1] |= empty), (.[2:][0] += 1)",
            "[1,9,4]\n[4]\n[1,2,4,4]",
        ),
        (r#""ac" | scan("(a)(b)?(c)"), scan("(x)?c")"#, "[\"a\",null,\"c\"]\n[null]"),
        ("{} | (.a.b | values) |= 1", "{}"),
        ("[1, 2, 3] | (.[] | select(. < 3)) |= empty", "[3]"),
        ("[range(50000)] | .[] += 1 | add", "1250025000"),
        ("10 / 2, 1.5 * 2, pow(2; 10), 250.5 % 7, 1 / 4, [7, 8][4 / 4]", "5\n3\n1024\n5\n0.25\n8"),
        ("try (1 / 0) catch 0, ([7, null, true] | join(\"-\"))", "0\n7--true"),
        (
            r#""Zoë Ann" | capture("(?<a>\\w+) (?<b>x)?"), test("ZOË"; "i"), match("A").offset"#,
            "{\"a\":\"Zoë\",\"b\":null}\ntrue\n4",
        ),
        (
            r#""a1é2" | gsub("[0-9]"; "-"), [scan("[0-9]")], [splits("1")]"#,
            "a-é-\n[\"1\",\"2\"]\n[\"a\",\"é2\"]",
        ),
        (
            r#"([{name: "a", value: 1}] | from_entries), ("YQ" | @base64d), (null | ltrimstr("a"))"#,
            "{\"a\":1}\na\nnull",
        ),
        ("[range(3)] | map(. * 2) | add, \"ab\" * 2", "6\nabab"),
        ("[1, \"a\\\"b\", null, false] | @csv", "1,\"a\"\"b\",,false"),
        ("[\"a\\tb\\\\\", null, 2] | @tsv", "a\\tb\\\\\t\t2"),
        (
            "IN(1, 2), (\"1.50\" | tonumber), (0 | todate), halt, 9",
            "true\n1.50\n1970-01-01T00:00:00Z",
        ),
    ] {
        assert_eq!(
            world.ok(&format!("stream get S 1 --raw --jq '{filter}'")),
            format!("{expected}\n")
        );
    }
}

#[test]
fn bad_flags_and_bodies_are_refused_before_anything_is_sent() {
    let world = &World::local();
    world.ok("stream add S --subjects s.>");
    world.write("shop.proto", format!("\u{feff}{}", SHOP.replace('\n', "\r\n")));
    world.write("broken.proto", "syntax = \"proto3\";\nmessage A { int32 = 1; }");
    world.write(
        "importer.proto",
        "syntax = \"proto3\";\nimport \"b.proto\";\nmessage A { B b = 1; }",
    );
    world.write("vendor/b.proto", "syntax = \"proto3\";\nmessage B {}");
    for (line, cause) in [
        ("sub s.> --durable d --jq .a[", "expected closing bracket"),
        ("sub s.> --durable d --jq nope(1)", "nope/1 is not defined"),
        ("sub s.> --jq $sequence", "there are $subject"),
        ("sub s.> --decode json,cbor", "one format"),
        ("sub s.> --decode cbor --proto shop.proto", "two formats"),
        ("sub s.> --skip-undecodable", "--decode"),
        ("sub s.> --jq . --translate cat", "cannot be used with"),
        ("sub s.> --proto shop.proto", "shop.Order, shop.Receipt"),
        ("sub s.> --proto shop.proto --proto-type shop.Ordre", "did you mean shop.Order?"),
        ("sub s.> --proto broken.proto --proto-type A", "broken.proto:2:"),
        ("sub s.> --proto importer.proto --proto-type A", "--proto-path"),
        ("pub s.a {oops --encode cbor", "not valid JSON"),
        ("pub s.a 18446744073709551616 --encode msgpack", "more than 64 bits"),
        ("pub s.a abc --encode hex", "odd number"),
        (&format!("pub s.a {{\"nope\":1}} {ORDER}"), "nope"),
        (&format!("pub s.a {{\"id\":1.5}} {ORDER}"), "cannot send the body as shop.Order"),
    ] {
        world.run(line).exits(2).says(cause);
    }
    assert_eq!((world.messages_in("S"), world.json("consumer ls S")), (0, json!([])));
    world.ok("pub s.a {\"b\":{}} --proto importer.proto --proto-type A --proto-path vendor");
}

#[test]
#[ignore = "needs Python with msgpack, cbor2 and grpcio-tools"]
fn bodies_from_python_libraries_decode_to_their_values() {
    let (world, mut python) = (World::local(), Command::new("python3"));
    python.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/clients/formats.py"));
    python.arg(env!("CARGO_BIN_EXE_natsy")).current_dir(world.path("")).env_clear();
    python.env("HOME", world.path("")).envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    assert_eq!(Running::start(python).finish().exits(0).stdout, "done\n");
}

#[test]
fn protobuf_maps_are_in_order_at_any_depth() {
    let world = &World::local();
    world.ok("stream add S --subjects s");
    world.write(
        "m.proto",
        "syntax = 'proto3'; import 'google/protobuf/any.proto';
        message M { map<string, M> map = 1; repeated M list = 2; google.protobuf.Any any = 3; }",
    );
    let map = r#""map":{"h":{},"g":{},"f":{},"e":{},"d":{},"c":{},"b":{},"a":{}}"#;
    let flags = "--proto m.proto --proto-type M";
    let any = format!(r#""any":{{"@type":"type.googleapis.com/M",{map}}}"#);
    let body = format!(r#"{{"map":{{"k":{{{map}}}}},"list":[{{{map}}}],{any}}}"#);
    world.pipe(body, &format!("pub s -J {flags}")).exits(0);
    let filter = ".map.k, .list[0], .any | .map | keys_unsorted | add";
    let printed = world.ok(&format!("stream get S 1 --raw {flags} --jq '{filter}'"));
    assert_eq!(printed, "abcdefgh\n".repeat(3));
    world.pipe(r#"{"list":[{"map":3}]}"#, &format!("pub s {flags}")).exits(2).says("list[0].map");
}

/// A filter that defines a function takes no short cut. Each body is got by itself, since the first
/// that is unusual sends the rest of its batch the long way.
#[test]
fn the_short_cut_for_plain_filters_changes_no_result() {
    let world = &World::local();
    world.ok("stream add S --subjects s");
    let bodies = r#"{"a":1,"b":{"c":"x","d":[1, {"e":2}]},"k":"é","z":2.50}
{ "z" : -0 , "\u0061" : 2, "b":{"c":null,"c":1E3}, "a":3, "k":"\u00e9\/\n" }
{"b":[1,2],"a":{"a":1},"z":100000000000000000000}
{"b":null,"a":1e999,"z":false}
null
{"a":1,"z":nope}
{"a":1,"unread":"\ud800"}
{"a":1} 2"#;
    world.pipe(bodies, "pub s --lines -J").exits(0);
    for filter in [
        ".",
        ".k",
        ".b.c",
        ".z",
        "{a, k, x: {c: .b.c, b}, n: null}",
        "{a: 1, a: .z}",
        ".a | .a",
        "select(.a == 1)",
        r#"select(.k == "é" or .a > 2 and .z) | .b"#,
        "select(.a % 2 == 1) | .a * 1.5",
        ".z // 7",
        ".a / .z",
        ".a + 1",
        r#".k + "s""#,
    ] {
        for seq in 1..=bodies.lines().count() {
            let [short, long] = ["", "def f: .; f | "].map(|start| {
                let outcome =
                    world.run(&format!("stream get S {seq} --raw --jq '{start}{filter}'"));
                (outcome.code, outcome.stdout, outcome.stderr)
            });
            assert_eq!(short, long, "{filter} on message {seq}");
            assert!(seq > 1 || short.0 == Some(0) || filter == ".a | .a", "{filter}: {short:?}");
        }
    }
}
