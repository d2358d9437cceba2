//! Choosing a texture by its looks, or adding a picture as one.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use egui::{Align2, Rect, Role, Sense, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, vec2};
use image::RgbaImage;

use crate::cell::Cell;
use crate::store::settings::Setting;
use crate::store::textures::{self, Catalogue, Picture};
use crate::store::{Directory, Error};
use crate::ui::host::FileKind;
use crate::ui::look::{Look, Mipmap, Skin, Theme, size};
use crate::ui::task::Task;
use crate::ui::widgets::{self, Button, CellPainter, Confirmation, Dialog, Grid, Icon, split_across};
use crate::ui::{Cx, Intent};
use crate::words::{self, Phrase, t};

const SWATCH: Vec2 = vec2(68.0, 92.0);
/// The texture folder is listed again once the last listing is this old.
const STALE_AFTER: Duration = Duration::from_secs(1);
/// Past this many, the thumbnails are let go, and those in view are made again.
const MOST_THUMBNAILS: usize = 200;

#[derive(Default)]
pub(super) struct Gallery {
    catalogue: Catalogue,
    listing: Option<Task<Catalogue>>,
    listed_at: Option<Duration>,
    /// The texture in use at the last listing. A different one may have just been added.
    listed_under: String,
    /// A cell of each built-in skin.
    cells: Vec<TextureHandle>,
    /// By name. A picture that cannot be read has `None`.
    thumbnails: HashMap<String, Option<TextureHandle>>,
    decoding: Option<Task<(String, Option<RgbaImage>)>>,
    is_asking_to_remove: bool,
    removing: Option<Task<Result<(), Error>>>,
}

impl Gallery {
    pub(super) fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    pub(super) fn show_skins(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.follow_the_folder(cx);
        self.show_swatches(ui, cx, 0..Skin::all().len());
    }

    /// The player's own pictures, and the buttons that add and remove one.
    pub(super) fn show_pictures(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.separator();
        let folder = textures::folder(&*cx.host.storage);
        let mut add = Button::new(t!("add-picture")).icon(Icon::Plus);
        if cx.host.files.has_folders() {
            let takes_drops = cx.host.files.takes_drops();
            add = add.tip(if takes_drops {
                t!("or-drop-picture", folder = folder)
            } else {
                t!("or-copy-picture", folder = folder)
            });
        }
        ui.horizontal_wrapped(|ui| {
            if add.show(ui) {
                cx.ask(Intent::Pick(FileKind::Picture));
            }
            let is_own = Skin::named(&cx.settings.texture).is_none();
            self.is_asking_to_remove |= is_own && Button::new(t!("remove-picture")).show(ui);
        });
        if !self.catalogue.pictures.is_empty() {
            self.show_swatches(ui, cx, Skin::all().len()..Skin::all().len() + self.catalogue.pictures.len());
        }
        self.ask_to_remove(cx);
    }

    fn ask_to_remove(&mut self, cx: &mut Cx<'_>) {
        let name = cx.settings.texture.clone();
        match Task::finished(&mut self.removing) {
            Some(Ok(())) => {
                self.thumbnails.remove(&name);
                cx.change(Setting::Texture(textures::DEFAULT.into()));
            }
            Some(Err(error)) => cx.ask(Intent::Tell(Phrase::new(move || words::file_error(&error)))),
            None => {}
        }
        if !self.is_asking_to_remove {
            return;
        }
        let dialog = Dialog::confirm(
            t!("remove-picture-question"),
            t!("remove-picture-text", name = name.as_str()),
            t!("remove-picture-now"),
        );
        let answer = dialog.ask(cx.ctx);
        self.is_asking_to_remove = answer.is_none();
        if answer == Some(Confirmation::Confirmed) {
            let storage = cx.host.storage.clone();
            self.removing = Some(cx.runner().call(move || textures::remove(&*storage, &name)));
        }
    }

    fn follow_the_folder(&mut self, cx: &Cx<'_>) {
        if self.cells.is_empty() {
            self.cells = Skin::all().iter().map(|skin| Mipmap::upload(cx.ctx, &skin.cell_image())).collect();
        }
        if let Some(catalogue) = Task::finished(&mut self.listing) {
            self.catalogue = catalogue;
            self.listed_at = Some(cx.now);
        }
        let is_stale = self.listed_at.is_none_or(|listed_at| cx.now >= listed_at + STALE_AFTER);
        if self.listing.is_none() && (is_stale || self.listed_under != cx.settings.texture) {
            self.listed_under = cx.settings.texture.clone();
            self.listed_at = Some(cx.now);
            let storage = cx.host.storage.clone();
            self.listing = Some(cx.runner().call(move || {
                // A tooltip names this folder, so it should be there. If it cannot be, it simply lists nothing.
                let _ = storage.prepare(Directory::Textures);
                Catalogue::read(&*storage)
            }));
        }
        if let Some((name, image)) = Task::finished(&mut self.decoding) {
            if self.thumbnails.len() >= MOST_THUMBNAILS {
                self.thumbnails.clear();
            }
            self.thumbnails.insert(name, image.map(|image| Mipmap::upload(cx.ctx, &image)));
        }
    }

