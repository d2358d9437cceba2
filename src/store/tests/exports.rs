use super::*;
use crate::play::Summary;

fn by(player: &str) -> Summary {
    let mut summary = Summary { score: -12, ..sample_record(0, 0).summary };
    summary.ticket.player = player.into();
    summary
}

fn csv_of(player: &str) -> Vec<csv::StringRecord> {
    let mut bytes = Vec::new();
    export::write_csv(&mut bytes, &mut [by(player)].iter()).unwrap();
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
    let mut bytes = Vec::new();
    export::write_json(&mut bytes, &mut [by(name)].iter()).unwrap();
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
fn a_typed_path_becomes_a_whole_one_with_the_right_ending() {
    let (home, here) = (tempfile::tempdir().unwrap(), std::env::current_dir().unwrap());
    let target = |typed| export::target(typed, "csv", Some(home.path().into()));
    assert_eq!(target(" ~/a.CSV "), home.path().join("a.CSV"));
    assert_eq!(target("~"), home.path());
    assert_eq!(target("~b"), here.join("~b.csv"));
    assert_eq!(target("history.bin"), here.join("history.bin.csv"));
}
