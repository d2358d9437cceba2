//! The result, with the final board.

mod news;

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Role, Ui, vec2};

use self::news::ResultSummary;
use super::session::{ReturnsTo, Session};
use crate::play::{End, Game, Match, Summary};
use crate::ui::Command;
use crate::ui::look::size;
use crate::ui::widgets::effects::{Callout, Effect, Effects};
use crate::ui::widgets::figures::Figures;
use crate::ui::widgets::well::{self, Ghost};
use crate::ui::widgets::{
    self, Button, Grid, Head, Icon, Stage, board, cut_bottom, cut_left, cut_right, fact, piece, split_across,
    split_down,
};
use crate::ui::{Cue, Cx, Intent, Viewing};
use crate::words::{self, t};

/// After an end that the player did not ask for, input is ignored this long: it was meant for the match.
const INPUT_DELAY: Duration = Duration::from_secs(1);
/// What the news and the buttons need when they are under the board, and their part of a window with more room.
const PANEL_HEIGHT: f32 = 380.0;
const PANEL_SHARE: f32 = 0.64;
/// The parts of the last row of buttons at its two ends. The challenge has the rest.
const MENU_SHARE: f32 = 0.2;
const COPY_CODE_SHARE: f32 = 0.28;

#[derive(Clone, Copy)]
pub(super) enum ResultChoice {
    PlayAgain,
    WarmUp,
    Menu,
    Watch(Viewing),
    /// Go on from before the last move, as practice.
    Undo,
    Challenge,
}

pub(super) struct MatchResult {
    summary: Summary,
    finished: Arc<Match>,
    news: ResultSummary,
    copy_code: widgets::CopyCodeButton,
    /// The steady clock's reading from which input counts.
    listens_from: Duration,
    /// The card's content height when last drawn, so that the card is no higher than its content.
    card_height: f32,
}

impl MatchResult {
    /// The match must not have been counted among the bests yet.
    pub(super) fn new(cx: &Cx<'_>, session: &Session) -> Self {
        let summary = session.summary();
        let listens_from = if summary.end == End::Finished { cx.now } else { cx.now + INPUT_DELAY };
        let finished = Arc::new(session.current.clone());
        Self {
            news: ResultSummary::of(cx, &summary, session.opponent.clone()),
            summary,
            finished,
            copy_code: widgets::CopyCodeButton::default(),
            listens_from,
            card_height: f32::INFINITY,
        }
    }

    /// Marks the end with a sound, and with its headline over the board unless the player has only asked to stop.
    pub(super) fn celebrate(&self, cx: &mut Cx<'_>, effects: &mut Effects, session: &Session) {
        let board = session.board_cells();
        let is_good = self.news.is_good(&self.summary);
        cx.sound(if is_good { Cue::Best } else { Cue::End });
        if is_good {
            effects.add(Effect::Confetti(board));
        }
        if is_good || self.summary.end != End::Finished {
            effects.add(Effect::Callout(Callout::alone(self.news.headline(&self.summary), board)));
        }
    }

    pub(super) fn takes_input(&self, cx: &Cx<'_>) -> bool {
        cx.now >= self.listens_from
    }

    pub(super) fn intent(&self, cx: &Cx<'_>, session: &Session, choice: ResultChoice) -> Intent {
        match choice {
            ResultChoice::PlayAgain => session.again(cx),
            ResultChoice::Challenge => Intent::Challenge(self.summary.clone(), self.finished.clone()),
            ResultChoice::Watch(Viewing::FriendsReplay) if let Some(watch) = session.opponent.replay() => watch,
            ResultChoice::WarmUp => cx.fresh_match(cx.warm_up()),
            ResultChoice::Menu => Intent::Back,
            ResultChoice::Watch(viewing) => Intent::Watch(viewing, self.summary.clone(), self.finished.clone()),
            ResultChoice::Undo => {
                let before_last_move = self.finished.standing_moves().last().map_or(0, |last| last.log_index);
                Intent::practise(self.finished.clone(), before_last_move)
            }
        }
    }

