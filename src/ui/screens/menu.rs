//! The menu.

use egui::{Rect, Role, Sense, Ui, pos2, vec2};

use crate::play::{Match, Mode};
use crate::store::unfinished::Resumed as Unfinished;
use crate::text::{self, counted, grouped};
use crate::ui::theme::{GAP, LARGE, Theme};
use crate::ui::widgets::{
    self, Button, Cells, Dialog, Grid, Icon, card, cut_left, cut_top, labels, note, region, styled,
};
use crate::ui::{Cx, Intent, Page, geometry, keyboard};

const SIZE: egui::Vec2 = vec2(680.0, 540.0);
const PAGES: [(Page, &str); 4] = [
    (Page::NewGame, "New game"),
    (Page::Settings, "Settings"),
    (Page::History, "History"),
    (Page::Instructions, "Instructions"),
];

/// The title, a block a cell.
const LOGO: [&str; 5] = [
    "### #.. ### ### #.#   ### #.# ### ### #.. ###",
    "#.# #.. #.# #.. #.#   #.# #.# ..# ..# #.. #..",
    "##. #.. #.# #.. ##.   ### #.# .#. .#. #.. ##.",
    "#.# #.. #.# #.. #.#   #.. #.# #.. #.. #.. #..",
    "### ### ### ### #.#   #.. ### ### ### ### ###",
];

#[derive(Default)]
pub(super) struct Menu {
    /// What the running match stands in the way of, by its label.
    refused: Option<(String, Intent)>,
}

impl Menu {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx<'_>,
        running: Option<&Match>,
        saved: &[Unfinished],
        mode: Mode,
    ) {
        let mut rest = Rect::from_center_size(ui.max_rect().center(), SIZE.min(ui.max_rect().size()));
        let logo_height = (rest.height() - 390.0).max(60.0);
        logo(ui, cx, cut_top(&mut rest, logo_height));
        let column = cut_left(&mut rest, 290.0);
        rest.min.x += 2.0 * GAP;

        let mut wanted = None;
        let leads = running.is_none() && saved.is_empty();
        region(ui, column, |ui| {
            let label = format!("Play {}", crate::ui::old_words::title(mode));
            let play = Button::new(&label).icon(Icon::Play).primary(leads).size(column.width(), 60.0).show(ui);
            if leads {
                keyboard::focus_by_default(&play);
            }
            wanted = play.clicked().then(|| (label.clone(), Intent::Start(cx.new_setup(mode))));
            for (page, label) in PAGES {
                if Button::new(label).size(column.width(), 52.0).show(ui).clicked() {
                    wanted = Some((label.into(), Intent::Open(page)));
                }
            }
            ui.horizontal(|ui| footer(ui, cx, column.width()));
        });
        region(ui, rest, |ui| {
            match (running, saved.first()) {
                (Some(played), _) => running_card(ui, cx, played),
                (None, Some(first)) => saved_card(ui, cx, first, saved.len() - 1),
                (None, None) => welcome_card(ui, cx, mode),
            }
            let (streak, best) = daily_facts(cx);
            let offers = [
                (format!("Daily, {}", cx.today.strftime("%-d %b")), format!("{best}.\n{streak}."), "Play today's deal"),
                ("Warm-up".into(), "The same game on a 12×12 board, with connected pieces.".into(), "Warm up"),
            ];
            for (index, (heading, body, label)) in offers.into_iter().enumerate() {
                if offer(ui, &heading, &body, &[label], false).is_some() {
                    let setup = if index == 0 { cx.new_setup(Mode::Daily) } else { cx.warm_up() };
                    wanted = Some((label.into(), Intent::Start(setup)));
                }
            }
        });

        match wanted {
            Some(wanted) if running.is_some() => self.refused = Some(wanted),
            Some((_, intent)) => cx.ask(intent),
            None => {}
        }
        self.explain_refusal(ui, cx);
    }

    fn explain_refusal(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let Some((label, intent)) = self.refused.take() else { return };
        let body =
            format!("\"{label}\" has to wait until the match is over. Finishing it now records the result so far.");
        match Dialog::new("A match is running", &body).ask(ui, &["Keep playing", "Finish the match", "Cancel"], 2) {
            Some(0) => cx.ask(Intent::ReturnToMatch),
            Some(1) => cx.ask(Intent::FinishThen(Box::new(intent))),
            Some(_) => {}
            None => self.refused = Some((label, intent)),
        }
    }
}

