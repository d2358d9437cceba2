//! A game of Versus between two bots, who are told of it in the Tetris Bot Protocol. No time passes in it.

use crate::cli::bot::messages::{BOARD_HEIGHT, Move, Piece, Randomizer, Request, Start};
use crate::falling::{Goal, Kind, Placement, Rules, Spin, Versus};

pub struct Refereed(Versus);

impl Refereed {
    pub fn new(seed: u32, combos_send: bool) -> Self {
        let versus = Versus::new(Rules::usual(Goal::Versus), seed);
        Self(if combos_send { versus } else { versus.without_combos() })
    }

    /// What a seat can see. The rows that wait for it are no part of that.
    pub fn start(&self, seat: usize) -> Request {
        let position = self.0.fields()[seat].position();
        let row = |y| std::array::from_fn(|x| position.stack.is_blocked(x as i32, y as i32).then_some('G'));
        let rest = Some(Vec::from_iter(position.queue.rest_of_the_bag())).filter(|rest| !rest.is_empty());
        let bag_state = rest.unwrap_or(Kind::ALL.into()).into_iter().map(Piece).collect();
        Request::Start(Start {
            hold: position.held.map(Piece),
            queue: position.queue.known().iter().copied().map(Piece).collect(),
            combo: position.chains.clears_in_a_row,
            back_to_back: position.chains.last_clear_was_hard,
            board: (0..BOARD_HEIGHT).map(row).collect(),
            randomizer: Some(Randomizer::SevenBag { bag_state }),
        })
    }

    /// Plays the first of the moves that keys can make, and returns what to tell the bot. `None` if there is no such move.
    pub fn play(&mut self, seat: usize, moves: &[Move]) -> Option<Vec<Request>> {
        let game = &self.0.fields()[seat];
        // A bot that judges a spin otherwise gets what the rules give.
        let with_any_spin = |placement: Placement| {
            [placement.spin, Spin::Full, Spin::Mini, Spin::None]
                .into_iter()
                .find_map(|spin| game.inputs_to(Placement { spin, ..placement }))
        };
        let (played, inputs) = moves.iter().find_map(|&played| Some((played, with_any_spin(played.placement())?)))?;
        let revealed = 1 + usize::from(game.held().is_none() && game.position().needs_hold(played.placement()));
        let lock = inputs.into_iter().find_map(|input| self.0.apply(seat, input).expect("the keys have been tried"))?;
        if lock.risen > 0 || lock.award.spin != played.placement().spin {
            return Some(vec![Request::Stop, self.start(seat)]);
        }
        let previews = Vec::from_iter(self.0.fields()[seat].previews());
        let new_pieces =
            previews[previews.len() - revealed..].iter().map(|&kind| Request::NewPiece { piece: Piece(kind) });
        Some([Request::Play { played }].into_iter().chain(new_pieces).collect())
    }

    pub fn loser(&self) -> Option<usize> {
        self.0.survivors()?.iter().position(|stands| !stands)
    }

    pub fn pieces_and_attack(&self, seat: usize) -> (u32, u32) {
        (self.0.fields()[seat].pieces(), self.0.fields()[seat].attack())
    }
}
