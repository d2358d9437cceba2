//! Keeps the best few of a stream of candidates, without allocating.

/// The widest beam.
pub(super) const MAX_WIDTH: usize = 128;

/// Sorts best first and is unique, so that no result depends on the sorting algorithm.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    negated_rank: i64,
    arrival: u32,
}

#[derive(Clone, Copy, Default)]
struct Entry<T> {
    key: Key,
    item: T,
}

/// The items of highest rank; of equal ranks, the earliest.
pub(super) struct Beam<T> {
    /// Twice the width, so that the worse half is dropped only now and then.
    entries: [Entry<T>; 2 * MAX_WIDTH],
    len: usize,
    width: usize,
    offered: u32,
    /// No item of this rank or lower can still be among the best.
    floor: i64,
}

impl<T: Copy + Default> Beam<T> {
    /// An empty beam that keeps `width` items, at most [`MAX_WIDTH`].
    pub(super) fn new(width: usize) -> Self {
        Self { entries: [Default::default(); _], len: 0, width: width.clamp(1, MAX_WIDTH), offered: 0, floor: i64::MIN }
    }

    /// Considers one item.
    #[inline]
    pub(super) fn offer(&mut self, rank: i64, item: T) {
        if rank <= self.floor {
            return;
        }
        self.entries[self.len] = Entry { key: Key { negated_rank: -rank, arrival: self.offered }, item };
        self.len += 1;
        self.offered += 1;
        if self.len == 2 * self.width {
            let (_, last_kept, _) =
                self.entries[..self.len].select_nth_unstable_by_key(self.width - 1, |entry| entry.key);
            self.floor = -last_kept.key.negated_rank;
            self.len = self.width;
        }
    }

    /// Empties the beam, best first.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = T> {
        let len = std::mem::take(&mut self.len);
        self.floor = i64::MIN;
        self.entries[..len].sort_unstable_by_key(|entry| entry.key);
        self.entries[..len.min(self.width)].iter().map(|entry| entry.item)
    }
}
