//! The store's sizes. All follow from a segment's, so that tests can shrink them together.

#[derive(Debug, Clone, Copy)]
pub struct Sizes {
    /// Bytes at which a log's tail is sealed.
    pub segment: u32,
}

impl Default for Sizes {
    /// Small enough to replay or copy in milliseconds, large enough that a checkpoint is rare.
    fn default() -> Self {
        Self { segment: 4 << 20 }
    }
}

impl Sizes {
    fn share(self, divisor: usize, least: usize) -> usize {
        (self.segment as usize / divisor).max(least)
    }

    /// Bytes in a block of names, which one search reads: 4 KiB.
    pub fn block(self) -> usize {
        self.share(1024, 48)
    }

    /// Changed subjects that are saved in the checkpoint itself, which spares small streams a file: 2,048.
    pub fn inline_subjects(self) -> usize {
        self.share(2048, 2)
    }

    /// Changed subjects that call for a checkpoint, which has to sort them: 32,768.
    pub fn changed_subjects(self) -> usize {
        self.share(128, 16)
    }

    /// Subjects in one file of the subject table, which is one slice of a merge: 16,384.
    pub fn subjects_per_file(self) -> usize {
        self.share(256, 3)
    }

    /// Names that a search looks at before it lets other work in: 16,384, or about 3 ms.
    pub fn names_per_slice(self) -> usize {
        self.share(256, 16)
    }

    /// Subjects that one step may go through whole, which spares asking every segment: 131,072.
    pub fn scanned_at_once(self) -> usize {
        self.names_per_slice() * 8
    }

    /// Messages that small segments are merged up to, however small the messages are: 16,384.
    pub fn merged_messages(self) -> usize {
        self.share(256, 64)
    }

    /// Bytes of cached blocks for a stream: 3 MiB, and enough for its subject table.
    pub fn cache(self, subjects: u64) -> usize {
        self.segment as usize / 4 * 3 + subjects as usize * 128
    }

    /// Bytes that are given up when the disk fills: 1 MiB.
    pub fn reserve(self) -> usize {
        self.share(4, 1)
    }

    /// Pending messages that a consumer may have on a full disk, where each takes from the reserve: 1,024.
    pub fn pending_on_a_full_disk(self) -> usize {
        self.share(4096, 4)
    }

    /// Bytes of a batch that takes longer to write twice than to sync: 128 KiB.
    pub fn journaled_batch(self) -> usize {
        self.share(32, 1024)
    }

    /// Bytes of one journal file, after which its logs are synced: 16 MiB.
    pub fn journal(self) -> usize {
        self.segment as usize * 4
    }
}
