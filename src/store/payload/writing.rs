//! The frame for each thing that is kept.

use super::stored::{
    StoredAssignment, StoredFalling, StoredHead, StoredOptions, StoredProfile, StoredResult, StoredStep, encoded, put,
    stored_actions,
};
use super::{ASSIGNMENT, CHALLENGE, JournalStep, MATCH, OPENING, PROFILE, REMOVAL, STEP, VERSION, occasion};
use crate::falling::{self, Goal};
use crate::play::numbering::{ENDS, ORIGINS, number_of};
use crate::play::{GameRules, MatchMeta, Record, Setup, Source, Summary};
use crate::store::frame;
use crate::store::history::{Assignment, Fingerprint, Profile};

/// Keeps an assignment's frame under a megabyte.
const IDS_A_FRAME: usize = 100_000;

pub(crate) fn match_frame(record: &Record) -> Vec<u8> {
    let Summary { ref meta, ref setup, played_ms, score, lines, pieces, end, assisted, opponents_score } =
        record.summary;
    let mut payload = head(meta, setup);
    put(&mut payload, StoredResult { played_ms, score, lines, pieces, end: number_of(&ENDS, end), assisted });
    if setup.has_opponents_score() {
        put(&mut payload, opponents_score.unwrap_or_default());
    }
    put(&mut payload, &record.final_board);
    put(&mut payload, stored_actions(&record.actions));
    frame::framed(MATCH, VERSION, &payload)
}

pub(in crate::store) fn removal_frame(Fingerprint { id, checksum }: Fingerprint) -> Vec<u8> {
    frame::framed(REMOVAL, VERSION, &encoded((id, checksum)))
}

pub(in crate::store) fn assignment_frames(assignment: &Assignment) -> Vec<u8> {
    let frame = |ids: &[u64]| {
        let stored = StoredAssignment { number: assignment.number, player: &assignment.player, ids: ids.into() };
        frame::framed(ASSIGNMENT, VERSION, &encoded(stored))
    };
    assignment.ids.chunks(IDS_A_FRAME).flat_map(frame).collect()
}

pub(in crate::store) fn profile_frame(profile: &Profile) -> Vec<u8> {
    frame::framed(PROFILE, VERSION, &encoded(StoredProfile { settings: &profile.settings, picture: &profile.picture }))
}

pub(in crate::store) fn opening_frame(meta: &MatchMeta, setup: &Setup) -> Vec<u8> {
    frame::framed(OPENING, VERSION, &head(meta, setup))
}

pub(in crate::store) fn challenge_frame(challenge: &[u8]) -> Vec<u8> {
    frame::framed(CHALLENGE, VERSION, challenge)
}

pub(in crate::store) fn step_frame(step: &JournalStep) -> Vec<u8> {
    let JournalStep { after, ref actions, elapsed_ms, ended } = *step;
    let stored = StoredStep { after: after as u32, elapsed_ms, ended, actions: stored_actions(actions) };
    frame::framed(STEP, VERSION, &encoded(stored))
}

fn head(meta: &MatchMeta, setup: &Setup) -> Vec<u8> {
    let head = StoredHead {
        rules_version: setup.version,
        id: meta.id,
        started_at_ms: meta.started_at_ms,
        player: &meta.player,
        origin: number_of(&ORIGINS, meta.origin),
        seed: setup.seed,
        mode: setup.mode.tag(),
    };
    let mut bytes = encoded(head);
    if let (Source::StandardOptions, Some(options)) = (setup.source(), setup.options()) {
        let prices = [options.line_points, options.cell_points, options.rotate_cost, options.swap_cost];
        let stored: StoredOptions =
            (options.duration_seconds, prices, [options.tray_size, options.board_size], options.connected);
        put(&mut bytes, stored);
    }
    if let GameRules::Falling(falling::Rules { width, height, start_level, goal }) = setup.rules {
        let stored: StoredFalling = [width, height, start_level, number_of(&Goal::ALL, goal)];
        put(&mut bytes, stored);
    }
    // The level itself is kept, so that its match replays whatever becomes of the generator and the journey's files.
    if let Some(level) = setup.level.as_deref() {
        put(&mut bytes, level.to_string());
    }
    occasion::write(&mut bytes, setup.occasion);
    bytes
}
