//! The time and memory that the largest pictures take, and the time that a damaged and a long history take.

mod common;

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use block_puzzle::internals;
use common::{quantile, seconds};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const SIDE: u16 = 8192;
const RUNS: usize = 3;
/// A match takes about half as many, so every second one is hit.
const BYTES_BETWEEN_FLIPS: usize = 1000;

type Fallible = Result<(), Box<dyn Error>>;

fn main() -> Fallible {
    if !common::is_wanted() {
        return Ok(());
    }
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    fs::create_dir(folder.join("textures"))?;
    write_jpeg(&folder.join("textures/photo.jpg"))?;
    measure_texture("an 8192×8192 JPEG", folder, "photo");
    write_png(&folder.join("textures/scan.png"))?;
    measure_texture("an 8192×8192 PNG of 16 bits a channel", folder, "scan");

    internals::write_history(folder, 10_000)?;
    damage(&folder.join("history.bin"))?;
    println!("history of 10,000 matches, half of them damaged: {:.2} s", median(|| run(folder, "history")));
    internals::write_history(folder, 100_000)?;
    println!("verify of 100,000 matches: {:.2} s", median(|| run(folder, "verify")));
    Ok(())
}

/// Smooth bands, as in a photo of the sky.
fn pixel(x: u16, y: u16) -> [u16; 3] {
    [x.wrapping_mul(24), y.wrapping_mul(40), (x + y).wrapping_mul(56)]
}

fn write_jpeg(file: &Path) -> Fallible {
    let channels = (0..SIDE).flat_map(|y| (0..SIDE).flat_map(move |x| pixel(x, y)));
    let bytes: Vec<_> = channels.map(|channel| (channel >> 8) as u8).collect();
    Ok(jpeg_encoder::Encoder::new_file(file, 90)?.encode(&bytes, SIDE, SIDE, jpeg_encoder::ColorType::Rgb)?)
}

fn write_png(file: &Path) -> Fallible {
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(file)?), SIDE.into(), SIDE.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for y in 0..SIDE {
        let row: Vec<_> = (0..SIDE).flat_map(|x| pixel(x, y)).flat_map(u16::to_be_bytes).collect();
        rows.write_all(&row)?;
    }
    Ok(rows.finish()?)
}

fn measure_texture(label: &str, folder: &Path, name: &str) {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let time = median(|| assert_eq!(internals::load_texture(folder, name), Some(256)));
    let mebibytes = (HEAP.peak_usage() - before) as f64 / f64::from(1 << 20);
    println!("{label}: {time:.2} s, {mebibytes:.1} MiB at the peak");
}

fn damage(file: &Path) -> std::io::Result<()> {
    let mut bytes = fs::read(file)?;
    for byte in bytes.iter_mut().step_by(BYTES_BETWEEN_FLIPS) {
        *byte = !*byte;
    }
    fs::write(file, bytes)
}

fn run(folder: &Path, subcommand: &str) {
    let mut game = Command::new(env!("CARGO_BIN_EXE_block-puzzle"));
    game.arg(subcommand).arg("--data-dir").arg(folder).stdout(Stdio::null());
    let output = game.output().expect("the game starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn median(work: impl Fn()) -> f64 {
    quantile(&mut [(); RUNS].map(|()| seconds(&work)), 0.5)
}
