//! Schedules fire neither twice nor never, wherever the machine stops.

use std::collections::BTreeMap;
use std::path::Path;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::rig::Rig;
use super::schedules::{at, rig_with};
use crate::broker::limits::SECOND;
use crate::protocol::api::Time;
use crate::protocol::wire::headers;
use crate::store::simulated::Faults;

const CRASHES_PER_SEED: usize = 8;
const INTERVAL: i64 = 5 * SECOND;
const LONGEST_DELAY: i64 = 30 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Promise {
    /// A request about it went unanswered.
    AtMostOnce,
    Once,
    Never,
}

/// The schedules that fire once, by subject, with the time of each.
type Model = BTreeMap<String, (i64, Promise)>;

fn is_acknowledged(rig: &mut Rig, subject: &str, fields: &[(&str, &str)]) -> bool {
    rig.send(subject, "inbox.ack", fields, "");
    rig.run().iter().any(|it| it.subject == "inbox.ack" && it.json()["seq"].as_u64() > Some(0))
}

fn work(rig: &mut Rig, model: &mut Model, rng: &mut SmallRng) {
    for _ in 0..100 {
        if rig.disk.has_stopped() {
            return;
        }
        let subject = format!("s.once.{}", model.len());
        let due = rig.now + rng.random_range(0..LONGEST_DELAY);
        let fields = [("Nats-Schedule", &*at(due)), ("Nats-Schedule-Target", "s.out")];
        let is_stored = is_acknowledged(rig, &subject, &fields);
        model.insert(subject, (due, if is_stored { Promise::Once } else { Promise::AtMostOnce }));

        let subject = format!("s.once.{}", rng.random_range(0..model.len()));
        if let Some((_, promise)) = model.get_mut(&subject).filter(|(due, _)| *due > rig.now) {
            let rollup = [("Nats-Rollup", "sub")];
            let is_cancelled = is_acknowledged(rig, &subject, &rollup[..rng.random_range(0..=1)]);
            *promise = if is_cancelled { Promise::Never } else { Promise::AtMostOnce };
        }
        rig.wait(rng.random_range(0..SECOND));
    }
}

fn check(rig: &mut Rig, model: &Model) {
    rig.state("S");
    rig.wait(LONGEST_DELAY);
    assert_eq!(rig.broker.take_log(), [""; 0]);
    let (mut counts, mut announced) = (BTreeMap::<String, u32>::new(), BTreeMap::new());
    for (seq, _) in rig.contents("S") {
        let message = rig.log("S").read(seq).unwrap();
        let header = |name| headers::get(message.headers, name).map(String::from_utf8_lossy);
        let Some(scheduler) = header("Nats-Scheduler").map(String::from) else { continue };
        match header("Nats-Schedule-Next").unwrap().parse::<Time>() {
            Ok(next) => {
                let due = announced.insert(scheduler.clone(), next.0).unwrap_or(0);
                assert!(message.time >= due, "{scheduler} fired again before its next time");
            }
            Err(_) => {
                assert!(message.time >= model[&scheduler].0, "{scheduler} fired early");
                *counts.entry(scheduler).or_default() += 1;
            }
        }
    }
    assert_eq!(announced.values().filter(|next| **next > rig.now).count(), 3, "{announced:?}");
    for (subject, (_, promise)) in model {
        let allowed = u32::from(*promise == Promise::Once)..=u32::from(*promise != Promise::Never);
        let count = counts.get(subject).copied().unwrap_or(0);
        assert!(allowed.contains(&count), "{subject}: {promise:?}, and fired {count} times");
    }
}

fn survive_crashes(seed: u64, skips_sync: Option<fn(&Path) -> bool>) {
    let (rng, mut model, mut rig) =
        (&mut SmallRng::seed_from_u64(seed), Model::new(), rig_with(json!({})));
    for n in 1..=3 {
        let every = format!("@every {}ns", INTERVAL * n);
        let fields = [("Nats-Schedule", &*every), ("Nats-Schedule-Target", "s.tick")];
        assert!(is_acknowledged(&mut rig, &format!("s.every.{n}"), &fields));
    }
    let (disk, mut now) = (rig.disk, rig.now);
    for _ in 0..CRASHES_PER_SEED {
        // Some stop early enough to land in recovery, or in catching up.
        let horizon = if rng.random_bool(0.3) { 60 } else { 600 };
        disk.set_faults(Faults {
            stop_after: Some(rng.random_range(..horizon)),
            error_after: rng.random_bool(0.3).then(|| rng.random_range(..horizon)),
            capacity: rng.random_bool(0.2).then(|| disk.used() + rng.random_range(..2000_usize)),
            skips_sync,
        });
        if let Ok(mut rig) = Rig::open(disk.clone(), now) {
            work(&mut rig, &mut model, rng);
            now = rig.now;
        }
        disk.set_faults(Faults::default());
        if rng.random_bool(0.7) {
            disk.lose_power(rng);
        }
        now += rng.random_range(0..10 * SECOND);
        check(&mut Rig::open(disk.copy().into(), now).unwrap(), &model);
    }
}

#[test]
fn a_schedule_fires_neither_twice_nor_never() {
    for seed in super::seeds("NATSY_CRASH_SEEDS", 20) {
        assert!(std::panic::catch_unwind(|| survive_crashes(seed, None)).is_ok(), "seed {seed}");
    }
}

#[test]
fn the_check_notices_a_missing_sync() {
    let log: fn(&Path) -> bool = |path| path.to_string_lossy().ends_with("-0.log");
    for skips in [log, |path| path.to_string_lossy().ends_with(".due")] {
        assert!(
            (0..20).any(
                |seed| std::panic::catch_unwind(|| survive_crashes(seed, Some(skips))).is_err()
            )
        );
    }
}
