//! On a full disk, acknowledging and deleting go on, however much there is to acknowledge or delete.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;

use super::*;
use crate::store::simulated::Faults;

/// The reserve is a quarter of this, which is far less than the indexes or the subject table.
const SEGMENT_SIZE: u32 = 16 << 10;

/// Publishes until the disk is full, as the broker would, and gives how many messages fitted.
fn filled(capacity: usize, subject: impl Fn(u64) -> String) -> (Fixture, u64) {
    let mut fixture = Fixture::new(SEGMENT_SIZE);
    fixture.cursors.push(Cursor::new("reader"));
    fixture.cursors[0].set_settings(b"settings".into());
    fixture.disk.set_faults(Faults { capacity: Some(capacity), ..Faults::default() });
    while fixture.store.claim_reserve().is_ok() {
        let first = fixture.log.totals().last_seq;
        (first..first + 20).for_each(|number| _ = fixture.publish(&subject(number)));
        if let Err(failure) = fixture.try_commit(false) {
            assert!(is_out_of_room(&failure.error), "{failure:?}");
            fixture.reopen();
            break;
        }
    }
    let count = fixture.log.totals().messages;
    assert!(count as usize > capacity / 200, "{count}");
    (fixture, count)
}

fn acknowledge(fixture: &mut Fixture, seq: u64) {
    let cursor = &mut fixture.cursors[0];
    cursor.set_pending(seq, Unacked { consumer_seq: seq, deliveries: 1, ..Unacked::default() });
    cursor.settle(seq);
    cursor.progress.delivered_consumer += 1;
}

fn check_recovered(fixture: &mut Fixture, messages: u64) {
    fixture.reopen();
    assert_eq!((fixture.log.totals().messages, fixture.log.take_notices()), (messages, Vec::new()));
    fixture.commit();
    fixture.store.claim_reserve().unwrap();
    fixture.publish("room.again");
    fixture.commit();
}

#[test]
fn a_work_queue_with_a_subject_for_each_message_drains_in_any_order() {
    for (capacity, is_shuffled) in
        [(150_000, false), (150_000, true), (1_500_000, false), (1_500_000, true)]
    {
        let (mut fixture, count) = filled(capacity, |n| format!("jobs.{n}"));
        let mut seqs: Vec<_> = (1..=count).collect();
        if is_shuffled {
            seqs.shuffle(&mut SmallRng::seed_from_u64(1));
        }
        work::take();
        for (done, seqs) in seqs.chunks(10).enumerate() {
            for seq in seqs {
                acknowledge(&mut fixture, *seq);
                assert!(fixture.log.remove(*seq));
            }
            fixture.commit();
            if done as u64 == count / 30 {
                fixture.reopen();
            }
        }
        let each = work::take() / count;
        assert!(each < 150, "{each} steps for each of {count}");
        check_recovered(&mut fixture, 0);
    }
}

#[test]
fn acknowledgements_never_use_up_the_room_that_a_purge_needs() {
    for filter in [None, Some("events.1.>")] {
        let (mut fixture, count) =
            filled(600_000, |n| format!("events.{}.{n}", u8::from(n % 50 > 0)));
        for seq in 1..=count {
            acknowledge(&mut fixture, seq);
            fixture.commit();
        }
        fixture.reopen();
        assert_eq!(fixture.cursors[0].progress.delivered_consumer, count);
        match filter {
            None => assert_eq!(fixture.log.purge_all(), count),
            Some(filter) => {
                while purge(&mut fixture.log, &[filter.into()], u64::MAX, 100) > 0 {
                    fixture.commit();
                }
            }
        }
        fixture.commit();
        let left = fixture.log.totals().messages;
        assert!(left < count / 40);
        check_recovered(&mut fixture, left);
    }
}

#[test]
fn a_message_can_be_erased() {
    let (mut fixture, count) = filled(150_000, |n| format!("secret-{n}-"));
    fixture.log.erase_on_removal(500);
    fixture.log.remove(500);
    fixture.commit();
    assert!(!is_on_disk(&fixture.disk, "secret-499-"));
    fixture.reopen();
    assert_eq!(fixture.log.subject_count() as u64, count - 1);
    assert_eq!(
        (fixture.log.first_on("secret-500-"), fixture.log.take_notices()),
        (Some(501), Vec::new())
    );
}

#[test]
fn with_no_room_for_a_checkpoint_dead_files_go_first() {
    let (mut fixture, count) = filled(150_000, |n| format!("events.{}", n % 3));
    for (reserve, _) in fixture.disk.files().iter().filter(|it| it.0.ends_with("reserve")) {
        fixture.disk.remove(reserve).unwrap();
    }
    // Something else has taken all the room but what one small record needs.
    fixture
        .disk
        .set_faults(Faults { capacity: Some(fixture.disk.used() + 60), ..Faults::default() });
    assert_eq!(purge(&mut fixture.log, &[], count / 2, u64::MAX), count / 2 - 1);
    fixture.try_commit(false).unwrap();
    check_recovered(&mut fixture, count - count / 2 + 1);
}
