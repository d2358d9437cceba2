//! Matches follow their player to a new name.

use super::*;
use crate::play::Setup;

fn by(player: &str, id: u64) -> Record {
    let meta = MatchMeta { player: player.into(), ..meta(id) };
    let mut record = Record::of(meta, &Match::new(Setup::daily(jiff::civil::date(2026, 12, id as i8))));
    record.summary.score = 10;
    record
}

/// Renames just after the match with the id `after` began.
fn rename(scratch: &Scratch, old: &str, new: &str, after: u64) {
    scratch.rename_as_of_old(old, new, meta(after).started_at_ms + 1);
}

fn players(history: &History) -> Vec<&str> {
    history.entries.iter().map(|entry| &*entry.summary.meta.player).collect()
}

#[test]
fn bests_and_the_streak_follow_a_chain_of_names_and_the_old_name_is_free_again() {
    let scratch = Scratch::new();
    scratch.append(&by("Player", 1));
    rename(&scratch, "Player", "Ada", 1);
    scratch.append(&by("Ada", 2));
    scratch.append(&by("Player", 3));
    rename(&scratch, "Ada", "Zoë", 3);
    scratch.append(&by("Ada", 4));
    let Loaded { history, achievements } = scratch.load();
    assert_eq!(players(&history), ["Zoë", "Zoë", "Player", "Ada"]);
    assert_eq!(achievements.progress("Zoë").streak(jiff::civil::date(2026, 12, 2)), 2);
    assert_eq!(achievements.bests.best("Zoë", &by("", 1).summary.setup), Some(&by("Zoë", 1).summary));
    assert_eq!(scratch.verify().skipped, Default::default());
}

#[test]
fn two_players_can_swap_names_and_one_can_go_back() {
    let scratch = Scratch::new();
    for (id, player) in (1..).zip(["Ada", "Bo", "Cy"]) {
        scratch.append(&by(player, id));
    }
    for (old, new) in [("Ada", "Spare"), ("Bo", "Ada"), ("Spare", "Bo"), ("Cy", "Di"), ("Di", "Cy")] {
        rename(&scratch, old, new, 3);
    }
    assert_eq!(players(&scratch.history()), ["Bo", "Ada", "Cy"]);
    scratch.write("history (copy).bin", scratch.read(MAIN_FILE));
    assert_eq!(players(&scratch.history()), ["Bo", "Ada", "Cy"], "a renaming that is read twice counts once");
}

#[test]
fn a_match_begun_under_the_old_name_is_offered_and_listed_under_the_new() {
    let scratch = Scratch::new();
    let begun = &stages(STANDARD)[0];
    scratch.leave_unfinished(meta(1), begun);
    rename(&scratch, "Ada", "Zoë", 1);
    assert_eq!(&*scratch.survey().unfinished[0].so_far.meta.player, "Zoë");

    let mut history = scratch.history();
    scratch.append(&Record::of(meta(1), begun));
    history.extend(history.bookmark().news(&scratch.disk).unwrap());
    assert_eq!(players(&history), ["Zoë"]);
    assert_eq!(history.entries, scratch.history().entries);
}
