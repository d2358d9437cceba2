//! The grey rows that enter from below: Dig's supply, and the attacks of Versus.

use std::collections::VecDeque;

use super::stack::rows_below;
use super::{Award, Spin, Stack};
use crate::stream::Stream;

/// Dig keeps this many grey rows on the field after a piece that clears nothing, and after one that clears.
pub(crate) const DIG_ROWS: u8 = 9;
const DIG_ROWS_AFTER_A_CLEAR: u8 = 4;

/// Rows sent, by the rows cleared.
const PLAIN_ATTACK: &[u8] = &[0, 0, 1, 2, 4];
const MINI_SPIN_ATTACK: &[u8] = &[0, 0, 1];
const FULL_SPIN_ATTACK: &[u8] = &[0, 2, 4, 6];
/// Added, by the clearing locks directly before.
const COMBO_ATTACK: &[u8] = &[0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_ATTACK: u8 = 10;
pub(super) const MOST_ROWS_AT_ONCE: usize = 8;

impl Award {
    /// The rows that it sends in Versus.
    #[inline(always)]
    pub(crate) fn attack(&self) -> u8 {
        let look_up = |table: &[u8], index: u32| table[(index as usize).min(table.len() - 1)];
        let table = match self.spin {
            _ if self.perfect => return PERFECT_ATTACK,
            Spin::None => PLAIN_ATTACK,
            Spin::Mini => MINI_SPIN_ATTACK,
            Spin::Full => FULL_SPIN_ATTACK,
        };
        look_up(table, self.rows) + u8::from(self.back_to_back) + look_up(COMBO_ATTACK, self.combo)
    }
}

/// The columns of holes. Every seed has its own, whatever pieces are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Holes {
    stream: Stream,
    last: Option<u8>,
}

impl Holes {
    pub(crate) fn new(seed: u32) -> Self {
        Self { stream: Stream::new(seed).following(), last: None }
    }

    pub(crate) fn any(&mut self, width: usize) -> u8 {
        self.stream.below(width as u32) as u8
    }

    pub(crate) fn unlike_the_last(&mut self, width: usize) -> u8 {
        let hole = match self.last {
            Some(last) => (last + 1 + self.any(width - 1)) % width as u8,
            None => self.any(width),
        };
        *self.last.insert(hole)
    }
}

/// The grey rows of a Dig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dig {
    /// Those on the field included.
    pub rows_left: u8,
    pub on_the_field: u8,
    holes: Holes,
}

impl Dig {
    pub(super) fn new(rows: u8, seed: u32) -> Self {
        Self { rows_left: rows, on_the_field: 0, holes: Holes::new(seed) }
    }

    /// Counts what a lock has `cleared`, and returns the hole of each row that enters.
    pub(super) fn after_lock(&mut self, cleared: u64, width: usize) -> Vec<u8> {
        let dug = (cleared & rows_below(self.on_the_field.into())).count_ones() as u8;
        self.rows_left -= dug;
        self.on_the_field -= dug;
        let wanted = if cleared == 0 { DIG_ROWS } else { DIG_ROWS_AFTER_A_CLEAR }.min(self.rows_left);
        let holes = Vec::from_iter((self.on_the_field..wanted).map(|_| self.holes.unlike_the_last(width)));
        self.on_the_field += holes.len() as u8;
        holes
    }

    /// On a field that is set by hand, the lowest rows with one hole each count as grey.
    pub(super) fn load(&mut self, stack: &Stack) {
        let is_grey = |&y: &u8| stack.row(y.into()).count_ones() as usize == stack.width() - 1;
        self.on_the_field = (0..self.rows_left.min(stack.height() as u8)).take_while(is_grey).count() as u8;
    }
}

/// The rows that wait to enter a field in Versus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Meter {
    /// The hole of each, oldest first.
    waiting: VecDeque<u8>,
    holes: Holes,
    /// All the rows that this field's clears have sent or cancelled.
    pub attack: u32,
    /// Off only to compare engines, where one of them cannot plan combos.
    pub combos_send: bool,
}

impl Meter {
    pub(super) fn new(seed: u32) -> Self {
        Self { waiting: VecDeque::new(), holes: Holes::new(seed), attack: 0, combos_send: true }
    }

    pub(super) fn rows(&self) -> usize {
        self.waiting.len()
    }

    pub(super) fn receive(&mut self, rows: u8, width: usize) {
        if rows > 0 {
            self.waiting.extend(std::iter::repeat_n(self.holes.any(width), rows.into()));
        }
    }

    /// Returns the rows that a lock sends on, and the hole of each row that enters.
    pub(super) fn after_lock(&mut self, award: Award) -> (u8, Vec<u8>) {
        let attack = if self.combos_send { award } else { Award { combo: 0, ..award } }.attack();
        self.attack += u32::from(attack);
        let cancelled = self.waiting.drain(..self.rows().min(attack.into())).count() as u8;
        let entering = if award.rows == 0 { self.rows().min(MOST_ROWS_AT_ONCE) } else { 0 };
        (attack - cancelled, self.waiting.drain(..entering).collect())
    }
}
