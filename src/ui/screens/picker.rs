//! New game: the modes, and a place to paste a match code.

use egui::{Align2, FontId, Key, Rect, Role, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::falling::Goal;
use crate::play::{Game, Mode, code};
use crate::ui::legacy::Field;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, LARGE, RADIUS, SMALL, Theme};
use crate::ui::widgets::{self, Button, Icon, cut_left, cut_right, cut_top, labels, region, sample, styled};
use crate::ui::{Cx, Intent, keyboard};

/// A mode in one line.
pub(super) fn pitch(mode: Mode) -> &'static str {
    match mode {
        Mode::Standard => "Random 3×3 pieces on a big board, against the clock.",
        Mode::Ten => "The classic 10×10. Play until nothing fits.",
        Mode::Boxes => "Rows, columns and 3×3 boxes, with streaks.",
        Mode::Daily => "One deal a day, the same for everyone.",
        Mode::Falling => "Steer falling blocks by keyboard.",
    }
}

pub(crate) struct Picker {
    last: Mode,
    pictures: Vec<Game>,
    code: String,
    code_error: Option<String>,
}

impl Picker {
    pub(crate) fn new(last: Mode) -> Self {
        Self { last, pictures: Vec::new(), code: String::new(), code_error: None }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.pictures.is_empty() {
            self.pictures = Mode::ALL.map(|mode| sample::of_mode(mode, cx.today)).into();
        }
        let mut rest = Rect::from_center_size(ui.max_rect().center(), ui.max_rect().size().min(vec2(768.0, 690.0)));
        if widgets::header(ui, cut_top(&mut rest, 40.0), "New game") {
            cx.ask(Intent::Back);
        }
        let code_row = widgets::cut_bottom(&mut rest, 58.0);
        let height = widgets::shares(rest.height(), Mode::ALL.len());
        for (mode, picture) in Mode::ALL.into_iter().zip(&self.pictures) {
            let rect = cut_top(&mut rest, height);
            if mode_row(ui, cx, rect, mode, picture, mode == self.last) {
                cx.ask(Intent::Picked(mode));
                cx.ask(Intent::Start(cx.new_setup(mode)));
            }
            if mode == Mode::Falling {
                goal_buttons(ui, cx, rect);
            }
        }
        region(ui, code_row, |ui| self.code_row(ui, cx));
    }

    fn code_row(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTROL_HEIGHT),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.label("Got a code?");
                let width = ui.available_width() - 130.0 - GAP;
                let field =
                    widgets::text_field(ui, &mut self.code, "Match code", "Paste a friend's match code", width, 300);
                if field.changed() {
                    self.code_error = None;
                }
                let pressed = Button::new("Play this code").width(ui.available_width()).show(ui).clicked();
                if pressed || (field.lost_focus() && keyboard::pressed(ui, Key::Enter)) {
                    match code::decode(&self.code).map_err(crate::ui::old_words::code_error) {
                        Ok(setup) => cx.ask(Intent::Start(setup)),
                        Err(error) => {
                            self.code_error = Some(format!("Nothing was started: {error}."));
                            field.request_focus();
                        }
                    }
                }
            },
        );
        if let Some(error) = &self.code_error {
            widgets::announce(&ui.label(styled(error, SMALL, Theme::of(ui).danger)));
        }
    }
}

/// One mode as a wide button. Returns whether it was pressed.
fn mode_row(ui: &mut Ui, cx: &Cx<'_>, rect: Rect, mode: Mode, picture: &Game, last: bool) -> bool {
    let (theme, setup) = (Theme::of(ui), cx.new_setup(mode));
    let best = cx.bests.and_then(|bests| bests.best(&cx.settings.player, setup)).map(labels::merit);
    let response = ui.interact(rect, ui.make_persistent_id(mode), Sense::click());
    widgets::describe(&response, Role::Button, crate::ui::old_words::title(mode));
    let details = format!("{} Best: {}", pitch(mode), best.as_deref().unwrap_or("none yet"));
    ui.accesskit_node_builder(response.id, |node| node.set_description(details));
    if last {
        keyboard::focus_by_default(&response);
    }

    let (painter, mut rest) = (ui.painter(), rect.shrink(GAP));
    let edge = if last { Stroke::new(2.0, theme.highlight) } else { Stroke::NONE };
    painter.rect(
        rect,
        RADIUS + 2,
        if response.hovered() { theme.control } else { theme.card },
        edge,
        StrokeKind::Inside,
    );
    let side = rest.height();
    sample::paint_thumbnail(painter, cx.look, cut_left(&mut rest, side), picture);
    let (right, middle) = (cut_right(&mut rest, 120.0), rest.center().y);
    let line = |dy: f32| pos2(rest.left() + GAP, middle + dy);
    let name = widgets::heavy_text(
        painter,
        line(-13.0),
        Align2::LEFT_CENTER,
        crate::ui::old_words::title(mode),
        LARGE + 2.0,
        theme.text,
    );
    let rules = labels::rules(setup.rules) + if last { "  ·  last played" } else { "" };
    painter.text(
        name.right_center() + vec2(12.0, 2.0),
        Align2::LEFT_CENTER,
        rules,
        FontId::proportional(SMALL),
        theme.muted,
    );
    painter.text(line(14.0), Align2::LEFT_CENTER, pitch(mode), FontId::proportional(BODY), theme.muted);
    let best_rect = Rect::from_center_size(right.center(), vec2(right.width(), 46.0));
    match best {
        Some(best) => {
            Icon::Star.paint(painter, best_rect.center_top() + vec2(-24.0, 8.0), 12.0, theme.highlight);
            widgets::figure(ui, best_rect, "Best", &best, 24.0, theme.highlight);
        }
        None => {
            _ = painter.text(
                right.center(),
                Align2::CENTER_CENTER,
                "No best yet",
                FontId::proportional(SMALL),
                theme.muted,
            )
        }
    }
    response.clicked()
}

/// Falling's three goals, on top of its row.
fn goal_buttons(ui: &mut Ui, cx: &mut Cx<'_>, row: Rect) {
    let mut rest = Rect::from_min_size(pos2(row.right() - 128.0 - 288.0, row.center().y + 2.0), vec2(288.0, 30.0));
    for goal in Goal::ALL {
        let name = format!("Goal: {}", labels::goal(goal));
        let button = Button::new(labels::goal(goal)).name(&name).selected(goal == cx.settings.falling.goal);
        if button.at(ui, cut_left(&mut rest, 90.0)).clicked() {
            cx.choose(Field::at("falling.goal"), goal.name());
        }
    }
}
