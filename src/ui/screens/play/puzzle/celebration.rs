//! The sound, words and animation of a piece that has landed. They grow with the move.

use egui::{Vec2, vec2};

use super::Scene;
use super::status::Message;
use crate::cell::Cell;
use crate::puzzle::{Bonus, Game, Lines, Outcome};
use crate::ui::widgets::effects::{Burst, Callout, Effect};
use crate::ui::widgets::{Grid, board};
use crate::ui::{Cue, Tier};
use crate::words::{self, Phrase, t};

/// A grid with cells of one point, so that rectangles on it are measured in cells.
const UNIT_GRID: Grid = Grid { origin: egui::Pos2::ZERO, pitch: 1.0, line: 0.0 };

const TIER_WITH_CONFETTI: u8 = 3;

/// Returns what to say under the board.
pub(super) fn celebrate(
    scene: &mut Scene<'_, '_>,
    before: &Game,
    slot: u8,
    at: Cell,
    outcome: Outcome,
) -> Option<Message> {
    let piece = before.position().piece(slot).ok()?;
    let Outcome { cleared, points, .. } = outcome;
    let staying = piece.cells().map(|cell| at + cell).filter(|&cell| !cleared.contains(cell));
    scene.effects.add(Effect::Flash(staying.collect()));
    let after = scene.position();
    let has_combos = after.rules.bonus == Bonus::Combo;
    if cleared.count() == 0 {
        scene.cx.sound(Cue::Place);
        let length = before.position().streak.length;
        return (has_combos && length > 1 && after.streak.length == 0).then_some(Message::ComboOver(length));
    }

    let look = scene.cx.look;
    let side = after.board.size();
    let board = Vec2::splat(side as f32);
    let origin = Grid::offset_of(at) + vec2(piece.width() as f32, piece.height() as f32) / 2.0;
    let in_its_colour = |cell: Cell| (cell, look.piece_tint(before.filled_by(cell).unwrap_or(piece.family())));
    scene.effects.add(Effect::Burst(Burst {
        cells: Cell::all(side, side).filter(|&cell| cleared.contains(cell)).map(in_its_colour).collect(),
        lines: board::line_rects(UNIT_GRID, side, cleared).collect(),
        origin,
        tint: look.piece_tint(piece.family()),
        width: board.x,
    }));
    let to = scene.grid.locate(scene.counter);
    for (after, from) in before.gems().cells().filter(|&gem| cleared.contains(gem)).enumerate() {
        scene.effects.add(Effect::Gem { from, to, after });
    }
    let tier = Tier::of(&after);
    scene.cx.sound(Cue::Clear { lines: cleared.count(), streak: after.streak.length, tier });
    let is_new_tier = tier > Tier::of(before.position());
    if is_new_tier && tier.number() >= TIER_WITH_CONFETTI {
        scene.effects.add(Effect::Confetti(board));
    }

    let length = after.streak.length;
    let streak = if has_combos { t!("combo", count = length) } else { t!("streak", count = length) };
    let is_streak = length > 1 && after.rules.level.is_none();
    let mut names = tier.cheer().filter(|_| is_new_tier).into_iter().chain(name_of(cleared));
    let headline = names.next();
    let remarks = names.chain(is_streak.then_some(streak)).collect();
    let weight = cleared.count() + u32::from(is_streak);
    scene.effects.add(Effect::Callout(Callout {
        headline,
        tier,
        remarks,
        points: Some(points),
        weight,
        at: origin,
        board,
    }));
    // A level that ends here has a celebration of its own.
    if after.board.is_empty() && !scene.game().is_solved() {
        scene.cx.sound(Cue::Fanfare);
        scene.effects.add(Effect::Confetti(board));
        scene.effects.add_headline(Callout::alone(t!("board-cleared"), board));
    }

    let is_empty = after.board.is_empty();
    let name =
        move || if is_empty { t!("board-cleared") } else { name_of(cleared).unwrap_or_else(|| t!("line-cleared")) };
    Some(Message::Clear {
        shown: Phrase::new(move || t!("clear-shown", name = name(), points = words::signed(points))),
        spoken: Phrase::new(move || t!("clear-spoken", lines = words::lines(cleared), points = words::signed(points))),
    })
}

/// A single line has no name.
fn name_of(cleared: Lines) -> Option<String> {
    let is_crossing = cleared.rows != 0 && cleared.cols != 0;
    match cleared.count() {
        0 | 1 => None,
        count if is_crossing => Some(t!("clear-crossing", count = count)),
        count => Some(t!("clear-lines", count = count)),
    }
}
