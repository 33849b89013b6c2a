//! The frames of an S2 stream: a type, a 24-bit length, and for data a checksum and one block.
//!
//! minlz compresses the blocks. Its own framing is not used, because that reads from a source that
//! blocks, and works out its checksums a byte at a time.

pub const STREAM_START: &[u8] = b"\xff\x06\x00\x00S2sTwO";
const COMPRESSED: u8 = 0;
const UNCOMPRESSED: u8 = 1;
/// Padding, an index, or the start of another stream.
const FIRST_SKIPPABLE: u8 = 0x80;
/// The format's limit on the plain bytes of a block.
const MAX_BLOCK: usize = 4 << 20;

fn checksum(plain: &[u8]) -> [u8; 4] {
    crc32c::crc32c(plain).rotate_right(15).wrapping_add(0xa282_ead8).to_le_bytes()
}

pub fn write_frame(out: &mut Vec<u8>, plain: &[u8], compressor: &mut minlz::s2::Encoder) {
    let compressed = compressor.encode(plain);
    let (kind, block) = match compressed.len() < plain.len() {
        true => (COMPRESSED, &compressed[..]),
        false => (UNCOMPRESSED, plain),
    };
    out.push(kind);
    out.extend_from_slice(&(block.len() as u32 + 4).to_le_bytes()[..3]);
    out.extend_from_slice(&checksum(plain));
    out.extend_from_slice(block);
}

/// Appends to `plain` what the first frame of `input` holds, and gives the frame's length. `None`
/// if the frame is not whole yet.
pub fn read_frame(input: &[u8], plain: &mut Vec<u8>) -> Result<Option<usize>, &'static str> {
    const UNREADABLE: &str = "a block cannot be decompressed";
    let Some((&[kind, low, middle, high], rest)) = input.split_first_chunk() else {
        return Ok(None);
    };
    let length = u32::from_le_bytes([low, middle, high, 0]) as usize;
    let Some(frame) = rest.get(..length) else { return Ok(None) };
    if kind >= FIRST_SKIPPABLE {
        return Ok(Some(4 + length));
    }
    let (expected, block) = frame.split_first_chunk().ok_or(UNREADABLE)?;
    let size = match kind {
        COMPRESSED => minlz::s2::decode_len(block).map_err(|_| UNREADABLE)?.0,
        UNCOMPRESSED => block.len(),
        _ => return Err(UNREADABLE),
    };
    if size > MAX_BLOCK {
        return Err("a block is larger than S2 allows");
    }
    let start = plain.len();
    if kind == COMPRESSED {
        plain.resize(start + size, 0);
        minlz::s2::decode_into(&mut plain[start..], block).map_err(|_| UNREADABLE)?;
    } else {
        plain.extend_from_slice(block);
    }
    if checksum(&plain[start..]) != *expected {
        return Err("a block's checksum does not match");
    }
    Ok(Some(4 + length))
}
