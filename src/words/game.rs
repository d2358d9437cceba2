//! Modes, rules, moves and results.

use super::{chapter, difficulty, fine_clock, listed, number, short_day, t};
use crate::falling::{self, Award, Goal, Spin};
use crate::levels::LevelId;
use crate::levels::journey::{Chapter, LAST_LESSON};
use crate::levels::packing::{self, BadLevel};
use crate::play::bests::{Note, Unranked};
use crate::play::code::{self, CodeError};
use crate::play::{ContestOutcome, End, Game, GameRules, Mode, Occasion, Refusal, Setup, Summary, Timing};
use crate::puzzle::{self, Bonus, Lines, Options, Seat};
use crate::text;

pub(crate) fn mode(mode: Mode) -> String {
    if mode.is_classic() { t!("title-classic", size = short_mode(mode)) } else { short_mode(mode) }
}

/// A classic goes by its size alone.
pub(crate) fn short_mode(mode: Mode) -> String {
    match mode {
        Mode::Standard => t!("title-standard"),
        Mode::Eight => t!("title-eight"),
        Mode::Nine => t!("title-nine"),
        Mode::Boxes => t!("title-boxes"),
        Mode::Daily => t!("title-daily"),
        Mode::Ten => t!("title-ten"),
        Mode::Falling => t!("title-falling"),
        Mode::Level => t!("title-level"),
        Mode::Rush => t!("title-rush"),
        Mode::Duel => t!("title-duel"),
    }
}

/// A mode in one line.
pub(crate) fn pitch(mode: Mode) -> String {
    match mode {
        Mode::Standard => t!("pitch-standard"),
        Mode::Eight => t!("pitch-eight"),
        Mode::Nine => t!("pitch-nine"),
        Mode::Boxes => t!("pitch-boxes"),
        Mode::Daily => t!("pitch-daily"),
        Mode::Ten => t!("pitch-ten"),
        Mode::Falling => t!("pitch-falling"),
        Mode::Level => t!("pitch-level"),
        Mode::Rush => t!("pitch-rush"),
        Mode::Duel => t!("pitch-duel"),
    }
}

/// What a match is called: most often the name of its mode.
pub(crate) fn title(setup: &Setup) -> String {
    let name = match setup.occasion {
        Occasion::FreePlay | Occasion::Rival(_) if setup.is_warm_up() => {
            warm_up(setup.options().is_some_and(|options| options.connected))
        }
        Occasion::FreePlay | Occasion::Rival(_) => mode(setup.mode),
        Occasion::DailyMatch(date, _) => t!("daily-of", date = short_day(date)),
        Occasion::DailyPuzzle(date, _) => t!("puzzle-of", date = short_day(date)),
        Occasion::ByLink(_) => t!("title-duel-by-link"),
        Occasion::Journey(number) => t!("level-title", number = number),
        Occasion::Rated(rating) | Occasion::Unrated(Some(rating)) => t!("rated-title", rating = rating.to_string()),
        Occasion::Unrated(None) => t!("rush-puzzle"),
    };
    if matches!(setup.occasion.day(), Some((_, Timing::Late))) { t!("title-late", title = name) } else { name }
}

fn warm_up(is_connected: bool) -> String {
    if is_connected { t!("warm-up-easy") } else { t!("warm-up") }
}

/// The title for a narrow place that has the date beside it, but no rules. A race of Falling goes by its goal there.
pub(crate) fn short_title(setup: &Setup) -> String {
    match (setup.rules, setup.occasion) {
        (GameRules::Falling(rules), _) if rules.goal != Goal::Endless => goal(rules.goal),
        (_, Occasion::DailyMatch(_, Timing::Late)) => t!("title-late", title = mode(Mode::Daily)),
        (_, Occasion::DailyMatch(..)) => mode(Mode::Daily),
        _ if setup.mode.is_classic() || setup.mode == Mode::Duel => short_mode(setup.mode),
        _ => title(setup),
    }
}

pub(crate) fn goal(goal: Goal) -> String {
    match goal {
        Goal::Endless => t!("goal-endless"),
        Goal::FortyLines => t!("goal-forty-lines"),
        Goal::TwoMinutes => t!("goal-two-minutes"),
        Goal::DigTen | Goal::DigHundred => t!("goal-dig", rows = goal.rows().unwrap_or_default()),
        Goal::Versus => t!("goal-versus"),
    }
}

