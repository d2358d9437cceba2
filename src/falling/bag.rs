//! The coming pieces: one shuffle of all seven after another.

use std::collections::VecDeque;

use super::Kind;
use crate::stream::Stream;

const PREVIEWS: usize = 5;

/// A queue that always holds at least the previewed pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bag {
    queue: VecDeque<Kind>,
    stream: Stream,
}

impl Bag {
    pub(super) fn new(seed: u32) -> Self {
        let mut bag = Self { queue: VecDeque::new(), stream: Stream::new(seed) };
        bag.top_up();
        bag
    }

    /// Replaces what is queued; fresh bags follow the last of `kinds`.
    pub(super) fn load(&mut self, kinds: &[Kind]) {
        self.queue = kinds.iter().copied().collect();
        self.top_up();
    }

    pub(super) fn previews(&self) -> impl Iterator<Item = Kind> + '_ {
        self.queue.iter().copied().take(PREVIEWS)
    }

    /// What is still to come in the bag of the last preview, which a player can tell by counting.
    pub(super) fn rest(&self) -> impl Iterator<Item = Kind> + '_ {
        self.queue.iter().copied().skip(PREVIEWS)
    }

    pub(super) fn take(&mut self) -> Kind {
        let next = self.queue.pop_front().expect("the queue is topped up after every change");
        self.top_up();
        next
    }

    fn top_up(&mut self) {
        if self.queue.len() < PREVIEWS {
            // Fisher–Yates, written out because a library's shuffle may change between its releases.
            let mut bag = Kind::ALL;
            for last in (1..bag.len()).rev() {
                bag.swap(last, self.stream.below(last as u32 + 1) as usize);
            }
            self.queue.extend(bag);
        }
    }
}
