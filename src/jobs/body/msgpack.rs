//! MessagePack.

use jaq_json::{Map, Num, Val};
use jiff::Timestamp;
use rmp::{Marker, decode, encode};

use super::Fault;
use super::values::{self, Unread, cut_short, inside};

const TIMESTAMP: i8 = -1;

pub fn decode(bytes: &[u8]) -> Result<Val, Fault> {
    Unread::whole(bytes, read)
}

fn read(unread: &mut Unread, depth: usize) -> Result<Val, Fault> {
    use Marker::*;
    let marker = Marker::from_u8(unread.begin_value()?);
    let bytes = &mut unread.bytes;
    Ok(match marker {
        Reserved => return Err("it has the byte c1, which MessagePack never uses".into()),
        Null => decode::read_nil(bytes).map(|()| Val::Null).map_err(cut_short)?,
        True | False => decode::read_bool(bytes).map_err(cut_short)?.into(),
        FixPos(_) | FixNeg(_) | U8 | U16 | U32 | U64 | I8 | I16 | I32 | I64 => {
            values::integer(decode::read_int(bytes).map_err(cut_short)?)
        }
        F32 => values::float(decode::read_f32(bytes).map_err(cut_short)?.into()),
        F64 => values::float(decode::read_f64(bytes).map_err(cut_short)?),
        FixStr(_) | Str8 | Str16 | Str32 => {
            let length = decode::read_str_len(bytes).map_err(cut_short)?;
            values::text(unread.take(length as usize)?)?
        }
        Bin8 | Bin16 | Bin32 => {
            let length = decode::read_bin_len(bytes).map_err(cut_short)?;
            values::binary(unread.take(length as usize)?)
        }
        FixArray(_) | Array16 | Array32 => {
            let (length, depth) =
                (decode::read_array_len(bytes).map_err(cut_short)?, inside(depth)?);
            (0..length).map(|_| read(unread, depth)).collect::<Result<_, _>>()?
        }
        FixMap(_) | Map16 | Map32 => {
            let (mut map, depth) = (Map::default(), inside(depth)?);
            for _ in 0..decode::read_map_len(bytes).map_err(cut_short)? {
                values::insert(&mut map, read(unread, depth)?, read(unread, depth)?)?;
            }
            Val::obj(map)
        }
        FixExt1 | FixExt2 | FixExt4 | FixExt8 | FixExt16 | Ext8 | Ext16 | Ext32 => {
            let extension = decode::read_ext_meta(bytes).map_err(cut_short)?;
            let (kind, data) = (extension.typeid, unread.take(extension.size as usize)?);
            match timestamp(data).filter(|_| kind == TIMESTAMP) {
                Some(time) => time.to_string().into(),
                None => values::object([
                    ("ext", values::integer(kind.into())),
                    ("data", values::binary(data)),
                ]),
            }
        }
    })
}

/// Seconds in 32 bits; or nanoseconds and then seconds, in 30 and 34 bits or in 32 and 64.
fn timestamp(data: &[u8]) -> Option<Timestamp> {
    let bits = data.iter().fold(0u128, |bits, byte| bits << 8 | u128::from(*byte));
    let (seconds, nanoseconds) = match data.len() {
        4 => (bits, 0),
        8 => (bits & ((1 << 34) - 1), bits >> 34),
        12 => (bits, bits >> 64),
        _ => return None,
    };
    Timestamp::new(seconds as i64, nanoseconds.try_into().ok()?).ok()
}

pub fn encode(out: &mut Vec<u8>, value: &Val) -> Result<(), Fault> {
    // Writing to a vector cannot fail.
    match value {
        Val::Null => _ = encode::write_nil(out),
        Val::Bool(truth) => _ = encode::write_bool(out, *truth),
        Val::Num(Num::Int(integer)) => _ = encode::write_sint(out, *integer as i64),
        Val::Num(Num::BigInt(big)) => match (u64::try_from(&**big), i64::try_from(&**big)) {
            (Ok(unsigned), _) => _ = encode::write_uint(out, unsigned),
            (_, Ok(signed)) => _ = encode::write_sint(out, signed),
            _ => return Err("it has an integer of more than 64 bits".into()),
        },
        Val::Num(Num::Float(float)) => _ = encode::write_f64(out, *float),
        Val::Num(Num::Dec(text)) => _ = encode::write_f64(out, values::parse_decimal(text)?),
        Val::TStr(text) => _ = encode::write_str(out, &String::from_utf8_lossy(text)),
        Val::BStr(bytes) => _ = encode::write_bin(out, bytes),
        Val::Arr(items) => {
            _ = encode::write_array_len(out, items.len() as u32);
            items.iter().try_for_each(|item| encode(out, item))?;
        }
        Val::Obj(fields) => {
            _ = encode::write_map_len(out, fields.len() as u32);
            fields.iter().flat_map(<[_; 2]>::from).try_for_each(|item| encode(out, item))?;
        }
    }
    Ok(())
}
