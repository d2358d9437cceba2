//! The journey's map: for each chapter its picture, and a winding path of its levels.

use egui::{Align, Align2, Pos2, Rect, Role, Sense, Shape, Ui, Vec2, vec2};

use crate::levels::LevelId;
use crate::levels::journey::{Chapter, LENGTH};
use crate::play::progress::Progress;
use crate::puzzle::MOST_STARS;
use crate::ui::look::size;
use crate::ui::widgets::chapter::{self, PLACES};
use crate::ui::widgets::{
    self, Button, Grid, Icon, centred, cut_left, cut_right, cut_top, fitted_line, fitted_text, trophies,
};
use crate::ui::{Cx, Intent};
use crate::words::{self, t};

const WIDEST: f32 = 900.0;
/// A card at least this wide has its path beside its picture.
const SIDE_BY_SIDE: f32 = 560.0;
const PICTURE_SHARE: f32 = 0.44;
const HEADING_HEIGHT: f32 = 26.0;
const IDEA_HEIGHT: f32 = 36.0;
const HIGHEST_PICTURE: f32 = 190.0;
/// A level with its stars beneath it.
const ROW_HEIGHT: f32 = 72.0;
const STAR_SIDE: f32 = 14.0;
const TALLY_WIDTH: f32 = 92.0;
const PATH_WIDTH: f32 = 8.0;

#[derive(Default)]
pub(crate) struct JourneyScreen {
    /// The level to bring into view, if not the next to be played.
    came_from: Option<u8>,
    has_scrolled: bool,
}

impl JourneyScreen {
    pub(crate) fn at(level: u8) -> Self {
        Self { came_from: Some(level), has_scrolled: false }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let mut rest = centred(ui.max_rect(), vec2(WIDEST, f32::INFINITY));
        let progress = cx.progress();
        let show_total = |ui: &mut Ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(TALLY_WIDTH, size::TARGET), Sense::hover());
            show_tally(ui, cx, rect, progress.map_or(0, |progress| progress.total_stars(1..=LENGTH)), LENGTH);
        };
        if widgets::header(ui, cut_top(&mut rest, size::TARGET), t!("journey"), show_total) {
            cx.ask(Intent::Back);
        }
        let Some(progress) = progress else { return };
        let in_view = self.came_from.or(progress.next_level()).unwrap_or(LENGTH);
        widgets::scrolling(ui, rest, "map", |ui| {
            for chapter in Chapter::all() {
                let card = ChapterCard { chapter, progress, in_view }.show(ui, cx);
                if chapter == Chapter::of(in_view) && !std::mem::replace(&mut self.has_scrolled, true) {
                    ui.scroll_to_rect_animation(card, Some(Align::Center), egui::style::ScrollAnimation::none());
                }
            }
        });
    }
}

/// A star, and how many have been earned of those that so many levels offer.
fn show_tally(ui: &mut Ui, cx: &Cx<'_>, mut rect: Rect, earned: u32, levels: u8) {
    let most = u32::from(levels) * u32::from(MOST_STARS);
    widgets::describe_area(ui, rect, Role::Label, &t!("stars-of", count = earned, most = most));
    let star = cut_right(&mut rect, size::ICON).center();
    trophies::paint_star(ui.painter(), star, size::ICON, true, cx.look.theme.outline);
    let tally = t!("part-of", part = earned, whole = most);
    fitted_line(ui.painter(), rect, Align2::RIGHT_CENTER, &tally, size::bold(size::BODY), cx.look.theme.text);
}

struct ChapterCard<'a> {
    chapter: Chapter,
    progress: &'a Progress,
    /// The level that takes the focus.
    in_view: u8,
}

