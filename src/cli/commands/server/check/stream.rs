use std::time::Duration;

use super::{Check, count, or_metadata};
use crate::cli::app::App;
use crate::cli::flags::values;
use crate::error::Result;
use crate::jobs::diagnose::measures::{Tolerance, duration};
use crate::jobs::diagnose::probe::{Figure, Probe, Status, Thresholds};
use crate::output::units::{self, parse_duration};
use crate::protocol::api::{Metadata, SourceInfo, StreamInfo};

/// Check a stream's replicas, messages, subjects, sources and mirror
///
/// A threshold that is left out is read from the stream's metadata, under a key such as
/// io.nats.monitor.lag-critical. A threshold of 0 is none.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  natsy server check stream --stream ORDERS --peer-expect 3 --peer-lag-critical 100
  natsy server check stream --stream ORDERS_COPY --lag-critical 1000 --seen-critical 1m"
)]
pub struct Args {
    /// The stream's name
    #[arg(long, value_parser = values::name)]
    stream: String,
    /// Critical if its mirror or a source is this many messages behind
    #[arg(long, value_name = "N", value_parser = count)]
    lag_critical: Option<i64>,
    /// Critical if its mirror or a source has been silent for this long
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    seen_critical: Option<Duration>,
    /// Critical with fewer sources
    #[arg(long, value_name = "N", value_parser = count)]
    min_sources: Option<i64>,
    /// Critical with more sources
    #[arg(long, value_name = "N", value_parser = count)]
    max_sources: Option<i64>,
    /// Critical unless it has this many replicas [default: as it is configured]
    #[arg(long, value_name = "N", value_parser = count)]
    peer_expect: Option<i64>,
    /// Critical if a replica is more operations behind
    #[arg(long, value_name = "N", value_parser = count)]
    peer_lag_critical: Option<i64>,
    /// Critical if a replica has been silent for longer
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    peer_seen_critical: Option<Duration>,
    /// Warn with this many messages or fewer
    #[arg(long, value_name = "N", value_parser = count)]
    msgs_warn: Option<i64>,
    /// Critical with this many messages or fewer
    #[arg(long, value_name = "N", value_parser = count)]
    msgs_critical: Option<i64>,
    /// Warn with this many subjects or more; or fewer, unless --subjects-critical is higher
    #[arg(long, value_name = "N", value_parser = count)]
    subjects_warn: Option<i64>,
    /// Critical with this many subjects or more; or fewer, if --subjects-warn is higher
    #[arg(long, value_name = "N", value_parser = count)]
    subjects_critical: Option<i64>,
}

impl Check for Args {
    fn probe(&self) -> Probe {
        Probe::new("stream", &self.stream)
    }

    async fn run(&self, app: &App, probe: &mut Probe) -> Result<()> {
        let stream = app.bounded(async |connection| connection.stream(&self.stream).await).await?;
        let (metadata, state) = (&stream.config.metadata, &stream.state);
        let tolerance = Tolerance::new(
            number(self.peer_lag_critical, metadata, "peer-lag-critical")?,
            or_metadata(self.peer_seen_critical, metadata, "peer-seen-critical", parse_duration)?,
        );
        outage(probe, &stream);
        replicas(probe, &stream, number(self.peer_expect, metadata, "peer-expect")?, tolerance);
        let thresholds = Thresholds::counts(
            number(self.msgs_warn, metadata, "msgs-warn")?,
            number(self.msgs_critical, metadata, "msgs-critical")?,
        );
        if thresholds.is_set() {
            let held = state.messages as f64;
            probe.record(Figure("messages", "", "The messages that it holds"), held, thresholds);
            probe.say(thresholds.at_or_below(held), format!("{held} messages"));
        }
        let thresholds = Thresholds::counts(
            number(self.subjects_warn, metadata, "subjects-warn")?,
            number(self.subjects_critical, metadata, "subjects-critical")?,
        );
        if thresholds.is_set() {
            let held = state.num_subjects as f64;
            probe.record(Figure("subjects", "", "The subjects that it holds"), held, thresholds);
            probe.say(thresholds.either_way(held), format!("{held} subjects"));
        }
        self.origins(probe, &stream)
    }
}

fn number(flag: Option<i64>, metadata: &Metadata, name: &str) -> Result<Option<i64>> {
    Ok(or_metadata(flag, metadata, name, count)?.filter(|it| *it > 0))
}

