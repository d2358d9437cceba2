//! Turns and their kicks, and where a piece and its cells lie.

use super::*;

/// From, to, then the five tests for J, L, S, T and Z and the five for I, as pairs of right and up.
const KICKS: [(u8, u8, [i32; 10], [i32; 10]); 8] = [
    (0, 1, [0, 0, -1, 0, -1, 1, 0, -2, -1, -2], [0, 0, -2, 0, 1, 0, -2, -1, 1, 2]),
    (1, 0, [0, 0, 1, 0, 1, -1, 0, 2, 1, 2], [0, 0, 2, 0, -1, 0, 2, 1, -1, -2]),
    (1, 2, [0, 0, 1, 0, 1, -1, 0, 2, 1, 2], [0, 0, -1, 0, 2, 0, -1, 2, 2, -1]),
    (2, 1, [0, 0, -1, 0, -1, 1, 0, -2, -1, -2], [0, 0, 1, 0, -2, 0, 1, -2, -2, 1]),
    (2, 3, [0, 0, 1, 0, 1, 1, 0, -2, 1, -2], [0, 0, 2, 0, -1, 0, 2, 1, -1, -2]),
    (3, 2, [0, 0, -1, 0, -1, -1, 0, 2, -1, 2], [0, 0, -2, 0, 1, 0, -2, -1, 1, 2]),
    (3, 0, [0, 0, -1, 0, -1, -1, 0, 2, -1, 2], [0, 0, 1, 0, -2, 0, 1, -2, -2, 1]),
    (0, 3, [0, 0, 1, 0, 1, 1, 0, -2, 1, -2], [0, 0, -1, 0, 2, 0, -1, 2, 2, -1]),
];

/// A field that is solid but for `open`.
fn cave(open: &[(i32, i32)]) -> Stack {
    let row = |y| (0..10).map(|x| if open.contains(&(x, y)) { '.' } else { '#' }).collect::<String>();
    *Field::from_picture(&(0..20).rev().map(row).collect::<Vec<_>>(), Rules::default()).unwrap().stack()
}

#[test]
fn each_kick_entry_is_tried_in_order_and_taken_when_it_alone_fits() {
    for (from, to, usual, bar) in KICKS {
        for kind in kinds("JLSTZI") {
            let piece = Tetromino { kind, turns: from, x: 3, y: 8 };
            let direction = if to == (from + 1) % 4 { Direction::Clockwise } else { Direction::Anticlockwise };
            for (test, offset) in if kind == Kind::I { bar } else { usual }.chunks(2).enumerate() {
                let expected = Tetromino { turns: to, ..piece }.moved(offset[0], offset[1]);
                assert_eq!(kicks::candidates(piece, direction).nth(test), Some(expected));
                let found = kicks::turn(&cave(&expected.cells()), piece, direction);
                assert_eq!(found, Some((Kick { direction, test }, expected)));
            }
            assert_eq!(kicks::turn(&cave(&piece.cells()), piece, direction), None);
            assert_eq!(kicks::turn(&Stack::empty(Rules::default()), piece, direction).unwrap().0.test, 0);
        }
    }
}

#[test]
fn each_kick_of_a_half_turn_is_taken_when_it_alone_fits() {
    let tables: [[i32; 12]; 4] = [
        [0, 0, 0, 1, 1, 1, -1, 1, 1, 0, -1, 0],
        [0, 0, 1, 0, 1, 2, 1, 1, 0, 2, 0, 1],
        [0, 0, 0, -1, -1, -1, 1, -1, -1, 0, 1, 0],
        [0, 0, -1, 0, -1, 2, -1, 1, 0, 2, 0, 1],
    ];
    let direction = Direction::Half;
    for (from, table) in (0..).zip(tables) {
        for kind in kinds("JLSTZI") {
            let piece = Tetromino { kind, turns: from, x: 3, y: 8 };
            for (test, offset) in table.chunks(2).enumerate() {
                let place = Tetromino { turns: (from + 2) % 4, ..piece }.moved(offset[0], offset[1]);
                let expected = (kind != Kind::I || test < 2).then_some((Kick { direction, test }, place));
                assert_eq!(kicks::turn(&cave(&place.cells()), piece, direction), expected);
            }
        }
    }
}

#[test]
fn o_never_moves() {
    let mut game = game_from(&[], "O");
    let cells = |game: &Game| sorted_cells(game.piece().unwrap());
    play(&mut game, "<<<<V");
    let before = cells(&game);
    for key in ["x", "x", "x", "z", "a"] {
        play(&mut game, key);
        assert_eq!(cells(&game), before);
    }
}

#[test]
fn pieces_spawn_centred_just_above_the_field() {
    let places = Kind::ALL.map(|kind| Tetromino::spawn(kind, 10, 20)).map(|piece| (piece.x, piece.y));
    assert_eq!(places, [(3, 18), (4, 20), (3, 19), (3, 19), (3, 19), (3, 19), (3, 19)]);
    for width in 6..=16 {
        for kind in Kind::ALL {
            let piece = Tetromino::spawn(kind, width, 12);
            let columns = piece.cells().map(|(x, _)| x);
            let left = *columns.iter().min().unwrap();
            let right = width as i32 - 1 - columns.iter().max().unwrap();
            assert!((0..=1).contains(&(right - left)) && piece.bottom() == 12);
        }
    }
}

#[test]
fn cells_leave_the_module_counted_from_the_top() {
    assert_eq!(Kind::I.shape(), [0, 1, 2, 3].map(|col| Cell::new(0, col)));
    assert_eq!(Kind::T.shape(), [Cell::new(1, 0), Cell::new(1, 1), Cell::new(1, 2), Cell::new(0, 1)]);
    let mut game = game_from(&["####..####"], "O");
    assert_eq!(game.field().cells_of(game.piece().unwrap()).iter().min(), Some(&Cell::new(-1, 4)));
    let lock = play(&mut game, "!").unwrap();
    assert!(game.field().cleared_rows(&lock).eq([19]));
    assert_eq!([19, 20].map(|row| game.field().kind_at(Cell::new(row, 4))), [Some(Kind::O), None]);
}
