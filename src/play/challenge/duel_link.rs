//! A duel with a distant friend. After each turn one of them sends a link, which holds every move so far.

use super::{ChallengeError, packing, text};
use crate::play::{Action, End, Match, Occasion, Setup};
use crate::puzzle::{Duel, Move, Seat};

/// A link that has been received, and checked by replay.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct DuelLink {
    /// The duel as the receiver plays it.
    pub setup: Setup,
    /// The sender's name, which has no control characters.
    pub name: String,
    /// The sender has used a hint or undo.
    pub is_assisted: bool,
    pub moves: Vec<Move>,
    /// How many of the moves come before the sender's last turn.
    before_last_turn: usize,
    turns_left: u8,
    bytes: Vec<u8>,
}

/// How a link stands to a duel on the same deal. Of several duels, it belongs to the one with the earliest of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LinkFit {
    /// It brings the friend's next turn.
    Next,
    /// It has been opened already, and the player has yet to answer it.
    Repeated,
    /// It is the one that the player is to send.
    Own,
    /// The duel has gone on since.
    Stale,
    /// It has a turn that was played otherwise here, or one of the player's own that was not played here at all.
    Crossed,
}

/// What the menu and an arriving link need to know of an unfinished duel by link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LinkedDuel {
    setup: Setup,
    moves: Vec<Move>,
    turns_left: u8,
    /// `None` until the friend's first link has come.
    pub friend: Option<String>,
    pub awaits_a_link: bool,
}

impl LinkedDuel {
    /// `None` unless the match is a duel by link. `latest` is the last link that came for it.
    pub(crate) fn of(current: &Match, latest: Option<&DuelLink>) -> Option<Self> {
        let duel = current.game().duel().filter(|_| current.setup().occasion.is_by_link())?;
        // A turn that has come counts, even if it has not been shown yet.
        let (moves, turns_left) = match latest.filter(|link| link.next_move(current).is_some()) {
            Some(link) => (link.moves.clone(), link.turns_left),
            None => (moves_of(current), duel.position().turns_left),
        };
        Some(Self {
            setup: current.setup().clone(),
            moves,
            turns_left,
            friend: latest.map(|link| link.name.clone()),
            awaits_a_link: awaits_a_link(current, latest),
        })
    }
}

/// Whether it is a distant friend's turn, and the `latest` link does not have it.
pub(crate) fn awaits_a_link(current: &Match, latest: Option<&DuelLink>) -> bool {
    let is_friends_turn = current.setup().occasion.is_by_link() && current.is_opponents_turn();
    is_friends_turn && latest.and_then(|link| link.next_move(current)).is_none()
}

/// Whether the last turn of a duel by link was the player's, and the player has not stopped the duel since.
pub(crate) fn has_a_turn_to_send(current: &Match) -> bool {
    let last_seat = current.game().duel().and_then(Duel::last_turn).map(|turn| turn.seat);
    current.setup().occasion.is_by_link() && last_seat == Some(Seat::First) && current.end() != Some(End::Finished)
}

fn moves_of(current: &Match) -> Vec<Move> {
    current.standing_moves().iter().map(|logged| logged.made).collect()
}

impl DuelLink {
    /// The link to send once the player's turn is over, as text.
    pub(crate) fn write(name: &str, current: &Match) -> String {
        let (setup, is_assisted) = (current.setup().played_again(), current.is_assisted());
        text::encode(&packing::pack_duel(&packing::SentDuel {
            setup,
            name: name.into(),
            is_assisted,
            moves: moves_of(current),
        }))
    }

    /// Reads a link. Its moves must be legal, and end with a whole turn.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, ChallengeError> {
        let packing::SentDuel { setup, name, is_assisted, moves } = packing::unpack_duel(bytes)?;
        let mut replayed = Match::new(setup.clone());
        let mut turn_starts = vec![0];
        for (count, &made) in (1..).zip(&moves) {
            let mover = replayed.near_seat();
            replayed.apply(Action::Puzzle(made)).map_err(|_| ChallengeError::AlteredDuel)?;
            turn_starts.extend((replayed.near_seat() != mover).then_some(count));
        }
        match (&turn_starts[..], replayed.game().duel()) {
            (&[.., before_last_turn, end], Some(duel)) if end == moves.len() => Ok(Self {
                setup: Setup { occasion: Occasion::ByLink(duel.mover()), ..setup },
                name,
                is_assisted,
                moves,
                before_last_turn,
                turns_left: duel.position().turns_left,
                bytes: bytes.into(),
            }),
            _ => Err(ChallengeError::AlteredDuel),
        }
    }

    /// The bytes that the link was read from.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The link as the text that is sent.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser has an address to keep it in"))]
    pub(crate) fn text(&self) -> String {
        text::encode(&self.bytes)
    }

    /// Whether it holds only the opening turn.
    pub(crate) fn is_first(&self) -> bool {
        self.before_last_turn == 0
    }

    pub(crate) fn is_last(&self) -> bool {
        self.turns_left == 0
    }

    /// The receiver's match, up to the sender's last turn.
    pub(crate) fn before_the_last_turn(&self) -> Match {
        let mut begun = Match::new(self.setup.clone());
        for &made in &self.moves[..self.before_last_turn] {
            begun.apply(Action::Puzzle(made)).expect("the link has been replayed");
        }
        begun
    }

    /// The friend's move that a match which follows this link has yet to show.
    pub(crate) fn next_move(&self, current: &Match) -> Option<Move> {
        let is_friends_turn = current.game().duel().map(Duel::mover) == Some(Seat::Second);
        self.moves.get(current.standing_moves().len()).copied().filter(|_| is_friends_turn)
    }

    /// `None` if the duel has another deal.
    pub(crate) fn fit(&self, own: &LinkedDuel) -> Option<LinkFit> {
        let is_for_this_seat = own.setup == self.setup;
        (own.setup.seed == self.setup.seed).then(|| match own.moves.starts_with(&self.moves) {
            true if own.turns_left < self.turns_left => LinkFit::Stale,
            true if is_for_this_seat => LinkFit::Repeated,
            true => LinkFit::Own,
            false
                if is_for_this_seat
                    && own.moves.len() >= self.before_last_turn
                    && self.moves.starts_with(&own.moves) =>
            {
                LinkFit::Next
            }
            false => LinkFit::Crossed,
        })
    }
}
