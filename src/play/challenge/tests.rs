//! Challenges from end to end, and the sample ones that the layers above test with.

use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::falling::{self, Goal, Input};
use crate::levels::LevelId;
use crate::play::tests::{STANDARD, casual_match, casual_moves, meta, play_randomly, sample_setups, setup_of};
use crate::play::{Action, End, MatchMeta, Mode, Setup, code};
use crate::puzzle::Options;
use crate::stream::Stream;
use crate::testing::seeded;
use crate::work::Work;

fn summary_of(name: &str, played: &Match) -> Summary {
    Summary::of(MatchMeta { player: name.into(), ..meta(1) }, played)
}

/// The challenge of a player with this name, who finishes the match as it stands.
pub(crate) fn sent(name: &str, played: &Match) -> String {
    write(&summary_of(name, played), played, usize::MAX).text
}

/// The same, as if the match were too long to send.
pub(crate) fn sent_unchecked(name: &str, played: &Match) -> String {
    text::encode(&packing::pack(&summary_of(name, played), None))
}

/// A sound challenge that claims a point more than its moves make.
pub(crate) fn forged(played: &Match) -> String {
    let honest = summary_of("Ada", played);
    text::encode(&packing::pack(&Summary { score: honest.score + 1, ..honest }, Some(played.log())))
}

fn find(text: &str) -> Result<Invitation, ChallengeError> {
    Finding::new(text).finish()
}

#[track_caller]
pub(crate) fn received(text: &str) -> Arc<Challenge> {
    match find(text) {
        Ok(Invitation::Challenge(challenge)) => challenge,
        other => panic!("{other:?} in {text}"),
    }
}

/// A puzzle of so many casual decisions, each after a wait of half to one and a half times `mean_ms`.
pub(crate) fn paced_match(setup: Setup, decisions: usize, mean_ms: u32) -> Match {
    let mut played = Match::new(setup.clone());
    let mut dice = Stream::new(setup.seed);
    for made in casual_moves(setup.rules.puzzle().unwrap(), setup.seed, decisions) {
        played.advance_to(played.elapsed_ms() + u64::from(mean_ms / 2 + dice.below(mean_ms)));
        if played.apply(Action::Puzzle(made)).is_err() {
            break;
        }
    }
    played
}

fn sample() -> Match {
    paced_match(setup_of(Mode::Ten, 3), 12, 2000)
}

fn falling(goal: Goal) -> Match {
    Match::new(Setup::falling(falling::Rules { goal, ..falling::Rules::default() }, 1))
}

fn rank(played: &Match) -> (i64, u32) {
    (played.game().score(), played.game().lines())
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_match_arrives_whole(which in 0..64usize, steps in 0..150usize, seed: u32, name in "[^\\pC\\pZ]{1,40}") {
        let setups: Vec<_> = sample_setups().into_iter().chain(Mode::ALL.map(|mode| setup_of(mode, 9))).collect();
        let mut played = Match::new(setups[which % setups.len()].clone());
        prop_assume!(played.game().duel().is_none());
        play_randomly(&mut played, steps, seed);
        played.finish();
        let challenge = received(&sent(&name, &played));
        prop_assert_eq!(challenge.name(), name);
        prop_assert_eq!(&*challenge.checked.as_ref().unwrap().finished, &played);
        prop_assert_eq!(challenge.checked.as_ref().unwrap().pace.beside(&played), ScoreSoFar::of(&played));
    }

    #[test]
    fn bytes_under_a_sound_checksum_are_refused_or_replay(which in 0..6usize, edits: [(u16, u8); 3], seed: u32) {
        let mut played = Match::new(sample_setups()[which].clone());
        play_randomly(&mut played, 20, seed);
        let mut bytes = received(&sent("Ada", &played)).bytes().to_vec();
        for (at, byte) in edits {
            let at = usize::from(at) % bytes.len();
            bytes[at] = byte;
            if let Ok(Challenge { summary, checked: Some(checked), .. }) = Challenge::from_bytes(&bytes, None) {
                prop_assert_eq!(Summary::of(summary.meta.clone(), &checked.finished), summary);
            }
        }
    }

    #[test]
    fn numbers_survive_packing(numbers in prop::collection::vec((0..1u64 << 50, 0..50u32, 0..16u32), 0..20)) {
        let mut writer = crate::bits::BitWriter::default();
        for &(value, shift, order) in &numbers {
            writer.number(value >> shift, order);
        }
        let bytes = writer.into_bytes();
        let mut reader = crate::bits::BitReader::new(&bytes);
        for &(value, shift, order) in &numbers {
            prop_assert_eq!(reader.number(order), Some(value >> shift));
        }
        prop_assert!(reader.is_used_up());
    }
}

