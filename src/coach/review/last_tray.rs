//! How the tray that ended a match could have been placed.

use super::{Course, Play};
use crate::coach::Hint;
use crate::puzzle::{Move, Placement, Position};

/// A way to place a whole tray that follows the player's own moves for as long as it can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WayOut {
    pub course: Course,
    /// How many of the course's first plays are the player's own.
    pub kept: usize,
    /// The player's next move, after which the tray could not be placed.
    pub fatal: Play,
}

impl WayOut {
    /// The way out for the tray as `dealt`, given the moves `made` up to the end of the match. `None` if the tray could
    /// not be placed at all.
    pub(crate) fn find(dealt: Position, made: &[Move]) -> Option<Self> {
        let mut placements = dealt.solve()?;
        let mut position = dealt;
        let mut kept = 0;
        for &made in made {
            let Move::Place { slot, at } = made else { break };
            let Some(rest) = position.place(slot, at).ok().and_then(|_| position.solve()) else { break };
            placements.truncate(kept);
            placements.push(Placement { slot, at });
            placements.extend(rest);
            kept += 1;
        }
        let step = |Placement { slot, at }| Hint { slot, turns: 0, place: Some(at) };
        let steps: Vec<_> = placements.into_iter().map(step).collect();
        let course = Course::of(dealt, &steps)?;
        let &Move::Place { slot, at } = made.get(kept)? else { return None };
        let fatal = Course::of(dealt, &[&steps[..kept], &[step(Placement { slot, at })]].concat())?.plays[kept];
        Some(Self { course, kept, fatal })
    }
}
