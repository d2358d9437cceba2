//! The result, beside the final board.

use egui::{Align, Align2, Label, Layout, Sense, Ui, vec2};

use super::session::Session;
use crate::play::bests::Standing;
use crate::play::{Mode, Origin, Summary};
use crate::text::grouped;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, LARGE, Theme};
use crate::ui::widgets::{self, Button, Icon, Stage, board, card_within, fact, labels, shares, styled};
use crate::ui::{Cx, Intent, keyboard};

/// Returns whether the player asked to play again.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    stage: &Stage,
    session: &Session,
    standing: Option<&Standing>,
) -> bool {
    let (played, theme) = (&session.played, Theme::of(ui));
    let summary = Summary::of(session.ticket.clone(), played);
    let is_puzzle = played.game().puzzle().is_some();
    let again = card_within(ui, stage.side, "result", |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let (width, half) = (ui.available_width(), shares(ui.available_width(), 2));
        let (rect, _) = ui.allocate_exact_size(vec2(width, 82.0), Sense::hover());
        let is_best = matches!(standing, Some(Standing::Beats(_)));
        // The focus rests here, not on a button: keys still being pressed at the end must not start a new match.
        let headline = ui.interact(rect, ui.make_persistent_id("headline"), Sense::focusable_noninteractive());
        let (end, merit) = (labels::end(summary.end), labels::merit(&summary));
        widgets::describe(&headline, egui::Role::Heading, &format!("{end}: {merit}"));
        keyboard::focus_by_default(&headline);
        let top = rect.center_top() + vec2(0.0, 4.0);
        widgets::heavy_text(ui.painter(), top, Align2::CENTER_TOP, end, LARGE + 2.0, theme.text);
        let size = (380.0 / merit.chars().count() as f32).min(46.0).floor();
        widgets::heavy_text(ui.painter(), rect.center_bottom(), Align2::CENTER_BOTTOM, &merit, size, theme.highlight);
        if let Some(standing) = standing {
            let verdict =
                styled(verdict(&summary, standing), BODY - 1.0, if is_best { theme.highlight } else { theme.muted });
            ui.with_layout(Layout::top_down(Align::Center), |ui| {
                widgets::announce(&ui.add(Label::new(verdict).wrap()))
            });
        }
        if let Some(game) = played.game().puzzle() {
            board::tray_row(ui, cx.look, game.position());
        }
        fact(ui, "Pieces", &grouped(summary.pieces.into()));
        labels::breakdown(played.game()).iter().for_each(|(name, points)| fact(ui, name, points));

        ui.add_space(2.0);
        let again = Button::new("Play again").icon(Icon::Play).primary(true).size(width, 44.0).show(ui).clicked();
        let watch = |review| Intent::Replay(Box::new((session.record(), played.clone())), review);
        ui.horizontal(|ui| {
            if Button::new("Replay").width(half).show(ui).clicked() {
                cx.ask(watch(false));
            }
            widgets::copy_code_button(ui, summary.setup, half);
        });
        if is_puzzle && !played.standing_moves().is_empty() {
            if Button::new("Review with the coach").icon(Icon::Hint).width(width).show(ui).clicked() {
                cx.ask(watch(true));
            }
            let undo = Button::new("Undo last move")
                .icon(Icon::Undo)
                .tip("Go on from there as a practice match. This result stands.");
            if undo.width(width).show(ui).clicked() || keyboard::undo_pressed(ui) {
                let practice = played
                    .standing_moves()
                    .last()
                    .and_then(|last| crate::work::Work::finish(crate::play::Practising::new(played, last.log_index)));
                cx.intents.extend(practice.map(|practice| Intent::Practise(Box::new(practice))));
            }
        }
        again
    });

    let is_hard = matches!(summary.setup.mode, Mode::Standard | Mode::Daily)
        && !summary.setup.options().is_some_and(|options| options == options.warm_up());
    if is_hard && summary.lines == 0 {
        let mut row = widgets::row_from_right(ui, stage.strip);
        if Button::new("Warm up").size(110.0, CONTROL_HEIGHT - 2.0).show(&mut row).clicked() {
            cx.ask(Intent::Start(cx.warm_up()));
        }
        row.add(Label::new("No line yet? Try a smaller board.").truncate());
    }
    again
}

fn verdict(summary: &Summary, standing: &Standing) -> String {
    match standing {
        Standing::Beats(old) => format!("New best! It was {}.", labels::merit(old)),
        Standing::Behind(best) => format!("Your best is {}.", labels::merit(best)),
        Standing::First => "Your first result under these rules.".into(),
        Standing::Unranked(crate::play::bests::Unranked::Repeat) => "A deal seen before sets no best.".into(),
        Standing::Unranked(_) if summary.ticket.origin == Origin::Practice => "Practice sets no best.".into(),
        Standing::FellShort => "Clear 40 lines to set a time.".into(),
        Standing::Unranked(_) => "An assisted match sets no best.".into(),
    }
}
