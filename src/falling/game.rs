//! A falling match in progress.
//!
//! Time is a list of deadlines, not a series of frames, so it makes no difference how the passing of time is split.

use super::bag::Bag;
use super::garbage::{Dig, Meter};
use super::kicks::{self, Direction, Kick};
use super::rules::gravity_us;
use super::scoring::{Award, Chains, Spin};
use super::{Clears, Field, Goal, Kind, Placement, Position, Queue, Rules, Tetromino};

const LOCK_DELAY_US: u64 = 500_000;
/// Each shift or turn of a resting piece restarts the lock delay, but the one that reaches this count locks it at
/// once. The count starts again when the piece reaches a new lowest row.
const LOCK_RESETS: u32 = 15;
/// From level 15, a piece reaches the floor before a held key begins to repeat.
const LANDS_AT_ONCE_US: u64 = 8_000;
const LINES_A_LEVEL: u32 = 10;
/// Points for each row that a piece is dropped.
const SOFT_DROP_POINTS: i64 = 1;
const HARD_DROP_POINTS: i64 = 2;

/// What a movement that leaves the piece in mid-air does to the time of its next fall.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gravity {
    Restarts,
    RunsOn,
}

/// One thing that a player can do to the falling piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Left,
    Right,
    /// One cell down, for a point.
    Down,
    /// All the way down, for two points a row, and lock.
    Drop,
    Clockwise,
    Anticlockwise,
    Flip,
    /// Swap with the held piece.
    Hold,
}

impl Input {
    /// Whether it is a shift or a turn.
    pub(crate) fn steers(self) -> bool {
        !matches!(self, Self::Down | Self::Drop | Self::Hold)
    }
}

/// Why an input did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// A wall, the floor or a filled cell is in the way.
    Blocked,
    /// Hold works once between locks.
    HoldUsed,
    /// There is no piece.
    Over,
}

/// Why the game stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// A piece could not spawn, or locked wholly above the field.
    TopOut,
    /// The goal's rows were cleared.
    Goal,
}

/// A piece became part of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lock {
    /// The piece, where it locked.
    pub piece: Tetromino,
    /// A bit for each row that vanished; [`Field::cleared_rows`] lists them.
    pub cleared: u64,
    pub award: Award,
    /// The rows that it sends to the other field, after cancelling its own.
    pub sent: u8,
    /// The grey rows that then entered.
    pub risen: u8,
    /// [Those of the game](Game::lines_that_count), with this lock's.
    pub lines_that_count: u32,
    /// The time of the lock, rounded up to a whole millisecond.
    pub at_ms: u64,
}

impl Lock {
    pub(crate) fn placement(&self) -> Placement {
        Placement { piece: self.piece, spin: self.award.spin }
    }
}

/// The piece under the player's control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Active {
    piece: Tetromino,
    /// When the piece next falls a row or, if it rests, locks.
    deadline_us: u64,
    lowest_row: i32,
    resets_used: u32,
    /// The kick of its last movement, if that was a turn.
    kick: Option<Kick>,
}

/// The field, the piece, the queue and the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    rules: Rules,
    field: Field,
    bag: Bag,
    dig: Option<Dig>,
    meter: Option<Meter>,
    active: Result<Active, Ending>,
    held: Option<Kind>,
    hold_used: bool,
    chains: Chains,
    clears: Clears,
    now_us: u64,
    clear_points: i64,
    drop_points: i64,
    lines: u32,
    pieces: u32,
}

impl Game {
    /// The first field, with the seed's first piece in play.
    pub(crate) fn new(rules: Rules, seed: u32) -> Self {
        let mut game = Self {
            rules,
            field: Field::empty(rules),
            bag: Bag::new(seed),
            dig: rules.goal.rows().filter(|_| rules.goal.is_dig()).map(|rows| Dig::new(rows, seed)),
            meter: (rules.goal == Goal::Versus).then(|| Meter::new(seed)),
            active: Err(Ending::TopOut),
            held: None,
            hold_used: false,
            chains: Chains::default(),
            clears: Clears::default(),
            now_us: 0,
            clear_points: 0,
            drop_points: 0,
            lines: 0,
            pieces: 0,
        };
        for hole in game.dig.iter_mut().flat_map(|dig| dig.after_lock(0, rules.width.into())) {
            game.field.raise(hole.into());
        }
        game.spawn_next();
        game
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    /// The falling piece, until the game ends.
    pub(crate) fn piece(&self) -> Option<Tetromino> {
        self.active.ok().map(|active| active.piece)
    }

    /// The next five pieces.
    pub(crate) fn previews(&self) -> impl Iterator<Item = Kind> + '_ {
        self.bag.previews()
    }

