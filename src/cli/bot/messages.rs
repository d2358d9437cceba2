//! The messages of the Tetris Bot Protocol, and its way of naming a placement.

use serde::{Deserialize, Serialize};

use crate::falling::{Kind, Placement, Spin, Tetromino};

pub(crate) const BOARD_WIDTH: usize = 10;
pub(crate) const BOARD_HEIGHT: usize = 40;

/// What a referee tells a bot.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Rules,
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Piece,
    },
    Stop,
    Quit,
    /// The protocol has these ignored.
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<Piece>,
    pub queue: Vec<Piece>,
    /// Clearing placements in a row.
    pub combo: u32,
    pub back_to_back: bool,
    /// From the bottom. A filled cell has a letter.
    pub board: Vec<[Option<char>; BOARD_WIDTH]>,
    pub randomizer: Option<Randomizer>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[serde(other)]
    Unknown,
}

/// What a bot tells a referee.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Info { name: String, version: String, author: String, features: Vec<String> },
    Ready,
    Suggestion { moves: Vec<Move> },
    Error { reason: String },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Piece(pub(crate) Kind);

impl TryFrom<char> for Piece {
    type Error = String;

    fn try_from(letter: char) -> Result<Self, String> {
        Kind::from_letter(letter).map(Self).ok_or_else(|| format!("{letter:?} is not one of I, O, T, S, Z, J, L"))
    }
}

impl From<Piece> for char {
    fn from(Piece(kind): Piece) -> Self {
        kind.letter()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    #[serde(with = "SpinName")]
    spin: Spin,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin", rename_all = "lowercase")]
enum SpinName {
    None,
    Mini,
    Full,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Piece,
    orientation: Orientation,
    x: i8,
    y: i8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Orientation {
    North,
    East,
    South,
    West,
}

/// The cell by which the protocol places a piece.
fn centre(piece: Tetromino) -> (i32, i32) {
    piece.on_field(match piece.kind {
        Kind::I => (1, 2),
        Kind::O => (0, 0),
        _ => (1, 1),
    })
}

impl Move {
    pub(crate) fn of(Placement { piece, spin }: Placement) -> Self {
        use Orientation::{East, North, South, West};
        let (x, y) = centre(piece);
        let orientation = [North, East, South, West][usize::from(piece.turns)];
        Self { location: Location { piece: Piece(piece.kind), orientation, x: x as i8, y: y as i8 }, spin }
    }

    pub(crate) fn placement(self) -> Placement {
        let Location { piece: Piece(kind), orientation, x, y } = self.location;
        let unmoved = Tetromino { kind, turns: orientation as u8, x: 0, y: 0 };
        let (right, up) = centre(unmoved);
        Placement { piece: Tetromino { x: i32::from(x) - right, y: i32::from(y) - up, ..unmoved }, spin: self.spin }
    }
}
