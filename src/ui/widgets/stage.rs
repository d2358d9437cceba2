//! The layout that play and replay share: a board, a bar of figures and a panel, arranged to suit the window.

use egui::{Rect, Ui, vec2};

use super::{centred, cut_left, cut_top};
use crate::puzzle::Rules;
use crate::ui::look::size::{GAP, MARGIN, TARGET};

const NARROWEST_COLUMN: f32 = 264.0;
const WIDEST_COLUMN: f32 = 330.0;
/// A column at least this high has room for the full bar.
const ROOMY_COLUMN_HEIGHT: f32 = 560.0;
/// If the window allows, the column beside a small board is this high, and the rows above and below it this wide.
const USUAL_COLUMN_HEIGHT: f32 = 620.0;
const USUAL_TALL_WIDTH: f32 = 430.0;
const COMPACT_BAR: f32 = 74.0;
const ROOMY_BAR: f32 = 170.0;
/// A rival has a card of this height under a roomy bar. A compact bar grows to it, if the board can spare the room.
pub(crate) const RIVAL_HEIGHT: f32 = 104.0;
/// How much more than it asks for the panel under a board may take, if the board cannot use it.
const PANEL_SLACK: f32 = 130.0;
const SMALLEST_BOARD: f32 = 96.0;
const SCORES_BAR: f32 = 48.0;
/// The least and the most height of a duel's other tray. It gets a share of what the panel can spare beyond one row.
const OTHER_TRAY: std::ops::RangeInclusive<f32> = 52.0..=96.0;
const OTHER_TRAY_SHARE: f32 = 0.4;
/// Three slots, each over two buttons.
const DUEL_COLUMN: f32 = 292.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Orientation {
    /// The board takes the height, with the bar and the panel in a column beside it.
    Wide,
    /// The board takes the width, with the bar above it and the panel beneath.
    Tall,
}

impl Orientation {
    pub(crate) fn of(area: Rect) -> Self {
        if area.width() > area.height() { Self::Wide } else { Self::Tall }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub orientation: Orientation,
    pub bar: Rect,
    pub board: Rect,
    pub panel: Rect,
    /// Only a duel has room for it.
    pub other_tray: Rect,
}

/// What stands above the panel.
#[derive(Clone, Copy)]
pub(crate) enum Head {
    /// The figures of a match, which take more room if there is more.
    Bar,
    BarWithRival,
    /// A duel's two scores.
    Scores,
    Header,
    Nothing,
}

impl Head {
    fn height(self, is_roomy: bool) -> f32 {
        match self {
            Self::Bar | Self::Scores if is_roomy => ROOMY_BAR,
            Self::BarWithRival if is_roomy => ROOMY_BAR + GAP + RIVAL_HEIGHT,
            Self::Bar | Self::BarWithRival => COMPACT_BAR,
            Self::Scores => SCORES_BAR,
            Self::Header => TARGET,
            // Cancels the gap that would follow the head.
            Self::Nothing => -GAP,
        }
    }
}

impl Stage {
    /// `aspect` is the board's height over its width. `panel_height` is what the panel needs if it is beneath the board.
    pub(crate) fn new(area: Rect, aspect: f32, head: Head, panel_height: f32) -> Self {
        match Orientation::of(area) {
            Orientation::Wide => Self::wide(area, aspect, head),
            Orientation::Tall => Self::tall(area, aspect, head, panel_height),
        }
    }

    /// For a square board under these rules. A duel's other tray lies above the board, or heads a column that has room.
    pub(crate) fn for_puzzle(area: Rect, rules: Rules, head: Head, panel_height: f32) -> Self {
        if !rules.is_duel() {
            return Self::new(area, 1.0, head, panel_height);
        }
        let needed = panel_height + OTHER_TRAY.start() + GAP;
        let mut stage = Self::new(area, 1.0, head, needed).with_column_of_at_least(DUEL_COLUMN);
        let spare = stage.panel.height() - needed;
        let growth = (OTHER_TRAY_SHARE * (spare - TARGET - GAP)).max(0.0);
        let height = (OTHER_TRAY.start() + growth).min(*OTHER_TRAY.end()).round();
        stage.other_tray = match stage.orientation {
            Orientation::Wide if spare >= 0.0 => cut_top(&mut stage.panel, height),
            Orientation::Wide => cut_top(&mut stage.board, height),
            Orientation::Tall => {
                let row = cut_top(&mut stage.panel, height).translate(vec2(0.0, -stage.board.height() - GAP));
                stage.board = stage.board.translate(vec2(0.0, height + GAP));
                row
            }
        };
        stage
    }

    /// For a square board that in an upright window may take the margins too.
    pub(crate) fn edge_to_edge(ui: &Ui, head: Head, panel_height: f32) -> Self {
        let area = ui.max_rect();
        if Orientation::of(area) == Orientation::Wide {
            return Self::wide(area, 1.0, head);
        }
        let whole_width = Rect::from_x_y_ranges(ui.content_rect().x_range(), area.y_range());
        let stage = Self::tall(whole_width, 1.0, head, panel_height);
        Self { bar: stage.bar.intersect(area), panel: stage.panel.intersect(area), ..stage }
    }

    /// Widens the column beside the board to at least `width`, at the board's cost.
    pub(crate) fn with_column_of_at_least(mut self, width: f32) -> Self {
        let lack = if self.orientation == Orientation::Wide { (width - self.panel.width()).max(0.0) } else { 0.0 };
        self.board.max.x -= lack;
        self.bar.min.x -= lack;
        self.panel.min.x -= lack;
        self
    }

    pub(crate) fn has_roomy_bar(&self) -> bool {
        self.bar.height() >= ROOMY_BAR
    }

    fn wide(area: Rect, aspect: f32, head: Head) -> Self {
        let width = (area.height() / aspect).min(area.width() - MARGIN - NARROWEST_COLUMN).max(SMALLEST_BOARD);
        let column = (area.width() - width - MARGIN).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
        let mut rest = centred(area, vec2(width + MARGIN + column, (width * aspect).max(USUAL_COLUMN_HEIGHT)));
        let board = centred(cut_left(&mut rest, width), vec2(width, width * aspect));
        rest.min.x += MARGIN - GAP;
        let bar_height = head.height(rest.height() >= ROOMY_COLUMN_HEIGHT);
        let bar = cut_top(&mut rest, bar_height);
        Self { orientation: Orientation::Wide, bar, board, panel: rest, other_tray: Rect::NOTHING }
    }

    fn tall(area: Rect, aspect: f32, head: Head, panel_height: f32) -> Self {
        let around = head.height(false) + panel_height + 2.0 * GAP;
        let height = (area.width() * aspect).min(area.height() - around).max(SMALLEST_BOARD);
        let width = (height / aspect).max(USUAL_TALL_WIDTH);
        let mut rest = centred(area, vec2(width, around + height + PANEL_SLACK));
        let spare = (rest.height() - around - height).max(0.0);
        let growth =
            if let Head::BarWithRival = head { (spare / 2.0).floor().min(RIVAL_HEIGHT - COMPACT_BAR) } else { 0.0 };
        let bar = cut_top(&mut rest, head.height(false) + growth);
        let board = centred(cut_top(&mut rest, height), vec2(height / aspect, height));
        Self { orientation: Orientation::Tall, bar, board, panel: rest, other_tray: Rect::NOTHING }
    }
}
