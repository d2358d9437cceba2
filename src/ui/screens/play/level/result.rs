//! The end of a level. The board and the bar stay where they were, and the ways on take the tray's place.

use std::sync::Arc;

use egui::{Rect, Role, Ui, vec2};

use super::{Exit, plaque};
use crate::levels::LevelId;
use crate::levels::journey::{Chapter, LAST_LESSON};
use crate::play::{End, Match, Mode, Summary};
use crate::puzzle::{Game, MOST_STARS};
use crate::ui::Command;
use crate::ui::look::size;
use crate::ui::screens::play::session::Session;
use crate::ui::widgets::effects::{Effect, Effects};
use crate::ui::widgets::{self, Button, Grid, Icon, Stage, board, cut_bottom, split_across, split_down, styled};
use crate::ui::{Cue, Cx, Intent, Opponent, Start, Viewing};
use crate::words::{self, t};

const BUTTON_ROWS: usize = 3;
const HIGHEST_CARD: f32 = 190.0;

#[derive(Clone, Copy)]
enum LevelChoice {
    Leave(Exit),
    /// Go on from before the last move.
    Undo,
    /// Start `standard`; offered when the tutorial ends.
    Standard,
    WarmUp,
    Replay,
    FriendsReplay,
    Challenge,
}

pub(crate) struct LevelResult {
    summary: Summary,
    finished: Arc<Match>,
    ends_chapter: bool,
    /// There was a try at the level before this one.
    was_tried: bool,
    /// egui's time at the result's first frame.
    since: Option<f64>,
}

impl LevelResult {
    /// Marks the end with a sound, and with confetti if it deserves any. The try must not have been counted yet.
    pub(in crate::ui::screens::play) fn new(cx: &mut Cx<'_>, session: &Session, effects: &mut Effects) -> Self {
        let summary = session.summary();
        let ends_chapter = match (summary.setup.level_id(), session.progress(cx)) {
            (Some(LevelId::Journey(level)), Some(progress)) if summary.end == End::Goal => {
                Chapter::of(level).levels().all(|other| progress.is_solved(other) != (other == level))
            }
            _ => false,
        };
        match summary.end {
            End::Goal if ends_chapter || summary.stars() == MOST_STARS => {
                cx.sound(Cue::Best);
                effects.add(Effect::Confetti(session.board_cells()));
            }
            End::Goal => cx.sound(Cue::Fanfare),
            End::Stuck => cx.sound(Cue::End),
            _ => {}
        }
        let finished = Arc::new(session.current.clone());
        let was_tried = cx.has_seen(&summary.meta.player, summary.setup);
        Self { summary, finished, ends_chapter, was_tried, since: None }
    }

    fn headline(&self, session: &Session) -> String {
        match self.summary.stars() {
            _ if let Some(contest) = session.opponent.result(&self.summary) => contest.headline,
            _ if self.ends_chapter => t!("chapter-finished"),
            0 if self.summary.end == End::Stuck => t!("level-stuck"),
            0 => words::end(self.summary.end),
            MOST_STARS => t!("level-at-par"),
            _ => t!("level-solved"),
        }
    }

