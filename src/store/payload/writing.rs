//! The frame for each thing that is kept, in the oldest version that can hold it.

use super::stored::{
    ENDS, ORIGINS, StoredFalling, StoredHead, StoredLevel, StoredRenaming, StoredResult, StoredStep, encoded,
    number_of, put, stored_actions, stored_options,
};
use super::{CHALLENGE, FLIP_VERSION, LATER_MODE_VERSION, MATCH, OPENING, REMOVAL, RENAMING, STEP, Stretch, VERSION};
use crate::falling::{self, Goal, Input};
use crate::play::{Action, Family, Mode, Record, Setup, Source, Summary, Ticket, Timed};
use crate::store::frame;
use crate::store::history::Renaming;

/// The modes of the first release.
const FIRST_MODES: [Mode; 5] = [Mode::Standard, Mode::Ten, Mode::Boxes, Mode::Daily, Mode::Falling];

pub(in crate::store) fn match_frame(record: &Record) -> Vec<u8> {
    let Summary { ref ticket, setup, played_ms, score, lines, pieces, end, assisted } = record.summary;
    let mut payload = head(ticket, setup);
    put(&mut payload, StoredResult { played_ms, score, lines, pieces, end: number_of(&ENDS, end), assisted });
    put(&mut payload, &record.final_board);
    put(&mut payload, stored_actions(&record.actions));
    frame::framed(MATCH, version_for_mode(setup.mode).max(version_for_actions(&record.actions)), &payload)
}

/// The first release reads the id and ignores what follows it.
pub(in crate::store) fn removal_frame(id: u64, checksum: u32) -> Vec<u8> {
    frame::framed(REMOVAL, VERSION, &encoded((id, checksum)))
}

pub(in crate::store) fn renaming_frame(renaming: &Renaming) -> Vec<u8> {
    let stored = StoredRenaming { at_ms: renaming.at_ms, old: &renaming.old, new: &renaming.new };
    frame::framed(RENAMING, VERSION, &encoded(stored))
}

pub(in crate::store) fn opening_frame(ticket: &Ticket, setup: Setup) -> Vec<u8> {
    frame::framed(OPENING, version_for_mode(setup.mode), &head(ticket, setup))
}

pub(in crate::store) fn challenge_frame(challenge: &[u8]) -> Vec<u8> {
    frame::framed(CHALLENGE, VERSION, challenge)
}

pub(in crate::store) fn step_frame(stretch: &Stretch) -> Vec<u8> {
    let Stretch { after, ref actions, elapsed_ms, ended } = *stretch;
    let stored = StoredStep { after: after as u32, elapsed_ms, ended, actions: stored_actions(actions) };
    frame::framed(STEP, version_for_actions(actions), &encoded(stored))
}

/// The oldest frame version that can hold these actions.
fn version_for_actions(actions: &[Timed]) -> u8 {
    if actions.iter().any(|timed| timed.action == Action::Falling(Input::Flip)) { FLIP_VERSION } else { VERSION }
}

/// The oldest frame version that can hold a match of this mode.
fn version_for_mode(mode: Mode) -> u8 {
    if FIRST_MODES.contains(&mode) { VERSION } else { LATER_MODE_VERSION }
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
    let mut bytes = encoded(head);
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
