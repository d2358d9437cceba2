//! `import`.

use std::fs;

use super::*;

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/v1/history.bin");

fn import(folder: &Path, files: &[&Path]) -> Output {
    program(folder, "import").args(files).output().unwrap()
}

#[test]
fn a_history_of_the_first_release_is_imported_once_and_lists_the_same() {
    let [ours, theirs] = [(); 2].map(|()| tempdir().unwrap());
    fs::copy(GOLDEN, theirs.path().join("history.bin")).unwrap();
    let first = import(ours.path(), &[Path::new(GOLDEN)]);
    assert!(first.status.success() && text(&first.stdout).ends_with(" new, 0 already there, 0 unreadable\n"));
    assert_eq!(history(ours.path(), ""), history(theirs.path(), ""));

    let own_file = ours.path().join("history.bin");
    let before = fs::read(&own_file).unwrap();
    let again = import(ours.path(), &[Path::new(GOLDEN), &own_file]);
    assert_eq!(text(&again.stdout).matches(": 0 new,").count(), 2);
    assert_eq!(fs::read(&own_file).unwrap(), before);
    assert!(run(ours.path(), "verify", "").status.success());
}

#[test]
fn each_bad_file_is_named_and_fails_the_command_but_keeps_no_good_one_out() {
    let folder = tempdir().unwrap();
    let [export, huge, missing] = ["export.csv", "huge.bin", "missing.bin"].map(|file| folder.path().join(file));
    fs::write(&export, "id,player\n").unwrap();
    fs::File::create(&huge).unwrap().set_len(1 << 30).unwrap();
    let output = import(folder.path(), &[&export, &huge, &missing, folder.path(), Path::new(GOLDEN)]);
    assert_eq!(output.status.code(), Some(1));
    let errors: Vec<_> = text(&output.stderr).lines().collect();
    let causes = ["export.csv holds no match", "limit of 256 MiB", "missing.bin: ", "not a plain file"];
    assert!(
        errors.len() == causes.len() && errors.iter().zip(causes).all(|(line, cause)| line.contains(cause)),
        "{errors:?}"
    );
    assert!(!history(folder.path(), "").is_empty());
}
