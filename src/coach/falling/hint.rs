//! The placement that the coach suggests for the falling piece.

use super::{Aim, Beam, Choice, Evaluation, Search};
use crate::falling::{Game, Input, Placement, Position, Queue};

/// Dig gains the most from a wide search.
const DIG_WIDTH: usize = 360;
const USUAL_WIDTH: usize = 96;

impl Search<'static> {
    /// A search for the position's own goal, through all the pieces in view.
    pub(crate) fn of_width(width: usize, position: Position) -> Self {
        Self::new(Evaluation::tuned(Aim::of(position.goal)), position, Beam { width, depth: Queue::LONGEST })
            .for_a_person()
    }

    pub(crate) fn for_a_hint(position: Position) -> Self {
        let width = if position.goal.is_dig() { DIG_WIDTH } else { USUAL_WIDTH };
        Self::of_width(width, position).guessing(width / 3)
    }
}

/// The first of the `choices` that can still be made in the game, with its inputs.
pub(crate) fn first_within_reach(game: &Game, choices: &[Choice]) -> Option<(Placement, Vec<Input>)> {
    choices.iter().find_map(|choice| Some((choice.placement, game.inputs_to(choice.placement)?)))
}
