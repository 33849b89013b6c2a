//! Every search of a log against a plain list of messages.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::protocol::subject;

/// `-` sorts just before the dot and `/` just after, which is where a scan in byte order could slip.
const TOKENS: [&str; 7] = ["a", "a-", "a/", "ab", "b", "c", "é"];

/// The subject and the expiry of each message.
type Model = BTreeMap<u64, (String, Option<i64>)>;

fn random_subject(rng: &mut SmallRng, wildcards: f64, prefix: &str) -> String {
    let length = rng.random_range(1..=3);
    let token = |at| match rng.random_bool(wildcards) {
        true if at + 1 == length && rng.random_bool(0.5) => ">",
        true => "*",
        // The first tokens are common and the last are rare.
        false => TOKENS[rng.random_range(..TOKENS.len().pow(2)).pow(2) / TOKENS.len().pow(3)],
    };
    prefix.to_owned() + &(0..length).map(token).collect::<Vec<_>>().join(".")
}

fn selected(model: &Model, filters: &[String]) -> Vec<u64> {
    model.iter().filter(|(_, it)| subject::selects(filters, &it.0)).map(|(seq, _)| *seq).collect()
}

fn check_messages(log: &mut Log, model: &Model, seq: u64, filters: &[String]) {
    let (all, end) = (selected(model, filters), log.totals().last_seq + 1);
    let later = &all[all.partition_point(|old| *old < seq)..];
    let mut from = seq;
    for expected in later.iter().copied().map(Some).chain([None]).take(4) {
        assert_eq!(log.next(from, filters), expected, "{filters:?} from {from}");
        from = expected.unwrap_or_default() + 1;
    }
    // As the broker does, it goes on with a long search until that ends.
    let in_slices = (0..1000).find_map(|_| {
        log.in_slice(|log| (log.last_matching(filters), log.count_from(seq, filters)))
    });
    assert_eq!(
        in_slices,
        Some((all.last().copied(), later.len() as u64)),
        "{filters:?} from {seq}"
    );
    assert_eq!(log.count_from(seq, filters), later.len() as u64, "{filters:?} from {seq}");
    assert_eq!(log.count_from(0, filters), all.len() as u64, "{filters:?}");
    assert_eq!(log.last_matching(filters), all.last().copied(), "{filters:?}");
    let newest: BTreeMap<_, _> =
        all.iter().filter(|old| **old <= seq).map(|old| (&model[old].0, *old)).collect();
    for name in BTreeSet::from_iter(all.iter().map(|seq| &model[seq].0)) {
        let state = log.subject_state(name).unwrap();
        assert_eq!(log.last_up_to(name, state, seq), newest.get(name).copied(), "{name}");
    }
    assert_eq!(
        log.seq_at_time(seq as i64 * 10 - 5),
        model.range(seq..).next().map_or(end, |it| *it.0)
    );
    assert_eq!(log.read(seq).map(|message| message.subject), model.get(&seq).map(|it| &*it.0));
    assert_eq!(log.expiry_of(seq), model.get(&seq).and_then(|it| it.1));
    let expiring = model.iter().filter_map(|(seq, it)| Some((it.1?, *seq)));
    assert_eq!(log.first_expiry(), expiring.filter(|it| it.0 != NEVER_EXPIRES).min());
    assert_eq!(log.totals().messages, model.len() as u64);
}

fn check_subjects(log: &mut Log, model: &Model, filters: &[String], limit: u64) {
    let mut subjects = BTreeMap::<&str, (u64, u64)>::new();
    for (seq, (subject, _)) in model {
        let known = subjects.entry(subject).or_default();
        *known = (known.0 + 1, *seq);
    }
    assert_eq!(log.subject_count(), subjects.len());

    let (filter, mut listed) = (filters.first().map_or(">", |filter| filter), Vec::new());
    while let page =
        log.list_subjects(filter, listed.last().map(|(name, _): &(Arc<str>, _)| &**name), 20)
        && !page.is_empty()
    {
        listed.extend(page.into_iter().map(|(name, state)| (name, (state.messages, state.last))));
    }
    let expected = subjects.iter().filter(|it| subject::matches(filter, it.0));
    assert_eq!(
        listed,
        Vec::from_iter(expected.map(|(name, state)| ((*name).into(), *state))),
        "{filter}"
    );

    let mut crowded = log.crowded_subjects(limit, None, 20);
    while let Some(after) = crowded.resume {
        let more = log.crowded_subjects(limit, Some(&after), 20);
        crowded.resume = more.resume;
        crowded.subjects.extend(more.subjects);
    }
    let expected = subjects.iter().filter(|it| it.1.0 > limit).map(|it| Arc::from(*it.0));
    assert_eq!(crowded.subjects, Vec::from_iter(expected));
}

