//! What JetStream tutorials have people type on their first day.

use rustix::process::Signal;
use serde_json::json;

use crate::support::{World, eventually_equal};

fn sequences(output: &str) -> Vec<&str> {
    output
        .lines()
        .filter_map(|line| Some(line.strip_prefix("[#")?.split_once("] Received")?.0))
        .collect()
}

on_both_brokers! {
    fn a_subscriber_gets_only_what_it_missed(world) {
        world.ok("stream add events --subjects app.test.debug --storage file --retention limits --max-msgs=-1 --max-bytes=-1 --max-age=0");
        world.ok("pub app.test.debug hello");
        assert_eq!(world.ok("pub app.test.debug 'hello again' -J"), "Stored in Stream: events Sequence: 2\n");
        for _ in 0..2 {
            assert_eq!(world.ok("sub app.test.debug --all --raw -T"), "hello\nhello again\n");
        }
        world.ok("consumer add events reader --filter app.test.debug --ack explicit --deliver all");
        let reader = world.subscriber("sub app.test.debug --durable reader --ack");
        reader.wait_for_stdout("hello again");
        assert_eq!(sequences(&reader.stop(Signal::INT).exits(130).stdout), ["1", "2"]);

        let live = world.subscriber("sub app.test.debug --count 4 --raw");
        let all = world.subscriber("sub app.test.debug --all --count 6");
        world.ok("pub app.test.debug 'more {{Count}}' --count 4");
        assert_eq!(live.finish().exits(0).stdout, "more 1\nmore 2\nmore 3\nmore 4\n");
        assert_eq!(sequences(&all.finish().exits(0).stdout), ["1", "2", "3", "4", "5", "6"]);

        let reader = world.subscriber("sub app.test.debug --durable reader --ack");
        reader.wait_for_stdout("more 4");
        assert_eq!(sequences(&reader.stop(Signal::TERM).exits(143).stdout), ["3", "4", "5", "6"]);
    }

    fn streams_are_shaped_sourced_and_deduplicated(world) {
        world.ok("stream add ORDERS --subjects orders.> --subjects payments.charged");
        world.ok("stream add CACHE --subjects cache.> --storage memory --retention limits");
        world.run("stream add NEW --subjects orders.new").exits(6).says("orders.new overlaps orders.> of stream ORDERS");
        assert_eq!(world.json("stream info ORDERS")["config"]["duplicate_window"], 120_000_000_000_u64);
        assert_eq!(world.json("stream edit ORDERS --dedupe-window 5m")["config"]["duplicate_window"], 300_000_000_000_u64);
        let publish = "pub orders.created order-1 --id order-001";
        assert_eq!(world.ok(publish), "Stored in Stream: ORDERS Sequence: 1\n");
        assert_eq!(world.ok(publish), "Stored in Stream: ORDERS Sequence: 1 Duplicate: true\n");
        world.ok("stream add ORDERS_ANALYTICS --subjects analytics.> --sources ORDERS");
        world.write("dr.yaml", "name: ORDERS_DR\nmirror:\n  name: ORDERS\n");
        world.ok("stream add --config dr.yaml");
        world.ok("pub orders.created order-2 -J");
        for copy in ["ORDERS_ANALYTICS", "ORDERS_DR"] {
            eventually_equal("order-1\norder-2\n".into(), || world.ok(&format!("stream view {copy} --raw")));
        }
        assert_eq!(world.json("stream ls"), json!(["CACHE", "ORDERS", "ORDERS_ANALYTICS", "ORDERS_DR"]));
        assert!(world.ok("stream ls").contains("Messages"));
    }

    fn three_replicas_need_a_cluster(world) {
        let add = "stream add ORDERS --subjects orders.> --retention limits --storage file --max-age 30d --max-bytes 1G";
        let added = world.run(&format!("{add} --replicas 3"));
        if world.server.is_some() {
            added.exits(1).says("3 replicas need a cluster");
            world.ok(add);
            world.run("stream edit ORDERS --replicas 3").exits(1).says("lone server");
        } else {
            added.exits(0).says("keeps one copy");
            world.run("stream edit ORDERS --replicas 5").exits(0).says("keeps one copy");
        }
    }

    fn retention_drops_what_is_acknowledged_but_not_what_is_looked_at(world) {
        world.ok("stream add I --subjects i --retention interest");
        world.ok("stream add W --subjects w.* --retention work");
        for consumer in ["I one", "I two", "W only --filter w.*"] {
            world.ok(&format!("consumer add {consumer}"));
        }
        world.run("consumer add W rival --filter w.a").exits(6);
        for (stream, subject) in [("I", "i"), ("W", "w.a")] {
            world.ok(&format!("pub {subject} x -J"));
            assert_eq!(world.ok(&format!("sub {subject} --all --raw -T")), "x\n");
            assert_eq!(world.messages_in(stream), 1);
        }
        world.ok("consumer next I one");
        assert_eq!(world.messages_in("I"), 1);
        world.ok("consumer next I two");
        world.ok("consumer next W only");
        eventually_equal(0, || world.messages_in("I") + world.messages_in("W"));
    }

    fn a_crashed_workers_messages_come_again(world) {
        world.ok("streams add ORDERS --subjects orders.> --retention limits --storage file");
        world.ok("consumers add ORDERS processor --ack explicit --ack-wait 1m --max-deliver 2");
        world.ok("pub orders.created 'order {{Count}}' -J --count 3");
        let worker = world.subscriber("sub orders.> --durable processor");
        worker.wait_for_stdout("order 3");
        worker.stop(Signal::KILL).says("will come again after 1m");
        let info = world.json("consumer info ORDERS processor");
        assert_eq!([&info["delivered"]["stream_seq"], &info["ack_floor"]["stream_seq"], &info["num_ack_pending"]], [3, 0, 3]);
        // Only now, since a worker that outlived the ack wait would use up the second deliveries.
        world.ok("consumer edit ORDERS processor --ack-wait 1s");
        let again = world.ok("sub orders.> --durable processor --wait 2500ms");
        assert_eq!(sequences(&again), ["1", "2", "3"]);
        assert_eq!(world.ok("sub orders.> --durable other --ack --raw -T"), "order 1\norder 2\norder 3\n");
    }

    fn a_consumer_remembers_its_reader(world) {
        world.ok("stream add hello --subjects hello");
        world.pipe(crate::support::numbers(0..=9), "pub hello -J --lines").exits(0);
        world.ok("consumer add hello hello");
        let read = |turns: u32| -> String {
            let nak = |turn| if turn % 3 == 0 { "--nak" } else { "" };
            (1..=turns).map(|turn| world.ok(&format!("consumer next hello hello --raw {}", nak(turn))).replace('\n', "")).collect()
        };
        assert_eq!(read(10), "0122344566");
        assert!(world.ok("consumer info hello hello").contains("everything up to sequence 7"));
        assert_eq!(read(4), "7899");
        world.run("consumer next hello hello --timeout 1s").exits(4).says("no message came");
        world.ok("consumer reset hello hello --to start -f");
        assert_eq!(read(2), "01");
    }
}

#[test]
fn the_local_demo_ends_with_the_four_missed_messages() {
    let world = World::local();
    let shown = world.ok("demo");
    assert_eq!(sequences(shown.rsplit("--durable reader").next().unwrap()), ["3", "4", "5", "6"]);
    assert!(!world.path(".local").exists());
}
