//! A match belongs to its player, whatever is imported and whoever is renamed.

use super::levels::{level, solved};
use super::*;
use crate::store::history::Backup;
use crate::store::settings::Settings;

/// A game in which "Player" has solved the first `levels` and played a match, and then may have taken a name.
fn phone_of(name: &str, first_id: u64, levels: u8) -> Window {
    let journey = (1..=levels).map(|number| solved(first_id + u64::from(number), level(number)));
    let mut window = Window::open(World::with_history(journey.chain([ten_record(first_id, "Player", 3, 1)])), None);
    if name != "Player" {
        window.click("Settings");
        window.type_into("Player name", name);
        window.choose("Back", "Same player");
    }
    window
}

impl Window {
    fn settings(&self) -> &Settings {
        &self.harness.state().settings
    }

    fn import_from(&mut self, other: &Self) {
        let mut backup = Backup::open(other.world.folder.storage(), other.settings()).unwrap();
        let mut bytes = Vec::new();
        while backup.copy_some(&mut bytes).unwrap() {}
        self.world.folder.write("backup.bin", bytes);
        self.drop_file("backup.bin");
    }

    /// The ids of a player's matches.
    fn matches_of(&self, player: &str) -> Vec<u64> {
        let mut ids: Vec<_> = self.recorded().matches_of(player).collect();
        ids.sort_unstable();
        ids
    }

    fn journey(&self) -> String {
        self.harness.get_by_label("Puzzles").accesskit_node().description().unwrap()
    }
}

#[test]
fn a_new_phone_takes_one_backup_and_one_import() {
    let mut old = phone_of("Ann", 10, 3);
    old.choose("Settings", "Section: General");
    old.choose("Texture: wood", "Back");
    old.play_classic("10×10");
    assert!(old.drag_any());
    old.click("Pause");

    let mut new = Window::at_menu();
    new.import_from(&old);
    new.assert_shows(&["Imported 4 new matches", "You now play as Ann", "Resume Classic 10×10"]);
    let new = new.restart();
    assert_eq!((new.settings(), new.matches_of("Ann")), (old.settings(), vec![10, 11, 12, 13]));
    assert!(new.journey().contains("Level 4") && !new.shows("Same player"));
}

#[test]
fn a_friends_backup_changes_no_owner_however_often_it_is_passed_on() {
    for my_name in ["Player", "Bob"] {
        let (ann, mut me) = (phone_of("Ann", 10, 1), phone_of(my_name, 20, 2));
        let (journey, settings) = (me.journey(), me.settings().clone());
        me.import_from(&ann);
        me.click("Someone else's");
        assert_eq!((me.journey(), me.settings()), (journey, &settings));

        let mut third = phone_of("Cy", 30, 1);
        third.import_from(&me);
        third.click("Someone else's");
        for window in [&me, &third] {
            assert_eq!([window.matches_of("Ann"), window.matches_of(my_name)], [vec![10, 11], vec![20, 21, 22]]);
        }
    }
}

#[test]
fn two_who_both_kept_the_first_name_stay_two() {
    let mut me = phone_of("Player", 20, 1);
    me.import_from(&phone_of("Player", 10, 2));
    me.click("Someone else's");
    assert_eq!([me.matches_of("Player"), me.matches_of("Player 2")], [vec![20, 21], vec![10, 11, 12]]);
}

#[test]
fn a_game_in_use_takes_nothing_from_a_file_unasked() {
    let old = phone_of("Ann", 10, 3);
    let mut new = phone_of("Player", 20, 1);
    new.import_from(&old);
    new.click("Cancel");
    assert_eq!((new.settings(), new.recorded().entries.len()), (&Settings::default(), 2));
    new.import_from(&old);
    new.click("Mine, with name and settings");
    assert_eq!((new.settings().player.as_str(), new.matches_of("Ann")), ("Ann", vec![10, 11, 12, 13, 20, 21]));
}

#[test]
fn matches_that_an_old_import_gave_away_are_taken_back() {
    let world = World::with_history([ten_record(1, "Player", 3, 9), ten_record(2, "Player", 3, 8)]);
    world.folder.rename_as_of_old("Player", "Ann", i64::MAX);
    let mut window = Window::open(world, None);
    window.open_all_matches();
    window.choose("This match is mine…", "All 2");
    assert_eq!(window.matches_of("Player"), [1, 2]);
}

#[test]
fn a_plain_history_under_the_first_name_is_asked_about_and_an_answer_can_be_put_right() {
    let mut me = phone_of("Player", 20, 1);
    me.import_from(&phone_of("Player", 10, 1));
    me.click("Someone else's");
    me.import_from(&phone_of("Player", 10, 1));
    me.click("Mine");
    assert_eq!(me.matches_of("Player"), [10, 11, 20, 21]);
}

#[test]
fn one_match_under_a_wrong_name_does_not_take_the_others_with_it() {
    let with_history = |records: [(u64, &str); 2]| {
        World::with_history(records.map(|(id, player)| ten_record(id, player, 3, id as i64)))
    };
    let mut carl = Window::open(with_history([(1, "Bob"), (2, "Player")]), None);
    let ann = with_history([(1, "Bob"), (3, "Ann")]);
    ann.folder.rename_as_of_old("Bob", "Ann", i64::MAX);
    carl.import_from(&Window::open(ann, None));
    assert_eq!([carl.matches_of("Bob"), carl.matches_of("Ann")], [[1], [3]]);
}
