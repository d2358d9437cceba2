//! The menu, its sheets, New game, and History's first page.

use egui::Shape;

use super::levels::{level, solved};
use super::tour::controls;
use super::*;
use crate::ui::look::Theme;

impl Window {
    fn yellow_buttons(&self) -> usize {
        let accent = Theme::of(&self.harness.ctx).accent;
        self.shapes().filter(|shape| matches!(shape, Shape::Rect(rect) if rect.fill == accent)).count()
    }

    fn places_of_games(&self) -> [Rect; 6] {
        ["Play Standard", "Today", "Puzzles", "Duel", "Classic", "Falling"]
            .map(|label| self.harness.get_by_label(label).rect())
    }
}

#[test]
fn whatever_waits_the_menu_has_one_yellow_button_at_most_twelve_controls_and_one_shape() {
    let veteran = || World::with_history((1..=5).map(|id| ten_record(id, "Player", 3, 1)));
    let busy = veteran();
    for (id, setup) in (10..).zip(setups_of_every_deal()) {
        busy.folder.leave_unfinished(meta(id), &Match::new(setup));
    }
    let menus = [World::new(), veteran(), busy].map(|world| Window::open(world, None).sized(PHONE));
    assert_eq!(menus.each_ref().map(|menu| controls(menu).len()), [12, 11, 12]);
    for menu in &menus {
        assert_eq!((menu.yellow_buttons(), menu.places_of_games()), (1, menus[0].places_of_games()));
    }
}

#[test]
fn the_tutorial_is_offered_until_its_lessons_are_done() {
    let menu_after = |lessons: u8| {
        Window::open(World::with_history((1..=lessons).map(|number| solved(number.into(), level(number)))), None)
    };
    menu_after(2).assert_shows(&["Tutorial, 3 of 5"]);
    assert!(!menu_after(5).shows("Tutorial"));

    let mut window = Window::at_menu();
    window.click("Play Standard");
    window.finish();
    window.click("Menu");
    assert!(window.shows("New here?") && window.is_focused("Play Standard"));
}

#[test]
fn a_sheet_remembers_its_choice_and_enter_plays_it_again() {
    let mut window = Window::at_menu();
    for mode in Mode::ALL.into_iter().filter(|mode| mode.is_classic()) {
        window.play_classic(&crate::words::short_mode(mode));
        window.finish();
        window = window.restart();
        window.keys(&[Key::Enter, Key::Enter]);
        assert_eq!(window.played().setup().mode, mode);
        window.finish();
        window.click("Menu");
    }
}

#[test]
fn standards_sheet_sets_the_length_and_the_warm_up_which_waits_under_its_own_name() {
    let mut window = Window::at_menu();
    window.choose("Standard: 5 min", "Duration in seconds: 1 min");
    window.keys(&[Key::Escape]);
    window.choose("Standard: 1 min", "Mode: Easy warm-up");
    window.click("Play Easy warm-up");
    assert_eq!(window.played().setup().rules_text(), "standard 12x12 60s connected");
    window.finish();
    window.choose("Menu", "Standard: Easy warm-up");
    window.choose("Mode: Warm-up", "Play Warm-up");
    assert_eq!(window.played().setup().rules_text(), "standard 12x12 60s");
    window.drag_any();
    let mut window = window.restart();
    window.click("Resume Warm-up, at 0 points after 0:00");
    assert_eq!(window.actions().len(), 1);
}

#[test]
fn every_waiting_match_is_on_its_sheet() {
    let mut window = Window::playing(ten(3)).sized(PHONE);
    window.drag(0, 0, 0);
    window.choose("Pause", "Menu");
    window.play_classic("8×8");
    window.choose("Pause", "Menu");
    window.choose("Classic", "Resume Classic 10×10, at 3 points after 0:00");
    assert_eq!((window.played().setup().clone(), window.actions()), (ten(3), vec![placed(0, 0, 0)]));
}

#[test]
fn new_game_plays_the_rules_as_typed_and_refuses_wrong_ones() {
    let mut window = Window::at_menu();
    window.click("New game");
    assert!(!window.shows("0 to 10000"));
    window.type_into("Points for a line", "many");
    window.click("Play Standard");
    assert!(
        window.shows("Points for a line: \"many\" is not") && window.harness.state().screens.current_match().is_none()
    );
    window.type_into("Points for a line", "25");
    window.assert_shows(&["0 to 10000"]);
    window.click("Play Standard");
    assert_eq!(window.played().setup().options().unwrap().line_points, 25);
}

#[test]
fn history_opens_on_the_player_with_the_coachs_accuracy_of_their_last_matches() {
    let records = [ten_record(1, "Player", 6, 2), ten_record(2, "Player", 9, 1), ten_record(3, "Other", 12, 1)];
    let best = records[0].summary.score.max(records[1].summary.score);
    let [before, now] = [0, 1].map(|index| {
        let played = records[index].verify().unwrap();
        let moves = played.standing_moves().iter().map(|logged| logged.made).collect();
        let reviewing = crate::coach::Reviewing::new(crate::puzzle::Rules::TEN, played.setup().seed, moves);
        crate::work::Work::finish(reviewing).grades().accuracy().unwrap()
    });
    let mut window = Window::open(World::with_history(records.into_iter().chain([solved(4, level(1))])), None);
    window.click("History");
    window.assert_shows(&["Stars: 3", "Gold: 0", &format!("Classic 10×10: {best}"), "The coach is thinking"]);
    window.wait(1000);
    window.assert_shows(&[&format!("Your last 2 matches: {before}% in the earlier half, {now}% in the later.")]);
}

#[test]
fn a_match_that_waits_on_an_earlier_day_is_marked_in_the_calendar() {
    let world = World::new();
    world.clock.set(Duration::from_secs(3 * 86_400));
    world.folder.leave_unfinished(meta(1), &Match::new(Setup::daily(date(2026, 12, 21))));
    let mut window = Window::open(world, None);
    window.choose("Today", "Mon 21 Dec, begun");
    window.assert_shows(&["Resume the match"]);
}

#[test]
fn the_keyboard_scrolls_a_page_that_has_no_controls_in_it() {
    let mut window = Window::open(World::with_history([ten_record(1, "Player", 3, 1)]), None).sized(PHONE.yx());
    window.click("History");
    assert!(window.rect("Accuracy").top() > window.rect("All matches").top());
    (0..3).for_each(|_| window.keys(&[Key::PageDown]));
    assert!(window.rect("Accuracy").bottom() < window.rect("All matches").top());
}
