//! The history's table, filters and chart.

use super::*;
use crate::falling;

pub(super) fn records() -> [Record; 4] {
    [ten_record(1, "Ada", 9, 40), ten_record(2, "=Bo", 1, 3), ten_record(3, "Ada", 5, 2), sample_record(5, 30)]
}

/// The ids of the matches in the table, from its top, known by their dates.
fn listed(window: &Window, records: &[Record]) -> Vec<u64> {
    let row = |record: &Record| {
        let meta = &record.summary.meta;
        let date = crate::text::local_time(meta.started_at_ms, &jiff::tz::TimeZone::UTC);
        Some((window.painted(&date)?.pos.y as i32, meta.id))
    };
    let mut rows: Vec<_> = records.iter().filter_map(row).collect();
    rows.sort();
    rows.into_iter().map(|(_, id)| id).collect()
}

#[test]
fn an_empty_history_offers_a_match() {
    let mut window = Window::at_history([]);
    window.keys(&[Key::Enter]);
    window.assert_shows(&["Time left"]);
}

#[test]
fn the_table_tells_the_goals_of_falling_apart() {
    let record = |(id, goal)| {
        let setup = Setup::falling(falling::Rules { goal, ..falling::Rules::default() }, 1);
        let mut played = Match::new(setup);
        played.finish();
        Record::of(meta(id), &played)
    };
    let goals = [falling::Goal::Endless, falling::Goal::FortyLines, falling::Goal::TwoMinutes];
    let window = Window::at_history((1..).zip(goals).map(record));
    for title in ["Falling", "40 lines", "2 minutes"] {
        assert!(window.painted(title).is_some(), "{title}");
    }
}

#[test]
fn the_table_is_newest_first_and_sorts_by_any_column_both_ways() {
    // No two columns put these in the same order.
    let facts = [
        (1, "Cy", Mode::Standard, 30, 20, 4, Origin::Practice),
        (2, "ada", Mode::Ten, 10, 40, 2, Origin::Window),
        (3, "Di", Mode::Daily, 40, 30, 1, Origin::Headless),
        (4, "Bo", Mode::Falling, 20, 10, 3, Origin::Window),
    ];
    let records = facts.map(|(id, player, mode, played_ms, score, lines, origin)| {
        let mut record = ten_record(id, player, 0, 10 - id as i64);
        record.summary.meta.origin = origin;
        record.summary = crate::play::Summary {
            setup: setup_of(mode, 1),
            played_ms,
            score,
            lines,
            assisted: id == 4,
            ..record.summary
        };
        record
    });
    let mut window = Window::at_history(records.clone());
    assert_eq!(listed(&window, &records), [4, 3, 2, 1]);
    for (column, mut order) in [
        ("Player", [2, 4, 1, 3]),
        ("Mode", [2, 3, 4, 1]),
        ("Time", [3, 1, 4, 2]),
        ("Score", [2, 3, 1, 4]),
        ("Lines", [1, 4, 2, 3]),
        ("Note", [2, 1, 3, 4]),
        ("Date", [4, 3, 2, 1]),
    ] {
        for _ in 0..2 {
            window.click(&format!("Sort by {column}"));
            assert_eq!(listed(&window, &records), order, "{column}");
            order.reverse();
        }
    }
}

#[test]
fn filters_narrow_the_list_and_the_figures() {
    let records = records();
    let mut window = Window::at_history(records.clone());
    window.choose("Mode filter", "Classic 10×10");
    let [best, median] = [0, 2].map(|index| records[index].summary.score);
    window.assert_shows(&[
        "Matches: 3",
        "Time played: 0:15",
        &format!("Top result: {best}"),
        &format!("Median: {median}"),
    ]);
    window.choose("Date filter", "7 days");
    assert_eq!(listed(&window, &records), [3, 2]);
    window.choose("Player filter", "Ada");
    assert_eq!(listed(&window, &records), [3]);
    window.choose("Date filter", "Between…");
    window.type_into("Last day", "2026-11-30");
    assert_eq!(listed(&window, &records), [1]);
    window.type_into("First day", "2026-11-29");
    window.click("Show all matches");
    window.assert_shows(&["Matches: 4"]);
}

#[test]
fn the_chart_follows_the_selection_holds_one_set_of_rules_and_selects_on_a_click() {
    let mut window = Window::at_history(records());
    window.assert_shows(&["Chart of 1 match of Falling"]);
    window.keys(&[Key::ArrowDown]);
    let chart = window.rect("Chart of 3 matches of Classic 10×10");
    let name = format!("{} by =Bo", records()[1].summary.score);
    let mut column = (0..chart.height() as u16).step_by(6).map(|down| chart.center_top() + vec2(0.0, down.into()));
    let dot = column.find(|&at| {
        window.send(Event::PointerMoved(at));
        window.shows(&name)
    });
    window.tap(dot.unwrap());
    window.assert_shows(&["Match finished: 0:01", "Pieces: 1"]);
}

#[test]
fn the_chart_passes_over_rules_with_no_result_and_explains_a_line_only_if_it_has_one() {
    let race = Setup::falling(falling::Rules { goal: falling::Goal::FortyLines, ..falling::Rules::default() }, 1);
    let fell_short = Record::of(meta(9), &Match::new(race));
    for (count, has_a_line) in [(1, false), (2, true)] {
        let earlier = (1..=count).map(|id| ten_record(id, "Ada", 3, 1));
        let window = Window::at_history(earlier.chain([fell_short.clone()]));
        assert!(window.shows(&format!("Chart of {count} match")));
        assert_eq!(window.shows("The line is your average"), has_a_line);
    }
}

#[test]
fn a_match_is_removed_after_a_question_by_appending() {
    let mut window = Window::at_history(records());
    let before = window.world.folder.read("history.bin");
    window.click("Remove…");
    window.keys(&[Key::Enter]);
    assert_eq!(window.recorded().entries.len(), 4);
    window.choose("Remove…", "Remove it");
    window.assert_shows(&["Matches: 3"]);
    assert!(window.world.folder.read("history.bin").starts_with(&before));
}

#[test]
fn enter_replays_the_selected_match_but_not_from_a_filter() {
    let mut window = Window::at_history(records());
    window.keys(&[Key::Enter]);
    window.assert_shows(&["Replay position"]);
    window.keys(&[Key::Escape]);
    window.choose("Date filter", "Between…");
    window.type_into("First day", "2020-01-01");
    window.keys(&[Key::Enter]);
    window.assert_shows(&["Matches: 4"]);
}
