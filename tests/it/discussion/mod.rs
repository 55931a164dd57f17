//! Discussions, against a scripted panel.

mod japanese;
pub mod panel;
mod people;
mod scenarios;
mod steering;
