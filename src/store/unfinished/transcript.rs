//! The contents of a journal.

use crate::play::challenge::{Challenge, DuelLink};
use crate::play::{MAX_ACTIONS, Match, MatchMeta, Record, Replaying, Setup, Timed};
use crate::store::frame::{Chunk, Reader};
use crate::store::payload::{self, Decoder, Item, JournalStep, Unreadable};

/// A match so far, as actions that have not been replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::store) struct Transcript {
    pub meta: MatchMeta,
    pub setup: Setup,
    pub actions: Vec<Timed>,
    pub elapsed_ms: u64,
    pub ended: bool,
    /// Some actions were lost to damage.
    pub cut_short: bool,
    /// The bytes of the challenge that the match answers, or of a duel's latest link.
    pub challenge: Option<Vec<u8>>,
}

impl Transcript {
    pub(super) fn opening(meta: MatchMeta, setup: Setup) -> Self {
        Self { meta, setup, actions: Vec::new(), elapsed_ms: 0, ended: false, cut_short: false, challenge: None }
    }

    pub(in crate::store) fn of_record(record: Record) -> Self {
        let summary = record.summary;
        Self {
            actions: record.actions,
            elapsed_ms: summary.played_ms,
            ended: true,
            ..Self::opening(summary.meta, summary.setup)
        }
    }

    pub(in crate::store) fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut reader = Reader::new(bytes);
        let mut decoder = Decoder::default();
        let mut read: Option<Self> = None;
        while let Ok(Some(chunk)) = reader.next_chunk() {
            let Chunk::Frame(frame) = chunk else { continue };
            match (decoder.decode(frame)?, &mut read) {
                (Item::Opening(meta, setup), None) => read = Some(Self::opening(meta, setup)),
                (Item::Opening(..), Some(_)) => {}
                (Item::JournalStep(step), Some(transcript)) => transcript.add(step)?,
                (Item::Challenge(bytes), Some(transcript)) => transcript.challenge = Some(bytes.into()),
                _ => return Err(Unreadable::Malformed),
            }
        }
        read.ok_or(Unreadable::Malformed)
    }

    fn add(&mut self, step: JournalStep) -> Result<(), Unreadable> {
        self.cut_short = step.after > self.actions.len();
        if self.cut_short {
            return Ok(());
        }
        if step.after + step.actions.len() > MAX_ACTIONS {
            return Err(Unreadable::Malformed);
        }
        self.actions.truncate(step.after);
        self.actions.extend(step.actions);
        self.elapsed_ms = step.elapsed_ms;
        self.ended = step.ended;
        Ok(())
    }

    /// The frame that brings a journal with `after` actions up to date.
    pub(super) fn frame_after(&self, after: usize) -> Vec<u8> {
        let actions = self.actions[after..].to_vec();
        payload::step_frame(&JournalStep { after, actions, elapsed_ms: self.elapsed_ms, ended: self.ended })
    }

    /// Encodes the whole journal.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let challenge = self.challenge.as_deref().map(payload::challenge_frame).unwrap_or_default();
        [payload::opening_frame(&self.meta, &self.setup), challenge, self.frame_after(0)].concat()
    }

    /// Whether this is an earlier stage of `whole`, or the same. If not, it holds play of its own.
    pub(in crate::store) fn is_part_of(&self, whole: &Self) -> bool {
        let same_match = self.meta.id == whole.meta.id && self.setup == whole.setup;
        if self.ended {
            same_match && whole.ended && self.elapsed_ms == whole.elapsed_ms && self.actions == whole.actions
        } else {
            same_match && whole.actions.starts_with(&self.actions)
        }
    }

    pub(super) fn read_challenge(&self) -> Option<Challenge> {
        Challenge::from_bytes(self.challenge.as_deref()?, self.setup.level.as_deref().cloned()).ok()
    }

    pub(super) fn read_link(&self) -> Option<DuelLink> {
        DuelLink::from_bytes(self.challenge.as_deref()?).ok()
    }

    pub(super) fn replaying(&self) -> Replaying {
        Replaying::new(self.setup.clone(), self.actions.clone(), self.elapsed_ms)
    }

    /// Ends the replayed match if the journal says that the player did.
    pub(super) fn conclude(&self, mut replayed: Match) -> Match {
        if self.ended {
            replayed.finish();
        }
        replayed
    }
}
