//! A challenge, or a duel's link, as bytes. The layouts are released, so the numbers here never change.

use super::ChallengeError;
use crate::bits::{BitReader, BitWriter};
use crate::cell::Cell;
use crate::play::code::CodeError;
use crate::play::numbering::{ENDS, INPUTS, number_of};
use crate::play::{Action, GameRules, MatchMeta, Mode, Origin, Setup, Summary, Timed, code};
use crate::puzzle::{Level, Move};
use crate::text;

/// The first byte says which layout follows.
const CHALLENGE: u8 = 1;
pub(super) const DUEL_LINK: u8 = 2;
const MAX_NAME_CHARS: usize = 40;
/// The order of the exponential Golomb code for a count, a score or a length of time.
const FIGURE_ORDER: u32 = 7;
const SLOT_ORDER: u32 = 1;
const END_BITS: u32 = 4;
const INPUT_BITS: u32 = 3;
const WAIT_ORDER_BITS: u32 = 4;
/// How far the corner of a piece's grid can hang over the top or the left of the board.
const OVERHANG: i8 = 4;

/// The kinds of action in a puzzle. The lowest numbers take the fewest bits.
const PLACE: u64 = 0;
const ROTATE: u64 = 1;
const SWAP: u64 = 2;
const UNDO: u64 = 3;
const REDO: u64 = 4;
const HINT: u64 = 5;
const SKIP: u64 = 6;

/// What a challenge claims.
pub(super) struct Unpacked {
    pub summary: Summary,
    pub actions: Option<Vec<Timed>>,
}

/// An action, with the time since the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ActionAfterWait {
    wait_ms: u64,
    action: Action,
}

/// What a duel's link claims.
pub(super) struct SentDuel {
    pub setup: Setup,
    pub name: String,
    pub is_assisted: bool,
    pub moves: Vec<Move>,
}

fn head(layout: u8, setup: &Setup, name: &str) -> Vec<u8> {
    let mut bytes = vec![layout];
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    for part in [code::to_bytes(setup), name.into_bytes()] {
        bytes.push(part.len() as u8);
        bytes.extend(part);
    }
    bytes
}

pub(super) fn pack_duel(sent: &SentDuel) -> Vec<u8> {
    let mut bits = BitWriter::default();
    bits.flag(sent.is_assisted);
    bits.number(sent.moves.len() as u64, FIGURE_ORDER);
    for &made in &sent.moves {
        put_action(&mut bits, PlaceCodec::under(sent.setup.rules), Action::Puzzle(made));
    }
    [head(DUEL_LINK, &sent.setup, &sent.name), bits.into_bytes()].concat()
}

pub(super) fn unpack_duel(bytes: &[u8]) -> Result<SentDuel, ChallengeError> {
    let Some((&DUEL_LINK, mut rest)) = bytes.split_first() else { return Err(ChallengeError::Newer) };
    let code = take_part(&mut rest).filter(|code| code.get(1) == Some(&Mode::Duel.tag()));
    let setup = code::from_bytes(code.ok_or(ChallengeError::AlteredDuel)?, None).map_err(|_| ChallengeError::Newer)?;
    take_duel(setup, rest).ok_or(ChallengeError::AlteredDuel)
}

fn take_duel(setup: Setup, mut bytes: &[u8]) -> Option<SentDuel> {
    let name = take_name(&mut bytes)?;
    let mut bits = BitReader::new(bytes);
    let is_assisted = bits.flag()?;
    let mut moves = Vec::new();
    for _ in 0..bits.number(FIGURE_ORDER)? {
        let Action::Puzzle(made) = take_action(&mut bits, setup.rules)? else { return None };
        moves.push(made);
    }
    bits.is_used_up().then_some(SentDuel { setup, name, is_assisted, moves })
}

