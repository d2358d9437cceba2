//! A rival beside the player: its thinking between frames, its small board, and who leads.

use std::cmp::Ordering;

use egui::{Rect, Role, Ui, Vec2};

use super::final_stretch;
use crate::coach::{Hint, RivalTurn};
use crate::play::Match;
use crate::ui::task::Task;
use crate::ui::widgets::effects::{Burst, Callout, Effect, Effects};
use crate::ui::widgets::{self, board};
use crate::ui::{Cue, Cx};
use crate::words::{self, t};

/// It does nothing in a match that has no rival.
#[derive(Default)]
pub(super) struct RivalView {
    /// The search for the rival's next turn, and then its answer.
    thinking: Option<Task<Option<Hint>>>,
    choice: Option<Hint>,
    effects: Effects,
    /// How the player's score compared with the rival's when they last differed.
    last_lead: Option<Ordering>,
}

impl RivalView {
    /// Has the next turn worked out in the background, seconds before it is due.
    pub(super) fn think(&mut self, cx: &Cx<'_>, current: &Match) {
        self.choice = Task::finished(&mut self.thinking).flatten().or(self.choice);
        if self.choice.is_none()
            && self.thinking.is_none()
            && let Some(turn) = RivalTurn::next_in(current)
        {
            self.thinking = Some(cx.runner().call(move || turn.choose()));
        }
    }

    /// Moves the clock on to `now_ms`, with the turns that fall due. One that has not been worked out is worked out
    /// here, so the rival plays the same match however busy the machine is.
    pub(super) fn advance_to(&mut self, cx: &mut Cx<'_>, current: &mut Match, now_ms: u64) {
        while let Some(turn) = RivalTurn::next_in(current).filter(|turn| turn.at_ms <= now_ms) {
            let ready = self.choice.take().or_else(|| Task::finished(&mut self.thinking.take()).flatten());
            let Some(choice) = ready.or_else(|| turn.choose()) else { break };
            self.make(cx, current, turn, choice);
        }
        current.advance_to(now_ms);
    }

    fn make(&mut self, cx: &mut Cx<'_>, current: &mut Match, turn: RivalTurn, choice: Hint) {
        let Some(before) = rivals_game(current).cloned() else { return };
        let cleared = turn.make(current, choice);
        let (Some(at), Ok(piece)) = (choice.place, before.position().piece(choice.slot)) else { return };
        let piece = piece.turned(choice.turns);
        if cleared.count() == 0 {
            return self.effects.add(Effect::Flash(piece.cells().map(|cell| at + cell).collect()));
        }
        cx.sound(Cue::RivalClear);
        self.effects.add(Effect::Burst(Burst::of(cx.look, &before, piece, at, cleared)));
        let points = before.position().rules.clear_points(cleared.count());
        let side = before.position().board.size() as f32;
        self.effects.add(Effect::Points { points, at: Vec2::new(0.5, 0.75) * side });
    }

    /// Tells of it when the player takes the lead, and in the final stretch when they lose it.
    pub(super) fn mark_the_lead(&mut self, current: &Match, board: Vec2, effects: &mut Effects) {
        let (Some(rival), Some(theirs)) = (current.setup().rival(), rivals_game(current)) else { return };
        let lead = current.game().score().cmp(&theirs.tally().score());
        // The first frame only takes note, since the match may have been resumed.
        let before = *self.last_lead.get_or_insert(lead);
        let news = match lead {
            _ if lead == before => return,
            Ordering::Equal => return,
            Ordering::Greater => Some(t!("rival-overtaken")),
            Ordering::Less => final_stretch::is_on(current).then(|| t!("rival-leads", name = words::rival_name(rival))),
        };
        self.last_lead = Some(lead);
        if let Some(news) = news {
            effects.add_headline(Callout::aside(news, board));
        }
    }

    pub(super) fn show_board(&mut self, ui: &mut Ui, cx: &Cx<'_>, area: Rect, current: &Match) {
        let (Some(rival), Some(theirs)) = (current.setup().rival(), rivals_game(current)) else { return };
        let name = t!("rival-board", name = words::rival_name(rival), lines = theirs.tally().lines);
        widgets::describe_area(ui, area, Role::Image, &name);
        let grid = board::paint_small(ui.painter(), cx.look, area, theirs);
        self.effects.paint(ui, cx.look, grid);
    }
}

fn rivals_game(current: &Match) -> Option<&crate::puzzle::Game> {
    current.rivals_match()?.game().puzzle()
}
