//! The review, its drills, and the last tray of a lost match.

use std::sync::LazyLock;

use super::*;
use crate::coach::{Grade, Play, Reason, Review, Reviewing, Verdict};
use crate::play::tests::casual_match;
use crate::words;
use crate::work::Work;

/// A short match, with its review. Both are slow to make in a debug build, so tests share them.
pub(super) struct Reviewed {
    pub played: Match,
    pub review: Review,
}

/// Lost by the player's own doing.
pub(super) static THROWN_AWAY: LazyLock<Reviewed> = LazyLock::new(|| {
    let is_wanted = |reviewed: &Reviewed| reviewed.review.drills().len() > 1;
    lost_matches(Mode::Eight).map(Reviewed::of).find(is_wanted).unwrap()
});

/// Lost to a tray that could not be placed.
pub(super) static UNLUCKY: LazyLock<Match> = LazyLock::new(|| {
    let is_wanted = |played: &Match| {
        let moves = played.standing_moves().len();
        played.puzzle_after(moves - moves % 3).unwrap().position().solve().is_none()
    };
    lost_matches(Mode::Boxes).find(is_wanted).unwrap()
});

fn lost_matches(mode: Mode) -> impl Iterator<Item = Match> {
    (0..).map(move |seed| casual_match(setup_of(mode, seed), 15)).filter(|played| played.end().is_some())
}

impl Reviewed {
    fn of(played: Match) -> Self {
        let setup = played.setup();
        let moves = played.standing_moves().iter().map(|logged| logged.made).collect();
        Self { review: Reviewing::new(setup.rules.puzzle().unwrap(), setup.seed, moves).finish(), played }
    }

    fn open(&self) -> (Window, &Review) {
        let mut window = Window::at_history([Record::of(meta(1), &self.played)]);
        window.click("Review");
        (window, &self.review)
    }
}

/// The window in which the last move of `lost` has just been made.
pub(super) fn at_the_result(lost: &Match, size: Vec2) -> Window {
    let (last, earlier) = lost.log().split_last().unwrap();
    let world = World::new();
    world.folder.leave_unfinished(meta(1), &Match::replayed(lost.setup().clone(), earlier, 0).unwrap());
    let mut window = Window::open(world, None);
    window.harness.get_by_label_contains("Resume ").click();
    window.settle();
    let Action::Puzzle(Move::Place { slot, at }) = last.action else { panic!("only a placement ends a match") };
    window.drag(slot, at.row, at.col);
    window.wait(1000);
    window.sized(size)
}

#[track_caller]
fn assert_at(window: &Window, review: &Review, index: usize) {
    let grade = &review.entries[index].grade;
    let verdict = words::verdict(grade.verdict);
    let text = if window.shows("Show answer") { "There".into() } else { words::explanation(grade) };
    window.assert_shows(&[&format!("Move {}: {verdict}. {text}", index + 1)]);
}

/// Makes a play in a drill, where the board is not that of the open match.
pub(super) fn make(window: &mut Window, grade: &Grade, play: Play) {
    let name = |verb: &str, cost: u8| format!("{verb} piece {}, −{cost}", play.slot + 1);
    for _ in 0..play.turns {
        window.click(&name("Rotate", 1));
    }
    let Some(at) = play.place else { return window.click(&name("Swap", 5)) };
    let pitch = window.board().width() / grade.start.board.size() as f32;
    let middle = vec2(play.piece.width() as f32, play.piece.height() as f32) / 2.0;
    let to = window.board().min + (vec2(at.col.into(), at.row.into()) + middle) * pitch;
    window.press(window.rect(&format!("Piece {}:", play.slot + 1)).center());
    window.release(to);
}

