//! Keys a piece and finesse.
//!
//! A match's log holds moves, and cannot tell three taps from one held key. So these are counted as the keys go down,
//! and are known only for the pieces that were played in this sitting.

use crate::falling::{self, Field, Input, Tetromino, Turns};

/// The keys of the pieces that were counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeyCount {
    pub pieces: u32,
    /// Key presses of every kind, drops and holds included.
    pub presses: u32,
    /// Presses beyond the fewest that would have steered each piece to its place.
    pub faults: u32,
    /// The pieces that had a fault.
    pub faulty_pieces: u32,
}

/// The keys since the last lock.
#[derive(Clone, Debug, Default)]
struct Present {
    presses: u32,
    is_unknown: bool,
    steering: PieceKeys,
}

/// The shifts and turns of the piece in play. A piece that is put on hold takes them with it.
#[derive(Clone, Debug, Default)]
struct PieceKeys {
    keys: u32,
    /// A half turn is expected only of a player who makes one.
    turns: Turns,
    is_excused: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct KeyCounter {
    total: KeyCount,
    present: Present,
}

impl KeyCounter {
    pub(super) fn total(&self) -> KeyCount {
        self.total
    }

    /// A key went down, whether or not the piece could follow it.
    pub(super) fn press(&mut self, input: Input) {
        self.present.presses += 1;
        if input.steers() {
            self.present.steering.keys += 1;
        }
        if input == Input::Flip {
            self.present.steering.turns = Turns::QuartersAndHalf;
        }
    }

    /// A direction that was pressed for an earlier piece has begun to move this one.
    pub(super) fn carry_over(&mut self) {
        self.present.steering.keys += 1;
    }

    /// The piece was steered along the stack, where the fewest keys from the top do not apply.
    pub(super) fn excuse(&mut self) {
        self.present.steering.is_excused = true;
    }

    /// The piece has been moved by something that is not counted in keys.
    pub(super) fn leave_out(&mut self) {
        self.present.is_unknown = true;
    }

    pub(super) fn hold(&mut self) {
        self.present.steering = PieceKeys::default();
    }

    /// `field` is the field before `piece` locked.
    pub(super) fn lock(&mut self, field: &Field, piece: Tetromino) {
        let Present { presses, is_unknown, steering } = std::mem::take(&mut self.present);
        if is_unknown {
            return;
        }
        self.total.pieces += 1;
        self.total.presses += presses;
        if !steering.is_excused
            && let Some(fewest) = falling::fewest_keys(field.stack(), piece, steering.turns)
            && steering.keys > fewest
        {
            self.total.faults += steering.keys - fewest;
            self.total.faulty_pieces += 1;
        }
    }
}
