//! How to play: three pictures, the points and the controls of each mode, all taken from the current rules.

use egui::{Rect, Role, Sense, Ui, vec2};

use crate::play::{Family, Game, Mode};
use crate::puzzle::{self, Board, Move, Options, Piece};
use crate::text::{self, counted};
use crate::ui::theme::{BODY, GAP, LARGE, Theme, board as colours};
use crate::ui::widgets::{self, board, card_at, cut_left, cut_top, fact, labels, note, region, sample, shares, styled};
use crate::ui::{Cx, Intent};

pub(crate) struct Instructions {
    mode: Mode,
}

impl Instructions {
    pub(crate) fn new(mode: Mode) -> Self {
        Self { mode }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let mut rest = Rect::from_center_size(ui.max_rect().center(), ui.max_rect().size().min(vec2(900.0, 690.0)));
        let mut top = cut_top(&mut rest, 40.0);
        if widgets::header(ui, cut_left(&mut top, 255.0), "Instructions") {
            cx.ask(Intent::Back);
        }
        let chosen = widgets::tabs(ui, top, "Mode", &Mode::ALL.map(crate::ui::old_words::title), self.mode as usize);
        self.mode = chosen.map_or(self.mode, |index| Mode::ALL[index]);

        let setup = cx.new_setup(self.mode);
        let mut bottom = widgets::cut_bottom(&mut rest, 238.0);
        let width = shares(rest.width(), 3);
        for (step, (heading, body)) in steps(self.mode, setup.rules).into_iter().enumerate() {
            let card = cut_left(&mut rest, width);
            ui.painter().rect_filled(card, 12, Theme::of(ui).card);
            let mut picture = card.shrink(12.0);
            region(ui, widgets::cut_bottom(&mut picture, 88.0), |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(styled(heading, LARGE - 2.0, Theme::of(ui).text));
                note(ui, body);
            });
            widgets::describe(
                &ui.interact(picture, ui.make_persistent_id(step), Sense::hover()),
                Role::Image,
                &format!("Picture: {heading}"),
            );
            match setup.rules {
                Family::Puzzle(variant) => puzzle_picture(ui, cx, picture, variant, step),
                Family::Falling(_) => sample::paint_board(ui.painter(), cx.look, picture, &sample::falling_step(step)),
            }
        }
        let width = shares(bottom.width(), 2);
        for (heading, rows) in
            [("Points", points(setup.rules)), ("Controls", labels::controls(&Game::new(setup), &cx.settings.bindings))]
        {
            card_at(ui, cut_left(&mut bottom, width), heading, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(styled(heading, BODY + 2.0, Theme::of(ui).text));
                rows.iter().for_each(|(name, value)| fact(ui, name, value));
            });
        }
    }
}

