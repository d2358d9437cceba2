//! The menu's cards: Standard first and largest with the journey under it, and the other games beside or beneath it.

use egui::{Rect, Ui};

use super::journey;
use super::waiting::{MenuEntry, Waiting};
use crate::play::{Mode, Setup, Summary};
use crate::ui::look::size;
use crate::ui::widgets::{
    Button, Icon, ModeCard, Orientation, cut_bottom, cut_left, cut_right, cut_top, split_across, split_down,
};
use crate::ui::{Cx, Intent, input};
use crate::words::{self, t};

/// The mode with the first and largest card.
const HERO: Mode = Mode::Standard;
/// The first card's share of the width in a wide window, and of the height in a tall one.
const HERO_WIDTH: f32 = 0.44;
const HERO_HEIGHT: f32 = 0.48;
/// The journey strip's share of the first card's height, and its least height.
const JOURNEY_HEIGHT: f32 = 0.17;
const LOWEST_JOURNEY: f32 = 54.0;
/// Standard's card has larger buttons if it is this high.
const ROOMY_HERO: f32 = 400.0;
const ROOMY_BUTTON: f32 = 56.0;
/// The share of a card's row of buttons that its second entry takes.
const SIDE_WIDTH: f32 = 0.36;
/// A card narrower than this has no room for a score once it has a Resume button.
const NARROW_CARD: f32 = 150.0;

pub(super) enum Pressed {
    For(Intent),
    /// The press is ambiguous, so the entry's unfinished matches must be listed.
    Choose(MenuEntry),
}

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, mut rest: Rect, running: Option<&Summary>) -> Option<Pressed> {
    let room = rest.size();
    let mut hero = match Orientation::of(ui.max_rect()) {
        Orientation::Wide => cut_left(&mut rest, (room.x * HERO_WIDTH).round()),
        Orientation::Tall => cut_top(&mut rest, (room.y * HERO_HEIGHT).round()),
    };
    let height = (hero.height() * JOURNEY_HEIGHT).round().max(LOWEST_JOURNEY);
    let strip = cut_bottom(&mut hero, height);
    let mut others = Mode::with_cards();
    others.retain(|&mode| mode != HERO);
    let rows = split_down(rest, 2).zip([others.len() / 2, others.len().div_ceil(2)]);
    let places = rows.flat_map(|(row, cards)| split_across(row, cards));

    // Enter takes up the latest match if there is one, and otherwise plays the last game again.
    let latest = running.or(cx.store_view.unfinished().first().map(|unfinished| &unfinished.so_far));
    let last_game = MenuEntry::Mode(cx.last_mode.unwrap_or_default());
    let leading = latest.map_or(last_game, |so_far| MenuEntry::of(so_far.setup));
    let leading = cx.store_view.knows_the_unfinished().then_some(leading);
    let card = |mode| MenuCard { mode, running, leading };
    let mut pressed = card(HERO).show(ui, cx, hero);
    pressed = card(Mode::Level).show_journey(ui, cx, strip).or(pressed);
    for (mode, rect) in others.into_iter().zip(places) {
        pressed = card(mode).show(ui, cx, rect).or(pressed);
    }
    pressed
}

struct MenuCard<'a> {
    mode: Mode,
    running: Option<&'a Summary>,
    /// The entry that takes the focus when nothing else has it.
    leading: Option<MenuEntry>,
}

