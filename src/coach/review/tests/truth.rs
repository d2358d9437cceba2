//! Every reason is true. The checks share no code with the rules or the coach: boards here are rows of characters.

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::puzzle::{Bonus, Lines, Piece};

type Picture = Vec<Vec<char>>;
/// Rows and columns.
type Cells = Vec<(i32, i32)>;

fn board_of(position: &Position) -> Picture {
    let size = position.board.size();
    let row = |bits: &u32| (0..size).map(|col| if bits >> col & 1 == 1 { '#' } else { '.' }).collect();
    position.board.rows().iter().map(row).collect()
}

fn cells_of(piece: Piece) -> Cells {
    let mut cells = Vec::new();
    for (row, text) in (0..).zip(piece.picture()) {
        cells.extend((0..).zip(text.chars()).filter(|&(_, cell)| cell == '#').map(|(col, _)| (row, col)));
    }
    cells
}

fn square(top: i32, left: i32, height: i32, width: i32) -> Cells {
    (top..top + height).flat_map(|row| (left..left + width).map(move |col| (row, col))).collect()
}

fn everywhere(board: &Picture) -> Cells {
    square(0, 0, board.len() as i32, board.len() as i32)
}

fn is_empty(board: &Picture, (row, col): (i32, i32)) -> bool {
    row >= 0 && col >= 0 && board.get(row as usize).and_then(|cells| cells.get(col as usize)) == Some(&'.')
}

fn fits(board: &Picture, shape: &Cells, (top, left): (i32, i32)) -> bool {
    shape.iter().all(|(row, col)| is_empty(board, (top + row, left + col)))
}

/// The board after a placement and its clears, and what was cleared.
fn put(board: &Picture, shape: &Cells, (top, left): (i32, i32), has_boxes: bool) -> (Picture, Lines) {
    assert!(fits(board, shape, (top, left)));
    let mut filled = board.clone();
    for (row, col) in shape {
        filled[(top + row) as usize][(left + col) as usize] = '#';
    }
    let size = board.len() as i32;
    let mut after = filled.clone();
    let mut clear_if_full = |line: Cells| {
        let is_full = line.iter().all(|&cell| !is_empty(&filled, cell));
        for (row, col) in line.into_iter().filter(|_| is_full) {
            after[row as usize][col as usize] = '.';
        }
        u32::from(is_full)
    };
    let mut lines = Lines::default();
    for index in 0..size {
        lines.rows |= clear_if_full(square(index, 0, 1, size)) << index;
        lines.cols |= clear_if_full(square(0, index, size, 1)) << index;
        if has_boxes {
            lines.boxes |= clear_if_full(square(index / 3 * 3, index % 3 * 3, 3, 3)) << index;
        }
    }
    (after, lines)
}

fn can_place_all(board: &Picture, shapes: &[Cells], has_boxes: bool) -> bool {
    let can_begin_with = |index: usize| {
        let rest = [&shapes[..index], &shapes[index + 1..]].concat();
        let mut places = everywhere(board).into_iter().filter(|&at| fits(board, &shapes[index], at));
        places.any(|at| can_place_all(&put(board, &shapes[index], at, has_boxes).0, &rest, has_boxes))
    };
    shapes.is_empty() || (0..shapes.len()).any(can_begin_with)
}

fn measured(measure: Measure, board: &Picture, rules: &Rules) -> u32 {
    let empty: Cells = everywhere(board).into_iter().filter(|&cell| is_empty(board, cell)).collect();
    let walls = |&(row, col): &(i32, i32)| {
        let sides = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
        sides.into_iter().filter(|&side| !is_empty(board, side)).count()
    };
    let covered_by_squares = |side: i32| {
        let squares = empty.iter().map(|&(row, col)| square(row, col, side, side));
        squares.filter(|cells| fits(board, cells, (0, 0))).flatten().collect::<HashSet<_>>().len()
    };
    let count = match measure {
        Measure::Needed => {
            let size = board.len() as i32;
            let lines = (0..size).flat_map(|index| [square(index, 0, 1, size), square(0, index, size, 1)]);
            let mut needs: Vec<_> = lines.map(|line| line.iter().filter(|cell| empty.contains(cell)).count()).collect();
            needs.sort_unstable();
            needs[0] + needs[1] + needs[2]
        }
        Measure::Edge => empty.iter().map(walls).sum(),
        Measure::Holes => empty.iter().filter(|cell| walls(cell) == 4).count(),
        Measure::Pockets => empty.iter().filter(|cell| walls(cell) >= 3).count(),
        Measure::Splits => {
            let rows: Vec<String> = board.iter().map(String::from_iter).collect();
            let columns: Vec<String> = (0..board.len()).map(|col| board.iter().map(|row| row[col]).collect()).collect();
            let fullest = |lines: &[String]| lines.iter().map(|line| line.matches('#').count()).max();
            let lines = if fullest(&columns) > fullest(&rows) { columns } else { rows };
            lines.iter().map(|line| line.split('#').filter(|gap| !gap.is_empty()).count() - 1).sum()
        }
        Measure::Gaps => empty.len() - covered_by_squares(2),
        Measure::Space => covered_by_squares(3),
        Measure::Misfits => {
            let shapes: HashSet<_> = rules.deck.pieces().iter().map(|&piece| cells_of(piece)).collect();
            shapes.iter().filter(|shape| !everywhere(board).into_iter().any(|at| fits(board, shape, at))).count()
        }
    };
    count as u32
}

