//! The log against a plain list of messages, and its parsers against arbitrary bytes.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::codec::{Reader, with_checksum};
use super::index::Index;
use super::record::{FileId, Framing, Record, Stretch};
use super::simulated::SimulatedDisk;
use super::subjects::Subjects;
use super::*;
use crate::protocol::subject;

fn open(disk: &Arc<SimulatedDisk>) -> (Store, Log) {
    let store = Store::open(disk.clone(), Path::new("/")).unwrap().with_segment_size(4096);
    if store.list().unwrap().is_empty() {
        store.create(1, b"settings".into()).unwrap();
    }
    let (log, _) = store.open_log(1, true, 0).unwrap();
    (store, log)
}

fn commit(log: &mut Log) {
    while log.is_changed() {
        log.prepare(&mut [], 0, false).unwrap().run().unwrap();
        log.committed();
    }
}

fn append(log: &mut Log, subject: &str) -> u64 {
    let seq = log.totals().last_seq + 1;
    log.append(&StoredMessage {
        seq,
        time: seq as i64 * 10,
        subject,
        body: &seq.to_le_bytes(),
        ..StoredMessage::default()
    });
    seq
}

#[test]
fn searches_agree_with_a_plain_list_through_compaction_and_reopening() {
    let filters = [vec![], vec!["a.1"], vec!["b.7"], vec!["a.*"], vec!["*.3", "b.0"], vec!["c.>"]];
    let filters = filters.map(|filters| filters.into_iter().map(String::from).collect::<Vec<_>>());
    for seed in 0..8 {
        let (rng, disk) = (&mut SmallRng::seed_from_u64(seed), Arc::new(SimulatedDisk::new()));
        let (mut log, mut model) = (open(&disk).1, BTreeMap::<u64, String>::new());
        for _ in 0..1500 {
            let (seq, filters) = (
                rng.random_range(..=log.totals().last_seq + 1),
                &filters[rng.random_range(..filters.len())],
            );
            let selected = |model: &BTreeMap<u64, String>| {
                model
                    .iter()
                    .filter(|(_, on)| subject::selects(filters, on))
                    .map(|(seq, _)| *seq)
                    .collect::<Vec<_>>()
            };
            match rng.random_range(0..100) {
                0..55 => {
                    let subject = format!(
                        "{}.{}",
                        ["a", "b"][rng.random_range(..2_usize)],
                        rng.random_range(0..8_u32).pow(2) / 7
                    );
                    model.insert(append(&mut log, &subject), subject);
                }
                55..80 => assert_eq!(log.remove(seq), model.remove(&seq).is_some()),
                80 => {
                    let doomed: Vec<_> =
                        selected(&model).into_iter().filter(|old| *old < seq).take(40).collect();
                    assert_eq!(log.purge(filters, seq, 40), doomed.len() as u64);
                    model.retain(|seq, _| !doomed.contains(seq));
                }
                81..98 => commit(&mut log),
                _ => {
                    commit(&mut log);
                    log = open(&disk).1;
                }
            }
            let all = selected(&model);
            let later = &all[all.partition_point(|old| *old < seq)..];
            assert_eq!(log.next(seq, filters), later.first().copied(), "seed {seed}");
            assert_eq!(log.count_from(seq, filters), later.len() as u64, "seed {seed}");
            assert_eq!(log.last(filters), all.last().copied(), "seed {seed}");
            let newest: BTreeMap<_, _> =
                all.iter().filter(|old| **old <= seq).map(|old| (&model[old], *old)).collect();
            assert_eq!(
                log.last_per_subject(filters, seq),
                Vec::from_iter(std::collections::BTreeSet::from_iter(newest.into_values()))
            );
            let end = log.totals().last_seq + 1;
            assert_eq!(
                log.seq_at_time(seq as i64 * 10 - 5),
                model.range(seq..).next().map_or(end, |(seq, _)| *seq)
            );
            assert_eq!(
                log.read(seq).map(|message| message.subject),
                model.get(&seq).map(String::as_str)
            );
            assert_eq!(log.totals().messages, model.len() as u64);
        }
    }
}

/// A log of many segments, reopened, with a message on `rare.one` at each of the sequences.
fn with_a_rare_subject(disk: &Arc<SimulatedDisk>, rare: [u64; 3]) -> Log {
    let (_, mut log) = open(disk);
    for seq in 1..=5000 {
        append(&mut log, if rare.contains(&seq) { "rare.one" } else { "common" });
        commit(&mut log);
    }
    open(disk).1
}

#[test]
fn a_rare_subject_is_found_without_loading_every_index() {
    for filter in ["rare.one", "*.one"] {
        let mut log = with_a_rare_subject(&Arc::new(SimulatedDisk::new()), [10, 2500, 4900]);
        let filters = [filter.to_owned()];
        assert_eq!([11, 2501].map(|from| log.next(from, &filters)), [Some(2500), Some(4900)]);
        assert_eq!(log.count_from(2000, &filters), 2);
        assert_eq!(log.last_per_subject(&filters, 2499), [10]);
        let (loaded, all) = log.loaded_indexes();
        assert!(loaded < 10 && all > 50, "{filter}: {loaded} of {all}");
    }
}

