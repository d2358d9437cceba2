//! Files as each format version wrote them. Every later release must open them whole: never edit them.

use std::path::Path;

use super::exports::exported;
use super::*;
use crate::falling::Input;
use crate::levels::LevelId;
use crate::play::tests::setup_of;
use crate::play::{Action, Mode, Setup, Timed, code};
use crate::store::Remembered;
use crate::store::export::Format;
use crate::store::frame::{Chunk, Reader};
use crate::store::settings::{self, SettingKey};

fn golden(version: &str) -> Scratch {
    let scratch = Scratch::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(version);
    for entry in fs::read_dir(folder).unwrap().flatten() {
        fs::copy(entry.path(), scratch.path("").join(entry.file_name())).unwrap();
    }
    scratch
}

#[test]
fn each_history_lists_and_replays_as_it_did() {
    check_history(&golden("v1"), 1);
    check_history(&golden("v2"), 0);
}

/// `removed` is how many matches the file holds that are not listed.
fn check_history(scratch: &Scratch, removed: usize) {
    let json = exported(scratch.history().entries.iter().map(|entry| &entry.summary), Format::Json);
    let rows = |json: &[u8]| serde_json::from_slice::<Vec<serde_json::Map<_, _>>>(json).unwrap();
    let found = rows(&json);
    let released = rows(&scratch.read("history.json"));
    assert_eq!(found.len(), released.len());
    for (found, released) in found.iter().zip(released) {
        for (field, value) in &released {
            assert_eq!(found.get(field), Some(value), "{field}");
        }
    }
    let findings = scratch.verify();
    assert_eq!(
        (findings.matches, findings.flaws, words::skipped(&findings.skipped)),
        (found.len() + removed, vec![], vec![])
    );
}

#[test]
fn the_unfinished_matches_resume() {
    let scratch = golden("v1");
    let unfinished = scratch.resume_all();
    let facts = |Resumed { ticket, current, .. }: &Resumed| {
        (ticket.clone(), current.setup(), current.log().len(), current.elapsed_ms(), current.game().score())
    };
    let expected =
        [(ticket(105), sample_setups()[FALLING], 19, 6604, 80), (ticket(100), sample_setups()[STANDARD], 19, 6604, -4)];
    assert_eq!(unfinished.iter().map(facts).collect::<Vec<_>>(), expected);
}

#[test]
fn the_unfinished_matches_of_eight_and_nine_resume() {
    let facts = |Resumed { current, .. }: &Resumed| {
        let streak = current.game().puzzle().unwrap().position().streak;
        (current.setup().mode, current.log().len(), current.game().score(), streak.length, streak.moves_left)
    };
    let found: Vec<_> = golden("v2").resume_all().iter().map(facts).collect();
    assert_eq!(found, [(Mode::Nine, 20, 149, 0, 0), (Mode::Eight, 20, 139, 1, 3)]);
}

#[test]
fn the_codes_of_eight_and_nine_keep_their_meaning() {
    let scratch = golden("v2");
    let released: Vec<serde_json::Value> = serde_json::from_slice(&scratch.read("history.json")).unwrap();
    for row in released {
        let setup = code::decode(row["code"].as_str().unwrap()).unwrap();
        assert_eq!((setup.mode.name().into(), setup.seed.into()), (row["mode"].clone(), row["seed"].clone()));
    }
}

/// Each line of the file is a mode, a seed, and every piece that its recorded match was dealt.
#[test]
fn eight_and_nine_deal_as_they_did() {
    let scratch = golden("v2");
    let mut deals = String::new();
    for Record { summary, actions, .. } in scratch.records() {
        let played = Match::replayed(summary.setup, &actions, 0).unwrap();
        deals += &format!("{} {}", summary.setup.mode.name(), summary.setup.seed);
        for moves in (0..=played.standing_moves().len()).step_by(3) {
            for piece in played.puzzle_after(moves).unwrap().position().tray().iter().flatten() {
                deals += &format!(" {}", piece.picture().join("/"));
            }
        }
        deals += "\n";
    }
    assert_eq!(deals.as_bytes(), scratch.read("deals.txt"));
}

#[test]
fn a_match_is_written_in_the_oldest_version_that_can_hold_it() {
    const VERSION_AT: usize = 5;
    for mode in Mode::ALL {
        let version = if matches!(mode, Mode::Eight | Mode::Nine | Mode::Level) { 2 } else { 1 };
        let begun = Match::new(setup_of(mode, 1));
        assert_eq!(history::frame_of(&Record::of(ticket(1), &begun))[VERSION_AT], version);
        assert_eq!(journal_of(&begun)[VERSION_AT], version);
    }
}

