//! The menu's cards: Standard first and largest, with what to go on with above it, and the other games beside or beneath.

use egui::{Rect, Ui};

use super::sheets::Sheet;
use super::waiting::Waiting;
use crate::levels::LevelId;
use crate::levels::journey::LAST_LESSON;
use crate::play::{Mode, Summary};
use crate::puzzle::Options;
use crate::store::StandardBoard;
use crate::ui::look::size;
use crate::ui::widgets::{
    Button, CardPicture, GameCard, Icon, Orientation, cut_left, cut_right, cut_top, split_across,
};
use crate::ui::{Cx, Intent, Page, input};
use crate::words::{self, t};

/// Standard's share of the width in a wide window, and of the height in a tall one.
const HERO_WIDTH: f32 = 0.44;
const HERO_HEIGHT: f32 = 0.55;
/// The second row of cards is this much higher than the first, since its pictures stand above the words.
const SECOND_ROW_EXTRA: f32 = 40.0;
/// Standard's buttons are larger if its room is this high.
const ROOMY_HERO: f32 = 280.0;
const ROOMY_BUTTON: f32 = 54.0;
/// The share of a row that its second button takes.
const SIDE_WIDTH: f32 = 0.4;
/// The tutorial is offered until its lessons are done, or the player has begun this many matches without it.
const MATCHES_OF_A_NEWCOMER: usize = 5;

pub(super) enum Pressed {
    For(Intent),
    Open(Sheet),
    NewOrMovingIn,
}

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, mut rest: Rect, running: Option<&Summary>) -> Option<Pressed> {
    let room = rest.size();
    let mut hero = match Orientation::of(ui.max_rect()) {
        Orientation::Wide => cut_left(&mut rest, (room.x * HERO_WIDTH).round()),
        Orientation::Tall => cut_top(&mut rest, (room.y * HERO_HEIGHT).round()),
    };
    let button_height = if hero.height() >= ROOMY_HERO { ROOMY_BUTTON } else { size::TARGET };
    // The strip takes its room from Standard's picture, so no button moves when it comes or goes.
    let strip = Strip::of(cx, running);
    let strip_leads = strip.as_ref().is_some_and(|strip| strip.leads(cx));
    let mut pressed = strip.and_then(|strip| strip.show(ui, cx, cut_top(&mut hero, button_height)));

    // Unless the strip leads, Enter leads to the game that was last played.
    let last_mode = (!strip_leads && cx.store_view.knows_the_unfinished()).then(|| cx.last_mode.unwrap_or_default());
    let last_card = last_mode.map(|mode| match mode {
        Mode::Rush => Mode::Level,
        _ if mode.is_classic() => Mode::Eight,
        _ => mode,
    });
    let buttons = of_sheet(cx, Sheet::Standard).show_over_buttons(ui, cx.look, hero, button_height);
    let play =
        Sheet::Standard.play_button(cx).primary(!strip_leads).focus_by_default(last_card == Some(Mode::Standard));
    pressed = show_standard_buttons(ui, cx, buttons, play).or(pressed);

    let cards = [
        (Mode::Daily, today(cx), Pressed::For(Intent::Open(Page::Daily))),
        (Mode::Level, of_sheet(cx, Sheet::Puzzles), Pressed::Open(Sheet::Puzzles)),
        (Mode::Duel, of_sheet(cx, Sheet::Duel), Pressed::Open(Sheet::Duel)),
        (Mode::Eight, of_sheet(cx, Sheet::Classic), Pressed::Open(Sheet::Classic)),
        (Mode::Falling, of_sheet(cx, Sheet::Falling), Pressed::Open(Sheet::Falling)),
    ];
    let first_height = ((rest.height() - size::GAP - SECOND_ROW_EXTRA) / 2.0).round();
    let places = split_across(cut_top(&mut rest, first_height), 2).chain(split_across(rest, 3));
    for ((mode, card, opens), rect) in cards.into_iter().zip(places) {
        let response = card.show(ui, cx.look, rect);
        if last_card == Some(mode) {
            input::focus_by_default(&response);
        }
        if response.clicked() {
            pressed = Some(opens);
        }
    }
    pressed
}

fn show_standard_buttons(ui: &mut Ui, cx: &Cx<'_>, mut row: Rect, play: Button) -> Option<Pressed> {
    let chosen = Sheet::Standard.chosen(cx);
    let width = (row.width() * SIDE_WIDTH).round();
    let side = cut_right(&mut row, width);
    let played = play.show_at(ui, row).then(|| Pressed::For(cx.fresh_match(&chosen)));
    let seconds = cx.settings.standard.duration_seconds;
    let label = if cx.sheet_choices.board == StandardBoard::AsSet {
        words::short_duration(seconds)
    } else {
        words::title(&chosen)
    };
    let name = t!("fact", name = Sheet::Standard.title(), value = label.as_str());
    let choose = Button::new(label).name(name).key("choose").icon(Icon::Down);
    choose.show_at(ui, side).then_some(Pressed::Open(Sheet::Standard)).or(played)
}

