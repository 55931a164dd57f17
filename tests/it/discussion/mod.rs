//! Discussions, against a scripted panel.

pub mod panel;
mod people;
mod scenarios;
mod steering;