impl<'a> MenuCard<'a> {
    /// The entry's unfinished matches, or `None` if it has none.
    fn waiting(&self, cx: &Cx<'a>, menu_entry: MenuEntry) -> Option<Vec<Waiting<'a>>> {
        Some(menu_entry.waiting(cx, self.running)).filter(|waiting| !waiting.is_empty())
    }

    fn show(self, ui: &mut Ui, cx: &Cx<'a>, rect: Rect) -> Option<Pressed> {
        let menu_entry = MenuEntry::Mode(self.mode);
        let waiting = self.waiting(cx, menu_entry);
        // The daily card needs no question: its page shows the unfinished matches.
        let must_ask = waiting.is_some() && self.mode != Mode::Daily;
        let side = MenuEntry::beside(self.mode);
        let mut face = rect;
        let mut footer = Rect::NOTHING;
        if side.is_some() || waiting.is_some() {
            let height = if rect.height() >= ROOMY_HERO { ROOMY_BUTTON } else { size::TARGET };
            footer = cut_bottom(&mut rect.shrink(size::GAP), height);
            face.max.y = footer.top();
        }

        let rules = cx.rules_of(self.mode);
        let play = t!("play-mode", mode = words::mode(self.mode));
        let name = if side.is_some() || self.mode == Mode::Daily { words::mode(self.mode) } else { play.clone() };
        let (detail, best) = facts(cx, rules);
        let is_narrow = rect.width() < NARROW_CARD;
        let best = best.filter(|_| !(is_narrow && waiting.is_some()));
        let response = ModeCard { mode: self.mode, name, detail, best }.show(ui, cx.look, rect, face);
        let mut is_started = response.clicked();

        let side_width = (footer.width() * SIDE_WIDTH).round();
        let side = side.map(|side| (side, cut_right(&mut footer, side_width)));
        let leads = self.leading == Some(menu_entry);
        let mut resumed = None;
        match waiting {
            Some(waiting) => {
                let has_room = footer.width() + 2.0 * size::GAP >= NARROW_CARD;
                let label = if has_room { t!("resume-at", score = waiting[0].so_far.score) } else { t!("resume") };
                resumed = resume_button(ui, footer, label, waiting, leads);
            }
            None if side.is_some() => {
                let button = Button::new(t!("play")).name(play).icon(Icon::Play).primary(self.mode == HERO);
                is_started |= button.focus_by_default(leads).show_at(ui, footer);
            }
            None if leads => input::focus_by_default(&response),
            None => {}
        }
        let from_side = side.and_then(|(side, rect)| self.show_side(ui, cx, side, rect));
        is_started
            .then(|| if must_ask { Pressed::Choose(menu_entry) } else { Pressed::For(cx.enter(self.mode)) })
            .or(resumed)
            .or(from_side)
    }

    /// A level that was left unfinished has a button at the strip's right.
    fn show_journey(self, ui: &mut Ui, cx: &Cx<'a>, mut strip: Rect) -> Option<Pressed> {
        let menu_entry = MenuEntry::Mode(self.mode);
        let leads = self.leading == Some(menu_entry);
        let Some(waiting) = self.waiting(cx, menu_entry) else {
            return journey::show(ui, cx, strip, leads).map(Pressed::For);
        };
        let width = (strip.width() * SIDE_WIDTH).round();
        let button = cut_right(&mut strip, width);
        journey::show(ui, cx, strip, false).map(Pressed::For).or(resume_button(
            ui,
            button,
            t!("resume"),
            waiting,
            leads,
        ))
    }

    fn show_side(&self, ui: &mut Ui, cx: &Cx<'a>, side: MenuEntry, rect: Rect) -> Option<Pressed> {
        let (label, name, tip, rules) = match side {
            MenuEntry::WarmUp => (t!("warm-up"), t!("warm-up"), t!("warm-up-tip"), cx.warm_up()),
            MenuEntry::Mode(mode) => {
                (t!("hard"), t!("play-mode", mode = words::mode(mode)), words::pitch(mode), cx.rules_of(mode))
            }
        };
        let leads = self.leading == Some(side);
        if let Some(waiting) = self.waiting(cx, side) {
            return resume_button(ui, rect, label, waiting, leads);
        }
        let button = Button::new(label).name(name).tip(tip).focus_by_default(leads);
        button.show_at(ui, rect).then(|| Pressed::For(cx.fresh_match(rules)))
    }
}

fn resume_button(
    ui: &mut Ui,
    rect: Rect,
    label: String,
    mut waiting: Vec<Waiting<'_>>,
    leads: bool,
) -> Option<Pressed> {
    let newest = waiting.remove(0);
    let menu_entry = MenuEntry::of(newest.so_far.setup);
    let name = newest.name(waiting.len());
    let label = if waiting.is_empty() { label } else { t!("resume-several", count = (waiting.len() + 1)) };
    let button = Button::new(label).tip(name.clone()).name(name).icon(Icon::Play);
    let pressed = if waiting.is_empty() { Pressed::For(newest.take_up) } else { Pressed::Choose(menu_entry) };
    button.primary(true).focus_by_default(leads).show_at(ui, rect).then_some(pressed)
}

/// A card's detail and its best. The daily card has the day's, and the streak.
fn facts(cx: &Cx<'_>, rules: Setup) -> (String, Option<String>) {
    let Some(progress) = cx.progress().filter(|_| rules.mode == Mode::Daily) else {
        return (words::rules(rules), cx.best(rules).map(|best| t!("best", merit = words::merit(best))));
    };
    let date = words::short_day(cx.today());
    let days = progress.streak(cx.today());
    let today = progress.day(cx.today()).best;
    let detail = if !today.has_match && cx.has_seen(&cx.settings.player, rules) {
        t!("daily-begun", date = date)
    } else {
        t!("daily-streak", date = date, days = days)
    };
    (detail, today.score.filter(|&score| score > 0).map(|score| t!("daily-best", score = score)))
}
