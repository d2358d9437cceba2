//! Falling blocks in play: keys and touches in, the well and its announcements out.

mod pad;
mod swipe;

use egui::{Align, Event, Key, Label, Layout, Rect, Role, Sense, Ui, UiBuilder, Vec2, vec2};

use self::pad::Pad;
use self::swipe::Swipe;
use super::{Shown, key_list};
use crate::cell::Cell;
use crate::falling::{Game, Input, Lock, Rules, Spin};
use crate::play::bindings::Command;
use crate::play::{HeldKeys, Match, Repeat};
use crate::ui::input::{self, Device, OwnKeys};
use crate::ui::look::size;
use crate::ui::widgets::effects::{Burst, Callout, Effect, Effects};
use crate::ui::widgets::well::{self, Ghost};
use crate::ui::widgets::{self, Grid, Stage, Stance, fact, styled};
use crate::ui::{Cue, Cx};
use crate::words::{self, t};

/// What the buttons for fingers need when they are under the well.
const PANEL_HEIGHT: f32 = 116.0;
/// How long a clear stays named beside the well, in match time.
const NAMED_MS: u64 = 2500;

/// Something that holds an input down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    /// By its place on the keyboard: with Shift, a key is released under another name.
    Key(Key),
    /// A finger or the mouse, on the button for this input.
    Button(Input),
    /// A finger on the field. It lets go at once.
    Swipe,
}

pub(super) struct FallingView {
    keys: HeldKeys,
    down: Vec<(Holder, Input)>,
    pad: Pad,
    swipe: Swipe,
    last_scored: Option<Lock>,
}

pub(super) fn stage(ui: &Ui, rules: Rules) -> Stage {
    let mut area = ui.max_rect();
    pad::cut_left_thumb(ui, &mut area);
    Stage::with_bar(area, well::aspect(rules), PANEL_HEIGHT)
}

/// What a key is bound to, by the letter on it or else by its place.
fn command_of(cx: &Cx<'_>, key: Key, place: Option<Key>) -> Option<Command> {
    let name = input::name_of(key).ok().or_else(|| input::name_of(place?).ok())?;
    cx.settings.bindings.command(name)
}

/// Whether one of a command's keys went down this frame.
pub(super) fn is_pressed(cx: &Cx<'_>, command: Command) -> bool {
    let is_press = |event: &Event| match *event {
        Event::Key { key, physical_key, pressed: true, repeat: false, .. } => {
            command_of(cx, key, physical_key) == Some(command)
        }
        _ => false,
    };
    cx.ctx.input(|input| input.events.iter().any(is_press))
}

impl FallingView {
    pub(super) fn new(repeat: Repeat) -> Self {
        Self {
            keys: HeldKeys::new(repeat),
            down: Vec::new(),
            pad: Pad::default(),
            swipe: Swipe::default(),
            last_scored: None,
        }
    }

    pub(super) fn let_go(&mut self) {
        self.keys.release_all();
        self.down.clear();
        self.pad = Pad::default();
        self.swipe = Swipe::default();
    }

    pub(super) fn advance_to(&mut self, cx: &mut Cx<'_>, current: &mut Match, effects: &mut Effects, ms: u64) {
        for lock in self.keys.advance_to(current, ms) {
            self.celebrate(cx, current, effects, lock);
        }
    }

    pub(super) fn next_change_ms(&self, current: &Match) -> Option<u64> {
        current.game().falling()?.next_change_ms().into_iter().chain(self.keys.next_due_ms()).min()
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx<'_>,
        stage: &Stage,
        current: &mut Match,
        effects: &mut Effects,
    ) -> Shown {
        let mut changes = if input::is_covered(ui) { Vec::new() } else { key_changes(cx) };
        if stage.stance == Stance::Tall || input::device(ui) == Device::Finger {
            changes.extend(self.pad.show(ui, stage.panel));
        } else {
            show_key_list(ui, cx, stage.panel, current);
        }
        let rules = current.game().falling().expect("this view is made only for falling blocks").rules();
        let grid = well::grid_with_wings(stage.board, rules, ui.pixels_per_point());
        for input in self.swipe.follow(ui, stage.board, grid.pitch) {
            changes.extend([Change::Down(Holder::Swipe, input), Change::Up(Holder::Swipe)]);
        }
        let mut has_played = false;
        for change in changes {
            match change {
                Change::Down(holder, input) => {
                    has_played = true;
                    if let Some(lock) = self.press(current, holder, input) {
                        self.celebrate(cx, current, effects, lock);
                    }
                }
                Change::Up(holder) => self.release(current, holder),
            }
        }

        let game = current.game().falling().expect("this view is made only for falling blocks");
        well::paint(ui.painter(), cx.look, grid, game, Ghost::shown_if(cx.settings.ghost));
        let free = well::show_wings(ui, cx.look, grid, game);
        self.name_last_clear(ui, cx, free, current);

        let outer = well::outer(grid, game.field());
        let response = ui.interact(outer, ui.make_persistent_id("well"), Sense::focusable_noninteractive());
        widgets::describe(&response, Role::Canvas, &describe(game));
        // While the well has the focus, no button can take Space or the arrows.
        response.request_focus();
        input::hide_focus_ring(&response);
        input::keep_keys(&response, OwnKeys::ArrowsAndTab);
        Shown { grid, has_played, wants_help: None }
    }

