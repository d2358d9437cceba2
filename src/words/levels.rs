//! The journey, the calendar, and their stars and medals.

use std::time::Duration;

use jiff::civil::{Date, Weekday};

use super::{idea_in_a_solve, t};
use crate::levels::journey::{Chapter, LAST_LESSON};
use crate::levels::{Idea, LevelId};
use crate::play::progress::{Day, Medal, Progress};
use crate::play::{End, Summary, Timing};
use crate::puzzle::{Game, Goal, Level, MOST_STARS, NEAR_PAR};

/// What the result of a day's game does for the streak.
pub(crate) fn streak_news(date: Date, timing: Timing, today: Date, progress: &Progress) -> String {
    match timing {
        Timing::OnTime if date == today => t!("news-daily", days = progress.streak(today)),
        Timing::OnTime => t!("counts-for-day", date = day(date)),
        Timing::Late => t!("solved-too-late"),
        Timing::Early => t!("solved-too-early"),
    }
}

/// A few lines about a day's puzzle, for anyone to read. `None` if it is unsolved. `site` is the game's address.
pub(crate) fn shared_puzzle(date: Date, today: Date, progress: &Progress, site: Option<&str>) -> Option<String> {
    let Day { best, on_time, .. } = progress.day(date);
    let [solved_on, best_on] = [progress.first_try_with(date, 1)?, progress.first_try_with(date, best.stars)?];
    let title = t!("share-title", date = short_day(date), year = date.year().to_string());
    let stars = t!("stars-of", count = best.stars, most = MOST_STARS);
    let stars = if best_on == solved_on { stars } else { t!("share-stars-later", stars = stars, number = best_on) };
    let days = progress.streak(today);
    let lines = [
        Some(if on_time.stars > 0 { title } else { t!("title-late", title = title) }),
        Some(t!("share-solved", number = solved_on)),
        Some(format!("{} {stars}", "⭐".repeat(best.stars.into()))),
        (days > 0).then(|| format!("🔥 {}", t!("streak-days", days = days))),
        site.map(String::from),
    ];
    Some(Vec::from_iter(lines.into_iter().flatten()).join("\n"))
}

/// Rounded up to a minute.
pub(crate) fn next_puzzle_in(wait: Duration) -> String {
    let minutes = wait.as_secs().div_ceil(60);
    t!("next-puzzle-in", hours = (minutes / 60), minutes = (minutes % 60))
}

pub(crate) fn wrong_clock(today: Date) -> String {
    t!("wrong-clock", year = today.year().to_string())
}

pub(crate) fn chapter(chapter: Chapter) -> String {
    t!("chapter-title", number = chapter.number())
}

/// What a chapter is about, in a sentence.
pub(crate) fn idea(idea: Idea) -> String {
    match idea {
        Idea::Lines => t!("idea-lines"),
        Idea::Gaps => t!("idea-gaps"),
        Idea::Rotating => t!("idea-rotating"),
        Idea::Swapping => t!("idea-swapping"),
        Idea::Crossings => t!("idea-crossings"),
        Idea::Order => t!("idea-order"),
        Idea::Emptying => t!("idea-emptying"),
        Idea::BigBoards => t!("idea-big-boards"),
        Idea::TemptingClear => idea_in_a_solve(idea),
    }
}

/// Describes a chapter's picture. Its subject is named only once the chapter is finished.
pub(crate) fn chapter_picture(chapter: Chapter, progress: &Progress) -> String {
    if progress.is_finished(chapter) {
        return t!("picture-whole", number = chapter.number());
    }
    let count = chapter.levels().filter(|&level| progress.is_solved(level)).count();
    t!("picture-in-part", count = count, most = chapter.levels().len())
}

/// The sentence that a level teaches. Every tutorial level has one, and so has the first of every later chapter.
pub(crate) fn lesson(id: LevelId) -> Option<String> {
    let LevelId::Journey(number) = id else { return None };
    let chapter = Chapter::of(number);
    match number {
        ..=LAST_LESSON => Some(t!("tutorial-lesson", number = number)),
        _ => (number == *chapter.levels().start()).then(|| idea(chapter.idea())),
    }
}

