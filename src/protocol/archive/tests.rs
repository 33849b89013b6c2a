use rand::rngs::SmallRng;
use rand::{Rng, RngExt, SeedableRng};
use serde_json::json;

use super::*;

fn message(seq: u64, body: &[u8]) -> SavedMessage<'_> {
    SavedMessage { seq, time: -7, subject: b"s.\xff", headers: b"no block", body }
}

fn state(first_seq: u64, last_seq: u64, consumer_count: u64) -> StreamState {
    StreamState { first_seq, last_seq, consumer_count, ..StreamState::default() }
}

fn encode(state: &StreamState, fill: impl FnOnce(&mut Encoder)) -> Vec<u8> {
    let mut encoder = Encoder::new(state);
    fill(&mut encoder);
    encoder.finish();
    std::iter::from_fn(|| encoder.next_chunk(1000).map(Vec::from)).flatten().collect()
}

/// An S2 stream of these plain bytes.
fn compressed(plain: &[u8]) -> Vec<u8> {
    let mut bytes = s2::STREAM_START.to_vec();
    s2::write_frame(&mut bytes, plain, &mut minlz::s2::Encoder::new());
    bytes
}

fn plain(archive: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    std::io::copy(&mut minlz::s2::Reader::new(archive), &mut plain).unwrap();
    plain
}

fn bodies(archive: &[u8], chunk_size: usize) -> Result<Vec<Vec<u8>>, Unreadable> {
    let (mut decoder, mut bodies) = (Decoder::default(), Vec::new());
    for chunk in archive.chunks(chunk_size) {
        decoder.push(chunk);
        while let Some(entry) = decoder.next_entry()? {
            if let Entry::Message(found) = entry {
                bodies.push(found.body.to_vec());
            }
        }
    }
    decoder.finish().map(|()| bodies)
}

fn consumer(name: &str) -> SavedConsumer {
    SavedConsumer::new(name.into(), Default::default(), Default::default())
}

#[test]
fn entries_come_back_however_the_archive_is_cut_into_chunks() {
    let mut noise = vec![0; 600_000];
    SmallRng::seed_from_u64(1).fill_bytes(&mut noise);
    let written = vec![Vec::new(), noise, vec![b'x'; 700_000], b"last".to_vec()];
    let archive = encode(&state(3, 99, 1), |encoder| {
        encoder.add_consumer(&consumer("c"));
        (3..).zip(&written).for_each(|(seq, body)| encoder.add_message(&message(seq * 2, body)));
    });
    assert!(archive.len() < 620_000 && plain(&archive).starts_with(MAGIC));
    for chunk_size in [7, 65_536, usize::MAX] {
        assert!(bodies(&archive, chunk_size).unwrap() == written);
    }
    let mut decoder = Decoder::default();
    decoder.push(&archive);
    for expected in [
        Entry::State(state(3, 99, 1).into()),
        Entry::Consumer(consumer("c").into()),
        Entry::Message(message(6, b"")),
    ] {
        assert_eq!(decoder.next_entry(), Ok(Some(expected)));
    }
}

#[test]
fn each_kind_of_bad_archive_is_refused_with_its_cause() {
    let with = |state: StreamState, seqs: &[u64]| {
        encode(&state, |it| seqs.iter().for_each(|seq| it.add_message(&message(*seq, b"x"))))
    };
    let good = with(state(1, 2, 0), &[1, 2]);
    let unended = plain(&good).strip_suffix(&[0; 5]).unwrap().to_vec();
    let followed_by = |bytes: &[u8]| compressed(&[&unended, bytes].concat());
    let huge_block = [s2::STREAM_START, b"\x00\x08\x00\x00crc!\x80\x80\x80\x7f"].concat();
    for (archive, cause) in [
        (Vec::new(), "it is cut short"),
        (b"plain text, not S2".to_vec(), "it is not compressed with S2"),
        (compressed(b"meta.inf and so on"), "it is not in the format of nats-server 2.15"),
        (huge_block, "a block is larger than S2 allows"),
        (followed_by(b""), "after message 2, it is cut short"),
        (followed_by(&[0, 0, 0, 0, 0, 1]), "after message 2, there is data past its end"),
        (followed_by(&[0xff; 10]), "a number that is too large"),
        (followed_by(b"\x01\x00\x03\x00\x80\x80\x80\x40"), "134217729 bytes, and the limit is 65"),
        (with(state(1, 2, 0), &[2, 2]), "after message 2, sequence 2 is out of order"),
        (with(state(2, 2, 0), &[1]), "sequence 1 is out of order"),
        (with(state(9, 2, 0), &[]), "the counts and sequences in state.json disagree"),
        (with(state(1, 2, 1), &[1]), "it has fewer consumers than state.json says"),
        (
            encode(&state(0, 0, 1), |it| it.add_consumer(&consumer("../x"))),
            "a consumer's name contains '.'",
        ),
    ] {
        let error = bodies(&archive, 50).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn damage_is_never_read_as_data_and_never_panics() {
    let written = Vec::from_iter((0..40).map(|n| format!("body {n} ").repeat(n).into_bytes()));
    let archive = encode(&state(1, 40, 0), |encoder| {
        (1..).zip(&written).for_each(|(seq, body)| encoder.add_message(&message(seq, body)));
    });
    let (rng, plain) = (&mut SmallRng::seed_from_u64(2), plain(&archive));
    for at in 0..archive.len() {
        assert!(bodies(&archive[..at], 4096).is_err());
        let mut flipped = archive.clone();
        flipped[at] ^= rng.random_range(1..=255);
        assert!(bodies(&flipped, 4096).ok().is_none_or(|found| found == written), "byte {at}");
        // Under a checksum that matches, only the absence of a panic can be asked for.
        let mut forged = plain[..archive.len()].to_vec();
        forged[at] = rng.random();
        assert!(bodies(&compressed(&forged), 4096).is_err());
    }
}

#[test]
fn a_position_is_read_and_written_in_nats_servers_terms() {
    let saved = json!({
        "config": {"ack_wait": 30, "max_deliver": 3},
        "state": {
            "delivered": {"consumer_seq": 9, "stream_seq": 6},
            "ack_floor": {"consumer_seq": 1, "stream_seq": 1},
            "pending": {"4": {"Sequence": 3, "Timestamp": 90}, "6": {"Sequence": 5, "Timestamp": 170}},
            "redelivered": {"2": 3, "4": 1},
            "natsy_next_seq": 7,
            "natsy_snapshot_seq": 0,
        },
    });
    let read: SavedConsumer = serde_json::from_str(&saved.to_string()).unwrap();
    let position = read.position(100);
    let unacked = position.unacked.iter().map(|it| (it.seq, it.deliveries, it.delay, it.exhausted));
    assert!(unacked.eq([(4, 2, None, false), (6, 1, Some(100), false), (2, 3, None, true)]));
    assert_eq!(json!(SavedConsumer::new(String::new(), read.config, position)), saved);
}
