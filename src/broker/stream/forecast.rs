//! What would become of a message, for its trace.

use super::Stream;
use super::checks::{Checked, IngestKind};
use super::publish_headers::PublishHeaders;
use crate::broker::context::Context;
use crate::broker::errors::ApiResult;
use crate::protocol::wire::Message;

pub enum Forecast {
    /// It is not kept if an interest stream has nobody to keep it for.
    Stored {
        subject: String,
        is_kept: bool,
    },
    DuplicateOf(u64),
}

impl Stream {
    /// Changes nothing. A message of a batch is judged as if it came alone.
    pub fn forecast(&mut self, message: &Message, cx: &mut Context) -> ApiResult<Forecast> {
        // Storing it next must make the same random choices, as in a subject transform.
        let (found, rng) = (PublishHeaders::read(message.headers), cx.rng.clone());
        let checked = self.check(message, &found, IngestKind::Published, cx);
        cx.rng = rng;
        Ok(match checked? {
            Checked::Accepted(it) => {
                Forecast::Stored { subject: it.subject.into(), is_kept: it.is_kept }
            }
            Checked::DuplicateOf(seq) => Forecast::DuplicateOf(seq),
        })
    }
}