#[test]
fn released_challenges_keep_their_meaning() {
    let golden = include_str!("../../../tests/golden/v3/challenges.txt");
    for line in golden.lines() {
        let (facts, text) = line.rsplit_once(' ').unwrap();
        assert_eq!(facts_of(&received(text)), facts);
    }
    assert!(golden.lines().count() >= 5);
}

fn facts_of(challenge: &Challenge) -> String {
    let Summary { setup, score, lines, pieces, played_ms, end, assisted, .. } = &challenge.summary;
    let actions = challenge.checked.as_ref().map(|checked| checked.finished.log().len());
    let (name, code, end) = (challenge.name(), code::encode(setup), end.name());
    format!("{name} {code} {score} {lines} {pieces} {played_ms} {end} {assisted} {actions:?}")
}

#[test]
fn a_brisk_standard_match_of_five_minutes_fits_and_a_far_longer_one_goes_unchecked() {
    for seed in 1..=3 {
        let mut brisk = paced_match(Setup::standard(Options::default(), seed), 400, 1000);
        brisk.advance_to(300_000);
        assert!(brisk.log().len() > 280 && brisk.end() == Some(End::Time));
        assert!(write(&summary_of("Wilhelmina Maximiliana", &brisk), &brisk, usize::MAX).is_whole);
    }

    let long = paced_match(Setup::standard(Options { duration_seconds: 0, ..Options::default() }, 1), 500, 3000);
    let written = write(&summary_of("Ada", &long), &long, usize::MAX);
    assert!(!written.is_whole && written.text.len() < 80);
    let challenge = received(&written.text);
    assert_eq!(challenge.checked, None);
    assert_eq!(challenge.summary, Summary::of(challenge.summary.meta.clone(), &long));
    let longest = text::encode(&[0; text::MAX_BYTES]);
    assert_eq!(longest.len(), 1768);
    assert!(longest.split('-').all(|unbroken| unbroken.len() <= 200), "a chat program would cut the link");
}

#[test]
fn a_solved_level_arrives_with_its_stars() {
    for id in [LevelId::FIRST, LevelId::Journey(120), LevelId::Day(date(2026, 12, 21))] {
        let setup = Setup::of_level_id(id).played_on(date(2026, 12, 25));
        let mut played = Match::new(setup.clone());
        for &made in &setup.level.as_deref().unwrap().solution {
            played.apply(Action::Puzzle(made)).unwrap();
        }
        let challenge = received(&sent("Ada", &played));
        assert_eq!((challenge.summary.setup.level_id(), challenge.summary.stars()), (Some(id), 3));
        assert_eq!(challenge.verdict(&summary_of("Bob", &Match::new(setup))), ContestOutcome::Lost);
    }
}

#[test]
fn a_challenge_is_found_in_whatever_a_chat_program_hands_over() {
    let text = sent("Ada", &sample());
    let expected = received(&text);
    let wrapped = |width, between| {
        text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(between)
    };
    let forms = [
        text.to_lowercase(),
        wrapped(72, "\r\n"),
        wrapped(30, "\n> > "),
        wrapped(3, "\u{200b}"),
        wrapped(40, "-\n"),
        wrapped(25, "%0D%0A"),
        wrapped(25, "\nAB> "),
        text.clone(),
    ];
    let messages = [
        "@",
        "\"@\".",
        "`@`!",
        "[14:02] Ada: I scored 120.\n🟩⬛\n@\n[14:03] Bob: OK 1 more go",
        "(https://example.org/blocks/#play=@)",
        "[https://example.org/#play=@](https://example.org/#play=@)",
        "https://example.org/#play=BPUZ00… https://example.org/#play=@",
        "https://example.org/away?to=https%3A%2F%2Fexample.org%2F%23play%3D@&from=chat",
        "@ or only the deal: 0400-2000-01HH-A8P2",
        "试试@吧",
    ];
    for form in forms {
        for message in messages {
            assert_eq!(received(&message.replace('@', &form)), expected);
        }
    }
}

