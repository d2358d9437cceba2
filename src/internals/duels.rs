//! Whole duels between rivals, and a yardstick that is written apart from them and knows only the rules.

use crate::coach::{DuelRival, Hint};
use crate::play::Rival;
use crate::puzzle::{Duel, DuelPosition, Move, Piece, Position, Rules};
use crate::stream::Stream;
use crate::work::Work;

/// Who plays a seat.
#[derive(Clone, Copy, Debug)]
pub enum Duellist {
    /// The rival with this number.
    Rival(u8),
    /// Maximises its gain less the best gain of the reply. It tries every rotation of both trays, and breaks ties at random.
    OneReplyAhead,
}

impl Duellist {
    /// The moves of one decision.
    pub(crate) fn decide(self, position: DuelPosition, dice: &mut Stream) -> Vec<Move> {
        match self {
            Self::Rival(number) => {
                let rival = Rival::new(number).expect("a place on the ladder");
                DuelRival::new(rival, position).finish().expect("a dealt tray has a move").moves()
            }
            Self::OneReplyAhead => one_reply_ahead(&position, dice),
        }
    }
}

/// The scores of a duel between these seats.
pub fn duel_scores(seats: [Duellist; 2], seed: u32) -> [i64; 2] {
    let mut duel = Duel::new(Rules::DUEL, seed);
    let mut dice = Stream::new(!seed);
    while !duel.is_over() {
        for made in seats[duel.mover().index()].decide(duel.position(), &mut dice) {
            duel.apply(made).expect("a duellist's moves are legal");
        }
    }
    duel.scores()
}

fn one_reply_ahead(position: &DuelPosition, dice: &mut Stream) -> Vec<Move> {
    let mut options = options(&position.mover);
    for (gain, _, after) in options.iter_mut().filter(|_| position.turns_left > 1) {
        let reply = Position { board: after.board, ..position.other };
        // Without a line of five cells, no piece clears anything.
        let is_quiet = (0..8).all(|line| reply.board.row_fill(line) < 5 && reply.board.col_fill(line) < 5);
        let replies = if is_quiet { Vec::new() } else { self::options(&reply) };
        *gain -= replies.iter().map(|reply| reply.0).fold(0, i64::max);
    }
    let best = options.iter().map(|option| option.0).max();
    options.retain(|option| Some(option.0) == best);
    if options.is_empty() {
        let largest = (0..3).max_by_key(|&slot| position.mover.piece(slot).map_or(0, Piece::cell_count));
        return Vec::from_iter(largest.map(Move::Swap));
    }
    options.swap_remove(dice.below(options.len() as u32) as usize).1.moves()
}

/// Each way to place a piece, with what it gains and the position after it.
fn options(start: &Position) -> Vec<(i64, Hint, Position)> {
    let mut options = Vec::new();
    for (slot, turns) in (0..3).flat_map(|slot| (0..4).map(move |turns| (slot, turns))) {
        let mut turned = *start;
        let piece = start.piece(slot).expect("a dealt tray is full").turned(turns);
        turned.slots[usize::from(slot)] = Some(piece);
        for at in start.board.places(piece) {
            let mut after = turned;
            let (_, points) = after.place(slot, at).expect("the piece fits there");
            options.push((points.total() - i64::from(turns), Hint { slot, turns, place: Some(at) }, after));
        }
    }
    options
}
