//! Message bodies in other formats: decoded and filtered on the way in, and encoded on the way out.
//!
//! Every format becomes a plain JSON value, so a filter sees exactly what would be printed.

mod cbor;
mod decoder;
mod encoder;
mod jq;
mod json;
mod msgpack;
mod protobuf;
mod steps;
mod values;

pub use decoder::{Decoder, Decoding, Notify};
pub use encoder::Encoder;
pub use protobuf::Schema;
pub use steps::Steps;

/// For a decompressed body, and for all that one message becomes. No server allows a larger message.
pub const MAX_SIZE: usize = 64 << 20;
/// Reading, writing and freeing a value all recurse.
const MAX_DEPTH: usize = 128;
/// One byte can stand for a value that takes a hundred in memory.
const MAX_VALUES: usize = 4_000_000;
/// The time to convert an integer grows with the square of its length.
const MAX_DIGITS: usize = 10_000;

/// Why one body cannot be decoded, filtered or encoded.
type Fault = String;

#[derive(Clone)]
pub enum Format {
    Text,
    Hex,
    Json,
    MessagePack,
    Cbor,
    Protobuf(Schema),
}

impl Format {
    fn name(&self) -> &str {
        match self {
            Self::Text => "text",
            Self::Hex => "hex",
            Self::Json => "JSON",
            Self::MessagePack => "MessagePack",
            Self::Cbor => "CBOR",
            Self::Protobuf(schema) => schema.name(),
        }
    }
}

fn too_deep() -> Fault {
    format!("it is nested more than {MAX_DEPTH} levels deep")
}

fn too_many_values() -> Fault {
    format!("it has more than {} values", crate::output::units::count(MAX_VALUES as u64))
}

fn too_many_digits() -> Fault {
    format!(
        "it has a number of more than {} digits",
        crate::output::units::count(MAX_DIGITS as u64)
    )
}

fn too_large() -> Fault {
    format!("it comes to more than {} MiB", MAX_SIZE >> 20)
}
