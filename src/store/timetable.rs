//! When each of a stream's schedules is next due, soonest first.
//!
//! New entries are in memory, and older ones in *runs*: sorted files that are read from the front.
//! Only the first entry ever changes its time, so no run is searched or edited. The entry of a
//! removed message stays until it comes first or its run is merged.

use std::collections::{BTreeMap, BTreeSet};

use super::codec::{Put, Reader};
use super::search::{Block, BlockFile, Files, Found, Kind};
use super::subjects::widened;
use super::work;
use crate::protocol::subject;

/// A time, and the sequence of the message that is due then.
pub type Due = (i64, u64);
const ENTRY_SIZE: usize = 16;
const ENTRIES_PER_BLOCK: usize = 256;

/// What the log records of a timetable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Add(Due),
    /// The first entry is due again, at another time.
    Postpone(Due, i64),
    /// The message stays, and is no longer due.
    Cancel(u64),
    /// All entries go, and are about to be added again.
    Reset,
    Complete,
}

impl Change {
    pub fn encode(self, out: &mut Vec<u8>) {
        let numbers: &[u64] = match self {
            Self::Add((time, seq)) => &[0, time as u64, seq],
            Self::Postpone((time, seq), next) => &[1, time as u64, seq, next as u64],
            Self::Cancel(seq) => &[2, seq],
            Self::Reset => &[3],
            Self::Complete => &[4],
        };
        numbers.iter().for_each(|number| out.put(*number));
    }

    pub fn decode(reader: &mut Reader) -> Option<Self> {
        Some(match reader.number()? {
            0 => Self::Add((reader.time()?, reader.number()?)),
            1 => Self::Postpone((reader.time()?, reader.number()?), reader.time()?),
            2 => Self::Cancel(reader.number()?),
            3 => Self::Reset,
            4 => Self::Complete,
            _ => return None,
        })
    }
}

struct Run {
    file: BlockFile,
    entries: usize,
    /// How many have been taken off its front.
    taken: usize,
}

impl Run {
    /// `None` if the disk has no room for it.
    fn write(entries: &[Due], files: &mut Files) -> Option<Self> {
        let bytes = |(time, seq): &Due| time.to_le_bytes().into_iter().chain(seq.to_le_bytes());
        let blocks = entries.chunks(ENTRIES_PER_BLOCK);
        let blocks = blocks.map(|block| block.iter().flat_map(bytes).collect::<Block>());
        let file = files.create(Kind::Timetable, blocks.collect());
        file.is_saved().then_some(Self { file, entries: entries.len(), taken: 0 })
    }

    fn entry(&self, files: &mut Files, at: usize) -> Found<Due> {
        work::count(1);
        let block = self.file.block(files, (at / ENTRIES_PER_BLOCK) as u32)?;
        let mut reader =
            Reader(block.get(at % ENTRIES_PER_BLOCK * ENTRY_SIZE..).unwrap_or_default());
        let entry =
            reader.array().map(i64::from_le_bytes).zip(reader.array().map(u64::from_le_bytes));
        entry.ok_or(self.file.damaged())
    }

    fn left(&self) -> usize {
        self.entries - self.taken
    }
}

#[derive(Default)]
pub struct Timetable {
    /// Every schedule in the log has been added.
    pub is_complete: bool,
    recent: BTreeSet<Due>,
    /// By the first entry that each has left, so that finding the soonest reads no file.
    runs: BTreeMap<Due, Run>,
    pub cancelled: BTreeSet<u64>,
    /// A filter that selects the subject of every entry.
    subjects: String,
}

impl Timetable {
    pub fn first(&self) -> Option<Due> {
        self.recent.first().into_iter().chain(self.runs.keys().next()).min().copied()
    }

    pub fn len(&self) -> usize {
        self.recent.len() + self.runs.values().map(Run::left).sum::<usize>()
    }

    pub fn may_have(&self, subject: &str) -> bool {
        self.first().is_some() && subject::matches(&self.subjects, subject)
    }

    /// Call it before the entry of a new message is inserted.
    pub fn note_subject(&mut self, subject: &str) {
        if !self.may_have(subject) {
            let known = if self.first().is_some() { &self.subjects } else { subject };
            self.subjects = widened(known, subject);
        }
    }

    /// Takes the names of subjects out of the next checkpoint.
    pub fn forget_subjects(&mut self) {
        self.subjects = ">".into();
    }

    pub fn insert(&mut self, due: Due) {
        self.recent.insert(due);
    }

