//! The sound, words and animation of a piece that has landed. They grow with the move.

use egui::Vec2;

use super::Scene;
use super::status::Message;
use crate::cell::Cell;
use crate::coach::technique;
use crate::puzzle::{Bonus, Game, Lines, Outcome};
use crate::ui::widgets::effects::{Burst, Callout, Effect};
use crate::ui::{Cue, Tier};
use crate::words::{self, Phrase, t};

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
    let after = scene.position();
    // In a Rush, the next puzzle may be on the board already.
    if after.rules == before.position().rules {
        scene.effects.add(Effect::Flash(staying.collect()));
    }
    let has_combos = after.rules.bonus == Bonus::Combo;
    let board_before = &before.position().board;
    if cleared.count() == 0 && scene.is_standard() && technique::is_snug(board_before, piece, at) {
        scene.cx.sound(Cue::Snug);
        scene.effects.add(Effect::Glint(technique::contacts(board_before, piece, at).collect()));
        return Some(Message::Snug);
    }
    if cleared.count() == 0 {
        scene.cx.sound(Cue::Place);
        let length = before.position().streak.length;
        return (has_combos && length > 1 && after.streak.length == 0).then_some(Message::ComboOver(length));
    }

    let board = Vec2::splat(after.board.size() as f32);
    let burst = Burst::of(scene.cx.look, before, piece, at, cleared);
    let origin = burst.origin;
    scene.effects.add(Effect::Burst(burst));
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
        points: Some(points).filter(|&points| points != 0 && !scene.current.setup().occasion.is_pass_or_miss()),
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
pub(super) fn name_of(cleared: Lines) -> Option<String> {
    let is_crossing = cleared.rows != 0 && cleared.cols != 0;
    match cleared.count() {
        0 | 1 => None,
        count if is_crossing => Some(t!("clear-crossing", count = count)),
        count => Some(t!("clear-lines", count = count)),
    }
}