/// A course, played again here.
struct Followed {
    /// The board after each play.
    boards: Vec<Picture>,
    clears: Vec<Lines>,
    turns: usize,
    /// As `eight` scores it.
    points: i64,
    loses_combo: bool,
}

impl Followed {
    fn of(start: &Position, course: &Course) -> Self {
        let mut followed = Self { boards: vec![], clears: vec![], turns: 0, points: 0, loses_combo: false };
        let mut board = board_of(start);
        let mut combo = i64::from(start.streak.length);
        let mut quiet_moves = 3 - start.streak.moves_left;
        assert_eq!(course.plays.iter().map(|play| play.slot).collect::<HashSet<_>>().len(), course.plays.len());
        for play in &course.plays {
            let dealt = start.slots[usize::from(play.slot)].unwrap();
            assert!((0..=followed.turns + play.turns).any(|turns| dealt.turned(turns as u8) == play.piece));
            let shape = cells_of(play.piece);
            let mut cleared = Lines::default();
            if let Some(at) = play.place {
                (board, cleared) = put(&board, &shape, (at.row.into(), at.col.into()), start.rules.boxes);
            }
            assert_eq!(cleared, play.cleared);

            let lines = i64::from(cleared.count());
            quiet_moves = if lines > 0 { 0 } else { quiet_moves + 1 };
            combo = if quiet_moves < 3 { combo + lines.min(1) } else { 0 };
            let emptied = if board.concat().contains(&'#') { 0 } else { 300 };
            followed.points += shape.len() as i64 + combo * 10 * lines * (lines - 1).max(1) + emptied;
            followed.loses_combo |= start.streak.length > 0 && combo == 0;
            followed.turns += play.turns;
            followed.clears.push(cleared);
            followed.boards.push(board.clone());
        }
        assert_eq!(board, board_of(&course.end));
        followed
    }

    fn lines(&self) -> u32 {
        self.clears.iter().map(|lines| lines.count()).sum()
    }

    fn end(&self) -> &Picture {
        self.boards.last().unwrap()
    }
}

/// The tray's pieces, but for the one in the slot `used`.
fn shapes_of(position: &Position, used: Option<u8>) -> Vec<Cells> {
    let waiting = (0..).zip(position.tray()).filter(|&(slot, _)| Some(slot) != used);
    waiting.filter_map(|(_, piece)| piece.map(cells_of)).collect()
}

