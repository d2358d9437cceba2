//! A challenge that has come: who scored what. The friend's board stays hidden, since the player is yet to play.

use std::sync::Arc;

use egui::{Align, Align2, Label, Layout, Role, Sense, Ui, vec2};

use crate::play::Origin;
use crate::play::challenge::Challenge;
use crate::ui::look::size;
use crate::ui::widgets::{self, Button, Icon, centred, cut_bottom, cut_top, fact, fitted_line, sample, styled};
use crate::ui::{Cx, Intent, Opponent, Start};
use crate::words::{self, t};

const LARGEST: egui::Vec2 = vec2(460.0, 580.0);
/// The mode's picture is left out of a window that is lower than this.
const LOWEST_WITH_PICTURE: f32 = 560.0;
const PICTURE_HEIGHT: f32 = 130.0;
const MERIT_HEIGHT: f32 = 64.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, challenge: &Arc<Challenge>) {
    let mut rest = centred(ui.max_rect(), LARGEST);
    if widgets::header(ui, cut_top(&mut rest, size::TARGET), t!("challenge-title"), |_| {}) {
        cx.ask(Intent::Back);
    }
    let button = cut_bottom(&mut rest, size::TARGET);
    widgets::card_at(ui, rest, "challenge", |ui| {
        ui.spacing_mut().item_spacing.y = size::TIGHT;
        ui.with_layout(Layout::top_down(Align::Center), |ui| show_result(ui, cx, challenge));
        show_facts(ui, cx, challenge);
    });
    if Button::new(t!("challenge-accept")).icon(Icon::Play).primary(true).focus_by_default(true).show_at(ui, button) {
        cx.ask(Intent::Begin(
            Start::Deal(challenge.summary.setup.clone()),
            Origin::Window,
            Opponent::Friend(challenge.clone()),
        ));
    }
}

fn show_result(ui: &mut Ui, cx: &Cx<'_>, challenge: &Challenge) {
    let theme = cx.look.theme;
    let setup = challenge.summary.setup.played_on(cx.today());
    widgets::heading(ui, t!("challenge-from", name = words::friend(challenge.name())));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), MERIT_HEIGHT), Sense::hover());
    widgets::describe(&response, Role::Label, &words::challenge_result(challenge));
    widgets::announce(&response);
    let merit = words::challenge_figure(&challenge.summary);
    fitted_line(ui.painter(), rect, Align2::CENTER_CENTER, &merit, size::bold(size::HERO), theme.highlight);
    ui.add(Label::new(styled(words::title(&setup), size::bold(size::BODY), theme.text)).wrap());
    widgets::note(
        ui,
        if setup.occasion.is_pass_or_miss() { t!("pitch-against-time") } else { words::pitch(setup.mode) },
    );
    // A link may be the first that a player sees of the game.
    // Right under the score, the picture would pass for the friend's board.
    if ui.content_rect().height() >= LOWEST_WITH_PICTURE {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), PICTURE_HEIGHT), Sense::hover());
        // A puzzle that is raced stays hidden until its clock runs.
        let level = setup.level_id().map(|_| sample::of_setup(&setup));
        sample::paint(ui.painter(), cx.look, rect, level.as_ref().unwrap_or_else(|| sample::of_mode(setup.mode)));
    }
    widgets::note(ui, words::rules_in_full(&setup));
}

fn show_facts(ui: &mut Ui, cx: &Cx<'_>, challenge: &Challenge) {
    let theme = cx.look.theme;
    let summary = &challenge.summary;
    ui.separator();
    if challenge.checked.is_some() {
        widgets::remark(ui, Icon::Check, t!("challenge-checked"), theme.good);
    }
    for caveat in words::challenge_caveats(challenge) {
        widgets::remark(ui, Icon::Notice, caveat, theme.text);
    }
    if cx.has_seen(&cx.settings.player, &summary.setup) {
        let seen = if summary.setup.level.is_some() { t!("challenge-level-seen") } else { t!("challenge-seen") };
        widgets::remark(ui, Icon::Notice, seen, theme.text);
    }
    ui.separator();
    fact(ui, &t!("lines"), &words::number(summary.lines.into()));
    fact(ui, &t!("pieces"), &words::number(summary.pieces.into()));
    fact(ui, &words::end(summary.end), &words::time_played(summary));
}
