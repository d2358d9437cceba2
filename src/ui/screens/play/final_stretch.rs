//! The last half minute against a rival: a call, a heartbeat, and a fuse that burns down round the board.

use egui::{Painter, Rect, Vec2};

use super::HURRY_SECONDS;
use crate::play::Match;
use crate::ui::look::Look;
use crate::ui::look::theme::trophy;
use crate::ui::widgets::effects::{Callout, Effects};
use crate::ui::{Cue, Cx};
use crate::words::t;

const SECONDS: u64 = 30;
const FUSE_WIDTH: f32 = 4.0;

/// The seconds that are left, and those of the whole stretch. In a short match it is the second half.
fn seconds_left(current: &Match) -> Option<(u64, u64)> {
    let duration_ms = current.setup().rules.duration_ms().filter(|_| current.setup().rival().is_some())?;
    let left = (duration_ms - current.elapsed_ms()).div_ceil(1000);
    let whole = SECONDS.min(duration_ms / 2000);
    (1..=whole).contains(&left).then_some((left, whole))
}

pub(super) fn is_on(current: &Match) -> bool {
    seconds_left(current).is_some()
}

/// Call it when the clock's second has changed. The ticks of the last seconds are every match's own.
pub(super) fn mark_the_second(cx: &mut Cx<'_>, current: &Match, board: Vec2, effects: &mut Effects) {
    match seconds_left(current).filter(|&(left, _)| left > HURRY_SECONDS) {
        Some((left, whole)) if left == whole => {
            cx.sound(Cue::FinalStretch);
            effects.add_headline(Callout::aside(t!("final-stretch", time = t!("seconds", count = left)), board));
        }
        Some(_) => cx.sound(Cue::Heartbeat),
        None => {}
    }
}

/// The fuse runs along the board's `outer` edge. It is green while the player leads, and otherwise red.
pub(super) fn paint_fuse(painter: &Painter, look: Look, outer: Rect, current: &Match) {
    let (Some((left, whole)), Some(theirs)) = (seconds_left(current), current.rivals_match()) else { return };
    let colour = if current.game().score() > theirs.game().score() { look.theme.rail_ahead } else { trophy::RIBBON };
    let edge = outer.expand(FUSE_WIDTH / 2.0).intersect(painter.clip_rect().shrink(FUSE_WIDTH / 2.0));
    let corners = [edge.left_top(), edge.right_top(), edge.right_bottom(), edge.left_bottom(), edge.left_top()];
    let sides = 4.0 * left as f32 / whole as f32;
    let mut path = corners[..sides.ceil() as usize].to_vec();
    let last = path.len() - 1;
    path.push(corners[last].lerp(corners[last + 1], sides - last as f32));
    painter.line(path, (FUSE_WIDTH, colour));
}
