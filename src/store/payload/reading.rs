//! From an intact frame to what it holds.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::stored::{
    StoredAssignment, StoredFalling, StoredHead, StoredOptions, StoredProfile, StoredRenaming, StoredResult,
    StoredStep, numbered, read_actions, take,
};
use super::{
    ASSIGNMENT, CHALLENGE, FIRST_VERSION, Item, JournalStep, MATCH, OCCASION_VERSION, OPENING, PROFILE, REMOVAL,
    RENAMING, STEP, Unreadable, VERSION, occasion,
};
use crate::falling::{self, Goal};
use crate::levels;
use crate::play::numbering::{ENDS, ORIGINS};
use crate::play::{GameRules, MatchMeta, Mode, Occasion, Record, Setup, Source, Summary};
use crate::puzzle::{Level, Options, Rules};
use crate::store::frame::Frame;
use crate::store::history::{Assignment, Profile, Renaming};

/// The undecoded rest of a finished match.
pub(in crate::store) struct Body<'a>(&'a [u8]);

impl Body<'_> {
    pub(in crate::store) fn into_record(mut self, summary: Summary) -> Result<Record, Unreadable> {
        let final_board = take(&mut self.0)?;
        let actions = read_actions(take(&mut self.0)?)?;
        Ok(Record { summary, final_board, actions })
    }
}

/// Decodes frames. Each player's name is kept once, and each level read once, however many matches bear it.
#[derive(Default)]
pub(in crate::store) struct Decoder {
    names: FxHashSet<Arc<str>>,
    levels: FxHashMap<String, (Arc<Level>, Rules)>,
}

impl Decoder {
    #[inline(always)]
    pub(in crate::store) fn decode<'a>(&mut self, frame: Frame<'a>) -> Result<Item<'a>, Unreadable> {
        let mut bytes = frame.payload();
        if !(FIRST_VERSION..=VERSION).contains(&frame.version()) {
            return Err(Unreadable::Newer);
        }
        match frame.kind() {
            MATCH => {
                let (meta, setup) = self.read_head(&mut bytes, frame.version())?;
                let StoredResult { played_ms, score, lines, pieces, end, assisted } = take(&mut bytes)?;
                let end = numbered(&ENDS, end)?;
                let opponents_score = if setup.has_opponents_score() { Some(take(&mut bytes)?) } else { None };
                let summary = Summary { meta, setup, played_ms, score, lines, pieces, end, assisted, opponents_score };
                Ok(Item::Match(summary, Body(bytes)))
            }
            REMOVAL => {
                let id = take(&mut bytes)?;
                let checksum = if bytes.is_empty() { None } else { Some(take(&mut bytes)?) };
                Ok(Item::Removal { id, checksum })
            }
            OPENING => {
                let (meta, setup) = self.read_head(&mut bytes, frame.version())?;
                Ok(Item::Opening(meta, setup))
            }
            STEP => {
                let StoredStep { after, elapsed_ms, ended, actions } = take(&mut bytes)?;
                Ok(Item::JournalStep(JournalStep {
                    after: after as usize,
                    elapsed_ms,
                    ended,
                    actions: read_actions(actions)?,
                }))
            }
            RENAMING => {
                let StoredRenaming { at_ms, old, new } = take(&mut bytes)?;
                Ok(Item::Renaming(Renaming { at_ms, old: self.shared_name(old), new: self.shared_name(new) }))
            }
            ASSIGNMENT => {
                let StoredAssignment { number, player, ids } = take(&mut bytes)?;
                Ok(Item::Assignment(Assignment { number, player: self.shared_name(player), ids }))
            }
            PROFILE => {
                let StoredProfile { settings, picture } = take(&mut bytes)?;
                Ok(Item::Profile(Profile { settings: settings.into(), picture: picture.into() }))
            }
            CHALLENGE => Ok(Item::Challenge(bytes)),
            _ => Err(Unreadable::Newer),
        }
    }

    // Inlining this and `take` saves copying each summary from one `Result` to the next.
    #[inline(always)]
    fn read_head(&mut self, bytes: &mut &[u8], frame_version: u8) -> Result<(MatchMeta, Setup), Unreadable> {
        if bytes.first().is_some_and(|&version| !Setup::knows_version(version)) {
            return Err(Unreadable::Newer);
        }
        let StoredHead { rules_version, id, started_at_ms, player, origin, seed, mode } = take(bytes)?;
        let Some(mode) = Mode::from_tag(mode) else {
            return Err(if frame_version == FIRST_VERSION { Unreadable::Malformed } else { Unreadable::Newer });
        };
        let says_its_occasion = frame_version >= OCCASION_VERSION;
        let is_on_another_day = mode == Mode::Level && !says_its_occasion && take(bytes)?;
        let mut level = None;
        let rules = match mode.source_in(rules_version).ok_or(Unreadable::Newer)? {
            Source::Level => {
                let (shared, rules) = self.shared_level(take(bytes)?)?;
                level = Some(shared);
                GameRules::Puzzle(rules)
            }
            Source::Fixed(rules) | Source::Rush(rules) => GameRules::Puzzle(rules),
            Source::Date(options) => GameRules::Puzzle(options.rules()),
            Source::StandardOptions => {
                let (duration_seconds, prices, [tray_size, board_size], connected): StoredOptions = take(bytes)?;
                let [line_points, cell_points, rotate_cost, swap_cost] = prices;
                let options = Options {
                    duration_seconds,
                    line_points,
                    cell_points,
                    rotate_cost,
                    swap_cost,
                    tray_size,
                    board_size,
                    connected,
                };
                GameRules::Puzzle(options.rules())
            }
            Source::FallingOptions => {
                let [width, height, start_level, goal]: StoredFalling = take(bytes)?;
                let goal = numbered(&Goal::ALL, goal).map_err(|_| Unreadable::Newer)?;
                GameRules::Falling(falling::Rules { width, height, start_level, goal })
            }
        };
        let meta =
            MatchMeta { id, player: self.shared_name(player), started_at_ms, origin: numbered(&ORIGINS, origin)? };
        let mut setup = Setup { version: rules_version, mode, rules, seed, occasion: Occasion::FreePlay, level };
        setup.occasion = if says_its_occasion {
            occasion::read(bytes, mode, seed)?
        } else {
            occasion::inferred(&meta, &setup, is_on_another_day)?
        };
        if setup.is_valid() { Ok((meta, setup)) } else { Err(Unreadable::Malformed) }
    }

    fn shared_level(&mut self, text: &str) -> Result<(Arc<Level>, Rules), Unreadable> {
        if let Some(known) = self.levels.get(text) {
            return Ok(known.clone());
        }
        let level = Arc::new(levels::parse(text).ok_or(Unreadable::Malformed)?);
        let rules = level.rules();
        self.levels.insert(text.into(), (level.clone(), rules));
        Ok((level, rules))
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
