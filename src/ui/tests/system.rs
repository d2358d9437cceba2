//! What the system, the browser and the player's country ask for.

use egui::Shape;

use super::window::key_event;
use super::*;
use crate::falling::Input;
use crate::ui::host::Site;

fn size_of_text(window: &Window, text: &str) -> f32 {
    window.painted(text).unwrap().galley.job.sections[0].format.font_id.size * window.harness.ctx.zoom_factor()
}

#[test]
fn reduced_motion_follows_the_system_until_the_player_chooses() {
    for (settings, moves) in [("", false), ("reduced_motion = false", false), ("reduced_motion = \"never\"", true)] {
        let mut window = Window::playing_in(World::with_settings(settings), ten(3));
        crate::ui::Inbox::post(&window.harness.ctx, |inbox| inbox.reduced_motion = Some(true));
        let (from, to) = window.drag_points(0, 0.0, 0.0);
        window.press(from);
        window.frame([Event::PointerMoved(to), super::window::button_event(to, false)]);
        window.quick_frame([]);
        window.quick_frame([]);
        assert_eq!(window.next_frame().is_zero(), moves, "{settings}");
    }
}

#[test]
fn text_grows_with_its_setting_with_ctrl_and_plus_and_with_the_pages_zoom() {
    let usual = size_of_text(&Window::at_menu(), "History");
    let on_a_phone = Window::open(World::with_settings("text_size = 150"), None).sized(PHONE);
    assert!(size_of_text(&on_a_phone, "History") >= 1.4 * size_of_text(&Window::at_menu().sized(PHONE), "History"));
    // At 200%, a page has half the points, each twice as large.
    assert!(2.0 * size_of_text(&Window::at_menu().sized(PHONE / 2.0), "History") >= 1.4 * 15.0);

    let mut window = Window::at_menu();
    for _ in 0..4 {
        window.key_with(Modifiers::COMMAND, Key::Plus);
    }
    let mut window = window.restart();
    assert!(size_of_text(&window, "History") >= 1.5 * usual);
    window.key_with(Modifiers::COMMAND, Key::Num0);
    assert_eq!(size_of_text(&window, "History"), usual);
}

#[test]
fn alt_and_left_and_the_mouses_back_button_go_back() {
    let mut window = Window::at_menu();
    window.open_all_matches();
    window.key_with(Modifiers::ALT, Key::ArrowLeft);
    window.click("Instructions");
    for pressed in [true, false] {
        window.send(Event::PointerButton {
            pos: Pos2::ZERO,
            button: PointerButton::Extra1,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    window.assert_shows(&["Play Standard"]);
}

#[test]
fn a_phone_has_the_buttons_of_falling_before_it_is_touched() {
    let world = World::new();
    world.is_a_phone.set(true);
    Window::open(world, Some(setup_of(Mode::Falling, 1))).sized(PHONE.yx()).assert_shows(&["Move left", "Hard drop"]);
}

#[test]
fn passing_the_best_is_announced_even_with_no_animation() {
    let world = World::with_history([ten_record(3, "Player", 1, 1)]);
    world.folder.write("settings.toml", "reduced_motion = true");
    let mut window = Window::playing_in(world, ten(4));
    while window.played().game().score() <= 3 {
        assert!(window.drag_any());
    }
    assert_eq!(window.harness.get_by_label("New best!").accesskit_node().live(), egui::accesskit::Live::Polite);
}

#[test]
fn a_field_keeps_the_focus_and_stays_in_view_when_a_keyboard_shortens_the_page() {
    let mut window = Window::at_menu().sized(vec2(390.0, 740.0));
    window.choose("Settings", "Section: Standard");
    window.type_into("Points for a line", "12");
    let window = window.sized(vec2(390.0, 340.0));
    let field = window.harness.get_by_role_and_label(Role::NumberInput, "Points for a line");
    assert!(field.is_focused() && field.rect().bottom() <= 340.0 && window.harness.ctx.zoom_factor() == 1.0);
}

#[test]
fn a_typed_setting_outlives_a_kill_and_is_what_more_adds_to() {
    let mut window = Window::at_menu();
    window.choose("Settings", "Section: Standard");
    window.type_into("Cost to rotate", "50");
    let mut window = window.restart();
    assert_eq!(window.harness.state().settings.standard.rotate_cost, 50);
    window.choose("Settings", "Section: Standard");
    window.type_into("Cost to rotate", "70");
    window.click("More: Cost to rotate");
    assert_eq!(window.harness.state().settings.standard.rotate_cost, 71);
}

#[test]
fn a_letter_that_the_layout_lacks_is_the_key_in_its_usual_place() {
    let mut window = Window::playing_in(World::with_settings("keys.drop = ['W']"), setup_of(Mode::Falling, 1));
    // In Hebrew, that key types an apostrophe.
    let Event::Key { pressed, repeat, modifiers, .. } = key_event(Key::W, true) else { unreachable!() };
    window.send(Event::Key { key: Key::Quote, physical_key: Some(Key::W), pressed, repeat, modifiers });
    assert_eq!(window.actions(), [Action::Falling(Input::Drop)]);
}

#[test]
fn a_right_to_left_name_is_joined_and_turned_round_and_the_score_beside_it_is_not() {
    let ctx = egui::Context::default();
    for (text, seen) in [("דנה: −15", "הנד: −15"), ("بب ت wins", "\u{fe95} \u{fe90}\u{fe91} wins")] {
        let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
            ui.label(text);
            crate::ui::widgets::right_to_left::redraw(ui);
        });
        output.textures_delta.clear();
        let Some(Shape::Text(shape)) = output.shapes.last().map(|clipped| &clipped.shape) else { panic!("{text}") };
        let glyphs = &shape.galley.rows[0].glyphs;
        assert!(glyphs.is_sorted_by_key(|glyph| glyph.pos.x));
        assert_eq!(String::from_iter(glyphs.iter().map(|glyph| glyph.chr)), seen);
    }
}

#[test]
fn an_installed_game_that_is_empty_offers_to_import() {
    let world = World::new();
    assert!(!Window::open(world.clone(), None).shows("backup"));
    world.site.replace(Some(Site { is_installed: true, ..Site::default() }));
    let mut window = Window::open(world, None).sized(PHONE);
    assert_eq!(super::tour::controls(&window).len(), 12);
    window.choose("New here, or have a backup?", "Import a backup");
    window.assert_shows(&["no file dialog"]);
    window.choose("New here, or have a backup?", "Learn to play");
    assert_eq!(window.played().setup().level_id(), Some(crate::levels::LevelId::FIRST));
}

#[test]
fn the_dates_under_a_short_chart_do_not_overlap() {
    for days in 2..=9 {
        let mut window =
            Window::at_history((0..days).map(|day| ten_record(day, "Ada", 3, day as i64))).sized(vec2(390.0, 740.0));
        window.click("Chart");
        let is_date = |text: &&egui::epaint::TextShape| text.galley.text().starts_with("2026-");
        let texts = window.shapes().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None });
        let dates: Vec<_> = texts.filter(is_date).map(|text| text.visual_bounding_rect().x_range()).collect();
        assert!(dates.len() >= 2 && dates.is_sorted_by(|left, right| left.max + 4.0 < right.min), "{days}: {dates:?}");
    }
}
