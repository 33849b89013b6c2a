//! Damage in the local store, which only reading its files can find.

use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::symptom::Symptom;
use crate::client::Connection;
use crate::jobs::diagnose::Severity;
use crate::jobs::diagnose::survey::StreamSurvey;
use crate::output::units::{self, counted};

/// A large store takes minutes to read, which is `store verify`'s job.
const READING_TIME: Duration = Duration::from_secs(4);

/// Reads the smallest streams first, so that a huge one hides the fewest others.
pub async fn examine(connection: &Connection, streams: &[StreamSurvey], found: &mut Vec<Symptom>) {
    let unseen = |message: String| Symptom::unseen("store_unseen", message);
    if !connection.target.is_local() {
        let symptom = unseen("The store's files were not read for damage".into());
        let hint = "run `natsy doctor --store DIR` where it is served";
        return found.extend(connection.is_bundled().then(|| symptom.hint(hint)));
    }
    let (deadline, mut streams) = (Instant::now() + READING_TIME, Vec::from_iter(streams));
    streams.sort_by_key(|it| it.stream.info.state.bytes);
    for (done, survey) in streams.iter().enumerate() {
        let (name, about) = (&survey.stream.info.config.name, survey.about());
        let damage = match timeout_at(deadline, connection.verify_stream(name, false)).await {
            Ok(Ok(checked)) => checked.damage,
            Ok(Err(error)) => {
                found.push(unseen(format!("It was not read for damage: {error}")).about(&about));
                continue;
            }
            Err(_) => {
                let (left, time) = (
                    counted((streams.len() - done) as u64, "stream"),
                    units::duration(READING_TIME),
                );
                let message = format!("Reading for damage stopped after {time}, with {left} to go");
                return found.push(unseen(message).hint("to read everything: natsy store verify"));
            }
        };
        if !damage.is_empty() {
            found.retain(|it| it.finding.id != "damaged" || it.finding.about != about);
        }
        found.extend(damage.into_iter().map(|damage| {
            let symptom = Symptom::new("damaged", Severity::Critical, damage.message);
            symptom.hint("to set the damaged files aside: natsy store repair").about(&about)
        }));
    }
}
