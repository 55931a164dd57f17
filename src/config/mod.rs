//! Settings: the user's own, the project's, and the files that are compiled in.

mod assets;
mod dirs;
pub mod hive;
pub mod learning;
mod lock;
mod project;
pub mod sop;
mod user;
pub mod yaml;

pub use assets::{Assets, fill};
pub use dirs::Dirs;
pub use lock::lock_folder_of;
pub use project::{DecideConfig, PROJECT_FILE, ProjectConfig, PublishMode};
pub use user::{
    AUDIO_PLACEHOLDER, AUTO_LANGUAGE, Editor, Glyphs, Kind, ModelConfig, Role, SentinelConfig, UserConfig,
};
