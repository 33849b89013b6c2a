use crate::support::World;

const CLEAN: &str = "subjects: [\"orders.>\"]\nretention: limits\nstorage: file\nmax_age: 7d\nmax_bytes: 2GiB\nmax_msgs: 1000000\ndiscard: old\n";

on_both_brokers! {
    fn a_file_means_the_same_however_it_was_saved(world) {
        world.write("clean", CLEAN);
        let config = world.json("stream add ORDERS --config clean")["config"].take();
        assert_eq!([&config["max_age"], &config["max_bytes"], &config["max_msgs"]], [604_800_000_000_000_u64, 2 << 30, 1_000_000]);
        let variants = [
            format!("\u{feff}# Orders\n\n{CLEAN}").replace('\n', "\r\n"),
            CLEAN.replace("file", "File").replace("1000000", "\"1000000\"").replace("[\"orders.>\"]", "orders.>"),
            "{\n\t\"subjects\": [\"orders.\\u003e\"],\n\t\"max_age\": 604800000000000, \"max_bytes\": \"2147483648\", \"max_msgs\": 1e6\n}".into(),
            world.ok("stream info ORDERS --json"),
        ];
        for variant in variants {
            world.write("variant", variant);
            world.run("stream add ORDERS --config variant").exits(0).says("unchanged");
        }
        assert_eq!(world.json("stream edit ORDERS --config clean --max-msgs 5")["config"]["max_msgs"], 5);
    }
}

#[test]
fn a_bad_file_names_its_line_and_cause() {
    let world = World::local();
    let cases = [
        (
            "# max_agee: 1\nsubjects: [a]\nmax_agee: 1d\n".into(),
            ["line 3", "did you mean max_age?"],
        ),
        ("name: S\nmirror:\n  nme: A\n".into(), ["line 3", "did you mean name?"]),
        ("replicas: 3\n".into(), ["line 1", "num_replicas"]),
        ("max_age: 60\n".into(), ["line 1", "write 60s"]),
        ("subjects: [a\n".into(), ["not valid YAML", "line"]),
        ("max_msgs: 1\nmax_msgs: 2\n".into(), ["duplicate", "line 2"]),
        (String::new(), ["bad", "expected"]),
        ("[".repeat(100_000), ["bad", "not valid"]),
        ("#".repeat(2 << 20), ["bad", "1 MiB"]),
    ];
    for (text, [first, second]) in cases {
        world.write("bad", text);
        world.run("stream add S --config bad").exits(2).says(first).says(second);
    }
    world.run("stream add S --config missing").exits(2).says("cannot read missing");
    assert!(!world.path(".local").exists());
}
