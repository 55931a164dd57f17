//! YAML that people write.

mod comments;
mod edit;
mod file;
mod limits;
mod mistakes;
mod read;

pub use edit::with_key;
pub use file::{edit_map, save_key, update};
pub use limits::check_limits;
pub use read::{one_or_more, parse, settings, settings_and_unknown_keys};
