//! The journal lets one sync cover many streams. Their batches are copied into one frame, which is
//! synced, and only then written to the logs. The logs are synced later, a few with each commit.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::append::{Append, Mark, TailFile};
use crate::store::codec::{Put, Reader};
use crate::store::disk::{Folder, if_present};
use crate::store::record::{FRAME_HEADER, FileId, Framing, Stretch};
use crate::store::sizes::Sizes;

const FILE_PREFIX: &str = "journal-";

pub struct Journal {
    root: Folder,
    streams: Folder,
    sizes: Sizes,
    /// The number of the file being written, the bytes of its frames, and its bytes in all.
    number: u64,
    length: usize,
    allocated: usize,
    /// By stream, the logs with batches that are synced only here.
    unsynced: BTreeMap<u64, (Arc<TailFile>, Mark)>,
    /// The logs to sync before the previous file can go, if that is still there.
    previous: Option<Vec<u64>>,
    frame: Vec<u8>,
}

/// A batch, as a frame holds it.
struct Entry<'a> {
    stream: u64,
    mark: Mark,
    bytes: &'a [u8],
}

fn file_name(number: u64) -> String {
    format!("{FILE_PREFIX}{number:08}")
}

fn framing(number: u64) -> Framing {
    Framing::new(0, FileId { generation: number, revision: 0 })
}

impl Journal {
    pub fn new(root: Folder, streams: Folder, sizes: Sizes) -> Self {
        let (unsynced, frame) = Default::default();
        Self {
            root,
            streams,
            sizes,
            number: 0,
            length: 0,
            allocated: 0,
            unsynced,
            previous: None,
            frame,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.allocated == 0 && self.previous.is_none()
    }

    pub fn covers(&self, stream: u64) -> bool {
        self.unsynced.contains_key(&stream)
    }

    /// Notes that the stream's log has been synced.
    pub fn forget(&mut self, stream: u64) {
        self.unsynced.remove(&stream);
    }

    /// Makes the batches durable, all or none, and gives how many bytes that took.
    pub fn record(&mut self, appends: &[&Append]) -> io::Result<usize> {
        self.frame.clear();
        framing(self.number).write_with(&mut self.frame, self.length, |out| {
            for append in appends {
                let numbers = [
                    append.file.stream,
                    append.file.id.generation,
                    append.offset.into(),
                    append.last_seq,
                ];
                numbers.into_iter().for_each(|number| out.put(number));
                out.put_bytes(&append.bytes);
            }
        });
        let (name, size) = (file_name(self.number), self.frame.len());
        // As in a log, zeros ahead make the next small syncs quicker.
        if self.length + size > self.allocated && size < self.sizes.journal() / 256 {
            self.frame.resize(size + self.sizes.journal() / 16, 0);
        }
        self.allocated = self.allocated.max(self.length + self.frame.len());
        self.root.disk.write_at(&self.root.file(&name), self.length as u64, &self.frame)?;
        self.root.sync(&name)?;
        if self.length == 0 {
            self.root.sync_names()?;
        }
        self.length += size;
        for append in appends {
            self.unsynced.insert(append.file.stream, (append.file.clone(), append.mark()));
        }
        Ok(size)
    }

    /// Makes sure that a frame which failed never turns up.
    pub fn take_back(&mut self) -> io::Result<()> {
        let name = file_name(self.number);
        if if_present(self.root.disk.truncate(&self.root.file(&name), self.length as u64))?
            .is_some()
        {
            self.root.sync(&name)?;
        }
        Ok(())
    }

    pub fn sync_log(&mut self, stream: u64) -> io::Result<()> {
        if let Some((file, mark)) = self.unsynced.get(&stream) {
            // It is missing if the stream was deleted.
            if_present(file.sync(*mark))?;
        }
        self.forget(stream);
        Ok(())
    }

    /// After a frame of `size` bytes, syncs enough logs that the previous file is gone well before
    /// this one is full.
    pub fn keep_up(&mut self, size: usize) -> io::Result<()> {
        if self.previous.is_none() && self.length >= self.sizes.journal() {
            self.previous = Some(self.unsynced.keys().copied().collect());
            (self.number, self.length, self.allocated) = (self.number + 1, 0, 0);
        }
        let Some(waiting) = &mut self.previous else { return Ok(()) };
        let room = (self.sizes.journal() / 4 * 3).saturating_sub(self.length).max(size);
        let later = waiting.len() - (waiting.len() * size).div_ceil(room);
        for stream in waiting.split_off(later) {
            self.sync_log(stream)?;
        }
        if later == 0 {
            self.remove(&[self.number - 1])?;
            self.previous = None;
        }
        Ok(())
    }

    /// Syncs every log that depends on the journal, and removes it.
    pub fn settle(&mut self) -> io::Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        while let Some(&stream) = self.unsynced.keys().next() {
            self.sync_log(stream)?;
        }
        self.remove(&[self.number.saturating_sub(1), self.number])?;
        self.start_over(self.number);
        Ok(())
    }

