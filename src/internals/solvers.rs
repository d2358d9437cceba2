//! Simulated players, written apart from the generator's. They know only the rules.

use crate::puzzle::{Game, Move};
use crate::stream::Stream;

/// How a player picks a way through a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Solver {
    /// Makes the move that looks best at once.
    Greedy,
    /// Thinks through so many lines of play, each of moves that look good, and plays one that works.
    Thinker(u32),
}

impl Solver {
    /// Whether the player solves the puzzle with one try.
    pub fn passes(self, start: &Game, dice: &mut Stream) -> bool {
        let mut root = Thought::of(start.clone());
        match self {
            Self::Greedy => root.follow(&mut |_| 0),
            Self::Thinker(lines) => (0..lines).any(|_| root.follow(&mut |count| nearly_the_best(count, dice))),
        }
    }
}

/// The best of so many moves two times in five, and otherwise the same choice among the rest.
fn nearly_the_best(count: usize, dice: &mut Stream) -> usize {
    (0..count).find(|_| dice.below(5) < 2).unwrap_or(0)
}

/// A position, and what can follow it with the best first. That is worked out when it is first needed.
struct Thought {
    game: Game,
    next: Option<Vec<Thought>>,
}

impl Thought {
    fn of(game: Game) -> Self {
        Self { game, next: None }
    }

    /// Plays to the end, with `choose` picking each move's rank among so many.
    fn follow(&mut self, choose: &mut dyn FnMut(usize) -> usize) -> bool {
        if self.game.is_over() {
            return self.game.is_solved();
        }
        let next = self.next.get_or_insert_with(|| {
            let mut games = placements(&self.game);
            games.sort_by_cached_key(|game| std::cmp::Reverse(looks(game)));
            games.into_iter().take(30).map(Self::of).collect()
        });
        let rank = choose(next.len());
        next.get_mut(rank).is_some_and(|next| next.follow(choose))
    }
}

/// The game after each placement of each piece in each of its turns.
fn placements(game: &Game) -> Vec<Game> {
    let mut games = Vec::new();
    for slot in 0..3 {
        let mut turned = game.clone();
        let mut shapes = Vec::new();
        while let Ok(piece) = turned.position().piece(slot)
            && !shapes.contains(&piece.trimmed())
        {
            shapes.push(piece.trimmed());
            for at in game.position().board.places(piece) {
                let mut after = turned.clone();
                games.extend(after.apply(Move::Place { slot, at }).is_ok().then_some(after));
            }
            _ = turned.apply(Move::Rotate(slot));
        }
    }
    games
}

/// Solved, then the most lines cleared, then the lines as full as can be, and then the fewest turns.
fn looks(game: &Game) -> (bool, u32, u32, i64) {
    let board = game.position().board;
    let fullness = (0..board.size()).map(|line| board.row_fill(line).pow(5) + board.col_fill(line).pow(5)).sum();
    (game.is_solved(), game.tally().lines, fullness, game.tally().score())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::internals::rated_puzzle;

    #[test]
    #[ignore = "exhaustive"]
    fn rated_puzzles_get_harder_and_greed_fails_at_the_top() {
        const PUZZLES: u32 = 100;
        let passes = |solver: Solver, rating| {
            (0..PUZZLES).filter(|&seed| solver.passes(&rated_puzzle(rating, seed).0, &mut Stream::new(seed))).count()
        };
        let by_rating = [600, 1200, 1800, 2400].map(|rating| passes(Solver::Thinker(25), rating));
        assert!(by_rating.is_sorted_by(|easier, harder| *easier >= harder + 10), "{by_rating:?}");
        assert!(10 * passes(Solver::Greedy, 2200) <= PUZZLES as usize);
    }
}
