//! How hot a run of clears has become. Its colour, its name, its chord and its vibration all rise with it.

use egui::Color32;

use super::look::theme::frame;
use crate::puzzle::{Bonus, Position};
use crate::words::t;

/// The lengths at which each tier begins. A combo survives moves that clear nothing, so it grows far longer.
const COMBO_LENGTHS: [u32; 5] = [3, 6, 10, 15, 25];
const STREAK_LENGTHS: [u32; 5] = [2, 3, 4, 6, 8];

/// From 0, which is nothing special, to 5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tier(u8);

impl Tier {
    pub(crate) const HIGHEST: Self = Self(COMBO_LENGTHS.len() as u8);

    /// The tier of so many moves in a row that each cleared something.
    pub(crate) fn of_streak(length: u32) -> Self {
        Self(STREAK_LENGTHS.partition_point(|&least| least <= length) as u8)
    }

    /// A streak has no tier in a level, where it is only the way to the goal, or in a duel.
    pub(crate) fn of(position: &Position) -> Self {
        let length = position.streak.length;
        match position.rules.bonus {
            _ if position.rules.level.is_some() || position.rules.is_duel() => Self(0),
            Bonus::Combo => Self(COMBO_LENGTHS.partition_point(|&least| least <= length) as u8),
            _ => Self::of_streak(length),
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=Self::HIGHEST.0).map(Self)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn colour(self) -> Color32 {
        frame::HEAT[usize::from(self.0)]
    }

    pub(crate) fn cheer(self) -> Option<String> {
        (self.0 > 0).then(|| t!("tier-cheer", tier = self.0))
    }
}
