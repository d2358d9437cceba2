//! The fewest keys that steer a piece to a placement, found by trying the game's own moves.

use super::kicks::{self, Direction, Kick};
use super::placements::place_of;
use super::{Input, Placement, Spin, Stack, Tetromino};

/// The turns that a player has at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Turns {
    #[default]
    Quarters,
    QuartersAndHalf,
}

#[derive(Clone, Copy)]
enum Key {
    Tap(Input),
    /// Held until the piece stops.
    Held(Input),
}

use Input::{Anticlockwise, Clockwise, Down, Flip, Left, Right};
use Key::{Held, Tap};

/// What finesse counts. The last is only for a player who makes half turns.
const FINESSE_KEYS: [Key; 7] =
    [Tap(Left), Held(Left), Tap(Right), Held(Right), Tap(Clockwise), Tap(Anticlockwise), Tap(Flip)];
/// These reach every placement. Of equal routes, the one that turns first and drops last is found.
const STEERING_KEYS: [Key; 6] = [Tap(Clockwise), Tap(Anticlockwise), Tap(Left), Tap(Right), Held(Down), Tap(Down)];

/// A way to a placement.
pub(crate) struct Route {
    /// They end with the drop.
    pub inputs: Vec<Input>,
    /// The piece as it then lies, which for an I, an S or a Z may be either way up.
    pub piece: Tetromino,
    keys: u32,
}

/// `None` if the piece at `start` cannot get there with that spin.
pub(crate) fn route(stack: &Stack, start: Tetromino, wanted: Placement) -> Option<Route> {
    search(stack, start, &STEERING_KEYS, |placed| placed.is_same_as(wanted))
}

/// The fewest taps, held shifts and turns for a piece that rests at `placed`. `None` if it cannot be dropped there from the top.
///
/// A high stack may make the usual way longer. It may also open a shorter one, which nobody is expected to find.
pub(crate) fn fewest_keys(stack: &Stack, placed: Tetromino, turns: Turns) -> Option<u32> {
    let keys = &FINESSE_KEYS[..FINESSE_KEYS.len() - usize::from(turns == Turns::Quarters)];
    let count = |stack: &Stack, wanted: Tetromino| {
        Some(search(stack, stack.entering(placed.kind)?, keys, |placed| placed.piece.covers_the_same_as(wanted))?.keys)
    };
    let empty = stack.emptied();
    Some(count(&empty, empty.landing(placed))?.max(count(stack, placed)?))
}

/// A state of the piece, and the step that led to it.
struct Visit {
    piece: Tetromino,
    before: usize,
    input: Input,
    repeats: usize,
}

/// Breadth first.
fn search(stack: &Stack, start: Tetromino, keys: &[Key], is_wanted: impl Fn(Placement) -> bool) -> Option<Route> {
    let is_goal = |piece, kick: Option<Kick>| {
        let landed = stack.landing(piece);
        is_wanted(Placement { piece: landed, spin: Spin::judge(stack, landed, kick.filter(|_| landed == piece)) })
    };
    let mut visits = vec![Visit { piece: start, before: 0, input: Input::Drop, repeats: 0 }];
    if is_goal(start, None) {
        return Some(retraced(stack, &visits));
    }
    let mut seen = Default::default();
    let mut before = 0;
    while let Some(&Visit { piece, .. }) = visits.get(before) {
        for (visit, kick) in keys.iter().filter_map(|&key| press(stack, piece, key, before)) {
            if is_goal(visit.piece, kick) {
                visits.push(visit);
                return Some(retraced(stack, &visits));
            }
            let (word, bit) = place_of(&mut seen, visit.piece);
            if *word & bit == 0 {
                *word |= bit;
                visits.push(visit);
            }
        }
        before += 1;
    }
    None
}

fn press(stack: &Stack, piece: Tetromino, key: Key, before: usize) -> Option<(Visit, Option<Kick>)> {
    let (Tap(input) | Held(input)) = key;
    let turn = |direction| {
        kicks::turn(stack, piece, direction)
            .map(|(kick, piece)| (Visit { piece, before, input, repeats: 1 }, Some(kick)))
    };
    let (dx, dy) = match input {
        Left => (-1, 0),
        Right => (1, 0),
        Down => (0, -1),
        Clockwise => return turn(Direction::Clockwise),
        Anticlockwise => return turn(Direction::Anticlockwise),
        Flip => return turn(Direction::Half),
        Input::Drop | Input::Hold => return None,
    };
    let mut visit = Visit { piece: stack.shifted(piece, dx, dy)?, before, input, repeats: 1 };
    while let (Held(_), Some(further)) = (key, stack.shifted(visit.piece, dx, dy)) {
        visit = Visit { piece: further, repeats: visit.repeats + 1, ..visit };
    }
    Some((visit, None))
}

/// The route to the last of the visits.
fn retraced(stack: &Stack, visits: &[Visit]) -> Route {
    let mut at = visits.len() - 1;
    let mut route = Route { inputs: vec![Input::Drop], piece: stack.landing(visits[at].piece), keys: 0 };
    while at > 0 {
        route.inputs.extend(std::iter::repeat_n(visits[at].input, visits[at].repeats));
        route.keys += 1;
        at = visits[at].before;
    }
    route.inputs.reverse();
    route
}