pub(crate) fn goal_pitch(goal: Goal) -> String {
    match goal {
        Goal::Endless => t!("pitch-endless"),
        Goal::FortyLines => t!("pitch-forty-lines"),
        Goal::TwoMinutes => t!("pitch-two-minutes"),
        Goal::DigTen => t!("pitch-dig-ten"),
        Goal::DigHundred => t!("pitch-dig-hundred"),
        Goal::Versus => t!("pitch-versus"),
    }
}

/// "5 min", or "1:30".
pub(crate) fn short_duration(seconds: u32) -> String {
    match seconds {
        0 => t!("no-clock"),
        _ if seconds.is_multiple_of(60) => t!("minutes-short", count = (seconds / 60)),
        _ => text::clock(u64::from(seconds) * 1000),
    }
}

/// "5 minutes", or "No clock" for 0.
pub(crate) fn duration(seconds: u32) -> String {
    match seconds {
        0 => t!("no-clock"),
        _ if seconds.is_multiple_of(60) => t!("minutes", count = (seconds / 60)),
        _ => t!("seconds", count = seconds),
    }
}

/// The main facts of a set of rules, such as "20×20 · 5 minutes".
pub(crate) fn rules(setup: &Setup) -> String {
    main_rules(setup).join(" · ")
}

/// The main facts, then every option that is not the usual one. Different rules always give different text.
pub(crate) fn rules_in_full(setup: &Setup) -> String {
    let mut facts = main_rules(setup);
    if let Some(options) = setup.options() {
        let usual = Options::CLASSIC;
        let differences = [
            options.connected.then(|| t!("rules-connected")),
            (options.tray_size != usual.tray_size).then(|| t!("rules-tray", count = options.tray_size)),
            (options.line_points != usual.line_points).then(|| t!("rules-line", count = options.line_points)),
            (options.cell_points != usual.cell_points).then(|| t!("rules-cell", count = options.cell_points)),
            (options.rotate_cost != usual.rotate_cost).then(|| t!("rules-rotate", count = options.rotate_cost)),
            (options.swap_cost != usual.swap_cost).then(|| t!("rules-swap", count = options.swap_cost)),
        ];
        facts.extend(differences.into_iter().flatten());
    }
    if let GameRules::Falling(rules) = setup.rules
        && rules.start_level != falling::Rules::default().start_level
    {
        facts.push(t!("rules-level", level = rules.start_level));
    }
    facts.join(" · ")
}

fn main_rules(setup: &Setup) -> Vec<String> {
    match setup.level_id() {
        Some(LevelId::Journey(number @ ..=LAST_LESSON)) => {
            return vec![t!("tutorial-step", number = number, last = LAST_LESSON)];
        }
        Some(LevelId::Journey(number)) => return vec![chapter(Chapter::of(number))],
        Some(LevelId::Day(date)) => return vec![difficulty(date.weekday())],
        None if setup.occasion.is_rated() => return vec![t!("rated-try")],
        None if setup.occasion.is_pass_or_miss() => return vec![t!("unrated")],
        None => {}
    }
    match setup.rules {
        GameRules::Puzzle(rules) if rules.is_duel() => vec![t!("duel-turns-each", count = (rules.duel_turns / 2))],
        // The size goes without saying where the mode decides it.
        GameRules::Puzzle(rules) if setup.options().is_none() => vec![duration(rules.duration_seconds)],
        GameRules::Puzzle(rules) => vec![format!("{0}×{0}", rules.board_size), duration(rules.duration_seconds)],
        GameRules::Falling(rules) => vec![format!("{}×{}", rules.width, rules.height), goal(rules.goal)],
    }
}

