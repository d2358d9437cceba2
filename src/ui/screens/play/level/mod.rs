//! What a level has that another puzzle has not: its bar, its result, and its ways out.

pub(super) mod bar;
mod ended;
mod pass_or_miss;
mod plaque;
mod result;

pub(super) use self::pass_or_miss::PassOrMissResult;
pub(super) use self::result::LevelResult;
use super::session::Session;
use crate::levels::LevelId;
use crate::levels::journey::LAST_LESSON;
use crate::play::{End, Setup};
use crate::ui::{Cx, Intent, Leaving};

/// What the tutorial keeps out of sight until the lesson that teaches it.
#[derive(Clone, Copy)]
pub(super) enum Taught {
    Rotating,
    Scoring,
    Swapping,
    /// Hint and Redo. In a lesson, a hand shows the way.
    Tools,
}

impl Taught {
    pub(super) fn is_known_in(self, setup: &Setup) -> bool {
        let first_level = match self {
            Self::Rotating | Self::Scoring => LAST_LESSON - 1,
            Self::Swapping => LAST_LESSON,
            Self::Tools => LAST_LESSON + 1,
        };
        !matches!(setup.level_id(), Some(LevelId::Journey(number)) if number < first_level)
    }
}

/// The ways out of a level, running or ended. None of them asks a question first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    Retry,
    /// On to the next level, whether or not this one is solved.
    Onward,
    /// To the map, the calendar or the menu. A puzzle that is passed or missed is not put aside, but given up.
    Back,
}

impl Exit {
    pub(super) fn take(self, cx: &mut Cx<'_>, session: &Session) {
        let current = &session.current;
        let (leaving, next) = match (self, current.setup().level_id().and_then(LevelId::next)) {
            (Self::Retry, _) => (Leaving::Quietly, session.again(cx)),
            (Self::Onward, Some(next)) if current.end() == Some(End::Goal) => return cx.ask(cx.open_level(next)),
            (Self::Onward, Some(next)) => {
                cx.ask(Intent::LeaveThen(Leaving::Quietly, Box::new(Intent::Skip(current.setup().clone()))));
                return cx.ask(cx.open_level(next));
            }
            _ if current.setup().occasion.is_pass_or_miss() => (Leaving::Quietly, Intent::Back),
            _ if current.standing_moves().is_empty() || session.is_only_a_copy() => (Leaving::Quietly, Intent::Back),
            _ => (Leaving::PutAside, Intent::Back),
        };
        cx.ask(if current.end().is_some() { next } else { Intent::LeaveThen(leaving, Box::new(next)) });
    }
}
