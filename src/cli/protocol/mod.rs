//! The commands and replies of headless play.

mod load;
mod reply;

use self::load::load;
pub(super) use self::reply::reply;
use crate::cell::Cell;
use crate::coach::falling::{Search, first_within_reach};
use crate::falling::{self, Input};
use crate::play::{Action, Game, Match, Refusal};
use crate::puzzle::Move;
use crate::work::Work;
use crate::{coach, text, words};

/// What a command adds to its reply: the commands of a hint, or the cause of a refusal.
pub(super) type Answer = Result<Option<Vec<String>>, String>;

const PUZZLE_USAGE: [&str; 9] =
    ["place SLOT ROW COL", "rotate SLOT", "swap SLOT", "undo", "redo", "hint", "wait MS", "finish", "load JSON"];
const RUSH_USAGE: [&str; 5] = ["place SLOT ROW COL", "rotate SLOT", "skip", "wait MS", "finish"];
const FALLING_USAGE: [&str; 12] =
    ["left", "right", "down", "drop", "cw", "ccw", "flip", "hold", "hint", "wait MS", "finish", "load JSON"];

const INPUTS: [(&str, Input); 8] = [
    ("left", Input::Left),
    ("right", Input::Right),
    ("down", Input::Down),
    ("drop", Input::Drop),
    ("cw", Input::Clockwise),
    ("ccw", Input::Anticlockwise),
    ("flip", Input::Flip),
    ("hold", Input::Hold),
];

/// Carries out one line, or says why not and changes nothing.
pub(super) fn execute(current: &mut Match, line: &str) -> Answer {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let verb = verb.to_ascii_lowercase();
    let usages: &[&str] = match current.game() {
        Game::Puzzle(_) | Game::Duel(_) => &PUZZLE_USAGE,
        Game::Rush(_) => &RUSH_USAGE,
        Game::Falling(_) | Game::Versus(_) => &FALLING_USAGE,
    };
    let Some(usage) = usages.iter().find(|usage| usage.split(' ').next() == Some(&verb)) else {
        return Err(format!("unknown command {:?}; this mode has: {}", text::excerpt(&verb), usages.join(", ")));
    };
    if current.end().is_some() {
        return Err(refused(Refusal::Ended));
    }
    if verb == "load" {
        return load(current, rest).map(|()| None).map_err(|why| format!("cannot load: {why}"));
    }
    let number = |word: &str| {
        word.parse::<i128>().map_err(|_| format!("{:?} is not a whole number; use: {usage}", text::excerpt(word)))
    };
    let numbers = rest.split_whitespace().map(number).collect::<Result<Vec<_>, _>>()?;
    // Numbers too large for a move stand for the largest one, which the rules then refuse for the right reason.
    let slot = |number: i128| u8::try_from(number).unwrap_or(u8::MAX);
    let coordinate = |number: i128| i8::try_from(number).unwrap_or(i8::MAX);
    let action = match (verb.as_str(), &numbers[..]) {
        ("place", &[index, row, col]) => {
            Action::Puzzle(Move::Place { slot: slot(index), at: Cell::new(coordinate(row), coordinate(col)) })
        }
        ("rotate", &[index]) => Action::Puzzle(Move::Rotate(slot(index))),
        ("swap", &[index]) => Action::Puzzle(Move::Swap(slot(index))),
        ("undo", []) => Action::Undo,
        ("redo", []) => Action::Redo,
        ("skip", []) => Action::Skip,
        (verb, []) if let Some(&(_, input)) = INPUTS.iter().find(|(name, _)| *name == verb) => Action::Falling(input),
        ("hint", []) => return hint(current).map(Some),
        ("wait", &[..0]) => return Err("time cannot go backwards".into()),
        ("wait", &[ms]) => {
            let until_ms = current.elapsed_ms().saturating_add(u64::try_from(ms).unwrap_or(u64::MAX));
            coach::advance_with_rival(current, until_ms);
            return Ok(None);
        }
        ("finish", []) => {
            current.finish();
            return Ok(None);
        }
        _ => return Err(format!("wrong number of arguments; use: {usage}")),
    };
    current.apply(action).map(|_| None).map_err(refused)
}

fn hint(current: &mut Match) -> Result<Vec<String>, String> {
    let commands = match current.game().falling() {
        Some(game) => falling_hint(game)?,
        None => puzzle_hint(current)?,
    };
    current.apply(Action::Hint).map_err(refused)?;
    Ok(commands)
}

fn falling_hint(game: &falling::Game) -> Result<Vec<String>, String> {
    let (_, inputs) =
        first_within_reach(game, &Search::for_a_hint(game.position()).finish()).ok_or("there is no move")?;
    let name = |input| INPUTS.iter().find(|(_, named)| *named == input).map(|&(name, _)| name.to_owned());
    Ok(inputs.into_iter().filter_map(name).collect())
}

fn puzzle_hint(current: &Match) -> Result<Vec<String>, String> {
    let hint = match current.game().puzzle() {
        _ if let Some(duel) = current.game().duel() => {
            coach::DuelSearch::new(duel.position()).finish().ok_or("there is no move")?
        }
        Some(game) if game.level().is_some() => {
            coach::LevelHint::new(game).finish().ok_or("no solution was found from here")?
        }
        game => game.and_then(|game| coach::hint(game.position())).ok_or("there is no move")?,
    };
    Ok(hint.moves().iter().map(Move::to_string).collect())
}

fn refused(refusal: Refusal) -> String {
    words::clause(&words::refusal(refusal))
}
