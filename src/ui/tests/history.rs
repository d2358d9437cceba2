use std::fs;

use super::*;
use crate::play::tests::{play_randomly, sample_record, ticket};
use crate::play::{Origin, Ticket};

const DAY_MS: i64 = 86_400_000;

/// A `ten` match of so many first-fit moves, so many days before the 25th.
fn ten(id: u64, player: &str, moves: usize, days_ago: i64) -> Record {
    let mut played = Match::new(crate::play::tests::setup_of(crate::play::Mode::Ten, id as u32));
    for slot in (0..3).cycle().take(moves) {
        let position = *played.game().puzzle().unwrap().position();
        let crate::cell::Cell { row, col } = position.board.places(position.piece(slot).unwrap()).next().unwrap();
        played.advance_to(played.elapsed_ms() + 1000);
        played.apply(placed(slot, row, col)).unwrap();
    }
    let ticket = ticket(id);
    Record::of(
        Ticket { player: player.into(), started_at_ms: ticket.started_at_ms - days_ago * DAY_MS, ..ticket },
        &played,
    )
}

fn records() -> [Record; 4] {
    [ten(1, "Ada", 9, 40), ten(2, "=Bo", 1, 3), ten(3, "Ada", 5, 2), sample_record(5, 30)]
}

fn at_history(records: impl IntoIterator<Item = Record>) -> Window {
    let mut window = Window::open(folder_with(records), None);
    window.click("History");
    window.until(|window| window.harness.state().records.progress().is_none());
    window
}

fn choose(window: &mut Window, list: &str, option: &str) {
    window.click(list);
    window.harness.get_by_role_and_label(Role::Button, option).click();
    window.settle();
}

fn exported(window: &mut Window, format: &str) -> String {
    let path = window.folder.path().join(format!("out.{}", format.to_lowercase()));
    let _ = fs::remove_file(&path);
    window.click(&format!("Export {format}"));
    window.type_into("File", &path.with_extension("").display().to_string());
    window.click("Save");
    window.until(|window| !window.shows("Export as"));
    window.click("Dismiss");
    fs::read_to_string(path).unwrap()
}

/// The ids of the listed matches in the order of the table, as the export gives them.
fn listed(window: &mut Window) -> String {
    exported(window, "CSV").lines().skip(1).map(|line| &line[16..17]).collect()
}

#[test]
fn an_empty_history_offers_a_match() {
    let mut window = at_history([]);
    window.keys(&[Key::Enter]);
    assert!(window.shows("Time left"));
}

#[test]
fn the_table_is_newest_first_and_sorts_by_any_column() {
    let mut window = at_history(records());
    assert_eq!(listed(&mut window), "5321");
    for (column, order) in
        [("score", "5132"), ("score", "2315"), ("player", "2135"), ("mode", "5123"), ("date", "5321")]
    {
        window.click(&format!("Sort by {column}"));
        assert_eq!(listed(&mut window), order, "{column}");
    }
}

#[test]
fn filters_narrow_the_list_the_figures_and_the_export() {
    let mut window = at_history(records());
    choose(&mut window, "Mode filter", "Ten");
    assert!(window.shows("Matches 3") && window.shows("Time played 0:15"));
    assert!(
        window.shows(&format!("Best listed {}", records()[0].summary.score))
            && window.shows(&format!("Median {}", records()[2].summary.score))
    );
    choose(&mut window, "Date filter", "Last 7 days");
    assert!(exported(&mut window, "CSV").contains(",'=Bo,") && exported(&mut window, "JSON").contains("\"=Bo\""));
    choose(&mut window, "Player filter", "Ada");
    assert_eq!(listed(&mut window), "3");
    choose(&mut window, "Date filter", "Between…");
    window.type_into("Last day", "2026-11-30");
    assert_eq!(listed(&mut window), "1");
    window.type_into("First day", "2026-11-29");
    window.click("Show all matches");
    assert!(window.shows("Matches 4"));
}

#[test]
fn the_chart_follows_the_selection_holds_one_set_of_rules_and_selects_on_a_click() {
    let mut window = at_history(records());
    assert!(window.shows("Chart of 1 matches under falling"));
    window.keys(&[Key::ArrowDown]);
    let chart = window.rect("Chart of 3 matches under ten");
    let name = format!("{} by =Bo", records()[1].summary.score);
    let mut column = (0..chart.height() as u16).step_by(6).map(|down| chart.center_top() + vec2(0.0, down.into()));
    let dot = column.find(|&at| {
        window.send(Event::PointerMoved(at));
        window.shows(&name)
    });
    window.harness.drag_at(dot.unwrap());
    window.harness.drop_at(dot.unwrap());
    window.until_shown("Match finished: 1 piece");
}

