//! Hides a solution in a list of pieces: turns some, changes their order, and mixes in others that are not needed.

use super::cut::Cut;
use super::rng::LevelRng;
use super::{Idea, Recipe, SLOTS};
use crate::puzzle::{Deck, Move, Piece};

/// The quarter turns that a turned piece needs before it fits: most often one.
const TURNS: [u8; 5] = [1, 1, 1, 2, 3];
/// The chance, in percent, that two neighbours in the list trade places. Each blocker makes it smaller.
const EXCHANGES: u8 = 50;

#[derive(Clone, Copy)]
struct DealtPiece {
    piece: Piece,
    /// The index of the solution's placement that uses this piece; `None` if the piece is not needed.
    cut: Option<usize>,
    /// The quarter turns that the piece needs before it is placed.
    turns: u8,
}

/// The list of pieces, and the moves that play the cuts. `None` if a needed piece reaches the tray too late.
pub(super) fn deal(recipe: &Recipe, cuts: &[Cut], rng: &mut LevelRng) -> Option<(Vec<Piece>, Vec<Move>)> {
    let as_cut = |(index, cut): (usize, &Cut)| DealtPiece { piece: cut.piece, cut: Some(index), turns: 0 };
    let mut cards: Vec<_> = cuts.iter().enumerate().map(as_cut).collect();
    for _ in 0..recipe.turned {
        let can_turn = |&index: &usize| cards[index].turns == 0 && cards[index].piece.turning_changes_shape();
        let index = rng.pick(&(0..cards.len()).filter(can_turn).collect::<Vec<_>>())?;
        let turns = rng.pick(&TURNS)?;
        cards[index] = DealtPiece { piece: cards[index].piece.turned(4 - turns), turns, ..cards[index] };
    }
    for index in (1..cards.len()).rev() {
        if rng.chance(EXCHANGES / (1 + recipe.blockers)) && cards[index].cut == Some(index) {
            cards.swap(index - 1, index);
        }
    }
    for _ in 0..recipe.blockers {
        let cells = if recipe.idea == Idea::Swapping { 6..=9 } else { 4..=6 };
        let place = rng.below(cards.len().min(SLOTS + usize::from(recipe.blockers)));
        cards.insert(place, needless(recipe, cells, rng));
    }
    for _ in 0..recipe.spares {
        cards.push(needless(recipe, 2..=3, rng));
    }
    Some((cards.iter().map(|card| card.piece).collect(), moves_for(cuts, &cards)?))
}

fn needless(recipe: &Recipe, cells: std::ops::RangeInclusive<u32>, rng: &mut LevelRng) -> DealtPiece {
    let deck = if recipe.idea == Idea::Lines { Deck::Connected } else { Deck::Any }.pieces();
    loop {
        let piece = deck[rng.below(deck.len())];
        if cells.contains(&piece.cell_count()) {
            return DealtPiece { piece, cut: None, turns: 0 };
        }
    }
}

/// Swaps a needless piece away whenever the next needed piece is not in the tray yet.
fn moves_for(cuts: &[Cut], cards: &[DealtPiece]) -> Option<Vec<Move>> {
    let mut list = cards.iter().copied();
    let mut tray: [Option<DealtPiece>; SLOTS] = std::array::from_fn(|_| list.next());
    let slot_of =
        |tray: &[Option<DealtPiece>], cut| tray.iter().position(|card| card.is_some_and(|card| card.cut == cut));
    let mut moves = Vec::new();
    for (index, cut) in cuts.iter().enumerate() {
        while slot_of(&tray, Some(index)).is_none() {
            let slot = slot_of(&tray, None)?;
            moves.push(Move::Swap(slot as u8));
            tray[slot] = list.next();
        }
        let slot = slot_of(&tray, Some(index))?;
        moves.extend(vec![Move::Rotate(slot as u8); tray[slot]?.turns.into()]);
        moves.push(Move::Place { slot: slot as u8, at: cut.at });
        tray[slot] = list.next();
    }
    Some(moves)
}
