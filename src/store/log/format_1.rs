//! Opening a stream that release 0.1.0 wrote. Its log files are the same as today's. Its indexes are
//! converted to new files, and nothing old is touched until the next checkpoint has replaced it, so
//! a crash at any step only means starting again.

use std::collections::BTreeMap;

use super::Log;
use super::schedule::{Schedule, Urgency};
use super::state::Restored;
use crate::store::codec::{Reader, checked};
use crate::store::ids::Ids;
use crate::store::index::{Index, OpenIndex, Row, SealedIndex};
use crate::store::search::Retired;
use crate::store::segment::Segment;

pub(super) const INDEX_EXTENSION: &str = ".idx";

impl Log {
    pub(super) fn decode_format_1(&mut self, state: &[u8]) -> Option<Restored> {
        let reader = &mut Reader(state);
        self.decode_segments(reader, Segment::decode_without_index)?;
        // The subjects, which are counted again.
        reader
            .list(|it| it.bytes().and(it.number()).and(it.number()).and(it.number()).map(drop))?;
        self.ids = Ids::decode(reader)?;
        let [mut seq, mut expires] = [0; 2];
        let expiries =
            reader.list(|it| Some((it.step(&mut seq)?, it.step(&mut expires)? as i64)))?;
        let cursors = self.decode_readers(reader)?;
        self.schedule = Schedule::after(0, 0);
        let format_1 = Some(expiries.into_iter().collect());
        Some(Restored { cursors, overwrites: Vec::new(), lacks_subjects: true, format_1 })
    }

    pub(super) fn convert_indexes(&mut self, expiries: &BTreeMap<u64, i64>) -> std::io::Result<()> {
        let count = self.sealed().len();
        for segment in &mut self.segments[..count] {
            let name = segment.file.log().replace(".log", INDEX_EXTENSION);
            let file = self.files.folder.read(&name)?.unwrap_or_default();
            let own =
                expiries.range(segment.first_seq..).take_while(|it| *it.0 <= segment.last_seq);
            segment.next_expiry = own.map(|(_, expires)| *expires).min();
            match decode_index(&file, segment.live.slots, expiries) {
                Some(index) => segment.index = Index::Open(Box::new(index)),
                None => {
                    segment.index =
                        Index::Sealed(SealedIndex::absent(&mut self.files, segment.live.slots))
                }
            }
            segment.seal(&mut self.files);
            self.files.retired.push(Retired { name, damaged: false });
        }
        self.schedule.ask(Urgency::Soon);
        Ok(())
    }
}

/// The subjects, then for each message its sequence, time, offset, length, size and subject.
fn decode_index(file: &[u8], slots: u32, expiries: &BTreeMap<u64, i64>) -> Option<OpenIndex> {
    let reader = &mut Reader(checked(file)?);
    let subjects = reader.list(Reader::text)?;
    let (mut index, [mut seq, mut time, mut end]) = (OpenIndex::default(), [0; 3]);
    for _ in 0..reader.small().filter(|count| *count == slots)? {
        let (seq, time) = (reader.step(&mut seq)?, reader.step(&mut time)? as i64);
        let (offset, length) = (u32::try_from(reader.step(&mut end)?).ok()?, reader.small()?);
        end += u64::from(length);
        let size = reader.step(&mut length.into())? as u32;
        let subject = match reader.small()?.checked_sub(1) {
            Some(number) => subjects.get(number as usize)?,
            None => "",
        };
        let expires = expiries.get(&seq).copied().unwrap_or(0);
        let subject = index.intern_copy(subject);
        index.push(Row { seq, time, expires, offset, length, size, subject: 0 }, subject);
    }
    Some(index)
}
