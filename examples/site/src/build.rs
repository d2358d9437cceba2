//! Compiles the game to WebAssembly, and puts the page shell of `assets/web` around it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{bundle, fonts};

pub const SITE: &str = "target/site";
const BARE_SITE: &str = "target/bare-site";
const SHELL: &str = "assets/web";
const TARGET: &str = "wasm32-unknown-unknown";
/// The parts of the shell whose addresses never change. The rest go in a folder that is named after their contents,
/// so that no cache can mix two versions.
const TOP_LEVEL: [&str; 3] = ["index.html", "manifest.json", "service-worker.js"];

/// The script that goes into the page itself.
const COVER: &str = "cover.js";

/// One of Cargo's profiles.
#[derive(Clone, Copy, PartialEq)]
pub struct Profile {
    name: &'static str,
    folder: &'static str,
}

pub const SMALL: Profile = Profile { name: "web", folder: "web" };
pub const DEBUG: Profile = Profile { name: "dev", folder: "debug" };

pub fn site(profile: Profile) -> Result<()> {
    fonts::write_subsets()?;
    let module = compile(profile, &["--bin", "block-puzzle", "--features", "site-fonts"])?.join("block-puzzle.wasm");
    let site = emptied(SITE)?;
    let staging = site.join("staging");
    bind(&module, &staging)?;
    let module_bytes = fs::metadata(staging.join("game_bg.wasm"))?.len();
    for name in file_names(Path::new(SHELL))? {
        fs::copy(Path::new(SHELL).join(&name), staging.join(&name))?;
    }
    bundle::join(&staging, "main.js")?;

    let version = format!("v-{:08x}", checksum(&staging)?);
    let cover = fs::read_to_string(staging.join(COVER))?;
    fs::remove_file(staging.join(COVER))?;
    let mut files = file_names(&staging)?;
    files.retain(|name| !TOP_LEVEL.contains(&name.as_str()));
    for name in TOP_LEVEL {
        let text = fs::read_to_string(staging.join(name))?
            .replace(&format!("{{{COVER}}}"), &cover)
            .replace("{version}", &version)
            .replace("{files}", &files.join(" "))
            .replace("{module bytes}", &module_bytes.to_string());
        fs::write(site.join(name), text)?;
        fs::remove_file(staging.join(name))?;
    }
    fs::rename(staging, site.join(&version))?;
    fs::write(site.join("licences.txt"), licences::of_the_game(TARGET)?)?;
    println!("Built {SITE}, version {version}. To play it: cargo site serve");
    Ok(())
}

pub fn bare_page(profile: Profile) -> Result<()> {
    let module = compile(profile, &["--example", "bare_window"])?.join("examples/bare_window.wasm");
    let site = emptied(BARE_SITE)?;
    bind(&module, &site)?;
    fs::write(site.join("index.html"), include_str!("bare.html"))?;
    println!("Built {BARE_SITE}");
    Ok(())
}

/// Returns the folder that the result is in.
fn compile(profile: Profile, what: &[&str]) -> Result<PathBuf> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--locked", "--target-dir", "target", "--target", TARGET, "--profile", profile.name]);
    let status = cargo.args(what).status().context("cannot run cargo")?;
    ensure!(status.success(), "the game did not compile. If the target is missing: rustup target add {TARGET}");
    Ok(Path::new("target").join(TARGET).join(profile.folder))
}

/// Writes `game.js` and `game_bg.wasm`.
fn bind(module: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .out_name("game")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .generate(folder)
}

fn emptied(folder: &str) -> Result<PathBuf> {
    if Path::new(folder).exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot remove the old {folder}"))?;
    }
    fs::create_dir_all(folder)?;
    Ok(folder.into())
}

/// In alphabetical order.
fn file_names(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

fn checksum(folder: &Path) -> Result<u32> {
    let mut hasher = crc32fast::Hasher::new();
    for name in file_names(folder)? {
        hasher.update(&fs::read(folder.join(name))?);
    }
    Ok(hasher.finalize())
}
