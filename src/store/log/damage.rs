//! Damage costs only the records that it hits, and is remembered until a repair.

use std::fmt;

use super::Log;
use super::checkpoint::{Retired, STATE_FILE};
use super::read::Spot;
use crate::store::codec::{Put, Reader};
use crate::store::ids::Unreadable;
use crate::store::index::Entry;
use crate::store::record::{Record, Stretch};
use crate::store::segment::Segment;
use crate::store::two_copy_file::{self, Copies};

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

fn runs(seqs: impl IntoIterator<Item = u64>) -> Vec<(u64, u64)> {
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
        &self.damage
    }

    /// What was found or mended since the last call, a line each. After any, messages may be gone.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Checks the first file at or after `generation` against the disk, and gives the generation
    /// to go on from. No commit may be running.
    pub fn verify(&mut self, generation: u64) -> Option<u64> {
        let at = self.segments.partition_point(|segment| segment.file.generation < generation);
        (self.last_batch, self.read_ahead) = Default::default();
        if at + 1 < self.segments.len() {
            self.segments[at].unload();
            self.survey_segment(at);
            return Some(self.segments[at].file.generation + 1);
        }
        self.survey_segment(self.segments.len() - 1);
        while let Err(unreadable) = self.ids.verify(&self.folder) {
            self.regather_ids(unreadable)?;
        }
        let state = two_copy_file::read(&self.folder, STATE_FILE);
        let is_sound = match self.poison(state)? {
            Copies::Found { agreed, .. } => agreed,
            Copies::Missing => self.checkpoint_size == 0,
            Copies::Unreadable => false,
        };
        if !is_sound {
            self.notices
                .push("the checkpoint was damaged and is written again; nothing is lost".into());
            self.must_checkpoint = true;
        }
        None
    }

    /// Has the next commit set the damaged files aside, and stops reporting them.
    pub fn repair(&mut self) -> Vec<Damage> {
        self.segments.iter_mut().for_each(|segment| segment.condemned |= segment.damaged);
        self.must_checkpoint |= !self.damage.is_empty();
        std::mem::take(&mut self.damage)
    }

    pub(super) fn report(
        &mut self,
        file: String,
        remark: Option<&str>,
        lost: Vec<(u64, u64)>,
        bytes: u64,
    ) {
        let found = Damage { file, lost, bytes, remark: remark.unwrap_or_default().into() };
        self.notices.push(found.to_string());
        self.must_checkpoint = true;
        match self
            .damage
            .iter_mut()
            .find(|known| known.file == found.file && known.remark == found.remark)
        {
            Some(known) => {
                known.lost.extend(found.lost);
                known.lost.sort_unstable();
                known.bytes = known.bytes.max(found.bytes);
            }
            None => self.damage.push(found),
        }
    }

    /// Reads a whole segment, and gives up the live messages that are not intact.
    pub(super) fn survey_segment(&mut self, at: usize) -> Option<()> {
        self.load(at)?;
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
        let is_lost = |entry: &&Entry| {
            let offset = entry.offset as usize;
            offset < bytes.len() && framing.frame_at(&bytes[offset..], offset).is_none()
        };
        let entries = segment.live_slots(0).map(|slot| &segment.index.entries[slot]);
        let lost: Vec<u64> = entries.filter(is_lost).map(|entry| entry.seq).collect();
        if !lost.is_empty() || !segment.damaged {
            let remark =
                lost.is_empty().then_some("only records that are no longer needed were hit");
            self.report(segment.file.log(), remark, runs(lost.iter().copied()), unreadable);
            self.segments[at].damaged = true;
        }
        for seq in lost {
            let spot = self.spot(seq)?;
            self.discard(spot);
        }
        Some(())
    }

    /// Makes a segment's index again from its log file.
    pub(super) fn rebuild_index(&mut self, at: usize) -> Option<()> {
        let bytes = self.read_file(at)?;
        let old = &self.segments[at];
        let (file, slots, first_seq, last_seq) = (old.file, old.slots, old.first_seq, old.last_seq);
        let messages = self.framing(file).scan(&bytes).filter_map(|stretch| match stretch {
            Stretch::Frame(frame) => match Record::decode(&bytes[frame.clone()])? {
                Record::Message(message) => Some((message, frame)),
                _ => None,
            },
            Stretch::Unreadable(_) => None,
        });
        let messages: Vec<_> =
            messages.filter(|(message, _)| (first_seq..=last_seq).contains(&message.seq)).collect();
        let is_whole = messages.len() == slots as usize;
        // Where messages are missing too, only a dense segment still shows which slot was whose.
        let was_live = |slot: usize, seq: u64| match (is_whole, old.is_dense()) {
            (true, _) => old.is_live(slot),
            (false, true) => old.is_live((seq - first_seq) as usize),
            (false, false) => true,
        };
        let live: Vec<_> = messages
            .iter()
            .enumerate()
            .map(|(slot, (message, _))| was_live(slot, message.seq))
            .collect();
        let is_missing =
            |seq: &u64| messages.binary_search_by_key(seq, |(message, _)| message.seq).is_err();
        let lost = old.is_dense().then(|| {
            runs(old.live_slots(0).map(|slot| first_seq + slot as u64).filter(is_missing))
        });

        let mut new = Segment::new(file, first_seq - 1, old.last_time);
        (new.length, new.damaged, new.last_used) =
            (old.length, old.damaged || !is_whole, old.last_used);
        for (slot, (message, frame)) in messages.iter().enumerate() {
            new.push(self.entry_for(message, frame.start, frame.len()));
            if !live[slot] {
                new.remove(slot);
            }
        }
        // Without room for the file, the index is simply rebuilt again next time.
        let _ = self.write_index(&new).and_then(|()| self.folder.sync(&file.index()));
        self.segments[at] = new;
        if is_whole {
            self.notices
                .push(format!("{} was damaged and is rebuilt; nothing is lost", file.index()));
        } else {
            let vague = format!(
                "messages between {first_seq} and {last_seq} are lost, and deleted ones may be back"
            );
            self.report(file.log(), lost.is_none().then_some(&vague), lost.unwrap_or_default(), 0);
            self.recount()?;
        }
        if !self.recounting {
            self.subjects.drop_empty();
        }
        self.load(at)
    }

    /// Works out the totals again, after a loss of messages whose subjects are not known.
    fn recount(&mut self) -> Option<()> {
        if std::mem::replace(&mut self.recounting, true) {
            return Some(());
        }
        self.subjects.zero();
        (self.totals.messages, self.totals.bytes) = (0, 0);
        (self.totals.first_seq, self.totals.first_time) = (self.totals.last_seq + 1, 0);
        for segment in 0..self.segments.len() {
            self.load(segment)?;
            for slot in self.segments[segment].live_slots(0).collect::<Vec<_>>() {
                self.count(&self.entry(Spot { segment, slot }));
            }
        }
        self.recounting = false;
        Some(())
    }

    /// Replaces a damaged table of ids with the ids of the messages that are still there.
    pub(super) fn regather_ids(&mut self, unreadable: Unreadable) -> Option<()> {
        let table = match unreadable {
            Unreadable::Io(error) => return self.poison(Err(error)),
            Unreadable::Damaged(table) => table,
        };
        self.ids.drop_table(&table);
        self.retired.push(Retired { name: table.file(), damaged: true });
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
