//! YAML that people write.

mod edit;
mod read;

pub use edit::{edit_map, save_key, with_key};
pub use read::{one_or_more, parse, settings};
