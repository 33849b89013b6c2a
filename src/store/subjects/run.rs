//! A run is subjects in order, as they stood at one time, in files of a bounded size.

use super::SubjectState;
use crate::store::codec::{Put, Reader};
use crate::store::search::{
    BlockFile, Files, Found, Kind, NameCursor, Ordered, Sieve, SortedCursor, SortedWriter,
};

#[derive(Default)]
pub struct Run {
    /// Each file, with its first name.
    pub parts: Vec<(Box<[u8]>, BlockFile)>,
    pub entries: u64,
}

impl Run {
    /// The place of the file that `name` would be in.
    fn part_for(&self, name: &[u8]) -> usize {
        self.parts.partition_point(|(first, _)| **first <= *name).saturating_sub(1)
    }

    pub fn find(&self, files: &mut Files, name: &[u8]) -> Found<Option<SubjectState>> {
        let Some((_, file)) = self.parts.get(self.part_for(name)) else { return Ok(None) };
        Ok(file.find(files, name)?.and_then(|value| SubjectState::decode(&mut Reader(value))))
    }

    /// Rewrites the files that have any of `names`, which are in order.
    pub fn strike_out(&mut self, files: &mut Files, names: &[&[u8]]) -> Found<()> {
        let groups = names.chunk_by(|a, b| self.part_for(a) == self.part_for(b));
        let groups: Vec<_> = groups.map(|names| (self.part_for(names[0]), names)).collect();
        for (at, names) in groups.into_iter().rev() {
            let Some((first, file)) = self.parts.get_mut(at) else { continue };
            file.strike_out(files, names)?;
            match file.first_name(files)? {
                Some(name) => *first = name,
                None => files.retire(&self.parts.remove(at).1),
            }
        }
        Ok(())
    }

    pub fn retire(self, files: &mut Files) {
        self.parts.iter().for_each(|(_, file)| files.retire(file));
    }

    pub fn encode(&self, out: &mut Vec<u8>) {
        out.put(self.entries);
        out.put(self.parts.len() as u64);
        for (first, file) in &self.parts {
            out.put_bytes(first);
            file.encode(out);
        }
    }

    pub fn decode(reader: &mut Reader) -> Option<Self> {
        let entries = reader.number()?;
        let part = |reader: &mut Reader| {
            Some((reader.bytes()?.into(), BlockFile::decode(reader, Kind::Subjects)?))
        };
        Some(Self { entries, parts: reader.list(part)? })
    }
}

/// One file of a run, while it is filled.
pub struct PartWriter {
    writer: SortedWriter,
    first: Option<Box<[u8]>>,
    value: Vec<u8>,
}

impl PartWriter {
    pub fn new(files: &Files) -> Self {
        Self { writer: SortedWriter::new(files, 0), first: None, value: Vec::new() }
    }

    pub fn push(&mut self, name: &[u8], state: SubjectState) {
        self.first.get_or_insert_with(|| name.into());
        self.value.clear();
        state.encode(&mut self.value);
        self.writer.push(name, &self.value);
    }

    pub fn add_to(self, run: &mut Run, files: &mut Files) {
        let Some(first) = self.first else { return };
        run.entries += self.writer.len() as u64;
        run.parts.push((first, self.writer.finish(files, Kind::Subjects, Vec::new())));
    }
}

/// A place in one layer of the table.
pub enum Layer<'a> {
    Changed(NameCursor<'a, super::Changed>),
    Run { run: &'a Run, part: usize, cursor: SortedCursor<'a> },
}

impl<'a> Layer<'a> {
    pub fn of(run: &'a Run) -> Option<Self> {
        Some(Self::Run { run, part: 0, cursor: SortedCursor::new(&run.parts.first()?.1) })
    }

    fn state(&self) -> Option<SubjectState> {
        match self {
            Self::Changed(cursor) => cursor.value().map(|changed| changed.state),
            Self::Run { cursor, .. } => SubjectState::decode(&mut Reader(cursor.value())),
        }
    }