pub(super) fn pack(summary: &Summary, actions: Option<&[Timed]>) -> Vec<u8> {
    let mut bytes = head(CHALLENGE, &summary.setup, &summary.meta.player);
    let with_order = |wait_order| {
        let mut bits = BitWriter::default();
        put_result(&mut bits, summary);
        bits.flag(actions.is_some());
        if let Some(actions) = actions {
            put_actions(&mut bits, summary.setup.rules, actions, wait_order);
        }
        bits.into_bytes()
    };
    // Which order suits the waits depends on how fast the player is.
    bytes.extend((0..1 << WAIT_ORDER_BITS).map(with_order).min_by_key(Vec::len).unwrap_or_default());
    bytes
}

/// The bytes have passed their checksum, so an error means that they were altered or are newer, not damaged.
pub(super) fn unpack(bytes: &[u8], level: Option<Level>) -> Result<Unpacked, ChallengeError> {
    let Some((&CHALLENGE, mut rest)) = bytes.split_first() else { return Err(ChallengeError::Newer) };
    let setup = take_part(&mut rest).ok_or(ChallengeError::Altered)?;
    let setup = code::from_bytes(setup, level).map_err(|error| match error {
        CodeError::Level(_) => ChallengeError::Code(error),
        _ => ChallengeError::Newer,
    })?;
    take_contents(setup, rest).filter(|sent| !sent.summary.setup.is_head_to_head()).ok_or(ChallengeError::Altered)
}

/// The bytes of a challenge's match code.
pub(super) fn code_in(bytes: &[u8]) -> Option<&[u8]> {
    take_part(&mut bytes.strip_prefix(&[CHALLENGE])?)
}

/// Takes a length, and that many bytes.
fn take_part<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let &length = bytes.split_off_first()?;
    bytes.split_off(..usize::from(length))
}

fn take_name(bytes: &mut &[u8]) -> Option<String> {
    str::from_utf8(take_part(bytes)?).ok().filter(|name| name.chars().count() <= MAX_NAME_CHARS).map(text::printable)
}

fn take_contents(setup: Setup, mut bytes: &[u8]) -> Option<Unpacked> {
    let meta = MatchMeta { id: 0, player: take_name(&mut bytes)?.into(), started_at_ms: 0, origin: Origin::Window };
    let mut bits = BitReader::new(bytes);
    let rules = setup.rules;
    let summary = take_result(&mut bits, meta, setup)?;
    let mut actions = if bits.flag()? { Some(take_actions(&mut bits, rules)?) } else { None };
    if let Some(inputs) = actions.as_mut().filter(|_| summary.assisted && rules.puzzle().is_none()) {
        inputs.insert(0, Timed { at_ms: 0, action: Action::Hint });
    }
    bits.is_used_up().then_some(Unpacked { summary, actions })
}

fn put_result(bits: &mut BitWriter, summary: &Summary) {
    bits.flag(summary.score < 0);
    for figure in [summary.score.unsigned_abs(), summary.played_ms, summary.lines.into(), summary.pieces.into()] {
        bits.number(figure, FIGURE_ORDER);
    }
    bits.fixed(number_of(&ENDS, summary.end).into(), END_BITS);
    bits.flag(summary.assisted);
}

fn take_result(bits: &mut BitReader<'_>, meta: MatchMeta, setup: Setup) -> Option<Summary> {
    let sign = if bits.flag()? { -1 } else { 1 };
    Some(Summary {
        meta,
        setup,
        score: sign * i64::try_from(bits.number(FIGURE_ORDER)?).ok()?,
        played_ms: bits.number(FIGURE_ORDER)?,
        lines: bits.number(FIGURE_ORDER)?.try_into().ok()?,
        pieces: bits.number(FIGURE_ORDER)?.try_into().ok()?,
        end: *ENDS.get(bits.fixed(END_BITS)? as usize)?,
        assisted: bits.flag()?,
        opponents_score: None,
    })
}

fn put_actions(bits: &mut BitWriter, rules: GameRules, actions: &[Timed], wait_order: u32) {
    bits.number(actions.len() as u64, FIGURE_ORDER);
    bits.fixed(wait_order.into(), WAIT_ORDER_BITS);
    let mut last_ms = 0;
    let mut last_step = None;
    for &Timed { at_ms, action } in actions {
        let step = ActionAfterWait { wait_ms: at_ms - last_ms, action };
        last_ms = at_ms;
        // A held key repeats at a steady rate, so many of a falling piece's steps take only this one bit.
        if let GameRules::Falling(_) = rules {
            let is_repeat = last_step.replace(step) == Some(step);
            bits.flag(is_repeat);
            if is_repeat {
                continue;
            }
        }
        bits.number(step.wait_ms, wait_order);
        put_action(bits, PlaceCodec::under(rules), action);
    }
}

