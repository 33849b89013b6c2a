//! Checking a publisher's schedule headers, in nats-server's order and with its errors.

use super::{ScheduleHeaders, as_subject};
use crate::broker::errors::{ApiResult, refuse_if};
use crate::broker::stream::Stream;
use crate::broker::stream::checks::Accepted;
use crate::broker::stream::publish_headers::{PublishHeaders, Rollup, Ttl};
use crate::protocol::api::{ApiError, Time};
use crate::protocol::schedule::{self, Invalid};
use crate::protocol::subject;
use crate::protocol::wire::headers::{self, Builder};

impl Stream {
    /// `staged` gives the headers of a subject's last message in the same batch.
    pub(in crate::broker::stream) fn check_schedule<'e>(
        &mut self,
        message: &mut Accepted,
        found: &PublishHeaders,
        staged: impl Fn(&str) -> Option<&'e [u8]>,
        now: i64,
    ) -> ApiResult<()> {
        let given = ScheduleHeaders::read(&message.headers);
        let is_schedule = self.check_timing(&given, now)?;
        if is_schedule {
            self.check_fired_message(&given, &message.subject)?;
            let is_other = found.rollup.is_some_and(|rollup| !rollup.eq_ignore_ascii_case(b"sub"));
            refuse_rollup_if(is_other)?;
        }
        self.check_cancellation(&given, &message.subject, staged)?;
        // A schedule replaces all that its subject had.
        if is_schedule && found.rollup.is_none() {
            let headers = Builder::extending(&message.headers).with("Nats-Rollup", "sub").finish();
            (message.headers, message.rollup) = (headers.into(), Some(Rollup::Subject));
        }
        Ok(())
    }

    fn refuse_if_schedules_are_disabled(&self) -> ApiResult<()> {
        let is_disabled = !self.config.allow_msg_schedules;
        refuse_if(is_disabled, ApiError::SCHEDULES_DISABLED, "message schedules is disabled")
    }

    /// Gives whether the message is a schedule.
    fn check_timing(&self, given: &ScheduleHeaders, now: i64) -> ApiResult<bool> {
        let first = given.timing().map(|it| it.map(|timing| timing.next(Time(now), Time(now))));
        let (code, what) = match first {
            Ok(None) => return Ok(false),
            Ok(Some(Some(first))) if first.is_never() => return Ok(false),
            Ok(Some(Some(_))) => return self.refuse_if_schedules_are_disabled().map(|()| true),
            Err(Invalid::Zone) => (ApiError::SCHEDULE_TIME_ZONE_INVALID, "time zone"),
            _ => (ApiError::SCHEDULE_PATTERN_INVALID, "pattern"),
        };
        self.refuse_if_schedules_are_disabled()?;
        Err(ApiError::of(code, format_args!("message schedules {what} is invalid")))
    }

    fn check_fired_message(&self, given: &ScheduleHeaders, subject: &str) -> ApiResult<()> {
        let is_bad_ttl = given.ttl.is_some_and(|ttl| Ttl::parse(ttl).is_err());
        let why = "message schedules invalid per-message TTL";
        refuse_if(is_bad_ttl, ApiError::SCHEDULE_TTL_INVALID, why)?;
        refuse_rollup_if(given.rollup.is_some_and(|rollup| rollup != b"sub"))?;
        self.refuse_if_ttl_is_disabled(given.ttl.is_some())?;

        let target = as_subject(given.target).filter(|target| *target != subject);
        let source = as_subject(given.source).filter(|it| *it != subject && Some(*it) != target);
        let refuse_unless = |is_target_valid: bool, is_source_valid: bool| {
            let why = "message schedules target is invalid";
            refuse_if(!is_target_valid, ApiError::SCHEDULE_TARGET_INVALID, why)?;
            let why = "message schedules source is invalid";
            refuse_if(
                given.source.is_some() && !is_source_valid,
                ApiError::SCHEDULE_SOURCE_INVALID,
                why,
            )
        };
        let is_own = |subject| self.config.subjects.iter().any(|it| subject::matches(it, subject));
        refuse_unless(target.is_some(), source.is_some())?;
        refuse_unless(target.is_some_and(is_own), source.is_some_and(is_own))
    }

    /// A publisher may write the headers of a fired message only to cancel another subject's schedule.
    fn check_cancellation<'e>(
        &mut self,
        given: &ScheduleHeaders,
        subject: &str,
        staged: impl Fn(&str) -> Option<&'e [u8]>,
    ) -> ApiResult<()> {
        let invalid =
            || ApiError::of(ApiError::SCHEDULER_INVALID, "message schedules invalid scheduler");
        if given.next.is_none() && given.scheduler.is_none() {
            return Ok(());
        }
        let scheduler = given.cancelled().filter(|it| *it != subject).ok_or_else(invalid)?;
        self.refuse_if_schedules_are_disabled()?;
        let last = match staged(scheduler) {
            Some(headers) => Some(headers),
            None => self
                .log
                .subject_state(scheduler)
                .and_then(|state| Some(self.log.read(state.last)?.headers)),
        };
        let is_schedule =
            |last| headers::get(last, schedule::PATTERN).is_some_and(|it| !it.is_empty());
        if last.is_none_or(is_schedule) { Ok(()) } else { Err(invalid()) }
    }
}

fn refuse_rollup_if(is_invalid: bool) -> ApiResult<()> {
    refuse_if(is_invalid, ApiError::SCHEDULE_ROLLUP_INVALID, "message schedules invalid rollup")
}
