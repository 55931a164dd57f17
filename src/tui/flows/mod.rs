//! What can be started from more than one pane: the dialogs, the jobs behind them, and where they lead.

pub mod advising;
pub mod asking;
pub mod capture;
pub mod clipboard;
pub mod comments;
pub mod consent;
pub mod discussing;
pub mod doctor;
pub mod hives;
pub mod interview;
pub mod meetings;
pub mod models;
mod navigate;
pub mod overrides;
pub mod panel;
pub mod records;
mod running;
pub mod settings;
pub mod sources;
mod submit;
pub mod sync;
pub mod team;
pub mod trust;
pub mod trying;
pub mod waiting_text;
pub mod welcome;
pub mod why;
