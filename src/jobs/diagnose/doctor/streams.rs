//! What can be wrong with a stream.

use std::time::Duration;

use super::replicas;
use super::symptom::{Progress, Show, Symptom, nearness, share};
use crate::error::shell_word;
use crate::jobs::diagnose::Severity;
use crate::jobs::diagnose::measures::{Usage, duration};
use crate::jobs::diagnose::survey::StreamSurvey;
use crate::output::units::{self, counted};
use crate::protocol::api::{Discard, SourceInfo, StreamInfo};

/// An origin sends a heartbeat every second or two, and a server gives it ten before it retries.
const ORIGIN_SILENCE: Duration = Duration::from_secs(10);
/// Fewer messages than this may simply be on their way.
const ORIGIN_LAG: u64 = 1000;

pub fn examine(survey: &StreamSurvey) -> Vec<Symptom> {
    let (stream, about) = (&survey.stream.info, survey.about());
    if survey.stream.is_offline {
        return vec![replicas::unanswered(stream.cluster.as_ref()).about(&about)];
    }
    let replicas = replicas::examine(stream.cluster.as_ref(), &stream.config.name);
    let origins = stream.origins().filter_map(|origin| not_following(stream, origin));
    let others = [damaged(stream), full(stream), too_few_replicas(stream)].into_iter().flatten();
    others.chain(origins).chain(replicas).map(|it| it.about(&about)).collect()
}

fn damaged(stream: &StreamInfo) -> Option<Symptom> {
    let lost = stream.state.lost.as_ref().filter(|lost| !lost.msgs.is_empty())?;
    let message = format!("It has lost {} to damage", counted(lost.msgs.len() as u64, "message"));
    let hint = format!(
        "publish them again; this lists them: natsy stream info {}",
        shell_word(&stream.config.name)
    );
    Some(Symptom::new("damaged", Severity::Critical, message).hint(hint))
}

/// Only a stream that discards new messages minds being full.
fn full(StreamInfo { config, state, .. }: &StreamInfo) -> Option<Symptom> {
    if config.discard != Discard::New || config.sealed {
        return None;
    }
    let average_size = state.bytes.checked_div(state.messages).unwrap_or(0);
    let limits: [(_, _, _, Show); 2] = [
        ("max-msgs", Usage::new(state.messages, config.max_msgs), 1, units::count),
        ("max-bytes", Usage::new(state.bytes, config.max_bytes), average_size, units::size),
    ];
    let symptoms = limits.into_iter().filter_map(|(flag, usage, next, show)| {
        let (limit, share) = (usage.limit?, share(usage, show));
        let symptom = if usage.used.saturating_add(next) > limit {
            let message = format!("It refuses publishers, at {share} for --{flag}");
            Symptom::new("stream_full", Severity::Critical, message)
        } else {
            nearness(usage)?;
            let message =
                format!("It will refuse publishers once full, and is at {share} for --{flag}");
            Symptom::new("stream_nearly_full", Severity::Advice, message)
        };
        let (name, more) = (shell_word(&config.name), limit.saturating_mul(2));
        Some(symptom.hint(format!("remove messages, or: natsy stream edit {name} --{flag} {more}")))
    });
    symptoms.min_by_key(|it| it.finding.severity)
}

/// The bundled broker has no cluster, and says elsewhere that it keeps one copy.
fn too_few_replicas(StreamInfo { config, cluster, .. }: &StreamInfo) -> Option<Symptom> {
    let (has, wants) = (cluster.as_ref()?.replicas.len() as i64 + 1, config.num_replicas);
    let message = format!("It has {has} of its {wants} replicas, and no server for the rest");
    let name = shell_word(&config.name);
    let hint = format!("add a server, or: natsy stream edit {name} --replicas {has}");
    let symptom = Symptom::new("replicas_missing", Severity::Problem, message).hint(hint);
    (has < wants).then(|| symptom.unless(Progress::Gone))
}

fn not_following(stream: &StreamInfo, origin: &SourceInfo) -> Option<Symptom> {
    let (name, silence) = (&origin.name, duration(origin.active));
    let (failing, behind) = match stream.mirror.is_some() {
        true => ("mirror_failing", "mirror_behind"),
        false => ("source_failing", "source_behind"),
    };
    let silent = (silence > ORIGIN_SILENCE).then(|| format!("last heard {}", units::ago(silence)));
    let Some(why) = origin.failure().map(String::from).or(silent) else {
        let message =
            format!("It is {} behind {name}, and not catching up", counted(origin.lag, "message"));
        let (severity, progress) = match origin.lag {
            0 => return None,
            1..ORIGIN_LAG => (Severity::Advice, Progress::Position(stream.state.last_seq.into())),
            lag => (Severity::Problem, Progress::Backlog(lag)),
        };
        let hint = "check the link to the origin, and this stream's disk and limits";
        return Some(Symptom::new(behind, severity, message).hint(hint).unless(progress));
    };
    let hint = match &origin.external {
        None => {
            format!(
                "bring the origin back, or create it; to see which: natsy stream info {}",
                shell_word(name)
            )
        }
        Some(_) => {
            "check that the origin exists, and the link, imports and exports that reach it".into()
        }
    };
    let message = format!("It is not following {name}: {why}");
    Some(Symptom::new(failing, Severity::Problem, message).hint(hint).unless(Progress::Gone))
}
