//! A missing or mistyped stream or consumer.

use crate::support::{Terminal, World};

on_both_brokers! {
    fn a_missing_name_is_picked_on_a_terminal(world) {
        world.ok("stream add --subjects dash -- --force");
        world.fill(2);
        world.ok("consumer add S first");
        world.ok("consumer add S second");
        let mut next = Terminal::start(world.command("consumer next --raw"));
        next.answer("Which stream", "\x1b[B\r");
        next.answer("second", "\x1b[B\r");
        next.exits_restored(0);
        assert_eq!(world.json("consumer info S second")["num_pending"], 1);
        assert_eq!(world.json("consumer info S first")["num_pending"], 2);

        let mut work = Terminal::start(world.command("work S --count 1 -- /bin/cat"));
        work.answer("Which consumer", "\r");
        work.exits(0);
        assert_eq!(world.json("consumer info S first")["num_pending"], 1);

        let mut remove = Terminal::start(world.command("stream rm"));
        remove.answer("Which stream", "\r");
        remove.answer("Really delete stream --force", "n");
        remove.exits(1);

        let mut left = Terminal::start(world.command("stream graph"));
        left.answer("Which stream", "\x03");
        left.exits_restored(130);
    }

    fn a_wrong_name_gets_a_suggestion(world) {
        world.ok("stream add ORDERS --subjects o");
        world.ok("consumer add ORDERS worker");
        for line in ["stream view ORDRES", "stream graph orders --json", "consumer explain ORDER worker"] {
            world.run(line).exits(3).says("did you mean ORDERS?");
        }
        let screen = Terminal::start(world.command("consumer graph ORDERS wroker")).exits(3);
        assert!(screen.contains("did you mean worker?"), "{screen}");
    }
}

#[test]
fn nothing_is_picked_without_a_terminal_or_against_the_users_wish() {
    let world = World::local();
    assert!(
        Terminal::start(world.command("stream info"))
            .exits(3)
            .contains("no stream to choose in the local store")
    );
    world.fill(1);
    world.run("stream purge -f").exits(2).says("no stream is named");
    world.run("consumer rm S").exits(2).says("no consumer is named");
    for line in [
        "stream view --no-select",
        "consumer info S --no-select",
        "consumer add --no-select",
        "stream info --json",
        "stream rm ''",
        "stream rmm",
    ] {
        assert!(!Terminal::start(world.command(line)).exits(2).contains("Which"), "{line}");
    }
}
