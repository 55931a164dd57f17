//! Every pane and dialog beside its snapshot in `tests/fixtures/screens`: small and dark in English and in
//! Japanese, and large and light in a pseudo-language. With `INSTA_UPDATE=always`, the snapshots are written instead.

mod album;
mod demo;
mod first;
mod models;
pub mod pseudo;
mod safeguards;
mod sync;
mod team;
mod voice;