#[test]
fn a_match_is_removed_after_a_question_by_appending() {
    let mut window = at_history(records());
    let before = fs::read(window.folder.path().join("history.bin")).unwrap();
    window.click("Remove…");
    window.click("Keep it");
    assert_eq!(window.recorded().entries.len(), 4);
    window.click("Remove…");
    window.click("Remove it");
    window.until_shown("Matches 3");
    assert!(fs::read(window.folder.path().join("history.bin")).unwrap().starts_with(&before));
}

#[test]
fn every_mode_replays_steps_and_scrubs_and_its_deal_can_be_played_again() {
    for id in 0..6 {
        let record = sample_record(id, 20);
        let (count, mut window) = (record.actions.len(), at_history([record.clone()]));
        window.until_shown("Final board");
        window.click("Replay");
        for (key, actions) in
            [(Key::Home, 0), (Key::ArrowRight, 1), (Key::ArrowRight, 2), (Key::ArrowLeft, 1), (Key::End, count)]
        {
            window.keys(&[key]);
            assert!(window.shows(&format!("Board after {actions} of {count}")));
        }
        assert!(window.shows(&format!("Score {}", crate::text::grouped(record.summary.score))));
        window.press(window.rect("Replay position").left_center());
        window.release(window.rect("Replay position").left_center());
        assert!(window.shows("Board after 0 of"));
        window.keys(&[Key::ArrowUp, Key::Space]);
        assert!(window.shows("Speed 2×"));
        window.until_shown(&format!("Board after {count} of"));
        window.keys(&[Key::Escape]);
        window.click("Play this deal again");
        assert_eq!(window.played().setup(), record.summary.setup);
    }
}

#[test]
fn a_review_leads_to_the_costliest_move_and_practice_starts_there() {
    let mut played = Match::new(crate::play::tests::setup_of(crate::play::Mode::Ten, 8));
    play_randomly(&mut played, 25, 1);
    let moves: Vec<_> = played.standing_moves().iter().map(|logged| logged.made).collect();
    let review = crate::work::Work::finish(crate::coach::Reviewing::new(crate::puzzle::Rules::TEN, 8, moves));
    let index = review.costliest()[1];

    let mut window = at_history([Record::of(ticket(1), &played)]);
    window.until_shown("Final board");
    window.click("Review");
    window.until_shown("Costliest moves");
    window.click(&format!("Move {}", index + 1));
    assert!(
        window.shows(&crate::ui::old_words::reason(review.grades[index].reason))
            && window.shows(&format!("pieces: {}", review.engine_score))
    );
    window.click("Try from here");
    assert_eq!(
        (window.played().standing_moves().len(), window.played().is_assisted()),
        (review.grades[index].first_move, true)
    );
    window.finish();
    assert!(window.recorded().entries.iter().any(|entry| entry.summary.ticket.origin == Origin::Practice));
}

#[test]
fn a_review_can_be_cancelled() {
    let options = Options { duration_seconds: 0, ..Options::default() };
    let mut played = Match::new(Setup::standard(options, 1));
    (0..50_000).for_each(|_| _ = played.apply(Action::Puzzle(Move::Swap(0))));
    let mut window = at_history([Record::of(ticket(1), &played)]);
    window.until_shown("Final board");
    window.click("Review");
    window.click("Cancel");
    assert!(window.shows("Review with the coach") && !window.shows("thinking"));
}

#[test]
fn an_export_makes_no_folder_and_its_notice_goes_with_the_screen() {
    let mut window = at_history(records());
    let missing = window.folder.path().join("missing");
    window.click("Export CSV");
    for (path, refusal) in [(missing.join("out"), "there is no folder"), (window.folder.path().into(), "give a name")] {
        window.type_into("File", &path.display().to_string());
        window.click("Save");
        window.until_shown(refusal);
    }
    window.type_into("File", &missing.display().to_string());
    window.click("Save");
    window.until_shown("Exported 4 matches");
    window.click("Back");
    assert!(!window.shows("Exported") && !missing.exists());
}

#[test]
fn enter_replays_the_selected_match_but_not_from_a_filter() {
    let mut window = at_history(records());
    window.until_shown("Final board");
    window.keys(&[Key::Enter]);
    assert!(window.shows("Replay position"));
    window.keys(&[Key::Escape]);
    choose(&mut window, "Date filter", "Between…");
    window.type_into("First day", "2020-01-01");
    window.keys(&[Key::Enter]);
    assert!(window.shows("Matches 4"));
}
