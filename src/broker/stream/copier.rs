//! Turning an origin's message into a mirror's or a source's.

use std::borrow::Cow;

use rand::Rng;

use crate::protocol::api::Source;
use crate::protocol::subject::{self, Transform};
use crate::protocol::wire::headers::{self, Builder};
use crate::store::StoredMessage;

pub struct Copier {
    /// The origin's [`Source::key`].
    pub key: String,
    pub is_mirror: bool,
    transforms: Vec<Transform>,
}

impl Copier {
    pub fn new(source: &Source, is_mirror: bool) -> Self {
        let transforms = source
            .subject_transforms
            .iter()
            .filter_map(|it| Transform::new(&it.src, &it.dest).ok());
        Self { key: source.key(), is_mirror, transforms: transforms.collect() }
    }

    pub(super) fn subject<'a>(&self, original: &'a str, rng: &mut impl Rng) -> Cow<'a, str> {
        let transformed =
            self.transforms.iter().find_map(|transform| transform.apply(original, rng));
        transformed
            .filter(|new| subject::check_stored(new).is_ok())
            .map_or(original.into(), Cow::from)
    }

    pub(super) fn headers<'a>(
        &self,
        original: &StoredMessage<'a>,
        origin_id: u64,
    ) -> Cow<'a, [u8]> {
        // Expectations and batches were for the stream that the message was published to.
        let kept = headers::without(original.headers, |line| {
            line.starts_with(b"Nats-Expected-")
                || line.starts_with(b"Nats-Batch-")
                || (!self.is_mirror && line.starts_with(b"Nats-Stream-Source:"))
        });
        if self.is_mirror {
            return kept;
        }
        let (name, selection) = self.key.split_once(' ').unwrap_or_default();
        let source = format_args!(
            "{name} {} {selection} {} {:08x}",
            original.seq, original.subject, origin_id as u32
        );
        Builder::extending(&kept).with("Nats-Stream-Source", source).finish().into()
    }
}