fn agree_with_a_plain_list(seed: u64) {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let mut fixture = Fixture::new([1024, 4096, 32 << 10][seed as usize % 3]);
    let (mut model, prefix) = (Model::new(), ["", "s."][seed as usize % 2]);
    for step in 0..600 {
        let seq = rng.random_range(..=fixture.log.totals().last_seq + 1);
        let filters: Vec<_> =
            (0..rng.random_range(0..4)).map(|_| random_subject(rng, 0.3, prefix)).collect();
        let log = &mut fixture.log;
        match rng.random_range(0..200) {
            0..70 => {
                for _ in 0..rng.random_range(1..12) {
                    let subject = random_subject(rng, 0.01, prefix);
                    let expires =
                        *[None, None, Some(NEVER_EXPIRES), Some(rng.random_range(1..500))]
                            .choose(rng)
                            .unwrap();
                    let message =
                        StoredMessage { subject: &subject, expires, ..Default::default() };
                    model.insert(append(log, message), (subject, expires));
                }
            }
            70..100 => assert_eq!(log.remove(seq), model.remove(&seq).is_some()),
            100..110 => {
                log.erase_on_removal(seq);
                assert_eq!(log.remove(seq), model.remove(&seq).is_some());
            }
            110..120 => {
                let first = log.first_expiry().map(|(_, seq)| seq);
                assert!(first.is_none_or(|seq| log.remove(seq) && model.remove(&seq).is_some()));
            }
            120..130 => {
                let doomed: Vec<_> =
                    selected(&model, &filters).into_iter().filter(|old| *old < seq).collect();
                assert_eq!(purge(log, &filters, seq, 40), doomed.len().min(40) as u64);
                doomed.iter().take(40).for_each(|seq| drop(model.remove(seq)));
            }
            130 if step % 4 == 0 => {
                assert_eq!(log.purge_all(), std::mem::take(&mut model).len() as u64)
            }
            130..194 => fixture.try_commit(false).unwrap(),
            closing => {
                fixture.try_commit(closing % 2 == 0).unwrap();
                fixture.reopen();
            }
        }
        check_messages(&mut fixture.log, &model, seq, &filters);
        if step % 4 == 0 {
            check_subjects(&mut fixture.log, &model, &filters, rng.random_range(1..60));
        }
        assert_eq!(fixture.log.take_notices(), Vec::<String>::new());
    }
}

#[test]
fn searches_agree_with_a_plain_list_through_compaction_and_reopening() {
    let seeds = std::env::var("NATSY_SEARCH_SEEDS").map_or(6, |count| count.parse().unwrap());
    for seed in 0..seeds {
        assert!(std::panic::catch_unwind(|| agree_with_a_plain_list(seed)).is_ok(), "seed {seed}");
    }
}

#[test]
fn damaged_indexes_and_a_damaged_table_hide_nothing() {
    for extension in ["index", "subjects"] {
        let mut fixture = Fixture::new(4096);
        fixture
            .fill(3000, |n| if n % 1000 == 9 { "rare.one".into() } else { format!("common.{n}") });
        for (file, size) in fixture.disk.files() {
            if file.extension() == Some(extension.as_ref()) {
                fixture.disk.write_at(&file, 0, &vec![b'?'; size]).unwrap();
            }
        }
        fixture.reopen();
        for filter in ["rare.one", "*.one"] {
            assert_eq!(fixture.log.next(11, &[filter.into()]), Some(1010));
            assert_eq!(fixture.log.count_from(0, &[filter.into()]), 3);
        }
        assert_eq!(fixture.log.subject_count(), 2998);
        let notices = fixture.log.take_notices();
        assert!(
            !notices.is_empty() && notices.iter().all(|it| it.ends_with("nothing is lost")),
            "{notices:?}"
        );
    }
}

#[test]
fn the_longest_and_deepest_subjects_are_kept() {
    let subject = |n| format!("{}{n}", "t.".repeat(32_000));
    let mut fixture = Fixture::new(64 << 10);
    fixture.fill(40, subject);
    fixture.reopen();
    assert_eq!(fixture.log.first_on(&subject(7)), Some(8));
    assert_eq!(fixture.log.next(0, &[subject(20).replacen('t', "*", 9)]), Some(21));
}
