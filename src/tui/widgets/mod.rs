//! The pieces that screens are drawn from. They know nothing of nodes or records.

mod canvas;
mod field;
mod find;
mod list;
mod page;
mod search;
mod spots;

pub use canvas::{Canvas, above, beside_list, tab, title_fits, window};
pub use field::Field;
pub use list::Cursor;
pub use page::Page;
pub use search::Search;
pub use spots::{Spot, Spots};
