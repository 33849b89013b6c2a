//! What is done to messages on their way out: some left out, bodies rewritten, files written.

mod dump;
mod translate;

use crate::error::Result;
use crate::jobs::body::Decoder;
use crate::output::message::MessageFormat;
use crate::protocol::message::Message;
use crate::protocol::subject;
pub use dump::Dump;
pub use translate::Translator;

#[derive(Default)]
pub struct MessagePipeline {
    /// Filters of the subjects to leave out.
    pub ignored: Vec<String>,
    /// It goes with neither a translator nor a dump.
    pub decoder: Option<Decoder>,
    pub translator: Option<Translator>,
    pub dump: Option<Dump>,
}

impl MessagePipeline {
    pub fn new(decoder: Option<Decoder>, translator: Option<Translator>) -> Self {
        Self { decoder, translator, ..Self::default() }
    }

    pub fn ignores(&self, message: &Message) -> bool {
        self.ignored.iter().any(|filter| subject::matches(filter, &message.subject))
    }

    /// Whether messages must go through [`Self::apply`], one at a time.
    pub fn is_slow(&self) -> bool {
        self.translator.is_some() || self.dump.is_some()
    }

    /// Gives what is then to be printed, which is nothing if the message is passed over. A core message is numbered by `count`.
    pub async fn apply(
        &self,
        format: &MessageFormat,
        message: &Message,
        count: u64,
    ) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        if let Some(decoder) = &self.decoder {
            format.append_results(&mut text, message, &decoder.decode(message).await?, count);
            return Ok(text);
        }
        let mut message = message.clone();
        if let Some(translator) = &self.translator {
            message.data = translator.translate(&message).await?.into();
        }
        if let Some(dump) = &self.dump {
            return dump.save(&message, count);
        }
        format.append(&mut text, &message, count);
        Ok(text)
    }
}
