//! The numbers that files and challenges give to values: each one's place in its table. They are released, so a table
//! may only grow at its end.

use super::{ContestOutcome, End, Origin};
use crate::falling::Input;

pub(crate) const ORIGINS: [Origin; 3] = [Origin::Window, Origin::Headless, Origin::Practice];
pub(crate) const ENDS: [End; 10] = [
    End::Time,
    End::Stuck,
    End::TopOut,
    End::Goal,
    End::Limit,
    End::Finished,
    End::Missed,
    End::Decided(ContestOutcome::Won),
    End::Decided(ContestOutcome::Lost),
    End::Decided(ContestOutcome::Drawn),
];
pub(crate) const INPUTS: [Input; 8] = {
    use Input::*;
    [Left, Right, Down, Drop, Clockwise, Anticlockwise, Hold, Flip]
};

pub(crate) fn number_of<T: PartialEq>(table: &[T], value: T) -> u8 {
    table.iter().position(|entry| *entry == value).expect("the table lists every value") as u8
}
