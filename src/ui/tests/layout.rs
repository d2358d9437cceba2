//! Every screen at every shape of window: nothing is clipped, nothing overlaps, and a finger can hit everything.

use egui::Shape;
use egui::accesskit::NodeId;

use super::tour::{controls, on_every_screen};
use super::*;
use crate::ui::look::{Theme, size};

/// For rounding to pixels.
const SLACK: f32 = 1.0;

struct Placed {
    name: String,
    whole: Rect,
    /// The part that is not clipped or scrolled away.
    visible: Rect,
}

impl Placed {
    fn is_whole(&self) -> bool {
        self.visible.expand(SLACK).contains_rect(self.whole)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.visible.intersect(other.visible).shrink(SLACK / 2.0).is_positive()
    }
}

fn placed_controls(window: &Window) -> Vec<(NodeId, Placed)> {
    let ctx = &window.harness.ctx;
    let widgets = ctx.viewport(|viewport| viewport.prev_pass.widgets.clone());
    let place = |node: egui_kittest::Node<'_>| {
        let id = node.accesskit_node().locate().0;
        let widget = widgets.layers().flat_map(|(_, widgets)| widgets).find(|widget| widget.id.accesskit_id() == id);
        let visible = widget.unwrap().interact_rect.intersect(ctx.content_rect());
        (id, Placed { name: node.accesskit_node().label().unwrap_or_default(), whole: widget.unwrap().rect, visible })
    };
    controls(window).into_iter().map(place).collect()
}

/// The texts that are not under a dialog, each with whether it was cut short.
fn placed_texts(window: &Window) -> Vec<(Placed, bool)> {
    let ctx = &window.harness.ctx;
    let shade = Theme::of(ctx).shade;
    let shapes = window.harness.output().shapes.iter().rev();
    let uncovered = shapes.take_while(
        |clipped| !matches!(&clipped.shape, Shape::Rect(rect) if rect.fill == shade && rect.blur_width == 0.0),
    );
    let texts = uncovered.filter_map(|clipped| {
        let Shape::Text(text) = &clipped.shape else { return None };
        let whole = text.visual_bounding_rect();
        let visible = whole.intersect(clipped.clip_rect).intersect(ctx.content_rect());
        whole.is_positive().then(|| (Placed { name: text.galley.text().into(), whole, visible }, text.galley.elided))
    });
    texts.collect()
}

fn faults_of_controls(window: &mut Window) -> Vec<String> {
    let mut faults = Vec::new();
    let placed = placed_controls(window);
    for (index, (id, control)) in placed.iter().enumerate() {
        if control.whole.size().min_elem() * window.harness.ctx.zoom_factor() < size::TARGET - SLACK / 2.0 {
            faults.push(format!("{:?} is only {}", control.name, control.whole.size()));
        }
        for (_, other) in placed[..index].iter().filter(|(_, other)| other.overlaps(control)) {
            faults.push(format!("{:?} overlaps {:?}", control.name, other.name));
        }
        if !control.is_whole() && !comes_into_view(window, *id) {
            faults.push(format!("{:?} at {} cannot be seen whole", control.name, control.whole));
        }
    }
    faults
}

fn comes_into_view(window: &mut Window, id: NodeId) -> bool {
    let is_whole =
        |window: &Window| placed_controls(window).iter().any(|(other, placed)| *other == id && placed.is_whole());
    if !is_whole(window) {
        controls(window).iter().find(|node| node.accesskit_node().locate().0 == id).unwrap().scroll_to_me();
        window.frames(3);
    }
    is_whole(window)
}

fn faults_of_texts(window: &Window) -> Vec<String> {
    let mut faults = Vec::new();
    let texts = placed_texts(window);
    let controls = placed_controls(window);
    let fields: Vec<_> = window.harness.query_all_by_role(Role::TextInput).map(|field| field.rect()).collect();
    let screen = window.harness.ctx.content_rect();
    for (index, (text, is_cut_short)) in texts.iter().enumerate() {
        let Placed { name, whole, visible } = text;
        // The text in a field scrolls sideways.
        if fields.iter().any(|field| field.contains_rect(*visible)) {
            continue;
        }
        // What scrolls is clipped above and below, by something smaller than the window.
        let is_off_screen = visible.is_positive() && !screen.shrink(SLACK).contains_rect(*visible);
        if is_off_screen || (visible.height() > 0.0 && visible.width() < whole.width() - SLACK) {
            faults.push(format!("{name:?} at {whole} is clipped"));
        }
        // The chosen line of a drop-down list, and a line with the player's name, can be of any length.
        let is_in_list =
            controls.iter().any(|(_, control)| control.name == "Rules of the chart" && control.overlaps(text));
        if *is_cut_short && !is_in_list && !name.contains("Wilhelmina") {
            faults.push(format!("{name:?} is cut short"));
        }
        // An outline is copies of its text.
        for (other, _) in texts[..index].iter().filter(|(other, _)| other.name != *name && other.overlaps(text)) {
            faults.push(format!("{name:?} overlaps {:?}", other.name));
        }
        for (_, control) in controls.iter().filter(|(_, control)| control.overlaps(text)) {
            if !control.whole.expand(SLACK).contains_rect(*whole) {
                faults.push(format!("{name:?} crosses the edge of {:?}", control.name));
            }
        }
    }
    faults
}

fn assert_every_screen_fits(width: u16, height: u16) {
    let mut faults = Vec::new();
    on_every_screen(vec2(width.into(), height.into()), &mut |window, screen| {
        // Tooltips and effects are meant to lie over other things.
        window.send(Event::PointerGone);
        window.frames(6);
        assert!(!placed_texts(window).is_empty() && !placed_controls(window).is_empty(), "{screen}");
        let found = [faults_of_texts(window), faults_of_controls(window)].concat();
        faults.extend(found.into_iter().map(|fault| format!("{screen}: {fault}")));
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_small_phone_upright() {
    assert_every_screen_fits(360, 640);
}

#[test]
fn a_small_phone_on_its_side() {
    assert_every_screen_fits(640, 360);
}

#[test]
fn a_tall_phone() {
    assert_every_screen_fits(412, 915);
    assert_every_screen_fits(915, 412);
}

#[test]
fn nearly_square_windows() {
    assert_every_screen_fits(640, 640);
    assert_every_screen_fits(660, 640);
}

#[test]
fn a_tablet() {
    assert_every_screen_fits(768, 1024);
}

#[test]
fn the_usual_window() {
    assert_every_screen_fits(1000, 720);
}

#[test]
fn four_k() {
    assert_every_screen_fits(3840, 2160);
    assert_every_screen_fits(2160, 3840);
}

#[test]
fn in_a_tall_window_the_board_takes_the_width_and_the_tray_lies_beneath() {
    for (setup, frame_cells) in [(standard(1), 4.0), (ten(1), 0.4)] {
        let window = Window::playing(setup).sized(PHONE);
        let framed_width = window.board().width() + frame_cells * window.pitch();
        assert!(framed_width > 0.92 * PHONE.x && (window.board().center().x - PHONE.x / 2.0).abs() <= SLACK);
        assert!(window.rect("Piece 1").top() > window.board().bottom());
    }
}