    /// Only the rows in view are built, and one more on either side for the keyboard to move to.
    fn show_swatches(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, indices: Range<usize>) {
        let columns =
            (((ui.available_width() + size::GAP) / (SWATCH.x + size::GAP)) as usize).clamp(1, Skin::all().len());
        let step = SWATCH.y + size::GAP;
        let height = indices.len().div_ceil(columns) as f32 * step - size::GAP;
        let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let reach = ui.clip_rect().expand(step);
        let first_row = ((reach.top() - area.top()) / step).max(0.0) as usize;
        let last_row = ((reach.bottom() - area.top()) / step).max(0.0) as usize;
        for row in first_row..=last_row {
            let strip = Rect::from_min_size(area.min + vec2(0.0, row as f32 * step), vec2(area.width(), SWATCH.y));
            for (index, rect) in indices.clone().skip(row * columns).zip(split_across(strip, columns)) {
                let (name, look) = self.name_and_look(cx, index);
                if swatch(ui, rect, look, &name, name == cx.settings.texture) {
                    cx.change(Setting::Texture(name));
                }
            }
        }
    }

    fn name_and_look(&mut self, cx: &Cx<'_>, index: usize) -> (String, Look) {
        let look_of = |skin: &Skin, cell: &TextureHandle| Look {
            theme: Theme::new(skin, cx.settings.colours, cx.ctx.theme()),
            cell: Mipmap::of(cell),
            picture: None,
            ..cx.look
        };
        if let Some(skin) = Skin::all().get(index) {
            return (skin.name.into(), look_of(skin, &self.cells[index]));
        }
        let picture = self.catalogue.pictures[index - Skin::all().len()].clone();
        let look = Look { picture: self.thumbnail(cx, &picture), ..look_of(Skin::usual(), &self.cells[0]) };
        (picture.name, look)
    }

    /// Pictures are decoded one at a time, as they come into view.
    fn thumbnail(&mut self, cx: &Cx<'_>, picture: &Picture) -> Option<Mipmap> {
        if let Some(known) = self.thumbnails.get(&picture.name) {
            return known.as_ref().map(Mipmap::of);
        }
        self.decoding.get_or_insert_with(|| {
            let storage = cx.host.storage.clone();
            let picture = picture.clone();
            cx.runner().call(move || (picture.name.clone(), picture.load(&*storage).ok()))
        });
        None
    }
}

/// Four cells on a skin's backdrop, with its name. Returns whether it was pressed.
fn swatch(ui: &mut Ui, rect: Rect, look: Look, name: &str, is_chosen: bool) -> bool {
    /// Places in the palette.
    const TINTS: [usize; 4] = [0, 1, 4, 3];
    let response = ui.interact(rect, ui.make_persistent_id(("swatch", name)), Sense::click());
    let name = &words::texture(name);
    let label = t!("fact", name = t!("setting-texture"), value = name);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &label));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let theme = Theme::of(ui);
    let edge =
        if is_chosen { (3.0, theme.text) } else { (1.0, if response.hovered() { theme.text } else { theme.outline }) };
    let painter = ui.painter();
    painter.rect(rect, size::RADIUS, look.theme.backdrop[0], edge, StrokeKind::Inside);

    let (picture, caption) = rect.shrink(size::TIGHT).split_top_bottom_at_y(rect.bottom() - size::TITLE);
    let grid = Grid::fit(picture.shrink(size::TIGHT), Vec2::splat(2.0), 0.0, ui.pixels_per_point());
    let mut cells = CellPainter::new(look);
    for (cell, tint) in Cell::all(2, 2).zip(TINTS) {
        cells.block(grid.inner(cell), look.theme.pieces[tint]);
    }
    cells.paint(painter);
    let font = if is_chosen { size::bold(size::SMALL) } else { size::regular(size::SMALL) };
    widgets::fitted_line(painter, caption, Align2::CENTER_CENTER, name, font, look.theme.text);
    response.clicked()
}