fn steps(mode: Mode, rules: Family) -> [(&'static str, String); 3] {
    let Family::Puzzle(variant) = rules else {
        return [
            (
                "Steer",
                "Move and turn each piece as it falls. The outline shows where it will land. Hold keeps one for later."
                    .into(),
            ),
            (
                "Fill rows",
                "Full rows vanish and the rest drop. Every ten rows, the level rises and the pieces fall faster."
                    .into(),
            ),
            (
                "Stay low",
                "The match ends when the stack reaches the top, or at the goal you chose: 40 lines or two minutes."
                    .into(),
            ),
        ];
    };
    let lines = if variant.boxes { "row, column or 3×3 box" } else { "row or column" };
    let end = match (mode, rules.duration_ms()) {
        (Mode::Ten | Mode::Boxes, _) => {
            "You get three more pieces once all three are placed. The match ends when none fits.".into()
        }
        (Mode::Daily, _) => "Everyone gets the same pieces today, and five minutes. Your settings do not apply.".into(),
        (_, Some(ms)) => format!(
            "You have {}. If nothing fits, pay to rotate or swap. The score may go below zero.",
            text::clock(ms)
        ),
        (_, None) => "There is no clock: finish when you like. If nothing fits, pay to rotate or swap.".into(),
    };
    [
        (
            "Place a piece",
            "Drag it from the tray onto empty cells. Its gaps may hang over anything, even the border.".into(),
        ),
        (
            "Fill a line",
            format!("A full {lines} clears, and nothing falls. The bars on the border show how full each line is."),
        ),
        ("Keep going", end),
    ]
}

fn points(rules: Family) -> Vec<(&'static str, String)> {
    let Family::Puzzle(variant) = rules else {
        let rows = [
            ("1, 2, 3, 4 rows", "100, 300, 500, 800"),
            ("T-spin with 0 to 3 rows", "400, 800, 1,200, 1,600"),
            ("Mini T-spin with 0 to 2", "100, 200, 400"),
            ("Quads or spins back to back", "half as much again"),
            ("Combo", "50 more each clear in a row"),
            ("Perfect clear", "800 to 3,200 more"),
            ("All of these", "times the level"),
            ("Soft drop, hard drop", "1, 2 a row"),
        ];
        return rows.map(|(name, value)| (name, value.into())).into();
    };
    let rules = variant;
    let points = |points: i64| counted(points, "point", "points");
    let cost =
        |cost: Option<u16>| cost.map_or("not in this mode".into(), |cost| format!("costs {}", points(cost.into())));
    let mut rows = vec![
        ("Each cell placed", points(rules.cell_points.into())),
        ("One line", points(rules.clear_points(1))),
        ("Two lines at once", points(rules.clear_points(2))),
        ("Three lines at once", points(rules.clear_points(3))),
    ];
    if rules.streak_points > 0 {
        rows.push(("Clears in a row", format!("{} more, then {}, …", rules.streak_bonus(1), rules.streak_bonus(2))));
    }
    rows.extend([("Rotating", cost(rules.rotate_cost)), ("Swapping", cost(rules.swap_cost))]);
    rows.push(("A hint or undo", "free, but rules out a best".into()));
    rows
}

/// One move in three pictures: aimed, about to clear, and done.
fn puzzle_picture(ui: &Ui, cx: &Cx<'_>, area: Rect, variant: crate::puzzle::Rules, step: usize) {
    const ROWS: [&str; 6] = ["......#...", "##....##..", "###...####", "####..####", "#.####.##.", "##.###.###"];
    let variant =
        if variant.swap_cost.is_some() { Options { board_size: 8, ..Options::default() }.rules() } else { variant };
    let (mut game, size) = (puzzle::Game::new(variant, 0), usize::from(variant.board_size));
    let rows: Vec<_> = vec![".........."; size - ROWS.len()].into_iter().chain(ROWS).map(|row| &row[..size]).collect();
    let piece = Piece::from_picture(&[".#.", "###", ".##"]).expect("a valid piece");
    let piece =
        if variant.deck.is_framed() { piece } else { Piece::from_picture(&[".##", ".##"]).expect("a valid piece") };
    game.load(Board::from_picture(&rows, size as u8).expect("a valid board"), &[Some(piece)]);
    let (row, col) = (size as i32 - 2 - piece.height() as i32, 3);
    if step == 2 {
        game.apply(Move::Place { slot: 0, at: crate::ui::old_words::cell(row, col) }).expect("the piece fits the hole");
    }
    let (painter, grid) = (ui.painter(), board::grid(area, variant, ui.pixels_per_point()));
    board::paint(painter, cx.look, grid, &game);
    if step == 0 {
        board::ghost(painter, cx.look, grid.from(row, col), piece, colours::INK, false);
        let lifted = widgets::Grid {
            origin: grid.cell(0, col + 1).min - vec2(-GAP, 1.3 * grid.pitch * f32::from(size == 8)),
            ..grid
        };
        board::paint_piece(painter, cx.look, lifted, piece, 1.0, 0.0);
    } else if step == 1 {
        board::paint_piece(painter, cx.look, grid.from(row, col), piece, 1.0, 0.0);
        board::highlight(painter, grid, size, game.position().would_clear(piece, crate::ui::old_words::cell(row, col)));
    }
}
