//! Compose and Review.
