//! Placement counts that other engines publish, reproduced with this game's generator of placements.

use super::*;

fn count(stack: Stack, queue: &[Kind]) -> usize {
    // The published counts start from the spawn, a row above where a piece enters.
    let steered = Some(Tetromino::spawn(queue[0], stack.width(), stack.height())).filter(|&piece| stack.fits(piece));
    let start = Position { stack, steered, ..Position::start(Rules::default(), Queue::new([queue[0]], [])) };
    let after = |placement| {
        let mut next = start;
        next.place(placement);
        count(next.stack, &queue[1..])
    };
    if queue.len() == 1 { start.placements().len() } else { start.placements().into_iter().map(after).sum() }
}

fn sequences(queue: &str) -> usize {
    count(Stack::empty(Rules::default()), &kinds(queue))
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
