//! The sound, words and animation of a piece that has locked. They grow with the clear.

use egui::{Rect, Vec2, vec2};

use crate::cell::Cell;
use crate::falling::{Award, Spin};
use crate::play::Landing;
use crate::ui::widgets::effects::{Burst, Callout, Effect, Effects};
use crate::ui::widgets::{Grid, well};
use crate::ui::{Cue, Cx, Tier};
use crate::words::{self, t};

/// A T-spin is cheered like a plain clear of this many more rows.
const SPIN_ROWS: u32 = 2;
/// Words stand this far down the field, above most stacks and below the new piece.
const WORDS_DEPTH: f32 = 0.35;

pub(crate) fn celebrate(cx: &mut Cx<'_>, effects: &mut Effects, landing: &Landing) {
    let Landing { lock, before: field } = landing;
    let award = lock.award;
    let board = vec2(field.width() as f32, field.height() as f32);
    let origin = Grid::offset_of(field.cells_of(lock.piece)[0]) + Vec2::splat(0.5);
    if award.rows == 0 {
        let risen = Cell::new(lock.risen as i8, 0);
        effects.add(Effect::Flash(
            well::cells_in_view(field, lock.piece)
                .map(|cell| cell - risen)
                .filter(|cell| lock.risen == 0 || cell.row >= 0)
                .collect(),
        ));
    } else {
        effects.add(Effect::Burst(burst(cx, landing, origin)));
    }
    if award.points == 0 {
        return cx.sound(Cue::Place);
    }
    let tier = tier_of(&award);
    cx.sound(Cue::Clear { lines: celebration_size(&award), streak: award.combo + 1, tier });

    // Words would hide the stack, so a plain clear that stands alone gets only its points.
    if award.rows < 4 && award.spin == Spin::None && award.combo == 0 && !award.perfect && lock.sent == 0 {
        return effects.add(Effect::Points { points: award.points, at: origin });
    }
    let mut remarks = words::award(&Award { perfect: false, ..award });
    let headline = Some(remarks.remove(0));
    remarks.extend((lock.sent > 0).then(|| t!("versus-sends", rows = lock.sent)));
    let weight = celebration_size(&award) + u32::from(award.combo > 0);
    let at = vec2(board.x / 2.0, board.y * WORDS_DEPTH);
    effects.add(Effect::Callout(Callout { headline, remarks, points: Some(award.points), weight, tier, at, board }));
    if award.perfect {
        cx.sound(Cue::Fanfare);
        effects.add(Effect::Confetti(board));
        effects.add_headline(Callout::alone(t!("award-perfect"), board));
    }
}

/// The tier of the run of clears that a lock belongs to.
pub(super) fn tier_of(award: &Award) -> Tier {
    Tier::of_streak(if award.rows > 0 { award.combo + 1 } else { 0 })
}

/// The size of the celebration, as the rows of an equivalent plain clear.
fn celebration_size(award: &Award) -> u32 {
    award.rows + if award.spin == Spin::Full { SPIN_ROWS } else { 0 } + u32::from(award.back_to_back)
}

fn burst(cx: &Cx<'_>, Landing { lock, before: field }: &Landing, origin: Vec2) -> Burst {
    let width = field.width() as f32;
    let in_its_colour = |cell| (cell, cx.look.kind_tint(field.kind_at(cell).or(Some(lock.piece.kind))));
    let tint = cx.look.kind_tint(Some(lock.piece.kind));
    let mut burst = Burst { cells: Vec::new(), lines: Vec::new(), origin, tint, width };
    for start in field.cleared_rows(lock).map(|row| Cell::new(row, 0)) {
        burst.cells.extend(Cell::all(1, field.width()).map(|cell| in_its_colour(start + cell)));
        burst.lines.push(Rect::from_min_size(Grid::offset_of(start).to_pos2(), vec2(width, 1.0)));
    }
    burst
}