    /// Takes out `due` and all before it.
    pub fn take_through(&mut self, files: &mut Files, due: Due) -> Found<()> {
        while self.recent.first().is_some_and(|first| *first <= due) {
            self.recent.pop_first();
        }
        while let Some(first) = self.runs.first_entry().filter(|first| *first.key() <= due) {
            let run = first.get();
            let next = (run.left() > 1).then(|| run.entry(files, run.taken + 1)).transpose()?;
            let run = first.remove();
            match next {
                Some(next) => drop(self.runs.insert(next, Run { taken: run.taken + 1, ..run })),
                None => files.retire(&run.file),
            }
        }
        Ok(())
    }

    pub fn clear(&mut self, files: &mut Files) {
        self.recent.clear();
        std::mem::take(&mut self.runs).values().for_each(|run| files.retire(&run.file));
    }

    pub fn files(&self) -> impl Iterator<Item = &BlockFile> {
        self.runs.values().map(|run| &run.file)
    }

    /// Takes out the entries that a checkpoint should save anew: those in memory, and runs to merge
    /// with them. A run joins if it is no more than twice what is gathered, which keeps both the
    /// number of files and the copying low. With `sweeps`, the oldest joins whatever its size.
    pub fn gather(&mut self, files: &mut Files, sweeps: bool) -> Found<Vec<Due>> {
        let mut runs = Vec::from_iter(self.runs.iter());
        let oldest = runs.iter().map(|(_, run)| run.file.number).min().filter(|_| sweeps);
        runs.sort_by_key(|(_, run)| (Some(run.file.number) != oldest, run.left()));
        let (mut entries, mut merged) = (Vec::from_iter(self.recent.iter().copied()), Vec::new());
        let is_flushing = entries.len() > files.sizes.inline_subjects();
        for (first, run) in runs {
            let fits = run.left() <= entries.len() * 2
                && run.left() + entries.len() <= files.sizes.changed_subjects();
            if !(is_flushing && fits || Some(run.file.number) == oldest) {
                break;
            }
            for at in run.taken..run.entries {
                entries.push(run.entry(files, at)?);
            }
            merged.push(*first);
        }
        self.recent.clear();
        merged
            .iter()
            .filter_map(|first| self.runs.remove(first))
            .for_each(|run| files.retire(&run.file));
        Ok(entries)
    }

    /// Puts gathered entries back. A few stay in the checkpoint itself, which spares them a file.
    pub fn put_back(&mut self, files: &mut Files, mut entries: Vec<Due>) {
        entries.sort_unstable();
        entries.dedup();
        let are_many = entries.len() > files.sizes.inline_subjects();
        match are_many.then(|| Run::write(&entries, files)).flatten() {
            Some(run) => drop(self.runs.insert(entries[0], run)),
            None => self.recent = entries.into_iter().collect(),
        }
    }

    /// About how many bytes it adds to a checkpoint.
    pub fn saved_size(&self) -> usize {
        (self.recent.len() + self.runs.len() * 2) * ENTRY_SIZE / 2 + self.cancelled.len() * 2
    }

    /// A stream that has never had schedules adds nothing to its checkpoint.
    pub fn encode(&self, out: &mut Vec<u8>) {
        if !self.is_complete && self.first().is_none() && self.cancelled.is_empty() {
            return;
        }
        out.put(self.is_complete.into());
        out.put_bytes(if self.first().is_some() { self.subjects.as_bytes() } else { &[] });
        let [mut time, mut seq] = [0; 2];
        out.put(self.recent.len() as u64);
        for due in &self.recent {
            out.put_step(&mut time, due.0 as u64);
            out.put_step(&mut seq, due.1);
        }
        out.put(self.runs.len() as u64);
        for (first, run) in &self.runs {
            run.file.encode(out);
            for number in [first.0 as u64, first.1, run.entries as u64, run.taken as u64] {
                out.put(number);
            }
        }
        out.put(self.cancelled.len() as u64);
        self.cancelled.iter().for_each(|cancelled| out.put_step(&mut seq, *cancelled));
    }

    pub fn decode(reader: &mut Reader) -> Option<Self> {
        if reader.0.is_empty() {
            return Some(Self::default());
        }
        let (is_complete, subjects) = (reader.number()? == 1, reader.text()?.into());
        let [mut time, mut seq] = [0; 2];
        let recent = reader.list(|it| Some((it.step(&mut time)? as i64, it.step(&mut seq)?)))?;
        let runs = reader.list(|it| {
            let (file, first) =
                (BlockFile::decode(it, Kind::Timetable)?, (it.time()?, it.number()?));
            let (entries, taken) = (it.small()? as usize, it.small()? as usize);
            (taken < entries).then_some((first, Run { file, entries, taken }))
        })?;
        Some(Self {
            is_complete,
            recent: recent.into_iter().collect(),
            runs: runs.into_iter().collect(),
            cancelled: reader.list(|it| it.step(&mut seq))?.into_iter().collect(),
            subjects,
        })
    }
}
