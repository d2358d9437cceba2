//! The fewest keys, against the table that finesse trainers use.

use super::*;

/// The keys for each state of a piece, by its leftmost column, with quarter turns only.
fn published(kind: Kind) -> [&'static str; 4] {
    match kind {
        Kind::I => ["1210121", "2222112222", "1210121", "2222112222"],
        Kind::O => ["122101221"; 4],
        Kind::S | Kind::Z => ["12101221", "222112322", "12101221", "222112322"],
        Kind::T | Kind::J | Kind::L => ["12101221", "223212332", "34323443", "232123322"],
    }
}

/// Every place where a piece in this state rests on an empty field, from the left.
fn places(stack: Stack, kind: Kind, turns: u8) -> Vec<Tetromino> {
    let start = Position { stack, ..Position::start(Rules::default(), Queue::new([kind], [])) };
    let shape = stack.landing(Tetromino { kind, turns, x: 1, y: 5 });
    let has_the_shape = |piece: &Tetromino| (-3..16).any(|dx| shape.moved(dx, 0).covers_the_same_as(*piece));
    start.placements().into_iter().map(|placement| placement.piece).filter(has_the_shape).collect()
}

fn table(kind: Kind, turns: Turns) -> [String; 4] {
    let stack = Stack::empty(Rules::default());
    let keys = |piece| fewest_keys(&stack, piece, turns).unwrap().to_string();
    [0, 1, 2, 3].map(|state| places(stack, kind, state).into_iter().map(keys).collect())
}

#[test]
fn every_piece_turn_and_column_takes_the_published_keys() {
    for kind in Kind::ALL {
        assert_eq!(table(kind, Turns::Quarters), published(kind), "{kind:?}");
    }
}

#[test]
fn the_half_turn_saves_a_key_only_for_an_upside_down_t_j_or_l() {
    for kind in Kind::ALL {
        let mut expected = published(kind);
        if matches!(kind, Kind::T | Kind::J | Kind::L) {
            expected[2] = "23212332";
        }
        assert_eq!(table(kind, Turns::QuartersAndHalf), expected, "{kind:?}");
    }
}

#[test]
fn every_place_on_a_field_of_any_width_has_its_keys() {
    for width in Rules::WIDTH {
        let stack = Stack::empty(Rules { width, ..Rules::default() });
        for kind in Kind::ALL {
            for piece in (0..4).flat_map(|state| places(stack, kind, state)) {
                let keys = fewest_keys(&stack, piece, Turns::Quarters).unwrap();
                assert_eq!(
                    keys == 0,
                    sorted_cells(piece) == sorted_cells(stack.landing(stack.entering(kind).unwrap()))
                );
            }
        }
    }
}

fn fewest_for(rows: &[&str], kind: &str, keys: &str) -> Option<u32> {
    let mut game = game_from(rows, kind);
    let before = *game.field().stack();
    fewest_keys(&before, play(&mut game, keys).unwrap().piece, Turns::Quarters)
}

#[test]
fn a_tuck_has_no_fewest_keys() {
    assert_eq!(fewest_for(&["####......", "..........", ".........."], "O", "V<!"), None);
}

#[test]
fn a_shortcut_along_a_high_stack_is_not_expected() {
    // Holding Left would stop the O at the stack, in one key.
    assert_eq!(fewest_for(&["##........"; 20], "O", "<<!"), Some(2));
}
