//! A duel: two players take turns on one board, each from a tray of their own.

use super::dealer::Dealer;
use super::{Board, Game, Lines, Move, Outcome, Piece, Position, Refusal, Rules};
use crate::cell::Cell;
use crate::stream::Stream;

/// One of a duel's two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Seat {
    /// Seat 0: the player whose match it is.
    First,
    /// Seat 1: a rival, or a second person.
    Second,
}

impl Seat {
    /// In the order of their numbers.
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// 0 or 1.
    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The [family](Piece::family) whose colour all of its pieces have.
    pub(crate) fn family(self) -> u8 {
        [1, 5][self.index()]
    }
}

/// All that the player on turn can see and use. It holds nothing of the pieces to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DuelPosition {
    /// The board, and the tray of the player on turn.
    pub mover: Position,
    /// The same board, and the other tray.
    pub other: Position,
    /// Of both players together, this one included.
    pub turns_left: u8,
    /// This turn's one swap has been used.
    pub has_swapped: bool,
}

impl DuelPosition {
    /// The lines that the other player could clear next, if the turn ended with this board.
    pub(crate) fn handed_over(&self, board: Board) -> Lines {
        if self.turns_left > 1 { Position { board, ..self.other }.lines_within_reach() } else { Lines::default() }
    }
}

/// A turn that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub seat: Seat,
    /// `None` if the turn passed.
    pub placed: Option<(Piece, Cell)>,
    pub cleared: Lines,
    /// The other player had just built on a cleared line, and held a piece that would have finished it.
    pub is_steal: bool,
}

impl Turn {
    /// The cells that it filled, cleared ones included.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.placed.into_iter().flat_map(|(piece, at)| piece.cells().map(move |offset| at + offset))
    }
}

/// A duel in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Duel {
    /// Each seat's tray, deal and score. Both have the same board.
    games: [Game; 2],
    mover: Seat,
    turns_left: u8,
    is_turn_begun: bool,
    has_swapped: bool,
    last_turn: Option<Turn>,
    steals: [u8; 2],
}

impl Duel {
    /// An empty board. The seats are dealt from the seed's second and third streams, and seat `seed mod 2` opens.
    pub(crate) fn new(rules: Rules, seed: u32) -> Self {
        let first = Stream::new(seed).following();
        Self {
            games: [first, first.following()].map(|stream| Game::dealt_by(Dealer::Deck(stream), rules)),
            mover: Seat::BOTH[seed as usize % 2],
            turns_left: rules.duel_turns,
            is_turn_begun: false,
            has_swapped: false,
            last_turn: None,
            steals: [0; 2],
        }
    }

    /// The same new duel as the player in `seat` has it, whose seat is then the first.
    pub(crate) fn seen_from(mut self, seat: Seat) -> Self {
        if seat == Seat::Second {
            self.games.reverse();
            self.mover = self.mover.other();
        }
        self
    }

    /// The seat on turn.
    pub(crate) fn mover(&self) -> Seat {
        self.mover
    }

    /// The board, with a seat's tray and score.
    pub(crate) fn game_of(&self, seat: Seat) -> &Game {
        &self.games[seat.index()]
    }

    /// What the player on turn sees.
    pub(crate) fn position(&self) -> DuelPosition {
        let [mover, other] = [self.mover, self.mover.other()].map(|seat| *self.game_of(seat).position());
        DuelPosition { mover, other, turns_left: self.turns_left, has_swapped: self.has_swapped }
    }

    /// By seat.
    pub(crate) fn scores(&self) -> [i64; 2] {
        self.games.each_ref().map(|game| game.tally().score())
    }

    /// Whether every turn has been taken.
    pub(crate) fn is_over(&self) -> bool {
        self.turns_left == 0
    }

    pub(crate) fn turns_left_to(&self, seat: Seat) -> u8 {
        (self.turns_left + u8::from(seat == self.mover)) / 2
    }

    pub(crate) fn last_turn(&self) -> Option<Turn> {
        self.last_turn
    }

    /// The last turn, if its last move was the duel's last so far.
    pub(crate) fn turn_just_ended(&self) -> Option<Turn> {
        self.last_turn.filter(|_| !self.is_turn_begun)
    }

    pub(crate) fn steals_by(&self, seat: Seat) -> u8 {
        self.steals[seat.index()]
    }

    /// Replaces the board and the trays, which are given by seat, and begins the turn afresh.
    pub(crate) fn load(&mut self, board: Board, trays: [&[Option<Piece>]; 2]) {
        for (game, tray) in self.games.iter_mut().zip(trays) {
            game.load(board, tray);
        }
        self.has_swapped = false;
        self.last_turn = None;
    }

    /// Makes one move for the seat on turn, or refuses it and leaves the duel unchanged.
    pub(crate) fn apply(&mut self, made: Move) -> Result<Outcome, Refusal> {
        if self.has_swapped && matches!(made, Move::Swap(_)) {
            return Err(Refusal::SwappedAlready);
        }
        let before = self.position().mover;
        let outcome = self.games[self.mover.index()].apply(made)?;
        self.is_turn_begun = true;
        match made {
            Move::Rotate(_) => {}
            Move::Swap(_) if self.position().mover.is_jammed() => self.end_turn(None, outcome.cleared),
            Move::Swap(_) => self.has_swapped = true,
            Move::Place { slot, at } => self.end_turn(Some((before.piece(slot)?, at)), outcome.cleared),
        }
        Ok(outcome)
    }

    /// Asked while the other seat still has the board from before the clear.
    fn is_steal(&self, cleared: Lines) -> bool {
        let Some(last) = self.last_turn.filter(|_| !cleared.is_empty()) else { return false };
        let contested = cleared & self.position().other.lines_within_reach();
        last.cells().any(|cell| contested.contains(cell))
    }

    fn end_turn(&mut self, placed: Option<(Piece, Cell)>, cleared: Lines) {
        let turn = Turn { seat: self.mover, placed, cleared, is_steal: self.is_steal(cleared) };
        self.steals[self.mover.index()] += u8::from(turn.is_steal);
        let board = self.position().mover.board;
        for game in &mut self.games {
            game.share(board, turn.cells(), turn.seat.family());
        }
        self.last_turn = Some(turn);
        self.mover = self.mover.other();
        self.turns_left = self.turns_left.saturating_sub(1);
        self.is_turn_begun = false;
        self.has_swapped = false;
    }
}
