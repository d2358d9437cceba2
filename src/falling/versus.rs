//! Two fields on one clock, which send each other grey rows until one tops out.

use super::{Game, Input, Lock, Refusal, Rules};

/// The player has the first field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Versus {
    fields: [Game; 2],
}

impl Versus {
    pub(crate) fn new(rules: Rules, seed: u32) -> Self {
        Self { fields: [(); 2].map(|()| Game::new(rules, seed)) }
    }

    /// The same game, except that combos send nothing.
    pub(crate) fn without_combos(mut self) -> Self {
        self.fields.iter_mut().for_each(Game::forgo_combos);
        self
    }

    pub(crate) fn fields(&self) -> &[Game; 2] {
        &self.fields
    }

    pub(crate) fn own(&self) -> &Game {
        &self.fields[0]
    }

    /// For setting the player's field by hand.
    pub(crate) fn own_mut(&mut self) -> &mut Game {
        &mut self.fields[0]
    }

    /// Which fields still stand, once one does not.
    pub(crate) fn survivors(&self) -> Option<[bool; 2]> {
        Some(self.fields.each_ref().map(|game| game.ending().is_none())).filter(|standing| standing.contains(&false))
    }

    /// Lets time pass in both fields, a deadline at a time. Returns the locks of the first.
    pub(crate) fn advance_to(&mut self, ms: u64) -> Vec<Lock> {
        let mut own_locks = Vec::new();
        while let [Some(first), Some(second)] = self.fields.each_ref().map(Game::deadline_us) {
            let until_us = first.min(second).min(ms * 1000);
            let locks = self.fields.each_mut().map(|game| game.advance_to_us(until_us));
            for (field, locks) in locks.iter().enumerate() {
                locks.iter().for_each(|lock| self.fields[1 - field].receive(lock.sent));
            }
            own_locks.extend(&locks[0]);
            if until_us == ms * 1000 {
                break;
            }
        }
        own_locks
    }

    pub(crate) fn apply(&mut self, field: usize, input: Input) -> Result<Option<Lock>, Refusal> {
        if self.survivors().is_some() {
            return Err(Refusal::Over);
        }
        let lock = self.fields[field].apply(input)?;
        self.fields[1 - field].receive(lock.map_or(0, |lock| lock.sent));
        Ok(lock)
    }
}
