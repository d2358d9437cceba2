//! The list of matches as CSV and JSON.

use super::*;
use crate::play::Summary;
use crate::store::export::{Exporter, Format};

fn by(player: &str) -> Summary {
    let mut summary = Summary { score: -12, ..sample_record(0, 0).summary };
    summary.meta.player = player.into();
    summary
}

pub(super) fn exported<'a>(summaries: impl IntoIterator<Item = &'a Summary>, format: Format) -> Vec<u8> {
    let mut exporter = Exporter::to_stream(Vec::new(), format).unwrap();
    exporter.write(summaries).unwrap();
    exporter.finish().unwrap()
}

fn csv_of(player: &str) -> Vec<csv::StringRecord> {
    let bytes = exported([&by(player)], Format::Csv);
    csv::ReaderBuilder::new().has_headers(false).from_reader(&bytes[..]).records().map(Result::unwrap).collect()
}

#[test]
fn a_name_like_a_formula_stays_text_and_a_negative_score_stays_a_number() {
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-x", "'-x"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("a;=1", "a;'=1"),
        ("\t=1", "\u{fffd}=1"),
        ("Ann-Marie, \"山田\"", "Ann-Marie, \"山田\""),
    ] {
        let rows = csv_of(name);
        assert_eq!((&rows[1][1], &rows[1][6]), (cell, "-12"));
    }
}

#[test]
fn json_keeps_the_name_exactly_but_holds_no_control_character_and_csv_has_its_columns() {
    let name = "\u{1b}[31m\u{9b}\u{7f}\u{202e}é";
    let bytes = exported([&by(name)], Format::Json);
    let json = String::from_utf8(bytes).unwrap();
    assert!(!json.replace('\n', "").contains(crate::text::is_control));
    let rows: Vec<serde_json::Map<_, _>> = serde_json::from_str(&json).unwrap();
    assert_eq!(
        (rows[0]["player"].as_str(), rows[0]["started_at"].as_str()),
        (Some(name), Some("2026-12-25T12:00:00.000Z"))
    );

    let csv = csv_of(name);
    assert_eq!(csv[0].len(), rows[0].len());
    for (column, cell) in csv[0].iter().zip(&csv[1]).filter(|(column, _)| *column != "player") {
        assert_eq!(rows[0][column].to_string().trim_matches('"'), cell);
    }
}

#[test]
fn only_a_csv_file_has_a_byte_order_mark_and_batches_leave_no_seam() {
    let summaries = [by("Zoë"), by("Bo")];
    for (format, mark, opening) in [(Format::Csv, "\u{feff}", "id,"), (Format::Json, "", "[")] {
        let mut exporter = Exporter::to_file(Vec::new(), format).unwrap();
        for summary in &summaries {
            exporter.write([summary]).unwrap();
        }
        let streamed = exported(&summaries, format);
        assert!(streamed.starts_with(opening.as_bytes()));
        assert_eq!(exporter.finish().unwrap(), [mark.as_bytes(), &streamed].concat());
    }
}
