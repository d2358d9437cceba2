//! The seven shapes, and a shape at a place on the field.

use crate::cell::Cell;

/// One of the seven shapes, named for the letter that it resembles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Kind {
    /// Every shape, in the order that a bag starts from.
    pub(crate) const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub(crate) fn letter(self) -> char {
        match self {
            Self::I => 'I',
            Self::O => 'O',
            Self::T => 'T',
            Self::S => 'S',
            Self::Z => 'Z',
            Self::J => 'J',
            Self::L => 'L',
        }
    }

    /// The shape for a letter in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// The shape's cells at spawn, in their bounding box.
    pub(crate) fn shape(self) -> [Cell; 4] {
        // Every shape spawns against the left side of the box that it turns in, but not always against the top.
        let cells = self.spawn_cells();
        let top = cells.iter().fold(0, |top, &(_, y)| y.max(top));
        cells.map(|(x, y)| Cell::new((top - y) as i8, x as i8))
    }

    /// The side of the square box that the shape turns in.
    const fn box_side(self) -> i32 {
        match self {
            Self::I => 4,
            Self::O => 2,
            _ => 3,
        }
    }

    /// The shape's cells at spawn, as (x, y) from the bottom-left of its box.
    const fn spawn_cells(self) -> [(i32, i32); 4] {
        match self {
            Self::I => [(0, 2), (1, 2), (2, 2), (3, 2)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(0, 1), (1, 1), (2, 1), (1, 2)],
            Self::S => [(0, 1), (1, 1), (1, 2), (2, 2)],
            Self::Z => [(1, 1), (2, 1), (0, 2), (1, 2)],
            Self::J => [(0, 1), (1, 1), (2, 1), (0, 2)],
            Self::L => [(0, 1), (1, 1), (2, 1), (2, 2)],
        }
    }
}

/// For each kind and state, the cells in the box.
static CELLS: [[[(i32, i32); 4]; 4]; 7] = {
    let mut cells = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (kind, turns, cell) = (Kind::ALL[index / 16], index / 4 % 4, index % 4);
        let unmoved = Tetromino { kind, turns: turns as u8, x: 0, y: 0 };
        cells[kind as usize][turns][cell] = unmoved.on_field(kind.spawn_cells()[cell]);
        index += 1;
    }
    cells
};

/// A shape, turned and placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tetromino {
    pub kind: Kind,
    /// Quarter turns clockwise from the spawn state, 0 to 3.
    pub turns: u8,
    /// The left column of its box.
    pub x: i32,
    /// The bottom row of its box.
    pub y: i32,
}

impl Tetromino {
    /// Centred, with its lowest cells in the first row above the visible field.
    pub(super) fn spawn(kind: Kind, width: usize, height: usize) -> Self {
        let side = kind.box_side();
        Self { kind, turns: 0, x: (width as i32 - side) / 2, y: height as i32 + 2 - side }
    }

    /// Its four cells as (x, y) on the field.
    #[inline(always)]
    pub(crate) fn cells(self) -> [(i32, i32); 4] {
        CELLS[self.kind as usize][usize::from(self.turns % 4)].map(|(x, y)| (self.x + x, self.y + y))
    }

    pub(crate) fn covers_the_same_as(self, other: Self) -> bool {
        let cells = other.cells();
        self.cells().iter().all(|cell| cells.contains(cell))
    }

    /// Where a cell of the unturned box lies on the field.
    pub(crate) const fn on_field(self, (x, y): (i32, i32)) -> (i32, i32) {
        let last = self.kind.box_side() - 1;
        let (x, y) = match self.turns {
            0 => (x, y),
            1 => (y, last - x),
            2 => (last - x, last - y),
            _ => (last - y, x),
        };
        (self.x + x, self.y + y)
    }

    /// The row of its lowest cell.
    #[inline(always)]
    pub(crate) fn bottom(self) -> i32 {
        self.cells().iter().fold(i32::MAX, |lowest, &(_, y)| lowest.min(y))
    }

    /// Moved right by `dx` and up by `dy`.
    pub(super) fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}