#[test]
fn matches_with_half_turns_replay_and_resume() {
    let scratch = golden("v3/flip");
    check_history(&scratch, 0);
    let flips = |actions: &[Timed]| actions.iter().filter(|timed| timed.action == Action::Falling(Input::Flip)).count();
    assert_eq!(flips(&scratch.records()[0].actions), 4);
    let [Resumed { current, .. }] = &scratch.resume_all()[..] else { panic!("one match is unfinished") };
    assert_eq!((flips(current.log()), current.game().pieces(), current.elapsed_ms()), (4, 5, 1250));
}

#[test]
fn a_match_resumes_with_its_challenge() {
    let [Resumed { current, challenge: Some(challenge), .. }] = &golden("v3/challenge").resume_all()[..] else {
        panic!("one match is unfinished, and has a challenge")
    };
    assert_eq!((current.setup(), current.game().pieces()), (challenge.summary.setup, 1));
    assert_eq!((challenge.name(), challenge.summary.score, challenge.checked.is_some()), ("Ada", 1179, true));
}

#[test]
fn levels_replay_and_resume() {
    let scratch = golden("v3/levels");
    check_history(&scratch, 0);
    let summaries = scratch.records().into_iter().map(|record| record.summary);
    let results: Vec<_> = summaries.map(|summary| (summary.stars(), summary.setup.late)).collect();
    assert_eq!(results, [(3, false), (1, false), (3, true), (3, false)]);
    let [Resumed { current, .. }] = &scratch.resume_all()[..] else { panic!("one match is unfinished") };
    assert_eq!((current.setup().seed, current.game().pieces(), current.game().score()), (46, 1, 9));
}

#[test]
fn a_record_holds_its_level_whatever_the_journey_has_in_that_place() {
    let setup = Setup::of_level(LevelId::FIRST, LevelId::Journey(77).level());
    let scratch = Scratch::new();
    scratch.append(&Record::of(ticket(1), &Match::new(setup)));
    scratch.append(&Record::of(ticket(2), &Match::new(setup.with_seed(121))));
    assert_eq!(scratch.records().into_iter().map(|record| record.summary.setup).collect::<Vec<_>>(), [setup]);
    assert_eq!(scratch.history().skipped.newer, 1, "a level past the end is from a longer journey");
}

#[test]
fn only_a_half_turn_needs_version_3() {
    for (input, version) in [(Input::Clockwise, 1), (Input::Flip, 3)] {
        let mut played = Match::new(setup_of(Mode::Falling, 1));
        played.apply(Action::Falling(input)).unwrap();
        let bytes = [history::frame_of(&Record::of(ticket(1), &played)), journal_of(&played)].concat();
        let mut reader = Reader::new(&bytes[..]);
        let mut versions = Vec::new();
        while let Some(Chunk::Frame(frame)) = reader.next_chunk().unwrap() {
            versions.push(frame.version());
        }
        assert_eq!(versions, [version, 1, version], "the match, the opening and the step");
    }
}

#[test]
fn the_settings_and_window_state_keep_their_meaning() {
    check_settings(&golden("v3/flip"));
    check_settings(&golden("v3/language"));
    let scratch = golden("v1");
    check_settings(&scratch);
    let state = Remembered::load(&scratch.disk);
    assert_eq!((state.shape.size, state.shape.maximized, state.mode.as_str()), (Some([1024.0, 700.0]), true, "boxes"));
}

fn check_settings(scratch: &Scratch) {
    let (settings, warnings) = settings::load(&scratch.disk);
    assert_eq!(warnings, []);
    let released: toml_edit::DocumentMut = fs::read_to_string(scratch.path("settings.toml")).unwrap().parse().unwrap();
    let check = |section: &str, name: &str, item: &toml_edit::Item| {
        let written = item.as_value().unwrap().clone().decorated("", "").to_string().replace(['"', '[', ']'], "");
        assert_eq!(settings.get(SettingKey::find(section, name).unwrap()).text(), written);
    };
    for (name, item) in released.iter() {
        match item.as_table() {
            Some(table) => {
                for (key, item) in table {
                    check(name, key, item);
                }
            }
            None => check("", name, item),
        }
    }
}
