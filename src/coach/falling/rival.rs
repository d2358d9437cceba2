//! How the rivals of Versus play. Each is the engine with a small beam, and steers by the same keys as a person.

use super::hint::first_within_reach;
use super::{Aim, Beam, Choice, Evaluation, Search};
use crate::falling::{Game, Input, Position};
use crate::play::{Action, Match, Rival};
use crate::work::Work;

/// About how many keys a piece takes before its drop.
const KEYS_A_PIECE: u64 = 3;
const SLOWEST_KEY_MS: u64 = 220;

struct Skill {
    /// A beginner only clears lines, and does not know what they send.
    aim: Aim,
    holds: bool,
    beam: Beam,
    piece_ms: u64,
}

/// `docs/performance.md` gives how they do against each other.
const SKILLS: [Skill; Rival::COUNT] = {
    const fn skill(aim: Aim, width: usize, depth: usize, piece_ms: u64) -> Skill {
        Skill { aim, holds: true, beam: Beam { width, depth }, piece_ms }
    }
    [
        Skill { holds: false, ..skill(Aim::Lines, 1, 1, 3300) },
        skill(Aim::Lines, 1, 1, 2000),
        skill(Aim::Attack, 2, 2, 2000),
        skill(Aim::Attack, 2, 3, 1250),
        skill(Aim::Attack, 3, 3, 830),
        skill(Aim::Attack, 4, 4, 520),
        skill(Aim::Attack, 6, 5, 310),
        skill(Aim::Attack, 8, 5, 150),
    ]
};

pub(crate) fn usual_piece_ms(rival: Rival) -> u64 {
    SKILLS[rival.index()].piece_ms
}

/// How long a rival waits after its `last` input. After a drop it is thinking.
pub(crate) fn pause_ms(rival: Rival, last: Input) -> u64 {
    let key_ms = (usual_piece_ms(rival) / (2 * KEYS_A_PIECE)).min(SLOWEST_KEY_MS);
    if last == Input::Drop { usual_piece_ms(rival) - KEYS_A_PIECE * key_ms } else { key_ms }
}

/// What a rival does follows from the match alone. This only saves searching one position twice.
#[derive(Default)]
pub(crate) struct VersusRival {
    last_search: Option<(Position, Vec<Choice>)>,
}

impl VersusRival {
    /// The match time of the rival's next key. `None` if the match is not Versus, or is over.
    pub(crate) fn next_key_ms(current: &Match) -> Option<u64> {
        let rival = current.setup().rival().filter(|_| current.game().versus().is_some() && current.end().is_none())?;
        let last = current.log().iter().rev().find_map(|timed| match timed.action {
            Action::RivalInput(input) => Some((timed.at_ms, input)),
            _ => None,
        });
        let (at_ms, input) = last.unwrap_or((0, Input::Drop));
        Some((at_ms + pause_ms(rival, input)).max(current.elapsed_ms()))
    }

    /// The inputs of the next key on this field: one, or all of a soft drop.
    pub(crate) fn next_key(&mut self, rival: Rival, game: &Game) -> Vec<Input> {
        let Skill { aim, holds, beam, .. } = SKILLS[rival.index()];
        let position = Position { steered: None, is_hold_used: game.hold_used() || !holds, ..game.position() };
        self.last_search.take_if(|(searched, _)| *searched != position);
        let search = || (position, Search::new(Evaluation::tuned(aim), position, beam).finish());
        let (_, choices) = self.last_search.get_or_insert_with(search);
        let mut inputs = first_within_reach(game, choices).map_or(vec![Input::Drop], |(_, inputs)| inputs);
        inputs.truncate(inputs.iter().take_while(|&&input| input == Input::Down).count().max(1));
        inputs
    }

    /// Presses the rival's next key now.
    pub(crate) fn press(&mut self, current: &mut Match) {
        let (Some(rival), Some(versus)) = (current.setup().rival(), current.game().versus()) else { return };
        for input in self.next_key(rival, &versus.fields()[1]) {
            _ = current.apply(Action::RivalInput(input));
        }
    }
}
