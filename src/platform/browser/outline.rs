//! What a screen reader is told. eframe drops the accessibility tree in a browser, so the page keeps an outline of it.

use egui::accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeUpdate};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// A control or a text, as `assets/web/reader.js` takes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct OutlineItem {
    /// A string, because a JavaScript number cannot hold a 64-bit id.
    pub id: String,
    /// The ARIA role; empty for plain text.
    pub role: &'static str,
    pub name: String,
    pub description: Option<String>,
    pub checked: Option<bool>,
    pub disabled: bool,
    /// Left, top, width and height, in the page's pixels.
    pub place: [i32; 4],
}

/// The things on screen, in reading order. While a dialog is open, they are the dialog's.
pub(super) fn items(tree: &TreeUpdate, zoom: f32) -> Vec<OutlineItem> {
    let dialog = tree.nodes.iter().find(|(_, node)| node.role() == Role::Dialog).map(|(id, _)| *id);
    let top = dialog.unwrap_or(egui::accesskit_root_id().accesskit_id());
    let as_item = |(id, node): (NodeId, &Node)| {
        let bounds = node.bounds().filter(|_| id != top)?;
        let place = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
        Some(OutlineItem {
            id: id.0.to_string(),
            role: role_of(node),
            name: name_of(node)?,
            description: node.description().map(String::from),
            checked: node.toggled().map(|toggled| toggled == Toggled::True),
            disabled: node.is_disabled(),
            place: place.map(|points| (points * f64::from(zoom)).round() as i32),
        })
    };
    in_reading_order(tree, top).into_iter().filter_map(as_item).collect()
}

fn in_reading_order(tree: &TreeUpdate, top: NodeId) -> Vec<(NodeId, &Node)> {
    let nodes: FxHashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut ordered = Vec::new();
    let mut waiting = vec![top];
    while let Some(id) = waiting.pop() {
        // A text run only repeats a part of its parent's text.
        if let Some(&node) = nodes.get(&id).filter(|node| node.role() != Role::TextRun) {
            ordered.push((id, node));
            waiting.extend(node.children().iter().rev());
        }
    }
    ordered
}

fn role_of(node: &Node) -> &'static str {
    match node.role() {
        Role::RadioButton => "radio",
        Role::TextInput | Role::NumberInput => "textbox",
        Role::Label => "",
        Role::Canvas | Role::Image => "img",
        _ if node.supports_action(Action::Click) || node.role() == Role::Button => "button",
        _ => "",
    }
}

fn name_of(node: &Node) -> Option<String> {
    let parts = [node.label(), node.value().filter(|&value| Some(value) != node.label())];
    let parts: Vec<_> = parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

/// What the page must know of the control that has the focus, before the next key comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Focus {
    /// Shift+Tab leaves the page from the first control, and Tab from the last. Both flags are false in a dialog.
    pub is_first: bool,
    pub is_last: bool,
    pub takes_digits: bool,
}

impl Focus {
    pub(super) fn of(tree: &TreeUpdate) -> Self {
        let mut nodes = in_reading_order(tree, egui::accesskit_root_id().accesskit_id());
        let has_dialog = nodes.iter().any(|(_, node)| node.role() == Role::Dialog);
        nodes.retain(|(_, node)| node.supports_action(Action::Focus) && !node.is_disabled());
        let is_focused = |end: Option<&(NodeId, &Node)>| !has_dialog && end.is_some_and(|(id, _)| *id == tree.focus);
        Self {
            is_first: is_focused(nodes.first()),
            is_last: is_focused(nodes.last()),
            takes_digits: nodes.iter().any(|(id, node)| *id == tree.focus && node.role() == Role::NumberInput),
        }
    }
}

/// Picks out what is worth saying in each frame.
#[derive(Default)]
pub(super) struct Narrator {
    /// The previous frame's announcements and focused name.
    said: Vec<String>,
}

impl Narrator {
    /// The new announcements, then the focused control's name if it has changed.
    pub(super) fn follow(&mut self, tree: &TreeUpdate) -> Vec<String> {
        let root = egui::accesskit_root_id().accesskit_id();
        let nodes = in_reading_order(tree, root);
        let announcements = nodes.iter().filter(|(_, node)| node.live().is_some_and(|live| live != Live::Off));
        let focused = nodes.iter().filter(|(id, _)| *id == tree.focus && *id != root);
        let standing: Vec<_> = announcements.chain(focused).filter_map(|(_, node)| name_of(node)).collect();
        let new = standing.iter().filter(|text| !self.said.contains(text)).cloned().collect();
        self.said = standing;
        new
    }
}

#[cfg(test)]
mod tests {
    use egui::{Context, Id, Modal, RawInput, Ui};

    use super::*;

    fn tree(ctx: &Context, mut show: impl FnMut(&mut Ui)) -> TreeUpdate {
        ctx.enable_accesskit();
        let mut output = ctx.run_ui(RawInput::default(), &mut show);
        output.textures_delta.clear();
        output.platform_output.accesskit_update.unwrap()
    }

    #[test]
    fn an_announcement_and_the_focus_are_each_said_once() {
        let ctx = Context::default();
        let mut narrator = Narrator::default();
        let mut said_at = |status: &str| {
            narrator.follow(&tree(&ctx, |ui| {
                ui.label("Score");
                ui.button("Pause").request_focus();
                let live = ui.label(status);
                ui.accesskit_node_builder(live.id, |node| node.set_live(Live::Polite));
            }))
        };
        assert_eq!(said_at("Get ready"), ["Get ready", "Pause"]);
        assert!(said_at("Get ready").is_empty());
        assert_eq!(said_at("Double!"), ["Double!"]);
    }

    #[test]
    fn the_page_learns_when_the_focus_is_at_either_end() {
        let ends = [0, 1, 2].map(|focused| {
            let show = |ui: &mut Ui| ["One", "Two", "Three"].map(|name| ui.button(name))[focused].request_focus();
            let Focus { is_first, is_last, .. } = Focus::of(&tree(&Context::default(), show));
            (is_first, is_last)
        });
        assert_eq!(ends, [(true, false), (false, false), (false, true)]);
    }

    #[test]
    fn the_outline_follows_the_screen_and_a_dialog_hides_the_rest() {
        let ctx = Context::default();
        let outline = |has_dialog: bool| {
            let tree = tree(&ctx, |ui| {
                ui.label("Score");
                _ = ui.radio(true, "Dark");
                if has_dialog {
                    Modal::new(Id::unique("question")).show(ui, |ui| ui.button("Cancel"));
                }
            });
            items(&tree, 1.0).into_iter().map(|item| (item.role, item.name, item.checked)).collect::<Vec<_>>()
        };
        assert_eq!(outline(false), [("", "Score".into(), None), ("radio", "Dark".into(), Some(true))]);
        // A dialog spends its first frame measuring itself.
        outline(true);
        assert_eq!(outline(true), [("button", "Cancel".into(), None)]);
    }
}