fn take_actions(bits: &mut BitReader<'_>, rules: GameRules) -> Option<Vec<Timed>> {
    let count = bits.number(FIGURE_ORDER)?;
    let wait_order = bits.fixed(WAIT_ORDER_BITS)? as u32;
    // The count is untrusted, so no capacity is reserved for it.
    let mut actions = Vec::new();
    let mut at_ms = 0u64;
    let mut last_step = None;
    for _ in 0..count {
        let step = match rules {
            GameRules::Falling(_) if bits.flag()? => last_step?,
            _ => ActionAfterWait { wait_ms: bits.number(wait_order)?, action: take_action(bits, rules)? },
        };
        last_step = Some(step);
        at_ms = at_ms.checked_add(step.wait_ms)?;
        actions.push(Timed { at_ms, action: step.action });
    }
    Some(actions)
}

fn put_action(bits: &mut BitWriter, places: PlaceCodec, action: Action) {
    let (kind, slot) = match action {
        Action::Falling(input) => return bits.fixed(number_of(&INPUTS, input).into(), INPUT_BITS),
        Action::Puzzle(Move::Place { slot, .. }) => (PLACE, Some(slot)),
        Action::Puzzle(Move::Rotate(slot)) => (ROTATE, Some(slot)),
        Action::Puzzle(Move::Swap(slot)) => (SWAP, Some(slot)),
        Action::Undo => (UNDO, None),
        Action::Redo => (REDO, None),
        Action::Hint => (HINT, None),
        Action::Skip => (SKIP, None),
        Action::Rival(_) | Action::RivalInput(_) => unreachable!("a challenge holds only the player's own actions"),
    };
    bits.number(kind, 0);
    if let Some(slot) = slot {
        bits.number(slot.into(), SLOT_ORDER);
    }
    if let Action::Puzzle(Move::Place { at, .. }) = action {
        places.put(bits, at);
    }
}

fn take_action(bits: &mut BitReader<'_>, rules: GameRules) -> Option<Action> {
    if let GameRules::Falling(_) = rules {
        return Some(Action::Falling(INPUTS[bits.fixed(INPUT_BITS)? as usize]));
    }
    let slot = |bits: &mut BitReader<'_>| u8::try_from(bits.number(SLOT_ORDER)?).ok();
    Some(match bits.number(0)? {
        PLACE => Action::Puzzle(Move::Place { slot: slot(bits)?, at: PlaceCodec::under(rules).take(bits)? }),
        ROTATE => Action::Puzzle(Move::Rotate(slot(bits)?)),
        SWAP => Action::Puzzle(Move::Swap(slot(bits)?)),
        UNDO => Action::Undo,
        REDO => Action::Redo,
        HINT => Action::Hint,
        SKIP => Action::Skip,
        _ => return None,
    })
}

/// The square of places at which a piece can be put, numbered in reading order.
#[derive(Clone, Copy)]
struct PlaceCodec {
    side: u64,
}

impl PlaceCodec {
    fn under(rules: GameRules) -> Self {
        Self { side: rules.puzzle().map_or(0, |rules| u64::from(rules.board_size)) + OVERHANG as u64 }
    }

    fn width(self) -> u32 {
        (self.side * self.side).next_power_of_two().ilog2()
    }

    fn put(self, bits: &mut BitWriter, at: Cell) {
        let [row, col] = [at.row, at.col].map(|index| (index + OVERHANG) as u64);
        bits.fixed(row * self.side + col, self.width());
    }

    fn take(self, bits: &mut BitReader<'_>) -> Option<Cell> {
        let number = bits.fixed(self.width())?;
        let [row, col] = [number / self.side, number % self.side].map(|index| index as i8 - OVERHANG);
        Some(Cell::new(row, col))
    }
}
