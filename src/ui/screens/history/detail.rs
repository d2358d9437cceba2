//! The selected match. Its actions are read from the file only now, in the background.

use egui::{Context, Label, Role, Sense, Ui, vec2};
use jiff::tz::TimeZone;

use crate::play::{Match, Record, Summary};
use crate::store::{Entry, History, Job, Storage, history};
use crate::text;
use crate::ui::task::Task;
use crate::ui::theme::{LARGE, SMALL, Theme};
use crate::ui::widgets::{self, Button, Dialog, Icon, fact, labels, note, sample, shares, styled};
use crate::ui::{Cx, Intent};

type Loaded = Result<(Record, Match), String>;

pub(super) struct Detail {
    pub summary: Summary,
    loading: Option<Task<Loaded>>,
    loaded: Option<Loaded>,
    confirming_removal: bool,
    fingerprint: history::Fingerprint,
}

impl Detail {
    pub(super) fn open(ctx: &Context, folders: &std::sync::Arc<dyn Storage>, history: &History, entry: &Entry) -> Self {
        let (path, theirs) = (folders.clone(), history.locate(entry));
        let loading = Task::spawn(ctx, move |_| {
            let record = theirs.read(&*path).map_err(|error| crate::words::file_error(&error))?;
            record.verify().map_err(crate::ui::old_words::mismatch).map(|played| (record, played))
        });
        Self {
            summary: entry.summary.clone(),
            loading: Some(loading),
            loaded: None,
            confirming_removal: false,
            fingerprint: entry.fingerprint(),
        }
    }

    /// The request to watch the match, once it has been read.
    pub(super) fn replay(&self, review: bool) -> Option<Intent> {
        let whole = self.loaded.as_ref()?.as_ref().ok()?;
        Some(Intent::Replay(Box::new(whole.clone()), review))
    }

    /// `height` is the room that there is; the board takes what the rest leaves of it.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, zone: &TimeZone, height: f32) {
        self.loaded = Task::finished(&mut self.loading).or(self.loaded.take());
        let (summary, theme, width) = (&self.summary, Theme::of(ui), ui.available_width());
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.label(styled(
            format!("{}: {}", crate::ui::old_words::title(summary.setup.mode), labels::merit(summary)),
            LARGE + 2.0,
            theme.text,
        ));
        let when = text::local_time(summary.ticket.started_at_ms, zone);
        ui.add(
            Label::new(styled(format!("{when}, {}", text::printable(&summary.ticket.player)), SMALL, theme.muted))
                .truncate(),
        );

        let (picture, response) =
            ui.allocate_exact_size(vec2(width, (height - 315.0).clamp(90.0, width)), Sense::hover());
        let whole = self.loaded.as_ref().and_then(|loaded| loaded.as_ref().ok());
        if let Some((_, played)) = whole {
            widgets::describe(&response, Role::Image, "Final board");
            sample::paint_board(ui.painter(), cx.look, picture, played.game());
        } else if let Some(Err(why)) = &self.loaded {
            widgets::region(ui, picture, |ui| {
                ui.add(Label::new(styled(format!("This match cannot be replayed: {why}."), SMALL, theme.danger)).wrap())
            });
        }
        note(ui, format!("Rules: {}", summary.setup.rules_text()));
        fact(ui, labels::end(summary.end), &text::counted(summary.pieces.into(), "piece", "pieces"));
        let breakdown = whole.map(|(_, played)| labels::breakdown(played.game())).unwrap_or_default();
        breakdown.iter().for_each(|(name, points)| fact(ui, name, points));
        // The buttons stay where they are from one match to the next.
        ui.add_space(3usize.saturating_sub(breakdown.len()) as f32 * 22.0 + 4.0);

        let half = shares(width, 2);
        ui.horizontal(|ui| {
            let can_review = whole.is_some_and(|(_, played)| !played.standing_moves().is_empty());
            for (label, icon, enabled, review) in
                [("Replay", Icon::Play, whole.is_some(), false), ("Review", Icon::Hint, can_review, true)]
            {
                if Button::new(label).icon(icon).primary(!review).enabled(enabled).width(half).show(ui).clicked() {
                    cx.intents.extend(self.replay(review));
                }
            }
        });
        if Button::new("Play this deal again").width(width).show(ui).clicked() {
            cx.ask(Intent::Start(summary.setup));
        }
        ui.horizontal(|ui| {
            widgets::copy_code_button(ui, summary.setup, half);
            self.confirming_removal |= Button::new("Remove…").width(half).show(ui).clicked();
        });
        if self.confirming_removal {
            let body = format!("The match of {when} leaves the lists, the chart and the bests. This cannot be undone.");
            let answer = Dialog::new("Remove this match?", &body).ask(ui, &["Keep it", "Remove it"], 0);
            self.confirming_removal = answer.is_none();
            if answer == Some(1) {
                cx.ask(Intent::Save(Job::Remove(self.fingerprint)));
            }
        }
    }
}
