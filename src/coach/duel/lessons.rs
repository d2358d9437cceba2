//! The three lessons of Duel: where each begins, and when it is passed or failed.

use crate::cell::Cell;
use crate::play::{Rival, Setup};
use crate::puzzle::{Board, Duel, Piece, Rules, Seat};

/// An even seed, so the player opens.
const SEED: u32 = 2;
/// It takes every line that it can as its pieces lie, and blocks none.
const RIVAL: u8 = 2;
/// Rotating changes none of them, so what the rival can do is plain to see.
const RIVALS_TRAY: [&str; 3] = ["###/#.#/###", "##./##./...", "###/###/###"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DuelLesson {
    TakeALine,
    LeaveNone,
    SetATrap,
}

struct Layout {
    /// The bottom rows of the board.
    rows: [&'static str; 3],
    tray: [&'static str; 3],
    /// A first move that passes.
    answer: (u8, Cell),
}

impl DuelLesson {
    pub(crate) const ALL: [Self; 3] = [Self::TakeALine, Self::LeaveNone, Self::SetATrap];

    fn layout(self) -> Layout {
        match self {
            Self::TakeALine => Layout {
                rows: [".......#", "#.....##", "###...##"],
                tray: ["#../.#./...", ".../.#./###", "##./.##/..."],
                answer: (1, Cell::new(5, 3)),
            },
            Self::LeaveNone => Layout {
                rows: ["#.......", "##.#....", "#####..."],
                tray: ["#../.#./...", "##./#../...", "##./.##/..."],
                answer: (1, Cell::new(5, 6)),
            },
            Self::SetATrap => Layout {
                rows: ["#.......", "#.....#.", "##...###"],
                tray: [".../##./...", ".../.#./...", ".##/##./..."],
                answer: (0, Cell::new(6, 2)),
            },
        }
    }

    pub(crate) fn setup() -> Setup {
        Setup::duel(SEED).against(Rival::new(RIVAL))
    }

    pub(crate) fn start(self) -> Duel {
        let Layout { rows, tray, .. } = self.layout();
        let picture = [&["........"; 5][..], &rows].concat();
        let board = Board::from_picture(&picture, Rules::DUEL.board_size).expect("the lessons hold valid boards");
        let piece = |picture: &str| Piece::from_picture(&Vec::from_iter(picture.split('/'))).ok();
        let mut duel = Duel::new(Rules::DUEL, SEED);
        duel.load(board, [&tray.map(piece), &RIVALS_TRAY.map(piece)]);
        duel
    }

    /// The slot and the place of a first move that passes.
    pub(crate) fn answer(self) -> (u8, Cell) {
        self.layout().answer
    }

    /// Whether the lesson is passed, once that is known. A wrong move is left for the rival to punish first.
    pub(crate) fn verdict(self, duel: &Duel) -> Option<bool> {
        let [own, rivals] = Seat::BOTH.map(|seat| duel.game_of(seat).tally().lines);
        match (self, Rules::DUEL.duel_turns - duel.position().turns_left) {
            _ if rivals > 0 => Some(false),
            _ if own > 0 => Some(true),
            (_, 0 | 1) => None,
            (Self::LeaveNone, _) => Some(true),
            (Self::SetATrap, 2) if !duel.position().mover.lines_within_reach().is_empty() => None,
            (Self::TakeALine | Self::SetATrap, _) => Some(false),
        }
    }
}
