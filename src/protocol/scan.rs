//! Finding the separators of a line or a subject, eight bytes at a time. This runs several times for
//! every message, on pieces so short that a call to `memchr` costs more than the search.

const ONES: u64 = u64::from_le_bytes([1; 8]);
const TOP_BITS: u64 = ONES << 7;

/// Where each `byte` is.
#[inline(always)]
pub fn positions(text: &[u8], byte: u8) -> impl Iterator<Item = usize> {
    positions_below(text, byte, 1)
}

/// Where each space or control character is.
#[inline(always)]
pub fn blanks_and_controls(text: &[u8]) -> impl Iterator<Item = usize> {
    positions_below(text, 0, b' ' + 1)
}

/// The bytes that are below `bound`, which is at most 128, after an exclusive or with `flip`.
#[inline(always)]
fn positions_below(text: &[u8], flip: u8, bound: u8) -> impl Iterator<Item = usize> {
    // `found` has a top bit for each such byte among the eight before `end`.
    let (mut end, mut found) = (0, 0_u64);
    std::iter::from_fn(move || {
        while found == 0 {
            let rest = text.get(end..).filter(|rest| !rest.is_empty())?;
            let padded = || {
                rest.iter()
                    .rfold(ONES * u64::from(!flip), |word, byte| word << 8 | u64::from(*byte))
            };
            let word = rest.first_chunk().map_or_else(padded, |word| u64::from_le_bytes(*word))
                ^ (ONES * u64::from(flip));
            // The addition carries into the top bit of each byte that is not below the bound.
            found = !(word | ((word & !TOP_BITS) + ONES * u64::from(128 - bound))) & TOP_BITS;
            end += 8;
        }
        let at = end - 8 + found.trailing_zeros() as usize / 8;
        found &= found - 1;
        Some(at)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_finds_what_a_plain_search_finds(text: Vec<u8>, wanted: u8) {
            let all = || 0..text.len();
            prop_assert!(positions(&text, wanted).eq(all().filter(|at| text[*at] == wanted)));
            prop_assert!(blanks_and_controls(&text).eq(all().filter(|at| text[*at] <= b' ')));
        }
    }
}
