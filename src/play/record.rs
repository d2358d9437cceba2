//! What is kept of a finished match.

use std::sync::Arc;

use super::{End, Match, Setup, Timed};

/// Where a match was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// From its start, in the window.
    Window,
    /// Through the `headless` command.
    Headless,
    /// In the window, from part of the way through another match.
    Practice,
}

impl Origin {
    /// The name in JSON and CSV.
    pub(crate) fn name(self) -> &'static str {
        ["window", "headless", "practice"][self as usize]
    }
}

/// Which match this is: the facts that the rules know nothing of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    /// Random, so that a record written twice is recognised.
    pub id: u64,
    /// The player's name.
    pub player: Arc<str>,
    /// Milliseconds since 1970, UTC.
    pub started_at_ms: i64,
    /// Where it was played.
    pub origin: Origin,
}

/// A finished match without its actions: all that lists and charts need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    /// Which match.
    pub ticket: Ticket,
    /// Mode, rules and seed.
    pub setup: Setup,
    /// Time on the clock at the end.
    pub played_ms: u64,
    /// The final score.
    pub score: i64,
    /// Lines cleared.
    pub lines: u32,
    /// Pieces placed or locked.
    pub pieces: u32,
    /// Why it ended.
    pub end: End,
    /// A hint or undo was used.
    pub assisted: bool,
}

impl Summary {
    /// The summary of a match, taken as finished now if it has not ended.
    pub(crate) fn of(ticket: Ticket, played: &Match) -> Self {
        Self {
            ticket,
            setup: played.setup(),
            played_ms: played.elapsed_ms(),
            score: played.game().score(),
            lines: played.game().lines(),
            pieces: played.game().pieces(),
            end: played.end().unwrap_or(End::Finished),
            assisted: played.is_assisted(),
        }
    }

    /// The figure that it competes with, higher being better: the score, or in a race the negated time.
    /// A race that fell short of its goal has none.
    pub(crate) fn merit(&self) -> Option<i64> {
        if self.setup.rules.is_race() {
            (self.end == End::Goal).then(|| 0i64.saturating_sub_unsigned(self.played_ms))
        } else {
            Some(self.score)
        }
    }
}

/// A finished match, whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// Its result.
    pub summary: Summary,
    /// The visible rows at the end, top first; bit `col` is set where the cell is filled.
    pub final_board: Vec<u32>,
    /// Everything that was done.
    pub actions: Vec<Timed>,
}

impl Record {
    /// The record of a match, taken as finished now if it has not ended.
    pub(crate) fn of(ticket: Ticket, played: &Match) -> Self {
        Self {
            summary: Summary::of(ticket, played),
            final_board: played.game().board_rows(),
            actions: played.log().to_vec(),
        }
    }

    /// Plays the actions again, and returns the ended match if it agrees with everything recorded.
    pub(crate) fn verify(&self) -> Result<Match, String> {
        let stored = &self.summary;
        let mut replayed =
            Match::replayed(stored.setup, &self.actions, stored.played_ms).map_err(|error| error.to_string())?;
        replayed.finish();
        let found = Summary::of(stored.ticket.clone(), &replayed);
        let facts = |summary: &Summary| {
            [
                ("score", summary.score.to_string()),
                ("lines", summary.lines.to_string()),
                ("pieces", summary.pieces.to_string()),
                ("played_ms", summary.played_ms.to_string()),
                ("end", summary.end.name().to_owned()),
                ("assisted", summary.assisted.to_string()),
            ]
        };
        match facts(stored).into_iter().zip(facts(&found)).find(|(stored, found)| stored != found) {
            Some(((name, stored), (_, found))) => Err(format!("{name} is recorded as {stored} but replays as {found}")),
            None if replayed.game().board_rows() != self.final_board => {
                Err("the final board replays differently".into())
            }
            None => Ok(replayed),
        }
    }
}
