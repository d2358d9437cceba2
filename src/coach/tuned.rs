//! Which network, and how much search, each set of rules gets. `docs/coach.md` says how the networks are made.

use std::sync::OnceLock;

use super::network::Network;
use super::prices::RISK;
use super::prospects::Prospects;
use super::search::Effort;
use crate::puzzle::{Deck, Rules};

/// When to search again, and how hard.
#[derive(Clone, Copy, Debug)]
pub struct Danger {
    /// A plan of less than this value is not safe.
    pub below: i64,
    /// The second search.
    pub effort: Effort,
}

/// The rules that have a network of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tuned {
    /// `standard` on a board of 16 or more.
    Standard,
    /// `standard` on a smaller one, and rules that are not named here.
    Smaller,
    /// Any 8×8 board that can be lost on.
    Eight,
    /// 9×9 with boxes, and the deck of `nine`.
    Nine,
    /// 9×9 with boxes, and any other deck.
    Boxes,
    /// Any 10×10 board that can be lost on.
    Ten,
}

impl Tuned {
    /// Every variant.
    pub const ALL: [Self; 6] = [Self::Standard, Self::Smaller, Self::Eight, Self::Nine, Self::Boxes, Self::Ten];

    /// The variant whose network serves `rules`.
    pub(super) fn of(rules: &Rules) -> Self {
        // The networks of fixed boards know the risk of a loss, which is not at stake where a piece can be swapped.
        let can_be_lost = rules.swap_cost.is_none();
        match rules.board_size {
            9 if rules.boxes && rules.deck == Deck::Nine => Self::Nine,
            9 if rules.boxes => Self::Boxes,
            8 if can_be_lost => Self::Eight,
            10 if can_be_lost => Self::Ten,
            16.. => Self::Standard,
            _ => Self::Smaller,
        }
    }

    /// The rules that the network was tuned for, if they belong to one fixed mode.
    pub fn fixed_rules(self) -> Option<Rules> {
        match self {
            Self::Standard | Self::Smaller => None,
            Self::Eight => Some(Rules::EIGHT),
            Self::Nine => Some(Rules::NINE),
            Self::Boxes => Some(Rules::BOXES),
            Self::Ten => Some(Rules::TEN),
        }
    }

    /// The text of the network's file.
    pub(super) fn text(self) -> &'static str {
        match self {
            Self::Standard => include_str!("networks/standard.txt"),
            Self::Smaller => include_str!("networks/smaller.txt"),
            Self::Eight => include_str!("networks/eight.txt"),
            Self::Nine => include_str!("networks/nine.txt"),
            Self::Boxes => include_str!("networks/boxes.txt"),
            Self::Ten => include_str!("networks/ten.txt"),
        }
    }

    pub(super) fn network(self) -> &'static Network {
        static NETWORKS: [OnceLock<Network>; Tuned::ALL.len()] = [const { OnceLock::new() }; _];
        NETWORKS[self as usize].get_or_init(|| Network::from_text(self.text()).expect("the networks' files are valid"))
    }

    /// The deck laid out on the board; `None` unless the board has a fixed size.
    pub(super) fn prospects(self) -> Option<&'static Prospects> {
        static PROSPECTS: [OnceLock<Prospects>; Tuned::ALL.len()] = [const { OnceLock::new() }; _];
        let rules = self.fixed_rules()?;
        Some(PROSPECTS[self as usize].get_or_init(|| Prospects::new(rules.deck, rules.board_size.into())))
    }

    /// The search that every position gets.
    pub(super) fn effort(self) -> Effort {
        match self {
            Self::Standard | Self::Smaller => Effort { width: 16, shortlist: 12, boards: 2_000 },
            Self::Eight | Self::Nine | Self::Boxes | Self::Ten => Effort { width: 24, shortlist: 20, boards: 2_400 },
        }
    }

    /// The wider search for a plan that is not safe.
    pub(super) fn danger(self) -> Option<Danger> {
        // A plan's value is about minus the logarithm of its risk, so 7 would stand for one in a thousand.
        let safe = match self {
            Self::Standard | Self::Smaller => return None,
            Self::Eight => 6,
            Self::Nine => 10,
            Self::Boxes => 5,
            Self::Ten => 13,
        };
        Some(Danger { below: safe * RISK, effort: Effort { width: 512, shortlist: 192, boards: 24_000 } })
    }
}