#[test]
fn a_review_shows_the_fatal_move_with_the_whole_plan_and_the_figures() {
    let (mut window, review) = THROWN_AWAY.open();
    let fatal = review.entries.iter().position(|entry| entry.grade.reason == Reason::NoRoom).unwrap();
    window.assert_shows(&[&format!("Turning point: move {}. In this match, you lost most by", fatal + 1)]);
    window.choose("See this move", "Show answer");
    assert_at(&window, review, fatal);
    let plan = review.entries[fatal].grade.better.as_ref().unwrap();
    window.assert_shows(&[&format!("The coach's plan: {}", words::course(plan))]);
    assert!((1..=plan.plays.len()).all(|number| window.painted(&number.to_string()).is_some()));

    window.assert_shows(&[&format!("Accuracy: {}%", review.grades().accuracy().unwrap())]);
    for verdict in Verdict::GRADED {
        window.assert_shows(&[&format!("{}: {}", words::verdict(verdict), review.grades().count(verdict))]);
    }
    window.click("Why?");
    window.assert_shows(&["Your move, in the end: ", "not placed", "The coach's plan: "]);

    window.click("Try from here");
    assert_eq!(window.position(), review.entries[fatal].grade.start);
    make(&mut window, &review.entries[fatal].grade, plan.first());
    window.finish();
    assert_eq!(window.recorded().entries[1].summary.meta.origin, Origin::Practice);
}

#[test]
fn practice_leads_back_to_the_same_move_of_the_review_and_leaves_no_match_waiting() {
    let (mut window, review) = THROWN_AWAY.open();
    window.click("From the start");
    window.keys(&[Key::ArrowRight; 2]);
    window.click("Try from here");
    window.keys(&[Key::P]);
    window.click("Back to the review");
    assert_at(&window, review, 2);

    window.click("Try from here");
    window.finish();
    window.choose("More", "Undo move");
    window.finish();
    window.click("Back");
    assert_at(&window, review, 2);
    let origins: Vec<_> = window.recorded().entries.iter().map(|entry| entry.summary.meta.origin).collect();
    assert_eq!(origins, [Origin::Window], "nothing was placed, so nothing is counted twice");

    window.click("Try from here");
    window.finish();
    window.click("Play again");
    window.finish();
    window.click("Menu");
    assert!(window.shows("Settings") && !window.shows("Resume"));
}

#[test]
fn buttons_keys_and_the_graph_lead_through_moves_and_mistakes() {
    let (window, review) = THROWN_AWAY.open();
    let mut window = window.sized(PHONE);
    window.click("From the start");
    let mistakes = review.grades().mistakes();
    assert!(mistakes.len() > 1 && window.rect("Piece 3").bottom() < PHONE.y);
    for &index in mistakes.iter().filter(|&&index| index > 0) {
        window.click("Next mistake");
        assert_at(&window, review, index);
    }
    window.click("Previous mistake");
    let index = mistakes[mistakes.len() - 2];
    assert_at(&window, review, index);
    window.click("Next move");
    assert_at(&window, review, index + 1);
    window.click("Previous move");
    assert_at(&window, review, index);

    window.tap(window.rect("Graph of").right_center() - vec2(1.0, 0.0));
    let last = review.entries.len() - 1;
    assert!((last - 2..=last).any(|index| window.shows(&format!("Move {}: ", index + 1))));
}

#[test]
fn no_drill_is_given_away_until_it_has_been_tried() {
    let (mut window, review) = THROWN_AWAY.open();
    let drills = review.drills();
    let shown_with_a_plan = |window: &mut Window| {
        let is_shown = |index: &usize| {
            window.focus(&format!("Graph of {} moves", review.entries.len()));
            window.keys(&[[Key::Home].as_slice(), &vec![Key::ArrowRight; *index]].concat());
            window.shows("The coach's plan")
        };
        let is_near_a_drill = |&index: &usize| drills.iter().any(|drill| drill.abs_diff(index) <= 2);
        (0..review.entries.len()).filter(is_near_a_drill).filter(is_shown).collect::<Vec<_>>()
    };
    assert!(!window.shows("The coach's plan") && shown_with_a_plan(&mut window).is_empty());
    window.choose(&format!("Learn from your mistakes ({})", drills.len()), "Show answer");
    window.choose("Next", "Back");
    let shown = shown_with_a_plan(&mut window);
    assert!(shown.contains(&drills[0]) && !shown.contains(&drills[1]));
}

#[test]
fn a_try_that_mends_a_mistake_is_told_what_it_gains() {
    let review = &THROWN_AWAY.review;
    let fatal = &review.entries[review.grades().turning_points()[0]].grade;
    let attempt = Grade { own: fatal.better.clone().unwrap(), verdict: Verdict::Inaccuracy, ..fatal.clone() };
    assert_eq!(words::drill_praise(&attempt, fatal), "Now the whole tray can be placed.");
}

