//! Finding, reading, searching, checking and adding records.

mod history;
mod lint;
mod new;
mod reading;
mod search;
