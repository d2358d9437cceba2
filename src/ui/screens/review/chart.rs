//! A reviewed match at a glance: its accuracy, a graph with the mistakes marked, and the count of each grade.

use egui::{Align2, Mesh, Painter, Pos2, Rect, Response, Role, Sense, Shape, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::caption::{colour_of, paint_badge};
use crate::coach::falling::GradedPiece;
use crate::coach::{Grades, MatchSnapshot, Review, Verdict};
use crate::play::Match;
use crate::ui::commands;
use crate::ui::input::{self, OwnKeys};
use crate::ui::look::{Look, size};
use crate::ui::widgets::{self, cut_left, cut_top, fitted_line};
use crate::ui::{Command, Opponent};
use crate::words::{self, Phrase, t};

/// A card at least this high has the accuracy above the graph, not beside it.
const ROOMY: f32 = 200.0;
const ACCURACY: Vec2 = vec2(58.0, 60.0);
const TITLE_HEIGHT: f32 = 16.0;
const COUNTS_HEIGHT: f32 = 30.0;
const ROOMY_COUNTS_HEIGHT: f32 = 44.0;
const DOT_RADIUS: f32 = 3.0;
const BADGE: f32 = 16.0;
/// A tap this near a turning point, in points, goes to it.
const SNAP: f32 = 12.0;

/// All that is drawn, worked out once.
pub(super) struct ReviewChart {
    accuracy: Option<u32>,
    counts: [(Verdict, usize); 5],
    /// What the graph shows, and how the two matches ended.
    title: Phrase,
    scores: Phrase,
    /// The height of each line before each decision, from 0 to 1. The coach's may stop early, and in a duel the
    /// opponent's takes its place.
    own: Vec<f32>,
    coachs: Vec<f32>,
    mistakes: Vec<(usize, Verdict)>,
    turning_points: Vec<(usize, Verdict)>,
}

impl ReviewChart {
    /// The review has at least one entry.
    pub(super) fn new(review: &Review, finished: &Match) -> Self {
        // Where a match ends for want of room, room tells its story better than the score does.
        let can_be_lost = review.entries[0].grade.start.rules.swap_cost.is_none();
        let value =
            |progress: &MatchSnapshot| if can_be_lost { progress.free_cells as f32 } else { progress.score as f32 };
        let mut moments = Vec::from_iter(review.entries.iter().map(|entry| entry.before));
        // What a move gives away shows only after the reply, so a duel is drawn as it stood by then.
        if let Some([score, theirs]) = finished.game().duel().map(|duel| duel.scores()) {
            let first = moments.remove(0);
            moments.push(MatchSnapshot { score, opponents_score: Some(theirs), ..first });
        }
        let own: Vec<_> = moments.iter().map(value).collect();
        let beside = |before: &MatchSnapshot| match before.opponents_score {
            Some(score) => Some(score as f32),
            None => review.coachs_match.get(before.pieces as usize).map(value),
        };
        let coachs: Vec<_> = moments.iter().map_while(beside).collect();
        let (score, opponent) = (finished.game().score(), Opponent::in_setup(finished.setup()));
        let of_a_duel = finished.game().duel().map(|duel| duel.scores());
        let coachs_score = review.coachs_match.last().map_or(0, |last| last.score);
        let title = Phrase::new(move || if can_be_lost { t!("free-cells") } else { t!("score") });
        let scores = Phrase::new(move || match of_a_duel {
            Some(scores) => words::duel_scores(&opponent.players().names, scores),
            None => t!("scores-compared", own = score, coach = coachs_score),
        });
        Self::of_lines(&review.grades(), [title, scores], own, coachs)
    }

    /// The height of the stack tells the story of falling blocks.
    pub(super) fn of_falling(grades: &Grades, pieces: &[GradedPiece]) -> Self {
        let heights = Vec::from_iter(pieces.iter().map(|piece| piece.start.field().stack().top() as f32));
        let count = pieces.len();
        let captions =
            [Phrase::new(|| t!("stack-height")), Phrase::new(move || t!("fact", name = t!("pieces"), value = count))];
        Self::of_lines(grades, captions, heights, Vec::new())
    }

    fn of_lines(grades: &Grades, [title, scores]: [Phrase; 2], own: Vec<f32>, coachs: Vec<f32>) -> Self {
        let lowest = own.iter().chain(&coachs).copied().fold(f32::INFINITY, f32::min);
        let highest = own.iter().chain(&coachs).copied().fold(lowest + 1.0, f32::max);
        let scaled = |values: Vec<f32>| values.iter().map(|value| (value - lowest) / (highest - lowest)).collect();
        let with_verdicts =
            |indices: Vec<usize>| indices.into_iter().map(|index| (index, grades.verdict(index))).collect();
        Self {
            accuracy: grades.accuracy(),
            counts: Verdict::GRADED.map(|verdict| (verdict, grades.count(verdict))),
            title,
            scores,
            own: scaled(own),
            coachs: scaled(coachs),
            mistakes: with_verdicts(grades.mistakes()),
            turning_points: with_verdicts(grades.turning_points()),
        }
    }

    /// Returns the decision that the player picked on the graph.
    pub(super) fn show(&self, ui: &mut Ui, look: Look, card: Rect, shown: usize) -> Option<usize> {
        widgets::paint_card(ui, card);
        let is_roomy = card.height() >= ROOMY;
        let rest = card.shrink2(if is_roomy { Vec2::splat(size::PAD) } else { vec2(size::GAP, size::TIGHT) });
        let counts_height = if is_roomy { ROOMY_COUNTS_HEIGHT } else { COUNTS_HEIGHT };
        let (mut rest, counts) = rest.split_top_bottom_at_y(rest.bottom() - counts_height);
        let accuracy = if is_roomy { cut_top(&mut rest, ACCURACY.y) } else { cut_left(&mut rest, ACCURACY.x) };
        let (title, graph) = rest.split_top_bottom_at_y(rest.top() + TITLE_HEIGHT);

        let figure = self.accuracy.map_or("–".into(), |percent| t!("percent", number = percent));
        let font_size = if is_roomy { size::FIGURE } else { size::TITLE };
        let accuracy = widgets::centred(accuracy, vec2(f32::INFINITY, font_size + size::TITLE));
        widgets::figure(ui, accuracy, &t!("accuracy"), &figure, font_size, look.theme.highlight);
        self.show_title(ui, look, title);
        self.show_counts(ui, look, counts);
        self.show_graph(ui, look, graph, shown)
    }

    fn show_title(&self, ui: &mut Ui, look: Look, mut row: Rect) {
        let font = size::regular(size::SMALL);
        let title =
            fitted_line(ui.painter(), row, Align2::LEFT_CENTER, &self.title.text(), font.clone(), look.theme.muted);
        row.min.x = title.right() + size::GAP;
        widgets::describe_area(ui, row, Role::Label, &self.scores.text());
        fitted_line(ui.painter(), row, Align2::RIGHT_CENTER, &self.scores.text(), font, look.theme.text);
    }

    fn show_counts(&self, ui: &mut Ui, look: Look, row: Rect) {
        // A long name gets more of the row than a short one.
        let name_width =
            |verdict| widgets::line_width(ui.painter(), &words::verdict(verdict), &size::regular(size::SMALL));
        let needs = self.counts.map(|(verdict, _)| name_width(verdict).max(size::TARGET));
        let scale = row.width() / needs.iter().sum::<f32>();
        let mut rest = row;
        for (&(verdict, count), need) in self.counts.iter().zip(needs) {
            let rect;
            (rect, rest) = rest.split_left_right_at_x(rest.left() + need * scale);
            let [name, count] = [words::verdict(verdict), words::number(count as i64)];
            widgets::describe_area(ui, rect, Role::Label, &t!("fact", name = name.as_str(), value = count.as_str()));
            let (above, beneath) = rect.split_top_bottom_at_y(rect.bottom() - size::SMALL);
            let painter = ui.painter();
            let room = above.with_min_x(above.left() + BADGE);
            let text =
                fitted_line(painter, room, Align2::CENTER_CENTER, &count, size::bold(size::BODY), look.theme.text);
            paint_badge(painter, text.left_center() - vec2(BADGE / 2.0 + 2.0, 0.0), BADGE - 2.0, verdict);
            let font = size::regular(size::SMALL - 2.0);
            fitted_line(painter, beneath, Align2::CENTER_CENTER, &name, font, look.theme.muted);
        }
    }

    fn show_graph(&self, ui: &mut Ui, look: Look, rect: Rect, shown: usize) -> Option<usize> {
        let response = ui.interact(rect, ui.make_persistent_id("graph"), Sense::click_and_drag());
        input::focus_by_default(&response);
        input::keep_keys(&response, OwnKeys::Arrows);
        response.widget_info(|| WidgetInfo {
            value: Some((shown + 1) as f64),
            ..WidgetInfo::labeled(Role::Slider, true, t!("graph-name", count = self.own.len()))
        });
        let plot = Plot { area: rect.shrink(BADGE / 2.0), last: self.own.len() - 1 };
        let picked = self.picked(ui, &response, plot, shown);

        let painter = ui.painter();
        painter.rect_filled(rect.shrink(1.0), size::TIGHT, look.theme.well);
        plot.paint_under(painter, &self.own, rect.bottom() - 1.0, look);
        painter.extend(Shape::dashed_line(&plot.line(&self.coachs), (1.0, look.theme.good), 3.0, 2.0));
        painter.line(plot.line(&self.own), (2.0, look.theme.text));
        painter.vline(plot.x(picked.unwrap_or(shown)), rect.shrink(1.0).y_range(), (2.0, look.theme.highlight));
        let point = |index: usize| plot.point(index, self.own[index]);
        for &(index, verdict) in &self.mistakes {
            painter.circle(point(index), DOT_RADIUS, colour_of(verdict), (1.0, look.theme.well));
        }
        for &(index, verdict) in &self.turning_points {
            painter.circle(point(index), 2.0 * DOT_RADIUS, colour_of(verdict), (2.0, look.theme.text));
        }
        picked
    }

    fn picked(&self, ui: &Ui, response: &Response, plot: Plot, shown: usize) -> Option<usize> {
        if let Some(pointer) = response.interact_pointer_pos() {
            let distance = |index: usize| (plot.x(index) - pointer.x).abs();
            let near = self.turning_points.iter().map(|&(index, _)| index).filter(|&index| distance(index) <= SNAP);
            let under = egui::remap_clamp(pointer.x, plot.area.x_range(), 0.0..=plot.last as f32).round() as usize;
            return Some(near.min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(under));
        }
        let mistakes = || self.mistakes.iter().map(|&(index, _)| index);
        commands::given(ui).into_iter().filter(|_| response.has_focus()).find_map(|given| match given.command {
            Command::Left => shown.checked_sub(1),
            Command::Right => Some(plot.last.min(shown + 1)),
            Command::Up => mistakes().rfind(|&index| index < shown),
            Command::Down => mistakes().find(|&index| index > shown),
            Command::First => Some(0),
            Command::Last => Some(plot.last),
            _ => None,
        })
    }
}

#[derive(Clone, Copy)]
struct Plot {
    area: Rect,
    last: usize,
}

impl Plot {
    fn x(self, index: usize) -> f32 {
        egui::lerp(self.area.x_range(), index as f32 / self.last.max(1) as f32)
    }

    fn point(self, index: usize, height: f32) -> Pos2 {
        pos2(self.x(index), self.area.bottom() - height * self.area.height())
    }

    /// About one corner for each point of width, however long the match.
    fn line(self, heights: &[f32]) -> Vec<Pos2> {
        let stride = 1 + self.last / self.area.width().max(1.0) as usize;
        heights.iter().enumerate().step_by(stride).map(|(index, &height)| self.point(index, height)).collect()
    }

    fn paint_under(self, painter: &Painter, heights: &[f32], bottom: f32, look: Look) {
        let colour = look.theme.focus.gamma_multiply(0.18);
        let mut mesh = Mesh::default();
        for (count, point) in (0..).zip(self.line(heights)) {
            mesh.colored_vertex(point, colour);
            mesh.colored_vertex(pos2(point.x, bottom), colour);
            if count > 0 {
                let top = 2 * count;
                mesh.add_triangle(top - 2, top - 1, top);
                mesh.add_triangle(top - 1, top, top + 1);
            }
        }
        painter.add(mesh);
    }
}
