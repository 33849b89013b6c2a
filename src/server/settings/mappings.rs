//! A `mappings` block.

use super::section::{Field, Result};
use crate::broker::Mappings;
use crate::protocol::subject::{self, Transform};
use crate::server::conf::Value;

struct Destination<'a> {
    subject: &'a str,
    transform: Transform,
    weight: u8,
    cluster: &'a str,
}

/// `cluster` is the name of the file's own cluster, which some destinations may be kept for.
pub fn read(field: Field, cluster: &str) -> Result<Mappings> {
    let mut mappings = Mappings::default();
    for mapping in field.entries()? {
        let source = mapping.key;
        if let Err(why) = subject::check_stored(source) {
            return Err(mapping.item.at.error(format_args!("the subject {source:?} {why}")));
        }
        let mut all: Vec<Destination> = Vec::new();
        for field in mapping.one_or_many() {
            let next = read_destination(field, matches!(mapping.item.value, Value::Text(_)))?;
            let weights = all.iter().filter(|it| it.cluster == next.cluster).map(|it| it.weight);
            if weights.sum::<u8>() + next.weight > 100 {
                return Err(field.error("has weights that add up to over 100%"));
            }
            if all.iter().any(|earlier| earlier.subject == next.subject) {
                return Err(field.error("has the same destination twice"));
            }
            if all.len() == crate::broker::limits::MAX_LIST {
                return Err(field.error("has too many destinations"));
            }
            all.push(next);
        }
        // Naming the source as a destination is how nats-server is told to lose the rest.
        let loses_the_rest = all.iter().any(|it| it.subject == source);
        let cluster = if all.iter().any(|it| it.cluster == cluster) { cluster } else { "" };
        let chosen = all.into_iter().filter(|it| it.cluster == cluster);
        mappings.add(source, chosen.map(|it| (it.weight, it.transform)).collect(), loses_the_rest);
    }
    Ok(mappings)
}

fn read_destination(field: Field, is_plain: bool) -> Result<Destination> {
    let (subject, weight, cluster) = if is_plain {
        (field.text()?, 100, "")
    } else {
        let mut section = field.section()?;
        let (subject, cluster) = (section.text("destination dest")?, section.text("cluster")?);
        let weight = section.read("weight", read_weight)?;
        section.finish()?;
        (subject, weight.ok_or_else(|| field.error("has a destination with no weight"))?, cluster)
    };
    let transform = Transform::new(field.key, subject)
        .map_err(|why| field.error(format_args!("cannot be mapped to {subject:?}: {why}")))?;
    Ok(Destination { subject, transform, weight, cluster })
}

fn read_weight(field: Field) -> Result<u8> {
    let percent = match &field.item.value {
        Value::Integer(number) => u8::try_from(*number).ok(),
        Value::Text(text) => text.strip_suffix('%').unwrap_or(text).parse().ok(),
        _ => None,
    };
    percent.filter(|it| *it <= 100).ok_or_else(|| field.expected("from 0% to 100%"))
}