impl ChapterCard<'_> {
    fn show(&self, ui: &mut Ui, cx: &mut Cx<'_>) -> Rect {
        let width = ui.available_width();
        let is_wide = width >= SIDE_BY_SIDE;
        let path_height = PLACES.y * ROW_HEIGHT;
        let picture_height = ((width - 2.0 * size::PAD) * PLACES.y / PLACES.x).min(HIGHEST_PICTURE);
        let story_height = HEADING_HEIGHT + IDEA_HEIGHT + 2.0 * size::GAP + picture_height;
        let height = if is_wide { story_height } else { story_height + size::GAP + path_height };
        let (card, _) = ui.allocate_exact_size(vec2(width, height + 2.0 * size::PAD), Sense::hover());
        widgets::paint_card(ui, card);

        let mut rest = card.shrink(size::PAD);
        let story = if is_wide { cut_left(&mut rest, width * PICTURE_SHARE) } else { cut_top(&mut rest, story_height) };
        self.show_story(ui, cx, story);
        self.show_path(ui, cx, centred(rest, vec2(rest.width(), path_height)));
        card
    }

    fn show_story(&self, ui: &mut Ui, cx: &Cx<'_>, mut rest: Rect) {
        let theme = cx.look.theme;
        let mut heading = cut_top(&mut rest, HEADING_HEIGHT);
        let tally = cut_right(&mut heading, TALLY_WIDTH * 0.8);
        let [title, idea] = [words::chapter(self.chapter), words::idea(self.chapter.idea())];
        widgets::describe_area(ui, heading, Role::Heading, &t!("fact", name = title.as_str(), value = idea.as_str()));
        fitted_line(ui.painter(), heading, Align2::LEFT_CENTER, &title, size::bold(size::LARGE), theme.text);
        let levels = self.chapter.levels();
        show_tally(ui, cx, tally, self.progress.total_stars(levels.clone()), levels.len() as u8);
        let line = cut_top(&mut rest, IDEA_HEIGHT);
        fitted_text(ui.painter(), line, Align2::LEFT_TOP, &idea, size::regular(size::SMALL), theme.muted);

        let is_solved = |level| self.progress.is_solved(level);
        widgets::describe_area(ui, rest, Role::Image, &words::chapter_picture(self.chapter, self.progress));
        if ui.is_rect_visible(rest) {
            chapter::paint_picture(ui.painter(), cx.look, rest, self.chapter, is_solved);
        }
    }

    fn show_path(&self, ui: &mut Ui, cx: &mut Cx<'_>, area: Rect) {
        let theme = cx.look.theme;
        let step = area.size() / PLACES;
        let first = area.min + vec2(step.x / 2.0, size::TARGET / 2.0 + size::TIGHT);
        let centre_of = |level: u8| (first + Grid::offset_of(chapter::place_of(level)) * step).round();
        let levels = self.chapter.levels();
        for level in *levels.start()..*levels.end() {
            let colour = if self.progress.is_solved(level) { theme.accent } else { theme.control };
            ui.painter().add(Shape::line(stretch(centre_of(level), centre_of(level + 1), area), (PATH_WIDTH, colour)));
        }
        for level in levels {
            self.show_level(ui, cx, level, centre_of(level));
        }
    }

    fn show_level(&self, ui: &mut Ui, cx: &mut Cx<'_>, level: u8, centre: Pos2) {
        let theme = cx.look.theme;
        let id = LevelId::Journey(level);
        let rect = Rect::from_center_size(centre, Vec2::splat(size::TARGET));
        let is_waiting = cx.waiting_level(id).is_some();
        if !self.progress.is_open(level) && !is_waiting {
            widgets::describe_area(ui, rect, Role::Image, &t!("level-locked", number = level));
            ui.painter().circle(centre, size::TARGET * 0.4, theme.card, (2.0, theme.control));
            Icon::Lock.paint(ui.painter(), centre, size::BODY, theme.muted);
            return;
        }
        let stars = self.progress.stars(id);
        let name = match is_waiting {
            true => t!("level-waiting", number = level),
            false => t!("level-with-stars", number = level, stars = stars),
        };
        // Focusing the button before its card has come into view would scroll the map a second time.
        let takes_focus = level == self.in_view && ui.is_rect_visible(rect);
        let button = Button::new(level.to_string()).name(name).focus_by_default(takes_focus);
        if button.primary(is_waiting || self.progress.next_level() == Some(level)).show_at(ui, rect) {
            cx.ask(cx.open_level(id));
        }
        let beneath = rect.center_bottom() + vec2(0.0, STAR_SIDE * 0.75);
        trophies::paint_stars(ui.painter(), beneath, STAR_SIDE, stars, theme.outline);
    }
}

/// The path from one level to the next. At the end of a row it bends outwards, clear of the stars.
fn stretch(from: Pos2, to: Pos2, area: Rect) -> Vec<Pos2> {
    const SEGMENTS: u8 = 12;
    if from.y == to.y {
        return vec![from, to];
    }
    let reach = (area.width() / PLACES.x / 2.0).min(ROW_HEIGHT / 2.0).copysign(from.x - area.center().x);
    let point = |segment: u8| {
        let (sine, cosine) = (std::f32::consts::PI * f32::from(segment) / f32::from(SEGMENTS)).sin_cos();
        from + vec2(reach * sine.abs().sqrt(), (to.y - from.y) * (1.0 - cosine) / 2.0)
    };
    (0..=SEGMENTS).map(point).collect()
}
