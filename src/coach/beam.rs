//! Keeps the best few of a stream of candidates.

/// The items of highest rank; of equal ranks, the earliest.
pub(super) struct Beam<T> {
    /// Every item that was among the best when it was offered.
    items: Vec<T>,
    /// The negated rank and the index of each item still in the running. Keys sort best first and are unique, so no
    /// result depends on the sorting algorithm. They grow to twice the width before the worse half is dropped.
    keys: Vec<(i64, u32)>,
    width: usize,
    /// No item of this rank or lower can still be among the best.
    floor: i64,
}

impl<T: Copy> Beam<T> {
    /// An empty beam that keeps `width` items, and at least one.
    pub(super) fn new(width: usize) -> Self {
        let width = width.max(1);
        Self { items: Vec::with_capacity(4 * width), keys: Vec::with_capacity(2 * width), width, floor: i64::MIN }
    }

    /// Considers one item, and builds it only if it may be kept.
    #[inline(always)]
    pub(super) fn offer(&mut self, rank: i64, item: impl FnOnce() -> T) {
        if rank <= self.floor {
            return;
        }
        self.keys.push((-rank, self.items.len() as u32));
        self.items.push(item());
        if self.keys.len() == 2 * self.width {
            self.drop_worst();
        }
    }

    fn drop_worst(&mut self) {
        let (_, &mut (negated_rank, _), _) = self.keys.select_nth_unstable(self.width - 1);
        self.floor = -negated_rank;
        self.keys.truncate(self.width);
    }

    /// The items kept, best first.
    pub(super) fn into_best(mut self) -> impl Iterator<Item = T> {
        if self.keys.len() > self.width {
            self.drop_worst();
        }
        self.keys.sort_unstable();
        self.keys.into_iter().map(move |(_, index)| self.items[index as usize])
    }
}
