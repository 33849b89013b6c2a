//! Reading an archive: chunks of any size go in, and entries come out, checked as nats-server does.

use std::fmt::Display;

use super::{
    CONSUMER_PREFIX, Entry, MAGIC, STATE_NAME, SavedConsumer, SavedMessage, Unreadable, s2,
};
use crate::protocol::api::{self, Envelope, StreamState};

const MAX_STATE: u64 = 1 << 20;
/// Room for about four million unacknowledged messages.
const MAX_CONSUMER: u64 = 256 << 20;

/// Its memory stays flat if the entries are taken after each chunk.
#[derive(Default)]
pub struct Decoder {
    input: Vec<u8>,
    /// How much of `input` has been decompressed.
    decompressed: usize,
    plain: Vec<u8>,
    /// How much of `plain` has been given out.
    taken: usize,
    order: Order,
}

/// What must come next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Expected {
    #[default]
    StreamStart,
    Magic,
    State,
    Consumer,
    Message,
    Nothing,
}

/// How far the archive has come.
#[derive(Default)]
struct Order {
    expected: Expected,
    consumers_left: u64,
    first_seq: u64,
    /// Of the last message that was read.
    last_seq: u64,
}

/// The numbers that an entry begins with.
struct Header {
    /// Of the numbers themselves.
    length: usize,
    time: i64,
    seq: u64,
    /// Of the name, the headers and the body.
    sizes: [u64; 3],
}

impl Decoder {
    pub fn push(&mut self, chunk: &[u8]) {
        self.input.drain(..std::mem::take(&mut self.decompressed));
        self.input.extend_from_slice(chunk);
    }

    /// `None` if it needs another chunk, or has reached the end. After an error it must not be used.
    pub fn next_entry(&mut self) -> Result<Option<Entry<'_>>, Unreadable> {
        let header = loop {
            match self.whole_entry()? {
                Some(end) if self.order.expected == Expected::Message && end.is_end_mark() => {
                    (self.taken, self.order.expected) = (self.taken + end.length, Expected::Nothing)
                }
                Some(header) => break header,
                None if self.decompress()? => {}
                None => return Ok(None),
            }
        };
        self.taken += header.length;
        let [subject, headers, body] = header.sizes.map(|size| {
            self.taken += size as usize;
            &self.plain[self.taken - size as usize..self.taken]
        });
        let Header { seq, time, .. } = header;
        self.order.accept(SavedMessage { seq, time, subject, headers, body }).map(Some)
    }

    /// Fails unless the end has been reached. Call it when there are no more chunks or entries.
    pub fn finish(&self) -> Result<(), Unreadable> {
        match self.order.expected {
            Expected::Nothing => Ok(()),
            _ => Err(self.order.damage("it is cut short")),
        }
    }

    /// The header of the next entry, if all of that entry has been decompressed.
    fn whole_entry(&mut self) -> Result<Option<Header>, Unreadable> {
        let (order, rest) = (&mut self.order, &self.plain[self.taken..]);
        let (what, most) = match order.expected {
            _ if rest.is_empty() => return Ok(None),
            Expected::Message => ("a message", Envelope::MAX_SIZE as u64),
            Expected::Consumer => ("a consumer", MAX_CONSUMER),
            Expected::State => ("the stream's state", MAX_STATE),
            Expected::Nothing => return Err(order.damage("there is data past its end")),
            _ if rest.len() < MAGIC.len() => return Ok(None),
            _ if !rest.starts_with(MAGIC) => return Err(Unreadable::OtherFormat),
            _ => {
                (self.taken, order.expected) = (MAGIC.len(), Expected::State);
                return self.whole_entry();
            }
        };
        let Some(header) = Header::read(rest).map_err(|why| order.damage(why))? else {
            return Ok(None);
        };
        let size = header.sizes.into_iter().fold(0, u64::saturating_add);
        if size > most {
            let why = format_args!("{what} has {size} bytes, and the limit is {} MiB", most >> 20);
            return Err(order.damage(why));
        }
        Ok((header.length + size as usize <= rest.len()).then_some(header))
    }

    /// False if the input holds no whole frame.
    fn decompress(&mut self) -> Result<bool, Unreadable> {
        let (order, input) = (&mut self.order, &self.input[self.decompressed..]);
        if order.expected == Expected::StreamStart {
            match input.get(..s2::STREAM_START.len()) {
                None => return Ok(false),
                Some(s2::STREAM_START) => order.expected = Expected::Magic,
                Some(_) => return Err(order.damage("it is not compressed with S2")),
            }
        }
        self.plain.drain(..std::mem::take(&mut self.taken));
        let length = s2::read_frame(input, &mut self.plain).map_err(|why| order.damage(why))?;
        self.decompressed += length.unwrap_or(0);
        Ok(length.is_some())
    }
}

