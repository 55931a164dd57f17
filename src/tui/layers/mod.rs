//! Dialogs. Each is generic over the state `S` that its choices act on, and knows nothing else of it.

mod dialog;
mod editor;
mod entry;
mod form;
mod layer;
mod menu;
pub mod unsent;

pub use editor::{Editor, Intent, Unsaved};
pub use form::{Form, FormId};
pub use layer::Layer;
pub use menu::Menu;