    pub(crate) fn held(&self) -> Option<Kind> {
        self.held
    }

    /// Whether hold has been used since the last lock.
    pub(crate) fn hold_used(&self) -> bool {
        self.hold_used
    }

    pub(crate) fn score(&self) -> i64 {
        self.clear_points + self.drop_points
    }

    /// The points that came from soft and hard drops.
    pub(crate) fn drop_points(&self) -> i64 {
        self.drop_points
    }

    pub(crate) fn lines(&self) -> u32 {
        self.lines
    }

    pub(crate) fn clears(&self) -> &Clears {
        &self.clears
    }

    pub(crate) fn pieces(&self) -> u32 {
        self.pieces
    }

    /// One more for every ten lines, and never below the start level.
    pub(crate) fn level(&self) -> u32 {
        let risen = if self.rules.goal.has_garbage() { 0 } else { self.lines / LINES_A_LEVEL };
        (risen + 1).max(self.rules.start_level.into())
    }

    /// In a race, the rows that are still to be cleared.
    pub(crate) fn rows_to_go(&self) -> Option<u8> {
        let lines = u8::try_from(self.lines).unwrap_or(u8::MAX);
        self.dig.map(|dig| dig.rows_left).or(self.rules.goal.rows().map(|rows| rows.saturating_sub(lines)))
    }

    /// In Dig, only the grey ones.
    pub(crate) fn lines_that_count(&self) -> u32 {
        self.dig.zip(self.rules.goal.rows()).map_or(self.lines, |(dig, all)| (all - dig.rows_left).into())
    }

    /// In Versus, the rows that wait to enter.
    pub(crate) fn waiting_rows(&self) -> usize {
        self.meter.as_ref().map_or(0, Meter::rows)
    }

    /// In Versus, all the rows that have been sent or cancelled.
    pub(crate) fn attack(&self) -> u32 {
        self.meter.as_ref().map_or(0, |meter| meter.attack)
    }

    /// What the player can see and count.
    pub(crate) fn position(&self) -> Position {
        let known = self.piece().map(|piece| piece.kind).into_iter().chain(self.previews());
        Position {
            goal: self.rules.goal,
            stack: *self.field.stack(),
            queue: Queue::new(known, self.bag.rest()),
            held: self.held,
            is_hold_used: self.hold_used,
            steered: self.piece(),
            lands_at_once: self.gravity_us() <= LANDS_AT_ONCE_US,
            chains: self.chains,
            waiting_rows: self.waiting_rows().min(u8::MAX.into()) as u8,
            grey_rows: self.dig.map_or(0, |dig| dig.on_the_field),
            rows_to_go: self.rows_to_go(),
            is_topped_out: self.ending() == Some(Ending::TopOut),
        }
    }

    /// The inputs that make a placement from now, with a hold first if it needs one. `None` if they cannot be made in one go.
    pub(crate) fn inputs_to(&self, placement: Placement) -> Option<Vec<Input>> {
        let position = Position { lands_at_once: false, ..self.position() };
        let hold = position.needs_hold(placement).then_some(Input::Hold);
        let by_its_route = || {
            let route = super::route(&position.stack, position.start_of(placement.piece.kind)?, placement)?;
            Some(Vec::from_iter(hold.into_iter().chain(route.inputs)))
        };
        // A piece that has just been turned into place has a spin that no route from there knows of.
        let is_right =
            |inputs: &Vec<Input>| self.first_lock_of(inputs).is_some_and(|lock| lock.placement().is_same_as(placement));
        Some(vec![Input::Drop]).filter(is_right).or_else(|| by_its_route().filter(is_right))
    }

