//! The numbers that make one puzzle differ from another.

use std::ops::RangeInclusive;

use super::{Bonus, Deck, LevelRules, MAX_SIZE, MAX_TRAY};

/// What the player may set for `standard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// 0 means no clock.
    pub duration_seconds: u32,
    /// Points for each line cleared.
    pub line_points: u16,
    /// Points for each cell placed.
    pub cell_points: u16,
    /// The price of a quarter turn.
    pub rotate_cost: u16,
    /// The price of a fresh piece.
    pub swap_cost: u16,
    pub tray_size: u8,
    /// Playable cells a side.
    pub board_size: u8,
    /// Deal only edge-connected pieces.
    pub connected: bool,
}

/// What a new player's settings say. Nothing that is stored or scored depends on it.
impl Default for Options {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Options {
    /// The rules of the daily match and the prices of the levels, and what codes and exports list differences from.
    /// They are released, so they never change.
    pub const CLASSIC: Self = Self {
        duration_seconds: 300,
        line_points: 10,
        cell_points: 0,
        rotate_cost: 1,
        swap_cost: 5,
        tray_size: 3,
        board_size: 20,
        connected: false,
    };

    /// Allowed durations, besides 0.
    pub const DURATION_SECONDS: RangeInclusive<u32> = 10..=86_400;
    /// Allowed points and costs.
    pub const POINTS: RangeInclusive<u16> = 0..=10_000;
    /// Allowed tray sizes.
    pub const TRAY_SIZE: RangeInclusive<u8> = 1..=MAX_TRAY as u8;
    /// Allowed board sizes.
    pub const BOARD_SIZE: RangeInclusive<u8> = 8..=MAX_SIZE as u8;

    /// The same game on a small board.
    pub fn warm_up(self) -> Self {
        Self { board_size: 12, ..self }
    }

    /// The `standard` rules with these options.
    pub const fn rules(self) -> Rules {
        Rules {
            duration_seconds: self.duration_seconds,
            board_size: self.board_size,
            tray_size: self.tray_size,
            deck: if self.connected { Deck::Connected } else { Deck::Any },
            refill_at_once: true,
            fair_deal: false,
            boxes: false,
            cell_points: self.cell_points,
            line_points: self.line_points,
            bonus: Bonus::None,
            rotate_cost: Some(self.rotate_cost),
            swap_cost: Some(self.swap_cost),
            level: None,
            duel_turns: 0,
        }
    }

    /// The options that give exactly `rules`, if any do.
    pub fn of(rules: Rules) -> Option<Self> {
        let options = Self {
            duration_seconds: rules.duration_seconds,
            line_points: rules.line_points,
            cell_points: rules.cell_points,
            rotate_cost: rules.rotate_cost?,
            swap_cost: rules.swap_cost?,
            tray_size: rules.tray_size,
            board_size: rules.board_size,
            connected: rules.deck == Deck::Connected,
        };
        (options.rules() == rules).then_some(options)
    }

    /// What filling and clearing one line earns, or 1 if that is nothing.
    pub fn worth_of_a_line(self) -> u32 {
        (u32::from(self.line_points) + u32::from(self.cell_points) * u32::from(self.board_size)).max(1)
    }

    /// Whether every value is in its range.
    pub fn is_valid(&self) -> bool {
        let points = [self.line_points, self.cell_points, self.rotate_cost, self.swap_cost];
        (self.duration_seconds == 0 || Self::DURATION_SECONDS.contains(&self.duration_seconds))
            && points.iter().all(|points| Self::POINTS.contains(points))
            && Self::TRAY_SIZE.contains(&self.tray_size)
            && Self::BOARD_SIZE.contains(&self.board_size)
    }
}

/// Everything that [`Game`](super::Game) needs to know about a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// When the clock ends the match; 0 means no clock.
    pub duration_seconds: u32,
    /// Playable cells a side.
    pub board_size: u8,
    pub tray_size: u8,
    /// What is dealt.
    pub deck: Deck,
    /// A used slot refills at once; otherwise the tray refills when all are used.
    pub refill_at_once: bool,
    /// A tray is dealt only if all of it can be placed.
    pub fair_deal: bool,
    /// The nine 3×3 boxes clear too. The board must be 9×9.
    pub boxes: bool,
    /// Points for each cell placed.
    pub cell_points: u16,
    /// Points for each line cleared.
    pub line_points: u16,
    /// What else scores.
    pub bonus: Bonus,
    /// `None` where pieces cannot be turned.
    pub rotate_cost: Option<u16>,
    /// `None` where pieces cannot be swapped; such a game ends when nothing fits.
    pub swap_cost: Option<u16>,
    /// In a level, the board does not start empty, and the pieces come from its list instead of the deck.
    pub level: Option<LevelRules>,
    /// The turns of a [duel](super::Duel), for both players together; 0 for a game of one player.
    pub duel_turns: u8,
}

impl Rules {
    /// 10×10, until nothing fits.
    pub const TEN: Self = Self {
        duration_seconds: 0,
        board_size: 10,
        tray_size: 3,
        deck: Deck::Ten,
        refill_at_once: false,
        fair_deal: false,
        boxes: false,
        cell_points: 1,
        line_points: 10,
        bonus: Bonus::Lines,
        rotate_cost: None,
        swap_cost: None,
        level: None,
        duel_turns: 0,
    };

    /// 9×9 with boxes, until nothing fits.
    pub const BOXES: Self =
        Self { board_size: 9, deck: Deck::Boxes, boxes: true, line_points: 18, bonus: Bonus::Streak, ..Self::TEN };

    /// [`BOXES`](Self::BOXES) with an easier deck.
    pub const NINE: Self = Self { deck: Deck::Nine, ..Self::BOXES };

    /// 8×8 with combos and a fair deal, until nothing fits.
    pub const EIGHT: Self =
        Self { board_size: 8, deck: Deck::Eight, fair_deal: true, bonus: Bonus::Combo, ..Self::TEN };

    /// The pieces and prices of `standard` on a shared 8×8 board, with 15 turns each.
    pub const DUEL: Self =
        Self { duel_turns: 30, ..Options { duration_seconds: 0, board_size: 8, ..Options::CLASSIC }.rules() };

    /// Three minutes of levels on one size of board.
    pub(crate) const RUSH: Self =
        Self { duration_seconds: 180, ..Self::of_levels(7, LevelRules { checksum: 0, has_upcoming: true }) };

    pub(crate) fn is_duel(self) -> bool {
        self.duel_turns > 0
    }

    pub(super) const fn of_levels(board_size: u8, level: LevelRules) -> Self {
        Self { level: Some(level), ..Options { duration_seconds: 0, board_size, ..Options::CLASSIC }.rules() }
    }
}
