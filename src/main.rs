//! The `block-puzzle` program.

#![cfg_attr(not(test), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    attach_console();
    block_puzzle::run()
}

/// A Windows program that opens no console has nowhere to print, so borrow the one it was started from, if any.
/// Redirected streams stay as they are.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library has no way to do this")]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointers, and fails harmlessly when the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
