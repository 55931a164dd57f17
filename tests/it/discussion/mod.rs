//! Discussions, against a scripted panel.

mod panel;
mod scenarios;
mod steering;