/// What is critical for any stream, whatever the thresholds.
pub(super) fn outage(probe: &mut Probe, StreamInfo { config, cluster, state, .. }: &StreamInfo) {
    let is_leaderless =
        cluster.as_ref().is_some_and(|it| config.num_replicas > 1 && it.leader.is_empty());
    probe.complain(Status::critical_if(is_leaderless), "No leader");
    let lost = state.lost.as_ref().map_or(0, |lost| lost.msgs.len());
    probe.complain(Status::critical_if(lost > 0), format!("{lost} messages lost to damage"));
}

fn replicas(probe: &mut Probe, stream: &StreamInfo, expected: Option<i64>, tolerance: Tolerance) {
    let configured = stream.config.num_replicas;
    let Some(cluster) = stream.cluster.as_ref().filter(|_| configured > 1) else {
        return probe.complain(Status::critical_if(expected.is_some()), "Stream is not clustered");
    };
    if cluster.leader.is_empty() {
        return;
    }
    let (peers, expected) = (cluster.replicas.len() as i64 + 1, expected.unwrap_or(configured));
    if peers != expected {
        return probe.say(Status::Critical, format!("Expected {expected} replicas got {peers}"));
    }
    probe.say(Status::Ok, format!("{peers} peers"));
    let [offline, lagged, inactive] = tolerance.count_faults(&cluster.replicas);
    probe.complain(Status::critical_if(offline > 0), format!("{offline} replicas offline"));
    if tolerance.lag.is_some() {
        probe.say(Status::critical_if(lagged > 0), format!("{lagged} replicas lagged"));
    }
    if tolerance.silence.is_some() {
        probe.say(Status::critical_if(inactive > 0), format!("{inactive} replicas inactive"));
    }
}

impl Args {
    fn origins(&self, probe: &mut Probe, stream: &StreamInfo) -> Result<()> {
        let (metadata, sources) = (&stream.config.metadata, stream.sources.len() as i64);
        let least = number(self.min_sources, metadata, "min-sources")?;
        let most = number(self.max_sources, metadata, "max-sources")?;
        let figure = Figure("sources", "", "The sources that it copies from");
        probe.record(figure, sources as f64, Thresholds::counts(least, most));
        let is_outside = Some(sources) < least || most.is_some_and(|most| sources > most);
        probe.say(Status::critical_if(is_outside), format!("{sources} sources"));

        let lag = Thresholds::counts(None, number(self.lag_critical, metadata, "lag-critical")?);
        let seen = or_metadata(self.seen_critical, metadata, "seen-critical", parse_duration)?;
        let seen = Thresholds::times(None, seen);
        if !lag.is_set() && !seen.is_set() {
            return Ok(());
        }
        let silence = |origin: &SourceInfo| duration(origin.active).as_secs_f64();
        let is_lagged = |origin: &SourceInfo| lag.at_or_above(origin.lag as f64) != Status::Ok;
        let is_inactive = |origin: &SourceInfo| {
            origin.failure().is_some() || seen.at_or_above(silence(origin)) != Status::Ok
        };
        let lagged = stream.sources.iter().filter(|it| is_lagged(it)).count();
        let inactive = stream.sources.iter().filter(|it| is_inactive(it)).count();
        for (figure, faulty, how) in [
            (Figure("sources_lagged", "", "The sources that are too far behind"), lagged, "lagged"),
            (
                Figure("sources_inactive", "", "The sources that are silent or failing"),
                inactive,
                "inactive",
            ),
        ] {
            probe.record(figure, faulty as f64, Thresholds::NONE);
            probe.complain(Status::critical_if(faulty > 0), format!("{faulty} sources are {how}"));
        }
        let Some(mirror) = &stream.mirror else {
            probe.complain(Status::critical_if(sources == 0), "not mirrored");
            return Ok(());
        };
        probe.record(
            Figure("lag", "", "The messages that the mirror is behind"),
            mirror.lag as f64,
            lag,
        );
        probe.record(
            Figure("active", "s", "The time since the origin was heard"),
            silence(mirror),
            seen,
        );
        let how = mirror.failure().map(String::from).unwrap_or_else(|| {
            format!("lag {}, seen {}", mirror.lag, units::ago(duration(mirror.active)))
        });
        let status = Status::critical_if(is_lagged(mirror) || is_inactive(mirror));
        probe.say(status, format!("Mirror {}: {how}", mirror.name));
        Ok(())
    }
}
