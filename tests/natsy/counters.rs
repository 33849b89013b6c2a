use serde_json::json;

use crate::support::{World, eventually_equal};

on_both_brokers! {
    fn a_counter_holds_an_integer_of_any_size(world) {
        world.ok("stream add C --subjects c.> --allow-counter");
        assert_eq!(world.ok("counter increment c.a"), "1\n");
        assert_eq!(world.ok("ctr i c.a 99999999999999999999999"), "100000000000000000000000\n");
        assert_eq!(world.ok("counter decr c.b 5"), "-5\n");
        assert_eq!(world.json("counter d c.b -7"), json!({"stream": "C", "subject": "c.b", "value": "2", "seq": 4}));
        assert_eq!(world.json("pub c.b '' -J -H Nats-Incr:+3")["val"], "5");
        assert_eq!(world.ok("pub c.b '' -J -H Nats-Incr:-1"), "Stored in Stream: C Sequence: 6 Counter Value: 4\n");

        assert_eq!(world.ok("counter get c.a"), "100000000000000000000000\n");
        let view = world.json("counter view c.b");
        assert_eq!((&view["value"], &view["increment"]), (&json!("4"), &json!("-1")));
        assert_eq!(world.ok("counter list c.*"), "c.a\nc.b\n");
        assert_eq!(world.json("counter ls c.b --stream C"), json!(["c.b"]));
    }

    fn an_id_is_counted_once(world) {
        world.ok("stream add C --subjects c --allow-counter --max-msgs-per-subject 1");
        world.ok("counter incr c 5 --id a");
        world.ok("counter incr c 1");
        let repeat = world.json("counter incr c 5 --id a");
        assert_eq!((&repeat["value"], &repeat["duplicate"]), (&json!("6"), &json!(true)));
    }

    fn exported_counters_are_refused_by_import_with_a_pointer_to_backups(world) {
        world.ok("stream add C --subjects c.> --allow-counter");
        world.ok("counter increment c.a 5");
        world.pipe(world.ok("stream export C"), "stream import C").exits(1).says("natsy backup stream");
        assert_eq!(world.messages_in("C"), 1);
    }

    fn a_view_shows_what_each_source_added(world) {
        for (name, amount) in [("eu", 2), ("us", 3)] {
            world.ok(&format!("stream add {name} --subjects {name} --allow-counter"));
            world.ok(&format!("counter incr {name} {amount}"));
        }
        let source = |name| json!({"name": name, "subject_transforms": [{"src": name, "dest": "all"}]});
        world.write("all.json", json!({"allow_msg_counter": true, "sources": [source("eu"), source("us")]}).to_string());
        world.ok("stream add ALL --config all.json");
        eventually_equal("5\n".into(), || world.run("counter get all --stream ALL").stdout);
        assert_eq!(world.json("counter view all --stream ALL")["sources"], json!({"eu": {"eu": "2"}, "us": {"us": "3"}}));
    }

    fn mistakes_with_counters_are_explained(world) {
        world.ok("stream add C --subjects c.> --allow-counter");
        world.ok("stream add PLAIN --subjects plain");
        world.run("counter get c.none").exits(3).says("there is no counter c.none");
        world.run("counter incr other").exits(3).says("no stream captures other");
        world.run("counter incr c.a 1.5").exits(2).says("not a whole number");
        world.run("counter incr plain").exits(1).says("--allow-counter");
        world.run("counter get plain").exits(2).says("does not hold counters");
        world.run("pub c.a text -J").exits(1).says("natsy counter increment");
        assert_eq!(world.json("counter ls --stream C"), json!([]));
    }
}
