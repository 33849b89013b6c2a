//! An operation costs what it touches: ten times as much of anything else may at most double it.
//! Costs are steps of [`work`], so they do not depend on the machine.

use super::*;

const SEGMENT_SIZE: u32 = 128 << 10;

/// An operation, which is given a number that differs each time.
type Operation = fn(&mut Fixture, u64);

fn filters(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    texts.into_iter().collect()
}

/// A hundred groups of ten keys, spread among `others` that no operation is about.
fn with_keys(others: u64) -> Fixture {
    let (mut fixture, every) = (Fixture::new(SEGMENT_SIZE), others / 1000 + 1);
    fixture.fill(others + 1000, |n| match (n % every, n / every) {
        (0, own) => format!("key.{}.{}", own / 10, own % 10),
        _ => format!("other.{}.{n}", n % 97),
    });
    fixture.close();
    fixture
}

fn cost(fixture: &mut Fixture, operation: Operation) -> u64 {
    work::take();
    (0..100).for_each(|number| operation(fixture, number));
    work::take()
}

#[test]
fn ten_times_the_subjects_at_most_doubles_what_does_not_touch_them() {
    let operations: [(&str, Operation); 9] = [
        ("read a key", |it, n| {
            let seq = it.log.last_matching(&[format!("key.{n}.3")]).unwrap();
            it.log.read(seq).unwrap();
        }),
        ("read ten keys", |it, n| {
            let keys = filters((0..10).map(|key| format!("key.{n}.{key}")));
            assert_eq!(keys.iter().filter_map(|key| it.log.subject_state(key)).count(), 10);
        }),
        ("count a prefix", |it, n| assert_eq!(it.log.count_from(0, &[format!("key.{n}.>")]), 10)),
        ("count through a wildcard", |it, n| {
            assert_eq!(it.log.count_from(0, &[format!("*.{}.5", n % 3 + 97)]), 1)
        }),
        ("find a prefix's first", |it, n| {
            assert!(it.log.next(0, &[format!("key.{n}.*")]).is_some())
        }),
        ("find nothing", |it, n| assert_eq!(it.log.next(0, &[format!("none.{n}.>")]), None)),
        ("list a prefix", |it, n| {
            assert_eq!(it.log.list_subjects(&format!("key.{n}.*"), None, 99).len(), 10)
        }),
        ("check the limit per subject", |it, _| {
            assert!(it.log.crowded_subjects(1, None, 99).resume.is_none())
        }),
        ("replace a key", |it, n| {
            let old = it.log.first_on(&format!("key.{n}.7")).unwrap();
            it.publish(&format!("key.{n}.7"));
            it.log.remove(old);
            it.commit();
        }),
    ];
    let [mut small, mut large] = [10_000, 100_000].map(with_keys);
    for (what, operation) in operations {
        let costs = [&mut small, &mut large].map(|fixture| cost(fixture, operation));
        assert!(costs[1] <= costs[0] * 2, "{what}: {costs:?}");
    }
    let cold_costs = [&mut small, &mut large].map(|fixture| {
        fixture.close();
        cost(fixture, |it, n| {
            it.reopen();
            assert!(it.log.subject_state(&format!("key.{n}.3")).is_some());
            it.publish(&format!("key.{n}.3"));
            it.close();
        })
    });
    assert!(cold_costs[1] <= cold_costs[0] * 2, "a cold command: {cold_costs:?}");
}

#[test]
fn no_commit_costs_more_as_the_subjects_grow() {
    let dearest = |subjects: u64| {
        let mut fixture = Fixture::new(SEGMENT_SIZE / 4);
        let costs = (0..subjects / 20).map(|batch| {
            (0..20).for_each(|n| _ = fixture.publish(&format!("key.{n}.{batch}")));
            work::take();
            fixture.try_commit(false).unwrap();
            work::take()
        });
        costs.max().unwrap()
    };
    let costs = [4000, 40_000].map(dearest);
    assert!(costs[1] <= costs[0] * 2, "{costs:?}");
}

#[test]
fn a_read_or_an_expiry_takes_a_few_small_reads_however_many_messages_there_are() {
    let costs = [5000, 50_000].map(|count| {
        let mut fixture = Fixture::new(SEGMENT_SIZE);
        for n in 0..count {
            let expires = Some(1 + n * 7919 % count);
            append(&mut fixture.log, StoredMessage { subject: "s", expires, ..Default::default() });
            if n % 100 == 0 {
                fixture.commit();
            }
        }
        fixture.close();
        let read: Operation = |it, n| {
            it.reopen();
            assert!(it.log.read(1 + n * 7919 % it.log.totals().last_seq).is_some());
        };
        let expire: Operation = |it, _| {
            for _ in 0..20 {
                let (_, seq) = it.log.first_expiry().unwrap();
                it.log.remove(seq);
            }
        };
        [read, expire].map(|operation| cost(&mut fixture, operation))
    });
    assert!(costs[1][0] <= costs[0][0] * 2, "a cold read: {costs:?}");
    // The smaller log's indexes fit the cache. For the larger, four calls to the disk are 80 steps.
    assert!(costs[1][1] / 2000 <= 80, "an expiry: {costs:?}");
}
