//! A row for each message of a segment, packed so that any one can be read in place.

use crate::store::record::NEVER_EXPIRES;
use crate::store::search::Block;

pub const ROWS_PER_BLOCK: usize = 128;
const COLUMNS: usize = 7;
/// For each column, its least value (8 bytes) and how many bytes each row adds to that (1).
const HEADER: usize = COLUMNS * 9;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Row {
    pub seq: u64,
    pub time: i64,
    /// As its record has it: 0 without a time to live.
    pub expires: i64,
    pub offset: u32,
    /// Bytes of the frame.
    pub length: u32,
    /// Bytes that the message counts for against the stream's limits.
    pub size: u32,
    /// Where the index keeps the subject's name.
    pub subject: u32,
}

impl Row {
    /// When its own time to live ends, if it ever does.
    pub fn expiry(&self) -> Option<i64> {
        Some(self.expires).filter(|time| ![0, NEVER_EXPIRES].contains(time))
    }

    /// Less its place in the block, a run of sequences is a column of one value.
    fn columns(&self, place: usize) -> [u64; COLUMNS] {
        let [offset, length, size, subject] =
            [self.offset, self.length, self.size, self.subject].map(u64::from);
        let seq = self.seq.wrapping_sub(place as u64);
        [seq, self.time as u64, self.expires as u64, offset, length, size, subject]
    }
}

pub fn pack(rows: &[Row]) -> Block {
    let (mut least, mut most) = ([u64::MAX; COLUMNS], [0; COLUMNS]);
    for (place, row) in rows.iter().enumerate() {
        for (column, value) in row.columns(place).into_iter().enumerate() {
            (least[column], most[column]) = (least[column].min(value), most[column].max(value));
        }
    }
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
        8 - (most[column].wrapping_sub(least[column]).leading_zeros() / 8) as usize
    });
    // Eight spare bytes let every value be written and read as a whole word.
    let mut bytes = vec![0; HEADER + rows.len() * widths.iter().sum::<usize>() + 8];
    for (column, header) in bytes[..HEADER].chunks_mut(9).enumerate() {
        header[..8].copy_from_slice(&least[column].to_le_bytes());
        header[8] = widths[column] as u8;
    }
    let mut at = HEADER;
    for (place, row) in rows.iter().enumerate() {
        for (column, value) in row.columns(place).into_iter().enumerate() {
            if widths[column] > 0 {
                bytes[at..at + 8].copy_from_slice(&(value - least[column]).to_le_bytes());
                at += widths[column];
            }
        }
    }
    bytes.into()
}

/// A block of rows with its header taken apart, so that reading many of them is quick.
pub struct RowBlock {
    bytes: Block,
    /// Bytes of a row.
    stride: usize,
    columns: [Column; COLUMNS],
}

#[derive(Clone, Copy, Default)]
struct Column {
    least: u64,
    /// Where it is in a row, and which bits of the word there are its own.
    offset: usize,
    mask: u64,
}

impl RowBlock {
    pub fn new(bytes: &Block) -> Option<Self> {
        let headers: &[[u8; 9]; COLUMNS] = bytes.as_chunks().0.first_chunk()?;
        let mut stride = 0;
        let columns = headers.each_ref().map(|[least @ .., width]| {
            let (offset, mask) = (stride, !u64::MAX.unbounded_shl(u32::from(*width) * 8));
            stride += usize::from(*width);
            Column { least: u64::from_le_bytes(*least), offset, mask }
        });
        Some(Self { bytes: bytes.clone(), stride, columns })
    }

    #[inline]
    pub fn get(&self, place: usize) -> Option<Row> {
        let row = self.bytes.get(HEADER + place * self.stride..)?;
        let value = |column: usize| {
            let Column { least, offset, mask } = self.columns[column];
            Some(least.wrapping_add(
                u64::from_le_bytes(row.get(offset..offset + 8)?.try_into().ok()?) & mask,
            ))
        };
        Some(Row {
            seq: value(0)?.wrapping_add(place as u64),
            time: value(1)? as i64,
            expires: value(2)? as i64,
            offset: value(3)? as u32,
            length: value(4)? as u32,
            size: value(5)? as u32,
            subject: value(6)? as u32,
        })
    }
}
