//! Grids as text: `#` is a filled cell and `.` an empty one. Bit `col` of a row is column `col`.

/// Why a picture is not the grid that was asked for. Rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridTextError {
    /// The picture has too many rows, or too few.
    Height { expected: usize, found: usize },
    /// A row has too many cells, or too few.
    Width { row: usize, expected: usize, found: usize },
    /// A row holds something other than `#` and `.`.
    Symbol { row: usize, found: char },
    /// A piece has more than `max_side` cells a side.
    PieceTooLarge { max_side: usize },
    /// A piece has no filled cell.
    EmptyPiece,
}

/// Reads exactly `height` rows of `width` cells.
pub(crate) fn parse<S: AsRef<str>>(picture: &[S], width: usize, height: usize) -> Result<Vec<u32>, GridTextError> {
    if picture.len() != height {
        return Err(GridTextError::Height { expected: height, found: picture.len() });
    }
    picture.iter().enumerate().map(|(row, text)| parse_row(text.as_ref(), row, width)).collect()
}

fn parse_row(text: &str, row: usize, width: usize) -> Result<u32, GridTextError> {
    let found = text.chars().count();
    if found != width {
        return Err(GridTextError::Width { row, expected: width, found });
    }
    let mut bits = 0;
    for symbol in text.chars().rev() {
        bits <<= 1;
        match symbol {
            '#' => bits |= 1,
            '.' => {}
            found => return Err(GridTextError::Symbol { row, found }),
        }
    }
    Ok(bits)
}

/// Writes rows of `width` cells.
pub(crate) fn draw(rows: impl IntoIterator<Item = u32>, width: usize) -> Vec<String> {
    let draw_row = |bits: u32| (0..width).map(|col| if bits >> col & 1 == 1 { '#' } else { '.' }).collect();
    rows.into_iter().map(draw_row).collect()
}
