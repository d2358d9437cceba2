//! What Standard shows with every piece, and its board on a phone.

use super::*;
use crate::play::Rival;
use crate::puzzle::tests::game_from;

fn with_board(rows: &[&str], tray: &[&str]) -> Window {
    let setup = Setup::standard(Options { duration_seconds: 0, ..Options::default() }, 1);
    let mut window = Window::at_menu();
    window.begin(Match::loaded(
        setup.clone(),
        crate::play::Game::Puzzle(game_from(setup.rules.puzzle().unwrap(), rows, tray).into()),
    ));
    window.settle();
    window
}

/// Puts so many pieces far apart from each other.
pub(super) fn scatter(window: &mut Window, pieces: std::ops::Range<i8>) {
    for number in pieces {
        window.drag(0, 1 + 2 * number, (1 + 7 * number) % 17);
    }
}

impl Window {
    fn has_a_lit_line(&self) -> bool {
        let edge = crate::ui::look::Theme::of(&self.harness.ctx).accent_edge;
        self.shapes().any(|shape| matches!(shape, egui::Shape::Rect(rect) if rect.stroke.color == edge))
    }
}

#[test]
fn while_a_piece_is_held_the_border_counts_as_if_it_had_landed_and_the_fullest_line_is_lit() {
    let mut window = with_board(&["#####"], &["###/##./..."]);
    assert!(window.painted("12").is_none() && !window.has_a_lit_line());
    let (from, to) = window.drag_points(0, 0.0, 5.0);
    window.press(from);
    window.send(Event::PointerMoved(to));
    let [first_row, second_row] =
        ["12", "18"].map(|count| window.painted(count).unwrap().visual_bounding_rect().center());
    assert!(first_row.x < window.board().left() && first_row.y < window.board().top() + window.pitch());
    assert!(second_row.y > first_row.y && window.has_a_lit_line());
    window.release(to);
    assert!(window.painted("12").is_none() && !window.has_a_lit_line());
}

#[test]
fn a_snug_fit_has_a_sound_and_words_of_its_own() {
    let mut window = with_board(&["#..#", "####"], &["##./.../...", "##./.../..."]);
    window.drag(0, 0, 1);
    assert!(window.shows("A snug fit!") && window.sounds().last() == Some(&Cue::Snug));
    window.drag(1, 9, 9);
    assert!(!window.shows("A snug fit!") && window.sounds().last() == Some(&Cue::Place));
}

#[test]
fn a_newcomer_who_scatters_is_told_once_to_pick_a_line() {
    let mut window = Window::playing(standard(1));
    scatter(&mut window, 0..5);
    assert!(!window.shows("A tip"));
    scatter(&mut window, 5..6);
    assert!(window.shows("A tip: only full lines score") && window.has_a_lit_line());
    scatter(&mut window, 6..9);
    assert!(window.actions().len() == 9 && !window.shows("A tip"));
    window.finish();
    window.assert_shows(&["No line this time.", "pick one line"]);
    assert!(window.rect("Try the warm-up").bottom() < window.rect("Play again").top());

    for world in [window.kill(), World::with_history([super::rivals::won(1)])] {
        let mut window = Window::playing_in(world, standard(1));
        scatter(&mut window, 0..6);
        assert!(!window.shows("A tip"));
    }
}

#[test]
fn on_a_phone_the_playing_area_is_at_least_340_wide_and_a_desktop_keeps_both_rings() {
    let mut window = Window::playing(standard(1).against(Some(Rival::FIRST)));
    let desktop_border = window.board().left() - crate::ui::look::size::MARGIN;
    assert!(desktop_border >= 2.0 * window.pitch());
    for size in [vec2(390.0, 664.0), vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        window = window.sized(size);
        assert!(window.board().width() >= 340.0, "{size}: {}", window.board().width());
    }
}

#[test]
fn on_a_phone_one_pair_of_buttons_sells_a_turn_and_a_swap_of_the_chosen_piece() {
    let mut window = Window::playing(standard(1)).sized(PHONE);
    window.tap(window.rect("Rotate −1").center());
    assert!(window.shows("Tap a piece in the tray first") && window.actions().is_empty());
    window.tap(window.rect("Piece 2").center());
    window.tap(window.rect("Rotate piece 2, −1").center());
    window.wait(1000);
    window.tap(window.rect("Swap piece 2, −5").center());
    assert_eq!(window.actions(), [Move::Rotate(1), Move::Swap(1)].map(Action::Puzzle));
}
