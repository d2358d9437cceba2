//! The command line is English, whatever the window would speak.

use super::*;

#[test]
fn neither_the_locale_nor_the_setting_changes_a_byte() {
    let folder = tempdir().unwrap();
    let history = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/v1/history.bin")).unwrap();
    std::fs::write(folder.path().join("history.bin"), [&history[..], &[7; 1500]].concat()).unwrap();
    let transcript = |locale: &str, language: &str| {
        let settings = format!("language = '{language}'\nvolume = 'loud'");
        std::fs::write(folder.path().join("settings.toml"), settings).unwrap();
        let mut transcript = String::new();
        for args in [
            "history",
            "history --format csv",
            "history --format json",
            "verify",
            "import no-such-file",
            "play --code nonsense",
            "headless --mode ten --seed 3",
        ] {
            let mut command = program(folder.path(), args);
            let mut child = command.env("LANGUAGE", locale).env("LC_ALL", locale).spawn().unwrap();
            // Only the last command reads it.
            let _ = child.stdin.take().unwrap().write_all(b"rotate 0\n");
            let output = child.wait_with_output().unwrap();
            transcript.extend([text(&output.stdout), text(&output.stderr)]);
        }
        transcript
    };
    let english = transcript("C", "en");
    for expected in
        ["1,500 bytes skipped", "is not a whole number", "pieces cannot be rotated", "not a valid match code"]
    {
        assert!(english.contains(expected), "{expected:?} is not in {english}");
    }
    assert_eq!(transcript("de_DE.UTF-8", "system"), english);
    assert_eq!(transcript("C", "ru"), english);
}
