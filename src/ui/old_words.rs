//! English for the typed messages of the lower floors, and adapters for screens that still count cells in pairs.

use crate::cell::Cell;
use crate::coach::{Aspect, Reason};
use crate::falling::{self, Award, Spin};
use crate::play::code::CodeError;
use crate::play::{Family, Mismatch, Mode, Refusal, ReplayError, Setup};
use crate::puzzle::{self, Lines, Options};

pub(crate) fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Puzzle(puzzle::Refusal::NoSuchSlot) => "The tray has no such slot.",
        Refusal::Puzzle(puzzle::Refusal::EmptySlot) => "That slot is empty.",
        Refusal::Puzzle(puzzle::Refusal::OffBoard) => "The piece would lie outside the board.",
        Refusal::Puzzle(puzzle::Refusal::Overlap) => "The piece would cover a filled cell.",
        Refusal::Puzzle(puzzle::Refusal::NoRotation) => "Pieces cannot be rotated in this mode.",
        Refusal::Puzzle(puzzle::Refusal::Symmetric) => "Turning this piece changes nothing.",
        Refusal::Puzzle(puzzle::Refusal::NoSwap) => "Pieces cannot be swapped in this mode.",
        Refusal::Falling(falling::Refusal::Blocked) => "The piece is blocked.",
        Refusal::Falling(falling::Refusal::HoldUsed) => "Hold has been used; it works again after the next lock.",
        Refusal::Falling(falling::Refusal::Over) => "The game is over.",
        Refusal::Ended => "The match has ended.",
        Refusal::WrongMode => "This mode has no such action.",
        Refusal::NothingToUndo => "There is nothing to undo.",
        Refusal::NothingToRedo => "There is nothing to redo.",
    }
    .into()
}

pub(crate) fn clause(sentence: &str) -> String {
    let mut chars = sentence.trim_end_matches('.').chars();
    chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect()
}

pub(crate) fn code_error(error: CodeError) -> String {
    clause(match error {
        CodeError::Mistyped => "This is not a valid match code; check it for a mistyped or missing character.",
        CodeError::Newer => "This match code needs a newer version of Block Puzzle.",
        CodeError::TooLong => "This text is too long; paste only the match code.",
        CodeError::Several => "This text holds more than one match code; paste only one.",
    })
}

pub(crate) fn mismatch(mismatch: Mismatch) -> String {
    match mismatch {
        Mismatch::Refused(ReplayError { number, refusal: why }) => {
            format!("action {number} does not replay: {}", clause(&refusal(why)))
        }
        Mismatch::Differs { field, recorded, replayed } => {
            format!("{field} is recorded as {recorded} but replays as {replayed}")
        }
        Mismatch::FinalBoard => "the final board replays differently".into(),
    }
}

pub(crate) fn title(mode: Mode) -> &'static str {
    ["Standard", "Ten", "Boxes", "Daily", "Falling"][usize::from(mode.tag())]
}

pub(crate) fn rules_text(rules: Family) -> String {
    let mode = match rules {
        Family::Puzzle(puzzle::Rules::TEN) => Mode::Ten,
        Family::Puzzle(puzzle::Rules::BOXES) => Mode::Boxes,
        _ => Mode::Standard,
    };
    Setup { mode, rules, ..Setup::standard(Options::default(), 0) }.rules_text()
}

pub(crate) fn lines(lines: Lines) -> String {
    let rows = lines.row_numbers().map(|index| format!("row {}", index + 1));
    let cols = lines.col_numbers().map(|index| format!("column {}", index + 1));
    let mut names: Vec<_> =
        rows.chain(cols).chain(lines.box_numbers().map(|index| format!("box {}", index + 1))).collect();
    match names.pop() {
        Some(last) if names.is_empty() => last,
        Some(last) => format!("{} and {last}", names.join(", ")),
        None => "nothing".into(),
    }
}

pub(crate) fn award(award: &Award) -> Vec<String> {
    let spin = match award.spin {
        Spin::None => None,
        Spin::Mini => Some("Mini T-spin"),
        Spin::Full => Some("T-spin"),
    };
    let rows = award.rows.checked_sub(1).map(|index| ["Single", "Double", "Triple", "Quad"][index.min(3) as usize]);
    let clear = spin.into_iter().chain(rows).collect::<Vec<_>>().join(" ");
    [
        (!clear.is_empty()).then_some(clear),
        award.back_to_back.then(|| "Back-to-back".into()),
        (award.combo > 0).then(|| format!("Combo {}", award.combo)),
        award.perfect.then(|| "Perfect clear".into()),
    ]
    .into_iter()
    .flatten()
    .collect()
}

const AT_ONCE: [&str; 5] = [
    "The better move leaves fewer single holes.",
    "Your move leaves more narrow gaps, which few pieces can fill.",
    "The better move fits more snugly, and leaves a smoother edge.",
    "The better move does more to finish the lines already begun.",
    "Your move leaves less open space for large pieces.",
];

/// The same, when it shows only once the other pieces are placed.
const AFTER_THE_TRAY: [&str; 5] = [
    "The better move lets the whole tray go down with fewer single holes.",
    "The better move lets the whole tray go down with fewer narrow gaps.",
    "The better move lets the whole tray fit more snugly.",
    "The better move lets the whole tray do more to finish lines.",
    "The better move leaves more open space once the whole tray is down.",
];

pub(crate) fn reason(reason: Reason) -> String {
    let index = |aspect: Aspect| aspect as usize;
    match reason {
        Reason::Clears(cleared) => format!("Your move clears {}, and the coach finds nothing better.", lines(cleared)),
        Reason::SameChoice => "Your move is the coach's choice too.".into(),
        Reason::AsGood => "Your move is as good as the coach's choice.".into(),
        Reason::NeedlessSwap => "Your swap was not needed: the better move places a piece.".into(),
        Reason::MissedSwap { slot } => format!("The better move swaps piece {}, which has no good place.", slot + 1),
        Reason::WrongSwap { slot } => format!("The better move swaps piece {}, which is harder to place.", slot + 1),
        Reason::NoGoodPlace => "Your move leaves no good place for the rest of the tray.".into(),
        Reason::NoRoom => "Your move leaves no room for the rest of the tray.".into(),
        Reason::NeedlessTurns { spent } => {
            format!("Your move spends {} where the better move needs none.", counted(spent, "turn"))
        }
        Reason::ExtraTurns { spent, needed } => {
            format!("Your move spends {} where the better move needs {}.", counted(spent, "turn"), number(needed))
        }
        Reason::MissedClear(cleared) => format!("The better move would have cleared {}.", lines(cleared)),
        Reason::LeavesHoles { count } => format!("Your move leaves {}.", counted(count, "single hole")),
        Reason::WorseAtOnce(aspect) => AT_ONCE[index(aspect)].into(),
        Reason::WorseAfterTray(aspect) => AFTER_THE_TRAY[index(aspect)].into(),
        Reason::WorseOrder => "The better move plays the tray in a better order.".into(),
    }
}

fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

pub(crate) fn cell(row: impl TryInto<i8>, col: impl TryInto<i8>) -> Cell {
    Cell::new(row.try_into().unwrap_or(i8::MAX), col.try_into().unwrap_or(i8::MAX))
}

pub(crate) fn pair(cell: Cell) -> (i32, i32) {
    (cell.row.into(), cell.col.into())
}
