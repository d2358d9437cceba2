//! A duel as the search sees it, and what it is worth to the player on turn.

use super::bitboard::{Bitboard, Gaps, Shape, cell_of, place_of, set_bits, shapes_of};
use crate::coach::Hint;
use crate::puzzle::{DuelPosition, Position, Rules};

pub(super) const SLOTS: usize = Rules::DUEL.tray_size as usize;
const LINE_POINTS: f32 = Rules::DUEL.line_points as f32;
pub(super) const ROTATE_COST: f32 = Rules::DUEL.rotate_cost.expect("a duel has rotation") as f32;
pub(super) const SWAP_COST: f32 = Rules::DUEL.swap_cost.expect("a duel has swaps") as f32;

// What each fact is worth to the player on turn, in points.
const ON_TURN: f32 = 1.2;
/// For each point of the best clear that the mover has now.
const OWN_CLEAR: f32 = 0.7;
/// The other could clear too, and may have a second line ready.
const CONTESTED: f32 = -1.8;
/// For each point of the clear that the other has, and the mover can only try to block.
const THREAT: f32 = -0.45;
const OWN_CRAMP: f32 = -9.0;
const OTHERS_CRAMP: f32 = 7.5;
/// For each cell by which the mover's pieces are larger. Small pieces fill more gaps, and fit for longer.
const CELL_IN_THE_TRAY: f32 = -1.5;
/// The mover will have the duel's last turn.
const LAST_WORD: f32 = 2.8;
const JAMMED_AT_THE_END: f32 = -1.5;

/// With fewer turns left than this, the trays matter less and the last word more.
const HORIZON_TURNS: u8 = 8;
const HALF_CRAMPED_PLACES: f32 = 6.0;
/// A piece that has yet to be dealt counts as this many cells.
const MEAN_CELLS: f32 = 4.5;

/// The turns of a piece. A slot that is empty, or overlooked, has none.
pub(super) type Slot = &'static [Shape];

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub board: Bitboard,
    pub mover: [Slot; SLOTS],
    pub other: [Slot; SLOTS],
    pub turns_left: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub slot: usize,
    pub shape: &'static Shape,
    pub place: u32,
}

impl Placement {
    /// `None` for a swap.
    pub(super) fn of_hint(position: &DuelPosition, hint: Hint) -> Option<Self> {
        let piece = position.mover.piece(hint.slot).ok()?;
        let shape = shapes_of(piece).get(usize::from(hint.turns))?;
        Some(Self { slot: hint.slot.into(), shape, place: place_of(piece.turned(hint.turns), hint.place?) })
    }

    pub(super) fn cells(self) -> u64 {
        self.shape.cells << self.place
    }

    pub(super) fn as_hint(self, position: &DuelPosition) -> Option<Hint> {
        let (slot, turns) = (self.slot as u8, self.shape.turns);
        let piece = position.mover.piece(slot).ok()?.turned(turns);
        Some(Hint { slot, turns, place: Some(cell_of(piece, self.place)) })
    }
}

impl Node {
    pub(super) fn of(position: &DuelPosition) -> Self {
        let tray = |seen: &Position| std::array::from_fn(|slot| seen.slots[slot].map_or(&[][..], shapes_of));
        let board = Bitboard::of(&position.mover.board);
        Self { board, mover: tray(&position.mover), other: tray(&position.other), turns_left: position.turns_left }
    }

    pub(super) fn placements(&self) -> Vec<Placement> {
        let mut placements = Vec::new();
        for (slot, shapes) in self.mover.into_iter().enumerate() {
            for shape in shapes {
                placements.extend(set_bits(shape.places(self.board)).map(|place| Placement { slot, shape, place }));
            }
        }
        placements
    }

    /// What a placement scores less its rotations, and the other player's turn after it. `fresh` refills the slot.
    pub(super) fn after(&self, placement: Placement, fresh: Slot) -> (f32, Self) {
        let (board, lines) = self.board.after(placement.cells());
        let mut next = Self { board, ..self.passed() };
        next.other[placement.slot] = fresh;
        (gain(lines, placement.shape), next)
    }

    pub(super) fn passed(&self) -> Self {
        Self { board: self.board, mover: self.other, other: self.mover, turns_left: self.turns_left - 1 }
    }

    /// The most that the mover can gain at once by a clear, or 0.
    pub(super) fn best_clear(&self) -> f32 {
        Prospects::of(&self.mover, self.board, &self.board.gaps()).best_clear
    }

    /// By how many points the mover can expect to outscore the other from here on. `docs/coach.md` says where the
    /// weights come from.
    pub(super) fn estimate(&self) -> f32 {
        if self.turns_left == 0 {
            return 0.0;
        }
        let gaps = self.board.gaps();
        let mover = Prospects::of(&self.mover, self.board, &gaps);
        if self.turns_left == 1 {
            return mover.best_clear + if mover.places == 0 { JAMMED_AT_THE_END } else { 0.0 };
        }
        let other = Prospects::of(&self.other, self.board, &gaps);
        let at_once = if mover.best_clear > 0.0 {
            OWN_CLEAR * mover.best_clear + if other.best_clear > 0.0 { CONTESTED } else { 0.0 }
        } else {
            THREAT * other.best_clear + OWN_CRAMP * mover.cramp() + OTHERS_CRAMP * other.cramp()
        };
        let future = f32::from(self.turns_left.min(HORIZON_TURNS)) / f32::from(HORIZON_TURNS);
        let last_word = if self.turns_left % 2 == 1 { LAST_WORD * (1.0 - future) } else { 0.0 };
        ON_TURN + at_once + CELL_IN_THE_TRAY * future * (mover.cells - other.cells) + last_word
    }
}

fn gain(lines: u32, shape: &Shape) -> f32 {
    lines as f32 * LINE_POINTS - f32::from(shape.turns) * ROTATE_COST
}

pub(super) fn cell_count(slot: Slot) -> Option<u32> {
    Some(slot.first()?.cells.count_ones())
}

/// What a tray can do on a board.
#[derive(Default)]
struct Prospects {
    best_clear: f32,
    places: u32,
    cells: f32,
}

impl Prospects {
    fn of(tray: &[Slot; SLOTS], board: Bitboard, gaps: &Gaps) -> Self {
        let mut all = Self::default();
        for &slot in tray {
            all.cells += cell_count(slot).map_or(MEAN_CELLS, |count| count as f32);
            for shape in slot {
                let places = shape.places(board);
                all.places += places.count_ones();
                if places != 0 && gaps.count > 0 {
                    all.best_clear = all.best_clear.max(gain(shape.most_lines(places, gaps), shape));
                }
            }
        }
        all
    }

    /// From 1 where nothing fits, down towards 0.
    fn cramp(&self) -> f32 {
        HALF_CRAMPED_PLACES / (HALF_CRAMPED_PLACES + self.places as f32)
    }
}
