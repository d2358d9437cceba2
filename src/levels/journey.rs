//! The journey: eight chapters, each a file in `assets/levels` with its picture and then its levels.

use std::ops::RangeInclusive;

use super::{Idea, parse};
use crate::puzzle::{Level, Mosaic};

pub(crate) const LEVELS_A_CHAPTER: u8 = 15;
pub(crate) const LENGTH: u8 = CHAPTERS.len() as u8 * LEVELS_A_CHAPTER;
/// The levels up to this one are the tutorial.
pub(crate) const LAST_LESSON: u8 = 5;

const CHAPTERS: [(Idea, &str); 8] = [
    (Idea::Lines, include_str!("../../assets/levels/1-lines.txt")),
    (Idea::Gaps, include_str!("../../assets/levels/2-gaps.txt")),
    (Idea::Rotating, include_str!("../../assets/levels/3-rotating.txt")),
    (Idea::Swapping, include_str!("../../assets/levels/4-swapping.txt")),
    (Idea::Crossings, include_str!("../../assets/levels/5-crossings.txt")),
    (Idea::Order, include_str!("../../assets/levels/6-order.txt")),
    (Idea::Emptying, include_str!("../../assets/levels/7-emptying.txt")),
    (Idea::BigBoards, include_str!("../../assets/levels/8-big-boards.txt")),
];

/// A chapter of the journey, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chapter(u8);

impl Chapter {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..CHAPTERS.len() as u8).map(Self)
    }

    /// The chapter that holds the level with this number.
    pub(crate) fn of(level: u8) -> Self {
        Self((level - 1) / LEVELS_A_CHAPTER)
    }

    /// As a player counts, from 1.
    pub(crate) fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn idea(self) -> Idea {
        CHAPTERS[usize::from(self.0)].0
    }

    pub(crate) fn levels(self) -> RangeInclusive<u8> {
        self.0 * LEVELS_A_CHAPTER + 1..=self.number() * LEVELS_A_CHAPTER
    }

    /// 15×9 tiles: a 3×3 patch for each level.
    pub(crate) fn picture(self) -> Mosaic {
        Mosaic::from_picture(&self.paragraph(0).lines().collect::<Vec<_>>()).expect("the tests read every picture")
    }

    /// Each paragraph begins with a line that names it, which is left out.
    fn paragraph(self, index: u8) -> &'static str {
        let paragraph = CHAPTERS[usize::from(self.0)].1.split("\n\n").nth(index.into());
        paragraph.and_then(|text| text.split_once('\n')).map_or("", |(_name, body)| body)
    }
}

/// `number` is from 1 to [`LENGTH`].
pub(crate) fn level(number: u8) -> Level {
    let chapter = Chapter::of(number);
    parse(chapter.paragraph(1 + number - chapter.levels().start())).expect("the tests read every level")
}
