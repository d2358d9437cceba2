//! Numbers that nobody chose.

use crate::ui::host::Dice;

pub(crate) struct SystemDice;

impl Dice for SystemDice {
    fn roll(&self) -> u64 {
        getrandom::u64().expect("the system has a source of random numbers")
    }
}
