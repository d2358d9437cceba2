//! The result, with the final board.

mod news;

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Role, Ui, Vec2, vec2};

use self::news::News;
use super::session::Session;
use crate::play::{End, Game, Match, Summary};
use crate::text;
use crate::ui::look::size;
use crate::ui::widgets::effects::{Callout, Effect, Effects};
use crate::ui::widgets::well::{self, Ghost};
use crate::ui::widgets::{self, Button, Grid, Icon, Stage, board, cut_bottom, fact, piece, split_across, split_down};
use crate::ui::{Cue, Cx, Intent, Viewing, input};
use crate::words::{self, t};

/// After an end that the player did not ask for, clicks and keys are still meant for the match for this long.
const DEAF: Duration = Duration::from_secs(1);
/// What the news and the buttons need when they are under the board.
const PANEL_HEIGHT: f32 = 380.0;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    PlayAgain,
    WarmUp,
    Menu,
    Watch(Viewing),
    /// Go on from before the last move, as practice.
    Undo,
}

pub(super) struct MatchResult {
    summary: Summary,
    finished: Arc<Match>,
    news: News,
    /// The steady clock's reading from which input counts.
    listens_from: Duration,
    /// What the card took when it was last drawn, so that it is no larger than what it says.
    card_height: f32,
}

impl MatchResult {
    /// The match must not have been counted among the bests yet.
    pub(super) fn new(cx: &Cx<'_>, session: &Session) -> Self {
        let summary = session.summary();
        let listens_from = if summary.end == End::Finished { cx.now } else { cx.now + DEAF };
        let finished = Arc::new(session.current.clone());
        Self { news: News::of(cx, &summary), summary, finished, listens_from, card_height: f32::INFINITY }
    }

    /// Marks the end with a sound, and with its headline over the board unless the player has only asked to stop.
    pub(super) fn celebrate(&self, cx: &mut Cx<'_>, effects: &mut Effects, board: Vec2) {
        let is_record = self.news.is_record(&self.summary);
        cx.sound(if is_record { Cue::Best } else { Cue::End });
        if is_record {
            effects.add(Effect::Confetti(board));
        }
        if is_record || self.summary.end != End::Finished {
            effects.add(Effect::Callout(Callout::alone(self.news.headline(&self.summary), board)));
        }
    }

    pub(super) fn takes_input(&self, cx: &Cx<'_>) -> bool {
        cx.now >= self.listens_from
    }

    pub(super) fn intent(&self, cx: &Cx<'_>, choice: Choice) -> Intent {
        match choice {
            Choice::PlayAgain => cx.fresh_match(self.summary.setup),
            Choice::WarmUp => cx.fresh_match(cx.warm_up()),
            Choice::Menu => Intent::Back,
            Choice::Watch(viewing) => Intent::Watch(viewing, self.summary.clone(), self.finished.clone()),
            Choice::Undo => {
                let before_last_move = self.finished.standing_moves().last().map_or(0, |last| last.log_index);
                Intent::Practise(self.finished.clone(), before_last_move)
            }
        }
    }

    /// Returns where the board is, and what the player chose.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> (Grid, Option<Choice>) {
        let (stage, grid) = self.show_board(ui, cx);
        let buttons_height = self.button_rows() as f32 * (size::TARGET + size::GAP);
        let mut panel = widgets::centred(stage.panel, vec2(f32::INFINITY, self.card_height + buttons_height));
        let buttons = cut_bottom(&mut panel, buttons_height - size::GAP);

