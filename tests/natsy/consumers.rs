use serde_json::json;

use crate::support::{World, eventually_equal, numbers};

on_both_brokers! {
    fn add_is_safe_to_repeat(world) {
        world.fill(1);
        let settings = ["", "--ack none", "--deliver 1h", "--filter s.a,s.b", "--backoff linear", "--target out --flow-control", "--max-pending 0"];
        for (name, flags) in settings.iter().enumerate() {
            let add = format!("consumer add S c{name} {flags}");
            world.run(&add).exits(0).says("created");
            world.run(&add).exits(0).says("unchanged");
        }
        world.run("consumer add S c0 --wait 30s --pull").exits(0).says("unchanged");
        world.run("consumer add S c0 --wait 1m").exits(6).says("ack_wait: 30s -> 1m");
        assert_eq!(world.json("consumer info S c6")["config"]["max_ack_pending"], -1);
        world.write("c.json", world.ok("consumer info S c4 --json"));
        world.run("consumer add S --config c.json").exits(0).says("unchanged");
    }

    fn reset_moves_a_consumer_or_offers_again(world) {
        world.fill(5);
        world.ok("consumer add S c --deliver all");
        assert_eq!(world.ok("consumer next S c --raw --count 2 --term"), numbers(1..=2));
        assert_eq!(world.ok("consumer next S c --raw --no-ack"), "3\n");
        for (flags, next) in [("", "3\n"), ("--to 5", "5\n"), ("--sequence 2", "2\n"), ("--to 1h", "1\n")] {
            world.ok(&format!("consumer reset S c -f {flags}"));
            assert_eq!(world.ok("consumer next S c --raw"), next, "{flags}");
        }
        assert_eq!(world.json("consumer reset S c -f --to end")["num_pending"], 0);
        world.run("consumer reset S d -f").exits(3);
    }

    fn an_ephemeral_consumer_goes_away(world) {
        world.fill(1);
        let added = world.json("consumer add S --ephemeral --inactive-threshold 200ms");
        assert!(added["config"]["durable_name"].is_null());
        eventually_equal(json!([]), || world.json("consumer ls S"));
    }

    fn a_push_consumer_is_read_by_sub(world) {
        world.fill(3000);
        world.ok("consumer add S c --target out --flow-control");
        world.run("consumer next S c").exits(2).says("pushes");
        assert_eq!(world.ok("sub --durable c --ack --raw -T"), numbers(1..=3000));
        assert_eq!(world.json("consumer info S c")["ack_floor"]["stream_seq"], 3000);
    }
}
