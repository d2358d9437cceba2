//! The payloads of frames, and the only module that uses bincode.
//!
//! bincode is positional, so the `Stored*` types are frozen: never add, remove or reorder a field or a variant.
//! A new layout is a new frame version, read beside this one.

use bincode::config::{self, Config};
use bincode::{BorrowDecode, Encode, borrow_decode_from_slice, encode_into_std_write};
use rustc_hash::FxHashSet;
use std::sync::Arc;

use super::frame::Frame;
use crate::falling::{self, Goal, Input};
use crate::play::{Action, End, Family, MAX_ACTIONS, Mode, Origin, Record, Setup, Summary, Ticket, Timed};
use crate::puzzle::{Move, Options};

const VERSION: u8 = 1;
const MATCH: u8 = 1;
const REMOVAL: u8 = 2;
const OPENING: u8 = 3;
const STEP: u8 = 4;

/// A value's number in a file is its place in one of these.
const ORIGINS: [Origin; 3] = [Origin::Window, Origin::Headless, Origin::Practice];
const ENDS: [End; 6] = [End::Time, End::Stuck, End::TopOut, End::Goal, End::Limit, End::Finished];
const INPUTS: [Input; 7] =
    [Input::Left, Input::Right, Input::Down, Input::Drop, Input::Clockwise, Input::Anticlockwise, Input::Hold];

/// Without a limit, a corrupt length asks for terabytes. It counts decoded bytes, 16 an action.
fn bincode_config() -> impl Config {
    config::standard().with_limit::<{ 32 << 20 }>()
}

#[derive(Encode, BorrowDecode)]
struct StoredHead<'a> {
    rules_version: u8,
    id: u64,
    started_at_ms: i64,
    player: &'a str,
    origin: u8,
    seed: u32,
    rules: StoredRules,
}

#[derive(Encode, BorrowDecode)]
enum StoredRules {
    Standard { seconds: u32, line: u16, cell: u16, rotate: u16, swap: u16, tray: u8, board: u8, connected: bool },
    Ten,
    Boxes,
    Daily,
    Falling { width: u8, height: u8, start_level: u8, goal: u8 },
}

#[derive(Encode, BorrowDecode)]
struct StoredResult {
    played_ms: u64,
    score: i64,
    lines: u32,
    pieces: u32,
    end: u8,
    assisted: bool,
}

#[derive(Encode, BorrowDecode)]
enum StoredAction {
    Place { slot: u8, row: i8, col: i8 },
    Rotate(u8),
    Swap(u8),
    Undo,
    Redo,
    Hint,
    Falling(u8),
}

/// Each action with the milliseconds since the one before it in the list.
type StoredActions = Vec<(u64, StoredAction)>;

/// What an unfinished match did since it was last saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Step {
    /// How many earlier actions these follow. Stating it makes a step that is written twice harmless.
    pub after: usize,
    pub actions: Vec<Timed>,
    pub elapsed_ms: u64,
    pub ended: bool,
}

/// What a frame holds.
pub(super) enum Item<'a> {
    /// A finished match. Its actions are decoded only on request.
    Match(Summary, Body<'a>),
    /// The id of a match to leave out of the lists.
    Removal(u64),
    /// The start of an unfinished match.
    Opening(Ticket, Setup),
    Step(Step),
}

/// Why an intact frame was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    /// Its kind, version or rules version is unknown here.
    Newer,
    /// Its payload is not what its kind and version promise.
    Malformed,
}

/// The undecoded rest of a finished match.
pub(super) struct Body<'a>(&'a [u8]);

impl Body<'_> {
    pub(super) fn into_record(mut self, summary: Summary) -> Result<Record, Unreadable> {
        let (final_board, actions) = take(&mut self.0)?;
        Ok(Record { summary, final_board, actions: read_actions(actions)? })
    }
}

/// Decodes frames. Each player's name is kept once, however many matches bear it.
#[derive(Default)]
pub(super) struct Decoder {
    names: FxHashSet<Arc<str>>,
}

