//! The numbers that make one puzzle differ from another.

use std::fmt;
use std::ops::RangeInclusive;

use super::{MAX_SIZE, MAX_TRAY, PieceSet};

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
    /// Slots in the tray.
    pub tray_size: u8,
    /// Playable cells a side.
    pub board_size: u8,
    /// Deal only edge-connected pieces.
    pub connected: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            duration_seconds: 300,
            line_points: 10,
            cell_points: 0,
            rotate_cost: 1,
            swap_cost: 5,
            tray_size: 3,
            board_size: 20,
            connected: false,
        }
    }
}

impl Options {
    /// Allowed durations, besides 0.
    pub const DURATION_SECONDS: RangeInclusive<u32> = 10..=86_400;
    /// Allowed points and costs.
    pub const POINTS: RangeInclusive<u16> = 0..=10_000;
    /// Allowed tray sizes.
    pub const TRAY_SIZE: RangeInclusive<u8> = 1..=MAX_TRAY as u8;
    /// Allowed board sizes.
    pub const BOARD_SIZE: RangeInclusive<u8> = 8..=MAX_SIZE as u8;

    /// The same game on a small board with connected pieces.
    pub fn warm_up(self) -> Self {
        Self { board_size: 12, connected: true, ..self }
    }

    /// Whether every value is in its range.
    pub fn is_valid(&self) -> bool {
        (self.duration_seconds == 0 || Self::DURATION_SECONDS.contains(&self.duration_seconds))
            && [self.line_points, self.cell_points, self.rotate_cost, self.swap_cost]
                .iter()
                .all(|points| Self::POINTS.contains(points))
            && Self::TRAY_SIZE.contains(&self.tray_size)
            && Self::BOARD_SIZE.contains(&self.board_size)
    }
}

/// Names a set of [`Rules`]. This is what records and match codes store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Coin-flip pieces against a clock.
    Standard(Options),
    /// 10×10, until nothing fits.
    Ten,
    /// 9×9 with boxes, until nothing fits.
    Boxes,
}

/// Everything that [`Game`](super::Game) needs to know about a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Playable cells a side.
    pub board_size: u8,
    /// Slots in the tray.
    pub tray_size: u8,
    /// What is dealt.
    pub pieces: PieceSet,
    /// A used slot refills at once; otherwise the tray refills when all are used.
    pub refill_at_once: bool,
    /// The nine 3×3 boxes clear too.
    pub boxes: bool,
    /// Points for each cell placed.
    pub cell_points: u16,
    /// Points for each line cleared.
    pub line_points: u16,
    /// Each further line of one move is worth this much more than the one before.
    pub multi_line_points: u16,
    /// Bonus for each clearing move directly before this one.
    pub streak_points: u16,
    /// `None` where pieces cannot be turned.
    pub rotate_cost: Option<u16>,
    /// `None` where pieces cannot be swapped; such a game ends when nothing fits.
    pub swap_cost: Option<u16>,
}

impl Variant {
    /// The rules that this names.
    pub fn rules(self) -> Rules {
        let ten = Rules {
            board_size: 10,
            tray_size: 3,
            pieces: PieceSet::Ten,
            refill_at_once: false,
            boxes: false,
            cell_points: 1,
            line_points: 10,
            multi_line_points: 10,
            streak_points: 0,
            rotate_cost: None,
            swap_cost: None,
        };
        match self {
            Self::Ten => ten,
            Self::Boxes => Rules {
                board_size: 9,
                pieces: PieceSet::Boxes,
                boxes: true,
                line_points: 18,
                multi_line_points: 0,
                streak_points: 9,
                ..ten
            },
            Self::Standard(options) => Rules {
                board_size: options.board_size,
                tray_size: options.tray_size,
                pieces: if options.connected { PieceSet::Connected } else { PieceSet::Any },
                refill_at_once: true,
                boxes: false,
                cell_points: options.cell_points,
                line_points: options.line_points,
                multi_line_points: 0,
                streak_points: 0,
                rotate_cost: Some(options.rotate_cost),
                swap_cost: Some(options.swap_cost),
            },
        }
    }
}

impl Rules {
    /// Points for clearing `lines` at once, before any streak bonus.
    pub fn clear_points(&self, lines: u32) -> i64 {
        let lines = i64::from(lines);
        lines * i64::from(self.line_points) + lines * (lines - 1) / 2 * i64::from(self.multi_line_points)
    }

    /// The bonus for a clearing move that directly follows `streak` others.
    pub fn streak_bonus(&self, streak: u32) -> i64 {
        i64::from(streak) * i64::from(self.streak_points)
    }
}

/// A short text that is equal exactly when the rules are: the name, then what differs from the defaults.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = match self {
            Self::Ten => return f.write_str("ten"),
            Self::Boxes => return f.write_str("boxes"),
            Self::Standard(options) => options,
        };
        write!(f, "standard {0}x{0}", options.board_size)?;
        match options.duration_seconds {
            0 => f.write_str(" untimed")?,
            seconds => write!(f, " {seconds}s")?,
        }
        if options.connected {
            f.write_str(" connected")?;
        }
        let usual = Options::default();
        for (name, value, usual) in [
            ("tray", options.tray_size.into(), usual.tray_size.into()),
            ("line", options.line_points, usual.line_points),
            ("cell", options.cell_points, usual.cell_points),
            ("rotate", options.rotate_cost, usual.rotate_cost),
            ("swap", options.swap_cost, usual.swap_cost),
        ] {
            if value != usual {
                write!(f, " {name}={value}")?;
            }
        }
        Ok(())
    }
}
