//! Grids as text: `#` is a filled cell and `.` an empty one. Bit `col` of a row is column `col`.

/// Reads exactly `height` rows of `width` cells.
pub(crate) fn parse<S: AsRef<str>>(picture: &[S], width: usize, height: usize) -> Result<Vec<u32>, String> {
    if picture.len() != height {
        return Err(format!("expected {height} rows, found {}", picture.len()));
    }
    let parse_row = |(index, row): (usize, &S)| {
        let cells = row.as_ref().chars();
        let found = cells.clone().count();
        if found != width {
            return Err(format!("row {index} has {found} cells, expected {width}"));
        }
        cells.rev().try_fold(0, |bits, cell| match cell {
            '#' => Ok(bits << 1 | 1),
            '.' => Ok(bits << 1),
            other => Err(format!("row {index} holds {other:?}; use '#' and '.'")),
        })
    };
    picture.iter().enumerate().map(parse_row).collect()
}

/// Writes rows of `width` cells.
pub(crate) fn draw(rows: impl IntoIterator<Item = u32>, width: usize) -> Vec<String> {
    let draw_row = |bits: u32| (0..width).map(|col| if bits >> col & 1 == 1 { '#' } else { '.' }).collect();
    rows.into_iter().map(draw_row).collect()
}
