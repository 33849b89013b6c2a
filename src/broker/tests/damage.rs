//! Flipped bits, truncated files and missing files, anywhere in a store.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::rig::{Rig, START};
use crate::store::Disk;
use crate::store::simulated::SimulatedDisk;

const MESSAGES: u64 = 93;

/// Two streams with sealed, compacted and unsealed segments, and what the first one holds.
fn filled(closes: bool) -> (Arc<SimulatedDisk>, BTreeMap<u64, String>) {
    let mut rig = Rig::new();
    for name in ["A", "B"] {
        rig.add_stream(json!({"name": name, "subjects": [format!("{name}.*")]}));
        rig.add_consumer(name, "reader", json!({}));
        for seq in 1..=MESSAGES {
            rig.ask(
                &format!("{name}.{}", seq % 3),
                &[("Nats-Msg-Id", &seq.to_string())],
                &format!("message {seq}"),
            );
            if seq == 60 {
                rig.api(&format!("STREAM.PURGE.{name}"), json!({"filter": format!("{name}.1")}));
            }
        }
    }
    let contents = BTreeMap::from_iter(rig.contents("A"));
    if closes {
        rig.broker.close().unwrap();
    }
    (rig.disk, contents)
}

fn flip(disk: &SimulatedDisk, file: &Path, offset: usize, bit: u32) {
    let mut byte = Vec::new();
    disk.read_at(file, offset as u64, 1, &mut byte).unwrap();
    disk.write_at(file, offset as u64, &[byte[0] ^ 1 << bit]).unwrap();
}

fn lost_in(damage: &[Value]) -> Vec<u64> {
    let runs = damage.iter().flat_map(|damage| {
        serde_json::from_value::<Vec<(u64, u64)>>(damage["lost"].clone()).unwrap()
    });
    runs.flat_map(|(first, last)| first..=last).collect()
}

/// Checks that exactly what is missing is reported, now and after a restart, and gives its count.
fn check_contained(
    disk: Arc<SimulatedDisk>,
    expected: &BTreeMap<u64, String>,
    what: &str,
) -> usize {
    let mut rig = Rig::open(disk, START + 1).unwrap();
    let mut missing_in_all = Vec::new();
    for name in ["A", "B"] {
        let delivered: Vec<_> = rig
            .fetch(&format!("{name}.reader"), 1000)
            .into_iter()
            .map(|message| message.body)
            .collect();
        let held = BTreeMap::from_iter(rig.contents(name));
        assert!(
            held.iter().all(|(seq, body)| expected.get(seq) == Some(body)),
            "{what}: wrong data is served"
        );
        assert_eq!(delivered, Vec::from_iter(held.values().cloned()), "{what}");
        let missing: Vec<u64> =
            expected.keys().filter(|seq| !held.contains_key(seq)).copied().collect();
        assert_eq!(lost_in(&rig.verify(name, false)), missing, "{what}");
        rig = rig.restart_after(1);
        let state = rig.state(name);
        assert_eq!(state["lost"]["msgs"].as_array().map_or(0, Vec::len), missing.len(), "{what}");
        assert_eq!(state["messages"], held.len(), "{what}");
        if let Some(seq) = held.keys().next() {
            assert_eq!(
                rig.ask(&format!("{name}.0"), &[("Nats-Msg-Id", &seq.to_string())], "")["seq"],
                *seq,
                "{what}"
            );
        }
        assert_eq!(rig.publish(&format!("{name}.0"), "after"), MESSAGES + 1, "{what}");
        rig.verify(name, true);
        rig = rig.restart_after(1);
        assert_eq!(rig.verify(name, false), Vec::<Value>::new(), "{what}");
        assert_eq!(rig.contents(name).len(), held.len() + 1, "{what}");
        missing_in_all.push(missing.len());
    }
    assert!(missing_in_all.contains(&0), "{what}: both streams were hurt");
    missing_in_all.iter().sum()
}

#[test]
fn one_fault_in_any_file_costs_only_the_records_hit() {
    for seed in super::seeds("NATSY_DAMAGE_SEEDS", 2) {
        let (rng, (original, expected)) =
            (&mut SmallRng::seed_from_u64(seed), filled(seed % 2 == 0));
        let mut losses = 0;
        for (file, size) in original.files() {
            let [flipped, truncated, missing] = [(); 3].map(|()| Arc::new(original.copy()));
            let offset = rng.random_range(..size);
            flip(&flipped, &file, offset, rng.random_range(0..8));
            truncated.truncate(&file, offset as u64).unwrap();
            missing.remove(&file).unwrap();
            assert!(
                check_contained(flipped, &expected, &format!("{file:?} flipped at {offset}")) <= 1
            );
            losses +=
                check_contained(truncated, &expected, &format!("{file:?} truncated at {offset}"));
            let is_log = file.extension().is_some_and(|extension| extension == "log");
            assert!(
                check_contained(missing, &expected, &format!("{file:?} missing")) == 0 || is_log
            );
        }
        assert!(losses > 0, "no fault hit a message");
    }
}

#[test]
fn the_last_acknowledged_message_is_reported_and_not_taken_for_a_torn_write() {
    let mut rig = Rig::new();
    rig.add_stream(json!({"name": "A"}));
    for body in ["one", "two"].iter() {
        rig.publish("A", body);
    }
    let (file, size) =
        rig.disk.files().into_iter().find(|(file, _)| file.ends_with("00000000-0.log")).unwrap();
    flip(&rig.disk, &file, size - 17, 0);
    let mut rig = Rig::open(rig.disk, START).unwrap();
    assert_eq!(rig.state("A")["lost"]["msgs"], json!([2]));
    assert_eq!(rig.broker.take_log(), ["stream A: 00000000-0.log is damaged: lost sequences 2"]);
    assert_eq!(rig.publish("A", "three"), 3);
    rig.verify("A", true);
    assert!(rig.disk.files().iter().any(|(file, _)| file.ends_with("damaged/00000000-0.log")));
    assert_eq!(rig.bodies("A"), ["one", "three"]);
}

#[test]
fn messages_outlive_both_copies_of_the_checkpoint_and_of_the_configuration() {
    let (disk, expected) = filled(true);
    let doomed =
        |file: &Path| ["state", "config"].iter().any(|stem| file.file_stem().unwrap() == *stem);
    disk.files()
        .iter()
        .filter(|(file, _)| doomed(file))
        .for_each(|(file, _)| disk.remove(file).unwrap());
    let mut rig = Rig::open(disk, START).unwrap();
    let name = rig.api("STREAM.NAMES", Value::Null)["streams"][0].as_str().unwrap().to_owned();
    assert!(name.starts_with("RECOVERED_"));
    let held = BTreeMap::from_iter(rig.contents(&name));
    assert!(expected.iter().all(|(seq, body)| held.get(seq) == Some(body)));
    assert_eq!(rig.verify(&name, true).len(), 2);
    assert_eq!(rig.restart_after(1).verify(&name, false).len(), 0);
}

#[test]
fn a_log_and_its_index_can_go_together() {
    let (disk, expected) = filled(true);
    let files = disk.files().into_iter().map(|(file, _)| file);
    let of_type = |extension: &str| {
        files
            .clone()
            .filter(|file| file.extension() == Some(extension.as_ref()))
            .collect::<Vec<_>>()
    };
    let (index, logs) = (of_type("index").pop().unwrap(), of_type("log"));
    let log = logs.last().unwrap();
    disk.remove(&index).unwrap();
    disk.truncate(log, disk.size(log).unwrap() / 2).unwrap();
    assert!(check_contained(disk, &expected, "log and index") > 0);
}
