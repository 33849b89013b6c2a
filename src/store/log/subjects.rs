//! What a log knows of its subjects.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Log;
use super::schedule::Urgency;
use super::selections::TRIED_FIRST;
use crate::protocol::subject;
use crate::store::search::{Filter, Filters, Found};
use crate::store::subjects::SubjectState;

/// Subjects with more messages than a limit allows.
#[derive(Debug, Default)]
pub struct Crowded {
    pub subjects: Vec<Arc<str>>,
    /// The last subject looked at, unless that was the last of all.
    pub resume: Option<Arc<str>>,
}

#[derive(Default)]
pub struct SubjectSlice {
    /// In order of name.
    pub subjects: Vec<(Arc<str>, SubjectState)>,
    /// Where the next slice starts, unless this is the last.
    pub next: Option<Vec<u8>>,
}

impl Log {
    pub fn subject_count(&self) -> usize {
        self.subjects.count() as usize
    }

    pub fn subject_state(&mut self, name: &str) -> Option<SubjectState> {
        self.mending(|log| log.subjects.get(&mut log.files, name))?
    }

    /// The oldest message on a subject.
    pub fn first_on(&mut self, name: &str) -> Option<u64> {
        self.mending(|log| log.next_on(name, 0))?
    }

    /// The newest message that `filters` select.
    pub fn last_matching(&mut self, filters: &[String]) -> Option<u64> {
        self.mending(|log| {
            // A wide filter has many subjects to look at, and one of the newest messages will match.
            if filters.is_empty() || !filters.iter().all(|filter| subject::is_literal(filter)) {
                let segments = log.segments.iter().rev();
                let newest =
                    segments.flat_map(|it| it.live.iter_backwards().map(move |slot| (it, slot)));
                for (segment, slot) in newest.take(TRIED_FIRST) {
                    let row = segment.index.row(&mut log.files, slot)?;
                    if subject::selects(filters, segment.index.subject_name(&mut log.files, &row)?)
                    {
                        return Ok(Some(row.seq));
                    }
                }
            }
            let mut last = None;
            match log
                .visit_unless_wide(filters, usize::MAX, |state| last = last.max(Some(state.last)))?
            {
                true => Ok(last),
                false => log.last_in_segments(filters),
            }
        })?
    }

    fn last_in_segments(&mut self, filters: &[String]) -> Found<Option<u64>> {
        for at in (0..self.segments.len()).rev() {
            if self.segments[at].live.count > 0
                && let Some(slot) = self.with_selection(at, 0, filters, |it, live| it.last(live))?
            {
                return self.segments[at].seq_in(&mut self.files, slot).map(Some);
            }
        }
        Ok(None)
    }

    /// Whether a search by wildcard may take more than one slice.
    pub fn has_many_subjects(&self) -> bool {
        self.subject_count() > self.files.sizes.scanned_at_once()
    }

    /// Visits the subjects that `filters` select. False if that takes more than `steps` names, or
    /// more than one step may look at.
    pub(super) fn visit_unless_wide(
        &mut self,
        filters: &[String],
        steps: usize,
        mut visit: impl FnMut(SubjectState),
    ) -> Found<bool> {
        let most = match self.has_many_subjects() {
            true if self.selections.are_wide(filters) => return Ok(false),
            true => self.files.sizes.names_per_slice() * 2,
            false => usize::MAX,
        };
        let (arranged, files) = (Filters::new(filters), &mut self.files);
        let is_whole =
            self.subjects.visit(files, &arranged, steps.min(most), |_, state| visit(state))?;
        if !is_whole && steps >= most {
            self.selections.note_wide(filters);
        }
        Ok(is_whole)
    }

    /// The first `most` subjects after `after` that `filter` selects, in order of name.
    pub fn list_subjects(
        &mut self,
        filter: &str,
        after: Option<&str>,
        most: usize,
    ) -> Vec<(Arc<str>, SubjectState)> {
        let start = after.map(|name| format!("{name}\0")).unwrap_or_default();
        self.list_from(filter, start.as_bytes(), most, usize::MAX).subjects
    }

    /// Up to `most` subjects from `start` on, and fewer if they take long to find.
    pub fn list_slice(&mut self, filter: &str, start: &[u8], most: usize) -> SubjectSlice {
        self.list_from(filter, start, most, most.max(self.files.sizes.names_per_slice() / 4))
    }

    fn list_from(&mut self, filter: &str, start: &[u8], most: usize, steps: usize) -> SubjectSlice {
        let listed = self.mending(|log| {
            let mut subjects = Vec::new();
            let take = |name: &[u8], state| {
                if subjects.len() == most {
                    return ControlFlow::Break(());
                }
                subjects.push((String::from_utf8_lossy(name).into(), state));
                ControlFlow::Continue(())
            };
            let filter = &Filter::new(filter);
            let next = log.subjects.scan(&mut log.files, filter, start, &mut { steps }, take)?;
            Ok(SubjectSlice { subjects, next })
        });
        listed.unwrap_or_default()
    }

    /// Looks at `most` subjects after `after`, for those with over `limit` messages.
    pub fn crowded_subjects(&mut self, limit: u64, after: Option<&str>, most: usize) -> Crowded {
        if after.is_none() && !self.subjects.may_exceed(limit) {
            return Crowded::default();
        }
        let seen = self.list_subjects(">", after, most);
        let resume = seen.last().filter(|_| seen.len() == most).map(|(name, _)| name.clone());
        let crowded = seen.into_iter().filter(|(_, state)| state.messages > limit);
        let subjects: Vec<_> = crowded.map(|(name, _)| name).collect();
        if subjects.is_empty() && self.subjects.note_uncrowded(limit, after, resume.as_deref()) {
            self.schedule.ask(Urgency::Soon);
        }
        Crowded { subjects, resume }
    }

    /// The last message at or before `limit` on a subject that is in this `state`.
    pub fn last_up_to(&mut self, name: &str, state: SubjectState, limit: u64) -> Option<u64> {
        self.mending(|log| log.previous_on(name, state, limit))?
    }
}
