//! The numbers and strings that every file of the store is made of.

/// Appends LEB128 numbers and length-prefixed bytes.
pub trait Put {
    fn put(&mut self, number: u64);
    fn put_bytes(&mut self, bytes: &[u8]);

    /// No time is written as 0.
    fn put_optional_time(&mut self, time: Option<i64>) {
        self.put(time.unwrap_or(0) as u64);
    }

    /// Writes the zigzagged step from `*previous`, which is short when the two are near.
    fn put_step(&mut self, previous: &mut u64, number: u64) {
        let step = number.wrapping_sub(*previous) as i64;
        self.put(((step << 1) ^ (step >> 63)) as u64);
        *previous = number;
    }
}

impl Put for Vec<u8> {
    #[inline]
    fn put(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.push(number as u8);
    }

    fn put_bytes(&mut self, bytes: &[u8]) {
        self.put(bytes.len() as u64);
        if !bytes.is_empty() {
            self.extend_from_slice(bytes);
        }
    }
}

/// Reads what [`Put`] wrote. Every method gives `None` on bytes that it did not write.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    #[inline]
    pub fn number(&mut self) -> Option<u64> {
        if let [byte @ ..0x80, rest @ ..] = self.0 {
            self.0 = rest;
            return Some((*byte).into());
        }
        let mut number = 0;
        for (at, byte) in self.0.iter().take(10).enumerate() {
            number |= u64::from(byte & 0x7f) << (7 * at);
            if *byte < 0x80 {
                self.0 = &self.0[at + 1..];
                return Some(number);
            }
        }
        None
    }

    pub fn small(&mut self) -> Option<u32> {
        self.number()?.try_into().ok()
    }

    pub fn time(&mut self) -> Option<i64> {
        self.number().map(|number| number as i64)
    }

    #[inline]
    pub fn optional_time(&mut self) -> Option<Option<i64>> {
        self.time().map(|time| (time != 0).then_some(time))
    }

    pub fn step(&mut self, previous: &mut u64) -> Option<u64> {
        let zigzag = self.number()?;
        *previous = previous.wrapping_add((zigzag >> 1) ^ (zigzag & 1).wrapping_neg());
        Some(*previous)
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    #[inline(always)]
    pub fn bytes(&mut self) -> Option<&'a [u8]> {
        let length = usize::try_from(self.number()?).ok()?;
        self.0.split_off(..length)
    }

    #[inline]
    pub fn text(&mut self) -> Option<&'a str> {
        str::from_utf8(self.bytes()?).ok()
    }

    /// A count, then that many items.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let count = usize::try_from(self.number()?).ok().filter(|count| *count <= self.0.len())?;
        let mut items = Vec::with_capacity(count);
        for _ in 0..count {
            items.push(item(self)?);
        }
        Some(items)
    }
}

/// Spreads every bit of a number over the result. Files depend on it, so it must never change.
pub fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// Appends the CRC-32 of `bytes`.
pub fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    let checksum = crc32fast::hash(&bytes);
    bytes.extend_from_slice(&checksum.to_le_bytes());
    bytes
}

/// What [`with_checksum`] was given, if it is intact. Zeros, as a crash leaves, are not.
pub fn checked(bytes: &[u8]) -> Option<&[u8]> {
    let (content, checksum) = bytes.split_last_chunk::<4>()?;
    (!content.is_empty() && crc32fast::hash(content).to_le_bytes() == *checksum).then_some(content)
}
