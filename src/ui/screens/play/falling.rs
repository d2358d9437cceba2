//! Falling blocks in play: keys in, field and announcements out.

use egui::{Align, Context, Event, Key, Label, Layout, Role, Sense, Ui, UiBuilder};

use crate::falling::{Game, Input, Lock};
use crate::play::bindings::Command;
use crate::play::{HeldKeys, Match, Repeat};
use crate::ui::sound::Cue;
use crate::ui::theme::{BODY, LARGE, Theme, board as colours};
use crate::ui::widgets::motion::{Effect, Effects};
use crate::ui::widgets::{self, Grid, Stage, card_within, fact, field, labels, styled};
use crate::ui::{Cx, keyboard};

/// How long a clear stays named, in match time.
const CALLOUT_MS: u64 = 2500;

pub(super) struct FallingView {
    controls: HeldKeys,
    /// The keys that are down, by their place on the keyboard: with Shift, a key is released under another name.
    down: Vec<(Key, Input)>,
    /// Locks that have not been drawn yet.
    fresh: Vec<Lock>,
    last_scored: Option<Lock>,
    effects: Effects,
}

/// What a key is bound to, by the letter on it or else by its place.
fn command_of(cx: &Cx<'_>, key: Key, place: Option<Key>) -> Option<Command> {
    cx.settings.bindings.command(keyboard::name_of(key).ok().or_else(|| keyboard::name_of(place?).ok())?)
}

pub(super) fn command_pressed(ctx: &Context, cx: &Cx<'_>, command: Command) -> bool {
    let is_press = |event: &Event| matches!(*event, Event::Key { key, physical_key, pressed: true, repeat: false, .. } if command_of(cx, key, physical_key) == Some(command));
    ctx.input(|input| input.events.iter().any(is_press))
}

impl FallingView {
    pub(super) fn new(repeat: Repeat) -> Self {
        Self {
            controls: HeldKeys::new(repeat),
            down: Vec::new(),
            fresh: Vec::new(),
            last_scored: None,
            effects: Effects::default(),
        }
    }

    pub(super) fn let_go(&mut self) {
        self.controls.release_all();
        self.down.clear();
    }

    pub(super) fn advance_to(&mut self, played: &mut Match, ms: u64, cx: &mut Cx<'_>) {
        for lock in self.controls.advance_to(played, ms) {
            self.note(lock, cx);
        }
    }

    pub(super) fn next_change_ms(&self, played: &Match) -> Option<u64> {
        played.game().falling()?.next_change_ms().into_iter().chain(self.controls.next_due_ms()).min()
    }

    fn note(&mut self, lock: Lock, cx: &mut Cx<'_>) {
        cx.sound(if lock.award.rows > 0 { Cue::Clear(lock.award.rows) } else { Cue::Place });
        self.last_scored = Some(lock).filter(|lock| lock.award.points > 0).or(self.last_scored);
        self.fresh.push(lock);
    }

    fn read_keys(&mut self, ui: &Ui, cx: &mut Cx<'_>, played: &mut Match) {
        for event in ui.input(|input| input.events.clone()) {
            // The system's repeats are ignored: `HeldKeys` makes its own.
            let Event::Key { key, physical_key, pressed, repeat: false, .. } = event else { continue };
            let place = physical_key.unwrap_or(key);
            if let Some(index) = self.down.iter().position(|down| down.0 == place) {
                if pressed {
                    continue;
                }
                let (_, input) = self.down.remove(index);
                if self.down.iter().all(|down| down.1 != input) {
                    self.controls.release(played, input);
                }
            } else if let (true, Some(Command::Play(input))) = (pressed, command_of(cx, key, physical_key)) {
                self.down.push((place, input));
                if let Some(lock) = self.controls.press(played, input) {
                    self.note(lock, cx);
                }
            }
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, stage: &Stage, played: &mut Match) {
        let running = played.end().is_none();
        if running && !keyboard::is_covered(ui) {
            self.read_keys(ui, cx, played);
        }
        let Some(game) = played.game().falling() else { return };
        let grid = field::grid(stage.board.union(stage.strip), game.field(), true, ui.pixels_per_point());
        let outer = field::paint(ui.painter(), cx.look, grid, game, cx.settings.ghost && running);
        let free = field::paint_wings(ui.painter(), cx.look, grid, outer, game);

        let response = ui.interact(
            outer,
            ui.make_persistent_id("field"),
            if running { Sense::focusable_noninteractive() } else { Sense::hover() },
        );
        widgets::describe(&response, Role::Canvas, &describe(game));
        if running {
            // While the field has the focus, no button can take Space or the arrows.
            response.request_focus();
            keyboard::keep_arrows(&response, true);
            card_within(ui, stage.side, "keys", |ui| {
                ui.label(styled("Controls", LARGE, Theme::of(ui).text));
                crate::ui::legacy::listing(&cx.settings.bindings).for_each(|(name, keys)| fact(ui, name, &keys));
            });
        }
        if let Some(lock) = self.last_scored.filter(|lock| played.elapsed_ms() < lock.at_ms + CALLOUT_MS) {
            let mut column = ui.new_child(
                UiBuilder::new().max_rect(free.expand2(egui::vec2(6.0, -8.0))).layout(Layout::top_down(Align::Center)),
            );
            for name in crate::ui::old_words::award(&lock.award).into_iter().chain([labels::signed(lock.award.points)])
            {
                widgets::announce(&column.add(Label::new(styled(name, BODY + 1.0, Theme::of(ui).highlight)).wrap()));
            }
        }
        for lock in std::mem::take(&mut self.fresh) {
            self.animate(grid, game, lock);
        }
        self.effects.paint(ui, cx.look);
    }

    fn animate(&mut self, grid: Grid, game: &Game, lock: Lock) {
        let cells: Vec<_> = field::places(game.field(), lock.piece).map(|(row, col)| grid.inner(row, col)).collect();
        let width = game.field().width() as i32;
        let Some(at) = cells.first().map(egui::Rect::center) else { return };
        if lock.cleared == 0 {
            return self.effects.add(Effect::Flash(cells));
        }
        let rows = game.field().cleared_rows(&lock);
        let cleared = rows.flat_map(|y| (0..width).map(move |x| (grid.inner(y.into(), x), colours::INK)));
        self.effects.add(Effect::Vanish(cleared.collect(), at));
        self.effects.add(Effect::Points(lock.award.points, at));
    }
}

fn describe(game: &Game) -> String {
    let piece = game.piece().map_or("No piece".into(), |piece| {
        format!(
            "{} piece in column {}",
            piece.kind.letter(),
            game.field().cells_of(piece).iter().fold(i8::MAX, |left, cell| left.min(cell.col)) + 1
        )
    });
    let next = game.previews().map(|kind| kind.letter().to_string()).collect::<Vec<_>>().join(", ");
    format!(
        "Field. {piece}. Next: {next}. Hold: {}.",
        game.held().map_or("empty".into(), |kind| kind.letter().to_string())
    )
}