pub(crate) fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Puzzle(puzzle::Refusal::NoSuchSlot) => t!("refusal-no-such-slot"),
        Refusal::Puzzle(puzzle::Refusal::EmptySlot) => t!("refusal-empty-slot"),
        Refusal::Puzzle(puzzle::Refusal::OffBoard) => t!("refusal-off-board"),
        Refusal::Puzzle(puzzle::Refusal::Overlap) => t!("refusal-overlap"),
        Refusal::Puzzle(puzzle::Refusal::NoRotation) => t!("refusal-no-rotation"),
        Refusal::Puzzle(puzzle::Refusal::Symmetric) => t!("refusal-symmetric"),
        Refusal::Puzzle(puzzle::Refusal::NoSwap) => t!("refusal-no-swap"),
        Refusal::Puzzle(puzzle::Refusal::ListEmpty) => t!("refusal-list-empty"),
        Refusal::Puzzle(puzzle::Refusal::SwappedAlready) => t!("refusal-swapped-already"),
        Refusal::Falling(falling::Refusal::Blocked) => t!("refusal-blocked"),
        Refusal::Falling(falling::Refusal::HoldUsed) => t!("refusal-hold-used"),
        Refusal::Falling(falling::Refusal::Over) => t!("refusal-over"),
        Refusal::Ended => t!("refusal-ended"),
        Refusal::WrongMode => t!("refusal-wrong-mode"),
        Refusal::NothingToUndo => t!("refusal-nothing-to-undo"),
        Refusal::NothingToRedo => t!("refusal-nothing-to-redo"),
    }
}

pub(crate) fn code_error(error: CodeError) -> String {
    match error {
        CodeError::Mistyped => t!("code-mistyped"),
        CodeError::Newer => t!("code-newer"),
        CodeError::TooLong => t!("code-too-long", limit = code::MAX_CHARS),
        CodeError::Several => t!("code-several"),
        CodeError::Level(BadLevel::Unsound) => t!("code-level-unsound"),
        CodeError::Level(BadLevel::Oversized) => {
            t!("code-level-oversized", side = packing::LONGEST_SIDE, pieces = packing::MOST_PIECES)
        }
    }
}

/// Names the lines as a player counts them, from 1: "row 3 and column 7".
pub(crate) fn lines(lines: Lines) -> String {
    listed(names_of(lines))
}

/// The same for lines of which any one is meant: "row 3 or column 7".
pub(crate) fn any_of(lines: Lines) -> String {
    let mut names = names_of(lines);
    match names.pop() {
        Some(last) if !names.is_empty() => t!("either", others = names.join(", "), last = last),
        only => only.unwrap_or_default(),
    }
}

fn names_of(lines: Lines) -> Vec<String> {
    let rows = lines.row_numbers().map(|index| t!("row", number = (index + 1)));
    let columns = lines.col_numbers().map(|index| t!("column", number = (index + 1)));
    let boxes = lines.box_numbers().map(|index| t!("box", number = (index + 1)));
    rows.chain(columns).chain(boxes).collect()
}

/// What a lock of a falling piece is called, most important first.
pub(crate) fn award(award: &Award) -> Vec<String> {
    let clear = (award.spin != Spin::None || award.rows > 0).then(|| clear(award.spin, award.rows));
    let extras = [
        award.back_to_back.then(|| t!("award-back-to-back")),
        (award.combo > 0).then(|| t!("award-combo", count = award.combo)),
        award.perfect.then(|| t!("award-perfect")),
    ];
    clear.into_iter().chain(extras.into_iter().flatten()).collect()
}

/// "Quad" or "T-spin Double".
pub(crate) fn clear(spin: Spin, rows: u32) -> String {
    match spin {
        Spin::None => t!("award-plain", rows = rows),
        Spin::Mini => t!("award-mini-spin", rows = rows),
        Spin::Full => t!("award-spin", rows = rows),
    }
}

/// A time in a match under these rules. A race has its hundredths.
pub(crate) fn match_time(rules: GameRules, ms: u64) -> String {
    if rules.is_race() { fine_clock(ms) } else { text::clock(ms) }
}

pub(crate) fn time_played(summary: &Summary) -> String {
    match_time(summary.setup.rules, summary.played_ms)
}

pub(crate) fn end(end: End) -> String {
    match end {
        End::Time => t!("end-time"),
        End::Stuck => t!("end-stuck"),
        End::TopOut => t!("end-top-out"),
        End::Goal => t!("end-goal"),
        End::Limit => t!("end-limit"),
        End::Finished => t!("end-finished"),
        End::Missed => t!("end-missed"),
        End::Decided(ContestOutcome::Won) => t!("end-won"),
        End::Decided(ContestOutcome::Lost) => t!("end-lost"),
        End::Decided(ContestOutcome::Drawn) => t!("challenge-drawn"),
    }
}