    fn start_over(&mut self, last_number: u64) {
        let empty = Self::new(self.root.clone(), self.streams.clone(), self.sizes);
        *self = Self { number: last_number.max(self.number) + 1, ..empty };
    }

    fn remove(&self, numbers: &[u64]) -> io::Result<()> {
        // A stream that was passed over as deleted must stay deleted.
        self.streams.sync_names()?;
        numbers.iter().try_for_each(|number| self.root.remove(&file_name(*number)))?;
        self.root.sync_names()
    }

    /// Writes every batch of the journal's files to its log again, and then settles. This follows a
    /// crash, and also any failure, since a failed sync leaves pages that the system takes for clean.
    pub fn recover(&mut self) -> io::Result<()> {
        let names = self.root.disk.list(&self.root.path)?;
        let number = |name: &String| name.strip_prefix(FILE_PREFIX)?.parse::<u64>().ok();
        let mut numbers: Vec<_> = names.iter().filter_map(number).collect();
        numbers.sort_unstable();
        for number in &numbers {
            self.replay(*number)?;
        }
        if !numbers.is_empty() || !self.is_empty() {
            self.remove(&numbers)?;
        }
        self.start_over(numbers.last().copied().unwrap_or_default());
        Ok(())
    }

    fn replay(&self, number: u64) -> io::Result<()> {
        let name = file_name(number);
        let bytes = self.root.read(&name)?.unwrap_or_default();
        let frames = framing(number).scan(&bytes).filter_map(|stretch| match stretch {
            Stretch::Frame(frame) => Some(frame),
            Stretch::Unreadable(_) => None,
        });
        let frames: Vec<_> = frames.collect();
        // The last frame may be only in the page cache, and must not reach just some of its logs.
        if let Some(last) = frames.last() {
            self.root.disk.write_at(
                &self.root.file(&name),
                last.start as u64,
                &bytes[last.clone()],
            )?;
            self.root.sync(&name)?;
            self.root.sync_names()?;
        }
        let mut by_file = BTreeMap::<_, Vec<Entry>>::new();
        for frame in frames {
            let mut reader = Reader(&bytes[frame.start + FRAME_HEADER..frame.end]);
            while let Some(entry) = Entry::decode(&mut reader) {
                by_file.entry((entry.stream, entry.mark.generation)).or_default().push(entry);
            }
        }
        for ((stream, generation), entries) in by_file {
            if_present(self.rewrite(stream, FileId { generation, revision: 0 }, &entries))?;
        }
        Ok(())
    }

    fn rewrite(&self, stream: u64, file: FileId, entries: &[Entry]) -> io::Result<()> {
        let folder = self.streams.stream(stream);
        let known = Mark::read(&folder).unwrap_or_default();
        // A checkpoint has synced the file since, and may have deleted it.
        if known.generation > file.generation {
            return Ok(());
        }
        for run in entries.chunk_by(|earlier, later| earlier.mark.length == later.offset()) {
            let bytes = run.iter().map(|entry| entry.bytes).collect::<Vec<_>>().concat();
            folder.disk.write_at(&folder.file(&file.log()), run[0].offset(), &bytes)?;
        }
        let mark = entries.iter().map(|entry| entry.mark).fold(known, Mark::max);
        TailFile::new(stream, &folder, file, 0, 0).sync(mark)
    }
}

impl<'a> Entry<'a> {
    fn offset(&self) -> u64 {
        self.mark.length - self.bytes.len() as u64
    }

    fn decode(reader: &mut Reader<'a>) -> Option<Self> {
        let (stream, generation, offset) = (reader.number()?, reader.number()?, reader.small()?);
        let (last_seq, bytes) = (reader.number()?, reader.bytes()?);
        let length = u64::from(offset) + bytes.len() as u64;
        Some(Self { stream, mark: Mark { generation, length, last_seq }, bytes })
    }
}
