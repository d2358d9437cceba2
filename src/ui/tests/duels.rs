//! Duel against a rival and between two people at one device, and its lessons.

use super::*;
use crate::coach::{DuelLesson, DuelRival, play_rivals_turn};
use crate::play::tests::duels::after_turns;
use crate::play::{Game, Rival};
use crate::puzzle::tests::duel::duel_from;
use crate::puzzle::{Duel, Seat};
use crate::work::Work;

const DOT: &str = "#../.../...";
const BLOCK: &str = "###/###/###";

pub(super) fn against(number: u8, seed: u32) -> Setup {
    Setup::duel(seed).against(Rival::new(number))
}

/// A duel against the first rival that lacks only its last turn, the player's, who has played as rival `like`.
pub(super) fn before_the_last_turn(like: u8) -> Match {
    let mut played = Match::new(against(1, 1));
    play_rivals_turn(&mut played);
    while let Some(position) = played.game().duel().map(Duel::position).filter(|position| position.turns_left > 1) {
        played.advance_to(played.elapsed_ms() + 3000);
        for made in DuelRival::new(Rival::new(like).unwrap(), position).finish().unwrap().moves() {
            played.apply(Action::Puzzle(made)).unwrap();
        }
        play_rivals_turn(&mut played);
    }
    played
}

impl Window {
    pub(in crate::ui::tests) fn in_match(current: Match) -> Self {
        let mut window = Self::at_menu();
        window.begin(current);
        window.settle();
        window
    }

    pub(super) fn duel(&self) -> &Duel {
        self.played().game().duel().unwrap()
    }

    /// Until the other seat has made its moves, or they are not here to be made.
    pub(super) fn wait_for_the_other_seat(&mut self) {
        while self.played().is_opponents_turn() && !self.shows("Send the link") {
            self.wait(1000);
        }
    }

    /// Plays a whole turn with the buttons and the mouse, as the sixth rival would.
    pub(super) fn take_a_turn(&mut self) {
        let turns_left = self.duel().position().turns_left;
        while self.duel().position().turns_left == turns_left {
            let choice = DuelRival::new(Rival::new(6).unwrap(), self.duel().position()).finish().unwrap();
            for made in choice.moves() {
                match made {
                    Move::Rotate(slot) => self.click(&format!("Rotate piece {}, −1", slot + 1)),
                    Move::Swap(slot) => self.click(&format!("Swap piece {}, −5", slot + 1)),
                    Move::Place { slot, at } => self.drag(slot, at.row, at.col),
                }
            }
        }
    }

    /// Drags a lesson's piece, which is a 3×3 grid on an 8×8 board, and gives the rival time to answer.
    pub(super) fn drag_in_a_lesson(&mut self, slot: u8, Cell { row, col }: Cell) {
        let to = self.board().min + vec2(f32::from(col) + 1.5, f32::from(row) + 1.5) * self.board().width() / 8.0;
        self.press(self.rect(&format!("Piece {}:", slot + 1)).center());
        self.release(to);
        self.wait(3000);
    }
}

fn set_up(setup: Setup, rows: &[&str], trays: [[&str; 3]; 2]) -> Window {
    Window::in_match(Match::loaded(setup, Game::Duel(Box::new(duel_from(1, rows, trays)))))
}

#[test]
fn the_sheet_offers_the_ladder_two_people_and_a_link_and_remembers_the_choice() {
    let mut window = Window::at_menu();
    window.click("Duel");
    window.assert_shows(&["Rival 2, locked", "Pip looks at one piece"]);
    for (choice, rival, is_by_link) in
        [("Two players", None, false), ("By link", None, true), ("Rival 1: Pip", Rival::new(1), false)]
    {
        window.choose(choice, "Close");
        window = window.restart();
        window.choose("Duel", if is_by_link { "Play Duel by link" } else { "Play Duel" });
        let setup = window.played().setup();
        assert_eq!((setup.mode, setup.rival(), setup.occasion.is_by_link()), (Mode::Duel, rival, is_by_link));
        window.finish();
        window.choose("Menu", "Duel");
    }
}

#[test]
fn the_rivals_move_is_shown_a_step_at_a_time_and_cannot_be_made_for_it() {
    let mut window = set_up(against(6, 2), &["######..", "......##"], [[BLOCK; 3], ["#../#../..."; 3]]).sized(PHONE);
    window.assert_shows(&["You: 0", "Volt: 0", "Turns left: 15", "Volt, pieces: block gap gap", "Your turn."]);
    window.drag(0, 5, 0);
    window.assert_shows(&["Volt to play.", "Turns left: 14"]);
    window.drag(1, 5, 4);
    window.assert_shows(&["Wait for your turn."]);
    window.wait(750);
    assert_eq!((window.actions().len(), window.duel().scores()), (2, [0, -1]));
    window.wait(500);
    assert_eq!((window.actions().len(), window.next_frame()), (2, Duration::ZERO), "the piece is on its way");
    window.wait(500);
    window.assert_shows(&["Volt: 9", "Volt cleared row 1. Your turn."]);
}

