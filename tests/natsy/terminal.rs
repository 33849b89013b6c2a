//! Wizards, confirmations and output on a terminal.

use crate::support::{Terminal, World};

/// The arguments of the one-line command that a wizard printed.
fn one_liner(screen: &str) -> &str {
    screen.lines().find_map(|line| line.strip_prefix("  natsy ")).unwrap().trim_end()
}

on_both_brokers! {
    fn the_wizards_print_commands_that_do_the_same(world) {
        let mut wizard = Terminal::start(world.command("stream add"));
        wizard.answer("Stream name", "bad.name\r");
        wizard.answer("contains '.'", "JOBS\r");
        wizard.answer("Subjects [jobs.>]", "\r");
        wizard.answer("memory: faster", "\r");
        wizard.answer("workqueue: keep", "jj\r");
        wizard.answer("Max age", "60\r");
        wizard.answer("has no unit", "12h\r");
        wizard.answer("Max bytes", "\r");
        let screen = wizard.exits(0);
        assert_eq!(one_liner(&screen), "stream add JOBS --subjects 'jobs.>' --retention workqueue --max-age 12h");
        world.run(one_liner(&screen)).exits(0).says("unchanged");

        let mut wizard = Terminal::start(world.command("consumer add"));
        wizard.answer("JOBS", "\r");
        wizard.answer("Consumer name", "mailer\r");
        wizard.answer("Filters", "jobs.mail\r");
        wizard.answer("Start from", "\r");
        wizard.answer("none: a message", "\r");
        wizard.answer("Ack wait", "2m\r");
        wizard.answer("Max deliveries", "3\r");
        let screen = wizard.exits(0);
        assert_eq!(one_liner(&screen), "consumer add JOBS mailer --filter jobs.mail --ack-wait 2m --max-deliver 3");
        world.run(one_liner(&screen)).exits(0).says("unchanged");
    }

    fn the_wizards_refuse_what_is_taken_at_once(world) {
        world.fill(1);
        world.ok("consumer add S c");
        let mut wizard = Terminal::start(world.command("stream add"));
        wizard.answer("Stream name", "S\r");
        wizard.answer("S exists", "T\r");
        wizard.answer("Subjects [t.>]", "s.a\r");
        wizard.answer("of stream S", "\x03");
        wizard.exits(130);
        let mut wizard = Terminal::start(world.command("consumer add S"));
        wizard.answer("Consumer name", "c\r");
        wizard.answer("c exists", "\x03");
        assert!(wizard.exits(130).ends_with('\n'), "the shell's prompt gets a line of its own");
    }

    fn reports_are_tables_in_80_columns(world) {
        world.ok("stream add ORDERS_ANALYTICS --subjects a");
        world.ok("consumer add ORDERS_ANALYTICS order-processor");
        for line in ["stream report", "consumer report ORDERS_ANALYTICS"] {
            let screen = Terminal::start(world.command(line)).exits(0);
            assert!(screen.contains('┌'), "{screen}");
        }
    }

    fn a_table_loses_its_lines_before_its_columns(world) {
        world.ok("stream add PAYMENTS_EUROPE --subjects payments.europe.charged,payments.europe.refunded");
        let screen = Terminal::start(world.command("stream ls")).exits(0);
        let is_row = |line: &str| line.contains("PAYMENTS_EUROPE") && line.contains("0 B");
        assert!(screen.lines().any(is_row) && screen.contains("payments.europe.refunded"), "{screen}");
    }

    fn the_picker_offers_buckets_last(world) {
        world.ok("kv add B");
        world.fill(1);
        let mut picker = Terminal::start(world.command("stream info"));
        picker.answer("KV_B", "\r");
        assert!(picker.exits(0).contains("Stream S"));
    }

    fn a_confirmation_holds_nothing_and_rechecks(world) {
        world.fill(2);
        let question = "delete stream S and its 2 messages";
        let mut declined = Terminal::start(world.command("stream rm S"));
        declined.answer(question, "n");
        declined.exits(1);
        let mut outdated = Terminal::start(world.command("stream rm S"));
        outdated.wait_for(question);
        world.ok("stream rm S -f");
        world.fill(2);
        outdated.answer(question, "y");
        outdated.exits(6);
        let mut agreed = Terminal::start(world.command("stream rm S"));
        agreed.answer(question, "y");
        agreed.exits(0);
        world.run("stream info S").exits(3);
    }

    fn output_is_escaped_and_fits(world) {
        world.ok(&format!("stream add S --subjects s,{} --description \x1b[2J", "long".repeat(30)));
        world.ok("pub s \x1b[2J\u{9b} -J -H a:\x1b[2J");
        for line in ["stream get S 1", "stream get S 1 --raw", "stream get S 1 --json", "stream info S", "stream ls"] {
            let mut command = world.command(line);
            command.env("NO_COLOR", "1");
            let screen = Terminal::start(command).exits(0);
            assert!(!screen.contains(['\x1b', '\u{9b}']), "{line}: {screen:?}");
            assert!(line.contains("get") || screen.lines().all(|row| row.chars().count() <= 80), "{screen}");
        }
        assert_eq!(world.ok("stream get S 1 --raw"), "\x1b[2J\u{9b}\n");
    }

    fn a_long_pub_shows_progress(world) {
        let screen = Terminal::start(world.command("pub s x --count 8 --sleep 100ms")).exits(0);
        assert!(screen.contains("/8 messages"), "{screen}");
    }
}

#[test]
fn ctrl_c_leaves_a_wizard() {
    let world = World::local();
    let mut wizard = Terminal::start(world.command("stream add"));
    wizard.answer("Stream name", "\x03");
    wizard.exits(130);
}