/// What a match competes with: its score, or its time where that wins. Versus has only its length to show.
pub(crate) fn merit(summary: &Summary) -> String {
    if summary.setup.is_won_on_time() && summary.end == End::Goal {
        fine_clock(summary.played_ms)
    } else if summary.setup.occasion.is_pass_or_miss() {
        t!("missed")
    } else if summary.setup.is_versus() {
        time_played(summary)
    } else {
        number(summary.score)
    }
}

/// A change of score with its sign: "+20", "−5", "0".
pub(crate) fn signed(points: i64) -> String {
    if points > 0 { format!("+{}", number(points)) } else { number(points) }
}

/// Where the score came from; the values add up to it.
pub(crate) fn breakdown(game: &Game) -> Vec<(String, i64)> {
    match game {
        Game::Rush(_) => Vec::new(),
        Game::Falling(game) => falling_breakdown(game),
        Game::Versus(versus) => falling_breakdown(versus.own()),
        Game::Puzzle(game) => puzzle_breakdown(game),
        Game::Duel(duel) => puzzle_breakdown(duel.game_of(Seat::First)),
    }
}

fn falling_breakdown(game: &falling::Game) -> Vec<(String, i64)> {
    vec![(t!("from-clears"), game.score() - game.drop_points()), (t!("from-drops"), game.drop_points())]
}

fn puzzle_breakdown(game: &puzzle::Game) -> Vec<(String, i64)> {
    let tally = game.tally();
    let rules = game.position().rules;
    let parts = [
        Some((t!("from-lines"), tally.line_points)),
        (rules.cell_points > 0).then(|| (t!("from-cells"), tally.cell_points)),
        (rules.bonus == Bonus::Streak).then(|| (t!("from-streaks"), tally.streak_points)),
        (rules.bonus == Bonus::Combo).then(|| (t!("from-combos"), tally.streak_points)),
        (tally.empty_board_points > 0).then(|| (t!("from-empty-boards"), tally.empty_board_points)),
        rules.level.map(|_| (t!("from-unused"), tally.unused_points)),
        rules.rotate_cost.map(|_| (t!("spent-rotating"), -tally.rotate_spent)),
        rules.swap_cost.map(|_| (t!("spent-swapping"), -tally.swap_spent)),
    ];
    parts.into_iter().flatten().collect()
}

/// The one word that lists put beside a match.
pub(crate) fn note(note: Note) -> String {
    match note {
        Note::Best => t!("note-best"),
        Note::Unranked(Unranked::Assisted) => t!("note-assisted"),
        Note::Unranked(Unranked::Headless) => t!("note-headless"),
        Note::Unranked(Unranked::Practice) => t!("note-practice"),
        Note::Unranked(Unranked::Repeat) => t!("note-repeat"),
        Note::Unranked(Unranked::TwoPeople) => t!("duel-two-people"),
    }
}

pub(crate) fn unranked(reason: Unranked) -> String {
    match reason {
        Unranked::Assisted => t!("unranked-assisted"),
        Unranked::Headless => t!("unranked-headless"),
        Unranked::Practice => t!("unranked-practice"),
        Unranked::Repeat => t!("unranked-repeat"),
        Unranked::TwoPeople => t!("unranked-two-people"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_mode_has_a_title_and_a_pitch_of_its_own() {
        for words in [mode, pitch] {
            assert_eq!(Mode::ALL.map(words).into_iter().collect::<HashSet<_>>().len(), Mode::ALL.len());
        }
    }

    #[test]
    fn rules_are_put_in_a_players_words_with_proper_plurals() {
        let options = Options { duration_seconds: 60, line_points: 2500, cell_points: 1, ..Options::default() };
        assert_eq!(
            rules_in_full(&Setup::standard(options, 1)),
            "20×20 · 1 minute · 2,500 points a line · 1 point a cell"
        );
        assert_eq!(title(&Setup::standard(options.warm_up(), 1)), "Warm-up");
    }

    #[test]
    fn awards_are_named() {
        let spin = Award { rows: 2, spin: Spin::Full, back_to_back: true, combo: 2, perfect: false, points: 0 };
        assert_eq!(award(&spin), ["T-spin Double", "Back-to-back", "Combo 2"]);
        let quad = Award { rows: 4, spin: Spin::None, back_to_back: false, combo: 0, perfect: true, points: 0 };
        assert_eq!(award(&quad), ["Quad", "Perfect clear"]);
    }
}
