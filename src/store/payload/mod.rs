//! What is inside frames, and the only module that uses bincode.
//!
//! bincode is positional, so the `Stored*` types are frozen: never add, remove or reorder a field or a variant.
//! A new layout is a new frame version, read beside this one.

use std::sync::Arc;

use bincode::config::{self, Config};
use bincode::{BorrowDecode, Encode, borrow_decode_from_slice, encode_into_std_write};
use rustc_hash::{FxHashMap, FxHashSet};

use super::frame::{self, Frame};
use super::history::Renaming;
use crate::cell::Cell;
use crate::falling::{self, Goal, Input};
use crate::levels::{self, LevelId};
use crate::play::{Action, End, Family, MAX_ACTIONS, Mode, Origin, Record, Setup, Source, Summary, Ticket, Timed};
use crate::puzzle::{Move, Options};

const VERSION: u8 = 1;
/// The same layout, for a match or an opening of a mode that the first release lacks. That release takes an unknown
/// mode in a frame of [`VERSION`] for damage; in a frame of this version, an unknown mode is a newer one.
const LATER_MODE_VERSION: u8 = 2;
/// The same layout again, for a match or a step that holds a half turn. Earlier releases take that input for damage.
const FLIP_VERSION: u8 = 3;
const FIRST_MODES: [Mode; 5] = [Mode::Standard, Mode::Ten, Mode::Boxes, Mode::Daily, Mode::Falling];

const MATCH: u8 = 1;
const REMOVAL: u8 = 2;
const OPENING: u8 = 3;
const STEP: u8 = 4;
const RENAMING: u8 = 5;
const CHALLENGE: u8 = 6;

/// A value's number in a file is its place in one of these.
const ORIGINS: [Origin; 3] = [Origin::Window, Origin::Headless, Origin::Practice];
const ENDS: [End; 6] = [End::Time, End::Stuck, End::TopOut, End::Goal, End::Limit, End::Finished];
const INPUTS: [Input; 8] = [
    Input::Left,
    Input::Right,
    Input::Down,
    Input::Drop,
    Input::Clockwise,
    Input::Anticlockwise,
    Input::Hold,
    Input::Flip,
];

/// Without a limit, a corrupt length asks for terabytes. It counts decoded bytes, 16 an action.
fn bincode_config() -> impl Config {
    config::standard().with_limit::<{ 32 << 20 }>()
}

/// A mode whose rules the player sets has them next.
#[derive(Encode, BorrowDecode)]
struct StoredHead<'a> {
    rules_version: u8,
    id: u64,
    started_at_ms: i64,
    player: &'a str,
    origin: u8,
    seed: u32,
    mode: u8,
}

#[derive(Encode, BorrowDecode)]
struct StoredOptions {
    duration_seconds: u32,
    line_points: u16,
    cell_points: u16,
    rotate_cost: u16,
    swap_cost: u16,
    tray_size: u8,
    board_size: u8,
    connected: bool,
}

#[derive(Encode, BorrowDecode)]
struct StoredFalling {
    width: u8,
    height: u8,
    start_level: u8,
    goal: u8,
}

/// The level itself, so that its match replays whatever becomes of the generator and the journey's files.
#[derive(Encode, BorrowDecode)]
struct StoredLevel<'a> {
    late: bool,
    text: &'a str,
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

#[derive(Encode, BorrowDecode)]
struct StoredStep {
    after: u32,
    elapsed_ms: u64,
    ended: bool,
    actions: StoredActions,
}

#[derive(Encode, BorrowDecode)]
struct StoredRenaming<'a> {
    at_ms: i64,
    old: &'a str,
    new: &'a str,
}

/// What an unfinished match did since it was last saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stretch {
    /// How many earlier actions these follow. Stating it makes a frame that is written twice harmless.
    pub after: usize,
    pub actions: Vec<Timed>,
    pub elapsed_ms: u64,
    pub ended: bool,
}

