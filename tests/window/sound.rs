//! Sound, as a real sound server receives it.

use std::fs::{self, File};

use crate::rig::{Desktop, Process, wait_until};

const RECORDING: &str = "recording.raw";

/// PulseAudio with no hardware, and a recording of all that it plays.
struct SoundServer {
    _recorder: Process,
    _server: Process,
}

impl SoundServer {
    fn start(desktop: &Desktop) -> Self {
        let mut pulseaudio = desktop.command("pulseaudio -n --exit-idle-time=-1 --use-pid-file=no");
        pulseaudio.args(["--load=module-null-sink norewinds=1", "--load=module-native-protocol-unix"]);
        let server = Process::start(&mut pulseaudio);
        wait_until("the sound server", || desktop.output("pactl info").is_some());

        let recording = File::create(desktop.file(RECORDING)).unwrap();
        let recorder =
            Process::start(desktop.command("parec --device=null.monitor --latency-msec=20").stdout(recording));
        wait_until("the recording to start", || !recorded(desktop).is_empty());
        Self { _recorder: recorder, _server: server }
    }
}

fn recorded(desktop: &Desktop) -> Vec<u8> {
    fs::read(desktop.file(RECORDING)).unwrap()
}

fn has_sounded(desktop: &Desktop) -> bool {
    recorded(desktop).iter().any(|&byte| byte != 0)
}

#[test]
#[ignore = "needs a real window"]
fn the_first_cue_after_the_sound_server_restarts_is_heard() {
    let desktop = Desktop::start();
    // This mode has no clock, so only a move makes a sound.
    let window = desktop.open("play --mode ten --seed 1");
    for placing in ["1 Return", "2 shift+Up Return"] {
        let _server = SoundServer::start(&desktop);
        assert!(!has_sounded(&desktop));
        window.keys(placing);
        wait_until("a sound", || has_sounded(&desktop));
    }
}
