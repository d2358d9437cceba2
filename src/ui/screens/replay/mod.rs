//! A finished match played back, with the same widgets as play.

mod review;
mod transport;

use egui::{Align2, Context, FontId, Role, Sense, Ui};

use self::review::Reviewer;
use self::transport::Transport;
use crate::play::{Game, Match, Replay, Summary};
use crate::text;
use crate::ui::theme::{CONTROL_HEIGHT, LARGE, SMALL, Theme};
use crate::ui::widgets::{self, Button, Stage, board, card_at, cut_left, fact, field, labels, note, styled};
use crate::ui::{Cx, Intent};

pub(crate) struct ReplayScreen {
    summary: Summary,
    played: Match,
    replay: Replay,
    transport: Transport,
    reviewer: Reviewer,
}

impl ReplayScreen {
    /// Starts playing, or with `review` starts the coach.
    pub(crate) fn new(ctx: &Context, summary: Summary, played: Match, review: bool) -> Self {
        let replay = Replay::of(&played);
        let mut reviewer = Reviewer::default();
        if review {
            reviewer.start(ctx, &played);
        }
        Self { summary, played, replay, transport: Transport::new((!review).then(|| ctx.time())), reviewer }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let stage = Stage::fit(ui.max_rect());
        let mut top = stage.top;
        if widgets::header(ui, cut_left(&mut top, 210.0), if self.reviewer.is_begun() { "Review" } else { "Replay" }) {
            cx.ask(Intent::Back);
        }
        self.transport.show(ui, stage.strip, &self.replay);
        let moment = self.replay.at(self.transport.show_ms);
        let clock = widgets::scoreboard(ui, top, &moment.game, self.summary.setup.rules);
        widgets::figure(ui, clock, "Time", &text::clock(moment.elapsed_ms), 28.0, Theme::of(ui).text);
        let name = format!("Board after {} of {} actions", moment.actions, self.played.log().len());
        widgets::describe(
            &ui.interact(stage.board, ui.make_persistent_id("board"), Sense::hover()),
            Role::Canvas,
            &name,
        );

        let (painter, scale) = (ui.painter().clone(), ui.pixels_per_point());
        match &moment.game {
            Game::Falling(game) => {
                let grid = field::grid(stage.board, game.field(), true, scale);
                field::paint_wings(
                    &painter,
                    cx.look,
                    grid,
                    field::paint(&painter, cx.look, grid, game, cx.settings.ghost),
                    game,
                );
                widgets::card_within(ui, stage.side, "side", |ui| {
                    ui.label(styled(
                        format!("{}: {}", labels::end(self.summary.end), labels::merit(&self.summary)),
                        LARGE,
                        Theme::of(ui).text,
                    ));
                    note(ui, format!("Rules: {}", self.summary.setup.rules_text()));
                    fact(ui, "Pieces so far", &text::grouped(game.pieces().into()));
                    labels::breakdown(&moment.game).iter().for_each(|(name, points)| fact(ui, name, points));
                });
            }
            Game::Puzzle(game) => {
                let grid = board::grid(stage.board, game.position().rules, scale);
                board::paint(&painter, cx.look, grid, game);
                self.reviewer.paint(&painter, cx, grid, &self.played, &self.replay, moment.actions);
                let mut side = stage.side;
                let foot = widgets::cut_bottom(&mut side, CONTROL_HEIGHT);
                card_at(ui, side, "side", |ui| {
                    ui.spacing_mut().item_spacing.y = 6.0;
                    // The coach names pieces by number, and these wells are too small to hold one.
                    for (number, well) in (1..).zip(board::tray_row(ui, cx.look, game.position())) {
                        let (font, colour) = (FontId::proportional(SMALL), Theme::of(ui).muted);
                        ui.painter().text(well.center_bottom(), Align2::CENTER_TOP, number, font, colour);
                    }
                    ui.add_space(SMALL);
                    self.reviewer.show(ui, &self.played, &self.replay, &mut self.transport, moment.actions);
                });
                let button = Button::new("Try from here").tip("Play on from this position as a practice match");
                if button.enabled(self.played.can_practise_after(moment.actions)).at(ui, foot).clicked() {
                    cx.intents.extend(
                        crate::work::Work::finish(crate::play::Practising::new(&self.played, moment.actions))
                            .map(|practice| Intent::Practise(Box::new(practice))),
                    );
                }
            }
        }
    }
}
