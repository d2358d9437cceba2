//! What `Cargo.toml` promises to players.

use toml_edit::DocumentMut;

fn manifest() -> DocumentMut {
    include_str!("../Cargo.toml").parse().unwrap()
}

#[test]
fn nothing_in_a_release_is_unoptimised() {
    let release = &manifest()["profile"]["release"];
    let packages = release["package"].as_table().unwrap().iter().map(|(_, package)| package);
    assert!(packages.chain([release]).all(|profile| profile["opt-level"].as_integer() > Some(0)));
}

#[test]
fn the_debian_package_needs_the_library_that_the_file_dialog_opens() {
    assert!(manifest()["package"]["metadata"]["deb"]["depends"].as_str().unwrap().contains("libdbus-1-3"));
}
