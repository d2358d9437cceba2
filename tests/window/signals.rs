//! A game that is ended from outside keeps every move that it has shown.

use crate::rig::Desktop;

#[test]
#[ignore = "needs a real window"]
fn no_signal_loses_a_move() {
    for signal in ["TERM", "KILL"] {
        let desktop = Desktop::start();
        let mut window = desktop.open("play --mode ten --seed 1");
        window.keys("1 Return 2 shift+Up Return");
        window.wait_for("Piece 2, used");
        window.process.signal(signal);
        window.process.wait();
        assert_eq!(desktop.finish_saved_match()["pieces"], 2, "after SIG{signal}");
    }
}
