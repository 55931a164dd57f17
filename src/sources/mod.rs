//! The gate between the repository and every prompt.
//!
//! Whole files are held back here: ignored ones, key files and `.env` files. Credentials inside any
//! other text are blanked further down, where `runs` sends and stores it.

mod gate;
mod material;
mod names;
mod worktree;

pub use gate::Gate;
pub use material::{contract, patch, read_file};
pub use worktree::WorktreeSources;
