//! What a good move looks and sounds like.

use egui::{Color32, Shape};

use super::window::button_event;
use super::*;
use crate::play::tests::casual_moves;
use crate::puzzle::{Lines, Position, Rules};
use crate::ui::look::{Theme, size};

/// A match of `boxes`, and the move that it is waiting for.
struct Poised {
    current: Match,
    slot: u8,
    at: Cell,
}

fn placements(position: Position) -> impl Iterator<Item = (u8, Cell, Lines)> {
    let pieces = (0..3).filter_map(move |slot| Some((slot, position.piece(slot).ok()?)));
    pieces.flat_map(move |(slot, piece)| {
        let places: Vec<_> = position.board.places(piece).collect();
        places.into_iter().map(move |at| (slot, at, position.would_clear(piece, at)))
    })
}

/// Plays first fits, deal after deal, until a move is `wanted`.
fn poised(wanted: impl Fn(&Position, Lines) -> bool) -> Poised {
    for seed in 0.. {
        let mut current = Match::new(setup_of(Mode::Boxes, seed));
        while current.end().is_none() {
            let position = *current.game().puzzle().unwrap().position();
            if let Some((slot, at, _)) = placements(position).find(|&(.., lines)| wanted(&position, lines)) {
                return Poised { current, slot, at };
            }
            let (slot, at, _) = placements(position).next().unwrap();
            current.apply(placed(slot, at.row, at.col)).unwrap();
        }
    }
    unreachable!()
}

fn clearing(count: u32) -> Poised {
    poised(|position, lines| {
        position.streak.length == 0 && lines.count() == count && (lines.rows == 0 || lines.cols == 0)
    })
}

impl Poised {
    /// Resumes the match, and holds the piece over its place.
    fn held(&self, world: Rc<World>) -> Window {
        world.folder.leave_unfinished(meta(50), &self.current);
        let mut window = Window::open(world, None);
        window.keys(&[Key::Enter]);
        let (from, to) = window.drag_points(self.slot, self.at.row.into(), self.at.col.into());
        window.press(from);
        window.send(Event::PointerMoved(to));
        window
    }

    /// Lets go, and stops a quarter of a second later.
    fn dropped(&self, world: Rc<World>) -> Window {
        let mut window = self.held(world);
        window.frame([button_event(window.harness.ctx.pointer_latest_pos().unwrap(), false)]);
        window.frame([]);
        window
    }
}

fn meshes(window: &Window) -> impl Iterator<Item = &egui::Mesh> {
    window.shapes().filter_map(|shape| if let Shape::Mesh(mesh) = shape { Some(&**mesh) } else { None })
}

/// Shards are the only plain squares that have a piece's colour.
fn shard_colours(window: &Window) -> Vec<Color32> {
    let palette = Theme::of(&window.harness.ctx).pieces;
    let plain = meshes(window).filter(|mesh| mesh.texture_id == egui::TextureId::default());
    plain
        .flat_map(|mesh| mesh.vertices.iter().skip(1).step_by(4))
        .map(|vertex| vertex.color)
        .filter(|colour| palette.contains(colour))
        .collect()
}

#[test]
fn lines_about_to_clear_take_the_colour_of_the_held_piece() {
    let poised = poised(|_, lines| lines.count() == 1 && lines.rows != 0);
    let window = poised.held(World::new());
    let piece = window.position().piece(poised.slot).unwrap();
    let row = window.position().would_clear(piece, poised.at).row_numbers().next().unwrap();
    let top = window.board().top() + row as f32 * window.pitch();
    let blocks = meshes(&window)
        .filter(|mesh| mesh.texture_id != egui::TextureId::default())
        .max_by_key(|mesh| mesh.vertices.len());
    let in_the_row = blocks.unwrap().vertices.iter().step_by(4).filter(|corner| (corner.pos.y - top).abs() < 1.0);
    let colours: Vec<_> = in_the_row.map(|corner| corner.color).collect();
    let tint = Theme::of(&window.harness.ctx).pieces[usize::from(piece.family()) - 1];
    assert!(colours.len() >= 4 && colours.iter().all(|&colour| colour == tint), "{colours:?}");
}

#[test]
fn the_reward_grows_with_the_move() {
    let [single, double, triple] = [1, 2, 3].map(|count| clearing(count).dropped(World::new()));
    let shards = [&single, &double, &triple].map(|window| shard_colours(window).len());
    assert!(0 < shards[0] && shards[0] < shards[1] && shards[1] < shards[2], "{shards:?}");
    assert!(shard_colours(&triple).windows(2).any(|pair| pair[0] != pair[1]), "shards keep their cells' colours");

    let height = |window: &Window, text| window.painted(text).unwrap().galley.size().y;
    assert!(size::FIGURE < height(&double, "Double!") && height(&double, "Double!") < height(&triple, "Triple!"));
    assert_eq!(triple.sounds().last(), Some(&Cue::Clear { lines: 3, streak: 1, tier: Tier::default() }));
}