    /// Returns where the board is, and what the player chose.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        session: &Session,
        figures: Option<Figures<'_>>,
    ) -> (Grid, Option<ResultChoice>) {
        let (stage, grid) = self.show_board(ui, cx);
        let rows = self.button_rows(cx, session);
        let buttons_height = (rows.len() + 1) as f32 * (size::TARGET + size::GAP);
        let mut panel = widgets::centred(stage.panel, vec2(f32::INFINITY, self.card_height + buttons_height));
        let buttons = cut_bottom(&mut panel, buttons_height - size::GAP);

        let card_height = widgets::card_at(ui, panel, "result", |ui| {
            self.show_card(ui, cx, figures);
            ui.min_rect().height().ceil() + 2.0 * size::PAD + 1.0
        });
        if std::mem::replace(&mut self.card_height, card_height).is_infinite() {
            ui.request_discard("the result's card has been measured");
        }
        let mut choice = widgets::region(ui, buttons, |ui| {
            if !self.takes_input(cx) {
                ui.request_repaint_after(self.listens_from - cx.now);
                ui.disable();
            }
            self.show_buttons(ui, buttons, rows, session.returns_to)
        });
        if Command::Cancel.is_pressed_on_screen(ui) {
            choice = Some(ResultChoice::Menu);
        } else if Command::Undo.is_pressed_on_screen(ui) && self.has_puzzle_moves() {
            choice = Some(ResultChoice::Undo);
        }
        (grid, choice.filter(|_| self.takes_input(cx)))
    }

    fn has_puzzle_moves(&self) -> bool {
        !self.finished.standing_moves().is_empty()
    }

    fn show_board(&self, ui: &mut Ui, cx: &Cx<'_>) -> (Stage, Grid) {
        let scale = ui.pixels_per_point();
        let panel_height = PANEL_HEIGHT.max(ui.max_rect().height() * PANEL_SHARE).round();
        let (stage, grid) = match self.finished.game() {
            Game::Puzzle(game) => {
                let stage = Stage::new(ui.max_rect(), 1.0, Head::Nothing, panel_height);
                let grid = board::grid(stage.board, game.position().rules, scale);
                board::paint(ui.painter(), cx.look, grid, game, None);
                (stage, grid)
            }
            Game::Falling(game) => {
                let stage = Stage::new(ui.max_rect(), well::aspect(game.rules()), Head::Nothing, panel_height);
                let grid = well::grid_with_wings(stage.board, game.rules(), scale);
                well::paint(ui.painter(), cx.look, grid, game, Ghost::Hidden);
                (stage, grid)
            }
        };
        widgets::describe_area(ui, stage.board, Role::Image, &t!("final-board"));
        (stage, grid)
    }

    fn show_card(&self, ui: &mut Ui, cx: &Cx<'_>, figures: Option<Figures<'_>>) {
        ui.spacing_mut().item_spacing.y = size::TIGHT;
        self.news.show(ui, cx, &self.summary);
        if self.needs_a_warm_up(cx) {
            widgets::note(ui, t!("warm-up-offer"));
        }
        ui.separator();
        if let (End::Stuck, Some(game)) = (self.summary.end, self.finished.game().puzzle()) {
            piece::tray_row(ui, cx.look, game.position());
        }
        fact(ui, &t!("lines"), &words::number(self.summary.lines.into()));
        fact(ui, &t!("pieces"), &words::number(self.summary.pieces.into()));
        fact(ui, &t!("time"), &words::time_played(&self.summary));
        widgets::points_by_source(ui, self.finished.game());
        if let Some(figures) = figures {
            ui.separator();
            figures.show_in_full(ui);
        }
    }

    /// Whether the player cleared nothing, on a board that is larger than the warm-up's.
    fn needs_a_warm_up(&self, cx: &Cx<'_>) -> bool {
        let warm_up_size = cx.settings.standard.warm_up().board_size;
        self.summary.lines == 0 && self.summary.setup.options().is_some_and(|options| options.board_size > warm_up_size)
    }

    /// The rows of buttons above the last row, which is always the same.
    fn button_rows(&self, cx: &Cx<'_>, session: &Session) -> Vec<Vec<(ResultChoice, Button)>> {
        let again = if session.opponent.is_somebody() { t!("challenge-again") } else { t!("play-again") };
        let mut first = vec![(ResultChoice::PlayAgain, Button::new(again).icon(Icon::Play).primary(true))];
        if self.needs_a_warm_up(cx) {
            first.push((ResultChoice::WarmUp, Button::new(t!("warm-up"))));
        }
        if self.summary.end == End::Stuck {
            let button = Button::new(t!("was-there-a-way")).tip(t!("was-there-a-way-tip"));
            first.push((ResultChoice::Watch(Viewing::LastTray), button));
        }
        let replay = match session.opponent.replay() {
            Some(_) => (ResultChoice::Watch(Viewing::FriendsReplay), Button::new(t!("challenge-watch"))),
            None => (ResultChoice::Watch(Viewing::Replay), Button::new(t!("replay"))),
        };
        if !self.has_puzzle_moves() {
            first.push(replay);
            return vec![first];
        }
        let review = (ResultChoice::Watch(Viewing::Review), Button::new(t!("review")));
        let undo = (ResultChoice::Undo, Button::new(t!("undo-last")).tip(t!("undo-last-tip")));
        vec![first, vec![review, undo, replay]]
    }

    fn show_buttons(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        rows: Vec<Vec<(ResultChoice, Button)>>,
        returns_to: ReturnsTo,
    ) -> Option<ResultChoice> {
        let mut last_row = cut_bottom(&mut area, size::TARGET);
        let mut buttons = Vec::new();
        for (rect, row) in split_down(area, rows.len()).zip(rows) {
            buttons.extend(split_across(rect, row.len()).zip(row));
        }
        let menu = cut_left(&mut last_row, (area.width() * MENU_SHARE).round());
        let copy_code = cut_right(&mut last_row, (area.width() * COPY_CODE_SHARE).round());
        let way_out = if returns_to == ReturnsTo::Review { t!("back") } else { t!("menu") };
        buttons.push((menu, (ResultChoice::Menu, Button::new(way_out))));
        buttons.push((last_row, (ResultChoice::Challenge, widgets::challenge_button())));

        let mut pressed = None;
        for (rect, (choice, button)) in buttons {
            if button.show_at(ui, rect) {
                pressed = Some(choice);
            }
        }
        self.copy_code.show(ui, copy_code, self.summary.setup);
        pressed
    }
}
