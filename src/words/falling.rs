//! Versus, and what the coach says of a falling piece.

use super::rival::with_what_it_opens;
use super::{clear, rival_name, t};
use crate::coach::Verdict;
use crate::coach::falling::{Fault, Grade, usual_piece_ms};
use crate::falling::{Goal, Placement, Position, Versus};
use crate::play::Rival;

/// The player's and the rival's, as "12 : 8".
pub(crate) fn rows_sent(versus: &Versus) -> String {
    let [own, theirs] = versus.fields().each_ref().map(|field| field.attack());
    t!("duel-both", first = own, second = theirs)
}

pub(crate) fn versus_rival_pitch(rival: Rival, next_to_beat: Rival) -> String {
    let pitch = t!("versus-rival-pitch", name = rival_name(rival), pieces = (60_000 / usual_piece_ms(rival)));
    with_what_it_opens(pitch, rival, next_to_beat)
}

/// The reason, and who has held, since their piece is then not the one at the top. `answer` is the coach's, if it is shown.
pub(crate) fn falling_explanation(start: &Position, grade: &Grade, answer: Option<Placement>) -> String {
    let is_about_hold = grade.fault.is_some_and(Fault::is_about_hold);
    let holds = [
        start.needs_hold(grade.own).then(|| t!("piece-you-held")),
        answer.filter(|&answer| start.needs_hold(answer)).map(|_| t!("piece-coach-holds")),
    ];
    let holds = holds.into_iter().flatten().filter(|_| !is_about_hold);
    Vec::from_iter([reason(grade, start.goal)].into_iter().chain(holds)).join(" ")
}

fn reason(grade: &Grade, goal: Goal) -> String {
    match (grade.fault, grade.verdict) {
        (Some(Fault::TopsOut), _) => t!("piece-tops-out"),
        (Some(Fault::MissedClear { .. }), _) if goal.is_dig() => t!("piece-missed-grey-row"),
        (Some(Fault::MissedClear { rows, spin }), _) => t!("piece-missed-clear", clear = clear(spin, rows)),
        (Some(Fault::SlotSpoilt(_)), _) => t!("piece-slot-spoilt"),
        (Some(Fault::HolesMade(count)), _) => t!("piece-holes-made", count = count),
        (Some(Fault::WellCovered(_)), _) if goal.is_dig() => t!("piece-hole-covered"),
        (Some(Fault::WellCovered(_)), _) => t!("piece-well-covered"),
        (Some(Fault::BackToBackBroken), _) => t!("piece-chain-broken"),
        (Some(Fault::MissedSlot), _) => t!("piece-missed-slot"),
        (Some(Fault::MissedHold(kind)), _) => t!("piece-missed-hold", piece = kind.letter().to_string()),
        (Some(Fault::NeedlessHold(kind)), _) => t!("piece-needless-hold", piece = kind.letter().to_string()),
        (Some(Fault::Higher { own, better }), _) => t!("piece-higher", own = own, better = better),
        (Some(Fault::Rougher { own, better }), _) => t!("piece-rougher", own = own, better = better),
        (None, Verdict::Best) => t!("piece-best"),
        (None, Verdict::Good) => t!("piece-good"),
        (None, Verdict::Hopeless) => t!("piece-hopeless"),
        (None, _) => t!("piece-fits-worse"),
    }
}
