//! How the rivals of `standard` play. Each is the coach's engine, shown less, and at a person's pace.

use super::falling::VersusRival;
use super::{Effort, Engine, Hint};
use crate::play::{Action, Match, Outcome, Rival};
use crate::puzzle::{Lines, MAX_TRAY, Options, Position};
use crate::stream::Stream;

/// With no clock, a rival stops after the longest time that a clock can be set to.
const LAST_TURN_MS: u64 = *Options::DURATION_SECONDS.end() as u64 * 1000;
/// A turn takes up to this many percent more or less than the rival's usual time.
const PACE_SPREAD: u32 = 40;
const SPRINT_SECONDS: u32 = 60;
const STEADY_SECONDS: u32 = 300;

struct Skill {
    /// How many pieces of the tray it looks at.
    pieces: u8,
    /// How many places it weighs for a piece: those where the piece fits most snugly.
    places: usize,
    /// How many ways to go on it follows after each piece of a plan.
    plans: usize,
    /// Whether it thinks of rotating while something fits as it lies.
    rotates: bool,
    /// The usual time of a turn in a match of [`SPRINT_SECONDS`], and of [`STEADY_SECONDS`]. Like a person, it hurries
    /// in a short one.
    turn_ms: [u32; 2],
}

const WHOLE_TRAY: u8 = MAX_TRAY as u8;

/// `docs/performance.md` gives what each scores.
const SKILLS: [Skill; Rival::COUNT] = [
    Skill { pieces: 1, places: 2, plans: 1, rotates: false, turn_ms: [5800, 11_000] },
    Skill { pieces: 1, places: 3, plans: 1, rotates: false, turn_ms: [4800, 8000] },
    Skill { pieces: 1, places: 4, plans: 1, rotates: false, turn_ms: [4100, 6200] },
    Skill { pieces: 2, places: 3, plans: 1, rotates: false, turn_ms: [3700, 5200] },
    Skill { pieces: 2, places: 6, plans: 2, rotates: false, turn_ms: [3200, 4300] },
    Skill { pieces: WHOLE_TRAY, places: 6, plans: 2, rotates: false, turn_ms: [2850, 3600] },
    Skill { pieces: WHOLE_TRAY, places: 8, plans: 3, rotates: true, turn_ms: [2500, 2950] },
    Skill { pieces: WHOLE_TRAY, places: 10, plans: 4, rotates: true, turn_ms: [2150, 2450] },
];

/// `duration_seconds` is 0 for no clock.
pub(crate) fn usual_turn_ms(rival: Rival, duration_seconds: u32) -> u32 {
    let [sprint_ms, steady_ms] = SKILLS[rival.index()].turn_ms;
    let seconds =
        if duration_seconds == 0 { STEADY_SECONDS } else { duration_seconds.clamp(SPRINT_SECONDS, STEADY_SECONDS) };
    sprint_ms + (steady_ms - sprint_ms) * (seconds - SPRINT_SECONDS) / (STEADY_SECONDS - SPRINT_SECONDS)
}

/// A rival about to choose. It holds only what a player in its place could see.
#[derive(Clone, Copy)]
pub(crate) struct RivalTurn {
    /// The match time at which the moves are made.
    pub at_ms: u64,
    rival: Rival,
    position: Position,
    pieces_placed: u32,
}

impl RivalTurn {
    /// `None` if the match has no rival, or no time for another of its turns.
    pub(crate) fn next_in(current: &Match) -> Option<Self> {
        let setup = current.setup();
        let rival = setup.rival().filter(|_| current.end().is_none())?;
        let theirs = current.rivals_match()?;
        let game = theirs.game().puzzle()?;

        let last_ms = theirs.log().last().map_or(0, |last| last.at_ms);
        let percent = 100 - PACE_SPREAD + Stream::new(!setup.seed ^ last_ms as u32).below(2 * PACE_SPREAD + 1);
        let at_ms = last_ms + u64::from(usual_turn_ms(rival, game.position().rules.duration_seconds) * percent / 100);
        let turn = Self { at_ms, rival, position: *game.position(), pieces_placed: game.tally().pieces };
        (at_ms < setup.rules.duration_ms().unwrap_or(LAST_TURN_MS)).then_some(turn)
    }

    /// One search, and a second if the first finds nothing to place.
    pub(crate) fn choose(&self) -> Option<Hint> {
        let skill = &SKILLS[self.rival.index()];
        let engine = Engine::new(&self.position.rules);
        let engine = engine.with_effort(Effort { width: skill.plans, shortlist: skill.places, ..engine.effort });
        // Like anyone, it looks at the rest of the tray before it pays for a swap.
        engine.hint(&self.noticed(skill)).filter(|hint| hint.place.is_some()).or_else(|| engine.hint(&self.position))
    }

