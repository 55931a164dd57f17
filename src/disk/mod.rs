//! File operations that neither tear a file nor stray outside the workspace.

mod access;
mod bounds;
mod guard;
mod read;
mod write;

pub use access::{
    append_private, create_folder, create_own_folder, create_private_folder, is_shared, make_private,
    open_in_place, open_lock, own_file_mode_in, touch,
};
pub use bounds::inside;
pub use guard::UserFiles;
pub use read::{read, read_if_present, read_text, read_text_if_present, read_within};
pub use write::{draft_beside, remove_if_present, write, write_new, write_private, write_unsynced};
