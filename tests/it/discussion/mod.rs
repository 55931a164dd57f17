//! Discussions, against a scripted panel.

pub mod panel;
mod scenarios;
mod steering;
