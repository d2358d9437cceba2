//! A window that is left alone: it costs nothing, and it still keeps up with the date.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use jiff::Timestamp;

use crate::rig::{Desktop, Window, wait_until};

/// Longer than the slowest regular repaint, which is the clock's.
const WATCH: Duration = Duration::from_millis(1500);

/// How often the thread that draws has gone to sleep, in the kernel's words.
fn sleeps(window: &Window<'_>) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", window.process.id())).unwrap();
    status.lines().find(|line| line.starts_with("voluntary_ctxt_switches")).unwrap().into()
}

fn stays_asleep(window: &Window<'_>) -> bool {
    let before = sleeps(window);
    sleep(WATCH);
    sleeps(window) == before
}

#[test]
#[ignore = "needs a real window"]
fn the_pause_screen_and_the_menu_do_not_repaint() {
    let desktop = Desktop::start();
    let window = desktop.open("play --seed 1");
    window.keys("1 Return p");
    window.wait_for("Paused");
    wait_until("a still pause screen", || stays_asleep(&window));
    window.press("Menu");
    window.wait_for("Instructions");
    wait_until("a still menu", || stays_asleep(&window));
}

#[test]
#[ignore = "needs a real window"]
fn the_daily_changes_at_midnight() {
    const DAY: i64 = 24 * 60 * 60;
    let desktop = Desktop::start();
    // The game is put in a time zone where it is about to be midnight.
    let midnight = Timestamp::now() + Duration::from_secs(4);
    let behind = midnight.as_second() % DAY;
    let zone = format!("AAA{}:{:02}:{:02}", behind / 3600, behind / 60 % 60, behind % 60);
    let window = Window::open(&desktop, desktop.game("").env("TZ", zone));
    let new_day = midnight.strftime("%-d %b").to_string();
    wait_until("the new day", || window.description("Today").is_some_and(|card| card.contains(&new_day)));
}
