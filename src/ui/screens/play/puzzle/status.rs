//! The puzzle in words: the line by the tray, the streak, and what a screen reader hears of the board itself.

use egui::{Align2, Color32, Rect, Role, Ui, vec2};

use super::hand::{Grip, Hand};
use super::{Scene, duel};
use crate::cell::Cell;
use crate::coach::Hint;
use crate::play::bests::Unranked;
use crate::puzzle::{Bonus, Lines, Position, UNUSED_PIECE_POINTS};
use crate::ui::Tier;
use crate::ui::look::size;
use crate::ui::widgets::{self, centred, cut_right, gauges, piece};
use crate::words::{self, Phrase, t};

const STREAK_CHIP: egui::Vec2 = vec2(104.0, 30.0);

pub(super) enum Message {
    Refusal(Phrase),
    Snug,
    /// A combo of this length has just run out.
    ComboOver(u32),
    /// `spoken` names the cleared lines for a screen reader; `shown` need not, since they are visible.
    Clear {
        shown: Phrase,
        spoken: Phrase,
    },
}

/// What the line may have to say, besides the last action's [`Message`].
pub(super) struct StatusLine {
    pub hint: Option<Hint>,
    pub is_piece_chosen: bool,
    pub has_line_tip: bool,
    /// The goal of a level is provably out of reach.
    pub is_lost: bool,
    pub unranked: Option<Unranked>,
    /// In a duel, the lines that the held piece would hand over.
    pub warning: Option<Lines>,
}

impl StatusLine {
    pub(super) fn show(&self, ui: &mut Ui, scene: &Scene<'_, '_>) {
        let mut rect = scene.tray.status;
        let position = scene.position();
        let has_streak = match position.rules.bonus {
            _ if position.rules.level.is_some() || position.rules.is_duel() => false,
            // A streak of one matters only where the next clear would earn a bonus for it.
            Bonus::None | Bonus::Lines => position.streak.length > 1,
            Bonus::Streak => position.streak.length > 0,
            // The bar shows the combo.
            Bonus::Combo => false,
        };
        // On a phone, a whole sentence has no room beside the chip.
        let has_much_to_say =
            self.hint.is_some() || position.nothing_fits() || matches!(*scene.message, Some(Message::Refusal(_)));
        if has_streak && !has_much_to_say {
            show_streak(ui, scene, centred(cut_right(&mut rect, STREAK_CHIP.x), STREAK_CHIP), &position);
        }
        let Some((text, colour)) = self.most_pressing(scene) else { return };
        let (font, spoken) = match &*scene.message {
            Some(Message::Clear { shown, spoken }) if shown.text() == text => (size::bold(size::BODY), spoken.text()),
            _ if lesson(scene).is_some() => (size::bold(size::BODY), text.clone()),
            _ => (size::regular(size::SMALL), text.clone()),
        };
        widgets::announce(&widgets::describe_area(ui, rect, Role::Label, &spoken));
        widgets::fitted_text(ui.painter(), rect, Align2::LEFT_CENTER, &text, font, colour);
    }

