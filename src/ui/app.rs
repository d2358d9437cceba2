//! The app: which screen is showing, and the carrying out of what screens ask for.

use std::time::Duration;

use egui::{CentralPanel, Context, Event, Frame, Key, ThemePreference, Ui, ViewportCommand};

use super::notices::Notices;
use super::records::Records;
use super::screens::{Screen, Screens};
use super::skin::Skin;
use super::task::Task;
use super::theme::{MARGIN, Theme};
use super::widgets::{Dialog, backdrop};
use super::{Cx, Intent, Launch, TITLE, geometry, host, keyboard, legacy};
use crate::play::{Match, Mode, Origin, bests};
use crate::store::settings::{self, Settings};
use crate::store::unfinished::Journal;
use crate::store::{Job, Remembered as State};
use crate::ui::legacy::Field;

/// How long closing waits for the disk before it warns.
const QUIT_PATIENCE: Duration = Duration::from_secs(2);

enum Quitting {
    No,
    /// Closing was put off, because of this.
    Warned(String),
    Confirmed,
}

/// The whole game, as eframe runs it.
pub(crate) struct App {
    files: std::sync::Arc<dyn host::Files>,
    clock: Box<dyn host::Clock>,
    dice: Box<dyn host::Dice>,
    speaker: Box<dyn host::Speaker>,
    pub(super) settings: Settings,
    state: State,
    saved_state: State,
    pub(super) records: Records,
    skin: Skin,
    pub(super) screens: Screens,
    notices: Notices,
    /// Gives the name of the new texture, or `None` if the file dialog was cancelled.
    importing: Option<Task<Option<Result<String, String>>>>,
    had_focus: bool,
    quitting: Quitting,
}

impl App {
    /// The game at its menu, or in the match that `launch` names.
    pub(crate) fn new(ctx: &Context, host: host::Host, state: State, launch: Launch) -> Self {
        Theme::install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let mut app = Self {
            files: host.files,
            clock: host.clock,
            dice: host.dice,
            speaker: host.speaker,
            settings: launch.settings,
            saved_state: state.clone(),
            state,
            records: Records::open(ctx, host.storage, host.saver),
            skin: Skin::new(ctx),
            screens: Screens::default(),
            notices: Notices::default(),
            importing: None,
            had_focus: false,
            quitting: Quitting::No,
        };
        for warning in &launch.warnings {
            app.notices.add(crate::words::settings_warning(warning));
        }
        app.apply_style(ctx);
        if let Some(setup) = launch.setup {
            app.carry_out(ctx, Intent::Start(setup));
        }
        app
    }