fn logo(ui: &mut Ui, cx: &Cx<'_>, area: Rect) {
    widgets::describe(&ui.interact(area, ui.make_persistent_id("logo"), Sense::hover()), Role::Heading, "Block Puzzle");
    let grid =
        Grid::fit(area.with_max_y(area.max.y - GAP), vec2(LOGO[0].len() as f32, 5.0), 1.0, ui.pixels_per_point());
    let plate = grid.rect(5, LOGO[0].len()).expand(grid.pitch);
    let plate = Rect::from_min_max(pos2(area.left(), plate.top()), pos2(area.right(), plate.bottom()));
    ui.painter().rect_filled(plate, 14, crate::ui::theme::board::GRID_LINE);
    let mut cells = Cells::new(cx.look);
    for (row, line) in LOGO.iter().enumerate() {
        for (col, _) in line.match_indices('#') {
            cells.textured(grid.inner(row as i32, col as i32), cx.look.palette[[4, 6, 1, 3, 0, 5, 2][col / 4 % 7]]);
        }
    }
    cells.paint(ui.painter());
}

fn footer(ui: &mut Ui, cx: &mut Cx<'_>, width: f32) {
    let width = widgets::shares(width, 2);
    let (icon, label) = if cx.settings.muted { (Icon::Muted, "Unmute") } else { (Icon::Sound, "Mute") };
    if Button::new(label).icon(icon).tip("M").size(width, 38.0).show(ui).clicked() {
        cx.toggle_mute();
    }
    if Button::new("Full screen").icon(Icon::FullScreen).tip("F11").size(width, 38.0).show(ui).clicked() {
        geometry::toggle_fullscreen(ui);
    }
}

/// A card with its buttons at the right. Returns the one pressed. The first is the thing to do if `urgent`.
fn offer(ui: &mut Ui, heading: &str, body: &str, buttons: &[&str], urgent: bool) -> Option<usize> {
    const BUTTON_WIDTH: f32 = 132.0;
    card(ui, |ui| {
        let (mut rest, _) = ui.allocate_exact_size(vec2(ui.available_width(), 82.0), Sense::hover());
        let column = widgets::cut_right(&mut rest, if buttons.is_empty() { 0.0 } else { BUTTON_WIDTH });
        region(ui, rest.with_min_y(rest.min.y + 8.0), |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            ui.spacing_mut().extra_text_line_spacing = 2.0;
            ui.add(egui::Label::new(styled(heading, LARGE, Theme::of(ui).text)).truncate());
            note(ui, body);
        });
        let mut column = Rect::from_center_size(column.center(), vec2(BUTTON_WIDTH, buttons.len() as f32 * 44.0 - GAP));
        let mut pressed = None;
        for (index, label) in buttons.iter().enumerate() {
            let leads = urgent && index == 0;
            let response = Button::new(label).primary(leads).at(ui, cut_top(&mut column, 36.0));
            if leads {
                keyboard::focus_by_default(&response);
            }
            pressed = pressed.or(response.clicked().then_some(index));
        }
        pressed
    })
}

fn progress_text(played: &Match) -> String {
    let points = counted(played.game().score(), "point", "points");
    format!(
        "{}, {points} after {}.",
        crate::ui::old_words::title(played.setup().mode),
        text::clock(played.elapsed_ms())
    )
}

fn running_card(ui: &mut Ui, cx: &mut Cx<'_>, played: &Match) {
    match offer(ui, "Match paused", &progress_text(played), &["Back to match", "Finish it"], true) {
        Some(0) => cx.ask(Intent::ReturnToMatch),
        Some(_) => cx.ask(Intent::FinishThen(Box::new(Intent::ReturnToMatch))),
        None => {}
    }
}

fn saved_card(ui: &mut Ui, cx: &mut Cx<'_>, saved: &Unfinished, others: usize) {
    let more = if others > 0 { format!("\n{others} more waiting.") } else { String::new() };
    let body = progress_text(&saved.current) + &more;
    if let Some(pressed) = offer(ui, "Unfinished match", &body, &["Resume", "Finish it"], true) {
        cx.ask(Intent::TakeSaved(pressed == 0));
    }
}

fn welcome_card(ui: &mut Ui, cx: &Cx<'_>, mode: Mode) {
    let setup = cx.new_setup(mode);
    let body = match cx.bests.and_then(|bests| bests.best(&cx.settings.player, setup)) {
        Some(best) => {
            format!(
                "Your best in {} is {}.\n{}.",
                crate::ui::old_words::title(mode),
                labels::merit(best),
                labels::rules(setup.rules)
            )
        }
        None => format!("{}\nFill a whole line to clear it.", super::picker::pitch(mode)),
    };
    offer(ui, &format!("Hello, {}", cx.settings.player), &body, &[], false);
}

/// The run of days, and today's best, in words.
fn daily_facts(cx: &Cx<'_>) -> (String, String) {
    let player = &cx.settings.player;
    let streak = match cx.bests.map_or(0, |bests| bests.daily_streak(player, cx.today)) {
        0 => "One deal, for everyone".into(),
        days => format!("{} in a row", counted(days as i64, "day", "days")),
    };
    let best = cx.bests.and_then(|bests| bests.best_of_day(player, cx.today));
    (streak, best.map_or("No score today".into(), |best| format!("Today's best: {}", grouped(best))))
}
