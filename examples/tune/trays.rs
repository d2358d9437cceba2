//! Deals and plays the trays that the risk of a board is learned from.

use block_puzzle::internals::{Engine, Game, Piece, Position, Rules, Streak, Stream};

use crate::learner::uniform;

/// The part of all pieces that is picked for having few places. The rest are dealt as in a match.
const HARD_PART: f32 = 0.6;

/// An empty board, with a combo to lose if the rules have them.
pub(crate) fn start(rules: Rules) -> Position {
    let streak = if rules == Rules::EIGHT { Streak { length: 100, moves_left: 3 } } else { Streak::default() };
    Position { streak, ..*Game::new(rules, 0).position() }
}

/// One of `choices` with its weight, which is how likely it is; `None` if there are none.
pub(crate) fn pick<T: Copy>(choices: &[(T, f32)], stream: &mut Stream) -> Option<(T, f32)> {
    let mut left = uniform(stream) * choices.iter().map(|(_, weight)| weight).sum::<f32>();
    for &(choice, weight) in choices {
        left -= weight;
        if left < 0.0 {
            return Some((choice, weight));
        }
    }
    choices.last().copied()
}

/// Deals trays for one board. Nearly all of its risk lies in a few rare trays, so it deals those far too often.
pub(crate) struct Dealer {
    position: Position,
    /// Each piece with how much too often it is dealt, which is also its weight in the deal.
    pieces: Vec<(Piece, f32)>,
}

impl Dealer {
    /// A dealer for the board of `position`.
    pub(crate) fn new(position: &Position) -> Self {
        let deck = position.rules.deck.pieces();
        let scarcity = |&piece: &Piece| 1.0 / (position.board.places(piece).count() as f32 + 1.0);
        let hardness: Vec<_> = deck.iter().map(scarcity).map(|scarcity| scarcity * scarcity.sqrt()).collect();
        let mean = hardness.iter().sum::<f32>() / deck.len() as f32;
        let excess = hardness.iter().map(|hardness| 1.0 - HARD_PART + HARD_PART * hardness / mean);
        let pieces = deck.iter().copied().zip(excess).collect();
        Self { position: *position, pieces }
    }

    /// The position with a new tray, and the weight that makes up for how often that tray is dealt.
    pub(crate) fn deal(&self, stream: &mut Stream) -> (Position, f32) {
        let mut position = self.position;
        loop {
            let mut weight = 1.0;
            for slot in &mut position.slots[..position.rules.tray_size.into()] {
                let (piece, excess) = pick(&self.pieces, stream).expect("a deck has pieces");
                *slot = Some(piece);
                weight /= excess;
            }
            if !position.rules.fair_deal || position.solve().is_some() {
                return (position, weight);
            }
        }
    }
}

/// The position once the engine has placed the tray; `None` if that is a loss.
pub(crate) fn after_tray(engine: &Engine, before: Position) -> Option<Position> {
    let mut after = before;
    for step in engine.plan(&before).filter(|plan| plan.stranded == 0)?.steps {
        after.place(step.slot, step.place?).expect("plans are legal");
    }
    if before.rules != Rules::EIGHT {
        return Some(Position { streak: Streak::default(), ..after });
    }
    (after.streak.length >= before.streak.length).then_some(after)
}
