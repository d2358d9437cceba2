//! How opening, appending, loading and drawing scale with the length of the history.
//!
//! Give a folder as the argument to keep the generated histories in it, and `--million` to add one of 1,000,000 matches.

mod common;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::Duration;

use block_puzzle::internals::{self, Offscreen, Recorder};
use common::{quantile, seconds};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

static SIZES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let million = std::env::args().any(|arg| arg == "--million").then_some(1_000_000);
    [0, 1_000, 10_000, 100_000].into_iter().chain(million).collect()
});
/// The places in [`SIZES`] that the others are compared with.
const EMPTY: usize = 0;
const THOUSAND: usize = 1;
const FILE: &str = "history.bin";

fn main() -> io::Result<()> {
    if !common::is_wanted() {
        return Ok(());
    }
    let scratch = tempfile::tempdir()?;
    let root = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).map_or(scratch.path().into(), PathBuf::from);
    let folders = each(|index| root.join(SIZES[index].to_string()));
    write_histories(&folders)?;
    time_loading(&folders);
    weigh_loading(&folders);
    time_the_first_frame(&folders);
    measure_the_history_screen(&folders);
    // These two lengthen the histories, so they come last.
    time_appending(&folders);
    time_recording(&folders);
    Ok(())
}

fn write_histories(folders: &[PathBuf]) -> io::Result<()> {
    let mut bytes_a_match = Vec::new();
    for (folder, &size) in folders.iter().zip(&*SIZES) {
        fs::create_dir_all(folder)?;
        internals::write_history(folder, size)?;
        bytes_a_match.push(fs::metadata(folder.join(FILE))?.len() as f64 / f64::from(size));
    }
    row("matches", each(|index| f64::from(SIZES[index])));
    row("file, bytes a match", bytes_a_match);
    Ok(())
}

fn time_loading(folders: &[PathBuf]) {
    let [load, whole, streamed] = medians(41, |index| {
        let file = folders[index].join(FILE);
        let load = seconds(|| {
            let (count, loaded) = internals::load_history(&folders[index]);
            assert_eq!(count, SIZES[index] as usize);
            loaded
        });
        let whole = seconds(|| fs::read(&file).map(|bytes| (crc32fast::hash(&bytes), bytes)).expect("a readable file"));
        let streamed = seconds(|| checksum_streamed(&file).expect("a readable file"));
        [load, whole, streamed]
    });
    row("load, ms", &load);
    row("read whole and checksum, ms", &whole);
    row("  load over that", each(|index| load[index] / whole[index]));
    row("stream and checksum, ms", &streamed);
    row("  load over that", each(|index| load[index] / streamed[index]));
}

fn weigh_loading(folders: &[PathBuf]) {
    let mut held = Vec::new();
    let mut at_peak = Vec::new();
    for (folder, &size) in folders.iter().zip(&*SIZES) {
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        let _loaded = internals::load_history(folder);
        let [now, peak] = [HEAP.current_usage(), HEAP.peak_usage()].map(|bytes| bytes.saturating_sub(before) as f64);
        held.push(now / f64::from(size));
        at_peak.push(peak / f64::from(size));
    }
    row("memory held, bytes a match", held);
    row("memory at peak, bytes a match", at_peak);
}

fn time_the_first_frame(folders: &[PathBuf]) {
    let [open] = medians(41, |index| {
        let time = seconds(|| {
            let mut app = Offscreen::open(&folders[index]);
            app.frame(Vec::new());
            app
        });
        // Let its loading finish, or that would slow the next one.
        sleep(Duration::from_millis(60));
        [time]
    });
    row("first frame, ms", &open);
    row("  over an empty history", each(|index| open[index] / open[EMPTY]));
}

fn measure_the_history_screen(folders: &[PathBuf]) {
    let mut apps = Vec::new();
    let mut bytes = Vec::new();
    for (folder, &size) in folders.iter().zip(&*SIZES) {
        let before = HEAP.current_usage();
        let mut app = Offscreen::open(folder);
        app.click("History");
        if size > 0 {
            app.wait_for("All matches and backups");
            app.click("All matches and backups");
        }
        app.wait_for(if size == 0 { "No matches yet" } else { "Play this deal again" });
        sleep(Duration::from_millis(300));
        for _ in 0..5 {
            app.frame(Vec::new());
        }
        bytes.push((HEAP.current_usage() - before) as f64);
        apps.push(app);
    }
    // The screen itself costs the same at any size, so only the growth past the first thousand matches counts.
    let growth = |index: usize| (bytes[index] - bytes[THOUSAND]) / f64::from(SIZES[index] - SIZES[THOUSAND]);
    row("memory on screen, bytes a match", each(|index| if index > THOUSAND { growth(index) } else { f64::NAN }));
    let [frame] = medians(501, |index| [seconds(|| apps[index].frame(Vec::new()))]);
    row("table and chart frame, ms", &frame);
    row("  over 1,000 matches", each(|index| frame[index] / frame[THOUSAND]));
}

fn time_appending(folders: &[PathBuf]) {
    let append = internals::append_match();
    let [appending] = medians(201, |index| [seconds(|| append(&folders[index]))]);
    row("append and sync, ms", &appending);
    row("  over an empty history", each(|index| appending[index] / appending[EMPTY]));
}

fn time_recording(folders: &[PathBuf]) {
    let mut recorders = each(|index| Recorder::open(&folders[index]));
    let [recording] = medians(201, |index| [seconds(|| recorders[index].record_match())]);
    row("record and catch up, ms", &recording);
    row("  over an empty history", each(|index| recording[index] / recording[EMPTY]));
}

/// A value for each place in [`SIZES`].
fn each<T>(value: impl FnMut(usize) -> T) -> Vec<T> {
    (0..SIZES.len()).map(value).collect()
}

/// For each thing that `measure` times, its median in milliseconds at each size. The sizes take turns, so that a busy
/// moment on the machine falls on all of them.
fn medians<const N: usize>(rounds: usize, mut measure: impl FnMut(usize) -> [f64; N]) -> [Vec<f64>; N] {
    let samples: Vec<_> = (0..rounds).map(|_| each(&mut measure)).collect();
    let median = |thing: usize, index: usize| {
        quantile(&mut samples.iter().map(|round| round[index][thing]).collect::<Vec<_>>(), 0.5)
    };
    std::array::from_fn(|thing| each(|index| median(thing, index) * 1e3))
}

fn checksum_streamed(path: &Path) -> io::Result<u32> {
    let mut file = File::open(path)?;
    let mut hasher = crc32fast::Hasher::new();
    let mut buffer = vec![0; 64 << 10];
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hasher.finalize()),
            count => hasher.update(&buffer[..count]),
        }
    }
}

fn row(name: &str, values: impl AsRef<[f64]>) {
    let cell = |value: f64| if value.is_finite() { format!("{value:>11.2}") } else { format!("{:>11}", "-") };
    println!("{name:<32}{}", values.as_ref().iter().copied().map(cell).collect::<String>());
}