fn is_true(review: &Review, index: usize) -> bool {
    let grade = &review.entries[index].grade;
    let start = &grade.start;
    let rules = &start.rules;
    let mine = Followed::of(start, &grade.own);
    let first = grade.own.first();
    let can_be_lost = rules.swap_cost.is_none();
    let was_lost = can_be_lost && !can_place_all(&board_of(start), &shapes_of(start, None), rules.boxes);
    let is_lost = can_be_lost && !can_place_all(&mine.boards[0], &shapes_of(start, Some(first.slot)), rules.boxes);
    if was_lost != (grade.verdict == Verdict::Hopeless) || (is_lost && !was_lost) != (grade.reason == Reason::NoRoom) {
        return false;
    }
    let Some(plan) = &grade.better else {
        let tray_was_dealt_at = index - index % 3;
        return match grade.reason {
            Reason::LostAsDealt => {
                let dealt = &review.entries[tray_was_dealt_at].grade.start;
                !can_place_all(&board_of(dealt), &shapes_of(dealt, None), rules.boxes)
            }
            Reason::LostEarlier { index: fatal } => {
                (tray_was_dealt_at..index).contains(&fatal) && review.entries[fatal].grade.reason == Reason::NoRoom
            }
            Reason::SameChoice | Reason::SameResult | Reason::AsGood => grade.verdict == Verdict::Best,
            _ => false,
        };
    };

    let coachs = Followed::of(start, plan);
    let swaps = [first.place.is_none(), plan.first().place.is_none()];
    let next_move_clears = review.entries.get(index + 1).is_some_and(|next| next.grade.own.first().cleared.count() > 0);
    match grade.reason {
        Reason::LittleDifference => grade.verdict == Verdict::Good,
        Reason::NoRoom => grade.verdict == Verdict::Blunder && plan.plays.len() == shapes_of(start, None).len(),
        Reason::NeedlessSwap => swaps == [true, false],
        Reason::MissedSwap => swaps == [false, true],
        Reason::WrongSwap => swaps == [true, true] && first.slot != plan.first().slot,
        Reason::MoreTurns { own, better } => own > better && [own, better] == [mine.turns, coachs.turns],
        Reason::EndsCombo { length } => {
            rules.bonus == Bonus::Combo && length == start.streak.length && mine.loses_combo && !coachs.loses_combo
        }
        Reason::MissedClear(lines) => {
            mine.lines() == 0 && lines.count() > 0 && coachs.clears.contains(&lines) && !next_move_clears
        }
        Reason::DelayedClear(lines) => {
            let when = coachs.clears.iter().position(|cleared| cleared.count() > 0).unwrap();
            coachs.clears[when] == lines && mine.clears.iter().take(when + 1).all(|cleared| cleared.count() == 0)
        }
        Reason::FewerLines { own, better } => own < better && [own, better] == [mine.lines(), coachs.lines()],
        Reason::FewerPoints { own, better } => own < better && [own, better] == [mine.points, coachs.points],
        Reason::WorseBoard { measure, own, better } => {
            let is_worse = if measure == Measure::Space { own < better } else { own > better };
            let speaks_of_lines = matches!(measure, Measure::Needed | Measure::Splits | Measure::Pockets);
            is_worse
                && (speaks_of_lines || can_be_lost)
                && [own, better] == [&mine, &coachs].map(|course| measured(measure, course.end(), rules))
        }
        _ => false,
    }
}

/// Reviews `matches` of a casual player, and checks that each of the `expected` kinds of reason was among them.
fn check(rules: Rules, matches: u32, expected: &[&str]) {
    let mut given = BTreeSet::new();
    for seed in 0..matches {
        let moves = casual_moves(rules, seed, 45);
        let review = hasty_review(rules, seed, &moves);
        assert_eq!(review.entries.len(), moves.iter().filter(|made| !matches!(made, Move::Rotate(_))).count());
        let mut game = Game::new(rules, seed);
        let mut applied = 0;
        for (index, GradedMove { first_move, grade, .. }) in review.entries.iter().enumerate() {
            for &made in &moves[applied..*first_move] {
                game.apply(made).unwrap();
            }
            applied = *first_move;
            let Play { slot, turns, place, .. } = grade.own.first();
            assert_eq!(grade.start, *game.position());
            assert_eq!(moves[first_move + turns], place.map_or(Move::Swap(slot), |at| Move::Place { slot, at }));
            assert!(is_true(&review, index), "seed {seed}, decision {index}: {grade:?}");
            let is_last_of_standard = rules.swap_cost.is_some() && index + 1 == review.entries.len();
            assert!(!(is_last_of_standard && matches!(grade.reason, Reason::WorseBoard { .. })));
            given.insert(format!("{:?}", grade.reason));
        }
    }
    for kind in expected {
        assert!(given.iter().any(|reason| reason.contains(kind)), "{kind} was never given");
    }
}

#[test]
fn in_standard() {
    check(Options::default().rules(), 3, &["Needed", "Splits", "Pockets", "MoreTurns", "NeedlessSwap"]);
}

#[test]
fn in_standard_on_a_small_board() {
    check(small().rules(), 6, &["MissedClear", "DelayedClear", "Splits", "Pockets"]);
    check(Options { swap_cost: 0, ..small() }.rules(), 4, &["MissedSwap", "WrongSwap"]);
}

#[test]
fn in_eight() {
    check(Rules::EIGHT, 20, &["NoRoom", "LostEarlier", "EndsCombo", "FewerPoints", "SameResult"]);
}

#[test]
fn in_nine() {
    check(Rules::NINE, 20, &["NoRoom", "MissedClear", "FewerLines", "Misfits", "Space"]);
}

#[test]
fn in_boxes() {
    check(Rules::BOXES, 20, &["NoRoom", "LostAsDealt", "Holes", "Gaps", "Edge"]);
}

#[test]
fn in_ten() {
    check(Rules::TEN, 20, &["NoRoom", "MissedClear", "Holes", "Space", "LittleDifference"]);
}