/// What a frame holds.
pub(super) enum Item<'a> {
    /// A finished match. Its actions are decoded only on request.
    Match(Summary, Body<'a>),
    /// A match to leave out of the lists. The checksum of its frame tells it from another with its id.
    Removal {
        id: u64,
        checksum: Option<u32>,
    },
    Renaming(Renaming),
    /// The start of an unfinished match.
    Opening(Ticket, Setup),
    Stretch(Stretch),
    /// The bytes of the challenge that an unfinished match answers.
    Challenge(&'a [u8]),
}

/// Why an intact frame was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    /// Its kind, version, mode or rules version is unknown here.
    Newer,
    /// Its payload is not what its kind and version promise.
    Malformed,
}

/// The undecoded rest of a finished match.
pub(super) struct Body<'a>(&'a [u8]);

impl Body<'_> {
    pub(super) fn into_record(mut self, summary: Summary) -> Result<Record, Unreadable> {
        let final_board = take(&mut self.0)?;
        let actions = read_actions(take(&mut self.0)?)?;
        Ok(Record { summary, final_board, actions })
    }
}

/// Decodes frames. Each player's name is kept once, and each level read once, however many matches bear it.
#[derive(Default)]
pub(super) struct Decoder {
    names: FxHashSet<Arc<str>>,
    levels: FxHashMap<String, Family>,
}

impl Decoder {
    #[inline(always)]
    pub(super) fn decode<'a>(&mut self, frame: Frame<'a>) -> Result<Item<'a>, Unreadable> {
        let mut bytes = frame.payload();
        match (frame.kind(), frame.version()) {
            (MATCH, VERSION | LATER_MODE_VERSION | FLIP_VERSION) => {
                let (ticket, setup) = self.read_head(&mut bytes, frame.version())?;
                let StoredResult { played_ms, score, lines, pieces, end, assisted } = take(&mut bytes)?;
                let end = numbered(&ENDS, end)?;
                Ok(Item::Match(Summary { ticket, setup, played_ms, score, lines, pieces, end, assisted }, Body(bytes)))
            }
            (REMOVAL, VERSION) => {
                let id = take(&mut bytes)?;
                let checksum = if bytes.is_empty() { None } else { Some(take(&mut bytes)?) };
                Ok(Item::Removal { id, checksum })
            }
            (OPENING, VERSION | LATER_MODE_VERSION) => {
                let (ticket, setup) = self.read_head(&mut bytes, frame.version())?;
                Ok(Item::Opening(ticket, setup))
            }
            (STEP, VERSION | FLIP_VERSION) => {
                let StoredStep { after, elapsed_ms, ended, actions } = take(&mut bytes)?;
                Ok(Item::Stretch(Stretch { after: after as usize, elapsed_ms, ended, actions: read_actions(actions)? }))
            }
            (RENAMING, VERSION) => {
                let StoredRenaming { at_ms, old, new } = take(&mut bytes)?;
                Ok(Item::Renaming(Renaming { at_ms, old: self.shared_name(old), new: self.shared_name(new) }))
            }
            (CHALLENGE, VERSION) => Ok(Item::Challenge(bytes)),
            _ => Err(Unreadable::Newer),
        }
    }

    // Inlining this and `take` saves copying each summary from one `Result` to the next.
    #[inline(always)]
    fn read_head(&mut self, bytes: &mut &[u8], frame_version: u8) -> Result<(Ticket, Setup), Unreadable> {
        if bytes.first().is_some_and(|&version| !Setup::knows_version(version)) {
            return Err(Unreadable::Newer);
        }
        let StoredHead { rules_version, id, started_at_ms, player, origin, seed, mode } = take(bytes)?;
        let Some(mode) = Mode::from_tag(mode) else {
            return Err(if frame_version == VERSION { Unreadable::Malformed } else { Unreadable::Newer });
        };
        let mut late = false;
        let rules = match mode.source() {
            Source::Level => {
                let stored: StoredLevel<'_> = take(bytes)?;
                // A later journey may be longer.
                LevelId::from_seed(seed).ok_or(Unreadable::Newer)?;
                late = stored.late;
                self.level_rules(stored.text)?
            }
            Source::Fixed(rules) => Family::Puzzle(rules),
            Source::Date => Setup::daily(seed).rules,
            Source::StandardOptions => Family::Puzzle(read_options(take(bytes)?).rules()),
            Source::FallingOptions => {
                let StoredFalling { width, height, start_level, goal } = take(bytes)?;
                Family::Falling(falling::Rules { width, height, start_level, goal: numbered(&Goal::ALL, goal)? })
            }
        };
        let setup = Setup { version: rules_version, mode, rules, seed, late };
        if !setup.is_valid() {
            return Err(Unreadable::Malformed);
        }
        let origin = numbered(&ORIGINS, origin)?;
        Ok((Ticket { id, player: self.shared_name(player), started_at_ms, origin }, setup))
    }

    fn level_rules(&mut self, text: &str) -> Result<Family, Unreadable> {
        if let Some(&rules) = self.levels.get(text) {
            return Ok(rules);
        }
        let rules = Family::Puzzle(levels::parse(text).ok_or(Unreadable::Malformed)?.into_rules());
        self.levels.insert(text.into(), rules);
        Ok(rules)
    }

    fn shared_name(&mut self, player: &str) -> Arc<str> {
        if let Some(name) = self.names.get(player) {
            return name.clone();
        }
        let name = Arc::<str>::from(player);
        self.names.insert(name.clone());
        name
    }
}

