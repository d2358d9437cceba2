//! Names in Hebrew, Arabic and the like, inside the game's own left-to-right sentences.
//!
//! egui gives a whole run of text the direction of its first letter, and joins no letters that come from a browser's
//! fonts. So any painted text that has such a letter is laid out again, one letter at a time, in the order of the eye.

use std::sync::Arc;

use egui::layers::ShapeIdx;
use egui::text::{LayoutJob, LayoutSection};
use egui::{Context, Galley, Shape};
use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

/// What may stand between the words of one name.
const WITHIN_A_NAME: &str = " -_.'’\"()";

/// Lays out again all right-to-left text that has been painted in this frame.
pub(crate) fn redraw(ctx: &Context) {
    for layer in ctx.memory(|memory| Vec::from_iter(memory.layer_ids())) {
        let mut found = Vec::new();
        ctx.graphics(|graphics| {
            for (index, clipped) in graphics.get(layer).into_iter().flat_map(|list| list.all_entries()).enumerate() {
                match &clipped.shape {
                    Shape::Text(text) if text.galley.text().contains(is_right_to_left) => {
                        found.push((index, text.clone()))
                    }
                    _ => {}
                }
            }
        });
        for (index, mut text) in found {
            text.galley = laid_out_again(ctx, &text.galley.job);
            ctx.graphics_mut(|graphics| {
                graphics.entry(layer).mutate_shape(ShapeIdx(index), |clipped| clipped.shape = Shape::Text(text))
            });
        }
    }
}

fn is_right_to_left(letter: char) -> bool {
    !letter.is_ascii() && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// Lines are broken in the order of reading, and only then turned round.
fn laid_out_again(ctx: &Context, job: &LayoutJob) -> Arc<Galley> {
    let broken = letter_by_letter(ctx, job.clone(), ar_reshaper::reshape_line(&job.text));
    let rows = broken.rows.iter().map(|row| visual_order(&row.text()));
    letter_by_letter(
        ctx,
        LayoutJob { wrap: Default::default(), break_on_newline: true, ..job.clone() },
        rows.collect::<Vec<_>>().join("\n"),
    )
}

fn letter_by_letter(ctx: &Context, job: LayoutJob, text: String) -> Arc<Galley> {
    let section = |(at, letter): (usize, &str)| LayoutSection {
        byte_range: at.into()..(at + letter.len()).into(),
        ..job.sections[0].clone()
    };
    let sections = text.grapheme_indices(true).map(section).collect();
    ctx.fonts_mut(|fonts| fonts.layout_job(LayoutJob { text, sections, ..job }))
}

/// Each name is turned round by itself, so that it takes no score or sign beside it along.
fn visual_order(mut line: &str) -> String {
    let mut ordered = String::new();
    while let Some(start) = line.find(is_right_to_left) {
        let (before, rest) = line.split_at(start);
        let (name, after) = rest.split_at(length_of_name(rest));
        ordered += before;
        ordered += &turned(name);
        line = after;
    }
    ordered + line
}

/// The length in bytes of the name that starts `text`: up to its last letter, or a closing bracket of its own.
fn length_of_name(text: &str) -> usize {
    let mut length = 0;
    for (at, letter) in text.grapheme_indices(true) {
        if letter.starts_with(is_right_to_left)
            || (letter == ")" && text[..at].matches('(').count() > text[..at].matches(')').count())
        {
            length = at + letter.len();
        } else if !WITHIN_A_NAME.contains(letter) && !letter.starts_with(char::is_numeric) {
            break;
        }
    }
    length
}

fn turned(name: &str) -> String {
    let bidi = BidiInfo::new(name, Some(Level::rtl()));
    let (levels, runs) = bidi.visual_runs(&bidi.paragraphs[0], 0..name.len());
    let mirrored = |letter| match letter {
        "(" => ")",
        ")" => "(",
        _ => letter,
    };
    let in_order = |run: std::ops::Range<usize>| match levels[run.start].is_rtl() {
        true => name[run].graphemes(true).rev().map(mirrored).collect(),
        false => name[run].to_owned(),
    };
    runs.into_iter().map(in_order).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_turned_round_and_nothing_beside_it() {
        for (line, seen) in [
            ("דנה challenges you", "הנד challenges you"),
            ("דנה: −15", "הנד: −15"),
            ("דנה כהן 120 · אבי 7", "ןהכ הנד 120 · יבא 7"),
            ("(דנה 12 כהן)", "(ןהכ 12 הנד)"),
            ("דנה (כהן) won", "(ןהכ) הנד won"),
        ] {
            assert_eq!(visual_order(line), seen);
        }
    }
}
