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

#[test]
#[ignore = "needs a real window"]
fn a_cue_arrives_whole() {
    const FRAME_BYTES: usize = 4;
    /// A wave passes through zero, but never stays there for a hundredth of a second.
    const GAP_FRAMES: usize = 441;
    let desktop = Desktop::start();
    let window = desktop.open("play --mode ten --seed 1");
    let _server = SoundServer::start(&desktop);
    window.keys("1 Return p");
    window.press("Finish match");
    wait_until("the sound of the move", || has_sounded(&desktop));
    window.wait_for("Finish now");

    // The tune at the end of a match is the longest that is easy to come by.
    let start = recorded(&desktop).len() / FRAME_BYTES * FRAME_BYTES;
    window.press("Finish now");
    let heard = || -> Vec<bool> {
        recorded(&desktop)[start..]
            .chunks(FRAME_BYTES)
            .map(|frame| frame.iter().any(|&byte| byte != 0))
            .skip_while(|&is_heard| !is_heard)
            .collect()
    };
    wait_until("two seconds of recording", || heard().len() > 88_200);
    let tune = heard();
    let tune = &tune[..tune.iter().rposition(|&is_heard| is_heard).unwrap()];
    assert!(tune.len() > 30_000, "only {} frames", tune.len());
    assert!(tune.split(|&is_heard| is_heard).all(|silence| silence.len() < GAP_FRAMES), "the tune has a hole");
}
