//! Placement counts that other engines publish, reproduced with this game's movement code.

use std::collections::HashSet;

use super::*;

/// Every distinct set of cells where `kind` can rest, reached from its spawn.
fn placements(field: &Field, kind: Kind) -> Vec<Tetromino> {
    let spawn = Tetromino::spawn(kind, field.width(), field.height());
    let mut seen = [[0u16; 48]; 4];
    let mut pending: Vec<_> = field.fits(spawn).then_some(spawn).into_iter().collect();
    let mut cell_sets = HashSet::new();
    let mut found = Vec::new();
    while let Some(piece) = pending.pop() {
        let row = &mut seen[usize::from(piece.turns)][(piece.y + 3) as usize];
        let bit = 1 << (piece.x + 3);
        if *row & bit != 0 {
            continue;
        }
        *row |= bit;
        let down = field.shifted(piece, 0, -1);
        let turn = |direction| kicks::turn(field, piece, direction).map(|(_, turned)| turned);
        let moves = [
            down,
            field.shifted(piece, -1, 0),
            field.shifted(piece, 1, 0),
            turn(Direction::Clockwise),
            turn(Direction::Anticlockwise),
        ];
        pending.extend(moves.into_iter().flatten());
        if down.is_none() && cell_sets.insert(sorted_cells(piece)) {
            found.push(piece);
        }
    }
    found
}

fn count(field: &Field, queue: &[Kind]) -> usize {
    let found = placements(field, queue[0]);
    if queue.len() == 1 {
        return found.len();
    }
    let after = |piece| {
        let mut field = field.clone();
        field.lock(piece);
        count(&field, &queue[1..])
    };
    found.into_iter().map(after).sum()
}

fn sequences(queue: &str) -> usize {
    count(&Field::empty(Rules::default()), &kinds(queue))
}

#[test]
fn single_pieces() {
    assert_eq!(["O", "I", "S", "Z", "T", "J", "L"].map(sequences), [9, 17, 17, 17, 34, 34, 34]);
}

#[test]
fn io_iol_and_iolj() {
    assert_eq!(["IO", "IOL", "IOLJ"].map(sequences), [153, 5_266, 188_374]);
}

#[test]
#[ignore = "exhaustive"]
fn six_bars() {
    assert_eq!(sequences("IIIIII"), 33_325_433);
}