/// The line has the player's best at what they last chose on the sheet.
fn of_sheet(cx: &Cx<'_>, sheet: Sheet) -> GameCard {
    let chosen = sheet.chosen(cx);
    // The length is on the button beside Play.
    let has_usual_rules =
        Options { duration_seconds: Options::CLASSIC.duration_seconds, ..cx.settings.standard } == Options::CLASSIC;
    let choice = match sheet {
        Sheet::Standard => (!has_usual_rules).then(|| t!("own-rules")),
        Sheet::Classic => Some(words::short_mode(chosen.mode)),
        Sheet::Falling => Some(words::goal(cx.settings.falling.goal)),
        Sheet::Puzzles => return puzzles(cx),
        Sheet::Duel => {
            return GameCard {
                picture: CardPicture::Game(Mode::Duel),
                name: sheet.title(),
                line: super::duel::opponent(cx),
            };
        }
    };
    let best = cx.best(&chosen).map(|best| t!("best", merit = words::merit(best)));
    let rival = chosen.rival().map(words::rival_in_full);
    let mut facts = Vec::from_iter(choice.into_iter().chain(best));
    if facts.is_empty() {
        facts.push(t!("standard-in-short"));
    }
    let line = Vec::from_iter(facts.into_iter().chain(rival)).join(" · ");
    GameCard { picture: CardPicture::Game(chosen.mode), name: sheet.title(), line }
}

fn puzzles(cx: &Cx<'_>) -> GameCard {
    let line = match super::puzzles::rating(cx) {
        Some(rating) => t!("rating-in-short", rating = rating),
        None => super::puzzles::place_in_the_journey(cx),
    };
    GameCard { picture: CardPicture::Game(Mode::Level), name: Sheet::Puzzles.title(), line }
}

fn today(cx: &Cx<'_>) -> GameCard {
    let date = cx.today();
    let days = cx.progress().map_or(0, |progress| progress.streak(date));
    let is_kept = cx.progress().is_some_and(|progress| progress.day(date).on_time.is_any());
    let line = match days {
        _ if is_kept => t!("streak-days", days = days),
        0 => t!("new-puzzle"),
        _ => t!("streak-at-stake", days = days),
    };
    GameCard { picture: CardPicture::Day(date), name: t!("today"), line }
}

/// What the player would most likely go on with.
enum Strip<'a> {
    Waiting(Waiting<'a>),
    Lesson(u8),
}

impl<'a> Strip<'a> {
    fn of(cx: &Cx<'a>, running: Option<&'a Summary>) -> Option<Self> {
        if let Some(newest) = Waiting::all(cx, running).find(|waiting| !waiting.awaits_a_link()) {
            return Some(Self::Waiting(newest));
        }
        let lesson = cx.progress()?.next_level().filter(|&next| next <= LAST_LESSON)?;

        let is_newcomer = cx.bests()?.deals_seen(&cx.settings.player) < MATCHES_OF_A_NEWCOMER;
        is_newcomer.then_some(Self::Lesson(lesson))
    }

    /// Whether it has the yellow button. The tutorial steps back for a player who has passed it by.
    fn leads(&self, cx: &Cx<'_>) -> bool {
        matches!(self, Self::Waiting(_)) || cx.last_mode.is_none_or(|mode| mode == Mode::Level)
    }

    fn show(self, ui: &mut Ui, cx: &Cx<'_>, row: Rect) -> Option<Pressed> {
        let leads = self.leads(cx);
        let (button, pressed) = match self {
            Self::Waiting(waiting) => (waiting.button(), Pressed::For(waiting.take_up)),
            Self::Lesson(1)
                if cx.last_mode.is_none() && cx.host.site.as_ref().is_some_and(|site| site.is_installed) =>
            {
                (Button::new(t!("new-or-moving-in")), Pressed::NewOrMovingIn)
            }
            Self::Lesson(lesson) => {
                let step = t!("tutorial-step", number = lesson, last = LAST_LESSON);
                let label = if lesson == 1 { t!("tutorial-offer") } else { step };
                (Button::new(label), Pressed::For(cx.open_level(LevelId::Journey(lesson))))
            }
        };
        button.primary(leads).focus_by_default(leads).show_at(ui, row).then_some(pressed)
    }
}
