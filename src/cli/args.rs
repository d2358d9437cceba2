//! The arguments. The doc comments here are the text of `--help` and of the man page.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;

use crate::now;
use crate::play::{Mode, Setup, bests, code};
use crate::store::settings::Settings;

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
    Play(Deal),
    /// Print past matches, oldest first
    History(Query),
    /// Check the history file, replay every match and compare the scores
    Verify,
    /// Play without a window: a command a line in, a line of JSON out
    Headless {
        #[command(flatten)]
        deal: Deal,
        /// Append the match to the history when it ends
        #[arg(long)]
        record: bool,
    },
}

#[derive(clap::Args)]
pub(super) struct Deal {
    /// What to play
    #[arg(long, default_value = "standard", ignore_case = true, value_parser = mode_parser())]
    mode: Mode,
    /// Decides the deal, 0 to 4294967295; random if not given
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Play the mode, rules and deal of a match code
    #[arg(long, conflicts_with = "seed", value_parser = |text: &str| code::decode(text).map_err(crate::words::code_error))]
    code: Option<Setup>,
}

impl Deal {
    /// The match asked for. Exits with a usage error if the arguments contradict each other.
    pub(super) fn setup(&self, settings: &Settings) -> Setup {
        let refuse = |why: String| super::command().error(ErrorKind::ArgumentConflict, why).exit();
        let today = bests::date_seed(now::today());
        match (self.code, self.mode) {
            (Some(setup), mode) if mode == Mode::default() || mode == setup.mode => setup.played_on(today),
            (Some(setup), mode) => {
                refuse(format!("the code is for {}, not for --mode {}", setup.mode.name(), mode.name()))
            }
            (None, Mode::Daily) if self.seed.is_some() => {
                refuse("--mode daily takes no --seed: its seed is today's date".into())
            }
            (None, mode) => settings.setup(mode, self.seed.unwrap_or_else(now::random_seed), today),
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Query {
    /// How to print them
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
    /// Only this player's matches, in any letter case
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Only matches of this mode
    #[arg(long, ignore_case = true, value_parser = mode_parser())]
    pub mode: Option<Mode>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Table,
    Csv,
    Json,
}

fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(Mode::ALL.map(Mode::name)).map(|name| Mode::from_name(&name).unwrap_or_default())
}
