//! Stores of other formats. Those in `tests/stores` were written by the real program, and must open
//! in every later version, so they are never made again.

use std::fs;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::store::format::FORMAT_FILE;
use crate::store::simulated::Faults;

const SEGMENT_SIZE: u32 = 4096;

fn copy_folder(from: &Path, disk: &SimulatedDisk, to: &Path) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let path = to.join(entry.file_name());
        if entry.path().is_dir() {
            disk.create_folder(&path).unwrap();
            copy_folder(&entry.path(), disk, &path);
        } else {
            disk.write_at(&path, 0, &fs::read(entry.path()).unwrap()).unwrap();
            disk.sync(&path).unwrap();
        }
    }
    disk.sync(to).unwrap();
}

fn kept_store(name: &str) -> Arc<SimulatedDisk> {
    let (disk, stores) =
        (SimulatedDisk::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stores"));
    copy_folder(&stores.join(name), &disk, Path::new("/"));
    disk.into()
}

type Opened = (Log, Vec<Cursor>);

fn open_all(disk: &Arc<SimulatedDisk>) -> io::Result<(Store, Vec<Opened>)> {
    let store = open_store(disk, SEGMENT_SIZE)?;
    let logs = store.list()?.into_iter().map(|stream| store.open_log(stream.id, true, i64::MAX));
    let logs = logs.collect::<io::Result<_>>()?;
    Ok((store, logs))
}

/// Opens every stream and closes the store, which leaves it in today's format.
fn migrate(disk: &Arc<SimulatedDisk>) -> io::Result<()> {
    let (store, mut logs) = open_all(disk)?;
    let mut commit = store.begin_commit(true);
    for (log, cursors) in &mut logs {
        commit.add(0, log, cursors.iter(), 0);
    }
    commit.run().into_iter().try_for_each(|outcome| outcome.map_err(|failure| failure.error))
}

/// All that a store holds, a line for each thing.
fn contents(disk: &SimulatedDisk) -> Vec<String> {
    let mut lines = Vec::new();
    for (mut log, cursors) in open_all(&disk.copy().into()).unwrap().1 {
        lines.push(format!("{:?} {:?} {:?}", log.totals(), log.first_expiry(), log.positions()));
        lines.extend(cursors.iter().map(|it| format!("{:?}", it.snapshot())));
        let subjects = log.list_subjects(">", None, usize::MAX).into_iter();
        lines.extend(
            subjects.map(|(name, state)| format!("{name} {} {}", state.messages, state.last)),
        );
        let mut from = 0;
        while let Some(seq) = log.next(from, &[]) {
            let message = log.read(seq).unwrap();
            let (id, checksum) = (message.id.to_vec(), crc32fast::hash(message.body));
            lines.push(format!("{seq} {} {:?} {checksum}", message.subject, message.expires));
            lines.push(format!("{:?} {:?}", log.expiry_of(seq), log.find_id(&id, 0)));
            from = seq + 1;
        }
        assert_eq!(log.take_notices(), Vec::<String>::new());
    }
    lines
}

#[test]
fn the_stores_of_a_killed_broker_open_whole() {
    for (name, keys) in [("format-1-killed", 200), ("format-2-killed", 2100)] {
        let disk = kept_store(name);
        // Once as it was left, and once as this version leaves it.
        for _ in 0..2 {
            let (_, mut logs) = open_all(&disk).unwrap();
            let counts: Vec<_> = logs.iter().map(|(log, _)| log.totals().messages).collect();
            assert_eq!(counts, [keys - 2, 1, 1], "{name}");
            let (log, cursors) = &mut logs[0];
            assert_eq!(log.subject_count() as u64, keys - 3);
            assert_eq!((log.next(4, &[]), log.first_on("s.7")), (Some(8), Some(keys + 1)));
            assert_eq!(log.read(keys + 2).unwrap().body, b"third");
            for seq in 8..=keys {
                assert_eq!(log.last_matching(&[format!("s.{seq}")]), Some(seq));
                assert_eq!(log.read(seq).unwrap().body.trim_ascii(), seq.to_string().as_bytes());
            }
            assert_eq!(log.first_expiry().map(|(_, seq)| seq), Some(20));
            assert_eq!(log.find_id(b"id-30", 0), Some(30));
            assert_eq!(Vec::from_iter(cursors[0].pending().keys()), [&1, &3]);
            assert_eq!(log.take_notices(), Vec::<String>::new());
            migrate(&disk).unwrap();
        }
    }
}

#[test]
fn a_migration_survives_a_power_loss_at_any_step() {
    for name in ["format-1", "format-1-killed"] {
        let original = kept_store(name);
        let expected = contents(&original);
        for operations in 0.. {
            let (disk, rng) =
                (Arc::new(original.copy()), &mut SmallRng::seed_from_u64(operations.into()));
            // The second attempt is cut short too, wherever chance has it.
            let [is_done, _] = [operations, rng.random_range(0..150)].map(|operations| {
                disk.set_faults(Faults { stop_after: Some(operations), ..Faults::default() });
                let is_done = migrate(&disk).is_ok() && !disk.has_stopped();
                disk.set_faults(Faults::default());
                disk.lose_power(rng);
                check_one_format(&disk, &original);
                is_done
            });
            assert!(contents(&disk) == expected, "{name} after {operations} operations");
            if is_done {
                break;
            }
        }
    }
}

/// Release 0.1.0 goes by the first intact copy of the format file. While that lets it in, the
/// streams must be as it left them.
fn check_one_format(disk: &Arc<SimulatedDisk>, original: &SimulatedDisk) {
    let root = Folder { disk: disk.clone(), path: "/".into(), durable: true };
    let streams = |disk: &SimulatedDisk| {
        Vec::from_iter(disk.files().into_iter().filter(|it| it.0.starts_with("/streams")))
    };
    let two_copy_file::Copies::Found { content, .. } =
        two_copy_file::read(&root, FORMAT_FILE).unwrap()
    else {
        panic!("the format file is gone");
    };
    assert!(content == b"natsy store 2\n" || streams(disk) == streams(original));
}

#[test]
fn a_store_of_format_1_opens_on_a_full_disk_and_is_converted_later() {
    let disk = kept_store("format-1-killed");
    let expected = contents(&disk);
    disk.set_faults(Faults { capacity: Some(disk.used() + 40), ..Faults::default() });
    migrate(&disk).unwrap();
    assert!(contents(&disk) == expected);
    disk.set_faults(Faults::default());
    migrate(&disk).unwrap();
    assert!(contents(&disk) == expected);
    assert!(disk.files().iter().all(|(file, _)| file.extension() != Some("idx".as_ref())));
}

#[test]
fn a_newer_format_is_refused_untouched() {
    let Fixture { disk, store, .. } = Fixture::new(4096);
    two_copy_file::write(&store.root, FORMAT_FILE, b"natsy store 3\n".into()).unwrap();
    store.root.remove("format.b").unwrap();
    let before = disk.files();
    let error = Store::open(disk.clone(), Path::new("/")).err().unwrap();
    assert!(error.to_string().contains("format 3, from a newer natsy"), "{error}");
    assert_eq!(disk.files(), before);
}