impl Decoder {
    pub(super) fn decode<'a>(&mut self, frame: Frame<'a>) -> Result<Item<'a>, Unreadable> {
        let mut bytes = frame.payload;
        Ok(match (frame.kind, frame.version) {
            (MATCH, VERSION) => {
                let (ticket, setup) = self.read_head(&mut bytes)?;
                let StoredResult { played_ms, score, lines, pieces, end, assisted } = take(&mut bytes)?;
                let end = numbered(&ENDS, end)?;
                Item::Match(Summary { ticket, setup, played_ms, score, lines, pieces, end, assisted }, Body(bytes))
            }
            (REMOVAL, VERSION) => Item::Removal(take(&mut bytes)?),
            (OPENING, VERSION) => self.read_head(&mut bytes).map(|(ticket, setup)| Item::Opening(ticket, setup))?,
            (STEP, VERSION) => {
                let (after, elapsed_ms, ended, actions): (u32, _, _, _) = take(&mut bytes)?;
                Item::Step(Step { after: after as usize, elapsed_ms, ended, actions: read_actions(actions)? })
            }
            _ => return Err(Unreadable::Newer),
        })
    }

    // Inlining this and `take` saves copying each summary from one `Result` to the next.
    #[inline(always)]
    fn read_head(&mut self, bytes: &mut &[u8]) -> Result<(Ticket, Setup), Unreadable> {
        if bytes.first().is_some_and(|&version| !Setup::knows_version(version)) {
            return Err(Unreadable::Newer);
        }
        let StoredHead { id, started_at_ms, player, origin, seed, rules, rules_version } = take(bytes)?;
        let puzzle = |mode| Setup::of_mode(mode, Options::default(), falling::Rules::default(), seed, seed);
        let setup = match rules {
            StoredRules::Standard { seconds, line, cell, rotate, swap, tray, board, connected } => Setup::standard(
                Options {
                    duration_seconds: seconds,
                    line_points: line,
                    cell_points: cell,
                    rotate_cost: rotate,
                    swap_cost: swap,
                    tray_size: tray,
                    board_size: board,
                    connected,
                },
                seed,
            ),
            StoredRules::Ten => puzzle(Mode::Ten),
            StoredRules::Boxes => puzzle(Mode::Boxes),
            StoredRules::Daily => Setup::daily(seed),
            StoredRules::Falling { width, height, start_level, goal } => {
                let goal = numbered(&Goal::ALL, goal)?;
                Setup::falling(falling::Rules { width, height, start_level, goal }, seed)
            }
        };
        let setup = Setup { version: rules_version, ..setup };
        if !setup.is_valid() {
            return Err(Unreadable::Malformed);
        }
        let origin = numbered(&ORIGINS, origin)?;
        Ok((Ticket { id, player: self.shared_name(player), started_at_ms, origin }, setup))
    }

    fn shared_name(&mut self, player: &str) -> Arc<str> {
        self.names.get(player).cloned().unwrap_or_else(|| {
            let name = Arc::<str>::from(player);
            self.names.insert(name.clone());
            name
        })
    }
}

pub(crate) fn match_frame(record: &Record) -> Vec<u8> {
    let Summary { ref ticket, setup, played_ms, score, lines, pieces, end, assisted } = record.summary;
    let result = StoredResult { played_ms, score, lines, pieces, end: number_of(&ENDS, end), assisted };
    framed(MATCH, (stored_head(ticket, setup), result, &record.final_board, stored_actions(&record.actions)))
}

pub(super) fn removal_frame(id: u64) -> Vec<u8> {
    framed(REMOVAL, id)
}

pub(super) fn opening_frame(ticket: &Ticket, setup: Setup) -> Vec<u8> {
    framed(OPENING, stored_head(ticket, setup))
}

pub(super) fn step_frame(step: &Step) -> Vec<u8> {
    framed(STEP, (step.after as u32, step.elapsed_ms, step.ended, stored_actions(&step.actions)))
}

