use rustix::process::Signal;
use serde_json::json;

use crate::support::{Running, World};

fn responder(world: &World, arguments: &str) -> Running {
    let running = world.spawn(&format!("reply {arguments}"));
    running.wait_for_stderr("Listening");
    running
}

on_both_brokers! {
    fn a_request_gets_a_fixed_reply_or_an_echo(world) {
        let fixed = responder(world, "a 'answer {{Count}}' --count 2");
        assert_eq!(world.ok("request a q{{Count}} --count 2 --raw"), "answer 1\nanswer 2\n");
        assert!(fixed.finish().exits(0).stdout.contains("\nq2\n"));
        let echo = responder(world, "b.* --echo -H From:me");
        let reply = world.json("request b.c hello -H Id:7");
        assert_eq!((&reply["data"], &reply["headers"]), (&json!("hello"), &json!({"From": ["me"], "Id": ["7"]})));
        assert_eq!(world.pipe("piped", "request b.c -r").exits(0).stdout, "piped\n");
        echo.stop(Signal::TERM).exits(143);
    }

    fn no_responders_and_silence_exit_4(world) {
        world.run("request a x").exits(4).says("no responders");
        let _listener = world.subscriber("sub a");
        world.run("request a x --timeout 1s").exits(4).says("within 1s");
        world.run("request a.* x").exits(2);
    }

    fn a_group_answers_once_and_several_groups_each(world) {
        let _responders = ["a one", "a one", "a one --queue other"].map(|it| responder(world, it));
        assert_eq!(world.ok("request a x --replies 2 --raw"), "one\none\n");
        assert_eq!(world.ok("request a x --replies 0 --reply-timeout 3s --raw"), "one\none\n");
        world.run("request a x --replies 3 --reply-timeout 3s").exits(4).says("only 2 of 3");
        world.run("request a x --wait-for-empty --reply-timeout 200ms").exits(4).says("no empty reply");
        let _empty = responder(world, "b");
        assert_eq!(world.ok("request b x --wait-for-empty"), "");
    }

    fn a_command_gets_the_request_only_as_data(world) {
        let _running = responder(world, r#"c.> --command 'printf "%s %s " "$NATS_SUBJECT" "$NATS_HEADER_X_ID"; /bin/cat'"#);
        let reply = world.ok("request c.$(>made) '`>made`; >made' -H X-Id:$(>made) --raw");
        assert_eq!(reply, "c.$(>made) $(>made) `>made`; >made\n");
        assert!(!world.path("made").exists());
        let _failing = responder(world, "fails --command 'echo why; exit 3'");
        for _ in 0..2 {
            let failed = world.run("request fails x --raw").exits(1).says("500 the command ended with exit status: 3");
            assert_eq!(failed.stdout, "why\n\n");
        }
        let _endless = responder(world, "endless --command '/bin/cat /dev/zero'");
        world.run("request endless x").exits(1).says("printed more than");
    }

    fn a_signal_lets_the_request_in_hand_finish(world) {
        let slow = responder(world, "a --timeout 20s --command 'echo started >&2; /bin/sleep 1; printf done'");
        let request = world.spawn("request a x --raw --timeout 20s");
        slow.wait_for_stderr("started");
        slow.stop(Signal::TERM).exits(143);
        assert_eq!(request.finish().exits(0).stdout, "done\n");
    }

    fn services_are_found_by_their_answers(world) {
        assert_eq!((world.ok("service ls"), world.json("service ls")), ("".into(), json!([])));
        world.run("service ping").exits(4);
        world.run("service info prices").exits(3);
        let answer = json!({"name": "prices", "id": "p1", "version": "1.2.3", "endpoints": [
            {"name": "lookup", "subject": "prices.lookup", "num_requests": 1234}, {"name": "set"},
        ]});
        let _service = responder(world, &format!("$SRV.> '{answer}'"));
        assert!(world.ok("service ls").contains("1.2.3"));
        assert!(world.ok("service info prices p1").contains("prices.lookup"));
        assert_eq!(world.json("service info prices -e ^s")[0]["endpoints"], json!([{"name": "set"}]));
        assert!(world.ok("service stats prices").contains("1,234"));
        assert!(world.json("service ping prices")[0]["rtt"].as_u64().unwrap() > 0);
    }

    fn a_served_service_is_found_called_and_counted(world) {
        let service = world.spawn("service serve demo -H Region:eu");
        service.wait_for_stderr("Listening on demo.echo");
        let reply = world.json("service request demo echo hello -H Mine:1");
        assert!(reply["data"] == "hello" && reply["headers"]["Region"][0] == "eu" && reply["headers"]["Mine"][0] == "1", "{reply}");
        assert_eq!(world.pipe("a\nb\n", "service request demo demo.echo --send-on newline --raw").exits(0).stdout, "a\nb\n");
        assert_eq!(world.json("service stats demo")[0]["endpoints"][0]["num_requests"], 3);
        world.run("service request demo ecko x").exits(3).says("did you mean echo?");
        world.run("service request other echo x").exits(3);
        service.wait_for_stdout("[#3]");
    }
}

#[test]
#[ignore = "needs nats-server"]
fn a_responder_survives_a_restart() {
    let mut world = World::with_server("");
    let running = responder(&world, "a yes");
    world.server = world.server.take().map(|server| server.restart());
    running.wait_for_stderr("Listening again");
    assert_eq!(world.ok("request a x --raw"), "yes\n");
}
