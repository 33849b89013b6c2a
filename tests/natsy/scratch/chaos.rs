//! `natsy run --chaos`, with natsy's own commands as the application.

use std::collections::BTreeSet;

use super::{python_program, run};
use crate::support::{Outcome, World, numbers};

const KINDS: [&str; 6] = ["redeliver", "lose-acks", "disconnect", "delay", "restart", "all"];

/// The numbers in the last note, after the seed.
fn counts(outcome: &Outcome) -> Vec<u64> {
    let note = outcome.stderr.lines().rfind(|line| line.starts_with("Chaos with seed")).unwrap();
    let counts = note.split_once(": ").unwrap().1.split(", ");
    counts.map(|it| it.split(' ').next().unwrap().replace(',', "").parse().unwrap()).collect()
}

/// Runs `script` under each of `kinds`, which must all have struck.
fn under(kinds: &[&str], script: &str, check: impl Fn(&World, &str) + Sync) {
    std::thread::scope(|scope| {
        for kind in kinds {
            let check = &check;
            scope.spawn(move || {
                let world = World::local();
                let script = format!("export NATS_TIMEOUT=2s\n{script}");
                let outcome = run(
                    &world,
                    &format!("--chaos {kind} --chaos-rate 30% --chaos-seed 1"),
                    &script,
                );
                let outcome = outcome.exits(0);
                assert!(counts(&outcome).iter().sum::<u64>() > 0, "{kind}: {}", outcome.stderr);
                check(&world, &outcome.stdout);
            });
        }
    });
}

#[test]
fn pub_with_ids_stores_each_message_once() {
    let script = "natsy stream add S --subjects s >&2
        natsy pub s {{Count}} --id {{Count}} --count 500 >&2
        natsy sub s --all -T --raw";
    under(&KINDS[1..], script, |_, printed| assert_eq!(printed, numbers(1..=500)));
}

#[test]
fn work_handles_every_message() {
    let script = "natsy stream add S --subjects s --retention workqueue >&2
        natsy consumer add S w --ack-wait 2s >&2
        natsy pub s {{Count}} --id {{Count}} --count 20 >&2
        natsy work S w --jobs 4 -T -- sh -c 'echo $(cat) >> done'
        natsy stream info S --json";
    under(&KINDS, script, |world, printed| {
        let done = std::fs::read_to_string(world.path("done")).unwrap();
        let done: BTreeSet<u64> = done.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(done, (1..=20).collect());
        assert!(printed.contains("\"messages\": 0"), "{printed}");
    });
}

#[test]
fn sync_copies_each_message_once_in_either_direction() {
    let script = "natsy --store origin stream add S --subjects s >&2
        natsy --store origin pub s {{Count}} -J --count 30 >&2
        natsy --store origin stream sync S --to-server $NATS_URL
        natsy stream sync S --to-store back
        natsy --store back sub s --all -T --raw";
    under(&KINDS[1..], script, |_, printed| {
        let lines: Vec<_> = printed.splitn(3, '\n').collect();
        assert!(lines[..2].iter().all(|line| line.starts_with("Copied 30 messages")), "{printed}");
        assert_eq!(lines[2], numbers(1..=30));
    });
}

#[test]
fn a_seed_repeats_the_choices() {
    // These acks ask for no confirmation, so none is sent twice and every lost one shows.
    let script = "natsy stream add S --subjects s >&2; natsy pub s {{Count}} -J --count 1000 >&2
        natsy consumer add S d --ack-wait 1h >&2; natsy sub s --durable d --count 1000 > first
        natsy pub '$JS.ACK.S.d.1.{{Count}}.{{Count}}.1.0' +ACK --count 1000
        natsy sub s --durable d --ack -T --raw";
    let twice = |flags: &str| {
        let outcome = run(&World::local(), &format!("--chaos redeliver {flags}"), script).exits(0);
        let again: BTreeSet<String> = outcome.stdout.lines().map(Into::into).collect();
        assert_eq!(counts(&outcome), [again.len() as u64]);
        let seed = outcome.stderr.split("--chaos-seed ").nth(1).unwrap().split(' ').next().unwrap();
        (seed.to_owned(), again)
    };
    let (seed, first) = twice("");
    assert!((15..=100).contains(&first.len()), "5% of 1,000 is not {}", first.len());
    assert_eq!(twice(&format!("--chaos-seed {seed}")).1, first);
    assert_ne!(twice(&format!("--chaos-seed {seed}1")).1, first);
    assert_eq!(twice("--chaos-rate 0%").1.len(), 0);
    assert_eq!(twice("--chaos-rate 100%").1.len(), 1000);
}

#[test]
fn a_lost_ack_leaves_its_message_stored() {
    for mode in ["default", "async"] {
        let script = format!(
            "natsy stream add S --subjects s --persist-mode {mode} >&2
            natsy pub s x -J --timeout 2s || echo $?; natsy stream get S 1 --raw"
        );
        let outcome = run(&World::local(), "--chaos lose-acks --chaos-rate 100%", &script).exits(0);
        assert_eq!((&*outcome.stdout, counts(&outcome)), ("4\nx\n", vec![1]));
    }
}

#[test]
fn a_restart_keeps_memory_streams_and_the_clock() {
    let script = "natsy stream add S --subjects s --storage memory >&2; natsy consumer add S c --memory >&2
        natsy clock advance 1h >&2; natsy pub s x --id 1 >&2; natsy consumer next S c --raw; natsy clock advance 0s";
    let outcome = run(&World::local(), "--chaos restart --chaos-rate 100%", script).exits(0);
    assert!(
        outcome.stdout.starts_with("x\n") && outcome.stdout.ends_with("1h ahead\n"),
        "{outcome:?}"
    );
    assert!(counts(&outcome)[0] > 0);
}

#[test]
fn the_flags_are_checked_and_a_failure_is_counted_too() {
    let world = World::local();
    run(&world, "--chaos redeliver,fire", "").exits(2).says("lose-acks");
    run(&world, "--chaos ''", "").exits(2);
    run(&world, "--chaos-seed 1", "").exits(2).says("--chaos");
    for rate in ["1", "101%", "1.5", "nan%"] {
        run(&world, &format!("--chaos delay --chaos-rate {rate}"), "").exits(2).says("5%");
    }
    world.run("serve --chaos delay").exits(2);
    assert_eq!(
        counts(&run(&world, "--chaos all --chaos-seed 7", "exit 9").exits(9).says("seed 7:")),
        [0; 5]
    );
}

#[test]
#[ignore = "needs nats-py"]
fn nothing_acknowledged_is_lost_or_comes_back() {
    let flags = "--chaos all --chaos-rate 10% --chaos-seed 3";
    let outcome = run(&World::local(), flags, &python_program("chaos.py")).exits(0);
    assert_eq!(outcome.stdout, "done\n");
    let [redelivered, lost, cut, delayed, restarted] = counts(&outcome)[..] else { panic!() };
    assert!(redelivered.min(lost).min(delayed).min(cut + restarted) > 0, "{}", outcome.stderr);
}
