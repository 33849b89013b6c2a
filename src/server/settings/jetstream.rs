//! The `jetstream` block of the server, and that of an account.

use super::section::{Field, Result, Section};
use crate::broker::{JetStream, JetStreamLimits};
use crate::protocol::subject;
use crate::server::conf::Value;
use crate::server::config::Config;

/// JetStream is on unless the file turns it off, since nats-server is often given `-js` beside it.
pub fn read(top: &mut Section, config: &mut Config) -> Result<()> {
    let mut store = top.take("store_dir storedir")?;
    let is_on = match top.take("jetstream")? {
        Some(field) if field.is_map() => {
            let mut section = field.section()?;
            if let Some(inner) = section.take("store_dir storedir store")?
                && let Some(outer) = store.replace(inner)
            {
                return Err(inner.error(format_args!("is also set at {}", outer.item.at)));
            }
            read_block(section, config)?
        }
        Some(field) => read_switch(field)?,
        None => true,
    };
    if !is_on {
        config.account.jetstream = JetStream::Off;
    }
    config.store = store.map(Field::text).transpose()?.filter(|it| !it.is_empty()).map(Into::into);
    Ok(())
}

fn read_switch(field: Field) -> Result<bool> {
    let word = field.text().unwrap_or_default().to_ascii_lowercase();
    match (&field.item.value, word.as_str()) {
        (Value::Bool(true), _) | (_, "enabled" | "enable") => Ok(true),
        (Value::Bool(false), _) | (_, "disabled" | "disable") => Ok(false),
        _ => Err(field.expected("enabled, disabled, or a map in { }")),
    }
}

/// Gives whether JetStream is on.
fn read_block(mut section: Section, config: &mut Config) -> Result<bool> {
    section.refuse("key ek encryption_key tpm", "encryption of the store")?;
    if let Some(field) = section.take("domain")? {
        let domain = field.text()?;
        if let Some(why) = subject::check_name(domain).err().filter(|_| !domain.is_empty()) {
            return Err(field.error(why));
        }
        if ["ACK", "FC", "SNAPSHOT", "EVENT"].contains(&domain) {
            return Err(field.error("is a name that JetStream keeps for itself"));
        }
        config.domain = domain.into();
    }
    let limits = &mut config.account.limits;
    limits.server.memory =
        section.read("max_memory_store max_mem_store max_mem", read_size)?.flatten();
    limits.server.file = section.read("max_file_store max_file", read_size)?.flatten();
    if let Some(field) = section.take("limits")? {
        let mut section = field.section()?;
        limits.server_max_ack_pending = section.limit("max_ack_pending")?;
        limits.max_request_batch = section.limit("max_request_batch")?;
        limits.default_max_consumers = section.limit("default_max_consumers")?;
        let window = section.read("duplicate_window", Field::duration_text)?;
        limits.duplicate_window = window.filter(|window| *window > 0);
        section.refuse("batch", "a way to change the limits on batches")?;
        section.skip("max_ha_assets", Field::integer)?;
        section.finish()?;
    }
    let is_on = section.read("enabled enable", Field::flag)?.unwrap_or(true);
    section.skip("sync sync_interval", |field| match field.text() {
        Ok(text) if text.eq_ignore_ascii_case("always") => Ok(None),
        _ => field.interval(),
    })?;
    section.skip("strict meta_compact_sync", Field::flag)?;
    section.skip(
        "prev_key prev_ek prev_encryption_key cipher extension_hint unique_tag",
        Field::text,
    )?;
    section.skip("max_outstanding_catchup max_buffered_size meta_compact_size", read_size)?;
    section.skip(
        "max_buffered_msgs request_queue_limit info_queue_limit meta_compact max_concurrent_io",
        Field::integer,
    )?;
    section.finish()?;
    Ok(is_on)
}

/// Bytes, or `None` for no limit. In quotes, `"1G"` is 2^30, although a bare `1G` is 10^9.
fn read_size(field: Field) -> Result<Option<u64>> {
    let in_quotes = |text: &str| {
        let (number, unit) = text.split_at_checked(text.len().checked_sub(1)?)?;
        number.parse::<i64>().ok()?.checked_mul(1 << (10 * ("KMGT".find(unit)? + 1)))
    };
    let size = field.text().ok().and_then(in_quotes).map_or_else(|| field.integer(), Ok)?;
    Ok(u64::try_from(size).ok())
}

/// Gives whether the account has JetStream.
pub fn read_for_account(field: Field, limits: &mut JetStreamLimits) -> Result<bool> {
    if !field.is_map() {
        return read_switch(field);
    }
    let mut section = field.section()?;
    let mut size =
        |names| Ok(section.read(names, Field::integer)?.and_then(|it| it.try_into().ok()));
    limits.account.memory = size("max_memory max_mem mem memory")?;
    limits.account.file = size("max_store max_file max_disk store disk")?;
    limits.each_stream.memory = section.limit("mem_max_stream_bytes memory_max_stream_bytes")?;
    limits.each_stream.file = section.limit("disk_max_stream_bytes store_max_stream_bytes")?;
    limits.max_streams = section.limit("max_streams streams")?;
    limits.max_consumers = section.limit("max_consumers consumers")?;
    limits.account_max_ack_pending = section.limit("max_ack_pending")?;
    limits.requires_max_bytes = section.flag("max_bytes_required max_stream_bytes max_bytes")?;
    section.skip("cluster_traffic", Field::text)?;
    section.finish()?;
    Ok(true)
}
