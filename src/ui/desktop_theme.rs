//! Dark or light on Linux, where winit does not say: the desktop portal does.

use egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// Keeps egui's idea of the system theme in step with the desktop. With no portal, it stays dark.
pub(super) fn follow(ctx: Context) {
    std::thread::spawn(move || watch(&ctx));
}

fn watch(ctx: &Context) -> zbus::Result<()> {
    let apply = |value: OwnedValue| {
        // 1 asks for dark. Desktops in their light look say 2, or 0 for no preference.
        let theme = if value.downcast_ref::<u32>() == Ok(1) { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    };
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let portal = Proxy::new(&Connection::session()?, name, path, "org.freedesktop.portal.Settings")?;
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    apply(portal.call("Read", &SETTING)?);
    for change in changes {
        apply(change.body().deserialize::<(String, String, OwnedValue)>()?.2);
    }
    Ok(())
}