#[test]
fn crossings_streaks_and_an_emptied_board_are_called_out() {
    let crossing = poised(|_, lines| lines.count() == 2 && lines.rows != 0 && lines.cols != 0).dropped(World::new());
    assert!(crossing.painted("Cross!").is_some());

    let mut streak = poised(|position, lines| position.streak.length == 1 && lines.count() == 1).dropped(World::new());
    assert_eq!(streak.sounds().last(), Some(&Cue::Clear { lines: 1, streak: 2, tier: Tier::of_streak(2) }));
    streak.frames(12);
    assert!(streak.painted("2 in a row").is_some(), "the counter outlasts the callout");

    let empties = |position: &Position, lines: Lines| {
        let is_left = |cell: Cell| !position.board.is_free(cell) && !lines.contains(cell);
        let filled = Cell::all(9, 9).filter(|&cell| !position.board.is_free(cell)).count();
        let sizes = || position.tray().iter().flatten().map(|piece| piece.cells().count());
        lines.count() == 1 && !Cell::all(9, 9).any(is_left) && sizes().all(|size| filled + size <= 9)
    };
    assert!(poised(empties).dropped(World::new()).painted("Board cleared!").is_some());
}

#[test]
fn the_score_counts_up_and_the_next_move_does_not_wait_for_it() {
    let mut window = clearing(3).dropped(World::new());
    let score = window.played().game().score().to_string();
    assert!(window.painted(&score).is_none() && window.shows(&format!("Score: {score}")));

    let moves = window.actions().len();
    let (slot, at, _) = placements(window.position()).next().unwrap();
    let (from, to) = window.drag_points(slot, at.row.into(), at.col.into());
    window.frame([button_event(from, true), Event::PointerMoved(to), button_event(to, false)]);
    assert_eq!(window.actions().len(), moves + 1);
    window.frames(12);
    assert!(window.painted(&window.played().game().score().to_string()).is_some());
}

#[test]
fn reduced_motion_turns_all_of_it_off() {
    let mut window = clearing(3).dropped(World::with_settings("reduced_motion = true"));
    assert!(shard_colours(&window).is_empty() && window.painted("Triple!").is_none());
    assert!(window.painted(&window.played().game().score().to_string()).is_some());
    window.assert_shows(&["Cleared "]);
    window.frame([]);
    assert!(window.next_frame() > Duration::from_millis(500));
}

#[test]
fn still_screens_ask_for_no_frames_and_a_still_match_for_one_a_second() {
    const UNTIL_MIDNIGHT: Duration = Duration::from_secs(9 * 3600);
    let next_frame = |window: &mut Window| {
        window.frames(12);
        window.next_frame()
    };
    let mut window = Window::open(World::with_history([sample_record(0, 9)]), None);
    assert!(next_frame(&mut window).abs_diff(UNTIL_MIDNIGHT) < Duration::from_secs(2));
    for page in ["New game", "Settings", "History", "Instructions"] {
        window.click(page);
        window.wait(1000);
        assert_eq!(next_frame(&mut window), Duration::MAX, "{page}");
        window.click("Back");
    }

    let mut window = clearing(2).dropped(World::new());
    window.wait(1250);
    assert_eq!(next_frame(&mut window).as_millis(), 751);
    window.keys(&[Key::P]);
    assert_eq!(next_frame(&mut window), Duration::MAX);
    window.click("Finish match");
    window.click("Finish now");
    assert_eq!(next_frame(&mut window), Duration::MAX);
}

#[test]
fn the_combo_is_shown_with_the_moves_that_are_left_to_keep_it() {
    let mut seen = Vec::new();
    for seed in 0..4 {
        let mut window = Window::playing(setup_of(Mode::Eight, seed));
        let mut moves = casual_moves(Rules::EIGHT, seed, 24);
        // The last may end the match.
        moves.pop();
        for made in moves {
            let Move::Place { slot, at } = made else { continue };
            let before = window.position().streak;
            window.drag(slot, at.row, at.col);
            let streak = window.position().streak;
            let said = match streak.moves_left {
                0 if before.length > 1 => format!("The combo ended at ×{}", before.length),
                0 => "No combo".into(),
                1 => format!("Combo ×{}: clear now to keep it", streak.length),
                moves => format!("Combo ×{}: {moves} moves to keep it", streak.length),
            };
            window.assert_shows(&[&said]);
            assert_eq!(window.shows("Clear a line now"), streak.moves_left == 1);
            seen.push(said);
        }
    }
    for state in ["No combo", "ended", "clear now", "2 moves", "×2: 3 moves"] {
        assert!(seen.iter().any(|said| said.contains(state)), "{state}: {seen:?}");
    }
}
