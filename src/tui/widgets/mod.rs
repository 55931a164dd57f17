//! The pieces that screens are drawn from. They know nothing of nodes or records.

mod canvas;
mod doc;
mod field;
mod find;
mod highlight;
mod ink;
mod list;
mod markdown;
mod page;
mod search;
mod spots;
mod table;

pub use canvas::{Canvas, beside, beside_list, window};
pub use doc::Doc;
pub use field::Field;
pub use ink::{Ink, marked, tab, toned, width_of};
pub use list::Cursor;
pub use page::Page;
pub use search::Search;
pub use spots::{Spot, Spots};
