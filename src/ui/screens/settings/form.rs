//! A setting as a row: its name, its control, and what is wrong with what was typed.

use egui::{Align, Align2, Layout, Role, Ui, vec2};

use super::controls;
use super::drafts::Drafts;
use crate::store::settings::{Invalid, Number, Setting, SettingKey, Switch};
use crate::store::textures::Catalogue;
use crate::ui::look::{Theme, size};
use crate::ui::widgets::{self, Icon, note};
use crate::ui::{Cx, Intent};
use crate::words;

/// A card at least this wide has each label beside its control, not above it.
const WITH_SIDE_LABELS: f32 = 480.0;
const LABEL_WIDTH: f32 = 180.0;
const NUMBER_WIDTH: f32 = 84.0;
const NAME_WIDTH: f32 = 320.0;

pub(crate) const STANDARD_RULES: [SettingKey; 8] = [
    SettingKey::Number(Number::Duration),
    SettingKey::Number(Number::LinePoints),
    SettingKey::Number(Number::CellPoints),
    SettingKey::Number(Number::RotateCost),
    SettingKey::Number(Number::SwapCost),
    SettingKey::Number(Number::BoardSize),
    SettingKey::Number(Number::TraySize),
    SettingKey::Shapes,
];
pub(crate) const FALLING_RULES: [SettingKey; 4] = [
    SettingKey::Goal,
    SettingKey::Number(Number::StartLevel),
    SettingKey::Number(Number::FieldWidth),
    SettingKey::Number(Number::FieldHeight),
];

/// The row of any setting but a key binding.
pub(crate) fn show_row(ui: &mut Ui, cx: &mut Cx<'_>, drafts: &mut Drafts, key: SettingKey, catalogue: &Catalogue) {
    // Dig and Versus have one field and one speed.
    if cx.settings.falling.goal.has_garbage() && FALLING_RULES[1..].contains(&key) {
        return;
    }
    labelled(ui, key, |ui| {
        let width = ui.available_width().min(NAME_WIDTH);
        match key {
            SettingKey::Player | SettingKey::Texture => drafts.show(ui, cx, key, width, catalogue),
            SettingKey::Number(number) => show_number(ui, cx, drafts, number, catalogue),
            SettingKey::Language => controls::list(ui, cx, key, width),
            _ => controls::choice(ui, cx, key),
        }
    });
    // A value chosen with a button wins over one that was half typed.
    if cx.intents.iter().any(|intent| matches!(intent, Intent::Change(setting) if setting.key() == key)) {
        drafts.discard(key);
    }
    show_error(ui, drafts.error(key, catalogue));
}

pub(super) fn show_error(ui: &mut Ui, error: Option<Invalid>) {
    if let Some(error) = error {
        widgets::remark(ui, Icon::Notice, words::invalid(&error), Theme::of(ui).danger);
    }
}

/// The range shows while the number is being typed. It stands beside the field, so that no row moves.
fn show_number(ui: &mut Ui, cx: &mut Cx<'_>, drafts: &mut Drafts, number: Number, catalogue: &Catalogue) {
    let key = SettingKey::Number(number);
    let current = match drafts.setting(key, catalogue) {
        Some(Setting::Number(_, typed)) => typed,
        _ => cx.settings.number(number),
    };
    let mut beside = ui.available_rect_before_wrap();
    beside.set_height(size::TARGET);
    widgets::cut_left(&mut beside, NUMBER_WIDTH + 2.0 * (size::TARGET + size::GAP));
    controls::stepper(ui, cx, number, current, |ui, cx| drafts.show(ui, cx, key, NUMBER_WIDTH, catalogue));
    if let Some(range) = words::setting_comment(key).filter(|_| drafts.is_being_typed(key)) {
        let response = ui.interact(beside, ui.make_persistent_id("range"), egui::Sense::hover());
        widgets::describe(&response, Role::Label, &range);
        let font = size::regular(size::SMALL);
        widgets::fitted_text(ui.painter(), beside, Align2::LEFT_CENTER, &range, font, cx.look.theme.muted);
    }
    controls::presets(ui, cx, number);
}

/// A setting's name, beside its control or above it.
pub(super) fn labelled(ui: &mut Ui, key: SettingKey, control: impl FnOnce(&mut Ui)) {
    let needs_explaining = matches!(key, SettingKey::Switch(Switch::Ghost | Switch::Countdown | Switch::Figures));
    let label = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(words::setting_label(key));
        if let Some(help) = words::setting_comment(key).filter(|_| needs_explaining) {
            note(ui, help);
        }
    };
    if ui.available_width() < WITH_SIDE_LABELS {
        ui.add_space(size::TIGHT);
        ui.scope(label);
        return control(ui);
    }
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, size::TARGET), Layout::top_down(Align::Min), |ui| {
            ui.set_min_width(LABEL_WIDTH);
            if !needs_explaining {
                ui.add_space(size::GAP + size::TIGHT / 2.0);
            }
            label(ui);
        });
        ui.vertical(control);
    });
}
