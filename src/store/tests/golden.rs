//! Files as each format version wrote them. Every later release must open them whole: never edit them.

use std::path::Path;

use super::exports::exported;
use super::*;
use crate::falling::Input;
use crate::levels::LevelId;
use crate::play::challenge::tests::received;
use crate::play::tests::duels::link_in;
use crate::play::{Action, Mode, Occasion, Setup, Timed, Timing, code};
use crate::store::export::Format;
use crate::store::frame::{Frame, framed};
use crate::store::history::{Examining, FileOwner, Importing};
use crate::store::settings::{self, SettingKey};
use crate::store::{Chosen, Opened, Remembered};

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
    let facts = |Resumed { meta, current, .. }: &Resumed| {
        (meta.clone(), current.setup().clone(), current.log().len(), current.elapsed_ms(), current.game().score())
    };
    let expected = [
        (meta(105), sample_setups()[FALLING].clone(), 19, 6604, 80),
        (meta(100), sample_setups()[STANDARD].clone(), 19, 6604, -4),
    ];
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
        let played = Match::replayed(summary.setup.clone(), &actions, 0).unwrap();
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
    assert_eq!((current.setup().clone(), current.game().pieces()), (challenge.summary.setup.clone(), 1));
    assert_eq!((challenge.name(), challenge.summary.score, challenge.checked.is_some()), ("Ada", 1179, true));
}

#[test]
fn levels_replay_and_resume() {
    let scratch = golden("v3/levels");
    check_history(&scratch, 0);
    let summaries = scratch.records().into_iter().map(|record| record.summary);
    let results: Vec<_> = summaries
        .map(|summary| (summary.stars(), matches!(summary.setup.occasion.day(), Some((_, Timing::Late)))))
        .collect();
    assert_eq!(results, [(3, false), (1, false), (3, true), (3, false)]);
    let [Resumed { current, .. }] = &scratch.resume_all()[..] else { panic!("one match is unfinished") };
    assert_eq!((current.setup().seed, current.game().pieces(), current.game().score()), (46, 1, 9));
}

#[test]
fn a_record_holds_its_level_whatever_the_journey_has_in_that_place() {
    let setup = Setup::of_level(LevelId::FIRST, LevelId::Journey(77).level());
    let scratch = Scratch::new();
    scratch.append(&Record::of(meta(1), &Match::new(setup.clone())));
    scratch.append(&Record::of(
        meta(2),
        &Match::new(Setup { seed: 121, occasion: Occasion::Journey(121), ..setup.clone() }),
    ));
    assert_eq!(scratch.records().into_iter().map(|record| record.summary.setup).collect::<Vec<_>>(), [setup]);
    assert_eq!(scratch.history().skipped.newer, 1, "a level past the end is from a longer journey");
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

#[test]
fn occasions_and_owners_are_read_from_a_backup_with_its_settings() {
    let scratch = golden("v4");
    check_history(&scratch, 0);
    check_settings(&scratch);
    let history = scratch.history();
    let found: Vec<_> = history.entries.iter().map(|entry| entry.summary.setup.occasion).collect();
    let day = jiff::civil::date(2026, 12, 21);
    let expected = [
        Occasion::FreePlay,
        Occasion::Journey(7),
        Occasion::DailyMatch(day, Timing::OnTime),
        Occasion::FreePlay,
        Occasion::DailyPuzzle(day, Timing::Late),
    ];
    assert_eq!((&found[..], history.matches_of("Zoë").count()), (&expected[..], 2));

    let phone = Scratch::new();
    let chosen = Chosen { place: String::new(), opened: Ok(Opened::in_memory(scratch.read("backup.bin"))) };
    let incoming = Examining::new(phone.storage(), chosen).unwrap().finish().unwrap();
    let imported =
        Importing::new(phone.storage(), incoming, FileOwner::MineWithSettings, &Default::default()).finish().unwrap();
    assert_eq!(*imported.settings.unwrap(), settings::load(&scratch.disk).0);
    assert_eq!((phone.records(), phone.resume_all().len()), (scratch.records(), 1));
}

#[test]
fn matches_against_rivals_replay_and_resume_with_what_the_rival_did() {
    let scratch = golden("rivals");
    check_history(&scratch, 0);
    let [Resumed { current, .. }] = &scratch.resume_all()[..] else { panic!("one match is unfinished") };
    let theirs = current.rivals_match().unwrap().game();
    assert_eq!((current.setup().rival().unwrap().number(), current.game().pieces()), (5, 1));
    assert_eq!((theirs.pieces(), theirs.score()), (28, 30));
}

#[test]
fn rated_puzzles_and_a_rush_replay_and_resume_and_give_the_same_rating() {
    let scratch = golden("rated");
    check_history(&scratch, 0);
    let loaded = scratch.load();
    let rating = &loaded.achievements.progress("Ada").puzzles;
    assert_eq!((rating.curve(), rating.missed()), (&[1225, 1122][..], 1));
    let [Resumed { current, .. }] = &scratch.resume_all()[..] else { panic!("one match is unfinished") };
    assert_eq!((current.game().score(), current.game().rush().unwrap().missed.len()), (3, 1));

    let texts = String::from_utf8(scratch.read("challenges.txt")).unwrap();
    for (text, record) in texts.lines().zip(scratch.records()) {
        let challenge = received(text);
        assert_eq!(
            (&challenge.summary.setup, challenge.checked.is_some()),
            (&record.summary.setup.played_again(), true)
        );
    }
}

#[test]
fn duels_replay_and_resume_and_their_links_open() {
    let scratch = golden("duels");
    check_history(&scratch, 0);
    let [Resumed { current, link: Some(link), .. }] = &scratch.resume_all()[..] else {
        panic!("one duel is unfinished, and has a link")
    };
    assert_eq!(
        (current.setup(), link.name.as_str(), current.game().duel().unwrap().position().turns_left),
        (&link.setup, "Ada", 20)
    );
    let sent = link_in(&String::from_utf8(scratch.read("link.txt")).unwrap());
    assert_eq!(*sent, *link);
}

#[test]
fn an_old_record_is_a_late_daily_only_if_its_seed_is_a_day_that_had_come() {
    let occasion_of = |seed| {
        let frame = history::match_frame(&Record::of(meta(1), &Match::new(Setup::standard(Default::default(), seed))));
        // A match begins with what an opening holds. Its last byte is the occasion, which version 1 lacks.
        let mut payload = Frame { bytes: &frame }.payload().to_vec();
        let opening = payload::opening_frame(&meta(1), &Setup::standard(Default::default(), seed));
        payload.remove(Frame { bytes: &opening }.payload().len() - 1);
        Scratch::new().history_of(&framed(1, 1, &payload)).entries[0].summary.setup.occasion
    };
    let late = Occasion::DailyMatch(jiff::civil::date(2026, 12, 24), Timing::Late);
    assert_eq!([20_261_224, 20_261_226, 58_730_412].map(occasion_of), [late, Occasion::FreePlay, Occasion::FreePlay]);
}

#[test]
fn dig_and_versus_replay_as_they_did_and_versus_resumes_with_both_fields() {
    let scratch = golden("falling");
    check_history(&scratch, 0);
    let pieces = |Resumed { current, .. }: &Resumed| {
        let [own, theirs] = current.game().versus().unwrap().fields();
        (own.pieces(), own.waiting_rows(), theirs.pieces(), theirs.attack())
    };
    assert_eq!(Vec::from_iter(scratch.resume_all().iter().map(pieces)), [(5, 2, 31, 20)]);
}