    /// Returns where the board is.
    pub(in crate::ui::screens::play) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx<'_>,
        stage: &Stage,
        session: &Session,
    ) -> Option<Grid> {
        let game = self.finished.game().puzzle()?;
        let grid = board::grid(stage.board, game.position().rules, ui.pixels_per_point());
        board::paint(ui.painter(), cx.look, grid, game, None);
        widgets::describe_area(ui, stage.board, Role::Image, &t!("final-board"));
        let seconds = (ui.time() - *self.since.get_or_insert(ui.time())) as f32;
        if self.is_solved() {
            plaque::show(ui, cx, stage.board, &self.summary, &self.headline(session), seconds);
        }

        let buttons_height = widgets::span(size::TARGET, BUTTON_ROWS);
        let mut panel = stage.panel;
        panel.max.y = panel.bottom().min(panel.top() + HIGHEST_CARD + size::GAP + buttons_height);
        let buttons = cut_bottom(&mut panel, buttons_height);
        self.show_card(ui, cx, panel, session, self.verdict(session, game));
        let by_key = if Command::Cancel.is_pressed_on_screen(ui) {
            Some(LevelChoice::Leave(Exit::Back))
        } else {
            (Command::Undo.is_pressed_on_screen(ui) && !self.is_solved()).then_some(LevelChoice::Undo)
        };
        if let Some(choice) = self.show_buttons(ui, buttons, session).or(by_key) {
            self.follow(cx, choice, session);
        }
        Some(grid)
    }

    fn is_solved(&self) -> bool {
        self.summary.end == End::Goal
    }

    fn ends_tutorial(&self) -> bool {
        self.is_solved() && self.summary.setup.level_id() == Some(LevelId::Journey(LAST_LESSON))
    }

    fn follow(&self, cx: &mut Cx<'_>, choice: LevelChoice, session: &Session) {
        let intent = match choice {
            LevelChoice::Leave(exit) => return exit.take(cx, session),
            LevelChoice::Undo => self.finished.reopened().ok().map(|current| {
                Intent::Begin(Start::Position(Box::new(current)), self.summary.meta.origin, session.opponent.clone())
            }),
            LevelChoice::Standard => Some(cx.fresh_match(cx.rules_of(Mode::Standard))),
            LevelChoice::WarmUp => Some(cx.fresh_match(cx.warm_up())),
            LevelChoice::Replay => Some(Intent::Watch(Viewing::Replay, self.summary.clone(), self.finished.clone())),
            LevelChoice::FriendsReplay => session.opponent.replay(),
            LevelChoice::Challenge => Some(Intent::Challenge(self.summary.clone(), self.finished.clone())),
        };
        cx.intents.extend(intent);
    }

    fn verdict(&self, session: &Session, game: &Game) -> String {
        match session.opponent.result(&self.summary) {
            Some(contest) => {
                let mut news = Vec::from_iter(session.opponent.target());
                news.extend(self.summary.assisted.then(|| t!("challenge-you-assisted")));
                news.extend(self.was_tried.then(|| t!("challenge-level-seen")));
                news.extend(contest.caveats);
                format!("{}\n{}", self.headline(session), news.join(" "))
            }
            None if self.ends_tutorial() => t!("tutorial-done"),
            None => {
                let verdict = words::level_verdict(&self.summary, game);
                let lesson = self.summary.setup.level_id().and_then(words::lesson).filter(|_| !self.is_solved());
                [verdict].into_iter().chain(lesson).collect::<Vec<_>>().join("\n")
            }
        }
    }

    fn show_card(&self, ui: &mut Ui, cx: &Cx<'_>, card: Rect, session: &Session, verdict: String) {
        widgets::paint_card(ui, card);
        widgets::scrolling(ui, card.shrink2(vec2(size::PAD, size::GAP)), "result", |ui| {
            ui.spacing_mut().item_spacing.y = size::TIGHT;
            let said = ui.add(egui::Label::new(styled(&verdict, size::bold(size::BODY), cx.look.theme.text)).wrap());
            let spoken = t!(
                "level-result",
                headline = self.headline(session),
                stars = self.summary.stars(),
                verdict = verdict.as_str()
            );
            ui.accesskit_node_builder(said.id, |node| node.set_value(spoken));
            widgets::announce(&said);
            if card.height() >= HIGHEST_CARD * 0.7 {
                ui.separator();
                widgets::points_by_source(ui, self.finished.game());
            }
        });
    }

    /// The first two rows of buttons. The very first button is the default.
    fn ways_on(&self, id: LevelId, opponent: &Opponent) -> [Vec<(LevelChoice, Button)>; 2] {
        let retry = (LevelChoice::Leave(Exit::Retry), Button::new(t!("retry")).icon(Icon::RotateBack));
        let back = (LevelChoice::Leave(Exit::Back), Button::new(words::way_back(id)));
        // A friend's level may lie anywhere in the journey, so no next level is offered.
        let next = id.next().filter(|_| !opponent.is_somebody());
        let onward = |label: String| next.map(|_| (LevelChoice::Leave(Exit::Onward), Button::new(label)));
        if self.ends_tutorial() && !opponent.is_somebody() {
            let standard = Button::new(t!("play-mode", mode = words::mode(Mode::Standard)));
            let warm_up = Button::new(t!("warm-up")).tip(t!("warm-up-tip"));
            [
                vec![(LevelChoice::Standard, standard), (LevelChoice::WarmUp, warm_up)],
                onward(t!("next-level")).into_iter().chain([back]).collect(),
            ]
        } else if !self.is_solved() {
            let undo = (LevelChoice::Undo, Button::new(t!("undo-last")).icon(Icon::Undo));
            [vec![retry, undo], onward(t!("skip-level")).into_iter().chain([back]).collect()]
        } else if let Some(onward) = onward(t!("next-level")) {
            [vec![onward], vec![retry, back]]
        } else {
            [vec![back], vec![retry]]
        }
    }

    fn show_buttons(&self, ui: &mut Ui, area: Rect, session: &Session) -> Option<LevelChoice> {
        let [first, second] = self.ways_on(self.summary.setup.level_id()?, &session.opponent);
        let replay = match session.opponent.replay() {
            Some(_) => (LevelChoice::FriendsReplay, Button::new(t!("challenge-watch"))),
            None => (LevelChoice::Replay, Button::new(t!("replay"))),
        };
        let rows: [_; BUTTON_ROWS] =
            [first, second, vec![replay, (LevelChoice::Challenge, widgets::challenge_button())]];
        let buttons =
            split_down(area, BUTTON_ROWS).zip(rows).flat_map(|(rect, row)| split_across(rect, row.len()).zip(row));
        let mut pressed = None;
        for (index, (rect, (choice, button))) in buttons.enumerate() {
            if button.primary(index == 0).focus_by_default(index == 0).show_at(ui, rect) {
                pressed = Some(choice);
            }
        }
        pressed
    }
}
