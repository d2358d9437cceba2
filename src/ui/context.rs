//! What passes between the app and its screens.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::host::{FileKind, Host};
use super::keyboard::Keyboard;
use super::look::Look;
use super::store_view::StoreView;
use super::task::Runner;
use super::{Cue, Opponent};
use crate::levels::LevelId;
use crate::play::bests::Bests;
use crate::play::challenge::{self, Challenge, DuelLink, Invitation};
use crate::play::progress::Progress;
use crate::play::{Ladder, Match, MatchMeta, Mode, Origin, Record, Rival, Setup, Summary};
use crate::puzzle::Options;
use crate::store::settings::{Setting, Settings, Switch};
use crate::store::{Job, Name, RivalChoice, SheetChoices, StandardBoard};
use crate::words::{self, Phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Journey,
    Daily,
    NewGame,
    Settings,
    /// The player and what they have achieved.
    History,
    AllMatches,
    Instructions,
    DuelLessons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leaving {
    Finish,
    /// Finish the match with no result shown, since the player is on the way elsewhere.
    Quietly,
    PutAside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Viewing {
    Replay,
    /// A friend's or a rival's match. Practice from it is not offered, so none of its moves enters the history.
    OpponentsReplay,
    /// A level's own solution.
    Solution,
    Review,
    /// How the tray that ended the match could have been placed.
    LastTray,
}

pub(super) enum Start {
    /// The first move. Whether a daily game is on time is decided when the match opens.
    Deal(Setup),
    /// A match that is already set up, used unchanged.
    Position(Box<Match>),
    /// After so many actions of a finished match, with help counted as taken. Only a duel keeps its rival.
    Copy(Arc<Match>, usize),
}

pub(super) enum Intent {
    Open(Page),
    Back,
    Begin(Start, Origin, Opponent),
    /// Open a puzzle that is left over, or else a new one near the player's rating as soon as it is made.
    NextRatedPuzzle,
    /// Open these puzzles of a Rush, one after another.
    RetryMissed(Vec<Setup>),
    ShowChallenge(Arc<Challenge>),
    /// Go on with the duel that a link belongs to, or say why not.
    OpenDuelLink(Arc<DuelLink>),
    /// Open whatever a friend has sent in this text.
    OpenPasted(String),
    Challenge(Summary, Arc<Match>),
    /// Take up the unfinished match in this journal.
    Resume(Name),
    /// Take up the duel by link that has this id, and finish it unless it has gone on from so many actions.
    FinishAwaiting(u64, usize),
    ReturnToMatch,
    /// Leave the running match, then do this.
    LeaveThen(Leaving, Box<Intent>),
    Record(Box<Record>),
    /// The running match is over, and leaves no record.
    Abandon(MatchMeta, Setup),
    Skip(Setup),
    Watch(Viewing, Summary, Arc<Match>),
    Change(Setting),
    Choose(SheetChoices),
    /// The tip for a player who scatters pieces has been shown, and is not to be again.
    NoteLineTip,
    /// Ask for a picture to use as the texture, or a backup to import.
    Pick(FileKind),
    ToggleFullscreen,
    Save(Job),
    /// Sound a cue, and let a phone vibrate with it.
    Sound(Cue),
    Vibrate(&'static [u32]),
    /// Offer this text to other apps, or else copy it.
    Share(String),
    /// Tell the player of a success, for a few seconds.
    Confirm(Phrase),
    /// Tell the player of a failure, until it is dismissed.
    Tell(Phrase),
}

impl Intent {
    pub(super) fn start(setup: Setup) -> Self {
        let opponent = Opponent::in_setup(&setup);
        Self::Begin(Start::Deal(setup), Origin::Window, opponent)
    }

    pub(super) fn practise(finished: Arc<Match>, actions: usize) -> Self {
        let opponent = Opponent::in_setup(&finished.setup().for_practice());
        Self::Begin(Start::Copy(finished, actions), Origin::Practice, opponent)
    }

    /// The request to watch what the rival did in a finished match, if it had one.
    pub(super) fn watch_rival(own: &Summary, finished: &Match) -> Option<Self> {
        let meta = MatchMeta { player: words::rival_name(own.setup.rival()?).into(), ..own.meta.clone() };
        let theirs = finished.rivals_finished_match()?;
        Some(Self::Watch(Viewing::OpponentsReplay, Summary::of(meta, &theirs), Arc::new(theirs)))
    }

    pub(super) fn open_shared(shared: Invitation) -> Self {
        match shared {
            Invitation::Code(setup) => Self::start(setup),
            Invitation::Challenge(challenge) => Self::ShowChallenge(challenge),
            Invitation::Duel(link) => Self::OpenDuelLink(link),
        }
    }
}

/// What every screen may read, and its list of requests.
pub(super) struct Cx<'a> {
    pub ctx: &'a Context,
    pub host: &'a Host,
    pub settings: &'a Settings,
    pub store_view: &'a StoreView,
    pub keyboard: &'a Keyboard,
    pub look: Look,
    /// The mode last played, if any has been.
    pub last_mode: Option<Mode>,
    pub sheet_choices: &'a SheetChoices,
    pub missed_in_rush: &'a [Setup],
    pub is_line_tip_told: bool,
    pub local: ZonedDateTime,
    /// A reading of the steady clock.
    pub now: Duration,
    pub intents: Vec<Intent>,
}

impl<'a> Cx<'a> {
    pub(super) fn ask(&mut self, intent: Intent) {
        self.intents.push(intent);
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        self.ask(Intent::Sound(cue));
    }

    pub(super) fn change(&mut self, setting: Setting) {
        self.ask(Intent::Change(setting));
    }

    pub(super) fn toggle_mute(&mut self) {
        self.change(Setting::Switch(Switch::Muted, !self.settings.muted));
    }

    pub(super) fn runner(&self) -> Runner<'a> {
        Runner { ctx: self.ctx, workers: &*self.host.workers }
    }

    pub(super) fn today(&self) -> Date {
        self.local.date()
    }

    /// `None` until the history has been read.
    pub(super) fn bests(&self) -> Option<&'a Bests> {
        Some(&self.store_view.achievements()?.bests)
    }

    /// The current player's progress. `None` until the history has been read.
    pub(super) fn progress(&self) -> Option<&'a Progress> {
        self.progress_of(&self.settings.player)
    }

    pub(super) fn progress_of(&self, player: &str) -> Option<&'a Progress> {
        Some(self.store_view.achievements()?.progress(player))
    }

    /// Whether the player has begun a match on this deal, or has tried this level.
    pub(super) fn has_seen(&self, player: &str, setup: &Setup) -> bool {
        self.store_view.achievements().is_some_and(|achievements| achievements.has_seen(player, setup))
    }

    /// The request to resume the newest unfinished match of some kind, if there is one.
    pub(super) fn waiting(&self, is_wanted: impl Fn(&Setup) -> bool) -> Option<Intent> {
        let unfinished = self.store_view.unfinished().iter().find(|unfinished| is_wanted(&unfinished.so_far.setup))?;
        Some(Intent::Resume(unfinished.journal.clone()))
    }

    pub(super) fn waiting_level(&self, id: LevelId) -> Option<Intent> {
        self.waiting(|setup| setup.level_id() == Some(id))
    }

    /// The request for a level, where it was left or else from its start.
    pub(super) fn open_level(&self, id: LevelId) -> Intent {
        self.waiting_level(id).unwrap_or_else(|| Intent::start(Setup::of_level_id(id)))
    }

    /// The request for the player's rated puzzle that was left unfinished, or else for a missed one that is due.
    pub(super) fn puzzle_left_over(&self) -> Option<Intent> {
        let is_own_try =
            |so_far: &Summary| so_far.setup.occasion.is_rated() && *so_far.meta.player == self.settings.player;
        match self.store_view.unfinished().iter().find(|unfinished| is_own_try(&unfinished.so_far)) {
            Some(unfinished) => Some(Intent::Resume(unfinished.journal.clone())),
            None => self.progress()?.puzzles.due().cloned().map(Intent::start),
        }
    }

    /// For a screen that changes with the date, even if nobody touches the window.
    pub(super) fn repaint_at_midnight(&self) {
        self.ctx.request_repaint_after(self.until_midnight() + Duration::from_secs(1));
    }

    fn until_midnight(&self) -> Duration {
        let midnight = self.local.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        midnight.map_or(Duration::ZERO, |midnight| self.local.duration_until(&midnight).unsigned_abs())
    }

    /// Says how long it is until the next day's puzzle, and has that said anew when the minute changes.
    pub(super) fn next_puzzle_in(&self) -> String {
        let wait = self.until_midnight();
        self.ctx.request_repaint_after(Duration::from_secs(wait.as_secs() % 60 + 1));
        words::next_puzzle_in(wait)
    }

    /// The request to share a player's result at a day's puzzle, if they have solved it.
    pub(super) fn share_puzzle(&self, player: &str, date: Date) -> Option<Intent> {
        let site = self.host.site.as_ref().map(|site| site.address.as_str());
        words::shared_puzzle(date, self.today(), self.progress_of(player)?, site).map(Intent::Share)
    }

    /// The request to send a player's last turn of a duel by link, if there is one to send.
    pub(super) fn send_turn(&self, player: &str, current: &Match) -> Option<Intent> {
        let site = self.host.site.as_ref().map(|site| site.address.as_str());
        let duel = current.game().duel().filter(|_| challenge::has_a_turn_to_send(current))?;
        Some(Intent::Share(words::duel_message(duel, &DuelLink::write(player, current), site)))
    }

    /// The present player's best under a setup's mode and rules.
    pub(super) fn best(&self, setup: &Setup) -> Option<&'a Summary> {
        self.bests()?.best(&self.settings.player, setup)
    }

    /// A mode under the player's settings. Its seed is a placeholder, unless the date decides it.
    pub(super) fn rules_of(&self, mode: Mode) -> Setup {
        self.settings.setup(mode, 0, self.today())
    }

    /// `standard` under the player's settings on this board, against the rival that they have chosen.
    pub(super) fn standard(&self, board: StandardBoard) -> Setup {
        let options = self.settings.standard;
        let options = match board {
            StandardBoard::AsSet => options,
            StandardBoard::WarmUp => Options { connected: false, ..options.warm_up() },
            StandardBoard::ConnectedWarmUp => Options { connected: true, ..options.warm_up() },
        };
        Setup::standard(options, 0).against(self.chosen_rival(Mode::Standard))
    }

    /// A duel against whoever the player has chosen.
    pub(super) fn duel(&self) -> Setup {
        match self.sheet_choices.duel {
            RivalChoice::ByLink => Setup::duel_by_link(0),
            _ => Setup::duel(0).against(self.chosen_rival(Mode::Duel)),
        }
    }

    /// The player's place on a game's ladder, which is its foot until the history has been read.
    pub(super) fn ladder(&self, mode: Mode) -> Ladder {
        self.progress().map(|progress| progress.ladder(mode)).unwrap_or_default()
    }

    pub(super) fn chosen_rival(&self, mode: Mode) -> Option<Rival> {
        let next = self.ladder(mode).next_rival();
        match self.sheet_choices.rival_in(mode) {
            RivalChoice::Next => Some(next),
            // The choice may have been another player's.
            RivalChoice::Number(number) if self.progress().is_some() => Rival::new(number).min(Some(next)),
            RivalChoice::Number(number) => Rival::new(number),
            RivalChoice::Alone | RivalChoice::ByLink => None,
        }
    }

    /// The request for a new match under these rules, with a fresh deal unless a date or a level decides it.
    pub(super) fn fresh_match(&self, rules: &Setup) -> Intent {
        Intent::start(match rules.mode {
            Mode::Daily => self.rules_of(Mode::Daily),
            _ if rules.occasion.is_by_link() => Setup::duel_by_link(self.host.random.seed()),
            _ if rules.occasion.is_free_play() => rules.with_seed(self.host.random.seed()).against(rules.rival()),
            _ => rules.clone(),
        })
    }
}
