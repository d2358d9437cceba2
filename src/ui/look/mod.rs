//! How the game looks: sizes, type, colours and skins.

mod mipmap;
pub(super) mod size;
mod skins;
pub(super) mod theme;
mod theme_cache;

use egui::{Color32, TextureId};

pub(super) use self::mipmap::Mipmap;
pub(super) use self::skins::Skin;
pub(super) use self::theme::Theme;
pub(super) use self::theme_cache::ThemeCache;
#[cfg(test)]
pub(super) use self::theme_cache::fonts;
use crate::falling::Kind;
use crate::puzzle::{Piece, Seat};

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub theme: Theme,
    /// A grey cell, which is tinted.
    pub cell: Mipmap,
    /// The player's own picture. It is set into the tinted cell, so that any picture leaves pieces plain to see.
    pub picture: Option<Mipmap>,
    /// A repeating shadow, such as the grain of wood, for the backdrop and the board.
    pub grain: Option<TextureId>,
    pub motion: bool,
    /// In a duel, the seat whose colour loose pieces have.
    pub seat: Option<Seat>,
}

impl Look {
    /// The tint of a puzzle piece of this [family](crate::puzzle::Piece::family).
    pub(super) fn piece_tint(&self, family: u8) -> Color32 {
        family.checked_sub(1).map_or(self.theme.plain, |index| self.theme.pieces[usize::from(index)])
    }

    /// The tint of a piece that is not yet on the board.
    pub(super) fn tint_of(&self, piece: Piece) -> Color32 {
        self.piece_tint(self.seat.map_or_else(|| piece.family(), Seat::family))
    }

    pub(super) fn for_seat(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// The colour of the light that a block of this tint gives off, in a glow or a shard.
    pub(super) fn spark(&self, tint: Color32) -> Color32 {
        self.theme.pieces.iter().position(|&piece| piece == tint).map_or(tint, |index| self.theme.sparks[index])
    }

    /// For blocks that are not pieces: no picture, and no keyline.
    pub(super) fn plain_blocks(self) -> Self {
        Self { picture: None, theme: Theme { keylines: false, ..self.theme }, ..self }
    }

    pub(super) fn kind_tint(&self, kind: Option<Kind>) -> Color32 {
        let place = Kind::ALL.iter().position(|&known| Some(known) == kind);
        place.map_or(theme::coaching::BOARD, |index| self.theme.pieces[index])
    }
}
