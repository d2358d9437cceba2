//! A player who presses anything, in a window of any size and at any display scale.

use std::panic::{self, AssertUnwindSafe};

use super::tour::{WALKS, controls};
use super::*;
use crate::stream::Stream;

/// Those of real phones and laptops. At these, the edge of a pixel is no round figure in points.
const SCALES: [f32; 6] = [1.25, 1.5, 1.75, 2.625, 2.75, 3.0];
const KEYS: [Key; 6] = [Key::Space, Key::Enter, Key::ArrowLeft, Key::Num1, Key::Escape, Key::BrowserBack];
const PRESSES: usize = 40;

fn pick<T: Copy>(random: &mut Stream, options: &[T]) -> T {
    options[random.below(options.len() as u32) as usize]
}

fn reshape(window: &mut Window, random: &mut Stream) {
    let viewport = window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    viewport.native_pixels_per_point = Some(pick(random, &SCALES));
    let [short, long] = [320 + random.below(200), 560 + random.below(500)].map(|side| side as f32);
    window.size = pick(random, &[vec2(short, long), vec2(short, long), vec2(long, short)]);
    window.settle();
}

/// Drops pieces as they come, until the match ends by itself.
fn play_out(window: &mut Window) {
    window.sit_out_the_count_in();
    while window.played().end().is_none() {
        if window.played().game().falling().is_some() {
            window.keys(&[Key::Space]);
        } else if window.played().game().pieces() >= 3 && window.played().setup().rules.duration_ms().is_some() {
            window.wait(1000);
        } else {
            assert!(window.drag_any());
        }
    }
    window.wait(2000);
}

fn press_anything(window: &mut Window, random: &mut Stream) {
    let places: Vec<_> = controls(window).iter().map(|control| control.rect().center()).collect();
    match random.below(12) {
        0 => reshape(window, random),
        1 | 2 => window.keys(&[pick(random, &KEYS)]),
        _ if places.is_empty() => window.wait(1000),
        _ => window.tap(pick(random, &places)),
    }
}

#[test]
fn every_game_ends_in_a_result_from_which_no_press_brings_the_game_down() {
    let warm_up = Setup::standard(Options { duration_seconds: 10, ..Options::default().warm_up() }, 1);
    let others = [Mode::Eight, Mode::Nine, Mode::Boxes, Mode::Ten, Mode::Falling].map(|mode| setup_of(mode, 1));
    for (seed, setup) in (24..).zip(others.into_iter().chain([warm_up])) {
        let mut random = Stream::new(seed);
        let mut window = Window::playing(setup);
        reshape(&mut window, &mut random);
        play_out(&mut window);
        window.assert_shows(&["Final board", "Play again"]);
        for _ in 0..PRESSES {
            press_anything(&mut window, &mut random);
        }
    }
}

/// Ends a walk, which cannot go on once its window has been pressed at random.
struct Strayed;

#[test]
#[ignore = "exhaustive"]
fn no_press_on_any_screen_brings_the_game_down() {
    let mut random = Stream::new(25);
    for (name, walk) in WALKS {
        for screens_passed in 0.. {
            let mut to_pass = 0..screens_passed;
            let mut stray = |window: &mut Window, screen: &str| {
                if to_pass.next().is_none() {
                    println!("{name}: {screen}");
                    (0..PRESSES / 2).for_each(|_| press_anything(window, &mut random));
                    panic::resume_unwind(Box::new(Strayed));
                }
            };
            match panic::catch_unwind(AssertUnwindSafe(|| walk(PHONE, &mut stray))) {
                Ok(()) => break,
                Err(cause) => assert!(cause.is::<Strayed>(), "{name}"),
            }
        }
    }
}
