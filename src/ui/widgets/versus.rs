//! What Versus adds to the well: the rival's field in small, and the rows that each side has sent.

use egui::{Align2, Rect, Role, Ui};

use super::well::{self, Ghost};
use super::{cut_left, describe_area, face, fitted_line};
use crate::falling::Versus;
use crate::play::Rival;
use crate::ui::look::{Look, size};
use crate::words::{self, t};

const NAME_HEIGHT: f32 = 16.0;

/// At the top of `room`, and as large as that allows.
pub(crate) fn show_rivals_field(ui: &mut Ui, look: Look, room: Rect, versus: &Versus, rival: Rival) {
    let [_, theirs] = versus.fields();
    let name = words::rival_name(rival);
    let (caption, rest) = room.split_top_bottom_at_y(room.top() + NAME_HEIGHT);
    let area = rest.with_max_y(rest.bottom().min(rest.top() + rest.width() * well::aspect(theirs.rules())));
    let rows = theirs.field().stack().top();
    describe_area(ui, area, Role::Image, &t!("versus-field", name = name.as_str(), rows = rows));
    fitted_line(ui.painter(), caption, Align2::CENTER_CENTER, &name, size::bold(size::SMALL), look.theme.muted);
    well::paint(ui.painter(), look, well::grid(area, theirs.rules(), ui.pixels_per_point()), theirs, Ghost::Hidden);
}

pub(crate) fn show_rows_sent(ui: &mut Ui, look: Look, mut row: Rect, versus: &Versus, rival: Rival) {
    let names = [t!("challenge-you"), words::rival_name(rival)];
    let sent = words::duel_scores(&names, versus.fields().each_ref().map(|field| field.attack().into()));
    describe_area(ui, row, Role::Label, &t!("fact", name = t!("versus-sent"), value = sent.as_str()));
    let side = row.height();
    face::paint(ui.painter(), look, cut_left(&mut row, side), rival, 1.0);
    let font = size::bold(size::SMALL);
    let taken = fitted_line(ui.painter(), row, Align2::RIGHT_CENTER, &sent, font.clone(), look.theme.text);
    let room = row.with_max_x(taken.left() - size::GAP);
    fitted_line(ui.painter(), room, Align2::LEFT_CENTER, &t!("versus-sent"), font, look.theme.muted);
}