    /// The position without what the rival overlooks. It looks at the slots by turns.
    fn noticed(&self, skill: &Skill) -> Position {
        let mut noticed = self.position;
        let slots = u32::from(noticed.rules.tray_size);
        for overlooked in u32::from(skill.pieces)..slots {
            noticed.slots[((self.pieces_placed + overlooked) % slots) as usize] = None;
        }
        noticed.rules.rotate_cost = noticed.rules.rotate_cost.filter(|_| skill.rotates);
        noticed
    }

    /// Moves the clock on to the turn, and makes the moves of `choice`. Returns the lines that they cleared.
    pub(crate) fn make(&self, current: &mut Match, choice: Hint) -> Lines {
        current.advance_to(self.at_ms);
        let mut cleared = Lines::default();
        for made in choice.moves() {
            if let Ok(Outcome::Moved(outcome)) = current.apply(Action::Rival(made)) {
                cleared = outcome.cleared;
            }
        }
        cleared
    }
}

/// Moves the match's clock on to `ms`, with every turn that its rival takes on the way.
pub(crate) fn advance_with_rival(current: &mut Match, ms: u64) {
    while let Some(turn) = RivalTurn::next_in(current).filter(|turn| turn.at_ms <= ms)
        && let Some(choice) = turn.choose()
    {
        turn.make(current, choice);
    }
    let mut in_versus = VersusRival::default();
    while let Some(key_ms) = VersusRival::next_key_ms(current).filter(|&key_ms| key_ms <= ms) {
        current.advance_to(key_ms);
        in_versus.press(current);
    }
    current.advance_to(ms);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::tests::{meta, play_randomly};
    use crate::play::{End, Record, Setup};

    fn against(number: u8, options: Options, seed: u32) -> Match {
        Match::new(Setup::standard(options, seed).against(Rival::new(number)))
    }

    fn played_out(mut current: Match) -> Match {
        advance_with_rival(&mut current, u64::MAX);
        current
    }

    fn rivals_score(current: &Match) -> i64 {
        current.rivals_match().unwrap().game().score()
    }

    #[test]
    fn each_rival_outscores_the_one_below() {
        let total =
            |number| (0..2).map(|seed| rivals_score(&played_out(against(number, Options::CLASSIC, seed)))).sum::<i64>();
        let totals = Vec::from_iter((1..=8).map(total));
        assert!(totals.is_sorted_by(|lower, higher| lower < higher), "{totals:?}");
        assert!(totals[0] <= 2 * 30 && totals[7] >= 2 * 220, "{totals:?}");
    }

    #[test]
    fn a_rival_plays_the_same_match_whatever_the_player_does_and_however_the_clock_moves() {
        let options = Options { duration_seconds: 60, ..Options::CLASSIC.warm_up() };
        let mut busy = against(3, options, 5);
        let mut alone = Match::new(busy.setup().against(None));
        for step in 0..61 {
            advance_with_rival(&mut busy, step * 1000);
            alone.advance_to(step * 1000);
            // The shortest pause of a rival is far longer than this takes.
            if RivalTurn::next_in(&busy).is_some_and(|turn| turn.at_ms > busy.elapsed_ms() + 700) {
                play_randomly(&mut busy, 1, step as u32);
                play_randomly(&mut alone, 1, step as u32);
            }
        }
        assert_eq!(busy.rivals_match(), played_out(against(3, options, 5)).rivals_match());
        assert_eq!((busy.game(), Vec::from_iter(busy.own_actions())), (alone.game(), alone.log().to_vec()));
        assert_eq!(Record::of(meta(1), &busy).verify(), Ok(busy));
    }

    #[test]
    fn rivals_play_on_under_any_rules() {
        let cramped = Options { duration_seconds: 100, board_size: 8, ..Options::CLASSIC };
        let unusual = [
            Options { tray_size: 1, rotate_cost: 10_000, ..cramped },
            Options { tray_size: 5, swap_cost: 0, rotate_cost: 0, connected: true, ..cramped },
            Options { line_points: 0, cell_points: 3, ..cramped },
        ];
        for (options, number) in unusual.into_iter().flat_map(|options| [(options, 1), (options, 8)]) {
            let finished = played_out(against(number, options, 1));
            let theirs = finished.rivals_match().unwrap();
            let longest_turn_ms = u64::from(usual_turn_ms(Rival::new(number).unwrap(), 100)) * 14 / 10;
            assert!(theirs.log().last().unwrap().at_ms + longest_turn_ms >= 100_000, "{number}: {options:?}");
            assert!(finished.end() == Some(End::Time) && theirs.game().lines() > 0, "{number}: {options:?}");
        }
        let mut untimed = against(2, Options { duration_seconds: 0, ..cramped }, 1);
        advance_with_rival(&mut untimed, 400_000);
        assert!(untimed.rivals_match().unwrap().log().last().unwrap().at_ms > 380_000);
    }

    #[test]
    fn a_record_with_another_score_for_the_rival_does_not_verify() {
        let mut record = Record::of(meta(1), &played_out(against(2, Options::CLASSIC, 1)));
        record.summary.opponents_score = record.summary.opponents_score.map(|score| score - 10);
        assert!(record.verify().is_err());
    }
}
