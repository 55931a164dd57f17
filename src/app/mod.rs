//! Hands a subject from one feature to the next. Every front goes through here for that.

pub mod adoption;
pub mod advice;
pub mod answers;
pub mod beekeeper;
pub mod checks;
pub mod demo;
pub mod discuss;
pub mod doctor;
pub mod draft;
pub mod editor;
pub mod health;
pub mod hives;
pub mod journal;
pub mod learning;
pub mod look;
pub mod meeting;
pub mod open_record;
pub mod pull_request;
pub mod recall;
pub mod records;
pub mod rerun;
pub mod resume;
pub mod sources;
pub mod team;
pub mod trial;
pub mod trust;
