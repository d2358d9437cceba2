//! The buttons that sell a rotation and a swap.

use egui::{Align2, Context, Rect, Role, Sense, Ui, Vec2, vec2};

use crate::play::Setup;
use crate::puzzle::{Game, Move, Position, Rules};
use crate::ui::look::{Look, size};
use crate::ui::pointers::{self, Device};
use crate::ui::screens::play::level::Taught;
use crate::ui::widgets::{self, Button, Icon, piece};
use crate::words::{self, t};

/// What two buttons take, side by side or one above the other.
pub(super) const PAIR: f32 = 2.0 * size::TARGET + size::TIGHT;
/// A button at least this wide has its name beside its price.
const NARROWEST_NAMED: f32 = 84.0;
const TURN_PREVIEW: f32 = 70.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PriceLayout {
    NothingForSale,
    AtEachSlot,
    /// One pair, for the piece in hand. Good play in `standard` seldom needs it, so on a phone the board gets the room.
    Shared,
}

impl PriceLayout {
    pub(super) fn of(ctx: &Context, rules: Rules) -> Self {
        match rules.swap_cost {
            None => Self::NothingForSale,
            Some(_) if rules.level.is_none() && !rules.is_duel() && size::is_small(ctx.content_rect().size()) => {
                Self::Shared
            }
            Some(_) => Self::AtEachSlot,
        }
    }

    /// The height that the buttons take under a slot of this width.
    pub(super) fn height_beneath(self, slot_width: f32) -> f32 {
        match self {
            Self::NothingForSale | Self::Shared => 0.0,
            Self::AtEachSlot if slot_width >= PAIR => size::TARGET + size::TIGHT,
            Self::AtEachSlot => PAIR + size::TIGHT,
        }
    }
}

pub(super) enum PricePress {
    Buy(Move),
    WithNoPiece,
}

#[derive(Clone, Copy)]
pub(super) struct PriceButtons {
    pub rotate: Rect,
    pub swap: Rect,
}

/// The piece that a pair of buttons is for, and where it lies in the tray.
#[derive(Clone, Copy)]
pub(super) struct ForSlot {
    pub number: u8,
    pub rect: Rect,
}

impl PriceButtons {
    pub(super) fn filling(area: Rect) -> Self {
        let (half, gap) =
            if area.height() >= PAIR { (vec2(1.0, 0.5), Vec2::DOWN) } else { (vec2(0.5, 1.0), Vec2::RIGHT) };
        let each = area.size() * half - gap * size::TIGHT / 2.0;
        Self { rotate: Rect::from_min_size(area.min, each), swap: Rect::from_min_size(area.max - each, each) }
    }

    pub(super) fn show(
        self,
        ui: &mut Ui,
        look: Look,
        setup: &Setup,
        game: &Game,
        slot: Option<ForSlot>,
    ) -> Option<PricePress> {
        if !setup.has_points() {
            return self.show_free_rotation(ui, game.position(), slot?);
        }
        let position = game.position();
        let rotate_cost = position.rules.rotate_cost.filter(|_| Taught::Rotating.is_known_in(setup))?;
        let [rotate_price, swap_price] = [price(rotate_cost), price(position.rules.swap_cost?)];
        let [rotate_for, swap_for] =
            [t!("rotate-for", price = rotate_price.as_str()), t!("swap-for", price = swap_price.as_str())];
        let [rotate_name, swap_name] = match slot {
            Some(ForSlot { number, .. }) => [
                t!("rotate-name", piece = (number + 1), price = rotate_price.as_str()),
                t!("swap-name", piece = (number + 1), price = swap_price.as_str()),
            ],
            None => [rotate_for.clone(), swap_for.clone()],
        };
        let is_named = self.rotate.width() >= NARROWEST_NAMED;
        let [rotate_label, swap_label] = if is_named { [rotate_for, swap_for] } else { [rotate_price, swap_price] };

        let can_turn = slot.is_none_or(|slot| !position.is_idle_turn(slot.number));
        let rotate = Button::new(rotate_label).name(rotate_name).icon(Icon::Rotate).enabled(can_turn);
        let rotate = rotate.respond_at(ui, self.rotate).on_disabled_hover_text(t!("every-turn-the-same"));
        let is_considered = match pointers::device(ui) {
            Device::Mouse => rotate.hovered(),
            Device::Keyboard => rotate.has_focus(),
            Device::Finger => false,
        };
        if let Some(slot) = slot.filter(|_| can_turn && is_considered) {
            let popup =
                egui::Popup::from_response(&rotate).kind(egui::PopupKind::Tooltip).align(egui::RectAlign::TOP_END);
            // The preview stands clear of the slot, so that it can be compared with the piece there.
            let popup = popup.anchor(slot.rect.union(self.rotate)).gap(size::TIGHT).sense(Sense::hover());
            popup.show(|ui| preview_turns(ui, look, position, slot.number, rotate_cost));
        }

        let can_swap = game.level().is_none() || !game.upcoming().is_empty();
        let swap = Button::new(swap_label).name(swap_name).icon(Icon::Swap).tip(t!("swap-tip")).enabled(can_swap);
        let is_swapped = Taught::Swapping.is_known_in(setup) && swap.show_at(ui, self.swap);
        let made = match (rotate.clicked(), is_swapped) {
            (true, _) => Move::Rotate,
            (_, true) => Move::Swap,
            _ => return None,
        };
        Some(slot.map_or(PricePress::WithNoPiece, |slot| PricePress::Buy(made(slot.number))))
    }

    /// Where there are no points, Rotate has no price, and takes Swap's place too.
    fn show_free_rotation(self, ui: &mut Ui, position: &Position, slot: ForSlot) -> Option<PricePress> {
        let rotate = Button::new(t!("rotate")).name(t!("rotate-piece", piece = (slot.number + 1))).icon(Icon::Rotate);
        let is_pressed = rotate.enabled(!position.is_idle_turn(slot.number)).show_at(ui, self.rotate.union(self.swap));
        is_pressed.then_some(PricePress::Buy(Move::Rotate(slot.number)))
    }
}

fn price(cost: u16) -> String {
    if cost == 0 { t!("free") } else { words::signed(-i64::from(cost)) }
}

/// The piece after one, two and three turns, with what each would cost.
fn preview_turns(ui: &mut Ui, look: Look, position: &Position, slot: u8, cost: u16) {
    ui.horizontal(|ui| {
        let mut turned = *position;
        for turns in 1..=3u8 {
            let piece = &mut turned.slots[usize::from(slot)];
            *piece = piece.map(|piece| piece.rotated());
            let caption = t!("turns-for", turns = turns, price = words::signed(-i64::from(cost) * i64::from(turns)));
            let (rect, response) =
                ui.allocate_exact_size(vec2(TURN_PREVIEW, TURN_PREVIEW + size::TITLE), Sense::hover());
            widgets::describe(&response, Role::Image, &caption);
            let (picture, beneath) = rect.split_top_bottom_at_y(rect.top() + TURN_PREVIEW);
            piece::paint_slot(ui.painter(), look, picture, &turned, slot, None);
            let font = size::regular(size::SMALL);
            widgets::fitted_line(ui.painter(), beneath, Align2::CENTER_CENTER, &caption, font, look.theme.text);
        }
    });
}