    fn press(&mut self, current: &mut Match, holder: Holder, input: Input) -> Option<Lock> {
        if self.down.iter().any(|&(other, _)| other == holder) {
            return None;
        }
        self.down.push((holder, input));
        self.keys.press(current, input)
    }

    /// An input stays down for as long as anything holds it.
    fn release(&mut self, current: &Match, holder: Holder) {
        let Some(index) = self.down.iter().position(|&(other, _)| other == holder) else { return };
        let (_, input) = self.down.remove(index);
        if self.down.iter().all(|&(_, other)| other != input) {
            self.keys.release(current, input);
        }
    }

    fn celebrate(&mut self, cx: &mut Cx<'_>, current: &Match, effects: &mut Effects, lock: Lock) {
        let Some(field) = current.game().falling().map(Game::field) else { return };
        let award = lock.award;
        if award.points > 0 {
            self.last_scored = Some(lock);
        }
        if award.rows == 0 {
            cx.sound(Cue::Place);
            return effects.add(Effect::Flash(well::cells_in_view(field, lock.piece).collect()));
        }
        cx.sound(Cue::Clear { lines: award.rows, streak: award.combo + 1 });

        let tint = cx.look.kind_tint(Some(lock.piece.kind));
        let board = vec2(field.width() as f32, field.height() as f32);
        let origin = Grid::offset_of(field.cells_of(lock.piece)[0]) + Vec2::splat(0.5);
        let row_starts: Vec<_> = field.cleared_rows(&lock).map(|row| Cell::new(row, 0)).collect();
        let cells =
            row_starts.iter().flat_map(|&start| Cell::all(1, field.width()).map(move |cell| (start + cell, tint)));
        let lines =
            row_starts.iter().map(|&start| Rect::from_min_size(Grid::offset_of(start).to_pos2(), vec2(board.x, 1.0)));
        effects.add(Effect::Burst(Burst {
            cells: cells.collect(),
            lines: lines.collect(),
            origin,
            tint,
            width: board.x,
        }));

        // Large words would hide the stack, so only the clears that are worth a pause get them.
        if award.rows >= 4 || award.spin != Spin::None || award.perfect {
            let mut names = words::award(&award);
            let headline = Some(names.remove(0));
            let at = vec2(board.x / 2.0, board.y / 3.0);
            effects.add(Effect::Callout(Callout {
                headline,
                remarks: names,
                points: Some(award.points),
                weight: 3,
                at,
                board,
            }));
        } else {
            effects.add(Effect::Points { points: award.points, at: origin });
        }
    }

    fn name_last_clear(&self, ui: &mut Ui, cx: &Cx<'_>, room: Rect, current: &Match) {
        let Some(lock) = self.last_scored.filter(|lock| current.elapsed_ms() < lock.at_ms + NAMED_MS) else { return };
        let mut column = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Center)));
        column.spacing_mut().item_spacing.y = 0.0;
        for name in words::award(&lock.award).into_iter().chain([words::signed(lock.award.points)]) {
            let label = Label::new(styled(name, size::bold(size::SMALL), cx.look.theme.highlight)).wrap();
            widgets::announce(&column.add(label));
        }
    }
}

enum Change {
    Down(Holder, Input),
    Up(Holder),
}

/// The system's repeats are left out: [`HeldKeys`] makes its own.
fn key_changes(cx: &Cx<'_>) -> Vec<Change> {
    let change = |event: &Event| {
        let Event::Key { key, physical_key, pressed, repeat: false, .. } = *event else { return None };
        let holder = Holder::Key(physical_key.unwrap_or(key));
        match command_of(cx, key, physical_key) {
            _ if !pressed => Some(Change::Up(holder)),
            Some(Command::Play(input)) => Some(Change::Down(holder, input)),
            _ => None,
        }
    };
    cx.ctx.input(|input| input.events.iter().filter_map(change).collect())
}

fn show_key_list(ui: &mut Ui, cx: &Cx<'_>, area: Rect, current: &Match) {
    let keys = key_list(cx, current.setup().rules);
    widgets::card_at(ui, area, "keys", |ui| {
        // The rows spread to fill the card.
        let row_height = ui.available_height() / (keys.len() + 1) as f32;
        ui.spacing_mut().item_spacing.y = (row_height - size::LARGE - 1.0).max(0.0);
        widgets::heading(ui, t!("controls"));
        for (name, keys) in keys {
            fact(ui, &name, &keys);
        }
    });
}

/// For a screen reader.
fn describe(game: &Game) -> String {
    let next = game.previews().map(|kind| kind.letter().to_string()).collect::<Vec<_>>().join(", ");
    let held = game.held().map_or_else(|| t!("hold-empty"), |kind| kind.letter().to_string());
    let Some(piece) = game.piece() else { return t!("final-board") };
    let leftmost = game.field().cells_of(piece).iter().map(|cell| cell.col).min().unwrap_or(0);
    t!("well-name", piece = piece.kind.letter().to_string(), column = (leftmost + 1), next = next, held = held)
}
