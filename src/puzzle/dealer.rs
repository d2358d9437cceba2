//! Where the tray's pieces come from.

use std::sync::Arc;

use super::{Level, Piece, Position, Rules};
use crate::stream::Stream;

/// A fair deal gives single cells if none of this many trays can be placed.
const FAIR_DRAWS: u32 = 200;

/// The pieces that are still to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Dealer {
    /// Pieces are drawn from the rules' deck, without end.
    Deck(Stream),
    /// A level's list, of which so many have been dealt.
    List(Arc<Level>, usize),
}

impl Dealer {
    /// The coming pieces that a player may see: a level's list, and nothing of a deck.
    pub(super) fn upcoming(&self) -> &[Piece] {
        match self {
            Self::Deck(_) => &[],
            Self::List(level, dealt) => &level.pieces[*dealt..],
        }
    }

    /// `None` once a level's list has run out.
    pub(super) fn next_piece(&mut self, rules: &Rules) -> Option<Piece> {
        match self {
            Self::Deck(stream) => Some(rules.deck.deal(stream)),
            Self::List(level, dealt) => level.pieces.get(*dealt).copied().inspect(|_| *dealt += 1),
        }
    }

    /// Deals into every used slot.
    pub(super) fn refill(&mut self, position: &mut Position) {
        let rules = position.rules;
        if let Self::Deck(stream) = self
            && rules.fair_deal
        {
            deal_fairly(*stream, position);
            // Each tray has its own stream, so redrawing one tray changes no later tray.
            *stream = stream.following();
            return;
        }
        for slot in &mut position.slots[..rules.tray_size.into()] {
            if slot.is_none() {
                *slot = self.next_piece(&rules);
            }
        }
    }
}

/// Deals the first tray of the stream that can be placed whole.
fn deal_fairly(mut stream: Stream, position: &mut Position) {
    let rules = position.rules;
    let tray = ..usize::from(rules.tray_size);
    for _ in 0..FAIR_DRAWS {
        position.slots[tray].fill_with(|| Some(rules.deck.deal(&mut stream)));
        if position.solve().is_some() {
            return;
        }
    }
    position.slots[tray].fill(Some(Piece::SINGLE));
}
