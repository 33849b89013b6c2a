use serde_json::json;

use crate::support::World;

const FAIL_ALL: &str =
    "work S w -T --attempts 1 --dead-letter dead.s -- /bin/sh -c 'echo oops >&2; exit 3'";

on_both_brokers! {
    fn letters_are_listed_and_sent_back_within_the_dedupe_window(world) {
        world.ok("stream add S --subjects s.>");
        world.ok("stream add DEAD --subjects dead.>");
        assert_eq!(world.json("dlq ls DEAD"), json!([]));
        world.ok("pub s.a job{{Count}} --id id{{Count}} -H Colour:red --count 3");
        world.ok(FAIL_ALL);
        let listed = world.json("dlq ls DEAD");
        assert_eq!(listed, world.json("dlq ls S"));
        assert_eq!(listed.as_array().unwrap().len(), 3);
        let origin = &listed[1]["origin"];
        assert_eq!(json!([origin["stream"], origin["seq"], origin["status"], origin["stderr"]]), json!(["S", 2, "exit 3", "oops"]));
        assert!(world.ok("dlq ls DEAD").contains("job2"));

        assert_eq!(world.json("dlq retry DEAD --seq 2"), json!({"retried": 1}));
        world.run("dlq retry DEAD --seq 2").exits(3).says("no dead letter 2");
        world.run(FAIL_ALL).exits(0).says("1 dead-lettered");
        assert_eq!(world.json("dlq retry S"), json!({"retried": 3}));
        assert_eq!(world.messages_in("DEAD"), 0);
        let show = "work S w -T -- /bin/sh -c 'echo $(cat) $NATS_HEADER_NATS_MSG_ID $NATS_HEADER_COLOUR'";
        assert_eq!(world.ok(show), "job1 id1 red\njob3 id3 red\njob2 id2 red\n");
    }

    fn a_letter_that_cannot_go_back_is_kept(world) {
        world.fill(1);
        world.ok("stream add DEAD --subjects dead.>");
        world.ok(FAIL_ALL);
        world.ok("stream rm S -f");
        world.run("dlq retry DEAD").exits(3).says("is kept");
        assert_eq!(world.messages_in("DEAD"), 1);
    }

    fn a_message_is_not_terminated_unless_its_letter_is_stored(world) {
        world.ok("stream add S --subjects s.> --retention workqueue");
        world.ok("stream add DEAD --subjects dead.> --max-msg-size 10");
        world.ok("pub s.a job -J");
        world.run(FAIL_ALL).exits(1).says("stays in its stream");
        assert_eq!(world.messages_in("S"), 1);
    }

    fn collect_keeps_what_another_program_gives_up_on(world) {
        world.fill(3);
        world.ok("stream add DEAD --subjects dead.>");
        world.ok("consumer add S c --max-deliver 1");
        world.run("dlq collect S c --to s.dead").exits(6);
        let collector = world.spawn("dlq collect S c --to dead.c --count 2");
        collector.wait_for_stderr("Collecting");
        world.ok("consumer next S c --term");
        collector.wait_for_stdout("Message 1");
        for verdict in ["--nak", "--ack"] {
            world.ok(&format!("consumer next S c {verdict}"));
        }
        collector.finish().exits(0);
        let listed = world.json("dlq ls DEAD");
        let causes = [0, 1].map(|at| json!([listed[at]["preview"], listed[at]["origin"]["status"]]));
        assert_eq!(causes, [json!(["1", "terminated"]), json!(["2", "max deliveries"])]);
    }
}
