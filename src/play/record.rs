//! What is kept of a finished match.

use std::sync::Arc;

use super::{End, Match, ReplayError, Setup, Timed};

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
        match self {
            Self::Window => "window",
            Self::Headless => "headless",
            Self::Practice => "practice",
        }
    }
}

/// A match's metadata: the facts that the rules know nothing of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MatchMeta {
    /// Random, so that a record written twice is recognised.
    pub id: u64,
    pub player: Arc<str>,
    /// Milliseconds since 1970, UTC.
    pub started_at_ms: i64,
    pub origin: Origin,
}

/// A finished match without its actions: all that lists and charts need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub meta: MatchMeta,
    pub setup: Setup,
    /// Time on the clock at the end.
    pub played_ms: u64,
    pub score: i64,
    pub lines: u32,
    /// Pieces placed or locked.
    pub pieces: u32,
    pub end: End,
    /// A hint or undo was used.
    pub assisted: bool,
    /// The score of a rival, or of a duel's second seat.
    pub opponents_score: Option<i64>,
}

impl Summary {
    /// The summary of a match, taken as finished now if it has not ended.
    pub(crate) fn of(meta: MatchMeta, finished: &Match) -> Self {
        Self {
            meta,
            setup: finished.setup().clone(),
            played_ms: finished.elapsed_ms(),
            score: finished.game().score(),
            lines: finished.game().lines(),
            pieces: finished.game().pieces(),
            end: finished.end().unwrap_or(End::Finished),
            assisted: finished.is_assisted(),
            opponents_score: finished.opponents_score(),
        }
    }

    /// What a level counts for on the map: none unless it was solved, and one at most if a hint was taken.
    pub(crate) fn stars(&self) -> u8 {
        match self.setup.level.as_ref().filter(|_| self.setup.has_points()) {
            Some(_) if self.end == End::Goal && self.assisted => 1,
            Some(level) if self.end == End::Goal => level.stars(self.score),
            _ => 0,
        }
    }

    /// Whether the goal was reached with no hint or undo.
    pub(crate) fn is_a_pass(&self) -> bool {
        self.end == End::Goal && !self.assisted
    }

    /// Whether this is a level given up without a move, which is what Skip level records.
    pub(crate) fn is_skip(&self) -> bool {
        self.setup.level_id().is_some()
            && self.end == End::Finished
            && self.pieces == 0
            && self.score == 0
            && !self.assisted
    }

    /// Whether the score can win a medal: the match is a day's match, played from its start without help.
    pub(crate) fn is_for_medals(&self) -> bool {
        self.setup.occasion.is_daily_match() && !self.assisted && self.meta.origin == Origin::Window
    }

    /// The figure that results are ranked by, higher being better: the score, or the negated time where that wins. A race
    /// or a level that fell short of its goal has none, and nor has Versus, which is only won or lost.
    pub(crate) fn merit(&self) -> Option<i64> {
        if self.setup.is_won_on_time() {
            (self.end == End::Goal).then(|| 0i64.saturating_sub_unsigned(self.played_ms))
        } else {
            ((self.setup.level.is_none() && !self.setup.is_versus()) || self.end == End::Goal).then_some(self.score)
        }
    }
}

/// How a record disagrees with its own actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mismatch {
    /// The rules refuse one of the actions.
    Refused(ReplayError),
    /// The actions lead to another result. `field` is the name in JSON of the value that differs.
    Differs { field: &'static str, recorded: String, replayed: String },
    /// The actions lead to another board.
    FinalBoard,
}

/// A finished match, whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub summary: Summary,
    /// The visible rows at the end, top first; bit `col` is set where the cell is filled.
    pub final_board: Vec<u32>,
    pub actions: Vec<Timed>,
}

impl Record {
    /// The record of a match, taken as finished now if it has not ended.
    pub(crate) fn of(meta: MatchMeta, finished: &Match) -> Self {
        Self {
            summary: Summary::of(meta, finished),
            final_board: finished.game().board_rows(),
            actions: finished.log().to_vec(),
        }
    }

    /// Plays the actions again, and returns the ended match if it agrees with everything recorded.
    pub(crate) fn verify(&self) -> Result<Match, Mismatch> {
        let replayed = Match::replayed(self.summary.setup.clone(), &self.actions, self.summary.played_ms)
            .map_err(Mismatch::Refused)?;
        self.check(replayed)
    }

    /// Ends a match that was replayed from this record, and returns it if it agrees with everything recorded.
    pub(crate) fn check(&self, mut replayed: Match) -> Result<Match, Mismatch> {
        replayed.finish();
        let recorded = &self.summary;
        let found = Summary::of(recorded.meta.clone(), &replayed);
        compare("score", recorded.score, found.score)?;
        compare("lines", recorded.lines, found.lines)?;
        compare("pieces", recorded.pieces, found.pieces)?;
        compare("played_ms", recorded.played_ms, found.played_ms)?;
        compare("end", recorded.end.name(), found.end.name())?;
        compare("assisted", recorded.assisted, found.assisted)?;
        let field = if recorded.setup.rival().is_some() { "rival.score" } else { "scores" };
        compare(field, recorded.opponents_score.unwrap_or(0), found.opponents_score.unwrap_or(0))?;
        if replayed.game().board_rows() != self.final_board {
            return Err(Mismatch::FinalBoard);
        }
        Ok(replayed)
    }
}

fn compare<T: PartialEq + ToString>(field: &'static str, recorded: T, replayed: T) -> Result<(), Mismatch> {
    if recorded == replayed {
        return Ok(());
    }
    Err(Mismatch::Differs { field, recorded: recorded.to_string(), replayed: replayed.to_string() })
}
