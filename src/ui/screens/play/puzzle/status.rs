//! The puzzle in words: the line under the board, and what a screen reader hears of the board itself.

use egui::{Label, Rect, Ui};

use super::PuzzleView;
use super::hand::Grip;
use crate::puzzle::{Game, Position};
use crate::ui::theme::{BODY, Theme};
use crate::ui::widgets::{self, Button, Icon, board, labels, styled};

impl PuzzleView {
    /// Shows the most pressing thing that there is to say. Returns whether the player chose to finish.
    pub(super) fn show_status(&self, ui: &mut Ui, rect: Rect, game: &Game) -> bool {
        let (theme, position) = (Theme::of(ui), game.position());
        let mut row = widgets::row_from_right(ui, rect);
        let jammed = position.nothing_fits();
        let finish = jammed && Button::new("Finish match").size(112.0, 32.0).show(&mut row).clicked();
        if position.rules.streak_points > 0 && position.streak > 0 {
            let bonus = labels::signed(position.rules.streak_bonus(position.streak));
            row.label(styled(format!("Streak {}: next clear {bonus}", position.streak), BODY, theme.highlight));
        }
        let (icon, text, colour) = match (self.advice.hint, &self.message) {
            (Some(hint), _) => (Some(Icon::Hint), labels::hint(hint), theme.good),
            (None, _) if jammed => {
                (Some(Icon::Notice), "Nothing fits. Rotate or swap a piece, or finish.".into(), theme.danger)
            }
            (None, Some((text, true))) => (Some(Icon::Cross), text.clone(), theme.danger),
            (None, Some((text, false))) => (None, text.clone(), theme.text),
            (None, None) if game.tally().pieces == 0 => {
                (None, "Drag a piece onto the board. Fill a row or column to clear it.".into(), theme.muted)
            }
            (None, None) => return finish,
        };
        row.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            icon.into_iter().for_each(|icon| widgets::icon(ui, icon, 16.0, colour));
            widgets::announce(&ui.add(Label::new(styled(text, BODY, colour)).truncate()));
        });
        finish
    }

    /// The cursor's cell, the piece, whether it fits and what it would clear. Rows and columns count from 1.
    pub(super) fn board_name(&self, position: &Position) -> String {
        let held = self.hand.and_then(|hand| Some((hand, position.piece(hand.slot).ok()?)));
        let Some((hand, piece)) = held else { return "Board. Press a piece's number to pick it up.".into() };
        let name = board::slot_name(position, hand.slot);
        let Some((row, col)) = (if hand.grip == Grip::Keys { self.cursor } else { hand.shown }) else {
            return format!("Board. Not over a free place. {name}.");
        };
        let verdict = match position
            .board
            .fits(piece, crate::ui::old_words::cell(row, col))
            .then(|| position.would_clear(piece, crate::ui::old_words::cell(row, col)))
        {
            None => "does not fit".into(),
            Some(lines) if lines.count() == 0 => "fits".into(),
            Some(lines) => format!("fits and clears {}", crate::ui::old_words::lines(lines)),
        };
        let (top, left) = crate::ui::old_words::pair(piece.margin());
        format!("Board. Row {}, column {}: {verdict}. {name}.", row + top + 1, col + left + 1)
    }
}
