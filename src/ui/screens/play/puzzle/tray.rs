//! The tray: a slot for each piece with its rotate and swap buttons, and the tools.

use egui::{CursorIcon, Pos2, Rect, Role, StrokeKind, Ui, vec2};

use super::prices::{ForSlot, PAIR, PriceButtons, PriceLayout, PricePress};
use crate::play::{Action, Match, Setup};
use crate::puzzle::{Game, Rules};
use crate::ui::Command;
use crate::ui::look::{Look, size};
use crate::ui::pointers::{self, Device};
use crate::ui::screens::play::level::Taught;
use crate::ui::widgets::{
    self, Button, Head, Icon, Orientation, Stage, cut_bottom, cut_left, cut_right, cut_top, piece, share, span,
    split_across, split_down,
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
/// The width of the buttons beside a slot, which have room for their names.
const NAMED_BUTTON: f32 = 124.0;

/// What the tray needs when it is under the board.
fn panel_height(ui: &Ui, rules: Rules) -> f32 {
    let prices = PriceLayout::of(ui, rules);
    let upcoming = if has_upcoming(rules) { UPCOMING_HEIGHT + size::GAP } else { 0.0 };
    let status = if prices == PriceLayout::Shared { STATUS_HEIGHT + size::GAP } else { 0.0 };
    let buttons = prices.height_beneath(share(ui.max_rect().width(), rules.tray_size.into()));
    status + upcoming + LOWEST_SLOT + buttons + size::GAP + size::TARGET
}

/// The stage of a puzzle in play. A level has more rows, so it has no height for buttons one above the other.
pub(crate) fn stage(ui: &Ui, setup: &Setup, rules: Rules) -> Stage {
    if rules.is_duel() {
        return stage_under(ui, Head::Scores, rules, 0.0);
    }
    let head = if setup.rival().is_some() { Head::BarWithRival } else { Head::Bar };
    if PriceLayout::of(ui, rules) == PriceLayout::Shared {
        return Stage::edge_to_edge(ui, head, panel_height(ui, rules));
    }
    let lesson = setup.level_id().and_then(words::lesson).map_or(0.0, |_| LESSON_HEIGHT + size::GAP);
    let stage = Stage::new(ui.max_rect(), 1.0, head, panel_height(ui, rules) + lesson);
    stage.with_column_of_at_least(if rules.level.is_some() { span(PAIR, rules.tray_size.into()) } else { 0.0 })
}

/// The stage for playing under another `head`, with a panel of at least `least_height`.
pub(crate) fn stage_under(ui: &Ui, head: Head, rules: Rules, least_height: f32) -> Stage {
    let status = if Orientation::of(ui.max_rect()) == Orientation::Wide { STATUS_HEIGHT + size::GAP } else { 0.0 };
    Stage::for_puzzle(ui.max_rect(), rules, head, (panel_height(ui, rules) + status).max(least_height))
}

fn has_upcoming(rules: Rules) -> bool {
    rules.level.is_some_and(|level| level.has_upcoming)
}

struct Slot {
    rect: Rect,
    /// Unused unless the buttons are at each slot.
    buttons: PriceButtons,
}

impl Slot {
    /// A slot with its buttons one above the other at its right.
    fn in_row(mut rect: Rect, prices: PriceLayout) -> Self {
        let mut buttons = Rect::NOTHING;
        if prices == PriceLayout::AtEachSlot {
            buttons = cut_right(&mut rect, NAMED_BUTTON);
            buttons = widgets::centred(buttons, vec2(buttons.width(), PAIR + 2.0 * size::PAD));
        }
        Self { rect, buttons: PriceButtons::filling(buttons) }
    }

    fn in_column(column: Rect, prices: PriceLayout) -> Self {
        let (rect, beneath) = column.split_top_bottom_at_y(column.bottom() - prices.height_beneath(column.width()));
        Self { rect, buttons: PriceButtons::filling(beneath.with_min_y(beneath.top() + size::TIGHT)) }
    }
}

pub(super) struct Tray {
    slots: Vec<Slot>,
    shared_buttons: Option<PriceButtons>,
    pub tools: Rect,
    /// The slots, with their buttons and the upcoming pieces.
    pub whole: Rect,
    upcoming: Option<Rect>,
    pub status: Rect,
    setup: Setup,
}

impl Tray {
    pub(super) fn lay_out(ui: &Ui, stage: &Stage, setup: &Setup, rules: Rules) -> Self {
        let prices = PriceLayout::of(ui, rules);
        let mut rest = stage.panel;
        let count = usize::from(rules.tray_size);
        let buttons_beneath = prices.height_beneath(share(rest.width(), count));
        let mut tools = cut_bottom(&mut rest, size::TARGET);
        let beside_the_tools = rest.width() - TOOLS as f32 * (size::TARGET + size::GAP);
        let shared_buttons =
            (prices == PriceLayout::Shared).then(|| PriceButtons::filling(cut_left(&mut tools, beside_the_tools)));

        let is_roomy = (rules.level.is_some() || rules.is_duel()) && stage.panel.height() >= ROOMY_PANEL;
        let spare_height = stage.panel.height() - panel_height(ui, rules);
        let status = match stage.orientation {
            Orientation::Wide => cut_top(&mut rest, if is_roomy { ROOMY_ROW } else { STATUS_HEIGHT }),
            Orientation::Tall if prices == PriceLayout::Shared => cut_top(&mut rest, STATUS_HEIGHT),
            Orientation::Tall if (rules.level.is_some() || rules.is_duel()) && spare_height >= LESSON_HEIGHT => {
                cut_top(&mut rest, LESSON_HEIGHT)
            }
            // The board has first claim on the height, so the status shares a row with the tools.
            Orientation::Tall => cut_left(&mut tools, beside_the_tools),
        };
        let whole = rest;
        let height_of_slots = rest.height() - UPCOMING_HEIGHT - buttons_beneath;
        let upcoming_height =
            if height_of_slots >= LOWEST_SLOT + UPCOMING_HEIGHT { ROOMY_ROW } else { UPCOMING_HEIGHT };
        let upcoming = has_upcoming(rules).then(|| cut_top(&mut rest, upcoming_height));
        let slots = if stage.orientation == Orientation::Wide && share(rest.height(), count) >= PAIR {
            let rows = rest.with_max_y(rest.bottom().min(rest.top() + count as f32 * (HIGHEST_SLOT + size::GAP)));
            split_down(rows, count).map(|row| Slot::in_row(row, prices)).collect()
        } else {
            let columns = widgets::centred(rest, vec2(rest.width(), HIGHEST_SLOT + buttons_beneath));
            split_across(columns, count).map(|column| Slot::in_column(column, prices)).collect()
        };
        Self { slots, shared_buttons, tools, whole, upcoming, status, setup: setup.clone() }
    }

    pub(super) fn slot(&self, slot: u8) -> Rect {
        self.slots[usize::from(slot)].rect
    }

    pub(super) fn rotate_button(&self, slot: u8) -> Rect {
        self.slots[usize::from(slot)].buttons.rotate
    }

    pub(super) fn swap_button(&self, slot: u8) -> Rect {
        self.slots[usize::from(slot)].buttons.swap
    }

    pub(super) fn slots_and_buttons(&self) -> Rect {
        self.slots.iter().fold(Rect::NOTHING, |all, slot| all.union(slot.rect).union(slot.buttons.swap))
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
    ) -> Option<PricePress> {
        let position = game.position();
        let for_slot = |number| ForSlot { number, rect: self.slot(number) };
        let mut pressed = None;
        for (number, slot) in (0..).zip(&self.slots) {
            if position.piece(number).is_err() && !Taught::Tools.is_known_in(&self.setup) {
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
                if self.shared_buttons.is_none() {
                    pressed = slot.buttons.show(ui, look, &self.setup, game, Some(for_slot(number))).or(pressed);
                }
            }
        }
        if let Some(row) = self.upcoming.filter(|_| game.position().rules.level.is_some_and(|level| level.has_upcoming))
        {
            piece::upcoming_at(ui, look, row, game.upcoming());
        }
        // With no piece in hand, the buttons serve the one that a hint names.
        let meant = held.or(hinted).map(for_slot);
        self.shared_buttons.map_or(pressed, |buttons| buttons.show(ui, look, &self.setup, game, meant))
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
                Action::Undo => !current.moves_to_undo().is_empty(),
                Action::Redo => current.can_redo(),
                _ => true,
            };
            let is_in_view = Taught::Tools.is_known_in(&self.setup) || (action == Action::Undo && enabled);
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
