//! All that a player knows at one moment, small enough for a search to copy.

use super::garbage::MOST_ROWS_AT_ONCE;
use super::placements::find_placements;
use super::scoring::Chains;
use super::stack::rows_below;
use super::{Award, Goal, Kind, Placement, Rules, Stack, Tetromino};

/// The falling piece and those known to follow it, and what is left of their bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Queue {
    kinds: [Kind; Self::LONGEST],
    length: u8,
    /// A bit for each kind that is still to come in the bag of the last known piece.
    rest_of_the_bag: u8,
}

impl Queue {
    pub(crate) const LONGEST: usize = 14;

    /// Only the first [`Self::LONGEST`] of `known` are kept.
    pub(crate) fn new(known: impl IntoIterator<Item = Kind>, rest_of_the_bag: impl IntoIterator<Item = Kind>) -> Self {
        let rest_of_the_bag = rest_of_the_bag.into_iter().fold(0, |set, kind| set | 1 << kind as u8);
        let mut queue = Self { kinds: [Kind::I; Self::LONGEST], length: 0, rest_of_the_bag };
        for (slot, kind) in queue.kinds.iter_mut().zip(known) {
            *slot = kind;
            queue.length += 1;
        }
        queue
    }

    #[inline(always)]
    pub(crate) fn known(&self) -> &[Kind] {
        &self.kinds[..self.length.into()]
    }

    pub(crate) fn rest_of_the_bag(&self) -> impl Iterator<Item = Kind> + use<> {
        let set = self.rest_of_the_bag;
        Kind::ALL.into_iter().filter(move |&kind| set >> kind as u8 & 1 == 1)
    }

    /// The queue as it may be once one more piece is known.
    pub(crate) fn each_with_one_more(self) -> impl Iterator<Item = Self> {
        let bag = if self.rest_of_the_bag == 0 { Self::new([], Kind::ALL) } else { self };
        bag.rest_of_the_bag().map(move |next| {
            Self::new(self.known().iter().copied().chain([next]), bag.rest_of_the_bag().filter(|&other| other != next))
        })
    }

    /// How many pieces come before the next of this kind, from the one at `first`. Past the known ones it is the mean.
    #[inline(always)]
    pub(crate) fn wait_for(&self, kind: Kind, first: usize) -> usize {
        let known = self.known().get(first..).unwrap_or_default();
        let rest = self.rest_of_the_bag.count_ones() as usize;
        let beyond = if self.rest_of_the_bag >> kind as u8 & 1 == 1 { rest / 2 } else { rest + Kind::ALL.len() / 2 };
        known.iter().position(|&other| other == kind).unwrap_or(known.len() + beyond)
    }

    #[inline(always)]
    fn take(&mut self) -> Kind {
        let first = self.kinds[0];
        self.kinds.copy_within(1.., 0);
        self.length -= 1;
        first
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub goal: Goal,
    pub stack: Stack,
    pub queue: Queue,
    pub held: Option<Kind>,
    pub is_hold_used: bool,
    /// Where the falling piece is, if it may have moved since it entered.
    pub steered: Option<Tetromino>,
    /// Gravity is so strong that a piece is steered from where it lands.
    pub lands_at_once: bool,
    pub chains: Chains,
    /// In Versus, the rows that wait to enter.
    pub waiting_rows: u8,
    /// In Dig, how many of the lowest rows are grey.
    pub grey_rows: u8,
    /// In a race, the rows that are still to be cleared.
    pub rows_to_go: Option<u8>,
    pub is_topped_out: bool,
}

impl Position {
    pub(crate) fn start(rules: Rules, queue: Queue) -> Self {
        Self {
            goal: rules.goal,
            stack: Stack::empty(rules),
            queue,
            held: None,
            is_hold_used: false,
            steered: None,
            lands_at_once: false,
            chains: Chains::default(),
            waiting_rows: 0,
            grey_rows: 0,
            rows_to_go: rules.goal.rows(),
            is_topped_out: false,
        }
    }

