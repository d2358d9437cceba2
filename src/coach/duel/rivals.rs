//! How the rivals play a duel. Each makes the best move that it sees, and each sees more than the one below.

use super::DuelSearch;
use super::lookahead;
use super::node::{Node, Placement, SLOTS, Slot, cell_count};
use crate::coach::Hint;
use crate::play::{Action, Match, Rival};
use crate::puzzle::DuelPosition;
use crate::work::{Step, Work};

const LAST_WITH_WARNINGS: u8 = 3;
/// Snugness only breaks ties: all of a piece's contacts are worth less than a rotation.
const POINTS_A_CONTACT: f32 = 0.02;

/// How much of a tray a rival takes in.
#[derive(Clone, Copy)]
enum Sight {
    /// So many pieces, without thinking of rotating them.
    AsTheyLie(usize),
    Rotated(usize),
}

impl Sight {
    /// The tray without what is overlooked. Which slots those are changes from turn to turn.
    fn of(self, mut tray: [Slot; SLOTS], turns_left: u8) -> [Slot; SLOTS] {
        let (pieces, turns) = match self {
            Self::AsTheyLie(pieces) => (pieces, 1),
            Self::Rotated(pieces) => (pieces, 4),
        };
        for (index, slot) in tray.iter_mut().enumerate() {
            let is_seen = (index + usize::from(turns_left / 2)) % SLOTS < pieces;
            *slot = &slot[..if is_seen { turns.min(slot.len()) } else { 0 }];
        }
        tray
    }
}

#[derive(Clone, Copy)]
enum Skill {
    /// Takes lines, and avoids leaving those that it sees the other could take.
    Wary { own: Sight, other: Sight },
    /// Sees both trays whole, and also judges threats, room and which pieces to keep.
    Judging,
    /// Is the coach.
    Searching,
}

/// `docs/performance.md` gives how they do against each other.
const SKILLS: [Skill; Rival::COUNT] = {
    use Sight::*;
    [
        Skill::Wary { own: AsTheyLie(1), other: AsTheyLie(0) },
        Skill::Wary { own: AsTheyLie(3), other: AsTheyLie(0) },
        Skill::Wary { own: AsTheyLie(3), other: AsTheyLie(1) },
        Skill::Wary { own: Rotated(3), other: AsTheyLie(2) },
        Skill::Wary { own: Rotated(3), other: Rotated(2) },
        Skill::Wary { own: Rotated(3), other: Rotated(3) },
        Skill::Judging,
        Skill::Searching,
    ]
};

/// Whether a held piece warns of a line that it would hand over to this rival.
pub(crate) fn warns_against(rival: Rival) -> bool {
    rival.number() <= LAST_WITH_WARNINGS
}

/// Makes the whole of the rival's turn at once, if a duel waits for it.
pub(crate) fn play_rivals_turn(current: &mut Match) {
    while let Some(rival) = current.setup().rival().filter(|_| current.is_opponents_turn())
        && let Some(choice) = current.game().duel().and_then(|duel| DuelRival::new(rival, duel.position()).finish())
        && choice.moves().into_iter().all(|made| current.apply(Action::Puzzle(made)).is_ok())
    {}
}

/// A rival choosing one decision. It is given only what a player in its seat could see.
pub(crate) struct DuelRival {
    skill: Skill,
    position: DuelPosition,
    search: Option<DuelSearch>,
}

impl DuelRival {
    pub(crate) fn new(rival: Rival, position: DuelPosition) -> Self {
        Self { skill: SKILLS[rival.index()], position, search: None }
    }

    /// The placement that `worth` likes most. If nothing fits, the largest piece is swapped.
    fn choose(&self, placements: Vec<Placement>, worth: impl Fn(Placement) -> f32) -> Option<Hint> {
        let node = Node::of(&self.position);
        let snugness = |placement: Placement| POINTS_A_CONTACT * node.board.contacts(placement.cells()) as f32;
        let mut ranked = Vec::from_iter(placements.into_iter().map(|each| (worth(each) + snugness(each), each)));
        lookahead::sort_best_first(&mut ranked);
        if let Some((_, best)) = ranked.first() {
            return best.as_hint(&self.position);
        }
        let largest = (0..SLOTS).max_by_key(|&slot| cell_count(node.mover[slot]))?;
        Some(Hint { slot: largest as u8, turns: 0, place: None })
    }

    fn choose_warily(&self, own: Sight, other: Sight) -> Option<Hint> {
        let whole = Node::of(&self.position);
        let [mover, other] =
            [(own, whole.mover), (other, whole.other)].map(|(sight, tray)| sight.of(tray, whole.turns_left));
        let seen = Node { mover, other, ..whole };
        // Like anyone, it looks harder before it pays for a swap.
        let placements = Some(seen.placements()).filter(|seen| !seen.is_empty()).unwrap_or_else(|| whole.placements());
        self.choose(placements, |placement| {
            let (gain, next) = seen.after(placement, &[]);
            if next.turns_left > 0 { gain - next.best_clear() } else { gain }
        })
    }
}

impl Work for DuelRival {
    type Output = Option<Hint>;

    fn step(&mut self) -> Step<Option<Hint>> {
        match self.skill {
            Skill::Wary { own, other } => Step::Done(self.choose_warily(own, other)),
            Skill::Judging => {
                let node = Node::of(&self.position);
                Step::Done(self.choose(node.placements(), |placement| lookahead::at_a_glance(&node, placement, &[])))
            }
            Skill::Searching => self.search.get_or_insert_with(|| DuelSearch::new(self.position)).step(),
        }
    }
}
