//! The workbench, by keyboard, in a pseudo-terminal.

mod desk;
mod feel;
mod language;
mod links;
mod models;
mod needs;
mod palette;
mod records;
pub mod screens;
mod shell;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

/// Closes a dialog. Unlike Esc, it cannot merge with the key after it.
const CANCEL: &str = "\x03";
/// Goes back, as Esc does.
const BACK: &str = "\x7f";

/// Opens the workbench on the sample records, and waits until their history has been read.
fn started(sandbox: &Sandbox) -> Terminal {
    let mut terminal = Terminal::open(sandbox, &[]);
    terminal.sees("today").sees("Jobs pile up");
    terminal
}
