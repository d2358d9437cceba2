//! Every screen at every shape of window: nothing is clipped, nothing overlaps, and a finger can hit everything.

use std::collections::HashMap;
use std::sync::Arc;

use egui::accesskit::NodeId;
use egui::{Galley, Shape};

use super::tour::{controls, on_every_screen};
use super::*;
use crate::language::Language;
use crate::ui::look::{Theme, size};
use crate::ui::widgets::breaks_a_word;
use crate::words::t;

/// For rounding to pixels.
const SLACK: f32 = 1.0;
/// Text that has shrunk below this size counts as clipped.
const LEGIBLE: f32 = 10.0;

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
    let widgets: HashMap<_, _> = ctx.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        widgets.map(|widget| (widget.id.accesskit_id(), *widget)).collect()
    });
    let place = |node: egui_kittest::Node<'_>| {
        let id = node.accesskit_node().locate().0;
        let widget = widgets[&id];
        let visible = widget.interact_rect.intersect(ctx.content_rect());
        (id, Placed { name: node.accesskit_node().label().unwrap_or_default(), whole: widget.rect, visible })
    };
    let mut placed: Vec<_> = controls(window).into_iter().map(place).collect();
    if placed.iter().any(|(_, control)| control.name == t!("dismiss")) {
        placed.retain(|(id, _)| widgets[id].layer_id.order == egui::Order::Middle);
    }
    placed
}

/// The texts that are not under a dialog, a notice or a plaque.
fn placed_texts(window: &Window) -> Vec<(Placed, Arc<Galley>)> {
    let ctx = &window.harness.ctx;
    let shade = Theme::of(ctx).shade;
    let shapes = window.harness.output().shapes.iter().rev();
    let is_notice = |part: &Shape| matches!(part, Shape::Rect(rect) if rect.stroke.color == Theme::of(ctx).accent);
    let uncovered = shapes.take_while(|clipped| match &clipped.shape {
        Shape::Rect(rect) => rect.fill != shade || rect.blur_width != 0.0,
        Shape::Vec(parts) => !parts.iter().any(is_notice),
        _ => true,
    });
    let mut plaques = Vec::new();
    let texts = uncovered.filter_map(|clipped| {
        if let Shape::Rect(rect) = &clipped.shape
            && rect.fill == Theme::of(ctx).card
            && !rect.stroke.is_empty()
        {
            plaques.push(rect.rect);
        }
        let Shape::Text(text) = &clipped.shape else { return None };
        let whole = text.visual_bounding_rect();
        let visible = whole.intersect(clipped.clip_rect).intersect(ctx.content_rect());
        let is_shown = whole.is_positive() && !plaques.iter().any(|plaque| plaque.contains_rect(whole));
        is_shown.then(|| (Placed { name: text.galley.text().into(), whole, visible }, text.galley.clone()))
    });
    texts.collect()
}

fn faults_of_controls(window: &Window) -> Vec<String> {
    let mut faults = Vec::new();
    let placed = placed_controls(window);
    for (index, (_, control)) in placed.iter().enumerate() {
        if control.whole.size().min_elem() * window.harness.ctx.zoom_factor() < size::TARGET - SLACK / 2.0 {
            faults.push(format!("{:?} is only {}", control.name, control.whole.size()));
        }
        for (_, other) in placed[..index].iter().filter(|(_, other)| other.overlaps(control)) {
            faults.push(format!("{:?} overlaps {:?}", control.name, other.name));
        }
        // Nothing scrolls sideways.
        if control.visible.height() > 0.0 && control.visible.width() < control.whole.width() - SLACK {
            faults.push(format!("{:?} at {} is clipped", control.name, control.whole));
        }
    }
    faults
}

