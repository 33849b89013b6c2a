//! The store's parsers against arbitrary bytes.

use proptest::prelude::*;

use crate::store::codec::Reader;
use crate::store::ids::Ids;
use crate::store::record::{FileId, Framing, Record, Stretch};
use crate::store::search::SortedBlock;
use crate::store::segment::Segment;
use crate::store::subjects::Subjects;
use crate::store::{Cursor, StoredMessage};

proptest! {
    #[test]
    fn a_message_comes_back_from_its_frame_and_from_no_other_place(
        (seq, time) in any::<(u64, i64)>(),
        expires in prop::option::of(1..=i64::MAX),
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
        Subjects::decode(&mut Reader(&bytes));
        Segment::decode(&mut Reader(&bytes));
        Ids::decode(&mut Reader(&bytes));
        SortedBlock::new(&bytes).get(0);
    }
}
