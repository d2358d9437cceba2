//! Dark or light, and reduced motion, on Linux. winit says neither: the desktop portal does.

use egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

const APPEARANCE: &str = "org.freedesktop.appearance";
const COLOUR_SCHEME: (&str, &str) = (APPEARANCE, "color-scheme");
const REDUCED_MOTION: (&str, &str) = (APPEARANCE, "reduced-motion");
/// The older setting for reduced motion, which GNOME and KDE have.
const ANIMATIONS: (&str, &str) = ("org.gnome.desktop.interface", "enable-animations");

/// Keeps the game in step with the desktop. With no portal, it stays dark and animated.
pub(super) fn follow(ctx: Context) {
    super::threads::spawn(move || _ = watch(&ctx));
}

/// One of the desktop portal's interfaces.
pub(super) fn portal(interface: &'static str) -> zbus::Result<Proxy<'static>> {
    Proxy::new(&Connection::session()?, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", interface)
}

fn watch(ctx: &Context) -> zbus::Result<()> {
    let settings = portal("org.freedesktop.portal.Settings")?;
    let changes = settings.receive_signal("SettingChanged")?;
    let read = |setting| Some((setting, settings.call::<_, _, OwnedValue>("Read", &setting).ok()?));
    let mut motion: Vec<_> = [REDUCED_MOTION, ANIMATIONS].into_iter().filter_map(read).collect();
    // A desktop may have both settings. One that asks for less motion is applied last, so that it wins.
    motion.sort_by_key(|(_, value)| is_dark_or_reduced(value));
    for (setting, value) in read(COLOUR_SCHEME).into_iter().chain(motion) {
        apply(ctx, setting, &value);
    }
    for change in changes {
        let (namespace, key, value): (String, String, OwnedValue) = change.body().deserialize()?;
        apply(ctx, (&namespace, &key), &value);
    }
    Ok(())
}

fn apply(ctx: &Context, setting: (&str, &str), value: &OwnedValue) {
    match setting {
        COLOUR_SCHEME => {
            ctx.options_mut(|options| {
                options.fallback_theme = if is_dark_or_reduced(value) { Theme::Dark } else { Theme::Light }
            });
            ctx.request_repaint();
        }
        REDUCED_MOTION | ANIMATIONS => {
            crate::ui::Inbox::post(ctx, |inbox| inbox.reduced_motion = Some(is_dark_or_reduced(value)))
        }
        _ => {}
    }
}

/// Whether a setting's value asks for dark, or for less motion: 1 in the common settings, and off for the animations.
fn is_dark_or_reduced(value: &OwnedValue) -> bool {
    value.downcast_ref::<u32>() == Ok(1) || value.downcast_ref::<bool>() == Ok(false)
}