pub(super) fn match_frame(record: &Record) -> Vec<u8> {
    let Summary { ref ticket, setup, played_ms, score, lines, pieces, end, assisted } = record.summary;
    let mut payload = head(ticket, setup);
    put(&mut payload, StoredResult { played_ms, score, lines, pieces, end: number_of(&ENDS, end), assisted });
    put(&mut payload, &record.final_board);
    put(&mut payload, stored_actions(&record.actions));
    frame::framed(MATCH, version_for(setup.mode).max(version_for_actions(&record.actions)), &payload)
}

/// The first release reads the id and ignores what follows it.
pub(super) fn removal_frame(id: u64, checksum: u32) -> Vec<u8> {
    frame_of(REMOVAL, (id, checksum))
}

pub(super) fn renaming_frame(renaming: &Renaming) -> Vec<u8> {
    frame_of(RENAMING, StoredRenaming { at_ms: renaming.at_ms, old: &renaming.old, new: &renaming.new })
}

pub(super) fn opening_frame(ticket: &Ticket, setup: Setup) -> Vec<u8> {
    frame::framed(OPENING, version_for(setup.mode), &head(ticket, setup))
}

pub(super) fn challenge_frame(challenge: &[u8]) -> Vec<u8> {
    frame::framed(CHALLENGE, VERSION, challenge)
}

pub(super) fn step_frame(stretch: &Stretch) -> Vec<u8> {
    let Stretch { after, ref actions, elapsed_ms, ended } = *stretch;
    let mut payload = Vec::new();
    put(&mut payload, StoredStep { after: after as u32, elapsed_ms, ended, actions: stored_actions(actions) });
    frame::framed(STEP, version_for_actions(actions), &payload)
}

/// The oldest frame version that can hold these actions.
fn version_for_actions(actions: &[Timed]) -> u8 {
    if actions.iter().any(|timed| timed.action == Action::Falling(Input::Flip)) { FLIP_VERSION } else { VERSION }
}

/// The oldest frame version that can hold a match of this mode.
fn version_for(mode: Mode) -> u8 {
    if FIRST_MODES.contains(&mode) { VERSION } else { LATER_MODE_VERSION }
}

fn frame_of(kind: u8, value: impl Encode) -> Vec<u8> {
    let mut payload = Vec::new();
    put(&mut payload, value);
    frame::framed(kind, VERSION, &payload)
}

