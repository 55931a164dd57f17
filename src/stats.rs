//! Summaries of measurements.

/// It selects and does not sort, since the list may hold every episode.
pub fn median(mut values: Vec<f64>) -> Option<f64> {
    let count = Some(values.len()).filter(|count| *count > 0)?;
    let (below, &mut upper, _) = values.select_nth_unstable_by(count / 2, f64::total_cmp);
    let lower = below.iter().copied().reduce(f64::max).filter(|_| count % 2 == 0);
    Some(lower.map_or(upper, |lower| lower.midpoint(upper)))
}
