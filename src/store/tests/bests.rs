//! Bests are the same whether they are counted as matches end or from the files.

use super::*;
use crate::play::Mode;
use crate::play::bests::{Bests, Standing, Unranked};
use crate::play::tests::{casual_match, setup_of};

#[test]
fn an_unfinished_first_play_of_a_deal_counts_the_same_live_and_on_loading() {
    let scratch = Scratch::new();
    let setup = setup_of(Mode::Ten, 3);
    let begun = casual_match(setup.clone(), 1);
    scratch.leave_unfinished(meta(1), &begun);
    let first = Record::of(meta(1), &begun);
    let second = Record::of(meta(2), &casual_match(setup.clone(), 3));
    assert!(second.summary.score > first.summary.score);

    let mut live = scratch.load().achievements.bests;
    let turns =
        [(&second, Standing::Unranked(Unranked::Repeat), None), (&first, Standing::First, Some(&first.summary))];
    for (record, standing, best) in turns {
        assert_eq!(live.standing(&record.summary), standing);
        live.add(&record.summary);
        scratch.append(record);
        assert_eq!(live.best("Ada", &setup), best);
        assert_eq!(scratch.load().achievements.bests.notes(), live.notes());
    }
    assert_eq!(scratch.survey().unfinished, []);
    assert_eq!(scratch.load().achievements.bests.notes(), live.notes());
}

#[test]
fn removing_the_first_play_of_a_deal_does_not_make_the_second_a_best() {
    let scratch = Scratch::new();
    for id in [1, 2] {
        scratch.append(&Record::of(meta(id), &casual_match(setup_of(Mode::Ten, 3), 1)));
    }
    assert_ne!(scratch.load().achievements.bests.notes(), Bests::default().notes());
    scratch.remove(0);
    assert_eq!(scratch.load().achievements.bests.notes(), Bests::default().notes());
}
