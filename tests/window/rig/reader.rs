//! Reads the game's window as a screen reader does, so that a test can wait for words and press a button by its name.

use std::fs;
use std::path::Path;
use std::process::Command;

use zbus::blocking::{Connection, connection};
use zbus::zvariant::{OwnedObjectPath, OwnedValue};

use super::{Process, eventually};

/// A session bus that starts nothing by itself, so that it has no desktop portal even if one is installed.
const BUS_CONFIG: &str = r#"<busconfig>
  <type>session</type>
  <listen>unix:runtime=yes</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"#;
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// A program on the bus, and an object in it.
type Address = (String, OwnedObjectPath);

pub(super) struct Widget {
    pub name: String,
    address: Address,
}

pub(super) struct Reader {
    bus: Connection,
    _launcher: Process,
    _session_bus: Process,
}

impl Reader {
    /// `command` makes a command that runs on the desktop whose runtime folder is `folder`.
    pub(super) fn start(folder: &Path, command: impl Fn(&str) -> Command) -> Self {
        let config = folder.join("bus.conf");
        fs::write(&config, BUS_CONFIG).unwrap();
        let (session_bus, address) =
            Process::start_server(command("dbus-daemon --print-address --config-file").arg(config));
        let launcher = Process::start(&mut command("/usr/libexec/at-spi-bus-launcher --launch-immediately --a11y=1"));
        let session = connect(&address);
        let address: String = eventually("the accessibility bus", || {
            let reply =
                session.call_method(Some("org.a11y.Bus"), "/org/a11y/bus", Some("org.a11y.Bus"), "GetAddress", &());
            reply.ok()?.body().deserialize().ok()
        });
        Self { bus: connect(&address), _launcher: launcher, _session_bus: session_bus }
    }

    /// Everything on screen. A widget that goes away while it is being read is left out.
    pub(super) fn widgets(&self) -> Vec<Widget> {
        let root = "/org/a11y/atspi/accessible/root".try_into().unwrap();
        let mut unread: Vec<Address> = vec![("org.a11y.atspi.Registry".into(), root)];
        let mut widgets = Vec::new();
        while let Some(address) = unread.pop() {
            unread.extend(self.children(&address).unwrap_or_default());
            if let Ok(name) = self.text(&address, "Name") {
                widgets.push(Widget { name, address });
            }
        }
        widgets
    }

    pub(super) fn description(&self, widget: &Widget) -> Option<String> {
        self.text(&widget.address, "Description").ok()
    }

    /// Returns whether the widget was still there to be pressed.
    pub(super) fn press(&self, widget: &Widget) -> bool {
        let (program, path) = &widget.address;
        self.bus.call_method(Some(&**program), path, Some("org.a11y.atspi.Action"), "DoAction", &0).is_ok()
    }

    fn children(&self, (program, path): &Address) -> zbus::Result<Vec<Address>> {
        self.bus.call_method(Some(&**program), path, Some(ACCESSIBLE), "GetChildren", &())?.body().deserialize()
    }

    fn text(&self, (program, path): &Address, property: &str) -> zbus::Result<String> {
        let properties = Some("org.freedesktop.DBus.Properties");
        let reply = self.bus.call_method(Some(&**program), path, properties, "Get", &(ACCESSIBLE, property))?;
        Ok(reply.body().deserialize::<OwnedValue>()?.try_into()?)
    }
}

fn connect(address: &str) -> Connection {
    connection::Builder::address(address).unwrap().build().unwrap()
}