fn framed(kind: u8, value: impl Encode) -> Vec<u8> {
    let mut payload = Vec::new();
    encode_into_std_write(value, &mut payload, bincode_config()).expect("plain data always encodes into memory");
    Frame { kind, version: VERSION, payload: &payload }.to_bytes()
}

/// Decodes one value from the front of `bytes`.
#[inline(always)]
fn take<'a, T: BorrowDecode<'a, ()>>(bytes: &mut &'a [u8]) -> Result<T, Unreadable> {
    let (value, length) = borrow_decode_from_slice(bytes, bincode_config()).map_err(|_| Unreadable::Malformed)?;
    *bytes = &bytes[length..];
    Ok(value)
}

fn numbered<T: Copy>(table: &[T], number: u8) -> Result<T, Unreadable> {
    table.get(usize::from(number)).copied().ok_or(Unreadable::Malformed)
}

fn number_of<T: PartialEq>(table: &[T], value: T) -> u8 {
    table.iter().position(|entry| *entry == value).expect("the table lists every value") as u8
}

fn stored_head(ticket: &Ticket, setup: Setup) -> StoredHead<'_> {
    let rules = match setup.rules {
        _ if setup.mode == crate::play::Mode::Daily => StoredRules::Daily,
        Family::Puzzle(_) if let Some(options) = setup.options() => StoredRules::Standard {
            seconds: options.duration_seconds,
            line: options.line_points,
            cell: options.cell_points,
            rotate: options.rotate_cost,
            swap: options.swap_cost,
            tray: options.tray_size,
            board: options.board_size,
            connected: options.connected,
        },
        Family::Puzzle(_) if setup.mode == Mode::Ten => StoredRules::Ten,
        Family::Puzzle(_) => StoredRules::Boxes,
        Family::Falling(falling::Rules { width, height, start_level, goal }) => {
            StoredRules::Falling { width, height, start_level, goal: number_of(&Goal::ALL, goal) }
        }
    };
    let Ticket { id, started_at_ms, ref player, origin } = *ticket;
    let origin = number_of(&ORIGINS, origin);
    StoredHead { rules_version: setup.version, id, started_at_ms, player, origin, seed: setup.seed, rules }
}

fn stored_actions(actions: &[Timed]) -> StoredActions {
    let mut last_ms = 0;
    let store = |timed: &Timed| {
        let action = match timed.action {
            Action::Puzzle(Move::Place { slot, at: crate::cell::Cell { row, col } }) => {
                StoredAction::Place { slot, row, col }
            }
            Action::Puzzle(Move::Rotate(slot)) => StoredAction::Rotate(slot),
            Action::Puzzle(Move::Swap(slot)) => StoredAction::Swap(slot),
            Action::Undo => StoredAction::Undo,
            Action::Redo => StoredAction::Redo,
            Action::Hint => StoredAction::Hint,
            Action::Falling(input) => StoredAction::Falling(number_of(&INPUTS, input)),
        };
        (timed.at_ms - std::mem::replace(&mut last_ms, timed.at_ms), action)
    };
    actions.iter().map(store).collect()
}

fn read_actions(stored: StoredActions) -> Result<Vec<Timed>, Unreadable> {
    if stored.len() > MAX_ACTIONS {
        return Err(Unreadable::Malformed);
    }
    let mut at_ms = 0u64;
    let read = |(wait_ms, action)| {
        at_ms = at_ms.checked_add(wait_ms).ok_or(Unreadable::Malformed)?;
        let action = match action {
            StoredAction::Place { slot, row, col } => {
                Action::Puzzle(Move::Place { slot, at: crate::cell::Cell { row, col } })
            }
            StoredAction::Rotate(slot) => Action::Puzzle(Move::Rotate(slot)),
            StoredAction::Swap(slot) => Action::Puzzle(Move::Swap(slot)),
            StoredAction::Undo => Action::Undo,
            StoredAction::Redo => Action::Redo,
            StoredAction::Hint => Action::Hint,
            StoredAction::Falling(input) => Action::Falling(numbered(&INPUTS, input)?),
        };
        Ok(Timed { at_ms, action })
    };
    stored.into_iter().map(read).collect()
}
