//! The arguments. The doc comments here are the text of `--help` and of the man page.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;

use super::{code_arg, terminal};
use crate::levels::{LevelId, RATINGS, RatedPuzzleMaker, journey};
use crate::platform::{SystemClock, SystemRandom};
use crate::play::challenge::Invitation;
use crate::play::{Mode, Rival, Setup};
use crate::store::settings::Settings;
use crate::ui::host::{Clock, Random};
use crate::work::Work;
use crate::{day, words};

/// A block puzzle with falling blocks, replays and a coach. With no command, it opens the menu.
#[derive(clap::Parser)]
#[command(name = "block-puzzle", version)]
pub(super) struct Args {
    /// Keep settings, history and textures directly in DIR
    #[arg(long, global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Open straight into a match
    Play(MatchArgs),
    /// Print past matches, oldest first
    History(HistoryArgs),
    /// Check the history file, replay every match and compare the scores
    Verify,
    /// Add the matches of other history files, such as a backup, to this one
    Import {
        /// A history file
        #[arg(required = true, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
        files: Vec<PathBuf>,
    },
    /// Play without a window: a command a line in, a line of JSON out
    Headless {
        #[command(flatten)]
        wanted: MatchArgs,
        /// Append the match to the history when it ends
        #[arg(long)]
        record: bool,
    },
    /// Play falling blocks in another program's referee, by the Tetris Bot Protocol on standard input and output
    Bot,
}

#[derive(clap::Args)]
pub(super) struct MatchArgs {
    /// What to play; standard if not given
    #[arg(long, ignore_case = true, value_parser = mode_parser())]
    mode: Option<Mode>,
    /// Decides the deal, 0 to 4294967295; random if not given
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Play the mode, rules and deal of a match code, or take up a challenge or a duel's link
    #[arg(long, conflicts_with = "seed", allow_hyphen_values = true, value_parser = code_arg::Parser)]
    code: Option<Invitation>,
    /// Play a level of the journey, 1 to 120, the puzzle of a date such as 2026-12-25, or a rated one such as 1500:7
    #[arg(long, value_name = "N|DATE|RATING:SEED", conflicts_with_all = ["seed", "code"], value_parser = parse_level)]
    level: Option<LevelArg>,
    /// Play against a computer rival, 1 (the weakest) to 8; only in standard, duel and falling's versus
    #[arg(long, value_name = "N", value_parser = parse_rival)]
    rival: Option<Rival>,
}

#[derive(Clone, Copy)]
enum LevelArg {
    Named(LevelId),
    Rated { rating: u16, seed: u32 },
}

impl MatchArgs {
    /// The challenge or the duel's link that was given.
    pub(super) fn sent_by_a_friend(&self) -> Option<Invitation> {
        self.code.clone().filter(|sent| !matches!(sent, Invitation::Code(_)))
    }

    /// The match asked for. Exits with a usage error if the arguments contradict each other.
    pub(super) fn setup(&self, settings: &Settings) -> Setup {
        let setup = self.deal(settings);
        if self.rival.is_some() && (!setup.can_have_a_rival() || self.sent_by_a_friend().is_some()) {
            let why = "--rival goes only with standard, duel and falling's goal versus, and not with a daily match, a challenge or a duel's link";
            super::command().error(ErrorKind::ArgumentConflict, why).exit();
        }
        setup.against(self.rival)
    }

    fn deal(&self, settings: &Settings) -> Setup {
        let today = SystemClock::default().local().date();
        if let Some(coded) = self.code.as_ref().map(Invitation::setup) {
            let setup = coded.played_on(today);
            if let Some(mode) = self.mode.filter(|&mode| mode != coded.mode && mode != setup.mode) {
                terminal::warn(&format!("the code is for {}, so --mode {} is ignored", coded.mode.name(), mode.name()));
            }
            return setup;
        }
        if let Some(why) = self.conflict() {
            super::command().error(ErrorKind::ArgumentConflict, why).exit();
        }
        if self.mode == Some(Mode::Daily) && !day::has_puzzle(today) {
            terminal::warn(&words::clause(&words::wrong_clock(today)));
        }
        match self.level {
            Some(LevelArg::Named(id)) => Setup::of_level_id(id).played_on(today),
            Some(LevelArg::Rated { rating, seed }) => Setup::rated(RatedPuzzleMaker::new(rating, seed).finish()),
            None => {
                settings.setup(self.mode.unwrap_or_default(), self.seed.unwrap_or_else(|| SystemRandom.seed()), today)
            }
        }
    }

    fn conflict(&self) -> Option<&'static str> {
        match self.mode? {
            Mode::Daily if self.seed.is_some() => Some("--mode daily takes no --seed: its seed is today's date"),
            Mode::Level if self.seed.is_some() => Some("--mode level takes no --seed: name the level with --level"),
            Mode::Level => None,
            _ => self.level.map(|_| "--level implies --mode level, and cannot go with another mode"),
        }
    }
}

#[derive(clap::Args)]
pub(super) struct HistoryArgs {
    /// How to print them
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: HistoryFormat,
    /// Only this player's matches, in any letter case
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Only matches of this mode
    #[arg(long, ignore_case = true, value_parser = mode_parser())]
    pub mode: Option<Mode>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum HistoryFormat {
    #[default]
    Table,
    Csv,
    Json,
}

fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(Mode::ALL.map(Mode::name)).map(|name| Mode::from_name(&name).unwrap_or_default())
}

fn parse_rival(text: &str) -> Result<Rival, String> {
    text.trim().parse().ok().and_then(Rival::new).ok_or_else(|| format!("give a number from 1 to {}", Rival::COUNT))
}

fn parse_level(text: &str) -> Result<LevelArg, String> {
    let Some((rating, seed)) = text.split_once(':') else {
        let advice = || {
            format!(
                "give a number from 1 to {}, a date from 2000 on such as 2026-12-25, or RATING:SEED such as 1500:7",
                journey::LENGTH
            )
        };
        return LevelId::from_text(text).map(LevelArg::Named).ok_or_else(advice);
    };
    let rating = rating.trim().parse().ok().filter(|rating| RATINGS.contains(rating));
    let rating = rating
        .ok_or_else(|| format!("give a rating from {} to {} before the colon", RATINGS.start(), RATINGS.end()))?;
    let seed = seed.trim().parse().map_err(|_| format!("give a seed from 0 to {} after the colon", u32::MAX))?;
    Ok(LevelArg::Rated { rating, seed })
}
