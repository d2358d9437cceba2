//! What the coach says.

use std::cmp::Ordering;

use super::{decimal, lines, signed, t};
use crate::coach::{Course, DuelReason, Grade, Habit, Hint, Improvement, Measure, Play, Reason, ScoreLevel, Verdict};
use crate::puzzle::Bonus;

/// Names the piece and its turns, but not the place, which the board shows.
pub(crate) fn hint(hint: Hint) -> String {
    let piece = hint.slot + 1;
    match hint.place {
        None => t!("hint-swap", piece = piece),
        Some(_) => t!("hint-place", piece = piece, turns = hint.turns),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Best => t!("verdict-best"),
        Verdict::Good => t!("verdict-good"),
        Verdict::Inaccuracy => t!("verdict-inaccuracy"),
        Verdict::Mistake => t!("verdict-mistake"),
        Verdict::Blunder => t!("verdict-blunder"),
        Verdict::Hopeless => t!("verdict-hopeless"),
    }
}

/// What a move won, if it cleared anything, and then why it got its verdict.
pub(crate) fn explanation(grade: &Grade) -> String {
    let Play { cleared, points, .. } = grade.own.first();
    let won = match grade.verdict {
        _ if cleared.count() == 0 => None,
        Verdict::Best | Verdict::Good | Verdict::Hopeless => {
            Some(t!("move-won", lines = lines(cleared), points = signed(points)))
        }
        _ => Some(t!("move-won-at-a-price", lines = lines(cleared), points = signed(points))),
    };
    sentences([won, Some(reason(grade.reason))])
}

fn reason(reason: Reason) -> String {
    match reason {
        Reason::SameChoice => t!("reason-same-choice"),
        Reason::SameResult => t!("reason-same-result"),
        Reason::AsGood => t!("reason-as-good"),
        Reason::LittleDifference => t!("reason-taste"),
        Reason::LostAsDealt => t!("reason-lost-as-dealt"),
        Reason::LostEarlier { index } => t!("reason-lost-earlier", number = (index + 1)),
        Reason::NoRoom => t!("reason-no-room"),
        Reason::NeedlessSwap => t!("reason-needless-swap"),
        Reason::MissedSwap => t!("reason-missed-swap"),
        Reason::WrongSwap => t!("reason-wrong-swap"),
        Reason::MoreTurns { own, better } => t!("reason-more-turns", own = own, better = better),
        Reason::EndsCombo { length } => t!("reason-ends-combo", count = length),
        Reason::MissedClear(cleared) => t!("reason-missed-clear", lines = lines(cleared)),
        Reason::DelayedClear(cleared) => t!("reason-delayed-clear", lines = lines(cleared)),
        Reason::FewerLines { own, better } => t!("reason-fewer-lines", own = own, better = better),
        Reason::FewerPoints { own, better } => t!("reason-fewer-points", own = own, better = better),
        Reason::Duel(reason) => super::duel_reason(reason),
        Reason::WorseBoard { measure, own, better } => match measure {
            Measure::Needed => t!("reason-needed", own = own, better = better),
            Measure::Edge => t!("reason-edge", own = own, better = better),
            Measure::Space => t!("reason-space", own = own, better = better),
            Measure::Gaps => t!("reason-gaps", own = own, better = better),
            Measure::Misfits => t!("reason-misfits", own = own, better = better),
            Measure::Holes => t!("reason-holes", own = own, better = better),
            Measure::Splits => t!("reason-splits", own = own, better = better),
            Measure::Pockets => t!("reason-pockets", own = own, better = better),
        },
    }
}

/// A reviewed match in a sentence, from its costliest habit and how many moves had it.
pub(crate) fn review_summary(costliest: Option<(Habit, usize)>) -> String {
    let Some((habit, count)) = costliest else { return t!("habit-none") };
    let habit = match habit {
        Habit::MissingLines => t!("habit-missing"),
        Habit::DelayingLines => t!("habit-delaying"),
        Habit::SpoilingLines => t!("habit-spoiling"),
        Habit::Spending => t!("habit-spending"),
        Habit::LosingCombos => t!("habit-combos"),
        Habit::Crowding => t!("habit-crowding"),
        Habit::GivingLines => t!("habit-giving"),
        Habit::MissingTraps => t!("habit-traps"),
        Habit::WastingPieces => t!("habit-small-pieces"),
    };
    sentences([Some(habit), Some(t!("habit-count", count = count))])
}

pub(crate) fn score_level(level: ScoreLevel) -> String {
    match level {
        ScoreLevel::NoLine => t!("score-no-line"),
        ScoreLevel::Beginning => t!("score-beginning"),
        ScoreLevel::Fair => t!("score-fair"),
        ScoreLevel::Good => t!("score-good"),
        ScoreLevel::Great => t!("score-great"),
        ScoreLevel::Outstanding => t!("score-outstanding"),
    }
}

