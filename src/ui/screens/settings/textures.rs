//! Choosing a texture by its looks, or adding a picture as one.

use egui::{Align2, FontId, Role, Sense, StrokeKind, TextureHandle, Ui, WidgetInfo, vec2};

use crate::play::Game;
use crate::puzzle::Options;
use crate::store::textures;
use crate::ui::mipmap::Mipmap;
use crate::ui::skin::Look;
use crate::ui::theme::{RADIUS, SMALL, Theme, board as colours};
use crate::ui::widgets::{self, Button, Cells, Grid, Icon, note, sample};
use crate::ui::{Cx, Intent};

#[derive(Default)]
pub(super) struct Gallery {
    /// One for each built-in texture.
    swatches: Vec<TextureHandle>,
}

impl Gallery {
    /// Shows a preview and every texture in `names`. Returns the one pressed.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, names: &[String]) -> Option<String> {
        if self.swatches.is_empty() {
            self.swatches = textures::BUILT_IN
                .iter()
                .filter_map(|name| Some(Mipmap::upload(ui, &crate::ui::legacy::built_in(name)?)))
                .collect();
        }
        let mut pressed = None;
        ui.horizontal_top(|ui| {
            let (preview, response) = ui.allocate_exact_size(vec2(150.0, 150.0), Sense::hover());
            widgets::describe(&response, Role::Image, &format!("Preview of {}", cx.settings.texture));
            let game = sample::packed(Options { board_size: 8, connected: true, ..Options::default() }.rules(), 3, 7);
            sample::paint_thumbnail(ui.painter(), cx.look, preview, &Game::Puzzle(Box::new(game)));
            ui.vertical(|ui| {
                ui.horizontal_wrapped(|ui| {
                    for (index, name) in names.iter().enumerate() {
                        let chosen = *name == cx.settings.texture;
                        let response = match self.swatches.get(index) {
                            Some(texture) => swatch(ui, Look { texture: Mipmap::of(texture), ..cx.look }, name, chosen),
                            None => Button::new(&crate::text::excerpt(name))
                                .name(&format!("Texture: {name}"))
                                .selected(chosen)
                                .show(ui),
                        };
                        pressed = response.clicked().then(|| name.clone()).or(pressed.take());
                    }
                });
                ui.horizontal(|ui| {
                    if Button::new("Add a picture…").show(ui).clicked() {
                        cx.ask(Intent::PickImage);
                    }
                    note(
                        ui,
                        format!(
                            "Or drop a PNG or JPEG on the window, or put it in {}",
                            textures::folder(&**cx.folders)
                        ),
                    );
                });
            });
        });
        pressed
    }
}

fn swatch(ui: &mut Ui, look: Look, name: &str, chosen: bool) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(62.0, 82.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, chosen, format!("Texture: {name}")));
    let theme = Theme::of(ui);
    let edge = if chosen { (2.5, theme.highlight) } else { (f32::from(response.hovered()), theme.text) };
    ui.painter().rect(rect, RADIUS, colours::WELL, edge, StrokeKind::Outside);
    let grid =
        Grid::fit(rect.with_max_y(rect.min.y + rect.width()).shrink(5.0), vec2(2.0, 2.0), 0.0, ui.pixels_per_point());
    let mut cells = Cells::new(look);
    (0..4)
        .for_each(|index| cells.textured(grid.inner(index / 2, index % 2), look.palette[[0, 1, 4, 3][index as usize]]));
    cells.paint(ui.painter());
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 5.0),
        Align2::CENTER_BOTTOM,
        name,
        FontId::proportional(SMALL),
        colours::INK,
    );
    if chosen {
        ui.painter().circle_filled(rect.right_top(), 8.0, theme.accent);
        Icon::Check.paint(ui.painter(), rect.right_top(), 12.0, theme.on_accent);
    }
    response
}
