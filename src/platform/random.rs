//! Random numbers from the system.

use crate::ui::host::Random;

pub(crate) struct SystemRandom;

impl Random for SystemRandom {
    fn roll(&self) -> u64 {
        getrandom::u64().expect("the system has a source of random numbers")
    }
}