    /// At the end of a file, goes on to the next.
    fn cross_over(&mut self, files: &mut Files) -> Found<()> {
        while let Self::Run { run, part, cursor } = self
            && cursor.name().is_none()
            && let Some((_, file)) = run.parts.get(*part + 1)
        {
            (*part, *cursor) = (*part + 1, SortedCursor::new(file));
            cursor.seek(files, &[])?;
        }
        Ok(())
    }
}

impl Ordered for Layer<'_> {
    #[inline]
    fn name(&self) -> Option<&[u8]> {
        match self {
            Self::Changed(cursor) => cursor.name(),
            Self::Run { cursor, .. } => cursor.name(),
        }
    }

    fn advance(&mut self, files: &mut Files) -> Found<()> {
        match self {
            Self::Changed(cursor) => cursor.advance(files)?,
            Self::Run { cursor, .. } => cursor.advance(files)?,
        }
        self.cross_over(files)
    }

    fn skim(&mut self, files: &mut Files, sieve: &mut Sieve) -> Found<()> {
        match self {
            Self::Changed(cursor) => cursor.skim(files, sieve)?,
            Self::Run { cursor, .. } => cursor.skim(files, sieve)?,
        }
        self.cross_over(files)
    }

    fn seek(&mut self, files: &mut Files, target: &[u8]) -> Found<()> {
        match self {
            Self::Changed(cursor) => cursor.seek(files, target)?,
            Self::Run { run, part, cursor } => {
                let wanted = run.part_for(target);
                if wanted != *part {
                    (*part, *cursor) = (wanted, SortedCursor::new(&run.parts[wanted].1));
                }
                cursor.seek(files, target)?;
            }
        }
        self.cross_over(files)
    }
}

/// Several layers as one, where the newest that has a name speaks for it.
pub struct Layers<'a> {
    /// Newest first.
    layers: Vec<Layer<'a>>,
    /// The layers that are not at their end, by name and then by age, the least last.
    order: Vec<usize>,
}

impl<'a> Layers<'a> {
    pub fn new(newest_first: impl Iterator<Item = Layer<'a>>) -> Self {
        Self { layers: newest_first.collect(), order: Vec::new() }
    }

    /// It has no messages if the subject is gone.
    pub fn state(&self) -> SubjectState {
        self.order.last().and_then(|at| self.layers[*at].state()).unwrap_or_default()
    }

    /// Moves every layer that is at the current name.
    fn move_on(&mut self, mut step: impl FnMut(&mut Layer) -> Found<()>) -> Found<()> {
        let Some(newest) = self.order.pop() else { return Ok(()) };
        while self.name() == self.layers[newest].name()
            && let Some(older) = self.order.pop()
        {
            step(&mut self.layers[older])?;
            self.enqueue(older);
        }
        step(&mut self.layers[newest])?;
        self.enqueue(newest);
        Ok(())
    }

    fn enqueue(&mut self, at: usize) {
        let Some(name) = self.layers[at].name() else { return };
        let is_later = |other: &usize| (self.layers[*other].name(), *other) > (Some(name), at);
        let place = self.order.iter().rposition(is_later).map_or(0, |place| place + 1);
        self.order.insert(place, at);
    }
}

impl Ordered for Layers<'_> {
    #[inline]
    fn name(&self) -> Option<&[u8]> {
        self.layers[*self.order.last()?].name()
    }

    fn advance(&mut self, files: &mut Files) -> Found<()> {
        self.move_on(|layer| layer.advance(files))
    }

    /// A layer that skims past a name may leave an older one to speak for it, but no filter with
    /// this sieve selects that name.
    fn skim(&mut self, files: &mut Files, sieve: &mut Sieve) -> Found<()> {
        self.move_on(|layer| layer.skim(files, sieve))
    }

    fn seek(&mut self, files: &mut Files, target: &[u8]) -> Found<()> {
        // Going forwards, only the layers that are behind the target have to move.
        if self.name().is_some_and(|name| name < target) {
            while self.name().is_some_and(|name| name < target)
                && let Some(at) = self.order.pop()
            {
                self.layers[at].seek(files, target)?;
                self.enqueue(at);
            }
            return Ok(());
        }
        self.order.clear();
        for at in 0..self.layers.len() {
            self.layers[at].seek(files, target)?;
            self.enqueue(at);
        }
        Ok(())
    }
}
