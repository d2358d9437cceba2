//! Work grows no faster than the job. It is counted, never timed.

use std::sync::atomic::Ordering::Relaxed;

use super::watched::Watched;
use super::*;
use crate::store::textures::Catalogue;
use crate::testing::counting_bytes;

#[test]
fn alternating_damage_and_frames_cost_in_proportion_to_the_file() {
    let scratch = Scratch::new();
    let frame = sample_frame(0);
    let false_header = |length: u32| [&frame[..6], &length.to_le_bytes()].concat();
    for junk in [vec![0; 3], frame[..30].iter().rev().copied().collect(), false_header(2_000), false_header(100_000)] {
        let bytes = [&junk[..], &frame].concat().repeat(3_000);
        scratch.write(MAIN_FILE, &bytes);
        let watched = Watched::new(&scratch.disk);
        let (loaded, handled) = counting_bytes(|| Loading::new(watched.clone()).finish().unwrap());
        assert_eq!(loaded.history.skipped.damaged_bytes(), 3_000 * junk.len() as u64);
        assert!(watched.counts.bytes_read.load(Relaxed) < bytes.len() + 100);
        assert!((bytes.len() / 2..25 * bytes.len()).contains(&handled), "{handled} for {}", bytes.len());
    }
}

#[test]
fn catching_up_reads_only_the_new_bytes_and_equals_a_fresh_load() {
    let scratch = Scratch::new();
    scratch.write(MAIN_FILE, (10..200).flat_map(sample_frame).collect::<Vec<_>>());
    let Loaded { mut history, mut achievements } = scratch.load();
    // A later match, one that began before the last, and a true repeat.
    for (id, is_new) in [(300, true), (250, true), (300, false)] {
        scratch.append(&sample_record(id, 8));
        let watched = Watched::new(&scratch.disk);
        let added = history.extend(history.bookmark().news(&*watched).unwrap());
        assert!(watched.counts.bytes_read.load(Relaxed) < sample_frame(id).len() + 100);
        assert_eq!(added.len(), usize::from(is_new));
        for summary in &added {
            achievements.add(summary);
        }
        let fresh = scratch.load();
        assert_eq!(history.entries, fresh.history.entries);
        assert_eq!(achievements.bests.notes(), fresh.achievements.bests.notes());
    }
}

#[test]
fn any_change_but_an_appended_match_asks_for_a_fresh_load() {
    let changes: [fn(&Scratch); 5] = [
        |scratch| scratch.write(MAIN_FILE, [sample_frame(2), sample_frame(3)].concat()),
        |scratch| scratch.write(MAIN_FILE, ""),
        |scratch| fs::remove_file(scratch.path(MAIN_FILE)).unwrap(),
        |scratch| scratch.write("history (1).bin", sample_frame(2)),
        |scratch| scratch.remove(0),
    ];
    for change in changes {
        let scratch = Scratch::new();
        let bookmark = scratch.history_of(&sample_frame(1)).bookmark();
        assert!(bookmark.news(&scratch.disk).is_some());
        change(&scratch);
        assert!(bookmark.news(&scratch.disk).is_none());
    }
}

#[test]
fn eleven_hundred_unfinished_matches_are_read_one_at_a_time_and_none_stays_open() {
    let scratch = Scratch::new();
    for id in 0..1_100 {
        scratch.write(&format!("unfinished-{id:016x}.bin"), payload::opening_frame(&meta(id), &sample_setups()[TEN]));
    }
    let watched = Watched::new(&scratch.disk);
    let history = Loading::new(watched.clone()).finish().unwrap().history;
    let leftovers = Survey::new(watched.clone(), Arc::new(history)).finish();
    assert_eq!(leftovers.unfinished.len(), 1_100);
    assert_eq!([&watched.counts.most_open, &watched.counts.open_now].map(|count| count.load(Relaxed)), [1, 0]);
}

#[test]
fn ten_thousand_textures_are_listed_without_opening_any() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("textures")).unwrap();
    for number in 0..10_000 {
        scratch.write(&format!("textures/Photo {number}.png"), "");
    }
    scratch.write("settings.toml", "texture = 'photo 9999'");
    let watched = Watched::new(&scratch.disk);
    assert_eq!(Catalogue::read(&*watched).pictures.len(), 10_000);
    assert_eq!(crate::store::settings::load(&*watched).0.texture, "Photo 9999");
    assert_eq!(watched.counts.opened.load(Relaxed), 1, "only the settings file is opened");
}
