//! A picture made of blocks: the board that a level starts with, or a chapter's picture.

use std::fmt;

use super::Board;
use crate::cell::Cell;

/// The symbol of each colour: grey, then the seven [families](super::Piece::family) of pieces.
const COLOURS: [char; 8] = ['#', 'c', 'y', 'p', 'g', 'r', 'b', 'o'];

/// What one cell of a mosaic holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    /// Written `.`.
    Empty,
    /// A block in the colour of a piece's family, written as that colour's initial; or grey for 0, written `#`.
    Block(u8),
    /// A block that holds a gem, written `*`.
    Gem,
}

impl Tile {
    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Empty),
            '*' => Some(Self::Gem),
            _ => COLOURS.iter().position(|&colour| colour == symbol).map(|family| Self::Block(family as u8)),
        }
    }

    fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Gem => '*',
            Self::Block(family) => COLOURS[usize::from(family)],
        }
    }
}

/// A rectangle of at most 16×16 tiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mosaic {
    /// In reading order.
    tiles: Box<[Tile]>,
    width: usize,
}

impl Mosaic {
    pub(crate) const LONGEST_SIDE: usize = 16;

    /// A square with nothing on it.
    pub(crate) fn blank(side: usize) -> Self {
        Self { tiles: vec![Tile::Empty; side * side].into(), width: side }
    }

    /// Reads rows of symbols, top first. `None` unless they make a rectangle.
    pub(crate) fn from_picture(picture: &[&str]) -> Option<Self> {
        let width = picture.first().filter(|row| !row.is_empty())?.len();
        if width.max(picture.len()) > Self::LONGEST_SIDE || picture.iter().any(|row| row.len() != width) {
            return None;
        }
        let tiles = picture.iter().flat_map(|row| row.chars()).map(Tile::from_symbol).collect::<Option<_>>()?;
        Some(Self { tiles, width })
    }

    pub(crate) fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    /// The cell must lie on the mosaic.
    pub(crate) fn at(&self, cell: Cell) -> Tile {
        self.tiles[cell.row as usize * self.width + cell.col as usize]
    }

    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell.row as usize * self.width + cell.col as usize] = tile;
    }

    /// Every cell with its tile, in reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        Cell::all(self.height(), self.width()).map(|cell| (cell, self.at(cell)))
    }

    /// A square mosaic as a board.
    pub(crate) fn board(&self) -> Board {
        self.cells_that(|tile| tile != Tile::Empty)
    }

    /// A board on which only the gems are filled.
    pub(crate) fn gems(&self) -> Board {
        self.cells_that(|tile| tile == Tile::Gem)
    }

    fn cells_that(&self, is_wanted: impl Fn(Tile) -> bool) -> Board {
        let wanted = self.tiles().filter(|&(_, tile)| is_wanted(tile));
        Board::of_cells(self.height() as u8, wanted.map(|(cell, _)| cell))
    }
}

/// A line for each row.
impl fmt::Display for Mosaic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.tiles.chunks(self.width) {
            writeln!(out, "{}", row.iter().map(|tile| tile.symbol()).collect::<String>())?;
        }
        Ok(())
    }
}