    fn most_pressing(&self, scene: &Scene<'_, '_>) -> Option<(String, Color32)> {
        if let Some(duel) = scene.duel() {
            return Some(duel::status(scene, self, duel));
        }
        let theme = scene.cx.look.theme;
        let position = scene.position();
        let tally = scene.game().tally();
        let has_gauges = position.rules.deck.is_framed();
        let is_last_chance = position.rules.bonus == Bonus::Combo && position.streak.moves_left == 1;
        Some(match (self.hint, &*scene.message, self.unranked) {
            (Some(hint), ..) => (words::hint(hint), theme.good),
            (_, Some(Message::Refusal(why)), _) if position.rules.level.is_some() => (why.text(), theme.danger),
            _ if position.rules.level.is_some() => (level_advice(scene, self)?, theme.text),
            _ if position.nothing_fits() && position.rules.swap_cost.is_some() => (t!("nothing-fits"), theme.danger),
            (_, Some(Message::Refusal(why)), _) => (why.text(), theme.danger),
            _ if self.is_piece_chosen => (t!("piece-chosen"), theme.text),
            _ if self.has_line_tip => (t!("line-tip"), theme.text),
            (_, Some(Message::Snug), _) => (t!("snug"), theme.highlight),
            (_, Some(Message::Clear { shown, .. }), _) => (shown.text(), theme.highlight),
            (_, Some(Message::ComboOver(length)), _) => (t!("combo-over", count = length), theme.muted),
            _ if is_last_chance => (t!("combo-last-chance"), theme.danger),
            (_, _, Some(reason)) if tally.pieces == 0 => (words::unranked(reason), theme.text),
            _ if tally.pieces == 0 && position.rules.boxes => (t!("first-move-boxes"), theme.muted),
            _ if tally.pieces == 0 && position.rules.fair_deal => (t!("first-move-fair"), theme.muted),
            _ if tally.pieces == 0 && scene.is_standard() => (t!("first-move-standard"), theme.muted),
            _ if tally.pieces == 0 => (t!("first-move"), theme.muted),
            // A drill starts from the middle of a match, whose count would be no news.
            _ if scene.current.log().is_empty() => return None,
            // A match with no clock counts its lines in the bar.
            _ if tally.lines > 0 && (position.rules.duration_seconds > 0 || position.rules.bonus == Bonus::Combo) => {
                (t!("lines-so-far", count = tally.lines), theme.muted)
            }
            _ if has_gauges && gauges::has_any_count(&position.board) => (t!("gauges-explained"), theme.muted),
            _ => return None,
        })
    }
}

/// The cursor's cell, the piece, whether it fits and what it would clear. Rows and columns count from 1.
pub(super) fn board_name(position: &Position, hand: Option<Hand>, cursor: Option<Cell>) -> String {
    let held = hand.and_then(|hand| Some((hand, position.piece(hand.slot).ok()?)));
    let Some((hand, held)) = held else { return t!("board-idle") };
    let piece = piece::slot_name(position, hand.slot);
    let Some(at) = (if hand.grip == Grip::Keys { cursor } else { hand.shown }) else {
        return t!("board-nowhere", piece = piece);
    };
    let corner = at + held.margin();
    let [row, column] = [corner.row + 1, corner.col + 1];
    if !position.board.fits(held, at) {
        return t!("board-misfit", row = row, column = column, piece = piece);
    }
    match position.would_clear(held, at) {
        lines if lines.count() == 0 => t!("board-fit", row = row, column = column, piece = piece),
        lines => t!("board-clears", row = row, column = column, lines = words::lines(lines), piece = piece),
    }
}

fn lesson(scene: &Scene<'_, '_>) -> Option<String> {
    words::lesson(scene.current.setup().level_id()?)
}

/// A level's lesson if it has one, and otherwise what is most worth knowing now.
fn level_advice(scene: &Scene<'_, '_>, line: &StatusLine) -> Option<String> {
    let game = scene.game();
    let level = game.level()?;
    Some(match lesson(scene) {
        _ if line.is_lost => scene.current.setup().level_id()?.is_lesson().then(|| t!("tutorial-astray"))?,
        Some(lesson) => lesson,
        None if scene.current.setup().occasion.puzzle_rating().is_none() && !scene.current.setup().has_points() => {
            words::task(level.goal)
        }
        None if !scene.current.setup().has_points() && game.tally().pieces > 0 => t!("rated-advice"),
        None if game.position().nothing_fits() && scene.current.setup().has_points() => t!("level-nothing-fits"),
        None if game.tally().pieces == 0 => words::task(level.goal),
        None => t!("unused-pieces-pay", points = UNUSED_PIECE_POINTS),
    })
}

fn show_streak(ui: &mut Ui, scene: &Scene<'_, '_>, chip: Rect, position: &Position) {
    let theme = scene.cx.look.theme;
    let streak = t!("streak", count = position.streak.length);
    let name = match position.rules.streak_bonus(position.streak.length, 1) {
        0 => streak.clone(),
        bonus => t!("streak-bonus", count = position.streak.length, bonus = bonus),
    };
    widgets::describe_area(ui, chip, Role::Label, &name).on_hover_text(&name);
    ui.painter().rect_filled(chip, chip.height() / 2.0, Tier::of(position).colour());
    let room = chip.shrink2(vec2(size::GAP, 0.0));
    widgets::fitted_line(ui.painter(), room, Align2::CENTER_CENTER, &streak, size::bold(size::BODY), theme.on_accent);
}
