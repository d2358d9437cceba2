//! The screens, driven as a player would drive them: widgets are found by their accessible names.

mod access;
mod back;
mod bests;
mod celebration;
mod challenges;
mod contrast;
mod daily;
mod dragging;
mod duel_links;
mod duels;
mod exports;
mod falling;
mod fingers;
mod history;
mod languages;
mod layout;
mod levels;
mod matches;
mod menu;
mod moments;
mod monkey;
mod owners;
#[cfg(feature = "pictures")]
mod pictures;
mod rated;
mod replays;
mod reviews;
mod rivals;
mod saving;
mod settings;
mod slips;
mod standard;
mod system;
mod textures;
mod touch;
mod tour;
mod window;
mod world;

use std::rc::Rc;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use jiff::civil::date;

use self::window::Window;
use self::world::World;
use super::{Cue, Tier};
use crate::cell::Cell;
use crate::play::tests::{meta, sample_record, sample_setups, setup_of, setups_of_every_deal};
use crate::play::{Action, End, Match, MatchMeta, Mode, Origin, Record, Setup};
use crate::puzzle::{Move, Options};

const PHONE: Vec2 = vec2(360.0, 640.0);
/// Each slot of Standard has price buttons of its own.
const TABLET: Vec2 = vec2(600.0, 860.0);

fn standard(seed: u32) -> Setup {
    Setup::standard(Options::default(), seed)
}

/// A match of twelve seconds.
fn short() -> Setup {
    Setup::standard(Options { duration_seconds: 12, ..Options::default() }, 1)
}

/// Seed 3 deals `#/#/#`, `#/#` and `#`.
fn ten(seed: u32) -> Setup {
    setup_of(Mode::Ten, seed)
}

fn placed(slot: u8, row: i8, col: i8) -> Action {
    Action::Puzzle(Move::Place { slot, at: Cell { row, col } })
}

/// A `ten` match of so many first-fit moves, a second apart, so many days before the 25th.
fn ten_record(id: u64, player: &str, moves: usize, days_ago: i64) -> Record {
    const DAY_MS: i64 = 86_400_000;
    let mut played = Match::new(ten(id as u32));
    for slot in (0..3).cycle().take(moves) {
        let position = *played.game().puzzle().unwrap().position();
        let Cell { row, col } = position.board.places(position.piece(slot).unwrap()).next().unwrap();
        played.advance_to(played.elapsed_ms() + 1000);
        played.apply(placed(slot, row, col)).unwrap();
    }
    let started_at_ms = meta(id).started_at_ms - days_ago * DAY_MS;
    Record::of(MatchMeta { player: player.into(), started_at_ms, ..meta(id) }, &played)
}
