//! What the board and the line beneath it say in a duel: whose turn it is, what the last one did, and a warning.

use egui::{Color32, Painter, Vec2};

use super::Scene;
use super::hand::Hand;
use super::status::{Message, StatusLine};
use crate::coach;
use crate::puzzle::{Duel, Game, Lines, Outcome, Seat};
use crate::ui::widgets::duel::{paint_danger, paint_last_turn, paint_turn_ring};
use crate::ui::widgets::effects::{Burst, Callout, Effect};
use crate::ui::{Cue, Opponent, Tier};
use crate::words::{self, t};

/// How far the ring round the near tray stands off from it.
const RING_MARGIN: f32 = 5.0;

/// Against the first rivals, the lines that the held piece would hand over from where it is aimed.
pub(super) fn warning(scene: &Scene<'_, '_>, hand: Option<Hand>) -> Option<Lines> {
    let is_warned = matches!(*scene.opponent, Opponent::Rival(rival) if coach::warns_against(rival));
    let position = scene.duel().filter(|_| is_warned && !scene.current.is_opponents_turn())?.position();
    let mut after = position.mover;
    after.place(hand?.slot, hand?.shown?).ok()?;
    Some(position.handed_over(after.board)).filter(|lines| !lines.is_empty())
}

/// The last move, the lines of a `warning`, and the ring round the near tray on its turn.
pub(super) fn paint_marks(painter: &Painter, scene: &Scene<'_, '_>, warning: Option<Lines>) {
    let Some(duel) = scene.duel() else { return };
    let look = scene.cx.look;
    paint_last_turn(painter, look, scene.grid, duel);
    paint_danger(painter, look, scene.grid, scene.position().board.size(), warning.unwrap_or_default());
    if !scene.current.is_opponents_turn() {
        paint_turn_ring(painter, look, scene.tray.slots_and_buttons().expand(RING_MARGIN), duel.mover());
    }
}

/// Marks a move by either seat, if it has ended a turn. `before` is the mover's game.
pub(super) fn celebrate(scene: &mut Scene<'_, '_>, before: &Game, outcome: Outcome) {
    let Some(turn) = scene.duel().and_then(|duel| duel.turn_just_ended()) else { return };
    let board = Vec2::splat(before.position().board.size() as f32);
    let is_theirs = turn.seat == Seat::Second && !scene.current.setup().is_for_two_at_one_device();
    let Some((piece, at)) = turn.placed else {
        scene.cx.sound(Cue::Refuse);
        return scene.effects.add_headline(Callout::aside(t!("duel-pass"), board));
    };
    scene.effects.add(Effect::Flash(turn.cells().filter(|&cell| !turn.cleared.contains(cell)).collect()));
    let lines = turn.cleared.count();
    scene.cx.sound(match lines {
        0 => Cue::Place,
        _ if turn.is_steal => Cue::Steal,
        _ if is_theirs => Cue::RivalClear,
        _ => Cue::Clear { lines, streak: 1, tier: Tier::default() },
    });
    if lines == 0 {
        return;
    }
    let burst = Burst::of(scene.cx.look.for_seat(turn.seat), before, piece, at, turn.cleared);
    let callout = Callout {
        headline: super::celebration::name_of(turn.cleared),
        remarks: Vec::from_iter(is_theirs.then(|| scene.opponent.players().name(turn.seat).to_owned())),
        points: Some(outcome.points),
        weight: lines,
        tier: Tier::default(),
        at: burst.origin,
        board,
    };
    scene.effects.add(Effect::Burst(burst));
    scene.effects.add(Effect::Callout(callout));
    if turn.is_steal {
        scene.effects.add_headline(Callout::alone(t!("duel-stolen"), board));
    }
    if turn.is_steal && !is_theirs {
        scene.effects.add(Effect::Confetti(board));
    }
}

pub(super) fn status(scene: &Scene<'_, '_>, line: &StatusLine, duel: &Duel) -> (String, Color32) {
    let theme = scene.cx.look.theme;
    let players = scene.opponent.players();
    let position = duel.position().mover;
    match (&*scene.message, line.warning) {
        (_, Some(lines)) => {
            (t!("duel-warning", name = players.name(Seat::Second), lines = words::any_of(lines)), theme.danger)
        }
        _ if let Some(hint) = line.hint => (words::hint(hint), theme.good),
        (Some(Message::Refusal(why)), _) => (why.text(), theme.danger),
        _ if scene.current.is_opponents_turn() => (t!("duel-turn-of", name = players.name(duel.mover())), theme.muted),
        _ if position.is_jammed() => (t!("duel-must-swap"), theme.danger),
        _ if position.nothing_fits() => (t!("duel-must-rotate"), theme.danger),
        _ if line.is_piece_chosen => (t!("piece-chosen"), theme.text),
        _ => {
            let name = scene.current.setup().is_for_two_at_one_device().then(|| players.name(duel.mover()));
            (words::duel_turn(duel, name, players.name(duel.mover().other())), theme.text)
        }
    }
}