    #[inline(always)]
    pub(crate) fn is_over(&self) -> bool {
        self.is_topped_out || self.rows_to_go == Some(0)
    }

    /// The piece that is in reserve beside the queue: the held one, or with none held, the falling one.
    #[inline(always)]
    pub(crate) fn reserve(&self) -> Option<Kind> {
        self.held.or(self.queue.known().first().copied())
    }

    /// How many placements can be made with a free choice of holding, before the known pieces run out.
    pub(crate) fn placements_in_view(&self) -> usize {
        self.queue.known().len().saturating_sub(self.held.is_none().into())
    }

    /// Where a piece of this kind starts from: the falling piece where it is, and any other where hold brings it in.
    #[inline(always)]
    pub(crate) fn start_of(&self, kind: Kind) -> Option<Tetromino> {
        let start = self.steered.filter(|piece| piece.kind == kind).or_else(|| self.stack.entering(kind))?;
        Some(if self.lands_at_once { self.stack.landing(start) } else { start })
    }

    /// Adds to `found` every placement of the falling piece, and of the one that hold would bring.
    #[inline(always)]
    pub(crate) fn find_placements(&self, found: &mut Vec<Placement>) {
        let Some((&falling, previews)) = self.queue.known().split_first().filter(|_| !self.is_over()) else { return };
        let other = self.held.or(previews.first().copied()).filter(|&other| other != falling && !self.is_hold_used);
        for kind in [Some(falling), other].into_iter().flatten() {
            match self.start_of(kind) {
                Some(start) => find_placements(&self.stack, start, found),
                None => return,
            }
        }
    }

    #[cfg(test)]
    pub(crate) fn placements(&self) -> Vec<Placement> {
        let mut found = Vec::new();
        self.find_placements(&mut found);
        found
    }

    /// Whether this placement is made with the piece that hold brings.
    #[inline(always)]
    pub(crate) fn needs_hold(&self, placement: Placement) -> bool {
        self.queue.known().first() != Some(&placement.piece.kind)
    }

    /// Locks a piece, holding first if it is not the falling one, and scores it as at level 1.
    #[inline(always)]
    pub(crate) fn place(&mut self, Placement { piece, spin }: Placement) -> Award {
        let falling = self.queue.take();
        if falling != piece.kind && self.held.replace(falling).is_none() {
            self.queue.take();
        }
        (self.is_hold_used, self.steered) = (false, None);
        let cleared = self.stack.lock(piece);
        let dug = (cleared & rows_below(self.grey_rows.into())).count_ones() as u8;
        self.grey_rows -= dug;
        let counted = if self.goal.is_dig() { dug } else { cleared.count_ones() as u8 };
        self.rows_to_go = self.rows_to_go.map(|rows| rows.saturating_sub(counted));
        let top = self.stack.top() as usize;
        let award = self.chains.award(cleared.count_ones(), spin, top == 0, 1);
        let is_locked_out = piece.bottom() >= self.stack.height() as i32;
        if self.waiting_rows > 0 {
            self.meet_the_waiting_rows(&award);
        }
        // A T stands in for a piece that is not known.
        let next = self.queue.known().first().copied().unwrap_or(Kind::T);
        self.is_topped_out = self.rows_to_go != Some(0)
            && (is_locked_out || (top > self.stack.height() && self.stack.entering(next).is_none()));
        award
    }

    /// Nobody knows where their holes will be, so rows that enter only take away room.
    fn meet_the_waiting_rows(&mut self, award: &Award) {
        self.waiting_rows = self.waiting_rows.saturating_sub(award.attack());
        let entering = if award.rows == 0 { self.waiting_rows.min(MOST_ROWS_AT_ONCE as u8) } else { 0 };
        self.waiting_rows -= entering;
        self.stack.lower_the_top(entering);
    }
}