#[test]
fn a_review_can_be_cancelled() {
    let mut window = Window::at_history([ten_record(1, "Ada", 6, 1)]);
    window.click("Replay");
    for label in ["Review", "Cancel"] {
        window.harness.get_by_label(label).click();
        window.frames(3);
    }
    window.settle();
    assert!(window.shows("Replay position") && !window.shows("thinking") && !window.shows("failed"));
}

#[test]
fn a_clear_that_is_graded_down_is_named_with_its_cost() {
    let mut entries = Reviewed::of(casual_match(ten(1), 12)).review.entries.into_iter();
    let mut grade = entries.find(|entry| entry.grade.own.first().cleared.count() > 0).unwrap().grade;
    grade.verdict = Verdict::Mistake;
    grade.reason = Reason::FewerLines { own: 1, better: 3 };
    let said = words::explanation(&grade);
    assert!(said.starts_with(&format!("Your move clears {} for +", words::lines(grade.own.first().cleared))));
    assert!(said.ends_with("but at a price. In the end, your move clears one line. The coach's plan clears 3."));
}

#[test]
fn each_drill_has_the_player_try_before_it_shows_the_answer() {
    let warm_up = Setup::standard(Options::default().warm_up(), 1);
    for reviewed in [&THROWN_AWAY, &Reviewed::of(casual_match(warm_up, 20))] {
        let (mut window, review) = reviewed.open();
        let drills = review.drills();
        let count = drills.len();
        window.click(&format!("Learn from your mistakes ({count})"));
        for (number, &index) in (1..).zip(&drills) {
            let grade = &review.entries[index].grade;
            window.assert_shows(&[&format!("{number} of {count}")]);
            make(&mut window, grade, Play { turns: 0, ..grade.own.first() });
            assert!(window.shows("Not yet") && !window.shows("The coach's plan"));
            if number == 1 {
                window.click("Show answer");
                window.assert_shows(&["The coach's plan: ", &words::explanation(grade)]);
            } else {
                window.click("Try again");
                make(&mut window, grade, grade.better.as_ref().unwrap().first());
                window.assert_shows(&["You found the best move!"]);
            }
            window.click("Next");
        }
        window.assert_shows(&[&format!("You put {} of {count} right", count - 1)]);
        window.click("Back to the review");
        assert!(window.shows("Accuracy") && window.recorded().entries.len() == 1);
    }
}

#[test]
fn in_a_drill_a_hint_names_only_the_piece_and_escape_first_puts_a_piece_back() {
    let (mut window, review) = THROWN_AWAY.open();
    let drills = review.drills();
    window.click(&format!("Learn from your mistakes ({})", drills.len()));
    window.click("Hint");
    let slot = review.entries[drills[0]].grade.better.as_ref().unwrap().first().slot;
    window.assert_shows(&[&format!("Hint: begin with piece {}.", slot + 1)]);
    window.keys(&[Key::ArrowUp, Key::Escape]);
    window.assert_shows(&["Show answer"]);
    window.keys(&[Key::Escape]);
    window.assert_shows(&["Accuracy"]);
}

#[test]
fn one_click_shows_how_the_last_tray_could_have_been_placed() {
    let lost = &THROWN_AWAY.played;
    let mut window = at_the_result(lost, PHONE);
    window.click("Was there a way?");
    for step in 1..=3 {
        window.assert_shows(&[&format!("step {step} of 3")]);
        window.wait(2500);
    }
    window.assert_shows(&["The whole tray is down", "Piece 1, used", "Piece 2, used", "Piece 3, used"]);
    window.click("Step back (Left)");
    window.wait(5000);
    window.assert_shows(&["step 3 of 3"]);

    window.click("Try it yourself");
    let kept = window.played().standing_moves().len();
    assert!(window.position().solve().is_some());
    assert!(lost.puzzle_after(kept + 1).unwrap().position().solve().is_none(), "the next move was the fatal one");
}

#[test]
fn a_tray_that_no_order_would_place_is_said_to_be_so() {
    let mut window = at_the_result(&UNLUCKY, PHONE);
    window.click("Was there a way?");
    window.assert_shows(&["No order would have done"]);
    window.keys(&[Key::Escape]);
    window.harness.get_by_label("Was there a way?").click();
    window.frames(3);
    window.world.work.take();
    window.settle();
    assert!(window.shows("has failed") && window.shows("Play again"), "a search that dies proves nothing");

    let mut window = Window::playing(ten(1));
    window.finish();
    assert!(!window.shows("Was there a way?"));
}