#[test]
fn a_text_with_no_challenge_is_read_as_a_code() {
    let setup = sample_setups()[STANDARD].clone();
    let code = code::encode(&setup);
    assert_eq!(find(&format!("Try {code}.")), Ok(Invitation::Code(setup.clone())));
    assert_eq!(find(&format!("Try it on bpuz: {code}")), Ok(Invitation::Code(setup)));
    assert_eq!(find(&code[1..]), Err(ChallengeError::Code(CodeError::Mistyped)));
    assert_eq!(find(&format!("{code:3000}")), Err(ChallengeError::Code(CodeError::TooLong)));
}

#[test]
fn a_code_is_found_in_a_redirect_and_in_a_quotation() {
    let setup = sample_setups()[STANDARD].clone();
    let code = code::encode(&setup);
    let (start, end) = code.split_at(10);
    for text in [
        format!("https://example.org/away?to=https%3A%2F%2Fexample.org%2F%23play%3D{code}&from=chat"),
        code.replace('-', "%20"),
        format!("> Try {start}\n> {end} tonight"),
        format!("AB> {start}\r\nAB> {end}"),
    ] {
        assert_eq!(find(&text), Ok(Invitation::Code(setup.clone())), "{text}");
    }
}

#[test]
fn a_challenge_that_is_cut_off_never_opens_the_match_beside_it() {
    let [whole, other] = [sent("Ada", &sample()), sent("Bob", &paced_match(setup_of(Mode::Eight, 4), 9, 2000))];
    let cut = &other[..other.len() - 9];
    assert_eq!(find(&format!("{cut}\n\n> {whole}")), Err(ChallengeError::OneCutOff));
    assert_eq!(find(&format!("{cut} or 0400-2000-01HH-A8P2")), Err(ChallengeError::Damaged));
}

#[test]
fn the_days_puzzle_in_a_code_is_made_in_steps() {
    let setup = Setup::of_level_id(LevelId::Day(date(2026, 12, 23)));
    let mut finding = Finding::new(&code::encode(&setup));
    assert!(matches!(finding.step(), crate::work::Step::Going(_)));
    assert_eq!(finding.finish(), Ok(Invitation::Code(setup)));
}

#[test]
fn every_cut_and_every_wrong_character_is_damage() {
    let text = sent("Ada", &sample());
    for at in "BPUZ".len()..text.len() {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let wrong = if text[at..].starts_with('7') { 'X' } else { '7' };
        for damaged in [before.into(), format!("{before}{after}"), format!("{before}{wrong}{after}")] {
            assert_eq!(find(&damaged), Err(ChallengeError::Damaged), "{damaged}");
        }
    }
}

#[test]
fn a_result_that_its_moves_do_not_make_is_refused() {
    let mut played = sample();
    played.apply(Action::Undo).unwrap();
    let honest = summary_of("Ada", &played);
    let lies = [
        Summary { score: honest.score + 1, ..honest.clone() },
        Summary { lines: honest.lines + 1, ..honest.clone() },
        Summary { pieces: 0, ..honest.clone() },
        Summary { played_ms: 1, ..honest.clone() },
        Summary { end: End::Goal, ..honest.clone() },
        Summary { assisted: false, ..honest.clone() },
        Summary { setup: honest.setup.with_seed(4), ..honest.clone() },
    ];
    for lie in lies {
        assert_eq!(find(&write(&lie, &played, usize::MAX).text), Err(ChallengeError::Altered), "{lie:?}");
    }
}

#[test]
fn the_unknown_the_oversized_and_the_doubled_are_each_named() {
    let text = sent("Ada", &sample());
    let bytes = received(&text).bytes().to_vec();
    let [layout, mode] = [0, 3];
    for at in [layout, mode] {
        let mut newer = bytes.clone();
        newer[at] = 99;
        assert_eq!(find(&text::encode(&newer)), Err(ChallengeError::Newer));
    }
    assert_eq!(find(&text::encode(&[1; text::MAX_BYTES + 1])), Err(ChallengeError::Oversized));
    assert_eq!(find(&format!("{text:MAX_CHARS$}.")), Err(ChallengeError::Oversized));
    assert_eq!(find(&"BPUZ0G00".repeat(MAX_CHARS / 8)), Err(ChallengeError::Damaged));
    assert_eq!(find(&format!("{text} {}", sent("Bob", &sample()))), Err(ChallengeError::Several));
}