    /// Lends the screens a [`Cx`], then carries out what they asked for.
    fn with_cx<T>(&mut self, ctx: &Context, run: impl FnOnce(&mut Screens, &mut Cx<'_>, &Records) -> T) -> T {
        let mut cx = Cx {
            settings: &self.settings,
            folders: &self.records.folders,
            look: self.skin.look(&self.settings),
            bests: self.records.bests.as_ref(),
            files: &self.files,
            dice: &*self.dice,
            today: self.clock.local().date(),
            now: self.clock.steady(),
            intents: Vec::new(),
        };
        let result = run(&mut self.screens, &mut cx, &self.records);
        for intent in cx.intents {
            self.carry_out(ctx, intent);
        }
        result
    }

    fn carry_out(&mut self, ctx: &Context, intent: Intent) {
        // Saving happens every second of a match, and changes nothing on screen.
        if !matches!(intent, Intent::Save(_) | Intent::Sound(_)) {
            ctx.request_repaint();
        }
        if matches!(intent, Intent::Back | Intent::Start(_) | Intent::Replay(..)) {
            self.notices.done = None;
        }
        match intent {
            Intent::Open(page) => {
                if page == super::Page::History {
                    self.records.refresh();
                }
                self.screens.push(Screen::of(page, self.last_mode()));
            }
            Intent::Back => self.screens.back(),
            Intent::Start(setup) => {
                let setup = setup.played_on(bests::date_seed(self.clock.local().date()));
                self.begin(Origin::Window, Match::new(setup));
            }
            Intent::Practise(played) => self.begin(Origin::Practice, *played),
            Intent::ReturnToMatch => self.screens.return_to_match(),
            Intent::FinishThen(next) => {
                self.with_cx(ctx, |screens, cx, _| screens.finish_match(ctx, cx));
                self.carry_out(ctx, *next);
            }
            Intent::TakeSaved(_) if self.records.saved.is_empty() => {}
            Intent::TakeSaved(resume) => {
                let saved = self.records.saved.remove(0);
                let (ticket, mut played) = self.records.adopt(saved);
                if !resume {
                    played.finish();
                }
                self.screens.play(ticket, played, &self.settings, true);
            }
            Intent::Replay(finished, review) => self.screens.push(Screen::replay(ctx, *finished, review)),
            Intent::Picked(mode) => self.state.mode = mode.name().into(),
            Intent::Set(settings, fields) => {
                self.settings = (*settings).clone();
                self.records.save(Job::Settings(settings, fields.iter().map(|field| field.id).collect()));
                self.apply_style(ctx);
            }
            Intent::PickImage => {
                let (folders, files) = (self.records.folders.clone(), self.files.clone());
                self.importing = Some(Task::spawn(ctx, move |_| {
                    Some(legacy::import(&*folders, &*files, &files.pick_picture("Pictures").ok()??))
                }));
            }
            Intent::Save(job) => self.records.save(job),
            Intent::Sound(_) if self.settings.muted || self.settings.volume == 0 => {}
            Intent::Sound(cue) => self.speaker.play(cue, self.settings.volume),
            Intent::Notice(notice) => self.notices.add(notice),
            Intent::Done(notice) => self.notices.done = Some(notice),
        }
    }

    fn begin(&mut self, origin: Origin, current: Match) {
        let ticket = host::new_ticket(&*self.clock, &*self.dice, &self.settings.player, origin);
        self.records.save(Job::Begin(Box::new(Journal::new(ticket.clone(), current.setup()))));
        self.screens.play(ticket, current, &self.settings, false);
    }

    fn last_mode(&self) -> Mode {
        Mode::from_name(&self.state.mode).unwrap_or_default()
    }

    fn apply_style(&self, ctx: &Context) {
        ctx.set_theme(match self.settings.lighting {
            settings::Lighting::System => ThemePreference::System,
            settings::Lighting::Dark => ThemePreference::Dark,
            settings::Lighting::Light => ThemePreference::Light,
        });
        // The game's own animations say when they are over; egui's would keep repainting a still screen.
        ctx.all_styles_mut(|style| {
            (style.animation_time, style.scroll_animation) = (0.0, egui::style::ScrollAnimation::none())
        });
    }

    /// Whether the window lost the focus just now. One that never had it, as under a bare X server, has lost nothing.
    fn lost_focus(&mut self, ctx: &Context) -> bool {
        ctx.input(|input| {
            let events = input.events.iter().filter_map(|event| match event {
                Event::WindowFocused(focused) => Some(*focused),
                _ => None,
            });
            let mut lost = false;
            for focused in events.chain(input.viewport().focused) {
                lost |= std::mem::replace(&mut self.had_focus, focused) && !focused;
            }
            lost
        })
    }

    /// Makes the texture of an image that is dropped on the window or picked in the file dialog.
    fn take_new_image(&mut self, ctx: &Context) {
        if let Some(path) = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            let (folders, files) = (self.records.folders.clone(), self.files.clone());
            self.importing = Some(Task::spawn(ctx, move |_| Some(legacy::import(&*folders, &*files, &path))));
        }
        match Task::finished(&mut self.importing).flatten() {
            Some(Ok(name)) => self.with_cx(ctx, |_, cx, _| cx.choose(Field::at("texture"), &name)),
            Some(Err(why)) => self.notices.add(format!("The image was not added: {why}")),
            None => {}
        }
    }

    /// Saves everything when the window is asked to close, and keeps it open if something would be lost.
    fn guard_closing(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.viewport().close_requested()) || matches!(self.quitting, Quitting::Confirmed) {
            return;
        }
        let mut losses = self.with_cx(ctx, |screens, cx, _| screens.prepare_to_quit(ctx, cx));
        self.records.save(Job::Remember(self.state.clone()));
        losses.extend(self.records.flush(QUIT_PATIENCE));
        if !losses.is_empty() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.quitting = Quitting::Warned(losses.join("\n"));
        }
    }

    /// All that goes on whether or not the window can be seen.
    pub(crate) fn tick(&mut self, ctx: &Context) {
        let lost_focus = self.lost_focus(ctx);
        self.with_cx(ctx, |screens, cx, _| screens.tick(ctx, cx, lost_focus));
        for notice in self.records.poll(ctx, &mut self.state) {
            self.notices.add(notice);
        }
        self.guard_closing(ctx);
    }

    /// One frame.
    pub(crate) fn draw(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(TITLE));
        geometry::follow(ctx, &mut self.state.shape);
        self.take_new_image(ctx);
        if let Err(why) = self.skin.update(ctx, &self.settings, &self.records.folders) {
            self.notices.add(why);
        }

        backdrop(ui);
        self.notices.show(ui, &self.records.problems);
        let mode = self.last_mode();
        CentralPanel::default().frame(Frame::new().inner_margin(egui::vec2(MARGIN, 12.0))).show(ui, |ui| {
            self.with_cx(ctx, |screens, cx, records| {
                screens.show(ui, cx, records, mode);
                if keyboard::pressed(ctx, Key::M) && !ctx.text_edit_focused() {
                    cx.toggle_mute();
                }
            });
        });
        if let Quitting::Warned(losses) = &self.quitting {
            match Dialog::new("Not everything is saved", losses).ask(ctx, &["Stay", "Quit anyway"], 0) {
                Some(0) => self.quitting = Quitting::No,
                Some(_) => {
                    self.quitting = Quitting::Confirmed;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
                None => {}
            }
        }
        keyboard::paint_focus_ring(ui);

        // A signal skips the closing above, so nothing is saved only there.
        if self.state != self.saved_state {
            self.saved_state = self.state.clone();
            self.records.save(Job::Remember(self.state.clone()));
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.draw(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.records.flush(QUIT_PATIENCE);
    }
}