    /// `None` unless the last of the inputs locks the piece. It may run out of lock resets before.
    fn first_lock_of(&self, inputs: &[Input]) -> Option<Lock> {
        let mut trial = self.clone();
        let (&last, before) = inputs.split_last()?;
        before.iter().all(|&input| trial.apply(input) == Ok(None)).then(|| trial.apply(last).ok()?)?
    }

    pub(crate) fn receive(&mut self, rows: u8) {
        if let Some(meter) = &mut self.meter {
            meter.receive(rows, self.field.width());
        }
    }

    pub(super) fn forgo_combos(&mut self) {
        if let Some(meter) = &mut self.meter {
            meter.combos_send = false;
        }
    }

    /// Microseconds that the piece takes to fall a row at this level.
    pub(crate) fn gravity_us(&self) -> u64 {
        gravity_us(self.level())
    }

    /// Why the game stopped, if it has.
    pub(crate) fn ending(&self) -> Option<Ending> {
        self.active.err()
    }

    /// The game's time, rounded up. It stops when the game does.
    pub(crate) fn now_ms(&self) -> u64 {
        self.now_us.div_ceil(1000)
    }

    /// When the piece next falls or locks by itself, rounded up.
    pub(crate) fn next_change_ms(&self) -> Option<u64> {
        self.deadline_us().map(|deadline_us| deadline_us.div_ceil(1000))
    }

    pub(super) fn deadline_us(&self) -> Option<u64> {
        self.active.ok().map(|active| active.deadline_us)
    }

    /// Replaces the field and the queue, and spawns the first of the queue.
    pub(crate) fn load(&mut self, field: Field, queue: &[Kind]) {
        if let Some(dig) = self.dig.as_mut().filter(|_| field.stack() != self.field.stack()) {
            dig.load(field.stack());
        }
        self.field = field;
        self.bag.load(queue);
        self.spawn_next();
    }

    /// Lets gravity and the lock delay run up to `ms`, and returns the locks on the way.
    pub(crate) fn advance_to(&mut self, ms: u64) -> Vec<Lock> {
        self.advance_to_us(ms * 1000)
    }

    pub(super) fn advance_to_us(&mut self, us: u64) -> Vec<Lock> {
        let until_us = us.max(self.now_us);
        let mut locks = Vec::new();
        while let Ok(active) = self.active {
            self.now_us = active.deadline_us.min(until_us);
            if active.deadline_us > until_us {
                break;
            }
            let lock = match self.field.stack().shifted(active.piece, 0, -1) {
                Some(piece) => self.settle(Active { piece, kick: None, ..active }, Gravity::Restarts),
                None => Some(self.lock(active)),
            };
            locks.extend(lock);
        }
        locks
    }

    /// Applies one input now, or refuses it and leaves the game unchanged.
    pub(crate) fn apply(&mut self, input: Input) -> Result<Option<Lock>, Refusal> {
        let active = self.active.map_err(|_| Refusal::Over)?;
        match input {
            Input::Left => self.shift(active, -1),
            Input::Right => self.shift(active, 1),
            Input::Clockwise => self.turn(active, Direction::Clockwise),
            Input::Anticlockwise => self.turn(active, Direction::Anticlockwise),
            Input::Flip => self.turn(active, Direction::Half),
            Input::Down => self.soft_drop(active),
            Input::Drop => Ok(Some(self.hard_drop(active))),
            Input::Hold => {
                self.hold(active.piece.kind)?;
                Ok(None)
            }
        }
    }

    fn shift(&mut self, active: Active, dx: i32) -> Result<Option<Lock>, Refusal> {
        let piece = self.field.stack().shifted(active.piece, dx, 0).ok_or(Refusal::Blocked)?;
        Ok(self.steer(active, piece, None))
    }

    fn turn(&mut self, active: Active, direction: Direction) -> Result<Option<Lock>, Refusal> {
        let (kick, piece) = kicks::turn(self.field.stack(), active.piece, direction).ok_or(Refusal::Blocked)?;
        Ok(self.steer(active, piece, Some(kick)))
    }

