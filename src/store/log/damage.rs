//! Damage costs only the records that it hits, and is remembered until a repair.

use std::{fmt, io};

use super::Log;
use super::schedule::Urgency;
use crate::store::codec::{Put, Reader};
use crate::store::commit::STATE_FILE;
use crate::store::ids::Unreadable;
use crate::store::record::Stretch;
use crate::store::search::Retired;
use crate::store::two_copy_file::{self, Copies};

/// What has gone wrong with a log.
#[derive(Default)]
pub(super) struct Health {
    pub damage: Vec<Damage>,
    /// What was found or mended, for the broker to pass on.
    pub notices: Vec<String>,
    /// The first read that failed, which the next commit reports.
    pub failure: Option<io::Error>,
}

impl Health {
    pub fn check<T>(&mut self, result: io::Result<T>) -> Option<T> {
        result.map_err(|error| self.failure = self.failure.take().or(Some(error))).ok()
    }

    pub fn take_failure(&mut self) -> io::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }
}

/// What one file has lost.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Damage {
    pub file: String,
    /// First and last sequence of each run of lost messages.
    pub lost: Vec<(u64, u64)>,
    pub bytes: u64,
    /// What it means, where the sequences do not say.
    pub remark: String,
}

impl Damage {
    pub(super) fn encode(&self, out: &mut Vec<u8>) {
        out.put_bytes(self.file.as_bytes());
        out.put(self.lost.len() as u64);
        self.lost.iter().flat_map(|(first, last)| [first, last]).for_each(|seq| out.put(*seq));
        out.put(self.bytes);
        out.put_bytes(self.remark.as_bytes());
    }

    pub(super) fn decode(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            file: reader.text()?.into(),
            lost: reader.list(|reader| Some((reader.number()?, reader.number()?)))?,
            bytes: reader.number()?,
            remark: reader.text()?.into(),
        })
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_RUNS: usize = 20;
        write!(f, "{} is damaged: ", self.file)?;
        if !self.remark.is_empty() {
            return f.write_str(&self.remark);
        }
        if self.lost.is_empty() {
            return f.write_str(
                "no message is lost, but a recent acknowledgement, deletion or consumer may be",
            );
        }
        let run = |(first, last): &(u64, u64)| {
            if first == last { first.to_string() } else { format!("{first}-{last}") }
        };
        let runs: Vec<_> = self.lost.iter().take(MOST_RUNS).map(run).collect();
        let more = if self.lost.len() > MOST_RUNS { " and more" } else { "" };
        write!(f, "lost sequences {}{more}", runs.join(", "))
    }
}

pub(super) fn runs(seqs: impl IntoIterator<Item = u64>) -> Vec<(u64, u64)> {
    let mut runs: Vec<(u64, u64)> = Vec::new();
    for seq in seqs {
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == seq => *last = seq,
            _ => runs.push((seq, seq)),
        }
    }
    runs
}

impl Log {
    pub fn damage(&self) -> &[Damage] {
        &self.health.damage
    }