/// A level's goal, as a sentence.
pub(crate) fn task(goal: Goal) -> String {
    match goal {
        Goal::Gems => t!("task-gems"),
        Goal::Empty => t!("task-empty"),
        Goal::Lines(count) => t!("task-lines", count = count),
    }
}

pub(crate) fn goal_so_far(game: &Game, level: &Level) -> String {
    match level.goal {
        Goal::Gems => t!("gems-to-go", count = game.gems().cells().count()),
        Goal::Empty => t!("blocks-to-go", count = game.position().board.cells().count()),
        Goal::Lines(count) => t!("lines-to-go", count = u32::from(count).saturating_sub(game.tally().lines)),
    }
}

/// How a try stands against par, and what would do better.
pub(crate) fn level_verdict(summary: &Summary, game: &Game) -> String {
    let is_spent = game.position().tray().iter().all(Option::is_none);
    let par = summary.setup.level.as_deref().map_or(0, |level| level.par);
    match par - summary.score {
        _ if summary.end == End::Stuck && is_spent => t!("level-verdict-spent"),
        _ if summary.end == End::Stuck => t!("level-verdict-stuck"),
        _ if summary.end != End::Goal => super::end(summary.end),
        _ if summary.assisted => t!("level-verdict-hinted"),
        short @ ..0 => t!("level-verdict-over-par", points = short.unsigned_abs(), par = par),
        0 => t!("level-verdict-par", par = par),
        short @ 1..=NEAR_PAR => t!("level-verdict-near-par", points = short, par = par),
        short => t!("level-verdict-under-par", points = (short - NEAR_PAR), par = par),
    }
}

/// The name of the screen that a level is reached from.
pub(crate) fn way_back(id: LevelId) -> String {
    match id {
        LevelId::Journey(_) => t!("map"),
        LevelId::Day(_) => t!("calendar"),
    }
}

pub(crate) fn difficulty(weekday: Weekday) -> String {
    t!("difficulty", weekday = weekday.to_monday_one_offset())
}

pub(crate) fn short_weekday(weekday: Weekday) -> String {
    t!("short-weekday", weekday = weekday.to_monday_one_offset())
}

/// "December 2026".
pub(crate) fn month(date: Date) -> String {
    t!("month-of-year", month = date.month(), year = date.year().to_string())
}

/// "25 Dec".
pub(crate) fn short_day(date: Date) -> String {
    t!("day-of-month", day = date.day(), month = date.month())
}

/// "Fri 25 Dec".
pub(crate) fn day(date: Date) -> String {
    t!("day-with-weekday", weekday = short_weekday(date.weekday()), date = short_day(date))
}

/// A day with all that it has earned, for a screen reader.
pub(crate) fn day_in_calendar(date: Date, earned: Day, is_waiting: bool) -> String {
    let facts = [
        Some(day(date)),
        (earned.best.stars > 0).then(|| t!("star-count", count = earned.best.stars)),
        earned.best.score.and_then(Medal::for_score).map(medal),
        earned.best.is_any().then(|| if earned.on_time.is_any() { t!("on-time") } else { t!("late") }),
        is_waiting.then(|| t!("day-begun")),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub(crate) fn medal(medal: Medal) -> String {
    match medal {
        Medal::Bronze => t!("medal-bronze"),
        Medal::Silver => t!("medal-silver"),
        Medal::Gold => t!("medal-gold"),
    }
}

pub(crate) fn medal_target(which: Medal, is_won: bool) -> String {
    if is_won {
        t!("medal-won", medal = medal(which), target = which.target())
    } else {
        t!("medal-at", medal = medal(which), target = which.target())
    }
}

/// How far a score is from the next medal.
pub(crate) fn next_medal(score: i64) -> String {
    match Medal::above(score) {
        Some(next) => t!("medal-to-go", points = (next.target() - score), medal = medal(next)),
        None => medal(Medal::Gold),
    }
}
