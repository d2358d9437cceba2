//! The values in frames, and the only module that uses bincode.
//!
//! bincode is positional, so the `Stored*` types are frozen: never add, remove or reorder a field, and add a variant
//! only at the end, for a new mode or occasion. A new layout is a new frame version, read beside this one.

use bincode::config::{self, Config};
use bincode::{BorrowDecode, Encode, borrow_decode_from_slice, encode_into_std_write};

use super::Unreadable;
use crate::cell::Cell;
use crate::play::numbering::{INPUTS, number_of};
use crate::play::{Action, MAX_ACTIONS, Timed};
use crate::puzzle::Move;

/// The start of a match or an opening. In a mode whose rules the player sets, those rules follow.
#[derive(Encode, BorrowDecode)]
pub(super) struct StoredHead<'a> {
    pub rules_version: u8,
    pub id: u64,
    pub started_at_ms: i64,
    pub player: &'a str,
    pub origin: u8,
    pub seed: u32,
    pub mode: u8,
}

/// Duration in seconds; points for a line and a cell; prices of a turn and a swap; sizes of tray and board; connected.
pub(super) type StoredOptions = (u32, [u16; 4], [u8; 2], bool);
/// Width, height, start level and goal.
pub(super) type StoredFalling = [u8; 4];

#[derive(Encode, BorrowDecode)]
pub(super) struct StoredResult {
    pub played_ms: u64,
    pub score: i64,
    pub lines: u32,
    pub pieces: u32,
    pub end: u8,
    pub assisted: bool,
}

#[derive(Encode, BorrowDecode)]
pub(super) enum StoredAction {
    Place { slot: u8, row: i8, col: i8 },
    Rotate(u8),
    Swap(u8),
    Undo,
    Redo,
    Hint,
    Falling(u8),
    RivalPlace { slot: u8, row: i8, col: i8 },
    RivalRotate(u8),
    RivalSwap(u8),
    Skip,
    RivalInput(u8),
}

/// Each action with the milliseconds since the one before it in the list.
pub(super) type StoredActions = Vec<(u64, StoredAction)>;

#[derive(Encode, BorrowDecode)]
pub(super) struct StoredStep {
    pub after: u32,
    pub elapsed_ms: u64,
    pub ended: bool,
    pub actions: StoredActions,
}

#[derive(Encode, BorrowDecode)]
pub(super) struct StoredRenaming<'a> {
    pub at_ms: i64,
    pub old: &'a str,
    pub new: &'a str,
}

#[derive(Encode, BorrowDecode)]
pub(super) struct StoredAssignment<'a> {
    pub number: u64,
    pub player: &'a str,
    pub ids: Vec<u64>,
}

#[derive(Encode, BorrowDecode)]
pub(super) struct StoredProfile<'a> {
    pub settings: &'a str,
    pub picture: &'a [u8],
}

/// Without a limit, a corrupt length asks for terabytes. The limit counts decoded bytes, 16 an action.
fn bincode_config() -> impl Config {
    config::standard().with_limit::<{ 32 << 20 }>()
}

pub(super) fn encoded(value: impl Encode) -> Vec<u8> {
    let mut bytes = Vec::new();
    put(&mut bytes, value);
    bytes
}

/// Encodes one value onto the end of `bytes`.
pub(super) fn put(bytes: &mut Vec<u8>, value: impl Encode) {
    encode_into_std_write(value, bytes, bincode_config()).expect("plain data always encodes into memory");
}

/// Decodes one value from the front of `bytes`.
#[inline(always)]
pub(super) fn take<'a, T: BorrowDecode<'a, ()>>(bytes: &mut &'a [u8]) -> Result<T, Unreadable> {
    let (value, length) = borrow_decode_from_slice(bytes, bincode_config()).map_err(|_| Unreadable::Malformed)?;
    *bytes = &bytes[length..];
    Ok(value)
}

pub(super) fn numbered<T: Copy>(table: &[T], number: u8) -> Result<T, Unreadable> {
    table.get(usize::from(number)).copied().ok_or(Unreadable::Malformed)
}

pub(super) fn stored_actions(actions: &[Timed]) -> StoredActions {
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
            Action::Skip => StoredAction::Skip,
            Action::Falling(input) => StoredAction::Falling(number_of(&INPUTS, input)),
            Action::RivalInput(input) => StoredAction::RivalInput(number_of(&INPUTS, input)),
            Action::Rival(Move::Place { slot, at }) => StoredAction::RivalPlace { slot, row: at.row, col: at.col },
            Action::Rival(Move::Rotate(slot)) => StoredAction::RivalRotate(slot),
            Action::Rival(Move::Swap(slot)) => StoredAction::RivalSwap(slot),
        };
        stored.push((timed.at_ms - last_ms, action));
        last_ms = timed.at_ms;
    }
    stored
}

pub(super) fn read_actions(stored: StoredActions) -> Result<Vec<Timed>, Unreadable> {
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
            StoredAction::Skip => Action::Skip,
            StoredAction::Falling(input) => Action::Falling(numbered(&INPUTS, input)?),
            StoredAction::RivalInput(input) => Action::RivalInput(numbered(&INPUTS, input)?),
            StoredAction::RivalPlace { slot, row, col } => Action::Rival(Move::Place { slot, at: Cell::new(row, col) }),
            StoredAction::RivalRotate(slot) => Action::Rival(Move::Rotate(slot)),
            StoredAction::RivalSwap(slot) => Action::Rival(Move::Swap(slot)),
        };
        actions.push(Timed { at_ms, action });
    }
    Ok(actions)
}