        let (from_card, card_height) = widgets::card_at(ui, panel, "result", |ui| {
            (self.show_card(ui, cx), ui.min_rect().height().ceil() + 2.0 * size::PAD + 1.0)
        });
        if std::mem::replace(&mut self.card_height, card_height).is_infinite() {
            ui.request_discard("the result's card has been measured");
        }
        let from_buttons = widgets::region(ui, buttons, |ui| {
            if !self.takes_input(cx) {
                ui.request_repaint_after(self.listens_from - cx.now);
                ui.disable();
            }
            self.show_buttons(ui, buttons)
        });
        let mut choice = from_buttons.or(from_card);
        if input::escape_pressed(ui) {
            choice = Some(Choice::Menu);
        } else if input::undo_pressed(ui) && self.has_puzzle_moves() {
            choice = Some(Choice::Undo);
        }
        (grid, choice.filter(|_| self.takes_input(cx)))
    }

    fn has_puzzle_moves(&self) -> bool {
        !self.finished.standing_moves().is_empty()
    }

    fn button_rows(&self) -> usize {
        if self.has_puzzle_moves() { 3 } else { 2 }
    }

    fn show_board(&self, ui: &mut Ui, cx: &Cx<'_>) -> (Stage, Grid) {
        let scale = ui.pixels_per_point();
        let (stage, grid) = match self.finished.game() {
            Game::Puzzle(game) => {
                let stage = Stage::without_bar(ui.max_rect(), 1.0, PANEL_HEIGHT);
                let grid = board::grid(stage.board, game.position().rules, scale);
                board::paint(ui.painter(), cx.look, grid, game, None);
                (stage, grid)
            }
            Game::Falling(game) => {
                let stage = Stage::without_bar(ui.max_rect(), well::aspect(game.rules()), PANEL_HEIGHT);
                let grid = well::grid_with_wings(stage.board, game.rules(), scale);
                well::paint(ui.painter(), cx.look, grid, game, Ghost::Hidden);
                (stage, grid)
            }
        };
        widgets::describe_area(ui, stage.board, Role::Image, &t!("final-board"));
        (stage, grid)
    }

    fn show_card(&self, ui: &mut Ui, cx: &Cx<'_>) -> Option<Choice> {
        ui.spacing_mut().item_spacing.y = size::TIGHT;
        self.news.show(ui, cx, &self.summary);
        let mut choice = None;
        if self.needs_a_warm_up(cx) {
            widgets::note(ui, t!("warm-up-offer"));
            if Button::new(t!("warm-up")).width(ui.available_width()).enabled(self.takes_input(cx)).show(ui) {
                choice = Some(Choice::WarmUp);
            }
        }
        ui.separator();
        if let (End::Stuck, Some(game)) = (self.summary.end, self.finished.game().puzzle()) {
            piece::tray_row(ui, cx.look, game.position());
        }
        fact(ui, &t!("lines"), &text::grouped(self.summary.lines.into()));
        fact(ui, &t!("pieces"), &text::grouped(self.summary.pieces.into()));
        fact(ui, &words::end(self.summary.end), &text::clock(self.summary.played_ms));
        for (source, points) in words::breakdown(self.finished.game()) {
            fact(ui, &source, &words::signed(points));
        }
        choice
    }

    /// Whether the player cleared nothing, on a board that is larger than the warm-up's.
    fn needs_a_warm_up(&self, cx: &Cx<'_>) -> bool {
        let warm_up_size = cx.settings.standard.warm_up().board_size;
        self.summary.lines == 0 && self.summary.setup.options().is_some_and(|options| options.board_size > warm_up_size)
    }

    fn show_buttons(&self, ui: &mut Ui, area: Rect) -> Option<Choice> {
        let rows: Vec<_> = split_down(area, self.button_rows()).collect();
        let last_row: Vec<_> = split_across(rows[rows.len() - 1], 3).collect();
        let is_stuck = self.summary.end == End::Stuck;
        let first_row: Vec<_> = split_across(rows[0], if is_stuck { 2 } else { 1 }).collect();
        let mut buttons =
            vec![(Choice::PlayAgain, Button::new(t!("play-again")).icon(Icon::Play).primary(true), first_row[0])];
        if is_stuck {
            let button = Button::new(t!("was-there-a-way")).tip(t!("was-there-a-way-tip"));
            buttons.push((Choice::Watch(Viewing::LastTray), button, first_row[1]));
        }
        if self.has_puzzle_moves() {
            let halves: Vec<_> = split_across(rows[1], 2).collect();
            buttons.push((Choice::Watch(Viewing::Review), Button::new(t!("review")).icon(Icon::Hint), halves[0]));
            buttons.push((
                Choice::Undo,
                Button::new(t!("undo-last")).icon(Icon::Undo).tip(t!("undo-last-tip")),
                halves[1],
            ));
        }
        buttons.push((Choice::Menu, Button::new(t!("menu")), last_row[0]));
        buttons.push((Choice::Watch(Viewing::Replay), Button::new(t!("replay")), last_row[1]));

        let mut pressed = None;
        for (choice, button, rect) in buttons {
            if button.show_at(ui, rect) {
                pressed = Some(choice);
            }
        }
        widgets::copy_code_button(ui, last_row[2], self.summary.setup);
        pressed
    }
}
