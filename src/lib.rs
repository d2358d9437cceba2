//! Block Puzzle, a desktop game. `docs/architecture.md` is the map.

mod deal;
mod falling;
mod picture;
mod play;
mod puzzle;
#[cfg(test)]
mod testing;