/// Encodes one value onto the end of `bytes`.
fn put(bytes: &mut Vec<u8>, value: impl Encode) {
    encode_into_std_write(value, bytes, bincode_config()).expect("plain data always encodes into memory");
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

fn head(ticket: &Ticket, setup: Setup) -> Vec<u8> {
    let head = StoredHead {
        rules_version: setup.version,
        id: ticket.id,
        started_at_ms: ticket.started_at_ms,
        player: &ticket.player,
        origin: number_of(&ORIGINS, ticket.origin),
        seed: setup.seed,
        mode: setup.mode.tag(),
    };
    let mut bytes = Vec::new();
    put(&mut bytes, head);
    if let (Source::StandardOptions, Some(options)) = (setup.mode.source(), setup.options()) {
        put(&mut bytes, stored_options(options));
    }
    if let Family::Falling(falling::Rules { width, height, start_level, goal }) = setup.rules {
        put(&mut bytes, StoredFalling { width, height, start_level, goal: number_of(&Goal::ALL, goal) });
    }
    if let Some(level) = setup.rules.level() {
        put(&mut bytes, StoredLevel { late: setup.late, text: &level.to_string() });
    }
    bytes
}

fn stored_options(options: Options) -> StoredOptions {
    StoredOptions {
        duration_seconds: options.duration_seconds,
        line_points: options.line_points,
        cell_points: options.cell_points,
        rotate_cost: options.rotate_cost,
        swap_cost: options.swap_cost,
        tray_size: options.tray_size,
        board_size: options.board_size,
        connected: options.connected,
    }
}

fn read_options(stored: StoredOptions) -> Options {
    Options {
        duration_seconds: stored.duration_seconds,
        line_points: stored.line_points,
        cell_points: stored.cell_points,
        rotate_cost: stored.rotate_cost,
        swap_cost: stored.swap_cost,
        tray_size: stored.tray_size,
        board_size: stored.board_size,
        connected: stored.connected,
    }
}

fn stored_actions(actions: &[Timed]) -> StoredActions {
    let mut stored = Vec::with_capacity(actions.len());
    let mut last_ms = 0;
    for timed in actions {
        let action = match timed.action {
            Action::Puzzle(Move::Place { slot, at }) => StoredAction::Place { slot, row: at.row, col: at.col },
            Action::Puzzle(Move::Rotate(slot)) => StoredAction::Rotate(slot),
            Action::Puzzle(Move::Swap(slot)) => StoredAction::Swap(slot),
            Action::Undo => StoredAction::Undo,
            Action::Redo => StoredAction::Redo,
            Action::Hint => StoredAction::Hint,
            Action::Falling(input) => StoredAction::Falling(number_of(&INPUTS, input)),
        };
        stored.push((timed.at_ms - last_ms, action));
        last_ms = timed.at_ms;
    }
    stored
}

fn read_actions(stored: StoredActions) -> Result<Vec<Timed>, Unreadable> {
    if stored.len() > MAX_ACTIONS {
        return Err(Unreadable::Malformed);
    }
    let mut actions = Vec::with_capacity(stored.len());
    let mut at_ms = 0u64;
    for (wait_ms, action) in stored {
        at_ms = at_ms.checked_add(wait_ms).ok_or(Unreadable::Malformed)?;
        let action = match action {
            StoredAction::Place { slot, row, col } => Action::Puzzle(Move::Place { slot, at: Cell::new(row, col) }),
            StoredAction::Rotate(slot) => Action::Puzzle(Move::Rotate(slot)),
            StoredAction::Swap(slot) => Action::Puzzle(Move::Swap(slot)),
            StoredAction::Undo => Action::Undo,
            StoredAction::Redo => Action::Redo,
            StoredAction::Hint => Action::Hint,
            StoredAction::Falling(input) => Action::Falling(numbered(&INPUTS, input)?),
        };
        actions.push(Timed { at_ms, action });
    }
    Ok(actions)
}