pub(crate) fn improvement(improvement: Improvement) -> String {
    let tenths = |figure: f64| decimal(&format!("{figure:.1}"));
    match improvement {
        Improvement::Pace { seconds_a_piece } => t!("improve-pace", seconds = tenths(seconds_a_piece)),
        Improvement::FirstLine => t!("improve-first-line"),
        Improvement::NearlyALine { needed } => t!("improve-nearly", count = needed),
        Improvement::PiecesALine { used, enough } => t!("improve-lines", used = tenths(used), enough = tenths(enough)),
        Improvement::Spending { points } => t!("improve-spending", points = t!("points", count = points)),
    }
}

/// A play for a screen reader. Pieces, rows and columns count from 1.
pub(crate) fn play(play: Play) -> String {
    let piece = play.slot + 1;
    let Some(at) = play.place else { return t!("hint-swap", piece = piece) };
    let corner = at + play.piece.margin();
    t!("play-spoken", piece = piece, turns = play.turns, row = (corner.row + 1), column = (corner.col + 1))
}

pub(crate) fn course(course: &Course) -> String {
    sentences(course.plays.iter().map(|&each| Some(play(each))))
}

/// A course's lines and points, or how many pieces it leaves unplaced.
pub(crate) fn outcome(course: &Course) -> String {
    // A duel's course is a single turn.
    match course.end.tray().iter().flatten().filter(|_| !course.end.rules.is_duel()).count() {
        0 => t!("outcome", lines = course.lines(), points = signed(course.points())),
        left => t!("outcome-unfinished", count = left),
    }
}

/// `to_fatal` says whether the step comes before the player's fatal move, takes its place, or follows.
pub(crate) fn way_out_step(play: Play, to_fatal: Ordering) -> String {
    let placing = match to_fatal {
        Ordering::Less => t!("way-out-as-played"),
        Ordering::Equal => t!("way-out-instead"),
        Ordering::Greater => t!("way-out-then"),
    };
    sentences([Some(placing), (play.cleared.count() > 0).then(|| t!("way-out-clears", lines = lines(play.cleared)))])
}

/// What a drill asks. With a hint it names the piece, but not the place.
pub(crate) fn drill_prompt(mistake: &Grade, is_hinted: bool) -> String {
    let task = match mistake.better.as_ref().map(Course::first).filter(|_| is_hinted) {
        Some(Play { place: None, .. }) => t!("drill-hint-swap"),
        Some(Play { slot, turns, .. }) => t!("drill-hint-place", piece = (slot + 1), turns = turns),
        None if mistake.own.first().place.is_none() => t!("drill-prompt-swapped"),
        None if mistake.reason == Reason::NoRoom => t!("drill-prompt-fatal"),
        None => t!("drill-prompt"),
    };
    let streak = mistake.start.streak;
    let has_combo = mistake.start.rules.bonus == Bonus::Combo && streak.length > 0;
    sentences([Some(task), has_combo.then(|| t!("combo-state", count = streak.length, moves = streak.moves_left))])
}

/// Why a try mends a mistake.
pub(crate) fn drill_praise(attempt: &Grade, mistake: &Grade) -> String {
    let count = |what: String, own: i64, better: i64| t!("drill-gain-count", what = what, own = own, better = better);
    match attempt.gain_over(mistake) {
        Reason::NoRoom => t!("drill-gain-room"),
        Reason::NeedlessSwap => t!("drill-gain-no-swap"),
        Reason::MissedSwap | Reason::WrongSwap => t!("drill-gain-swap"),
        Reason::EndsCombo { .. } => t!("drill-gain-combo"),
        Reason::Duel(DuelReason::GaveAway(_)) => t!("drill-gain-no-gift"),
        Reason::MissedClear(cleared)
        | Reason::DelayedClear(cleared)
        | Reason::Duel(DuelReason::MissedLine(cleared)) => t!("drill-gain-clear", lines = lines(cleared)),
        Reason::MoreTurns { own, better } => count(t!("count-rotations"), own as i64, better as i64),
        Reason::FewerLines { own, better } => count(t!("lines"), own.into(), better.into()),
        Reason::FewerPoints { own, better } => count(t!("points-heading"), own, better),
        Reason::WorseBoard { measure, own, better } => count(measure_name(measure), own.into(), better.into()),
        _ if attempt.verdict == Verdict::Best => explanation(attempt),
        _ => t!("drill-mended"),
    }
}

fn measure_name(measure: Measure) -> String {
    match measure {
        Measure::Needed => t!("count-needed"),
        Measure::Edge => t!("count-edge"),
        Measure::Space => t!("count-space"),
        Measure::Gaps => t!("count-gaps"),
        Measure::Misfits => t!("count-misfits"),
        Measure::Holes => t!("count-holes"),
        Measure::Splits => t!("count-splits"),
        Measure::Pockets => t!("count-pockets"),
    }
}

/// Why a second try will not do, without giving the answer away.
pub(crate) fn drill_rebuke(attempt: &Grade, mistake: &Grade) -> String {
    if attempt.own.first() == mistake.own.first() {
        t!("drill-same-move")
    } else if attempt.reason == Reason::NoRoom {
        t!("drill-no-room")
    } else if attempt.loss < mistake.loss {
        t!("drill-closer")
    } else {
        t!("drill-no-better")
    }
}

fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
