//! Block Puzzle, a desktop game. `docs/architecture.md` is the map.

mod deal;
mod picture;
mod puzzle;
#[cfg(test)]
mod testing;