impl Header {
    /// `None` if `bytes` end first.
    #[inline]
    fn read(bytes: &[u8]) -> Result<Option<Self>, &'static str> {
        let (mut numbers, mut length) = ([0_u64; 5], 0);
        for number in &mut numbers {
            for shift in (0..).step_by(7) {
                let Some(&byte) = bytes.get(length) else { return Ok(None) };
                if shift == 63 && byte > 1 {
                    return Err("an entry begins with a number that is too large");
                }
                *number |= u64::from(byte & 0x7f) << shift;
                length += 1;
                if byte < 0x80 {
                    break;
                }
            }
        }
        let [name, zigzag_time, seq, headers, body] = numbers;
        let time = ((zigzag_time >> 1) ^ (zigzag_time & 1).wrapping_neg()) as i64;
        Ok(Some(Self { length, time, seq, sizes: [name, headers, body] }))
    }

    fn is_end_mark(&self) -> bool {
        (self.seq, self.time, self.sizes) == (0, 0, [0; 3])
    }
}

impl Order {
    /// Reads an entry as what must come next.
    #[inline]
    fn accept<'a>(&mut self, entry: SavedMessage<'a>) -> Result<Entry<'a>, Unreadable> {
        if self.expected == Expected::Message {
            if entry.seq <= self.last_seq || !(1..=entry.seq).contains(&self.first_seq) {
                return Err(self.damage(format_args!("sequence {} is out of order", entry.seq)));
            }
            self.last_seq = entry.seq;
            return Ok(Entry::Message(entry));
        }
        let read = match self.expected {
            Expected::State => self.read_state(&entry),
            _ => self.read_consumer(&entry),
        };
        self.expected =
            if self.consumers_left > 0 { Expected::Consumer } else { Expected::Message };
        read.map_err(Unreadable::Damaged)
    }

    fn read_state(&mut self, entry: &SavedMessage) -> Result<Entry<'static>, String> {
        if entry.subject != STATE_NAME.as_bytes() {
            return Err(format!("it does not begin with {STATE_NAME}"));
        }
        let state: StreamState =
            api::from_json(entry.body).map_err(|error| format!("in {STATE_NAME}: {error}"))?;
        let room = match state.first_seq {
            0 => (state.last_seq == 0).then_some(0),
            first => state.last_seq.checked_sub(first - 1),
        };
        if room.is_none_or(|room| state.messages > room) {
            return Err(format!("the counts and sequences in {STATE_NAME} disagree"));
        }
        (self.first_seq, self.consumers_left) = (state.first_seq, state.consumer_count);
        Ok(Entry::State(state.into()))
    }

    fn read_consumer(&mut self, entry: &SavedMessage) -> Result<Entry<'static>, String> {
        let name = entry.subject.strip_prefix(CONSUMER_PREFIX.as_bytes());
        let name = name.ok_or_else(|| format!("it has fewer consumers than {STATE_NAME} says"))?;
        let name = String::from_utf8_lossy(name).into_owned();
        crate::protocol::subject::check_name(&name)
            .map_err(|why| format!("a consumer's name {why}"))?;
        let mut consumer: SavedConsumer = serde_json::from_slice(entry.body)
            .map_err(|error| format!("in consumer {name}: {error}"))?;
        (consumer.name, self.consumers_left) = (name, self.consumers_left - 1);
        Ok(Entry::Consumer(consumer.into()))
    }

    fn damage(&self, why: impl Display) -> Unreadable {
        Unreadable::Damaged(match self.last_seq {
            0 => why.to_string(),
            seq => format!("after message {seq}, {why}"),
        })
    }
}