fn controls_out_of_reach(window: &mut Window) -> Vec<String> {
    let mut placed = placed_controls(window);
    placed.retain(|(id, control)| !control.is_whole() && !comes_into_view(window, *id));
    placed.iter().map(|(_, control)| format!("{:?} at {} cannot be seen whole", control.name, control.whole)).collect()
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
    for (index, (text, galley)) in texts.iter().enumerate() {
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
            controls.iter().any(|(_, control)| control.name == t!("chart-rules") && control.overlaps(text));
        if let Some(fault) = fault_of_lettering(galley).filter(|_| !is_in_list && !name.contains("Wilhelmina")) {
            faults.push(format!("{name:?} {fault}"));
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

fn fault_of_lettering(galley: &Galley) -> Option<&'static str> {
    let is_path = galley.text().contains(std::path::MAIN_SEPARATOR);
    let has_words = galley.text().contains(char::is_alphabetic);
    if galley.elided {
        Some("is cut short")
    } else if has_words && galley.job.sections.iter().any(|section| section.format.font_id.size < LEGIBLE) {
        Some("is too small to read")
    } else {
        (breaks_a_word(galley) && !is_path).then_some("is broken within a word")
    }
}

/// The tour finds its way by English labels, so the screen is put into each language only to be looked at.
fn faults_in_translation(window: &mut Window) -> Vec<String> {
    let in_english = placed_texts(window);
    let mut faults = Vec::new();
    for language in Language::ALL.into_iter().filter(|&language| language != Language::English) {
        window.switch_to(language);
        let found = [faults_of_texts(window), faults_of_controls(window)].concat();
        faults.extend(found.into_iter().map(|fault| format!("{language:?}: {fault}")));
        if language == Language::Russian {
            let was_there = |name: &String| in_english.iter().any(|(text, _)| text.name == *name);
            let unchanged = placed_texts(window).into_iter().map(|(text, _)| text.name).filter(was_there);
            faults.extend(unchanged.filter(|name| has_english(name)).map(|name| format!("{name:?} stays English")));
        }
    }
    window.switch_to(Language::English);
    faults
}

fn has_english(text: &str) -> bool {
    const SAME_IN_RUSSIAN: [&str; 9] =
        ["Ada", "Grace", "Player", "Wilhelmina", "many", "Shift", "Ctrl", "Backspace", "/"];
    let has_a_word = text.split(|char: char| !char.is_ascii_lowercase()).any(|letters| letters.len() > 1);
    has_a_word && !SAME_IN_RUSSIAN.iter().any(|name| text.contains(name))
}

#[derive(Clone, Copy, PartialEq)]
enum In {
    English,
    EveryLanguage,
}

fn assert_every_screen_fits(width: u16, height: u16, languages: In) {
    let mut faults = Vec::new();
    on_every_screen(vec2(width.into(), height.into()), &mut |window, screen| {
        // Tooltips and effects are meant to lie over other things.
        window.send(Event::PointerGone);
        window.frames(6);
        assert!(!placed_texts(window).is_empty() && !placed_controls(window).is_empty(), "{screen}");
        let mut found = [faults_of_texts(window), faults_of_controls(window)].concat();
        if languages == In::EveryLanguage {
            found.extend(faults_in_translation(window));
        }
        found.extend(controls_out_of_reach(window));
        if window.shows("Dismiss") && window.harness.query_by_role(Role::Dialog).is_none() {
            window.click("Dismiss");
        }
        faults.extend(found.into_iter().map(|fault| format!("{screen}: {fault}")));
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_small_phone_upright() {
    assert_every_screen_fits(360, 640, In::EveryLanguage);
}

#[test]
#[ignore = "exhaustive"]
fn a_phone_on_its_side_and_the_usual_window() {
    assert_every_screen_fits(640, 360, In::EveryLanguage);
    assert_every_screen_fits(1000, 720, In::EveryLanguage);
}

#[test]
#[ignore = "exhaustive"]
fn tall_phones_squares_tablets_and_four_k() {
    for (width, height) in [(412, 915), (915, 412), (640, 640), (660, 640), (768, 1024), (3840, 2160), (2160, 3840)] {
        assert_every_screen_fits(width, height, In::English);
    }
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
