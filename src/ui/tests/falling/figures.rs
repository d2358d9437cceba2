//! The figures of a match, and the payoff of its clears.

use super::*;
use crate::falling::{Field, Kind};
use crate::play::tests::clear_lines;

const FIGURES: &str = "falling.figures = true";

fn race(seed: u32) -> Setup {
    Setup::falling(falling::Rules { goal: Goal::FortyLines, ..falling::Rules::default() }, seed)
}

/// A race up to so many lines, at one pace throughout.
fn raced(seed: u32, lines: u32, piece_ms: u64) -> Match {
    let mut played = Match::new(race(seed));
    clear_lines(&mut played, lines, piece_ms);
    played
}

fn taken_up(world: Rc<World>, played: Match) -> Window {
    let mut window = Window::open(world, None);
    window.begin(played);
    window.settle();
    window.sit_out_the_count_in();
    window
}

#[test]
fn speed_keys_and_faults_are_shown_live_in_any_shape_and_on_the_result() {
    for size in [vec2(1000.0, 720.0), PHONE, PHONE.yx()] {
        let narrow = setup(falling::Rules { width: 6, ..falling::Rules::default() });
        assert!(!Window::playing(narrow.clone()).sized(size).shows("Pieces/s"), "they are off until asked for");
        let mut window = Window::playing_in(World::with_settings(FIGURES), narrow).sized(size);
        window.assert_shows(&["Pieces/s: –", "Keys/piece: –", "Faults: –"]);
        window.wait(800);
        window.keys(&[Key::ArrowLeft, Key::ArrowLeft, Key::Space, Key::ArrowRight, Key::Space]);
        window.assert_shows(&["Pieces/s: 2.50", "Keys/piece: 2.50", "Faults: 1", "Single: 1", "Quad: 0", "Perfect: 0"]);
        window.finish();
        window.click("More");
        window.assert_shows(&["Pieces a second: 2.50", "Keys a piece: 2.50", "Finesse faults: 1, in 1 piece"]);
        assert!(window.shows("Single: 1") && !window.shows("known"));
        window.click("Replay");
        assert!(window.shows("keys and finesse are not known") && !window.shows("Keys a piece"));
    }
}

#[test]
fn a_match_that_was_put_aside_says_which_keys_are_known() {
    let mut window = Window::playing_in(World::with_settings(FIGURES), usual());
    window.keys(&[Key::Space, Key::Space, Key::ArrowLeft]);
    let mut window = window.restart();
    window.harness.get_by_label_contains("Resume ").click();
    window.settle();
    window.assert_shows(&["known for 0 of 2 pieces"]);
    window.click("Resume");
    window.sit_out_the_count_in();
    window.keys(&[Key::Space, Key::ArrowRight, Key::Space]);
    window.finish();
    window.click("More");
    window.assert_shows(&["Keys a piece: 2.00", "known for 1 of 4 pieces"]);
}

#[test]
fn splits_stand_against_those_of_the_bests_own_record() {
    let [best, slower, own] = [raced(1, 40, 500), raced(2, 40, 900), raced(3, 20, 400)];
    let by = |id, played| Record::of(MatchMeta { player: "Player".into(), ..meta(id) }, played);
    let [own_ms, best_ms] = [&own, &best].map(|played| played.splits_ms()[1]);
    let gap = format!("−{:.2}", (best_ms - own_ms) as f64 / 1000.0);
    let row = format!("20 lines: {}; best {}; gap {gap}", fine_clock(own_ms), fine_clock(best_ms));

    let world = World::with_history([by(1, &best), by(2, &slower)]);
    world.folder.write("settings.toml", FIGURES);
    let mut window = taken_up(world, own);
    window.assert_shows(&[&row, &format!("40 lines: –; best {}", fine_clock(best.elapsed_ms()))]);
    window = window.sized(PHONE);
    window.assert_shows(&[&format!("20 lines: {gap}")]);
    window.finish();
    window.click("More");
    window.assert_shows(&[&row]);
}

#[test]
fn each_split_is_the_time_of_the_lock_that_passed_it() {
    let whole = raced(1, 40, 500);
    let stopped_at = [10, 20, 30, 40].map(|lines| raced(1, lines, 500).elapsed_ms());
    assert_eq!((whole.splits_ms(), whole.end()), (&stopped_at[..], Some(End::Goal)));
}

#[test]
fn a_race_is_listed_with_hundredths() {
    let mut window = Window::playing(race(1));
    window.wait(1230);
    window.keys(&[Key::Space, Key::P]);
    window.assert_shows(&["0:01.23"]);
    window.click("Menu");
    window.assert_shows(&["0:01.23"]);
    window.harness.get_by_label_contains("Resume ").click();
    window.settle();
    window.choose("Finish match", "Finish now");
    window.assert_shows(&["Time: 0:01.23"]);
    window.click("Menu");
    window.open_all_matches();
    assert!(window.shows("Match finished: 0:01.23"));
    assert_eq!(window.shapes().filter(|shape| says(shape, "0:01.23")).count(), 2, "in the list too");
}

/// Plays `keys` on a field with these rows at the bottom, and stops a moment after the last.
fn after(settings: &str, rows: &[&str], queue: &[Kind], keys: &[Key]) -> Window {
    let picture = [&[".........."; 20][rows.len()..], rows].concat();
    let mut played = Match::new(usual());
    played.load_falling(Field::from_picture(&picture, falling::Rules::default()).unwrap(), queue);
    let mut window = taken_up(World::with_settings(&format!("{settings}\nfalling.soft_drop_ms = 0")), played);
    for &key in keys {
        window.frame([key_event(key, true), key_event(key, false)]);
    }
    window.quick_frame([]);
    window
}

/// Whether the text is painted with the outline of a callout, and not only named beside the well.
fn calls_out(window: &Window, text: &str) -> bool {
    window.shapes().filter(|shape| says(shape, text)).count() > 5
}

fn says(shape: &egui::Shape, text: &str) -> bool {
    matches!(shape, egui::Shape::Text(shape) if shape.galley.text() == text)
}

#[test]
fn quads_t_spins_combos_and_perfect_clears_are_cheered_and_a_lone_single_is_not() {
    let clear = |lines, streak| Cue::Clear { lines, streak, tier: Tier::of_streak(streak) };
    let slot = ["...#......", "###...####", "####.#####"];
    let spin = [Key::X, Key::ArrowDown, Key::X, Key::Space];
    for (rows, kind, keys, words, cues) in [
        (&["#####.####"; 5][..], Kind::I, &[Key::X, Key::Space][..], "Quad", vec![clear(4, 1)]),
        (&slot, Kind::T, &spin, "T-spin Double", vec![clear(4, 1)]),
        (&["...#......", "###...###.", "####.####."], Kind::T, &spin, "T-spin", vec![clear(2, 1)]),
        (&["###....###"; 3], Kind::I, &[Key::Space; 2], "Combo 1", vec![clear(1, 1), clear(1, 2)]),
        (&["###....###"], Kind::I, &[Key::Space], "Perfect clear", vec![clear(1, 1), Cue::Fanfare]),
    ] {
        let window = after("", rows, &[kind; 2], keys);
        assert!(calls_out(&window, words), "{words}");
        assert_eq!(window.sounds(), cues);
        let calm = after("reduced_motion = true\nmuted = true", rows, &[kind; 2], keys);
        assert!(!calls_out(&calm, words) && calm.shows(words) && calm.sounds().is_empty(), "{words}");
    }
    assert!(!calls_out(&after("", &["###....###"; 2], &[Kind::I], &[Key::Space]), "Single"));
}
