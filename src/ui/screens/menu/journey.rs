//! The journey's strip under Standard's card. To a newcomer it offers the tutorial.

use egui::{Align2, Rect, Role, Sense, Ui, vec2};

use crate::levels::LevelId;
use crate::levels::journey::{Chapter, LENGTH};
use crate::play::Mode;
use crate::play::progress::Progress;
use crate::ui::host::FileKind;
use crate::ui::look::size;
use crate::ui::widgets::chapter::{self, PLACES};
use crate::ui::widgets::{self, Button, Icon, centred, cut_left, cut_right, fitted_line};
use crate::ui::{Cx, Intent, Page, input};
use crate::words::t;

/// A narrower strip leaves its picture out, for the sake of its words.
const WITH_PICTURE: f32 = 230.0;
/// The part of the strip that the offer to import takes.
const IMPORT_WIDTH: f32 = 0.42;

/// Returns what a press asks for. With `leads`, the strip takes the focus when nothing else has it.
pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, mut strip: Rect, leads: bool) -> Option<Intent> {
    let theme = cx.look.theme;
    let progress = cx.progress();
    let has_played_a_match = cx.last_mode.is_some_and(|mode| mode != Mode::Level)
        || cx.bests().is_none_or(|bests| bests.has_results(&cx.settings.player));
    let is_newcomer = !has_played_a_match && progress.is_some_and(Progress::is_untouched);
    let next = progress.map_or(Some(1), |progress| progress.next_level());
    let stars = progress.map_or(0, |progress| progress.total_stars(1..=LENGTH));
    // On iOS, a game on the home screen cannot see what was played in the browser.
    let may_have_moved = is_newcomer && cx.host.site.as_ref().is_some_and(|site| site.is_installed);
    if may_have_moved {
        let width = (strip.width() * IMPORT_WIDTH).round();
        if Button::new(t!("import-a-backup")).show_at(ui, cut_right(&mut strip, width)) {
            return Some(Intent::Pick(FileKind::Backup));
        }
    }
    let (title, detail) = match next {
        _ if is_newcomer => (t!("tutorial-offer"), t!("tutorial-offer-text")),
        Some(number) => (t!("journey"), t!("journey-at", number = number, stars = stars)),
        None => (t!("journey"), t!("journey-done", stars = stars)),
    };

    let response = ui.interact(strip, ui.make_persistent_id("journey"), Sense::click());
    widgets::describe(&response, Role::Button, &title);
    ui.accesskit_node_builder(response.id, |node| node.set_description(detail.as_str()));
    if leads {
        input::focus_by_default(&response);
    }
    let painter = ui.painter();
    painter.rect_filled(strip, size::CARD_RADIUS, if response.hovered() { theme.card_hovered } else { theme.card });
    if is_newcomer {
        painter.rect_stroke(strip, size::CARD_RADIUS, (2.5, theme.accent), egui::StrokeKind::Inside);
    }

    let mut rest = strip.shrink2(vec2(size::GAP, size::TIGHT + 1.0));
    let width = (rest.height() * PLACES.x / PLACES.y).min(rest.width() / 3.0).round();
    // The current chapter's picture starts fully covered, so the strip shows the last finished one.
    let is_whole = |chapter: &Chapter| progress.is_some_and(|progress| progress.is_finished(*chapter));
    let shown = Chapter::all().filter(is_whole).last().unwrap_or(Chapter::of(1));
    if strip.width() >= WITH_PICTURE {
        chapter::paint_picture(painter, cx.look, cut_left(&mut rest, width), shown, |_| true);
    }
    Icon::Forward.paint(painter, cut_right(&mut rest, size::ICON).center(), size::ICON, theme.highlight);
    let (above, below) = centred(rest, vec2(rest.width(), size::TARGET)).split_top_bottom_at_fraction(0.55);
    let ink = if is_newcomer { theme.highlight } else { theme.text };
    fitted_line(painter, above, Align2::LEFT_CENTER, &title, size::bold(size::LARGE), ink);
    fitted_line(painter, below, Align2::LEFT_CENTER, &detail, size::regular(size::SMALL), theme.muted);

    let wanted = || if is_newcomer { cx.open_level(LevelId::FIRST) } else { Intent::Open(Page::Journey) };
    response.clicked().then(wanted)
}