    /// What was found or mended since the last call, a line each. After any, messages may be gone.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.health.notices)
    }

    /// Checks the first file at or after `generation` against the disk, and gives the generation
    /// to go on from. No commit may be running.
    pub fn verify(&mut self, generation: u64) -> Option<u64> {
        let at = self.segments.partition_point(|segment| segment.file.generation < generation);
        self.windows = Default::default();
        if at + 1 < self.segments.len() {
            if self.segments[at].live.count > 0 {
                self.mending(|log| {
                    log.segments[at].index_file().map(|it| it.verify(&log.files)).transpose()
                });
                self.survey_segment(at);
            }
            return Some(self.segments[at].file.generation + 1);
        }
        self.survey_segment(self.segments.len() - 1);
        self.mending(|log| log.subjects.files().try_for_each(|file| file.verify(&log.files)));
        self.verify_timetable();
        while let Err(unreadable) = self.ids.verify(&self.files.folder) {
            self.regather_ids(unreadable)?;
        }
        let state = two_copy_file::read(&self.files.folder, STATE_FILE);
        let is_sound = match self.health.check(state)? {
            Copies::Found { agreed, .. } => agreed,
            Copies::Missing => self.schedule.last_size == 0,
            Copies::Unreadable => false,
        };
        if !is_sound {
            self.health
                .notices
                .push("the checkpoint was damaged and is written again; nothing is lost".into());
            self.schedule.ask(Urgency::Soon);
        }
        None
    }

    /// Has the next commit set the damaged files aside, and stops reporting them.
    pub fn repair(&mut self) -> Vec<Damage> {
        self.segments.iter_mut().for_each(|segment| segment.must_rewrite |= segment.damaged);
        if !self.health.damage.is_empty() {
            self.schedule.ask(Urgency::Awaited);
        }
        std::mem::take(&mut self.health.damage)
    }

    pub(super) fn report(
        &mut self,
        file: String,
        remark: Option<&str>,
        lost: Vec<(u64, u64)>,
        bytes: u64,
    ) {
        let found = Damage { file, lost, bytes, remark: remark.unwrap_or_default().into() };
        self.health.notices.push(found.to_string());
        self.schedule.ask(Urgency::Soon);
        match self
            .health
            .damage
            .iter_mut()
            .find(|known| known.file == found.file && known.remark == found.remark)
        {
            Some(known) => {
                known.lost.extend(found.lost);
                known.lost.sort_unstable();
                known.bytes = known.bytes.max(found.bytes);
            }
            None => self.health.damage.push(found),
        }
    }

    /// Reads a whole segment, and gives up the live messages that are not intact.
    pub(super) fn survey_segment(&mut self, at: usize) -> Option<()> {
        let bytes = self.read_file(at)?;
        let segment = &self.segments[at];
        let framing = self.framing(segment.file);
        let gaps = framing.scan(&bytes).map(|stretch| match stretch {
            Stretch::Unreadable(gap) => gap.len() as u64,
            Stretch::Frame(_) => 0,
        });
        let unreadable: u64 = gaps.sum();
        if unreadable == 0 {
            return Some(());
        }
        let lost = self.mending(|log| {
            let (segment, mut lost) = (&log.segments[at], Vec::new());
            for slot in segment.live.iter_from(0) {
                let row = segment.index.row(&mut log.files, slot)?;
                let offset = row.offset as usize;
                if offset < bytes.len() && framing.frame_at(&bytes[offset..], offset).is_none() {
                    lost.push(row.seq);
                }
            }
            Ok(lost)
        })?;
        let segment = &self.segments[at];
        if !lost.is_empty() || !segment.damaged {
            let remark =
                lost.is_empty().then_some("only records that are no longer needed were hit");
            self.report(segment.file.log(), remark, runs(lost.iter().copied()), unreadable);
            self.segments[at].damaged = true;
        }
        for seq in lost {
            self.discard(seq);
        }
        Some(())
    }

    /// Replaces a damaged table of ids with the ids of the messages that are still there.
    pub(super) fn regather_ids(&mut self, unreadable: Unreadable) -> Option<()> {
        let table = match unreadable {
            Unreadable::Io(error) => return self.health.check(Err(error)),
            Unreadable::Damaged(table) => table,
        };
        self.ids.drop_table(&table);
        self.files.retired.push(Retired { name: table.file(), damaged: true });
        let mut from = table.first_seq;
        while let Some(seq) = self.next(from, &[]).filter(|seq| *seq <= table.last_seq) {
            let found = self.read(seq).map(|message| (message.id.to_vec(), message.time));
            if let Some((id, time)) = found.filter(|(id, _)| !id.is_empty()) {
                self.ids.insert(&id, seq, time);
            }
            from = seq + 1;
        }
        let remark =
            "no message is lost, but the ids of messages that were already removed are forgotten";
        self.report(table.file(), Some(remark), Vec::new(), 0);
        Some(())
    }
}
