//! The tray: a slot for each piece with its rotate and swap buttons, and the tools.

use egui::{Align2, CursorIcon, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::play::{Action, Match, Setup};
use crate::puzzle::{Game, Move, Position, Rules};
use crate::ui::Command;
use crate::ui::look::{Look, size};
use crate::ui::pointers::{self, Device};
use crate::ui::screens::play::level::Taught;
use crate::ui::widgets::{
    self, Button, Head, Icon, Orientation, Stage, cut_bottom, cut_right, cut_top, piece, share, split_across,
    split_down,
};
use crate::words::{self, t};

const TOOLS: usize = 3;
const STATUS_HEIGHT: f32 = 32.0;
/// The heights of a level's row of upcoming pieces, and of that row and the status row when there is room.
const UPCOMING_HEIGHT: f32 = 34.0;
const ROOMY_ROW: f32 = 52.0;
const LESSON_HEIGHT: f32 = 40.0;
const ROOMY_PANEL: f32 = 480.0;
/// The least height of a slot under the board, and the most of one anywhere.
const LOWEST_SLOT: f32 = 80.0;
const HIGHEST_SLOT: f32 = 170.0;
/// What two buttons take, side by side or one above the other.
const PAIR: f32 = 2.0 * size::TARGET + size::TIGHT;
/// The width of the buttons beside a slot, which have room for their names.
const NAMED_BUTTON: f32 = 124.0;
const TURN_PREVIEW: f32 = 70.0;

/// What the tray needs when it is under the board, in a window this wide.
pub(crate) fn panel_height(rules: Rules, width: f32) -> f32 {
    let upcoming = if has_upcoming(rules) { UPCOMING_HEIGHT + size::GAP } else { 0.0 };
    upcoming + LOWEST_SLOT + buttons_beneath(rules, share(width, rules.tray_size.into())) + size::GAP + size::TARGET
}

/// The stage of a puzzle in play. A level has more rows, so it has no height for buttons one above the other.
pub(crate) fn stage(area: Rect, setup: Setup, rules: Rules) -> Stage {
    let lesson = setup.level_id().and_then(words::lesson).map_or(0.0, |_| LESSON_HEIGHT + size::GAP);
    let stage = Stage::new(area, 1.0, Head::Bar, panel_height(rules, area.width()) + lesson);
    let slots_in_a_row = widgets::span(PAIR, rules.tray_size.into());
    stage.with_column_of_at_least(if rules.level.is_some() { slots_in_a_row } else { 0.0 })
}

fn has_upcoming(rules: Rules) -> bool {
    rules.level.is_some_and(|level| level.pieces.len() > rules.tray_size.into())
}

/// The height that the buttons take under a slot of this width.
fn buttons_beneath(rules: Rules, slot_width: f32) -> f32 {
    match rules.swap_cost {
        None => 0.0,
        Some(_) if slot_width >= PAIR => size::TARGET + size::TIGHT,
        Some(_) => PAIR + size::TIGHT,
    }
}

struct Slot {
    rect: Rect,
    rotate: Rect,
    swap: Rect,
}

impl Slot {
    /// A slot with its buttons one above the other at its right.
    fn in_row(mut rect: Rect, rules: Rules) -> Self {
        let mut buttons = Rect::NOTHING;
        if rules.swap_cost.is_some() {
            buttons = cut_right(&mut rect, NAMED_BUTTON);
            buttons = widgets::centred(buttons, vec2(buttons.width(), PAIR + 2.0 * size::PAD));
        }
        Self::with_buttons(rect, buttons)
    }

    fn in_column(column: Rect, rules: Rules) -> Self {
        let (rect, beneath) = column.split_top_bottom_at_y(column.bottom() - buttons_beneath(rules, column.width()));
        Self::with_buttons(rect, beneath.with_min_y(beneath.top() + size::TIGHT))
    }

    fn with_buttons(rect: Rect, buttons: Rect) -> Self {
        let (half, gap) =
            if buttons.height() >= PAIR { (vec2(1.0, 0.5), Vec2::DOWN) } else { (vec2(0.5, 1.0), Vec2::RIGHT) };
        let each = buttons.size() * half - gap * size::TIGHT / 2.0;
        Self {
            rect,
            rotate: Rect::from_min_size(buttons.min, each),
            swap: Rect::from_min_size(buttons.max - each, each),
        }
    }
}

pub(super) struct Tray {
    slots: Vec<Slot>,
    tools: Rect,
    upcoming: Option<Rect>,
    pub status: Rect,
    setup: Setup,
}

impl Tray {
    pub(super) fn lay_out(stage: &Stage, setup: Setup, rules: Rules) -> Self {
        let mut rest = stage.panel;
        let count = usize::from(rules.tray_size);
        let mut tools = cut_bottom(&mut rest, size::TARGET);
        let is_roomy = rules.level.is_some() && stage.panel.height() >= ROOMY_PANEL;
        let spare_height = stage.panel.height() - panel_height(rules, rest.width());
        let status = match stage.orientation {
            Orientation::Wide => cut_top(&mut rest, if is_roomy { ROOMY_ROW } else { STATUS_HEIGHT }),
            Orientation::Tall if rules.level.is_some() && spare_height >= LESSON_HEIGHT => {
                cut_top(&mut rest, LESSON_HEIGHT)
            }
            // The board has first claim on the height, so the status shares a row with the tools.
            Orientation::Tall => {
                widgets::cut_left(&mut tools, rest.width() - TOOLS as f32 * (size::TARGET + size::GAP))
            }
        };
        let height_of_slots = rest.height() - UPCOMING_HEIGHT - buttons_beneath(rules, share(rest.width(), count));
        let upcoming_height =
            if height_of_slots >= LOWEST_SLOT + UPCOMING_HEIGHT { ROOMY_ROW } else { UPCOMING_HEIGHT };
        let upcoming = has_upcoming(rules).then(|| cut_top(&mut rest, upcoming_height));
        let slots = if stage.orientation == Orientation::Wide && share(rest.height(), count) >= PAIR {
            let rows = rest.with_max_y(rest.bottom().min(rest.top() + count as f32 * (HIGHEST_SLOT + size::GAP)));
            split_down(rows, count).map(|row| Slot::in_row(row, rules)).collect()
        } else {
            let height = HIGHEST_SLOT + buttons_beneath(rules, share(rest.width(), count));
            let columns = widgets::centred(rest, vec2(rest.width(), height));
            split_across(columns, count).map(|column| Slot::in_column(column, rules)).collect()
        };
        Self { slots, tools, upcoming, status, setup }
    }

    pub(super) fn slot(&self, slot: u8) -> Rect {
        self.slots[usize::from(slot)].rect
    }

    pub(super) fn rotate_button(&self, slot: u8) -> Rect {
        self.slots[usize::from(slot)].rotate
    }

    pub(super) fn swap_button(&self, slot: u8) -> Rect {
        self.slots[usize::from(slot)].swap
    }

    pub(super) fn undo_button(&self) -> Rect {
        self.tools.with_max_x(self.tools.left() + share(self.tools.width(), TOOLS))
    }

    pub(super) fn slot_at(&self, point: Pos2) -> Option<u8> {
        self.slots.iter().position(|slot| slot.rect.contains(point)).map(|slot| slot as u8)
    }

    /// Returns the rotation or swap that a button asks for.
    pub(super) fn show_slots(
        &self,
        ui: &mut Ui,
        look: Look,
        game: &Game,
        held: Option<u8>,
        hinted: Option<u8>,
    ) -> Option<Action> {
        let position = game.position();
        let mut pressed = None;
        for (number, slot) in (0..).zip(&self.slots) {
            if position.piece(number).is_err() && !Taught::Tools.is_known_in(self.setup) {
                continue;
            }
            let response = widgets::describe_area(ui, slot.rect, Role::Image, &piece::slot_name(position, number));
            piece::paint_slot(ui.painter(), look, slot.rect, position, number, held);
            // A hint names its piece by number.
            if pointers::device(ui) != Device::Finger || hinted.is_some() {
                piece::paint_number(ui.painter(), look, slot.rect, number);
            }
            let ring = if held == Some(number) {
                Some(look.theme.highlight)
            } else {
                (hinted == Some(number)).then_some(look.theme.good)
            };
            if let Some(colour) = ring {
                ui.painter().rect_stroke(slot.rect, size::RADIUS, (2.5, colour), StrokeKind::Inside);
            }
            if position.piece(number).is_ok() {
                if held.is_none() {
                    response.on_hover_cursor(CursorIcon::Grab);
                }
                pressed = show_buttons(ui, look, self.setup, slot, game, number).or(pressed);
            }
        }
        if let Some(row) = self.upcoming {
            piece::upcoming_at(ui, look, row, game.upcoming());
        }
        pressed.map(Action::Puzzle)
    }

    /// Returns the one of undo, redo and hint that was pressed.
    pub(super) fn show_tools(&self, ui: &mut Ui, current: &Match) -> Option<Action> {
        let tools: [_; TOOLS] = [
            (Action::Undo, t!("undo"), Icon::Undo, Command::Undo),
            (Action::Redo, t!("redo"), Icon::Redo, Command::Redo),
            (Action::Hint, t!("hint"), Icon::Hint, Command::Hint),
        ];
        let mut pressed = None;
        for ((action, name, icon, command), rect) in tools.into_iter().zip(split_across(self.tools, TOOLS)) {
            let enabled = match action {
                Action::Undo => !current.standing_moves().is_empty(),
                Action::Redo => current.can_redo(),
                _ => true,
            };
            let is_in_view = Taught::Tools.is_known_in(self.setup) || (action == Action::Undo && enabled);
            if !is_in_view {
                continue;
            }
            let label = if rect.width() > 1.5 * size::TARGET { name.clone() } else { String::new() };
            let tip = t!("fact", name = name.as_str(), value = command.key(ui));
            if Button::new(label).name(name).icon(icon).tip(tip).enabled(enabled).show_at(ui, rect) {
                pressed = Some(action);
            }
        }
        pressed
    }
}

fn price(cost: u16) -> String {
    if cost == 0 { t!("free") } else { words::signed(-i64::from(cost)) }
}

fn show_buttons(ui: &mut Ui, look: Look, setup: Setup, slot: &Slot, game: &Game, number: u8) -> Option<Move> {
    let position = game.position();
    let rotate_cost = position.rules.rotate_cost.filter(|_| Taught::Rotating.is_known_in(setup))?;
    let [rotate_price, swap_price] = [price(rotate_cost), price(position.rules.swap_cost?)];
    let [rotate_label, swap_label] = if slot.rotate.width() >= NAMED_BUTTON {
        [t!("rotate-for", price = rotate_price.as_str()), t!("swap-for", price = swap_price.as_str())]
    } else {
        [rotate_price.clone(), swap_price.clone()]
    };

    let rotate = Button::new(rotate_label).name(t!("rotate-name", piece = (number + 1), price = rotate_price));
    let rotate = rotate.icon(Icon::Rotate).enabled(!position.is_idle_turn(number)).respond_at(ui, slot.rotate);
    let rotate = rotate.on_disabled_hover_text(t!("every-turn-the-same"));
    let is_considered = match pointers::device(ui) {
        Device::Mouse => rotate.hovered(),
        Device::Keyboard => rotate.has_focus(),
        Device::Finger => false,
    };
    if rotate.enabled() && is_considered {
        let popup = egui::Popup::from_response(&rotate).kind(egui::PopupKind::Tooltip).align(egui::RectAlign::TOP_END);
        // The preview stands clear of the slot, so that it can be compared with the piece there.
        let popup = popup.anchor(slot.rect.union(slot.rotate));
        popup.gap(size::TIGHT).sense(Sense::hover()).show(|ui| preview_turns(ui, look, position, number, rotate_cost));
    }

    let swap = Button::new(swap_label).name(t!("swap-name", piece = (number + 1), price = swap_price));
    let can_swap = game.level().is_none() || !game.upcoming().is_empty();
    let swapped = Taught::Swapping.is_known_in(setup)
        && swap.icon(Icon::Swap).tip(t!("swap-tip")).enabled(can_swap).show_at(ui, slot.swap);
    rotate.clicked().then_some(Move::Rotate(number)).or(swapped.then_some(Move::Swap(number)))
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
