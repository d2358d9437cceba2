//! The game's name, in blocks.

use egui::{Rect, Role, Ui, vec2};

use crate::cell::Cell;
use crate::ui::TITLE;
use crate::ui::look::Look;
use crate::ui::widgets::{CellPainter, Grid, describe_area};

const LETTERS: [&str; 5] = [
    "##. #.. ### ### #.#  ### #.# ### ### #.. ###",
    "#.# #.. #.# #.. #.#  #.# #.# ..# ..# #.. #..",
    "##. #.. #.# #.. ##.  ### #.# .#. .#. #.. ##.",
    "#.# #.. #.# #.. #.#  #.. #.# #.. #.. #.. #..",
    "##. ### ### ### #.#  #.. ### ### ### ### ###",
];
/// Places in the palette, in the order of a rainbow.
const RAINBOW: [usize; 7] = [4, 6, 1, 3, 0, 5, 2];

/// Each block, with the number of the letter that it is part of.
fn blocks() -> impl Iterator<Item = (Cell, usize)> {
    let letter_at = |col: usize| LETTERS[0][..=col].split_whitespace().count() - 1;
    (0..).zip(LETTERS).flat_map(move |(row, line)| {
        line.match_indices('#').map(move |(col, _)| (Cell::new(row, col as i8), letter_at(col)))
    })
}

pub(super) fn show(ui: &mut Ui, look: Look, area: Rect) {
    describe_area(ui, area, Role::Heading, TITLE);
    let extent = vec2(LETTERS[0].len() as f32, LETTERS.len() as f32);
    let grid = Grid::fit(area, extent, 0.25, ui.pixels_per_point());
    let mut cells = CellPainter::new(Look { picture: None, ..look });
    for (cell, letter) in blocks() {
        cells.block(grid.outer(cell), look.theme.pieces[RAINBOW[letter % RAINBOW.len()]]);
    }
    cells.paint(ui.painter());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_change_between_letters_and_never_inside_one() {
        let blocks: Vec<_> = blocks().collect();
        for &(cell, letter) in &blocks {
            let touches = |other: Cell| (other.row - cell.row).abs() <= 1 && (other.col - cell.col).abs() <= 1;
            assert!(blocks.iter().all(|&(other, its_letter)| !touches(other) || its_letter == letter));
        }
        assert_eq!(blocks.iter().map(|&(_, letter)| letter).max(), Some("BlockPuzzle".len() - 1));
    }
}
