//! The trail of links that led to the record being read.

use super::view::View;

#[derive(Default)]
pub struct State {
    pub trail: Vec<String>,
    pub back_to: View,
}