#[test]
fn a_claim_of_endless_time_is_soon_refused() {
    let idle = falling(Goal::Endless);
    let claim = Summary { played_ms: 1 << 59, ..summary_of("Ada", &idle) };
    assert_eq!(find(&write(&claim, &idle, usize::MAX).text), Err(ChallengeError::Altered));
}

#[test]
fn a_name_is_only_text() {
    let text = sent("\u{1b}[2J<b>\u{202e}&#\n", &sample());
    assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'));
    assert_eq!(received(&text).name(), "\u{fffd}[2J<b>\u{fffd}&#\u{fffd}");
    assert_eq!(received(&sent(&"𝒜".repeat(300), &sample())).name(), "𝒜".repeat(40));
}

#[test]
fn against_a_clock_the_friend_is_shown_at_the_same_time() {
    let timed =
        paced_match(Setup::standard(Options { board_size: 8, cell_points: 1, ..Options::default() }, 1), 30, 2000);
    let mut idle = falling(Goal::Endless);
    idle.advance_to(900);
    idle.apply(Action::Falling(Input::Drop)).unwrap();
    idle.advance_to(60_000);
    for played in [timed, idle] {
        let challenge = received(&sent("Ada", &played));
        let mut own = Match::new(played.setup().clone());
        for ms in (0..played.elapsed_ms()).step_by(500) {
            own.advance_to(ms);
            let so_far = &played.log()[..played.log().partition_point(|timed| timed.at_ms <= ms)];
            let ScoreSoFar { score, lines } = challenge.checked.as_ref().unwrap().pace.beside(&own);
            assert_eq!((score, lines), rank(&Match::replayed(played.setup().clone(), so_far, ms).unwrap()));
        }
    }
}

#[test]
fn with_no_clock_the_friend_is_shown_after_as_many_pieces_and_undone_ones_do_not_count() {
    let setup = setup_of(Mode::Ten, 3);
    let mut played = sample();
    for _ in 0..4 {
        played.apply(Action::Undo).unwrap();
    }
    let challenge = received(&sent("Ada", &played));
    for pieces in 0..12 {
        let ScoreSoFar { score, lines } =
            challenge.checked.as_ref().unwrap().pace.beside(&casual_match(setup.clone(), pieces));
        assert_eq!((score, lines), rank(&casual_match(setup.clone(), pieces.min(8))));
    }
}

#[test]
fn the_higher_score_wins_and_in_a_race_the_shorter_time() {
    let verdict = |own: Summary, theirs: Summary| received(&text::encode(&packing::pack(&theirs, None))).verdict(&own);
    let scoring = |score| Summary { score, ..summary_of("Ada", &sample()) };
    assert_eq!(
        [-4, -3, 5].map(|own| verdict(scoring(own), scoring(-3))),
        [ContestOutcome::Lost, ContestOutcome::Drawn, ContestOutcome::Won]
    );

    let short = Summary { score: 9999, ..summary_of("Ada", &falling(Goal::FortyLines)) };
    let racing = |played_ms| Summary { played_ms, end: End::Goal, score: 0, ..short.clone() };
    assert_eq!(verdict(racing(60_000), racing(61_000)), ContestOutcome::Won);
    assert_eq!(verdict(racing(62_000), racing(61_000)), ContestOutcome::Lost);
    assert_eq!(verdict(short.clone(), racing(61_000)), ContestOutcome::Lost);
    assert_eq!(verdict(short.clone(), short.clone()), ContestOutcome::Drawn);
}

#[test]
fn the_picture_shows_when_lines_were_cleared() {
    let flat = "⬛⬛⬛⬛⬛⬛⬛⬛\n".repeat(3) + "🟦🟦🟦🟦🟦🟦🟦🟦";
    assert_eq!(picture(&Match::new(setup_of(Mode::Ten, 3))), flat);
    assert_eq!(picture(&falling(Goal::Endless)), flat);

    let setup = setup_of(Mode::Ten, 3);
    let first_clear =
        (1..).map(|pieces| casual_match(setup.clone(), pieces)).find(|played| played.game().lines() > 0).unwrap();
    assert_eq!(picture(&first_clear), "⬛⬛⬛⬛⬛⬛⬛🟥\n⬛⬛⬛⬛⬛⬛⬛🟨\n⬛⬛⬛⬛⬛⬛⬛🟩\n🟦🟦🟦🟦🟦🟦🟦🟦");
}