#[test]
fn a_stolen_line_is_seen_and_heard() {
    let mut window = set_up(Setup::duel(2), &["######.."], [[DOT; 3]; 2]);
    window.drag(0, 0, 6);
    window.assert_shows(&["Player 2 to play.", "Player 1, pieces"]);
    window.drag(0, 0, 7);
    window.assert_shows(&["Stolen!", "Player 2 stole row 1!", "Player 2: 10"]);
    assert_eq!(window.sounds().last(), Some(&Cue::Steal));
}

#[test]
fn only_against_the_first_rivals_does_a_held_piece_warn_of_a_gift() {
    for (setup, col, warns) in [
        (against(3, 2), 4.0, true),
        (against(3, 2), 5.0, false),
        (against(4, 2), 4.0, false),
        (Setup::duel(2), 4.0, false),
    ] {
        // The other's bar fills the gap only once it is rotated.
        let mut window = set_up(setup, &["####"], [["#../#../..."; 3], ["#../#../#.."; 3]]);
        let (from, to) = window.drag_points(0, 0.0, col);
        window.press(from);
        window.send(Event::PointerMoved(to));
        assert_eq!(window.shows("Careful: Cog could then take row 1."), warns);
    }
}

#[test]
fn a_hint_is_followed_undo_takes_back_the_reply_too_and_the_duel_resumes() {
    let mut window = Window::in_match(after_turns(against(2, 2), 20));
    window.choose("Hint", "Show the hint");
    assert!(window.shows("on the outline") || window.shows("Swap piece"));
    window.take_a_turn();
    let mut window = window.restart();
    window.harness.get_by_label_contains("Resume: Duel · ").click();
    window.settle();
    window.wait_for_the_other_seat();
    window.assert_shows(&["Turns left: 4"]);
    window.click("Undo");
    window.wait(3000);
    assert_eq!((window.duel().position().turns_left, window.duel().mover()), (10, Seat::First));
    assert!(window.played().is_assisted());
}

#[test]
fn a_win_opens_the_next_rival_and_can_be_replayed_and_taken_back_for_practice() {
    let mut window = Window::in_match(before_the_last_turn(7));
    window.assert_shows(&["Your last turn."]);
    window.take_a_turn();
    window.wait(1000);
    let [own, theirs] = window.duel().scores();
    window.assert_shows(&["You beat Pip!", "Next rival: Dot", "Lines: "]);
    assert!(!window.shows("Challenge a friend") && !window.shows("Watch Pip"));
    window.choose("More", "Replay");
    window.keys(&[Key::End]);
    window.assert_shows(&[&format!("You: {own}"), &format!("Pip: {theirs}"), "Pip, pieces"]);
    window.choose("Back", "More");
    window.click("Undo move");
    assert_eq!((window.played().setup().rival(), window.duel().position().turns_left), (Rival::new(1), 1));
    window.choose("Pause", "Menu");
    window.click("History");
    window.assert_shows(&["Rivals beaten in Duel: 1/8", "Rivals beaten in Standard: 0/8"]);
    assert_eq!(window.world.folder.verify().flaws, []);
}

#[test]
fn stopping_early_concedes_to_a_rival_and_between_two_people_names_no_winner() {
    let mut window = Window::in_match(before_the_last_turn(7));
    window.finish();
    window.assert_shows(&["Pip wins", "Stopping early concedes"]);
    let mut window = Window::in_match(after_turns(Setup::duel(2), 20));
    window.finish();
    assert!(window.shows("Match finished") && window.shows("two people sets no best") && !window.shows("wins"));
}

#[test]
fn the_lessons_are_failed_passed_and_remembered_and_lead_to_a_duel() {
    let mut window = Window::at_menu().sized(PHONE);
    window.choose("Duel", "Learn to duel");
    window.drag_in_a_lesson(0, Cell::new(0, 0));
    window.assert_shows(&["Your rival took the line."]);
    window.click("Try again");
    for lesson in DuelLesson::ALL {
        let (slot, at) = lesson.answer();
        window.drag_in_a_lesson(slot, at);
        if lesson != DuelLesson::SetATrap {
            assert!(window.shows("Next"));
            window = window.restart();
            window.choose("Duel", "Learn to duel");
        }
    }
    window.assert_shows(&["3. Set a trap", "Now take the line!"]);
    window.drag_in_a_lesson(1, Cell::new(6, 3));
    window.click("Play Duel");
    assert_eq!((window.played().setup().rival(), window.recorded().entries.len()), (Rival::new(1), 0));
}

#[test]
fn practice_in_which_only_the_rival_has_moved_is_not_kept() {
    let mut window = Window::in_match(before_the_last_turn(7));
    window.take_a_turn();
    window.wait(1000);
    window.choose("More", "Replay");
    window.keys(&[Key::Home]);
    window.click("Try from here");
    window.wait_for_the_other_seat();
    assert_eq!(window.duel().position().turns_left, 29);
    window.choose("Pause", "Menu");
    assert_eq!(window.kill().folder.resume_all().len(), 0);
}
