//! Results, rules and controls in the player's words.

use crate::coach::Hint;
use crate::falling::Goal;
use crate::play::bindings::Bindings as Keys;
use crate::play::{End, Family, Game, Summary};
use crate::puzzle::{self};
use crate::text::{self, grouped};

/// What a match competes with: its score, or in a race its time.
pub(crate) fn merit(summary: &Summary) -> String {
    if summary.setup.rules.is_race() && summary.end == End::Goal {
        text::fine_clock(summary.played_ms)
    } else {
        grouped(summary.score)
    }
}

pub(crate) fn end(end: End) -> &'static str {
    match end {
        End::Time => "Time is up",
        End::Stuck => "No room left",
        End::TopOut => "Topped out",
        End::Goal => "Goal reached",
        End::Limit => "Limit reached",
        End::Finished => "Match finished",
    }
}

pub(crate) fn goal(goal: Goal) -> &'static str {
    match goal {
        Goal::Endless => "Endless",
        Goal::FortyLines => "40 lines",
        Goal::TwoMinutes => "2 minutes",
    }
}

/// The main facts of a set of rules, in a few words.
pub(crate) fn rules(rules: Family) -> String {
    match rules {
        Family::Puzzle(variant) if variant.swap_cost.is_none() => {
            format!("{0}×{0}, no clock", variant.board_size)
        }
        Family::Puzzle(options) => {
            let clock = rules.duration_ms().map_or("no clock".into(), text::clock);
            format!(
                "{0}×{0}, {clock}{1}",
                options.board_size,
                if options.deck == puzzle::Deck::Connected { ", connected" } else { "" }
            )
        }
        Family::Falling(rules) => format!("{}×{}, {}", rules.width, rules.height, goal(rules.goal).to_lowercase()),
    }
}

/// A change of score with its sign: "+20", "−5", "0".
pub(crate) fn signed(points: i64) -> String {
    if points > 0 { format!("+{}", grouped(points)) } else { grouped(points) }
}

/// Where the score came from; the values add up to it.
pub(crate) fn breakdown(game: &Game) -> Vec<(&'static str, String)> {
    let parts = match game {
        Game::Falling(game) => {
            vec![("Points from clears", game.score() - game.drop_points()), ("Points from drops", game.drop_points())]
        }
        Game::Puzzle(game) => {
            let (tally, rules) = (game.tally(), game.position().rules);
            let parts = [
                (true, "Points from lines", tally.line_points),
                (rules.cell_points > 0, "Points from cells", tally.cell_points),
                (rules.streak_points > 0, "Points from streaks", tally.streak_points),
                (rules.rotate_cost.is_some(), "Spent on rotations", -tally.rotate_spent),
                (rules.swap_cost.is_some(), "Spent on swaps", -tally.swap_spent),
            ];
            parts.into_iter().filter(|part| part.0).map(|(_, name, points)| (name, points)).collect()
        }
    };
    parts.into_iter().map(|(name, points)| (name, signed(points))).collect()
}

/// Each thing that can be done in a puzzle, and how.
pub(crate) fn puzzle_controls(rules: puzzle::Rules) -> Vec<(&'static str, String)> {
    let pick = if rules.tray_size == 1 {
        "Drag, click or 1".into()
    } else {
        format!("Drag, click or 1 to {}", rules.tray_size)
    };
    let controls = [
        (true, "Pick a piece", pick.as_str()),
        (true, "Move it", "Mouse or arrows (Shift: 4 cells)"),
        (true, "Place it", "Let go, click, Enter or Space"),
        (true, "Put it back", "Escape"),
        (rules.rotate_cost.is_some(), "Rotate", "Right-click or R"),
        (rules.swap_cost.is_some(), "Swap", "S"),
        (true, "Undo, redo", "Ctrl+Z, Ctrl+Shift+Z"),
        (true, "Hint", "H"),
        (true, "Pause", "P or Escape"),
    ];
    controls.into_iter().filter(|control| control.0).map(|(_, name, keys)| (name, keys.into())).collect()
}

/// The controls of any game.
pub(crate) fn controls(game: &Game, keys: &Keys) -> Vec<(&'static str, String)> {
    game.puzzle()
        .map_or_else(|| crate::ui::legacy::listing(keys).collect(), |game| puzzle_controls(game.position().rules))
}

/// A hint in words; the place is shown on the board.
pub(crate) fn hint(hint: Hint) -> String {
    let piece = hint.slot + 1;
    match (hint.place, hint.turns) {
        (None, _) => format!("Swap piece {piece}."),
        (Some(_), 0) => format!("Place piece {piece} on the outline."),
        (Some(_), turns) => {
            let times = ["once", "twice", "three times"][usize::from(turns - 1) % 3];
            format!("Rotate piece {piece} {times}, then place it on the outline.")
        }
    }
}