#[test]
fn a_damaged_index_hides_no_subject() {
    let disk = Arc::new(SimulatedDisk::new());
    let mut log = with_a_rare_subject(&disk, [10, 2500, 4900]);
    for (index, _) in
        disk.files().iter().filter(|(path, _)| path.extension() == Some("idx".as_ref()))
    {
        disk.write_at(index, 1, &[b'?'; 20]).unwrap();
    }
    assert_eq!(log.next(11, &["rare.one".into()]), Some(2500));
}

#[test]
fn large_messages_make_larger_segments_within_a_bound() {
    let disk = Arc::new(SimulatedDisk::new());
    let store = Store::open(disk.clone(), Path::new("/")).unwrap().with_segment_size(64 << 10);
    store.create(1, b"settings".into()).unwrap();
    let (mut log, _) = store.open_log(1, true, 0).unwrap();
    for seq in 1..=100 {
        log.append(&StoredMessage {
            seq,
            subject: "s",
            body: &[7; 16 << 10],
            ..StoredMessage::default()
        });
        commit(&mut log);
    }
    let largest = disk.files().iter().map(|(_, size)| *size).max().unwrap();
    assert!((3 * (64 << 10)..4 * (64 << 10)).contains(&largest), "{largest}");
    let (mut log, _) = store.open_log(1, true, 0).unwrap();
    assert!((1..=100).all(|seq| log.read(seq).is_some_and(|it| it.body == [7; 16 << 10])));
}

#[test]
fn space_comes_back_from_behind_one_old_message() {
    let disk = Arc::new(SimulatedDisk::new());
    let (_, mut log) = open(&disk);
    append(&mut log, "stuck");
    for round in 0..20_000 {
        let seq = append(&mut log, "passing");
        log.remove(seq - u64::from(round > 0));
        if round % 10 == 0 {
            commit(&mut log);
        }
    }
    commit(&mut log);
    assert_eq!(log.read(1).unwrap().subject, "stuck");
    assert!(disk.used() < 3 * 4096, "{:?}", disk.files());
}

#[test]
fn an_erased_message_leaves_the_files() {
    let disk = Arc::new(SimulatedDisk::new());
    let (_, mut log) = open(&disk);
    for subject in ["before", "top-secret", "after"] {
        append(&mut log, subject);
    }
    commit(&mut log);
    let is_on_disk = || {
        disk.files().iter().any(|(file, size)| {
            let mut bytes = Vec::new();
            disk.read_at(file, 0, *size, &mut bytes).unwrap();
            memchr::memmem::find(&bytes, b"top-secret").is_some()
        })
    };
    assert!(is_on_disk());
    log.erase_on_removal(2);
    log.remove(2);
    commit(&mut log);
    assert!(!is_on_disk());
    assert_eq!(open(&disk).1.read(3).unwrap().subject, "after");
}

#[test]
fn a_newer_format_is_refused_untouched() {
    let disk = Arc::new(SimulatedDisk::new());
    let (store, _) = open(&disk);
    two_copy_file::write(&store.root, FORMAT_FILE, b"natsy store 2\n".into()).unwrap();
    store.root.remove("format.b").unwrap();
    let before = disk.files();
    let error = Store::open(disk.clone(), Path::new("/")).err().unwrap();
    assert!(error.to_string().contains("format 2, from a newer natsy"), "{error}");
    assert_eq!(disk.files(), before);
}

proptest! {
    #[test]
    fn a_message_comes_back_from_its_frame_and_from_no_other_place(
        (seq, time, expires) in any::<(u64, i64, i64)>(),
        subject in ".*",
        [id, headers, body] in any::<[Vec<u8>; 3]>(),
        flipped in any::<prop::sample::Index>(),
    ) {
        let record = Record::Message(StoredMessage { seq, time, expires, subject: &subject, id: &id, headers: &headers, body: &body });
        let (framing, mut bytes) = (Framing::new(7, FileId::default()), Vec::new());
        framing.write(&mut bytes, 100, &record);
        prop_assert_eq!(framing.frame_at(&bytes, 100).and_then(Record::decode), Some(record));
        prop_assert!(framing.frame_at(&bytes, 101).is_none());
        prop_assert!(Framing::new(8, FileId::default()).frame_at(&bytes, 100).is_none());
        let bit = flipped.index(bytes.len() * 8);
        bytes[bit / 8] ^= 1 << (bit % 8);
        prop_assert!(framing.frame_at(&bytes, 100).is_none());
    }

    #[test]
    fn arbitrary_bytes_are_never_frames_and_panic_no_decoder(
        bytes in prop::collection::vec(prop_oneof![0..8_u8, any::<u8>()], 1..300),
    ) {
        let stretches: Vec<_> = Framing::new(7, FileId::default()).scan(&bytes).collect();
        prop_assert!(matches!(&stretches[..], [Stretch::Unreadable(all)] if all.len() == bytes.len()));
        Record::decode(&bytes);
        Cursor::new("reader").apply(&bytes);
        Index::decode(&with_checksum(bytes.clone()), &Subjects::default());
        Subjects::decode(&mut Reader(&bytes));
        segment::Segment::decode(&mut Reader(&bytes));
        ids::Ids::decode(&mut Reader(&bytes));
    }
}
