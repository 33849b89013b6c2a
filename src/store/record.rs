//! The records of a log file, and the checksummed frames around them.

use std::ops::Range;

use super::codec::{Put, Reader, mix};
use super::timetable::Change;

/// A frame begins with the body's length, a guard and the body's CRC-32.
pub const FRAME_HEADER: usize = 12;
/// The `expires` of a message that outlives even the stream's age limit.
pub const NEVER_EXPIRES: i64 = i64::MAX;

/// Names a log file. Compaction keeps the generation of its oldest input and raises the revision.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId {
    pub generation: u64,
    pub revision: u32,
}

impl FileId {
    pub fn log(self) -> String {
        format!("{:08}-{}.log", self.generation, self.revision)
    }

    /// The id in the name of a log file.
    pub fn of(name: &str) -> Option<Self> {
        let stem = name.strip_suffix(".log")?;
        let (generation, revision) = stem.split_once('-')?;
        Some(Self { generation: generation.parse().ok()?, revision: revision.parse().ok()? })
    }
}

/// A message as the log keeps it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct StoredMessage<'a> {
    pub seq: u64,
    pub time: i64,
    /// When its own time to live ends, if it has one.
    pub expires: Option<i64>,
    pub subject: &'a str,
    /// Its dedupe id, or nothing.
    pub id: &'a [u8],
    pub headers: &'a [u8],
    pub body: &'a [u8],
}

/// How far a stream has copied from one of its origins.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SourcePosition {
    /// The origin's id, which tells it from a later stream of the same name.
    pub origin: u64,
    pub seq: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Record<'a> {
    Message(StoredMessage<'a>),
    /// Sequences up to `seq` are used up without a message.
    Skip {
        seq: u64,
        time: i64,
        id: &'a [u8],
    },
    /// Runs of removed sequences, each a step from the run before and a length.
    Removed(&'a [u8]),
    /// A change to the consumer `name`.
    Cursor {
        name: &'a str,
        change: &'a [u8],
    },
    CursorGone {
        name: &'a str,
    },
    Position {
        key: &'a str,
        position: SourcePosition,
    },
    /// Ends a batch, which counts whole or not at all. All before `start` was synced before it.
    Commit {
        start: u32,
        last_seq: u64,
    },
    /// Written over a message that was erased, in a frame of the same `length`.
    Erased {
        seq: u64,
        time: i64,
        length: usize,
    },
    Timetable(Change),
}

impl<'a> Record<'a> {
    fn encode(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Message(message) => {
                out.push(1);
                out.put(message.seq);
                out.extend_from_slice(&message.time.to_le_bytes());
                out.put_optional_time(message.expires);
                out.put_bytes(message.subject.as_bytes());
                out.put_bytes(message.id);
                out.put_bytes(message.headers);
                out.extend_from_slice(message.body);
            }
            Self::Skip { seq, time, id } => {
                out.push(2);
                out.put(seq);
                out.put(time as u64);
                out.extend_from_slice(id);
            }
            Self::Removed(runs) => {
                out.push(3);
                out.extend_from_slice(runs);
            }
            Self::Cursor { name, change } => {
                out.push(4);
                out.put_bytes(name.as_bytes());
                out.extend_from_slice(change);
            }
            Self::CursorGone { name } => {
                out.push(5);
                out.put_bytes(name.as_bytes());
            }
            Self::Position { key, position } => {
                out.push(6);
                out.put_bytes(key.as_bytes());
                out.put(position.origin);
                out.put(position.seq);
            }
            Self::Commit { start, last_seq } => {
                out.push(7);
                out.put(start.into());
                out.put(last_seq);
            }
            Self::Erased { seq, time, length } => {
                let end = out.len() + length.saturating_sub(FRAME_HEADER);
                out.push(8);
                out.put(seq);
                out.extend_from_slice(&time.to_le_bytes());
                out.resize(end, 0);
            }
            Self::Timetable(change) => {
                out.push(9);
                change.encode(out);
            }
        }
    }

    /// Reads a whole frame that has passed [`Framing::frame_at`].
    pub fn decode(frame: &'a [u8]) -> Option<Self> {
        let (kind, body) = frame.get(FRAME_HEADER..)?.split_first()?;
        let mut body = Reader(body);
        Some(match kind {
            1 => Self::Message(StoredMessage {
                seq: body.number()?,
                time: i64::from_le_bytes(body.array()?),
                expires: body.optional_time()?,
                subject: body.text()?,
                id: body.bytes()?,
                headers: body.bytes()?,
                body: body.0,
            }),
            2 => Self::Skip { seq: body.number()?, time: body.time()?, id: body.0 },
            3 => Self::Removed(body.0),
            4 => Self::Cursor { name: body.text()?, change: body.0 },
            5 => Self::CursorGone { name: body.text()? },
            6 => Self::Position {
                key: body.text()?,
                position: SourcePosition { origin: body.number()?, seq: body.number()? },
            },
            7 => Self::Commit { start: body.small()?, last_seq: body.number()? },
            8 => Self::Erased {
                seq: body.number()?,
                time: i64::from_le_bytes(body.array()?),
                length: frame.len(),
            },
            9 => Self::Timetable(Change::decode(&mut body)?),
            _ => return None,
        })
    }
}

