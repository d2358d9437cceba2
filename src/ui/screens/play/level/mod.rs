//! What a level has that another puzzle has not: its bar, its result, and its ways out.

pub(super) mod bar;
mod plaque;
mod result;

pub(super) use self::result::LevelResult;
use super::session::Session;
use crate::levels::LevelId;
use crate::play::End;
use crate::ui::{Cx, Intent, Leaving};

/// The ways out of a level, running or ended. None of them asks a question first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    Retry,
    /// On to the next level, whether or not this one is solved.
    Onward,
    /// To the map or the calendar.
    Back,
}

impl Exit {
    pub(super) fn take(self, cx: &mut Cx<'_>, session: &Session) {
        let current = &session.current;
        let (leaving, next) = match (self, current.setup().level_id().and_then(LevelId::next)) {
            (Self::Retry, _) => (Leaving::Quietly, session.again(cx)),
            (Self::Onward, Some(next)) if current.end() == Some(End::Goal) => return cx.ask(cx.open_level(next)),
            (Self::Onward, Some(next)) => {
                cx.ask(Intent::LeaveThen(Leaving::Quietly, Box::new(Intent::Skip(current.setup()))));
                return cx.ask(cx.open_level(next));
            }
            _ if current.standing_moves().is_empty() || session.is_only_a_copy() => (Leaving::Quietly, Intent::Back),
            _ => (Leaving::PutAside, Intent::Back),
        };
        cx.ask(if current.end().is_some() { next } else { Intent::LeaveThen(leaving, Box::new(next)) });
    }
}
