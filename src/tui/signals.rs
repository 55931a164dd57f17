//! Signals become messages, so that the terminal is put in order before they take effect.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
pub use signal_hook::consts::{SIGHUP as HANG_UP, SIGTERM as TERMINATE, SIGTSTP as STOP};
use signal_hook::consts::{SIGINT, SIGQUIT};
use signal_hook::iterator::Signals;

use super::state::Message;
use crate::error::{Context, Result};
use crate::message::msg;

/// Another program has the terminal, and the keys that send signals are meant for it.
static IS_AWAY: AtomicBool = AtomicBool::new(false);
static IS_SUSPENDING: AtomicBool = AtomicBool::new(false);

pub fn listen(sender: Sender<Message>) -> Result<()> {
    let mut signals =
        Signals::new([HANG_UP, TERMINATE, STOP, SIGINT, SIGQUIT]).context(|| msg!(shell_cannot_listen))?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            match (signal, IS_AWAY.load(Ordering::SeqCst)) {
                (SIGINT | SIGQUIT, true) => {}
                (STOP, true) => {
                    let _ = signal_hook::low_level::emulate_default_handler(STOP);
                    IS_SUSPENDING.store(false, Ordering::SeqCst);
                }
                _ => drop(sender.send(Message::Signal(signal))),
            }
        }
    });
    Ok(())
}

pub fn while_away<T>(work: impl FnOnce() -> T) -> T {
    IS_AWAY.store(true, Ordering::SeqCst);
    let outcome = work();
    IS_AWAY.store(false, Ordering::SeqCst);
    outcome
}

/// Stops the whole job, as the shell's Ctrl+Z does, so that a wrapper such as `cargo run` stops too.
/// It returns once the job has been continued.
pub fn suspend() {
    IS_SUSPENDING.store(true, Ordering::SeqCst);
    let is_sent = kill(Pid::from_raw(0), Signal::SIGTSTP).is_ok();
    while is_sent && IS_SUSPENDING.load(Ordering::SeqCst) {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}
