//! What `natsy store` asks of the broker.

use serde_json::{Value, json};

use super::Request;
use crate::broker::Broker;
use crate::broker::errors::{ApiResult, disk_failed};
use crate::protocol::api::{DamageReport, VerifyRequest, VerifyStep};
use crate::store::FORMAT;

pub fn info(broker: &mut Broker, _: Request) -> ApiResult<Value> {
    let bytes = broker.streams.store().size().map_err(|error| disk_failed(&error))?;
    Ok(
        json!({"format": FORMAT, "bytes": bytes, "streams": broker.streams.listed().count(), "broker": broker.context.host.identity}),
    )
}

/// Checks one file of a stream at a time, so that other clients are served in between.
pub fn verify(broker: &mut Broker, request: Request) -> ApiResult<Value> {
    let VerifyRequest { from, repair } = request.parse_or_default()?;
    let key = request.key()?;
    let (stream, _) = broker.stream(key)?;
    let mut step = VerifyStep { next: stream.log.verify(from), ..VerifyStep::default() };
    if step.next.is_none() {
        let damage = if repair { stream.log.repair() } else { stream.log.damage().to_vec() };
        let report = |damage: crate::store::Damage| DamageReport {
            message: damage.to_string(),
            file: damage.file,
            lost: damage.lost,
        };
        (step.damage, step.messages) =
            (damage.into_iter().map(report).collect(), stream.log.totals().messages);
        let id = stream.id();
        if broker.streams.store().settings(id).map_err(|error| disk_failed(&error))?.is_none() {
            let message = "both copies of its configuration are damaged".into();
            step.damage.push(DamageReport { file: "config".into(), lost: Vec::new(), message });
            if repair {
                broker.streams.repair_config(key)?;
            }
        }
    }
    Ok(json!(step))
}
