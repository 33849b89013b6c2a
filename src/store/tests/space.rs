//! What the files hold, and when their space comes back.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::*;
use crate::store::simulated::Faults;

#[test]
fn large_messages_make_larger_segments_within_a_bound() {
    let mut fixture = Fixture::new(64 << 10);
    for _ in 0..100 {
        append(
            &mut fixture.log,
            StoredMessage { subject: "s", body: &[7; 16 << 10], ..Default::default() },
        );
        fixture.commit();
    }
    let largest = fixture.disk.files().iter().map(|(_, size)| *size).max().unwrap();
    assert!((3 * (64 << 10)..4 * (64 << 10)).contains(&largest), "{largest}");
    fixture.reopen();
    assert!((1..=100).all(|seq| fixture.log.read(seq).is_some_and(|it| it.body == [7; 16 << 10])));
}

#[test]
fn space_comes_back_from_behind_one_old_message() {
    for subjects in [1, u64::MAX] {
        let mut fixture = Fixture::new(4096);
        fixture.publish("stuck");
        for round in 0..20_000 {
            let seq = fixture.publish(&format!("passing.{}", round % subjects));
            fixture.log.remove(seq - u64::from(round > 0));
            if round % 10 == 0 {
                fixture.commit();
            }
        }
        fixture.commit();
        assert_eq!(fixture.log.read(1).unwrap().subject, "stuck");
        assert!(fixture.disk.used() < 3 * 4096, "{:?}", fixture.disk.files());
    }
}

#[test]
fn the_subject_table_shrinks_with_its_subjects() {
    let mut fixture = Fixture::new(16 << 10);
    let table = |disk: &SimulatedDisk| {
        let files =
            disk.files().into_iter().filter(|it| it.0.extension() == Some("subjects".as_ref()));
        files.map(|(_, size)| size).sum::<usize>()
    };
    fixture.fill(10_000, |n| format!("key.{n}"));
    let full = table(&fixture.disk);
    while purge(&mut fixture.log, &[], 9900, 50) > 0 {
        fixture.commit();
    }
    fixture.close();
    assert!(table(&fixture.disk) < full / 10, "{} of {full}", table(&fixture.disk));
}

fn erase(fixture: &mut Fixture, seq: u64) {
    fixture.log.erase_on_removal(seq);
    assert!(fixture.log.remove(seq));
}

/// Messages whose subject and body both name their sequence.
fn with_secrets(count: u64) -> Fixture {
    let mut fixture = Fixture::new(4096);
    for seq in 1..=count {
        let subject = format!("secret-{seq}-");
        append(
            &mut fixture.log,
            StoredMessage { subject: &subject, body: subject.as_bytes(), ..Default::default() },
        );
        fixture.try_commit(false).unwrap();
    }
    fixture
}

#[test]
fn an_erased_message_and_its_subject_leave_the_files() {
    for count in [3, 150] {
        let mut fixture = with_secrets(count);
        // In steps of seven, so that the first, the last and the only name of a block all go.
        let mut left: Vec<_> = (0..count).map(|n| n * 7 % count + 1).collect();
        while let Some(seq) = left.pop() {
            assert!(is_on_disk(&fixture.disk, &format!("secret-{seq}-")));
            erase(&mut fixture, seq);
            fixture.try_commit(false).unwrap();
            assert!(!is_on_disk(&fixture.disk, &format!("secret-{seq}-")), "{seq} of {count}");
            if seq % 5 == 0 {
                fixture.reopen();
            }
            for seq in &left {
                let subject = format!("secret-{seq}-");
                assert_eq!(fixture.log.first_on(&subject), Some(*seq));
                assert_eq!(*fixture.log.summary(*seq).unwrap().subject, subject);
            }
            assert_eq!(fixture.log.take_notices(), Vec::<String>::new());
        }
    }
}

#[test]
fn a_power_loss_while_erasing_is_no_damage() {
    let original = with_secrets(150).disk;
    for (operations, seed) in
        (0..60).flat_map(|operations| (0..4).map(move |seed| (operations, seed)))
    {
        let mut fixture = Fixture::open(original.copy().into(), 4096);
        erase(&mut fixture, 40);
        fixture.disk.set_faults(Faults { stop_after: Some(operations), ..Faults::default() });
        let is_confirmed = fixture.try_commit(false).is_ok();
        assert!(is_confirmed || operations < 59, "the last attempt should get to the end");
        fixture.disk.set_faults(Faults::default());
        fixture.disk.lose_power(&mut SmallRng::seed_from_u64(seed));
        fixture.reopen();
        let mut generation = Some(0);
        while let Some(from) = generation {
            generation = fixture.log.verify(from);
        }
        assert_eq!(fixture.log.take_notices(), Vec::<String>::new(), "after {operations}");
        assert!(fixture.log.totals().messages >= 149);
        assert!(!is_confirmed || !is_on_disk(&fixture.disk, "secret-40-"));
    }
}
