//! Gathers any broker's figures for Prometheus.

mod page;

use super::diagnose::measures::account_usage;
use super::diagnose::survey::{self, Seen, Standing, StreamSurvey};
use crate::client::Connection;
use crate::error::{Kind, Result};
use crate::protocol::metrics::{Gauges, Item};
pub use page::serve;

/// Those of the user's account, or for a system user those of every account.
pub async fn collect(connection: &Connection) -> Result<Gauges> {
    let mut gauges = Gauges::default();
    let streams = match survey::standing(connection).await? {
        Standing::System(servers) => {
            let mut deployment = survey::all_accounts(connection, &servers).await?;
            deployment.streams.iter_mut().for_each(|it| mark_offline(it, &servers.offline));
            let mut item = Item::new(&mut gauges, "servers", Vec::new());
            item.count("known", "The servers that are known to exist", servers.total as u64);
            item.count(
                "answering",
                "The servers whose streams are included",
                deployment.answering as u64,
            );
            deployment.shortfall.into_iter().for_each(|shortfall| connection.note(shortfall));
            deployment.streams
        }
        Standing::Account(_) => {
            let streams = survey::own_account(connection).await?;
            match account(connection, &mut gauges).await {
                Err(error) if error.kind == Kind::Denied => {
                    connection.note(format!("The account's figures are left out: {error}"));
                }
                added => added?,
            }
            streams
        }
    };
    for survey in &streams {
        add_stream(&mut gauges, survey);
        if let Err(error) = &survey.consumers {
            let name = &survey.stream.info.config.name;
            connection.note(format!("The consumers of stream {name} are left out: {error}"));
        }
    }
    Ok(gauges)
}

/// A server's own report never calls a replica offline.
fn mark_offline(survey: &mut StreamSurvey, servers: &[String]) {
    let of_consumers = survey.consumers.iter_mut().flatten().map(|it| &mut it.info.cluster);
    let clusters = of_consumers.chain([&mut survey.stream.info.cluster]).flatten();
    for replica in clusters.flat_map(|cluster| &mut cluster.replicas) {
        replica.offline |= servers.contains(&replica.name);
    }
}

async fn account(connection: &Connection, gauges: &mut Gauges) -> Result<()> {
    for usage in account_usage(&connection.account_info().await?) {
        let tier = Some(("tier", usage.tier)).filter(|(_, tier)| !tier.is_empty());
        let mut item = Item::new(gauges, "account", Vec::from_iter(tier));
        for (name, usage) in [
            ("memory_bytes", usage.memory),
            ("storage_bytes", usage.storage),
            ("streams", usage.streams),
        ] {
            item.usage(name, usage.used, usage.limit.unwrap_or(0));
        }
    }
    Ok(())
}

fn add_stream(gauges: &mut Gauges, survey: &StreamSurvey) {
    let (Seen { info, is_offline }, mut labels) = (&survey.stream, survey.about().labels());
    // Only a system user sees several domains, whose streams may have the same names.
    if survey.account.is_some() && !info.domain.is_empty() {
        labels.push(("domain", info.domain.clone()));
    }
    let mut item = Item::new(gauges, "stream", labels);
    item.stream((!is_offline).then_some(info), survey.consumers.is_ok());
    for Seen { info, is_offline } in survey.consumers.iter().flatten() {
        item.consumer(&info.name, (!is_offline).then_some(info));
    }
}
