//! A disk in memory that forgets what was not synced, fills up, and fails on demand.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use rand::RngExt;
use rand::rngs::SmallRng;

use super::{Disk, work};

/// Far smaller than a real sector, so that small writes tear too.
const SECTOR: usize = 24;
/// What the disk costs in steps of [`work`]: a call, and the bytes that it moves in one step.
const STEPS_PER_CALL: usize = 20;
const BYTES_PER_STEP: usize = 256;

#[derive(Clone, Default)]
struct Content {
    bytes: Vec<u8>,
    entries: BTreeMap<String, usize>,
}

#[derive(Clone)]
enum Change {
    Write(usize, Vec<u8>),
    Truncate(usize),
    /// Takes one name out and puts another in, as one step.
    Relink(Option<String>, Option<(String, usize)>),
}

/// A file or a folder: what reads see, what is safe, and the changes between the two.
#[derive(Clone, Default)]
struct Node {
    cached: Content,
    durable: Content,
    unsynced: Vec<Change>,
}

#[derive(Clone, Default)]
pub struct Faults {
    /// Operations until the machine stops. From then on all fail.
    pub stop_after: Option<u32>,
    /// Operations until one fails.
    pub error_after: Option<u32>,
    pub capacity: Option<usize>,
    /// Syncs of the paths that this picks do nothing.
    pub skips_sync: Option<fn(&Path) -> bool>,
}

#[derive(Clone)]
struct State {
    nodes: Vec<Node>,
    faults: Faults,
    syncs: usize,
}

pub struct SimulatedDisk(Mutex<State>);

