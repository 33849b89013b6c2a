//! The journal and the catalog, which make many streams cost what a few do.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::store::simulated::Faults;

fn with_streams(count: u64, segment_size: u32) -> (Arc<SimulatedDisk>, Store) {
    let disk = Arc::new(SimulatedDisk::new());
    let store = open_store(&disk, segment_size).unwrap();
    (1..=count).for_each(|id| store.create(id, format!("settings {id}").into()).unwrap());
    store.claim_reserve().unwrap();
    (disk, store)
}

fn open_logs(store: &Store) -> io::Result<Vec<Log>> {
    store.list()?.iter().map(|stream| Ok(store.open_log(stream.id, true, 0)?.0)).collect()
}

fn publish(log: &mut Log, body: &str) -> u64 {
    append(log, StoredMessage { subject: "s", body: body.as_bytes(), ..Default::default() })
}

#[test]
fn one_sync_covers_a_commit_of_many_streams() {
    let (disk, store) = with_streams(100, 256 << 10);
    let mut logs = open_logs(&store).unwrap();
    let syncs: Vec<_> = (0..560)
        .map(|_| {
            logs.iter_mut().for_each(|log| _ = publish(log, "body"));
            let before = disk.syncs();
            commit_all(&store, &mut logs, false).unwrap();
            disk.syncs() - before
        })
        .collect();
    assert!(syncs[1..100].iter().all(|count| *count == 1), "{syncs:?}");
    // Later commits also sync a log or two, so that the journal can be let go.
    assert!(
        syncs.iter().all(|count| *count <= 5) && syncs.iter().sum::<usize>() < 1000,
        "{syncs:?}"
    );
    let journals =
        || disk.files().into_iter().filter(|it| it.0.to_string_lossy().contains("journal"));
    assert!(
        (1..=2).contains(&journals().count())
            && !journals().any(|it| it.0.ends_with("journal-00000001"))
    );
    commit_all(&store, &mut logs, true).unwrap();
    assert_eq!(journals().count(), 0);
}

#[test]
fn an_erased_message_leaves_the_journal() {
    let (disk, store) = with_streams(4, 64 << 10);
    let mut logs = open_logs(&store).unwrap();
    logs.iter_mut()
        .zip(["top-secret", "a", "b", "c"])
        .for_each(|(log, body)| _ = publish(log, body));
    commit_all(&store, &mut logs, false).unwrap();
    logs[0].erase_on_removal(1);
    logs[0].remove(1);
    commit_all(&store, &mut logs, false).unwrap();
    assert!(!is_on_disk(&disk, "top-secret"));
}

/// Publishes to a few streams at a time until the disk stops, and notes what was acknowledged.
fn publish_until_stopped(
    disk: &Arc<SimulatedDisk>,
    rng: &mut SmallRng,
    acknowledged: &mut [Vec<(u64, String)>],
) {
    let Ok(store) = open_store(disk, 2048) else { return };
    let mut logs: Vec<Option<Log>> = acknowledged.iter().map(|_| None).collect();
    while !disk.has_stopped() {
        let (mut commit, mut added) = (store.begin_commit(rng.random_bool(0.02)), Vec::new());
        let share = rng.random_range(0.1..1.0);
        for (at, log) in logs.iter_mut().enumerate() {
            if log.is_none() {
                *log = store.open_log(at as u64 + 1, true, 0).ok().map(|(log, _)| log);
            }
            if let Some(log) = log.as_mut().filter(|_| rng.random_bool(share)) {
                let body = rng.random::<u64>().to_string();
                added.push((at, publish(log, &body), body));
                commit.add(at as u64, log, [].into_iter(), 0);
            }
        }
        for ((at, seq, body), outcome) in added.into_iter().zip(commit.run()) {
            if outcome.as_ref().err().is_none_or(|failure| failure.batch_is_durable) {
                acknowledged[at].push((seq, body));
            }
            logs[at].take_if(|_| outcome.is_err());
        }
    }
}

fn survive_crashes(seed: u64, skips_sync: Option<fn(&Path) -> bool>) {
    let (rng, (disk, _)) = (&mut SmallRng::seed_from_u64(seed), with_streams(6, 2048));
    let mut acknowledged = vec![Vec::new(); 6];
    for _ in 0..12 {
        let horizon = if rng.random_bool(0.3) { 100 } else { 900 };
        let (stop_after, error_after) = (rng.random_range(..horizon), rng.random_range(..horizon));
        let capacity = rng.random_bool(0.2).then(|| disk.used() + rng.random_range(..6000_usize));
        disk.set_faults(Faults {
            stop_after: Some(stop_after),
            error_after: Some(error_after),
            capacity,
            skips_sync,
        });
        publish_until_stopped(&disk, rng, &mut acknowledged);
        disk.set_faults(Faults::default());
        if rng.random_bool(0.7) {
            disk.lose_power(rng);
        }
        let logs = open_logs(&open_store(&disk.copy().into(), 2048).unwrap()).unwrap();
        for (mut log, acknowledged) in logs.into_iter().zip(&acknowledged) {
            for (seq, body) in acknowledged {
                assert_eq!(log.read(*seq).map(|message| message.body), Some(body.as_bytes()));
            }
            assert_eq!(log.take_notices(), Vec::<String>::new());
        }
    }
}

#[test]
fn nothing_acknowledged_through_the_journal_is_lost_in_a_crash() {
    for seed in 0..std::env::var("NATSY_CRASH_SEEDS").map_or(30, |count| count.parse().unwrap()) {
        assert!(std::panic::catch_unwind(|| survive_crashes(seed, None)).is_ok(), "seed {seed}");
    }
    let skips: fn(&Path) -> bool = |path| path.to_string_lossy().contains("journal");
    let fails = |seed| std::panic::catch_unwind(|| survive_crashes(seed, Some(skips))).is_err();
    assert!((0..20).any(fails), "the test passes without the journal's sync");
}

#[test]
fn listing_streams_takes_the_same_calls_however_many_there_are() {
    let costs = [30, 300].map(|count| {
        let (_, store) = with_streams(count, 4096);
        store.list().unwrap();
        work::take();
        assert_eq!(store.list().unwrap().len() as u64, count);
        work::take()
    });
    assert!(costs[1] <= costs[0] * 2, "{costs:?}");
}

#[test]
fn the_catalog_never_outlives_a_change() {
    for operations in 0..40 {
        let (disk, store) = with_streams(20, 4096);
        store.list().unwrap();
        // As if it had been written long ago.
        ["/catalog", "/"].iter().for_each(|path| disk.sync(Path::new(path)).unwrap());
        disk.set_faults(Faults { stop_after: Some(operations), ..Faults::default() });
        let is_updated = store.update(3, b"new".into()).is_ok();
        let is_replaced = store.delete(4).and_then(|()| store.create(4, b"new".into())).is_ok();
        assert!(is_replaced || operations < 39, "the last attempt should get to the end");
        disk.set_faults(Faults::default());
        // What a command sees after a kill must outlast a power loss too.
        let seen = store.list().unwrap().swap_remove(2).settings;
        disk.lose_power(&mut SmallRng::seed_from_u64(operations.into()));
        let listed = store.list().unwrap();
        assert!(listed.iter().all(|stream| stream.settings == store.settings(stream.id).unwrap()));
        assert_eq!(listed[2].settings, seen);
        assert!(!is_updated || seen.unwrap() == b"new");
        assert!(!is_replaced || listed[3].settings.as_deref() == Some(b"new"));
    }
}