/// Ties frames to their place. The guard depends on the stream, the file, the offset and the
/// length, so that a search past damage is linear, and a frame inside a message's body is not one.
#[derive(Clone, Copy)]
pub struct Framing(u64);

/// The stretches of a file, in order.
pub enum Stretch {
    Frame(Range<usize>),
    Unreadable(Range<usize>),
}

impl Framing {
    pub fn new(stream: u64, file: FileId) -> Self {
        Self(mix(mix(mix(stream) ^ file.generation) ^ u64::from(file.revision)))
    }

    fn guard(self, offset: usize, length: u32) -> [u8; 4] {
        (mix(mix(self.0 ^ offset as u64) ^ u64::from(length)) as u32).to_le_bytes()
    }

    /// Appends `record` to `out`, whose first byte will be at `base` in the file.
    pub fn write(self, out: &mut Vec<u8>, base: usize, record: &Record) {
        self.write_with(out, base, |out| record.encode(out));
    }

    /// The same, for a body that `encode` appends.
    pub fn write_with(self, out: &mut Vec<u8>, base: usize, encode: impl FnOnce(&mut Vec<u8>)) {
        let start = out.len();
        out.extend_from_slice(&[0; FRAME_HEADER]);
        encode(out);
        let (header, body) = out[start..].split_at_mut(FRAME_HEADER);
        header[..4].copy_from_slice(&(body.len() as u32).to_le_bytes());
        header[4..8].copy_from_slice(&self.guard(base + start, body.len() as u32));
        header[8..].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    }

    /// The intact frame that `bytes`, read from `offset`, begin with.
    pub fn frame_at(self, bytes: &[u8], offset: usize) -> Option<&[u8]> {
        let mut reader = Reader(bytes);
        let length = u32::from_le_bytes(reader.array()?);
        if length == 0 || reader.array()? != self.guard(offset, length) {
            return None;
        }
        let checksum = u32::from_le_bytes(reader.array()?);
        let body = reader.0.get(..length as usize)?;
        (crc32fast::hash(body) == checksum).then(|| &bytes[..FRAME_HEADER + body.len()])
    }

    pub fn scan(self, file: &[u8]) -> impl Iterator<Item = Stretch> {
        let mut at = 0;
        std::iter::from_fn(move || {
            let start = at;
            if let Some(frame) = self.frame_at(file.get(at..)?, at) {
                at += frame.len();
                return Some(Stretch::Frame(start..at));
            }
            let next = (start..file.len()).find(|at| self.frame_at(&file[*at..], *at).is_some());
            at = next.unwrap_or(file.len());
            (at > start).then_some(Stretch::Unreadable(start..at))
        })
    }
}
