//! The rules of Duel.

use super::*;

const BLOCK: &str = "###/###/###";
/// No two empty cells share a side, so no solid piece fits, and no one cell completes a line.
const CHECKERED: [&str; 8] =
    ["#.#.#.#.", ".#.#.#.#", "#.#.#.#.", ".#.#.#.#", "#.#.#.#.", ".#.#.#.#", "#.#.#.#.", ".#.#.#.#"];

/// A duel that the first seat opens, with `rows` at the top of its board.
pub(crate) fn duel_from(seed: u32, rows: &[&str], trays: [[&str; 3]; 2]) -> Duel {
    let mut duel = Duel::new(Rules::DUEL, 2 * seed);
    let [first, second] = trays.map(|tray| tray.map(|picture| Some(piece(picture))));
    duel.load(game_from(Rules::DUEL, rows, &[]).position().board, [&first, &second]);
    duel
}

/// Any legal move, with a placement more likely than a rotation or a swap.
pub(crate) fn any_move(duel: &Duel, dice: &mut Stream) -> Move {
    loop {
        let (slot, position) = (dice.below(3) as u8, duel.position().mover);
        let places = Vec::from_iter(position.board.places(position.piece(slot).unwrap()));
        let made = match dice.below(16) {
            0 | 1 => Move::Rotate(slot),
            2 => Move::Swap(slot),
            _ if places.is_empty() => continue,
            _ => Move::Place { slot, at: places[dice.below(places.len() as u32) as usize] },
        };
        if duel.clone().apply(made).is_ok() {
            return made;
        }
    }
}

#[test]
fn a_line_scores_for_whoever_completes_it_and_is_stolen_if_the_other_could_have() {
    // The gap that the first seat leaves is two cells wide, and its refill may or may not fit there.
    let mut kinds = Vec::new();
    for (seed, kept) in (0..10).flat_map(|seed| [(seed, "##./.../..."), (seed, BLOCK)]) {
        let mut duel = duel_from(seed, &["#####...", "......##"], [[DOT, kept, BLOCK], [".../##./..."; 3]]);
        duel.apply(place(0, 0, 5)).unwrap();
        let could_have = duel.position().other.lines_within_reach().rows == 1;
        duel.apply(Move::Rotate(1)).unwrap();
        assert_eq!(duel.apply(place(0, -1, 6)).unwrap().points, 10);
        assert_eq!((duel.scores(), duel.mover(), duel.position().turns_left), ([0, 9], Seat::First, 28));
        assert_eq!(duel.steals_by(Seat::Second), u8::from(could_have));
        kinds.push((kept, could_have));
    }
    assert!(kinds.contains(&(BLOCK, false)) && !kinds.contains(&("##./.../...", false)));
}

#[test]
fn a_turn_has_one_swap_and_passes_if_nothing_fits_after_it() {
    let mut outcomes = Vec::new();
    for seed in 0..40 {
        let mut duel = duel_from(seed, &CHECKERED, [[BLOCK; 3]; 2]);
        duel.apply(Move::Swap(1)).unwrap();
        let position = *duel.game_of(Seat::First).position();
        let fits = position.could_fit(position.piece(1).unwrap());
        assert_eq!((duel.scores(), duel.mover() == Seat::First), ([-5, 0], fits));
        if fits {
            assert_eq!(duel.apply(Move::Swap(0)), Err(Refusal::SwappedAlready));
        } else {
            assert_eq!((duel.position().turns_left, duel.last_turn().unwrap().placed), (29, None));
        }
        outcomes.push(fits);
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn each_seat_has_fifteen_turns_and_a_deal_that_the_other_cannot_change(seed: u32) {
        let dealt = [1, 2].map(|play| {
            let (mut duel, mut dice) = (Duel::new(Rules::DUEL, seed), Stream::new(play));
            assert_eq!(duel.mover().index() as u32, seed % 2);
            let mut dealt = Seat::BOTH.map(|seat| Vec::from_iter(duel.game_of(seat).position().slots.into_iter().flatten()));
            let mut turns = [0, 0];
            while !duel.is_over() {
                let (seat, made) = (duel.mover(), any_move(&duel, &mut dice));
                duel.apply(made).unwrap();
                if let Move::Place { slot, .. } | Move::Swap(slot) = made {
                    dealt[seat.index()].push(duel.game_of(seat).position().piece(slot).unwrap());
                }
                turns[seat.index()] += u32::from(duel.mover() != seat);
                assert_eq!(duel.position().mover.board, duel.position().other.board);
            }
            assert_eq!(turns, [15, 15]);
            dealt.map(|pieces| pieces[..18].to_vec())
        });
        prop_assert_eq!(&dealt[0], &dealt[1]);
        prop_assert_ne!(&dealt[0][0], &dealt[0][1]);
    }
}
