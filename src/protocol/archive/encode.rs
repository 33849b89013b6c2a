//! Writing an archive: entries go in, and chunks come out.

use super::{CONSUMER_PREFIX, MAGIC, STATE_NAME, SavedConsumer, SavedMessage, s2};
use crate::protocol::api::StreamState;

/// Plain bytes that are compressed together. They fit a processor's cache, and take under a millisecond.
const BLOCK: usize = 256 << 10;

/// Its memory stays flat if the chunks are taken after each entry.
pub struct Encoder {
    compressor: minlz::s2::Encoder,
    plain: Vec<u8>,
    /// How much of `plain` has been compressed.
    compressed: usize,
    output: Vec<u8>,
    /// How much of `output` has been given out.
    taken: usize,
    is_finished: bool,
}

impl Encoder {
    /// As many consumers as `state` counts must follow, and then the messages in order.
    pub fn new(state: &StreamState) -> Self {
        let mut encoder = Self {
            compressor: minlz::s2::Encoder::new(),
            plain: MAGIC.into(),
            compressed: 0,
            output: s2::STREAM_START.into(),
            taken: 0,
            is_finished: false,
        };
        encoder.add_json(STATE_NAME, state);
        encoder
    }

    pub fn add_consumer(&mut self, consumer: &SavedConsumer) {
        self.add_json(&format!("{CONSUMER_PREFIX}{}", consumer.name), consumer);
    }

    fn add_json(&mut self, name: &str, document: &impl serde::Serialize) {
        let body = &serde_json::to_vec(document).unwrap_or_default();
        self.add_message(&SavedMessage { subject: name.as_bytes(), body, ..Default::default() });
    }

    pub fn add_message(&mut self, message: &SavedMessage) {
        let SavedMessage { seq, time, subject, headers, body } = *message;
        let zigzag_time = ((time << 1) ^ (time >> 63)) as u64;
        for mut number in
            [subject.len() as u64, zigzag_time, seq, headers.len() as u64, body.len() as u64]
        {
            while number >= 0x80 {
                self.plain.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.plain.push(number as u8);
        }
        [subject, headers, body].iter().for_each(|part| self.plain.extend_from_slice(part));
    }

    /// Marks the end, so that the last bytes can be taken.
    pub fn finish(&mut self) {
        self.add_message(&SavedMessage::default());
        self.is_finished = true;
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// The next `size` bytes, or fewer at the end. `None` if more entries are needed, or all is taken.
    #[inline]
    pub fn next_chunk(&mut self, size: usize) -> Option<&[u8]> {
        while self.output.len() - self.taken < size {
            let waiting = self.plain.len() - self.compressed;
            if waiting < BLOCK && !self.is_finished {
                return None;
            } else if waiting == 0 {
                break;
            }
            self.compress(waiting.min(BLOCK));
        }
        let start = self.taken;
        self.taken = self.output.len().min(start + size);
        Some(&self.output[start..self.taken]).filter(|chunk| !chunk.is_empty())
    }

    fn compress(&mut self, length: usize) {
        self.output.drain(..std::mem::take(&mut self.taken));
        let block = &self.plain[self.compressed..][..length];
        s2::write_frame(&mut self.output, block, &mut self.compressor);
        self.compressed += length;
        if self.plain.len() - self.compressed < BLOCK {
            self.plain.drain(..std::mem::take(&mut self.compressed));
        }
    }
}
