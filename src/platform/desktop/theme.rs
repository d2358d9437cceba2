//! Dark or light on Linux, where winit does not say: the desktop portal does.

use egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
/// Desktops in their light look say 2, or 0 for no preference.
const PREFER_DARK: u32 = 1;

/// Keeps egui's idea of the system theme in step with the desktop. With no portal, it stays dark.
pub(super) fn follow(ctx: Context) {
    super::threads::spawn(move || _ = watch(&ctx));
}

/// One of the desktop portal's interfaces.
pub(super) fn portal(interface: &'static str) -> zbus::Result<Proxy<'static>> {
    Proxy::new(&Connection::session()?, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", interface)
}

fn watch(ctx: &Context) -> zbus::Result<()> {
    let apply = |value: OwnedValue| {
        let theme = if value.downcast_ref::<u32>() == Ok(PREFER_DARK) { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    };
    let settings = portal("org.freedesktop.portal.Settings")?;
    let changes = settings.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    apply(settings.call("Read", &SETTING)?);
    for change in changes {
        let (_namespace, _key, value): (String, String, OwnedValue) = change.body().deserialize()?;
        apply(value);
    }
    Ok(())
}