impl Content {
    fn apply(&mut self, change: &Change) {
        match change {
            Change::Write(offset, bytes) => {
                self.bytes.resize(self.bytes.len().max(offset + bytes.len()), 0);
                self.bytes[*offset..][..bytes.len()].copy_from_slice(bytes);
            }
            Change::Truncate(length) => self.bytes.resize(*length, 0),
            Change::Relink(old, new) => {
                for name in old.iter() {
                    self.entries.remove(name);
                }
                self.entries.extend(new.clone());
            }
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap().to_str().unwrap().into()
}

impl State {
    fn find(&self, path: &Path) -> io::Result<usize> {
        let step = |node: usize, name: &std::ffi::OsStr| {
            self.nodes[node].cached.entries.get(name.to_str()?).copied()
        };
        path.iter().skip(1).try_fold(0, step).ok_or(ErrorKind::NotFound.into())
    }

    fn change(&mut self, node: usize, change: Change) {
        self.nodes[node].cached.apply(&change);
        self.nodes[node].unsynced.push(change);
    }

    fn find_or_create(&mut self, path: &Path) -> io::Result<usize> {
        self.find(path).or_else(|_| {
            let (folder, node) = (self.find(path.parent().unwrap())?, self.nodes.len());
            self.nodes.push(Node::default());
            self.change(folder, Change::Relink(None, Some((name_of(path), node))));
            Ok(node)
        })
    }

    fn files(&self, node: usize, path: PathBuf, found: &mut Vec<(PathBuf, usize)>) {
        let content = &self.nodes[node].cached;
        content.entries.iter().for_each(|(name, child)| self.files(*child, path.join(name), found));
        if !content.bytes.is_empty() {
            found.push((path, content.bytes.len()));
        }
    }

    fn used(&self, node: usize) -> usize {
        let content = &self.nodes[node].cached;
        content.bytes.len() + content.entries.values().map(|child| self.used(*child)).sum::<usize>()
    }

    fn count_operation(&mut self) -> io::Result<()> {
        work::count(STEPS_PER_CALL);
        let Faults { stop_after, error_after, .. } = &mut self.faults;
        let fails = *stop_after == Some(0) || *error_after == Some(0);
        *stop_after = stop_after.map(|left| left.saturating_sub(1));
        *error_after = error_after.and_then(|left| left.checked_sub(1));
        if fails { Err(io::Error::other("simulated I/O error")) } else { Ok(()) }
    }
}

impl SimulatedDisk {
    pub fn new() -> Self {
        Self(Mutex::new(State {
            nodes: vec![Node::default()],
            faults: Faults::default(),
            syncs: 0,
        }))
    }

    pub fn copy(&self) -> Self {
        Self(Mutex::new(self.state().clone()))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    fn operate(&self) -> io::Result<MutexGuard<'_, State>> {
        let mut state = self.state();
        state.count_operation()?;
        Ok(state)
    }

    pub fn set_faults(&self, faults: Faults) {
        self.state().faults = faults;
    }

    pub fn has_stopped(&self) -> bool {
        self.state().faults.stop_after == Some(0)
    }

    /// Every file that has bytes, with its size.
    pub fn files(&self) -> Vec<(PathBuf, usize)> {
        let mut found = Vec::new();
        self.state().files(0, "/".into(), &mut found);
        found
    }

    pub fn syncs(&self) -> usize {
        self.state().syncs
    }

    pub fn used(&self) -> usize {
        self.state().used(0)
    }

    /// Keeps an arbitrary part of what was not synced: any sectors of any writes, any entries.
    pub fn lose_power(&self, rng: &mut SmallRng) {
        for node in &mut self.state().nodes {
            let share = [0.0, 0.5, 0.9, 1.0][rng.random_range(..4_usize)];
            for change in std::mem::take(&mut node.unsynced) {
                let pieces = match change {
                    Change::Write(offset, bytes) => {
                        let sectors = bytes.chunks(SECTOR).enumerate();
                        sectors
                            .map(|(at, sector)| Change::Write(offset + at * SECTOR, sector.into()))
                            .collect()
                    }
                    other => vec![other],
                };
                pieces
                    .iter()
                    .filter(|_| rng.random_bool(share))
                    .for_each(|piece| node.durable.apply(piece));
            }
            node.cached = node.durable.clone();
        }
    }
}

impl Disk for SimulatedDisk {
    fn read_at(
        &self,
        file: &Path,
        offset: u64,
        length: usize,
        into: &mut Vec<u8>,
    ) -> io::Result<()> {
        let state = self.operate()?;
        let rest =
            state.nodes[state.find(file)?].cached.bytes.get(offset as usize..).unwrap_or_default();
        rest[..length.min(rest.len())].clone_into(into);
        work::count(into.len() / BYTES_PER_STEP);
        Ok(())
    }

    fn write_at(&self, file: &Path, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.operate()?;
        let (node, offset) = (state.find_or_create(file)?, offset as usize);
        work::count(bytes.len() / BYTES_PER_STEP);
        let room = state.faults.capacity.map_or(usize::MAX, |capacity| {
            (capacity.saturating_sub(state.used(0)) + state.nodes[node].cached.bytes.len())
                .saturating_sub(offset)
        });
        state.change(node, Change::Write(offset, bytes[..room.min(bytes.len())].into()));
        if room < bytes.len() { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn truncate(&self, file: &Path, length: u64) -> io::Result<()> {
        let mut state = self.operate()?;
        let node = state.find(file)?;
        state.change(node, Change::Truncate(length as usize));
        Ok(())
    }

    fn size(&self, file: &Path) -> io::Result<u64> {
        let state = self.operate()?;
        Ok(state.nodes[state.find(file)?].cached.bytes.len() as u64)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        let mut state = self.state();
        let (has_stopped, outcome) = (state.faults.stop_after == Some(0), state.count_operation());
        state.syncs += 1;
        let is_skipped = state.faults.skips_sync.is_some_and(|skips| skips(path));
        let node = state
            .find(path)
            .map_err(|missing| if outcome.is_ok() { missing } else { ErrorKind::Other.into() })?;
        let node = &mut state.nodes[node];
        match outcome {
            Ok(()) if is_skipped => {}
            Ok(()) => node.unsynced.drain(..).for_each(|change| node.durable.apply(&change)),
            // As on Linux, pages that failed to be written stay readable and are not tried again.
            Err(_) if !has_stopped => {
                node.unsynced.retain(|change| !matches!(change, Change::Write(..)))
            }
            Err(_) => {}
        }
        outcome
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.operate()?;
        let (old, new) = (Some(name_of(from)), Some((name_of(to), state.find(from)?)));
        let (source, target) =
            (state.find(from.parent().unwrap())?, state.find(to.parent().unwrap())?);
        if source == target {
            state.change(source, Change::Relink(old, new));
        } else {
            state.change(target, Change::Relink(None, new));
            state.change(source, Change::Relink(old, None));
        }
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        let mut state = self.operate()?;
        let folder = state.find(file).and_then(|_| state.find(file.parent().unwrap()))?;
        state.change(folder, Change::Relink(Some(name_of(file)), None));
        Ok(())
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        self.operate()?.find_or_create(folder).map(drop)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.list(folder)?.iter().try_for_each(|name| self.remove(&folder.join(name)))?;
        self.remove(folder)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let state = self.operate()?;
        Ok(state.nodes[state.find(folder)?].cached.entries.keys().cloned().collect())
    }

    fn in_background(&self, job: Box<dyn FnOnce() + Send>) -> Option<std::thread::JoinHandle<()>> {
        // It stands for another thread, whose steps are its own.
        let steps = work::take();
        job();
        work::take();
        work::count(steps as usize);
        None
    }
}
