//! The pieces that screens are drawn from. They know nothing of nodes or records.

mod canvas;
mod doc;
mod field;
mod highlight;
mod list;
mod markdown;
mod page;
mod search;
mod spots;

pub use canvas::{Canvas, beside, window};
pub use doc::{Doc, Ink, marked, tab, toned};
pub use field::Field;
pub use list::Cursor;
pub use page::Page;
pub use search::Search;
pub use spots::{Spot, Spots};
