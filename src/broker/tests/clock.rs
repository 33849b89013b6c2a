//! Jumps of the clock: what they reach, and how long they wait for readers.

use std::collections::VecDeque;

use serde_json::json;

use super::cost::new_rig;
use crate::broker::limits::MILLISECOND;
use crate::protocol::api::CLOCK_SUBJECT;

/// A reader takes 20 ms for each message while the clock jumps an hour. Gives how many deliveries it
/// had handled when the jump ended.
fn handled_in_jump(backlog: usize, is_fed: bool) -> usize {
    let mut rig = new_rig(json!({"subjects": ["s"]}));
    rig.broker.make_scratch(None);
    rig.add_consumer("S", "c", json!({"deliver_subject": "pushed"}));
    (0..backlog).for_each(|_| _ = rig.publish("s", ""));
    rig.subscribe("pushed");
    let mut received = VecDeque::from(rig.run());
    rig.send(CLOCK_SUBJECT, "inbox.clock", &[], "1h");
    for handled in 0..10_000 {
        received.extend(rig.wait(20 * MILLISECOND));
        if received.iter().any(|message| message.subject == "inbox.clock") {
            return handled;
        }
        if is_fed {
            rig.send("s", "", &[], "");
        }
        received.pop_front().iter().for_each(|message| rig.send(&message.reply, "", &[], ""));
    }
    panic!("the jump never ends");
}

#[test]
fn a_jump_waits_for_a_slow_reader_to_work_through_its_backlog() {
    assert_eq!(handled_in_jump(600, false), 600);
}

#[test]
fn a_jump_ends_although_a_reader_is_fed_for_ever() {
    assert!((200..400).contains(&handled_in_jump(5, true)));
}

#[test]
fn a_jump_of_whole_intervals_fires_each_wherever_in_a_second_it_starts() {
    for start in [0, 400, 500, 900] {
        let mut rig = new_rig(json!({"subjects": ["s.*"], "allow_msg_schedules": true}));
        rig.broker.make_scratch(None);
        rig.wait(start * MILLISECOND);
        let schedule = [("Nats-Schedule", "@every 1h"), ("Nats-Schedule-Target", "s.out")];
        rig.ask("s.hourly", &schedule, "");
        rig.ask(CLOCK_SUBJECT, &[], "3h");
        assert_eq!(rig.state("S")["messages"], 4, "{start} ms into a second");
    }
}