    /// Completes a shift or a turn, which uses up a reset if the piece was resting.
    fn steer(&mut self, before: Active, piece: Tetromino, kick: Option<Kick>) -> Option<Lock> {
        let mut after = Active { piece, kick, ..before };
        if self.rests(before.piece) {
            after.resets_used += 1;
            self.settle(after, Gravity::Restarts)
        } else {
            self.settle(after, Gravity::RunsOn)
        }
    }

    fn soft_drop(&mut self, active: Active) -> Result<Option<Lock>, Refusal> {
        let piece = self.field.stack().shifted(active.piece, 0, -1).ok_or(Refusal::Blocked)?;
        self.drop_points += SOFT_DROP_POINTS;
        Ok(self.settle(Active { piece, kick: None, ..active }, Gravity::Restarts))
    }

    fn hard_drop(&mut self, active: Active) -> Lock {
        let piece = self.field.stack().landing(active.piece);
        let rows = active.piece.y - piece.y;
        self.drop_points += HARD_DROP_POINTS * i64::from(rows);
        // A piece that falls after its turn was not turned into its place.
        let kick = if rows == 0 { active.kick } else { None };
        self.lock(Active { piece, kick, ..active })
    }

    fn hold(&mut self, kind: Kind) -> Result<(), Refusal> {
        if self.hold_used {
            return Err(Refusal::HoldUsed);
        }
        let next = self.held.unwrap_or_else(|| self.bag.take());
        self.held = Some(kind);
        self.spawn(next);
        self.hold_used = true;
        Ok(())
    }

    fn rests(&self, piece: Tetromino) -> bool {
        self.field.stack().shifted(piece, 0, -1).is_none()
    }

    /// Sets the deadline of a piece that has just moved. It locks now if it rests with no resets left.
    fn settle(&mut self, mut active: Active, gravity: Gravity) -> Option<Lock> {
        if active.piece.bottom() < active.lowest_row {
            active.lowest_row = active.piece.bottom();
            active.resets_used = 0;
        }
        if self.rests(active.piece) {
            if active.resets_used >= LOCK_RESETS {
                return Some(self.lock(active));
            }
            active.deadline_us = self.now_us + LOCK_DELAY_US;
        } else if gravity == Gravity::Restarts {
            active.deadline_us = self.now_us + self.gravity_us();
        }
        self.active = Ok(active);
        None
    }

    fn lock(&mut self, Active { piece, kick, .. }: Active) -> Lock {
        let spin = Spin::judge(self.field.stack(), piece, kick);
        let cleared = self.field.lock(piece);
        let award = self.chains.award(cleared.count_ones(), spin, self.field.stack().is_empty(), self.level());
        self.clears.add(&award);
        self.clear_points += award.points;
        self.lines += award.rows;
        self.pieces += 1;
        let (sent, holes) = match (&mut self.meter, &mut self.dig) {
            (Some(meter), _) => meter.after_lock(award),
            (_, Some(dig)) => (0, dig.after_lock(cleared, self.field.width())),
            _ => (0, Vec::new()),
        };
        holes.iter().for_each(|&hole| self.field.raise(hole.into()));
        if self.rows_to_go() == Some(0) {
            self.active = Err(Ending::Goal);
        } else if piece.bottom() >= self.field.height() as i32 {
            self.active = Err(Ending::TopOut);
        } else {
            self.spawn_next();
        }
        Lock {
            piece,
            cleared,
            award,
            sent,
            risen: holes.len() as u8,
            lines_that_count: self.lines_that_count(),
            at_ms: self.now_ms(),
        }
    }

    fn spawn_next(&mut self) {
        let next = self.bag.take();
        self.spawn(next);
        self.hold_used = false;
    }

    fn spawn(&mut self, kind: Kind) {
        let Some(piece) = self.field.stack().entering(kind) else {
            self.active = Err(Ending::TopOut);
            return;
        };
        self.settle(
            Active { piece, deadline_us: 0, lowest_row: i32::MAX, resets_used: 0, kick: None },
            Gravity::Restarts,
        );
    }
}
