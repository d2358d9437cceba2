//! The tray beside the board: a well for each piece, its rotate and swap buttons, and the tools under them.

use egui::{Align2, CursorIcon, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::play::{Action, Match};
use crate::puzzle::{Move, Piece, Position};
use crate::ui::skin::Look;
use crate::ui::theme::{CONTROL_HEIGHT, GAP, RADIUS, SMALL, Theme, board as colours};
use crate::ui::widgets::{self, Button, Icon, board, cut_bottom, cut_left, cut_top, labels, shares};

/// Where the tray's parts lie.
pub(super) struct Tray {
    /// Each slot's well, and the room for its buttons.
    slots: Vec<(Rect, Rect)>,
    tools: Rect,
}

impl Tray {
    pub(super) fn lay_out(mut side: Rect, position: &Position) -> Self {
        let tools = cut_bottom(&mut side, CONTROL_HEIGHT);
        let height = shares(side.height(), position.tray().len()).min(200.0);
        let well_width = if position.rules.swap_cost.is_some() { (height + GAP).min(136.0) } else { side.width() };
        let slot = |_| {
            let mut row = cut_top(&mut side, height);
            (cut_left(&mut row, well_width), row)
        };
        Self { slots: position.tray().iter().map(slot).collect(), tools }
    }

    pub(super) fn well(&self, slot: u8) -> Rect {
        self.slots[usize::from(slot)].0
    }

    pub(super) fn slot_at(&self, point: egui::Pos2) -> Option<u8> {
        self.slots.iter().position(|(well, _)| well.contains(point)).map(|slot| slot as u8)
    }

    /// Draws the slots. Returns the rotation or swap that a button asks for.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        look: Look,
        position: &Position,
        held: Option<u8>,
        hinted: Option<u8>,
    ) -> Option<Action> {
        let mut action = None;
        for (slot, &(well, buttons)) in (0..).zip(&self.slots) {
            let response = ui.interact(well, ui.make_persistent_id(("well", slot)), Sense::hover());
            widgets::describe(&response, Role::Image, &board::slot_name(position, slot));
            board::paint_slot(ui.painter(), look, well, position, slot, held == Some(slot));
            ui.painter().text(
                well.min + vec2(7.0, 4.0),
                Align2::LEFT_TOP,
                slot + 1,
                FontId::proportional(SMALL),
                colours::PLAIN,
            );
            let Ok(piece) = position.piece(slot) else { continue };
            if let Some(colour) =
                [(held, Theme::of(ui).highlight), (hinted, Theme::of(ui).good)].iter().find(|mark| mark.0 == Some(slot))
            {
                ui.painter().rect_stroke(well, RADIUS, Stroke::new(2.5, colour.1), StrokeKind::Middle);
            }
            if held.is_none() {
                response.on_hover_cursor(CursorIcon::Grab);
            }
            action = action.or(slot_buttons(ui, look, buttons, position, slot, piece).map(Action::Puzzle));
        }
        action
    }

    /// Draws undo, redo and hint. Returns the one pressed.
    pub(super) fn show_tools(&self, ui: &mut Ui, played: &Match) -> Option<Action> {
        let (mut rest, mut pressed) = (self.tools, None);
        for (label, icon, keys, enabled, action) in [
            ("Undo", Icon::Undo, "Ctrl+Z", !played.standing_moves().is_empty(), Action::Undo),
            ("Redo", Icon::Redo, "Ctrl+Shift+Z", played.can_redo(), Action::Redo),
            ("Hint", Icon::Hint, "H", true, Action::Hint),
        ] {
            let rect = cut_left(&mut rest, shares(self.tools.width(), 3));
            pressed = pressed.or(Button::new(label)
                .icon(icon)
                .tip(keys)
                .enabled(enabled)
                .at(ui, rect)
                .clicked()
                .then_some(action));
        }
        pressed
    }
}

fn slot_buttons(ui: &mut Ui, look: Look, area: Rect, position: &Position, slot: u8, piece: Piece) -> Option<Move> {
    let (rotate_cost, swap_cost) = (position.rules.rotate_cost?, position.rules.swap_cost?);
    let height = shares(area.height(), 2).min(42.0);
    let mut rest = Rect::from_center_size(area.center(), vec2(area.width(), 2.0 * height + GAP));
    let texts = |verb: &str, cost: u16| {
        let price = if cost == 0 { "free".into() } else { labels::signed(-i64::from(cost)) };
        (format!("{verb} {price}"), format!("{verb} piece {}, {price}", slot + 1))
    };

    let (label, name) = texts("Rotate", rotate_cost);
    let button = Button::new(&label).name(&name).icon(Icon::Rotate).enabled(piece.turning_changes_shape());
    let rotate =
        button.at(ui, cut_top(&mut rest, height)).on_disabled_hover_text("Every turn of this piece is the same shape.");
    if rotate.enabled() && (rotate.hovered() || rotate.has_focus()) {
        let popup =
            egui::Popup::from_response(&rotate).kind(egui::PopupKind::Tooltip).align(egui::RectAlign::TOP_END).gap(6.0);
        popup.sense(Sense::hover()).show(|ui| preview_turns(ui, look, position, piece, rotate_cost));
    }
    let (label, name) = texts("Swap", swap_cost);
    let swap = Button::new(&label).name(&name).icon(Icon::Swap).tip("A fresh piece for this slot (S)").at(ui, rest);
    rotate.clicked().then_some(Move::Rotate(slot)).or(swap.clicked().then_some(Move::Swap(slot)))
}

/// The piece after one, two and three turns, with what each would cost.
fn preview_turns(ui: &mut Ui, look: Look, position: &Position, piece: Piece, cost: u16) {
    ui.horizontal(|ui| {
        for turns in 1..=3 {
            let (mut rect, response) = ui.allocate_exact_size(vec2(70.0, 92.0), Sense::hover());
            let caption = format!("{turns}×  {}", labels::signed(-i64::from(cost) * i64::from(turns)));
            widgets::describe(&response, Role::Image, &format!("Turned {caption}"));
            let mut turned = *position;
            turned.slots[0] = Some(piece.turned(turns));
            board::paint_slot(ui.painter(), look, Rect::from_min_size(rect.min, Vec2::splat(70.0)), &turned, 0, false);
            cut_top(&mut rect, 66.0);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                caption,
                FontId::proportional(SMALL),
                Theme::of(ui).text,
            );
        }
    });
}
