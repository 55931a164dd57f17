//! The trail of links that led to the record being read.

use super::view::View;
use crate::tui::widgets::Search;

#[derive(Default)]
pub struct State {
    pub trail: Vec<String>,
    pub search: Search,
    pub back_to: View,
}
